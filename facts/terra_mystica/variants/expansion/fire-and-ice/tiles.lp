% The final scoring tiles, under their names on terra.snellman.net.

% final_tile_rule(Tile, Rule): a tile, and the rule that scores it.
final_tile_rule("connected-distance", "tm/final.distance").
final_tile_rule("connected-sa-sh-distance", "tm/final.stronghold-sanctuary").
final_tile_rule("building-on-edge", "tm/final.outposts").
final_tile_rule("connected-clusters", "tm/final.settlements").

prize(final_tile, 1, 18).  prize(final_tile, 2, 12).  prize(final_tile, 3, 6).
