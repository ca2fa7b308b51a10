%! rule civ/wonder.sydney-opera-house effect
%! en Sydney Opera House: for maturity, rival control tokens count as its owner's.
%! cs Sydney Opera House (Opera v Sydney): pro vyspělost měst se soupeřovy žetony počítají jako vlastníkovy.

% Any rival's token.
counts_as_own_token(Hex, Other, "Sydney Opera House") :-
    ring(Hex, Player, Other), wonder(Player, "Sydney Opera House", _), token(Other, Rival), Rival != Player.
considered("Sydney Opera House") :- ring(_, Player, _), wonder(Player, "Sydney Opera House", _).
