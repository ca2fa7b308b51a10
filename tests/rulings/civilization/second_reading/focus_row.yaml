name: two resets move only the cards below the one played
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry', 'red: economy']
expect:
  verdict: legal
  after:
    players:
      red:
        focus-row: [Foreign Trade, Pottery, Astrology, Early Empire, Masonry]
---
name: five turns from the top slot bring the row round
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military', 'red: industry', 'red: culture', 'red: economy', 'red: science']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 5
        focus-row: [Astrology, Foreign Trade, Early Empire, Pottery, Masonry]
---
name: science played twice running is worth five and then one
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science', 'red: science']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 6
        focus-row: [Astrology, Foreign Trade, Early Empire, Pottery, Masonry]
---
name: culture climbs to forest when a higher card is played
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, culture, economy, industry, military]
move: ['red: military', 'red: culture. place A2']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A2]
        focus-row: [Early Empire, Masonry, Astrology, Foreign Trade, Pottery]
---
name: culture does not climb when a lower card is played
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, culture, economy, industry, military]
move: ['red: science', 'red: culture. place A2']
expect: {verdict: illegal}
---
name: a rival's turn does not shift my row
game: civilization
map: [grassland forest grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, culture, economy, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: military', 'red: culture. place A2']
expect: {verdict: illegal}
---
name: after its reset culture reaches grassland only
game: civilization
map: [hills grassland hills]
map-complete: true
players:
  red:
    capital: A2
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A1', 'red: culture. place A3']
expect: {verdict: illegal}
---
name: after its reset military reinforces one token
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tokens: [A2, A3, A4, A5]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. reinforce A2, A3', 'red: military. reinforce A4, A5']
expect: {verdict: illegal}
---
name: trade tokens travel with their card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {science: 2, military: 1}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military', 'red: industry', 'red: science. spend 2']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 5
        trade: {science: 0, military: 1}
---
name: a lost attack resets the card too
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, military, economy, culture, industry]
move: ['red: military. attack A2. roll 1 vs 6']
expect:
  verdict: legal
  after:
    barbarians: [A2]
    players:
      red:
        focus-row: [Masonry, Astrology, Foreign Trade, Early Empire, Pottery]
---
name: Trajan's row comes from his sheet and shifts
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    leader: Trajan
    trade: {}
move: ['red: industry', 'red: science']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 2
        focus-row: [Astrology, Pottery, Foreign Trade, Masonry, Early Empire]
---
name: an Oracle swap raises the card played in that turn
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Oracle: A1}
    trade: {}
    focus-row: [science, culture, economy, industry, military]
move: ['red: use Oracle culture, economy', 'red: culture. place A2']
expect:
  verdict: legal
  after:
    players:
      red:
        focus-row: [Early Empire, Astrology, Foreign Trade, Pottery, Masonry]
---
name: the Oracle swaps once a turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Oracle: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Oracle science, economy', 'red: use Oracle science, culture']
expect: {verdict: illegal}
---
name: the Oracle is ready again next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Oracle: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Oracle science, economy', 'red: economy', 'red: use Oracle science, culture', 'red: science']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 3
        focus-row: [Astrology, Foreign Trade, Early Empire, Pottery, Masonry]
---
name: Capitalism's second card counts as slot one and stays put
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [culture, Capitalism, industry, military, science]
move: ['red: economy. science', 'red: science']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 6
        focus-row: [Astrology, Capitalism, Early Empire, Pottery, Masonry]
---
name: Venetian Arsenal repeats the fifth slot at strength one
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science. science']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 6
        focus-row: [Astrology, Foreign Trade, Early Empire, Pottery, Masonry]
---
name: Venetian Arsenal does not repeat a card that was just reset
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Venetian Arsenal: A1}
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science', 'red: science. science']
expect: {verdict: illegal}
---
name: Montezuma's swap keeps the army on top for the next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2, A3]
players:
  red:
    capital: A1
    leader: Montezuma
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1. gain culture. use Montezuma military, industry', 'red: military. attack A3.
    roll 1 vs 4. gain culture']
expect:
  verdict: legal
  after:
    barbarians: []
    players:
      red:
        trade: {culture: 2}
        focus-row: [Masonry, Pottery, Astrology, Foreign Trade, Early Empire]
---
name: Montezuma's win does not carry into the next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2, A3]
players:
  red:
    capital: A1
    leader: Montezuma
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A2. roll 6 vs 1. gain culture', 'red: military. attack A3. roll 1 vs 6. use Montezuma military,
    industry']
expect: {verdict: illegal}
---
name: Maracana resets both cards
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Estadio do Maracana: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: industry. economy. caravan A1 to A3']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A3]
        focus-row: [Foreign Trade, Pottery, Astrology, Early Empire, Masonry]
