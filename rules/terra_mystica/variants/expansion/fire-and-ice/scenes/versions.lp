% Scenes of the variable factions, whose rules differ from version to version.

#defined cycle/2.

family(shifts,
    "the Shapeshifters shift to any terrain, for power or tokens, after 0 to 2 earlier shifts",
    "měňavci se promění na libovolný terén, za energii či žetony, po 0 až 2 dřívějších proměnách").
family(unlocking,
    "the Riverwalkers unlock any terrain, with 0 to 3 coins",
    "říční poutníci odemknou libovolný terén, s 0 až 3 mincemi").

listed(key(players, witches, dwellings), "F4") :- scene(_).
1 { named(Terrain) : cycle(Terrain, _) } 1 :- scene(_).
given(key(players, Faction, home), plains) :- by(1, Faction).

by(1, shapeshifters) :- scene(shifts).
given(key(players, shapeshifters, stronghold), "E6") :- scene(shifts).
given(key(players, shapeshifters, power), (2, 2, 5)) :- scene(shifts).
1 { given(key(players, shapeshifters, shifts), 0..2) } 1 :- scene(shifts).
1 { part(1, 1, words(shift, to, Terrain, for, (power; tokens))) } 1 :- scene(shifts), named(Terrain).

by(1, riverwalkers) :- scene(unlocking).
1 { given(key(players, riverwalkers, coins), 0..3) } 1 :- scene(unlocking).
part(1, 1, "action ACT2") :- scene(unlocking).
part(1, 2, words("unlock-terrain", Terrain)) :- scene(unlocking), named(Terrain).
