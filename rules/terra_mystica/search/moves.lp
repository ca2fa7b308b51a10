% Who is to act, and the moves worth trying. digging.lp proposes transformations and dwellings.

move_kind(1, build, "tm/1.1a").
move_kind(2, transform, "tm/1.1a").
move_kind(3, upgrade, "tm/upgrade.path").
move_kind(4, advance, "tm/turn.actions").
move_kind(5, send, "tm/cult.priest").
move_kind(6, action, "tm/action.power").
move_kind(7, special, "tm/action.special").
move_kind(8, pass, "tm/pass.card").
move_kind(10, leech, "tm/1.4b").
move_kind(11, spades, "tm/1.2b").
move_kind(12, reward, "tm/turn.actions").
move_kind(13, setup, "tm/setup.order").
move_kind(14, phase, "tm/round.phases").

% ---- Who acts ----

% asking_who: the question is who acts.
asking_who :- does(who_acts).
to_act(Faction) :- asking_who, phase(actions), turn(Faction).
to_act(Faction) :- asking_who, phase(actions), not turn(_), mover(Faction).
to_act(Faction) :-
    asking_who, phase(actions), not turn(_), not mover(_), someone_plays,
    (_, Faction) = #min { (Place, Each) : active(Each), seat(Each, Place) }.
to_act(Faction) :- asking_who, offer(_, Faction, _, _).
to_act(Faction) :- asking_who, owed(Faction, _, _).
to_act(Faction) :- asking_who, spades(Faction, _).
to_act(Faction) :- asking_who, up_next(Faction, _), not turn(_).
to_act(Faction) :- asking_who, phase(setup), turn(Faction).
to_act(nobody) :- asking_who, phase(Phase), phase_step(Phase, _), not spades(_, _).
to_act(nobody) :- asking_who, phase(actions), not someone_plays.

% ---- A new action ----

% listing: moves are being listed.
listing :- does(list_moves).

% at_start: moves are being listed, and no opening of a move has been played yet.
at_start :- does(list_moves), not does(continuing).

% may_act: the mover can begin an action.
may_act :- at_start, phase(actions), mover(_), not others_turn(_), not own_action_begun.
may_act :- at_start, own_action_begun, mover(Faction), owed(Faction, action, _), not action_unfinished.
candidate(upgrade, (upgrade(Hex, New),)) :-
    may_act, mover(Faction), building(Faction, Hex, Old), upgrade_path(Old, New).
candidate(advance, (advance(Track),)) :- may_act, Track = (shipping; digging).

% A priest goes for the most steps, and for each smaller number.
open_space(Cult, Steps) :-
    may_act, cult_track(Cult), priest_spaces(Steps, Spaces),
    #sum { Count, Faction : priests_on(Faction, Cult, Steps, Count) } < Spaces.
candidate(send, (send(Cult, best),)) :- may_act, cult_track(Cult).
candidate(send, (send(Cult, Fewer),)) :- open_space(Cult, Steps), open_space(Cult, Fewer), Fewer < Steps.
candidate(send, (send(Cult, Steps),)) :- open_space(Cult, _), returned_priest_steps(Steps).
candidate(pass, (pass(Card),)) :- may_act, on_offer(Card, _), not final_round.
candidate(pass, (pass(none),)) :- may_act, final_round.

% own_action(Kind, Action): a power action or special action that the mover has.
own_action(action, Action) :- may_act, power_action(Action, _), not taken(Action).
own_action(special, Action) :- may_act, mover(Faction), bonus(Faction, Action).
own_action(special, Action) :- may_act, mover(Faction), favor(Faction, Action).
own_action(special, Action) :- may_act, mover(Faction), stronghold_action(Faction, Action), has_stronghold(Faction).
own_action(special, Action) :- may_act, mover(Faction), faction_action(Faction, Action, _, _).

% An action that puts something on the map is listed once for each place.
placed_reward(spades; bridge; ride; free_upgrade; sandstorm).
stem(Kind, (action(Action),)) :- own_action(Kind, Action), action_reward(Action, What, _), placed_reward(What).
candidate(Kind, (action(Action),)) :- own_action(Kind, Action), action_reward(Action, What, _), not placed_reward(What).

% ---- The rest of an action ----

% to_place(What): the mover is owed something that goes on the map.
to_place(What) :- listing, mover(Faction), owed(Faction, What, _), placed_reward(What).
candidate(reward, (waive(What, 1),)) :- to_place(What).
candidate(reward, (upgrade(Hex, trading_house),)) :-
    to_place(free_upgrade), mover(Faction), building(Faction, Hex, dwelling).

% anchored_site(Hex, Other): a bridge site with a building of the mover's at one end.
anchored_site(Hex, Other) :-
    seeks_bridge, mover(Faction), building(Faction, Hex, _), bridge_site(Hex, Other), Hex < Other.
anchored_site(Other, Hex) :-
    seeks_bridge, mover(Faction), building(Faction, Hex, _), bridge_site(Hex, Other), Other < Hex.

% seeks_bridge: such sites are wanted.
seeks_bridge :- to_place(bridge).
candidate(reward, (bridge(Hex, Other),)) :- to_place(bridge), anchored_site(Hex, Other).

% A row that stopped at a choice goes on with it.
candidate(reward, Commands) :- at_start, reward_option(_, _, Commands).

% ---- Outside the action ----

candidate(leech, (Command,)) :-
    at_start, mover(Faction), offer(_, Faction, From, Power), Command = (leech(Power, From); decline(Power, From)).
candidate(setup, (build(Hex),)) :-
    at_start, phase(setup), mover(Faction), home_terrain(Faction, Home), ground(Hex, Home).
candidate(setup, (pass(Card),)) :- at_start, phase(setup), on_offer(Card, _).
candidate(phase, (Command,)) :- at_start, not mover(_), phase_step(_, Command).

% ---- What a player would try at one hex ----

% spades_home(Hex, Count): the hex asked about takes so many spades before a dwelling.
spades_home(Hex, Steps) :-
    asked_about(Hex), vacant(Hex), terrain(Hex, From), mover(Faction), home_terrain(Faction, Home),
    short_way(From, Home, _, Steps), not flat_price(Faction, _).
spades_home(Hex, Price) :- asked_about(Hex), vacant(Hex), not at_home(Hex), mover(Faction), flat_price(Faction, Price).
attempt((build(Hex),)) :- asked_about(Hex), mover(Faction), not building(Faction, Hex, _).
attempt((dig(Steps), build(Hex))) :- spades_home(Hex, Steps), phase(actions).
attempt((transform(Hex, homeward, any),)) :- spades_home(Hex, _), phase(cult_bonus).
attempt((upgrade(Hex, New),)) :- asked_about(Hex), building(_, Hex, Old), upgrade_path(Old, New).
attempt((build(Hex),)) :- asked_about(Hex), building(_, Hex, Old), not upgrade_path(Old, _).
