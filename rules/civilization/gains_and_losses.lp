% Trade tokens and resources that a rule or a card gives or takes, and what is still owed of them.

%! rule civ/trade.gain restriction general
%! en Gains and losses: a player takes or gives up only the trade tokens and resources that a rule or a card orders.
%! cs Zisky a ztráty: hráč bere a odevzdává jen ty žetony zboží a suroviny, které určí pravidlo nebo karta.

% earns(Player, What, Count): this is owed until a command says where it goes.
% settles(Player, What): the step pays off one.
debt_change(Player, What) :- earns(Player, What, _).
debt_change(Player, What) :- settles(Player, What).
drops(owed(Player, What, Count)) :- debt_change(Player, What), owed(Player, What, Count).
owing(Player, What, Total) :-
    debt_change(Player, What),
    Total = #sum {
        Count, old : owed(Player, What, Count);
        Count, new : earns(Player, What, Count);
        -1 : settles(Player, What)
    }.
adds(owed(Player, What, Total)) :- owing(Player, What, Total), Total > 0.

% What is still owed at the end of the row is reported.
open(What, still_owed(Player, Count, What)) :- does(end), owed(Player, What, Count), What != discard.
open(discard, still_to_discard(Player, Count)) :- does(end), owed(Player, discard, Count).

% A move may spell out the tokens that a city-state has already put on the card.
restates(Pile) :- does(gain(Player, Pile)), mover(Player), count(prepaid(Pile), Count), Count > 0.
counts(prepaid(Pile), -1) :- restates(Pile).

% places_trade(Player, Pile): the player puts a trade token that they have gained there.
places_trade(Player, Pile) :- does(gain(Player, Pile)), trade_cap(Pile, _), not restates(Pile).
settles(Player, trade) :- places_trade(Player, _).
trade_change(Player, Pile, 1) :- places_trade(Player, Pile).

% unearned(Player, What): the player takes something that is not owed. That is illegal, unless an attack without dice
%     may have earned it.
unearned(Player, trade) :- places_trade(Player, _), not owed(Player, trade, _).
presumes_win :- unearned(_, _).
overdraws(nothing_owed(Player, What)) :- unearned(Player, What), not this_turn(undecided(_)).
broken("civ/trade.gain", Detail) :- overdraws(Detail).

% The fault also cites the rule that last gave something.
% rewards(Rule): this rule gives something in this step.
broken(Rule, Detail) :- overdraws(Detail), this_turn(reward(Rule)).
drops(this_turn(reward(Rule))) :- rewards(_), this_turn(reward(Rule)).
adds(this_turn(reward(Rule))) :- rewards(Rule).

% The token goes on a card that is in the row.
broken("civ/trade.gain", not_held(Player, Type)) :-
    places_trade(Player, Type), focus_type(Type), not has_type(Player, Type).

% has_type(Player, Type): the row has a card of this type.
has_type(Player, Type) :- card(Player, Card), focus_card(Card, Type, _).
applies("civ/trade.gain", token_placed(Player, Pile)) :- places_trade(Player, Pile).

% forfeits(Player, Most): the player loses that many trade tokens, or all if they have fewer.
holding(Player, Total) :-
    forfeits(Player, _), Total = #sum { Held, Type : available(Player, Type, Held), focus_type(Type) }.

% loss(Player, Count): how many that is.
loss(Player, Least) :-
    forfeits(Player, _), Least = #min { Most : forfeits(Player, Most); Total : holding(Player, Total) }.

% With a choice of cards, the loss is owed until the player names them.
chooses_loss(Player) :-
    loss(Player, Count), holding(Player, Total), Total > Count, not unstated(Player, trade, _),
    #count { Type : trade(Player, Type, Held), focus_type(Type), Held > 0 } > 1.
earns(Player, discard, Count) :- chooses_loss(Player), loss(Player, Count).
trade_change(Player, any, -Count) :- loss(Player, Count), unstated(Player, trade, _).

% With no choice, the tokens go at once.
loses(Player, Type, Least) :-
    forfeits(Player, _), not chooses_loss(Player), not unstated(Player, trade, _), focus_type(Type),
    Least = #min { Count : loss(Player, Count); Held : trade(Player, Type, Held) }.
trade_change(Player, Type, -Count) :- loses(Player, Type, Count).

% A move may also spell out a loss that left no choice.
counts(forfeited(Player, Type), Count) :- loses(Player, Type, Count).
counts(forfeited(Player, any), Count) :- loss(Player, Count), unstated(Player, trade, _).

% A discard either spells out such a loss or settles one that is owed. Any other is illegal.
% discards(Player, Pile): the player gives up a token of that pile.
% confirms(Player, Pile): the former.
% gives_up(Player, Pile): the latter.
discards(Player, Type) :- does(discard(Player, Type)), Player != defender.
discards(Player, Type) :- does(discard(defender, Type)), this_turn(plundered(Player)).
confirms(Player, Pile) :- discards(Player, Type), count(forfeited(Player, Pile), Count), Count > 0, Pile = (Type; any).
counts(forfeited(Player, Pile), -1) :- confirms(Player, Pile).
gives_up(Player, Type) :- discards(Player, Type), owed(Player, discard, _).
settles(Player, discard) :- gives_up(Player, _).
trade_change(Player, Type, -1) :- gives_up(Player, Type).
broken("civ/trade.gain", too_few_tokens(Player, Type, 1, 0)) :- gives_up(Player, Type), trade(Player, Type, 0).
broken("civ/trade.gain", nothing_to_discard) :- does(discard(_, _)), not gives_up(_, _), not confirms(_, _).
