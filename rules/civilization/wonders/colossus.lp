%! rule civ/wonder.colossus effect
%! en Colossus: the economy card gives 6 more steps in all, shared among the caravans at will.
%! cs Colossus (Kolos): karta ekonomiky dává celkem 6 kroků navíc, které lze mezi karavany rozdělit libovolně.

% The steps that earlier caravans have left over.
more_steps(Steps - Taken) :-
    moves_caravan(_, _), own_number("Colossus", extra, Steps), Taken = #sum { Count : count(colossus, Count) }.

% A caravan takes only those that it needs.
colossus_steps(Length - Range) :- route_length(Length), own_range(Range), Length > Range.
counts(colossus, Steps) :- colossus_steps(Steps).
helps("Colossus", as_written) :- colossus_steps(_).
considered("Colossus") :- more_steps(_).
