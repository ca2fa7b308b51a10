# FAQ 1.2: the free spades of a cult bonus, in phase III.
name: no workers may be added to a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [E9], spades: 1}
move: "witches: dig 1. transform E10"
expect: {verdict: illegal, cites: [tm/1.2a]}
---
name: a cult-bonus spade transforms a hex for nothing
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [A3], spades: 1}
move: "witches: transform A4"
expect:
  verdict: legal
  cites: [tm/1.2a, tm/1.2b, tm/cleanup.spades]
  changes: {witches: {workers: 0, coins: 0}}
  after: {terrain: {A4: forest}, players: {witches: {spades: 0}}}
---
name: no dwelling comes with a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [A3], spades: 1}
move: "witches: transform A4. build A4"
expect: {verdict: illegal, cites: [tm/1.2a]}
---
name: a cult-bonus spade cannot be spent by building
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [A3], spades: 1}
move: "witches: build A4"
expect: {verdict: illegal, cites: [tm/1.2a]}
---
name: spades still to use mean phase III even when no phase is given
game: terra-mystica
players:
  witches: {dwellings: [A3], spades: 1}
move: "witches: build A4"
expect: {verdict: illegal, cites: [tm/1.2a]}
---
name: Darklings cannot add a priest to a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  darklings: {dwellings: [E10], spades: 1, priests: 2}
move: "darklings: dig 1. transform E9"
expect: {verdict: illegal, cites: [tm/1.2a]}
---
name: one cult-bonus spade cannot do the work of two
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [E9], spades: 1}
move: "witches: transform E10 to forest"
expect: {verdict: illegal, cites: [tm/1.2a]}
---
name: cult-bonus spades may be spread over hexes in direct and indirect reach
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], shipping: 1, spades: 2}
move: "witches: transform E7. transform H4"
expect:
  verdict: legal
  cites: [tm/1.2b]
  after: {terrain: {E7: forest, H4: forest}}
---
name: a cult-bonus spade cannot go beyond the shipping range
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], shipping: 1, spades: 1}
move: "witches: transform I7 to wasteland"
expect: {verdict: illegal, cites: [tm/1.2b]}
---
name: shipping 2 takes a cult-bonus spade over two river spaces
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], shipping: 2, spades: 1}
move: "witches: transform I7 to wasteland"
expect: {verdict: legal, cites: [tm/1.2b]}
---
name: cult-bonus spades may be split though neither hex becomes home terrain
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [A10], spades: 2}
move: "witches: transform B5 to lakes. transform A9 to mountains"
expect: {verdict: legal, cites: [tm/1.2b], not-cites: [tm/1.1d]}
---
name: two cult-bonus spades may go on one hex
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [E9], spades: 2}
move: "witches: transform E10"
expect:
  verdict: legal
  cites: [tm/1.2b]
  after: {terrain: {E10: forest}, players: {witches: {spades: 0}}}
---
name: cult-bonus spades may be used in separate rows
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [A3], spades: 2}
move:
  - "witches: transform A2"
  - "witches: transform A4"
expect:
  verdict: legal
  cites: [tm/1.2b]
  after: {players: {witches: {spades: 0}}}
---
name: a cult-bonus spade may cross a bridge
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F2], bridges: ["F2:H2"], spades: 1}
move: "witches: transform H2"
expect: {verdict: legal, cites: [tm/1.2b]}
---
name: a hex transformed by a cult-bonus spade gives no reach to the next
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 2}
move: "witches: transform E7. transform D5"
expect: {verdict: illegal, cites: [tm/1.2b]}
---
name: a cult-bonus spade cannot transform a built hex
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
  dwarves: {dwellings: [E7]}
move: "witches: transform E7"
expect: {verdict: illegal, cites: [tm/transform.target]}
---
name: no dwelling follows a cult-bonus spade in a row of its own
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [A3], spades: 1}
move:
  - "witches: transform A4"
  - "witches: build A4"
expect: {verdict: illegal, cites: [tm/1.2a, tm/round.phases]}
