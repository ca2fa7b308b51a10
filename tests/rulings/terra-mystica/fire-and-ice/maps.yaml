# The other maps, and one that a situation draws.
name: a map by its name
game: terra-mystica
map: Fjords
players:
  witches: {dwellings: [A2]}
move: "witches: build A1"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {witches: {workers: -1, coins: -2}}
---
name: a map by the site's id, with rows from B to J
game: terra-mystica
map: 95a66999127893f5925a5f591d54f8bcb9a670e6
players:
  witches: {dwellings: [J1]}
move: "witches: build J2"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: the revised base map has plains on A5
game: terra-mystica
map: fire-and-ice-2
players:
  nomads: {dwellings: [A4]}
move: "nomads: build A5"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/build.dwelling]
  unconfirmed: []
---
name: a bridge at the side of the map spans one river space
game: terra-mystica
map: fjords
players:
  witches: {dwellings: [C9]}
move: "witches: action ACT1. bridge C9:E10"
expect:
  verdict: legal
  cites: [tm/bridge.place]
  only-unconfirmed: [bridge-sites]
  open: []
---
name: shipping on a drawn map
game: terra-mystica
map: {A: forest x forest, B: x x, C: desert swamp lakes}
players:
  witches: {dwellings: [A1], shipping: 1}
move: "witches: build A2"
expect:
  verdict: legal
  cites: [tm/1.3a]
  unconfirmed: []
  open: []
---
name: and none without it
game: terra-mystica
map: {A: forest x forest, B: x x, C: desert swamp lakes}
players:
  witches: {dwellings: [A1]}
move: "witches: build A2"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/1.3a, tm/adjacent.reach]
  unconfirmed: []
---
name: its bridge sites follow from the drawing
game: terra-mystica
map: {A: forest x forest, B: x x, C: desert swamp lakes}
players:
  witches: {dwellings: [A1]}
move: "witches: action ACT1. bridge A1:C1"
expect:
  verdict: legal
  cites: [tm/bridge.place]
  only-unconfirmed: [bridge-sites]
  open: []
---
name: and there are no others
game: terra-mystica
map: {A: forest x forest, B: x x, C: desert swamp lakes}
players:
  witches: {dwellings: [A1]}
move: "witches: action ACT1. bridge A1:A2"
expect:
  verdict: illegal
  only-cites: [tm/bridge.place]
  only-unconfirmed: [bridge-sites]
