% Power tokens that enter or leave the game: a rule `gains` or `pays` the resource `token`.

% gains_tokens(Faction): the faction can get new power tokens, so it may have more than a player's usual number.
% token_bowl(Faction, Bowl): its new tokens go into this bowl.
gains_tokens(Faction) :- token_bowl(Faction, _).

% with_tokens(Faction, First, Second, Third): the player's bowls once the step's tokens have come or gone.
new_tokens(Faction, Count) :- gains(_, Faction, token, _), paid_and_gained(Faction, token, _, Count).
with_tokens(Faction, First + Count, Second, Third) :-
    new_tokens(Faction, Count), token_bowl(Faction, 1), bowls(Faction, (First, Second, Third)).
with_tokens(Faction, First, Second, Third + Count) :-
    new_tokens(Faction, Count), token_bowl(Faction, 3), bowls(Faction, (First, Second, Third)).

% gives_tokens(Faction, Count): so many leave the game, from the lowest bowl first.
gives_tokens(Faction, Count) :- pays(_, Faction, token, _), paid_and_gained(Faction, token, Count, _).
with_tokens(Faction, First - Count, Second, Third) :-
    gives_tokens(Faction, Count), bowls(Faction, (First, Second, Third)), Count <= First.
with_tokens(Faction, 0, First + Second - Count, Third) :-
    gives_tokens(Faction, Count), bowls(Faction, (First, Second, Third)), First < Count, Count <= First + Second.
with_tokens(Faction, 0, 0, First + Second + Third - Count) :-
    gives_tokens(Faction, Count), bowls(Faction, (First, Second, Third)), First + Second < Count.

% Any power of the same step is spent and gained from those bowls.
power_to_gain(Faction, Gained, First + Paid, Second, Third - Paid) :-
    with_tokens(Faction, First, Second, Third), paid_and_gained(Faction, power, Paid, Gained).
sets(bowls(Faction, (First, Second, Third))) :-
    with_tokens(Faction, First, Second, Third), not paid_and_gained(Faction, power, _, _).

% The player has fewer tokens than the price. stocks.lp cites the rule that sets it.
short_of(Faction, token, Count, First + Second + Third) :-
    gives_tokens(Faction, Count), bowls(Faction, (First, Second, Third)), First + Second + Third < Count.

% Bowls that are left out are taken to hold enough. Nobody can say how they end up.
depends(unknown, key(players, Faction, power), tokens_unknown(Faction, Count)) :-
    gives_tokens(Faction, Count), unstated(Faction, power, unknown).
applies(Rule, tokens_assumed(Faction, Count)) :- pays(Rule, Faction, token, Count), unstated(Faction, power, omitted).
blurs(Faction, power) :- paid_and_gained(Faction, token, _, _).
