# Model-labelled from the official rulebook and the cards.
name: a way that only a better card covers
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, culture, '?', '?', '?']}
move: "red: economy. caravan A1 to A6"
expect: {verdict: depends, depends-on: [players.red.focus-row], says: [Steam Power or Capitalism]}
---
name: a way that every card covers
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, culture, '?', '?', '?']}
move: "red: economy. caravan A1 to A4"
expect: {verdict: legal}
---
name: a way that no card covers
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, culture, '?', '?', '?']}
move: "red: economy. caravan A1 to A8"
expect: {verdict: illegal, cites: [civ/caravan.move]}
---
name: a card that may be the one named
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, culture, '?', '?', '?']}
move: "red: Flight"
expect: {verdict: depends}
---
name: an attack that a better card would win
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
barbarians: [A2]
players:
  red: {capital: A1, focus-row: ['?', culture, science, economy, industry]}
move: "red: military. attack A2. roll 1 vs 2"
expect: {verdict: legal, open: [combat], combat: {winner: null}}
---
name: a card played stays unknown
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, culture, '?', '?', '?']}
move:
  - "red: economy"
  - "red: economy. caravan A1 to A6"
expect: {verdict: depends}
---
name: a row that is left out is a stated assumption
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1}
move: "red: economy. caravan A1 to A6"
expect: {verdict: illegal, assumes: [players.red.focus-row], says: [the range is 3 with Foreign Trade]}
---
name: so is a card that is
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: {science: 1}}
move: "red: economy. caravan A1 to A6"
expect: {verdict: illegal, assumes: {players.red.focus-cards.economy: Foreign Trade}}
