# Decided from the cards' texts, or by a reading where a text can be read two ways. Model-labelled.
name: Venetian Arsenal works in the turn that builds it
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    trade: {}
    resources: {oil: 3}
    focus-row: [science, economy, culture, military, industry]
move: 'red: industry. wonder Venetian Arsenal at A1 paying oil, oil, oil. industry. city A3'
expect:
  verdict: legal
  after:
    players:
      red:
        cities: [A3]
---
name: Venetian Arsenal works in the turn that captures it
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    tokens: [B1]
    focus-row: [science, economy, culture, industry, military]
  blue:
    cities: [A3]
    wonders: {Venetian Arsenal: A3}
move: 'red: military. attack A3. roll 6 vs 1. military. reinforce B1'
expect:
  verdict: legal
  after:
    players:
      red:
        reinforced: [B1]
---
name: 'Venetian Arsenal: attack and then reinforce the prize'
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    focus-row: [science, economy, culture, industry, military]
  blue:
    tokens: [A3]
move: 'red: military. attack A3. roll 6 vs 1. military. reinforce A3'
expect:
  verdict: legal
  after:
    players:
      red:
        reinforced: [A3]
---
name: Chichen Itza frees the token of Hanging Gardens
game: civilization
map: [grassland grassland grassland forest grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    cities: [A7]
    wonders: {Chichen Itza: A7, Hanging Gardens: A1}
move: 'red: use Hanging Gardens A4'
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A4]
---
name: Chichen Itza frees the third token of Civil Service
game: civilization
map: [grassland grassland grassland forest grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    trade: {}
    cities: [A7]
    wonders: {Chichen Itza: A7}
    focus-row: [science, economy, Civil Service, industry, military]
move: 'red: culture. place A2, A6, A4'
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A2, A4, A6]
---
name: a barbarian that meets the edge beyond water comes back to its shore
game: civilization
map: [grassland grassland water]
map-complete: true
readings: [official, back-to-shore]
barbarians: [A2]
players:
  red:
    tokens: [A1]
move: 'barbarians: move east'
expect:
  verdict: legal
  after:
    barbarians: [A2]
    players:
      red:
        tokens: [A1]
---
name: Petra sends the barbarian the other way
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
readings: [official, petra-erratum]
barbarians: [A3]
players:
  red:
    capital: A1
    cities: [A4]
    wonders: {Petra: A4}
move: 'barbarians: move east'
expect:
  verdict: legal
  after:
    barbarians: [A2]
---
name: Estadio do Maracana resolves the economy card first
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official, maracana-erratum]
players:
  red:
    capital: A1
    wonders: {Estadio do Maracana: A1}
    focus-row: [economy, science, culture, industry, military]
move: 'red: economy. caravan A1 to A2. science'
expect:
  verdict: legal
  after:
    players:
      red: {tech: 2}
