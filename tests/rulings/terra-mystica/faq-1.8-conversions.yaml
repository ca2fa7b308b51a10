# FAQ 1.8: when power may be converted.
name: power cannot be converted in the middle of an action
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
move: "witches: dig 1. convert 1PW to 1C. build E7"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: power may be converted before the action that gains more
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
move: "witches: convert 3PW to 1W. send p to FIRE"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {witches: {workers: 1, power: [2, 1, -3]}}
---
name: power may be converted after the action
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 1, 11]}
move: "witches: send p to FIRE. convert 12PW to 12C"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {witches: {coins: 12}}
  after: {players: {witches: {power: [12, 0, 0]}}}
---
name: no conversion between a temple and its favor tile
game: terra-mystica
players:
  witches: {trading-houses: [F4], power: [0, 0, 12]}
move: "witches: upgrade F4 to TE. convert 3PW to 3C. +FAV1"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: bowl III cannot be emptied to make room for a town tile's power
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], power: [0, 0, 12]}
move: "nomads: upgrade F5 to TP. convert 4PW to 4C. +TW4"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: power beyond what the bowls take is lost
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], power: [0, 2, 10]}
move: "nomads: upgrade F5 to TP. +TW4"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {nomads: {coins: -6}}
  after: {players: {nomads: {power: [0, 0, 12]}}}
---
name: no conversion in an opponent's turn
game: terra-mystica
turn: witches
players:
  nomads: {dwellings: [F3], power: [0, 0, 12]}
  witches: {dwellings: [F4]}
move: "nomads: convert 3PW to 1W"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no conversion to make room for a neighbour's power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8], power: [0, 0, 12]}
move:
  - "witches: dig 1. build E7"
  - "nomads: convert 1PW to 1C. leech 2 from witches"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no conversion right after taking power in an opponent's turn
game: terra-mystica
order: [witches, dwarves, nomads]
players:
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [A2]}
  nomads: {trading-houses: [E8], power: [0, 2, 10]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 2 from witches. convert 1PW to 1C"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no conversion between a power action's spade and the dwelling
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
move: "witches: action ACT5. convert 2PW to 2C. build E7"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no conversion between transforming and building
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
move: "witches: dig 1. transform E7. convert 2PW to 2C. build E7"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: a conversion may follow an action that only transforms
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
move: "witches: dig 1. transform E7. convert 2PW to 2C"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {witches: {coins: 2}}
---
name: no sacrifice in the middle of an action
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 12, 0]}
move: "witches: dig 1. burn 2. build E7"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no conversion during income
game: terra-mystica
phase: income
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
move: "witches: convert 3PW to 1W"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no conversion during cult bonuses
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], power: [0, 0, 12], spades: 1}
move: "witches: convert 3PW to 1W"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no conversion after passing in an earlier turn
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12], passed: true}
  nomads: {dwellings: [A5]}
move: "witches: convert 3PW to 1W"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: power may be converted in final scoring
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
move: "witches: convert 3PW to 3C"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {witches: {coins: 3}}
---
name: a conversion may come before passing
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
  nomads: {dwellings: [A5]}
move: "witches: convert 5PW to 1P. pass BON3"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {witches: {priests: 1}}
---
name: a conversion may close the turn in which the player passes
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
  nomads: {dwellings: [A5]}
move: "witches: pass BON3. convert 2PW to 2C"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {witches: {coins: 2}}
---
name: the Auren may convert after taking just one of their steps
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +AIR. convert 1PW to 1C"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {auren: {coins: 1}}
---
name: the Auren cannot convert between their two steps
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +AIR. convert 1PW to 1C. +AIR"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: the Auren cannot convert before their steps
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. convert 1PW to 1C. +2AIR"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no conversion between the bonus card's action and its cult step
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON2}
move: "witches: action BON2. convert 1PW to 1C. +AIR"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: the Cultists' step from an earlier build is no part of the action
game: terra-mystica
pending: [{player: cultists, owed: cult-step}]
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3]}
move: "cultists: action ACT4. convert 1PW to 1C. +AIR"
expect:
  verdict: legal
  changes: {cultists: {cults: {air: 1}}}
---
name: Mermaids may convert between their action and a river town
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5], dwellings: [E6, G1]}
move: "mermaids: upgrade G1 to TP. convert 1PW to 1C. connect r21. +TW2"
expect:
  verdict: legal
  cites: [tm/1.8a]
  changes: {mermaids: {vp: 7}}
---
name: Mermaids cannot convert between a river town and its tile
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
move: "mermaids: connect r21. convert 4PW to 4C. +TW4"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: no sacrifice comes before the answer to an offer
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3]}
  witches: {dwellings: [F4]}
move: "nomads: burn 1"
expect: {verdict: illegal, only-cites: [tm/1.8a]}
---
name: power is not taken after a sacrifice in the same row
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3]}
  witches: {dwellings: [F4]}
move: "nomads: burn 1. leech 2 from witches"
expect: {verdict: illegal, only-cites: [tm/1.8a]}
---
name: a sacrifice and an action decline an open offer
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3]}
  witches: {dwellings: [F4]}
move: "nomads: burn 1. action ACT4"
expect:
  verdict: legal
  after: {pending: []}
