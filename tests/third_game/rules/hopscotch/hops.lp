#defined pawn/2.

%! rule hs/hop restriction
%! en Hopping: a pawn hops two squares at most.
%! cs Skok: figurka skáče nejvýše o dvě pole.

understood :- does(hop(_)).
too_far(To) :- mover(Player), pawn(Player, From), cell(From, Start, _), cell(To, End, _), longest_hop(Most), |End - Start| > 2 * Most.
broken("hs/hop", as_written) :- does(hop(To)), too_far(To), not reading("long-legs").
applies("hs/hop", as_written) :- does(hop(_)).
sets(pawn(Player, To)) :- does(hop(To)), mover(Player).

%! reading long-legs
%! en A pawn may hop any distance.
%! cs Figurka smí skočit libovolně daleko.
