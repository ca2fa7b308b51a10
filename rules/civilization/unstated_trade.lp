% Trade tokens that the situation leaves out, or gives as `?`. The state's trade/3 is then a stand-in, which only
% measures the net change. What is known is the least and the most that each pile can hold.

% between(Player, Pile, Least, Most): the pile holds so many. At first it may be empty or full.
between(Player, Pile, Least, Most) :- trade_span(Player, Pile, span(Least, Most)).
between(Player, Pile, 0, Cap) :-
    unstated(Player, trade, _), trade(Player, Pile, _), pile_cap(Pile, Cap), not trade_span(Player, Pile, _).

% Both ends move with a gain or a loss, as far as the pile allows: (|N| - |N - Cap| + Cap) / 2 is N, kept within 0
% and Cap.
span_change(Player, Pile, Amount) :- trade_change(Player, Pile, Amount), unstated(Player, trade, _).
span_change(Player, Pile, -1) :- discards(Player, Pile), confirms(Player, any).
sets(trade_span(Player, Pile, span(NewLeast, NewMost))) :-
    span_change(Player, Pile, Amount), between(Player, Pile, Least, Most), pile_cap(Pile, Cap),
    NewLeast = (|Least + Amount| - |Least + Amount - Cap| + Cap) / 2,
    NewMost = (|Most + Amount| - |Most + Amount - Cap| + Cap) / 2.

% After a loss from cards that are not named, no token is sure to be left.
sets(trade_span(Player, Pile, span(0, Most))) :-
    loss(Player, _), trade_span(Player, Pile, span(_, Most)), pile_type(Pile, _).

% The step takes tokens that the player is not sure to have. Left out, they are enough, and the verdict says how many.
unsure_of(Player, Pile, -Amount, -Amount - Least) :-
    trade_change(Player, Pile, Amount), between(Player, Pile, Least, _), Least + Amount < 0.
unsure_of(Player, any, Count, Count) :- loss(Player, Count), unstated(Player, trade, omitted).
sets(trade_needed(Player, Before + More)) :-
    unsure_of(Player, _, _, More), Before = #sum { Count : trade_needed(Player, Count) }.

% Given as `?`, they decide.
tokens_decide(Player, tokens_unknown(Player, Pile, Count)) :- unsure_of(Player, Pile, Count, _).
tokens_decide(Player, tokens_unknown(Player, Pile, 1)) :- discards(Player, Pile), confirms(Player, any).
tokens_decide(Player, plunder_unknown(Player)) :- beats_capital(Player), loss(Player, _).
depends(unknown, key(players, Player, trade), Detail) :-
    tokens_decide(Player, Detail), unstated(Player, trade, unknown).
