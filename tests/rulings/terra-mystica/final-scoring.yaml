# Base rules: the cults, the area and the resources at the end of the game.
name: each cult gives eight, four and two points
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
  nomads: {cults: {fire: 4, water: 0, earth: 0, air: 0}}
  dwarves: {cults: {fire: 3, water: 0, earth: 0, air: 0}}
  halflings: {cults: {fire: 2, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.cults]
  not-cites: [tm/final.ties, tm/final.area, tm/final.resources]
  changes: {witches: {vp: 8}, nomads: {vp: 4}, dwarves: {vp: 2}, halflings: {vp: 0}}
  after: {phase: finished}
---
name: a player's points from several cults add up
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {cults: {fire: 5, water: 5, earth: 1, air: 0}}
  nomads: {cults: {fire: 0, water: 0, earth: 2, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.cults]
  changes: {witches: {vp: 20}, nomads: {vp: 8}}
---
name: space 0 of a cult scores nothing
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [E7]}
move: "score"
expect:
  verdict: legal
  not-cites: [tm/final.cults]
  changes: {engineers: {vp: 18}}
---
name: two tied for first in a cult score six each and the next player two
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
  nomads: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
  dwarves: {cults: {fire: 3, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.ties]
  changes: {witches: {vp: 6}, nomads: {vp: 6}, dwarves: {vp: 2}}
---
name: three tied for first in a cult score four each, rounded down
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
  nomads: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
  dwarves: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.ties]
  changes: {witches: {vp: 4}, nomads: {vp: 4}, dwarves: {vp: 4}}
---
name: two tied for third in a cult score one each
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
  nomads: {cults: {fire: 4, water: 0, earth: 0, air: 0}}
  dwarves: {cults: {fire: 3, water: 0, earth: 0, air: 0}}
  halflings: {cults: {fire: 3, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.ties]
  changes: {dwarves: {vp: 1}, halflings: {vp: 1}}
---
name: a tie for fourth shares nothing
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
  nomads: {cults: {fire: 4, water: 0, earth: 0, air: 0}}
  dwarves: {cults: {fire: 3, water: 0, earth: 0, air: 0}}
  halflings: {cults: {fire: 2, water: 0, earth: 0, air: 0}}
  alchemists: {cults: {fire: 2, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  not-cites: [tm/final.ties]
  changes: {halflings: {vp: 0}, alchemists: {vp: 0}}
---
name: two tied for the second largest area score nine each
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [A1, A2, A3]}
  witches: {dwellings: [I1, I2], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  nomads: {dwellings: [E9, F6], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.area, tm/final.ties]
  changes: {engineers: {vp: 18}, witches: {vp: 9}, nomads: {vp: 9}}
---
name: a bridge links an area
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [F4, G3], bridges: ["F4:G3"]}
  witches: {dwellings: [I1], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.area]
  changes: {engineers: {vp: 18}, witches: {vp: 12}}
---
name: an opponent's building does not link an area
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [A1, A3]}
  witches: {dwellings: [A2], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  changes: {engineers: {vp: 15}, witches: {vp: 15}}
---
name: shipping 1 does not link over two river spaces
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [F4, I6], shipping: 1}
  witches: {dwellings: [I1], cults: {fire: 0, water: 0, earth: 0, air: 0}, shipping: 3}
move: "score"
expect:
  verdict: legal
  changes: {engineers: {vp: 15}, witches: {vp: 15}}
---
name: a tunnel does not link over two spaces
game: terra-mystica
round: 6
phase: final-scoring
players:
  dwarves: {dwellings: [E7, E4], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  witches: {dwellings: [I1], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  changes: {dwarves: {vp: 15}, witches: {vp: 15}}
---
name: the Fakirs' stronghold links an area over two spaces
game: terra-mystica
round: 6
phase: final-scoring
players:
  fakirs: {stronghold: E7, dwellings: [E4], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  engineers: {dwellings: [I1]}
move: "score"
expect:
  verdict: legal
  changes: {fakirs: {vp: 18}, engineers: {vp: 12}}
---
name: everything left becomes coins, and three coins a point
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {coins: 4, workers: 2, priests: 1, power: [2, 5, 2]}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.resources, tm/1.9a]
  changes: {engineers: {vp: 3}}
  after: {players: {engineers: {coins: 2, workers: 0, priests: 0, power: [6, 1, 0]}}}
---
name: an unknown stock leaves the final score open
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [E7], coins: "?"}
move: "score"
expect: {verdict: depends, depends-on: {players.engineers.coins: unknown}}
---
name: final scoring waits for the last round
game: terra-mystica
round: 5
phase: actions
players:
  witches: {dwellings: [F4], passed: true}
move: "score"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: final scoring waits until all have passed
game: terra-mystica
round: 6
phase: actions
players:
  witches: {dwellings: [F4], passed: true}
  nomads: {dwellings: [A5]}
move: "score"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: final scoring is due when all have passed in round 6
game: terra-mystica
round: 6
phase: actions
players:
  engineers: {dwellings: [E7], passed: true}
move: "score"
expect:
  verdict: legal
  cites: [tm/round.phases]
  changes: {engineers: {vp: 18}}
---
name: the game is scored once
game: terra-mystica
round: 6
players:
  engineers: {dwellings: [E7]}
move:
  - "score"
  - "score"
expect: {verdict: illegal, cites: [tm/round.phases]}
