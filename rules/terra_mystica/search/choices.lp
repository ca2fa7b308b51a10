% The independent choices that a move can leave: tiles, cult steps, the Darklings' exchange.

choosing(What, Count) :- does(list_choices), mover(F), owed(F, What, Count), own_action_begun.
choosing(What, Count) :- does(list_choices), mover(F), owed(F, What, Count), What = town_tile.
choosing(What, Count) :- at_start, mover(F), owed(F, What, Count).

% reward_option(Order, What, Commands)
reward_option(1, favor_tile, (favor(Tile),)) :- choosing(favor_tile, _), tile(Tile, favor_tile, _).
reward_option(2, town_tile, (town(Tile),)) :- choosing(town_tile, _), tile(Tile, town_tile, _).
reward_option(3, cult_top, (top(Cult),)) :- choosing(cult_top, _), this_action(may_top(Cult)).
reward_option(4, cult_step, (step(Cult, 1),)) :- choosing(cult_step, _), cult_track(Cult).
reward_option(4, auren_step, (step(Cult, Count),)) :- choosing(auren_step, Count), cult_track(Cult).
reward_option(5, exchange, (convert(Count, workers, Count, priests),)) :- choosing(exchange, Most), Count = 1 .. Most.
reward_option(5, exchange, (waive(exchange, Most),)) :- choosing(exchange, Most).
choice(Order, Name, Commands) :- does(list_choices), reward_option(Order, What, Commands), choice_name(What, Name).

spare_workers(Count) :-
    does(list_choices), choosing(exchange, Most), mover(F), stock(F, workers, Held),
    Count = #min { Each : Each = (Most; Held) }.
usual(Name, (convert(Count, workers, Count, priests),)) :- spare_workers(Count), Count > 0, choice_name(exchange, Name).
usual(Name, (waive(exchange, Most),)) :- spare_workers(0), choosing(exchange, Most), choice_name(exchange, Name).
