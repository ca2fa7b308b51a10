%! rule civ/wonder.petra effect
%! en Petra: +2 in defence, and barbarians cannot enter its owner's cities or reinforced tokens.
%! cs Petra: +2 k obraně a barbaři nemohou vstoupit do vlastníkových měst ani na jeho posílené žetony.

% Only unreinforced tokens are open to them. The bonus is in facts/, and is added as for the wonders of war.
petra_meets(Hex, Piece) :- comes_to(_, Hex), piece(Hex, Player, Piece), wonder(Player, "Petra", _).
closed_to_barbarians(Hex) :- petra_meets(Hex, Piece), Piece != token.
helps("Petra", walled(Hex)) :- closed_to_barbarians(Hex).
considered("Petra") :- petra_meets(_, _).

% The card does not say what the barbarian does then, so it stays. By a reported erratum it goes the opposite way.
unconfirmed("Petra", petra_erratum) :- closed_to_barbarians(_), not reading("petra-erratum").
turns_on("petra-erratum") :- closed_to_barbarians(_).
turned_away(Name, Back, From) :-
    reading("petra-erratum"), comes_to(Name, Hex), closed_to_barbarians(Hex), barbarian_heads(Name, From, Direction),
    not meets_edge(Name, Direction), opposite(Direction, Back).
turned_away(Name, Back, Next) :- turned_away(Name, Back, Hex), neighbour(Hex, Back, Next), ground(Next, water).
behind_walls(Hex) :- piece(Hex, Player, Piece), Piece != token, wonder(Player, "Petra", _).
enters(Name, Next) :-
    turned_away(Name, Back, Hex), neighbour(Hex, Back, Next), not ground(Next, water), not behind_walls(Next).
