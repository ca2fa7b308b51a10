% What is where on the map.

% target(Hex): the space that the step is about.
reports(targets, at(Hex)) :- target(Hex).

% owner(Hex, Player): a piece of the player's stands there.
owner(Hex, Player) :- piece(Hex, Player, _).

% city(Hex, Player): the player's city or capital stands there.
city(Hex, Player) :- piece(Hex, Player, capital).
city(Hex, Player) :- piece(Hex, Player, city).

% token(Hex, Player): the player's control token lies there, reinforced or not.
token(Hex, Player) :- piece(Hex, Player, token).
token(Hex, Player) :- piece(Hex, Player, reinforced).

% friendly(Hex): the space is the mover's.
friendly(Hex) :- mover(Player), piece(Hex, Player, _).

% rival(Hex, Rival): the space is another player's.
rival(Hex, Rival) :- mover(Player), piece(Hex, Rival, _), Rival != Player.

% free_city_state(Name, Hex): a city-state that nobody has conquered.
free_city_state(Name, Hex) :- city_state(Name, Hex), not piece(Hex, _, _).

% conquered(Player, Name): the player's piece stands on that city-state.
conquered(Player, Name) :- city_state(Name, Hex), piece(Hex, Player, _).

% content(Hex, What): something is on the space. A space with no content is empty.
content(Hex, Piece) :- piece(Hex, _, Piece).
content(Hex, barbarian) :- barbarian(_, Hex).
content(Hex, city_state) :- free_city_state(_, Hex).
content(Hex, resource) :- resource(Hex, _).
content(Hex, natural_wonder) :- natural(_, Hex), not piece(Hex, _, _).
content(Hex, wonder) :- wonder(nobody, _, Hex).
content(Hex, caravan) :- caravans(_, Hex, _).

% ground(Hex, Terrain): the terrain that counts. A city-state is on grassland and a natural wonder has no terrain,
%     whatever is drawn under them.
ground(Hex, Terrain) :- terrain(Hex, Terrain), not city_state(_, Hex), not natural(_, Hex).
ground(Hex, grassland) :- city_state(_, Hex).
ground(Hex, natural_wonder) :- natural(_, Hex).

% unknown_space(Hex): unknown ground with nothing on it, which may also be water, or no space at all.
unknown_space(Hex) :- terrain(Hex, unknown), not content(Hex, _).

% at_edge(Case, Hex): the space is at the map's edge.
% shore_asked(Hex): a rule asks whether the space is at the edge or by water.
at_edge(Case, Hex) :- shore_asked(Hex), direction(Direction, _, _), not neighbour(Hex, Direction, _), case(Case).
at_edge(best, Hex) :- shore_asked(Hex), touches(Hex, Other), unknown_space(Other).

% on_shore(Case, Hex): the space is at the map's edge or by water.
on_shore(Case, Hex) :- at_edge(Case, Hex).
on_shore(Case, Hex) :- shore_asked(Hex), touches(Hex, Other), ground(Other, water), case(Case).

% to_target(Hex, Steps): the straight distance to the target, for the spaces in sight. Columns count half hexes, so it
%     is the rows plus half of the columns beyond them.
to_target(Hex, (3 * Down + Across + |Down - Across|) / 4) :-
    target(Target), spot(Target, TargetColumn, TargetRow), measured(Hex, Column, Row),
    Down = |Row - TargetRow|, Across = |Column - TargetColumn|.
