% The seven terrains.

% cycle(Terrain, Position): the terrain cycle; the last position adjoins the first.
cycle(desert, 0).
cycle(plains, 1).
cycle(swamp, 2).
cycle(lakes, 3).
cycle(forest, 4).
cycle(mountains, 5).
cycle(wasteland, 6).
