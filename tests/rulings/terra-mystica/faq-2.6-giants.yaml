# FAQ 2.6: how the Giants transform, and what their stronghold reaches.
name: Giants cannot transform to any terrain but wasteland
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform D5 to swamp"
expect: {verdict: illegal, cites: [tm/2.6a]}
---
name: Giants turn any terrain to wasteland with two spades
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. build D5"
expect:
  verdict: legal
  cites: [tm/2.6a, tm/faction.giants]
  changes: {giants: {workers: -7, coins: -2}}
---
name: Giants cannot transform their own wasteland
game: terra-mystica
terrain: {D5: wasteland}
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform D5 to desert"
expect: {verdict: illegal, cites: [tm/2.6a]}
---
name: Giants pay two spades even for neighbouring terrain
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform E7"
expect:
  verdict: legal
  cites: [tm/2.6a]
  changes: {giants: {workers: -6}}
---
name: one spade is of no use to the Giants
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 1. transform E7"
expect: {verdict: illegal, cites: [tm/2.6a]}
---
name: the Giants cannot build with one free spade
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: action ACT5. build E7"
expect: {verdict: illegal, cites: [tm/2.6a]}
---
name: Giants may top up one free spade to two
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: action ACT5. dig 1. build D5"
expect:
  verdict: legal
  cites: [tm/2.6a]
  changes: {giants: {workers: -4}}
---
name: Giants cannot split two free spades over two hexes
game: terra-mystica
players:
  giants: {dwellings: [G2]}
move: "giants: action ACT6. transform F3. transform F4"
expect: {verdict: illegal, cites: [tm/2.6a], not-holds: [tm/1.1d]}
---
name: Giants cannot take the long way round
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 3. transform D5 to wasteland using 3"
expect: {verdict: illegal, cites: [tm/2.6a]}
---
name: the Giants' stronghold reaches across a river by shipping
game: terra-mystica
players:
  giants: {stronghold: G2, shipping: 1}
move: "giants: action ACTG. build H4"
expect:
  verdict: legal
  cites: [tm/2.6b, tm/stronghold.giants]
  changes: {giants: {workers: -1, coins: -2}}
---
name: a sandstorm does not cross a river by shipping
game: terra-mystica
players:
  nomads: {stronghold: F3, shipping: 1}
move: "nomads: action ACTN. build G1"
expect: {verdict: illegal, cites: [tm/2.6b]}
---
name: a sandstorm does not cross a bridge
game: terra-mystica
players:
  nomads: {stronghold: F3, bridges: ["F3:G1"]}
move: "nomads: action ACTN. build G1"
expect: {verdict: illegal, cites: [tm/2.6b]}
---
name: the Giants' stronghold reaches across a bridge
game: terra-mystica
players:
  giants: {stronghold: G2, bridges: ["G2:H4"]}
move: "giants: action ACTG. transform H4"
expect:
  verdict: legal
  cites: [tm/2.6b]
  changes: {giants: {workers: 0}}
---
name: the Giants' stronghold does not reach across a river without shipping
game: terra-mystica
players:
  giants: {stronghold: G2}
move: "giants: action ACTG. build H4"
expect: {verdict: illegal, cites: [tm/2.6b, tm/adjacent.reach]}
---
name: the Giants' stronghold works beside any of their buildings
game: terra-mystica
players:
  giants: {stronghold: A6, dwellings: [G2]}
move: "giants: action ACTG. build F4"
expect: {verdict: legal, cites: [tm/2.6b]}
---
name: a sandstorm takes a hex that shares an edge with a building
game: terra-mystica
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. build F4"
expect:
  verdict: legal
  cites: [tm/2.6b, tm/stronghold.nomads]
  changes: {nomads: {workers: -1, coins: -2}}
---
name: Giants have nothing to transform on their own wasteland
game: terra-mystica
terrain: {D5: wasteland}
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform D5"
expect: {verdict: illegal, cites: [tm/2.6a]}
---
name: Giants cannot spend three spades on a dwelling
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 3. build D5"
expect: {verdict: illegal, cites: [tm/2.6a, tm/spade.no-store]}
---
name: Giants cannot spend three spades on a transformation
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 3. transform D5"
expect: {verdict: illegal, cites: [tm/2.6a, tm/spade.no-store]}
