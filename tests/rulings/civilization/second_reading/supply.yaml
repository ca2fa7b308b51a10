name: the seventh city is the last
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A10, A12, A14, A16, A18, A20]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. city A3', 'red: industry. city A5']
expect: {verdict: illegal}
---
name: the eighth city with the capital completes Civilized
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Civilized, Explorer, Warmonger]
players:
  red:
    capital: A1
    cities: [A10, A12, A14, A16, A18, A20]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. city A3']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Civilized]
---
name: a razed city can be built again
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A7]
players:
  red:
    capital: A1
    cities: [A8, A10, A12, A14, A16, A18, A20]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move east', 'red: industry. city A3']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: [A3, A10, A12, A14, A16, A18, A20]
---
name: the last city and then a reinforced token in one turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A4
    cities: [A10, A12, A14, A16, A18, A20]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A8
    cities: [A2, A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1. attack A6. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: [A2, A10, A12, A14, A16, A18, A20]
        reinforced: [A6]
---
name: a token on a city-state holds its trade token
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    cities: [A8, A10, A12, A14, A16, A18, A20]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: science. spend Geneva']
expect:
  verdict: legal
  after:
    players:
      red:
        reinforced: [A3]
        tech: 3
---
name: a token on a city-state gives way to the next conqueror's city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    cities: [A8, A10, A12, A14, A16, A18, A20]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: military. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        reinforced: []
      blue:
        cities: [A3]
        tokens: []
---
name: a wonder under a stand-in token is captured with it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A8, A10, A12, A14, A16, A18, A20]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    cities: [A3]
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: military. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      blue:
        wonders: {Oracle: A3}
        tokens: [A3]
---
name: the last token is placed and the next is missing
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Civilized, Populous, Warmonger]
players:
  red:
    capital: A1
    tokens: [A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
      A28, A29, A30, A31, A32, A33, A34]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A2', 'red: culture. place B1']
expect: {verdict: illegal}
---
name: with none left a token is lifted for the next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Civilized, Populous, Warmonger]
players:
  red:
    capital: A1
    tokens: [A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
      A28, A29, A30, A31, A32, A33, A34]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A2', 'red: culture. lift A5. place B1']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
          A28, A29, A30, A31, A32, A33, A34, A2, B1]
---
name: a token destroyed by barbarians is back in the supply
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Civilized, Populous, Warmonger]
barbarians: [A36]
players:
  red:
    capital: A1
    tokens: [A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
      A28, A29, A30, A31, A32, A33, A34, A35]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: culture. place A2']
expect: {verdict: legal}
---
name: a token lost in combat is back in the supply, so none is lifted
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Civilized, Populous, Warmonger]
players:
  red:
    capital: A1
    tokens: [A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
      A28, A29, A30, A31, A32, A33, A34, A35]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A37
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: military. attack A35. roll 6 vs 1', 'red: culture. lift A5. place A2']
expect: {verdict: illegal}
---
name: an agenda's marker takes the last token
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Civilized, Populous, Warmonger]
players:
  red:
    capital: A1
    tokens: [A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
      A28, A29, A30, A31, A32, A33, A34]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: B2
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack B2. roll 6 vs 1', 'red: culture. place A2']
expect: {verdict: illegal}
---
name: officially a city on my token frees it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
agendas: [Civilized, Populous, Warmonger]
players:
  red:
    capital: A1
    tokens: [A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
      A28, A29, A30, A31, A32, A33, A34, A35]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. city A10', 'red: culture. place A2']
expect: {verdict: legal}
---
name: a marker owed with no token left is lifted in a later row
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Civilized, Populous, Warmonger]
players:
  red:
    capital: A1
    tokens: [A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
      A28, A29, A30, A31, A32, A33, A34, A35]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: B2
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack B2. roll 6 vs 1', 'red: lift A5']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Warmonger]
        tokens: [A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27,
          A28, A29, A30, A31, A32, A33, A34, A35]
