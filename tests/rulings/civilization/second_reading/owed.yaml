name: tokens from a visit are placed in a later row and then spent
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
move: ['red: economy. caravan A1 to A3', 'red: gain science, science', 'red: science. spend 2']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 4
        trade: {science: 0}
---
name: a visit pays two tokens and no third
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
move: ['red: economy. caravan A1 to A3. gain science', 'red: gain culture', 'red: gain culture']
expect: {verdict: illegal}
---
name: no token is gained out of nothing
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture', 'red: gain science']
expect: {verdict: illegal}
---
name: a rival cannot collect my visit's tokens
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
move: ['red: economy. caravan A1 to A3', 'blue: gain science']
expect: {verdict: illegal}
---
name: two visits to a city-state stop at three tokens
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'red: economy. caravan A1 to A3']
expect:
  verdict: legal
  after:
    players:
      red:
        trade: {science: 3}
---
name: a token lost to the cap is not there to spend
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'red: economy. caravan A1 to A3', 'red: science. spend 4']
expect: {verdict: illegal}
---
name: spending between two visits makes room
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'red: science. spend 2', 'red: economy. caravan A1 to A3']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 4
        trade: {science: 2}
---
name: a city-state's tokens go to no other card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'red: gain culture, culture']
expect: {verdict: illegal}
---
name: a spent economy token makes room for the reward
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {economy: 3}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A6
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. spend 2. caravan A1 to A6. gain economy, economy']
expect:
  verdict: legal
  after:
    players:
      red:
        trade: {economy: 3}
---
name: a barbarian's token wins the second attack
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2, A3]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [military, science, economy, culture, industry]
move: ['red: military. attack A2. roll 6 vs 1. gain military. attack A3. roll 3 vs 3. spend 1. gain culture']
expect:
  verdict: legal
  after:
    barbarians: []
    players:
      red:
        trade: {military: 0, culture: 1}
---
name: a lost attack on a barbarian pays nothing later
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [military, science, economy, culture, industry]
move: ['red: military. attack A2. roll 3 vs 3', 'red: gain science']
expect: {verdict: illegal}
---
name: tokens of the first combat do not help in the second
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2, A3]
players:
  red:
    capital: A1
    trade: {military: 2}
    focus-row: [military, science, economy, culture, industry]
move: ['red: military. attack A2. roll 1 vs 2. spend 2. gain culture. attack A3. roll 1 vs 2']
expect:
  verdict: legal
  after:
    barbarians: [A3]
    players:
      red:
        trade: {military: 0}
---
name: a defender cannot spend the same tokens in two combats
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
    trade: {military: 3}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 3. defender spends 2. attack A3. roll 1 vs 3. defender spends 2']
expect: {verdict: illegal}
---
name: tokens spent in defence are gone on one's own turn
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
    trade: {military: 2}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 3. defender spends 2', 'blue: military. attack A1. roll 3 vs 6. spend 1']
expect: {verdict: illegal}
---
name: a sacked capital settles both sides in later rows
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
    trade: {science: 2, culture: 1}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: discard science, culture', 'red: gain industry, military']
expect:
  verdict: legal
  after:
    players:
      red:
        trade: {industry: 1, military: 1}
      blue:
        capital: A3
        trade: {science: 1, culture: 0}
---
name: a capital with one token yields one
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
    trade: {culture: 1}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: gain science, science']
expect: {verdict: illegal}
---
name: tokens spent defending a capital cannot be plundered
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
    trade: {military: 2}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. defender spends 2', 'red: gain science']
expect: {verdict: illegal}
---
name: plunder from a capital helps the second attack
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
    capital: A3
    trade: {culture: 2}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. gain military, military. attack B1. roll 1 vs 6. spend 2. gain science']
expect:
  verdict: legal
  after:
    barbarians: []
    players:
      red:
        trade: {military: 0, science: 1}
      blue:
        trade: {culture: 0}
---
name: a raid is not paid from an empty card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    trade: {science: 2, culture: 1}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: discard military, science']
expect: {verdict: illegal}
---
name: a raid takes two tokens and no third
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    trade: {science: 2, culture: 2}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: discard science, culture', 'red: discard science']
expect: {verdict: illegal}
---
name: what a raid leaves can be spent
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    trade: {science: 2, culture: 2}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'red: discard culture, culture', 'red: science. spend 2']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 3
        trade: {science: 0, culture: 0}
---
name: a raid on a penniless capital leaves no debt
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    tokens: [A9]
    cities: [A8]
    reinforced: [A7]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['barbarians: move west', 'event: trade', 'red: gain science', 'red: science. spend 1']
expect:
  verdict: legal
  after:
    players:
      red: {tech: 2}
---
name: an attack without dice is won in the next row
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
move: ['red: military. attack A3', 'red: roll 4 vs 2']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
        focus-row: [Masonry, Astrology, Foreign Trade, Early Empire, Pottery]
      blue:
        tokens: []
---
name: late dice use the slot from before the reset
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
move: ['red: military. attack A3', 'red: roll 1 vs 4']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
---
name: late dice that tie leave the defender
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
move: ['red: military. attack A3', 'red: roll 1 vs 5']
expect:
  verdict: legal
  after:
    players:
      blue:
        tokens: [A3]
---
name: late dice are rolled once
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
move: ['red: military. attack A3', 'red: roll 1 vs 5', 'red: roll 6 vs 1']
expect: {verdict: illegal}
---
name: late dice allow both sides their tokens
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {military: 2}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3]
    trade: {military: 1}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 1 vs 5. spend 2. defender spends 1']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
        trade: {military: 0}
      blue:
        trade: {military: 0}
---
name: late dice conquer a city-state
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 6 vs 2', 'red: science. spend Geneva']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: [A3]
        tech: 3
---
name: late dice may liberate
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
    capital: A9
    cities: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 6 vs 1. liberate']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: []
        diplomacy: [Geneva]
      blue:
        cities: []
---
name: Joint War still counts when the dice come late
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    diplomacy: [green/Joint War]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  green:
    capital: A7
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 1 vs 6']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
---
name: the next turn hangs on an attack without dice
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
move: ['red: military. attack A3', 'blue: military. reinforce A3']
expect: {verdict: depends}
---
name: late dice bring a capital's wonder to the one free city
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
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3', 'red: roll 6 vs 1']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Oracle: A1}
---
name: a capital's wonder goes under no city that has one
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A6, A8]
    wonders: {Petra: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: wonder to A1']
expect: {verdict: illegal}
---
name: by the summary a capital's wonder may go under a token
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tokens: [A2]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: wonder to A2']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Oracle: A2}
---
name: officially a capital's wonder needs a city
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    tokens: [A2]
    cities: [A7]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: wonder to A2']
expect: {verdict: illegal}
---
name: a placed wonder is not moved again
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    cities: [A7]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: wonder to A7', 'red: wonder to A1']
expect: {verdict: illegal}
---
name: with no free city the wonder stays and serves its owner
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red:
    capital: A1
    wonders: {Petra: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'blue: use Oracle science, economy']
expect:
  verdict: legal
  after:
    players:
      blue:
        wonders: {Oracle: A3}
---
name: a town's wonder stays in the town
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
    wonders: {Oracle: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1', 'red: wonder to A1']
expect: {verdict: illegal}
---
name: Gilgamesh names his resource later and builds with it
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    leader: Gilgamesh
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1', 'red: gain science, marble', 'red: industry. wonder Stonehenge at A1 paying
    marble']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Stonehenge: A1}
        resources: {marble: 0}
---
name: Gilgamesh gets no oil when all eight are held
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    leader: Gilgamesh
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    resources: {oil: 8}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1', 'red: gain science, oil']
expect: {verdict: illegal}
---
name: oil spent by a rival is back in the supply
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    leader: Gilgamesh
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    resources: {oil: 8}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: industry. wonder Petra at A9 paying oil, oil', 'red: military. attack A2. roll 6 vs 1', 'red: gain science,
    oil']
expect:
  verdict: legal
  after:
    players:
      red:
        resources: {oil: 1}
      blue:
        resources: {oil: 6}
---
name: Great Zimbabwe's store moves to a card at the next turn's start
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
move: ['red: economy. caravan A1 to A3. gain Great Zimbabwe, Great Zimbabwe', 'red: use Great Zimbabwe science, science',
  'red: science. spend 2']
expect:
  verdict: legal
  after:
    players:
      red: {tech: 4}
