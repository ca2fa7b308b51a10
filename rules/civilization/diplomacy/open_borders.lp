%! rule civ/diplomacy.open-borders effect
%! en Open Borders: for maturity, the giver's control tokens count as the holder's.
%! cs Open Borders (otevřené hranice): pro vyspělost měst se dárcovy žetony počítají jako držitelovy.

% Only the giver's tokens.
counts_as_own_token(Hex, Other, "Open Borders") :-
    ring(Hex, Player, Other), diplomacy(Player, "Open Borders", Giver), token(Other, Giver).
considered("Open Borders") :- ring(_, Player, _), diplomacy(Player, "Open Borders", _).
