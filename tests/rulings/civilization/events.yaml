# The event dial, agendas and victory.
name: barbarians move when the dial says so
game: civilization
map: [grassland grassland grassland]
map-complete: true
event-dial: 3
barbarians: [A2]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/event.dial]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}}}
---
name: and not otherwise
game: civilization
map: [grassland grassland grassland]
map-complete: true
event-dial: trade
barbarians: [A2]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: illegal
  only-cites: [civ/event.dial]
  only-other-readings: []
---
name: nor do they return otherwise
game: civilization
map: [grassland]
map-complete: true
event-dial: 2
players:
  red: {capital: A1}
move: "barbarians: spawn"
expect:
  verdict: illegal
  only-cites: [civ/event.dial]
  only-other-readings: []
---
name: nor is there trade
game: civilization
map: [grassland]
map-complete: true
event-dial: 1
players:
  red: {capital: A1}
move: "event: trade"
expect:
  verdict: illegal
  only-cites: [civ/event.dial]
  only-other-readings: []
---
name: the dial moves before the first player's turn
game: civilization
map: [grassland]
map-complete: true
event-dial: 3
turn: red
players:
  red: {capital: A1}
  blue: {}
move: "event: dial"
expect:
  verdict: legal
  only-holds: [civ/event.dial]
  only-withheld: []
  says: ['shows: trade']
  only-open: []
  only-unconfirmed: [event-dial]
  only-other-readings: []
  after: {turn: red, players: {red: {capital: A1}}, event-dial: 4}
---
name: and not before another's
game: civilization
map: [grassland]
map-complete: true
event-dial: 3
turn: blue
players:
  red: {capital: A1}
  blue: {}
move: "event: dial"
expect:
  verdict: illegal
  only-cites: [civ/event.dial]
  only-other-readings: []
---
name: it goes round
game: civilization
map: [grassland]
map-complete: true
event-dial: 5
players:
  red: {capital: A1}
move: "event: dial"
expect:
  verdict: legal
  only-holds: [civ/event.dial]
  only-withheld: []
  only-open: []
  only-unconfirmed: [event-dial]
  only-other-readings: []
  after: {players: {red: {capital: A1}}, event-dial: 1}
---
name: a dial that is not given cannot be moved
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
move: "event: dial"
expect:
  verdict: depends
  only-depends-on: [event-dial]
  only-other-readings: []
---
name: each mature city earns a token
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], cities: [A3], reinforced: [A4], trade: {science: 0}}
  blue: {cities: [A5]}
move: "event: trade. red gains science, science"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/event.trade, civ/trade.gain]
  only-withheld: [civ/KULTURA.9, civ/event.trade, civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D2-summary]
  after: {players: {red: {capital: A1, tokens: [A2], cities: [A3], reinforced: [A4], trade: {science: 2}}, blue: {cities: [A5]}}}
---
name: an agenda is completed by the move that meets it
game: civilization
map: [grassland]
map-complete: true
agendas: [Scholarly, Paranoid]
players:
  red: {capital: A1, wonders: {Oracle: A1}, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
  blue: {wonders: [Alhambra]}
move: "red: industry. wonder Pyramids at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: []
  says: [red completes Scholarly.]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D4-official]
  after: {players: {red: {capital: A1, wonders: {Oracle: A1, Pyramids: A1}, agendas: [Scholarly]}, blue: {agendas: []}}}
---
name: an agenda that is not in play is not
game: civilization
map: [grassland]
map-complete: true
agendas: [Paranoid]
players:
  red: {capital: A1, wonders: [Oracle, Pyramids], focus-row: [science, economy, industry, military, culture]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, agendas: []}}}
---
name: beating a capital completes Warmonger
game: civilization
map: [grassland grassland]
map-complete: true
agendas: [Warmonger]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, agendas: [Warmonger]}, blue: {capital: A2, trade: {}, agendas: []}}}
---
name: if that card is in play
game: civilization
map: [grassland grassland]
map-complete: true
agendas: [Explorer]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, agendas: []}, blue: {capital: A2, trade: {}}}}
---
name: so do two conquered city-states
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Warmonger]
city-states: {A3: Seoul, A5: Kabul}
players:
  red: {capital: A1, cities: [A3, A5], focus-row: [science, economy, industry, military, culture]}
  blue: {}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3, A5], agendas: [Warmonger]}, blue: {agendas: []}}}
---
name: the dial on 24 completes Technophile
game: civilization
map: [grassland]
map-complete: true
agendas: [Technophile]
players:
  red: {capital: A1, tech: 23, focus-row: [science, economy, culture, industry, military]}
  blue: {tech: 23}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: [civ/VEDA.5]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, agendas: [Technophile]}, blue: {agendas: []}}}
---
name: so does passing it
game: civilization
map: [grassland]
map-complete: true
agendas: [Technophile]
players:
  red: {capital: A1, tech: 23, focus-row: [economy, science, culture, industry, military]}
  blue: {}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VEDA.5, civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, agendas: [Technophile]}, blue: {agendas: []}}}
---
name: 15 spaces by water or the edge complete Explorer
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Explorer]
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15], focus-row: [science, economy, industry, military, culture]}
  blue: {}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15], agendas: [Explorer]}, blue: {agendas: []}}}
---
name: a space inland does not count
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Explorer]
players:
  red: {capital: A1, tokens: [B2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15], focus-row: [science, economy, industry, military, culture]}
  blue: {tokens: [A2]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [B2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15], agendas: []}, blue: {tokens: [A2]}}}
---
name: 8 cities with the capital complete Civilized
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
agendas: [Civilized]
players:
  red: {capital: A1, cities: [A3, A5, A7, A9, A11, A13, A15], focus-row: [science, economy, industry, military, culture]}
  blue: {}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3, A5, A7, A9, A11, A13, A15], agendas: [Civilized]}, blue: {agendas: []}}}
---
name: 5 mature cities complete Populous
game: civilization
map: [grassland water grassland water grassland water grassland water grassland]
map-complete: true
agendas: [Populous]
players:
  red: {capital: A1, cities: [A3, A5, A7, A9], focus-row: [science, economy, industry, military, culture]}
  blue: {}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D2-summary]
  after: {players: {red: {capital: A1, cities: [A3, A5, A7, A9], agendas: [Populous]}, blue: {agendas: []}}}
---
name: 4 do not
game: civilization
map: [grassland water grassland water grassland water grassland water grassland grassland]
map-complete: true
agendas: [Populous]
players:
  red: {capital: A1, cities: [A3, A5, A7, A9], focus-row: [science, economy, industry, military, culture]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.9]
  only-open: []
  only-unconfirmed: []
  after: {players: {red: {capital: A1, cities: [A3, A5, A7, A9], agendas: []}}}
---
name: 2 natural wonders complete Preservationist
game: civilization
map: [grassland]
map-complete: true
agendas: [Populous]
players:
  red: {capital: A1, natural-wonders: [Pantanal, Grand Mesa], focus-row: [science, economy, industry, military, culture]}
  blue: {}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset, civ/victory.agenda]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, agendas: [Preservationist]}, blue: {agendas: []}}}
---
name: an agenda on each of the three cards wins
game: civilization
map: [grassland]
map-complete: true
agendas: [Warmonger, Technophile, Explorer]
turn: red
players:
  red: {capital: A1, agendas: [Warmonger, Explorer], wonders: [Oracle, Pyramids]}
  blue: {agendas: [Warmonger]}
move: "victory"
expect:
  verdict: legal
  only-holds: [civ/victory.agenda, civ/victory.win]
  only-withheld: [civ/victory.agenda]
  says: [red has an agenda on every]
  not-says: [Nobody is known, Not completed by red]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {turn: red, players: {red: {capital: A1}}}
  winners: [red]
---
name: two of three do not
game: civilization
map: [grassland]
map-complete: true
agendas: [Warmonger, Technophile, Explorer]
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly, Populous]}
move: "victory"
expect:
  verdict: legal
  only-holds: [civ/victory.win]
  only-withheld: [civ/victory.agenda]
  says: [game goes on, 'Not completed by red: Aesthetic and Explorer.']
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: so the claim is refused
game: civilization
map: [grassland]
map-complete: true
agendas: [Warmonger, Technophile, Explorer]
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly]}
  blue: {agendas: [Explorer]}
move: "red: victory"
expect:
  verdict: illegal
  only-cites: [civ/victory.win]
  not-says: [by blue]
  only-other-readings: []
---
name: a rival's lack does not spoil a claim
game: civilization
map: [grassland]
map-complete: true
agendas: [Warmonger, Technophile, Explorer]
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly, Explorer]}
  blue: {}
move: "red: victory"
expect:
  verdict: legal
  only-holds: [civ/victory.win]
  only-withheld: [civ/victory.agenda]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: victory is checked when the first player's turn begins
game: civilization
map: [grassland]
map-complete: true
agendas: [Warmonger, Technophile, Explorer]
turn: blue
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly, Explorer]}
  blue: {}
move: "victory"
expect:
  verdict: illegal
  only-cites: [civ/victory.win]
  only-other-readings: []
---
name: more wonders break a tie
game: civilization
map: [grassland grassland grassland]
map-complete: true
agendas: [Warmonger, Technophile, Explorer]
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly, Explorer], tokens: [A2]}
  blue: {agendas: [Warmonger, Scholarly, Explorer], wonders: [Petra]}
move: "red: victory"
expect:
  verdict: illegal
  only-cites: [civ/victory.win]
  says: [beats red in the tie]
  only-other-readings: []
---
name: then more spaces
game: civilization
map: [grassland grassland grassland]
map-complete: true
agendas: [Warmonger, Technophile, Explorer]
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly, Explorer], tokens: [A2]}
  blue: {agendas: [Warmonger, Scholarly, Explorer], capital: A3}
move: "red: victory"
expect:
  verdict: legal
  only-holds: [civ/victory.win]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2]}, blue: {capital: A3}}}
  winners: [red]
---
name: a tie after that is not settled
game: civilization
map: [grassland grassland grassland]
map-complete: true
agendas: [Warmonger, Technophile, Explorer]
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly, Explorer]}
  blue: {agendas: [Warmonger, Scholarly, Explorer], capital: A3}
move: "victory"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: without the cards in play nothing can be said
game: civilization
map: [grassland]
map-complete: true
agendas: [Warmonger, Technophile]
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly]}
move: "victory"
expect:
  verdict: depends
  not-says: [has an agenda on every]
  only-depends-on: [agendas]
  only-other-readings: []
---
name: unless a listed card is lacking
game: civilization
map: [grassland]
map-complete: true
agendas: [Warmonger]
players:
  red: {capital: A1}
move: "victory"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/victory.agenda]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: an undrawn shore may complete the last agenda
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
agendas: [Warmonger, Technophile, Explorer]
players:
  red: {capital: A1, agendas: [Warmonger, Scholarly], tokens: [A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15]}
move: "victory"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: four cities are not asked about maturity
game: civilization
map: [grassland water grassland water grassland water grassland]
map-complete: true
agendas: [Populous]
players:
  red: {capital: A1, cities: [A3, A5, A7], focus-row: [science, economy, industry, military, culture]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3, A5, A7]}}}
---
name: the dial is not cited for a player's move
game: civilization
map: [grassland]
map-complete: true
event-dial: 3
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
