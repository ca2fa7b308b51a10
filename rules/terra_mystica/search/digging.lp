% The transformations and dwellings worth trying. The rules of reach say where (surveys.lp), once for each listing.

hint(reachable(Hex)) :- reach_survey, reached(Hex).
in_view(Hex) :- hint(reachable(Hex)).
in_view(Hex) :- does(list_moves), does(hint(reachable(Hex))).
in_view(Hex) :- does(list_choices), action_spades(_, _), does(hint(reachable(Hex))).

% anywhere: reach does not matter, so every empty hex is in view.
anywhere :- at_start, phase(setup).
anywhere :- to_place(ride).
in_view(Hex) :- anywhere, printed(Hex, _), not building(_, Hex, _).

% ground(Hex, Terrain): a hex in view, and its terrain.
ground(Hex, Terrain) :- in_view(Hex), changed(Hex, Terrain).
ground(Hex, Terrain) :- in_view(Hex), printed(Hex, Terrain), not changed(Hex, _).

% home_ground(Hex): one of the mover's home terrain.
home_ground(Hex) :- ground(Hex, Home), mover(Faction), home_terrain(Faction, Home).

% usable(Count): the spades in hand.
usable(Count) :- listing, own_action_begun, action_spades(in_hand, Count).
usable(Count) :- does(list_choices), own_action_begun, action_spades(in_hand, Count).
usable(Count) :- listing, mover(Faction), spades(Faction, Count).

% What they could make of a hex, and for how many spades. Home terrain is never crossed.
goes_past_home(From, Direction, Steps) :-
    usable(_), digs_towards(_, Home), way(From, Home, Direction, Fewer), usable(Count),
    Steps = Fewer + 1 .. Count.
% could_transform(Hex, To, Steps): the spades in hand could do this.
could_transform(Hex, To, Steps) :-
    usable(Count), ground(Hex, From), way(From, To, Direction, Steps), Steps <= Count,
    not goes_past_home(From, Direction, Steps), mover(Faction), not flat_price(Faction, _).
could_transform(Hex, Home, Price) :-
    mover(Faction), flat_price(Faction, Price), usable(Count), Price <= Count, home_terrain(Faction, Home),
    ground(Hex, From), From != Home.
makes_home(Hex, Home, Steps) :- could_transform(Hex, Home, Steps), mover(Faction), home_terrain(Faction, Home).
all_free :- usable(_), phase(actions), not action_spades(bought, _).

% A dwelling with no digging; or spades are bought, alone or on top of free ones.
candidate(build, (build(Hex),)) :- may_act, home_ground(Hex).
stem(any, (dig(Count),)) :- may_act, hint(_), longest_way(Most), Count = 1 .. Most, not does(list_next).
stem(any, (dig(Count),)) :- may_act, hint(_), short_way(_, _, _, Count), Count > 0, does(list_next).
stem(any, (dig(Count),)) :-
    listing, all_free, usable(Free), not dug(_, _, _), short_way(_, _, _, Steps), Count = Steps - Free, Count > 0.

% Bought spades are all used. Free ones need not be.
candidate(transform, (transform(Hex, To, any),)) :-
    listing, phase(actions), could_transform(Hex, To, Steps), usable(Steps).
candidate(transform, (transform(Hex, To, any),)) :- listing, all_free, could_transform(Hex, To, _).
candidate(build, (build(Hex),)) :- listing, phase(actions), makes_home(Hex, _, Steps), usable(Steps).

% Spades left over are given up in words, so that the site takes the row too.
candidate(build, (transform(Hex, Home, any), waive(spades, Count - Steps), build(Hex))) :-
    listing, all_free, makes_home(Hex, Home, Steps), usable(Count), Steps < Count.
candidate(build, (waive(spades, Count), build(Hex))) :- listing, all_free, usable(Count), home_ground(Hex).
candidate(transform, (waive(spades, Count),)) :- listing, all_free, usable(Count).

% The dwelling on a hex that an earlier row transformed.
candidate(build, (build(Hex),)) :- at_start, digging_under_way, not usable(_), dug(Hex, _, _), home_ground(Hex).

% Cult-bonus spades.
candidate(spades, (transform(Hex, To, any),)) :- listing, phase(cult_bonus), could_transform(Hex, To, _).
candidate(spades, (waive(spades, Count),)) :- listing, phase(cult_bonus), usable(Count).

% A free dwelling, and a sandstorm.
candidate(build, (build(Hex),)) :- to_place(ride), home_ground(Hex).
sandstorm_target(Hex) :- to_place(sandstorm), ground(Hex, _), not home_ground(Hex).
candidate(build, (build(Hex),)) :- sandstorm_target(Hex).
candidate(transform, (transform(Hex, Home, any),)) :-
    sandstorm_target(Hex), mover(Faction), home_terrain(Faction, Home).

% Spare free spades, and then the dwelling, are choices of the move that began the digging.
spare_spades(Count) :- does(list_choices), all_free, usable(Count).
choice(6, "spare-spades", (transform(Hex, To, any),)) :-
    spare_spades(_), could_transform(Hex, To, _), not dug(Hex, _, _).
choice(6, "spare-spades", (waive(spades, Count),)) :- spare_spades(Count).
usual("spare-spades", (waive(spades, Count),)) :- spare_spades(Count).
choice(7, dwelling, (build(Hex),)) :-
    does(list_choices), action_spades(free, Free), dug(Hex, _, Steps), |Steps| < Free, home_ground(Hex),
    not this_action(built(_)).
usual(dwelling, ()) :- choice(_, dwelling, _).
