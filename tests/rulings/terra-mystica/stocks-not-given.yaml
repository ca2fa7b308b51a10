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
---
name: two sacrifices cannot take more tokens than exist
game: terra-mystica
players: {witches: {}}
move: "burn 4. burn 4"
expect: {verdict: illegal, cites: [tm/power.sacrifice]}
---
name: two sacrifices may take all twelve tokens
game: terra-mystica
players: {witches: {}}
move: "burn 4. burn 2"
expect: legal
---
name: sacrificed tokens cannot be spent
game: terra-mystica
players: {witches: {}}
move: "burn 6. convert 7PW to 7C"
expect: {verdict: illegal, cites: [tm/power.spend]}
---
name: the tokens that a sacrifice leaves can be spent
game: terra-mystica
players: {witches: {}}
move: "burn 5. convert 3PW to 3C. action ACT4"
expect: legal
---
name: two prices in power cannot take more than twelve tokens
game: terra-mystica
players: {witches: {}}
move: "convert 8PW to 8C. action ACT6"
expect: {verdict: illegal, cites: [tm/power.spend]}
---
name: unknown bowls hold no more than twelve tokens either
game: terra-mystica
players: {witches: {power: "?"}}
move: "convert 9PW to 9C. action ACT4"
expect: {verdict: illegal, cites: [tm/power.spend]}
---
name: two prices in priests cannot take more than seven
game: terra-mystica
players: {witches: {}}
move: "convert 7P to 7W. advance ship"
expect: {verdict: illegal, cites: [tm/cost.pay]}
---
name: six priests and one more are seven
game: terra-mystica
players: {witches: {}}
move: "convert 6P to 6W. advance ship"
expect: legal
---
name: a priest sent to a cult is counted once
game: terra-mystica
players: {witches: {}}
move: "send p to FIRE. convert 6P to 6W"
expect: legal
---
name: the one priest that is not on the cult board is spent once
game: terra-mystica
players: {witches: {priests-placed: {fire: [3, 2, 2], air: [3, 2, 2]}}}
move: "convert 1P to 1W. advance ship"
expect: {verdict: illegal, cites: [tm/cost.pay]}
---
name: a priest that is bought can be spent
game: terra-mystica
players: {witches: {}}
move: "convert 7P to 7W. convert 5PW to 1P. advance ship"
expect: legal
---
name: a stated count of keys is taken as given
game: terra-mystica
players: {witches: {dwellings: [E6, E7], trading-houses: [F4], stronghold: F3, keys: 0, cults: {fire: 8}}}
move: "send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 9}}}}}
---
name: who played last does not play again while another has not passed
game: terra-mystica
last-turn: witches
players: {witches: {}, nomads: {}}
move: "witches: advance ship"
expect: {verdict: illegal, cites: [tm/turn.order]}
---
name: who played last plays on alone
game: terra-mystica
last-turn: witches
players: {witches: {}, nomads: {passed: true}}
move: "witches: advance ship"
expect: legal
