% Trade tokens and resources that a rule or a card gives or takes, and what is still owed of them.

%! rule civ/trade.gain restriction general
%! en Gains and losses: a player takes or gives up only the trade tokens and resources that a rule or a card orders.
%! cs Zisky a ztráty: hráč bere a odevzdává jen ty žetony zboží a suroviny, které určí pravidlo nebo karta.

% earns(Player, What, Count): this is owed until a command says where it goes.
% settles(Player, What): the step pays off one.
% cancels(Player, What): the step leaves none owed.
debt_change(Player, What) :- earns(Player, What, _).
debt_change(Player, What) :- settles(Player, What).
drops(owed(Player, What, Count)) :- debt_change(Player, What), owed(Player, What, Count).
drops(owed(Player, What, Count)) :- cancels(Player, What), owed(Player, What, Count).

% owing(Player, What, Total): what is owed after the step.
owing(Player, What, Total) :-
    debt_change(Player, What),
    Total = #sum {
        Count, old : owed(Player, What, Count);
        Count, new : earns(Player, What, Count);
        -1 : settles(Player, What)
    }.
adds(owed(Player, What, Total)) :- owing(Player, What, Total), Total > 0.

% trade_debt(What): this debt is of trade tokens gained, for any card or for one of a type.
trade_debt(trade).
trade_debt(Type) :- focus_type(Type).

% to_place(Player, What, Count): so many of those are still to be placed.
to_place(Player, What, Count) :- owed(Player, What, Count), trade_debt(What).

% What is still owed at the end of the row is reported.
open(What, still_owed(Player, Count, What)) :-
    does(end), owed(Player, What, Count), What = (trade; resource; new_resource).
open(trade, still_owed(Player, Count, trade)) :-
    does(end), owed(Player, Type, Count), focus_type(Type), not cancels(Player, Type).
open(discard, still_to_discard(Player, Count)) :- does(end), owed(Player, discard, Count).

% ---- Gains ----

% A move may spell out the tokens that a city-state has just put on the card.
names_pile(Player, Name) :- does(gain(Player, Name)), pile_cap(Name, _).
restates(Pile) :-
    does(gain(Player, _)), meant_pile(Player, Pile), mover(Player), count(prepaid(Pile), Count), Count > 0.
counts(prepaid(Pile), -1) :- restates(Pile).
drops(count(prepaid(Pile), Count)) :- moves_caravan(_, _), count(prepaid(Pile), Count).

% places_trade(Player, Pile): the player puts a trade token that they have gained there.
places_trade(Player, Pile) :- does(gain(Player, _)), meant_pile(Player, Pile), not restates(Pile).
trade_change(Player, Pile, 1) :- places_trade(Player, Pile).
applies("civ/trade.gain", token_placed(Player, Pile)) :- places_trade(Player, Pile).

% It is one of those owed to a card of its type, if there are any. A wonder takes tokens of every type.
type_owed(Player, Type) :- places_trade(Player, Pile), owed(Player, Type, _), pile_type(Pile, Type).
type_owed(Player, Type) :- places_trade(Player, Pile), owed(Player, Type, _), focus_type(Type), not pile_type(Pile, _).
settles(Player, First) :- type_owed(Player, _), First = #min { Type : type_owed(Player, Type) }.
settles(Player, trade) :- places_trade(Player, _), not type_owed(Player, _).

% unearned(Player, What): the player takes something that is not owed. That is illegal, unless an attack without dice
%     may have earned it.
unearned(Player, trade) :- settles(Player, trade), not owed(Player, trade, _).
presumes_win :- unearned(_, _).
overdraws(nothing_owed(Player, What)) :-
    unearned(Player, What), not this_turn(undecided(_)), not open_attack(_, _, _), not may_be_owed(Player, _).
depends(unknown, key(move), undecided(Hex)) :- unearned(_, _), open_attack(_, _, at(Hex)).
broken("civ/trade.gain", Detail) :- overdraws(Detail).

% Or a card of unknown level, played in an earlier row.
% gives_when_played(Card): playing that focus card gives something, which is placed or named with `gain`.
adds(may_be_owed(Player, Type)) :-
    does(end), this_turn(played(Card)), mover(Player), unsure(Player, Card), focus_card(Card, Type, _),
    gives_when_played(Other), focus_card(Other, Type, _).
depends(unknown, key(players, Player, pending), gain_unknown(Player, Type)) :-
    unearned(Player, _), may_be_owed(Player, Type).

% The fault also cites the rule that last gave something.
% rewards(Rule): this rule gives something in this step.
broken(Rule, Detail) :- overdraws(Detail), this_turn(reward(Rule)).
drops(this_turn(reward(Rule))) :- rewards(_), this_turn(reward(Rule)).
adds(this_turn(reward(Rule))) :- rewards(Rule).

% has_type(Player, Type): the row has a card of this type.
has_type(Player, Type) :- card(Player, Card), focus_card(Card, Type, _).

% ---- Losses ----

% forfeits(Player, Most): the player loses that many trade tokens, or all if they have fewer. Those still to be placed
%     are theirs, and those still to be given up are not.
holding(Player, Total) :-
    forfeits(Player, _), not unstated(Player, trade, _),
    Total = #sum {
        Held, Pile : trade(Player, Pile, Held), pile_type(Pile, _);
        Count, What, gained : to_place(Player, What, Count);
        -Count : owed(Player, discard, Count)
    }.
holding(Player, Total) :-
    forfeits(Player, _), unstated(Player, trade, _),
    Total = #sum { Most, Pile : between(Player, Pile, _, Most), pile_type(Pile, _) }.

% loss(Player, Count): how many that is.
loss(Player, Least) :-
    forfeits(Player, _),
    Least = #min { Most : forfeits(Player, Most); (Total + |Total|) / 2 : holding(Player, Total) }.
trade_change(Player, any, -Count) :- loss(Player, Count), unstated(Player, trade, _).

% chooses_loss(Player): with a choice of cards, the loss is owed until the player names them.
loses_all(Player) :- loss(Player, Count), holding(Player, Total), Total <= Count, not unstated(Player, trade, _).
chooses_loss(Player) :-
    loss(Player, _), not loses_all(Player), not unstated(Player, trade, _),
    #count { Pile : trade(Player, Pile, Held), pile_type(Pile, _), Held > 0 } > 1.
chooses_loss(Player) :-
    loss(Player, _), not loses_all(Player), not unstated(Player, trade, _), owed(Player, discard, _).
chooses_loss(Player) :- loss(Player, _), not loses_all(Player), not unstated(Player, trade, _), to_place(Player, _, _).
earns(Player, discard, Count) :- chooses_loss(Player), loss(Player, Count).

% With no choice, the tokens go at once.
loses(Player, Pile, Held) :- loses_all(Player), trade(Player, Pile, Held), pile_type(Pile, _).
loses(Player, Pile, Count) :-
    loss(Player, Count), not loses_all(Player), not chooses_loss(Player), not unstated(Player, trade, _),
    trade(Player, Pile, Held), pile_type(Pile, _), Held > 0.
trade_change(Player, Pile, -Count) :- loses(Player, Pile, Count).
cancels(Player, (What; discard)) :- loses_all(Player), trade_debt(What).

% A move may also spell out a loss that left no choice.
counts(forfeited(Player, Pile), Count) :- loses(Player, Pile, Count).
counts(forfeited(Player, any), Count) :- loss(Player, Count), unstated(Player, trade, _).

% `defender` is whoever was last plundered, or in a later row whoever has tokens to give up.
names_pile(Player, Name) :- does(discard(Player, Name)), Player != defender.
names_pile(Player, Name) :- does(discard(defender, Name)), this_turn(plundered(Player)).
names_pile(Player, Name) :-
    does(discard(defender, Name)), not this_turn(plundered(_)), owed(Player, discard, _),
    #count { Each : owed(Each, discard, _) } = 1.

% A discard either spells out such a loss or settles one that is owed. Any other is illegal.
% discards(Player, Pile): the player gives up a token of that pile.
% confirms(Player, Pile): the former.
% gives_up(Player, Pile): the latter.
discards(Player, Pile) :- does(discard(_, _)), meant_pile(Player, Pile).
confirms(Player, Lost) :- discards(Player, Pile), count(forfeited(Player, Lost), Count), Count > 0, Lost = (Pile; any).
counts(forfeited(Player, Pile), -1) :- confirms(Player, Pile).
gives_up(Player, Pile) :- discards(Player, Pile), owed(Player, discard, _).
settles(Player, discard) :- gives_up(Player, _).
leaves_pile(Player, Pile) :- gives_up(Player, Pile), not spilled(Player, Pile, _).
trade_change(Player, Pile, -1) :- leaves_pile(Player, Pile).
broken("civ/trade.gain", too_few_tokens(Player, Pile, 1, 0)) :- leaves_pile(Player, Pile), trade(Player, Pile, 0).
broken("civ/trade.gain", nothing_to_discard) :-
    does(discard(_, _)), not gives_up(_, _), not confirms(_, _), not pile_ambiguous, not open_attack(_, _, _).
depends(unknown, key(move), undecided(Hex)) :-
    does(discard(_, _)), not gives_up(_, _), not confirms(_, _), open_attack(_, _, at(Hex)).
