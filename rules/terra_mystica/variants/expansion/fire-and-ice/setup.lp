% Setup: the new factions name a terrain, with pick_terrain(Terrain). In a log, `sit_down` chooses a faction in between.

%! rule tm/setup.terrain restriction
%! en Starting terrain: each faction of Fire & Ice names one of the seven terrains that no other has, and places its
%!    two first dwellings there. Ice and variable factions name it as they are chosen, a volcano faction after all
%!    others. Only the Shapeshifters' is a home terrain. A game has one faction of each pair at most.
%! cs Startovní terén: každá rasa z Ohně a ledu si zvolí jeden ze sedmi terénů, který nemá nikdo jiný, a postaví na něm
%!    první dvě usedlosti. Ledové a proměnlivé rasy volí hned při výběru, sopečná až po všech ostatních. Domácím
%!    terénem je jen u měňavců. Z každé dvojice ras smí hrát nejvýše jedna.

understood :- does(pick_terrain(_)).

% claims(Faction, Terrain): the terrain is the starting or home terrain of a faction that has been chosen.
claims(Faction, Terrain) :- starting_terrain(Faction, Terrain).
claims(Faction, Terrain) :- home_terrain(Faction, Terrain), cycle(Terrain, _), not unchosen(Faction).

% must_pick(Faction): the player has yet to name a terrain.
must_pick(Faction) :- phase(setup), seat(Faction, _), pair(Faction, _), not claims(Faction, _), not dropped(Faction).

% picks_start(Terrain): the mover names this one.
picks_start(Terrain) :- does(pick_terrain(Terrain)), mover(Faction), must_pick(Faction).
adds(starting_terrain(Faction, Terrain)) :- picks_start(Terrain), mover(Faction), not home(Faction, chosen_terrain).
adds(changed_home(Faction, Terrain)) :- picks_start(Terrain), mover(Faction), home(Faction, chosen_terrain).
applies("tm/setup.terrain", starts_on(Faction, Terrain)) :- picks_start(Terrain), mover(Faction).

% The mover has no terrain to name, or names one that is not on the cycle, or another faction's.
broken("tm/setup.terrain", nothing_to_pick(Faction)) :-
    does(pick_terrain(_)), mover(Faction), not must_pick(Faction), not owed(Faction, new_home, _).
broken("tm/setup.terrain", not_of_the_seven(Terrain)) :- picks_start(Terrain), new_terrain(Terrain).
broken("tm/setup.terrain", terrain_taken(Terrain, Other)) :- picks_start(Terrain), claims(Other, Terrain).

% ---- The order ----

% still_choosing: a faction has yet to be chosen.
still_choosing :- unchosen(_).
still_choosing :- empty_seats(_).

% A volcano faction waits for all factions, and for their terrains.
picks_last(Faction) :- picks_start(_), mover(Faction), pair(Faction, volcano).
broken("tm/setup.terrain", volcano_picks_last(Faction)) :- picks_last(Faction), still_choosing.
broken("tm/setup.terrain", volcano_picks_last(Faction)) :- picks_last(Faction), must_pick(Other), Other != Faction.
site_alone("volcano-start") :- picks_last(_).

% The terrains come before the first dwelling.
setup_queue((0, Place), Faction, starting_terrain) :-
    must_pick(Faction), seat(Faction, Place), not pair(Faction, volcano).
setup_queue((0, last), Faction, starting_terrain) :- must_pick(Faction), pair(Faction, volcano).
broken("tm/setup.terrain", terrain_comes_first(Faction)) :- setup_move(_), mover(Faction), must_pick(Faction).
broken("tm/setup.terrain", factions_come_first) :- setup_move(_), still_choosing.

% A faction that is chosen later cannot have a terrain that has been named.
understood :- does(sit_down).
drops(unchosen(Faction)) :- does(sit_down), mover(Faction).
broken("tm/setup.terrain", terrain_taken(Terrain, Other)) :-
    does(sit_down), mover(Faction), unchosen(Faction), home(Faction, Terrain), claims(Other, Terrain).
broken("tm/setup.terrain", chosen_already(Faction)) :- does(sit_down), mover(Faction), not unchosen(Faction).
broken("tm/setup.terrain", not_chosen_yet(Faction)) :- mover(Faction), unchosen(Faction), not does(sit_down).

% ---- The first dwellings ----

% starts_on(Faction, Terrain): during setup, the faction builds on this terrain instead of its own.
starts_on(Faction, Terrain) :- phase(setup), starting_terrain(Faction, Terrain).
home_terrain(Faction, Terrain) :- starts_on(Faction, Terrain).
broken("tm/setup.terrain", Detail) :- setup_move(dwelling), mover(Faction), starts_on(Faction, _), not_home(Detail).

% Under an ice or a volcano faction, the hex changes for nothing.
applies("tm/setup.terrain", turns_for_nothing(Hex, Terrain)) :-
    does(build(Hex)), mover(Faction), starts_on(Faction, _), home(Faction, Terrain), new_terrain(Terrain).

% ---- Tables that cannot be ----

impossible(key(players, Faction), same_pair(Other, Faction)) :-
    seat(Faction, Place), pair(Faction, Pair), seat(Other, Earlier), pair(Other, Pair), Earlier < Place.

% Only a shift of home terrain, later in the game, can lead to another faction's starting terrain.
impossible(key(players, Faction, home), terrain_taken(Terrain, Other)) :-
    starting_terrain(Faction, Terrain), claims(Other, Terrain), Other != Faction, not changed_home(Other, _).
