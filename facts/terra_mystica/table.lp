% What is printed on the main board and the cult board, and what comes in the box.

% last_round(Round): how many rounds a game has.
last_round(6).
% most_players(Count): how many can play.
most_players(5).
% least_players(Count): how few.
least_players(2).
% spare_bonus_cards(Count): how many more bonus cards than players a game has.
spare_bonus_cards(3).
% coins_per_unpicked_card(Coins): what is put on each bonus card left on offer.
coins_per_unpicked_card(1).

% pieces(Piece, Count): how many each player has.
pieces(dwelling, 8).  pieces(trading_house, 4).  pieces(temple, 3).  pieces(stronghold, 1).  pieces(sanctuary, 1).
pieces(bridge, 3).  pieces(priests, 7).  pieces(power, 12).

% power_value(Building, Value): what it is worth for towns and offers of power.
power_value(dwelling, 1).  power_value(trading_house, 2).  power_value(temple, 2).
power_value(stronghold, 3).  power_value(sanctuary, 3).

% upgrade_path(From, To): one building may be upgraded to the other.
upgrade_path(dwelling, trading_house).  upgrade_path(trading_house, temple).
upgrade_path(trading_house, stronghold).  upgrade_path(temple, sanctuary).
% brings_favor(Building): it comes with a favor tile.
brings_favor(temple).  brings_favor(sanctuary).

% town_value(Value): the power value that a town needs.
% town_buildings(Count): the buildings that it needs.
% town_buildings_with_sanctuary(Count): the same, if one of them is the sanctuary.
town_value(7).  town_buildings(4).  town_buildings_with_sanctuary(3).

% shipping_cost(Resource, Amount): the price of a level of shipping.
shipping_cost(priests, 1).  shipping_cost(coins, 4).
% digging_vp(VP): what a level of digging scores.
digging_vp(6).

% power_action(Action, Power): a power action and its price.
% action_reward(Action, Reward, Amount): what a power action or a special action gives.
power_action("ACT1", 3).  action_reward("ACT1", bridge, 1).
power_action("ACT2", 3).  action_reward("ACT2", priests, 1).
power_action("ACT3", 4).  action_reward("ACT3", workers, 2).
power_action("ACT4", 4).  action_reward("ACT4", coins, 7).
power_action("ACT5", 4).  action_reward("ACT5", spades, 1).
power_action("ACT6", 6).  action_reward("ACT6", spades, 2).

% rate(Give, Get, Rate): anyone may convert so many for one.
rate(power, priests, 5).  rate(power, workers, 3).  rate(power, coins, 1).
rate(priests, workers, 1).  rate(priests, coins, 1).  rate(workers, coins, 1).
% coins_per_vp(Coins): the price of a point in final scoring.
coins_per_vp(3).

% resource(Resource): what a player pays and gains.
resource(coins).  resource(workers).  resource(priests).  resource(power).  resource(vp).

% cult_track(Cult): one of the four cults.
cult_track(fire).  cult_track(water).  cult_track(earth).  cult_track(air).
% cult_top(Space): the highest space of a cult.
cult_top(10).

% cult_power(Space, Power): the power for reaching or passing that space.
cult_power(3, 1).  cult_power(5, 2).  cult_power(7, 2).  cult_power(10, 3).

% priest_spaces(Steps, Spaces): each cult has so many spaces for a priest that give those steps.
priest_spaces(3, 1).  priest_spaces(2, 3).
% returned_priest_steps(Steps): what a priest gives that goes back to the supply.
returned_priest_steps(1).

% prize(Contest, Place, VP): the final points for a place in a cult or in the area.
prize(cult, 1, 8).  prize(cult, 2, 4).  prize(cult, 3, 2).
prize(area, 1, 18).  prize(area, 2, 12).  prize(area, 3, 6).
