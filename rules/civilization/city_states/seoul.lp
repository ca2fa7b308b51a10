%! rule civ/city-state.seoul restriction
%! en Seoul: at the start of the turn, its holder may move a barbarian one step to an empty land space.
%! cs Seoul (Soul): na začátku tahu smí držitel posunout barbary o jedno pole na prázdnou pevninu.

at_turn_start("Seoul").

% There must be a barbarian to move.
steps_aside("Seoul", From, To) :- uses("Seoul", From, To).
moves_to(Last, To) :- uses("Seoul", From, To), Last = #max { Name : barbarian(Name, From) }.
refuses("Seoul", no_barbarian_on(From)) :- uses("Seoul", From, _), not barbarian(_, From).
