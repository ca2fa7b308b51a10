# Industry: cities and wonders.
name: a city is founded on an empty space in range
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [industry, science, economy, culture, military]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [A3 is next to no city, A3 is empty]
  not-says: [goes back to the supply]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3]}}}
  route: [A1, A2, A3]
---
name: only the industry card builds
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.1]
  only-other-readings: []
---
name: nor does another card build a wonder
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. wonder Petra at A1"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.1]
  only-other-readings: []
---
name: one city a card
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3. city A5"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.1]
  only-other-readings: []
---
name: a city or a wonder
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.1]
  only-other-readings: []
---
name: the site's terrain is within the slot
game: civilization
map: [grassland grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, culture, military]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3]}}}
---
name: a site that is too hard
game: civilization
map: [grassland grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, industry, economy, culture, military]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.2]
  only-other-readings: []
---
name: no city on water
game: civilization
map: [grassland grassland water]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, Nationalism]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.2]
  only-other-readings: []
---
name: not next to one's own capital
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A2"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.3]
  says: [next to a capital on A1]
  only-other-readings: []
---
name: not next to a rival's city
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {cities: [A4]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.3]
  only-other-readings: []
---
name: not next to a city-state
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
city-states: {A4: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.3]
  only-other-readings: []
---
name: a conquered city-state is named once
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
city-states: {A4: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {cities: [A4]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.3]
  not-says: [a city-state on]
  only-other-readings: []
---
name: tokens and farther cities do no harm
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A5: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {tokens: [A4]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {tokens: [A4]}}}
---
name: a caravan may stand on the site, and stays
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A3], focus-row: [science, economy, culture, military, industry]}
  blue: {caravans: [A3]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: [A3], cities: [A3]}, blue: {caravans: [A3]}}}
---
name: a resource blocks the site
game: civilization
map: [grassland grassland grassland]
map-complete: true
resources: {A3: oil}
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.4]
  only-other-readings: []
---
name: a natural wonder blocks the site
game: civilization
map: [grassland grassland grassland]
map-complete: true
natural-wonders: {A3: Pantanal}
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.4]
  only-other-readings: []
---
name: a barbarian blocks the site
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.4]
  only-other-readings: []
---
name: a rival's token blocks the site
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {tokens: [A3]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.4]
  only-other-readings: []
---
name: D3, one's own token blocks the site
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.4]
  only-other-readings: [D3-official]
---
name: D3, officially it goes back to the supply
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [D3-official]
players:
  red: {capital: A1, tokens: [A3], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [goes back to the supply]
  not-says: [is empty]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [no-D3-official]
  after: {players: {red: {capital: A1, tokens: [], cities: [A3]}}}
---
name: D3, a natural wonder under that token is kept
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [D3-official]
natural-wonders: {A3: Pantanal}
players:
  red: {capital: A1, tokens: [A3], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: legal
  not-says: [a natural wonder and]
  only-holds: [civ/KULTURA.5, civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: [no-D3-official]
  after: {players: {red: {capital: A1, tokens: [], cities: [A3], natural-wonders: [Pantanal]}}}
---
name: Pottery reaches 2
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {tokens: [A3]}
move: "red: industry. spend 1. city A4"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  says: ['3 spaces away, and the range is 2']
  only-other-readings: []
  blockers: []
---
name: range is counted from any friendly space
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A4"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2]}}}
  route: [A2, A3, A4]
---
name: a named start must be friendly
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, culture, military, industry]}
  blue: {}
move: "red: industry. city A4 from A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  says: [A3 holds no city or control token of red]
  not-says: [no space to start]
  only-other-readings: []
---
name: a named start is kept to
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A4 from A1"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
---
name: a player with no space has no range
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {focus-row: [science, economy, culture, military, industry]}
  blue: {}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  says: [red has no space]
  not-says: [holds no city]
  only-other-readings: []
---
name: a rival space blocks the range
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {tokens: [A2]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
  blockers: [A2]
---
name: a barbarian blocks the range
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
  blockers: [A2]
---
name: water blocks the range
game: civilization
map: [grassland water grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
  blockers: [A2]
---
name: hard terrain blocks the range
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, industry, economy, culture, military]}
move: "red: industry. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.5]
  only-other-readings: []
  blockers: [A2]
---
name: a rival's caravan does not
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [summary]
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {caravans: [A2]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {caravans: [A2]}}}
---
name: range through a city-state is not settled
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, Animal Husbandry]}
move: "red: industry. city A4"
expect:
  verdict: depends
  only-depends-on: [city-states]
  only-other-readings: []
---
name: a wonder is paid with slot, tokens and resources
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, trade: {industry: 2}, resources: {marble: 3, oil: 1}, focus-row: [science, industry, economy, culture, military]}
  blue: {resources: {marble: 0}}
move: "red: industry. spend 1. wonder Stonehenge at A1 paying marble, marble"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: ['costs 7, and the production comes to 7', A1 can take Stonehenge]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  only-assumes: [wonders-on-offer]
  after: {players: {red: {capital: A1, trade: {industry: 1}, resources: {marble: 1, oil: 1}, wonders: {Stonehenge: A1}}, blue: {resources: {marble: 0}}}}
---
name: one point short
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: {marble: 2}, focus-row: [science, industry, economy, culture, military]}
move: "red: industry. wonder Stonehenge at A1 paying marble, marble"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.6]
  says: [comes to 6 at most]
  only-other-readings: []
---
name: both kinds on the card count
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: {marble: 1, mercury: 1}, focus-row: [science, economy, industry, culture, military]}
move: "red: industry. wonder Stonehenge at A1 paying marble, mercury"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, resources: {marble: 0, mercury: 0}}}}
---
name: another kind does not
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: {oil: 1}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Stonehenge at A1 paying oil"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.6]
  says: [does not take oil]
  only-other-readings: []
---
name: a resource must be held
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {resources: {marble: 1}}
move: "red: industry. wonder Stonehenge at A1 paying marble"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.6]
  only-other-readings: []
  only-assumes: [players.red.resources.marble, wonders-on-offer]
---
name: only the industry card's tokens count
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, trade: {industry: 1, science: 3}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Stonehenge at A1"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.6, civ/trade.spend]
  only-other-readings: []
---
name: a natural wonder pays and is kept
game: civilization
map: [grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Stonehenge at A1 paying Pantanal"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/resource.natural-wonder, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2], natural-wonders: [Pantanal], used: []}}}
---
name: it must be of a kind on the card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, natural-wonders: [Mount Everest], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Stonehenge at A1 paying Mount Everest"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.6]
  only-other-readings: []
---
name: it must be held
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {natural-wonders: [Pantanal]}
move: "red: industry. wonder Stonehenge at A1 paying Pantanal"
expect:
  verdict: illegal
  only-cites: [civ/resource.natural-wonder]
  only-other-readings: []
---
name: it pays once
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, natural-wonders: [Pantanal], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Stonehenge at A1 paying Pantanal, Pantanal"
expect:
  verdict: illegal
  only-cites: [civ/resource.natural-wonder]
  only-other-readings: []
---
name: also over two cards of a turn
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, natural-wonders: [Pantanal], wonders: [Venetian Arsenal], overrides: {cost: 3}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Stonehenge at A1 paying Pantanal. industry. wonder Oracle at A1 paying Pantanal"
expect:
  verdict: illegal
  only-cites: [civ/resource.natural-wonder]
---
name: a natural wonder that a scan confirms is not marked
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, natural-wonders: [Cliffs of Dover], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Stonehenge at A1 paying Cliffs of Dover"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/resource.natural-wonder, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: with the slot unknown the price may not be met
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
  blue: {}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: depends
  says: [It is 3 to 7]
  not-says: [production comes to]
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: with enough paid any slot will do
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, resources: {oil: 3}}
move: "red: industry. wonder Petra at A1 paying 3 oil"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, resources: {oil: 0}}}}
---
name: a cost can be stated
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {Terracotta Army: {cost: 5}, cost: 9}, focus-row: [science, economy, culture, military, industry]}
  blue: {overrides: {Terracotta Army: {cost: 9}}}
move: "red: industry. wonder Terracotta Army at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a cost that three sources give is not marked
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 3. wonder Terracotta Army at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: production can be stated
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {production: 2}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a wonder goes under a space of one's own
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {cities: [A2]}
move: "red: industry. spend 2. wonder Petra at A2"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.7]
  says: [A2 holds no city or control token of red]
  not-says: [without a wonder]
  only-other-readings: []
---
name: D4, under a token
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A2"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D4-official]
  after: {players: {red: {capital: A1, tokens: [A2], wonders: {Petra: A2}}}}
---
name: D4, under a city that has one
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: {Oracle: A1}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D4-official]
  after: {players: {red: {capital: A1, wonders: {Oracle: A1, Petra: A1}}}}
---
name: D4, officially not under a token
game: civilization
map: [grassland grassland]
map-complete: true
readings: [D4-official]
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A2"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.7]
  only-other-readings: [no-D4-official]
---
name: D4, officially not a second in one city
game: civilization
map: [grassland]
map-complete: true
readings: [official]
players:
  red: {capital: A1, wonders: {Oracle: A1}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.7]
  only-other-readings: [no-D4-official]
---
name: D4, officially under a free city
game: civilization
map: [grassland]
map-complete: true
readings: [D4-official]
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, wonders: {Petra: A1}}}}
---
name: D4, officially no free city means no wonder
game: civilization
map: [grassland grassland]
map-complete: true
readings: [D4-official]
players:
  red: {capital: A1, wonders: {Oracle: A1}, focus-row: [science, economy, culture, military, industry]}
  blue: {cities: [A2]}
move: "red: industry. spend 2. wonder Petra"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.7]
  only-other-readings: [no-D4-official]
---
name: with no site named the only free city takes it
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2], wonders: {Petra: A1}}}}
---
name: or the only space
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: {Oracle: A1}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D4-official]
  after: {players: {red: {capital: A1, wonders: {Oracle: A1, Petra: A1}}}}
---
name: two free cities leave the site open
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A3], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [choices are A1 and A3]
  only-open: [wonder-site]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3]}}}
---
name: only a face-up wonder is built
game: civilization
map: [grassland]
map-complete: true
wonders-on-offer: [Oracle]
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.7]
  says: [not among the face-up]
  only-other-readings: []
---
name: the next card is turned up
game: civilization
map: [grassland]
map-complete: true
wonders-on-offer: [Petra, Oracle]
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}, wonders-on-offer: [Oracle, '?']}
---
name: an unknown face-up card may be the one
game: civilization
map: [grassland]
map-complete: true
wonders-on-offer: [Oracle, '?']
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: depends
  only-depends-on: [wonders-on-offer]
  only-other-readings: []
---
name: unless its deck shows another
game: civilization
map: [grassland]
map-complete: true
wonders-on-offer: [Alhambra, '?']
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.7]
  only-other-readings: []
---
name: a wonder is built once
game: civilization
map: [grassland grassland]
map-complete: true
wonders-on-offer: [Oracle]
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {cities: [A2], wonders: {Petra: A2}}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.7]
  says: [built already]
  not-says: [face-up]
  only-other-readings: []
---
name: a city of the wrong card has no target
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. city A3"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.1]
  only-other-readings: []
  targets: []
---
name: only the site is said to be allowed
game: civilization
map: [grassland hills grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  not-says: [A2 (hills), range is 3]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a payment without the card is not judged
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. wonder Petra at A1 paying oil"
expect:
  verdict: illegal
  only-cites: [civ/PRUMYSL.1]
  only-other-readings: []
---
name: a free site is named
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [A1 can take Petra, Placing a wonder]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
  changes: {red: {wonders: 1}}
---
name: a wonder with no site yet is the player's
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A3], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  not-says: [can take]
  only-open: [wonder-site]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3]}}}
  changes: {red: {wonders: 1}}
---
name: D4, officially only cities are offered as sites
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red: {capital: A1, cities: [A3], tokens: [A4], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [choices are A1 and A3.]
  only-open: [wonder-site]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3], tokens: [A4]}}}
