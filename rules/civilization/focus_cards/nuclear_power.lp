%! rule civ/card.nuclear-power restriction
%! en Nuclear Power: from slot 5 it strikes a space and its neighbours, destroying unreinforced tokens and turning
%!    reinforced ones over, whoever owns them.
%! cs Nuclear Power (jaderná energie): z pozice 5 zasáhne pole a jeho sousedy; neposílené žetony zničí a posílené
%!    otočí, ať patří komukoli.

with_its_card("Nuclear Power").

% The space and its six neighbours.
struck(Hex) :- uses("Nuclear Power", Hex, _).
struck(Other) :- uses("Nuclear Power", Hex, _), touches(Hex, Other).
clears(Hex) :- struck(Hex), piece(Hex, _, token).
unreinforces(Hex) :- struck(Hex).

% Only from the top slot, and before the dial moves.
takes_slot(Rule, Slot, only_from_slot(Slot)) :-
    struck(_), own_number("Nuclear Power", slot, Slot), card_rule("Nuclear Power", Rule).
refuses("Nuclear Power", dial_has_moved) :- struck(_), action(researched).
