%! rule civ/card.nationalism effect
%! en Nationalism: range is counted over water too, and in slot 5 its production is 7.
%! cs Nationalism (nacionalismus): dosah se počítá i přes vodu a na pozici 5 má výrobu 7.

% In the top slot the card adds to its production. Its crossing of water is in facts/.
nationalism_builds :- priced(_), resolving(_, "Nationalism").
yields(Case, "Nationalism", More) :-
    nationalism_builds, this_card(slot, Least), strength(Case, Slot), Slot >= Least, this_card(extra, More).
helps("Nationalism", as_written) :- yields(worst, "Nationalism", _).
considered("Nationalism") :- nationalism_builds.
