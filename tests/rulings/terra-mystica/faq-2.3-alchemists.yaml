# FAQ 2.3: the Alchemists' stronghold pays for the spades that they use.
name: Alchemists gain no power for a spade that they do not use
game: terra-mystica
players:
  alchemists: {stronghold: E5, power: [6, 0, 6]}
move: "alchemists: action ACT6. transform E6. -SPADE"
expect:
  verdict: legal
  cites: [tm/2.3a]
  after: {players: {alchemists: {power: [10, 2, 0]}}}
---
name: Alchemists gain four power for two spades used
game: terra-mystica
players:
  alchemists: {stronghold: E5, power: [6, 0, 6]}
move: "alchemists: action ACT6. transform E6. transform E4"
expect:
  verdict: legal
  cites: [tm/2.3a, tm/stronghold.alchemists]
  after: {players: {alchemists: {power: [8, 4, 0]}}}
---
name: a cult-bonus spade given up brings the Alchemists no power
game: terra-mystica
phase: cult-bonus
players:
  alchemists: {stronghold: E5, power: [5, 7, 0], spades: 1}
move: "alchemists: -SPADE"
expect:
  verdict: legal
  cites: [tm/2.3a]
  changes: {alchemists: {power: [0, 0, 0]}}
---
name: receiving a cult-bonus spade brings the Alchemists no power yet
game: terra-mystica
phase: cult-bonus
scoring: [SCORE6]
players:
  alchemists: {stronghold: E5, power: [5, 7, 0], cults: {water: 4}}
move: "cult-bonus"
expect:
  verdict: legal
  changes: {alchemists: {power: [0, 0, 0]}}
  after: {players: {alchemists: {spades: 1}}}
---
name: without the stronghold a spade brings the Alchemists no power
game: terra-mystica
players:
  alchemists: {dwellings: [E5], power: [5, 7, 0]}
move: "alchemists: dig 1. build E6"
expect:
  verdict: legal
  not-cites: [tm/2.3a, tm/stronghold.alchemists]
  changes: {alchemists: {power: [0, 0, 0]}}
