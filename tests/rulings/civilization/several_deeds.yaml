# Several deeds or turns. Model-labelled from the official rulebook and the cards.
name: a captured wonder whose city was left open can still be placed
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    wonders: {Petra: A5}
    trade: {}
move: ['red: military. attack A5. roll 6 vs 1', 'red: wonder to A3']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Petra: A3}
---
name: two wonders of one deck are not both face up
game: civilization
map: [grassland grassland]
map-complete: true
readings: [official]
wonders-on-offer: [Oracle, Kremlin]
players:
  red: {capital: A1}
expect: {verdict: invalid}
---
name: nobody holds the card of a conquered city-state
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
city-states: {A3: Brussels}
players:
  red:
    capital: A1
    diplomacy: [Brussels]
  blue:
    capital: A5
    cities: [A3]
expect: {verdict: invalid}
---
name: one victory card takes one marker
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland - - - -
    - - - - - - - - - - - - - - - - - - - - - - - - - - - - -]
map-complete: true
readings: [official]
agendas: [Explorer, Warmonger, Populous]
players:
  red:
    capital: A1
    tokens: [A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25,
      A26, A27, A28, A29, A30]
    agendas: [Explorer, Aesthetic]
    focus-row: [culture, science, economy, industry, military]
move: 'red: culture. place B1'
expect: {verdict: legal}
---
name: no token is lifted when none is to be placed
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    tokens: [A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25,
      A26, A27, A28, A29, A30, A31, A32]
    focus-row: [science, economy, culture, industry, military]
move: 'red: science. lift A2'
expect: {verdict: illegal}
---
name: a won token with none in the supply lifts one first
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland
    grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    tokens: [A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25,
      A26, A27, A28, A29, A30, A31, A32]
    focus-row: [science, economy, culture, industry, military]
  blue:
    tokens: [A33]
move: 'red: military. attack A33. roll 6 vs 1. lift A2'
expect:
  verdict: legal
  after:
    players:
      blue:
        tokens: []
---
name: an agenda met in the middle of a turn counts
game: civilization
map: [grassland mountains grassland grassland grassland, mountains grassland grassland grassland grassland]
map-complete: true
readings: [official]
agendas: [Technophile, Explorer, Populous]
natural-wonders: {A2: Pantanal, B1: Mount Everest}
players:
  red:
    capital: A1
    focus-row: [science, economy, industry, military, Drama and Poetry]
move: 'red: culture. place A2, B1. use Drama and Poetry A2 to A3'
expect:
  verdict: legal
  after:
    players:
      red:
        agendas: [Preservationist]
---
name: no turn is played after the game is won
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
readings: [official]
agendas: [Technophile, Explorer, Warmonger]
turn: red
players:
  red:
    capital: A1
    tech: 22
    agendas: [Explorer, Warmonger]
    focus-row: [economy, culture, industry, military, science]
  blue:
    capital: A4
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: science', victory, 'red: culture. place A2']
expect: {verdict: illegal}
---
name: the first player cannot skip the dial
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
event-dial: 2
turn: red
players:
  red:
    capital: A1
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A7
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'blue: science', 'red: science']
expect: {verdict: illegal}
---
name: the trade event pays once a round
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
event-dial: 3
turn: red
players:
  red:
    capital: A1
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A7
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['event: dial', 'event: trade', 'event: trade']
expect: {verdict: illegal}
---
name: an abandoned wonder keeps a barbarian from spawning
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official]
spawn-points: {A: A3}
defeated-barbarians: [A]
unowned-wonders: {Oracle: A3}
players:
  red: {capital: A1}
move: 'barbarians: spawn'
expect:
  verdict: legal
  after:
    barbarians: []
---
name: two barbarians entering one capital cost two tokens each
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official]
barbarians: [A1, A3]
players:
  red:
    capital: A2
    trade: {science: 3}
move: 'barbarians: move east'
expect:
  verdict: legal
  after:
    players:
      red:
        trade: {science: 0}
---
name: tokens lost to barbarians cannot be spent afterwards
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official]
barbarians: [A2]
players:
  red:
    capital: A1
    trade: {science: 3, culture: 1}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: science. spend 3']
expect: {verdict: illegal}
---
name: a capital beaten twice gives no more tokens than it has
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {science: 2, culture: 1}
move: 'red: military. attack A3. roll 6 vs 1. attack A3. roll 6 vs 1. gain science, science, culture, culture'
expect: {verdict: illegal}
---
name: Oxford University keeps two counts of trade tokens
game: civilization
map: [grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    trade: {culture: 2, military: 2}
    wonders: {Oxford University: A1}
    focus-row: [economy, culture, science, industry, military]
move: 'red: science. upgrade Early Empire to Iron Working'
expect:
  verdict: legal
  changes:
    red:
      trade: {culture: -2, military: 2}
---
name: Teddy Roosevelt spends two tokens and the natural wonder as three
game: civilization
map: [grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    leader: Teddy Roosevelt
    trade: {science: 2}
    natural-wonders: {Mount Kilimanjaro: science}
    focus-row: [science, economy, culture, industry, military]
move: 'red: science. spend 3'
expect:
  verdict: legal
  after:
    players:
      red: {tech: 4}
---
name: Stonehenge does not chain during the military card
game: civilization
map: [grassland hills hills grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland
    grassland]
map-complete: true
readings: [official]
barbarians: [A3]
players:
  red:
    capital: A1
    cities: [A7]
    wonders: {Stonehenge: A1, Hanging Gardens: A7}
    focus-row: [science, economy, culture, industry, military]
move: 'red: use Hanging Gardens A2. military. attack A3. roll 6 vs 1. place A3'
expect: {verdict: illegal}
---
name: Great Zimbabwe stores the tokens from a city-state
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official]
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {science: 3}
    wonders: {Great Zimbabwe: A1}
    focus-row: [economy, science, culture, industry, military]
move: 'red: economy. caravan A1 to A3. gain Great Zimbabwe, Great Zimbabwe'
expect:
  verdict: legal
  after:
    players:
      red:
        trade: {science: 3, Great Zimbabwe: 2}
---
name: Montezuma swaps only after the military card is reset
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
readings: [official]
barbarians: [A2]
players:
  red:
    capital: A1
    leader: Montezuma
    focus-row: [science, Capitalism, culture, military, industry]
move: 'red: economy. military. attack A2. roll 6 vs 1. use Montezuma culture, military'
expect: {verdict: illegal}
