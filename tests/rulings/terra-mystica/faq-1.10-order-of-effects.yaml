# FAQ 1.10: the order in which the effects of one action are resolved.
name: the key of a town founded by Fire 2 serves that tile's own steps
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 8}, power: [5, 7, 0]}
move: "nomads: upgrade F6 to TE. +FAV5. +TW1"
expect:
  verdict: legal
  cites: [tm/1.10a, tm/1.6a]
  changes: {nomads: {vp: 5, power: [-3, 3, 0]}}
  after: {players: {nomads: {cults: {fire: 10}}}}
---
name: when Fire 2 founds no town the marker stops on 9
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, E10], trading-houses: [F6], cults: {fire: 8}}
move: "nomads: upgrade F6 to TE. +FAV5"
expect:
  verdict: legal
  cites: [tm/1.5a]
  after: {players: {nomads: {cults: {fire: 9}}}}
---
name: the key comes at once, before the town tile is chosen
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 8}}
move: "nomads: upgrade F6 to TE. +FAV5"
expect:
  verdict: legal
  cites: [tm/1.10a]
  after: {players: {nomads: {cults: {fire: 10}}}}
---
name: the new key does not open a space 10 that an opponent holds
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 8}}
  witches: {dwellings: [A3], cults: {fire: 10}, towns: [TW2]}
move: "nomads: upgrade F6 to TE. +FAV5. +TW1"
expect:
  verdict: legal
  after: {players: {nomads: {cults: {fire: 9}}}}
---
name: a key spent on Fire 10 is not there for the town tile's steps
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 8, water: 9}}
move: "nomads: upgrade F6 to TE. +FAV5. +TW5"
expect:
  verdict: legal
  cites: [tm/1.10a]
  after: {players: {nomads: {cults: {fire: 10, water: 9}}}}
---
name: far from space 10 the Fire 2 favor needs no key
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 2}}
move: "nomads: upgrade F6 to TE. +FAV5. +TW1"
expect:
  verdict: legal
  not-cites: [tm/1.10a]
  after: {players: {nomads: {cults: {fire: 4}}}}
---
name: Chaos Magicians may take Fire 2 first and use its town's key for the second tile
game: terra-mystica
players:
  chaosmagicians: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {water: 9}}
move: "chaosmagicians: upgrade F6 to TE. +FAV5. +TW1. +FAV10"
expect:
  verdict: legal
  cites: [tm/1.10b, tm/faction.chaosmagicians]
  after: {players: {chaosmagicians: {cults: {water: 10, fire: 4}}}}
---
name: a favor tile resolved before the town has no key
game: terra-mystica
players:
  chaosmagicians: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {water: 9}}
move: "chaosmagicians: upgrade F6 to TE. +FAV10. +FAV5. +TW1"
expect:
  verdict: legal
  cites: [tm/1.10b]
  after: {players: {chaosmagicians: {cults: {water: 9}}}}
---
name: the town tile may wait until both favor tiles are taken
game: terra-mystica
players:
  chaosmagicians: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {water: 9}}
move: "chaosmagicians: upgrade F6 to TE. +FAV5. +FAV10. +TW1"
expect:
  verdict: legal
  cites: [tm/1.10b]
  after: {players: {chaosmagicians: {cults: {water: 10}}}}
---
name: with one key, the order of the two favor tiles decides which cult reaches 10
game: terra-mystica
players:
  chaosmagicians: {trading-houses: [F6], towns: [TW1], cults: {water: 9, earth: 9}}
move: "chaosmagicians: upgrade F6 to TE. +FAV11. +FAV10"
expect:
  verdict: legal
  cites: [tm/1.10b]
  after: {players: {chaosmagicians: {cults: {earth: 10, water: 9}}}}
---
name: other factions have one favor tile and no order to choose
game: terra-mystica
players:
  nomads: {trading-houses: [F6]}
move: "nomads: upgrade F6 to TE. +FAV10"
expect: {verdict: legal, not-cites: [tm/1.10b, tm/faction.chaosmagicians]}
---
name: Darklings may exchange the workers of the town tile that their stronghold earns
game: terra-mystica
players:
  darklings: {dwellings: [E9, F5], trading-houses: [F6, E10], workers: 5, priests: 0}
move: "darklings: upgrade F6 to SH. +TW2. convert 3W to 3P"
expect:
  verdict: legal
  cites: [tm/1.10c, tm/stronghold.darklings]
  changes: {darklings: {vp: 7}}
  after: {players: {darklings: {workers: 0, priests: 3}}}
---
name: Darklings who exchange first have only their own workers
game: terra-mystica
players:
  darklings: {dwellings: [E9, F5], trading-houses: [F6, E10], workers: 5, priests: 0}
move: "darklings: upgrade F6 to SH. convert 3W to 3P. +TW2"
expect: {verdict: illegal, cites: [tm/cost.pay]}
---
name: Darklings may exchange first and take the town tile after
game: terra-mystica
players:
  darklings: {dwellings: [E9, F5], trading-houses: [F6, E10], workers: 5, priests: 0}
move: "darklings: upgrade F6 to SH. convert 1W to 1P. +TW2"
expect:
  verdict: legal
  cites: [tm/1.10c]
  not-cites: [tm/1.8a]
  after: {players: {darklings: {workers: 2, priests: 1}}}
---
name: the Darklings' exchange cannot be split around the town tile
game: terra-mystica
players:
  darklings: {dwellings: [E9, F5], trading-houses: [F6, E10], workers: 5, priests: 0}
move: "darklings: upgrade F6 to SH. convert 1W to 1P. +TW2. convert 2W to 2P"
expect: {verdict: illegal, cites: [tm/1.10c]}
