name: a resource collected by culture pays for a wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
resources: {A2: marble}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: culture. place A2', 'red: industry. wonder Stonehenge at A1 paying marble']
expect:
  verdict: legal
  after:
    players:
      red:
        resources: {marble: 0}
        wonders: {Stonehenge: A1}
---
name: a resource pays once
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A5]
    resources: {marble: 3}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: industry. wonder Stonehenge at A1 paying marble', 'red: industry. wonder Terracotta Army at A5 paying marble,
    marble, marble, marble']
expect: {verdict: illegal}
---
name: a natural wonder pays again in a later turn
game: civilization
map: [grassland mountains grassland grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red:
    capital: A1
    cities: [A5]
    tokens: [A2]
    resources: {oil: 3}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: industry. wonder Stonehenge at A1 paying Pantanal', 'red: industry. wonder Terracotta Army at A5 paying Pantanal,
    oil, oil, oil']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Stonehenge: A1, Terracotta Army: A5}
---
name: a natural wonder does not pay twice in one Arsenal turn
game: civilization
map: [grassland mountains grassland grassland grassland grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red:
    capital: A1
    cities: [A5, A7]
    tokens: [A2]
    resources: {oil: 3}
    wonders: {Venetian Arsenal: A7}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: industry. wonder Stonehenge at A1 paying Pantanal. industry. wonder Terracotta Army at A5 paying Pantanal, oil,
    oil, oil']
expect: {verdict: illegal}
---
name: a wonder is built once
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    resources: {marble: 1}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
  blue:
    capital: A9
    resources: {marble: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Stonehenge at A1 paying marble', 'blue: industry. wonder Stonehenge at A9 paying marble, marble']
expect: {verdict: illegal}
---
name: the next card of the deck can be built once revealed
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
wonders-on-offer: [Stonehenge, Petra, Colossus, Oracle]
players:
  red:
    capital: A1
    resources: {marble: 1}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
  blue:
    capital: A9
    resources: {marble: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Stonehenge at A1 paying marble', 'event: reveal Hanging Gardens', 'blue: industry. wonder Hanging
    Gardens at A9 paying marble, marble']
expect:
  verdict: legal
  after:
    players:
      blue:
        wonders: {Hanging Gardens: A9}
---
name: a building reveals a card of its own deck only
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
wonders-on-offer: [Stonehenge, Petra, Colossus, Oracle]
players:
  red:
    capital: A1
    resources: {marble: 1}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: industry. wonder Stonehenge at A1 paying marble', 'event: reveal Pyramids']
expect: {verdict: illegal}
---
name: a modern wonder does not follow an ancient one
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
wonders-on-offer: [Stonehenge, Petra, Colossus, Oracle]
dealt-for: 2
players:
  red:
    capital: A1
    resources: {marble: 1}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Stonehenge at A1 paying marble', 'event: reveal Eiffel Tower']
expect: {verdict: illegal}
---
name: officially a new city makes room for a second wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    wonders: {Oracle: A1}
    resources: {marble: 3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. city A3', 'red: industry. wonder Stonehenge at A3 paying marble, marble, marble']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Oracle: A1, Stonehenge: A3}
---
name: by the summary a captured token blocks my own city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: industry. city A3']
expect: {verdict: illegal}
---
name: officially a captured token gives way to my city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: industry. city A3']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: [A3]
        tokens: []
---
name: Hanging Gardens wait for the next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    resources: {marble: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Hanging Gardens at A1 paying marble, marble. use Hanging Gardens A2']
expect: {verdict: illegal}
---
name: Hanging Gardens ripen a city for that turn's caravan
game: civilization
map: [grassland grassland grassland grassland desert grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A6]
    tokens: [A7]
    wonders: {Hanging Gardens: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Hanging Gardens A5', 'red: economy. caravan A6 to A9']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A9]
        tokens: [A5, A7]
---
name: Forbidden City frees a natural wonder for culture
game: civilization
map: [grassland mountains grassland grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red:
    capital: A1
    wonders: {Forbidden City: A1}
    trade: {}
    focus-row: [science, economy, industry, military, culture]
  blue:
    capital: A5
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Forbidden City A2', 'red: culture. place A2']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A2]
      blue:
        tokens: []
---
name: Catherine's wonder adds a token on the next culture turn
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A2
    leader: Catherine de Medici
    resources: {oil: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Petra at A2 paying oil, oil', 'red: culture. place A1, A3, B1']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A1, A3, B1]
---
name: Catherine's extra token goes with her wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A2
    cities: [A4]
    leader: Catherine de Medici
    wonders: {Oracle: A4}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A6
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: military. attack A4. roll 6 vs 1', 'red: culture. place A1, A3, B1']
expect: {verdict: illegal}
---
name: Cleopatra's discount does not go with her wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    leader: Cleopatra
    cities: [A3]
    resources: {marble: 1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    resources: {marble: 1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Stonehenge at A3 paying marble', 'blue: military. attack A3. roll 6 vs 1', 'blue: industry.
    wonder Oracle at A5 paying marble']
expect: {verdict: illegal}
---
name: Hojo's coast is easy for him but hard for his attacker
game: civilization
map: [grassland grassland desert grassland grassland]
map-complete: true
players:
  red:
    capital: A4
    leader: Hojo Tokimune
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A3', 'blue: military. attack A3. roll 1 vs 2']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
---
name: Tomyris keeps a hill she has just placed on
game: civilization
map: [grassland grassland hills grassland grassland]
map-complete: true
players:
  red:
    capital: A4
    leader: Tomyris
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A3', 'blue: military. attack A3. roll 1 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
---
name: Teddy's new natural wonder is a trade token next turn
game: civilization
map: [grassland mountains grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red:
    capital: A1
    leader: Teddy Roosevelt
    trade: {}
    focus-row: [science, economy, industry, military, culture]
move: ['red: culture. place A2. use Teddy Roosevelt Pantanal on science', 'red: science. spend Pantanal']
expect:
  verdict: legal
  after:
    players:
      red: {tech: 3}
---
name: Stonehenge built last turn chains over hills
game: civilization
map: [grassland hills hills hills grassland]
map-complete: true
players:
  red:
    capital: A1
    resources: {marble: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Stonehenge at A1 paying marble, marble', 'red: culture. place A2', 'red: use Stonehenge A3,
    A4']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A2, A3, A4]
---
name: a Stonehenge chain does not wait a turn
game: civilization
map: [grassland hills hills hills grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Stonehenge: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A2', 'red: science', 'red: use Stonehenge A3']
expect: {verdict: illegal}
---
name: Sydney counts a rival's token at the trade event
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Sydney Opera House: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: culture. place A2', 'event: trade', 'red: gain science']
expect:
  verdict: legal
  after:
    players:
      red:
        trade: {science: 1}
---
name: Big Ben counts the caravan sent ahead
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Big Ben: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A4', 'red: military. attack A3. roll 1 vs 6']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
---
name: the Kremlin counts last turn's reinforcing
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Kremlin: A1}
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. reinforce A2', 'red: military. attack A3. roll 1 vs 4']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
