% The Cultists.

%! rule tm/faction.cultists effect
%! en Cultists: if a neighbour takes power from their building, they take one step in a cult of their choice.
%!    If all who could gain decline, they gain 1 power instead (the erratum of 2013).
%! cs Okultisté: vezme-li si soused energii z jejich stavby, postoupí o krok v libovolném kultu. Odmítnou-li
%!    všichni, kdo ji mohli získat, dostanou místo toho 1 energii (oprava z roku 2013).

% Their reward for a building waits on the neighbours' answers, so its step is no part of an action.
adds(awaited(Build, unanswered)) :- this_build(Build), mover(cultists), not upgrade_ignored.
steps_outside_actions(cultists).

% A neighbour with full bowls earns them nothing, so their reward turns on bowls that are `?`.
reward_in_doubt(Faction) :- closes(Build), awaited(Build, _), mover(Faction), bowls_unknown.
reward_in_doubt(Faction) :-
    does(settle_offers), awaited(Build, declined), offer(Build, Faction, _, _), unstated(Faction, power, unknown).
depends(unknown, key(players, Faction, power), cultists_reward_unknown(Faction)) :- reward_in_doubt(Faction).
halt :- reward_in_doubt(_).

% ---- A neighbour takes power: one step, once for each building ----

cultists_rewarded(Build) :- accepts(Build), awaited(Build, _), takes_power(_), not bowls_unknown.
grants("tm/faction.cultists", cultists, cult_step, Steps) :-
    cultists_rewarded(_), ability(cultists, power_taken, cult_step, Steps).
drops(awaited(Build, Status)) :- cultists_rewarded(Build), awaited(Build, Status).

% ---- All decline: power instead ----

% A neighbour whose bowls are full neither takes power nor declines it.
sets(awaited(Build, declined)) :-
    declines(Build), awaited(Build, _), mover(Faction), room_for_power(Faction, Room), Room > 0.
full_bowls(Faction) :- closes(Build), awaited(Build, _), mover(Faction), room_for_power(Faction, 0).
withheld("tm/faction.cultists", full_bowls(Faction)) :- full_bowls(Faction).
unconfirmed("cultists-full-bowls", full_bowls_unsettled) :- full_bowls(_).

% Once the answer has been made, see whether anyone is left who could take the power.
then(1, nobody, settle_offers) :- closes(_), awaited(_, _).
then(1, nobody, settle_offers) :- does(drop).
understood :- does(settle_offers).
% could_take(Build): a neighbour who has room for power has yet to answer that offer.
could_take(Build) :- offer(Build, Faction, _, _), room_for_power(Faction, Room), Room > 0.
all_declined(Build) :- does(settle_offers), awaited(Build, declined), not could_take(Build).

% Each building is settled in a step of its own, the oldest first.
settled(Build) :- all_declined(Build), Build = #min { Each : all_declined(Each) }.
then(1, nobody, settle_offers) :- all_declined(Build), not settled(Build).
drops(awaited(Build, declined)) :- settled(Build).
drops(awaited(Build, unanswered)) :- does(settle_offers), awaited(Build, unanswered), not offer(Build, _, _, _).
gains("tm/faction.cultists", cultists, power, Power) :-
    settled(_), ability(cultists, power_declined, power, Power), not uncorrected("errata-cultist-power").
turns_on("site-option-lines") :- all_declined(_).

%! rule tm/2.8a effect specific
%! en The Cultists' building activity: upgrades set off their ability just as new dwellings do.
%! cs Stavební činnost okultistů: přestavba spouští jejich schopnost stejně jako nová usedlost.

upgrade_ignored :- switched_off("tm/2.8a"), does(upgrade(_, _)).
applies("tm/2.8a", cultists_await(Building)) :- offers(_, _), mover(cultists), erects(_, Building).
withheld("tm/2.8a", cultists_alone(Hex)) :- erects(Hex, _), phase(actions), mover(cultists), not offers(_, _).
applies("tm/2.8a", cultists_rewarded(Faction)) :- cultists_rewarded(_), mover(Faction).

% A step is taken that no neighbour's answer has earned.
broken(("tm/2.8a"; "tm/faction.cultists"), cultists_unrewarded) :- unearned_steps(_), mover(cultists).

%! rule tm/stronghold.cultists effect
%! en The Cultists' stronghold: 7 points when it is built.
%! cs Pevnost okultistů: 7 bodů při postavení.

stronghold_rule(cultists, "tm/stronghold.cultists").
