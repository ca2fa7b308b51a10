%! rule civ/leader.catherine-de-medici effect
%! en Catherine de Medici (France): her culture card places 1, 2 or 3 more tokens if her latest wonder is ancient,
%!    medieval or modern.
%! cs Catherine de Medici (Francie): její karta kultury umisťuje o 1, 2 nebo 3 žetony více, je-li její nejnovější
%!    div starověký, středověký nebo moderní.

catherine_places(Player) :- places(_), mover(Player), leader(Player, "Catherine de Medici").

% The eras are numbered 1 to 3, so the latest era is the number of tokens.
more_tokens(Latest) :-
    catherine_places(Player), wonder(Player, _, _),
    Latest = #max { Era : wonder(Player, Wonder, _), world_wonder(Wonder, _, Era) }.
helps("Catherine de Medici", as_written) :- more_tokens(_).
considered("Catherine de Medici") :- catherine_places(_).

% With --why, her tokens are shown as part of the card's number.
because(may_place(Most), adds_up("Catherine de Medici", More)) :- allowance(Most), more_tokens(More).
