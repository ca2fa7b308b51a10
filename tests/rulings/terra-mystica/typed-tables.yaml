# A table that is typed means what the same table means when it is played. Model-labelled.

name: "Two offers typed under pending: answering one must leave the other open"
game: terra-mystica
pending: [{player: nomads, offer: 2, from: alchemists}, {player: nomads, offer: 3, from: witches}]
players: {alchemists: {}, witches: {}, nomads: {power: [12, 0, 0]}}
move: ["nomads: leech 2 from alchemists", "nomads: leech 3 from witches"]
expect: {verdict: legal}
---
# FAQ 1.5 asks for a founded town, and the same table is told that these buildings are one. The tile is not named.
name: a town on the board gives a key
game: terra-mystica
players: {witches: {dwellings: [E6, E7], trading-houses: [F4], stronghold: F3, cults: {fire: 8}}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 10}}}}}
---
name: "two equal offers are two offers"
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}, {player: nomads, offer: 1, from: witches}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "nomads: leech 1"
  - "nomads: leech 1"
expect: {verdict: legal, after: {pending: []}}
---
name: "a typed offer from the Cultists earns their step"
game: terra-mystica
pending: [{player: witches, offer: 1, from: cultists}, {player: nomads, offer: 1, from: cultists}]
players:
  cultists: {dwellings: [E6]}
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "witches: leech 1"
  - "cultists: +FIRE"
expect: {verdict: legal}
---
name: "their offers to two neighbours earn one step"
game: terra-mystica
pending: [{player: witches, offer: 1, from: cultists}, {player: nomads, offer: 1, from: cultists}]
players:
  cultists: {dwellings: [E6]}
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "witches: leech 1"
  - "nomads: leech 1"
  - "cultists: +2FIRE"
expect: {verdict: illegal}
---
name: "a step that is owed already is not earned again"
game: terra-mystica
pending: [{player: nomads, offer: 1, from: cultists}, {player: cultists, owed: cult-step}]
players:
  cultists: {dwellings: [E6]}
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move:
  - "nomads: leech 1"
  - "cultists: +2FIRE"
expect: {verdict: illegal}
---
name: "a typed offer leaves its builder's turn open"
game: terra-mystica
turn: halflings
pending: [{player: halflings, offer: 1, from: mermaids}]
players:
  mermaids: {dwellings: [C4], temples: [C3], sanctuary: D5}
  halflings: {dwellings: [B4]}
move:
  - "halflings: leech 1"
  - "mermaids: convert 1W to 1C"
expect: {verdict: legal, after: {turn: halflings}}
---
name: "the last turn may be named"
game: terra-mystica
turn: nomads
last-turn: witches
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: burn 1"
expect: {verdict: legal}
---
name: "a reward listed twice is owed twice"
game: terra-mystica
pending: [{player: chaosmagicians, owed: favor-tile}, {player: chaosmagicians, owed: favor-tile}]
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: +FAV1. +FAV2"
expect: {verdict: legal}
---
name: "a tile that is owed shows that the action has been taken"
game: terra-mystica
turn: witches
pending: [{player: witches, owed: favor-tile}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: +FAV1. send p to AIR"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: "taking it ends the turn"
game: terra-mystica
turn: witches
pending: [{player: witches, owed: favor-tile}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: +FAV1"
expect: {verdict: legal, after: {turn: nomads}}
---
name: "a river town's tile may come before the action"
game: terra-mystica
pending: [{player: mermaids, owed: town-tile}]
players:
  mermaids: {trading-houses: [C4], temples: [C3], sanctuary: D5, river-towns: [r10]}
move: "mermaids: +TW1. send p to AIR"
expect: {verdict: legal}
---
name: "a sandstorm that is owed is the action under way"
game: terra-mystica
pending: [{player: nomads, owed: sandstorm}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "nomads: build E6"
expect: {verdict: legal, after: {turn: witches}}
---
name: "towns may be counted"
game: terra-mystica
players:
  witches: {towns: 1, cults: {fire: 8}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 10}}}}}
---
name: "keys may be counted"
game: terra-mystica
players:
  witches: {keys: 1, cults: {fire: 8}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {keys: 1, cults: {fire: 10}}}}}
---
name: "a counted key may be in use"
game: terra-mystica
players:
  witches: {keys: 1, cults: {fire: 8, air: 10}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 9}}}}}
---
name: "keys count those of the tiles named"
game: terra-mystica
players:
  witches: {towns: [TW1], keys: 2, cults: {fire: 8, air: 10}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 10}}}}}
---
name: "a town on the map gives one key only"
game: terra-mystica
players:
  witches: {dwellings: [E6, E7], trading-houses: [F4], stronghold: F3, cults: {fire: 8, air: 10}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 9}}}}}
---
name: "a town on the map and its tile are one key"
game: terra-mystica
players:
  witches: {dwellings: [E6, E7], trading-houses: [F4], stronghold: F3, towns: [TW1], cults: {fire: 8, air: 10}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 9}}}}}
---
name: "a town on the map and its count are one key"
game: terra-mystica
players:
  witches: {dwellings: [E6, E7], trading-houses: [F4], stronghold: F3, towns: 1, cults: {fire: 8, air: 10}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 9}}}}}
---
name: "a group that is no town gives no key"
game: terra-mystica
players:
  witches: {dwellings: [E6, E7, F4], stronghold: F3, cults: {fire: 8}}
move: "witches: send p to FIRE"
expect: {verdict: legal, after: {players: {witches: {cults: {fire: 9}}}}}
---
name: "a river town on the map gives a key"
game: terra-mystica
players:
  mermaids: {trading-houses: [C4], temples: [C3], sanctuary: D5, river-towns: [r10], cults: {fire: 8}}
move: "mermaids: send p to FIRE"
expect: {verdict: legal, after: {players: {mermaids: {cults: {fire: 10}}}}}
