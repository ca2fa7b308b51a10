%! rule civ/card.steam-power restriction
%! en Steam Power: caravans may cross water, and afterwards one resource may be exchanged for any from the supply.
%! cs Steam Power (pára): karavany smějí přes vodu a poté lze jednu surovinu vyměnit za libovolnou ze zásoby.

with_its_card("Steam Power").

% The player gives a resource that they have, for a different one. The crossing of water is in facts/.
exchanges_resource(Player, Given, Taken) :- uses("Steam Power", Given, Taken), mover(Player).
stock_change(Player, Given, -1) :- exchanges_resource(Player, Given, _).
draws(Player, Taken) :- exchanges_resource(Player, _, Taken).
refuses("Steam Power", lacks(Player, Given, 1, 0)) :- exchanges_resource(Player, Given, _), stock(Player, Given, 0).
refuses("Steam Power", held_already(Player, Given)) :- exchanges_resource(Player, Given, Given).
