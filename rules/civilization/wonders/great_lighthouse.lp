%! rule civ/wonder.great-lighthouse effect
%! en Great Lighthouse: for building cities, every empty space at the map's edge counts as within 2 of a friendly space.
%! cs Great Lighthouse (Velký maják): pro stavbu měst se každé prázdné pole na okraji mapy počítá jako vzdálené
%!    nejvýše 2 od vlastního pole.

% An empty space at the edge needs no way, if the card's range is at least the wonder's.
lighthouse_owner_builds(Hex) :- builds_city(Hex), mover(Player), wonder(Player, "Great Lighthouse", _).
shore_asked(Hex) :- lighthouse_owner_builds(Hex).
counts_as_near(Case) :-
    lighthouse_owner_builds(Hex), at_edge(Case, Hex), not content(Hex, _), own_number("Great Lighthouse", range, Steps),
    range(Case, Range), Steps <= Range.
needs_no_way(Case) :- counts_as_near(Case).
helps("Great Lighthouse", as_written) :- counts_as_near(worst).
considered("Great Lighthouse") :- lighthouse_owner_builds(_).
depends(unknown, key(map), unknown_ground) :- counts_as_near(best), not in_reach(worst).
