%! rule civ/wonder.petra effect
%! en Petra: +2 in defence, and barbarians cannot enter its owner's cities or reinforced tokens.
%! cs Petra: +2 k obraně a barbaři nemohou vstoupit do vlastníkových měst ani na jeho posílené žetony.

% Only unreinforced tokens are open to them. The bonus is in facts/, and is added as for the wonders of war.
petra_meets(Hex, Piece) :- comes_to(_, Hex), piece(Hex, Player, Piece), wonder(Player, "Petra", _).
closed_to_barbarians(Hex) :- petra_meets(Hex, Piece), Piece != token.
helps("Petra", walled(Hex)) :- closed_to_barbarians(Hex).
considered("Petra") :- petra_meets(_, _).
unconfirmed("Petra", petra_erratum) :- closed_to_barbarians(_).
