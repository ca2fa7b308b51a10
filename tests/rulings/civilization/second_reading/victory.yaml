name: the third agenda wins when the round is over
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
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: culture', victory]
expect:
  verdict: legal
  winners: [red]
---
name: no win in the middle of a round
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
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'red: victory']
expect: {verdict: illegal}
---
name: the others finish the round after a third agenda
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
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: science']
expect:
  verdict: legal
  after:
    players:
      blue: {tech: 1}
---
name: the win cannot be skipped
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
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: culture', 'red: culture']
expect: {verdict: illegal}
---
name: a later finisher with more wonders wins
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
    tokens: [A2, A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    agendas: [Explorer, Warmonger]
    tech: 23
    wonders: {Oracle: A9}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: science', victory]
expect:
  verdict: legal
  winners: [blue]
---
name: equal wonders leave it to friendly spaces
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
    caravans: [A4]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    agendas: [Explorer, Warmonger]
    tech: 23
    tokens: [A8]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: science', victory]
expect:
  verdict: legal
  winners: [blue]
---
name: a last sack wins both the agenda and the tie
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
    wonders: {Oracle: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    tech: 24
    agendas: [Explorer, Technophile]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: military. attack A1. roll 6 vs 1', victory]
expect:
  verdict: legal
  winners: [blue]
---
name: passing 24 counts as reaching it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    tech: 22
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science', 'red: science']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Technophile]
        tech: 18
---
name: an agenda outlives the wonder that met it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    cities: [A3]
    wonders: {Petra: A1}
    resources: {oil: 2}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. wonder Terracotta Army at A3 paying oil, oil', 'blue: military. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Paranoid]
      blue:
        wonders: {Terracotta Army: A3}
---
name: a captured wonder completes an agenda
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    wonders: {Pyramids: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    cities: [A3]
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Scholarly]
---
name: two conquests in two turns make a Warmonger
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
city-states: {A3: Geneva, A5: Kumasi}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: culture', 'red: industry', 'red: economy', 'red: science', 'red: military.
    attack A5. roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Warmonger]
        cities: [A3, A5]
---
name: a liberation is not a second conquest
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
city-states: {A3: Geneva, A7: Kumasi}
players:
  red:
    capital: A1
    cities: [A7]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. liberate']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: []
---
name: a failed assault on a capital is no agenda
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 4']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: []
---
name: late dice against a capital complete Warmonger
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Warmonger]
---
name: both halves of one card are not two cards
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
agendas: [Technophile, Explorer, Warmonger]
players:
  red:
    capital: A1
    tech: 23
    agendas: [Scholarly, Explorer]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: culture', 'red: victory']
expect: {verdict: illegal}
---
name: the epic game needs the fourth card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
agendas: [Technophile, Explorer, Warmonger, Populous]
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
move: ['red: science', 'blue: culture', 'red: victory']
expect: {verdict: illegal}
---
name: the fifteenth edge space stays counted after it is lost
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Technophile, Explorer, Warmonger]
barbarians: [A16]
players:
  red:
    capital: A1
    cities: [A14]
    tokens: [A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A15', 'barbarians: move west']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Explorer]
        tokens: [A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13]
---
name: the fifth mature city completes Populous
game: civilization
map: [grassland water grassland water grassland water grassland water grassland grassland]
map-complete: true
agendas: [Populous, Explorer, Warmonger]
players:
  red:
    capital: A1
    cities: [A3, A5, A7, A9]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A10']
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Populous]
