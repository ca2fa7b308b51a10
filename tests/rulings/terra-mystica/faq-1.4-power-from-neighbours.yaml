# FAQ 1.4: power offered when a neighbour builds.
name: a player whose bowls take only two of three power pays one point
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: E8, power: [0, 2, 10]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 3 from witches"
expect:
  verdict: legal
  cites: [tm/1.4a]
  changes: {nomads: {power: [0, -2, 2], vp: -1}}
---
name: with room for all three power the price is two points
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: E8, power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 3 from witches"
expect:
  verdict: legal
  cites: [tm/leech.cost]
  withheld: [tm/1.4a]
  changes: {nomads: {power: [-3, 3, 0], vp: -2}}
---
name: the answer may name the power really gained
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: E8, power: [0, 2, 10]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 2 from witches"
expect:
  verdict: legal
  cites: [tm/1.4a]
  changes: {nomads: {power: [0, -2, 2], vp: -1}}
---
name: a single token in bowl I has room for two power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: E8, power: [1, 0, 11]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 3 from witches"
expect:
  verdict: legal
  cites: [tm/1.4a]
  changes: {nomads: {power: [-1, 0, 1], vp: -1}}
---
name: room for one power makes the offer free
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: E8, power: [0, 1, 11]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 3 from witches"
expect:
  verdict: legal
  cites: [tm/1.4a]
  changes: {nomads: {power: [0, -1, 1], vp: 0}}
---
name: with full bowls an offer gives nothing and costs nothing
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: E8, power: [0, 0, 12]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 3 from witches"
expect:
  verdict: legal
  cites: [tm/1.4a]
  changes: {nomads: {power: [0, 0, 0], vp: 0}}
---
name: an open offer may be written under pending
game: terra-mystica
pending: [{player: nomads, offer: 3, from: witches}]
players:
  nomads: {stronghold: E8, power: [0, 2, 10]}
  witches: {dwellings: [E7]}
move: "nomads: leech 3 from witches"
expect:
  verdict: legal
  cites: [tm/1.4a]
  changes: {nomads: {vp: -1}}
  after: {pending: []}
---
name: a player cannot take part of the power to save points
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8, E6], power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 1 from witches"
expect: {verdict: illegal, cites: [tm/1.4b]}
---
name: the whole offer may be taken
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8, E6], power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 4 from witches"
expect:
  verdict: legal
  cites: [tm/1.4b]
  changes: {nomads: {power: [-4, 4, 0], vp: -3}}
---
name: the whole offer may be declined
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8, E6], power: [5, 7, 0]}
move:
  - "witches: dig 1. build E7"
  - "nomads: decline"
expect:
  verdict: legal
  cites: [tm/1.4b]
  changes: {nomads: {power: [0, 0, 0], vp: 0}}
  after: {pending: []}
---
name: one power short of the offer is still a part of it
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8, E6]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 3 from witches"
expect: {verdict: illegal, cites: [tm/1.4b]}
---
name: less than the bowls can take is a part of the offer too
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: E8, power: [0, 2, 10]}
move:
  - "witches: dig 1. build E7"
  - "nomads: leech 1 from witches"
expect: {verdict: illegal, cites: [tm/1.4b]}
---
name: part of an offer cannot be declined
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8, E6]}
move:
  - "witches: dig 1. build E7"
  - "nomads: decline 2 from witches"
expect: {verdict: illegal, cites: [tm/1.4b]}
---
name: a dwelling from the Witches' Ride offers power to its neighbours
game: terra-mystica
players:
  witches: {stronghold: A3}
  nomads: {trading-houses: [F3], power: [5, 7, 0]}
move:
  - "witches: action ACTW. build F4"
  - "nomads: leech 2 from witches"
expect:
  verdict: legal
  cites: [tm/1.4c]
  changes: {nomads: {power: [-2, 2, 0], vp: -1}}
---
name: a dwelling built with a power action offers power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8], power: [5, 7, 0]}
move:
  - "witches: action ACT5. build E7"
  - "nomads: leech 1 from witches"
expect:
  verdict: legal
  cites: [tm/1.4c]
  changes: {nomads: {power: [-1, 1, 0], vp: 0}}
---
name: the Swarmlings' free trading house offers power
game: terra-mystica
players:
  swarmlings: {stronghold: A4, dwellings: [E4]}
  darklings: {dwellings: [E5], power: [5, 7, 0]}
move:
  - "swarmlings: action ACTS. upgrade E4 to TP"
  - "darklings: leech 1 from swarmlings"
expect:
  verdict: legal
  cites: [tm/1.4c]
  changes: {darklings: {power: [-1, 1, 0]}}
---
name: a dwelling after a sandstorm offers power
game: terra-mystica
players:
  nomads: {stronghold: F3}
  dwarves: {temples: [E7], power: [5, 7, 0]}
move:
  - "nomads: action ACTN. build E6"
  - "dwarves: leech 2 from nomads"
expect:
  verdict: legal
  cites: [tm/1.4c]
  changes: {dwarves: {vp: -1}}
---
name: a dwelling built with the bonus card's spade offers power
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON1}
  nomads: {dwellings: [E8]}
move:
  - "witches: action BON1. build E7"
  - "nomads: leech 1 from witches"
expect: {verdict: legal, cites: [tm/1.4c]}
---
name: a dwelling at the end of a tunnel offers power
game: terra-mystica
players:
  dwarves: {dwellings: [F6]}
  nomads: {dwellings: [G4], power: [5, 7, 0]}
move:
  - "dwarves: build H6"
  - "nomads: leech 1 from dwarves"
expect:
  verdict: legal
  cites: [tm/leech.offer]
  changes: {nomads: {power: [-1, 1, 0]}}
---
name: a special action that only transforms offers no power
game: terra-mystica
players:
  nomads: {stronghold: F3}
  dwarves: {temples: [E7]}
move:
  - "nomads: action ACTN. transform E6"
  - "dwarves: leech 2 from nomads"
expect: {verdict: illegal, cites: [tm/leech.offer]}
---
name: the Witches' Ride far from everyone offers no power
game: terra-mystica
players:
  witches: {stronghold: A3}
  nomads: {trading-houses: [F3]}
move: "witches: action ACTW. build I11"
expect:
  verdict: legal
  not-cites: [tm/1.4c]
  after: {pending: []}
---
name: a building's verdict says what each neighbour would really gain and pay
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: F3, power: 0/2/10}
  giants: {trading-houses: [G2], power: 0/0/12}
  dwarves: {temples: [E7], power: 5/7/0}
move: 'witches: upgrade F4 to TP'
expect:
  verdict: legal
  cites: [tm/1.4a]
  says:
    - Of the 3 power offered, the Nomads would gain 2 and pay 1 VP
    - The bowls of the Giants are full
    - Of the 2 power offered, the Dwarves would gain 2 and pay 1 VP
---
name: a neighbour whose bowls are not given is promised nothing
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {stronghold: F3}
move: 'witches: upgrade F4 to TP'
expect:
  verdict: legal
  says: ['for 2 VP, or less of both if their bowls lack room']
