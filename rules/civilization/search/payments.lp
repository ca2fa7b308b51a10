% The cheapest way to pay for each priced wonder: natural wonders first, since they are kept, then the fewest points'
% worth of resources and trade tokens. payment(Wonder, TradeTokens, SixPayCommands); a payment of 0 is not written.

missing(Case, Wonder, Price - Total) :- price(Case, Wonder, Price), production(Case, Total).
fits(Wonder, Name) :-
    priced(Wonder), mover(P), natural_held(P, Name), not used(P, Name), natural_resource(Name, Resource),
    accepts(Wonder, Resource).
fit_rank(Wonder, Name, Rank) :- fits(Wonder, Name), Rank = #count { Other : fits(Wonder, Other), Other <= Name }.
pair(Wonder, First, Second) :- priced(Wonder), accepts(Wonder, First), accepts(Wonder, Second), First < Second.

covers(Case, Wonder, (Tokens + Each * (Ones + Others), Tokens, Naturals, Ones, Others)) :-
    missing(Case, Wonder, Missing), pair(Wonder, First, Second), mover(P), resource_production(Each), spendable(Most),
    stock(P, First, Held), stock(P, Second, AlsoHeld), Fitting = #count { Name : fits(Wonder, Name) },
    Tokens = 0..Most, Ones = 0..Held, Others = 0..AlsoHeld, Naturals = 0..Fitting,
    Tokens + Each * (Ones + Others + Naturals) >= Missing.
cheapest(Wonder, Least) :- covers(worst, Wonder, _), Least = #min { Way : covers(worst, Wonder, Way) }.
cheapest(Wonder, Least) :-
    covers(best, Wonder, _), not covers(worst, Wonder, _), Least = #min { Way : covers(best, Wonder, Way) }.

natural_used(Wonder, Rank, Name) :-
    cheapest(Wonder, (_, _, Naturals, _, _)), fit_rank(Wonder, Name, Rank), Rank <= Naturals.
natural_pay(Wonder, Rank, pay(Name, 1)) :- natural_used(Wonder, Rank, Name).
natural_pay(Wonder, Rank, pay(none, 0)) :- cheapest(Wonder, _), Rank = 1..4, not natural_used(Wonder, Rank, _).
payment(Wonder, Tokens, (pay(First, Ones), pay(Second, Others), A, B, C, D)) :-
    cheapest(Wonder, (_, Tokens, _, Ones, Others)), pair(Wonder, First, Second),
    natural_pay(Wonder, 1, A), natural_pay(Wonder, 2, B), natural_pay(Wonder, 3, C), natural_pay(Wonder, 4, D).
