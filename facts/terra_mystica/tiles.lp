% Bonus cards, favor tiles, town tiles and scoring tiles, under their codes on terra.snellman.net.

% tile(Code, Kind, Copies): a card or tile, and how many of it the box has.
tile(("BON1"; "BON2"; "BON3"; "BON4"; "BON5"; "BON6"; "BON7"; "BON8"; "BON9"; "BON10"), bonus_card, 1).
tile(("FAV1"; "FAV2"; "FAV3"; "FAV4"), favor_tile, 1).
tile(("FAV5"; "FAV6"; "FAV7"; "FAV8"; "FAV9"; "FAV10"; "FAV11"; "FAV12"), favor_tile, 3).
tile(("TW1"; "TW2"; "TW3"; "TW4"; "TW5"; "TW7"), town_tile, 2).
tile(("TW6"; "TW8"), town_tile, 1).
tile(("SCORE1"; "SCORE2"; "SCORE3"; "SCORE4"; "SCORE5"; "SCORE6"; "SCORE7"; "SCORE8"; "SCORE9"), scoring_tile, 1).

% expansion_tile(Code, Option): a tile of a mini expansion, and the option that brings it in.
expansion_tile("BON10", "shipping-bonus").
expansion_tile(("TW6"; "TW7"; "TW8"), "mini-expansion-1").
expansion_tile("SCORE9", "temple-scoring-tile").

% tile_income(Code, Resource, Amount): what it adds to its holder's income.
tile_income("BON1", coins, 2).
tile_income("BON2", coins, 4).
tile_income("BON3", coins, 6).
tile_income("BON4", power, 3).
tile_income("BON5", workers, 1).  tile_income("BON5", power, 3).
tile_income("BON6", workers, 2).
tile_income("BON7", workers, 1).
tile_income("BON8", priests, 1).
tile_income("BON9", coins, 2).
tile_income("BON10", power, 3).
tile_income("FAV7", workers, 1).  tile_income("FAV7", power, 1).
tile_income("FAV8", power, 4).
tile_income("FAV9", coins, 3).

% A tile that carries a special action lends it its code.
action_reward("BON1", spades, 1).
action_reward("BON2", cult_step, 1).
action_reward("FAV6", cult_step, 1).

% extra_shipping(Code, Spaces): what a bonus card adds to shipping.
extra_shipping("BON4", 1).

% pass_vp(Code, Counted, VP): on passing, it scores so much for each such building or level.
pass_vp("BON6", stronghold, 4).  pass_vp("BON6", sanctuary, 4).
pass_vp("BON7", trading_house, 2).
pass_vp("BON9", dwelling, 1).
pass_vp("BON10", shipping, 3).

% pass_vp_by_count(Code, Building, Count, VP): on passing, it scores so much for that many buildings.
pass_vp_by_count("FAV12", trading_house, 1, 2).
pass_vp_by_count("FAV12", trading_house, 2..3, 3).
pass_vp_by_count("FAV12", trading_house, 4, 4).

% tile_steps(Code, Cult, Steps): the cult steps that come with the tile.
tile_steps("FAV1", fire, 3).  tile_steps("FAV2", water, 3).  tile_steps("FAV3", earth, 3).  tile_steps("FAV4", air, 3).
tile_steps("FAV5", fire, 2).  tile_steps("FAV6", water, 2).  tile_steps("FAV7", earth, 2).  tile_steps("FAV8", air, 2).
tile_steps("FAV9", fire, 1).  tile_steps("FAV10", water, 1).
tile_steps("FAV11", earth, 1).  tile_steps("FAV12", air, 1).
tile_steps("TW5", (fire; water; earth; air), 1).
tile_steps("TW6", (fire; water; earth; air), 2).

% lower_town_value(Code, Value): with this tile, a town needs only that power value.
lower_town_value("FAV5", 6).

% event_vp(Code, Event, VP): what the tile scores for each such building, spade or town.
event_vp("FAV10", trading_house, 3).
event_vp("FAV11", dwelling, 2).
event_vp("SCORE1", spade, 2).
event_vp("SCORE2", town, 5).
event_vp(("SCORE3"; "SCORE5"), dwelling, 2).
event_vp(("SCORE4"; "SCORE7"), (stronghold; sanctuary), 5).
event_vp(("SCORE6"; "SCORE8"), trading_house, 3).
event_vp("SCORE9", temple, 4).

% cult_bonus(Code, Counted, Per, Reward, Amount): the reward for each Per spaces in a cult, or priests placed.
cult_bonus("SCORE1", earth, 1, coins, 1).
cult_bonus("SCORE2", earth, 4, spades, 1).
cult_bonus("SCORE3", water, 4, priests, 1).
cult_bonus("SCORE4", fire, 2, workers, 1).
cult_bonus("SCORE5", fire, 4, power, 4).
cult_bonus("SCORE6", water, 4, spades, 1).
cult_bonus("SCORE7", air, 2, workers, 1).
cult_bonus("SCORE8", air, 4, spades, 1).
cult_bonus("SCORE9", priests_placed, 1, coins, 2).

% barred_from_round(Code, Round): the scoring tile may not lie on that round.
barred_from_round("SCORE1", 5..6).

% town_reward(Code, Reward, Amount): what the town tile gives at once.
town_reward("TW1", vp, 5).  town_reward("TW1", coins, 6).
town_reward("TW2", vp, 7).  town_reward("TW2", workers, 2).
town_reward("TW3", vp, 9).  town_reward("TW3", priests, 1).
town_reward("TW4", vp, 6).  town_reward("TW4", power, 8).
town_reward("TW5", vp, 8).
town_reward("TW6", vp, 2).
town_reward("TW7", vp, 4).  town_reward("TW7", shipping, 1).
town_reward("TW8", vp, 11).

% town_keys(Code, Keys): how many keys the town tile is.
town_keys(("TW1"; "TW2"; "TW3"; "TW4"; "TW5"; "TW7"; "TW8"), 1).
town_keys("TW6", 2).
