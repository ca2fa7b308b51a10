% Scenes of upgrades, towns, cults and power from neighbours.

#defined upgrade_path/2.

family(upgrades,
    "any faction makes any upgrade in round 1 or 6, with few or enough coins, beside a rival or not",
    "libovolná rasa přestavuje v 1. nebo 6. kole, s málem či dostatkem peněz, vedle soupeře nebo bez něj").
family(towns,
    "three factions build a temple in a row of four buildings, with a cult on 8 or 9",
    "tři rasy stavějí svatyni v řadě čtyř budov, s kultem na 8 nebo 9").
family(two_favors,
    "the Chaos Magicians do the same, and take two favor tiles in either order",
    "totéž dělají mágové a berou si dvě prémiové destičky v obojím pořadí").
family(cults,
    "any faction sends a priest or steps back, from spaces 0 and 7 to 10, with or without a key",
    "libovolná rasa vysílá šamana nebo ustupuje z polí 0 a 7 až 10, s klíčem nebo bez něj").
family(leeching,
    "a rival takes or declines power from the Cultists or the Witches, with little or much room",
    "soupeř přijímá nebo odmítá energii od kultistů či čarodějnic, s málem či dostatkem místa").

piece(dwelling, dwellings, "D"; trading_house, "trading-houses", "TP"; temple, temples, "TE").
piece(stronghold, stronghold, "SH"; sanctuary, sanctuary, "SA").

1 { upgrade(Old, New) : upgrade_path(Old, New) } 1 :- scene(upgrades).
1 { given(key(round), (1; 6)) } 1 :- scene(upgrades).
1 { has(coins, (4; 20)) } 1 :- scene(upgrades).
{ rival_on(Hex) } :- scene(upgrades), spot(1, Hex).
anchor_holds(Key) :- upgrade(Old, _), piece(Old, Key, _).
then(1, words(upgrade, Hex, to, Code)) :- upgrade(_, New), piece(New, _, Code), anchor(Hex).

founding :- scene((towns; two_favors)).
cast(witches; swarmlings; mermaids) :- scene(towns).
cast(chaosmagicians) :- scene(two_favors).
owns("trading-houses", ("A1"; "A2")) :- founding.
owns(dwellings, "A3") :- founding.
1 { owns((dwellings; temples), "A4") } 1 :- founding.
1 { marker((fire; water), 8..9) } 1 :- founding.
then(1, "upgrade A1 to TE") :- founding.
favor_choice("FAV5"; "FAV6"; "FAV10").
1 { favor(2, Tile) : favor_choice(Tile) } 1 :- founding.
1 { favor(3, Tile) : favor_choice(Tile), not favor(2, Tile) } 1 :- scene(two_favors).
then(Place, glued("+", Tile)) :- favor(Place, Tile).
{ then(4, ("+TW1"; "+TW5")) } 1 :- founding.

anchor_holds(dwellings) :- scene(cults).
1 { marker(fire, (0; 7..10)) } 1 :- scene(cults).
{ owns(towns, "TW1") } :- scene(cults).
1 { then(1, ("send p to FIRE"; "send p to FIRE for 1"; "-FIRE")) } 1 :- scene(cults).

cast(cultists; witches) :- scene(leeching).
upgrade(dwelling, trading_house) :- scene(leeching).
rival_on(Hex) :- scene(leeching), spot(1..2, Hex).
has(power, (5, 7, 0)) :- scene(leeching).
1 { given(key(players, Faction, power), ((5, 7, 0); (0, 1, 11))) } 1 :- scene(leeching), rival(Faction).
by(2, Faction) :- scene(leeching), rival(Faction).
{ part(2, 1, "burn 1") } :- scene(leeching).
1 { part(2, 2, words((leech; decline), 1..2, from, Faction)) } 1 :- scene(leeching), me(Faction).
