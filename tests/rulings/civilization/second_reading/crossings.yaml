name: tokens won with every card full are not placed after spending
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {science: 3, economy: 3, culture: 3, industry: 3, military: 3}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'red: science. spend 3', 'red: gain science, science', 'red: science. spend 2']
expect: {verdict: illegal}
---
name: a fourth token on a card is lost, not passed on
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {science: 2}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science', 'red: gain culture']
expect: {verdict: illegal}
---
name: unplaced tokens can be plundered
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'blue: military. attack A1. roll 6 vs 1. gain science, science']
expect:
  verdict: legal
  after:
    players:
      blue:
        trade: {science: 2}
---
name: unplaced tokens that were plundered are not spent
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'blue: military. attack A1. roll 6 vs 1. gain science, science', 'red: gain science,
    science', 'red: science. spend 1']
expect: {verdict: illegal}
---
name: a city-state token is not plundered from a capital
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A6: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    cities: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: gain science']
expect: {verdict: illegal}
---
name: a raid leaves the city-state token
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A6: Geneva}
barbarians: [A2]
players:
  red:
    capital: A1
    cities: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: science. spend Geneva']
expect:
  verdict: legal
  after:
    players:
      red: {tech: 2}
---
name: a city-state's token follows the upgraded card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A6: Geneva}
players:
  red:
    capital: A1
    cities: [A6]
    tech: 2
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Mathematics', 'red: science. gain culture. spend Geneva']
expect:
  verdict: legal
  after:
    players:
      red: {tech: 5}
---
name: the Arsenal's second science cannot reuse the city-state token
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A6: Geneva}
players:
  red:
    capital: A1
    cities: [A6]
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science. spend Geneva. science. spend Geneva']
expect: {verdict: illegal}
---
name: a caravan that arrived rests during the Arsenal repeat
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [science, culture, industry, military, economy]
move: ['red: economy. caravan A1 to A3. economy. caravan A1 to A2']
expect: {verdict: illegal}
---
name: a caravan under way moves again in the Arsenal repeat
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [science, culture, industry, military, economy]
move: ['red: economy. caravan A1 to A4. economy. caravan A4 to A7']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A7]
---
name: the Arsenal repeat sends no second caravan to the same city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [science, culture, industry, military, Currency]
move: ['red: economy. caravan A1 to A3. economy. caravan A1 to A3']
expect: {verdict: illegal}
---
name: a space taken is no base in the Arsenal repeat
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3, A5]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. military. attack A5 from A3. roll 6 vs 1']
expect: {verdict: illegal}
---
name: the Arsenal repeat attacks at strength one
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 6. military. attack A3. roll 3 vs 3']
expect:
  verdict: legal
  after:
    players:
      blue:
        tokens: [A3]
---
name: the Arsenal repeats once
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science. science. science']
expect: {verdict: illegal}
---
name: tokens from Capitalism's caravan are spent on its second card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, Capitalism, culture, industry, military]
move: ['red: economy. caravan A1 to A3. science. spend 2']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 3
        trade: {science: 0}
---
name: Capitalism's second card is another card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, Capitalism, culture, industry, military]
move: ['red: economy. caravan A1 to A4. economy. caravan A4 to A7']
expect: {verdict: illegal}
---
name: Capitalism gives one extra card only
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, Capitalism, culture, industry, military]
move: ['red: economy. science. culture. place A2']
expect: {verdict: illegal}
---
name: a city built this turn starts Maracana's caravan for Trajan
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    leader: Trajan
    wonders: {Estadio do Maracana: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. city A3. economy. caravan A3 to A6']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A6]
---
name: an economy card learnt this turn serves Maracana
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    wonders: {Estadio do Maracana: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Currency. economy. caravan A1 to A5']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A5]
---
name: late dice do not renew the count of attacks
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
move: ['red: military. attack A3', 'red: roll 1 vs 6. attack A3. roll 1 vs 6. attack A3. roll 6 vs 1']
expect: {verdict: illegal}
---
name: late dice spend no token that the card lacks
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
move: ['red: military. attack A3', 'red: roll 1 vs 5. spend 1']
expect: {verdict: illegal}
---
name: late dice keep Iron Working's bonus against barbarians
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [Iron Working, science, economy, culture, industry]
move: ['red: military. attack A3', 'red: roll 1 vs 3. gain science']
expect:
  verdict: legal
  after:
    barbarians: []
---
name: late dice keep Capitalism's slot one
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, Capitalism, culture, industry, military]
move: ['red: economy. military. attack A3', 'red: roll 3 vs 3']
expect:
  verdict: legal
  after:
    barbarians: [A3]
---
name: late dice keep Machu Picchu's slot three
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red:
    capital: A1
    wonders: {Machu Picchu: A1}
    trade: {}
    focus-row: [military, science, economy, culture, industry]
move: ['red: military. attack A3', 'red: roll 2 vs 3. gain science']
expect:
  verdict: legal
  after:
    barbarians: []
---
name: an attack without dice still returns the victim's card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    diplomacy: [blue/Joint War]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 1 vs 5']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: []
      blue:
        tokens: [A3]
---
name: late dice let Montezuma swap
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red:
    capital: A1
    leader: Montezuma
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 6 vs 1. gain science. use Montezuma military, industry']
expect:
  verdict: legal
  after:
    players:
      red:
        focus-row: [Pottery, Astrology, Foreign Trade, Early Empire, Masonry]
---
name: late dice pay Gilgamesh
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red:
    capital: A1
    leader: Gilgamesh
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 6 vs 1', 'red: gain science, oil']
expect:
  verdict: legal
  after:
    players:
      red:
        resources: {oil: 1}
---
name: the last player's late dice decide the game
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    tech: 3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    tech: 24
    agendas: [Technophile, Explorer]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: military. attack A1', 'blue: roll 6 vs 1', victory]
expect:
  verdict: legal
  winners: [blue]
---
name: a rival does not roll my attack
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
move: ['red: military. attack A3', 'blue: roll 6 vs 1']
expect: {verdict: illegal}
---
name: two visits in a turn give a card each
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A5
    trade: {}
    focus-row: [science, Currency, culture, industry, military]
  blue:
    capital: A7
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A5 to A3. take Geneva. caravan A5 to A7. gain culture, culture. take Joint War']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [Geneva, blue/Joint War]
        trade: {science: 2, culture: 2}
---
name: two cities of one rival give four tokens and one card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A5
    trade: {}
    focus-row: [science, Currency, culture, industry, military]
  blue:
    capital: A7
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A5 to A3. gain science, science. take Defensive Pact. caravan A5 to A7. gain culture, culture.
    take Joint War']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [blue/Joint War]
        trade: {science: 2, culture: 2}
---
name: a card is kept when a second visit takes none
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    diplomacy: [blue/Joint War]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science', 'red: science']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [blue/Joint War]
---
name: attacking a barbarian on a city-state keeps that city-state's card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
barbarians: [A3]
players:
  red:
    capital: A1
    diplomacy: [Geneva]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. gain science']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [Geneva]
---
name: the Forbidden City is no attack and costs no card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Forbidden City: A1}
    diplomacy: [blue/Joint War]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Forbidden City A2', 'red: science']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [blue/Joint War]
      blue:
        tokens: []
---
name: a liberator who attacks the city-state next loses its card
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
move: ['red: military. attack A3. roll 6 vs 1. liberate. attack A3. roll 1 vs 6']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: []
        cities: []
---
name: a liberator may conquer with the second attack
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
move: ['red: military. attack A3. roll 6 vs 1. liberate. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: []
        cities: [A3]
---
name: Open Borders given back spoils the ring
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    diplomacy: [blue/Open Borders]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 1 vs 6', 'event: trade', 'red: gain science']
expect: {verdict: illegal}
---
name: Geneva's swap brings Joint War for the same turn's attack
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A6: Geneva}
barbarians: [A2]
players:
  red:
    capital: A1
    diplomacy: [Geneva, blue/Embassy]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Geneva blue/Embassy for Joint War', 'red: military. attack A2. roll 1 vs 6. gain science']
expect:
  verdict: legal
  after:
    barbarians: []
---
name: a conquered city-state's neighbour is no site for a city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: industry. city A4']
expect: {verdict: illegal}
---
name: a conquered city-state is a city for culture
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: culture. place A4']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A4]
---
name: a liberated city-state is no city for culture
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
    capital: A7
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. liberate', 'red: culture. place A4']
expect: {verdict: illegal}
---
name: a caravan leaves a rival city built over it without a reward
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    caravans: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: industry. city A3', 'red: economy. caravan A3 to A2']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A2]
        trade: {science: 0}
      blue:
        cities: [A3]
---
name: a capital's open wonder works before it is placed
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland
    grassland grassland]
map-complete: true
barbarians: [B1]
players:
  red:
    capital: A1
    cities: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    wonders: {Terracotta Army: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. attack B1. roll 1 vs 6. gain science']
expect:
  verdict: legal
  after:
    barbarians: []
---
name: a capital's wonder is taken once in two wins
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
    capital: A3
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Oracle: A1}
---
name: a city won first can house the capital's wonder won second
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland
    grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: B2
    wonders: {Petra: B2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A1
    cities: [B4]
    wonders: {Oracle: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack B4. roll 6 vs 1. attack A1. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Oracle: B4}
---
name: a city won second comes too late for the capital's wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland
    grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: B2
    wonders: {Petra: B2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A1
    cities: [B4]
    wonders: {Oracle: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A1. roll 6 vs 1. attack B4. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      blue:
        wonders: {Oracle: A1}
---
name: a city built later is no site for an open wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    cities: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: industry. city A8', 'red: wonder to A8']
expect: {verdict: illegal}
---
name: a sacked capital has room for a new wonder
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
    capital: A3
    wonders: {Oracle: A3}
    resources: {oil: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: industry. wonder Petra at A3 paying oil, oil']
expect:
  verdict: legal
  after:
    players:
      blue:
        wonders: {Petra: A3}
---
name: a wonder that a token recovered is lost again to barbarians
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
unowned-wonders: {Oracle: A2}
barbarians: [A3]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A2', 'barbarians: move west', 'red: use Oracle science, economy']
expect: {verdict: illegal}
---
name: a token on a razed wonder completes an agenda
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
unowned-wonders: {Oracle: A2}
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    wonders: {Pyramids: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A2']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Scholarly]
---
name: Mass Media takes a natural wonder for the next turn
game: civilization
map: [grassland grassland mountains grassland grassland]
map-complete: true
natural-wonders: {A3: Pantanal}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, Mass Media, military, industry]
  blue:
    capital: A5
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: culture. use Mass Media A3', 'blue: industry. wonder Stonehenge at A5 paying Pantanal']
expect: {verdict: illegal}
---
name: Nuclear Power sends a natural wonder back to its space
game: civilization
map: [grassland mountains grassland grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red:
    capital: A1
    tech: 19
    trade: {}
    focus-row: [economy, industry, military, culture, Nuclear Power]
    resources: {marble: 1}
  blue:
    capital: A5
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. use Nuclear Power A3', 'red: culture. place A2', 'red: industry. wonder Stonehenge at A1 paying Pantanal,
    marble']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Stonehenge: A1}
---
name: a resource is not collected twice from one space
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
resources: {A2: oil}
barbarians: [A3]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A2', 'barbarians: move west', 'barbarians: move east', 'red: culture. place A2']
expect:
  verdict: legal
  after:
    players:
      red:
        resources: {oil: 1}
---
name: a barbarian passing over a resource leaves it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
resources: {A2: oil}
barbarians: [A3]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'barbarians: move east', 'red: culture. place A2']
expect:
  verdict: legal
  after:
    players:
      red:
        resources: {oil: 1}
---
name: a barbarian destroys a city and the caravan in it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'red: industry. city A3', 'barbarians: move west']
expect:
  verdict: legal
  after:
    barbarians: [A3]
    players:
      red:
        cities: []
        caravans: []
---
name: a natural wonder's space defends with five after it changes hands
game: civilization
map: [grassland grassland grassland grassland grassland]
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
move: ['red: military. attack A3. roll 6 vs 1', 'blue: military. attack A3. roll 3 vs 3']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
---
name: Petra built last turn keeps the barbarian out of a city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A5]
players:
  red:
    capital: A1
    cities: [A4]
    resources: {oil: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Petra at A1 paying oil, oil', 'barbarians: move west']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: [A4]
---
name: Petra lost no longer keeps barbarians out
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland - - - - - - - -]
map-complete: true
barbarians: [A5]
players:
  red:
    capital: A1
    cities: [A4]
    wonders: {Petra: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: B1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: military. attack A1. roll 6 vs 1', 'barbarians: move west']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: []
---
name: a ring reinforced in time holds the token through one push
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red:
    capital: A1
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. reinforce A2', 'barbarians: move west', 'event: trade', 'red: gain science']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A2]
        trade: {science: 1}
---
name: a win is not undone by the barbarians of that round
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 2
barbarians: [A2]
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    agendas: [Explorer, Warmonger]
    tech: 23
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: culture', 'event: dial', 'barbarians: move west', victory]
expect:
  verdict: legal
  winners: [red]
---
name: a rival's token that ripens my fifth city completes my agenda
game: civilization
map: [grassland water grassland water grassland water grassland water grassland grassland grassland]
map-complete: true
agendas: [Populous, Explorer, Warmonger]
players:
  red:
    capital: A1
    cities: [A3, A5, A7, A9]
    wonders: {Sydney Opera House: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A11
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: culture. place A10']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Populous]
---
name: the loser of a tie-break cannot claim
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    agendas: [Explorer, Warmonger]
    tech: 23
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    agendas: [Explorer, Warmonger]
    tech: 23
    wonders: {Oracle: A9}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: science', 'red: victory']
expect: {verdict: illegal}
---
name: wonders of a player without the agendas do not matter
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    agendas: [Explorer, Warmonger]
    tech: 23
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    wonders: {Oracle: A9}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: science', victory]
expect:
  verdict: legal
  winners: [red]
---
name: an agenda on a card not in play earns nothing
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Populous]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: []
---
name: two city-states held at different times are no Warmonger
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland
    grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
city-states: {A3: Geneva, A6: Kumasi}
players:
  red:
    capital: A1
    cities: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: B7
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: military. attack A6. roll 6 vs 1', 'red: military. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: []
        cities: [A3]
---
name: a turn-start row by the next player does not come before my card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
players:
  red:
    capital: A1
    wonders: {Oracle: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Oracle science, economy', 'blue: science']
expect: {verdict: illegal}
---
name: the table waits once the first player's turn has begun
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
players:
  red:
    capital: A1
    wonders: {Oracle: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'red: use Oracle science, economy', 'event: trade']
expect: {verdict: illegal}
---
name: Great Zimbabwe holds four at most
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Great Zimbabwe: A1}
    trade: {Great Zimbabwe: 3}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain Great Zimbabwe, Great Zimbabwe', 'red: use Great Zimbabwe science, science, science,
    culture, culture']
expect: {verdict: illegal}
---
name: tokens on Great Zimbabwe are not spent from there
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Great Zimbabwe: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain Great Zimbabwe, Great Zimbabwe', 'red: science. spend 1']
expect: {verdict: illegal}
---
name: Steam Power's exchange pays for next turn's wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    resources: {oil: 1}
    trade: {}
    focus-row: [science, Steam Power, culture, military, industry]
move: ['red: economy. use Steam Power oil for marble', 'red: industry. wonder Stonehenge at A1 paying marble']
expect:
  verdict: legal
  after:
    players:
      red:
        resources: {oil: 0, marble: 0}
---
name: Drama's shift opens the ring before trade
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, Drama and Poetry, industry, military]
move: ['red: culture. use Drama and Poetry A2 to A3', 'event: trade', 'red: gain science']
expect: {verdict: illegal}
---
name: Eiffel Tower's prize is a base in that turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Eiffel Tower: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A5, A7]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Eiffel Tower A5, A7', 'red: military. attack A7 from A5. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A5, A7]
---
name: a level two army still chooses between attack and reinforcing
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red:
    capital: A1
    tech: 2
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Iron Working', 'red: military. reinforce A2. attack A3. roll 6 vs 1']
expect: {verdict: illegal}
---
name: a captured Potala Palace takes no cards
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
    cities: [A3]
    wonders: {Potala Palace: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. take Joint War']
expect: {verdict: illegal}
---
name: Buenos Aires helps with the first wonder of a type only
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A7: Buenos Aires}
players:
  red:
    capital: A1
    cities: [A3]
    diplomacy: [Buenos Aires]
    resources: {marble: 3}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: industry. wonder Stonehenge at A1', 'red: industry. wonder Hanging Gardens at A3 paying marble, marble, marble']
expect: {verdict: illegal}
