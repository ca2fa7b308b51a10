% The numbers in the abilities and strongholds of Fire & Ice.

% pair(Faction, Pair): the two factions of a pair are the sides of one board.
pair((icemaidens; yetis), ice).  pair((acolytes; dragonlords), volcano).  pair((shapeshifters; riverwalkers), variable).

% new_terrain(Terrain): it is neither on the cycle nor printed on a map.
new_terrain(ice; volcano).

% ice_from_start(Spades): what it takes to turn an ice faction's starting terrain into ice.
ice_from_start(1).

% volcano_price(Faction, Ground, Amount): cult steps or power tokens, on an opponent's `home` terrain or any `other`.
volcano_price(acolytes, other, 3).  volcano_price(acolytes, home, 4).
volcano_price(dragonlords, other, 1).  volcano_price(dragonlords, home, 2).

% power_discount(Faction, Power): the faction pays so much less for a power action.
power_discount(yetis, 1).

% own_power_value(Faction, Building, Value): the faction's building has another power value than usual.
own_power_value(yetis, (stronghold; sanctuary), 4).

ability(icemaidens, pass, vp, 3).  % for each temple, with the stronghold
ability(acolytes, spade, cult_step, 1).
ability(acolytes, priest_sent, cult_step, 1).  % with the stronghold
ability(dragonlords, spade, token, 1).
ability(dragonlords, stronghold, token, 1).  % for each player
ability(shapeshifters, power_taken, token_purchase, 1).
ability(shapeshifters, power_declined, power, 1).

stronghold_reward(riverwalkers, bridge, 2).
