name: a new economy card sends two caravans four spaces next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Currency', 'red: economy. caravan A1 to A5. caravan A1 to A4']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A4, A5]
---
name: a milestone passed up is not kept for later
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'red: science. upgrade to Currency']
expect: {verdict: illegal}
---
name: a dial that stops short gives no card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 0
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'red: science. upgrade to Currency']
expect: {verdict: illegal}
---
name: three small steps reach the first milestone
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science', 'red: science', 'red: science. upgrade to Drama and Poetry']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 3
        focus-row: [Astrology, Foreign Trade, Drama and Poetry, Pottery, Masonry]
---
name: two milestones give two cards in their old slots
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science. upgrade to Currency. upgrade to Iron Working']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 7
        focus-row: [Astrology, Currency, Early Empire, Pottery, Iron Working]
---
name: milestones six and ten give one card of each level
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 5
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science. upgrade to Currency. upgrade to Nationalism']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 10
        focus-row: [Astrology, Currency, Early Empire, Nationalism, Masonry]
---
name: milestones six and ten do not give two of level three
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 5
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science. upgrade to Steam Power. upgrade to Nationalism']
expect: {verdict: illegal}
---
name: tokens on a replaced card are spent from the new one
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    trade: {economy: 2}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Currency', 'red: economy. spend 2. caravan A1 to A7']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A7]
        trade: {economy: 0}
---
name: Mathematics pays nothing on the turn it is learnt
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Mathematics. gain culture']
expect: {verdict: illegal}
---
name: Mathematics pays on the next science turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Mathematics', 'red: science. gain culture']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 4
        trade: {culture: 1}
---
name: Mathematics' token can be spent at once
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [Mathematics, economy, culture, industry, military]
move: ['red: science. gain science. spend 1']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 2
        trade: {science: 0}
---
name: Replaceable Parts does not give the same resource twice
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 10
    trade: {}
    focus-row: [Replaceable Parts, economy, culture, industry, military]
move: ['red: science. gain oil', 'red: science. gain oil']
expect: {verdict: illegal}
---
name: two Replaceable Parts turns pay for a wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 10
    trade: {}
    focus-row: [Replaceable Parts, economy, culture, industry, military]
move: ['red: science. gain oil', 'red: science. gain diamond', 'red: industry. wonder Petra at A1 paying oil, diamond']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Petra: A1}
        resources: {oil: 0, diamond: 0}
---
name: the dial wraps and earns level four again
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 23
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science. upgrade to Flight', 'red: science. upgrade to Capitalism']
expect:
  verdict: legal
  after:
    players:
      red:
        tech: 19
        focus-row: [Astrology, Capitalism, Early Empire, Pottery, Flight]
---
name: leaving 24 earns no card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 23
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Flight', 'red: science. upgrade to Capitalism']
expect: {verdict: illegal}
---
name: wrapping does not cross the milestone at 14
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 24
    trade: {}
    focus-row: [economy, culture, industry, military, science]
move: ['red: science. upgrade to Steam Power']
expect: {verdict: illegal}
---
name: Steam Power learnt now crosses water next turn
game: civilization
map: [grassland water water grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Steam Power', 'red: economy. caravan A1 to A4']
expect:
  verdict: legal
  after:
    players:
      red:
        caravans: [A4]
---
name: Nationalism in the top slot builds a seven by itself
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 9
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: science. upgrade to Nationalism', 'red: industry. wonder Stonehenge at A1']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Stonehenge: A1}
---
name: Nationalism in the fourth slot is worth four
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 9
    resources: {marble: 1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Nationalism', 'red: industry. wonder Stonehenge at A1 paying marble']
expect: {verdict: illegal}
---
name: Urbanization rings the city it has built
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 18
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Urbanization', 'red: industry. city A6. place A5, A7']
expect:
  verdict: legal
  after:
    players:
      red:
        cities: [A6]
        tokens: [A5, A7]
---
name: Civil Service's third token hangs on one just placed
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Civil Service', 'red: culture. place A2, A3']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A2, A3]
---
name: Civil Service has only one token away from cities
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 9
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Civil Service', 'red: culture. place A2, A3, A4']
expect: {verdict: illegal}
---
name: Mass Media weakens on one turn and converts on the next
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, Mass Media, industry, military]
  blue:
    capital: A9
    reinforced: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. use Mass Media A3', 'red: culture. use Mass Media A3']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
      blue:
        tokens: []
        reinforced: []
---
name: Nuclear Power is idle after its reset
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 19
    trade: {}
    focus-row: [economy, culture, industry, military, Nuclear Power]
  blue:
    capital: A9
    reinforced: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. use Nuclear Power A6', 'red: science. use Nuclear Power A6']
expect: {verdict: illegal}
---
name: a caravan on the map counts among the two of Currency
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    caravans: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade to Currency', 'red: economy. caravan A1 to A2. caravan A1 to A3']
expect: {verdict: illegal}
---
name: Pyramids upgrade three cards that work next turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    resources: {oil: 2}
    trade: {}
    focus-row: [science, economy, culture, military, industry]
move: ['red: industry. wonder Pyramids at A1 paying oil, oil. upgrade to Currency. upgrade to Mathematics. upgrade to Drama
    and Poetry', 'red: economy. caravan A1 to A5']
expect:
  verdict: legal
  after:
    players:
      red:
        focus-row: [Currency, Pottery, Mathematics, Drama and Poetry, Masonry]
---
name: captured Pyramids upgrade nothing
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
    wonders: {Pyramids: A3}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 6 vs 1. upgrade to Currency']
expect: {verdict: illegal}
---
name: Porcelain Tower lifts cards one level each
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    resources: {diamond: 2}
    trade: {}
    focus-row: [science, Currency, culture, military, industry]
move: ['red: industry. wonder Porcelain Tower at A1 paying diamond, diamond. upgrade to Steam Power. upgrade to Mathematics']
expect:
  verdict: legal
  after:
    players:
      red:
        focus-row: [Pottery, Mathematics, Steam Power, Early Empire, Masonry]
---
name: a type given up through Oxford cannot be played
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    tech: 2
    wonders: {Oxford University: A1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: science. upgrade Pottery to Currency', 'red: industry. city A3']
expect: {verdict: illegal}
