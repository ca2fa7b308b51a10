% Starting points that even out the factions. Values as on terra.snellman.net, which ties them to a map's id.

% base_map_id(Id, Points): a log's `map` line that means the base map, and the starting points that go with it.
base_map_id("126fe960806d587c78546b30f1a90853b1ada468", printed).
base_map_id("91645cdb135773c2a7a50e5ca9cb18af54c664c4", of_2017).

% starting_points(Points, Faction, Amount): what a faction starts with, in place of the printed amount.
starting_points(of_2017, darklings, 15).  starting_points(of_2017, cultists, 16).
starting_points(of_2017, engineers, 16).  starting_points(of_2017, chaosmagicians, 19).
starting_points(of_2017, mermaids, 19).  starting_points(of_2017, nomads, 19).
starting_points(of_2017, witches, 19).  starting_points(of_2017, dwarves, 20).
starting_points(of_2017, halflings, 20).  starting_points(of_2017, swarmlings, 22).
starting_points(of_2017, giants, 25).  starting_points(of_2017, alchemists, 27).
starting_points(of_2017, auren, 27).  starting_points(of_2017, fakirs, 33).
