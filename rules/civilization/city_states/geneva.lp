%! rule civ/city-state.geneva restriction
%! en Geneva: at the start of the turn, its holder may exchange a rival's diplomacy card for another of the same rival.
%! cs Geneva (Ženeva): na začátku tahu smí držitel vyměnit soupeřovu kartu diplomacie za jinou od téhož soupeře.

at_turn_start("Geneva").

% A card that is held goes back, and another of its giver's is taken.
exchanges(Old, Giver, New) :-
    uses("Geneva", of(Old, Named), New), mover(Player), diplomacy(Player, Old, Giver), Named = (Giver; any).
drops(diplomacy(Player, Old, Giver)) :- exchanges(Old, Giver, _), mover(Player).
obtains(New, Giver, Rule) :- exchanges(_, Giver, New), card_rule("Geneva", Rule).
refuses("Geneva", not_held(Player, Old)) :- uses("Geneva", of(Old, _), _), not exchanges(_, _, _), mover(Player).

% If two rivals gave such a card, the move must say whose is meant.
depends(unknown, key(move), whose_card(Old)) :- exchanges(Old, Giver, _), exchanges(_, Other, _), Giver < Other.
