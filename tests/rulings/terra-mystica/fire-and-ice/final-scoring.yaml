# Fire & Ice: the four final scoring tiles. Every cult marker is on 0.
name: the greatest distance within one area
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: connected-distance
players:
  witches: {dwellings: [A1, A2, A3, A4, I12], cults: 0/0/0/0}
  nomads: {dwellings: [E1, E2, F2], cults: 0/0/0/0}
  giants: {dwellings: [I1, I2], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.distance]
  only-unconfirmed: [final-tile-distance]
  open: []
  items: [{rule: tm/final.distance, player: witches, amount: 18}, {rule: tm/final.distance, player: nomads, amount: 12}, {rule: tm/final.distance, player: giants, amount: 6}]
  says: ["Witches have 3", "Nomads have 2", "Giants have 1"]
  not-cites: [tm/final.stronghold-sanctuary, tm/final.outposts, tm/final.settlements]
  not-withheld: [tm/final.distance]
  changes: {witches: {vp: 36}, nomads: {vp: 24}, giants: {vp: 12}}
---
name: shipping links an area, and ties share
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: greatest distance
players:
  witches: {dwellings: [E6, C2], shipping: 1, cults: 0/0/0/0}
  nomads: {dwellings: [A1, A2, A3], cults: 0/0/0/0}
  giants: {dwellings: [I1, I5], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.distance, tm/final.ties]
  only-unconfirmed: [final-tile-distance, final-tile-zero]
  open: []
  items: [{rule: tm/final.distance, player: witches, amount: 15}, {rule: tm/final.distance, player: nomads, amount: 15}]
  withheld: [tm/final.distance]
  says: ["Giants have 0"]
  not-says: ["Witches have 0", "Nomads have 0"]
---
name: a 0 that no prize is left for is beyond doubt
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: connected-distance
players:
  witches: {dwellings: [A1, A2, A3, A4], cults: 0/0/0/0}
  nomads: {dwellings: [E1, E2, F2], cults: 0/0/0/0}
  giants: {dwellings: [I1, I2], cults: 0/0/0/0}
  dwarves: {dwellings: [I12], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.distance]
  only-unconfirmed: [final-tile-distance]
  open: []
  withheld: [tm/final.distance]
---
name: stronghold and sanctuary in one area
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: connected-sa-sh-distance
players:
  witches: {stronghold: A1, sanctuary: A3, dwellings: [A2, A4, A5], cults: 0/0/0/0}
  nomads: {stronghold: E2, sanctuary: E3, dwellings: [E1, E4], cults: 0/0/0/0}
  giants: {stronghold: I1, sanctuary: I5, dwellings: [I2, I4], cults: 0/0/0/0}
  dwarves: {stronghold: I12, dwellings: [I11], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.stronghold-sanctuary]
  only-unconfirmed: [final-tile-distance, final-tile-zero]
  open: []
  items: [{rule: tm/final.stronghold-sanctuary, player: witches, amount: 18}, {rule: tm/final.stronghold-sanctuary, player: nomads, amount: 12}]
  withheld: [tm/final.stronghold-sanctuary]
  says: ["Witches have 2", "Nomads have 1", "Dwarves and Giants have 0"]
  not-cites: [tm/final.distance, tm/final.outposts, tm/final.settlements]
---
name: outposts on each side of the map, in one area
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: building-on-edge
players:
  witches: {dwellings: [A3, A4, A5, B2, I9], stronghold: A6, sanctuary: B3, cults: 0/0/0/0}
  nomads: {dwellings: [D1, E1, E2, F1], cults: 0/0/0/0}
  giants: {dwellings: [E10, E11, F7], cults: 0/0/0/0}
  dwarves: {dwellings: [I5, G2, E6], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.outposts]
  unconfirmed: []
  open: []
  items: [{rule: tm/final.outposts, player: witches, amount: 18}, {rule: tm/final.outposts, player: nomads, amount: 12}, {rule: tm/final.outposts, player: giants, amount: 6}]
  says: ["Witches have 4", "Nomads have 3", "Giants have 2", "Dwarves have 1"]
  not-cites: [tm/final.distance, tm/final.stronghold-sanctuary, tm/final.settlements]
---
name: the first land of a row that begins with river is not the edge
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: outposts
players:
  witches: {dwellings: [C1], cults: 0/0/0/0}
  nomads: {dwellings: [A1], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.outposts]
  only-unconfirmed: [final-tile-zero]
  open: []
  withheld: [tm/final.outposts]
  items: [{rule: tm/final.outposts, player: nomads, amount: 18}]
---
name: settlements are the groups of one area
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: connected-clusters
players:
  witches: {dwellings: [E6, E7, C2, D3, A13], shipping: 1, cults: 0/0/0/0}
  nomads: {dwellings: [I1, I2, I3], cults: 0/0/0/0}
  dwarves: {dwellings: [I9, I10, G5], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.settlements]
  unconfirmed: []
  open: []
  items: [{rule: tm/final.settlements, player: witches, amount: 15}, {rule: tm/final.settlements, player: dwarves, amount: 15}, {rule: tm/final.settlements, player: nomads, amount: 6}]
  says: ["Witches have 3", "Dwarves have 3", "Nomads have 1"]
  not-cites: [tm/final.distance, tm/final.stronghold-sanctuary, tm/final.outposts]
---
name: a bridge makes two groups one
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: settlements
players:
  witches: {dwellings: [F1, H1], bridges: ["F1:H1"], shipping: 1, cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.settlements]
  only-unconfirmed: [final-tile-bridge]
  open: []
  says: ["Witches have 1"]
---
name: a bridge to an opponent's building does not
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: settlements
players:
  witches: {dwellings: [F1], bridges: ["F1:H1"], cults: 0/0/0/0}
  nomads: {dwellings: [H1], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.settlements]
  unconfirmed: []
  open: []
---
name: the river space of the Mermaids' town does
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: settlements
players:
  mermaids: {dwellings: [E6, C2, C1], river-towns: [r15], shipping: 1, cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.settlements]
  only-unconfirmed: [final-tile-bridge]
  open: []
  says: ["Mermaids have 2"]
---
name: but not for their neighbours
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: settlements
players:
  mermaids: {dwellings: [A1], river-towns: [r15], cults: 0/0/0/0}
  witches: {dwellings: [E6, C2], shipping: 1, cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.settlements]
  unconfirmed: []
  open: []
  says: ["Witches have 2"]
---
name: an opponent's building joins no groups
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: settlements
players:
  dwarves: {dwellings: [A1, A3], cults: 0/0/0/0}
  witches: {dwellings: [A2], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.settlements]
  unconfirmed: []
  open: []
  says: ["Dwarves have 2", "Witches have 1"]
---
name: no tile is scored unless one is given
game: terra-mystica
round: 6
phase: final-scoring
players:
  riverwalkers: {home: plains, dwellings: [E6, E7, C2], cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.area]
  only-unconfirmed: [riverwalkers-adjacency]
  open: []
  not-cites: [tm/final.distance, tm/final.stronghold-sanctuary, tm/final.outposts, tm/final.settlements]
  assumes: [final-scoring]
  says: ["link 3 buildings"]
---
name: nor before the end
game: terra-mystica
final-scoring: settlements
players:
  witches: {dwellings: [F1, H1], bridges: ["F1:H1"]}
move: "witches: action ACT4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/final.distance, tm/final.stronghold-sanctuary, tm/final.outposts, tm/final.settlements]
---
name: nor for a town tile that is claimed in vain
game: terra-mystica
expansion: fire-and-ice
players:
  witches: {dwellings: [F1]}
move: "witches: +TW1"
expect:
  verdict: illegal
  only-cites: [tm/1.6a, tm/town.found]
  unconfirmed: []
  not-assumes: [final-scoring]
---
name: a town's river space joins only the buildings on its banks
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: settlements
players:
  mermaids: {dwellings: [D4, E6, E5, D3], river-towns: [r15], shipping: 2, cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  says: ["Mermaids have 2"]
---
name: it does not matter to another tile
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: outposts
players:
  mermaids: {dwellings: [E6, C2, C1], river-towns: [r15], shipping: 1, cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  not-unconfirmed: [final-tile-bridge]
---
name: a building further down the river is a group of its own
game: terra-mystica
round: 6
phase: final-scoring
final-scoring: settlements
players:
  mermaids: {dwellings: [C2, E6, F4, G3], river-towns: [r15], shipping: 1, cults: 0/0/0/0}
move: "score"
expect:
  verdict: legal
  says: ["Mermaids have 2"]
