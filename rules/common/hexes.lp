% Geometry of a hex grid. A game gives cell(Hex, Column, Row). Columns count half hexes, so that the
% neighbours in a row are two apart and every other row is shifted by one.

direction(east, 2, 0).
direction(southeast, 1, 1).
direction(southwest, -1, 1).
direction(west, -2, 0).
direction(northwest, -1, -1).
direction(northeast, 1, -1).

% In two steps, or the grounder would try every pair of cells.
looks_to(Hex, Direction, Column + Across, Row + Down) :- cell(Hex, Column, Row), direction(Direction, Across, Down).
neighbour(Hex, Direction, Other) :- looks_to(Hex, Direction, Column, Row), cell(Other, Column, Row).

touches(Hex, Other) :- neighbour(Hex, _, Other).
