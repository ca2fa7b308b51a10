%! rule civ/card.urbanization restriction
%! en Urbanization: range is counted over water too, and up to 2 control tokens may be placed next to the new city.
%! cs Urbanization (urbanizace): dosah se počítá i přes vodu a k novému městu lze umístit až 2 žetony kontroly.

% Tokens placed after the city are the card's own. Its crossing of water is in facts/.
adds(action(urbanized(Hex))) :- builds_city(Hex), resolving(_, "Urbanization").
placed_by_new_city(Hex) :- does(place(Hex)), action(urbanized(_)), not chained_token(Hex).
free_token(Hex) :- placed_by_new_city(Hex).
counts(placed, 1) :- placed_by_new_city(_).

% They go next to that city, and no more than the card shows.
refuses("Urbanization", not_adjacent(Hex, City)) :-
    placed_by_new_city(Hex), action(urbanized(City)), not touches(Hex, City), not needs_no_city(Hex).
refuses("Urbanization", too_many_tokens(Hex, Most)) :-
    placed_by_new_city(Hex), this_card(tokens, Most), count(placed, Most).
helps("Urbanization", as_written) :- placed_by_new_city(_).

% The spaces round the new city are looked at when the choices are listed.
whole_map :- does(list_choices), action(urbanized(_)).
