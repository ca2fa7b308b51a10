% Mature cities.
% maturity_asked(Hex): a rule asks whether the city there is mature.

%! rule civ/KULTURA.9 effect
%! en Mature city: a city is mature when every space around it holds its owner's control token or is water.
%! cs Vyspělé město: město je vyspělé, když je na každém poli kolem něj žeton kontroly jeho vlastníka nebo voda.

% ring(Hex, Player, Other): Other is next to the player's city on Hex.
ring(Hex, Player, Other) :- maturity_asked(Hex), city(Hex, Player), touches(Hex, Other).

% filled(Hex, Other): that neighbour counts towards maturity.
filled(Hex, Other) :- ring(Hex, Player, Other), token(Other, Player).
filled(Hex, Other) :- ring(Hex, _, Other), ground(Other, water), not reading("D2-summary").
filled(Hex, Other) :- ring(Hex, _, Other), token(Other, _), reading("D2-summary").
filled(Hex, Other) :- counts_as_own_token(Hex, Other, _).

% gap(Case, Hex, Other): that neighbour does not.
gap(worst, Hex, Other) :- ring(Hex, _, Other), not filled(Hex, Other).
gap(best, Hex, Other) :- gap(worst, Hex, Other), not unknown_space(Other).

% mature(Case, Hex): the city has no gap.
mature(Case, Hex) :- maturity_asked(Hex), case(Case), not gap(Case, Hex, _).

% maybe_mature(Hex): whether it has one turns on unknown ground.
maybe_mature(Hex) :- mature(best, Hex), not mature(worst, Hex).
applies("civ/KULTURA.9", is_mature(Hex)) :- mature(worst, Hex).
withheld("civ/KULTURA.9", not_mature(Hex, Other)) :- gap(best, Hex, Other).

% The readings differ only on a ring that is closed with the help of water or of rival tokens.
open_ring(Hex) :- ring(Hex, _, Other), not token(Other, _), not ground(Other, water), not unknown_space(Other).
turns_on("D2-summary") :- ring(Hex, Player, Other), not token(Other, Player), not open_ring(Hex).

% counts_as_own_token(Hex, Other, Card): by that card's ability, the rival's token on Other counts for the city on Hex.
helps(Card, as_written) :- counts_as_own_token(_, _, Card).
