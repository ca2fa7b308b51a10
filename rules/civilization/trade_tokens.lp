% Trade tokens: spending, gaining and losing them.

% trade_change(P, Pile, Amount), at most one for a pile in a step.
overflow(P, Pile, Held + Amount - Cap) :-
    trade_change(P, Pile, Amount), trade(P, Pile, Held), trade_cap(Pile, Cap), Held + Amount > Cap,
    not unstated(P, trade, _).
sets(trade(P, Pile, Held + Amount - Lost)) :-
    trade_change(P, Pile, Amount), trade(P, Pile, Held), Lost = #sum { Over : overflow(P, Pile, Over) }.
% Tokens left out of the situation stand in as full cards that still have room.
available(P, Pile, Held) :- trade(P, Pile, Held), trade_cap(Pile, Cap), Held < Cap.
available(P, Pile, Cap) :- trade(P, Pile, Held), trade_cap(Pile, Cap), Held >= Cap.

%! rule civ/trade.cap effect
%! en Room for trade tokens: a focus card holds at most 3, and any more go back to the supply.
%! cs Místo pro žetony zboží: na akční kartu se vejdou nejvýše 3 a další se vracejí do zásoby.

applies("civ/trade.cap", overflows(Pile, Lost)) :- overflow(_, Pile, Lost).
withheld("civ/trade.cap", has_room(Pile)) :- trade_change(P, Pile, Amount), Amount > 0, not overflow(P, Pile, _).

%! say overflows(Pile, Lost)
%! en The card ({Pile}) is full, so the supply takes back {Lost*trade}.
%! cs Karta ({Pile}) je plná, a tak vracíte do zásoby {Lost*trade:acc}.
%! say has_room(Pile)
%! en The card ({Pile}) has room for what is gained.
%! cs Na kartě ({Pile}) je pro zisk místo.

%! rule civ/trade.spend restriction
%! en Spending trade tokens: they come from the card being resolved. Each gives one more control token, dial step,
%!    caravan step, point of production or point of combat value.
%! cs Utrácení žetonů zboží: berou se z právě vyhodnocované karty. Každý přidá jeden žeton kontroly, krok ukazatele,
%!    krok karavany, bod výroby nebo bod síly v boji.

% spend(Count) takes the tokens of conquered city-states first, since those are kept. tap(Name) names one.
state_token(P, Name) :- resolving(Type, _), mover(P), conquered(P, Name), city_state_type(Name, Type).
reusable(Name) :- state_token(P, Name), not used(P, Name).
taps(Name) :- does(spend(Count)), reusable(Name), #count { Other : reusable(Other), Other < Name } < Count.
taps(Name) :- does(tap(Name)), reusable(Name).
taps(Name) :- does(tap(Name)), resolving(Type, _), mover(P), natural_on(P, Name, Type), not used(P, Name).
adds(used(P, Name)) :- taps(Name), mover(P).
spends(Count) :- does(spend(Count)).
spends(1) :- does(tap(_)).
from_card(Type, Count - Kept) :- does(spend(Count)), resolving(Type, _), Kept = #count { Name : taps(Name) }.
trade_change(P, Type, -Count) :- from_card(Type, Count), mover(P).
counts(spent, Count) :- spends(Count).
spent(Total) :- resolving(_, _), Total = #sum { Count : count(spent, Count) }.

overspends(too_few_tokens(P, Type, Count, Held)) :-
    from_card(Type, Count), mover(P), available(P, Type, Held), Count > Held.
broken("civ/trade.spend", Detail) :- overspends(Detail).
broken("civ/trade.spend", no_card_yet) :- spends(_), not resolving(_, _).
broken("civ/trade.spend", not_on_card(Name)) :- does(tap(Name)), not taps(Name).
applies("civ/trade.spend", spends(Count, Type)) :- spends(Count), resolving(Type, _).
rests_on(key(players, P, trade, Type)) :- from_card(Type, _), mover(P).
depends(not_covered, key(players, P, trade), shared_pile(Type)) :-
    from_card(Type, _), mover(P), resolving(_, Card), card(P, Other), focus_card(Other, Type, _), Other != Card.

%! say too_few_tokens(P, Type, Count, Held)
%! en This takes {Count*trade} from the card ({Type}), where {P} has no more than {Held}.
%! cs Vyžaduje to {Count*trade:acc} z karty ({Type}), kde jich hráč {P} má nejvýše {Held}.
%! say no_card_yet
%! en No focus card is being resolved.
%! cs Nevyhodnocuje se žádná akční karta.
%! say not_on_card(Name)
%! en The token of {Name} is not on this card, or has been used this turn.
%! cs Žeton {Name} na této kartě není, nebo už byl v tomto tahu použit.
%! say spends(Count, Type)
%! en Spent from the {Type} card: {Count*trade}.
%! cs Z karty {Type:gen} se utrácí: {Count*trade}.
%! say shared_pile(Type)
%! en The row has two {Type} cards, and a situation cannot say which of them holds the trade tokens.
%! cs V řadě jsou dvě karty {Type:gen} a situace neumí říct, na které z nich žetony zboží leží.

%! rule civ/trade.gain restriction general
%! en Gains and losses: a player takes or gives up only the trade tokens and resources that a rule or a card orders.
%! cs Zisky a ztráty: hráč bere a odevzdává jen ty žetony zboží a suroviny, které určí pravidlo nebo karta.

% earns(P, What, Count) is owed until a command says where it goes; settles(P, What) pays off one.
debt_change(P, What) :- earns(P, What, _).
debt_change(P, What) :- settles(P, What).
drops(owed(P, What, Count)) :- debt_change(P, What), owed(P, What, Count).
owing(P, What, Total) :-
    debt_change(P, What),
    Total = #sum { Count, old : owed(P, What, Count); Count, new : earns(P, What, Count); -1 : settles(P, What) }.
adds(owed(P, What, Total)) :- owing(P, What, Total), Total > 0.
open(What, still_owed(P, Count, What)) :- does(end), owed(P, What, Count), What != discard.
open(discard, still_to_discard(P, Count)) :- does(end), owed(P, discard, Count).

% A move may spell out the tokens that a city-state has already put on the card.
restates(Pile) :- does(gain(P, Pile)), mover(P), count(prepaid(Pile), Count), Count > 0.
counts(prepaid(Pile), -1) :- restates(Pile).
places_trade(P, Pile) :- does(gain(P, Pile)), trade_cap(Pile, _), not restates(Pile).
settles(P, trade) :- places_trade(P, _).
trade_change(P, Pile, 1) :- places_trade(P, Pile).
unearned(P, trade) :- places_trade(P, _), not owed(P, trade, _).
presumes_win :- unearned(_, _).
overdraws(nothing_owed(P, What)) :- unearned(P, What), not this_turn(undecided(_)).
broken("civ/trade.gain", Detail) :- overdraws(Detail).
% this_turn(reward(Rule)) is the rule that last gave something.
broken(Rule, Detail) :- overdraws(Detail), this_turn(reward(Rule)).
drops(this_turn(reward(Rule))) :- rewards(_), this_turn(reward(Rule)).
adds(this_turn(reward(Rule))) :- rewards(Rule).
broken("civ/trade.gain", not_held(P, Type)) :- places_trade(P, Type), focus_type(Type), not has_type(P, Type).
has_type(P, Type) :- card(P, Card), focus_card(Card, Type, _).
applies("civ/trade.gain", token_placed(P, Pile)) :- places_trade(P, Pile).

% forfeits(P, Most): the player loses that many, or all if they have fewer. With a choice of cards it is owed.
holding(P, Total) :- forfeits(P, _), Total = #sum { Held, Type : available(P, Type, Held), focus_type(Type) }.
loss(P, Least) :- forfeits(P, _), Least = #min { Most : forfeits(P, Most); Total : holding(P, Total) }.
chooses_loss(P) :-
    loss(P, Count), holding(P, Total), Total > Count, not unstated(P, trade, _),
    #count { Type : trade(P, Type, Held), focus_type(Type), Held > 0 } > 1.
earns(P, discard, Count) :- chooses_loss(P), loss(P, Count).
trade_change(P, any, -Count) :- loss(P, Count), unstated(P, trade, _).
loses(P, Type, Least) :-
    forfeits(P, _), not chooses_loss(P), not unstated(P, trade, _), focus_type(Type),
    Least = #min { Count : loss(P, Count); Held : trade(P, Type, Held) }.
trade_change(P, Type, -Count) :- loses(P, Type, Count).
% A move may also spell out a loss that left no choice.
counts(forfeited(P, Type), Count) :- loses(P, Type, Count).
counts(forfeited(P, any), Count) :- loss(P, Count), unstated(P, trade, _).

discards(P, Type) :- does(discard(P, Type)), P != defender.
discards(P, Type) :- does(discard(defender, Type)), this_turn(plundered(P)).
confirms(P, Pile) :- discards(P, Type), count(forfeited(P, Pile), Count), Count > 0, Pile = (Type; any).
counts(forfeited(P, Pile), -1) :- confirms(P, Pile).
gives_up(P, Type) :- discards(P, Type), owed(P, discard, _).
settles(P, discard) :- gives_up(P, _).
trade_change(P, Type, -1) :- gives_up(P, Type).
broken("civ/trade.gain", too_few_tokens(P, Type, 1, 0)) :- gives_up(P, Type), trade(P, Type, 0).
broken("civ/trade.gain", nothing_to_discard) :- does(discard(_, _)), not gives_up(_, _), not confirms(_, _).

%! say still_owed(P, Count, What)
%! en {P} has yet to take {Count*What}; say where or which with `gain`.
%! cs Hráč {P} si má ještě vzít {Count*What:acc}; upřesněte to příkazem `gain`.
%! say still_to_discard(P, Count)
%! en {P} has yet to give up {Count*trade}; name the cards with `{P} discards ...`.
%! cs Hráč {P} má ještě odevzdat {Count*trade:acc}; karty určete příkazem `{P} discards ...`.
%! say nothing_owed(P, What)
%! en {P} is owed no such {What}.
%! cs Hráč {P} nemá nárok na takový zisk ({What}).
%! say token_placed(P, Pile)
%! en {P} puts a trade token on a card ({Pile}).
%! cs Hráč {P} dává žeton zboží na kartu ({Pile}).
%! say nothing_to_discard
%! en No such trade token is to be given up.
%! cs Takový žeton zboží se odevzdávat nemá.

%! rule civ/wonder.great-zimbabwe restriction
%! en Great Zimbabwe: it stores up to 4 trade tokens in place of the focus cards; at the start of the turn they may
%!    move to the row.
%! cs Great Zimbabwe (Velké Zimbabwe): uchová až 4 žetony zboží místo akčních karet; na začátku tahu je lze přesunout
%!    do řady.

refuses("Great Zimbabwe", not_held(P, "Great Zimbabwe")) :-
    places_trade(P, "Great Zimbabwe"), not wonder(P, "Great Zimbabwe", _).
helps("Great Zimbabwe", as_written) :- places_trade(_, "Great Zimbabwe").
withdraws(P, Type) :- uses("Great Zimbabwe", Type, _), mover(P).
trade_change(P, "Great Zimbabwe", -1) :- withdraws(P, _).
trade_change(P, Type, 1) :- withdraws(P, Type).
refuses("Great Zimbabwe", too_few_tokens(P, "Great Zimbabwe", 1, 0)) :- withdraws(P, _), trade(P, "Great Zimbabwe", 0).
refuses("Great Zimbabwe", only_at_turn_start("Great Zimbabwe")) :- withdraws(_, _), this_turn(played(_)).
