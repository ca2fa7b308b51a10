% The table that all scenes share: one faction to move, a rival, and a few hexes around one building.

#defined home/2.  #defined cycle/2.  #defined printed/2.  #defined touches/2.  #defined tile/3.
#defined cult_track/1.

% A scene may narrow the factions with cast(F).
playable(F) :- cast(F).
playable(F) :- home(F, _), scene(_), not cast(_).
1 { me(F) : playable(F) } 1 :- scene(_).
rival(nomads) :- me(F), not home(F, desert).
rival(witches) :- me(F), home(F, desert).

% The mover's building stands on the anchor, and its land neighbours are numbered.
anchor("E10").
around(Hex) :- anchor(Anchor), touches(Anchor, Hex), printed(Hex, _).
spot(Number, Hex) :- around(Hex), Number = #count { Other : around(Other), Other <= Hex }.

% off_home(Steps, Terrain): the terrain that many steps round the cycle from the mover's home.
off_home(Steps, Terrain) :-
    me(F), home(F, Home), cycle(Home, Position), Steps = -4..4, cycle(Terrain, (Position + Steps + 7) \ 7).
given(key(terrain, Hex), Terrain) :- lies(Number, Steps), spot(Number, Hex), off_home(Steps, Terrain).

given(key(players, F, Key), Value) :- me(F), has(Key, Value).
listed(key(players, F, Key), Value) :- me(F), owns(Key, Value).
given(key(players, F, cults, Cult), Space) :- me(F), marker(Cult, Space).
listed(key(players, F, dwellings), Hex) :- rival(F), rival_on(Hex).
owns(Key, Hex) :- anchor(Hex), anchor_holds(Key).

by(1, F) :- me(F), not table_moves.
part(1, Place, Text) :- then(Place, Text).
