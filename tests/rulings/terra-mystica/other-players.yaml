# What is owed to, offered to or held by one player is of no use to another.
name: another player's bridge cannot be placed
game: terra-mystica
pending: [{player: nomads, owed: bridge}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: bridge F4:G3"
expect: {verdict: illegal, cites: [tm/bridge.place]}
---
name: another player's bridge cannot be given up
game: terra-mystica
pending: [{player: nomads, owed: bridge}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: -BRIDGE"
expect: {verdict: illegal, cites: [tm/reward.waive]}
---
name: one bridge cannot be given up twice over
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT1. -2BRIDGE"
expect: {verdict: illegal, cites: [tm/reward.waive]}
---
name: another player's favor tile cannot be taken
game: terra-mystica
pending: [{player: nomads, owed: favor-tile}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: +FAV1"
expect: {verdict: illegal, cites: [tm/favor.take]}
---
name: another player's town tile cannot be taken
game: terra-mystica
pending: [{player: nomads, owed: town-tile}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: +TW1"
expect: {verdict: illegal, cites: [tm/town.found]}
---
name: another player's cult step cannot be taken
game: terra-mystica
pending: [{player: cultists, owed: cult-step}]
players:
  witches: {dwellings: [F4]}
  cultists: {dwellings: [A1]}
move: "witches: +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: the Auren's steps cannot be taken by another player
game: terra-mystica
players:
  nomads: {dwellings: [A5]}
  auren: {stronghold: F4}
move:
  - "auren: action ACTA"
  - "nomads: +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: another player's key opens no cult
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 9}}
  nomads: {dwellings: [A5], towns: [TW1]}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  changes: {witches: {cults: {fire: 0}}}
---
name: another player's pick of a cult cannot be made
game: terra-mystica
players:
  witches: {dwellings: [A3], cults: {fire: 9}, towns: [TW2]}
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 9}}
move:
  - "nomads: upgrade F5 to TP. +TW5"
  - "witches: top FIRE"
expect: {verdict: illegal, cites: [tm/cult.top]}
---
name: another player cannot ride for the Witches
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
  witches: {stronghold: F4}
move:
  - "witches: action ACTW"
  - "nomads: build A5"
expect: {verdict: illegal, cites: [tm/turn.order]}
---
name: another player cannot use the Swarmlings' free upgrade
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
  swarmlings: {stronghold: A4}
move:
  - "swarmlings: action ACTS"
  - "nomads: upgrade F3 to TP"
expect: {verdict: illegal, cites: [tm/turn.order]}
---
name: another player cannot transform with the Nomads' sandstorm
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: A5}
move:
  - "nomads: action ACTN"
  - "witches: transform E7"
expect: {verdict: illegal, cites: [tm/transform.cost]}
---
name: another player cannot build with the Nomads' sandstorm
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: A5}
move:
  - "nomads: action ACTN"
  - "witches: build E7"
expect: {verdict: illegal, cites: [tm/1.1a]}
---
name: another player cannot dig with free spades in hand
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move:
  - "nomads: action ACT5"
  - "witches: build E7"
expect: {verdict: illegal, cites: [tm/turn.order]}
---
name: another player cannot give up free spades in hand
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move:
  - "nomads: action ACT5"
  - "witches: -SPADE"
expect: {verdict: illegal, cites: [tm/reward.waive]}
---
name: another player cannot give up cult-bonus spades
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], spades: 1}
move: "witches: -SPADE"
expect: {verdict: illegal, cites: [tm/reward.waive], unconfirmed: []}
---
name: another player's bought spade is not the mover's fault
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move:
  - "nomads: dig 1"
  - "witches: send p to FIRE"
expect: {verdict: illegal, only-cites: [tm/turn.order]}
---
name: another player's offer cannot be taken
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}]
players:
  dwarves: {dwellings: [A2]}
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "dwarves: leech 1 from witches"
expect: {verdict: illegal, cites: [tm/leech.offer]}
---
name: another player's offer cannot be declined
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}]
players:
  dwarves: {dwellings: [A2]}
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "dwarves: decline"
expect: {verdict: illegal, cites: [tm/leech.offer]}
---
name: another player's bowls do not cut an offer
game: terra-mystica
pending: [{player: nomads, offer: 3, from: witches}]
players:
  nomads: {stronghold: F3, power: [5, 7, 0]}
  dwarves: {dwellings: [E7], power: [0, 1, 11]}
  witches: {dwellings: [F4]}
move: "nomads: leech 3 from witches"
expect:
  verdict: legal
  not-holds: [tm/1.4a]
  changes: {nomads: {power: [-3, 3, 0], vp: -2}}
---
name: another player's bowls are not sacrificed
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 4, 0]}
  nomads: {dwellings: [A5], power: [0, 1, 11]}
  dwarves: {dwellings: [A2]}
move: "witches: burn 2"
expect:
  verdict: legal
  after: {players: {witches: {power: [0, 0, 2]}, nomads: {power: [0, 1, 11]}}}
---
name: another player's marker does not step back
game: terra-mystica
readings: [site-step-back]
players:
  witches: {dwellings: [F4], cults: {water: 2}}
  nomads: {dwellings: [A5], cults: {water: 9}}
move: "witches: -WATER"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: the builder may convert while a neighbour's offer is open
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8]}
move:
  - "witches: dig 1. build E7. convert 1PW to 1C"
  - "nomads: leech 1 from witches"
expect: {verdict: legal}
---
name: another player's action declines nothing
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}]
players:
  dwarves: {dwellings: [A2]}
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "dwarves: action ACT4"
expect:
  verdict: legal
  not-cites: [tm/leech.offer]
  after: {pending: [{player: nomads, offer: 1, from: witches}]}
---
name: a neighbour's early conversion is not the other neighbour's fault
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}, {player: dwarves, offer: 1, from: witches}, {player: nomads, instead: converted}]
players:
  dwarves: {dwellings: [E7]}
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "dwarves: leech 1 from witches"
expect:
  verdict: legal
  after: {pending: [{player: nomads, offer: 1, from: witches}, {player: nomads, instead: converted}]}
---
name: a neighbour's skipped offer is not the other neighbour's fault
game: terra-mystica
options: [strict-leech]
pending: [{player: nomads, offer: 1, from: witches}, {player: dwarves, offer: 1, from: witches}, {player: nomads, instead: skipped}]
players:
  dwarves: {dwellings: [E7]}
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "dwarves: leech 1 from witches"
expect: {verdict: legal}
---
name: taking a later offer skips nobody else's
game: terra-mystica
options: [strict-leech]
pending: [{player: nomads, offer: 1, from: witches}, {build: 2, player: dwarves, offer: 1, from: witches}]
players:
  dwarves: {dwellings: [E7]}
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move:
  - "dwarves: leech 1 from witches"
  - "nomads: leech 1 from witches"
expect: {verdict: legal}
---
name: a skipped offer may still be declined
game: terra-mystica
options: [strict-leech]
pending: [{player: nomads, offer: 2, from: witches}, {build: 2, player: nomads, offer: 1, from: halflings}]
players:
  nomads: {trading-houses: [E8]}
  witches: {dwellings: [E7]}
  halflings: {dwellings: [A1]}
move:
  - "nomads: leech 1 from halflings"
  - "nomads: decline"
expect:
  verdict: legal
  after: {pending: []}
---
name: another player's open tile holds up neither a conversion nor a turn
game: terra-mystica
pending: [{player: nomads, owed: favor-tile}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: convert 1PW to 1C. action ACT4"
expect:
  verdict: legal
  open: []
  after: {turn: nomads}
---
name: an answer during another player's turn leaves that turn as it is
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
  witches: {trading-houses: [F4]}
move:
  - "witches: upgrade F4 to TE"
  - "nomads: leech 1 from witches"
expect:
  verdict: legal
  open: []
  not-says: is not over
  after: {turn: witches}
---
name: waiting does not end another player's turn
game: terra-mystica
players:
  nomads: {dwellings: [A5]}
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [A2]}
move:
  - "witches: convert 1PW to 1C"
  - "nomads: wait"
expect:
  verdict: legal
  after: {turn: witches}
---
name: spades in another player's hand are not the mover's to use
game: terra-mystica
players:
  nomads: {dwellings: [A5]}
  witches: {dwellings: [F4]}
move:
  - "witches: action ACT6"
  - "nomads: wait"
expect:
  verdict: legal
  open: []
  after: {turn: witches}
---
name: a cult step in another player's double action is no part of it
game: terra-mystica
pending: [{player: witches, owed: cult-step}]
players:
  witches: {dwellings: [F4]}
  chaosmagicians: {stronghold: D4}
move:
  - "chaosmagicians: action ACTC. send p to FIRE. convert 1PW to 1C"
  - "witches: +AIR"
expect:
  verdict: legal
  changes: {witches: {cults: {air: 1}}}
  after: {turn: chaosmagicians}
---
name: a player who leaves takes nothing of the others' with them
game: terra-mystica
turn: dwarves
pending: [{player: nomads, offer: 1, from: witches}, {player: nomads, instead: skipped}, {player: nomads, owed: cult-step}, {build: 2, player: witches, offer: 1, from: nomads}, {build: 2, player: witches, instead: skipped}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
  dwarves: {dwellings: [A2]}
move: "drop-faction witches"
expect:
  verdict: legal
  after:
    turn: dwarves
    pending: [{player: nomads, offer: 1, from: witches}, {player: nomads, instead: skipped}, {player: nomads, owed: cult-step}]
---
name: an opponent's building does not link groups for the Fire 2 favor
game: terra-mystica
players:
  nomads: {dwellings: [A1, A2], trading-houses: [A4, A5]}
  witches: {dwellings: [A3]}
move: "nomads: upgrade A4 to TE. +FAV5"
expect: {verdict: legal, not-cites: [tm/town.found], open: []}
---
name: an opponent's building beyond a bridge adds nothing to a town
game: terra-mystica
players:
  nomads: {trading-houses: [F4, E7], dwellings: [E6, H4], bridges: ["F4:G3"]}
  witches: {dwellings: [G3]}
move: "nomads: upgrade E6 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/town.found]}
---
name: Dwarves and Fakirs each link their own area
game: terra-mystica
round: 6
phase: final-scoring
players:
  dwarves: {dwellings: [E7, E4], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  fakirs: {stronghold: A1, dwellings: [A4, A7], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  changes: {dwarves: {vp: 12}, fakirs: {vp: 18}}
  says: Dwarves link 1 building
---
name: a bridge to an opponent's building links no area
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [F4], bridges: ["F4:G3"]}
  witches: {dwellings: [G3], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  nomads: {dwellings: [A5], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  changes: {engineers: {vp: 12}, witches: {vp: 12}, nomads: {vp: 12}}
---
name: a neighbour's early sacrifice is not the other neighbour's fault
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}, {player: dwarves, offer: 1, from: witches}, {player: nomads, instead: burnt}]
players:
  dwarves: {dwellings: [E7]}
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "dwarves: leech 1 from witches"
expect: {verdict: legal}
---
name: the builder may sacrifice while a neighbour's offer is open
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8]}
move:
  - "witches: dig 1. build E7. burn 1"
  - "nomads: leech 1 from witches"
expect: {verdict: legal}
---
name: a skipped offer may wait for a later row
game: terra-mystica
options: [strict-leech]
pending: [{player: nomads, offer: 2, from: witches}, {build: 2, player: nomads, offer: 1, from: halflings}]
players:
  nomads: {trading-houses: [E8]}
  witches: {dwellings: [E7]}
  halflings: {dwellings: [A1]}
move: "nomads: leech 1 from halflings"
expect: {verdict: legal}
---
name: a conversion stays inside the action while another player answers
game: terra-mystica
pending: [{player: nomads, offer: 1, from: chaosmagicians}]
players:
  chaosmagicians: {stronghold: F4}
  nomads: {dwellings: [E8]}
move:
  - "chaosmagicians: action ACTC. action ACT6. transform E7. convert 1PW to 1C"
  - "nomads: decline"
  - "chaosmagicians: transform F3"
expect: {verdict: illegal, cites: [tm/1.8a]}
