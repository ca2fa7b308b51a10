% The cheapest way to pay for each priced wonder: natural wonders first, since they are kept, then the fewest points'
% worth of resources and trade tokens.

missing(Case, Wonder, Price - Total) :- price(Case, Wonder, Price), production(Case, Total).
fits(Wonder, Name) :-
    priced(Wonder), mover(Player), natural_held(Player, Name), not used(Player, Name), natural_resource(Name, Resource),
    accepts(Wonder, Resource).
fit_rank(Wonder, Name, Rank) :- fits(Wonder, Name), Rank = #count { Other : fits(Wonder, Other), Other <= Name }.
pair(Wonder, First, Second) :- priced(Wonder), accepts(Wonder, First), accepts(Wonder, Second), First < Second.

% Every payment that is enough.
covers(Case, Wonder, (Tokens + Each * (Ones + Others), Tokens, Naturals, Ones, Others)) :-
    missing(Case, Wonder, Missing), pair(Wonder, First, Second), mover(Player), resource_production(Each),
    spendable(Most), stock(Player, First, Held), stock(Player, Second, AlsoHeld),
    Fitting = #count { Name : fits(Wonder, Name) }, Tokens = 0..Most, Ones = 0..Held, Others = 0..AlsoHeld,
    Naturals = 0..Fitting, Tokens + Each * (Ones + Others + Naturals) >= Missing.
cheapest(Wonder, Least) :- covers(worst, Wonder, _), Least = #min { Way : covers(worst, Wonder, Way) }.
cheapest(Wonder, Least) :-
    covers(best, Wonder, _), not covers(worst, Wonder, _), Least = #min { Way : covers(best, Wonder, Way) }.
natural_used(Wonder, Rank, Name) :-
    cheapest(Wonder, (_, _, Naturals, _, _)), fit_rank(Wonder, Name, Rank), Rank <= Naturals.
natural_pay(Wonder, Rank, pay(Name, 1)) :- natural_used(Wonder, Rank, Name).
natural_pay(Wonder, Rank, pay(none, 0)) :- cheapest(Wonder, _), Rank = 1..4, not natural_used(Wonder, Rank, _).

% payment(Wonder, TradeTokens, Payments): the cheapest one, as six `pay` commands; a payment of 0 is not written.
payment(Wonder, Tokens, (pay(First, Ones), pay(Second, Others), Pay1, Pay2, Pay3, Pay4)) :-
    cheapest(Wonder, (_, Tokens, _, Ones, Others)), pair(Wonder, First, Second), natural_pay(Wonder, 1, Pay1),
    natural_pay(Wonder, 2, Pay2), natural_pay(Wonder, 3, Pay3), natural_pay(Wonder, 4, Pay4).
