% The faction boards. Values as on terra.snellman.net, not compared with a physical copy.
%
% home(Faction, Terrain): the home terrain printed on the board
% start(Faction, What, Value): its first coins, workers, priests, vp, bowls, dwellings, and cult spaces other than 0
% building_cost(Faction, Building, Workers, Coins): the price; a trading house's coins are those without a neighbour
% income(Faction, Building, Nth, Resource, Amount): what the Nth such building adds; the 0th is always there
% shipping_track(Faction, First, Last): its lowest and highest level of shipping
% shipping_vp(Faction, Level, VP): what reaching that level scores
% spade_price(Faction, Level, Resource, Amount): the price of a spade at a level of digging, from 0
% digging_cost(Faction, Resource, Amount): the price of the next level

home(fakirs, desert).
start(fakirs, coins, 15).  start(fakirs, workers, 3).  start(fakirs, priests, 0).  start(fakirs, vp, 20).
start(fakirs, bowls, (7, 5, 0)).  start(fakirs, dwellings, 2).  start(fakirs, fire, 1).
start(fakirs, air, 1).
building_cost(fakirs, dwelling, 1, 2).  building_cost(fakirs, trading_house, 2, 6).
building_cost(fakirs, temple, 2, 5).  building_cost(fakirs, stronghold, 4, 10).
building_cost(fakirs, sanctuary, 4, 6).
income(fakirs, dwelling, 0..7, workers, 1).  income(fakirs, trading_house, 1..4, coins, 2).
income(fakirs, trading_house, 1..2, power, 1).  income(fakirs, trading_house, 3..4, power, 2).
income(fakirs, temple, 1..3, priests, 1).  income(fakirs, stronghold, 1, priests, 1).
income(fakirs, sanctuary, 1, priests, 1).
spade_price(fakirs, 0, workers, 3).  spade_price(fakirs, 1, workers, 2).
digging_cost(fakirs, priests, 1).  digging_cost(fakirs, workers, 2).  digging_cost(fakirs, coins, 5).

home(nomads, desert).
start(nomads, coins, 15).  start(nomads, workers, 2).  start(nomads, priests, 0).  start(nomads, vp, 20).
start(nomads, bowls, (5, 7, 0)).  start(nomads, dwellings, 3).  start(nomads, fire, 1).
start(nomads, earth, 1).
building_cost(nomads, dwelling, 1, 2).  building_cost(nomads, trading_house, 2, 6).
building_cost(nomads, temple, 2, 5).  building_cost(nomads, stronghold, 4, 8).
building_cost(nomads, sanctuary, 4, 6).
income(nomads, dwelling, 0..7, workers, 1).  income(nomads, trading_house, 1..2, coins, 2).
income(nomads, trading_house, 3, coins, 3).  income(nomads, trading_house, 4, coins, 4).
income(nomads, trading_house, 1..4, power, 1).  income(nomads, temple, 1..3, priests, 1).
income(nomads, stronghold, 1, power, 2).  income(nomads, sanctuary, 1, priests, 1).
shipping_track(nomads, 0, 3).  shipping_vp(nomads, 1, 2).  shipping_vp(nomads, 2, 3).
shipping_vp(nomads, 3, 4).
spade_price(nomads, 0, workers, 3).  spade_price(nomads, 1, workers, 2).  spade_price(nomads, 2, workers, 1).
digging_cost(nomads, priests, 1).  digging_cost(nomads, workers, 2).  digging_cost(nomads, coins, 5).

home(halflings, plains).
start(halflings, coins, 15).  start(halflings, workers, 3).  start(halflings, priests, 0).
start(halflings, vp, 20).  start(halflings, bowls, (3, 9, 0)).  start(halflings, dwellings, 2).
start(halflings, earth, 1).  start(halflings, air, 1).
building_cost(halflings, dwelling, 1, 2).  building_cost(halflings, trading_house, 2, 6).
building_cost(halflings, temple, 2, 5).  building_cost(halflings, stronghold, 4, 8).
building_cost(halflings, sanctuary, 4, 6).
income(halflings, dwelling, 0..7, workers, 1).  income(halflings, trading_house, 1..4, coins, 2).
income(halflings, trading_house, 1..2, power, 1).  income(halflings, trading_house, 3..4, power, 2).
income(halflings, temple, 1..3, priests, 1).  income(halflings, stronghold, 1, power, 2).
income(halflings, sanctuary, 1, priests, 1).
shipping_track(halflings, 0, 3).  shipping_vp(halflings, 1, 2).  shipping_vp(halflings, 2, 3).
shipping_vp(halflings, 3, 4).
spade_price(halflings, 0, workers, 3).  spade_price(halflings, 1, workers, 2).
spade_price(halflings, 2, workers, 1).
digging_cost(halflings, priests, 1).  digging_cost(halflings, workers, 2).  digging_cost(halflings, coins, 1).

home(cultists, plains).
start(cultists, coins, 15).  start(cultists, workers, 3).  start(cultists, priests, 0).
start(cultists, vp, 20).  start(cultists, bowls, (5, 7, 0)).  start(cultists, dwellings, 2).
start(cultists, fire, 1).  start(cultists, earth, 1).
building_cost(cultists, dwelling, 1, 2).  building_cost(cultists, trading_house, 2, 6).
building_cost(cultists, temple, 2, 5).  building_cost(cultists, stronghold, 4, 8).
building_cost(cultists, sanctuary, 4, 8).
income(cultists, dwelling, 0..7, workers, 1).  income(cultists, trading_house, 1..4, coins, 2).
income(cultists, trading_house, 1..2, power, 1).  income(cultists, trading_house, 3..4, power, 2).
income(cultists, temple, 1..3, priests, 1).  income(cultists, stronghold, 1, power, 2).
income(cultists, sanctuary, 1, priests, 1).
shipping_track(cultists, 0, 3).  shipping_vp(cultists, 1, 2).  shipping_vp(cultists, 2, 3).
shipping_vp(cultists, 3, 4).
spade_price(cultists, 0, workers, 3).  spade_price(cultists, 1, workers, 2).
spade_price(cultists, 2, workers, 1).
digging_cost(cultists, priests, 1).  digging_cost(cultists, workers, 2).  digging_cost(cultists, coins, 5).

home(alchemists, swamp).
start(alchemists, coins, 15).  start(alchemists, workers, 3).  start(alchemists, priests, 0).
start(alchemists, vp, 20).  start(alchemists, bowls, (5, 7, 0)).  start(alchemists, dwellings, 2).
start(alchemists, fire, 1).  start(alchemists, water, 1).
building_cost(alchemists, dwelling, 1, 2).  building_cost(alchemists, trading_house, 2, 6).
building_cost(alchemists, temple, 2, 5).  building_cost(alchemists, stronghold, 4, 6).
building_cost(alchemists, sanctuary, 4, 6).
income(alchemists, dwelling, 0..7, workers, 1).  income(alchemists, trading_house, 1..2, coins, 2).
income(alchemists, trading_house, 3, coins, 3).  income(alchemists, trading_house, 4, coins, 4).
income(alchemists, trading_house, 1..4, power, 1).  income(alchemists, temple, 1..3, priests, 1).
income(alchemists, stronghold, 1, coins, 6).  income(alchemists, sanctuary, 1, priests, 1).
shipping_track(alchemists, 0, 3).  shipping_vp(alchemists, 1, 2).  shipping_vp(alchemists, 2, 3).
shipping_vp(alchemists, 3, 4).
spade_price(alchemists, 0, workers, 3).  spade_price(alchemists, 1, workers, 2).
spade_price(alchemists, 2, workers, 1).
digging_cost(alchemists, priests, 1).  digging_cost(alchemists, workers, 2).
digging_cost(alchemists, coins, 5).

home(darklings, swamp).
start(darklings, coins, 15).  start(darklings, workers, 1).  start(darklings, priests, 1).
start(darklings, vp, 20).  start(darklings, bowls, (5, 7, 0)).  start(darklings, dwellings, 2).
start(darklings, water, 1).  start(darklings, earth, 1).
building_cost(darklings, dwelling, 1, 2).  building_cost(darklings, trading_house, 2, 6).
building_cost(darklings, temple, 2, 5).  building_cost(darklings, stronghold, 4, 6).
building_cost(darklings, sanctuary, 4, 10).
income(darklings, dwelling, 0..7, workers, 1).  income(darklings, trading_house, 1..4, coins, 2).
income(darklings, trading_house, 1..2, power, 1).  income(darklings, trading_house, 3..4, power, 2).
income(darklings, temple, 1..3, priests, 1).  income(darklings, stronghold, 1, power, 2).
income(darklings, sanctuary, 1, priests, 2).
shipping_track(darklings, 0, 3).  shipping_vp(darklings, 1, 2).  shipping_vp(darklings, 2, 3).
shipping_vp(darklings, 3, 4).
spade_price(darklings, 0, priests, 1).

home(mermaids, lakes).
start(mermaids, coins, 15).  start(mermaids, workers, 3).  start(mermaids, priests, 0).
start(mermaids, vp, 20).  start(mermaids, bowls, (3, 9, 0)).  start(mermaids, dwellings, 2).
start(mermaids, water, 2).
building_cost(mermaids, dwelling, 1, 2).  building_cost(mermaids, trading_house, 2, 6).
building_cost(mermaids, temple, 2, 5).  building_cost(mermaids, stronghold, 4, 6).
building_cost(mermaids, sanctuary, 4, 8).
income(mermaids, dwelling, 0..7, workers, 1).  income(mermaids, trading_house, 1..4, coins, 2).
income(mermaids, trading_house, 1..2, power, 1).  income(mermaids, trading_house, 3..4, power, 2).
income(mermaids, temple, 1..3, priests, 1).  income(mermaids, stronghold, 1, power, 4).
income(mermaids, sanctuary, 1, priests, 1).
shipping_track(mermaids, 1, 5).  shipping_vp(mermaids, 2, 2).  shipping_vp(mermaids, 3, 3).
shipping_vp(mermaids, 4, 4).  shipping_vp(mermaids, 5, 5).
spade_price(mermaids, 0, workers, 3).  spade_price(mermaids, 1, workers, 2).
spade_price(mermaids, 2, workers, 1).
digging_cost(mermaids, priests, 1).  digging_cost(mermaids, workers, 2).  digging_cost(mermaids, coins, 5).

home(swarmlings, lakes).
start(swarmlings, coins, 20).  start(swarmlings, workers, 8).  start(swarmlings, priests, 0).
start(swarmlings, vp, 20).  start(swarmlings, bowls, (3, 9, 0)).  start(swarmlings, dwellings, 2).
start(swarmlings, fire, 1).  start(swarmlings, water, 1).  start(swarmlings, earth, 1).
start(swarmlings, air, 1).
building_cost(swarmlings, dwelling, 2, 3).  building_cost(swarmlings, trading_house, 3, 8).
building_cost(swarmlings, temple, 3, 6).  building_cost(swarmlings, stronghold, 5, 8).
building_cost(swarmlings, sanctuary, 5, 8).
income(swarmlings, dwelling, 0, workers, 2).  income(swarmlings, dwelling, 1..7, workers, 1).
income(swarmlings, trading_house, 1..3, coins, 2).  income(swarmlings, trading_house, 4, coins, 3).
income(swarmlings, trading_house, 1..4, power, 2).  income(swarmlings, temple, 1..3, priests, 1).
income(swarmlings, stronghold, 1, power, 4).  income(swarmlings, sanctuary, 1, priests, 2).
shipping_track(swarmlings, 0, 3).  shipping_vp(swarmlings, 1, 2).  shipping_vp(swarmlings, 2, 3).
shipping_vp(swarmlings, 3, 4).
spade_price(swarmlings, 0, workers, 3).  spade_price(swarmlings, 1, workers, 2).
spade_price(swarmlings, 2, workers, 1).
digging_cost(swarmlings, priests, 1).  digging_cost(swarmlings, workers, 2).
digging_cost(swarmlings, coins, 5).

home(witches, forest).
start(witches, coins, 15).  start(witches, workers, 3).  start(witches, priests, 0).  start(witches, vp, 20).
start(witches, bowls, (5, 7, 0)).  start(witches, dwellings, 2).  start(witches, air, 2).
building_cost(witches, dwelling, 1, 2).  building_cost(witches, trading_house, 2, 6).
building_cost(witches, temple, 2, 5).  building_cost(witches, stronghold, 4, 6).
building_cost(witches, sanctuary, 4, 6).
income(witches, dwelling, 0..7, workers, 1).  income(witches, trading_house, 1..4, coins, 2).
income(witches, trading_house, 1..2, power, 1).  income(witches, trading_house, 3..4, power, 2).
income(witches, temple, 1..3, priests, 1).  income(witches, stronghold, 1, power, 2).
income(witches, sanctuary, 1, priests, 1).
shipping_track(witches, 0, 3).  shipping_vp(witches, 1, 2).  shipping_vp(witches, 2, 3).
shipping_vp(witches, 3, 4).
spade_price(witches, 0, workers, 3).  spade_price(witches, 1, workers, 2).
spade_price(witches, 2, workers, 1).
digging_cost(witches, priests, 1).  digging_cost(witches, workers, 2).  digging_cost(witches, coins, 5).

home(auren, forest).
start(auren, coins, 15).  start(auren, workers, 3).  start(auren, priests, 0).  start(auren, vp, 20).
start(auren, bowls, (5, 7, 0)).  start(auren, dwellings, 2).  start(auren, water, 1).  start(auren, air, 1).
building_cost(auren, dwelling, 1, 2).  building_cost(auren, trading_house, 2, 6).
building_cost(auren, temple, 2, 5).  building_cost(auren, stronghold, 4, 6).
building_cost(auren, sanctuary, 4, 8).
income(auren, dwelling, 0..7, workers, 1).  income(auren, trading_house, 1..4, coins, 2).
income(auren, trading_house, 1..2, power, 1).  income(auren, trading_house, 3..4, power, 2).
income(auren, temple, 1..3, priests, 1).  income(auren, stronghold, 1, power, 2).
income(auren, sanctuary, 1, priests, 1).
shipping_track(auren, 0, 3).  shipping_vp(auren, 1, 2).  shipping_vp(auren, 2, 3).  shipping_vp(auren, 3, 4).
spade_price(auren, 0, workers, 3).  spade_price(auren, 1, workers, 2).  spade_price(auren, 2, workers, 1).
digging_cost(auren, priests, 1).  digging_cost(auren, workers, 2).  digging_cost(auren, coins, 5).

home(dwarves, mountains).
start(dwarves, coins, 15).  start(dwarves, workers, 3).  start(dwarves, priests, 0).  start(dwarves, vp, 20).
start(dwarves, bowls, (5, 7, 0)).  start(dwarves, dwellings, 2).  start(dwarves, earth, 2).
building_cost(dwarves, dwelling, 1, 2).  building_cost(dwarves, trading_house, 2, 6).
building_cost(dwarves, temple, 2, 5).  building_cost(dwarves, stronghold, 4, 6).
building_cost(dwarves, sanctuary, 4, 6).
income(dwarves, dwelling, 0..7, workers, 1).  income(dwarves, trading_house, 1, coins, 3).
income(dwarves, trading_house, 2..3, coins, 2).  income(dwarves, trading_house, 4, coins, 3).
income(dwarves, trading_house, 1..2, power, 1).  income(dwarves, trading_house, 3..4, power, 2).
income(dwarves, temple, 1..3, priests, 1).  income(dwarves, stronghold, 1, power, 2).
income(dwarves, sanctuary, 1, priests, 1).
spade_price(dwarves, 0, workers, 3).  spade_price(dwarves, 1, workers, 2).
spade_price(dwarves, 2, workers, 1).
digging_cost(dwarves, priests, 1).  digging_cost(dwarves, workers, 2).  digging_cost(dwarves, coins, 5).

home(engineers, mountains).
start(engineers, coins, 10).  start(engineers, workers, 2).  start(engineers, priests, 0).
start(engineers, vp, 20).  start(engineers, bowls, (3, 9, 0)).  start(engineers, dwellings, 2).
building_cost(engineers, dwelling, 1, 1).  building_cost(engineers, trading_house, 1, 4).
building_cost(engineers, temple, 1, 4).  building_cost(engineers, stronghold, 3, 6).
building_cost(engineers, sanctuary, 3, 6).
income(engineers, dwelling, 1..2, workers, 1).  income(engineers, dwelling, 4..5, workers, 1).
income(engineers, dwelling, 7..8, workers, 1).  income(engineers, trading_house, 1..4, coins, 2).
income(engineers, trading_house, 1..2, power, 1).  income(engineers, trading_house, 3..4, power, 2).
income(engineers, temple, 1, priests, 1).  income(engineers, temple, 3, priests, 1).
income(engineers, temple, 2, power, 5).  income(engineers, stronghold, 1, power, 2).
income(engineers, sanctuary, 1, priests, 1).
shipping_track(engineers, 0, 3).  shipping_vp(engineers, 1, 2).  shipping_vp(engineers, 2, 3).
shipping_vp(engineers, 3, 4).
spade_price(engineers, 0, workers, 3).  spade_price(engineers, 1, workers, 2).
spade_price(engineers, 2, workers, 1).
digging_cost(engineers, priests, 1).  digging_cost(engineers, workers, 2).  digging_cost(engineers, coins, 5).

home(giants, wasteland).
start(giants, coins, 15).  start(giants, workers, 3).  start(giants, priests, 0).  start(giants, vp, 20).
start(giants, bowls, (5, 7, 0)).  start(giants, dwellings, 2).  start(giants, fire, 1).
start(giants, air, 1).
building_cost(giants, dwelling, 1, 2).  building_cost(giants, trading_house, 2, 6).
building_cost(giants, temple, 2, 5).  building_cost(giants, stronghold, 4, 6).
building_cost(giants, sanctuary, 4, 6).
income(giants, dwelling, 0..7, workers, 1).  income(giants, trading_house, 1..4, coins, 2).
income(giants, trading_house, 1..2, power, 1).  income(giants, trading_house, 3..4, power, 2).
income(giants, temple, 1..3, priests, 1).  income(giants, stronghold, 1, power, 4).
income(giants, sanctuary, 1, priests, 1).
shipping_track(giants, 0, 3).  shipping_vp(giants, 1, 2).  shipping_vp(giants, 2, 3).
shipping_vp(giants, 3, 4).
spade_price(giants, 0, workers, 3).  spade_price(giants, 1, workers, 2).  spade_price(giants, 2, workers, 1).
digging_cost(giants, priests, 1).  digging_cost(giants, workers, 2).  digging_cost(giants, coins, 5).

home(chaosmagicians, wasteland).
start(chaosmagicians, coins, 15).  start(chaosmagicians, workers, 4).  start(chaosmagicians, priests, 0).
start(chaosmagicians, vp, 20).  start(chaosmagicians, bowls, (5, 7, 0)).  start(chaosmagicians, dwellings, 1).
start(chaosmagicians, fire, 2).
building_cost(chaosmagicians, dwelling, 1, 2).  building_cost(chaosmagicians, trading_house, 2, 6).
building_cost(chaosmagicians, temple, 2, 5).  building_cost(chaosmagicians, stronghold, 4, 4).
building_cost(chaosmagicians, sanctuary, 4, 8).
income(chaosmagicians, dwelling, 0..7, workers, 1).  income(chaosmagicians, trading_house, 1..4, coins, 2).
income(chaosmagicians, trading_house, 1..2, power, 1).  income(chaosmagicians, trading_house, 3..4, power, 2).
income(chaosmagicians, temple, 1..3, priests, 1).  income(chaosmagicians, stronghold, 1, workers, 2).
income(chaosmagicians, sanctuary, 1, priests, 1).
shipping_track(chaosmagicians, 0, 3).  shipping_vp(chaosmagicians, 1, 2).  shipping_vp(chaosmagicians, 2, 3).
shipping_vp(chaosmagicians, 3, 4).
spade_price(chaosmagicians, 0, workers, 3).  spade_price(chaosmagicians, 1, workers, 2).
spade_price(chaosmagicians, 2, workers, 1).
digging_cost(chaosmagicians, priests, 1).  digging_cost(chaosmagicians, workers, 2).
digging_cost(chaosmagicians, coins, 5).
