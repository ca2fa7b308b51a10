%! rule civ/leader.hojo-tokimune effect
%! en Hojo Tokimune (Japan): on his own turn, desert and mountains by water or the map's edge have difficulty 3.
%! cs Hojo Tokimune (Japonsko): v jeho tahu mají pouště a hory u vody nebo u okraje mapy náročnost 3.

% Desert and mountains on the shore are easier.
hojo_looks_at(Hex) :- mover(Player), leader(Player, "Hojo Tokimune"), in_view(Hex).
sees_shore :- mover(Player), leader(Player, "Hojo Tokimune").
shore_asked(Hex) :- hojo_looks_at(Hex).
lowered(Case, Hex, "Hojo Tokimune", Level) :-
    hojo_looks_at(Hex), ground(Hex, (desert; mountains)), on_shore(Case, Hex),
    own_number("Hojo Tokimune", difficulty, Level).

% A natural wonder that somebody holds may count as the terrain under it; no source says.
lowered(best, Hex, "Hojo Tokimune", Level) :-
    hojo_looks_at(Hex), natural(_, Hex), owner(Hex, _), on_shore(best, Hex),
    own_number("Hojo Tokimune", difficulty, Level).
considered("Hojo Tokimune") :- target(Hex), hojo_looks_at(Hex), ground(Hex, (desert; mountains)).

% The answer is open if it turns on whether the space is lowered.
shore_matters(Hex) :- hinges_on(Hex), lowered(best, Hex, _, _), not lowered(worst, Hex, _, _).
depends(unknown, key(map), unknown_ground) :- shore_matters(Hex), not natural(_, Hex).
depends(not_covered, key("natural-wonders"), terrain_of_natural(Hex)) :- shore_matters(Hex), natural(_, Hex).
