# FAQ 2.2: the Halflings score for the spades that they use.
name: Halflings score no point for a spade that they do not use
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: action ACT6. transform E5 to brown. -SPADE"
expect:
  verdict: legal
  cites: [tm/2.2a]
  changes: {halflings: {vp: 1}}
---
name: Halflings score all three stronghold spades when they use them
game: terra-mystica
players:
  halflings: {trading-houses: [E6]}
move: "halflings: upgrade E6 to SH. transform E5. transform D4"
expect:
  verdict: legal
  cites: [tm/2.2a, tm/faction.halflings]
  changes: {halflings: {vp: 3}}
---
name: two stronghold spades used are two points
game: terra-mystica
players:
  halflings: {trading-houses: [E6]}
move: "halflings: upgrade E6 to SH. transform E5. transform F3"
expect:
  verdict: legal
  cites: [tm/2.2a]
  changes: {halflings: {vp: 2}}
---
name: a spade silently left over scores nothing
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: action ACT6. build E5"
expect:
  verdict: legal
  cites: [tm/2.2a]
  changes: {halflings: {vp: 1}}
---
name: receiving a cult-bonus spade scores nothing yet
game: terra-mystica
phase: cult-bonus
scoring: [SCORE2]
players:
  halflings: {dwellings: [E6], cults: {earth: 4}}
move: "cult-bonus"
expect:
  verdict: legal
  changes: {halflings: {vp: 0}}
  after: {players: {halflings: {spades: 1}}}
---
name: a cult-bonus spade given up scores nothing
game: terra-mystica
phase: cult-bonus
players:
  halflings: {dwellings: [E6], spades: 1}
move: "halflings: -SPADE"
expect:
  verdict: legal
  cites: [tm/2.2a]
  changes: {halflings: {vp: 0}}
---
name: other factions score nothing for a spade
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
move: "cultists: action ACT6. build E5"
expect:
  verdict: legal
  not-cites: [tm/2.2a, tm/faction.halflings]
  changes: {cultists: {vp: 0}}
