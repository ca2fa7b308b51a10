% What is where. target(Hex) is the space that the step is about.

reports(targets, at(Hex)) :- target(Hex).

owner(Hex, P) :- piece(Hex, P, _).
city(Hex, P) :- piece(Hex, P, capital).
city(Hex, P) :- piece(Hex, P, city).
token(Hex, P) :- piece(Hex, P, token).
token(Hex, P) :- piece(Hex, P, reinforced).
friendly(Hex) :- mover(P), piece(Hex, P, _).
rival(Hex, Rival) :- mover(P), piece(Hex, Rival, _), Rival != P.
free_state(Name, Hex) :- city_state(Name, Hex), not piece(Hex, _, _).
conquered(P, Name) :- city_state(Name, Hex), piece(Hex, P, _).

% content(Hex, What): a space with none is empty.
content(Hex, Piece) :- piece(Hex, _, Piece).
content(Hex, barbarian) :- barbarian(_, Hex).
content(Hex, city_state) :- free_state(_, Hex).
content(Hex, resource) :- resource(Hex, _).
content(Hex, natural_wonder) :- natural(_, Hex), not piece(Hex, _, _).
content(Hex, caravan) :- caravans(_, Hex, _).

% A city-state is on grassland and a natural wonder has no terrain, whatever is drawn under them.
ground(Hex, Terrain) :- terrain(Hex, Terrain), not city_state(_, Hex), not natural(_, Hex).
ground(Hex, grassland) :- city_state(_, Hex).
ground(Hex, natural_wonder) :- natural(_, Hex).
% Unknown ground with nothing on it may also be water, or no space at all.
uncharted(Hex) :- terrain(Hex, unknown), not content(Hex, _).

% shore_asked(Hex) asks whether a space is at the map's edge or by water.
at_edge(Case, Hex) :- shore_asked(Hex), direction(Direction, _, _), not neighbour(Hex, Direction, _), case(Case).
at_edge(best, Hex) :- shore_asked(Hex), touches(Hex, Other), uncharted(Other).
on_shore(Case, Hex) :- at_edge(Case, Hex).
on_shore(Case, Hex) :- shore_asked(Hex), touches(Hex, Other), ground(Other, water), case(Case).

% The straight distance. Columns count half hexes, so it is the rows plus half of the columns beyond them.
to_target(Hex, (3 * Down + Across + |Down - Across|) / 4) :-
    target(Target), spot(Target, TargetColumn, TargetRow), spot(Hex, Column, Row),
    Down = |Row - TargetRow|, Across = |Column - TargetColumn|.

%! say unknown_ground
%! en The answer turns on ground that the map does not show. Draw it, or set `map-complete: true`.
%! cs Odpověď závisí na polích, která mapa neukazuje. Dokreslete je, nebo uveďte `mapa-úplná: ano`.
%! say holds(Hex, What)
%! en {Hex} holds {What+:a}.
%! cs Na poli {Hex} je {What+}.
%! say is_water(Hex)
%! en {Hex} is water.
%! cs Na poli {Hex} je voda.
%! say not_adjacent(Hex, Other)
%! en {Hex} is not next to {Other}.
%! cs Pole {Hex} nesousedí s polem {Other}.
