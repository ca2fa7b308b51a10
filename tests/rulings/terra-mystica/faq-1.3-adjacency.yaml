# FAQ 1.3: what direct and indirect adjacency each count for.
name: an opponent at the other end of a bridge makes the trading house cheap
game: terra-mystica
players:
  witches: {dwellings: [F4], bridges: ["F4:G3"]}
  nomads: {dwellings: [G3]}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  cites: [tm/1.3a, tm/upgrade.cost]
  changes: {witches: {workers: -2, coins: -3}}
---
name: an opponent across an unbridged river does not make the trading house cheap
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 1, coins: 3}
  nomads: {dwellings: [G3], shipping: 1}
move: "witches: upgrade F4 to TP"
expect: {verdict: illegal, cites: [tm/1.3a, tm/upgrade.cost]}
---
name: across an unbridged river the trading house costs six coins and offers no power
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 1}
  nomads: {dwellings: [G3], shipping: 1}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  cites: [tm/1.3a]
  changes: {witches: {workers: -2, coins: -6}}
  after: {pending: []}
---
name: the opponent's own bridge makes the trading house cheap too
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [G3], bridges: ["F4:G3"]}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  cites: [tm/1.3a]
  changes: {witches: {coins: -3}}
---
name: power is offered across a bridge
game: terra-mystica
players:
  witches: {dwellings: [F4], bridges: ["F4:G3"]}
  nomads: {trading-houses: [G3], power: [5, 7, 0]}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 2 from witches"
expect:
  verdict: legal
  cites: [tm/1.3a]
  changes: {nomads: {power: [-2, 2, 0], vp: -1}}
---
name: no power is offered across a river by shipping
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 1}
  nomads: {trading-houses: [G3], shipping: 1}
move:
  - "witches: upgrade F4 to TP"
  - "nomads: leech 2 from witches"
expect: {verdict: illegal, cites: [tm/1.3a, tm/leech.offer]}
---
name: a bridge joins buildings into a town
game: terra-mystica
players:
  witches: {trading-houses: [F4, E7, G3], dwellings: [E6]}
move: "witches: action ACT1. bridge F4:G3. +TW1"
expect:
  verdict: legal
  cites: [tm/1.3a, tm/1.6a]
  changes: {witches: {vp: 10, coins: 6}}
---
name: shipping does not join buildings into a town
game: terra-mystica
players:
  witches: {trading-houses: [F4, E7], dwellings: [E6, G3], shipping: 1}
move: "witches: upgrade G3 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.3a, tm/1.6a]}
---
name: buildings a tunnel apart make no town
game: terra-mystica
players:
  dwarves: {trading-houses: [E7, E8], dwellings: [D5, E5]}
move: "dwarves: upgrade E5 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.3a, tm/1.6a]}
---
name: no building across a river without shipping
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: build G3"
expect: {verdict: illegal, cites: [tm/1.3a, tm/adjacent.reach]}
---
name: a bridge gives reach without shipping
game: terra-mystica
players:
  witches: {dwellings: [F4], bridges: ["F4:G3"]}
move: "witches: build G3"
expect: {verdict: legal, cites: [tm/1.3a, tm/adjacent.direct], not-cites: [tm/adjacent.indirect]}
---
name: Dwarves cannot tunnel with a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  dwarves: {dwellings: [E7], spades: 1}
move: "dwarves: transform G2"
expect: {verdict: illegal, cites: [tm/1.3a, tm/1.2b]}
---
name: Dwarves cannot claim a tunnel outright in phase III
game: terra-mystica
phase: cult-bonus
players:
  dwarves: {dwellings: [E7], spades: 1}
move: "dwarves: tunnel G2. transform G2"
expect: {verdict: illegal, cites: [tm/1.3a]}
---
name: Fakirs cannot fly with a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  fakirs: {dwellings: [F3], spades: 1, priests: 1}
move: "fakirs: transform D4"
expect: {verdict: illegal, cites: [tm/1.3a]}
---
name: Dwarves use a cult-bonus spade next to their building like anyone
game: terra-mystica
phase: cult-bonus
players:
  dwarves: {dwellings: [E7], spades: 1}
move: "dwarves: transform D4"
expect:
  verdict: legal
  cites: [tm/1.2b]
  changes: {dwarves: {workers: 0, vp: 0}}
---
name: shipping links buildings for the largest area
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [F4, G3, E7], shipping: 1, cults: {fire: 0, water: 0, earth: 0, air: 0}}
  nomads: {dwellings: [A5, A6], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/1.3a, tm/final.area]
  changes: {witches: {vp: 18}, nomads: {vp: 12}}
---
name: tunnels link buildings for the largest area
game: terra-mystica
round: 6
phase: final-scoring
players:
  dwarves: {dwellings: [E7, E5, G3], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  nomads: {dwellings: [A5, A6], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/1.3a]
  changes: {dwarves: {vp: 18}, nomads: {vp: 12}}
---
name: carpet flights link buildings for the largest area
game: terra-mystica
round: 6
phase: final-scoring
players:
  fakirs: {dwellings: [E7, E5, G3], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  witches: {dwellings: [A5, A6], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/1.3a]
  changes: {fakirs: {vp: 18}, witches: {vp: 12}}
---
name: no tunnel is claimed in phase III even to a neighbouring hex
game: terra-mystica
phase: cult-bonus
players:
  dwarves: {dwellings: [E7], spades: 1}
move: "dwarves: tunnel D4. transform D4"
expect: {verdict: illegal, cites: [tm/2.1a]}
