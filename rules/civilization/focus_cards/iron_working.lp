%! rule civ/card.iron-working effect
%! en Iron Working: +1 in attack, or +3 against a barbarian.
%! cs Iron Working (zpracování železa): +1 k útoku, proti barbarům +3.

% The +1 is the card's own number; this is the rest.
known_term(attack, against_barbarians, Amount) :-
    fights(_, barbarian, _), resolving(_, "Iron Working"), this_card(extra, Amount).
helps("Iron Working", as_written) :- fights(_, barbarian, _), resolving(_, "Iron Working").
withheld("civ/card.iron-working", not_a_barbarian) :-
    fights(_, Kind, _), Kind != barbarian, resolving(_, "Iron Working").
