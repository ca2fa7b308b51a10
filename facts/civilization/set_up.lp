% What the rulebook asks of a new game. The victory cards and the first section of the dial are in table.lp.

% least_players(Count): how few can play.
least_players(2).
% core_tiles(Icon, Count): so many tiles with this icon form the core of the map, all on one side.
core_tiles(natural_wonder, 2).  core_tiles(city_state, 2).
% tiles_dealt(Count): each player lays so many more, besides the tile of their capital.
tiles_dealt(2).
% tile_contact(Spaces): a new tile touches at least so many spaces of those already laid.
tile_contact(4).
% water_tokens(Count): how many there are to fill the holes between tiles.
water_tokens(8).
% wonders_removed(Players, Era, Count): so many cards of that era are taken out of each deck, unseen.
wonders_removed(3, 1, 1).  wonders_removed(2, 1, 1).  wonders_removed(2, 2, 1).
% first_event(Icon): where the event dial starts.
first_event(spawning).
