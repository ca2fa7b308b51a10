%! rule civ/wonder.chichen-itza effect
%! en Chichen Itza: its owner's tokens may go on empty forest that is next to none of their cities.
%! cs Chichen Itza: vlastník smí umisťovat žetony na prázdný les, který nesousedí s žádným jeho městem.

% By the culture card or by any ability.
chichen_itza_owner_places(Hex) :- places_token(Hex), mover(Player), wonder(Player, "Chichen Itza", _).

% Empty forest needs no city beside it.
needs_no_city(Hex) :-
    chichen_itza_owner_places(Hex), ground(Hex, (forest; unknown)), not content(Hex, _), not by_own_city(Hex).
helps("Chichen Itza", as_written) :- needs_no_city(_).
considered("Chichen Itza") :- chichen_itza_owner_places(_).

% No source says whether the slot must still reach forest.
limit_unsettled :- needs_no_city(Hex), too_hard(best, Hex).
depends(not_covered, key(move), jungle_limit) :- limit_unsettled.
