% The part of the map whose neighbours a step needs. hexes.lp works on cell/3, and costs as much as it is given.

% whole_map: the step needs all of it.
cell(Hex, Column, Row) :- whole_map, spot(Hex, Column, Row).

% around(Centre, Radius): the step needs the spaces so near to that one. They lie in this box.
box(Column, Row, Radius) :- around(Centre, Radius), spot(Centre, Column, Row).
cell(Hex, Column, Row) :-
    box(MiddleColumn, MiddleRow, Radius), spot(Hex, Column, Row),
    |Row - MiddleRow| <= Radius, |Column - MiddleColumn| <= 2 * Radius.

% These look at a space's neighbours.
around(Hex, 1) :- does(place(Hex)).
around(Hex, 1) :- does(use(_, Hex, _)).
around(Hex, 1) :- fights(Hex, _, _).
around(Hex, 1) :- maturity_asked(Hex).
around(Hex, 1) :- counts_for_coast(Hex).

% One space beyond the range, to see which spaces within it lie on the shore.
around(Hex, Range + 1) :- moves_caravan(_, Hex), caravan_range(Range).
around(Hex, Range + 1) :- builds_city(Hex), this_card(range, Range).
around(Hex, Range + 1) :- attacks(Hex, _, _), this_card(range, Range).
around(Hex, Slot) :- attacks(Hex, _, _), slot_range(Slot).

% These may reach anywhere.
whole_map :- unlimited_range.
whole_map :- barbarian_heads(_, _, _).
