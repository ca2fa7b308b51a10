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
one_of(action, Action) :- action_reward(Action, _, _).

default_key(round, key(round)).
default_key(scoring, key(scoring)).
default_key(option, key(options)).
default_key(taken, key("actions-taken")).
default_key(level(Faction, Track), key(players, Faction, Track)) :- level(Faction, Track, _).
default_key(cult(Faction, Cult), key(players, Faction, cults, Cult)) :- cult(Faction, Cult, _).
default_key(bonus(Faction), key(players, Faction, bonus)) :- seat(Faction, _).
default_key(favor(Faction), key(players, Faction, favors)) :- seat(Faction, _).
default_key(town_tiles(Faction), key(players, Faction, towns)) :- seat(Faction, _).
default_key(passed(Faction), key(players, Faction, passed)) :- seat(Faction, _).
