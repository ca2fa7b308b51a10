# Base rules: the bowls, offers of power, and conversions.
name: a sacrifice removes one token and moves another to bowl III
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [5, 4, 0]}
move: "witches: burn 2"
expect:
  verdict: legal
  cites: [tm/power.sacrifice]
  not-cites: [tm/1.9a]
  open: [action]
  after: {players: {witches: {power: [5, 0, 2]}}}
---
name: a sacrifice needs two tokens for each power
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [5, 3, 0]}
move: "witches: burn 2"
expect: {verdict: illegal, cites: [tm/power.sacrifice], not-cites: [tm/1.9a]}
---
name: twelve tokens allow six sacrifices
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: burn 6"
expect: {verdict: legal, cites: [tm/power.sacrifice]}
---
name: no bowls allow seven sacrifices
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: burn 7"
expect: {verdict: illegal, cites: [tm/power.sacrifice]}
---
name: no bowls hold thirteen power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: convert 13PW to 13C"
expect: {verdict: illegal, cites: [tm/power.spend]}
---
name: twelve power may be spent at once
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: convert 12PW to 12C"
expect:
  verdict: legal
  changes: {witches: {coins: 12}}
---
name: power that exactly empties bowl I reaches no further
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [4, 8, 0], cults: {water: 4}}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/power.gain]
  after: {players: {witches: {power: [0, 12, 0]}}}
---
name: power that exactly fills bowl III loses nothing
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [1, 2, 9], cults: {water: 4}}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/power.gain]
  not-cites: [tm/1.8a]
  not-says: is lost
  after: {players: {witches: {power: [0, 0, 12]}}}
---
name: one power too many is lost
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [1, 1, 10], cults: {water: 4}}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/power.gain]
  says: take only 3
  after: {players: {witches: {power: [0, 0, 12]}}}
---
name: five power buy a priest
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 5]}
move: "witches: convert 5PW to 1P"
expect:
  verdict: legal
  cites: [tm/convert.rate, tm/turn.convert]
  changes: {witches: {priests: 1}}
  after: {players: {witches: {power: [5, 0, 0]}}}
---
name: four power do not buy a priest
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: convert 4PW to 1P"
expect: {verdict: illegal, cites: [tm/convert.rate]}
---
name: a conversion is not overpaid either
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: convert 4PW to 1W"
expect: {verdict: illegal, cites: [tm/convert.rate]}
---
name: a priest becomes a worker and a worker a coin
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: convert 2P to 2W. convert 1W to 1C"
expect:
  verdict: legal
  cites: [tm/convert.rate, tm/turn.convert]
  not-cites: [tm/1.8a]
  changes: {witches: {priests: -2, workers: 1, coins: 1}}
---
name: coins buy no workers
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: convert 3C to 1W"
expect: {verdict: illegal, cites: [tm/convert.rate]}
---
name: workers are not converted in an opponent's turn
game: terra-mystica
turn: nomads
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: convert 1W to 1C"
expect: {verdict: illegal, cites: [tm/turn.convert], not-cites: [tm/1.8a]}
---
name: workers are not converted inside an action
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. convert 1W to 1C. build E7"
expect: {verdict: illegal, cites: [tm/turn.convert], not-cites: [tm/1.8a]}
---
name: a conversion keeps the turn with its player
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move:
  - "witches: convert 1W to 1C"
  - "nomads: send p to FIRE"
expect: {verdict: illegal, cites: [tm/turn.order]}
---
name: no source says whether Alchemists may trade points out of turn
game: terra-mystica
turn: nomads
players:
  alchemists: {dwellings: [E5]}
  nomads: {dwellings: [A5]}
move: "alchemists: convert 1VP to 1C"
expect: {verdict: depends, depends-on: {alchemists.timing: not-covered}}
---
name: Alchemists convert power in their own turn like everyone
game: terra-mystica
turn: nomads
players:
  alchemists: {dwellings: [E5]}
  nomads: {dwellings: [A5]}
move: "alchemists: convert 1PW to 1C"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: each opponent is offered the value of their own adjacent buildings
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {sanctuary: E8, dwellings: [D4, A5]}
  halflings: {temples: [E6]}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  cites: [tm/leech.offer]
  not-cites: [tm/1.4c]
  after: {pending: [{player: nomads, offer: 4, from: witches}, {player: halflings, offer: 2, from: witches}]}
---
name: one's own buildings offer no power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  not-cites: [tm/leech.offer, tm/leech.cost]
  after: {pending: []}
---
name: transforming offers no power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8]}
move:
  - "witches: dig 1. transform E7"
  - "nomads: leech 1 from witches"
expect: {verdict: illegal, cites: [tm/leech.offer]}
---
name: more power cannot be taken than is offered
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 2 from witches"
expect: {verdict: illegal, cites: [tm/leech.offer], not-cites: [tm/1.4b]}
---
name: an offer is taken once
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 1 from witches"
  - "nomads: leech 1 from witches"
expect: {verdict: illegal, cites: [tm/leech.offer], not-cites: [tm/1.3a]}
---
name: an offer may be taken without naming it
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8], power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech"
expect:
  verdict: legal
  cites: [tm/leech.cost]
  changes: {nomads: {vp: -1, power: [-2, 2, 0]}}
---
name: power stops where the points run out
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8, E6], vp: 1, power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 4 from witches"
expect:
  verdict: legal
  cites: [tm/leech.cost]
  not-cites: [tm/1.4a]
  changes: {nomads: {power: [-2, 2, 0]}}
  after: {players: {nomads: {vp: 0}}}
---
name: a player with no points still takes one power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8], vp: 0, power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 2 from witches"
expect:
  verdict: legal
  changes: {nomads: {power: [-1, 1, 0], vp: 0}}
---
name: a player who has passed is still offered power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8], passed: true, power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 1 from witches"
expect:
  verdict: legal
  cites: [tm/pass.after]
  changes: {nomads: {power: [-1, 1, 0]}}
---
name: taking an action declines an open offer
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8]}
move:
  - "witches: dig 1. build E7"
  - "nomads: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/leech.offer]
  not-cites: [tm/leech.cost]
  after: {pending: []}
---
name: another player's action leaves an offer open
game: terra-mystica
order: [witches, dwarves, nomads]
players:
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [A2]}
  nomads: {dwellings: [E8], power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "dwarves: send p to FIRE"
  - "nomads: leech 1 from witches"
expect:
  verdict: legal
  changes: {nomads: {power: [-1, 1, 0]}}
---
name: of two offers the one named is answered
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}, {build: 2, player: nomads, offer: 2, from: halflings}]
players:
  nomads: {trading-houses: [E8]}
  witches: {dwellings: [E7]}
  halflings: {dwellings: [A1]}
move: "nomads: decline 2 from halflings"
expect:
  verdict: legal
  after: {pending: [{player: nomads, offer: 2, from: witches}]}
---
name: a bare decline refuses every open offer
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}, {build: 2, player: nomads, offer: 1, from: halflings}]
players:
  nomads: {trading-houses: [E8]}
  witches: {dwellings: [E7]}
  halflings: {dwellings: [A1]}
move: "nomads: decline"
expect:
  verdict: legal
  after: {pending: []}
---
name: a smaller answer depends on unknown bowls
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: E8, power: "?"}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 2 from witches"
expect: {verdict: depends, depends-on: {players.nomads.power: unknown}}
---
name: with the site's option an older offer cannot be taken after a newer one
game: terra-mystica
options: [strict-leech]
pending: [{player: nomads, offer: 2, from: witches}, {build: 2, player: nomads, offer: 1, from: halflings}]
players:
  nomads: {trading-houses: [E8]}
  witches: {dwellings: [E7]}
  halflings: {dwellings: [A1]}
move:
  - "nomads: leech 1 from halflings"
  - "nomads: leech 2 from witches"
expect: {verdict: illegal, cites: [tm/leech.offer]}
---
name: with the site's option offers are taken in order
game: terra-mystica
options: [strict-leech]
pending: [{player: nomads, offer: 2, from: witches}, {build: 2, player: nomads, offer: 1, from: halflings}]
players:
  nomads: {trading-houses: [E8]}
  witches: {dwellings: [E7]}
  halflings: {dwellings: [A1]}
move:
  - "nomads: leech 2 from witches"
  - "nomads: leech 1 from halflings"
expect:
  verdict: legal
  changes: {nomads: {vp: -1}}
  after: {pending: []}
---
name: without that option offers are taken in any order
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}, {build: 2, player: nomads, offer: 1, from: halflings}]
players:
  nomads: {trading-houses: [E8]}
  witches: {dwellings: [E7]}
  halflings: {dwellings: [A1]}
move:
  - "nomads: leech 1 from halflings"
  - "nomads: leech 2 from witches"
expect:
  verdict: legal
  changes: {nomads: {vp: -1}}
