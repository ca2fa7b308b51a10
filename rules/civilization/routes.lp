% Finds a way to the target, for caravans, new cities and attacks. The kind of move gives way_rule(Rule),
% origin(Case, Hex), range(Case, Steps) and obstacle(Case, Hex, Why); bypass(Case) if it needs no way.
% Obstacles count between the two ends only.

in_view(Hex) :- range(best, Range), to_target(Hex, Distance), Distance <= Range.
obstacle(worst, Hex, unknown) :- way_rule(_), in_view(Hex), uncharted(Hex).
obstacle(Case, Hex, water) :- way_rule(_), in_view(Hex), ground(Hex, water), not crosses_water, case(Case).
obstacle(Case, Hex, hard_terrain) :- way_rule(_), terrain_rule(_), too_hard(Case, Hex).
crosses_water :- this_card(water, 1).

% Only spaces from which the target is still in range are followed.
reached(Case, Hex, 0) :- origin(Case, Hex), to_target(Hex, Distance), range(Case, Range), Distance <= Range.
leaves(Case, Hex, 0) :- reached(Case, Hex, 0).
leaves(Case, Hex, Steps) :- reached(Case, Hex, Steps), not obstacle(Case, Hex, _).
reached(Case, Next, Steps + 1) :-
    leaves(Case, Hex, Steps), touches(Hex, Next), to_target(Next, Distance), range(Case, Range),
    Steps + 1 + Distance <= Range.
way(Case) :- target(Hex), reached(Case, Hex, _).
in_reach(Case) :- way(Case).
in_reach(Case) :- bypass(Case).

% ---- The route that is shown: a shortest one ----
route_length(Length) :- way(worst), Length = #min { Steps : target(Hex), reached(worst, Hex, Steps) }.
came_from(Hex, Steps, First) :-
    reached(worst, Hex, Steps), Steps > 0,
    First = #min { Other : touches(Hex, Other), leaves(worst, Other, Steps - 1) }.
on_route(Hex, Length) :- target(Hex), route_length(Length).
on_route(Other, Steps - 1) :- on_route(Hex, Steps), came_from(Hex, Steps, Other).
reports(route, at(Steps, Hex)) :- on_route(Hex, Steps).
applies(Rule, way_found(Start, Hex, Length, Range)) :-
    way_rule(Rule), route_length(Length), on_route(Start, 0), target(Hex), range(worst, Range).

% ---- No way ----
cut_off :- origin(best, _), not in_reach(best).
nearest(Least) :- origin(best, _), Least = #min { Distance : origin(best, Hex), to_target(Hex, Distance) }.
% What stops the search, and whatever else lies on a straight way.
straight(Hex, Distance) :- cut_off, nearest(Distance), reached(best, Hex, 0), to_target(Hex, Distance).
straight(Next, Distance - 1) :- straight(Hex, Distance), touches(Hex, Next), to_target(Next, Distance - 1).
tried(Hex) :- straight(Hex, _).
tried(Hex) :- cut_off, reached(best, Hex, _).
blocker(Hex, Why) :- tried(Hex), obstacle(best, Hex, Why), not target(Hex), not origin(best, Hex).
reports(blockers, at(Hex, Why)) :- blocker(Hex, Why).
broken(Rule, blocked(Target, Why, Hex)) :- way_rule(Rule), blocker(Hex, Why), target(Target).
out_of_range(too_far(Hex, Distance, Range)) :-
    cut_off, target(Hex), nearest(Distance), range(best, Range), Distance > Range.
out_of_range(no_way(Hex, Range)) :- cut_off, reached(best, _, 0), not blocker(_, _), target(Hex), range(best, Range).

% ---- A way only in the best case ----
hoped(Hex, Steps) :- not in_reach(worst), target(Hex), reached(best, Hex, Steps).
hoped(Other, Steps - 1) :- hoped(Hex, Steps), touches(Hex, Other), leaves(best, Other, Steps - 1).
doubtful(Hex, Why) :- hoped(Hex, Steps), Steps > 0, obstacle(worst, Hex, Why), not target(Hex).
hinges_on(Hex) :- doubtful(Hex, (unknown; hard_terrain)).
depends(not_covered, key("city-states"), through_city_state(Hex)) :- doubtful(Hex, city_state).

%! say way_found(Start, Hex, Length, Range)
%! en The way from {Start} to {Hex} takes {Length*step}, and the range is {Range}.
%! cs Cesta z {Start} na {Hex} měří {Length*step:acc} a dosah je {Range}.
%! say blocked(Target, Why, Hex)
%! en No way to {Target} is open within range; in the way: {Why} on {Hex+}.
%! cs Na {Target} nevede v dosahu žádná volná cesta; překáží {Why} na {Hex+}.
%! say too_far(Hex, Distance, Range)
%! en {Hex} is {Distance*step} away, and the range is {Range}.
%! cs Pole {Hex} je vzdáleno {Distance*step:acc}, ale dosah je {Range}.
%! say no_way(Hex, Range)
%! en No way of {Range*step} or fewer leads to {Hex} within the map.
%! cs Na {Hex} nevede po mapě žádná cesta dlouhá nejvýše {Range*step:acc}.
%! say through_city_state(Hex)
%! en No source says whether range may be counted through a city-state, as on {Hex+}.
%! cs Žádný zdroj neříká, zda se dosah smí počítat přes městský stát, jako na {Hex+}.
%! say not_friendly(Hex, P)
%! en {Hex} holds no city or control token of {P}.
%! cs Na poli {Hex} nemá hráč {P} město ani žeton kontroly.
%! say no_space(P)
%! en {P} has no space to start from.
%! cs Hráč {P} nemá žádné pole, ze kterého by mohl vyjít.
