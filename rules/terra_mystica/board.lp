% The map, and what lies on and around the hex that a step names.

% ---- What follows from any map's layout ----

cell(Hex, Column, Row) :- space(Hex, Column, Row, _).

% river(Hex): a river space.
river(Hex) :- space(Hex, _, _, river).

% printed(Hex, Terrain): a land hex, and the terrain printed on it.
printed(Hex, Terrain) :- space(Hex, _, _, Terrain), Terrain != river.

% flows_to(River, Next): two river spaces share an edge.
flows_to(River, Next) :- river(River), touches(River, Next), river(Next).

% shore(River, Hex): a land hex borders on the river space.
shore(River, Hex) :- river(River), touches(River, Hex), not river(Hex).

% bridge_site(Hex, Other): a bridge may join the two. It spans the edge between two river spaces.
bank(Left, Right, Hex) :- flows_to(Left, Right), shore(Left, Hex), shore(Right, Hex).
bridge_site(Hex, Other) :- bank(Left, Right, Hex), bank(Left, Right, Other), Hex != Other.

% At the side of the map, one river space is enough.
river_at_side(River, Column + Across, Row) :-
    river(River), cell(River, Column, Row), Across = (-1; 1), not cell(_, Column + 2 * Across, Row).
bridge_site(Hex, Other; Other, Hex) :-
    river_at_side(River, Column, Row), shore(River, Hex), cell(Hex, Column, Row - 1), shore(River, Other),
    cell(Other, Column, Row + 1).

% ---- Home terrain ----

% home_terrain(Faction, Terrain): the terrain on which a player builds: the one on the faction board, unless it has
% changed.
home_terrain(Faction, Printed) :-
    seat(Faction, _), home(Faction, Printed), not changed_home(Faction, _), not starts_on(Faction, _).
home_terrain(Faction, Terrain) :- changed_home(Faction, Terrain).

% digs_towards(Faction, Terrain): the terrain of the cycle at which the mover's digging ends.
digs_towards(Faction, Home) :- mover(Faction), home_terrain(Faction, Home), cycle(Home, _).

% ---- What lies on the map ----

% bridged(Hex, Other): somebody's bridge joins the two hexes.
bridged(Hex, Other) :- bridge(_, Hex, Other).
bridged(Other, Hex) :- bridge(_, Hex, Other).

% transformed(Hex): an empty hex that is no longer as printed.
transformed(Hex) :- changed(Hex, _).

% has_stronghold(Faction): the player has built the stronghold.
has_stronghold(Faction) :- building(Faction, _, stronghold).

% building_value(Faction, Building, Value): the power value of a faction's building.
building_value(Faction, Building, Value) :-
    home(Faction, _), power_value(Building, Value), not own_power_value(Faction, Building, _).

% ---- The hex in question ----

% hex_in_question(Hex): the step names this hex. Each command's rules say so, and only such hexes are looked at.
% terrain(Hex, Terrain): its terrain now, if it is empty.
terrain(Hex, Terrain) :- hex_in_question(Hex), changed(Hex, Terrain).
terrain(Hex, Terrain) :- hex_in_question(Hex), printed(Hex, Terrain), not transformed(Hex).

% occupied(Hex): a building stands on it.
occupied(Hex) :- hex_in_question(Hex), building(_, Hex, _).

% vacant(Hex): it is land, and empty.
vacant(Hex) :- terrain(Hex, _), not occupied(Hex).

% at_home(Hex): it is the mover's home terrain.
at_home(Hex) :- terrain(Hex, Terrain), mover(Faction), home_terrain(Faction, Terrain).

% ---- The terrain cycle ----

% way(From, To, Direction, Steps): so many steps lead from one terrain to another, going one way (1) or the other (-1).
way(From, To, Direction, Steps) :-
    cycle(From, Start), cycle(To, End), From != To, Length = #count { Each : cycle(Each, _) },
    Direction = (-1; 1), Steps = (Direction * (End - Start) + Length) \ Length.

% short_way(From, To, Direction, Steps): the shorter of the two ways.
short_way(From, To, Direction, Steps) :-
    way(From, To, Direction, Steps), way(From, To, -Direction, Other), Steps < Other.

% longest_way(Steps): the most steps between two terrains.
longest_way(Steps) :- Steps = #max { Each : way(_, _, _, Each) }.

% ---- The box ----

% left_in_box(Tile): a tile of a mini expansion whose option is off.
left_in_box(Tile) :- expansion_tile(Tile, Option), not option(Option).
