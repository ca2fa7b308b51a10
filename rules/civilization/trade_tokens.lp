% Trade tokens: how many a card holds, and spending them.

% trade_change(Player, Pile, Amount): the pile gains or loses so many tokens; at most one for a pile in a step. What
%     does not fit is lost.
overflow(Player, Pile, Held + Amount - Cap) :-
    trade_change(Player, Pile, Amount), trade(Player, Pile, Held), pile_cap(Pile, Cap), Held + Amount > Cap,
    not unstated(Player, trade, _).
sets(trade(Player, Pile, Held + Amount - Lost)) :-
    trade_change(Player, Pile, Amount), trade(Player, Pile, Held), Lost = #sum { Over : overflow(Player, Pile, Over) }.

% available(Player, Pile, Count): the tokens that can be spent; if the situation leaves them out, the most there can be.
available(Player, Pile, Held) :- trade(Player, Pile, Held), not unstated(Player, trade, _), not spare(Player, Pile, _).
available(Player, Pile, Count) :- spare(Player, Pile, Count).
available(Player, Pile, Most) :- between(Player, Pile, _, Most).

%! rule civ/trade.cap effect
%! en Room for trade tokens: a focus card holds at most 3, and any more go back to the supply.
%! cs Místo pro žetony zboží: na akční kartu se vejdou nejvýše 3 a další se vracejí do zásoby.

applies("civ/trade.cap", overflows(Pile, Lost)) :- overflow(_, Pile, Lost).
% fills(Player, Pile): the pile gains tokens, and they all fit.
fills(Player, Pile) :- trade_change(Player, Pile, Amount), Amount > 0, not overflow(Player, Pile, _).
withheld("civ/trade.cap", has_room(Pile)) :- fills(Player, Pile), not unstated(Player, trade, _).
withheld("civ/trade.cap", room_unknown(Pile)) :- fills(Player, Pile), unstated(Player, trade, _).

%! rule civ/trade.spend restriction
%! en Spending trade tokens: they come from the card being resolved. Each gives one more control token, dial step,
%!    caravan step, point of production or point of combat value.
%! cs Utrácení žetonů zboží: berou se z právě vyhodnocované karty. Každý přidá jeden žeton kontroly, krok ukazatele,
%!    krok karavany, bod výroby nebo bod síly v boji.

% state_token(Player, Name): the token of a conquered city-state lies on the card being resolved.
state_token(Player, Name) :-
    resolving(Type, _), mover(Player), conquered(Player, Name), city_state_type(Name, Type), not on_other_card(Name).

% kept_token_ready(Name): such a token has not been used this turn.
kept_token_ready(Name) :- state_token(Player, Name), not used(Player, Name).

% spends_kept_token(Name): it is spent as a trade token, and kept. spend(Count) takes these first; tap(Name) names one.
spends_kept_token(Name) :-
    does(spend(Count)), kept_token_ready(Name), #count { Other : kept_token_ready(Other), Other < Name } < Count.
spends_kept_token(Name) :- does(tap(Name)), kept_token_ready(Name).

% natural_ready(Name): an ability has put a natural wonder on this card. spend(Count) takes these last, since they may
%     also serve as resources.
natural_ready(Name) :- resolving(Type, _), mover(Player), natural_on(Player, Name, Type), not used(Player, Name).
spends_kept_token(Name) :- does(tap(Name)), natural_ready(Name).
spends_kept_token(Name) :-
    does(spend(Count)), natural_ready(Name), mover(Player), played_pile(Pile), available(Player, Pile, Held),
    #count { Other : kept_token_ready(Other); Other : natural_ready(Other), Other < Name } < Count - Held.
adds(used(Player, Name)) :- spends_kept_token(Name), mover(Player).

% spends(Count): the step spends so many tokens, of either kind.
spends(Count) :- does(spend(Count)).
spends(1) :- does(tap(_)).

% The rest come off the card.
from_card(Pile, Count - Kept) :-
    does(spend(Count)), played_pile(Pile), Kept = #count { Name : spends_kept_token(Name) }.
trade_change(Player, Pile, -Count) :- from_card(Pile, Count), mover(Player), not switched_off("civ/trade.spend").
counts(spent, Count) :- spends(Count).

% spent(Total): the tokens spent on this card so far.
spent(Total) :- resolving(_, _), Total = #sum { Count : count(spent, Count) }.

% overspends(Detail): the card has fewer tokens than are spent.
overspends(too_few_tokens(Player, Pile, Count, Held)) :-
    from_card(Pile, Count), mover(Player), available(Player, Pile, Held), Count > Held.
overspends(lost_already(Player, Debt)) :-
    from_card(Pile, Count), mover(Player), spare(Player, Pile, Spare), trade(Player, Pile, Held), Spare < Count,
    Spare < Held, owed(Player, discard, Debt).
broken("civ/trade.spend", Detail) :- overspends(Detail).
broken("civ/trade.spend", not_placed_yet(Player)) :-
    overspends(too_few_tokens(Player, Pile, _, _)), pile_type(Pile, Type), owed(Player, (trade; Type), _),
    not quota(Player, trade, Pile, 0), trade(Player, Pile, Held), pile_cap(Pile, Cap), Held < Cap.

% Tokens are spent only from the card being resolved.
broken("civ/trade.spend", no_card_yet) :- spends(_), not resolving(_, _).
broken("civ/trade.spend", not_on_card(Name)) :- does(tap(Name)), not spends_kept_token(Name).
applies("civ/trade.spend", spends(Count, Type)) :- spends(Count), resolving(Type, _).
rests_on(key(players, Player, trade, Pile)) :- from_card(Pile, _), mover(Player).
depends(not_covered, key(players, Player, trade), shared_pile(Type)) :-
    from_card(Type, Count), Count > 0, mover(Player), shared_pile(Player, Type).
