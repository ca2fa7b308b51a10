# FAQ 1.7: bonus cards in the last round and in phase III.
name: a bonus card scores on passing in the last round too
game: terra-mystica
round: 6
players:
  witches: {dwellings: [F4, E9, A3, A10, D1], bonus: BON9}
move: "witches: pass"
expect:
  verdict: legal
  cites: [tm/1.7a, tm/pass.score]
  changes: {witches: {vp: 5}}
  after: {players: {witches: {passed: true}}}
---
name: no new bonus card is taken in the last round
game: terra-mystica
round: 6
bonus-cards: {BON1: 2}
players:
  witches: {dwellings: [F4], bonus: BON9}
move: "witches: pass BON1"
expect: {verdict: illegal, cites: [tm/1.7a]}
---
name: the stronghold card scores in the last round
game: terra-mystica
round: 6
players:
  witches: {stronghold: F4, sanctuary: E9, bonus: BON6}
  nomads: {dwellings: [A5]}
move: "witches: pass"
expect:
  verdict: legal
  cites: [tm/1.7a]
  changes: {witches: {vp: 8}}
---
name: in round 5 a new bonus card is still taken
game: terra-mystica
round: 5
bonus-cards: {BON1: 2}
players:
  witches: {dwellings: [F4], bonus: BON9}
  nomads: {dwellings: [A5]}
move: "witches: pass BON1"
expect:
  verdict: legal
  cites: [tm/pass.card]
  not-cites: [tm/1.7a]
  changes: {witches: {vp: 1, coins: 2}}
  after: {players: {witches: {bonus: BON1}}}
---
name: the shipping card does not carry a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], bonus: BON4, spades: 1}
move: "witches: transform H4"
expect: {verdict: illegal, cites: [tm/1.7b]}
---
name: the shipping card extends reach in the action phase
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON4}
move: "witches: build G3"
expect:
  verdict: legal
  cites: [tm/1.7b]
  changes: {witches: {workers: -1, coins: -2, shipping: 0}}
---
name: the shipping card adds one to the shipping level
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON4, shipping: 1}
move: "witches: build I6"
expect: {verdict: legal, cites: [tm/1.7b]}
---
name: the shipping card adds no more than one
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON4}
move: "witches: build I6"
expect: {verdict: illegal, cites: [tm/adjacent.reach], not-cites: [tm/1.7b]}
---
name: the shipping card does not add to the level for a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], bonus: BON4, shipping: 1, spades: 1}
move: "witches: transform I7 to wasteland"
expect: {verdict: illegal, cites: [tm/1.7b]}
---
name: the player's own shipping carries a cult-bonus spade without the card
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], bonus: BON4, shipping: 1, spades: 1}
move: "witches: transform H4"
expect: {verdict: legal, cites: [tm/1.2b]}
---
name: a hex that the shipping card would not reach either is simply out of reach
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], bonus: BON4, spades: 1}
move: "witches: transform A2"
expect: {verdict: illegal, cites: [tm/1.2b], not-cites: [tm/1.7b]}
---
name: the shipping card does not link buildings in final scoring
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [F4, G3, H4], bonus: BON4, cults: {fire: 0, water: 0, earth: 0, air: 0}}
  nomads: {dwellings: [A5, A6], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  cites: [tm/1.7b]
  changes: {witches: {vp: 15}, nomads: {vp: 15}}
