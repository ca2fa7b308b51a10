# Base rules: starting dwellings and first bonus cards.
name: a starting dwelling is free and goes anywhere on home terrain
game: terra-mystica
phase: setup
scoring: [SCORE3]
players:
  witches: {}
  nomads: {dwellings: [F3]}
move: "witches: build F4"
expect:
  verdict: legal
  cites: [tm/setup.order]
  not-cites: [tm/faction.nomads, tm/faction.chaosmagicians]
  changes: {witches: {workers: 0, coins: 0, vp: 0}}
  after: {pending: [], players: {witches: {dwellings: [F4]}}}
---
name: a starting dwelling needs home terrain
game: terra-mystica
phase: setup
players:
  witches: {}
move: "witches: build E7"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: the first dwellings go in seat order
game: terra-mystica
phase: setup
order: [witches, nomads]
players:
  nomads: {}
  witches: {}
move: "nomads: build F3"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: the second dwellings go in reverse order
game: terra-mystica
phase: setup
order: [witches, nomads]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: build E9"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: the last seat places twice in a row
game: terra-mystica
phase: setup
order: [witches, nomads]
players:
  witches: {}
  nomads: {}
move:
  - "witches: build F4"
  - "nomads: build F3"
  - "nomads: build E8"
  - "witches: build E9"
expect: {verdict: legal, cites: [tm/setup.order], not-cites: [tm/faction.nomads]}
---
name: the Nomads place a third dwelling after everyone's second
game: terra-mystica
phase: setup
order: [witches, nomads]
players:
  nomads: {dwellings: [F3, E8]}
  witches: {dwellings: [F4, E9]}
move: "nomads: build A5"
expect: {verdict: legal, cites: [tm/faction.nomads]}
---
name: the Nomads' third dwelling waits for everyone's second
game: terra-mystica
phase: setup
order: [witches, nomads]
players:
  nomads: {dwellings: [F3, E8]}
  witches: {dwellings: [F4]}
move: "nomads: build A5"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: the Nomads have no fourth starting dwelling
game: terra-mystica
phase: setup
players:
  nomads: {dwellings: [F3, E8, A5]}
move: "nomads: build B1"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: other factions have no third starting dwelling
game: terra-mystica
phase: setup
players:
  witches: {dwellings: [F4, E9]}
move: "witches: build A3"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: Chaos Magicians place their dwelling after the Nomads' third
game: terra-mystica
phase: setup
order: [chaosmagicians, nomads]
players:
  chaosmagicians: {}
  nomads: {dwellings: [F3, E8]}
move: "chaosmagicians: build D4"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: Chaos Magicians place their only dwelling last
game: terra-mystica
phase: setup
order: [chaosmagicians, nomads]
players:
  chaosmagicians: {}
  nomads: {dwellings: [F3, E8, A5]}
move: "chaosmagicians: build D4"
expect: {verdict: legal, cites: [tm/faction.chaosmagicians]}
---
name: Chaos Magicians do not open the setup from the first seat
game: terra-mystica
phase: setup
order: [chaosmagicians, witches]
players:
  chaosmagicians: {}
  witches: {}
move: "chaosmagicians: build D4"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: Chaos Magicians have no second starting dwelling
game: terra-mystica
phase: setup
players:
  chaosmagicians: {dwellings: [D4]}
move: "chaosmagicians: build D6"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: first bonus cards wait for all starting dwellings
game: terra-mystica
phase: setup
order: [chaosmagicians, witches]
players:
  witches: {dwellings: [F4, E9]}
  chaosmagicians: {}
move: "witches: pass BON1"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: first bonus cards are taken in reverse order
game: terra-mystica
phase: setup
order: [witches, dwarves]
players:
  witches: {dwellings: [F4, E9]}
  dwarves: {dwellings: [E7, F6]}
move: "witches: pass BON1"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: after the last first card a coin goes on each card left and round 1 begins
game: terra-mystica
phase: setup
order: [witches, dwarves]
bonus-cards: {BON1: 0, BON9: 0, BON3: 0}
players:
  witches: {dwellings: [F4, E9]}
  dwarves: {dwellings: [E7, F6]}
move:
  - "dwarves: pass BON9"
  - "witches: pass BON1"
expect:
  verdict: legal
  cites: [tm/setup.order]
  not-cites: [tm/pass.first]
  changes: {dwarves: {vp: 0}}
  after:
    phase: income
    turn: witches
    bonus-cards: {BON3: 1}
    round: 1
    players: {witches: {bonus: BON1, passed: false}}
---
name: a player takes one first bonus card
game: terra-mystica
phase: setup
players:
  witches: {dwellings: [F4, E9], bonus: BON3}
  dwarves: {dwellings: [E7, F6]}
move: "witches: pass BON1"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: with no seats given a stated turn decides the setup
game: terra-mystica
phase: setup
turn: nomads
players:
  witches: {}
  nomads: {}
move: "witches: build F4"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: no action is taken during setup
game: terra-mystica
phase: setup
players:
  witches: {dwellings: [F4]}
move: "witches: upgrade F4 to TP"
expect: {verdict: illegal, cites: [tm/setup.order, tm/round.phases]}
---
name: with no seats given anyone may place a starting dwelling
game: terra-mystica
phase: setup
players:
  nomads: {}
  witches: {}
move: "witches: build F4"
expect: {verdict: legal, cites: [tm/setup.order]}
---
name: given seats decide the setup, whatever turn is stated
game: terra-mystica
phase: setup
order: [witches, nomads]
turn: nomads
players:
  witches: {}
  nomads: {}
move: "witches: build F4"
expect: {verdict: legal, cites: [tm/setup.order]}
---
name: a stated turn holds for one starting dwelling
game: terra-mystica
phase: setup
turn: witches
players:
  witches: {}
  nomads: {}
move:
  - "witches: build F4"
  - "nomads: build F3"
expect: {verdict: legal, cites: [tm/setup.order]}
---
name: a player who has left is skipped in the setup
game: terra-mystica
phase: setup
order: [witches, dwarves]
players:
  witches: {dropped: true}
  dwarves: {dwellings: [E7, F6]}
move: "dwarves: pass BON1"
expect:
  verdict: legal
  after: {phase: income, turn: dwarves}
