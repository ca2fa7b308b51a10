% Finds a way to the target, for caravans, new cities and attacks. Each kind of move gives these:
% way_rule(Rule): the step needs a way, under this rule.
% origin(Case, Hex): the way may start there.
% range(Case, Steps): how long it may be.
% obstacle(Case, Hex, Why): it may not cross that space. Obstacles count between the two ends only.
% needs_no_way(Case): an ability puts the target in reach without one.

% Among the spaces in range, water is an obstacle, and so is hard terrain where the slot counts.
in_view(Hex) :- range(best, Range), to_target(Hex, Distance), Distance <= Range, not named_start(_, _).
in_view(Hex) :- between_ends(Hex).
obstacle(worst, Hex, unknown) :- way_rule(_), in_view(Hex), unknown_space(Hex).
obstacle(Case, Hex, water) :- way_rule(_), in_view(Hex), ground(Hex, water), not crosses_water, case(Case).
obstacle(Case, Hex, hard_terrain) :- way_rule(_), terrain_rule(_), too_hard(Case, Hex).

% crosses_water: the card being resolved lets its way cross water.
crosses_water :- this_card(water, 1).

% reached(Case, Hex, Steps): a way gets there in so many steps. Only spaces from which the target is still in range are
%     followed.
reached(Case, Hex, 0) :- origin(Case, Hex), to_target(Hex, Distance), range(Case, Range), Distance <= Range.
leaves(Case, Hex, 0) :- reached(Case, Hex, 0).
leaves(Case, Hex, Steps) :- reached(Case, Hex, Steps), not obstacle(Case, Hex, _).
reached(Case, Next, Steps + 1) :-
    leaves(Case, Hex, Steps), touches(Hex, Next), to_target(Next, Distance), range(Case, Range),
    Steps + 1 + Distance <= Range.

% way(Case): a way gets to the target.
way(Case) :- target(Hex), reached(Case, Hex, _).

% in_reach(Case): there is a way, or none is needed.
in_reach(Case) :- way(Case).
in_reach(Case) :- needs_no_way(Case).

% ---- The route that is shown: a shortest one ----

% route_length(Steps): the length of a shortest way.
route_length(Length) :- way(worst), Length = #min { Steps : target(Hex), reached(worst, Hex, Steps) }.
came_from(Hex, Steps, First) :-
    reached(worst, Hex, Steps), Steps > 0,
    First = #min { Other : touches(Hex, Other), leaves(worst, Other, Steps - 1) }.

% on_route(Hex, Steps): the route shown is there after so many steps.
on_route(Hex, Length) :- target(Hex), route_length(Length).
on_route(Other, Steps - 1) :- on_route(Hex, Steps), came_from(Hex, Steps, Other).
reports(route, at(Steps, Hex)) :- on_route(Hex, Steps).
applies(Rule, way_found(Start, Hex, Length, Range, Card)) :-
    way_rule(Rule), route_length(Length), on_route(Start, 0), target(Hex), range(worst, Range), resolving(_, Card).

% ---- No way ----

cut_off :- origin(best, _), not in_reach(best).

% nearest(Distance): how far the target is from the nearest start, as the crow flies.
nearest(Least) :- origin(best, _), Least = #min { Distance : origin(best, Hex), to_target(Hex, Distance) }.

% What stops the search, and whatever else lies on a straight way.
straight(Hex, Distance) :- cut_off, nearest(Distance), reached(best, Hex, 0), to_target(Hex, Distance).
straight(Next, Distance - 1) :- straight(Hex, Distance), touches(Hex, Next), to_target(Next, Distance - 1).
tried(Hex) :- straight(Hex, _).
tried(Hex) :- cut_off, reached(best, Hex, _).

% blocker(Hex, Why): an obstacle that the verdict names.
blocker(Hex, Why) :- tried(Hex), obstacle(best, Hex, Why), not target(Hex), not origin(best, Hex).
reports(blockers, at(Hex, Why)) :- blocker(Hex, Why).
broken(Rule, blocked(Target, Why, Hex, Range, Card)) :-
    way_rule(Rule), blocker(Hex, Why), target(Target), range(best, Range), resolving(_, Card).

% out_of_range(Detail): the target is too far, or no way is short enough.
out_of_range(too_far(Hex, Distance, Range, Card)) :-
    cut_off, target(Hex), nearest(Distance), range(best, Range), Distance > Range, resolving(_, Card).
out_of_range(no_way(Hex, Range, Card)) :-
    cut_off, reached(best, _, 0), not blocker(_, _), target(Hex), range(best, Range), resolving(_, Card).

% ---- A way only in the best case ----

% possible_way(Hex, Steps): the space is on a way that exists only if the unknowns turn out well.
possible_way(Hex, Steps) :- not in_reach(worst), target(Hex), reached(best, Hex, Steps).
possible_way(Other, Steps - 1) :- possible_way(Hex, Steps), touches(Hex, Other), leaves(best, Other, Steps - 1).

% doubtful(Hex, Why): such a way crosses this space, which may be an obstacle.
doubtful(Hex, Why) :- possible_way(Hex, Steps), Steps > 0, obstacle(worst, Hex, Why), not target(Hex).
hinges_on(Hex) :- doubtful(Hex, (unknown; hard_terrain)).
depends(not_covered, key("city-states"), through_city_state(Hex)) :- doubtful(Hex, city_state).
