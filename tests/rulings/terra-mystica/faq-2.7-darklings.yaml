# FAQ 2.7: the Darklings' two points for a spade.
name: Darklings score only for the spade that a priest paid for
game: terra-mystica
players:
  darklings: {dwellings: [E10], priests: 1}
move: "darklings: action ACT5. dig 1. build E9"
expect:
  verdict: legal
  cites: [tm/2.7a]
  changes: {darklings: {vp: 2, priests: -1}}
---
name: Darklings score nothing for free spades
game: terra-mystica
players:
  darklings: {dwellings: [E10]}
move: "darklings: action ACT6. build E9"
expect:
  verdict: legal
  cites: [tm/2.7a]
  changes: {darklings: {vp: 0, priests: 0}}
---
name: Darklings score two points for each priest spent on digging
game: terra-mystica
players:
  darklings: {dwellings: [E10], priests: 3}
move: "darklings: dig 3. build F6"
expect:
  verdict: legal
  cites: [tm/2.7a, tm/faction.darklings]
  changes: {darklings: {vp: 6, priests: -3, workers: -1}}
---
name: Darklings score nothing for a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  darklings: {dwellings: [E10], spades: 1}
move: "darklings: transform E11"
expect:
  verdict: legal
  cites: [tm/2.7a]
  changes: {darklings: {vp: 0}}
---
name: Darklings score nothing for the bonus card's spade
game: terra-mystica
players:
  darklings: {dwellings: [E10], bonus: BON1}
move: "darklings: action BON1. build E11"
expect:
  verdict: legal
  cites: [tm/2.7a]
  changes: {darklings: {vp: 0}}
---
name: Darklings cannot buy points with a spade that they do not use
game: terra-mystica
players:
  darklings: {dwellings: [E10], priests: 2}
move: "darklings: dig 2. build E11"
expect: {verdict: illegal, cites: [tm/spade.no-store]}
---
name: building with no spade scores the Darklings nothing
game: terra-mystica
terrain: {E11: swamp}
players:
  darklings: {dwellings: [E10]}
move: "darklings: build E11"
expect:
  verdict: legal
  not-cites: [tm/2.7a, tm/faction.darklings]
  changes: {darklings: {vp: 0}}
