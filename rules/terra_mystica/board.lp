% The map, and what lies on and around the hex that a step names.

%! rule tm/adjacent.direct effect general
%! en Direct adjacency: two hexes are directly adjacent if they share an edge or a bridge joins them.
%! cs Přímé sousedství: dvě pole přímo sousedí, mají-li společnou hranu nebo je spojuje most.

cell(Hex, Column, Row) :- space(Hex, Column, Row, _).
river(Hex) :- space(Hex, _, _, river).
printed(Hex, Terrain) :- space(Hex, _, _, Terrain), Terrain != river.

flows_to(River, Next) :- river(River), touches(River, Next), river(Next).
shore(River, Hex) :- river(River), touches(River, Hex), not river(Hex).

% A bridge spans the edge between two river spaces.
bank(Left, Right, Hex) :- flows_to(Left, Right), shore(Left, Hex), shore(Right, Hex).
bridge_site(Hex, Other) :- bank(Left, Right, Hex), bank(Left, Right, Other), Hex != Other.

bridged(Hex, Other) :- bridge(_, Hex, Other).
bridged(Other, Hex) :- bridge(_, Hex, Other).

% focus(Hex) comes from the rules of each command.
transformed(Hex) :- changed(Hex, _).
terrain(Hex, Terrain) :- focus(Hex), changed(Hex, Terrain).
terrain(Hex, Terrain) :- focus(Hex), printed(Hex, Terrain), not transformed(Hex).
occupied(Hex) :- focus(Hex), building(_, Hex, _).
vacant(Hex) :- terrain(Hex, _), not occupied(Hex).

% beside(Hex, F, Other, Building): F's building on Other is directly adjacent to the hex in focus.
beside(Hex, F, Other, Building) :- focus(Hex), touches(Hex, Other), building(F, Other, Building).
beside(Hex, F, Other, Building) :- focus(Hex), bridged(Hex, Other), building(F, Other, Building).

% across_river(Hex, F, Other): one river space borders on both.
across_river(Hex, F, Other) :-
    focus(Hex), touches(Hex, River), river(River), touches(River, Other), building(F, Other, _).

has_stronghold(F) :- building(F, _, stronghold).

% The tiles of the mini expansions need their option.
left_in_box(Tile) :- expansion_tile(Tile, Option), not option(Option).

%! say left_in_box(Tile, Option)
%! en {Tile} belongs to a mini expansion, and this game lacks the option {Option}.
%! cs {Tile} patří do minirozšíření a tato hra nemá volbu {Option}.
