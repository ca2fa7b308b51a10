# Base rules: town tiles, and towns that grow.
name: a town tile gives its points and reward at once
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], power: [5, 7, 0]}
move: "nomads: upgrade F5 to TP. +TW4"
expect:
  verdict: legal
  cites: [tm/town.reward]
  changes: {nomads: {vp: 6}}
  after: {players: {nomads: {power: [0, 9, 3]}}}
---
name: a town takes one tile only
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "nomads: upgrade F5 to TP. +TW1. +TW2"
expect: {verdict: illegal, cites: [tm/town.found]}
---
name: a town tile that is gone cannot be taken
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], towns: [TW1]}
  witches: {dwellings: [A3], towns: [TW1]}
move: "nomads: upgrade F5 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/town.reward]}
---
name: the second copy of a town tile may be taken
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], towns: [TW1]}
move: "nomads: upgrade F5 to TP. +TW1"
expect:
  verdict: legal
  cites: [tm/town.reward]
  after: {players: {nomads: {towns: [TW1, TW1]}}}
---
name: the extra town tiles need their option
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "nomads: upgrade F5 to TP. +TW8"
expect: {verdict: illegal, cites: [tm/town.reward], assumes: [options]}
---
name: with the option the eleven-point town tile may be taken
game: terra-mystica
options: [mini-expansion-1]
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "nomads: upgrade F5 to TP. +TW8"
expect:
  verdict: legal
  changes: {nomads: {vp: 11}}
---
name: the shipping town tile gives a step of shipping with its points
game: terra-mystica
options: [mini-expansion-1]
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], shipping: 1}
move: "nomads: upgrade F5 to TP. +TW7"
expect:
  verdict: legal
  cites: [tm/shipping.advance]
  changes: {nomads: {vp: 7, shipping: 1, priests: 0, coins: -6}}
---
name: the shipping town tile gives the Dwarves only its own points
game: terra-mystica
options: [mini-expansion-1]
players:
  dwarves: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "dwarves: upgrade F5 to TP. +TW7"
expect:
  verdict: legal
  changes: {dwarves: {vp: 4, shipping: 0}}
---
name: the shipping town tile gives the Fakirs range instead of shipping
game: terra-mystica
options: [mini-expansion-1]
players:
  fakirs: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "fakirs: upgrade F5 to TP. +TW7"
expect:
  verdict: legal
  cites: [tm/faction.fakirs]
  changes: {fakirs: {vp: 4, shipping: 0}}
---
name: the two-key town tile takes two cults to 10 by itself
game: terra-mystica
options: [mini-expansion-1]
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 8, water: 8, earth: 0, air: 0}}
move: "nomads: upgrade F5 to TP. +TW6"
expect:
  verdict: legal
  changes: {nomads: {vp: 2}}
  after: {pending: [], players: {nomads: {cults: {fire: 10, water: 10, earth: 2, air: 2}}}}
---
name: with no town tile left a town brings nothing
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
  witches: {towns: [TW1, TW1, TW2, TW2, TW3]}
  dwarves: {towns: [TW3, TW4, TW4, TW5, TW5]}
move: "nomads: upgrade F5 to TP"
expect:
  verdict: legal
  unconfirmed: [no-town-tile-left]
  after: {pending: []}
---
name: the last town tile may be taken
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
  witches: {towns: [TW1, TW1, TW2, TW2, TW3]}
  dwarves: {towns: [TW3, TW4, TW4, TW5]}
move: "nomads: upgrade F5 to TP. +TW5"
expect:
  verdict: legal
  changes: {nomads: {vp: 8}}
  unconfirmed: []
---
name: two towns with one tile left take that one
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, A1, A2], trading-houses: [F6, E10, A3, A4]}
  witches: {towns: [TW1, TW1, TW2, TW2, TW3]}
  dwarves: {towns: [TW3, TW4, TW4, TW5]}
move: "nomads: upgrade F6 to TE. +FAV5. +TW5"
expect:
  verdict: legal
  changes: {nomads: {vp: 8}}
  open: []
---
name: a dwelling that joins a town founds no other
game: terra-mystica
players:
  nomads: {dwellings: [E9], trading-houses: [F6, E10, F5], towns: [TW1]}
move: "nomads: dig 1. build F7"
expect:
  verdict: legal
  cites: [tm/town.grow]
  not-cites: [tm/town.found]
  after: {pending: []}
---
name: no tile for a dwelling that joins a town
game: terra-mystica
players:
  nomads: {dwellings: [E9], trading-houses: [F6, E10, F5], towns: [TW1]}
move: "nomads: dig 1. build F7. +TW2"
expect: {verdict: illegal, cites: [tm/town.grow, tm/town.found]}
---
name: a group joined to a town founds no town of its own
game: terra-mystica
players:
  nomads: {dwellings: [A1, A6], trading-houses: [A2, A3, A4], temples: [A7], stronghold: A8, towns: [TW1]}
move: "nomads: build A5"
expect:
  verdict: legal
  cites: [tm/town.grow]
  after: {pending: []}
---
name: an upgrade within a town founds no other
game: terra-mystica
players:
  nomads: {dwellings: [E9], trading-houses: [F6, E10, F5], towns: [TW1]}
move: "nomads: upgrade E9 to TP"
expect:
  verdict: legal
  cites: [tm/town.grow]
  after: {pending: []}
---
name: a dwelling may join two groups into a new town
game: terra-mystica
players:
  nomads: {dwellings: [A4, A6], trading-houses: [A3, A7]}
move: "nomads: build A5. +TW2"
expect:
  verdict: legal
  cites: [tm/town.found]
  not-cites: [tm/town.grow]
  changes: {nomads: {vp: 7}}
---
name: the Fire 2 favor does not found an existing town again
game: terra-mystica
players:
  nomads: {dwellings: [E9], trading-houses: [F6, E10, F5], towns: [TW1]}
move: "nomads: upgrade F6 to TE. +FAV5"
expect:
  verdict: legal
  not-cites: [tm/town.found]
  after: {pending: []}
---
name: a town worth six under the Fire 2 favor is not founded again at seven
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], favors: [FAV5], towns: [TW1]}
move: "nomads: upgrade F5 to TP"
expect:
  verdict: legal
  cites: [tm/town.grow]
  after: {pending: []}
---
name: a standing bridge joins a town
game: terra-mystica
players:
  nomads: {trading-houses: [F4, E7], dwellings: [E6, G3], bridges: ["F4:G3"]}
move: "nomads: upgrade G3 to TP. +TW1"
expect:
  verdict: legal
  cites: [tm/town.found]
  changes: {nomads: {vp: 5}}
---
name: a dwelling between groups worth seven founds their town
game: terra-mystica
players:
  nomads: {trading-houses: [A4, A6, A7], dwellings: [A3]}
move: "nomads: build A5. +TW1"
expect: {verdict: legal, cites: [tm/town.found]}
---
name: a town tile outside the game's options takes none from the supply
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], towns: [TW8]}
  witches: {towns: [TW1, TW1, TW2, TW2, TW3]}
  dwarves: {towns: [TW3, TW4, TW4, TW5]}
move: "nomads: upgrade F5 to TP. +TW5"
expect:
  verdict: legal
  changes: {nomads: {vp: 8}}
