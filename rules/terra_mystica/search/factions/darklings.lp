% The exchange of the Darklings' stronghold: any number of workers up to the limit, or none.

reward_option(5, exchange, (convert(Count, workers, Count, priests),)) :- choosing(exchange, Most), Count = 1 .. Most.
reward_option(5, exchange, (waive(exchange, Most),)) :- choosing(exchange, Most).

% A listed move exchanges as many as it can.
spare_workers(Count) :-
    does(list_choices), choosing(exchange, Most), mover(Faction), stock(Faction, workers, Held),
    Count = #min { Each : Each = (Most; Held) }.
usual(Name, (convert(Count, workers, Count, priests),)) :- spare_workers(Count), Count > 0, choice_name(exchange, Name).
usual(Name, (waive(exchange, Most),)) :- spare_workers(0), choosing(exchange, Most), choice_name(exchange, Name).

% Too many workers are cut to the limit.
instead(1, convert(Most, workers, Most, priests)) :- fault(exchange_terms(Most)).
