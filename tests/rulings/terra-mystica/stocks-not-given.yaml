# A stock that is left out or `?` decides nothing that a real amount would decide otherwise. Model-labelled.

# FAQ 1.4: the price turns on how much the bowls can take.
name: unknown bowls leave the price of power unknown
game: terra-mystica
players: {witches: {dwellings: [F4]}, dwarves: {stronghold: E7, power: "?", vp: 20}}
move: ["witches: upgrade F4 to TP", "dwarves: leech"]
expect: {verdict: legal, not-says: ["the full 2 VP is due"]}
---
name: "the points after such power are unknown"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  dwarves: {stronghold: E7, power: "?", vp: 20}
move:
  - "witches: upgrade F4 to TP"
  - "dwarves: leech"
expect: {verdict: legal, after: {players: {dwarves: {vp: "?"}}}}
---
name: "one power is free whatever the bowls hold"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [E7], power: "?", vp: 20}
move:
  - "witches: upgrade F4 to TP"
  - "dwarves: leech"
expect: {verdict: legal, after: {players: {dwarves: {vp: 20}}}}
---
name: "bowls that are left out are said to be taken as roomy"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  dwarves: {stronghold: E7}
move:
  - "witches: upgrade F4 to TP"
  - "dwarves: leech"
expect: {verdict: legal, says: bowls are not given, not-says: emptying bowl I}
---
name: "declining a smaller amount depends on the bowls"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  dwarves: {stronghold: E7, power: "?", vp: 20}
move:
  - "witches: upgrade F4 to TP"
  - "dwarves: decline 1"
expect: {verdict: depends}
---
name: "points left after an unknown price may not cover a sale"
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  alchemists: {stronghold: E7, power: "?", vp: 2}
move:
  - "witches: upgrade F4 to TP"
  - "alchemists: leech"
  - "alchemists: convert 1VP to 1C"
expect: {verdict: depends}
---
name: "unknown points may cover a large sale"
game: terra-mystica
players:
  alchemists: {vp: "?"}
move: "alchemists: convert 30VP to 30C"
expect: {verdict: depends}
---
name: "a sacrifice depends on unknown bowls"
game: terra-mystica
players:
  witches: {power: "?"}
move: "witches: burn 3. action ACT2"
expect: {verdict: depends, depends-on: {players.witches.power: unknown}}
---
name: "no bowls allow a sacrifice of seven"
game: terra-mystica
players:
  witches: {power: "?"}
move: "witches: burn 7"
expect: {verdict: illegal}
---
name: "converting for a priest depends on the priests held"
game: terra-mystica
players:
  witches: {priests: "?", power: [0, 0, 5]}
move: "witches: convert 5PW to 1P"
expect: {verdict: depends, depends-on: {players.witches.priests: unknown}}
---
name: "with all priests on the cults none can be converted for"
game: terra-mystica
players:
  witches: {priests-placed: {fire: [3, 2, 2, 2], air: [3, 2, 2]}}
move: "witches: convert 5PW to 1P"
expect: {verdict: illegal, cites: [tm/pieces.limit]}
---
name: "the Cultists' step depends on the neighbour's bowls"
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  witches: {dwellings: [F4], power: "?"}
move:
  - "cultists: upgrade E6 to TP"
  - "witches: leech"
  - "cultists: +FIRE"
expect: {verdict: depends}
---
name: "their power for a refusal depends on the other neighbour's bowls"
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  witches: {dwellings: [F4], power: "?"}
  nomads: {dwellings: [F3]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
expect: {verdict: depends}
---
# With the stronghold on F4 and forest on E7 the move is legal.
name: two unknown values do not make a move illegal
game: terra-mystica
players: {witches: {stronghold: "?"}}
terrain: {E7: "?"}
move: "witches: action ACTW. build E7"
expect: {verdict: depends}
---
name: a change that turns on unknown bowls is unknown
game: terra-mystica
players: {witches: {dwellings: [F4]}, dwarves: {stronghold: E7, power: "?", vp: 20}}
move: ["witches: upgrade F4 to TP", "dwarves: leech"]
expect: {verdict: legal, changes: {dwarves: {vp: "?", power: "?"}}}
---
name: so is a gain of priests whose number is unknown
game: terra-mystica
players: {witches: {priests: "?"}}
move: "witches: action ACT2"
expect: {verdict: legal, changes: {witches: {priests: "?", power: [3, 0, -3]}}}
