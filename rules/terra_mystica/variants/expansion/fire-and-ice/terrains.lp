% What ice and volcano have in common, and whose home terrain a terrain is.

%! rule tm/transform.fixed restriction
%! en Ice and volcano: only their own faction makes them or builds on them, and nobody transforms them again, with
%!    spades, a sandstorm or otherwise. Buildings on them are neighbours like any others.
%! cs Led a sopky: vytváří je a staví na nich jen jejich vlastní rasa a nikdo je už nezmění, lopatami, písečnou bouří
%!    ani jinak. Budovy na nich sousedí jako každé jiné.

% off_the_cycle(Hex): the hex is not transformed by steps round the terrain cycle.
off_the_cycle(Hex) :- to_transform(Hex, From, _, _), new_terrain(From).
off_the_cycle(Hex) :- to_transform(Hex, _, To, _), new_terrain(To).
off_the_cycle(Hex) :- to_transform(Hex, _, _, _), mover(Faction), spadeless(Faction).

% The hex is ice or volcano, and is to be transformed, or built on by another faction.
kept_out(stays_for_good(Hex, From)) :- to_transform(Hex, From, To, _), new_terrain(From), From != To.
kept_out(stays_for_good(Hex, Terrain)) :-
    does(build(Hex)), terrain(Hex, Terrain), new_terrain(Terrain), not at_home(Hex).

% Another faction is to make it.
kept_out(cannot_make(Faction, To)) :- to_transform(_, _, To, _), new_terrain(To), mover(Faction), not home(Faction, To).

broken("tm/transform.fixed", Detail) :- kept_out(Detail).
site_alone("fixed-terrain") :- kept_out(_).

% The faction builds on its own.
applies("tm/transform.fixed", own_ground(Hex, Terrain, Faction)) :-
    builds(Hex), terrain(Hex, Terrain), new_terrain(Terrain), mover(Faction), home(Faction, Terrain).

% ---- Prices that turn on whose terrain it is ----

% opponents_home(Terrain, Other): it is the home terrain of another player. A starting terrain is not.
opponents_home(Terrain, Other) :- home_terrain(Other, Terrain), mover(Faction), Other != Faction.

% ground_kind(Terrain, Ground): the terrain is an opponent's `home`, or any `other`.
ground_kind(Terrain, home) :- opponents_home(Terrain, _).
ground_kind(Terrain, other) :- cycle(Terrain, _), not opponents_home(Terrain, _).
