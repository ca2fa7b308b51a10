% The moves of Fire & Ice that are worth trying.

% ---- Setup ----

to_act(Faction) :- asking_who, must_pick(Faction), not pair(Faction, volcano), not unchosen(Faction).
candidate(setup, (pick_terrain(Terrain),)) :- at_start, mover(Faction), must_pick(Faction), cycle(Terrain, _).
candidate(setup, (favor(Tile),)) :- at_start, first_favor_due, tile(Tile, favor_tile, _).

% ---- Ice and volcanoes ----

could_transform(Hex, ice, Steps) :- usable(Count), ground(Hex, From), ice_way(From, _, Steps), Steps <= Count.
spades_home(Hex, Steps) :- asked_about(Hex), vacant(Hex), terrain(Hex, From), ice_way(From, _, Steps).

could_erupt(Hex) :- listing, volcanic, spades_untouched, ground(Hex, Terrain), cycle(Terrain, _).
candidate(build, (build(Hex),)) :- could_erupt(Hex).
candidate(transform, (transform(Hex, volcano, any),)) :- could_erupt(Hex).
spades_home(Hex, 1) :- asked_about(Hex), vacant(Hex), not at_home(Hex), volcanic.

% An action whose spades are exchanged puts nothing on the map.
candidate(Kind, (action(Action),)) :- volcanic, own_action(Kind, Action), action_reward(Action, spades, _).

% The payment comes before any other choice.
reward_option(0, cult_payment, (step_back(Cult, Count),)) :- choosing(cult_payment, Count), cult_track(Cult).

% ---- The strongholds ----

own_action(action, Action) :- may_act, may_repeat_action, taken(Action).

own_action(special, Action) :-
    may_act, mover(shapeshifters), has_stronghold(shapeshifters), in_force(Version),
    shift_action(Version, _, Action, _).
reward_option(5, new_home, (pick_terrain(Terrain),)) :- choosing(new_home, _), cycle(Terrain, _).

bridges_to_choose(Count) :- does(list_choices), mover(riverwalkers), choosing(bridge, Count).
seeks_bridge :- bridges_to_choose(_).
reward_option(5, bridge, (bridge(Hex, Other),)) :- bridges_to_choose(_), anchored_site(Hex, Other).
reward_option(5, bridge, (waive(bridge, Count),)) :- bridges_to_choose(Count).

% ---- Tokens, and unlocked terrain ----

reward_option(5, token_purchase, (Command,)) :-
    at_start, choosing(token_purchase, _), Command = (buy_token; waive(token_purchase, 1)).

reward_option(5, priest_or_terrain, (unlock(Terrain),)) :- choosing(priest_or_terrain, _), locked(Terrain).
reward_option(5, priest_or_terrain, (unlock(priest),)) :- choosing(priest_or_terrain, _).
home_ground(Hex) :- mover(riverwalkers), ground(Hex, Terrain), open_terrain(Terrain).
