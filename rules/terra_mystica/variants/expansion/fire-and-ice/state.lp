% What Fire & Ice adds to the state of a game.

% final_tile(Tile): the extra final scoring tile.
#defined final_tile/1.
% starting_terrain(Faction, Terrain): the terrain that the faction has named. A home terrain is in changed_home instead.
#defined starting_terrain/2.
% unlocked(Faction, Terrain): a terrain on which the player may build, besides the starting one.
#defined unlocked/2.
% shifts(Faction, Count): how often the player has changed home terrain, in a version that limits it.
#defined shifts/2.
% token_awaited(Build, Status): the builder's token waits on the neighbours. So far they are unanswered, or declined.
#defined token_awaited/2.
% unchosen(Faction): in a log's setup, this faction has yet to be chosen.
#defined unchosen/1.
% empty_seats(Count): so many players have no faction yet.
#defined empty_seats/1.
