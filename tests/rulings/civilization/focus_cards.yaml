# The abilities of the better focus cards.
name: Drama and Poetry shifts a token onto any terrain
game: civilization
map: [grassland grassland mountains]
map-complete: true
players:
  red: {capital: A1, focus-row: [Drama and Poetry, science, economy, industry, military]}
move: "red: culture. place A2. shift A2 to A3"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/card.drama-and-poetry, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A3]}}}
---
name: a shifted token stays reinforced
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, reinforced: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
move: "red: culture. use Drama and Poetry A2 to A3"
expect:
  verdict: legal
  only-holds: [civ/card.drama-and-poetry, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.6]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, reinforced: [A3], tokens: []}}}
---
name: Early Empire shifts nothing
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
  says: [does not have]
  only-other-readings: []
---
name: the card must be the one played
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: {Drama and Poetry: 1}, tokens: [A2]}
move: "red: industry. shift A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/card.drama-and-poetry]
  only-other-readings: []
---
name: one shift
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
move: "red: culture. shift A2 to A3. shift A3 to A4"
expect:
  verdict: illegal
  only-cites: [civ/card.drama-and-poetry]
  only-other-readings: []
---
name: the shift comes last
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
move: "red: culture. shift A2 to A3. place A2"
expect:
  verdict: illegal
  only-cites: [civ/card.drama-and-poetry]
  only-other-readings: []
---
name: one step only
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
move: "red: culture. shift A2 to A4"
expect:
  verdict: illegal
  only-cites: [civ/card.drama-and-poetry]
  only-other-readings: []
---
name: not onto water
game: civilization
map: [grassland grassland water]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
move: "red: culture. shift A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/card.drama-and-poetry]
  only-other-readings: []
---
name: not onto a resource
game: civilization
map: [grassland grassland grassland]
map-complete: true
resources: {A3: oil}
players:
  red: {capital: A1, tokens: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
move: "red: culture. shift A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/card.drama-and-poetry]
  only-other-readings: []
---
name: not a rival's token
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Drama and Poetry, science, economy, industry, military]}
  blue: {tokens: [A2]}
move: "red: culture. shift A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/card.drama-and-poetry]
  only-other-readings: []
---
name: onto unknown ground it depends
game: civilization
map: ['grassland grassland ?']
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [Drama and Poetry, science, economy, industry, military]}
move: "red: culture. shift A2 to A3"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: Civil Service places a third token by any friendly space
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Civil Service, science, economy, industry, military]}
move: "red: culture. place A2, B1, A3"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/card.civil-service, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2, civ/card.civil-service]
  only-open: []
  only-unconfirmed: []
  after: {players: {red: {capital: A1, tokens: [A2, B1, A3]}}}
---
name: the third may be by a city too
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, focus-row: [Civil Service, science, economy, industry, military]}
move: "red: culture. place A1, A3, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/card.civil-service, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2, civ/card.civil-service]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2}}}
---
name: the far one may be written first
game: civilization
map: [grassland grassland grassland, grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [C1], focus-row: [Civil Service, science, economy, industry, military]}
move: "red: culture. place C2, A2, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/card.civil-service, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2, civ/card.civil-service]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2, B1, C1, C2]}}}
---
name: only one is free of the cities
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Civil Service, science, economy, industry, military]}
move: "red: culture. place A2, A3, A4"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: and it needs a friendly neighbour
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Civil Service, science, economy, industry, military]}
  blue: {tokens: [A3]}
move: "red: culture. place A4"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: there is no fourth
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, focus-row: [Civil Service, science, economy, industry, military]}
move: "red: culture. place A1, A3, B1, B2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.1]
  only-other-readings: []
---
name: Mass Media places three and converts a token
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, focus-row: [Mass Media, science, economy, industry, military]}
  blue: {tokens: [A5]}
move: "red: culture. place A1, A3, B1. use Mass Media A5"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/card.mass-media, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2, tokens: [A1, A3, B1, A5]}, blue: {tokens: []}}}
---
name: a reinforced token is only turned
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Mass Media, science, economy, industry, military]}
  blue: {reinforced: [A3]}
move: "red: culture. use Mass Media A3"
expect:
  verdict: legal
  only-holds: [civ/card.mass-media, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: []}, blue: {reinforced: [], tokens: [A3]}}}
---
name: not beyond 2
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Mass Media, science, economy, industry, military]}
  blue: {tokens: [A4]}
move: "red: culture. use Mass Media A4"
expect:
  verdict: illegal
  only-cites: [civ/card.mass-media]
  only-other-readings: []
---
name: not a city
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Mass Media, science, economy, industry, military]}
  blue: {cities: [A3]}
move: "red: culture. use Mass Media A3"
expect:
  verdict: illegal
  only-cites: [civ/card.mass-media]
  only-other-readings: []
---
name: not one's own token
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3], focus-row: [Mass Media, science, economy, industry, military]}
move: "red: culture. use Mass Media A3"
expect:
  verdict: illegal
  only-cites: [civ/card.mass-media]
  only-other-readings: []
---
name: not twice
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Mass Media, science, economy, industry, military]}
  blue: {tokens: [A2, A3]}
move: "red: culture. use Mass Media A3. use Mass Media A2"
expect:
  verdict: illegal
  only-cites: [civ/card.mass-media]
  only-other-readings: []
---
name: Mathematics gives a token first, which may be spent at once
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, trade: {science: 0}, focus-row: [Mathematics, economy, culture, industry, military]}
  blue: {}
move: "red: science. gain science. spend 1"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/card.mathematics, civ/trade.gain, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 0}, tech: 2}}}
---
name: Astrology gives none
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, industry, military, science]}
move: "red: science. gain science"
expect:
  verdict: illegal
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: Replaceable Parts gives a resource not held
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: {oil: 0, marble: 1}, focus-row: [Replaceable Parts, economy, culture, industry, military]}
  blue: {resources: {oil: 1}}
move: "red: science. gain oil"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/card.replaceable-parts, civ/resource.supply, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, resources: {oil: 1, marble: 1}, pending: {}}, blue: {resources: {oil: 1}}}}
---
name: not one that is held
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: {oil: 1}, focus-row: [Replaceable Parts, economy, culture, industry, military]}
move: "red: science. gain oil"
expect:
  verdict: illegal
  only-cites: [civ/card.replaceable-parts]
  only-other-readings: []
---
name: with all four held it gives none
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: [oil, marble, mercury, diamond], focus-row: [Replaceable Parts, economy, culture, industry, military]}
  blue: {}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/card.replaceable-parts, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, resources: {oil: 1}}}}
---
name: Nuclear Power strikes a space and its neighbours
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], tech: 14, focus-row: [economy, culture, industry, military, Nuclear Power]}
  blue: {reinforced: [A3], cities: [A4], tokens: [A5]}
move: "red: science. use Nuclear Power A3"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/card.nuclear-power, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: []}, blue: {reinforced: [], cities: [A4], tokens: [A3, A5]}}}
---
name: only from slot 5
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, industry, Nuclear Power, military]}
move: "red: science. use Nuclear Power A2"
expect:
  verdict: illegal
  only-cites: [civ/card.nuclear-power]
  only-other-readings: []
---
name: only once
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, industry, military, Nuclear Power]}
move: "red: science. use Nuclear Power A2. use Nuclear Power A2"
expect:
  verdict: illegal
  only-cites: [civ/card.nuclear-power]
  only-other-readings: []
---
name: only before the dial moves
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, industry, military, Nuclear Power]}
move: "red: science. upgrade to Currency. use Nuclear Power A2"
expect:
  verdict: illegal
  only-cites: [civ/card.nuclear-power]
  only-other-readings: []
---
name: Currency has two caravans of range 4
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Currency, science, culture, industry, military]}
move: "red: economy. caravan A1 to A5. caravan A1 to A4"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A4, A5]}}}
  routes: [[A1, A2, A3, A4, A5], [A1, A2, A3, A4]]
---
name: Currency removes a barbarian and earns nothing
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A3, A4]
players:
  red: {capital: A1, focus-row: [Currency, science, culture, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/card.currency, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: [Currency]
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1, caravans: [A3], pending: {}}}}
---
name: it does not pass through one
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [Currency, science, culture, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-unconfirmed: [Currency]
  only-other-readings: []
---
name: nor reach one on a city-state
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [Currency, science, culture, industry, military]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: illegal
  only-cites: [civ/BARBARI.10, civ/EKONOMIKA.3]
  only-other-readings: []
---
name: Currency is idle with no barbarian
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Currency, science, culture, industry, military]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  not-cites: [civ/card.currency]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Steam Power crosses water with range 6
game: civilization
map: [grassland water water water water water water]
map-complete: true
players:
  red: {capital: A1, focus-row: [Steam Power, science, culture, industry, military]}
move: "red: economy. caravan A1 to A7"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/card.steam-power, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  says: ['cross the water on A2, A3']
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A7]}}}
---
name: over land it needs no such leave
game: civilization
map: [water grassland]
map-complete: true
players:
  red: {caravans: [A1], focus-row: [Steam Power, science, culture, industry, military]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {caravans: [A2]}}}
---
name: it exchanges a resource
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: {oil: 1, marble: 0}, focus-row: [Steam Power, science, culture, industry, military]}
  blue: {resources: {oil: 0}}
move: "red: economy. use Steam Power oil for marble"
expect:
  verdict: legal
  only-holds: [civ/card.steam-power, civ/resource.supply, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, resources: {oil: 0, marble: 1}}, blue: {resources: {oil: 0}}}}
---
name: one that is held
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Steam Power, science, culture, industry, military]}
move: "red: economy. use Steam Power oil for marble"
expect:
  verdict: illegal
  only-cites: [civ/card.steam-power]
  only-other-readings: []
---
name: for another
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: {oil: 1}, focus-row: [Steam Power, science, culture, industry, military]}
move: "red: economy. use Steam Power oil for oil"
expect:
  verdict: illegal
  only-cites: [civ/card.steam-power]
  only-other-readings: []
---
name: after the caravans
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, resources: {oil: 1}, focus-row: [Steam Power, science, culture, industry, military]}
move: "red: economy. use Steam Power oil for marble. caravan A1 to A2"
expect:
  verdict: illegal
  only-cites: [civ/card.steam-power]
  only-other-readings: []
---
name: Capitalism resolves another card as slot 1, in place
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [culture, Capitalism, industry, military, science]}
  blue: {}
move: "red: economy. science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/card.capitalism, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/turn.reset]
  not-says: [Astrology is played]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 1, focus-row: [Capitalism, culture, industry, military, science]}}}
---
name: it may be claimed by name
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Capitalism, science, culture, industry, military]}
move: "red: economy. use Capitalism culture"
expect:
  verdict: legal
  only-holds: [civ/card.capitalism, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/turn.reset]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: once a turn
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Capitalism, science, culture, industry, military]}
move: "red: economy. science. culture"
expect:
  verdict: illegal
  only-cites: [civ/card.capitalism, civ/turn.card]
  only-other-readings: []
---
name: not itself
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Capitalism, science, culture, industry, military]}
move: "red: economy. economy"
expect:
  verdict: illegal
  only-cites: [civ/card.capitalism, civ/turn.card]
  only-other-readings: []
---
name: not when another card was played
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: {Capitalism: 1}}
  blue: {wonders: [Venetian Arsenal]}
move: "red: culture. science"
expect:
  verdict: illegal
  only-cites: [civ/card.capitalism, civ/turn.card]
  only-other-readings: []
---
name: the second card starts afresh
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, focus-row: [Capitalism, science, culture, industry, military]}
move: "red: economy. spend 1. culture. place A1, A3, B1"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.1]
  only-other-readings: []
---
name: Capitalism has three caravans
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Capitalism, science, culture, industry, military]}
move: "red: economy. caravan A1 to A2. caravan A1 to A2. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A2, A2, A2]}}}
---
name: Animal Husbandry builds where a caravan stands
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A6], focus-row: [Animal Husbandry, science, economy, culture, military]}
  blue: {caravans: [A6]}
move: "red: industry. city A6"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/card.animal-husbandry, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: [Animal Husbandry]
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [], cities: [A6]}, blue: {caravans: [A6]}}}
---
name: in range 3 the caravan stays
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A4], focus-row: [Animal Husbandry, science, economy, culture, military]}
move: "red: industry. city A4"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/card.animal-husbandry]
  only-open: []
  only-unconfirmed: [Animal Husbandry]
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A4], cities: [A4]}}}
---
name: a rival's caravan does not serve
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Animal Husbandry, science, economy, culture, military]}
  blue: {caravans: [A6]}
move: "red: industry. city A6"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
---
name: nor does Pottery build there
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A6], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A6"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
---
name: with a caravan no other space is needed
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {caravans: [A2], focus-row: [Animal Husbandry, science, economy, culture, military]}
move: "red: industry. city A2"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/card.animal-husbandry, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: [Animal Husbandry]
  only-other-readings: []
  after: {players: {red: {caravans: [], cities: [A2]}}}
---
name: Nationalism counts 4 over water
game: civilization
map: [grassland water water water grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Nationalism, science, economy, culture, military]}
move: "red: industry. city A5"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/card.nationalism, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Nationalism makes 7 in slot 5
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, Nationalism]}
move: "red: industry. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/card.nationalism, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: and its slot elsewhere
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, Nationalism, military]}
move: "red: industry. spend 3. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/card.nationalism]
  says: [comes to 7]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Urbanization puts two tokens by the new city
game: civilization
map: [grassland water water water grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Urbanization, science, economy, culture, military]}
move: "red: industry. city A6. place A5, A7"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/card.urbanization, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A6], tokens: [A5, A7]}}}
---
name: not three
game: civilization
map: [grassland grassland grassland grassland, grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Urbanization, science, economy, culture, military]}
move: "red: industry. city A3. place A2, A4, B2"
expect:
  verdict: illegal
  only-cites: [civ/card.urbanization]
  only-other-readings: []
---
name: not by another city
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [Urbanization, science, economy, culture, military]}
move: "red: industry. city A4. place A2"
expect:
  verdict: illegal
  only-cites: [civ/card.urbanization]
  only-other-readings: []
---
name: Pottery puts none
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3. place A4"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.1]
  only-other-readings: []
---
name: Iron Working gives 3 against a barbarian at range 3
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, focus-row: [Iron Working, science, economy, culture, industry]}
move: "red: military. attack A4"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/card.iron-working, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Iron Working]
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1}}}
  combat: {attacker: {total: 4}}
---
name: and 1 against others
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [Iron Working, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.6, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/card.iron-working]
  only-open: [combat]
  only-unconfirmed: [Iron Working]
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
  combat: {attacker: {total: 2}}
---
name: Mass Production attacks over water with 2
game: civilization
map: [grassland water water grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, focus-row: [Mass Production, science, economy, culture, industry]}
move: "red: military. attack A4"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/card.mass-production, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Mass Production]
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1}}}
  combat: {attacker: {total: 3}}
---
name: it also reinforces its slot less its attacks
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, tokens: [A2, A3], focus-row: [science, Mass Production, economy, culture, industry]}
move: "red: military. attack A4. reinforce A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.1, civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/card.mass-production, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Mass Production]
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1, tokens: [A3], reinforced: [A2]}}}
---
name: and no more
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, tokens: [A2, A3], focus-row: [science, Mass Production, economy, culture, industry]}
move: "red: military. attack A4. reinforce A2, A3"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.1]
  only-other-readings: []
---
name: also when it reinforces first
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, tokens: [A2, A3], focus-row: [science, Mass Production, economy, culture, industry]}
move: "red: military. reinforce A2, A3. attack A4"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.1]
  only-other-readings: []
---
name: a second attack counts too
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, tokens: [A2, A3], focus-row: [science, Mass Production, economy, culture, industry]}
move: "red: military. reinforce A2. attack A4. roll 1 vs 6. attack A4"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.1]
  only-other-readings: []
---
name: reinforcing alone needs no ability
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [Mass Production, science, economy, culture, industry]}
move: "red: military. reinforce A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.1, civ/VOJENSTVI.2, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/card.mass-production]
  only-open: []
  only-unconfirmed: [Mass Production]
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [], reinforced: [A2]}}}
---
name: reinforcing a token just won is not settled
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, Mass Production]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 6 vs 1. reinforce A2"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: nor one that may have been won
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, Mass Production]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. reinforce A2"
expect:
  verdict: depends
  only-depends-on: [move]
---
name: Flight counts 5 over anything
game: civilization
map: [grassland water grassland grassland grassland grassland]
map-complete: true
barbarians: [A3, A6]
city-states: {A5: Seoul}
players:
  red: {capital: A1, focus-row: [Flight, science, economy, culture, industry]}
  blue: {tokens: [A4]}
move: "red: military. attack A6"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/card.flight, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: ['way over A3, A4 and A5.', exactly what Flight]
  only-open: [combat]
  only-unconfirmed: [Flight]
  only-other-readings: []
  after: {barbarians: [A3, A6], players: {red: {capital: A1}, blue: {tokens: [A4]}}}
  combat: {attacker: {total: 4}}
---
name: Flight attacks three times and reinforces its whole slot
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, tokens: [A2], focus-row: [Flight, science, economy, culture, industry]}
move: "red: military. attack A3. roll 1 vs 6. attack A3. roll 1 vs 6. attack A3. roll 1 vs 6. reinforce A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.1, civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/card.flight, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/VOJENSTVI.14]
  not-says: [way over]
  only-open: []
  only-unconfirmed: [Flight]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, tokens: [], reinforced: [A2]}}}
---
name: Flight reinforcing alone needs no ability
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [Flight, science, economy, culture, industry]}
move: "red: military. reinforce A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.1, civ/VOJENSTVI.2, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/card.flight]
  only-open: []
  only-unconfirmed: [Flight]
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [], reinforced: [A2]}}}
