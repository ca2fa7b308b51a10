name: a caravan arrives on its second turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A7: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'red: economy. caravan A4 to A7']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: []
        trade: {science: 2}
---
name: the only caravan cannot start again while it is out
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'red: economy. caravan A1 to A2']
expect: {verdict: illegal}
---
name: after its reset the economy card cannot climb hills
game: civilization
map: [grassland grassland grassland grassland hills grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'red: economy. caravan A4 to A6']
expect: {verdict: illegal}
---
name: a caravan may leave hills in slot one
game: civilization
map: [grassland grassland grassland hills grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'red: economy. caravan A4 to A6']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A6]
---
name: waiting a turn lets the caravan climb
game: civilization
map: [grassland grassland grassland grassland hills grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'red: culture', 'red: economy. caravan A4 to A6']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A6]
---
name: a trade token's extra step lasts one turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {economy: 1}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. spend 1. caravan A1 to A5', 'red: economy. caravan A5 to A9']
expect: {verdict: illegal}
---
name: one token lengthens both caravans
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {economy: 1}
    caravans: [A2]
    focus-row: [science, Currency, culture, industry, military]
move: ['red: economy. spend 1. caravan A2 to A7. caravan A1 to A6']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A6, A7]
---
name: a caravan home from its trip rests for the turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A7: Geneva}
players:
  red:
    capital: A1
    caravans: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A6 to A7. caravan A1 to A2']
expect: {verdict: illegal}
---
name: a caravan home from its trip leaves next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A7: Geneva}
players:
  red:
    capital: A1
    caravans: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A6 to A7', 'red: economy. caravan A1 to A2']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A2]
---
name: two caravans reach one city-state only in different turns
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A7: Geneva}
players:
  red:
    capital: A1
    caravans: [A5, A6]
    trade: {}
    focus-row: [science, Currency, culture, industry, military]
move: ['red: economy. caravan A6 to A7. caravan A5 to A6', 'red: economy. caravan A6 to A7']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: []
        trade: {science: 3}
---
name: Maracana's economy card cannot follow itself
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Estadio do Maracana: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4. economy. caravan A4 to A7']
expect: {verdict: illegal}
---
name: a plundered caravan starts again from the capital
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A5]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'barbarians: move west', 'red: economy. caravan A1 to A3']
expect:
  verdict: legal
  after:
    barbarians: [A4]
    players:
      red:
        caravans: [A3]
---
name: a plundered caravan does not go on
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A5]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'barbarians: move west', 'red: economy. caravan A4 to A6']
expect: {verdict: illegal}
---
name: a city ringed last turn launches a caravan
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A5]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A4, A6', 'red: economy. caravan A5 to A8']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A8]
---
name: a city whose ring a rival broke launches none
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A5]
    tokens: [A4, A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A8
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: military. attack A6. roll 6 vs 1', 'red: economy. caravan A5 to A3']
expect: {verdict: illegal}
---
name: Trajan's new city launches a caravan at once
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    leader: Trajan
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. city A3', 'red: economy. caravan A3 to A6']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A6]
---
name: a city built on a caravan leaves it there
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'red: industry. city A3', 'red: economy. caravan A3 to A6']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: [A3]
        caravans: [A6]
---
name: a caravan gives no reach for building
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'red: industry. city A5']
expect: {verdict: illegal}
---
name: a rival's token is placed under my caravan, which goes on
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'blue: culture. place A4', 'red: economy. caravan A4 to A7']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A7]
      blue:
        tokens: [A4]
---
name: Colossus built last turn lengthens the trip
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    resources: {oil: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Colossus at A1 paying oil, oil', 'red: economy. caravan A1 to A10']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A10]
---
name: Colossus' six steps are shared, not doubled
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Colossus: A1}
    trade: {}
    focus-row: [science, Currency, culture, industry, military]
move: ['red: economy. caravan A1 to A9. caravan A1 to A8']
expect: {verdict: illegal}
---
name: a barbarian that moves onto a city-state shuts out trade
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A7: Geneva}
barbarians: [A8]
players:
  red:
    capital: A1
    caravans: [A5]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: economy. caravan A5 to A7']
expect: {verdict: illegal}
---
name: trade resumes once the barbarian has moved on
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A7: Geneva}
barbarians: [A7]
players:
  red:
    capital: A1
    caravans: [A5]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move east', 'red: economy. caravan A5 to A7']
expect:
  verdict: legal
  after:
    players:
      red:
        trade: {science: 2}
