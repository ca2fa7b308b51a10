% Terrain difficulty against the slot, for the spaces in view: the target and those that a way to it may cross.

in_view(Hex) :- target(Hex).
plain_difficulty(Case, Hex, Level) :-
    in_view(Hex), ground(Hex, Terrain), terrain_difficulty(Terrain, Level), case(Case).
plain_difficulty(best, Hex, Level) :- in_view(Hex), ground(Hex, unknown), terrain_difficulty(grassland, Level).
plain_difficulty(worst, Hex, Level) :- in_view(Hex), ground(Hex, unknown), terrain_difficulty(mountains, Level).
difficulty(Case, Hex, Level) :- plain_difficulty(Case, Hex, Level), not lowered(Case, Hex, _, _).
difficulty(Case, Hex, Level) :- lowered(Case, Hex, _, Level).

% limit(Case, Level) is the hardest terrain that the step allows.
limit(Case, Slot + Relief) :- strength(Case, Slot), relief(Relief).
too_hard(Case, Hex) :- difficulty(Case, Hex, Level), limit(Case, Limit), Level > Limit.

% terrain_rule(Rule): under this rule the target must be within the limit, and land unless `sails`.
unfit(Rule, is_water(Hex)) :- terrain_rule(Rule), target(Hex), ground(Hex, water), not sails.
unfit(Rule, too_hard(Hex, Terrain, Level, Limit)) :-
    terrain_rule(Rule), target(Hex), too_hard(best, Hex), not limit_unsettled,
    ground(Hex, Terrain), difficulty(best, Hex, Level), limit(best, Limit).
broken(Rule, Detail) :- unfit(Rule, Detail).
hinges_on(Hex) :- terrain_rule(_), target(Hex), too_hard(worst, Hex), not too_hard(best, Hex).
hinges_on(Hex) :- terrain_rule(_), target(Hex), uncharted(Hex).
applies(Rule, terrain_allowed(Hex, Terrain, Level)) :-
    terrain_rule(Rule), target(Hex), not too_hard(worst, Hex), ground(Hex, Terrain), difficulty(worst, Hex, Level).

% hinges_on(Hex): the step is legal only if this space turns out well.
depends(unknown, key(map), unknown_ground) :- hinges_on(Hex), ground(Hex, unknown).
slot_needed(Level - Relief) :-
    hinges_on(Hex), difficulty(best, Hex, Level), limit(worst, Limit), Level > Limit, relief(Relief).

%! say too_hard(Hex, Terrain, Level, Limit)
%! en {Hex} ({Terrain}) has difficulty {Level}, and the card allows {Limit} at most.
%! cs Pole {Hex} ({Terrain}) má náročnost {Level}, ale karta dovoluje nejvýše {Limit}.
%! say terrain_allowed(Hex, Terrain, Level)
%! en {Hex} ({Terrain}) has difficulty {Level}, which the card allows.
%! cs Pole {Hex} ({Terrain}) má náročnost {Level}, kterou karta dovoluje.

% lowered(Case, Hex, Card, Level): a card changes a space's difficulty.
helps(Card, lowered(Hex, Card, Level)) :- lowered(worst, Hex, Card, Level), trodden(Hex).
trodden(Hex) :- target(Hex).
trodden(Hex) :- on_route(Hex, Steps), Steps > 0, terrain_rule(_).

%! say lowered(Hex, Card, Level)
%! en With {Card}, {Hex} has difficulty {Level}.
%! cs Díky kartě {Card} má pole {Hex} náročnost {Level}.

%! rule civ/leader.hojo-tokimune effect
%! en Hojo Tokimune (Japan): on his own turn, desert and mountains by water or the map's edge have difficulty 3.
%! cs Hojo Tokimune (Japonsko): v jeho tahu mají pouště a hory u vody nebo u okraje mapy náročnost 3.

japanese(Hex) :- mover(P), leader(P, "Hojo Tokimune"), in_view(Hex).
shore_asked(Hex) :- japanese(Hex).
lowered(Case, Hex, "Hojo Tokimune", Level) :-
    japanese(Hex), ground(Hex, (desert; mountains)), on_shore(Case, Hex), my("Hojo Tokimune", difficulty, Level).
lowered(best, Hex, "Hojo Tokimune", Level) :-
    japanese(Hex), natural(_, Hex), owner(Hex, _), on_shore(best, Hex), my("Hojo Tokimune", difficulty, Level).
considered("Hojo Tokimune") :- target(Hex), japanese(Hex), ground(Hex, (desert; mountains)).
shore_matters(Hex) :- hinges_on(Hex), lowered(best, Hex, _, _), not lowered(worst, Hex, _, _).
depends(unknown, key(map), unknown_ground) :- shore_matters(Hex), not natural(_, Hex).
depends(not_covered, key("natural-wonders"), terrain_of_natural(Hex)) :- shore_matters(Hex), natural(_, Hex).

%! say terrain_of_natural(Hex)
%! en No source says which terrain {Hex} has once its natural wonder has been taken.
%! cs Žádný zdroj neříká, jaký terén má pole {Hex} poté, co z něj byl vzat přírodní div.

%! rule civ/city-state.kumasi effect
%! en Kumasi: while its holder resolves culture or industry, forest has difficulty 1.
%! cs Kumasi: když držitel karty vyhodnocuje kulturu nebo průmysl, má les náročnost 1.

lowered(Case, Hex, "Kumasi", Level) :-
    diplomacy(_, "Kumasi", _), resolving((culture; industry), _), in_view(Hex), ground(Hex, forest),
    my("Kumasi", difficulty, Level), case(Case).
considered("Kumasi") :- mover(P), diplomacy(P, "Kumasi", _), target(Hex), ground(Hex, forest).

%! rule civ/city-state.mohenjo-daro effect
%! en Mohenjo Daro: when its holder places control tokens, every difficulty is 1 lower.
%! cs Mohenjo Daro: když držitel karty umisťuje žetony kontroly, je každá náročnost o 1 nižší.

relieved(Levels) :- lays(_), my("Mohenjo Daro", discount, Levels).
relief(Total) :- target(_), Total = #sum { Levels : relieved(Levels) }.
helps("Mohenjo Daro", as_written) :- relieved(_).
considered("Mohenjo Daro") :- mover(P), diplomacy(P, "Mohenjo Daro", _), terrain_rule(_).
