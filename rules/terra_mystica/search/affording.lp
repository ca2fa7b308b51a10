% The cheapest conversions that pay for a move. A resource is worth what it costs in power; so is a sacrificed
% token. A point, for a faction that can sell one, is worth the coins that others pay for it.

short(Faction, Resource) :- short_of(Faction, Resource, _, _).
short(Faction, power) :- power_short(Faction, _, _).
wanted(Resource, Amount) :- does(afford), does(need(Resource, Amount)).
wanted(Resource, 0) :- does(afford), resource(Resource), not does(need(Resource, _)).

% What the mover lacks or has to spare, after what the move itself takes.
balance(Resource, Held - Amount) :- wanted(Resource, Amount), mover(Faction), stock(Faction, Resource, Held).
lacking(Resource, (|Balance| - Balance) / 2) :- balance(Resource, Balance).
to_spare(Resource, (|Balance| + Balance) / 2) :- balance(Resource, Balance), Resource != vp.
to_spare(vp, Held) :- balance(vp, Held), mover(Faction), faction_rate(Faction, vp, coins, _).
to_spare(vp, 0) :- balance(vp, _), mover(Faction), not faction_rate(Faction, vp, coins, _).

% Workers come from power or priests; coins from power, workers, priests or points.
worker_plan(Lack - Priests, Priests) :-
    lacking(workers, Lack), Priests = 0 .. Lack, to_spare(priests, Spare), Priests <= Spare.
coin_plan(Power, Workers, Priests, Lack - Power - Workers - Priests) :-
    lacking(coins, Lack), Power = 0 .. Lack, Workers = 0 .. Lack - Power, to_spare(workers, SpareWorkers),
    Workers <= SpareWorkers,
    Priests = 0 .. Lack - Power - Workers, to_spare(priests, SparePriests), Priests <= SparePriests,
    to_spare(vp, Points), Lack - Power - Workers - Priests <= Points.

% Each way to cover both, with the sacrifice that it needs and what it is worth in all.
plan(Worth, Burn, (PowerWorkers, PriestWorkers, PowerCoins, WorkerCoins, PriestCoins, PointCoins)) :-
    worker_plan(PowerWorkers, PriestWorkers), coin_plan(PowerCoins, WorkerCoins, PriestCoins, PointCoins),
    to_spare(priests, Spare), PriestWorkers + PriestCoins <= Spare, lacking(priests, Priests), wanted(power, Own),
    rate(power, priests, PriestRate), rate(power, workers, WorkerRate), rate(power, coins, CoinRate),
    coins_per_vp(PointRate), Power = Own + Priests * PriestRate + PowerWorkers * WorkerRate + PowerCoins * CoinRate,
    mover(Faction), bowls(Faction, (_, Second, Third)), Burn = (|Power - Third| + Power - Third) / 2,
    2 * Burn <= Second,
    Worth = Power + Burn + (PriestWorkers + PriestCoins) * PriestRate + WorkerCoins * WorkerRate + PointCoins *
        PointRate.
cheapest(Burn, Plan) :- plan(_, _, _), (_, Burn, Plan) = #min { (Worth, Tokens, Each) : plan(Worth, Tokens, Each) }.

% The cheapest one's conversions, in the order in which they are written.
trade(2, power, priests, Count) :- cheapest(_, _), lacking(priests, Count).
trade(3, power, workers, Count) :- cheapest(_, (Count, _, _, _, _, _)).
trade(4, priests, workers, Count) :- cheapest(_, (_, Count, _, _, _, _)).
trade(5, power, coins, Count) :- cheapest(_, (_, _, Count, _, _, _)).
trade(6, workers, coins, Count) :- cheapest(_, (_, _, _, Count, _, _)).
trade(7, priests, coins, Count) :- cheapest(_, (_, _, _, _, Count, _)).
trade(8, vp, coins, Count) :- cheapest(_, (_, _, _, _, _, Count)).
prelude(1, burn(Count)) :- cheapest(Count, _), Count > 0.
prelude(Order, convert(Count * Rate, Give, Count, Get)) :-
    trade(Order, Give, Get, Count), Count > 0, rate(Give, Get, Rate).
prelude(Order, convert(Count * Rate, Give, Count, Get)) :-
    trade(Order, Give, Get, Count), Count > 0, mover(Faction), faction_rate(Faction, Give, Get, Rate).
