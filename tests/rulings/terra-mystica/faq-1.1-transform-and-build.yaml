# FAQ 1.1: transforming and building. The cycle is desert, plains, swamp, lakes, forest, mountains, wasteland.
name: a hex may be transformed and built on in one action
game: terra-mystica
players:
  witches: {dwellings: [F4], coins: 5, workers: 5}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  cites: [tm/1.1a, tm/build.dwelling, tm/transform.cost]
  not-cites: [tm/1.1d, tm/1.1c]
  changes: {witches: {workers: -4, coins: -2, vp: 0}}
  after: {terrain: {E7: forest}, players: {witches: {dwellings: [E7, F4]}}}
---
name: a dwelling goes on home terrain only
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: build E7"
expect: {verdict: illegal, cites: [tm/1.1a], not-cites: [tm/adjacent.reach, tm/cost.pay]}
---
name: a hex may be transformed to terrain that is not the player's own
game: terra-mystica
players:
  witches: {dwellings: [E9]}
move: "witches: dig 1. transform E10 to lakes"
expect:
  verdict: legal
  cites: [tm/1.1a]
  changes: {witches: {workers: -3, coins: 0}}
  after: {terrain: {E10: lakes}}
---
name: no dwelling on a hex left short of home terrain
game: terra-mystica
players:
  witches: {dwellings: [E9]}
move: "witches: dig 1. transform E10 to lakes. build E10"
expect: {verdict: illegal, cites: [tm/1.1a]}
---
name: one spade does not make swamp fit for the Witches' dwelling
game: terra-mystica
players:
  witches: {dwellings: [E9]}
move: "witches: dig 1. build E10"
expect: {verdict: illegal, cites: [tm/1.1a]}
---
name: a dwelling may be built with no transforming
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: build E7"
expect:
  verdict: legal
  cites: [tm/1.1a]
  not-cites: [tm/1.1f, tm/transform.cost]
  changes: {witches: {workers: -1, coins: -2}}
---
name: a hex may be turned to home terrain and left empty
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform E7"
expect:
  verdict: legal
  cites: [tm/1.1a]
  changes: {witches: {workers: -3, coins: 0}}
  after: {terrain: {E7: forest}, players: {witches: {dwellings: [F4]}}}
---
name: no dwelling out of reach, even on home terrain
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: build I11"
expect: {verdict: illegal, cites: [tm/1.1a, tm/adjacent.reach]}
---
name: no transforming out of reach
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform A2"
expect: {verdict: illegal, cites: [tm/1.1a, tm/adjacent.reach]}
---
name: an opponent's building gives no reach
game: terra-mystica
players:
  witches: {dwellings: [A3]}
  nomads: {dwellings: [F3]}
move: "witches: build F4"
expect: {verdict: illegal, cites: [tm/1.1a, tm/adjacent.reach]}
---
name: a hex across the river is in reach by shipping
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 1}
move: "witches: build G3"
expect:
  verdict: legal
  cites: [tm/1.1a, tm/1.3a, tm/adjacent.indirect]
  not-cites: [tm/adjacent.direct]
  changes: {witches: {workers: -1, coins: -2}}
---
name: bought spades go on one hex only
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 2. transform A2. transform A4"
expect: {verdict: illegal, cites: [tm/1.1a]}
---
name: bought spades and the dwelling go on the same hex
game: terra-mystica
terrain: {F6: forest}
players:
  witches: {dwellings: [F4, E9]}
move: "witches: dig 1. transform E6 to black. build F6"
expect: {verdict: illegal, cites: [tm/1.1a, tm/1.1f]}
---
name: a hex in reach by a tunnel still needs home terrain for a dwelling
game: terra-mystica
players:
  dwarves: {dwellings: [E8]}
move: "dwarves: build E6"
expect: {verdict: illegal, cites: [tm/1.1a], not-cites: [tm/2.1a]}
---
name: a hex that is both out of reach and foreign breaks both rules
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: build A1"
expect: {verdict: illegal, cites: [tm/1.1a, tm/adjacent.reach, tm/build.dwelling]}
---
name: one hex may take six spades, the long way round the cycle
game: terra-mystica
players:
  witches: {dwellings: [F4], workers: 19, coins: 2}
move: "witches: dig 6. transform E7 to forest using 6. build E7"
expect:
  verdict: legal
  cites: [tm/1.1b]
  changes: {witches: {workers: -19, coins: -2}}
---
name: transforming stops at home terrain
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 2. transform A4 to mountains using 2"
expect: {verdict: illegal, cites: [tm/1.1b]}
---
name: lakes become mountains the long way, which avoids the Witches' forest
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 5. transform A4 to mountains using 5"
expect:
  verdict: legal
  cites: [tm/1.1b]
  changes: {witches: {workers: -15}}
  after: {terrain: {A4: mountains}}
---
name: with five spades in hand the long way needs no spelling out
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 5. transform A4 to mountains"
expect:
  verdict: legal
  cites: [tm/1.1b]
  changes: {witches: {workers: -15}}
---
name: two spades cannot take lakes through the Witches' forest to mountains
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 2. transform A4 to mountains"
expect: {verdict: illegal, cites: [tm/1.1b]}
---
name: mountains cannot pass through the Witches' forest to lakes
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 2. transform A2 to lakes"
expect: {verdict: illegal, cites: [tm/1.1b]}
---
name: four spades take plains to forest the long way
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 4. transform E6 to forest using 4. build E6"
expect:
  verdict: legal
  cites: [tm/1.1b]
  changes: {witches: {workers: -13}}
---
name: Halflings score all six spades of the long way
game: terra-mystica
players:
  halflings: {dwellings: [E6], digging: 2}
move: "halflings: dig 6. transform E5 to plains using 6"
expect:
  verdict: legal
  cites: [tm/1.1b]
  changes: {halflings: {workers: -6, vp: 6}}
---
name: the direction cannot be changed within an action
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E6 to swamp. transform E6 to plains"
expect: {verdict: illegal, cites: [tm/1.1b]}
---
name: three spades cannot join neighbouring terrains without turning back
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 3. transform E7 to forest using 3"
expect: {verdict: illegal, cites: [tm/1.1b]}
---
name: a hex may be dug in two stages in the same direction
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E6 to swamp. transform E6 to lakes"
expect:
  verdict: legal
  not-cites: [tm/1.1d]
  changes: {witches: {workers: -6}}
  after: {terrain: {E6: lakes}}
---
name: no hex takes seven spades
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 7. transform E7 to mountains using 7"
expect: {verdict: illegal, cites: [tm/1.1b]}
---
name: a hex that has just become home terrain is not dug further
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7 to green. transform E7 to blue"
expect: {verdict: illegal, cites: [tm/1.1b, tm/1.1c]}
---
name: a player may transform a hex of their own home terrain
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform E7 to mountains"
expect:
  verdict: legal
  cites: [tm/1.1c]
  changes: {witches: {workers: -3}}
---
name: home terrain cannot be dug all the way round to itself
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: dig 7. transform E7 to forest using 7"
expect: {verdict: illegal, cites: [tm/1.1c]}
---
name: home terrain may take six spades
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: dig 6. transform E7 to lakes using 6"
expect:
  verdict: legal
  cites: [tm/1.1c]
  changes: {witches: {workers: -18}}
  after: {terrain: {E7: lakes}}
---
name: printed home terrain may be transformed away too
game: terra-mystica
players:
  witches: {dwellings: [C3], shipping: 1}
move: "witches: dig 1. transform C4 to lakes"
expect:
  verdict: legal
  cites: [tm/1.1c]
  after: {terrain: {C4: lakes}}
---
name: home terrain made in an earlier turn may be transformed away
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move:
  - "witches: dig 1. transform E7"
  - "witches: dig 1. transform E7 to lakes"
expect:
  verdict: legal
  cites: [tm/1.1c]
  changes: {witches: {workers: -6}}
  after: {terrain: {E7: lakes}}
---
name: home terrain made in the first half of a double action may not be dug away in the second
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. dig 1. transform E7. dig 1. transform E7 to desert"
expect: {verdict: illegal, cites: [tm/1.1c]}
---
name: home terrain dug away cannot be dug back for a dwelling in the same action
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E7 to lakes. build E7"
expect: {verdict: illegal, cites: [tm/1.1b]}
---
name: a spare free spade goes to a second hex once the first is home terrain
game: terra-mystica
players:
  witches: {dwellings: [A3], power: [0, 6, 6]}
move: "witches: action ACT6. transform A4. transform A2. build A4"
expect:
  verdict: legal
  cites: [tm/1.1d]
  changes: {witches: {workers: -1, coins: -2, power: [6, 0, -6]}}
  after: {terrain: {A2: forest, A4: forest}}
---
name: free spades cannot be split when neither hex becomes home terrain
game: terra-mystica
players:
  witches: {dwellings: [A10]}
move: "witches: action ACT6. transform B5 to lakes. transform A9 to mountains"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: the dwelling may go on the second of the two hexes
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT6. transform A4. build A2"
expect:
  verdict: legal
  cites: [tm/1.1d]
  changes: {witches: {workers: -1}}
  after: {players: {witches: {dwellings: [A2, A3]}}}
---
name: the second hex need not reach home terrain
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7. transform E6 to swamp. build E7"
expect:
  verdict: legal
  cites: [tm/1.1d]
  after: {terrain: {E6: swamp, E7: forest}}
---
name: the digging of one action is judged as a whole, whichever hex is written first
game: terra-mystica
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT6. transform E6 to black. build E7"
expect: {verdict: legal, cites: [tm/1.1d]}
---
name: workers may top up a free spade on the shortest way home
game: terra-mystica
players:
  witches: {dwellings: [E9], power: [0, 0, 4]}
move: "witches: action ACT5. dig 1. build E10"
expect:
  verdict: legal
  cites: [tm/1.1d]
  changes: {witches: {workers: -4, coins: -2, power: [4, 0, -4]}}
---
name: the top-up is paid at the player's current rate
game: terra-mystica
players:
  witches: {dwellings: [F4], digging: 2}
move: "witches: action ACT5. dig 2. build E6"
expect:
  verdict: legal
  cites: [tm/1.1d]
  changes: {witches: {workers: -3}}
---
name: a top-up on the shortest way may stop short of home terrain
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. dig 1. transform E6 to lakes"
expect:
  verdict: legal
  cites: [tm/1.1d]
  changes: {witches: {workers: -3}}
---
name: workers cannot top up a free spade that leads away from home
game: terra-mystica
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT5. dig 1. transform G2 to brown"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: workers cannot top up a free spade for the long way home
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. dig 3. transform E6 to forest using 4. build E6"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: free spades alone may lead away from home
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform G2 to plains"
expect:
  verdict: legal
  changes: {witches: {workers: 0}}
  after: {terrain: {G2: plains}}
---
name: the bonus card's spade may be topped up like any free spade
game: terra-mystica
players:
  witches: {dwellings: [E9], bonus: BON1}
move: "witches: action BON1. dig 1. build E10"
expect:
  verdict: legal
  cites: [tm/1.1d]
  changes: {witches: {workers: -4}}
  after: {players: {witches: {used: [BON1]}}}
---
name: Darklings top up free spades with priests
game: terra-mystica
players:
  darklings: {dwellings: [E10], priests: 1}
move: "darklings: action ACT5. dig 1. build E9"
expect:
  verdict: legal
  cites: [tm/1.1d]
  changes: {darklings: {priests: -1, workers: -1, vp: 2}}
---
name: no spade is spare for a second hex when workers paid for the first
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 2. transform E6. transform E7"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: one free spade and one bought cannot serve two hexes
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT5. dig 1. transform A2. transform A4"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: only one dwelling comes of two free spades
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT6. build A2. build A4"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: the Halflings' stronghold may turn three hexes to plains
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. transform E10. transform G7. transform E11 to swamp. build G7"
expect:
  verdict: legal
  cites: [tm/1.1d, tm/stronghold.halflings]
  changes: {halflings: {vp: 3, workers: -5, coins: -10}}
---
name: only one of the Halflings' three hexes may stay short of home terrain
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. transform E11 to swamp. transform E10. transform G6 to swamp"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: a spare free spade may go unused
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. build E7"
expect:
  verdict: legal
  changes: {witches: {workers: -1, coins: -2}}
  after: {pending: []}
---
name: a spare free spade may be given up in words
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7 to green. -SPADE. build E7"
expect:
  verdict: legal
  changes: {witches: {workers: -1, coins: -2}}
---
# The FAQ lets only spare free spades go to a second hex.
name: workers may not top up the second hex
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 1. transform E7. build G2"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: the new dwelling gives no reach to the rest of its own action
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. build E7. transform D5"
expect: {verdict: illegal, cites: [tm/1.1e]}
---
name: both hexes are transformed first, and then the dwelling is built
game: terra-mystica
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT6. transform E7. transform F6. build E7"
expect: {verdict: legal, cites: [tm/1.1e]}
---
name: no transforming after the dwelling, even on a hex that was in reach before
game: terra-mystica
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT6. build E7. transform F6 to green"
expect: {verdict: illegal, cites: [tm/1.1e]}
---
name: a freshly transformed hex gives no reach either
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7. transform D5. build E7"
expect: {verdict: illegal, cites: [tm/adjacent.reach]}
---
name: the new dwelling gives reach in the next turn
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move:
  - "witches: dig 1. build E7"
  - "witches: dig 1. transform D5"
expect:
  verdict: legal
  changes: {witches: {workers: -7}}
---
name: the Halflings' stronghold spades all come before the dwelling
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. build E10. transform G7"
expect: {verdict: illegal, cites: [tm/1.1e]}
---
name: with free spades, no dwelling on a hex that was home terrain already
game: terra-mystica
terrain: {A2: forest}
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT5. transform A4. build A2"
expect: {verdict: illegal, cites: [tm/1.1f]}
---
name: with free spades, the dwelling goes on the hex just transformed
game: terra-mystica
terrain: {A2: forest}
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT5. transform A4. build A4"
expect:
  verdict: legal
  cites: [tm/1.1f]
  changes: {witches: {workers: -1, coins: -2}}
---
name: the untransformed hex is barred also when the spade makes no home terrain
game: terra-mystica
terrain: {F6: forest}
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT5. transform E6 to black. build F6"
expect: {verdict: illegal, cites: [tm/1.1f]}
---
name: a hex cannot be chosen for zero spades to open a second one
game: terra-mystica
terrain: {A2: forest}
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT6. transform A2 to forest using 0. transform A4. build A2"
expect: {verdict: illegal, cites: [tm/1.1f]}
---
name: building first on home terrain does not free the spades for another hex
game: terra-mystica
terrain: {A2: forest}
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT5. build A2. transform A4"
expect: {verdict: illegal, cites: [tm/1.1f, tm/1.1e]}
---
name: the Halflings' stronghold dwelling goes on a hex that its spades transformed
game: terra-mystica
players:
  halflings: {trading-houses: [E10]}
move: "halflings: upgrade E10 to SH. transform E11. build F7"
expect: {verdict: illegal, cites: [tm/1.1f]}
---
name: a player who only builds may use a hex that was home terrain already
game: terra-mystica
terrain: {A2: forest}
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT5. build A2"
expect:
  verdict: legal
  changes: {witches: {workers: -1, coins: -2}}
---
name: a situation in Czech gets the same ruling on a dwelling outside home terrain
hra: terra-mystica
hráči:
  čarodějnice: {usedlosti: [E9], dělníci: 4, peníze: 2}
tah: "čarodějnice: dig 1. transform E10 to jezera. build E10"
expect: {verdict: illegal, cites: [tm/1.1a]}
---
name: a free spade that only builds ends the turn
game: terra-mystica
terrain: {A2: forest}
players:
  witches: {dwellings: [A3]}
  nomads: {dwellings: [A5]}
move:
  - "witches: action ACT5. build A2. convert 1PW to 1C"
  - "nomads: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/spade.no-store]
  changes: {witches: {coins: -1}}
---
name: with two bought spades the dwelling gives no reach either
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. build E7. transform D5"
expect: {verdict: illegal, cites: [tm/1.1e, tm/1.1a]}
---
name: no spade may be bought after the dwelling
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. build E7. dig 1. transform D5"
expect: {verdict: illegal, cites: [tm/1.1e, tm/turn.actions]}
---
name: nor may a second hex be topped up to a terrain short of home
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 1. transform E7. transform E6 to lakes"
expect: {verdict: illegal, cites: [tm/1.1d]}
