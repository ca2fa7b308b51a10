% Geometry of a hex grid.

% cell(Hex, Column, Row): given by the game. Columns count half hexes, so that the neighbours in a row are two
% apart and every other row is shifted by one.

% direction(Name, Across, Down): one of the six ways out of a hex.
direction(east, 2, 0).
direction(southeast, 1, 1).
direction(southwest, -1, 1).
direction(west, -2, 0).
direction(northwest, -1, -1).
direction(northeast, 1, -1).

% neighbour(Hex, Direction, Other): Other lies next to Hex in that direction.
% In two steps, or the grounder would try every pair of cells.
looks_to(Hex, Direction, Column + Across, Row + Down) :- cell(Hex, Column, Row), direction(Direction, Across, Down).
neighbour(Hex, Direction, Other) :- looks_to(Hex, Direction, Column, Row), cell(Other, Column, Row).

% touches(Hex, Other): the two hexes share an edge.
touches(Hex, Other) :- looks_to(Hex, _, Column, Row), cell(Other, Column, Row).
