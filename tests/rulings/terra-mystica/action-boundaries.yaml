# Where one action or turn ends and the next begins. Model-labelled.

name: "In the double turn the second dwelling is reached from the first, which was dug for"
game: terra-mystica
terrain: {E7: wasteland}
players: {chaosmagicians: {stronghold: E5}}
move: "chaosmagicians: action ACTC. dig 2. build E6. build E7"
expect: {verdict: legal, after: {players: {chaosmagicians: {dwellings: [E6, E7]}}}}
---
name: "The last player writes two turns in one row, and reaches the second hex from the first"
game: terra-mystica
readings: [site]
players: {halflings: {dwellings: [F5]}, witches: {passed: true}}
move: "halflings: dig 1. build G5. build H7"
expect: {verdict: legal}
---
name: "The manual's three-hex form of `connect`"
game: terra-mystica
players: {mermaids: {trading-houses: [G2, H4], temples: [I6], dwellings: [H5]}}
move: "mermaids: connect G2:H4:I6. +TW1"
expect: {verdict: legal}
---
name: "Mermaids upgrade, the neighbour takes power, then they found a river town in the same turn"
game: terra-mystica
terrain: {C4: lakes, C3: lakes}
players:
  mermaids: {dwellings: [C4], temples: [C3], sanctuary: D5}
  halflings: {dwellings: [B4]}
move: ["mermaids: upgrade C4 to TP", "halflings: leech 1", "mermaids: connect r10. +TW1"]
expect: {verdict: legal}
---
name: "A player may not end the turn with `done` and no action"
game: terra-mystica
turn: witches
players: {witches: {dwellings: [F4], power: [0, 0, 12]}, nomads: {dwellings: [F3]}}
move: "witches: convert 1PW to 1C. done"
expect: {verdict: illegal}
---
name: "With the two-spade action, bought spades may not go on the second hex"
game: terra-mystica
players: {witches: {dwellings: [F4]}}
move: "witches: action ACT6. dig 2. transform E7. transform E6"
expect: {verdict: illegal}
---
name: "a second turn next to the first dwelling needs no tunnel"
game: terra-mystica
readings: [site-chained-turns]
terrain: {E5: mountains}
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 3. build E6. build E5"
expect: {verdict: legal, changes: {dwarves: {vp: 0, workers: -11}}}
---
name: "a second turn tunnels from the first dwelling"
game: terra-mystica
readings: [site-chained-turns]
players:
  dwarves: {dwellings: [E9]}
move: "dwarves: build F6. build H8"
expect: {verdict: legal, changes: {dwarves: {vp: 4, workers: -4}}}
---
name: "a second turn next to the first dwelling needs no carpet"
game: terra-mystica
readings: [site-chained-turns]
terrain: {G6: desert, G5: desert}
players:
  fakirs: {dwellings: [G7]}
move: "fakirs: build G6. build G5"
expect: {verdict: legal, changes: {fakirs: {vp: 0, priests: 0}}}
---
name: "a tunnel may be declared for each turn"
game: terra-mystica
readings: [site-chained-turns]
players:
  dwarves: {dwellings: [F6]}
move: "dwarves: tunnel H6. build H6. tunnel H8. build H8"
expect: {verdict: legal, changes: {dwarves: {vp: 8}}}
---
name: "the second action ships from the first dwelling"
game: terra-mystica
terrain: {F4: wasteland, G3: wasteland}
players:
  chaosmagicians: {stronghold: E6, shipping: 1}
move: "chaosmagicians: action ACTC. build F4. build G3"
expect: {verdict: legal, cites: [tm/adjacent.indirect]}
---
name: "a turn after the Witches' ride starts from its dwelling"
game: terra-mystica
readings: [site-chained-turns]
terrain: {A4: forest}
players:
  witches: {stronghold: F4}
move: "witches: action ACTW. build A3. build A4"
expect: {verdict: legal}
---
name: "spades bought after the free ones are given up are the second action"
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. action ACT5. -SPADE. dig 1. build E7"
expect: {verdict: legal, open: []}
---
name: "the favor tiles of the first action come before the second"
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4, trading-houses: [E7]}
move: "chaosmagicians: action ACTC. upgrade E7 to TE. action ACT4. +FAV1. +FAV2"
expect: {verdict: illegal, cites: [tm/turn.actions], other-readings: {site-chained-turns: legal}}
---
name: "a key of the next turn does not complete a step of the last"
game: terra-mystica
readings: [site]
players:
  witches: {dwellings: [E6, E7, F4], stronghold: F3, cults: {fire: 8}}
move: "witches: send p to FIRE. upgrade F4 to TP. +TW1"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 9}}}}}
---
name: "the Halflings' spades are judged before their next turn"
game: terra-mystica
readings: [site-chained-turns]
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. transform E11 to swamp. transform G6 to swamp. send p to FIRE"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: "a conversion may follow the neighbours' answers"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 1"
  - "witches: convert 1W to 1C"
expect: {verdict: legal, after: {turn: nomads}}
---
name: "a conversion may follow the action in a row of its own"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "witches: send p to FIRE"
  - "witches: burn 1"
expect: {verdict: legal, after: {turn: nomads}}
---
name: "no second action follows the answers"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 1"
  - "witches: convert 1W to 1C. send p to FIRE"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: "the turn is over once the next player converts"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 1"
  - "nomads: convert 1W to 1C"
  - "witches: convert 1W to 1C"
expect: {verdict: illegal, cites: [tm/turn.convert]}
---
name: "the turn is over once the next player acts"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
  giants: {dwellings: [A6]}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 1"
  - "nomads: send p to AIR"
  - "witches: convert 1W to 1C"
expect: {verdict: illegal, cites: [tm/turn.convert]}
---
name: "the turn is over once the player says so"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 1"
  - "witches: done"
  - "witches: convert 1W to 1C"
expect: {verdict: illegal, cites: [tm/turn.convert]}
---
name: "the site hands the turn over at once"
game: terra-mystica
readings: [site]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 1"
  - "witches: convert 1W to 1C"
expect: {verdict: illegal}
---
name: "the next player waits for the tile of a late river town"
game: terra-mystica
players:
  mermaids: {dwellings: [C4], temples: [C3], sanctuary: D5}
  halflings: {dwellings: [B4]}
move:
  - "mermaids: upgrade C4 to TP"
  - "halflings: leech 1"
  - "mermaids: connect r10"
  - "halflings: send p to AIR"
expect: {verdict: illegal, cites: [tm/turn.order]}
---
name: "the Halflings' digging goes on after the answers"
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
  witches: {dwellings: [F6]}
move:
  - "halflings: upgrade F7 to SH. transform E10"
  - "witches: leech 1"
  - "halflings: transform G7. build G7"
expect: {verdict: legal, after: {turn: witches, pending: []}}
---
name: "the Halflings' dwelling may follow the answers"
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
  witches: {dwellings: [F6]}
move:
  - "halflings: upgrade F7 to SH. transform E10. transform G6"
  - "witches: leech 1"
  - "halflings: build G6"
expect: {verdict: legal, after: {turn: witches}}
---
name: "the Halflings' spades are lost when the next player acts"
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
  witches: {dwellings: [F6]}
move:
  - "halflings: upgrade F7 to SH. transform E10"
  - "witches: leech 1"
  - "witches: send p to AIR"
expect: {verdict: legal, says: Halflings, after: {turn: halflings, pending: []}}
---
name: "done may follow the action"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: send p to FIRE. done"
expect: {verdict: legal, after: {turn: nomads}}
---
name: "the last player's done may follow the answers"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3], passed: true}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 1"
  - "witches: convert 1W to 1C. done"
expect: {verdict: legal, open: []}
---
name: "done alone is no turn"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: done"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: "done is not the second half of a double action"
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. send p to FIRE. done"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: "done leaves no bought spade"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. done"
expect: {verdict: illegal, cites: [tm/spade.no-store]}
---
name: "done ends the digging"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: dig 1. transform E7. done. build E7"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: "a spare spade given up is not bought back for a second hex"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7. -SPADE. dig 1. transform G2 to mountains"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: "hexes taken in another order than written are said to be"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E6 to swamp. build E7"
expect: {verdict: legal, says: another order than written}
---
name: "hexes taken as written are not"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7. transform E6 to swamp"
expect: {verdict: legal, not-says: another order}
---
name: "of two rivers between the hexes, the one that makes a town is meant"
game: terra-mystica
players:
  mermaids: {trading-houses: [G2, H4], temples: [I6], dwellings: [H5]}
move: "mermaids: connect G2:H4. +TW1"
expect: {verdict: legal, after: {players: {mermaids: {river-towns: [r33]}}}}
---
name: "three hexes must share a river space"
game: terra-mystica
players:
  mermaids: {trading-houses: [G2, H4], temples: [I6], dwellings: [H5]}
move: "mermaids: connect G2:H4:H5"
expect: {verdict: illegal, cites: [tm/faction.mermaids]}
---
name: "on the site the Darklings' turn is theirs until they have made their exchange"
game: terra-mystica
readings: [site]
options: [strict-darkling-sh]
players:
  darklings: {trading-houses: [E5]}
  nomads: {dwellings: [F3]}
move: ["darklings: upgrade E5 to SH", "nomads: leech 1", "darklings: convert 1W to 1P. burn 1"]
expect: {verdict: legal, after: {turn: nomads}}
