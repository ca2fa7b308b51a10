%! rule civ/card.flight effect
%! en Flight: its range is counted over anything, and it also reinforces as many tokens as its slot.
%! cs Flight (letectví): dosah se počítá přes cokoli a karta navíc posílí tolik žetonů, kolik je její pozice.

reinforces_and_attacks("Flight").
ignores_obstacles :- resolving(_, "Flight").

% The verdict names what was flown over, which one source allows.
flown(Hex) :-
    resolving(_, "Flight"), on_route(Hex, _), not target(Hex), not friendly(Hex),
    content(Hex, (token; reinforced; city; capital; barbarian; city_state)).
helps("Flight", flown(Hex)) :- flown(Hex).
unconfirmed("Flight", flight_unsettled) :- flown(_).
