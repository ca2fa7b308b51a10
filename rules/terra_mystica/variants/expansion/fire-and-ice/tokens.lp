% Power tokens that enter or leave the game: a rule `gains` or `pays` the resource `token`.

% gains_tokens(Faction): the faction can get new power tokens, so it may have more than a player's usual number.
% token_bowl(Faction, Bowl): its new tokens go into this bowl.
gains_tokens(Faction) :- token_bowl(Faction, _).

new_tokens(Faction, Count) :- gains(_, Faction, token, _), paid_and_gained(Faction, token, _, Count).
sets(bowls(Faction, (First + Count, Second, Third))) :-
    new_tokens(Faction, Count), token_bowl(Faction, 1), bowls(Faction, (First, Second, Third)).
sets(bowls(Faction, (First, Second, Third + Count))) :-
    new_tokens(Faction, Count), token_bowl(Faction, 3), bowls(Faction, (First, Second, Third)).

% gives_tokens(Faction, Count): so many leave the game, from the lowest bowl first.
gives_tokens(Faction, Count) :- pays(_, Faction, token, _), paid_and_gained(Faction, token, Count, _).
sets(bowls(Faction, (First - Count, Second, Third))) :-
    gives_tokens(Faction, Count), bowls(Faction, (First, Second, Third)), Count <= First.
sets(bowls(Faction, (0, First + Second - Count, Third))) :-
    gives_tokens(Faction, Count), bowls(Faction, (First, Second, Third)), First < Count, Count <= First + Second.
sets(bowls(Faction, (0, 0, First + Second + Third - Count))) :-
    gives_tokens(Faction, Count), bowls(Faction, (First, Second, Third)), First + Second < Count.

% The player has fewer tokens than the price. stocks.lp cites the rule that sets it.
short_of(Faction, token, Count, First + Second + Third) :-
    gives_tokens(Faction, Count), bowls(Faction, (First, Second, Third)), First + Second + Third < Count.

% Bowls that are left out are taken to hold enough. Nobody can say how they end up.
depends(unknown, key(players, Faction, power), tokens_unknown(Faction, Count)) :-
    gives_tokens(Faction, Count), unstated(Faction, power, unknown).
applies(Rule, tokens_assumed(Faction, Count)) :- pays(Rule, Faction, token, Count), unstated(Faction, power, omitted).
blurs(Faction, power) :- paid_and_gained(Faction, token, _, _).
