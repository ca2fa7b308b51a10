# Base rules: dwellings, transforming, upgrades, bridges and the limits of pieces.
name: a dwelling costs a worker and two coins
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4], workers: 1, coins: 2}
move: "witches: build E7"
expect:
  verdict: legal
  cites: [tm/build.dwelling, tm/cost.pay]
  after: {terrain: {E7: forest}, players: {witches: {workers: 0, coins: 0}}}
---
name: one coin short is no dwelling
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4], workers: 1, coins: 1}
move: "witches: build E7"
expect: {verdict: illegal, cites: [tm/cost.pay, tm/build.dwelling]}
---
name: stocks that are left out are enough, and the verdict says how much it takes
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. build E7"
expect: {verdict: legal, not-cites: [tm/cost.pay], needs: {workers: 4, coins: 2}}
---
name: no dwelling in the river
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: build r22"
expect: {verdict: illegal, cites: [tm/build.dwelling], not-cites: [tm/1.1a, tm/adjacent.reach]}
---
name: no dwelling on a built hex
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [E7]}
move: "witches: dig 1. build E7"
expect: {verdict: illegal, cites: [tm/build.dwelling], not-cites: [tm/1.1a]}
---
name: one action builds one dwelling
game: terra-mystica
terrain: {A2: forest, A4: forest}
players:
  witches: {dwellings: [A3]}
move: "witches: build A2. build A4"
expect: {verdict: illegal, cites: [tm/build.dwelling, tm/1.1a, tm/turn.actions], not-cites: [tm/1.1d]}
---
name: the river cannot be transformed
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform r22"
expect: {verdict: illegal, cites: [tm/transform.target]}
---
name: one's own building cannot be transformed away
game: terra-mystica
players:
  witches: {dwellings: [F4, E7]}
move: "witches: dig 1. transform E7 to lakes"
expect: {verdict: illegal, cites: [tm/transform.target]}
---
name: a hex cannot be transformed into what it is
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform E7 to mountains"
expect: {verdict: illegal, cites: [tm/transform.target], not-cites: [tm/transform.cost, tm/1.1f]}
---
name: a transformed hex is reserved for nobody
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8]}
move:
  - "witches: dig 1. transform E7"
  - "nomads: dig 3. build E7"
expect:
  verdict: legal
  cites: [tm/transform.target]
  changes: {nomads: {workers: -10}}
---
name: a hex dug back to its printed terrain is no longer listed
game: terra-mystica
terrain: {E7: wasteland}
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform E7 to mountains"
expect:
  verdict: legal
  not-says: lose
  after: {terrain: {}}
---
name: a transformation needs its spades
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: transform E7"
expect: {verdict: illegal, cites: [tm/transform.cost]}
---
name: two spades are too few for three steps
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E6 to forest"
expect: {verdict: illegal, cites: [tm/transform.cost], not-cites: [tm/1.2a]}
---
name: with no terrain named a hex goes towards home as far as the spades take it
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E6"
expect:
  verdict: legal
  changes: {witches: {workers: -6}}
  after: {terrain: {E6: lakes}}
---
name: a spade costs two workers after one improvement
game: terra-mystica
players:
  witches: {dwellings: [F4], digging: 1}
move: "witches: dig 3. transform E6"
expect:
  verdict: legal
  cites: [tm/transform.cost]
  changes: {witches: {workers: -6}}
---
name: spades may be bought one at a time
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. dig 1. transform G2"
expect:
  verdict: legal
  changes: {witches: {workers: -6}}
  after: {terrain: {G2: forest}}
---
name: a spade may be bought between two stages of one hex
game: terra-mystica
players:
  witches: {dwellings: [E9]}
move: "witches: dig 1. transform E10 to lakes. dig 1. build E10"
expect:
  verdict: legal
  changes: {witches: {workers: -7}}
---
name: a spade cannot be paid with too few workers
game: terra-mystica
players:
  witches: {dwellings: [F4], workers: 2}
move: "witches: dig 1. build E7"
expect: {verdict: illegal, cites: [tm/transform.cost, tm/cost.pay]}
---
name: more spades cannot be bought than the dwelling takes
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. build E7"
expect: {verdict: illegal, cites: [tm/spade.no-store]}
---
name: more spades cannot be bought than the transformation takes
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E7"
expect: {verdict: illegal, cites: [tm/spade.no-store]}
---
name: a spade cannot be bought for a hex that needs none
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. build E7"
expect: {verdict: illegal, cites: [tm/spade.no-store]}
---
name: a bought spade cannot be given up
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. -SPADE"
expect: {verdict: illegal, cites: [tm/spade.no-store]}
---
name: a free spade left over is lost
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7"
expect:
  verdict: legal
  cites: [tm/spade.no-store]
  after: {pending: []}
---
name: a row may stop with its spades in hand
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: action ACT6"
expect:
  verdict: legal
  open: [spades]
  after: {turn: witches}
---
name: the spade tile scores two points a spade
game: terra-mystica
scoring: [SCORE1]
players:
  witches: {dwellings: [F4]}
move: "witches: dig 3. build E6"
expect:
  verdict: legal
  cites: [tm/round.score]
  changes: {witches: {vp: 6}}
---
name: the spade tile does not score an unused spade
game: terra-mystica
scoring: [SCORE1]
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. build E7"
expect:
  verdict: legal
  cites: [tm/round.score]
  changes: {witches: {vp: 2}}
---
name: the dwelling tile of this round scores
game: terra-mystica
round: 2
scoring: [SCORE4, SCORE3]
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  cites: [tm/round.score]
  changes: {witches: {vp: 2}}
---
name: another round's tile does not score
game: terra-mystica
scoring: [SCORE4, SCORE3]
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  not-cites: [tm/round.score]
  changes: {witches: {vp: 0}}
  assumes: {round: 1}
---
name: the town tile of the round scores five points
game: terra-mystica
scoring: [SCORE2]
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "nomads: upgrade F5 to TP. +TW1"
expect:
  verdict: legal
  cites: [tm/round.score]
  changes: {nomads: {vp: 10}}
---
name: the stronghold tile scores the sanctuary too
game: terra-mystica
scoring: [SCORE7]
players:
  witches: {temples: [F4]}
move: "witches: upgrade F4 to SA. +FAV1"
expect:
  verdict: legal
  cites: [tm/round.score]
  changes: {witches: {vp: 5}}
---
name: the temple tile scores four points
game: terra-mystica
options: [temple-scoring-tile]
scoring: [SCORE9]
players:
  witches: {trading-houses: [F4]}
move: "witches: upgrade F4 to TE. +FAV1"
expect:
  verdict: legal
  cites: [tm/round.score]
  changes: {witches: {vp: 4}}
---
name: the Earth 1 favor scores two points a dwelling
game: terra-mystica
players:
  witches: {dwellings: [F4], favors: [FAV11]}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  cites: [tm/favor.score]
  changes: {witches: {vp: 2}}
---
name: the Water 1 favor scores three points a trading house
game: terra-mystica
players:
  witches: {dwellings: [F4], favors: [FAV10, FAV11]}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  cites: [tm/favor.score]
  changes: {witches: {vp: 3}}
---
name: an opponent's favor tile scores nothing
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], favors: [FAV11]}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  not-cites: [tm/favor.score]
  changes: {witches: {vp: 0}, nomads: {vp: 0}}
---
name: a dwelling becomes a trading house, at the full price when alone
game: terra-mystica
players:
  witches: {dwellings: [F4, E7]}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  cites: [tm/upgrade.path, tm/upgrade.cost]
  not-cites: [tm/upgrade.favor, tm/upgrade.stronghold, tm/1.3a]
  changes: {witches: {workers: -2, coins: -6}}
  after: {players: {witches: {dwellings: [E7], trading-houses: [F4]}}}
---
name: a neighbour halves the coins of a trading house
game: terra-mystica
players:
  witches: {dwellings: [F4], coins: 3}
  nomads: {dwellings: [F3]}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  cites: [tm/upgrade.cost, tm/1.3a]
  changes: {witches: {coins: -3, workers: -2}}
---
name: a neighbour does not halve the price of a temple
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: upgrade F4 to TE. +FAV1"
expect:
  verdict: legal
  cites: [tm/upgrade.cost, tm/upgrade.favor, tm/favor.take]
  changes: {witches: {coins: -5, workers: -2}}
---
name: a dwelling cannot skip to a temple
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: upgrade F4 to TE"
expect: {verdict: illegal, cites: [tm/upgrade.path]}
---
name: a temple cannot become the stronghold
game: terra-mystica
players:
  witches: {temples: [F4]}
move: "witches: upgrade F4 to SH"
expect: {verdict: illegal, cites: [tm/upgrade.path]}
---
name: an opponent's building cannot be upgraded
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: upgrade F3 to TP"
expect: {verdict: illegal, cites: [tm/upgrade.path]}
---
name: an empty hex cannot be upgraded
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: upgrade E9 to TP"
expect: {verdict: illegal, cites: [tm/upgrade.path]}
---
name: an upgrade must be paid in full
game: terra-mystica
players:
  witches: {trading-houses: [F4], workers: 3}
move: "witches: upgrade F4 to SH"
expect: {verdict: illegal, cites: [tm/upgrade.cost, tm/cost.pay]}
---
name: a temple without its favor tile is legal so far
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: upgrade F4 to TE"
expect:
  verdict: legal
  cites: [tm/upgrade.favor]
  open: [favor-tile]
  after: {turn: witches}
---
name: the next player waits for the favor tile
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {dwellings: [A5]}
move:
  - "witches: upgrade F4 to TE"
  - "nomads: send p to FIRE"
expect: {verdict: illegal, cites: [tm/turn.order], says: favor tile}
---
name: a trading house brings no favor tile
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: upgrade F4 to TP. +FAV1"
expect: {verdict: illegal, cites: [tm/favor.take, tm/upgrade.favor]}
---
name: a temple brings one favor tile only
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
move: "witches: upgrade F4 to TE. +FAV1. +FAV2"
expect: {verdict: illegal, cites: [tm/favor.take]}
---
name: nobody holds two equal favor tiles
game: terra-mystica
players:
  witches: {trading-houses: [F4], favors: [FAV11]}
move: "witches: upgrade F4 to TE. +FAV11"
expect: {verdict: illegal, cites: [tm/favor.take]}
---
name: the only copy of a three-step favor tile can be gone
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {dwellings: [A5], favors: [FAV1]}
move: "witches: upgrade F4 to TE. +FAV1"
expect: {verdict: illegal, cites: [tm/favor.take]}
---
name: the third copy of a favor tile may be taken
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {dwellings: [A5], favors: [FAV11]}
  dwarves: {dwellings: [A2], favors: [FAV11]}
move: "witches: upgrade F4 to TE. +FAV11"
expect:
  verdict: legal
  cites: [tm/favor.take]
  changes: {witches: {cults: {earth: 1}}}
  after: {players: {witches: {favors: [FAV11]}}}
---
name: there is no fourth copy of a favor tile
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {favors: [FAV11]}
  dwarves: {favors: [FAV11]}
  halflings: {favors: [FAV11]}
move: "witches: upgrade F4 to TE. +FAV11"
expect: {verdict: illegal, cites: [tm/favor.take]}
---
name: the eighth dwelling may be built
game: terra-mystica
players:
  witches: {dwellings: [F4, A1, A3, A5, A7, A9, A11]}
move: "witches: dig 1. build E7"
expect: {verdict: legal, not-cites: [tm/pieces.limit]}
---
name: there is no ninth dwelling
game: terra-mystica
players:
  witches: {dwellings: [F4, A1, A3, A5, A7, A9, A11, A13]}
move: "witches: dig 1. build E7"
expect: {verdict: illegal, cites: [tm/pieces.limit]}
---
name: there is no fifth trading house
game: terra-mystica
players:
  witches: {dwellings: [F4], trading-houses: [A1, A3, A5, A7]}
move: "witches: upgrade F4 to TP"
expect: {verdict: illegal, cites: [tm/pieces.limit]}
---
name: there is no second stronghold
game: terra-mystica
players:
  witches: {trading-houses: [F4], stronghold: A3}
move: "witches: upgrade F4 to SH"
expect: {verdict: illegal, cites: [tm/pieces.limit]}
---
name: an opponent's pieces do not count against the limit
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {stronghold: A5}
move: "witches: upgrade F4 to SH"
expect: {verdict: legal, cites: [tm/upgrade.stronghold]}
---
name: a priest gained beyond the seven is lost
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 4, priests-placed: {fire: [3, 2, 2]}}
move: "witches: action ACT2"
expect:
  verdict: legal
  cites: [tm/pieces.limit]
  changes: {witches: {priests: 0}}
---
name: the seventh priest may be gained
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 3, priests-placed: {fire: [3, 2, 2]}}
  nomads: {dwellings: [A5], priests-placed: {air: [3]}}
move: "witches: action ACT2"
expect:
  verdict: legal
  not-cites: [tm/pieces.limit]
  changes: {witches: {priests: 1}}
---
name: with all seven priests placed none can be sent
game: terra-mystica
players:
  witches: {dwellings: [F4], priests-placed: {fire: [3, 2, 2, 2], water: [3, 2, 2]}}
move: "witches: send p to AIR"
expect: {verdict: illegal, cites: [tm/cost.pay]}
---
name: a bridge goes on a site beside the builder's building
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 3]}
move: "witches: action ACT1. bridge F4:G3"
expect:
  verdict: legal
  cites: [tm/bridge.place, tm/action.power]
  after: {pending: [], players: {witches: {bridges: ["F4:G3"], power: [3, 0, 0]}}}
---
name: the builder's building may be at either end of the bridge
game: terra-mystica
players:
  witches: {dwellings: [G3]}
move: "witches: action ACT1. bridge F4:G3"
expect: {verdict: legal, cites: [tm/bridge.place]}
---
name: no bridge without a building at one end
game: terra-mystica
players:
  witches: {dwellings: [A3]}
  nomads: {dwellings: [F4, G3]}
move: "witches: action ACT1. bridge F4:G3"
expect: {verdict: illegal, cites: [tm/bridge.place]}
---
name: no bridge straight through a river space
game: terra-mystica
players:
  witches: {dwellings: [D5]}
move: "witches: action ACT1. bridge D5:D6"
expect: {verdict: illegal, cites: [tm/bridge.place]}
---
name: no bridge between hexes that share an edge
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT1. bridge F4:G2"
expect: {verdict: illegal, cites: [tm/bridge.place]}
---
name: no bridge without the action that gives it
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: bridge F4:G3"
expect: {verdict: illegal, cites: [tm/bridge.place]}
---
name: one action gives one bridge
game: terra-mystica
players:
  witches: {dwellings: [C2]}
move: "witches: action ACT1. bridge C2:D3. bridge C2:D4"
expect: {verdict: illegal, cites: [tm/bridge.place]}
---
name: the third bridge may be built
game: terra-mystica
players:
  witches: {dwellings: [F4, C2], bridges: ["C2:D3", "C2:D4"]}
  nomads: {dwellings: [F1], bridges: ["F1:H1"]}
move: "witches: action ACT1. bridge F4:G3"
expect: {verdict: legal, cites: [tm/bridge.place]}
---
name: there is no fourth bridge
game: terra-mystica
players:
  witches: {dwellings: [F4, C2], bridges: ["C2:D3", "C2:D4", "C2:E5"]}
move: "witches: action ACT1. bridge F4:G3"
expect: {verdict: illegal, cites: [tm/pieces.limit]}
---
name: a bridge offers no power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [G3]}
move: "witches: action ACT1. bridge F4:G3"
expect:
  verdict: legal
  not-cites: [tm/leech.offer]
  after: {pending: []}
---
name: a bridge may be given up
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT1. -BRIDGE"
expect:
  verdict: legal
  cites: [tm/reward.waive]
  after: {pending: []}
---
name: a reward that is not owed cannot be given up
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: -BRIDGE"
expect: {verdict: illegal, cites: [tm/reward.waive]}
---
name: more spades cannot be given up than are in hand
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. -2SPADE"
expect: {verdict: illegal, cites: [tm/reward.waive]}
---
name: the Witches' Ride may be given up
game: terra-mystica
players:
  witches: {stronghold: F4}
  nomads: {dwellings: [A5]}
move: "witches: action ACTW. -FREE_D"
expect:
  verdict: legal
  cites: [tm/reward.waive]
  after: {turn: nomads}
---
name: a priest that fits is kept when the second is lost
game: terra-mystica
players:
  witches: {dwellings: [F4], temples: [A3, A10], priests: 6}
move: "income"
expect:
  verdict: legal
  cites: [tm/pieces.limit]
  after: {players: {witches: {priests: 7}}}
---
name: the seventh priest may be sent
game: terra-mystica
players:
  witches: {dwellings: [F4], priests-placed: {fire: [3, 2, 2], water: [3, 2, 2]}}
move: "witches: send p to AIR"
expect:
  verdict: legal
  changes: {witches: {priests: -1}}
