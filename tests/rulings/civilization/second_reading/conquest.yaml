name: a conquered city-state's token serves every turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: science. spend Geneva', 'red: science. spend Geneva']
expect:
  verdict: legal
  after:
    players:
      red: {tech: 5}
---
name: a conquered city-state's token serves once in a turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Kabul}
barbarians: [A4]
players:
  red:
    capital: A1
    cities: [A3]
    trade: {}
    focus-row: [military, science, economy, culture, industry]
move: ['red: military. attack A4. roll 1 vs 6. spend Kabul. attack A4. roll 1 vs 6. spend Kabul']
expect: {verdict: illegal}
---
name: a city-state's token is a fourth on a full card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {science: 3}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: science. spend 4']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 6
        trade: {science: 0}
---
name: a city-state's token serves only its own type
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: culture. spend Geneva. place A2, A4']
expect: {verdict: illegal}
---
name: Kabul's token helps in the turn of its conquest
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Kabul}
barbarians: [B1]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. attack B1. roll 1 vs 5. spend Kabul. gain science']
expect:
  verdict: legal
  after:
    barbarians: []
---
name: conquest takes the cards from everyone
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    diplomacy: [Geneva]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    diplomacy: [Geneva]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: []
        cities: [A3]
      blue:
        diplomacy: []
---
name: a conquered city-state pays as its owner's city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: economy. caravan A5 to A3. gain culture, military. take Joint War']
expect:
  verdict: legal
  after:
    players:
      blue:
        trade: {culture: 1, military: 1, science: 0}
        diplomacy: [red/Joint War]
---
name: a conquered city-state gives no card of its own
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: economy. caravan A5 to A3. take Geneva']
expect: {verdict: illegal}
---
name: a reconquered city-state's token serves the new owner
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: military. attack A3. roll 6 vs 1', 'blue: science. spend Geneva']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: []
      blue:
        cities: [A3]
        tech: 3
---
name: a lost city-state's token no longer serves
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: military. attack A3. roll 6 vs 1', 'red: science. spend Geneva']
expect: {verdict: illegal}
---
name: a liberator has no token to spend
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. liberate', 'red: science. spend Geneva']
expect: {verdict: illegal}
---
name: a liberated city-state trades with its former master
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. liberate', 'blue: economy. caravan A5 to A3. take Geneva']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [Geneva]
      blue:
        trade: {science: 2}
        diplomacy: [Geneva]
---
name: a liberated city-state defends with eight again
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. liberate', 'blue: military. attack A3. roll 4 vs 1']
expect:
  verdict: legal
  after:
    players:
      blue:
        cities: []
---
name: a conquered city-state defends as a grassland city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: military. attack A3. roll 1 vs 3']
expect:
  verdict: legal
  after:
    players:
      blue:
        cities: [A3]
---
name: a free city-state cannot be liberated
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. liberate']
expect: {verdict: illegal}
---
name: a space just taken is no base for the second attack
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
    tokens: [A3, A5]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. attack A5 from A3. roll 6 vs 1']
expect: {verdict: illegal}
---
name: a space taken last turn is a base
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
    tokens: [A3, A5]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: military. attack A5 from A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3, A5]
---
name: a space just taken no longer blocks the way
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
    tokens: [A2, A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1. attack A3 from A1. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A2, A3]
---
name: a space not taken still blocks the way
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
    tokens: [A2, A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 1 vs 6. attack A3 from A1. roll 6 vs 1']
expect: {verdict: illegal}
---
name: taking a reinforced token weakens its neighbour at once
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
    reinforced: [A2]
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1. attack A3. roll 1 vs 3']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A2]
        cities: [A3]
        reinforced: []
---
name: reinforcing last turn saves the city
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
    tokens: [A4]
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: military. reinforce A4', 'red: military. attack A3. roll 1 vs 3']
expect:
  verdict: legal
  after:
    players:
      blue:
        cities: [A3]
        reinforced: [A4]
---
name: the barbarian falls first, then the city-state under it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
barbarians: [A3]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. gain culture. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    barbarians: []
    players:
      red:
        cities: [A3]
---
name: a captured Terracotta Army fights in the same turn
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [B1]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    cities: [A3]
    wonders: {Terracotta Army: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. attack B1. roll 1 vs 6. gain science']
expect:
  verdict: legal
  after:
    barbarians: []
---
name: a lost Petra no longer defends in the second attack
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    cities: [A3]
    tokens: [B1]
    wonders: {Petra: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. attack B1. roll 1 vs 4']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [B1]
---
name: a captured Oracle is of no use to its builder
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
    cities: [A3]
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: use Oracle science, economy']
expect: {verdict: illegal}
---
name: a wonder changes hands twice with its city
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
    cities: [A3]
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: military. attack A3. roll 6 vs 1', 'blue: use Oracle science, economy']
expect:
  verdict: legal
  after:
    players:
      blue:
        wonders: {Oracle: A3}
---
name: a captured natural wonder pays for a wonder next turn
game: civilization
map: [grassland grassland mountains grassland grassland]
map-complete: true
natural-wonders: {A3: Pantanal}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: industry. wonder Stonehenge at A1 paying Pantanal']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Stonehenge: A1}
---
name: a lost natural wonder pays for nothing
game: civilization
map: [grassland grassland mountains grassland grassland]
map-complete: true
natural-wonders: {A3: Pantanal}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: industry. wonder Stonehenge at A5 paying Pantanal']
expect: {verdict: illegal}
---
name: a captured city is not mature inside the loser's ring
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    cities: [A3]
    tokens: [A4]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'event: trade', 'red: gain science']
expect: {verdict: illegal}
