% Other moves with the same aim, and changes to the table, for what Fire & Ice forbids. The costs are the base game's.

needless_part :-
    fault((no_token_earned(_); no_priest_due; never_unlocks(_); nothing_to_pick(_); one_volcano; stays_for_good(_, _))).

% ---- Another terrain ----

wrong_terrain :- fault((terrain_taken(_, _); not_of_the_seven(_); home_of(_, _); not_locked(_); supply_empty)).
other_terrain(pick_terrain(Terrain)) :-
    wrong_terrain, failed(pick_terrain(_)), cycle(Terrain, _), not claims(_, Terrain).
other_terrain(unlock(Terrain)) :- wrong_terrain, failed(unlock(_)), locked(Terrain).
instead(2, Command) :- other_terrain(Command), #count { Each : other_terrain(Each), Each < Command } < 3.
instead(2, unlock(priest)) :- failed(unlock(Terrain)), Terrain != priest.

% ---- Ice and volcanoes ----

more_spades(Steps) :- fault(not_home(_, From, _, ice)), not fault(lacks_spades(_, _, _, _, _)), ice_way(From, _, Steps).
more_spades(1) :- fault(volcano_unannounced(_)).
instead(1, dig(1)) :- fault(one_volcano), failed(dig(_)).
instead(1, transform(Hex, ice, any)) :-
    fault((start_becomes_ice(_); freezes(_, _, _, _))), failed(transform(Hex, _, _)).
instead(2, transform(Hex, homeward, any)) :-
    fault((volcanoes_only(_); cannot_make(_, _))), failed(transform(Hex, _, _)).

% The Acolytes pay the right number of steps, in a cult that has them, straight after the hex.
instead(1, step_back(Cult, Price)) :- fault(steps_in_one_cult(Price, _)), failed(step_back(Cult, _)).
instead(2, step_back(Cult, Count)) :- fault(cult_too_low(_, _, Count)), cult(acolytes, Cult, Space), Space >= Count.
repair(1, all((append((Command,)), replace(0, ())))) :-
    failed(Command), fault((payment_comes_first(_); steps_back(_))), mover(acolytes), written(1, _).
repair(3, set(key(players, acolytes, cults, fire), Price, with_cult(fire, Price))) :- fault(no_cult_high_enough(Price)).

repair(3, raise(key(players, Faction, power), (Paid - Held, 0, 0), with_more_in(Paid - Held, "I"))) :-
    fault(cannot_pay(Faction, Paid, token, Held)).

% ---- The variable factions ----

instead(1, action(Right)) :- fault(other_version(_, Right)).
instead(2, action(Other)) :-
    fault((power_short(_, _, _); cannot_pay(_, _, token, _))), failed(action(Action)), in_force(Version),
    shift_action(Version, _, Action, _), shift_action(Version, _, Other, _), Other != Action.

repair(2, replace(0, ())) :- fault(no_spades(_)), keeps_substance.
repair(1, insert((unlock(priest),))) :- fault(cannot_pay(Faction, _, priests, _)), owed(Faction, priest_or_terrain, _).
repair(3, include(key(players, riverwalkers, unlocked), Terrain, with_unlocked(Terrain))) :-
    fault(still_locked(Terrain)).
