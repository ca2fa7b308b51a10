# Military: what a won attack brings.
name: a beaten barbarian gives a trade token
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2, A3]
players:
  red: {capital: A1, trade: {science: 0}, focus-row: [science, economy, culture, industry, military]}
  blue: {trade: {science: 0}}
move: "red: military. attack A2. roll 6 vs 1. gain science"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/trade.gain, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/trade.cap]
  says: ['A2 leaves the map, and red gains']
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, trade: {science: 1}}, blue: {trade: {science: 0}}}, defeated-barbarians: ['?']}
---
name: and only one
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. roll 6 vs 1. gain science, science"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.14, civ/trade.gain]
  only-other-readings: []
---
name: a lost attack gives none
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2. roll 1 vs 6. gain science"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.14, civ/trade.gain]
  only-other-readings: []
---
name: a beaten token gives none
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 6 vs 1. gain science"
expect:
  verdict: illegal
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: a lettered barbarian is defeated under its letter
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: {B: A2}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1}}, barbarians: [], defeated-barbarians: [B]}
---
name: a beaten token is replaced, unreinforced
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {reinforced: [A2]}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.3, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.15, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.9, civ/VOJENSTVI.11]
  says: [token of red replaces the one on A2]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2], reinforced: []}, blue: {reinforced: []}}}
  combat: {outcome: token-captured}
---
name: its natural wonder changes hands
game: civilization
map: [grassland grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal, A3: Grand Mesa}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2, A3]}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  changes: {red: {natural-wonders: 1}, blue: {natural-wonders: -1}}
  only-holds: [civ/KULTURA.5, civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.15, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11]
  says: [red takes Pantanal]
  not-says: [Grand Mesa]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2], natural-wonders: [Pantanal]}, blue: {tokens: [A3], natural-wonders: [Grand Mesa]}}}
---
name: a beaten city is replaced, and its tokens stay
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {cities: [A2], tokens: [A3]}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.16, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/VOJENSTVI.19]
  says: [red takes the city on A2]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A2]}, blue: {cities: [], tokens: [A3]}}}
  combat: {outcome: city-captured}
---
name: its wonder is the winner's and stays there
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {cities: [A2, A4], wonders: {Oracle: A2, Pyramids: A4}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.16, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/VOJENSTVI.19]
  says: [red gains Oracle.]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A2], wonders: {Oracle: A2}}, blue: {cities: [A4], wonders: {Pyramids: A4}}}}
  changes: {red: {wonders: 1}, blue: {wonders: -1}}
---
name: a lost attack takes no wonder
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {cities: [A2], wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 1 vs 6"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/VOJENSTVI.16]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {cities: [A2], wonders: {Oracle: A2}}}}
---
name: a beaten city-state gets the winner's city
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, diplomacy: [Seoul, Geneva], focus-row: [science, economy, culture, industry, military]}
  blue: {diplomacy: [Seoul, Kumasi]}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.6, civ/VOJENSTVI.12, civ/VOJENSTVI.13, civ/diplomacy.attack, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/VOJENSTVI.19]
  says: [token goes on the science card]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Geneva], cities: [A2]}, blue: {diplomacy: [Kumasi]}}}
  combat: {outcome: city-state-conquered}
---
name: its token is a trade token that is kept
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, cities: [A3], trade: {science: 1}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend 1"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VOJENSTVI.12, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3], trade: {science: 1}, tech: 2, used: []}}}
---
name: it may be named
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, cities: [A3], trade: {science: 0}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend Seoul"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VOJENSTVI.12, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3], trade: {science: 0}, tech: 2}}}
---
name: it works once a turn
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, cities: [A3], trade: {science: 0}, focus-row: [economy, culture, industry, military, science]}
move: "red: science. spend 1. spend 1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.12, civ/trade.spend]
  only-other-readings: []
---
name: also when named
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, cities: [A3], focus-row: [economy, culture, industry, military, science]}
move: "red: science. spend Seoul. spend Seoul"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.12, civ/trade.spend]
  only-other-readings: []
---
name: and again in the next
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, cities: [A3], trade: {science: 0}, focus-row: [science, economy, culture, industry, military]}
move: ["red: science. spend 1", "red: science. spend 1"]
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VOJENSTVI.12, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3], trade: {science: 0}, tech: 4}}}
---
name: it lies outside the limit of three
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, cities: [A3], trade: {science: 3}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend 4"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VOJENSTVI.12, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3], trade: {science: 0}, tech: 5}}}
---
name: of two such tokens one may be spent and the other later
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul, A5: Geneva}
players:
  red: {capital: A1, cities: [A3, A5], trade: {science: 0}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend 1. spend 1"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VOJENSTVI.12, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A3, A5], trade: {science: 0}, tech: 3}}}
---
name: it serves the card of its type only
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Kabul}
players:
  red: {capital: A1, cities: [A3], trade: {science: 0}, focus-row: [economy, culture, industry, military, science]}
move: "red: science. spend 1"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
---
name: and its conqueror only
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, trade: {science: 0}, focus-row: [economy, culture, industry, military, science]}
  blue: {cities: [A3]}
move: "red: science. spend 1"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
---
name: it counts in the chance of an attack
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Kabul}
barbarians: [A2]
players:
  red: {capital: A1, cities: [A3], trade: {military: 0}, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2 from A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, cities: [A3], trade: {military: 0}}}}
  combat: {chances: [{spend: 0, wins: 15}, {spend: 1, wins: 21}]}
---
name: a city on a city-state may be conquered
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {cities: [A2]}
move: "red: military. attack A2. roll 6 vs 1. conquer"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.12, civ/VOJENSTVI.13, civ/VOJENSTVI.16, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.6, civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/VOJENSTVI.19, civ/VOJENSTVI.20]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A2], diplomacy: []}, blue: {cities: []}}}
  combat: {outcome: city-state-conquered}
---
name: or liberated
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {cities: [A2]}
move: "red: military. attack Seoul. roll 6 vs 1. liberate"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.16, civ/VOJENSTVI.20, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.6, civ/VOJENSTVI.8, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [], diplomacy: [Seoul]}, blue: {cities: [], diplomacy: []}}}
  combat: {outcome: city-state-liberated}
---
name: the liberator's card may be spelt out
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {cities: [A2]}
move: "red: military. attack A2. roll 6 vs 1. liberate. take Seoul"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.16, civ/VOJENSTVI.20, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.6, civ/VOJENSTVI.8, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Seoul]}, blue: {cities: []}}}
---
name: a lost attack liberates nothing
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {cities: [A2]}
move: "red: military. attack A2. roll 1 vs 6. liberate"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.6, civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/VOJENSTVI.16, civ/VOJENSTVI.20]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, diplomacy: []}, blue: {cities: [A2]}}}
---
name: an undecided one neither does nor fails to
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {cities: [A2]}
move: "red: military. attack A2. liberate"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.6, civ/VOJENSTVI.8]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {cities: [A2]}}}
---
name: an ordinary city is not liberated
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {cities: [A2]}
move: "red: military. attack A2. roll 6 vs 1. liberate"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.20]
  only-other-readings: []
---
name: a free city-state is not liberated
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. roll 6 vs 1. liberate"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.20]
  only-other-readings: []
---
name: nothing is conquered without an attack
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. conquer"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.16]
  only-other-readings: []
---
name: a token that stands in for a city gives way to a city
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {reinforced: [A2]}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.3, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.12, civ/VOJENSTVI.13, civ/VOJENSTVI.16, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.6, civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.19, civ/VOJENSTVI.20]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A2], tokens: []}, blue: {reinforced: []}}}
---
name: with no city figure left a reinforced token goes there
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A5, A7, A9, A11, A13, A15, A17], focus-row: [science, economy, culture, industry, military]}
  blue: {cities: [A2], wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.16, civ/VOJENSTVI.18, civ/VOJENSTVI.19, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.8, civ/VOJENSTVI.11]
  says: [red has no city figure left]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A5, A7, A9, A11, A13, A15, A17], reinforced: [A2], wonders: {Oracle: A2}}, blue: {cities: [], wonders: {}}}}
---
name: a capital gives two tokens and stays
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, trade: {science: 0}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {culture: 3}}
move: "red: military. attack A2. roll 6 vs 1. gain science, science"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/trade.gain, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11, civ/trade.cap]
  says: [red takes 2 trade tokens from blue]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 2}, cities: []}, blue: {capital: A2, trade: {culture: 1}}}}
  combat: {outcome: capital-plundered}
---
name: an owner with one gives one
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {culture: 1}}
move: "red: military. attack A2. roll 6 vs 1. gain science, science"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.17, civ/trade.gain]
  only-other-readings: []
---
name: two tokens on two cards leave no choice
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {culture: 1, science: 1}}
move: "red: military. attack A2. roll 6 vs 1. defender discards culture, science"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, pending: {trade: 2}}, blue: {capital: A2, trade: {culture: 0, science: 0}}}}
---
name: a loss is not spelt out twice
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {culture: 1, science: 1}}
move: "red: military. attack A2. roll 6 vs 1. defender discards culture, culture"
expect:
  verdict: illegal
  says: [No such trade token]
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: three tokens on two cards leave a choice
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {culture: 2, science: 1}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  not-says: [blue has yet to take]
  only-open: [trade, discard]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {capital: A2, trade: {culture: 2, science: 1}, pending: {discard: 2}}}}
---
name: the choice is made with discards
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {culture: 2, science: 1}}
move: "red: military. attack A2. roll 6 vs 1. defender discards culture. blue discards science"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {capital: A2, trade: {culture: 1, science: 0}, pending: {}}}}
---
name: an empty card gives nothing
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {culture: 2, science: 1}}
move: "red: military. attack A2. roll 6 vs 1. blue discards military"
expect:
  verdict: illegal
  only-cites: [civ/trade.gain]
  only-other-readings: []
---
name: left-out tokens are enough to plunder
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2}
move: "red: military. attack A2. roll 6 vs 1. blue discards science, culture"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {capital: A2}}}
  needs: {blue.trade: 2}
---
name: a capital holds against a lost attack
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {capital: A2, trade: {culture: 2}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 1 vs 6"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11, civ/VOJENSTVI.17]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {capital: A2, trade: {culture: 2}, wonders: {Oracle: A2}}}}
---
name: a capital's wonder moves under the winner's city
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, cities: [A4], trade: {}, wonders: {Oracle: A2, Pyramids: A4}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  says: [red gains Oracle.]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, wonders: {Oracle: A1}}, blue: {capital: A2, cities: [A4], trade: {}, wonders: {Pyramids: A4}}}}
  changes: {red: {wonders: 1}, blue: {wonders: -1}}
---
name: the winner picks among free cities
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A4], focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}}
move: "red: military. attack A2. roll 6 vs 1. wonder to A4"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.18]
  only-other-readings: []
---
name: the winner names the city
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A4], focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1. wonder to A4"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A4], wonders: {Oracle: A4}}, blue: {capital: A2, trade: {}, wonders: {}}}}
  changes: {red: {wonders: 1}}
---
name: not one that has a wonder
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A4], wonders: {Pyramids: A4}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1. wonder to A4"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.18]
  only-other-readings: []
---
name: a wonder's place after an undecided attack depends
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, wonders: {Oracle: A2}}
move: "red: military. attack A2. wonder to A1"
expect:
  verdict: depends
  only-depends-on: [move]
---
name: D4, a free token takes a captured wonder
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3], wonders: {Pyramids: A1}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [D4-official]
  after: {players: {red: {capital: A1, tokens: [A3], wonders: {Pyramids: A1, Oracle: A3}}, blue: {capital: A2, trade: {}, wonders: {}}}}
---
name: D4, officially it does not
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official]
players:
  red: {capital: A1, tokens: [A3], wonders: {Pyramids: A1}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11, civ/VOJENSTVI.18]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [no-D4-official, D7-summary]
  after: {players: {red: {capital: A1, tokens: [A3], wonders: {Pyramids: A1}}, blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}}}
  changes: {red: {wonders: 0}}
---
name: D4, a token may be named beside a free city
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3], focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1. wonder to A3"
expect:
  verdict: legal
  changes: {red: {wonders: 1}}
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [D4-official]
  after: {players: {red: {capital: A1, tokens: [A3], wonders: {Oracle: A3}}, blue: {capital: A2, trade: {}, wonders: {}}}}
---
name: D7, with no free place the wonder stays
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: {Pyramids: A1}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11, civ/VOJENSTVI.18]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [D7-summary]
  after: {players: {red: {capital: A1, wonders: {Pyramids: A1}}, blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}}}
  changes: {red: {wonders: 0}}
---
name: D7, to the letter it is the winner's anyway
game: civilization
map: [grassland grassland]
map-complete: true
readings: [D7-summary]
players:
  red: {capital: A1, wonders: {Pyramids: A1}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/VOJENSTVI.19, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [no-D7-summary]
  after: {players: {red: {capital: A1, wonders: {Pyramids: A1, Oracle: A1}}, blue: {capital: A2, trade: {}, wonders: {}}}}
---
name: D7, to the letter it goes under a token
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official, D7-summary]
players:
  red: {capital: A1, tokens: [A3], wonders: {Pyramids: A1}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/VOJENSTVI.19, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [no-D7-summary]
  after: {players: {red: {capital: A1, tokens: [A3], wonders: {Pyramids: A1, Oracle: A3}}, blue: {capital: A2, trade: {}, wonders: {}}}}
---
name: D7, with a free city the readings agree
game: civilization
map: [grassland grassland]
map-complete: true
readings: [D7-summary]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, wonders: {Oracle: A1}}, blue: {capital: A2, trade: {}, wonders: {}}}}
---
name: two wonders and one place are not settled
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, wonders: {Oracle: A2, Pyramids: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: depends
  only-depends-on: [move]
---
name: two wonders go to two places in turn
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A4], focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2, Pyramids: A2}}
move: "red: military. attack A2. roll 6 vs 1. wonder to A4"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A4], wonders: {Oracle: A4, Pyramids: A1}}, blue: {capital: A2, trade: {}, wonders: {}}}}
---
name: the attacker returns the defender's card, win or lose
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [blue/Embassy, green/Embassy], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
  green: {diplomacy: [blue/Open Borders]}
move: "red: military. attack A2. roll 1 vs 6"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/diplomacy.attack, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.15]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, diplomacy: [green/Embassy]}, blue: {tokens: [A2]}, green: {diplomacy: [blue/Open Borders]}}}
---
name: the defender keeps the attacker's card
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], diplomacy: [red/Embassy, Seoul]}
move: "red: military. attack A2. roll 1 vs 6"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.15, civ/diplomacy.attack]
  says: [keeps Embassy.]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2], diplomacy: [red/Embassy, Seoul]}}}
---
name: a wonder with no place stays under the capital
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: {Pyramids: A1}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11, civ/VOJENSTVI.18]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [D7-summary]
  after: {players: {red: {capital: A1, wonders: {Pyramids: A1}}, blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}}}
  changes: {blue: {wonders: 0}}
---
name: a captured wonder with two free cities is the winner's at once
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A4], focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: [wonder-site]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A4]}, blue: {capital: A2, trade: {}, wonders: {}}}}
  changes: {red: {wonders: 1}}
---
name: D7, to the letter two wonders need no two places
game: civilization
map: [grassland grassland]
map-complete: true
readings: [D7-summary]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2, Pyramids: A2}}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/VOJENSTVI.18, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  not-says: [can take]
  only-open: [wonder-site]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {capital: A2, trade: {}, wonders: {}}}}
  changes: {red: {wonders: 2}}
---
name: D7, with a free city a token takes no wonder officially
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [official, D7-summary]
players:
  red: {capital: A1, tokens: [A3], focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2, trade: {}, wonders: {Oracle: A2}}
move: "red: military. attack A2. roll 6 vs 1. wonder to A3"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.18]
  only-other-readings: [no-D4-official]
---
name: the defender who discards is the last one beaten
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A1, trade: {culture: 2, science: 2}}
  green: {capital: A3, trade: {culture: 2, science: 2}}
move: "red: military. attack A1. roll 6 vs 1. attack A3. roll 6 vs 1. defender discards culture"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.17, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.11]
  only-open: [trade, discard]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A2}, blue: {capital: A1, trade: {culture: 2, science: 2}}, green: {capital: A3, trade: {culture: 1, science: 2}}}}
---
name: an unused city-state token is not blamed
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A3: Seoul}
players:
  red: {capital: A1, cities: [A3], trade: {science: 0}, focus-row: [economy, culture, industry, military, science]}
move: "red: science. spend 2"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
