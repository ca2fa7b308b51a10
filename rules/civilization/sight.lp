% The part of the map whose neighbours a step needs. hexes.lp works on cell/3, and costs as much as it is given.

% whole_map: the step needs all of it.
cell(Hex, Column, Row) :- whole_map, spot(Hex, Column, Row).

% around(Centre, Radius): the step needs the spaces so near to that one. They lie in this box, less its corners.
box(Column, Row, Radius) :- around(Centre, Radius), spot(Centre, Column, Row).
cell(Hex, Column, Row) :-
    box(MiddleColumn, MiddleRow, Radius), spot(Hex, Column, Row),
    |Row - MiddleRow| <= Radius, |Row - MiddleRow| + |Column - MiddleColumn| <= 2 * Radius.

% These look at a space's neighbours.
around(Hex, 1) :- does(place(Hex)).
around(Hex, 1) :- does(use(_, Hex, _)).
around(Hex, 1) :- fights(Hex, _, _).
around(Hex, 1) :- maturity_asked(Hex).
around(Hex, 1) :- counts_for_coast(Hex).

% A way stays within its range of the target. An ability may also ask which of those spaces lie on the shore.
way_within(Hex, Range) :- moves_caravan(any, Hex), caravan_range(Range).
way_within(Hex, Range) :- builds_city(Hex), this_card(range, Range).
way_within(Hex, Range) :- attacks(Hex, _, _), this_card(range, Range).
around(Hex, Range) :- way_within(Hex, Range).
around(Hex, 1) :- way_within(Hex, Range), Range < 1.
around(Hex, Range + 1) :- way_within(Hex, Range), sees_shore.
around(Hex, Slot) :- attacks(Hex, _, _), slot_range(Slot).

% named_start(Column, Row): a caravan sets out from there, which narrows its way.
named_start(Column, Row) :- moves_caravan(From, _), spot(From, Column, Row).

% trip_ends(FromColumn, FromRow, ToColumn, ToRow, Range): in steps, or the grounder may try every pair of spaces.
named_end(Column, Row) :- moves_caravan(_, To), spot(To, Column, Row).
trip_ends(FromColumn, FromRow, ToColumn, ToRow, Range) :-
    named_start(FromColumn, FromRow), named_end(ToColumn, ToRow), caravan_range(Range).

% detour(Hex, Steps): by how much a way through the space exceeds the range. Distances are counted as in map.lp.
detour(Hex, Steps) :-
    trip_ends(FromColumn, FromRow, ToColumn, ToRow, Range), spot(Hex, Column, Row), Steps <= 2,
    Down = |Row - FromRow|, Across = |Column - FromColumn|, Below = |Row - ToRow|, Aside = |Column - ToColumn|,
    Steps = (3 * Down + Across + |Down - Across| + 3 * Below + Aside + |Below - Aside|) / 4 - Range.

% between_ends(Hex): a way within range may cross the space.
% sees_shore: an ability also needs the neighbours of those.
between_ends(Hex) :- detour(Hex, Steps), Steps <= 0.
cell(Hex, Column, Row) :- between_ends(Hex), spot(Hex, Column, Row).
cell(Hex, Column, Row) :- sees_shore, detour(Hex, (1; 2)), spot(Hex, Column, Row).
around(Hex, 1) :- moves_caravan(_, Hex).

% measured(Hex, Column, Row): its distance to the target may matter.
% measures_all: an ability asks for distances beyond the way.
measured(Hex, Column, Row) :- cell(Hex, Column, Row).
measured(Hex, Column, Row) :- origin(_, Hex), spot(Hex, Column, Row).
measured(Hex, Column, Row) :- measures_all, spot(Hex, Column, Row).
measures_all :- house_reads(to_target).

% These may reach anywhere.
whole_map :- unlimited_range.
whole_map :- house_reads(cell; looks_to; neighbour; touches).
whole_map :- barbarian_heads(_, _, _).
