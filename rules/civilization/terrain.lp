% Terrain difficulty against the slot, for the spaces in view: the target and those that a way to it may cross.

% in_view(Hex): the step needs this space's difficulty.
in_view(Hex) :- target(Hex).

% Each terrain has its difficulty. Unknown ground is the easiest at best and the hardest at worst.
plain_difficulty(Case, Hex, Level) :-
    in_view(Hex), ground(Hex, Terrain), terrain_difficulty(Terrain, Level), case(Case).
plain_difficulty(Case, Hex, Level) :- in_view(Hex), ground(Hex, unknown), extreme_difficulty(Case, Level).
land_difficulty(Level) :- terrain_difficulty(Terrain, Level), Terrain != water, Terrain != natural_wonder.
extreme_difficulty(best, Least) :- Least = #min { Level : land_difficulty(Level) }.
extreme_difficulty(worst, Most) :- Most = #max { Level : land_difficulty(Level) }.

% difficulty(Case, Hex, Level): the difficulty of the space, after abilities.
difficulty(Case, Hex, Level) :- plain_difficulty(Case, Hex, Level), not lowered(Case, Hex, _, _).
difficulty(Case, Hex, Level) :- lowered(Case, Hex, _, Level).

% limit(Case, Level): the hardest terrain that the step allows.
limit(Case, Slot + Relief) :- strength(Case, Slot), difficulty_reduction(Relief).

% too_hard(Case, Hex): the space is harder than that.
too_hard(Case, Hex) :- difficulty(Case, Hex, Level), limit(Case, Limit), Level > Limit.

% terrain_fault(Rule, Detail): the target is water, or too hard.
% terrain_rule(Rule): under this rule the target must be land, and within the limit.
% limit_unsettled: no source says whether the limit holds for this step.
terrain_fault(Rule, is_water(Hex)) :- terrain_rule(Rule), target(Hex), ground(Hex, water), not may_end_on_water.
terrain_fault(Rule, too_hard(Hex, Terrain, Level, Limit)) :-
    terrain_rule(Rule), target(Hex), too_hard(best, Hex), not limit_unsettled,
    ground(Hex, Terrain), difficulty(best, Hex, Level), limit(best, Limit).
broken(Rule, Detail) :- terrain_fault(Rule, Detail).

% hinges_on(Hex): the step is legal only if this space turns out well.
hinges_on(Hex) :- terrain_rule(_), target(Hex), too_hard(worst, Hex), not too_hard(best, Hex).
hinges_on(Hex) :- terrain_rule(_), target(Hex), unknown_space(Hex).
applies(Rule, terrain_allowed(Hex, Terrain, Level)) :-
    terrain_rule(Rule), target(Hex), not too_hard(worst, Hex), ground(Hex, Terrain), difficulty(worst, Hex, Level).

% The answer then depends on the map, or on the card's slot.
depends(unknown, key(map), unknown_ground) :- hinges_on(Hex), ground(Hex, unknown).
slot_needed(Level - Relief) :-
    hinges_on(Hex), difficulty(best, Hex, Level), limit(worst, Limit), Level > Limit, difficulty_reduction(Relief).

% lowered(Case, Hex, Card, Level): that card's ability gives the space this difficulty.
helps(Card, lowered(Hex, Card, Level)) :- lowered(worst, Hex, Card, Level), entered(Hex).

% entered(Hex): the target, or a space on the way whose terrain counts.
entered(Hex) :- target(Hex).
entered(Hex) :- on_route(Hex, Steps), Steps > 0, terrain_rule(_).

% difficulty_reduction(Levels): by how much every difficulty is lower in this step.
% reduced_by(Levels): one ability's part of that.
difficulty_reduction(Total) :- target(_), Total = #sum { Levels : reduced_by(Levels) }.

% A verdict says so if it uses the terrain of a space on which the sources differ.
unconfirmed(terrain, disputed_ground(Hex)) :- disputed_ground(Hex), entered(Hex), terrain_rule(_).
unconfirmed(terrain, disputed_ground(Hex)) :- disputed_ground(Hex), fights(Hex, _, _).
unconfirmed(terrain, disputed_ground(Hex)) :- disputed_ground(Hex), blocker(Hex, hard_terrain).
