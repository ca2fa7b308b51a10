% The table that all scenes share: one faction to move, a rival, and a few hexes around one building.

#defined home/2.  #defined cycle/2.  #defined printed/2.  #defined touches/2.  #defined tile/3.
#defined cult_track/1.

% A scene may narrow the factions with cast(Faction).
playable(Faction) :- cast(Faction).
playable(Faction) :- home(Faction, _), scene(_), not cast(_).
1 { me(Faction) : playable(Faction) } 1 :- scene(_).
rival(nomads) :- me(Faction), not home(Faction, desert).
rival(witches) :- me(Faction), home(Faction, desert).

% The mover's building stands on the anchor, and its land neighbours are numbered.
anchor("E10").
around(Hex) :- anchor(Anchor), touches(Anchor, Hex), printed(Hex, _).
spot(Number, Hex) :- around(Hex), Number = #count { Other : around(Other), Other <= Hex }.

% off_home(Steps, Terrain): the terrain that many steps round the cycle from the mover's home.
off_home(Steps, Terrain) :-
    me(Faction), home(Faction, Home), cycle(Home, Position), Steps = -4..4, cycle(Terrain, (Position + Steps + 7) \ 7).
given(key(terrain, Hex), Terrain) :- lies(Number, Steps), spot(Number, Hex), off_home(Steps, Terrain).

given(key(players, Faction, Key), Value) :- me(Faction), has(Key, Value).
listed(key(players, Faction, Key), Value) :- me(Faction), owns(Key, Value).
given(key(players, Faction, cults, Cult), Space) :- me(Faction), marker(Cult, Space).
listed(key(players, Faction, dwellings), Hex) :- rival(Faction), rival_on(Hex).
owns(Key, Hex) :- anchor(Hex), anchor_holds(Key).

by(1, Faction) :- me(Faction), not table_moves.
part(1, Place, Text) :- then(Place, Text).
