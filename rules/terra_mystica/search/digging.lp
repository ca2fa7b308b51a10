% The transformations and dwellings worth trying. The rules of reach say where, once for each listing.

scouting :- at_start, may_dig, mover(_).
focus(Hex) :- scouting, printed(Hex, _).
target(Hex) :- scouting, vacant(Hex).
sounding(F, Hex, Range) :- scouting, target(Hex), not next_door(Hex, _), mover(F), ship_range(Range).
hint(reachable(Hex)) :- scouting, reached(Hex).
in_view(Hex) :- hint(reachable(Hex)).
in_view(Hex) :- does(list_moves), does(hint(reachable(Hex))).
in_view(Hex) :- does(list_choices), action_spades(_, _), does(hint(reachable(Hex))).

% ground(Hex, Terrain) for the hexes in view, or for all empty ones where reach does not matter.
anywhere :- at_start, phase(setup).
anywhere :- to_place(ride).
in_view(Hex) :- anywhere, printed(Hex, _), not building(_, Hex, _).
ground(Hex, Terrain) :- in_view(Hex), changed(Hex, Terrain).
ground(Hex, Terrain) :- in_view(Hex), printed(Hex, Terrain), not changed(Hex, _).
home_ground(Hex) :- ground(Hex, Home), mover(F), home(F, Home).

% usable(Count): the spades in hand. reshaping(Hex, To, Spades): what they could do, home terrain never crossed.
usable(Count) :- listing, own_action_begun, action_spades(in_hand, Count).
usable(Count) :- does(list_choices), action_spades(in_hand, Count).
usable(Count) :- listing, mover(F), spades(F, Count).
oversteps(From, Direction, Steps) :-
    usable(_), mover(F), home(F, Home), way(From, Home, Direction, Fewer), usable(Count), Steps = Fewer + 1 .. Count.
reshaping(Hex, To, Steps) :-
    usable(Count), ground(Hex, From), way(From, To, Direction, Steps), Steps <= Count,
    not oversteps(From, Direction, Steps), not mover(giants).
reshaping(Hex, Home, Price) :-
    usable(Count), mover(giants), home(giants, Home), ground(Hex, From), From != Home,
    ability(giants, transform, spades, Price), Price <= Count.
makes_home(Hex, Home, Steps) :- reshaping(Hex, Home, Steps), mover(F), home(F, Home).
all_free :- usable(_), phase(actions), not action_spades(bought, _).

candidate(build, (build(Hex),)) :- may_act, home_ground(Hex).
stem(any, (dig(Count),)) :- may_act, hint(_), longest_way(Most), Count = 1 .. Most.
stem(any, (dig(Count),)) :-
    listing, all_free, usable(Free), not dug(_, _, _), short_way(_, _, _, Steps), Count = Steps - Free, Count > 0.

candidate(transform, (transform(Hex, To, any),)) :- listing, phase(actions), reshaping(Hex, To, Steps), usable(Steps).
candidate(transform, (transform(Hex, To, any),)) :- listing, all_free, reshaping(Hex, To, _).
candidate(build, (build(Hex),)) :- listing, phase(actions), makes_home(Hex, _, Steps), usable(Steps).
% Spades left over are given up in words, so that the site takes the row too.
candidate(build, (transform(Hex, Home, any), waive(spades, Count - Steps), build(Hex))) :-
    listing, all_free, makes_home(Hex, Home, Steps), usable(Count), Steps < Count.
candidate(build, (waive(spades, Count), build(Hex))) :- listing, all_free, usable(Count), home_ground(Hex).
candidate(transform, (waive(spades, Count),)) :- listing, all_free, usable(Count).
candidate(build, (build(Hex),)) :- at_start, under_way, not usable(_), dug(Hex, _, _), home_ground(Hex).

candidate(spades, (transform(Hex, To, any),)) :- listing, phase(cult_bonus), reshaping(Hex, To, _).
candidate(spades, (waive(spades, Count),)) :- listing, phase(cult_bonus), usable(Count).

candidate(build, (build(Hex),)) :- to_place(ride), home_ground(Hex).
stormable(Hex) :- to_place(sandstorm), ground(Hex, _), not home_ground(Hex).
candidate(build, (build(Hex),)) :- stormable(Hex).
candidate(transform, (transform(Hex, Home, any),)) :- stormable(Hex), mover(F), home(F, Home).

% Spare free spades, and then the dwelling, are choices of the move that began the digging.
spare_spades(Count) :- does(list_choices), all_free, usable(Count).
choice(6, "spare-spades", (transform(Hex, To, any),)) :- spare_spades(_), reshaping(Hex, To, _), not dug(Hex, _, _).
choice(6, "spare-spades", (waive(spades, Count),)) :- spare_spades(Count).
usual("spare-spades", (waive(spades, Count),)) :- spare_spades(Count).
choice(7, dwelling, (build(Hex),)) :-
    does(list_choices), action_spades(free, Free), dug(Hex, _, Steps), |Steps| < Free, home_ground(Hex),
    not this_action(built(_)).
usual(dwelling, ()) :- choice(_, dwelling, _).
