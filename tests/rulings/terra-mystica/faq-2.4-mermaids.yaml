# FAQ 2.4: the Mermaids' towns across a river space.
name: the river space of a Mermaid town does not count as a building
game: terra-mystica
players:
  mermaids: {stronghold: E4, trading-houses: [E5, G1]}
move: "mermaids: connect r21. +TW1"
expect: {verdict: illegal, cites: [tm/2.4a, tm/1.6a]}
---
name: four buildings joined by one river space are a Mermaid town
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
move: "mermaids: connect r21. +TW1"
expect:
  verdict: legal
  cites: [tm/2.4a, tm/faction.mermaids]
  changes: {mermaids: {vp: 5, coins: 6}}
  after: {players: {mermaids: {river-towns: [r21]}}}
---
name: an opponent ships through the river space under a Mermaid town tile
game: terra-mystica
players:
  nomads: {dwellings: [F3], shipping: 1}
  mermaids: {trading-houses: [G1, H3, H2], dwellings: [E3], river-towns: [r20], towns: [TW1]}
move: "nomads: dig 3. build E4"
expect: {verdict: legal, holds: [tm/2.4a]}
---
name: an opponent's shipping is not blocked by the Mermaids' town tile
game: terra-mystica
terrain: {E3: forest}
players:
  witches: {dwellings: [F2], shipping: 1}
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6], river-towns: [r20], towns: [TW1]}
move: "witches: build E3"
expect:
  verdict: legal
  changes: {witches: {workers: -1}}
---
name: the town tile on the river blocks nobody's shipping
game: terra-mystica
players:
  nomads: {dwellings: [F3], shipping: 1}
  mermaids: {trading-houses: [E5, D3, G1], stronghold: E3, river-towns: [r21], towns: [TW1]}
move: "nomads: dig 3. build E4"
expect:
  verdict: legal
  changes: {nomads: {workers: -10}}
---
name: the town tile on the river makes no neighbours for power
game: terra-mystica
players:
  witches: {dwellings: [F2]}
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6], river-towns: [r20], towns: [TW1]}
move: "witches: upgrade F2 to TP"
expect:
  verdict: legal
  changes: {witches: {coins: -6}}
  after: {pending: []}
---
name: a building beside the town's river space joins that town
game: terra-mystica
terrain: {F2: lakes}
players:
  mermaids:
    trading-houses: [E4, E5, G1]
    dwellings: [E6, E1]
    stronghold: F1
    temples: [E2]
    river-towns: [r20]
    towns: [TW1]
move: "mermaids: build F2. +TW2"
expect: {verdict: illegal, cites: [tm/2.4a]}
---
name: the town tile on the river adds nothing to the largest area
game: terra-mystica
round: 6
phase: final-scoring
players:
  mermaids:
    trading-houses: [E4, E5, G1]
    dwellings: [E6]
    river-towns: [r20]
    towns: [TW1]
    cults: {fire: 0, water: 0, earth: 0, air: 0}
  engineers: {dwellings: [A1, A2, A3, A4]}
move: "score"
expect:
  verdict: legal
  changes: {mermaids: {vp: 15}, engineers: {vp: 15}}
---
name: no town over a river space that touches another Mermaid town
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6, E1, E2], stronghold: F1, temples: [F2], towns: [TW2]}
move: "mermaids: connect r20. +TW1"
expect: {verdict: illegal, cites: [tm/2.4b]}
---
name: the same buildings found a town over a river space that touches no other town
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6, E1, E2], stronghold: F1, temples: [F2], towns: [TW2]}
move: "mermaids: connect r21. +TW1"
expect:
  verdict: legal
  cites: [tm/2.4b]
  changes: {mermaids: {vp: 5}}
---
name: an opponent's town beside the river space is no obstacle
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
  witches: {dwellings: [E1, E2], stronghold: F1, temples: [F2], towns: [TW2]}
move: "mermaids: connect r20. +TW1"
expect:
  verdict: legal
  cites: [tm/faction.mermaids]
  changes: {mermaids: {vp: 5}}
---
name: a Mermaid building that is in no town is no obstacle
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [F2]}
move: "mermaids: connect r20. +TW1"
expect:
  verdict: legal
  changes: {mermaids: {vp: 5}}
---
# r29 lies between G2 and H4, and touches the river space r22 of the first town.
name: no river town on a space that touches another town's river space
game: terra-mystica
players:
  mermaids: {dwellings: [E7, E8, I8], trading-houses: [G2, H4, H5], river-towns: [r22], towns: [TW1]}
move: "mermaids: connect r29"
expect: {verdict: illegal, only-cites: [tm/2.4b], says: at r22}
---
name: a river space that touches both a town and its river space is refused for the building
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6, F2], river-towns: [r21], towns: [TW1]}
move: "mermaids: connect r20"
expect: {verdict: illegal, only-cites: [tm/2.4b], not-says: r21}
---
name: of two river spaces between the same hexes, the one clear of another town is meant
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, G1, H3], dwellings: [I4, E1, E2], stronghold: F1, temples: [F2], towns: [TW2]}
move: "mermaids: connect E4:G1. +TW1"
expect:
  verdict: legal
  after: {players: {mermaids: {river-towns: [r21]}}}
---
name: a river town out of turn does not take the turn
game: terra-mystica
turn: witches
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
  witches: {dwellings: [A3]}
move:
  - "mermaids: connect r21. +TW1"
  - "witches: send p to FIRE"
expect: {verdict: depends}
