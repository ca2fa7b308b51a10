# Fire & Ice: the Riverwalkers. One river space leads from E6 to C2 mountains, D4 wasteland and E5 swamp; none to E7 mountains.
name: they build over the river on unlocked terrain
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [mountains, swamp]}
move: "riverwalkers: build C2"
expect:
  verdict: legal
  cites: [tm/faction.riverwalkers, tm/1.3a]
  unconfirmed: []
  open: []
  changes: {riverwalkers: {workers: -1, coins: -2}}
  says: ["mountains, which the Riverwalkers have unlocked"]
  not-says: ["swamp"]
  not-cites: [tm/riverwalkers.unlock]
---
name: and along it
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [mountains, swamp]}
move: "riverwalkers: build E5"
expect:
  verdict: legal
  cites: [tm/faction.riverwalkers, tm/adjacent.indirect]
  unconfirmed: []
  open: []
  not-cites: [tm/adjacent.direct]
---
name: the starting terrain is unlocked
game: terra-mystica
players:
  riverwalkers: {home: mountains, dwellings: [E6]}
move: "riverwalkers: build C2"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-assumes: [players.riverwalkers.unlocked]
---
name: another is not
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: build C2"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers, tm/riverwalkers.unlock, tm/1.1a, tm/build.dwelling]
  unconfirmed: []
  says: ["not unlocked mountains"]
  not-says: ["not unlocked swamp"]
  assumes: [players.riverwalkers.unlocked]
---
name: a locked hex that is taken is only that
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  dwarves: {dwellings: [C2]}
move: "riverwalkers: build C2"
expect:
  verdict: illegal
  only-cites: [tm/build.dwelling]
  unconfirmed: []
---
name: a neighbour by land alone is out of reach
game: terra-mystica
players:
  riverwalkers: {home: plains, unlocked: [swamp], dwellings: [F7]}
move: "riverwalkers: build E10"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers]
  unconfirmed: []
  says: ["directly adjacent, but"]
---
name: one that a longer way by river would reach too
game: terra-mystica
players:
  riverwalkers: {home: lakes, dwellings: [D4]}
move: "riverwalkers: build D5"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers, tm/1.1a, tm/1.3a, tm/adjacent.reach]
  unconfirmed: []
---
name: a far hex is out of reach as for anyone
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: build F7"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/adjacent.reach]
  unconfirmed: []
---
name: an opponent beside them is out of reach as anyone
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  engineers: {dwellings: [A2]}
move: "engineers: build E7"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/adjacent.reach]
  unconfirmed: []
---
name: an opponent builds beside them as usual
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [mountains, swamp]}
  engineers: {dwellings: [E8]}
move: "engineers: build E7"
expect:
  verdict: legal
  only-unconfirmed: [riverwalkers-adjacency]
  not-cites: [tm/faction.riverwalkers]
---
name: and not on what they have unlocked
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [mountains, swamp]}
  witches: {dwellings: [E8]}
move: "witches: build E7"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/build.dwelling]
  unconfirmed: []
---
name: nor is an opponent told what they have locked
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {dwellings: [E8]}
move: "witches: build E7"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/build.dwelling]
  unconfirmed: []
  not-assumes: [players.riverwalkers.unlocked]
---
name: BON4 takes them a space further
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [desert], bonus: BON4}
move: "riverwalkers: build D3"
expect:
  verdict: legal
  cites: [tm/1.7b]
  only-unconfirmed: [riverwalkers-shipping]
  open: []
---
name: an opponent's BON4 is no matter of theirs
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  engineers: {dwellings: [E5], bonus: BON4}
move: "engineers: build C2"
expect:
  verdict: legal
  cites: [tm/1.7b]
  unconfirmed: []
  open: []
---
name: BON10 pays for their one level
game: terra-mystica
options: [shipping-bonus]
players:
  riverwalkers: {home: plains, dwellings: [E6], bonus: BON10}
move: "riverwalkers: pass BON3"
expect:
  verdict: legal
  only-unconfirmed: [riverwalkers-shipping]
  open: []
  changes: {riverwalkers: {vp: 3}}
---
name: an opponent's BON10 is no matter of theirs
game: terra-mystica
options: [shipping-bonus]
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {bonus: BON10}
move: "witches: pass BON3"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: their town goes by ordinary adjacency, and TW7 gives no shipping
game: terra-mystica
options: [mini-expansion-1]
players:
  riverwalkers: {home: plains, trading-houses: [E6, E7], dwellings: [F3, F4]}
move: "riverwalkers: upgrade F4 to TP. +TW7"
expect:
  verdict: legal
  cites: [tm/1.6a]
  only-unconfirmed: [riverwalkers-adjacency, riverwalkers-shipping]
  open: []
  changes: {riverwalkers: {vp: 4, shipping: 0}}
---
name: an opponent's town is no matter of theirs
game: terra-mystica
players:
  riverwalkers: {home: plains}
  witches: {trading-houses: [E6, E7], dwellings: [F3, F4]}
move: "witches: upgrade F4 to TP. +TW1"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: their building offers power as usual
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  dwarves: {dwellings: [E7]}
move: "riverwalkers: upgrade E6 to TP"
expect:
  verdict: legal
  cites: [tm/leech.offer]
  only-unconfirmed: [riverwalkers-adjacency]
  not-cites: [tm/faction.riverwalkers]
---
name: an offer between others is no matter of theirs
game: terra-mystica
players:
  riverwalkers: {home: plains}
  witches: {dwellings: [E6]}
  dwarves: {dwellings: [E7]}
move: "witches: upgrade E6 to TP"
expect:
  verdict: legal
  unconfirmed: []
---
name: their shipping does not advance
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: advance ship"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers, tm/shipping.advance]
  unconfirmed: []
---
name: an opponent's does
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {}
move: "witches: advance ship"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: they buy no spade
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: dig 1. build E5"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers]
  unconfirmed: []
---
name: they do not transform
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [mountains, swamp]}
move: "riverwalkers: transform E5 to plains"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers]
  unconfirmed: []
---
name: they take no action for spades
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: action ACT5"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers]
  unconfirmed: []
---
name: nor that of BON1
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], bonus: BON1}
move: "riverwalkers: action BON1"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers]
  unconfirmed: []
---
name: their cult-bonus spades are lost
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  riverwalkers: {home: plains, dwellings: [E6], cults: {earth: 4}}
move: "cult-bonus"
expect:
  verdict: legal
  cites: [tm/faction.riverwalkers]
  unconfirmed: []
  open: []
  after: {round: 2}
  says: ["lose 1 spade"]
---
name: a priest is a choice, for which the turn waits
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 0}
  witches: {}
move: "riverwalkers: action ACT2"
expect:
  verdict: legal
  cites: [tm/riverwalkers.unlock]
  unconfirmed: []
  only-open: [unlock]
  after: {turn: riverwalkers, players: {riverwalkers: {priests: 0}}}
  other-readings: []
---
name: they take the priest
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 0}
  witches: {}
move: "riverwalkers: action ACT2. unlock-terrain gain-priest"
expect:
  verdict: legal
  cites: [tm/riverwalkers.unlock]
  unconfirmed: []
  open: []
  after: {turn: witches, pending: [], players: {riverwalkers: {priests: 1, unlocked: []}}}
  changes: {riverwalkers: {coins: 0}}
  assumes: [players.riverwalkers.unlocked]
  not-says: ["Riverwalkers unlock"]
  other-readings: []
---
name: or unlock a terrain for a coin
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 1, coins: 1}
  witches: {}
move: "riverwalkers: action ACT2. unlock-terrain red"
expect:
  verdict: legal
  cites: [tm/riverwalkers.unlock]
  unconfirmed: []
  open: []
  after: {players: {riverwalkers: {priests: 1, coins: 0, unlocked: [wasteland]}}}
  says: ["unlock wasteland"]
  not-says: ["unlock swamp", "home terrain of"]
  other-readings: {fire-and-ice-2014: legal}
---
name: an opponent's home costs two
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {}
move: "riverwalkers: action ACT2. unlock-terrain green"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {riverwalkers: {coins: -2}}
  says: ["home terrain of the Witches"]
---
name: a starting terrain costs one
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  yetis: {home: forest}
move: "riverwalkers: action ACT2. unlock-terrain green"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {riverwalkers: {coins: -1}}
---
name: they cannot pay
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], coins: 1}
  witches: {}
move: "riverwalkers: action ACT2. unlock-terrain green"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock, tm/cost.pay]
  unconfirmed: []
---
name: as printed it is free
game: terra-mystica
readings: [fire-and-ice-2014]
players:
  riverwalkers: {home: plains, dwellings: [E6], coins: 0}
  witches: {}
move: "riverwalkers: action ACT2. unlock-terrain green"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {riverwalkers: {unlocked: [forest]}}}
---
name: the trial of August cost three
game: terra-mystica
readings: [site-variable-v4]
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {}
move: "riverwalkers: action ACT2. unlock-terrain green"
expect:
  verdict: legal
  only-unconfirmed: [trial-version]
  open: []
  changes: {riverwalkers: {coins: -3}}
---
name: a priest cost nothing in it
game: terra-mystica
readings: [site-variable-v4]
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: action ACT2. unlock-terrain gain-priest"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: a terrain is unlocked once
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [mountains, swamp]}
move: "riverwalkers: action ACT2. unlock-terrain black"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock]
  unconfirmed: []
  says: ["locks swamp"]
---
name: ice is not unlocked
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: action ACT2. unlock-terrain ice"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock]
  unconfirmed: []
---
name: nothing is unlocked without a priest
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: unlock-terrain red"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock]
  unconfirmed: []
  says: ["not gaining a priest now", "teď žádného šamana nezískávají"]
  not-says: ["jen říční poutníci"]
---
name: nobody else unlocks
game: terra-mystica
pending: [{player: riverwalkers, owed: unlock}]
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {}
move: "witches: unlock-terrain red"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock]
  unconfirmed: []
  says: ["Witches do not choose"]
  not-says: ["not gaining a priest"]
  not-assumes: [players.riverwalkers.unlocked]
---
name: the supply has one priest at first
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 1, coins: 1}
move: "riverwalkers: action ACT2. unlock-terrain gain-priest"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock]
  only-unconfirmed: [riverwalkers-empty-supply]
  other-readings: {site-open-questions: legal}
---
name: with no coin, that priest is lost
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 1, coins: 0}
  witches: {coins: 9}
move: "riverwalkers: action ACT2. unlock-terrain gain-priest"
expect:
  verdict: legal
  cites: [tm/pieces.limit]
  unconfirmed: []
  open: []
  after: {players: {riverwalkers: {priests: 1}}}
  other-readings: {fire-and-ice-2014: illegal}
---
name: each unlocked terrain adds one
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [swamp], priests: 1}
move: "riverwalkers: action ACT2. unlock-terrain gain-priest"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {riverwalkers: {priests: 2}}}
---
name: with all unlocked, a priest is a priest
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [desert, swamp, lakes, forest, mountains, wasteland], priests: 0}
move: "riverwalkers: action ACT2"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [], players: {riverwalkers: {priests: 1}}}
  not-cites: [tm/riverwalkers.unlock]
---
name: the site still asks
game: terra-mystica
readings: [site]
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [desert, swamp, lakes, forest, mountains, wasteland], priests: 0}
move: "riverwalkers: action ACT2"
expect:
  verdict: legal
  unconfirmed: []
  only-open: [unlock]
  after: {players: {riverwalkers: {priests: 0}}}
---
name: a converted priest is a choice too
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 0}
  witches: {}
move: "riverwalkers: convert 5PW to 1P. convert 1PW to 1C. unlock-terrain gain-priest. send p to FIRE"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {turn: witches, players: {riverwalkers: {priests: 0, cults: {fire: 4}}}}
---
name: it is not in hand before the choice
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 0}
move: "riverwalkers: convert 5PW to 1P. send p to FIRE"
expect:
  verdict: illegal
  only-cites: [tm/cult.priest, tm/cost.pay]
  unconfirmed: []
  fixes: ["riverwalkers: convert 5PW to 1P. unlock-terrain gain-priest. send p to FIRE"]
---
name: after the action they may convert for the coin
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], coins: 0}
  witches: {}
move: "riverwalkers: send p to FIRE. convert 5PW to 1P. convert 1PW to 1C. unlock-terrain red"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {turn: witches}
---
name: within it they may not
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], coins: 0}
move: "riverwalkers: action ACT2. convert 1PW to 1C. unlock-terrain red"
expect:
  verdict: illegal
  only-cites: [tm/1.8a, tm/turn.convert]
  unconfirmed: []
---
name: with no priest open, they convert as usual
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {}
move: "riverwalkers: action ACT4. convert 1PW to 1C"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {turn: witches}
---
name: a conversion at the wrong rate gives no choice
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: convert 4PW to 1P"
expect:
  verdict: illegal
  only-cites: [tm/convert.rate]
  unconfirmed: []
---
name: an opponent's priest is a priest
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {priests: 0}
move: "witches: convert 5PW to 1P. action ACT2"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [], players: {witches: {priests: 2}}}
  not-cites: [tm/riverwalkers.unlock, tm/faction.riverwalkers]
---
name: the priests of their income are choices, and the second temple gives power
game: terra-mystica
phase: income
turn: riverwalkers
players:
  riverwalkers: {home: plains, temples: [E6, E7], bonus: BON8, priests: 0, power: 10/2/0}
  witches: {}
move: "income"
expect:
  verdict: legal
  cites: [tm/riverwalkers.unlock]
  unconfirmed: []
  only-open: [unlock]
  after: {pending: [{player: riverwalkers, owed: unlock, count: 2}], players: {riverwalkers: {priests: 0, power: 5/7/0}}}
  says: ["still have 2 priests or terrains"]
---
name: making them is no turn
game: terra-mystica
phase: income
turn: riverwalkers
players:
  riverwalkers: {home: plains, temples: [E6, E7], bonus: BON8, priests: 0, power: 10/2/0}
  witches: {}
move:
  - "income"
  - "riverwalkers: unlock-terrain red. unlock-terrain gain-priest"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {turn: riverwalkers, pending: [], players: {riverwalkers: {priests: 1}}}
---
name: no action comes before them
game: terra-mystica
phase: income
turn: witches
players:
  riverwalkers: {home: plains, temples: [E6, E7], bonus: BON8, priests: 0, power: 10/2/0}
  witches: {}
move:
  - "income"
  - "witches: action ACT4"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock]
  unconfirmed: []
---
name: nor a conversion
game: terra-mystica
phase: income
turn: riverwalkers
players:
  riverwalkers: {home: plains, temples: [E6, E7], bonus: BON8, priests: 0, power: 10/2/0}
  witches: {}
move:
  - "income"
  - "riverwalkers: convert 1W to 1C"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock]
  unconfirmed: []
---
name: an income without priests opens nothing
game: terra-mystica
phase: income
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "income"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: []}
  not-cites: [tm/riverwalkers.unlock]
---
name: nobody waits for Riverwalkers who have left
game: terra-mystica
phase: income
players:
  riverwalkers: {home: plains, temples: [E6, E7], bonus: BON8, priests: 0, power: 10/2/0, dropped: true}
  witches: {}
move: "income"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: []}
---
name: clean-up waits for the priest of a cult bonus
game: terra-mystica
scoring: {1: SCORE3}
phase: cult-bonus
players:
  riverwalkers: {home: plains, dwellings: [E6], cults: {water: 4}}
move: "cult-bonus"
expect:
  verdict: legal
  unconfirmed: []
  only-open: [unlock]
  after: {round: 1}
---
name: and follows the choice
game: terra-mystica
scoring: {1: SCORE3}
phase: cult-bonus
players:
  riverwalkers: {home: plains, dwellings: [E6], cults: {water: 4}}
move:
  - "cult-bonus"
  - "riverwalkers: unlock-terrain red"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {round: 2, phase: income}
---
name: the stronghold gives two bridges
game: terra-mystica
players:
  riverwalkers: {home: plains, trading-houses: [E6], dwellings: [D3, F1]}
  witches: {}
move: "riverwalkers: upgrade E6 to SH. bridge F1:H1. bridge D3:C2"
expect:
  verdict: legal
  cites: [tm/stronghold.riverwalkers]
  unconfirmed: []
  open: []
  changes: {riverwalkers: {workers: -4, coins: -6}}
  after: {turn: witches, players: {riverwalkers: {bridges: ["C2:D3", "F1:H1"]}}}
---
name: or fewer
game: terra-mystica
players:
  riverwalkers: {home: plains, trading-houses: [E6], dwellings: [D3, F1]}
  witches: {}
move: "riverwalkers: upgrade E6 to SH. bridge F1:H1. -BRIDGE"
expect:
  verdict: legal
  cites: [tm/stronghold.riverwalkers]
  unconfirmed: []
  open: []
  after: {turn: witches}
---
name: a temple gives none
game: terra-mystica
players:
  riverwalkers: {home: plains, trading-houses: [E6], dwellings: [D3, F1]}
move: "riverwalkers: upgrade E6 to TE. +FAV11"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/stronghold.riverwalkers]
---
name: a refusal for a locked terrain does not turn on adjacency or on BON4
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], bonus: BON4}
  witches: {dwellings: [D2]}
move: "riverwalkers: build D3"
expect:
  verdict: illegal
  cites: [tm/riverwalkers.unlock]
  unconfirmed: []
---
name: the printed rules go by printed-2014 too
game: terra-mystica
readings: [printed-2014]
players:
  riverwalkers: {home: plains, dwellings: [E6], coins: 0}
move: "riverwalkers: action ACT2. unlock-terrain green"
expect:
  verdict: legal
  changes: {riverwalkers: {coins: 0}}
---
name: a locked terrain is no reason against transforming
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "riverwalkers: transform E5 to plains"
expect:
  verdict: illegal
  only-cites: [tm/faction.riverwalkers]
  not-assumes: [players.riverwalkers.unlocked]
---
name: only a first dwelling must lie on the river and on the starting terrain
game: terra-mystica
phase: setup
players:
  riverwalkers: {home: forest}
move: "riverwalkers: transform A1 to forest"
expect:
  verdict: illegal
  cites: [tm/faction.riverwalkers, tm/round.phases]
  not-cites: [tm/setup.terrain]
  not-says: ["not beside a river"]
---
name: a terrain that is unlocked has no price
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [swamp], coins: 0}
move: "riverwalkers: action ACT2. unlock-terrain black"
expect:
  verdict: illegal
  only-cites: [tm/riverwalkers.unlock]
  not-says: ["coin"]
---
name: in the trial of August, one coin is too few to unlock, and the priest is lost
game: terra-mystica
readings: [site-variable-v4]
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 1, coins: 1}
move: "riverwalkers: action ACT2. unlock-terrain gain-priest"
expect:
  verdict: legal
  only-unconfirmed: [trial-version]
  after: {players: {riverwalkers: {priests: 1}}}
---
name: with a priest in the supply, its prices do not matter
game: terra-mystica
readings: [site-variable-v4]
players:
  riverwalkers: {home: plains, dwellings: [E6], priests: 0, coins: 1}
move: "riverwalkers: action ACT2. unlock-terrain gain-priest"
expect:
  verdict: legal
  unconfirmed: []
---
name: nor with nothing left to unlock
game: terra-mystica
readings: [site-variable-v4, site-automatic-phases]
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [desert, swamp, lakes, forest, mountains, wasteland], priests: 7}
move: "riverwalkers: action ACT2. unlock-terrain gain-priest"
expect:
  verdict: legal
  unconfirmed: []
---
name: during the actions, a priest that is owed is no cult bonus
game: terra-mystica
phase: actions
pending: [{player: riverwalkers, owed: unlock}]
players:
  riverwalkers: {home: plains, dwellings: [E6]}
move: "income"
expect:
  verdict: illegal
  only-cites: [tm/round.phases]
---
name: the priest of a cult bonus is not why an action is refused between rounds
game: terra-mystica
scoring: {1: SCORE3}
phase: cult-bonus
players:
  riverwalkers: {home: plains, dwellings: [E6], cults: {water: 4}}
move:
  - "cult-bonus"
  - "riverwalkers: action ACT4"
expect:
  verdict: illegal
  only-cites: [tm/round.phases]
---
name: for a locked terrain, an unlocked hex is offered
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [swamp]}
move: "riverwalkers: build C2"
expect:
  verdict: illegal
  fixes: ["riverwalkers: build E5"]
---
name: so it is for a neighbour by land
game: terra-mystica
players:
  riverwalkers: {home: plains, dwellings: [E6], unlocked: [mountains]}
move: "riverwalkers: build E7"
expect:
  verdict: illegal
  fixes: ["riverwalkers: build C2"]
---
name: where spades would help, no other hex is offered
game: terra-mystica
players:
  riverwalkers: {home: plains}
  witches: {dwellings: [E6]}
move: "witches: build E7"
expect:
  verdict: illegal
  fixes: ["witches: dig 1. build E7"]
  not-fixes: ["witches: build F4"]
---
name: a priest that they are owed does not interrupt an opponent's action
game: terra-mystica
turn: witches
pending: [{player: witches, owed: favor-tile}, {player: riverwalkers, owed: unlock}]
players:
  riverwalkers: {home: plains, dwellings: [E6]}
  witches: {temples: [A3]}
move: "witches: +FAV11. convert 1W to 1C"
expect:
  verdict: legal
