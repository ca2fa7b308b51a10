% Laying the map tiles of a new game. On does(lay(Side)), for one side or both, the rules report each place
% where the next tile may go.

% laid(Tile, Column, Row): a space of a tile that is on the table.
#defined laid/3.
% core(Tile): it is one of the core's.
#defined core/1.

% tile_offset(Side, Direction, Space, Across, Down): where a space lies from the inner one, with the long end pointing
%     that way. The step in the next direction is the step in this one, turned by a sixth.
turned(a, Direction, (Across - 3 * Down) / 2, (Across + Down) / 2) :- direction(Direction, Across, Down).
turned(b, Direction, (Across + 3 * Down) / 2, (Down - Across) / 2) :- direction(Direction, Across, Down).
tile_offset(Side, Direction, Space, Along * Across + Aside * NextAcross, Along * Down + Aside * NextDown) :-
    tile_space(Space, Along, Aside), direction(Direction, Across, Down), turned(Side, Direction, NextAcross, NextDown).

% The spaces that a tile would cover, and those that it would touch.
covers_at(Side, Direction, Across, Down) :- tile_offset(Side, Direction, _, Across, Down).
rim_at(Side, Direction, Across + Aside, Down + Below) :-
    covers_at(Side, Direction, Across, Down), direction(_, Aside, Below),
    not covers_at(Side, Direction, Across + Aside, Down + Below).
overlaps(at(Side, Direction, Column - Across, Row - Down)) :-
    does(lay(Side)), laid(_, Column, Row), covers_at(Side, Direction, Across, Down).
contact(at(Side, Direction, Column - Across, Row - Down), Tile, (Column, Row)) :-
    does(lay(Side)), laid(Tile, Column, Row), rim_at(Side, Direction, Across, Down),
    not overlaps(at(Side, Direction, Column - Across, Row - Down)).

% A tile touches enough spaces.
beside_tiles(Place) :- contact(Place, _, _).
fits_map(Place) :- beside_tiles(Place), tile_contact(Least), #count { Space : contact(Place, _, Space) } >= Least.

% It touches the core if it can, and otherwise a tile that does.
at_core(Place) :- fits_map(Place), contact(Place, Tile, _), core(Tile).
next_to_core(Tile) :-
    laid(Tile, Column, Row), direction(_, Across, Down), laid(Other, Column + Across, Row + Down), core(Other).
reports(tile, Place) :- at_core(Place).
reports(tile, Place) :- fits_map(Place), not at_core(_), contact(Place, Tile, _), next_to_core(Tile).
