% What the checks on house rules need to know of this game. rules/common/house.lp explains the predicates.

holds_stock(stock, named).
holds_stock(bowls, power).

one_of(round, 1..Last) :- last_round(Last).
one_of(phase, (setup; income; actions; cult_bonus; final_scoring; finished)).
one_of(mover, Faction) :- home(Faction, _).
one_of(favor, Tile) :- tile(Tile, favor_tile, _).
one_of(town, Tile) :- tile(Tile, town_tile, _).
one_of(advance, (shipping; digging)).
one_of(build, Hex) :- cell(Hex, _, _).
