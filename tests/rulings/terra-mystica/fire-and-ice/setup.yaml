# Fire & Ice: naming a terrain, the first dwellings, and tables that cannot be.
name: the Yetis name a free terrain
game: terra-mystica
phase: setup
players:
  witches: {}
  yetis: {}
  acolytes: {}
move: "yetis: pick-color red"
expect:
  verdict: legal
  cites: [tm/setup.terrain]
  unconfirmed: []
  open: []
  after: {players: {yetis: {home: wasteland}}}
  says: ["Yetis start on wasteland"]
---
name: the Shapeshifters name a home terrain, and build on it
game: terra-mystica
phase: setup
players:
  shapeshifters: {}
move:
  - "shapeshifters: pick-color brown"
  - "shapeshifters: build E6"
expect:
  verdict: legal
  cites: [tm/setup.terrain]
  unconfirmed: []
  open: []
  after: {players: {shapeshifters: {home: plains, dwellings: [E6]}}}
  not-says: ["for nothing"]
---
name: a base faction's home cannot be named
game: terra-mystica
phase: setup
players:
  witches: {}
  yetis: {}
move: "yetis: pick-color green"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
  says: ["Witches have forest"]
  not-says: ["Yetis have", "no terrain to name"]
  fixes: ["yetis: pick-color yellow"]
---
name: nor a starting terrain
game: terra-mystica
phase: setup
players:
  riverwalkers: {}
  yetis: {home: swamp}
move: "riverwalkers: pick-color black"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
  says: ["Yetis have swamp"]
---
name: nor the Shapeshifters' home
game: terra-mystica
phase: setup
players:
  shapeshifters: {home: swamp}
  yetis: {}
move: "yetis: pick-color black"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
---
name: ice cannot be named, although the site accepts it
game: terra-mystica
phase: setup
readings: [site]
players:
  riverwalkers: {}
move: "riverwalkers: pick-color ice"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
  says: ["not one of the seven"]
---
name: a base faction names no terrain
game: terra-mystica
phase: setup
players:
  witches: {}
  yetis: {}
move: "witches: pick-color red"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
  says: ["Witches have no terrain to name"]
  not-says: ["Yetis"]
---
name: a terrain is named once
game: terra-mystica
phase: setup
players:
  yetis: {home: swamp}
move: "yetis: pick-color red"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
---
name: no terrain is named after setup
game: terra-mystica
players:
  acolytes: {}
move: "acolytes: pick-color red"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
---
name: a volcano faction names its terrain last
game: terra-mystica
phase: setup
players:
  acolytes: {}
  yetis: {home: swamp}
  witches: {}
move: "acolytes: pick-color red"
expect:
  verdict: legal
  cites: [tm/setup.terrain]
  only-unconfirmed: [volcano-start]
  open: []
  after: {players: {acolytes: {home: wasteland}}}
---
name: a volcano faction waits for the other terrains
game: terra-mystica
phase: setup
players:
  acolytes: {}
  yetis: {}
move: "acolytes: pick-color red"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  only-unconfirmed: [volcano-start]
  says: ["Acolytes name their terrain only when"]
  not-says: ["Yetis name"]
---
name: it does not wait for a player who has left
game: terra-mystica
phase: setup
players:
  acolytes: {}
  yetis: {dropped: true}
move: "acolytes: pick-color red"
expect:
  verdict: legal
  cites: [tm/setup.terrain]
  only-unconfirmed: [volcano-start]
  open: []
---
name: a volcano faction waits for empty seats
game: terra-mystica
phase: setup
pending: [{empty-seats: 1}]
players:
  dragonlords: {}
move: "dragonlords: pick-color red"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  only-unconfirmed: [volcano-start]
---
name: a volcano faction waits for factions that a log sets up later
game: terra-mystica
phase: setup
pending: [{not-chosen: witches}]
players:
  dragonlords: {}
  witches: {}
move: "dragonlords: pick-color red"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  only-unconfirmed: [volcano-start]
---
name: an ice faction does not wait, and may name the terrain of a faction not yet chosen
game: terra-mystica
phase: setup
pending: [{not-chosen: witches}]
players:
  yetis: {}
  witches: {}
move: "yetis: pick-color green"
expect:
  verdict: legal
  cites: [tm/setup.terrain]
  unconfirmed: []
  open: []
  after: {pending: [{not-chosen: witches}]}
---
name: that faction can then not be chosen
game: terra-mystica
phase: setup
pending: [{not-chosen: witches}]
players:
  yetis: {}
  witches: {}
move:
  - "yetis: pick-color green"
  - "witches: setup"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
  says: ["Yetis have forest"]
  move: "witches: setup"
  not-says: ["Shapeshifters"]
---
name: another can
game: terra-mystica
phase: setup
pending: [{not-chosen: witches}, {not-chosen: nomads}]
players:
  yetis: {home: swamp}
  witches: {}
  nomads: {}
move: "witches: setup"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [{not-chosen: nomads}]}
---
name: none is chosen twice
game: terra-mystica
phase: setup
players:
  yetis: {home: swamp}
  witches: {}
move: "witches: setup"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
  says: ["Witches are in the game already"]
  not-says: ["have forest", "Yetis"]
---
name: a faction not yet chosen does nothing
game: terra-mystica
phase: setup
pending: [{not-chosen: yetis}]
players:
  yetis: {}
move: "yetis: pick-color green"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
  says: ["Nobody has chosen"]
---
name: no dwelling before all have a faction
game: terra-mystica
phase: setup
expansion: fire-and-ice
pending: [{empty-seats: 1}]
players:
  witches: {}
move: "witches: build F4"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
  says: ["Not all players"]
---
name: no dwelling before the own terrain is named
game: terra-mystica
phase: setup
players:
  yetis: {}
move: "yetis: build E6"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain, tm/setup.order]
  unconfirmed: []
  says: ["yet to name"]
---
name: the first seat waits for a starting terrain
game: terra-mystica
phase: setup
order: [witches, acolytes, yetis]
players:
  witches: {}
  yetis: {}
  acolytes: {}
move: "witches: build F4"
expect:
  verdict: illegal
  only-cites: [tm/setup.order]
  unconfirmed: []
  says: ["Yetis, with a starting terrain"]
  not-says: ["Acolytes"]
---
name: and for a volcano faction's
game: terra-mystica
phase: setup
order: [witches, acolytes]
players:
  witches: {}
  acolytes: {}
move: "witches: build F4"
expect:
  verdict: illegal
  only-cites: [tm/setup.order]
  unconfirmed: []
  says: ["Acolytes, with a starting terrain"]
---
name: a first dwelling freezes its hex for nothing
game: terra-mystica
phase: setup
order: [yetis, witches, acolytes]
players:
  yetis: {home: plains}
  witches: {}
  acolytes: {home: swamp}
move: "yetis: build E6"
expect:
  verdict: legal
  cites: [tm/setup.terrain]
  unconfirmed: []
  open: []
  changes: {}
  after: {terrain: {E6: ice}}
  says: ["E6 becomes ice for nothing"]
  not-says: ["volcano"]
  not-cites: [tm/transform.fixed, tm/transform.ice]
---
name: or makes it a volcano
game: terra-mystica
phase: setup
players:
  dragonlords: {home: plains, power: 4/4/0}
move: "dragonlords: build E6"
expect:
  verdict: legal
  cites: [tm/setup.terrain]
  unconfirmed: []
  open: []
  changes: {}
  after: {terrain: {E6: volcano}}
---
name: a first dwelling goes on the starting terrain
game: terra-mystica
phase: setup
players:
  yetis: {home: plains}
move: "yetis: build E7"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain, tm/setup.order]
  unconfirmed: []
  says: ["build only on plains"]
  not-says: ["only on ice"]
---
name: a base faction in the same game is held to the base rule alone
game: terra-mystica
phase: setup
players:
  yetis: {home: plains}
  witches: {}
move: "witches: build E7"
expect:
  verdict: illegal
  only-cites: [tm/setup.order]
  unconfirmed: []
---
name: a first bonus card freezes nothing
game: terra-mystica
phase: setup
players:
  yetis: {home: plains, dwellings: [E6, A1]}
  witches: {dwellings: [F4, F2]}
move: "yetis: pass BON3"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/setup.terrain]
---
name: the Riverwalkers start beside a river
game: terra-mystica
phase: setup
players:
  riverwalkers: {home: plains}
move: "riverwalkers: build E6"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/setup.terrain]
  changes: {}
---
name: the Riverwalkers cannot start inland
game: terra-mystica
phase: setup
players:
  riverwalkers: {home: plains}
move: "riverwalkers: build F7"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers]
  unconfirmed: []
  says: ["not beside a river"]
---
name: an inland hex that is taken is only that
game: terra-mystica
phase: setup
players:
  riverwalkers: {home: swamp}
  halflings: {dwellings: [F7]}
move: "riverwalkers: build F7"
expect:
  verdict: illegal
  only-cites: [tm/build.dwelling]
  unconfirmed: []
---
name: others may start inland
game: terra-mystica
phase: setup
players:
  riverwalkers: {home: swamp}
  halflings: {}
move: "halflings: build F7"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/faction.riverwalkers]
---
name: the Ice Maidens take a favor tile, with its steps and power
game: terra-mystica
phase: setup
players:
  icemaidens: {home: plains, power: 6/6/0}
move: "icemaidens: +FAV2"
expect:
  verdict: legal
  cites: [tm/faction.icemaidens]
  unconfirmed: []
  open: []
  after: {players: {icemaidens: {favors: [FAV2], cults: {water: 4}, power: 5/7/0}}}
  says: ["start with Water 3"]
  not-says: ["start with Fire 3"]
---
name: only one
game: terra-mystica
phase: setup
players:
  icemaidens: {home: plains}
move: "icemaidens: +FAV7. +FAV12"
expect:
  verdict: illegal
  only-cites: [tm/faction.icemaidens, tm/favor.take, tm/upgrade.favor]
  unconfirmed: []
---
name: not once dwellings stand
game: terra-mystica
phase: setup
players:
  icemaidens: {home: plains, dwellings: [E6]}
move: "icemaidens: +FAV7"
expect:
  verdict: illegal
  only-cites: [tm/faction.icemaidens, tm/favor.take, tm/upgrade.favor]
  unconfirmed: []
---
name: not after setup
game: terra-mystica
players:
  icemaidens: {home: plains}
move: "icemaidens: +FAV7"
expect:
  verdict: illegal
  only-cites: [tm/favor.take, tm/upgrade.favor]
  unconfirmed: []
---
name: the Yetis take none
game: terra-mystica
phase: setup
players:
  yetis: {home: plains}
move: "yetis: +FAV7"
expect:
  verdict: illegal
  only-cites: [tm/favor.take, tm/upgrade.favor]
  unconfirmed: []
---
name: nor does the Ice Maidens' neighbour
game: terra-mystica
phase: setup
players:
  icemaidens: {home: plains}
  witches: {}
move: "witches: +FAV7"
expect:
  verdict: illegal
  only-cites: [tm/favor.take, tm/upgrade.favor]
  unconfirmed: []
---
name: the first seat waits for that tile
game: terra-mystica
phase: setup
order: [witches, icemaidens]
players:
  witches: {}
  icemaidens: {home: plains}
move: "witches: build F4"
expect:
  verdict: illegal
  only-cites: [tm/setup.order]
  unconfirmed: []
  says: ["Ice Maidens, with a favor tile"]
---
name: the terrain comes before it
game: terra-mystica
phase: setup
order: [witches, icemaidens]
players:
  witches: {}
  icemaidens: {}
move: "witches: build F4"
expect:
  verdict: illegal
  only-cites: [tm/setup.order]
  unconfirmed: []
  says: ["with a starting terrain"]
  not-says: ["favor tile"]
---
name: nobody waits for Ice Maidens who have left
game: terra-mystica
phase: setup
order: [witches, icemaidens]
players:
  witches: {}
  icemaidens: {home: plains, dropped: true}
move: "witches: build F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: FAV11 scores nothing for the first dwellings
game: terra-mystica
phase: setup
order: [icemaidens, witches]
players:
  icemaidens: {home: plains, favors: [FAV11]}
  witches: {}
move: "icemaidens: build E6"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  withheld: [tm/faction.icemaidens]
  changes: {}
---
name: another tile is not mentioned
game: terra-mystica
phase: setup
players:
  icemaidens: {home: plains, favors: [FAV10]}
move: "icemaidens: build E6"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/faction.icemaidens]
---
name: nor theirs at another's dwelling
game: terra-mystica
phase: setup
players:
  icemaidens: {home: plains, favors: [FAV11]}
  witches: {}
move: "witches: build F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/faction.icemaidens]
---
name: later it scores
game: terra-mystica
terrain: {E7: ice}
players:
  icemaidens: {home: swamp, dwellings: [E6], favors: [FAV11]}
move: "icemaidens: build E7"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {icemaidens: {vp: 2, workers: -1, coins: -2}}
  not-cites: [tm/faction.icemaidens]
---
name: two factions of one pair
game: terra-mystica
players:
  shapeshifters: {home: swamp}
  riverwalkers: {home: plains}
expect:
  verdict: invalid
  says: ["Shapeshifters and the Riverwalkers are one pair"]
---
name: a starting terrain that is a base faction's home
game: terra-mystica
players:
  yetis: {home: forest}
  witches: {}
expect:
  verdict: invalid
  says: ["Witches have forest"]
---
name: two equal starting terrains
game: terra-mystica
players:
  yetis: {home: forest}
  riverwalkers: {home: forest}
expect:
  verdict: invalid
  says: ["have forest"]
---
name: Shapeshifters on a base faction's home
game: terra-mystica
players:
  shapeshifters: {home: forest}
  witches: {}
expect:
  verdict: invalid
  says: ["share forest"]
---
name: Shapeshifters who have shifted to a starting terrain
game: terra-mystica
players:
  yetis: {home: forest}
  shapeshifters: {home: forest}
  acolytes: {home: swamp}
expect:
  verdict: valid
---
name: Dragonlords with more than twelve tokens
game: terra-mystica
players:
  dragonlords: {power: 14/2/1}
expect:
  verdict: valid
---
name: Acolytes with more than twelve tokens
game: terra-mystica
players:
  acolytes: {power: 10/2/1}
expect:
  verdict: invalid
  says: ["only 12"]
---
name: Riverwalkers with priests that still lock terrain
game: terra-mystica
players:
  riverwalkers: {home: plains, unlocked: [swamp], priests: 3}
expect:
  verdict: invalid
  says: ["8 priests"]
---
name: a base faction names no terrain, chosen or not
game: terra-mystica
phase: setup
pending: [{not-chosen: witches}]
players:
  yetis: {}
  witches: {}
move:
  - "yetis: pick-color green"
  - "witches: pick-color red"
expect:
  verdict: illegal
  says: ["Witches have no terrain to name", "Nobody has chosen the Witches"]
  not-says: ["have forest already"]
---
name: nor does it name one for another
game: terra-mystica
phase: setup
players:
  yetis: {}
  witches: {}
  nomads: {}
move: "nomads: pick-color green"
expect:
  verdict: illegal
  says: ["Nomads have no terrain to name"]
  not-says: ["have forest already"]
---
name: a faction that is barred does not bar the next
game: terra-mystica
phase: setup
pending: [{not-chosen: witches}, {not-chosen: nomads}]
players:
  yetis: {}
  nomads: {}
  witches: {}
move:
  - "yetis: pick-color green"
  - "nomads: setup"
expect:
  verdict: legal
---
name: the Shapeshifters' terrain is a home terrain, and no starting terrain
game: terra-mystica
phase: setup
players:
  shapeshifters: {}
  witches: {}
move:
  - "shapeshifters: pick-color red"
  - "shapeshifters: build E6"
expect:
  verdict: illegal
  says: ["wasteland"]
  not-cites: [tm/setup.terrain]
---
name: after setup, the terrain that the Yetis named stands for ice
game: terra-mystica
phase: setup
players:
  yetis: {}
  witches: {}
move:
  - "yetis: pick-color red"
  - "yetis: build D4"
  - "witches: build A3"
  - "witches: build A10"
  - "yetis: build D6"
  - "witches: pass BON3"
  - "yetis: pass BON4"
  - "income"
  - "yetis: dig 1. transform E7"
expect:
  verdict: legal
  cites: [tm/transform.ice]
  after: {terrain: {E7: ice}}
