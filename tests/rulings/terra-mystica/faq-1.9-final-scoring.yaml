# FAQ 1.9: final scoring.
name: power may be sacrificed for coins in final scoring
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [F4], power: [0, 6, 0], coins: 0}
move: "witches: burn 3. convert 3PW to 3C. convert 3C to 1VP"
expect:
  verdict: legal
  cites: [tm/1.9a]
  changes: {witches: {vp: 1}}
  after: {players: {witches: {power: [3, 0, 0]}}}
---
name: a lone token in bowl II cannot be sacrificed
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [F4], power: [0, 1, 0]}
move: "witches: burn 1"
expect: {verdict: illegal, cites: [tm/1.9a, tm/power.sacrifice]}
---
name: final scoring sacrifices bowl II by itself
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [E7], power: [0, 6, 0], coins: 0, workers: 0, priests: 0}
move: "score"
expect:
  verdict: legal
  cites: [tm/1.9a, tm/final.resources]
  changes: {engineers: {vp: 19}}
---
name: a lone token in bowl II adds no coin to final scoring
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [E7], power: [0, 1, 0], coins: 2, workers: 0, priests: 0}
move: "score"
expect:
  verdict: legal
  withheld: [tm/1.9a]
  changes: {engineers: {vp: 18}}
---
name: only a player's largest area is ranked
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [A1, A2, A3, A4, E9, F6, E10], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  nomads: {dwellings: [I1, I2], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  engineers: {dwellings: [E7]}
move: "score"
expect:
  verdict: legal
  cites: [tm/1.9b]
  changes: {witches: {vp: 18}, nomads: {vp: 12}, engineers: {vp: 6}}
---
name: two areas are not added together
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [A1, A2, A3, E9, F6], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  nomads: {dwellings: [I1, I2, I3, I4], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/1.9b]
  changes: {witches: {vp: 12}, nomads: {vp: 18}}
---
name: two equal areas of one player take one place
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [A1, A2, E9, F6], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  engineers: {dwellings: [E7]}
move: "score"
expect:
  verdict: legal
  cites: [tm/1.9b]
  changes: {witches: {vp: 18}, engineers: {vp: 12}}
---
name: with one area each there is no second area to leave out
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [A1, A2], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  engineers: {dwellings: [E7]}
move: "score"
expect:
  verdict: legal
  cites: [tm/final.area]
  withheld: [tm/1.9b]
  changes: {witches: {vp: 18}, engineers: {vp: 12}}
