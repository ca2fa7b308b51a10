# Model-labelled from the official rulebook and the cards.
name: each of two cards spends its own tokens
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, wonders: {Oxford University: A1}, focus-row: [economy, Currency, science, industry, military], trade: {Foreign Trade: 1, Currency: 3}, pending: {trade: 1}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: Currency. spend 3"
expect: {verdict: legal, after: {players: {red: {trade: {Foreign Trade: 1, Currency: 0}}}}}
---
name: and not the other's
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, wonders: {Oxford University: A1}, focus-row: [economy, Currency, science, industry, military], trade: {Foreign Trade: 1, Currency: 3}, pending: {trade: 1}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: Foreign Trade. spend 2"
expect: {verdict: illegal, cites: [civ/trade.spend]}
---
name: each has its own room
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, wonders: {Oxford University: A1}, focus-row: [economy, Currency, science, industry, military], trade: {Foreign Trade: 1, Currency: 3}, pending: {trade: 1}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: gain Foreign Trade"
expect: {verdict: legal, after: {players: {red: {trade: {economy: 5, Foreign Trade: 2}}}}}
---
name: a gain must say which
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, wonders: {Oxford University: A1}, focus-row: [economy, Currency, science, industry, military], trade: {Foreign Trade: 1, Currency: 3}, pending: {trade: 1}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: gain economy"
expect: {verdict: depends}
---
name: a card that is alone again keeps its tokens
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, wonders: {Oxford University: A1}, focus-row: [economy, Currency, science, industry, military], trade: {Foreign Trade: 1, Currency: 3}, pending: {trade: 1}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: science. upgrade Foreign Trade to Drama and Poetry"
expect: {verdict: legal, after: {players: {red: {trade: {culture: 1, economy: 3}}}}}
---
name: two cards of a type outlast the wonder
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [economy, Currency, science, industry, military]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, wonders: {Oxford University: A7}}
expect: {verdict: valid}
---
name: a city-state's tokens may be split with Great Zimbabwe
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
city-states: {A3: Geneva}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], wonders: {Great Zimbabwe: A1}, trade: {science: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: economy. caravan to A3. gain Great Zimbabwe"
expect: {verdict: legal, after: {players: {red: {trade: {science: 3, Great Zimbabwe: 1}, pending: {}}}}}
---
name: but go on no other card
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
city-states: {A3: Geneva}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], wonders: {Great Zimbabwe: A1}, trade: {science: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: economy. caravan to A3. gain culture"
expect: {verdict: illegal, cites: [civ/trade.gain]}
---
name: a natural wonder is spent only if the tokens run out
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], leader: Teddy Roosevelt, natural-wonders: {Pantanal: industry}, trade: {industry: 1}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: industry. spend 1. wonder Stonehenge at A1 paying Pantanal"
expect: {verdict: legal}
---
name: a lost attack lifts no token
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
agendas: [Technophile, Warmonger, Populous]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31, A32, A33]}
  blue: {tokens: [A34]}
move: "red: military. attack A34. roll 1 vs 6. lift A3"
expect: {verdict: illegal, cites: [civ/pieces.limit], says: [only to be placed]}
---
name: Hanging Gardens may lift one
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
agendas: [Technophile, Warmonger, Populous]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], wonders: [Hanging Gardens], tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31, A32, A33]}
  blue: {tokens: [A34]}
move: "red: lift A9. use Hanging Gardens A2"
expect: {verdict: legal}
---
name: two lifted and one placed
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
agendas: [Technophile, Warmonger, Populous]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31, A32, A33]}
  blue: {tokens: [A34]}
move: "red: culture. lift A9, A10. place A2"
expect: {verdict: illegal, cites: [civ/pieces.limit]}
---
name: a marker is one of the 31
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
agendas: [Technophile, Warmonger, Populous]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], agendas: [Warmonger], tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31, A32]}
  blue: {tokens: [A34]}
move: "red: culture. place A2"
expect: {verdict: illegal, cites: [civ/pieces.limit]}
---
name: so 31 on the map and a marker cannot be
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
agendas: [Technophile, Warmonger, Populous]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], agendas: [Warmonger], tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31, A32, A33]}
  blue: {tokens: [A34]}
expect: {verdict: invalid}
---
name: an agenda with an empty supply leaves a token to lift
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
agendas: [Technophile, Warmonger, Populous]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], tech: 23, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31, A32, A33]}
  blue: {tokens: [A34]}
move: "red: science"
expect: {verdict: legal, open: [lift]}
---
name: which a later row does
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
agendas: [Technophile, Warmonger, Populous]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], tech: 23, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31, A32, A33]}
  blue: {tokens: [A34]}
move:
  - "red: science"
  - "red: lift A9"
expect: {verdict: legal, after: {players: {red: {pending: {}, agendas: [Technophile]}}}}
---
name: a space with a wonder is not empty for Drama and Poetry
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
unowned-wonders: {Oracle: A3}
players:
  red: {capital: A1, trade: {}, tokens: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: culture. use Drama and Poetry A2 to A3"
expect: {verdict: illegal, cites: [civ/card.drama-and-poetry]}
---
name: but takes a city
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
unowned-wonders: {Oracle: A3}
players:
  red: {capital: A1, trade: {}, tokens: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: industry. city A3"
expect: {verdict: legal, after: {players: {red: {wonders: {Oracle: A3}}}}}
