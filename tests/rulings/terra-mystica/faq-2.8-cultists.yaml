# FAQ 2.8: what sets off the Cultists' step.
name: an upgrade earns the Cultists a step when a neighbour takes power
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: leech 1 from cultists"
  - "cultists: +FIRE"
expect:
  verdict: legal
  cites: [tm/2.8a, tm/faction.cultists]
  changes: {cultists: {cults: {fire: 1}}}
---
name: an upgrade with no neighbour earns the Cultists no step
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [A5]}
move:
  - "cultists: upgrade E6 to TP"
  - "cultists: +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: a new dwelling earns the Cultists a step when a neighbour takes power
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3]}
move:
  - "cultists: dig 1. build E5"
  - "nomads: leech 1 from cultists"
  - "cultists: +AIR"
expect:
  verdict: legal
  cites: [tm/2.8a]
  changes: {cultists: {cults: {air: 1}}}
---
name: an upgrade to the stronghold earns the step too
game: terra-mystica
players:
  cultists: {trading-houses: [E6]}
  nomads: {dwellings: [F3]}
move:
  - "cultists: upgrade E6 to SH"
  - "nomads: leech 1 from cultists"
  - "cultists: +WATER"
expect:
  verdict: legal
  cites: [tm/2.8a]
  changes: {cultists: {cults: {water: 1}, vp: 7}}
---
name: the Cultists get no step when the neighbour declines
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
  - "cultists: +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: the Cultists get no step before the neighbour has answered
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3]}
move: "cultists: upgrade E6 to TP. +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: the Cultists get no step for power that they take themselves
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
  cultists: {dwellings: [E6]}
move:
  - "nomads: upgrade F3 to TP"
  - "cultists: leech 1 from nomads"
  - "cultists: +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: the Cultists cannot add a step to an upgrade that has no neighbour
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
move: "cultists: upgrade E6 to TP. +FIRE"
expect: {verdict: illegal, cites: [tm/2.8a, tm/cult.step]}
