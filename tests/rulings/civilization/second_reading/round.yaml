name: nobody plays twice running
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'red: science']
expect: {verdict: illegal}
---
name: the third player does not jump the second
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  green:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'green: science']
expect: {verdict: illegal}
---
name: the dial waits for the last player
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 1
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'event: dial']
expect: {verdict: illegal}
---
name: a blank section lets the round begin
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 1
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'red: science']
expect:
  verdict: legal
  after: {event-dial: 2, turn: blue}
---
name: a blank section moves no barbarian
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 1
barbarians: [A5]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'barbarians: move east']
expect: {verdict: illegal}
---
name: the dial moves once a round
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 1
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'event: dial']
expect: {verdict: illegal}
---
name: the barbarians cannot be skipped
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 2
barbarians: [A5]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'red: science']
expect: {verdict: illegal}
---
name: the barbarians move once
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 2
barbarians: [A5]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'barbarians: move east', 'barbarians: move east']
expect: {verdict: illegal}
---
name: the event does not come before the dial
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 3
barbarians: [A5]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'barbarians: move east']
expect: {verdict: illegal}
---
name: no trade on a movement section
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 2
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'event: trade']
expect: {verdict: illegal}
---
name: the first player stays first
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 1
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'blue: science']
expect: {verdict: illegal}
---
name: five rounds take the dial round
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 1
barbarians: {A: A3, B: A5}
spawn-points: {A: A3, B: A5}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. gain science', 'blue: culture', 'event: dial', 'red: culture', 'blue: culture',
  'event: dial', 'barbarians: move east', 'red: culture', 'blue: culture', 'event: dial', 'event: trade', 'red: culture',
  'blue: culture', 'event: dial', 'barbarians: move east', 'red: culture', 'blue: culture', 'event: dial', 'barbarians: spawn',
  'red: science']
expect:
  verdict: legal
  after:
    event-dial: 1
    barbarians: [A3, A7]
---
name: a gain is settled out of turn without using one
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 3
players:
  red:
    capital: A1
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A8]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'event: trade', 'blue: gain culture', 'red: gain science', 'red: science.
    spend 1']
expect:
  verdict: legal
  after:
    turn: blue
    players:
      red: {tech: 3}
      blue:
        trade: {culture: 1}
---
name: a turn-start ability waits for one's own turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    wonders: {Oracle: A9}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: use Oracle science, economy']
expect: {verdict: illegal}
---
name: a turn-start ability waits for the event
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 3
players:
  red:
    capital: A1
    wonders: {Hanging Gardens: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'red: use Hanging Gardens A2']
expect: {verdict: illegal}
---
name: trade pays one token per mature city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A4, A7]
    tokens: [A2, A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A5', 'event: trade', 'red: gain science, culture', 'red: gain science']
expect: {verdict: illegal}
---
name: a city ringed by water pays at trade
game: civilization
map: [grassland water grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['event: trade', 'red: gain science']
expect:
  verdict: legal
  after:
    players:
      red:
        trade: {science: 1}
---
name: barbarians that break a ring cost the trade token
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
move: ['barbarians: move west', 'event: trade', 'red: gain science']
expect: {verdict: illegal}
---
name: by the summary a barbarian stopped by a ring leaves and respawns
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: {A: A3}
spawn-points: {A: A6}
players:
  red:
    capital: A1
    reinforced: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'barbarians: spawn']
expect:
  verdict: legal
  after:
    barbarians: [A6]
    players:
      red:
        tokens: [A2]
        reinforced: []
---
name: officially the second push destroys the weakened token
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
barbarians: [A3]
players:
  red:
    capital: A1
    reinforced: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'barbarians: move west']
expect:
  verdict: legal
  after:
    barbarians: [A2]
    players:
      red:
        tokens: []
        reinforced: []
---
name: officially a barbarian thrown back crosses the water again
game: civilization
map: [grassland grassland water water grassland]
map-complete: true
readings: [official]
barbarians: [A5]
players:
  red:
    capital: A1
    reinforced: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west']
expect:
  verdict: legal
  after:
    barbarians: [A5]
    players:
      red:
        tokens: [A2]
---
name: a token on the camp keeps a beaten barbarian away
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: {A: A2}
spawn-points: {A: A2}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1. gain science', 'red: culture. place A2', 'barbarians: spawn']
expect:
  verdict: legal
  after:
    barbarians: []
---
name: a caravan on the camp is lost at spawning
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: {A: A2}
spawn-points: {A: A2}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1. gain science', 'red: economy. caravan A1 to A2', 'barbarians: spawn']
expect:
  verdict: legal
  after:
    barbarians: [A2]
    players:
      red:
        caravans: []
---
name: a blocked barbarian returns at the next chance
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: {B: A5}
spawn-points: {A: A5, B: A8}
defeated-barbarians: [A]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: spawn', 'barbarians: move east', 'barbarians: spawn']
expect:
  verdict: legal
  after:
    barbarians: [A5, A6]
---
name: a barbarian returns to its own camp, not where it fell
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: {A: A4}
spawn-points: {A: A4}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: military. attack A3. roll 6 vs 1. gain science', 'barbarians: spawn']
expect:
  verdict: legal
  after:
    barbarians: [A4]
---
name: a razed wonder goes to whoever builds on it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A5]
players:
  red:
    capital: A1
    cities: [A4]
    wonders: {Oracle: A4}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A6
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'barbarians: move west', 'blue: industry. city A4']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: []
      blue:
        wonders: {Oracle: A4}
---
name: a razed wonder serves nobody
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A5]
players:
  red:
    capital: A1
    cities: [A4]
    wonders: {Oracle: A4}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: use Oracle science, economy']
expect: {verdict: illegal}
---
name: a natural wonder lost to barbarians cannot pay
game: civilization
map: [grassland mountains grassland grassland grassland]
map-complete: true
barbarians: [A3]
natural-wonders: {A2: Pantanal}
players:
  red:
    capital: A1
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['barbarians: move west', 'red: industry. wonder Stonehenge at A1 paying Pantanal']
expect: {verdict: illegal}
---
name: a natural wonder lost to barbarians is collected again
game: civilization
map: [grassland mountains grassland grassland grassland]
map-complete: true
barbarians: [A3]
natural-wonders: {A2: Pantanal}
players:
  red:
    capital: A1
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, military, industry, culture]
move: ['barbarians: move west', 'barbarians: move east', 'red: culture. place A2', 'red: industry. wonder Stonehenge at A1
    paying Pantanal']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Stonehenge: A1}
---
name: two barbarians on one space are parted before the next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
turn: red
event-dial: 2
barbarians: [A7, A9]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A4
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'blue: culture', 'event: dial', 'barbarians: move east', 'red: science']
expect: {verdict: illegal}
---
name: the parting step can destroy a token
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3, A5]
players:
  red:
    capital: A1
    tokens: [B4]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move east. then A4 moves southeast']
expect:
  verdict: legal
  after:
    barbarians: [A4, B4]
    players:
      red:
        tokens: []
