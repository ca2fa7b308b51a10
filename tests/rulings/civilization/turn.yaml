# The turn, the focus row, trade tokens and the limits of pieces.
name: a card may be played just to reset it
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: industry"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [Pottery is played from slot 4, goes back to slot 1]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  only-assumes: []
  after: {players: {red: {capital: A1, focus-row: [industry, science, economy, culture, military]}}}
---
name: a rival's row stays as it is
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {focus-row: [military, culture, science, economy, industry]}
move: "red: economy"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  not-says: [slot 4]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [economy, science, culture, industry, military]}, blue: {focus-row: [military, culture, science, economy, industry]}}}
---
name: a leader gives the starting row
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Trajan}
  blue: {leader: Tomyris}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [from slot 4]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  only-assumes: [players.red.focus-row]
  after: {players: {red: {capital: A1, focus-row: [culture, science, economy, military, industry]}}}
---
name: a disputed starting row is marked
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Catherine de Medici}
move: "red: industry"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: [Catherine de Medici]
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a stated row is not in doubt
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Catherine de Medici, focus-row: [science, economy, culture, military, industry]}
  blue: {leader: Tomyris}
move: "red: industry"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: one card a turn
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. industry"
expect:
  verdict: illegal
  only-cites: [civ/turn.card]
  says: [has been played this turn]
  only-other-readings: []
---
name: two rows are two turns
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [culture, science, economy, industry, military]}
move: ["red: culture", "red: culture. place A2"]
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2]}}}
---
name: a card not in the row cannot be played
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
move: "red: Currency"
expect:
  verdict: illegal
  only-cites: [civ/turn.card]
  says: [does not have Currency]
  only-other-readings: []
---
name: a card is played by its name
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, Currency, culture, industry, military]}
move: "red: Currency"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a rival's card cannot be played
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
  blue: {focus-row: [science, Currency, culture, industry, military]}
move: "red: Currency"
expect:
  verdict: illegal
  only-cites: [civ/turn.card]
  only-other-readings: []
---
name: only the player on turn plays
game: civilization
map: [grassland]
map-complete: true
turn: blue
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {}
move: "red: culture"
expect:
  verdict: illegal
  only-cites: [civ/turn.card]
  says: ['turn of blue, not of red']
  only-other-readings: []
---
name: the turn passes on
game: civilization
map: [grassland]
map-complete: true
turn: red
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {}
  green: {}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {turn: blue, players: {red: {capital: A1}}}
---
name: the turn comes round to the first player
game: civilization
map: [grassland]
map-complete: true
turn: blue
players:
  red: {capital: A1}
  blue: {}
move: "blue: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {turn: red, players: {red: {capital: A1}}}
---
name: a left-over token may be placed out of turn
game: civilization
map: [grassland]
map-complete: true
turn: blue
players:
  red: {capital: A1, pending: {trade: 2}, trade: {science: 0}}
  blue: {}
move: "red: gain science"
expect:
  verdict: legal
  only-holds: [civ/trade.gain]
  only-withheld: [civ/trade.cap]
  says: [yet to take 1 trade token, puts a trade token]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {turn: blue, players: {red: {capital: A1, trade: {science: 1}, pending: {trade: 1}}}}
---
name: no trade token without a reason
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
move: "red: gain science"
expect:
  verdict: illegal
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: a rival's due is not the mover's
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
  blue: {pending: {trade: 1, resource: 1}}
move: "red: gain science"
expect:
  verdict: illegal
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: no resource without a reason
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
  blue: {pending: {resource: 1}}
move: "red: gain oil"
expect:
  verdict: illegal
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: no trade token is discarded without a reason
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
move: "red: red discards science"
expect:
  verdict: illegal
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: more cannot be spent than the card holds
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, trade: {science: 1, culture: 3}, focus-row: [economy, culture, industry, military, science]}
  blue: {trade: {science: 3}}
move: "red: science. spend 2"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  says: [no more than 1]
  only-other-readings: []
---
name: a card left out of the trade tokens has none
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, trade: {culture: 3}, focus-row: [economy, culture, industry, military, science]}
  blue: {trade: {culture: 1}}
move: "red: science. spend 1"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
  only-assumes: [players.red.trade.science]
---
name: left-out trade tokens are enough
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend 3"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
  needs: {trade: 3}
---
name: but no card holds four
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, industry, military, science]}
move: "red: science. spend 4"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
---
name: a rival's empty card does not matter
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, trade: {science: 1}, focus-row: [science, economy, culture, industry, military]}
  blue: {trade: {science: 0}}
move: "red: science. spend 1"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 0}, tech: 2}, blue: {trade: {science: 0}}}}
---
name: nothing is spent without a card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
move: "red: spend 1"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  says: [No focus card]
  only-other-readings: []
---
name: unknown trade tokens may be too few
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, trade: {science: '?'}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend 1"
expect:
  verdict: depends
  only-depends-on: [players.red.trade.science]
  only-other-readings: []
---
name: a card holds three trade tokens
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, pending: {trade: 2}, trade: {science: 2}}
move: "red: gain science, science"
expect:
  verdict: legal
  only-holds: [civ/trade.cap, civ/trade.gain]
  only-withheld: [civ/trade.cap]
  says: [supply takes back 1 trade token]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 3}}}}
---
name: a left-out card has room
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, pending: {trade: 1}}
move: "red: gain science"
expect:
  verdict: legal
  only-holds: [civ/trade.gain]
  only-withheld: [civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
  changes: {red: {trade: {science: 1}}}
---
name: gaining does not let a left-out card pay four
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, pending: {trade: 1}}
move: ["red: gain science", "red: science. spend 4"]
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
---
name: a resource that is out cannot be taken
game: civilization
map: [grassland grassland]
map-complete: true
resources: {A2: oil}
players:
  red: {capital: A1, pending: {resource: 1}, resources: {oil: 3}}
  blue: {resources: {oil: 4}}
move: "red: gain oil"
expect:
  verdict: illegal
  only-cites: [civ/resource.supply]
  only-other-readings: []
---
name: the last resource can
game: civilization
map: [grassland grassland]
map-complete: true
resources: {A2: marble}
players:
  red: {capital: A1, pending: {resource: 1}, resources: {oil: 3, marble: 7}}
  blue: {resources: {oil: 4}}
move: "red: gain oil"
expect:
  verdict: legal
  only-holds: [civ/resource.supply]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {resources: {A2: marble}, players: {red: {capital: A1, resources: {oil: 4, marble: 7}, pending: {}}, blue: {resources: {oil: 4}}}}
---
name: all 31 tokens are in use
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, B17], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/pieces.limit]
  only-other-readings: []
---
name: the 31st token can be placed
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16], focus-row: [science, economy, industry, military, culture]}
  blue: {tokens: [B17], agendas: [Explorer]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, A2]}, blue: {tokens: [B17]}}}
---
name: an agenda's marker is one of the 31
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16], agendas: [Explorer], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/pieces.limit]
  only-other-readings: []
---
name: with none left a token is lifted from the map
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, B17], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. lift B17. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/pieces.limit, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, A2]}}}
---
name: only one's own token is lifted
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, B17], focus-row: [science, economy, industry, military, culture]}
  blue: {tokens: [A2]}
move: "red: culture. lift A2"
expect:
  verdict: illegal
  only-cites: [civ/pieces.limit]
  says: [no control token of red]
  only-other-readings: []
---
name: no token is lifted while the supply lasts
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. lift A2"
expect:
  verdict: illegal
  only-cites: [civ/pieces.limit]
  says: [still has control tokens]
  only-other-readings: []
---
name: a shift takes no token from the supply
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, B17], focus-row: [science, economy, industry, military, Drama and Poetry]}
move: "red: culture. shift B17 to A17"
expect:
  verdict: legal
  only-holds: [civ/card.drama-and-poetry, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, A17]}}}
---
name: an eighth city figure does not exist
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A3, A5, A7, A9, A11, A13, A15], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A17"
expect:
  verdict: illegal
  only-cites: [civ/pieces.limit]
  only-other-readings: []
---
name: the seventh does
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A3, A5, A7, A9, A11, A13], focus-row: [science, economy, culture, military, industry]}
  blue: {cities: [A17]}
move: "red: industry. city A15"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3, A5, A7, A9, A11, A13, A15]}, blue: {cities: [A17]}}}
---
name: cities all in use do not stop a token
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A3, A5, A7, A9, A11, A13, A15], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3, A5, A7, A9, A11, A13, A15]}}}
---
name: a rival's leader keeps the starting row
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Trajan}
  blue: {leader: Cleopatra}
move: ["red: culture", "blue: science"]
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  only-assumes: [players.red.focus-row, players.blue.focus-row, players.blue.tech]
  after: {players: {red: {capital: A1}}}
---
name: a card next to the unknown slots keeps or loses its slot by the bounds
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, '?', economy, '?', military]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [culture, science, '?', '?', military]}}}
---
name: a rival's use of an ability does not bar one's own
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, diplomacy: [Seoul]}
  blue: {diplomacy: [Seoul], used: [Seoul]}
move: "red: use Seoul A2 to A3"
expect:
  verdict: legal
  only-holds: [civ/city-state.seoul]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, diplomacy: [Seoul], used: [Seoul]}, blue: {diplomacy: [Seoul]}}}
---
name: an ability that is not held is judged no further
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, industry, military, culture]}
  blue: {focus-row: {Drama and Poetry: 1}}
move: "red: culture. shift A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/card.drama-and-poetry]
  not-says: [not the card being resolved]
  only-other-readings: []
---
name: a missing type is named once
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, Currency, military], wonders: [Oxford University]}
move: "red: industry"
expect:
  verdict: illegal
  only-cites: [civ/turn.card]
  not-says: [have any]
  only-other-readings: []
---
name: an ability of the turn's start does not end the turn
game: civilization
map: [grassland grassland]
map-complete: true
turn: red
players:
  red: {capital: A1, wonders: [Hanging Gardens]}
  blue: {}
move: ["red: use Hanging Gardens A2", "red: culture"]
expect:
  verdict: legal
  only-holds: [civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/turn.card, civ/turn.reset, civ/wonder.hanging-gardens]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {turn: blue, players: {red: {capital: A1, used: []}}}
