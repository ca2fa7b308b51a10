%! rule civ/city-state.brussels effect
%! en Brussels: a wonder costs its holder 1 less for each of their mature cities.
%! cs Brussels (Brusel): div stojí držitele karty o 1 méně za každé jeho vyspělé město.

% Each city of the holder's is checked for maturity.
brussels_holder(Player) :- priced(_), mover(Player), diplomacy(Player, "Brussels", _).
maturity_asked(Hex) :- brussels_holder(Player), city(Hex, Player).
discount(Case, Wonder, "Brussels", Each * Cities) :-
    priced(Wonder), own_number("Brussels", discount, Each), case(Case), Cities = #count { Hex : mature(Case, Hex) }.
considered("Brussels") :- brussels_holder(_).
depends(unknown, key(map), maturity_unknown(Hex)) :- underpaid(worst), maybe_mature(Hex).
