% Taking a town tile.

%! rule tm/town.reward restriction
%! en Town tiles: each new town takes a tile that is still available, with its points, reward and key at once.
%! cs Destičky měst: za každé nové město se bere jedna z dostupných destiček a s ní hned body, odměna a klíč.

tiles_left(Left) :-
    Left = #sum {
        Copies, Tile : tile(Tile, town_tile, Copies), not left_in_box(Tile);
        -Count, F, Tile : town_tiles(F, Tile, Count), not left_in_box(Tile);
        -Count, F : owed(F, town_tile, Count)
    }.
new_towns(Count) :- founds(_), Count = #count { Start : founds(Start) }.
too_few_tiles(Left) :- new_towns(Count), tiles_left(Left), Count > Left.
towns_founded(Count) :- new_towns(Count), not too_few_tiles(_).
towns_founded(Left) :- too_few_tiles(Left).
grants("tm/town.found", F, town_tile, Count) :- towns_founded(Count), mover(F).
unconfirmed("no-town-tile-left", no_tile_no_town) :- too_few_tiles(_).

understood :- does(town(_)).
takes_town(Tile) :- does(town(Tile)), mover(F), owed(F, town_tile, _).
town_unearned :- does(town(_)), not takes_town(_).
uses(F, town_tile, 1) :- takes_town(_), mover(F).
sets(town_tiles(F, Tile, Held + 1)) :- takes_town(Tile), mover(F), Held = #sum { Count : town_tiles(F, Tile, Count) }.
reward("tm/town.reward", F, What, Amount) :- takes_town(Tile), town_reward(Tile, What, Amount), mover(F).
advances("tm/town.reward", Cult, Steps) :- takes_town(Tile), tile_steps(Tile, Cult, Steps).
scores(town, 1) :- takes_town(_).
applies("tm/faction.fakirs", longer_flight) :- reward(_, fakirs, shipping, _).

broken(("tm/1.6a"; "tm/town.found"), no_town_owed(F)) :- town_unearned, mover(F).
broken("tm/1.6a", Detail) :-
    town_unearned, falls_short(Start, Detail), size(after, Start, Count, _), town_buildings_with_sanctuary(Fewest),
    Count >= Fewest.
broken("tm/town.grow", town_grows(Hex)) :-
    town_unearned, this_action(built(Hex)), in_town(Hex), not this_action(town_taken).
adds(this_action(town_taken)) :- takes_town(_).
broken("tm/town.reward", tiles_gone(Tile)) :-
    does(town(Tile)), tile(Tile, _, Copies), #sum { Count, F : town_tiles(F, Tile, Count) } >= Copies.
broken("tm/town.reward", left_in_box(Tile, Option)) :-
    does(town(Tile)), left_in_box(Tile), expansion_tile(Tile, Option).
rests_on(key(options)) :- does(town(Tile)), expansion_tile(Tile, _).

%! say no_town_owed(F)
%! en The {F} have founded no town for which a tile is due.
%! cs {F} nemají žádné nové město, za které by náležela destička.
%! say no_tile_no_town
%! en No town tile is left. The FAQ does not cover this; as on terra.snellman.net, the town brings nothing.
%! cs Nezbývá žádná destička města. FAQ to neřeší; stejně jako na terra.snellman.net město nic nepřináší.
%! say longer_flight
%! en Instead of shipping, the Fakirs' carpet flies one space further.
%! cs Místo plavby doletí koberec fakírů o jedno pole dál.

%! rule tm/faction.witches effect
%! en Witches: each town scores them 5 more points.
%! cs Čarodějnice: za každé město získávají 5 bodů navíc.
%! rule tm/faction.swarmlings effect
%! en Swarmlings: each town gives them 3 workers.
%! cs Rybáci: za každé město získávají 3 dělníky.

gains("tm/faction.witches", witches, Resource, Amount) :-
    takes_town(_), mover(witches), ability(witches, town, Resource, Amount).
gains("tm/faction.swarmlings", swarmlings, Resource, Amount) :-
    takes_town(_), mover(swarmlings), ability(swarmlings, town, Resource, Amount).
