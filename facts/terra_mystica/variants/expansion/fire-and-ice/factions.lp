% The faction boards of Fire & Ice, in the predicates of the base game's. Values as on terra.snellman.net, not compared
% with a physical copy. The variable factions' boards show no terrain, so their `home` says what they build on.

home(icemaidens, ice).
start(icemaidens, coins, 15).  start(icemaidens, workers, 3).  start(icemaidens, priests, 0).
start(icemaidens, vp, 20).  start(icemaidens, bowls, (6, 6, 0)).  start(icemaidens, dwellings, 2).
start(icemaidens, water, 1).  start(icemaidens, air, 1).
building_cost(icemaidens, dwelling, 1, 2).  building_cost(icemaidens, trading_house, 2, 6).
building_cost(icemaidens, temple, 2, 5).  building_cost(icemaidens, stronghold, 4, 6).
building_cost(icemaidens, sanctuary, 4, 6).
income(icemaidens, dwelling, 0..8, workers, 1).  income(icemaidens, trading_house, 1..4, coins, 2).
income(icemaidens, trading_house, 1..2, power, 1).  income(icemaidens, trading_house, 3..4, power, 2).
income(icemaidens, temple, 1..3, priests, 1).  income(icemaidens, stronghold, 1, power, 4).
income(icemaidens, sanctuary, 1, priests, 1).
shipping_track(icemaidens, 0, 3).  shipping_vp(icemaidens, 1, 2).  shipping_vp(icemaidens, 2, 3).
shipping_vp(icemaidens, 3, 4).
spade_price(icemaidens, 0, workers, 3).  spade_price(icemaidens, 1, workers, 2).
spade_price(icemaidens, 2, workers, 1).
digging_cost(icemaidens, priests, 1).  digging_cost(icemaidens, workers, 1).  digging_cost(icemaidens, coins, 5).

home(yetis, ice).
start(yetis, coins, 15).  start(yetis, workers, 3).  start(yetis, priests, 0).  start(yetis, vp, 20).
start(yetis, bowls, (0, 12, 0)).  start(yetis, dwellings, 2).  start(yetis, earth, 1).  start(yetis, air, 1).
building_cost(yetis, dwelling, 1, 2).  building_cost(yetis, trading_house, 2, 6).
building_cost(yetis, temple, 2, 5).  building_cost(yetis, stronghold, 4, 6).  building_cost(yetis, sanctuary, 4, 6).
income(yetis, dwelling, 0..8, workers, 1).  income(yetis, trading_house, 1..4, coins, 2).
income(yetis, trading_house, 1..4, power, 2).  income(yetis, temple, 1..3, priests, 1).
income(yetis, stronghold, 1, power, 4).  income(yetis, sanctuary, 1, priests, 1).
shipping_track(yetis, 0, 3).  shipping_vp(yetis, 1, 2).  shipping_vp(yetis, 2, 3).  shipping_vp(yetis, 3, 4).
spade_price(yetis, 0, workers, 3).  spade_price(yetis, 1, workers, 2).  spade_price(yetis, 2, workers, 1).
digging_cost(yetis, priests, 1).  digging_cost(yetis, workers, 1).  digging_cost(yetis, coins, 5).

home(acolytes, volcano).
start(acolytes, coins, 15).  start(acolytes, workers, 3).  start(acolytes, priests, 0).  start(acolytes, vp, 20).
start(acolytes, bowls, (6, 6, 0)).  start(acolytes, dwellings, 2).  start(acolytes, fire, 3).
start(acolytes, water, 3).  start(acolytes, earth, 3).  start(acolytes, air, 3).
building_cost(acolytes, dwelling, 1, 2).  building_cost(acolytes, trading_house, 2, 6).
building_cost(acolytes, temple, 2, 5).  building_cost(acolytes, stronghold, 4, 8).
building_cost(acolytes, sanctuary, 4, 8).
income(acolytes, dwelling, (1..3; 5..7), workers, 1).  income(acolytes, trading_house, 1..4, coins, 2).
income(acolytes, trading_house, 1..2, power, 1).  income(acolytes, trading_house, 3..4, power, 2).
income(acolytes, temple, 1..3, priests, 1).  income(acolytes, stronghold, 1, power, 2).
income(acolytes, sanctuary, 1, priests, 1).
shipping_track(acolytes, 0, 3).  shipping_vp(acolytes, 1, 2).  shipping_vp(acolytes, 2, 3).
shipping_vp(acolytes, 3, 4).

home(dragonlords, volcano).
start(dragonlords, coins, 15).  start(dragonlords, workers, 3).  start(dragonlords, priests, 0).
start(dragonlords, vp, 20).  start(dragonlords, bowls, (4, 4, 0)).  start(dragonlords, dwellings, 2).
start(dragonlords, fire, 2).
building_cost(dragonlords, dwelling, 1, 2).  building_cost(dragonlords, trading_house, 2, 6).
building_cost(dragonlords, temple, 2, 5).  building_cost(dragonlords, stronghold, 4, 8).
building_cost(dragonlords, sanctuary, 4, 8).
income(dragonlords, dwelling, (1..3; 5..7), workers, 1).  income(dragonlords, trading_house, 1..4, coins, 2).
income(dragonlords, trading_house, 1..2, power, 1).  income(dragonlords, trading_house, 3..4, power, 2).
income(dragonlords, temple, 1..3, priests, 1).  income(dragonlords, stronghold, 1, power, 2).
income(dragonlords, sanctuary, 1, priests, 1).
shipping_track(dragonlords, 0, 3).  shipping_vp(dragonlords, 1, 2).  shipping_vp(dragonlords, 2, 3).
shipping_vp(dragonlords, 3, 4).

home(shapeshifters, chosen_terrain).
start(shapeshifters, coins, 15).  start(shapeshifters, workers, 3).  start(shapeshifters, priests, 0).
start(shapeshifters, vp, 20).  start(shapeshifters, bowls, (4, 4, 0)).  start(shapeshifters, dwellings, 2).
start(shapeshifters, fire, 1).  start(shapeshifters, water, 1).
building_cost(shapeshifters, dwelling, 1, 2).  building_cost(shapeshifters, trading_house, 2, 6).
building_cost(shapeshifters, temple, 2, 5).  building_cost(shapeshifters, stronghold, 3, 6).
building_cost(shapeshifters, sanctuary, 4, 6).
income(shapeshifters, dwelling, 0..7, workers, 1).  income(shapeshifters, trading_house, 1..4, coins, 2).
income(shapeshifters, trading_house, 1..2, power, 1).  income(shapeshifters, trading_house, 3..4, power, 2).
income(shapeshifters, temple, 1..3, priests, 1).  income(shapeshifters, stronghold, 1, power, 4).
income(shapeshifters, sanctuary, 1, priests, 1).
shipping_track(shapeshifters, 0, 3).  shipping_vp(shapeshifters, 1, 2).  shipping_vp(shapeshifters, 2, 3).
shipping_vp(shapeshifters, 3, 4).
spade_price(shapeshifters, 0, workers, 3).

home(riverwalkers, unlocked_terrain).
start(riverwalkers, coins, 15).  start(riverwalkers, workers, 3).  start(riverwalkers, priests, 0).
start(riverwalkers, vp, 20).  start(riverwalkers, bowls, (10, 2, 0)).  start(riverwalkers, dwellings, 2).
start(riverwalkers, fire, 1).  start(riverwalkers, air, 1).
building_cost(riverwalkers, dwelling, 1, 2).  building_cost(riverwalkers, trading_house, 2, 6).
building_cost(riverwalkers, temple, 2, 5).  building_cost(riverwalkers, stronghold, 4, 6).
building_cost(riverwalkers, sanctuary, 4, 6).
income(riverwalkers, dwelling, (0..2; 4..5; 7..8), workers, 1).
income(riverwalkers, trading_house, 1..4, coins, 2).  income(riverwalkers, trading_house, 1..2, power, 1).
income(riverwalkers, trading_house, 3..4, power, 2).  income(riverwalkers, temple, (1; 3), priests, 1).
income(riverwalkers, temple, 2, power, 5).  income(riverwalkers, stronghold, 1, power, 2).
income(riverwalkers, sanctuary, 1, priests, 1).
shipping_track(riverwalkers, 1, 1).

starting_points(of_2017, icemaidens, 20).  starting_points(of_2017, riverwalkers, 21).
starting_points(of_2017, shapeshifters, 22).  starting_points(of_2017, yetis, 22).
starting_points(of_2017, acolytes, 23).  starting_points(of_2017, dragonlords, 24).
