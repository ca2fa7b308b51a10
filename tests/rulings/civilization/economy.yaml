# Economy: caravans, their ways, and arriving.
name: a caravan sets out from the capital
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, science, culture, industry, military]}
  blue: {capital: A3}
move: "red: economy. caravan A1 to A4"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  says: ['from A1 to A4 takes 3 spaces, and the range is 3', set out from the city on A1, passes through A3]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A4]}, blue: {capital: A3}}}
  route: [A1, A2, A3, A4]
---
name: Foreign Trade goes no further than 3
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A5"
expect:
  verdict: illegal
  only-cites: [civ/caravan.move]
  says: ['A5 is 4 spaces away, and the range is 3']
  not-says: [No way]
  only-other-readings: []
  blockers: []
---
name: a trade token adds a step
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, trade: {economy: 1}, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. spend 1. caravan A1 to A5"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {economy: 0}, caravans: [A5]}}}
---
name: a hole in the map makes the way too long
game: civilization
map: [grassland grassland - - grassland, grassland grassland - grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A2 to A5"
expect:
  verdict: illegal
  only-cites: [civ/caravan.move]
  says: [No way of 3 spaces]
  not-says: [away]
  only-other-readings: []
---
name: only the economy card moves caravans
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. caravan A1 to A2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.1]
  only-other-readings: []
---
name: a caravan sets out from a mature city
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A4], tokens: [A3, A5], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A4 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/KULTURA.9, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A4], tokens: [A3, A5], caravans: [A2]}}}
  route: [A4, A3, A2]
---
name: not from a city that is not mature
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A4], tokens: [A3], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A4 to A2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.2, civ/KULTURA.9]
  says: [open on A5, 'A4 holds no caravan, capital']
  not-says: [no space to start]
  only-other-readings: []
---
name: not from a token
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.2]
  only-other-readings: []
---
name: not from a rival's capital
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {capital: A3, caravans: [A3]}
move: "red: economy. caravan A3 to A2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.2]
  only-other-readings: []
---
name: with no start named the rules find one
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A6], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8, civ/KULTURA.9]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A6], caravans: [A3]}}}
  route: [A1, A2, A3]
---
name: with no city there is no start
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {tokens: [A1], focus-row: [science, culture, industry, military, economy]}
  blue: {}
move: "red: economy. caravan to A2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.2]
  says: [red has no space to start]
  not-says: [holds no caravan, blue]
  only-other-readings: []
---
name: a city that may be mature may launch
game: civilization
map: [grassland grassland, grassland grassland]
players:
  red: {cities: [A1], tokens: [A2, B1], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to B2"
expect:
  verdict: depends
  holds: [civ/turn.reset]
  says: [Whether the city on A1 is mature]
  not-says: [barbarian on it]
  only-depends-on: [map]
  only-other-readings: []
---
name: a doubtful city does not matter if the capital serves
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
players:
  red: {capital: B3, cities: [A1], tokens: [A2, B1], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan to B2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: B3, cities: [A1], tokens: [A2, B1], caravans: [B2]}}}
---
name: a capital under a barbarian is not settled
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A1]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: depends
  only-depends-on: [barbarians]
  only-other-readings: []
---
name: a caravan on the map goes on
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A3], focus-row: [science, culture, industry, military, economy]}
  blue: {caravans: [A3]}
move: "red: economy. caravan A3 to A6"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  says: [goes on from there]
  not-says: [may set out]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A6]}, blue: {caravans: [A3]}}}
---
name: Foreign Trade has one caravan
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A3], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: illegal
  only-cites: [civ/caravan.move]
  says: [no caravan left]
  only-other-readings: []
---
name: a rival's caravans are not counted
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {caravans: [A3]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A3]}, blue: {caravans: [A3]}}}
---
name: a caravan moves once
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, Currency]}
move: "red: economy. caravan A1 to A2. caravan A2 to A4"
expect:
  verdict: illegal
  only-cites: [civ/caravan.move]
  says: [has moved this turn]
  only-other-readings: []
---
name: two caravans on a space move one each
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A2, A2], focus-row: [science, culture, industry, military, Currency]}
move: "red: economy. caravan A2 to A3. caravan A2 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A3, A3]}}}
---
name: a caravan that was there first may still go
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A2], focus-row: [science, culture, industry, military, Currency]}
move: "red: economy. caravan A1 to A2. caravan A2 to A4"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A2, A4]}}}
---
name: a caravan moves again in the next turn
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: ["red: economy. caravan A1 to A2", "red: economy. caravan A2 to A4"]
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A4]}}}
---
name: a caravan must go somewhere
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A2], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A2 to A2"
expect:
  verdict: illegal
  only-cites: [civ/caravan.move]
  only-other-readings: []
---
name: water blocks a caravan
game: civilization
map: [grassland water grassland water]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  says: [water on A2]
  only-other-readings: []
  blockers: [A2]
---
name: a caravan does not end on water
game: civilization
map: [grassland water]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-other-readings: []
  blockers: [A2]
---
name: a barbarian blocks a caravan
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-unconfirmed: []
  only-other-readings: []
  blockers: [A2]
---
name: a caravan does not end on a barbarian
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-other-readings: []
  blockers: [A2]
---
name: hard terrain blocks a caravan
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  says: [too hard on A2]
  only-other-readings: []
  blockers: [A2]
---
name: terrain of the slot does not
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: the far end must be easy enough too
game: civilization
map: [grassland grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  not-says: [No way]
  only-other-readings: []
  blockers: [A3]
---
name: the start may be of any terrain
game: civilization
map: [mountains grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, science, culture, industry, military]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a natural wonder blocks a lower slot
game: civilization
map: [grassland grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, focus-row: [science, culture, industry, economy, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3, civ/KULTURA.5]
  only-other-readings: []
---
name: and lets slot 5 through
game: civilization
map: [grassland grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/KULTURA.5, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: every obstacle on the straight way is named
game: civilization
map: [mountains water grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [economy, science, culture, industry, military]}
move: "red: economy. caravan A1 to A4"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-other-readings: []
  blockers: [A2, A3]
---
name: what blocks the way round is named too
game: civilization
map: [grassland water grassland water, forest grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, science, culture, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-other-readings: []
  blockers: [A2, B1]
---
name: a caravan goes round an obstacle
game: civilization
map: [grassland water grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
  route: [A1, B1, B2, A3]
---
name: the shortest way is shown
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
  route: [A1, A2, A3]
---
name: the way round may be too long
game: civilization
map: [grassland water water grassland, grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A4"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-other-readings: []
  blockers: [A2, A3]
---
name: rival tokens do not block a caravan
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {reinforced: [A2]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {reinforced: [A2]}}}
---
name: undrawn ground may offer a way round
game: civilization
map: [grassland water grassland]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: undrawn ground does not help if the way round is too long
game: civilization
map: [grassland water water grassland]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A4"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-other-readings: []
---
name: a drawn way needs no undrawn ground
game: civilization
map: [grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: an unknown slot may block the way
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red: {capital: A1}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: depends
  says: [slot 3 or higher]
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: only what lies on the way is in doubt
game: civilization
map: [desert forest grassland desert]
map-complete: true
players:
  red: {capital: A1}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: depends
  not-says: [slot 4]
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: a caravan passes through a city-state
game: civilization
map: [grassland mountains grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, trade: {science: 0}, focus-row: [economy, science, culture, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 0}, caravans: [A3]}}}
---
name: a caravan does not stay in its own city
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A3], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.4]
  only-unconfirmed: [own-city]
  only-other-readings: []
---
name: a rival city gives two tokens and a card
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, trade: {science: 0, military: 0}, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A3]}
move: "red: economy. caravan A1 to A3. gain science, military. take Joint War"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/trade.gain, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/trade.cap]
  says: [gives 2 trade tokens, takes the diplomacy card Joint War, goes back to its card, No other caravan]
  not-says: [another caravan, passes through]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 1, military: 1}, caravans: [], diplomacy: [blue/Joint War], pending: {}}, blue: {cities: [A3]}}}
---
name: the card is optional and the tokens may wait
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A2], focus-row: [science, culture, industry, military, economy]}
  blue: {capital: A3}
move: "red: economy. caravan A2 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [], diplomacy: [], pending: {trade: 2}}, blue: {capital: A3}}}
---
name: a rival city gives no third token
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {capital: A2}
move: "red: economy. caravan A1 to A2. gain science, science, culture"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.7, civ/trade.gain]
  only-other-readings: []
---
name: a rival's token is no city
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {tokens: [A2]}
move: "red: economy. caravan A1 to A2. take Embassy"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.7]
  only-other-readings: []
---
name: the card held from that rival goes back
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [blue/Joint War, green/Defensive Pact, Seoul], focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
  green: {diplomacy: [blue/Embassy]}
move: "red: economy. caravan A1 to A2. take Defensive Pact"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [Joint War goes back to blue]
  not-says: [Embassy goes back, Pact goes back]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [blue/Defensive Pact, green/Defensive Pact, Seoul]}, blue: {cities: [A2]}, green: {diplomacy: [blue/Embassy]}}}
---
name: the returned card may be taken again
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [blue/Joint War], focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. take Joint War"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [blue/Joint War]}, blue: {cities: [A2]}}}
---
name: a card that another player holds cannot be taken
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
  green: {diplomacy: [blue/Joint War]}
move: "red: economy. caravan A1 to A2. take Joint War"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.7]
  says: [green holds it]
  only-other-readings: []
---
name: one arrival gives one card
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. take Joint War. take Defensive Pact"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.7]
  only-other-readings: []
---
name: the card is of the rival visited
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
  green: {}
move: "red: economy. caravan A1 to A2. take Joint War from green"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.7]
  only-other-readings: []
---
name: the card is of the last rival visited
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, Currency]}
  blue: {cities: [A2]}
  green: {cities: [A3]}
move: "red: economy. caravan A1 to A2. caravan A1 to A3. take Joint War"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [another caravan]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [green/Joint War], pending: {trade: 4}}, blue: {cities: [A2]}, green: {cities: [A3]}}}
---
name: a city-state pays on the card of its type
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red: {capital: A1, trade: {science: 0, culture: 0}, focus-row: [science, culture, industry, military, economy]}
  blue: {diplomacy: [Geneva]}
move: "red: economy. caravan A1 to A3. take Geneva"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.8, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/trade.cap]
  says: [Geneva puts 2 trade tokens on the science card]
  not-says: [No barbarian]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 2, culture: 0}, caravans: [], diplomacy: [Geneva]}, blue: {diplomacy: [Geneva]}}}
---
name: a third token is the last
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Kabul}
players:
  red: {capital: A1, trade: {military: 2}, focus-row: [science, culture, industry, military, economy]}
  blue: {trade: {military: 0}}
move: "red: economy. caravan A1 to Kabul"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.8, civ/caravan.move, civ/trade.cap, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {military: 3}}, blue: {trade: {military: 0}}}}
---
name: the city-state's tokens may be spelt out
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, trade: {science: 0}, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2. gain science, science"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.8, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 2}}}}
---
name: but there is no third
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2. gain science, science, science"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.8, civ/trade.gain]
  only-other-readings: []
---
name: and they go on no other card
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2. gain military"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.8, civ/trade.gain]
  only-other-readings: []
---
name: nor to another player
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {}
move: "red: economy. caravan A1 to A2. blue gains science"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.8, civ/trade.gain]
  only-other-readings: []
---
name: the rule of the last arrival is cited
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, Currency]}
  blue: {cities: [A3]}
move: "red: economy. caravan A1 to A2. caravan A1 to A3. gain culture, culture, culture"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.7, civ/trade.gain]
  only-other-readings: []
---
name: a city-state's card is held once
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, diplomacy: [Geneva], focus-row: [science, culture, industry, military, economy]}
  blue: {diplomacy: [Geneva]}
move: "red: economy. caravan A1 to A2. take Geneva"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.8]
  says: [has Geneva already]
  not-says: [both cards]
  only-other-readings: []
---
name: a city-state has two cards
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {diplomacy: [Geneva]}
  green: {diplomacy: [Geneva]}
move: "red: economy. caravan A1 to A2. take Geneva"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.8]
  says: [both cards]
  only-other-readings: []
---
name: a city-state gives only its own card
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2. take Seoul"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.8]
  only-other-readings: []
---
name: and no player's card
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {}
move: "red: economy. caravan A1 to A2. take Embassy"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.7]
  only-other-readings: []
---
name: a conquered city-state pays as a rival city
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, trade: {science: 0}, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.8]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 0}}, blue: {cities: [A2]}}}
---
name: so does one held by a token
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {reinforced: [A2]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.8]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {reinforced: [A2]}}}
---
name: its own cards are out of play
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. take Geneva"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.8, civ/VOJENSTVI.13]
  only-other-readings: []
---
name: one caravan to a city
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, Currency]}
  blue: {cities: [A3]}
move: "red: economy. caravan A1 to A3. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.5]
  only-other-readings: []
---
name: one caravan to a city-state
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red: {capital: A1, caravans: [A2], focus-row: [science, culture, industry, military, Currency]}
move: "red: economy. caravan A1 to A3. caravan A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.5]
  only-other-readings: []
---
name: the city may be visited again next turn
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: ["red: economy. caravan A1 to A2", "red: economy. caravan A1 to A2"]
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {cities: [A2]}}}
---
name: a caravan that has arrived does not set out again
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.6]
  only-other-readings: []
---
name: nor go on from there
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, Currency]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. caravan A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.6]
  only-other-readings: []
---
name: another caravan may go on
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A3], focus-row: [science, culture, industry, military, Currency]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. caravan A3 to A4"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A4]}, blue: {cities: [A2]}}}
---
name: no caravan to a city-state under a barbarian
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: illegal
  only-cites: [civ/BARBARI.10, civ/EKONOMIKA.3]
  only-other-readings: []
---
name: nor through it
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A2: Geneva}
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/BARBARI.10, civ/EKONOMIKA.3]
  only-other-readings: []
---
name: a barbarian elsewhere does not close it
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A2: Geneva}
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.10, civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.8, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}}}
---
name: a caravan in a city goes on as it is
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A3], caravans: [A3], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A3 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3], caravans: [A2]}}}
---
name: a besieged capital does not matter if another city serves
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A1]
players:
  red: {capital: A1, cities: [A5], tokens: [A4], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/KULTURA.9, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A1], players: {red: {capital: A1, cities: [A5], tokens: [A4], caravans: [A3]}}}
---
name: a caravan at home is not said to arrive
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A3], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.4]
  not-says: [No other caravan]
  only-other-readings: []
---
name: a caravan of the wrong card has no target
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. caravan A1 to A2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.1]
  only-other-readings: []
  targets: []
---
name: a city-state is grassland
game: civilization
map: [grassland mountains]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [economy, science, culture, industry, military]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.8, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/trade.cap]
  says: [A2 (grassland) has difficulty 1]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: each way in range names the slot that it needs
game: civilization
map: [grassland hills grassland, desert grassland grassland]
map-complete: true
players:
  red: {capital: A1}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: depends
  says: [slot 2, slot 4]
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: a farther start names no blocker
game: civilization
map: [grassland water grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A7], focus-row: [science, economy, culture, military, industry]}
  blue: {tokens: [A6]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
  blockers: [A2]
