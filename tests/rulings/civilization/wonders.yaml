# The 24 world wonders.
name: Stonehenge chains over hills
game: civilization
map: [grassland hills hills hills, grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: {Stonehenge: A1}, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2, A3, A4, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset, civ/wonder.stonehenge]
  only-withheld: [civ/KULTURA.2, civ/wonder.stonehenge]
  only-open: []
  only-unconfirmed: []
  after: {players: {red: {capital: A1, wonders: {Stonehenge: A1}, tokens: [A2, A3, A4, B1]}}}
---
name: the chain is of hills only
game: civilization
map: [grassland hills grassland]
map-complete: true
players:
  red: {capital: A1, wonders: {Stonehenge: A1}, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2, A3"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: and starts on hills
game: civilization
map: [grassland grassland hills]
map-complete: true
players:
  red: {capital: A1, wonders: {Stonehenge: A1}, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2, A3"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: placed in this turn
game: civilization
map: [grassland hills hills]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], wonders: {Stonehenge: A1}, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A3"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: unknown ground may be hills
game: civilization
map: ['grassland hills ?']
map-complete: true
resources: {A3: oil}
players:
  red: {capital: A1, wonders: {Stonehenge: A1}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2, A3"
expect:
  verdict: depends
  only-depends-on: [map]
---
name: and has no gaps
game: civilization
map: [grassland hills grassland hills]
map-complete: true
players:
  red: {capital: A1, wonders: {Stonehenge: A1}, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2, A4"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: a rival's Stonehenge gives no chain
game: civilization
map: [grassland hills hills]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, economy, industry, military]}
  blue: {wonders: [Stonehenge]}
move: "red: culture. place A2, A3"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: the chain follows Hanging Gardens too
game: civilization
map: [grassland hills hills]
map-complete: true
players:
  red: {capital: A1, wonders: [Stonehenge, Hanging Gardens]}
move: "red: use Hanging Gardens A2. place A3"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/wonder.hanging-gardens, civ/wonder.stonehenge]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2, A3]}}}
---
name: Hanging Gardens place on difficulty 4
game: civilization
map: [grassland desert]
map-complete: true
turn: red
players:
  red: {capital: A1, wonders: [Hanging Gardens]}
  blue: {}
move: "red: use Hanging Gardens A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/wonder.hanging-gardens]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {turn: red, players: {red: {capital: A1, tokens: [A2], used: [Hanging Gardens]}}}
---
name: not on 5
game: civilization
map: [grassland mountains]
map-complete: true
players:
  red: {capital: A1, wonders: [Hanging Gardens]}
move: "red: use Hanging Gardens A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3, civ/wonder.hanging-gardens]
  only-other-readings: []
---
name: next to a city
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Hanging Gardens]}
move: "red: use Hanging Gardens A3"
expect:
  verdict: illegal
  only-cites: [civ/wonder.hanging-gardens]
  only-other-readings: []
---
name: once a turn
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Hanging Gardens]}
move: ["red: use Hanging Gardens A2", "red: use Hanging Gardens B1"]
expect:
  verdict: illegal
  only-cites: [civ/wonder.hanging-gardens]
  only-other-readings: []
---
name: and again in the next
game: civilization
map: [grassland grassland, grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Hanging Gardens], focus-row: [science, economy, culture, military, industry]}
  blue: {used: [Oracle]}
move: ["red: use Hanging Gardens A2. industry", "red: use Hanging Gardens B1"]
expect:
  verdict: legal
  only-holds: [civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/turn.card, civ/turn.reset, civ/wonder.hanging-gardens]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2, B1]}, blue: {used: [Oracle]}}}
---
name: at the turn's start
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Hanging Gardens], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. use Hanging Gardens A2"
expect:
  verdict: illegal
  only-cites: [civ/wonder.hanging-gardens]
  only-other-readings: []
---
name: of one's own turn
game: civilization
map: [grassland grassland]
map-complete: true
turn: blue
players:
  red: {capital: A1, wonders: [Hanging Gardens]}
  blue: {}
move: "red: use Hanging Gardens A2"
expect:
  verdict: illegal
  only-cites: [civ/turn.card]
  only-other-readings: []
---
name: Forbidden City destroys a neighbouring token
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Forbidden City]}
  blue: {reinforced: [A2], tokens: [A3]}
move: "red: use Forbidden City A2"
expect:
  verdict: legal
  only-holds: [civ/wonder.forbidden-city]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, used: [Forbidden City]}, blue: {reinforced: [], tokens: [A3]}}}
---
name: not a farther one
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Forbidden City]}
  blue: {tokens: [A2, A3]}
move: "red: use Forbidden City A3"
expect:
  verdict: illegal
  only-cites: [civ/wonder.forbidden-city]
  only-other-readings: []
---
name: not a city
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Forbidden City]}
  blue: {cities: [A2]}
move: "red: use Forbidden City A2"
expect:
  verdict: illegal
  only-cites: [civ/wonder.forbidden-city]
  only-other-readings: []
---
name: Chichen Itza allows empty forest anywhere
game: civilization
map: [grassland grassland grassland forest]
map-complete: true
players:
  red: {capital: A1, wonders: [Chichen Itza], focus-row: [science, economy, culture, industry, military]}
move: "red: culture. place A4"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/turn.card, civ/turn.reset, civ/wonder.chichen-itza]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  after: {players: {red: {capital: A1, tokens: [A4]}}}
---
name: by a city it is not needed
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, wonders: [Chichen Itza], focus-row: [science, economy, culture, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2, civ/wonder.chichen-itza]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: not other terrain
game: civilization
map: [grassland grassland grassland hills]
map-complete: true
players:
  red: {capital: A1, wonders: [Chichen Itza], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A4"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: not forest with a resource
game: civilization
map: [grassland grassland grassland forest]
map-complete: true
resources: {A4: oil}
players:
  red: {capital: A1, wonders: [Chichen Itza], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A4"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: not a rival's
game: civilization
map: [grassland grassland grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {wonders: [Chichen Itza]}
move: "red: culture. place A4"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.8]
  only-other-readings: [D1-summary]
---
name: whether it lifts the slot's limit is not settled
game: civilization
map: [grassland grassland grassland forest]
map-complete: true
players:
  red: {capital: A1, wonders: [Chichen Itza], focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A4"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: Sydney Opera House counts rival tokens
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, tokens: [A1], wonders: [Sydney Opera House]}
  blue: {tokens: [A3]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/event.trade, civ/wonder.sydney-opera-house]
  only-withheld: [civ/event.trade]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2, tokens: [A1]}, blue: {tokens: [A3]}}}
---
name: but no empty space
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, tokens: [A1], wonders: [Sydney Opera House]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/KULTURA.9, civ/event.trade, civ/wonder.sydney-opera-house]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2, tokens: [A1]}}}
---
name: and not for the rival
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, tokens: [A1]}
  blue: {tokens: [A3], wonders: [Sydney Opera House]}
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
name: Eiffel Tower takes the token that the rival picks
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Eiffel Tower]}
  blue: {reinforced: [A3], tokens: [A4]}
move: "red: use Eiffel Tower A3, A4"
expect:
  verdict: legal
  only-holds: [civ/wonder.eiffel-tower]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A3], used: [Eiffel Tower]}, blue: {reinforced: [], tokens: [A4]}}}
---
name: of two different tokens
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Eiffel Tower]}
  blue: {tokens: [A3]}
move: "red: use Eiffel Tower A3, A3"
expect:
  verdict: illegal
  only-cites: [civ/wonder.eiffel-tower]
  only-other-readings: []
---
name: both of them tokens
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Eiffel Tower]}
  blue: {tokens: [A3]}
move: "red: use Eiffel Tower A3, A4"
expect:
  verdict: illegal
  only-cites: [civ/wonder.eiffel-tower]
  only-other-readings: []
---
name: of one rival
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Eiffel Tower]}
  blue: {tokens: [A3]}
  green: {tokens: [A4]}
move: "red: use Eiffel Tower A3, A4"
expect:
  verdict: illegal
  only-cites: [civ/wonder.eiffel-tower]
  only-other-readings: []
---
name: Colossus adds six steps in all
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Colossus], focus-row: [Currency, science, culture, industry, military]}
move: "red: economy. caravan A1 to A10. caravan A1 to A6"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset, civ/wonder.colossus]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A10, A6]}}}
---
name: and no seventh
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Colossus], focus-row: [Currency, science, culture, industry, military]}
move: "red: economy. caravan A1 to A10. caravan A1 to A7"
expect:
  verdict: illegal
  only-cites: [civ/caravan.move]
  only-other-readings: []
---
name: within the card's range it is idle
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Colossus], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A1 to A4"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8, civ/wonder.colossus]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Great Lighthouse reaches any empty edge space
game: civilization
map: [grassland water water water water grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Lighthouse], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A6"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/turn.card, civ/turn.reset, civ/wonder.great-lighthouse]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A6]}}}
---
name: not one inland, even by water
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland water grassland, grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Lighthouse], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city C4"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
---
name: not one with a caravan
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Lighthouse], caravans: [A6], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A6"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
---
name: not for a card of range 1
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Lighthouse], overrides: {range: 1}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A6"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
---
name: not a rival's
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {wonders: [Great Lighthouse]}
move: "red: industry. city A6"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
---
name: an edge that is not drawn depends
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, wonders: [Great Lighthouse], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A6"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: in range it is idle
game: civilization
map: [grassland grassland grassland]
players:
  red: {capital: A1, wonders: [Great Lighthouse], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/wonder.great-lighthouse]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Great Zimbabwe stores a fourth token
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Zimbabwe], pending: {trade: 2}, trade: {Great Zimbabwe: 3}}
move: "red: gain Great Zimbabwe, Great Zimbabwe"
expect:
  verdict: legal
  only-holds: [civ/trade.cap, civ/trade.gain, civ/wonder.great-zimbabwe]
  only-withheld: [civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {Great Zimbabwe: 4}}}}
---
name: only for its owner
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, pending: {trade: 1}}
  blue: {wonders: [Great Zimbabwe]}
move: "red: gain Great Zimbabwe"
expect:
  verdict: illegal
  only-cites: [civ/wonder.great-zimbabwe]
  only-other-readings: []
---
name: they move to the row at the turn's start
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Zimbabwe], trade: {Great Zimbabwe: 3, science: 0}}
  blue: {trade: {science: 0}}
move: "red: use Great Zimbabwe science, science"
expect:
  verdict: legal
  only-holds: [civ/wonder.great-zimbabwe]
  only-withheld: [civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {Great Zimbabwe: 1, science: 2}}, blue: {trade: {science: 0}}}}
---
name: as many as are there
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Zimbabwe], trade: {Great Zimbabwe: 1}}
move: "red: use Great Zimbabwe science, science"
expect:
  verdict: illegal
  only-cites: [civ/wonder.great-zimbabwe]
  only-other-readings: []
---
name: and not later
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Zimbabwe], trade: {Great Zimbabwe: 1}, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. use Great Zimbabwe science"
expect:
  verdict: illegal
  only-cites: [civ/wonder.great-zimbabwe]
  only-other-readings: []
---
name: Machu Picchu makes slot 2 work as 3
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, wonders: [Machu Picchu], focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset, civ/wonder.machu-picchu]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: [Machu Picchu]
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: and no higher
game: civilization
map: [grassland desert]
map-complete: true
players:
  red: {capital: A1, wonders: [Machu Picchu], focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  only-other-readings: []
---
name: in slot 3 it is idle
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Machu Picchu], focus-row: [science, economy, culture, industry, military]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: [civ/wonder.machu-picchu]
  only-open: []
  only-unconfirmed: [Machu Picchu]
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a rival's is no help
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {wonders: [Machu Picchu]}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 1}}}
---
name: Big Ben adds 2 for each own caravan beside the battle
game: civilization
map: [grassland grassland grassland grassland, grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Big Ben], caravans: [A3, A3, A4], focus-row: [military, science, economy, culture, industry]}
  blue: {caravans: [B1]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset, civ/wonder.big-ben]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, caravans: [A3, A3, A4]}, blue: {caravans: [B1]}}}
  combat: {attacker: {total: 5}}
---
name: in defence too
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A3], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], wonders: [Big Ben], caravans: [A3]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset, civ/wonder.big-ben]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, caravans: [A3]}, blue: {tokens: [A2], caravans: [A3]}}}
  combat: {attacker: {total: 1}, defender: {total: 3}}
---
name: with none it is idle
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Big Ben], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/wonder.big-ben]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: Estadio do Maracana adds the economy card, which is reset
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [culture, science, economy, industry, military], wonders: [Estadio do Maracana]}
move: "red: military. economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset, civ/wonder.estadio-do-maracana]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [maracana-erratum]
  after: {players: {red: {capital: A1, caravans: [A2], focus-row: [economy, military, culture, science, industry]}}}
---
name: no other card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Estadio do Maracana], focus-row: [science, economy, culture, industry, military]}
move: "red: military. culture"
expect:
  verdict: illegal
  only-cites: [civ/turn.card, civ/wonder.estadio-do-maracana]
  only-other-readings: []
---
name: not the economy card twice
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Estadio do Maracana], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. economy"
expect:
  verdict: illegal
  only-cites: [civ/turn.card, civ/wonder.estadio-do-maracana]
  only-other-readings: []
---
name: no third card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Estadio do Maracana], focus-row: [science, economy, culture, industry, military]}
move: "red: military. economy. culture"
expect:
  verdict: illegal
  only-cites: [civ/turn.card, civ/wonder.estadio-do-maracana]
  only-other-readings: []
---
name: not a rival's
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {wonders: [Estadio do Maracana]}
move: "red: military. economy"
expect:
  verdict: illegal
  only-cites: [civ/turn.card]
  only-other-readings: []
---
name: the economy card first takes the erratum
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Estadio do Maracana], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. military"
expect:
  verdict: illegal
  only-cites: [civ/turn.card, civ/wonder.estadio-do-maracana]
  other-readings: {maracana-erratum: legal}
---
name: unless Capitalism allows it
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Estadio do Maracana], focus-row: [Capitalism, science, culture, industry, military]}
move: "red: economy. military"
expect:
  verdict: legal
  only-holds: [civ/card.capitalism, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/turn.reset]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Petra adds 2 in defence
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], wonders: [Petra]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset, civ/wonder.petra]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  says: [Petra adds 2 to the defence]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {defender: {total: 3}}
---
name: not in attack
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Petra], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/wonder.petra]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: 1}}
---
name: it keeps barbarians out of a city
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, cities: [A3], wonders: [Petra]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/wonder.petra]
  only-withheld: [civ/BARBARI.1]
  only-open: []
  only-unconfirmed: [Petra]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, cities: [A3]}}}
---
name: not off an unreinforced token
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, tokens: [A3], wonders: [Petra]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.4]
  only-withheld: [civ/BARBARI.5, civ/wonder.petra]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, tokens: []}}}
---
name: not out of a rival's city
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Petra]}
  blue: {cities: [A3]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.6]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}, blue: {cities: []}}}
---
name: Terracotta Army adds 2 in attack
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Terracotta Army], focus-row: [military, science, economy, culture, industry]}
  blue: {wonders: [Alhambra]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset, civ/wonder.combat]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: 3}}
---
name: Alhambra adds 2 in attack
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Alhambra], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset, civ/wonder.combat]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: 3}}
---
name: Alhambra adds 2 in defence
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], wonders: [Alhambra]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset, civ/wonder.combat]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {defender: {total: 3}}
---
name: Ruhr Valley adds 5 in defence
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], wonders: [Ruhr Valley]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset, civ/wonder.combat]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {defender: {total: 6}}
---
name: each on its own side only
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Ruhr Valley], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], wonders: [Terracotta Army]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/wonder.combat]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {attacker: {total: 1}, defender: {total: 1}}
---
name: a wonder's bonus can be stated
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Alhambra], overrides: {Alhambra: {attack: 4}, Petra: {attack: 9}}, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset, civ/wonder.combat]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: 5}}
---
name: Venetian Arsenal resolves slot 5 again as slot 1
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 15, wonders: [Venetian Arsenal], focus-row: [economy, culture, industry, military, science]}
move: "red: science. science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset, civ/wonder.venetian-arsenal]
  only-withheld: [civ/turn.reset]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 21}}}
---
name: not from slot 4
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Venetian Arsenal], focus-row: [economy, culture, industry, science, military]}
move: "red: science. science"
expect:
  verdict: illegal
  only-cites: [civ/turn.card, civ/wonder.venetian-arsenal]
  only-other-readings: []
---
name: not another card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Venetian Arsenal], focus-row: [economy, culture, industry, military, science]}
move: "red: science. culture"
expect:
  verdict: illegal
  only-cites: [civ/turn.card, civ/wonder.venetian-arsenal]
  only-other-readings: []
---
name: not a third time
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Venetian Arsenal], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. culture. culture"
expect:
  verdict: illegal
  only-cites: [civ/turn.card, civ/wonder.venetian-arsenal]
  only-other-readings: []
---
name: an unknown slot depends
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Venetian Arsenal]}
  blue: {}
move: "red: culture. culture"
expect:
  verdict: depends
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: Pentagon adds 2 and has no range
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A8]
players:
  red: {capital: A1, wonders: [Pentagon], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A8"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset, civ/wonder.pentagon]
  only-withheld: []
  says: [no limit of range]
  only-open: [combat]
  only-unconfirmed: [Masonry, Pentagon]
  only-other-readings: []
  after: {barbarians: [A8], players: {red: {capital: A1}}}
  combat: {attacker: {total: 3}}
---
name: it finds a way round
game: civilization
map: [grassland water water grassland, grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, wonders: [Pentagon], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A4"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset, civ/wonder.pentagon]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry, Pentagon]
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1}}}
  route: [A1, B1, B2, B3, A4]
---
name: whether obstacles stop it is not settled
game: civilization
map: [grassland water grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, wonders: [Pentagon], focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A3"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: it does nothing in defence
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], wonders: [Pentagon]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/wonder.pentagon]
  only-open: [combat]
  only-unconfirmed: [Masonry, Pentagon]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
---
name: Oracle swaps neighbouring cards
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, Currency, culture, industry, military], wonders: [Oracle]}
  blue: {focus-row: [military, culture, science, economy, industry]}
move: "red: use Oracle Currency, culture"
expect:
  verdict: legal
  only-holds: [civ/wonder.oracle]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [science, culture, Currency, industry, military], used: [Oracle]}, blue: {focus-row: [military, culture, science, economy, industry]}}}
---
name: a leader's row is written out once it changes
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Trajan, wonders: [Oracle]}
move: "red: use Oracle science, economy"
expect:
  verdict: legal
  only-holds: [civ/wonder.oracle]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [economy, science, military, culture, industry]}}}
---
name: not others
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], wonders: [Oracle]}
move: "red: use Oracle science, culture"
expect:
  verdict: illegal
  only-cites: [civ/wonder.oracle]
  only-other-readings: []
---
name: not a card with itself
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], wonders: [Oracle]}
move: "red: use Oracle science, Astrology"
expect:
  verdict: illegal
  only-cites: [civ/wonder.oracle]
  only-other-readings: []
---
name: not a card that is not there
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], wonders: [Oracle]}
  blue: {focus-row: {Currency: 1}}
move: "red: use Oracle science, Currency"
expect:
  verdict: illegal
  only-cites: [civ/wonder.oracle]
  only-other-readings: []
---
name: with slots unknown it depends
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Oracle]}
  blue: {}
move: "red: use Oracle science, culture"
expect:
  verdict: depends
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: Pyramids raise three level I cards
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Pyramids at A1. upgrade to Currency, Mathematics, Animal Husbandry"
expect:
  verdict: legal
  not-says: [Pottery goes back]
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/turn.card, civ/turn.reset, civ/wonder.pyramids]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [Animal Husbandry, Mathematics, Currency, culture, military]}}}
---
name: not four
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Pyramids at A1. upgrade to Currency, Mathematics, Iron Working, Drama and Poetry"
expect:
  verdict: illegal
  only-cites: [civ/wonder.pyramids]
  only-other-readings: []
---
name: not to level III
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Pyramids at A1. upgrade to Steam Power"
expect:
  verdict: illegal
  only-cites: [civ/wonder.pyramids]
  only-other-readings: []
---
name: not a level II card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, Animal Husbandry]}
move: "red: industry. wonder Pyramids at A1. upgrade to Nationalism"
expect:
  verdict: illegal
  only-cites: [civ/wonder.pyramids]
  only-other-readings: []
---
name: another wonder raises none
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Oracle at A1. upgrade to Currency"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.1]
  only-other-readings: []
---
name: Porcelain Tower raises two cards by one level
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, Animal Husbandry]}
move: "red: industry. wonder Porcelain Tower at A1. upgrade to Nationalism, Currency"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/turn.card, civ/turn.reset, civ/wonder.porcelain-tower]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: not three
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Porcelain Tower at A1. upgrade to Currency, Mathematics, Iron Working"
expect:
  verdict: illegal
  only-cites: [civ/wonder.porcelain-tower]
  only-other-readings: []
---
name: not one card twice
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Porcelain Tower at A1. upgrade to Currency, Steam Power"
expect:
  verdict: illegal
  only-cites: [civ/wonder.porcelain-tower]
  only-other-readings: []
---
name: Potala Palace takes three cards on building
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
  blue: {}
  green: {}
move: "red: industry. wonder Potala Palace at A1. take blue/Embassy. take Joint War from blue. take Embassy from green"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/turn.card, civ/turn.reset, civ/wonder.potala-palace]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [blue/Embassy, blue/Joint War, green/Embassy]}}}
---
name: not four
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
  blue: {}
move: "red: industry. wonder Potala Palace at A1. take Embassy. take Joint War. take Open Borders. take Defensive Pact"
expect:
  verdict: illegal
  says: [no more than 3 cards]
  only-cites: [civ/wonder.potala-palace]
  only-other-readings: []
---
name: from a rival who is named
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
  blue: {}
  green: {}
move: "red: industry. wonder Potala Palace at A1. take Embassy"
expect:
  verdict: illegal
  only-cites: [civ/wonder.potala-palace]
  only-other-readings: []
---
name: its owner returns no card
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Potala Palace], diplomacy: [blue/Joint War], focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. take Defensive Pact"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset, civ/wonder.potala-palace]
  only-withheld: []
  not-says: [goes back to blue]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [blue/Joint War, blue/Defensive Pact]}, blue: {cities: [A2]}}}
---
name: with none held it is not needed
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Potala Palace], focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. take Defensive Pact"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {cities: [A2]}}}
---
name: Oxford University allows another type
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Oxford University], trade: {industry: 2, economy: 0}, focus-row: [economy, culture, science, industry, military]}
  blue: {trade: {industry: 1}}
move: "red: science. upgrade Pottery to Currency"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset, civ/wonder.oxford-university]
  only-withheld: [civ/VEDA.4, civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {industry: 0, economy: 2}, focus-row: [science, economy, culture, Currency, military]}, blue: {trade: {industry: 1}}}}
---
name: not in place of science
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Oxford University], focus-row: [economy, culture, science, industry, military]}
move: "red: science. upgrade Astrology to Currency"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3, civ/wonder.oxford-university]
  only-other-readings: []
---
name: of two cards of a type one must be named
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, Currency, military], wonders: [Oxford University]}
move: "red: economy. caravan to A1"
expect:
  verdict: depends
  only-holds: []
  only-depends-on: [move]
  only-other-readings: []
---
name: the type that is gone cannot be played
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, Currency, military], wonders: [Oxford University]}
  blue: {}
move: "red: industry"
expect:
  verdict: illegal
  only-cites: [civ/turn.card]
  only-other-readings: []
---
name: nor take a trade token
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, Currency, military], wonders: [Oxford University], pending: {trade: 1}}
  blue: {}
move: "red: gain industry"
expect:
  verdict: illegal
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: which twin holds the trade tokens is not covered
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, Currency, military], wonders: [Oxford University],
    trade: {economy: 1}}
move: "red: Currency. spend 1"
expect:
  verdict: depends
  only-depends-on: [players.red.trade]
  only-other-readings: []
---
name: which twin is replaced must be said
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, Currency, military], wonders: [Oxford University], tech: 9}
move: "red: science. upgrade to Steam Power"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: Kremlin adds 4 with more reinforced tokens
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Kremlin], reinforced: [A4], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset, civ/wonder.kremlin]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, reinforced: [A4]}, blue: {tokens: [A2]}}}
  combat: {attacker: {total: 5}}
---
name: not with as many
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Kremlin], reinforced: [A4], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], reinforced: [A5]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/wonder.kremlin]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, reinforced: [A4]}, blue: {tokens: [A2], reinforced: [A5]}}}
  combat: {attacker: {total: 1}}
---
name: not against a barbarian
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Kremlin], reinforced: [A4], focus-row: [military, science, economy, culture, industry]}
  blue: {}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/wonder.kremlin]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, reinforced: [A4]}}}
---
name: Big Ben counts no caravan far from the battle
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, wonders: [Big Ben], caravans: [A4], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/wonder.big-ben]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, caravans: [A4]}}}
---
name: Kremlin compares with the defender alone
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Kremlin], reinforced: [A4], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
  green: {reinforced: [A5, A6]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset, civ/wonder.kremlin]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, reinforced: [A4]}, blue: {tokens: [A2]}, green: {reinforced: [A5, A6]}}}
  combat: {attacker: {total: 5}}
---
name: Pentagon's way has no card range
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, wonders: [Pentagon], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A4"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset, civ/wonder.pentagon]
  only-withheld: []
  not-says: [range is 2]
  only-open: [combat]
  only-unconfirmed: [Masonry, Pentagon]
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1}}}
---
name: Great Lighthouse needs no caravan
game: civilization
map: [grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Great Lighthouse], caravans: [A5], focus-row: [Animal Husbandry, science, economy, culture, military]}
move: "red: industry. city A6"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/turn.card, civ/turn.reset, civ/wonder.great-lighthouse]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A5]}}}
---
name: Stonehenge chains past Urbanization's two
game: civilization
map: [grassland grassland grassland hills hills hills, grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Stonehenge], focus-row: [science, Urbanization, economy, culture, military]}
move: "red: industry. city A3. place A4, A5, A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/card.urbanization, civ/turn.card, civ/turn.reset, civ/wonder.stonehenge]
  only-withheld: [civ/KULTURA.2, civ/wonder.stonehenge]
  says: ['Urbanization: range']
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Stonehenge does not use up Civil Service's token
game: civilization
map: [grassland hills hills grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Stonehenge], focus-row: [science, Civil Service, economy, industry, military]}
move: "red: culture. place A2, A3, A4"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/card.civil-service, civ/turn.card, civ/turn.reset, civ/wonder.stonehenge]
  only-withheld: [civ/KULTURA.2, civ/card.civil-service, civ/wonder.stonehenge]
  only-open: []
  only-unconfirmed: []
  after: {players: {red: {capital: A1}}}
---
name: Oracle needs only the two slots
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, '?', '?', '?'], wonders: [Oracle]}
move: "red: use Oracle science, economy"
expect:
  verdict: legal
  only-holds: [civ/wonder.oracle]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [economy, science, '?', '?', '?']}}}
---
name: Oracle names cards of the row only
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], wonders: [Oracle]}
  blue: {leader: Trajan}
move: "red: use Oracle science, culture"
expect:
  verdict: illegal
  only-cites: [civ/wonder.oracle]
  not-says: [Civil Service]
  only-other-readings: []
---
name: a rival's cards do not stand for Potala Palace's owner
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
  green: {wonders: [Potala Palace], diplomacy: [blue/Embassy]}
move: "red: economy. caravan A1 to A2. take Joint War"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {cities: [A2]}, green: {diplomacy: [blue/Embassy]}}}
---
name: Pyramids do not raise a card twice
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {cost: 5}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Pyramids at A1. upgrade to Currency, Steam Power"
expect:
  verdict: illegal
  only-cites: [civ/wonder.pyramids]
  only-other-readings: []
