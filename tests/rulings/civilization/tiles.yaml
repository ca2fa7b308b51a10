# Model-labelled from the official rulebook and the cards.
name: tiles bring their terrain and their icons
game: civilization
tiles: {9A: B2 east, 12A: E3 east}
players:
  red: {capital: B2, focus-row: [science, economy, industry, military, culture]}
move: "red: science"
expect: {verdict: legal, after: {city-states: {E3: Brussels}, resources: {C5: diamond, F4: mercury}}}
---
name: a space on which the sources differ is marked
game: civilization
tiles: {9B: C2 east}
players:
  red: {capital: C2, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place B2"
expect: {verdict: legal, only-unconfirmed: [terrain]}
---
name: one on which they agree is not
game: civilization
tiles: {9B: C2 east}
players:
  red: {capital: C2, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place C3"
expect: {verdict: legal, only-unconfirmed: [], says: [C3 (hills)]}
---
name: nor is one that the situation states
game: civilization
tiles: {9B: C2 east}
terrain: {B2: grassland}
players:
  red: {capital: C2, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place B2"
expect: {verdict: legal, only-unconfirmed: [], says: [B2 (grassland)]}
