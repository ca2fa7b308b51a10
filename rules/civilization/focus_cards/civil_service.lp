%! rule civ/card.civil-service effect
%! en Civil Service: it places one more token, next to any friendly space.
%! cs Civil Service (státní správa): umisťuje jeden žeton navíc, vedle kteréhokoli vlastního pole.

% The extra token is still to be placed, and the space is next to a friendly one, or an ability frees it.
fit_for_extra(Hex) :- places(Hex), resolving(_, "Civil Service"), touches(Hex, Other), friendly(Other).
fit_for_extra(Hex) :- places(Hex), resolving(_, "Civil Service"), needs_no_city(Hex).
extra_token_allowed(Hex) :-
    fit_for_extra(Hex), not free_token(Hex),
    this_card(extra, Most), #sum { Count : count(outposts, Count) } < Most.

% A token counts as the extra one only if it cannot be an ordinary one.
extra_token(Hex) :- extra_token_allowed(Hex), allowance_used.
extra_token(Hex) :- extra_token_allowed(Hex), not well_placed(Hex).
counts(outposts, 1) :- extra_token(_).
helps("Civil Service", as_written) :- extra_token(_).
considered("Civil Service") :- places(_), resolving(_, "Civil Service").
