% The extra final scoring tile. Each compares something within one area of linked buildings, as final_scoring.lp finds
% them.

% measure(Tile, Faction, Value): what one of the player's areas is worth for the tile in play.
% tile_scored(Tile): the step scores this tile.
tile_scored(Tile) :- scoring_game, final_tile(Tile).

% The player's best area is ranked like the largest one, and a value of 0 is not ranked.
final_standing(Tile, final_tile, Faction, Best) :-
    measure(Tile, Faction, _), Best = #max { Value : measure(Tile, Faction, Value) }, Best > 0.
gains(Rule, Faction, vp, Points) :- wins(Tile, final_tile, Faction, Points), final_tile_rule(Tile, Rule).
applies(Rule, tile_points(Tile, Faction, Value, Points)) :-
    wins(Tile, final_tile, Faction, Points), final_standing(Tile, final_tile, Faction, Value),
    final_tile_rule(Tile, Rule).

unranked(Tile, Faction) :- tile_scored(Tile), seat(Faction, _), not final_standing(Tile, final_tile, Faction, _).
withheld(Rule, nothing_for_tile(Tile, Faction)) :- unranked(Tile, Faction), final_tile_rule(Tile, Rule).

% That matters only if a prize is left over.
site_alone("final-tile-zero") :-
    unranked(Tile, _), Ranked = #count { Faction : final_standing(Tile, final_tile, Faction, _) },
    prize(final_tile, Ranked + 1, _).

rests_on(key("final-scoring")) :- scoring_game.

%! rule tm/final.distance effect
%! en Greatest distance: this final scoring tile gives 18, 12 and 6 points for the two buildings farthest apart in one
%!    linked area. Distance is the fewest steps from hex to hex, over any spaces.
%! cs Největší vzdálenost: tato destička závěrečného bodování dává 18, 12 a 6 bodů za dvě nejvzdálenější budovy v jedné
%!    propojené oblasti. Vzdálenost je nejmenší počet kroků z pole na pole, přes jakákoli pole.

% apart(Faction, Hex, Other, Steps): two of the player's buildings are in one area, so many steps from each other.
apart(Faction, Hex, Other, Between + 1) :- scoring_game, area(Faction, Hex, Other), spaces_between(Hex, Other, Between).
measure("connected-distance", Faction, Steps) :- tile_scored("connected-distance"), apart(Faction, _, _, Steps).
site_alone("final-tile-distance") :- measure(("connected-distance"; "connected-sa-sh-distance"), _, _).

%! rule tm/final.stronghold-sanctuary effect
%! en Stronghold and sanctuary: this final scoring tile gives 18, 12 and 6 points for the distance between the two, if
%!    both stand in one linked area.
%! cs Pevnost a chrám: tato destička závěrečného bodování dává 18, 12 a 6 bodů za vzdálenost mezi nimi, stojí-li obě
%!    budovy v jedné propojené oblasti.

measure("connected-sa-sh-distance", Faction, Steps) :-
    tile_scored("connected-sa-sh-distance"), building(Faction, Hex, stronghold), building(Faction, Other, sanctuary),
    apart(Faction, Hex, Other, Steps).

%! rule tm/final.outposts effect
%! en Outposts: this final scoring tile gives 18, 12 and 6 points for the most buildings on the edge of the map in one
%!    linked area.
%! cs Výspy: tato destička závěrečného bodování dává 18, 12 a 6 bodů za nejvíce budov na okraji plánu v jedné propojené
%!    oblasti.

% The edge is the top and the bottom row, and the first and last space of each row, be it land or river.
on_edge(Hex) :- cell(Hex, _, Row), Next = (Row - 1; Row + 1), not cell(_, _, Next).
on_edge(Hex) :- cell(Hex, Column, Row), Next = (Column - 2; Column + 2), not cell(_, Next, Row).
measure("building-on-edge", Faction, Count) :-
    tile_scored("building-on-edge"), area(Faction, Start, Start),
    Count = #count { Hex : area(Faction, Start, Hex), on_edge(Hex) }.

%! rule tm/final.settlements effect
%! en Settlements: this final scoring tile gives 18, 12 and 6 points for the most groups of directly adjacent buildings
%!    in one linked area. A lone building is a group; a bridge or the river space of a town makes two groups one.
%! cs Osady: tato destička závěrečného bodování dává 18, 12 a 6 bodů za nejvíce skupin přímo sousedících budov v jedné
%!    propojené oblasti. I osamělá budova je skupina; most nebo říční pole města spojí dvě skupiny v jednu.

% spanned(Faction, Hex, Other): a bridge, or the river space of the player's town, joins two of their buildings.
counted_building(Faction, Hex) :- tile_scored("connected-clusters"), building(Faction, Hex, _).
spanned(Faction, Hex, Other) :- counted_building(Faction, Hex), bridged(Hex, Other), building(Faction, Other, _).
spanned(Faction, Hex, Other) :-
    counted_building(Faction, Hex), river_town(Faction, River), shore(River, Hex), shore(River, Other),
    building(Faction, Other, _).
site_alone("final-tile-bridge") :- spanned(_, _, _).

% settlement(Faction, Start, Hex): the two buildings are in one group. Each group is counted by its first hex.
settlement(Faction, Hex, Hex) :- counted_building(Faction, Hex).
settlement(Faction, Start, Other) :- settlement(Faction, Start, Hex), touches(Hex, Other), building(Faction, Other, _).
settlement(Faction, Start, Other) :- settlement(Faction, Start, Hex), spanned(Faction, Hex, Other).
follows_in_group(Hex) :- settlement(_, Hex, Other), Other < Hex.
measure("connected-clusters", Faction, Count) :-
    counted_building(Faction, Start), Count = #count { Hex : area(Faction, Start, Hex), not follows_in_group(Hex) }.
