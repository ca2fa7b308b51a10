% The table that all scenes share: a complete map of two rows of four, with red's capital in its corner.
%     A1  A2  A3  A4
%       B1  B2  B3  B4

#defined focus_type/1.

given(key("map-complete"), true) :- scene(_).
given(key(map), (words(grassland, Beside, Ahead, grassland), words(Below, grassland, grassland, grassland))) :-
    ground("A2", Beside), ground("A3", Ahead), ground("B1", Below).
ground(Hex, Terrain) :- lies(Hex, Terrain).
ground(Hex, grassland) :- scene(_), Hex = ("A2"; "A3"; "B1"), not lies(Hex, _).

given(key(players, red, capital), "A1") :- scene(_).
given(key(players, red, Key), Value) :- has(Key, Value).
given(key(players, Player, wonders, Wonder), Hex) :- wonder(Player, Wonder, Hex).

% stands(Hex, Piece)
listed(key(players, Player, Key), Hex) :- stands(Hex, of(Player, Key)).
listed(key(barbarians), Hex) :- stands(Hex, barbarian).
given(key(resources, Hex), marble) :- stands(Hex, marble).
given(key("city-states", Hex), "Geneva") :- stands(Hex, city_state).
given(key(players, blue, capital), "B4") :- stands(_, of(blue, _)), not stands(_, blue_capital).
given(key(players, blue, capital), Hex) :- stands(Hex, blue_capital).

% The card played is in the slot chosen, and the others follow in the order of their names.
1 { slot(1; 3; 5) } 1 :- card(_).
other(Type) :- focus_type(Type), card(Played), Type != Played.
rank(Type, Rank) :- other(Type), Rank = #count { Each : other(Each), Each <= Type }.
in_slot(Slot, Type) :- card(Type), slot(Slot).
in_slot(Rank, Type) :- rank(Type, Rank), slot(Slot), Rank < Slot.
in_slot(Rank + 1, Type) :- rank(Type, Rank), slot(Slot), Rank >= Slot.
has("focus-row", (Card1, Card2, Card3, Card4, Card5)) :-
    in_slot(1, Card1), in_slot(2, Card2), in_slot(3, Card3), in_slot(4, Card4), in_slot(5, Card5).

by(1, red) :- card(_).
part(1, 0, Type) :- card(Type).
part(1, Place, Text) :- then(Place, Text).
