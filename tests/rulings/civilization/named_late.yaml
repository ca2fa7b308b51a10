# Model-labelled from the official rulebook and the cards: naming a choice late changes nothing.
name: a loss named late has made room for a later gain
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, trade: {science: 3, culture: 3}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "blue: economy. caravan A3 to A1"
  - "blue: discard science, science"
  - "blue: gain science, science"
expect: {verdict: legal, after: {players: {blue: {trade: {science: 3, culture: 3}, pending: {}}}}}
---
name: also if the gain is placed first
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, trade: {science: 3, culture: 3}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "blue: economy. caravan A3 to A1. gain science, science"
  - "blue: discard science, science"
expect: {verdict: legal, after: {players: {blue: {trade: {science: 3, culture: 3}, pending: {}}}}}
---
name: but only on the card that paid
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, trade: {science: 3, culture: 3}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "blue: economy. caravan A3 to A1. gain science, science"
  - "blue: discard science, culture"
expect: {verdict: legal, after: {players: {blue: {trade: {science: 3, culture: 2}, pending: {}}}}}
---
name: and for a city-state's tokens
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
city-states: {A4: Seoul}
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, trade: {science: 3, culture: 3}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "blue: economy. caravan A3 to A4"
  - "blue: zahoď science, science"
expect: {verdict: legal, after: {players: {blue: {trade: {science: 3, culture: 3}, pending: {}}}}}
---
name: and after the card is spent from
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, trade: {science: 3, culture: 3}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "blue: economy. caravan A3 to A1"
  - "blue: science. spend 1"
  - "blue: discard science, science"
  - "blue: gain science, science"
expect: {verdict: legal, after: {players: {blue: {trade: {science: 2, culture: 3}, pending: {}}}}}
---
name: a loss makes no room for an earlier gain
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, trade: {science: 3, culture: 3}, focus-row: [culture, science, economy, industry, military]}
move:
  - "blue: economy. caravan A3 to A1"
  - "red: military. attack A3. roll 6 vs 1"
  - "blue: discard science, science"
  - "blue: gain science"
expect: {verdict: illegal, cites: [civ/trade.gain], says: [had no room]}
---
name: it does for the second of two gains
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, trade: {science: 3, culture: 3}, pending: {trade: 1}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "blue: economy. caravan A3 to A1"
  - "blue: discard science, science"
  - "blue: gain science, science, military"
expect: {verdict: legal, after: {players: {blue: {trade: {science: 3, military: 1}, pending: {}}}}}
---
name: a second loss waits for the first to be named
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, trade: {science: 3, culture: 3}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "blue: economy. caravan A3 to A1"
  - "red: military. attack A3. roll 6 vs 1"
expect: {verdict: depends, says: [Name the cards of that loss]}
---
name: Great Zimbabwe takes no token gained before it was built
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, resources: {oil: 3}, pending: {trade: 1}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: industry. wonder Great Zimbabwe at A1 paying oil, oil, oil"
  - "red: gain Great Zimbabwe"
expect: {verdict: illegal, cites: [civ/trade.gain], says: [had no room]}
---
name: or captured
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, pending: {trade: 1}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, cities: [A3], wonders: {Great Zimbabwe: A3}, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "red: gain Great Zimbabwe"
expect: {verdict: illegal, cites: [civ/trade.gain]}
---
name: a card that replaces a full one had no room either
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, wonders: {Oxford University: A1}, tech: 2, trade: {Pottery: 3}, pending: {trade: 1}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: industry. spend 3"
  - "red: science. upgrade Pottery to Currency"
  - "red: gain Currency"
expect: {verdict: illegal, cites: [civ/trade.gain], says: [had no room]}
---
name: a city-state's tokens that do not fit stay open for Great Zimbabwe
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
city-states: {A4: Seoul}
players:
  red: {capital: A1, trade: {science: 3}, wonders: {Great Zimbabwe: A1}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: economy. caravan A1 to A4"
  - "red: gain Great Zimbabwe, Great Zimbabwe"
expect: {verdict: legal, after: {players: {red: {trade: {science: 3, Great Zimbabwe: 2}, pending: {}}}}}
---
name: they do not wait for room on the card
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
city-states: {A4: Seoul}
players:
  red: {capital: A1, trade: {science: 3}, wonders: {Great Zimbabwe: A1}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: economy. caravan A1 to A4"
  - "red: science. spend 3"
  - "red: gain science"
expect: {verdict: illegal, cites: [civ/trade.gain], says: [had no room]}
---
name: a city-state's token remains on one of two cards
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
city-states: {A4: Seoul}
players:
  red: {capital: A1, wonders: {Oxford University: A1}, tech: 2, cities: [A4], trade: {}, focus-row: [Mathematics, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: Mathematics. spend Seoul"
  - "red: Astrology. spend Seoul"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.12]}
---
name: where it serves again
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
city-states: {A4: Seoul}
players:
  red: {capital: A1, wonders: {Oxford University: A1}, tech: 2, cities: [A4], trade: {}, focus-row: [Mathematics, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: Mathematics. spend Seoul"
  - "red: Mathematics. spend Seoul"
expect: {verdict: legal, after: {players: {red: {city-state-tokens: {Seoul: Mathematics}}}}}
---
name: it does not go to a second card that comes later
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
city-states: {A4: Seoul}
players:
  red: {capital: A1, wonders: {Oxford University: A1}, tech: 2, cities: [A4], trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: science. upgrade Pottery to Mathematics"
  - "red: Mathematics. spend Seoul"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.12]}
---
name: by the summary a wonder is built where a captured one lies, whenever that is named
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, cities: [B1], resources: {oil: 2}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, wonders: {Oracle: A3}, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "red: industry. wonder Petra at A1 paying oil, oil"
  - "red: wonder to A1"
expect: {verdict: legal, after: {players: {red: {wonders: {Oracle: A1, Petra: A1}}}}}
---
name: by the official rules it is not
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
readings: [D4-official]
players:
  red: {capital: A1, cities: [B1], resources: {oil: 2}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, wonders: {Oracle: A3}, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "red: industry. wonder Petra at A1 paying oil, oil"
  - "red: wonder to A1"
expect: {verdict: illegal}
---
name: a captured wonder does not share a space with one that waited
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, cities: [B1], tokens: [A2], wonders: [Petra], pending: {wonder-sites: {Petra: [A1, A2, B1]}}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, wonders: {Oracle: A3}, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1. wonder Oracle to A1"
  - "red: wonder Petra to A1"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.18]}
---
name: nor when both are named late
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, cities: [B1], tokens: [A2], wonders: [Petra], pending: {wonder-sites: {Petra: [A1, A2, B1]}}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: A3, wonders: {Oracle: A3}, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "red: wonder Petra to A1"
  - "red: wonder Oracle to A1"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.18]}
---
name: a science card of unknown level may have given a token
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-cards: {science: "?"}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: science"
expect: {verdict: legal, after: {players: {red: {pending: {unknown-cards: [science]}}}}}
---
name: so a later gain depends on it
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-cards: {science: "?"}, pending: {unknown-cards: [science]}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: gain culture"
expect: {verdict: depends, says: [unknown level]}
---
name: a token that is not placed is not spent
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, pending: {trade: 1}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: science. spend 1"
expect: {verdict: illegal, cites: [civ/trade.spend], says: [not on a card yet]}
---
name: an upgrade belongs in the row of its card
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, tech: 2, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: science"
  - "red: upgrade to Currency"
expect: {verdict: illegal, cites: [civ/turn.card], says: [write it in that row]}
---
name: a claim that fails names both agendas of a card
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
agendas: [Technophile, Aesthetic, Civilized]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: victory"
expect: {verdict: illegal, cites: [civ/victory.win], says: [neither Scholarly nor Technophile]}
