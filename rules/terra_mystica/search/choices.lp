% The independent choices that a move can leave: tiles and cult steps.

% choosing(What, Count): the mover is to choose so many of this reward now.
choosing(What, Count) :- does(list_choices), mover(Faction), owed(Faction, What, Count), own_action_begun.
choosing(What, Count) :- does(list_choices), mover(Faction), owed(Faction, What, Count), What = town_tile.
choosing(What, Count) :- at_start, mover(Faction), owed(Faction, What, Count).

% reward_option(Order, What, Commands): one way to choose it.
reward_option(1, favor_tile, (favor(Tile),)) :- choosing(favor_tile, _), tile(Tile, favor_tile, _).
reward_option(2, town_tile, (town(Tile),)) :- choosing(town_tile, _), tile(Tile, town_tile, _).
reward_option(3, cult_top, (top(Cult),)) :- choosing(cult_top, _), this_action(may_top(Cult)).
reward_option(4, cult_step, (step(Cult, 1),)) :- choosing(cult_step, _), cult_track(Cult).
choice(Order, Name, Commands) :- does(list_choices), reward_option(Order, What, Commands), choice_name(What, Name).
