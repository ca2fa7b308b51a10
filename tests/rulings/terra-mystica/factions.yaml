# Each faction's ability and stronghold.
name: Alchemists turn a point into a coin
game: terra-mystica
players:
  alchemists: {dwellings: [E5]}
move: "alchemists: convert 3VP to 3C"
expect:
  verdict: legal
  cites: [tm/faction.alchemists]
  changes: {alchemists: {vp: -3, coins: 3}}
---
name: Alchemists turn two coins into a point
game: terra-mystica
players:
  alchemists: {dwellings: [E5], coins: 4}
move: "alchemists: convert 4C to 2VP"
expect:
  verdict: legal
  cites: [tm/faction.alchemists]
  changes: {alchemists: {vp: 2, coins: -4}}
---
name: Alchemists do not get a point for one coin
game: terra-mystica
players:
  alchemists: {dwellings: [E5]}
move: "alchemists: convert 1C to 1VP"
expect: {verdict: illegal, cites: [tm/faction.alchemists]}
---
name: Alchemists cannot sell points that they do not have
game: terra-mystica
players:
  alchemists: {dwellings: [E5], vp: 2}
move: "alchemists: convert 3VP to 3C"
expect: {verdict: illegal, cites: [tm/cost.pay]}
---
name: other factions cannot turn points into coins
game: terra-mystica
players:
  darklings: {dwellings: [E5]}
move: "darklings: convert 1VP to 1C"
expect: {verdict: illegal, cites: [tm/convert.rate]}
---
name: Alchemists score a point for two coins at the end
game: terra-mystica
round: 6
phase: final-scoring
players:
  alchemists:
    dwellings: [E5]
    coins: 7
    workers: 0
    priests: 0
    power: [12, 0, 0]
    cults: {fire: 0, water: 0, earth: 0, air: 0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.resources, tm/faction.alchemists]
  changes: {alchemists: {vp: 21}}
---
name: the Alchemists' stronghold gives twelve power at once
game: terra-mystica
players:
  alchemists: {trading-houses: [E5], power: [5, 7, 0]}
move: "alchemists: upgrade E5 to SH"
expect:
  verdict: legal
  cites: [tm/stronghold.alchemists]
  changes: {alchemists: {workers: -4, coins: -6}}
  after: {players: {alchemists: {power: [0, 5, 7]}}}
---
name: the Alchemists' stronghold gives two power for each bought spade
game: terra-mystica
players:
  alchemists: {stronghold: E5, power: [5, 7, 0]}
move: "alchemists: dig 2. build F3"
expect:
  verdict: legal
  cites: [tm/stronghold.alchemists]
  changes: {alchemists: {power: [-4, 4, 0], workers: -7}}
---
name: the Alchemists' stronghold brings six coins of income
game: terra-mystica
phase: income
players:
  alchemists: {stronghold: E5}
move: "income"
expect:
  verdict: legal
  changes: {alchemists: {coins: 6, workers: 1}}
---
name: the Auren's stronghold brings a favor tile
game: terra-mystica
players:
  auren: {trading-houses: [F4]}
move: "auren: upgrade F4 to SH. +FAV1"
expect:
  verdict: legal
  cites: [tm/stronghold.auren]
  changes: {auren: {cults: {fire: 3}, workers: -4, coins: -6}}
---
name: the Auren's action needs the stronghold
game: terra-mystica
players:
  auren: {trading-houses: [F4]}
move: "auren: action ACTA. +2AIR"
expect: {verdict: illegal, cites: [tm/stronghold.auren]}
---
name: the Auren's action works once a round
game: terra-mystica
players:
  auren: {stronghold: F4, used: [ACTA]}
move: "auren: action ACTA. +2AIR"
expect: {verdict: illegal, cites: [tm/action.special]}
---
name: the Witches' stronghold brings no favor tile
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
move: "witches: upgrade F4 to SH. +FAV1"
expect: {verdict: illegal, cites: [tm/favor.take]}
---
name: Chaos Magicians take two favor tiles for a temple
game: terra-mystica
players:
  chaosmagicians: {trading-houses: [D4]}
move: "chaosmagicians: upgrade D4 to TE. +FAV1. +FAV2"
expect:
  verdict: legal
  cites: [tm/faction.chaosmagicians]
  changes: {chaosmagicians: {cults: {fire: 3, water: 3}}}
---
name: Chaos Magicians take two favor tiles for the sanctuary
game: terra-mystica
players:
  chaosmagicians: {temples: [D4]}
move: "chaosmagicians: upgrade D4 to SA. +FAV3. +FAV4"
expect:
  verdict: legal
  cites: [tm/faction.chaosmagicians]
  changes: {chaosmagicians: {workers: -4, coins: -8, cults: {earth: 3, air: 3}}}
---
name: Chaos Magicians do not take three favor tiles
game: terra-mystica
players:
  chaosmagicians: {trading-houses: [D4]}
move: "chaosmagicians: upgrade D4 to TE. +FAV1. +FAV2. +FAV3"
expect: {verdict: illegal, cites: [tm/favor.take]}
---
name: Chaos Magicians cannot take the same favor tile twice
game: terra-mystica
players:
  chaosmagicians: {trading-houses: [D4]}
move: "chaosmagicians: upgrade D4 to TE. +FAV11. +FAV11"
expect: {verdict: illegal, cites: [tm/favor.take]}
---
name: the Chaos Magicians' stronghold gives two actions in a row
game: terra-mystica
turn: chaosmagicians
players:
  chaosmagicians: {stronghold: D4}
  nomads: {dwellings: [A5]}
move: "chaosmagicians: action ACTC. dig 1. build E7. upgrade E7 to TP"
expect:
  verdict: legal
  cites: [tm/stronghold.chaosmagicians]
  changes: {chaosmagicians: {workers: -6, coins: -8}}
  after: {turn: nomads}
---
name: the double action gives no third action
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
  nomads: {dwellings: [A5]}
move: "chaosmagicians: action ACTC. send p to FIRE. send p to FIRE. send p to AIR"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: the double action needs the stronghold
game: terra-mystica
players:
  chaosmagicians: {trading-houses: [D4]}
move: "chaosmagicians: action ACTC. send p to FIRE. send p to AIR"
expect: {verdict: illegal, cites: [tm/stronghold.chaosmagicians]}
---
name: passing may be the second half of the double action
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
  nomads: {dwellings: [A5]}
move: "chaosmagicians: action ACTC. send p to FIRE. pass BON3"
expect:
  verdict: legal
  cites: [tm/stronghold.chaosmagicians]
  after: {players: {chaosmagicians: {passed: true}}}
---
name: passing first ends the double action
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
  nomads: {dwellings: [A5]}
move: "chaosmagicians: action ACTC. pass BON3. send p to FIRE"
expect: {verdict: illegal, cites: [tm/pass.after]}
---
name: a conversion may stand between the halves of the double action
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4, power: [0, 0, 12]}
move: "chaosmagicians: action ACTC. send p to AIR. convert 5PW to 1P. send p to AIR"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {chaosmagicians: {cults: {air: 5}}}
---
name: the first dwelling of a double action gives reach to the second
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. dig 1. build E7. dig 1. build E8"
expect:
  verdict: legal
  changes: {chaosmagicians: {workers: -8, coins: -4}}
---
name: the Cultists' stronghold scores seven points
game: terra-mystica
players:
  cultists: {trading-houses: [E6]}
move: "cultists: upgrade E6 to SH"
expect:
  verdict: legal
  cites: [tm/stronghold.cultists]
  changes: {cultists: {vp: 7, workers: -4, coins: -8}}
---
name: the Cultists' temple scores nothing
game: terra-mystica
players:
  cultists: {trading-houses: [E6]}
move: "cultists: upgrade E6 to TE. +FAV1"
expect:
  verdict: legal
  not-cites: [tm/stronghold.cultists]
  changes: {cultists: {vp: 0}}
---
name: two neighbours taking power earn the Cultists one step in all
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3]}
  dwarves: {dwellings: [E7]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: leech 1 from cultists"
  - "dwarves: leech 1 from cultists"
  - "cultists: +2FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: one neighbour taking power is enough for the Cultists' step
game: terra-mystica
options: [errata-cultist-power]
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3]}
  dwarves: {dwellings: [E7]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
  - "dwarves: leech 1 from cultists"
  - "cultists: +EARTH"
expect:
  verdict: legal
  cites: [tm/faction.cultists]
  changes: {cultists: {cults: {earth: 1}, power: [0, 0, 0]}}
---
name: other factions get no step when a neighbour takes power
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
  nomads: {dwellings: [F3]}
move:
  - "halflings: upgrade E6 to TP"
  - "nomads: leech 1 from halflings"
expect:
  verdict: legal
  not-cites: [tm/faction.cultists, tm/2.8a]
  after: {pending: []}
---
name: Darklings dig with priests and need no workers
game: terra-mystica
players:
  darklings: {dwellings: [E5], workers: 0, priests: 1}
move: "darklings: dig 1. transform E6"
expect:
  verdict: legal
  cites: [tm/faction.darklings]
  changes: {darklings: {priests: -1, vp: 2}}
---
name: Darklings with no priest cannot dig
game: terra-mystica
players:
  darklings: {dwellings: [E5], workers: 9, priests: 0}
move: "darklings: dig 1. transform E6"
expect: {verdict: illegal, cites: [tm/cost.pay]}
---
name: Darklings have no digging track
game: terra-mystica
players:
  darklings: {dwellings: [E5]}
move: "darklings: advance dig"
expect: {verdict: illegal, cites: [tm/digging.advance]}
---
name: the Darklings' stronghold turns three workers into priests
game: terra-mystica
players:
  darklings: {trading-houses: [E5], workers: 7, priests: 0}
move: "darklings: upgrade E5 to SH. convert 3W to 3P"
expect:
  verdict: legal
  cites: [tm/stronghold.darklings]
  after: {players: {darklings: {workers: 0, priests: 3}}}
---
name: the Darklings' stronghold does not turn four workers into priests
game: terra-mystica
players:
  darklings: {trading-houses: [E5]}
move: "darklings: upgrade E5 to SH. convert 4W to 4P"
expect: {verdict: illegal, cites: [tm/stronghold.darklings]}
---
name: the Darklings' exchange may be left out
game: terra-mystica
players:
  darklings: {trading-houses: [E5]}
  nomads: {dwellings: [A5]}
move:
  - "darklings: upgrade E5 to SH"
  - "nomads: send p to FIRE"
  - "darklings: send p to AIR"
expect:
  verdict: legal
  changes: {darklings: {workers: -4}}
  after: {pending: []}
---
name: the Darklings' exchange is not to be had in a later turn
game: terra-mystica
players:
  darklings: {trading-houses: [E5]}
  nomads: {dwellings: [A5]}
move:
  - "darklings: upgrade E5 to SH"
  - "nomads: send p to FIRE"
  - "darklings: convert 3W to 3P"
expect: {verdict: illegal, cites: [tm/stronghold.darklings]}
---
name: other factions cannot turn workers into priests
game: terra-mystica
players:
  alchemists: {stronghold: E5}
move: "alchemists: convert 1W to 1P"
expect: {verdict: illegal, cites: [tm/convert.rate]}
---
name: the Dwarves tunnel under a river space
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 1. build G3"
expect:
  verdict: legal
  cites: [tm/faction.dwarves]
  changes: {dwarves: {workers: -6, vp: 4}}
---
name: a tunnel skips one space only
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: build C2"
expect: {verdict: illegal, cites: [tm/adjacent.reach, tm/faction.dwarves]}
---
name: a tunnel costs two workers on top of the dwelling
game: terra-mystica
players:
  dwarves: {dwellings: [F6], workers: 2}
move: "dwarves: build H6"
expect: {verdict: illegal, cites: [tm/cost.pay]}
---
name: with the Dwarves' stronghold a tunnel costs one worker
game: terra-mystica
players:
  dwarves: {stronghold: F6, workers: 2}
move: "dwarves: build H6"
expect:
  verdict: legal
  cites: [tm/stronghold.dwarves]
  changes: {dwarves: {workers: -2, vp: 4}}
---
name: without the stronghold a tunnel has its full price
game: terra-mystica
players:
  dwarves: {trading-houses: [F6]}
move: "dwarves: build H6"
expect:
  verdict: legal
  not-cites: [tm/stronghold.dwarves]
  changes: {dwarves: {workers: -3, vp: 4}}
---
name: a tunnel passes under an opponent's building
game: terra-mystica
players:
  dwarves: {dwellings: [F6]}
  alchemists: {dwellings: [G5]}
move: "dwarves: build H6"
expect:
  verdict: legal
  cites: [tm/faction.dwarves]
  changes: {dwarves: {vp: 4}}
---
name: only Dwarves tunnel
game: terra-mystica
players:
  engineers: {dwellings: [F6]}
move: "engineers: tunnel H6. build H6"
expect: {verdict: illegal, cites: [tm/faction.dwarves]}
---
name: Dwarves have no shipping
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: advance ship"
expect: {verdict: illegal, cites: [tm/shipping.advance]}
---
name: the shipping card does not spare the Dwarves their tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7], bonus: BON4}
move: "dwarves: dig 1. build G3"
expect:
  verdict: legal
  cites: [tm/faction.dwarves]
  changes: {dwarves: {workers: -6, vp: 4}}
---
name: Engineers build a bridge for two workers
game: terra-mystica
players:
  engineers: {dwellings: [F1]}
move: "engineers: action ACTE. bridge F1:H1"
expect:
  verdict: legal
  cites: [tm/faction.engineers]
  changes: {engineers: {workers: -2}}
  after: {players: {engineers: {bridges: ["F1:H1"]}}}
---
name: Engineers may build several bridges in a round
game: terra-mystica
players:
  engineers: {dwellings: [C2]}
move:
  - "engineers: action ACTE. bridge C2:D3"
  - "engineers: action ACTE. bridge C2:D4"
expect:
  verdict: legal
  cites: [tm/faction.engineers]
  changes: {engineers: {workers: -4}}
---
name: only Engineers build bridges for workers
game: terra-mystica
players:
  dwarves: {dwellings: [F1]}
move: "dwarves: action ACTE. bridge F1:H1"
expect: {verdict: illegal, cites: [tm/faction.engineers]}
---
name: Engineers build cheaply
game: terra-mystica
terrain: {E6: mountains}
players:
  engineers: {dwellings: [E7]}
move: "engineers: build E6"
expect:
  verdict: legal
  changes: {engineers: {workers: -1, coins: -1}}
---
name: the Engineers' stronghold scores each bridge between their own buildings
game: terra-mystica
players:
  engineers: {stronghold: C2, dwellings: [D3, D4], bridges: ["C2:D3", "C2:D4", "C2:E5"]}
  nomads: {dwellings: [E5]}
move: "engineers: pass BON3"
expect:
  verdict: legal
  cites: [tm/stronghold.engineers]
  changes: {engineers: {vp: 6}}
---
name: without the stronghold the Engineers' bridges score nothing
game: terra-mystica
players:
  engineers: {trading-houses: [C2], dwellings: [D3], bridges: ["C2:D3"]}
  nomads: {dwellings: [A5]}
move: "engineers: pass BON3"
expect:
  verdict: legal
  not-cites: [tm/stronghold.engineers]
  changes: {engineers: {vp: 0}}
---
name: a bridge with an empty end scores the Engineers nothing
game: terra-mystica
players:
  engineers: {stronghold: C2, bridges: ["C2:D3"]}
  nomads: {dwellings: [A5]}
move: "engineers: pass BON3"
expect:
  verdict: legal
  changes: {engineers: {vp: 0}}
---
name: a carpet flight costs a priest
game: terra-mystica
players:
  fakirs: {dwellings: [F3], priests: 0}
move: "fakirs: dig 1. build D4"
expect: {verdict: illegal, cites: [tm/cost.pay]}
---
name: without the stronghold a carpet skips one space only
game: terra-mystica
players:
  fakirs: {dwellings: [F3]}
move: "fakirs: build E8"
expect: {verdict: illegal, cites: [tm/faction.fakirs, tm/adjacent.reach]}
---
name: a short flight needs no stronghold
game: terra-mystica
players:
  fakirs: {dwellings: [F3]}
move: "fakirs: dig 1. build D4"
expect:
  verdict: legal
  not-cites: [tm/stronghold.fakirs]
  changes: {fakirs: {vp: 4}}
---
name: only Fakirs fly
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
move: "nomads: carpet D4. dig 1. build D4"
expect: {verdict: illegal, cites: [tm/faction.fakirs]}
---
name: Fakirs have no shipping
game: terra-mystica
players:
  fakirs: {dwellings: [F3]}
move: "fakirs: advance ship"
expect: {verdict: illegal, cites: [tm/shipping.advance]}
---
name: the shipping town tile lengthens the Fakirs' flight
game: terra-mystica
options: [mini-expansion-1]
players:
  fakirs: {dwellings: [F3], towns: [TW7]}
move: "fakirs: build E8"
expect:
  verdict: legal
  cites: [tm/faction.fakirs]
  changes: {fakirs: {vp: 4, priests: -1}}
---
name: with the stronghold and the shipping town tile a carpet skips three spaces
game: terra-mystica
options: [mini-expansion-1]
players:
  fakirs: {stronghold: F3, towns: [TW7]}
move: "fakirs: dig 1. build E2"
expect:
  verdict: legal
  cites: [tm/faction.fakirs]
  changes: {fakirs: {vp: 4}}
---
name: Fakirs lower their spade rate once only
game: terra-mystica
players:
  fakirs: {dwellings: [F3], digging: 1}
move: "fakirs: advance dig"
expect: {verdict: illegal, cites: [tm/digging.advance]}
---
name: the Giants' stronghold gives two free spades
game: terra-mystica
players:
  giants: {stronghold: D4}
move: "giants: action ACTG. build D5"
expect:
  verdict: legal
  cites: [tm/stronghold.giants]
  changes: {giants: {workers: -1, coins: -2}}
  after: {players: {giants: {used: [ACTG]}}}
---
name: the Giants' action needs the stronghold
game: terra-mystica
players:
  giants: {trading-houses: [D4]}
move: "giants: action ACTG. build D5"
expect: {verdict: illegal, cites: [tm/stronghold.giants]}
---
name: the Giants' two spades both score the spade tile
game: terra-mystica
scoring: [SCORE1]
players:
  giants: {stronghold: D4}
move: "giants: action ACTG. transform E7"
expect:
  verdict: legal
  cites: [tm/round.score]
  changes: {giants: {vp: 4}}
---
name: Halflings lower their spade rate for one coin
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: advance dig"
expect:
  verdict: legal
  cites: [tm/digging.advance]
  changes: {halflings: {coins: -1, workers: -2, priests: -1, vp: 6}}
---
name: the Halflings' stronghold may put all three spades on one hex
game: terra-mystica
players:
  halflings: {trading-houses: [E6]}
move: "halflings: upgrade E6 to SH. build F4"
expect:
  verdict: legal
  cites: [tm/stronghold.halflings]
  changes: {halflings: {vp: 3, workers: -5, coins: -10}}
---
name: the Halflings' trading house brings no spades
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: upgrade E6 to TP"
expect:
  verdict: legal
  not-cites: [tm/stronghold.halflings]
  changes: {halflings: {vp: 0}}
---
name: the Halflings' stronghold spades cannot be kept
game: terra-mystica
players:
  halflings: {trading-houses: [E6]}
move:
  - "halflings: upgrade E6 to SH. transform E5"
  - "halflings: transform F3"
expect: {verdict: illegal, cites: [tm/transform.cost]}
---
name: Mermaids start with shipping 1
game: terra-mystica
players:
  mermaids: {dwellings: [E4]}
move: "mermaids: dig 2. build G1"
expect:
  verdict: legal
  cites: [tm/adjacent.indirect]
  changes: {mermaids: {workers: -7}}
---
name: Mermaids ship up to level 5
game: terra-mystica
players:
  mermaids: {dwellings: [E4], shipping: 4}
move: "mermaids: advance ship"
expect:
  verdict: legal
  cites: [tm/shipping.advance]
  changes: {mermaids: {vp: 5}}
  after: {players: {mermaids: {shipping: 5}}}
---
name: a Mermaid town skips one river space only
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G2], dwellings: [E6]}
move: "mermaids: connect r21. +TW1"
expect: {verdict: illegal, cites: [tm/faction.mermaids]}
---
name: a Mermaid river town still needs a value of seven
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, G1], dwellings: [E5, E6]}
move: "mermaids: connect r21. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: a river town is the Mermaids' choice
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5], dwellings: [E6, G1]}
move: "mermaids: upgrade G1 to TP"
expect:
  verdict: legal
  after: {pending: []}
---
name: Mermaids may found a river town after their action
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5], dwellings: [E6, G1]}
move: "mermaids: upgrade G1 to TP. connect r21. +TW2"
expect:
  verdict: legal
  cites: [tm/faction.mermaids]
  changes: {mermaids: {vp: 7, workers: 0}}
---
name: a river town may be named by the hexes that it joins
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
move: "mermaids: connect E5:G1. +TW1"
expect:
  verdict: legal
  cites: [tm/faction.mermaids]
  after: {players: {mermaids: {river-towns: [r21]}}}
---
name: only Mermaids found towns across a river
game: terra-mystica
players:
  swarmlings: {trading-houses: [E4, E5, G1], dwellings: [E6]}
move: "swarmlings: connect r21. +TW1"
expect: {verdict: illegal, cites: [tm/faction.mermaids]}
---
name: the Mermaids' stronghold gives no step at the top of the shipping track
game: terra-mystica
players:
  mermaids: {trading-houses: [E4], shipping: 5}
move: "mermaids: upgrade E4 to SH"
expect:
  verdict: legal
  withheld: [tm/stronghold.mermaids]
  changes: {mermaids: {vp: 0}}
  after: {players: {mermaids: {shipping: 5}}}
---
name: a sandstorm turns any terrain to desert with no spade
game: terra-mystica
scoring: [SCORE1]
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. transform F4"
expect:
  verdict: legal
  cites: [tm/stronghold.nomads]
  changes: {nomads: {vp: 0, workers: 0}}
  after: {terrain: {F4: desert}}
---
name: a sandstorm makes nothing but desert
game: terra-mystica
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. transform E5 to blue"
expect: {verdict: illegal, cites: [tm/stronghold.nomads]}
---
name: a sandstorm needs the stronghold
game: terra-mystica
players:
  nomads: {trading-houses: [F3]}
move: "nomads: action ACTN. build F4"
expect: {verdict: illegal, cites: [tm/stronghold.nomads]}
---
name: a sandstorm takes one hex
game: terra-mystica
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. transform F4. transform E6"
expect: {verdict: illegal}
---
name: a sandstorm does not take a built hex
game: terra-mystica
players:
  nomads: {stronghold: F3}
  witches: {dwellings: [F4]}
move: "nomads: action ACTN. transform F4"
expect: {verdict: illegal, cites: [tm/transform.target]}
---
name: Swarmlings gain three workers for a town
game: terra-mystica
players:
  swarmlings: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "swarmlings: upgrade F5 to TP. +TW3"
expect:
  verdict: legal
  cites: [tm/faction.swarmlings]
  not-cites: [tm/faction.witches]
  changes: {swarmlings: {workers: 0, coins: -8, vp: 9}}
---
name: the Swarmlings' stronghold upgrades a dwelling for nothing
game: terra-mystica
scoring: [SCORE6]
players:
  swarmlings: {stronghold: A4, dwellings: [E4], coins: 0, workers: 0, favors: [FAV10]}
move: "swarmlings: action ACTS. upgrade E4 to TP"
expect:
  verdict: legal
  cites: [tm/stronghold.swarmlings]
  changes: {swarmlings: {workers: 0, coins: 0, vp: 6}}
---
name: the Swarmlings' free upgrade is to a trading house only
game: terra-mystica
players:
  swarmlings: {stronghold: A4, trading-houses: [E4]}
move: "swarmlings: action ACTS. upgrade E4 to TE"
expect: {verdict: illegal, cites: [tm/stronghold.swarmlings]}
---
name: the Swarmlings' action needs the stronghold
game: terra-mystica
players:
  swarmlings: {dwellings: [E4]}
move: "swarmlings: action ACTS. upgrade E4 to TP"
expect: {verdict: illegal, cites: [tm/stronghold.swarmlings]}
---
name: Swarmlings pay more for a dwelling
game: terra-mystica
players:
  swarmlings: {dwellings: [E4]}
move: "swarmlings: dig 1. build E5"
expect:
  verdict: legal
  changes: {swarmlings: {workers: -5, coins: -3}}
---
name: Witches score five points for a town
game: terra-mystica
players:
  witches: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "witches: upgrade F5 to TP. +TW3"
expect:
  verdict: legal
  cites: [tm/faction.witches]
  not-cites: [tm/faction.swarmlings]
  changes: {witches: {vp: 14, workers: -2}}
---
name: the Witches' Ride builds a free dwelling on any forest
game: terra-mystica
scoring: [SCORE3]
players:
  witches: {stronghold: F4, coins: 0, workers: 0, favors: [FAV11]}
move: "witches: action ACTW. build A10"
expect:
  verdict: legal
  cites: [tm/stronghold.witches]
  changes: {witches: {workers: 0, coins: 0, vp: 4}}
---
name: the Witches' Ride lands on forest only
game: terra-mystica
players:
  witches: {stronghold: F4}
move: "witches: action ACTW. build E7"
expect: {verdict: illegal, cites: [tm/stronghold.witches]}
---
name: no digging goes with the Witches' Ride
game: terra-mystica
players:
  witches: {stronghold: F4}
move: "witches: action ACTW. dig 1. build E7"
expect: {verdict: illegal}
---
name: the Witches' Ride may land on a hex transformed to forest
game: terra-mystica
terrain: {A1: forest}
players:
  witches: {stronghold: F4}
move: "witches: action ACTW. build A1"
expect: {verdict: legal, cites: [tm/stronghold.witches]}
---
name: the Witches' Ride needs the stronghold
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
move: "witches: action ACTW. build A10"
expect: {verdict: illegal, cites: [tm/stronghold.witches]}
---
name: the Auren cannot ride
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTW. build A10"
expect: {verdict: illegal, cites: [tm/stronghold.witches]}
---
name: the Witches' Ride still needs a dwelling to place
game: terra-mystica
players:
  witches: {stronghold: F4, dwellings: [A1, A3, A5, A7, A9, A11, A13, I1]}
move: "witches: action ACTW. build I11"
expect: {verdict: illegal, cites: [tm/pieces.limit]}
---
name: a stronghold's action is not available in the turn that builds it
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: upgrade F4 to SH. action ACTW. build A10"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: a stronghold's action is available in the next turn
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
move:
  - "witches: upgrade F4 to SH"
  - "witches: action ACTW. build A10"
expect: {verdict: legal, cites: [tm/upgrade.stronghold, tm/stronghold.witches]}
---
name: the Cultists' step waits for the neighbour who can still take power
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3], power: [0, 0, 12]}
  dwarves: {dwellings: [E7], power: [5, 7, 0]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
  - "dwarves: leech 1 from cultists"
  - "cultists: +FIRE"
expect:
  verdict: legal
  changes: {cultists: {cults: {fire: 1}}}
---
name: a neighbour who accepts with full bowls earns the Cultists no step
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3], power: [0, 0, 12]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: leech 1 from cultists"
  - "cultists: +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: room for one power makes a refusal count for the Cultists
game: terra-mystica
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3], power: [0, 1, 11]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
expect:
  verdict: legal
  changes: {cultists: {power: [-1, 1, 0]}}
---
name: the Cultists' power does not wait for a neighbour with full bowls
game: terra-mystica
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3], power: [5, 7, 0]}
  dwarves: {dwellings: [E7], power: [0, 0, 12]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
expect:
  verdict: legal
  changes: {cultists: {power: [-1, 1, 0]}}
  unconfirmed: []
---
name: the Cultists' power waits for a neighbour with room for one
game: terra-mystica
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3], power: [5, 7, 0]}
  dwarves: {dwellings: [E7], power: [0, 1, 11]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
expect:
  verdict: legal
  changes: {cultists: {power: [0, 0, 0]}}
---
name: a full neighbour's refusal counts for nothing while another has yet to answer
game: terra-mystica
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3], power: [0, 0, 12]}
  dwarves: {dwellings: [E7], power: [5, 7, 0]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
  - "drop-faction dwarves"
expect:
  verdict: legal
  changes: {cultists: {power: [0, 0, 0]}}
  after: {pending: []}
---
name: the Cultists' power comes when the last undecided neighbour leaves
game: terra-mystica
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3]}
  dwarves: {dwellings: [E7]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
  - "drop-faction dwarves"
expect:
  verdict: legal
  changes: {cultists: {power: [-1, 1, 0]}}
---
name: power from another builder earns the Cultists nothing
game: terra-mystica
pending: [{player: nomads, offer: 1, from: cultists}, {cultists: unanswered}, {build: 2, player: nomads, offer: 1, from: witches}]
players:
  nomads: {dwellings: [F3], power: [0, 1, 11]}
  cultists: {dwellings: [E6]}
  witches: {dwellings: [F4]}
move:
  - "nomads: leech 1 from witches"
  - "cultists: +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: a full player's answer to another builder is nothing to the Cultists
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: cultists}, {cultists: unanswered}, {build: 2, player: nomads, offer: 1, from: witches}]
players:
  nomads: {dwellings: [F3], power: [0, 0, 12]}
  cultists: {dwellings: [E6]}
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [E7]}
move: "nomads: decline 1 from witches"
expect: {verdict: legal, not-cites: [tm/faction.cultists]}
---
name: the Auren's action holds the turn until a step is taken
game: terra-mystica
players:
  auren: {stronghold: F4}
  nomads: {dwellings: [A5]}
move: "auren: action ACTA"
expect:
  verdict: legal
  open: [auren-step]
  after: {turn: auren}
---
name: the Auren's second step lapses with the turn
game: terra-mystica
players:
  auren: {stronghold: F4}
  nomads: {dwellings: [A5]}
move: "auren: action ACTA. +AIR"
expect:
  verdict: legal
  open: []
  after: {turn: nomads}
---
name: the Auren take their stronghold's steps before one that they are owed
game: terra-mystica
pending: [{player: auren, owed: cult-step}]
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +AIR"
expect:
  verdict: legal
  changes: {auren: {cults: {air: 1}}}
  after: {pending: [{player: auren, owed: cult-step}]}
---
name: a bridge may be placed in a later row of the turn
game: terra-mystica
players:
  engineers: {dwellings: [F1]}
move:
  - "engineers: action ACTE"
  - "engineers: bridge F1:H1"
expect:
  verdict: legal
  after: {players: {engineers: {bridges: ["F1:H1"]}}}
---
name: the free dwelling may be placed in a later row of the turn
game: terra-mystica
players:
  witches: {stronghold: F4}
move:
  - "witches: action ACTW"
  - "witches: build A10"
expect:
  verdict: legal
  changes: {witches: {workers: 0}}
---
name: the free trading house may be placed in a later row of the turn
game: terra-mystica
players:
  swarmlings: {stronghold: A4, dwellings: [E4]}
move:
  - "swarmlings: action ACTS"
  - "swarmlings: upgrade E4 to TP"
expect:
  verdict: legal
  changes: {swarmlings: {workers: 0}}
---
name: a bridge from an empty hex scores the Engineers nothing
game: terra-mystica
players:
  engineers: {stronghold: D3, bridges: ["C2:D3"]}
  nomads: {dwellings: [A5]}
move: "engineers: pass BON3"
expect:
  verdict: legal
  changes: {engineers: {vp: 0}}
---
name: the Darklings' unused exchange does not hold up the round
game: terra-mystica
readings: [site-option-lines]
players:
  darklings: {trading-houses: [E5]}
  nomads: {dwellings: [A5], passed: true}
move:
  - "darklings: upgrade E5 to SH"
  - "darklings: pass BON3"
expect:
  verdict: legal
  after: {phase: cult-bonus}
---
name: passing first in a double action ends the round
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. pass BON3"
expect:
  verdict: legal
  after: {phase: cult-bonus, pending: []}
---
name: a double action may build two dwellings
game: terra-mystica
terrain: {E7: wasteland, E6: wasteland}
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. build E7. build E6"
expect:
  verdict: legal
  changes: {chaosmagicians: {workers: -2}}
  open: []
---
name: a double action may build first and dig after
game: terra-mystica
terrain: {E7: wasteland}
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. build E7. dig 1. transform E8"
expect: {verdict: legal, not-cites: [tm/1.1e], open: []}
---
name: a double action may dig two hexes with bought spades
game: terra-mystica
players:
  chaosmagicians: {stronghold: G2}
move: "chaosmagicians: action ACTC. dig 1. transform F3. dig 1. transform F4 to mountains"
expect:
  verdict: legal
  changes: {chaosmagicians: {workers: -6}}
  open: []
---
name: digging and building on one hex is one half of a double action
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. dig 1. transform E7. build E7"
expect: {verdict: legal, open: [action]}
---
name: two free spades on two hexes are one half of a double action
game: terra-mystica
players:
  chaosmagicians: {stronghold: E7}
move: "chaosmagicians: action ACTC. action ACT6. transform E8. transform F4 to mountains"
expect: {verdict: legal, open: [action]}
---
name: a free spade and its top-up are one half of a double action
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. action ACT5. dig 1. build E6"
expect:
  verdict: legal
  changes: {chaosmagicians: {workers: -4}}
  open: [action]
---
name: a spare spade's dwelling is in the same half of a double action
game: terra-mystica
players:
  chaosmagicians: {stronghold: F4}
move: "chaosmagicians: action ACTC. action ACT6. transform E7. build F3"
expect:
  verdict: legal
  changes: {chaosmagicians: {workers: -1}}
  open: [action]
---
name: a free spade that only builds is one half of a double action
game: terra-mystica
terrain: {E7: wasteland}
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. action ACT5. build E7"
expect: {verdict: legal, open: [action]}
---
name: a dwelling on another hex is the second half of a double action
game: terra-mystica
terrain: {E6: wasteland}
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. action ACT6. transform E7. build E6"
expect: {verdict: legal, not-cites: [tm/1.1f, tm/1.1e], open: []}
---
name: a conversion before the dwelling makes it the second half of a double action
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. dig 1. transform E7. convert 1PW to 1C. build E7"
expect: {verdict: legal, cites: [tm/1.8a], open: []}
---
name: a conversion with a spade still in hand is inside the first half
game: terra-mystica
players:
  chaosmagicians: {stronghold: F4}
move: "chaosmagicians: action ACTC. action ACT6. transform E7. convert 1PW to 1C. build F3"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: a free spade left over does not pass to the second half
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. action ACT6. transform E7. dig 1. build E6"
expect: {verdict: illegal, cites: [tm/transform.cost]}
---
name: a bought spade does not pass to the second half
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. dig 1. send p to FIRE"
expect: {verdict: illegal, only-cites: [tm/spade.no-store]}
---
name: the free spades of one half are judged together across rows
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move:
  - "chaosmagicians: action ACTC. action ACT6. transform E6 to swamp"
  - "chaosmagicians: transform D5 to swamp"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: Mermaids may take the river town's tile after their action
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
move: "mermaids: connect r21. send p to FIRE. +TW1"
expect:
  verdict: legal
  changes: {mermaids: {vp: 5}}
---
name: a double action's first half cannot dig on after its dwelling
game: terra-mystica
players:
  chaosmagicians: {stronghold: F4}
move: "chaosmagicians: action ACTC. action ACT6. build E7. transform F3"
expect: {verdict: illegal, only-cites: [tm/1.1e]}
---
name: a spare spade on home terrain is in the same half of a double action
game: terra-mystica
terrain: {E6: wasteland}
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. action ACT6. transform E7. transform E6 to desert"
expect: {verdict: legal, open: [action]}
---
name: a dwelling that joins a town may be upgraded in the same double action
game: terra-mystica
terrain: {D7: wasteland}
players:
  chaosmagicians: {stronghold: F6, trading-houses: [E10, F5], dwellings: [E9], towns: [TW1]}
move: "chaosmagicians: action ACTC. build D7. upgrade D7 to TP"
expect: {verdict: legal, cites: [tm/town.grow]}
