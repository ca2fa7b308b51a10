# FAQ 1.5: advancing in the cults.
name: each space 10 needs a town of its own
game: terra-mystica
players:
  witches: {dwellings: [F4], towns: [TW1], cults: {fire: 10, water: 8}}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/1.5a]
  changes: {witches: {cults: {water: 1}}}
  after: {players: {witches: {cults: {water: 9}}}}
---
name: two towns open space 10 in two cults
game: terra-mystica
players:
  witches: {dwellings: [F4], towns: [TW1, TW2], cults: {fire: 10, water: 8}, power: [5, 7, 0]}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/1.5a, tm/cult.top]
  changes: {witches: {power: [-3, 3, 0]}}
  after: {players: {witches: {cults: {water: 10}}}}
---
name: without a town a marker stops on 9
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 9}, bonus: BON2, power: [5, 7, 0]}
move: "witches: action BON2. +FIRE"
expect:
  verdict: legal
  cites: [tm/1.5a]
  changes: {witches: {cults: {fire: 0}, power: [0, 0, 0]}}
---
name: two copies of one town tile are two keys
game: terra-mystica
players:
  witches: {dwellings: [F4], towns: [TW1, TW1], cults: {fire: 10, water: 9}}
move: "witches: send p to WATER for 1"
expect:
  verdict: legal
  cites: [tm/1.5a]
  after: {players: {witches: {cults: {water: 10}}}}
---
name: the town tile with two keys opens two cults
game: terra-mystica
options: [mini-expansion-1]
players:
  witches: {dwellings: [F4], towns: [TW6], cults: {fire: 10, water: 9}}
move: "witches: send p to WATER for 1"
expect:
  verdict: legal
  cites: [tm/1.5a]
  after: {players: {witches: {cults: {water: 10}}}}
---
name: one new town cannot take two cults to 10
game: terra-mystica
players:
  witches: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 9}}
move: "witches: upgrade F5 to TP. +TW5 top FIRE, WATER"
expect: {verdict: illegal, cites: [tm/1.5a]}
---
name: with one key the player picks the cult that reaches 10
game: terra-mystica
players:
  witches: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 9}}
move: "witches: upgrade F5 to TP. +TW5 top WATER"
expect:
  verdict: legal
  cites: [tm/1.5a]
  after: {players: {witches: {cults: {fire: 9, water: 10, earth: 1, air: 3}}}}
---
name: a priest may be sent although part of the advance is lost
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 8}, priests: 1}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/1.5b]
  changes: {witches: {priests: -1}}
  after: {players: {witches: {cults: {fire: 9}, priests-placed: {fire: [3]}}}}
---
name: with a key the same priest takes the marker to 10 and loses one step
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 8}, priests: 1, towns: [TW1]}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/1.5b]
  after: {players: {witches: {cults: {fire: 10}}}}
---
name: a priest whose steps all fit loses nothing
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 6}, priests: 1}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/cult.priest]
  not-cites: [tm/1.5b]
  after: {players: {witches: {cults: {fire: 9}}}}
---
name: a priest may be sent even for no step at all
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 9}, priests: 1}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/1.5b]
  changes: {witches: {priests: -1, cults: {fire: 0}}}
---
name: a priest may be sent to a cult whose top an opponent holds
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 8}, towns: [TW1]}
  nomads: {dwellings: [A5], cults: {fire: 10}, towns: [TW2]}
move: "witches: send p to FIRE for 2"
expect:
  verdict: legal
  cites: [tm/1.5b]
  after: {players: {witches: {cults: {fire: 9}}}}
---
name: a priest may be sent by a player already on 10
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 10}, towns: [TW1], power: [5, 7, 0]}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/1.5b]
  changes: {witches: {cults: {fire: 0}, priests: -1, power: [0, 0, 0]}}
---
name: with all four priest spaces taken, a priest returns to the supply for one step
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {air: 0}, priests: 1}
  nomads: {dwellings: [A5], priests-placed: {air: [3, 2, 2, 2]}}
move: "witches: send p to AIR"
expect:
  verdict: legal
  cites: [tm/1.5c]
  changes: {witches: {priests: -1, cults: {air: 1}}}
---
name: with all four priest spaces taken, a priest cannot give two steps
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 1}
  nomads: {dwellings: [A5], priests-placed: {air: [3, 2, 2, 2]}}
move: "witches: send p to AIR for 2"
expect: {verdict: illegal, cites: [tm/1.5c, tm/cult.priest]}
---
name: a priest may return to the supply while the priest spaces are free
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 1}
move: "witches: send p to FIRE for 1"
expect:
  verdict: legal
  cites: [tm/1.5c]
  changes: {witches: {priests: -1, cults: {fire: 1}}}
---
name: a priest returned to the supply leaves the best space free
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 2}
move:
  - "witches: send p to FIRE for 1"
  - "witches: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/1.5c]
  changes: {witches: {priests: -2, cults: {fire: 4}}}
  after: {players: {witches: {priests-placed: {fire: [3]}}}}
---
name: one step still takes a priest
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 0}
move: "witches: send p to FIRE for 1"
expect: {verdict: illegal, cites: [tm/cost.pay], not-cites: [tm/1.5c]}
