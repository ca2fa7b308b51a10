%! rule civ/wonder.machu-picchu effect
%! en Machu Picchu: a card played from slot 1 or 2 works as if in slot 3.
%! cs Machu Picchu: karta zahraná z pozice 1 nebo 2 působí jako z pozice 3.

% A card from a lower slot works at the slot that the wonder shows.
raised(Case, Least) :- from_slot(Case, Slot), own_number("Machu Picchu", slot, Least), Slot < Least.
helps("Machu Picchu", as_written) :- raised(worst, _).
considered("Machu Picchu") :- does(play(_, _)), mover(Player), wonder(Player, "Machu Picchu", _).
