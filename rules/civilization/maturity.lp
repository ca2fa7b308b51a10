% Mature cities. maturity_asked(Hex) asks about a city.

%! rule civ/KULTURA.9 effect
%! en Mature city: a city is mature when every space around it holds its owner's control token or is water.
%! cs Vyspělé město: město je vyspělé, když je na každém poli kolem něj žeton kontroly jeho vlastníka nebo voda.

ring(Hex, P, Other) :- maturity_asked(Hex), city(Hex, P), touches(Hex, Other).
filled(Hex, Other) :- ring(Hex, P, Other), token(Other, P).
filled(Hex, Other) :- ring(Hex, _, Other), ground(Other, water), not reading("D2-summary").
filled(Hex, Other) :- ring(Hex, _, Other), token(Other, _), reading("D2-summary").
filled(Hex, Other) :- lent(Hex, Other, _).
gap(worst, Hex, Other) :- ring(Hex, _, Other), not filled(Hex, Other).
gap(best, Hex, Other) :- gap(worst, Hex, Other), not uncharted(Other).
mature(Case, Hex) :- maturity_asked(Hex), case(Case), not gap(Case, Hex, _).
maybe_mature(Hex) :- mature(best, Hex), not mature(worst, Hex).

applies("civ/KULTURA.9", is_mature(Hex)) :- mature(worst, Hex).
withheld("civ/KULTURA.9", not_mature(Hex, Other)) :- gap(best, Hex, Other).
% The readings differ only on a ring that is closed with the help of water or of rival tokens.
open_ring(Hex) :- ring(Hex, _, Other), not token(Other, _), not ground(Other, water), not uncharted(Other).
turns_on("D2-summary") :- ring(Hex, P, Other), not token(Other, P), not open_ring(Hex).

%! say is_mature(Hex)
%! en The city on {Hex} is mature.
%! cs Město na {Hex} je vyspělé.
%! say not_mature(Hex, Other)
%! en The city on {Hex} is not mature: its ring is open on {Other+}.
%! cs Město na {Hex} není vyspělé: v jeho okolí zbývá {Other+}.
%! say maturity_unknown(Hex)
%! en Whether the city on {Hex} is mature turns on ground that the map does not show.
%! cs Zda je město na {Hex} vyspělé, závisí na polích, která mapa neukazuje.

% lent(Hex, Other, Card): a rival's token counts as the owner's.
helps(Card, as_written) :- lent(_, _, Card).

%! rule civ/wonder.sydney-opera-house effect
%! en Sydney Opera House: for maturity, rival control tokens count as its owner's.
%! cs Sydney Opera House (Opera v Sydney): pro vyspělost měst se soupeřovy žetony počítají jako vlastníkovy.

lent(Hex, Other, "Sydney Opera House") :-
    ring(Hex, P, Other), wonder(P, "Sydney Opera House", _), token(Other, Rival), Rival != P.
considered("Sydney Opera House") :- ring(_, P, _), wonder(P, "Sydney Opera House", _).

%! rule civ/diplomacy.open-borders effect
%! en Open Borders: for maturity, the giver's control tokens count as the holder's.
%! cs Open Borders (otevřené hranice): pro vyspělost měst se dárcovy žetony počítají jako držitelovy.

lent(Hex, Other, "Open Borders") :- ring(Hex, P, Other), diplomacy(P, "Open Borders", Giver), token(Other, Giver).
considered("Open Borders") :- ring(_, P, _), diplomacy(P, "Open Borders", _).
