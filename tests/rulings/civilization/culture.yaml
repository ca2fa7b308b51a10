# Culture: where control tokens go, how many, what they take, and mature cities.
name: two tokens go next to the capital
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [up to 2 control tokens, A2 is next to the city on A1, A2 holds no control token, token on B1 is unreinforced]
  not-says: [need not be next]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2, B1]}}}
  targets: [A2, B1]
---
name: Early Empire places no third token
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A1, A3, B1"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.1]
  says: [the one on B1 is one more]
  only-other-readings: []
---
name: a trade token buys a third
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, trade: {culture: 1, science: 1}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. spend 1. place A1, A3, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [up to 3]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2, trade: {culture: 0, science: 1}, tokens: [A1, A3, B1]}}}
---
name: spend may be written last
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A1, A3, B1. spend 1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2}}}
  needs: {trade: 1}
---
name: only the culture card places tokens
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, industry, military, science]}
move: "red: science. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.1]
  says: [takes the culture card]
  only-other-readings: []
---
name: a resource is taken and does not block
game: civilization
map: [grassland hills]
map-complete: true
resources: {A2: marble}
players:
  red: {capital: A1, resources: {marble: 1, oil: 1}, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.2, civ/KULTURA.3, civ/KULTURA.4, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [takes marble from A2, as hard as its terrain (hills), A2 (hills) has difficulty 2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {resources: {}, players: {red: {capital: A1, resources: {marble: 2, oil: 1}, tokens: [A2]}}}
---
name: a resource elsewhere stays
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
resources: {B1: oil}
players:
  red: {capital: A1, resources: {oil: 0}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {resources: {B1: oil}, players: {red: {capital: A1, resources: {oil: 0}, tokens: [A2]}}}
---
name: a resource does not ease its terrain
game: civilization
map: [grassland forest]
map-complete: true
resources: {A2: marble}
players:
  red: {capital: A1, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3, civ/KULTURA.4]
  says: ['difficulty 3, and the card allows 2']
  only-other-readings: []
---
name: no token on water
game: civilization
map: [grassland water]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  says: [A2 is water]
  only-other-readings: []
---
name: forest takes slot 3
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2]}}}
---
name: forest is beyond slot 2
game: civilization
map: [grassland forest, grassland grassland]
map-complete: true
resources: {B1: oil}
natural-wonders: {B2: Pantanal}
players:
  red: {capital: A1, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  not-says: [which the card allows]
  only-other-readings: []
---
name: desert takes slot 4
game: civilization
map: [grassland desert]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, culture, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: desert is beyond slot 3
game: civilization
map: [grassland desert]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  only-other-readings: []
---
name: mountains take slot 5
game: civilization
map: [grassland mountains]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a trade token buys no harder terrain
game: civilization
map: [grassland mountains]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, culture, military]}
move: "red: culture. spend 1. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  only-other-readings: []
---
name: a natural wonder is taken from slot 5
game: civilization
map: [grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.2, civ/KULTURA.3, civ/KULTURA.5, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [takes Pantanal]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2], natural-wonders: [Pantanal]}}}
---
name: a natural wonder has difficulty 5 whatever is drawn
game: civilization
map: [grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, focus-row: [science, economy, industry, culture, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3, civ/KULTURA.5]
  only-other-readings: []
---
name: a natural wonder drawn on water is land
game: civilization
map: [grassland water]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.2, civ/KULTURA.3, civ/KULTURA.5, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: no token on one's own token
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.7]
  only-other-readings: []
---
name: no token twice on one space
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2, A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.7]
  only-other-readings: []
---
name: no token on a rival's reinforced token
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {reinforced: [A2]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.7]
  only-other-readings: []
---
name: no token on a barbarian
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.7]
  says: [holds a barbarian]
  only-other-readings: []
---
name: no token on a city
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {cities: [A2]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.7]
  only-other-readings: []
---
name: no token on a capital
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {capital: A2}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.7]
  only-other-readings: []
---
name: no token on a city-state
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Geneva}
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.7]
  only-other-readings: []
---
name: a caravan does not block a token
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {caravans: [A2]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2]}, blue: {caravans: [A2]}}}
---
name: every broken rule is named
game: civilization
map: [grassland grassland mountains]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [culture, science, economy, industry, military]}
move: "red: culture. place A3"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3, civ/KULTURA.7, civ/KULTURA.8]
  only-other-readings: []
---
name: tokens may go to different cities
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A5], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2, A4"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [A4 is next to the city on A5]
  not-says: [A2 is next to the city on A1 and]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A5], tokens: [A2, A4]}}}
---
name: D1, a token must touch a city
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A4"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  not-says: [need not]
  only-other-readings: [D1-summary]
---
name: D1, to the letter a token goes anywhere
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
readings: [D1-summary]
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A4"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [need not be next to a city]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [no-D1-summary]
  after: {players: {red: {capital: A1, tokens: [A4]}}}
---
name: D1, by a city the readings agree
game: civilization
map: [grassland grassland]
map-complete: true
readings: [summary]
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  not-says: [need not]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: one's own token is no city
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A3"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: a rival's city does not count
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {cities: [A4]}
move: "red: culture. place A3"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: a rival's city beside one's own is not named
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {cities: [A3]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  not-says: [A3]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {cities: [A3]}}}
---
name: a city ringed by its own tokens is mature
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [B3], tokens: [A3, A4, B2, B4, C3], reinforced: [C4]}
move: "event: trade. red gains science"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/event.trade, civ/trade.gain]
  only-withheld: [civ/KULTURA.9, civ/trade.cap]
  says: [city on B3 is mature, red gains 1 trade token]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [B3], tokens: [A3, A4, B2, B4, C3], reinforced: [C4]}}}
---
name: one gap spoils the ring
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [B3], tokens: [A3, A4, B2, B4, C3]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/KULTURA.9, civ/event.trade]
  says: ['B3 is not mature: its ring is open on C4']
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [B3], tokens: [A3, A4, B2, B4, C3]}}}
---
name: D2, water closes a ring
game: civilization
map: [grassland grassland water water grassland, grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: B3, tokens: [B2, B4, C3, C4]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/event.trade]
  only-withheld: []
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: [D2-summary]
  after: {players: {red: {capital: B3, tokens: [B2, B4, C3, C4], pending: {trade: 1}}}}
---
name: D2, to the letter water does not
game: civilization
map: [grassland grassland water water grassland, grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
readings: [D2-summary]
players:
  red: {capital: B3, tokens: [B2, B4, C3, C4]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/KULTURA.9, civ/event.trade]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [no-D2-summary]
  after: {players: {red: {capital: B3, tokens: [B2, B4, C3, C4]}}}
---
name: D2, a rival's token spoils a ring
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, tokens: [A1]}
  blue: {tokens: [A3]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/KULTURA.9, civ/event.trade]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D2-summary]
  after: {players: {red: {capital: A2, tokens: [A1]}, blue: {tokens: [A3]}}}
---
name: D2, to the letter any token will do
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [D2-summary]
players:
  red: {capital: A2, tokens: [A1]}
  blue: {tokens: [A3]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/event.trade]
  only-withheld: [civ/event.trade]
  says: [blue has no city known to be mature]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: [no-D2-summary]
  after: {players: {red: {capital: A2, tokens: [A1]}, blue: {tokens: [A3]}}}
---
name: D2, to the letter an empty space still spoils a ring
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
readings: [D2-summary]
players:
  red: {capital: A2, tokens: [A1, A4]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/KULTURA.9, civ/event.trade]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2, tokens: [A1, A4]}}}
---
name: maturity depends on undrawn ground
game: civilization
map: [grassland grassland, grassland grassland]
players:
  red: {capital: A1, tokens: [A2, B1]}
move: "event: trade"
expect:
  verdict: depends
  says: [Whether the city on A1 is mature]
  only-depends-on: [map]
  only-other-readings: []
---
name: nothing is handed out while maturity is in doubt
game: civilization
map: [grassland grassland, grassland grassland]
players:
  red: {capital: A1, tokens: [A2, B1]}
move: "event: trade. red gains science"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: a drawn gap settles maturity
game: civilization
map: [grassland grassland, grassland grassland]
players:
  red: {capital: A1, tokens: [A2]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/KULTURA.9, civ/event.trade]
  says: [open on B1.]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2]}}}
---
name: with slots unknown, grassland is always allowed
game: civilization
map: [grassland grassland]
players:
  red: {capital: A1}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [from a slot that the situation does not give]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [culture, '?', '?', '?', '?']}}}
---
name: with slots unknown, forest depends
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1}
move: "red: culture. place A2"
expect:
  verdict: depends
  says: [slot 3 or higher]
  not-says: [which the card allows]
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: with slots unknown, water is still illegal
game: civilization
map: [grassland water]
map-complete: true
players:
  red: {capital: A1}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  only-other-readings: []
---
name: the slots left over bound an unknown one
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, '?', '?', military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [culture, science, economy, '?', military]}}}
---
name: the slots left over may all be too low
game: civilization
map: [grassland desert]
map-complete: true
players:
  red: {capital: A1, focus-row: ['?', '?', '?', science, economy]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  only-other-readings: []
---
name: a card that may or may not move up has an unknown slot
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: ['?', science, '?', economy, military]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [culture, '?', '?', economy, military]}}}
---
name: unknown ground may be water
game: civilization
map: ['grassland ?']
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: an undrawn neighbour is unknown ground
game: civilization
map: [grassland]
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: unknown ground under a resource is land
game: civilization
map: ['grassland ?']
map-complete: true
resources: {A2: oil}
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.2, civ/KULTURA.3, civ/KULTURA.4, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {resources: {}, players: {red: {capital: A1}}}
---
name: but it may be too hard
game: civilization
map: ['grassland ?']
map-complete: true
resources: {A2: oil}
players:
  red: {capital: A1, focus-row: [culture, science, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: unknown ground elsewhere does not matter
game: civilization
map: ['grassland grassland ?', '? forest ?']
map-complete: true
players:
  red: {capital: A1, focus-row: [culture, science, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a card's number of tokens can be stated
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, overrides: {Early Empire: {tokens: 3}}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A1, A3, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2}}}
---
name: a stated number is the card's own before its type's
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {Early Empire: {tokens: 1}, culture: {tokens: 2}}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2, B1"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.1]
  not-says: [2 control]
  only-other-readings: []
---
name: the card's own number replaces its type's
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {Early Empire: {tokens: 2}, culture: {tokens: 1}, tokens: 1}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: the card's own number replaces a bare one
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {Early Empire: {tokens: 2}, tokens: 1}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a type's number replaces a bare one
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, overrides: {culture: {tokens: 3}, science: {tokens: 1}, tokens: 1}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A1, A3, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2}}}
---
name: a bare number is the played card's
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {tokens: 1}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2, B1"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.1]
  only-other-readings: []
---
name: a rival's stated number is not the mover's
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {overrides: {tokens: 1}}
move: "red: culture. place A2, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
