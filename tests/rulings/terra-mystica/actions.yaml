# Base rules: power and special actions, the two tracks, priests and cult steps.
name: a power action is paid from bowl III and closes for the round
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 2, 10]}
move: "witches: action ACT3"
expect:
  verdict: legal
  cites: [tm/action.power, tm/power.spend]
  not-cites: [tm/power.gain, tm/action.special]
  changes: {witches: {workers: 2}}
  after: {actions-taken: [ACT3], players: {witches: {power: [4, 2, 6]}}}
---
name: a power action is taken once a round by the whole table
game: terra-mystica
actions-taken: [ACT4]
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT4"
expect: {verdict: illegal, cites: [tm/action.power]}
---
name: another power action stays open
game: terra-mystica
actions-taken: [ACT4]
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT2"
expect:
  verdict: legal
  cites: [tm/action.power]
  changes: {witches: {priests: 1}}
  needs: {power: 3}
---
name: a power action cannot be paid with one power too few
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [7, 0, 5]}
move: "witches: action ACT6"
expect: {verdict: illegal, cites: [tm/action.power, tm/power.spend, tm/cost.pay]}
---
name: the bonus card's cult step is a special action
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON2}
move: "witches: action BON2. +WATER"
expect:
  verdict: legal
  cites: [tm/action.special, tm/cult.step]
  changes: {witches: {cults: {water: 1}}}
  after: {actions-taken: [], players: {witches: {used: [BON2]}}}
---
name: the Water 2 favor's cult step is a special action
game: terra-mystica
players:
  witches: {dwellings: [F4], favors: [FAV6]}
move: "witches: action FAV6. +EARTH"
expect:
  verdict: legal
  cites: [tm/action.special]
  changes: {witches: {cults: {earth: 1}}}
---
name: a special action is used once a round
game: terra-mystica
players:
  witches: {dwellings: [F4], favors: [FAV6], used: [FAV6]}
move: "witches: action FAV6. +EARTH"
expect: {verdict: illegal, cites: [tm/action.special]}
---
name: an opponent's use of the same favor tile does not matter
game: terra-mystica
players:
  witches: {dwellings: [F4], favors: [FAV6]}
  nomads: {dwellings: [A5], favors: [FAV6], used: [FAV6]}
move: "witches: action FAV6. +EARTH"
expect: {verdict: legal, cites: [tm/action.special]}
---
name: a special action belongs to the holder of the card
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], bonus: BON1}
move: "witches: action BON1"
expect: {verdict: illegal, cites: [tm/action.special], assumes: [players.witches.bonus]}
---
name: a special action belongs to the holder of the favor tile
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], favors: [FAV6]}
move: "witches: action FAV6"
expect: {verdict: illegal, cites: [tm/action.special], assumes: [players.witches.favors]}
---
name: a special action gives one cult step only
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON2}
move: "witches: action BON2. +2WATER"
expect: {verdict: illegal, cites: [tm/cult.step], not-cites: [tm/2.5b, tm/2.8a]}
---
name: a cult step may be chosen in a later row
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON2}
  nomads: {dwellings: [A5]}
move:
  - "witches: action BON2"
  - "nomads: send p to AIR"
  - "witches: +WATER"
expect:
  verdict: legal
  cites: [tm/cult.step]
  changes: {witches: {cults: {water: 1}}}
---
name: a marker never moves back
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {water: 9}}
move: "witches: -WATER"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: shipping advances for a priest and four coins
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: advance ship"
expect:
  verdict: legal
  cites: [tm/shipping.advance]
  changes: {witches: {priests: -1, coins: -4, vp: 2, shipping: 1}}
  assumes: {players.witches.shipping: 0}
---
name: the third level of shipping scores four points
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 2}
move: "witches: advance ship"
expect:
  verdict: legal
  changes: {witches: {vp: 4}}
---
name: shipping ends at level 3
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 3, priests: 0}
move: "witches: advance ship"
expect: {verdict: illegal, cites: [tm/shipping.advance], not-cites: [tm/cost.pay]}
---
name: shipping cannot advance without a priest
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 0}
move: "witches: advance ship"
expect: {verdict: illegal, cites: [tm/shipping.advance, tm/cost.pay]}
---
name: digging improves for a priest, two workers and five coins
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: advance dig"
expect:
  verdict: legal
  cites: [tm/digging.advance]
  changes: {witches: {priests: -1, workers: -2, coins: -5, vp: 6, digging: 1}}
  assumes: {players.witches.digging: 0}
---
name: digging improves twice at most
game: terra-mystica
players:
  witches: {dwellings: [F4], digging: 2}
move: "witches: advance dig"
expect: {verdict: illegal, cites: [tm/digging.advance]}
---
name: a priest takes the best free space
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 1}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/cult.priest]
  not-cites: [tm/1.5c]
  changes: {witches: {cults: {water: 3}, priests: -1}}
  after: {players: {witches: {priests-placed: {water: [3]}}}}
---
name: with the best space taken a priest gives two steps
game: terra-mystica
players:
  witches: {dwellings: [F4], priests-placed: {water: [2]}}
  nomads: {dwellings: [A5], priests-placed: {water: [3, 2]}}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/cult.priest]
  changes: {witches: {cults: {water: 2}}}
  after: {players: {witches: {priests-placed: {water: [2, 2]}}}}
---
name: a priest may take a lesser space
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: send p to WATER for 2"
expect:
  verdict: legal
  cites: [tm/cult.priest]
  changes: {witches: {cults: {water: 2}}}
  after: {players: {witches: {priests-placed: {water: [2]}}}}
---
name: a priest cannot take a space that is occupied
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], priests-placed: {water: [3]}}
move: "witches: send p to WATER for 3"
expect: {verdict: illegal, cites: [tm/cult.priest], not-cites: [tm/1.5c]}
---
name: priests in another cult take no space
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], priests-placed: {air: [3]}}
move: "witches: send p to WATER for 3"
expect:
  verdict: legal
  changes: {witches: {cults: {water: 3}}}
---
name: reaching space 3 gives one power
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [5, 7, 0]}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/cult.power]
  changes: {witches: {power: [-1, 1, 0]}}
---
name: passing spaces 5 and 7 gives four power
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {water: 4}, power: [5, 7, 0]}
move: "witches: send p to WATER"
expect:
  verdict: legal
  cites: [tm/cult.power]
  changes: {witches: {power: [-4, 4, 0]}}
---
name: leaving a marked space gives no power again
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {water: 3}, power: [5, 7, 0]}
move: "witches: send p to WATER for 1"
expect:
  verdict: legal
  not-cites: [tm/cult.power, tm/power.gain]
  changes: {witches: {power: [0, 0, 0]}}
---
name: steps in four cults give the power of each
game: terra-mystica
players:
  nomads:
    dwellings: [E9, F5]
    trading-houses: [F6, E10]
    cults: {fire: 2, water: 2, earth: 4, air: 6}
    power: [7, 5, 0]
move: "nomads: upgrade F5 to TP. +TW5"
expect:
  verdict: legal
  cites: [tm/cult.power]
  changes: {nomads: {power: [-6, 6, 0]}}
---
name: space 10 holds one player
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 9}, towns: [TW1]}
  nomads: {dwellings: [A5], cults: {fire: 10}}
move: "witches: send p to FIRE for 1"
expect:
  verdict: legal
  withheld: [tm/cult.top]
  not-cites: [tm/1.5a]
  changes: {witches: {cults: {fire: 0}}}
---
name: a cult that the tile does not take to 10 cannot be picked
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 9, earth: 3, air: 0}}
move: "nomads: upgrade F5 to TP. +TW5 top EARTH"
expect: {verdict: illegal, cites: [tm/cult.top], not-cites: [tm/1.5a]}
---
name: the pick of a cult may be left open
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 9, earth: 3, air: 0}}
move: "nomads: upgrade F5 to TP. +TW5"
expect:
  verdict: legal
  withheld: [tm/1.5a]
  open: [cult-top]
  unconfirmed: [cult-top-choice]
  after: {players: {nomads: {cults: {fire: 9, water: 9, earth: 4, air: 1}}}}
---
name: naming the only cult that reaches 10 does no harm
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 0, earth: 0, air: 0}}
move: "nomads: upgrade F5 to TP. +TW5 top FIRE"
expect:
  verdict: legal
  after: {players: {nomads: {cults: {fire: 10, water: 1, earth: 1, air: 1}}}}
---
name: two keys let the player pick two of three cults
game: terra-mystica
players:
  nomads:
    dwellings: [E9, F5]
    trading-houses: [F6, E10]
    cults: {fire: 9, water: 9, earth: 9, air: 0}
    towns: [TW1]
move: "nomads: upgrade F5 to TP. +TW5 top FIRE, EARTH"
expect:
  verdict: legal
  after: {pending: [], players: {nomads: {cults: {fire: 10, water: 9, earth: 10, air: 1}}}}
