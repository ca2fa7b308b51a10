% The Nomads.

%! rule tm/faction.nomads effect
%! en Nomads: they start with three dwellings, and place the third after all have placed their second.
%! cs Nomádi: začínají se třemi usedlostmi a třetí stavějí, až když mají všichni druhou.

% setup.lp places a faction's third dwelling after all second ones.
applies("tm/faction.nomads", as_written) :- setup_move(dwelling), mover(nomads), setup_queue((3, _), nomads, _).

%! rule tm/stronghold.nomads restriction
%! en The Nomads' stronghold: once a round, a sandstorm turns a hex that borders on one of their buildings into
%!    desert, with no spade (ACTN); a dwelling may be bought there.
%! cs Pevnost nomádů: jednou za kolo změní písečná bouře bez lopat pole hraničící s jejich budovou na poušť
%!    (ACTN); lze tam koupit usedlost.

stronghold_rule(nomads, "tm/stronghold.nomads").

% The sandstorm is owed as a part of the action, which is a "transform and build" that no spades can join.
choice_name(sandstorm, "sandstorm").
part_of_action(sandstorm).
adds(this_action((digging; sandstorm))) :- reward(_, _, sandstorm, _).
digging_under_way :- owed(_, sandstorm, _), own_action_begun.
starts_next_action :- does(dig(_)), this_action(sandstorm).

% The next hex that they transform or build on gets it.
sandstorm_on(Hex) :- does(transform(Hex, _, _)), mover(Faction), owed(Faction, sandstorm, _).
sandstorm_on(Hex) :- does(build(Hex)), mover(Faction), owed(Faction, sandstorm, _).
transforms_without_spades :- sandstorm_on(_).
uses(Faction, sandstorm, 1) :- transforms_without_spades, mover(Faction).
to_transform(Hex, From, Home, any) :-
    sandstorm_on(Hex), does(build(Hex)), vacant(Hex), terrain(Hex, From), mover(Faction), home_terrain(Faction, Home).
digs(Hex, To, 0) :- sandstorm_on(Hex), to_transform(Hex, _, To, _).

% It makes desert, out of another terrain.
broken("tm/stronghold.nomads", storm_makes_desert(To)) :-
    transforms_without_spades, to_transform(_, _, To, _), mover(Faction), not home_terrain(Faction, To).
broken("tm/stronghold.nomads", already(Hex, Terrain)) :-
    transforms_without_spades, to_transform(Hex, Terrain, Terrain, _).

% FAQ 2.6b, worded in giants.lp: the hex must share an edge with one of their buildings.
storm_borders(Hex, From) :- sandstorm_on(Hex), mover(Faction), touches(Hex, From), building(Faction, From, _).
applies(("tm/2.6b"; "tm/stronghold.nomads"), storm_borders(Hex, From)) :- storm_borders(Hex, From).
broken(("tm/2.6b"; "tm/stronghold.nomads"), storm_too_far(Hex)) :-
    sandstorm_on(Hex), vacant(Hex), not storm_borders(Hex, _).
