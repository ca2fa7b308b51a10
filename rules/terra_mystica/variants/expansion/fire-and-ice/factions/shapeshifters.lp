% The Shapeshifters.

%! rule tm/faction.shapeshifters restriction
%! en Shapeshifters: if a neighbour takes power from their building, they may pay 1 point for a new power token in bowl
%!    III, once for each building. If all who could gain decline, they gain 1 power instead.
%! cs Měňavci: vezme-li si soused energii z jejich stavby, smějí za 1 bod získat nový žeton energie do třetí sféry,
%!    jednou za každou stavbu. Odmítnou-li všichni, kdo ji mohli získat, dostanou místo toho 1 energii.

token_bowl(shapeshifters, 3).

% Their reward for a building waits on the neighbours' answers, and turns on whether these have room for power.
adds(token_awaited(Build, unanswered)) :-
    this_build(Build), mover(shapeshifters), not switched_off("tm/faction.shapeshifters").
applies("tm/faction.shapeshifters", token_awaited) :- offers(_, _), mover(shapeshifters).
token_in_doubt(Faction) :- closes(Build), token_awaited(Build, _), mover(Faction), bowls_unknown.
token_in_doubt(Faction) :-
    does(settle_offers), token_awaited(Build, declined), offer(Build, Faction, _, _), unstated(Faction, power, unknown).
depends(unknown, key(players, Faction, power), token_unknown(Faction)) :- token_in_doubt(Faction).
halt :- token_in_doubt(_).

% ---- A neighbour takes power: a token, once for each building ----

token_earned(Build, Count) :-
    accepts(Build), token_awaited(Build, _), takes_power(_), ability(shapeshifters, power_taken, _, Count).
drops(token_awaited(Build, Status)) :- token_earned(Build, _), token_awaited(Build, Status).
by_version :- token_earned(_, _).

% They choose later whether to buy it, with buy_token. As printed, it is free and comes at once.
token_costs(Points) :- in_force(Version), token_price(Version, Points).
choice_name(token_purchase, "token").
grants("tm/faction.shapeshifters", shapeshifters, token_purchase, Count) :- token_earned(_, Count), token_costs(_).
gains("tm/faction.shapeshifters", shapeshifters, token, Count) :- token_earned(_, Count), not token_costs(_).

understood :- does(buy_token).
buys_token :- does(buy_token), mover(shapeshifters), owed(shapeshifters, token_purchase, _).
uses(shapeshifters, token_purchase, 1) :- buys_token.
pays("tm/faction.shapeshifters", shapeshifters, vp, Points) :- buys_token, token_costs(Points).
gains("tm/faction.shapeshifters", shapeshifters, token, 1) :- buys_token.
broken("tm/faction.shapeshifters", no_token_earned(Faction)) :- does(buy_token), mover(Faction), not buys_token.

% ---- All decline: power instead ----

% A neighbour whose bowls are full neither takes power nor declines it.
sets(token_awaited(Build, declined)) :-
    declines(Build), token_awaited(Build, _), mover(Faction), room_for_power(Faction, Room), Room > 0.
site_alone("shapeshifters-full-bowls") :-
    closes(Build), token_awaited(Build, _), mover(Faction), room_for_power(Faction, 0).

% Once the answer has been made, see whether anyone is left who could take the power. A step settles one building.
then(1, nobody, settle_offers) :- closes(_), token_awaited(_, _).
token_refused(Build) :- does(settle_offers), token_awaited(Build, declined), not could_take(Build).
token_settled(Build) :- token_refused(Build), Build = #min { Each : token_refused(Each) }.
then(1, nobody, settle_offers) :- token_settled(_).
drops(token_awaited(Build, declined)) :- token_settled(Build).
drops(token_awaited(Build, unanswered)) :-
    does(settle_offers), token_awaited(Build, unanswered), not offer(Build, _, _, _).

% The site ties this power to the option line of the Cultists' erratum.
gains("tm/faction.shapeshifters", shapeshifters, power, Power) :-
    token_settled(_), ability(shapeshifters, power_declined, power, Power), not uncorrected("errata-cultist-power").
turns_on("site-option-lines") :- token_settled(_).

%! rule tm/stronghold.shapeshifters restriction
%! en The Shapeshifters' stronghold: as an action, any number of times a round, they spend 5 power or give up 5 power
%!    tokens, and take a new home terrain that is no opponent's home terrain. Their buildings stay.
%! cs Pevnost měňavců: jako akci, kolikrát za kolo chtějí, utratí 5 energie nebo odevzdají 5 žetonů energie a zvolí si
%!    nový domácí terén, který není domácím terénem soupeře. Jejich budovy zůstávají.

% The action is shift(power | token), or has the site's code for that in the version in force.
% expansion_action(Action): the expansion's own rules deal with this action.
expansion_action(Action) :- shift_action(_, _, Action, _).
understood :- does(shift(_)).
begins_action :- does(shift(_)).

% shifting(Means, Action, Price): the mover shifts, for so much power or so many tokens.
shifting(Means, Action, Price) :- does(shift(Means)), in_force(Version), shift_action(Version, Means, Action, Price).
shifting(Means, Action, Price) :- does(action(Action)), in_force(Version), shift_action(Version, Means, Action, Price).
action_rule(Action, "tm/stronghold.shapeshifters") :- shifting(_, Action, _).
pays("tm/stronghold.shapeshifters", shapeshifters, Means, Price) :- shifting(Means, _, Price), mover(shapeshifters).
gains("tm/stronghold.shapeshifters", shapeshifters, vp, Points) :-
    shifting(_, _, _), in_force(Version), shift_vp(Version, Points).
by_version :- does(shift(_)).
by_version :- does(action(Action)), expansion_action(Action).
site_allows("shift-tokens") :- shifting(token, _, _).

% It is theirs alone, needs the stronghold, and has the code of the version in force.
broken("tm/stronghold.shapeshifters", others_action(Action, shapeshifters)) :-
    shifting(_, Action, _), not mover(shapeshifters).
broken("tm/stronghold.shapeshifters", lacks_stronghold(shapeshifters, Action)) :-
    shifting(_, Action, _), mover(shapeshifters), not has_stronghold(shapeshifters).
broken("tm/stronghold.shapeshifters", other_version(Action, Right)) :-
    does(action(Action)), shift_action(_, Means, Action, _), in_force(Version), shift_action(Version, Means, Right, _),
    Right != Action.

% Two of the site's trials limit the shifts of a game.
shifts_allowed(Players - Fewer, Made) :-
    shifting(_, _, _), in_force(Version), shifts_fewer(Version, Fewer), Players = #count { Faction : seat(Faction, _) },
    Made = #sum { Count : shifts(shapeshifters, Count) }.
sets(shifts(shapeshifters, Made + 1)) :- shifts_allowed(_, Made).
broken("tm/stronghold.shapeshifters", shifts_used_up(Most)) :- shifts_allowed(Most, Made), Made >= Most.
rests_on(key(players, shapeshifters, shifts)) :- shifts_allowed(_, _).

% ---- The new home terrain, which is owed as a part of the action ----

choice_name(new_home, "new-home").
part_of_action(new_home).
shifts_to(Terrain) :- does(pick_terrain(Terrain)), mover(Faction), owed(Faction, new_home, _).
uses(Faction, new_home, 1) :- shifts_to(_), mover(Faction).
sets(changed_home(shapeshifters, Terrain)) :- shifts_to(Terrain).
applies("tm/stronghold.shapeshifters", shifts_to(Terrain)) :- shifts_to(Terrain).

% It is one of the seven, and neither an opponent's home terrain nor their own.
broken("tm/stronghold.shapeshifters", not_of_the_seven(Terrain)) :- shifts_to(Terrain), new_terrain(Terrain).
broken("tm/stronghold.shapeshifters", home_of(Terrain, Faction)) :-
    shifts_to(Terrain), cycle(Terrain, _), home_terrain(Faction, Terrain).
site_allows("shift-to-start") :- shifts_to(Terrain), starting_terrain(_, Terrain).
site_alone("shift-to-same") :- shifts_to(Terrain), changed_home(_, Terrain).
site_allows("shift-keeps-buildings") :- shifts_to(_).
