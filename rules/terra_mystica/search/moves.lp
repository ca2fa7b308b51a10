% Who is to act, and the moves worth trying. digging.lp proposes transformations and dwellings.

move_kind(1, build, "tm/1.1a").
move_kind(2, transform, "tm/1.1a").
move_kind(3, upgrade, "tm/upgrade.path").
move_kind(4, advance, "tm/turn.actions").
move_kind(5, send, "tm/cult.priest").
move_kind(6, action, "tm/action.power").
move_kind(7, special, "tm/action.special").
move_kind(8, pass, "tm/pass.card").
move_kind(9, connect, "tm/faction.mermaids").
move_kind(10, leech, "tm/1.4b").
move_kind(11, spades, "tm/1.2b").
move_kind(12, reward, "tm/turn.actions").
move_kind(13, setup, "tm/setup.order").
move_kind(14, phase, "tm/round.phases").

% ---- Who acts ----

asking_who :- does(who_acts).
to_act(F) :- asking_who, phase(actions), turn(F).
to_act(F) :- asking_who, phase(actions), not turn(_), mover(F).
to_act(F) :-
    asking_who, phase(actions), not turn(_), not mover(_), someone_plays,
    (_, F) = #min { (Place, Each) : active(Each), seat(Each, Place) }.
to_act(F) :- asking_who, offer(_, F, _, _).
to_act(F) :- asking_who, owed(F, _, _).
to_act(F) :- asking_who, spades(F, _).
to_act(F) :- asking_who, up_next(F, _), not turn(_).
to_act(F) :- asking_who, phase(setup), turn(F).
to_act(nobody) :- asking_who, phase(Phase), phase_step(Phase, _), not spades(_, _).
to_act(nobody) :- asking_who, phase(actions), not someone_plays.

% ---- A new action ----

listing :- does(list_moves).
at_start :- does(list_moves), not does(continuing).
may_act :- at_start, phase(actions), mover(_), not others_turn(_), not own_action_begun.
may_act :- at_start, own_action_begun, mover(F), owed(F, action, _), not action_unfinished.

candidate(upgrade, (upgrade(Hex, New),)) :- may_act, mover(F), building(F, Hex, Old), upgrade_path(Old, New).
candidate(advance, (advance(Track),)) :- may_act, Track = (shipping; digging).

open_space(Cult, Steps) :-
    may_act, cult_track(Cult), priest_spaces(Steps, Spaces),
    #sum { Count, F : priests_on(F, Cult, Steps, Count) } < Spaces.
candidate(send, (send(Cult, best),)) :- may_act, cult_track(Cult).
candidate(send, (send(Cult, Fewer),)) :- open_space(Cult, Steps), open_space(Cult, Fewer), Fewer < Steps.
candidate(send, (send(Cult, Steps),)) :- open_space(Cult, _), returned_priest_steps(Steps).

candidate(pass, (pass(Card),)) :- may_act, on_offer(Card, _), not final_round.
candidate(pass, (pass(none),)) :- may_act, final_round.

own_action(action, Action) :- may_act, power_action(Action, _), not taken(Action).
own_action(special, Action) :- may_act, mover(F), bonus(F, Action).
own_action(special, Action) :- may_act, mover(F), favor(F, Action).
own_action(special, Action) :- may_act, mover(F), stronghold_action(F, Action), has_stronghold(F).
own_action(special, Action) :- may_act, mover(F), faction_action(F, Action, _, _).
% An action that puts something on the map is listed once for each place.
placed_reward(spades; bridge; ride; free_upgrade; sandstorm).
stem(Kind, (action(Action),)) :- own_action(Kind, Action), action_reward(Action, What, _), placed_reward(What).
candidate(Kind, (action(Action),)) :- own_action(Kind, Action), action_reward(Action, What, _), not placed_reward(What).

% ---- The rest of an action ----

to_place(What) :- listing, mover(F), owed(F, What, _), placed_reward(What).
candidate(reward, (waive(What, 1),)) :- to_place(What).
candidate(reward, (upgrade(Hex, trading_house),)) :- to_place(free_upgrade), mover(F), building(F, Hex, dwelling).
anchored_site(Hex, Other) :- seeks_bridge, mover(F), building(F, Hex, _), bridge_site(Hex, Other), Hex < Other.
anchored_site(Other, Hex) :- seeks_bridge, mover(F), building(F, Hex, _), bridge_site(Hex, Other), Other < Hex.
seeks_bridge :- to_place(bridge).
candidate(reward, (bridge(Hex, Other),)) :- to_place(bridge), anchored_site(Hex, Other).
% A row that stopped at a choice goes on with it.
candidate(reward, Commands) :- at_start, reward_option(_, _, Commands).

% ---- Outside the action ----

candidate(leech, (Command,)) :-
    at_start, mover(F), offer(_, F, From, Power), Command = (leech(Power, From); decline(Power, From)).
candidate(connect, (connect(River),)) :-
    at_start, mover(mermaids), in_own_turn, building(mermaids, Hex, _), touches(Hex, River), river(River),
    touches(River, Other), building(mermaids, Other, _), Hex < Other, not touches(Hex, Other).
candidate(setup, (build(Hex),)) :- at_start, phase(setup), mover(F), home(F, Home), ground(Hex, Home).
candidate(setup, (pass(Card),)) :- at_start, phase(setup), on_offer(Card, _).
candidate(phase, (Command,)) :- at_start, not mover(_), phase_step(_, Command).

% ---- What a player would try at one hex ----

asked_about(Hex) :- does(list_attempts(Hex)).
focus(Hex) :- asked_about(Hex).
spades_home(Hex, Steps) :-
    asked_about(Hex), vacant(Hex), terrain(Hex, From), mover(F), home(F, Home), short_way(From, Home, _, Steps),
    F != giants.
spades_home(Hex, Price) :-
    asked_about(Hex), vacant(Hex), not at_home(Hex), mover(giants), ability(giants, transform, spades, Price).
attempt((build(Hex),)) :- asked_about(Hex), mover(F), not building(F, Hex, _).
attempt((dig(Steps), build(Hex))) :- spades_home(Hex, Steps), phase(actions).
attempt((transform(Hex, homeward, any),)) :- spades_home(Hex, _), phase(cult_bonus).
attempt((upgrade(Hex, New),)) :- asked_about(Hex), building(_, Hex, Old), upgrade_path(Old, New).
attempt((build(Hex),)) :- asked_about(Hex), building(_, Hex, Old), not upgrade_path(Old, _).
