%! rule civ/wonder.big-ben effect
%! en Big Ben: +2 in attack or defence for each of its owner's caravans next to the defending space.
%! cs Big Ben: +2 k útoku i obraně za každou vlastníkovu karavanu vedle bráněného pole.

% Once for each caravan.
bonus_times(Side, "Big Ben", Total) :-
    side(Side, Player), wonder(Player, "Big Ben", _), target(Hex),
    Total = #sum { Count, Other : touches(Hex, Other), caravans(Player, Other, Count) }.
considered("Big Ben") :- side(_, Player), wonder(Player, "Big Ben", _).
