# FAQ 1.6: founding towns.
name: four connected buildings worth seven found a town
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "nomads: upgrade F5 to TP. +TW1"
expect:
  verdict: legal
  cites: [tm/1.6a, tm/town.found, tm/town.reward]
  changes: {nomads: {vp: 5, coins: 0, workers: -2}}
  after: {players: {nomads: {towns: [TW1]}}}
---
name: three buildings worth seven are no town without the sanctuary
game: terra-mystica
players:
  nomads: {temples: [E9], trading-houses: [F6, E10]}
move: "nomads: upgrade F6 to SH. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: with the sanctuary three buildings worth seven are a town
game: terra-mystica
players:
  nomads: {temples: [E9], trading-houses: [F6, E10]}
move: "nomads: upgrade E9 to SA. +FAV1. +TW3"
expect:
  verdict: legal
  cites: [tm/1.6a]
  changes: {nomads: {vp: 9, priests: 1}}
---
name: with the sanctuary the value must still be seven
game: terra-mystica
players:
  nomads: {temples: [E9], trading-houses: [F6], dwellings: [E10]}
move: "nomads: upgrade E9 to SA. +FAV1. +TW3"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: the sanctuary and the stronghold alone are too few for a town
game: terra-mystica
players:
  nomads: {temples: [E9], stronghold: F6}
move: "nomads: upgrade E9 to SA. +FAV5. +TW3"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: four buildings worth six are no town
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, E10], trading-houses: [F6]}
move: "nomads: upgrade F5 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: the Fire 2 favor makes six enough
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, E10], trading-houses: [F6], favors: [FAV5]}
move: "nomads: upgrade F5 to TP. +TW1"
expect:
  verdict: legal
  cites: [tm/1.6a]
  changes: {nomads: {vp: 5}}
---
name: with the Fire 2 favor five is still too little
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, E10, F6], favors: [FAV5]}
move: "nomads: upgrade F5 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: the Fire 2 favor does not lower the number of buildings
game: terra-mystica
players:
  nomads: {dwellings: [E9], trading-houses: [F6, E10], favors: [FAV5]}
move: "nomads: upgrade E9 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: an opponent's Fire 2 favor does not help
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, E10], trading-houses: [F6]}
  witches: {dwellings: [A3], favors: [FAV5]}
move: "nomads: upgrade F5 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: taking the Fire 2 favor may found two towns at once
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, A1, A2], trading-houses: [F6, E10, A3, A4]}
move: "nomads: upgrade F6 to TE. +FAV5. +TW1. +TW2"
expect:
  verdict: legal
  cites: [tm/1.6a]
  changes: {nomads: {vp: 12}}
  after: {players: {nomads: {towns: [TW1, TW2]}}}
---
name: two towns at once may take both copies of one tile
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, A1, A2], trading-houses: [F6, E10, A3, A4]}
move: "nomads: upgrade F6 to TE. +FAV5. +2TW3"
expect:
  verdict: legal
  cites: [tm/1.6a]
  changes: {nomads: {vp: 18, priests: 2}}
---
name: seven connected dwellings are a town
game: terra-mystica
players:
  nomads: {dwellings: [A1, A2, A3, A4, A6, A7]}
move: "nomads: build A5. +TW2"
expect:
  verdict: legal
  cites: [tm/1.6a]
  changes: {nomads: {vp: 7, workers: 1}}
---
name: a town is founded by itself and its tile is owed
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "nomads: upgrade F5 to TP"
expect: {verdict: legal, cites: [tm/1.6a], open: [town-tile]}
---
name: a town cannot be put off until a later turn
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move:
  - "nomads: upgrade F5 to TP"
  - "nomads: send p to FIRE"
expect: {verdict: illegal, cites: [tm/turn.actions], says: town tile}
---
name: an opponent's building does not link a town
game: terra-mystica
players:
  nomads: {dwellings: [A1, A2], trading-houses: [A4, A5]}
  witches: {dwellings: [A3]}
move: "nomads: upgrade A2 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
