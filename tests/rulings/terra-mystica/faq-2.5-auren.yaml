# FAQ 2.5: the special action of the Auren's stronghold.
name: the Auren's action reaches space 10 with an unused key
game: terra-mystica
players:
  auren: {stronghold: F4, cults: {air: 8}, towns: [TW1], power: [5, 7, 0]}
move: "auren: action ACTA. +2AIR"
expect:
  verdict: legal
  cites: [tm/2.5a]
  changes: {auren: {power: [-3, 3, 0]}}
  after: {players: {auren: {cults: {air: 10}}}}
---
name: a town whose key is spent does not open space 10 to the Auren
game: terra-mystica
players:
  auren: {stronghold: F4, cults: {air: 8, fire: 10}, towns: [TW1]}
move: "auren: action ACTA. +2AIR"
expect:
  verdict: legal
  cites: [tm/2.5a]
  after: {players: {auren: {cults: {air: 9}}}}
---
name: the Auren need no town to use their action lower down
game: terra-mystica
players:
  auren: {stronghold: F4, cults: {air: 4}}
move: "auren: action ACTA. +2AIR"
expect:
  verdict: legal
  holds: [tm/2.5a]
  changes: {auren: {cults: {air: 2}}}
  says: needs no town
---
name: with no town the Auren's action stops on 9
game: terra-mystica
players:
  auren: {stronghold: F4, cults: {air: 8}}
move: "auren: action ACTA. +2AIR"
expect:
  verdict: legal
  cites: [tm/2.5a]
  after: {players: {auren: {cults: {air: 9}}}}
---
name: the Auren cannot split their two steps between two cults
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +WATER. +EARTH"
expect: {verdict: illegal, cites: [tm/2.5b]}
---
name: the Auren take both steps in one cult
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +2WATER"
expect:
  verdict: legal
  cites: [tm/2.5b, tm/stronghold.auren]
  changes: {auren: {cults: {water: 2}}}
  after: {players: {auren: {used: [ACTA]}}}
---
name: the Auren's two steps may be written one by one
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +WATER. +WATER"
expect:
  verdict: legal
  cites: [tm/2.5b]
  changes: {auren: {cults: {water: 2}}}
---
name: the Auren may take just one step
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +AIR"
expect:
  verdict: legal
  cites: [tm/2.5b]
  changes: {auren: {cults: {air: 1}}}
  after: {pending: []}
---
name: the Auren cannot take three steps
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +3AIR"
expect: {verdict: illegal, cites: [tm/2.5b]}
---
name: a step that is lost at 9 cannot go to another cult
game: terra-mystica
players:
  auren: {stronghold: F4, cults: {air: 8}}
move: "auren: action ACTA. +AIR. +FIRE"
expect: {verdict: illegal, cites: [tm/2.5b]}
---
name: the Auren's second step cannot be saved for another row
game: terra-mystica
players:
  auren: {stronghold: F4}
  nomads: {dwellings: [A5]}
move:
  - "auren: action ACTA. +AIR"
  - "auren: +FIRE"
expect: {verdict: illegal}
