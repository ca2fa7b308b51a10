# Military: reinforcing, range, combat values and dice.
name: tokens are reinforced up to the slot
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2, A3, A4], focus-row: [science, military, economy, culture, industry]}
move: "red: military. reinforce A2, A3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.1, civ/VOJENSTVI.2, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [reinforce the token on A2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A4], reinforced: [A2, A3]}}}
---
name: one more than the slot
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2, A3, A4], focus-row: [science, military, economy, culture, industry]}
move: "red: military. reinforce A2, A3, A4"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.1]
  only-other-readings: []
---
name: fewer may be reinforced
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2, A3], focus-row: [science, economy, culture, industry, military]}
  blue: {}
move: "red: military. reinforce A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.1, civ/VOJENSTVI.2, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A3], reinforced: [A2]}, blue: {reinforced: []}}}
---
name: a rival's token is not reinforced
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. reinforce A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.1]
  only-other-readings: []
---
name: a city is not reinforced
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. reinforce A1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.1]
  only-other-readings: []
---
name: a token is reinforced once
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, reinforced: [A2], focus-row: [science, economy, culture, industry, military]}
move: "red: military. reinforce A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.1]
  only-other-readings: []
---
name: with the slot unknown one token is sure
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2]}
move: "red: military. reinforce A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.1, civ/VOJENSTVI.2, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [], reinforced: [A2]}}}
---
name: and a second depends
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2, A3]}
  blue: {}
move: "red: military. reinforce A2, A3"
expect:
  verdict: depends
  says: [Masonry is not known. This takes slot 2]
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: only the military card reinforces
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. reinforce A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.2]
  only-other-readings: []
---
name: only the military card attacks
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. attack A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.2]
  only-other-readings: []
---
name: no attack after reinforcing
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, tokens: [A2], focus-row: [military, science, economy, culture, industry]}
move: "red: military. reinforce A2. attack A3"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.2]
  only-other-readings: []
---
name: no reinforcing after an attack
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, tokens: [A2], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A3. roll 1 vs 6. reinforce A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.2]
  only-other-readings: []
---
name: a failed attack may be made again
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2 from A1. roll 1 vs 6. attack A2 from A1. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/VOJENSTVI.14]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [], players: {red: {capital: A1}}}
---
name: Masonry makes no third attack
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2. roll 1 vs 6. attack A2. roll 1 vs 6. attack A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.2]
  only-other-readings: []
---
name: terrain does not stop an attack
game: civilization
map: [grassland mountains grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A3 from A1"
expect:
  verdict: legal
  not-says: [rolls no die]
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}}}
  route: [A1, A2, A3]
  targets: [A3]
---
name: Masonry reaches 2
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, focus-row: [science, military, economy, culture, industry]}
move: "red: military. attack A4 from A1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  says: [3 spaces away]
  only-other-readings: []
---
name: D8, by default the slot is not the range
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, focus-row: [science, economy, military, culture, industry]}
move: "red: military. attack A4 from A1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: [D8-summary]
---
name: D8, to the letter the range could be the slot
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
readings: [D8-summary]
players:
  red: {capital: A1, focus-row: [science, economy, military, culture, industry]}
move: "red: military. attack A4 from A1"
expect:
  verdict: depends
  only-depends-on: [readings]
  only-other-readings: [no-D8-summary]
---
name: D8, within the card's range the readings agree
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
readings: [D8-summary]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A3 from A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}}}
---
name: D8, also from a low slot
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
readings: [D8-summary]
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A3 from A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}}}
---
name: stated numbers need no confirming
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, overrides: {range: 3, attack: 1}, focus-row: [science, economy, culture, industry, military]}
  blue: {overrides: {range: 1}}
move: "red: military. attack A4 from A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [attack value is 6]
  only-open: [combat]
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1}}}
---
name: one stated number leaves the other unconfirmed
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1, overrides: {range: 3}, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A4 from A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1}}}
---
name: an attack starts from a friendly space
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {caravans: [A2]}
move: "red: military. attack A3 from A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  says: [A2 holds no city or control token of red]
  not-says: [no space to start]
  only-other-readings: []
---
name: a player with no space cannot attack
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {focus-row: [science, economy, culture, industry, military]}
  blue: {}
move: "red: military. attack A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  says: [red has no space]
  not-says: [holds no city]
  only-other-readings: []
---
name: water blocks an attack
game: civilization
map: [grassland water grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A3 from A1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: []
  blockers: [A2]
---
name: a rival space blocks an attack
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack A3 from A1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: []
  blockers: [A2]
---
name: one's own token does not
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
readings: [summary]
players:
  red: {capital: A1, tokens: [A2], caravans: [A2], focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A3 from A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, tokens: [A2], caravans: [A2]}}}
---
name: D8, a barbarian blocks an attack
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2, A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A3 from A1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: [D8-summary]
  blockers: [A2]
---
name: D8, to the letter it does not
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2, A3]
readings: [D8-summary]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A3 from A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: [no-D8-summary]
  after: {barbarians: [A2, A3], players: {red: {capital: A1}}}
---
name: D8, a rival's caravan does not block
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {caravans: [A2]}
move: "red: military. attack A3 from A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: [D8-summary]
  after: {barbarians: [A3], players: {red: {capital: A1}, blue: {caravans: [A2]}}}
---
name: D8, to the letter it does
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
readings: [D8-summary]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {caravans: [A2]}
move: "red: military. attack A3 from A1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: [no-D8-summary]
---
name: no attack from a space just captured
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2, A3]}
move: "red: military. attack A2 from A1. roll 6 vs 1. attack A3 from A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  says: [captured this turn]
  only-other-readings: [D8-summary]
---
name: D8, to the letter there is no such rule
game: civilization
map: [grassland grassland grassland]
map-complete: true
readings: [D8-summary]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2, A3]}
move: "red: military. attack A2 from A1. roll 6 vs 1. attack A3 from A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.15, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [no-D8-summary]
  after: {players: {red: {capital: A1, tokens: [A2, A3]}, blue: {tokens: []}}}
---
name: an attack may pass through a space just captured
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2, A3]}
move: "red: military. attack A2. roll 6 vs 1. attack A3. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.15, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2, A3]}, blue: {tokens: []}}}
  route: [A1, A2, A3]
---
name: range through a city-state is not settled
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A3 from A1"
expect:
  verdict: depends
  only-depends-on: [city-states]
  only-other-readings: []
---
name: an empty space is no target
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: []
---
name: one's own token is no target
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: []
---
name: a caravan is no target
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {caravans: [A2]}
move: "red: military. attack A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: []
---
name: the kind of target named must be there
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack barbarian A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: []
---
name: a token is no city-state
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack city-state A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.4]
  only-other-readings: []
---
name: a capital is a city
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2}
move: "red: military. attack city A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: [D5-summary]
  after: {players: {red: {capital: A1}, blue: {capital: A2}}}
---
name: a barbarian on one's own capital can be attacked
game: civilization
map: [grassland]
map-complete: true
barbarians: [A1]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A1], players: {red: {capital: A1}}}
---
name: a barbarian shields a capital
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}, blue: {capital: A2}}}
  combat: {kind: barbarian}
---
name: the capital under it is not settled
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A2}
move: "red: military. attack capital A2"
expect:
  verdict: depends
  only-depends-on: [barbarians]
---
name: no attack on a city-state under a barbarian
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack Seoul"
expect:
  verdict: illegal
  only-cites: [civ/BARBARI.10]
  says: [A barbarian stands on Seoul]
  only-other-readings: []
---
name: the barbarian there is a normal target
game: civilization
map: [grassland mountains]
map-complete: true
barbarians: [A2]
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2. roll 2 vs 1"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.10, civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.6, civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry, barbarian-on-city-state]
  only-other-readings: []
  after: {barbarians: [], players: {red: {capital: A1}}}
---
name: a barbarian defends with terrain and a die
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, military, economy, culture, industry]}
move: "red: military. attack A2. roll 4 vs 2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11]
  says: [attack value is 2, defence value on A2 (barbarian) is 3, attacker wins]
  not-says: [defender wins]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [], players: {red: {capital: A1}}}
  combat: {target: A2, attacker: {total: 6, terms: [{term: die, value: 4}, {term: slot, value: 2}]}, defender: {total: 5, terms: [{term: die, value: 2}, {term: terrain, value: 3}]}, winner: attacker, outcome: barbarian-defeated}
---
name: a tie goes to the defender
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, military, economy, culture, industry]}
move: "red: military. attack A2. roll 3 vs 2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.11, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.14]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: 5}, defender: {total: 5}, winner: defender, outcome: repelled}
---
name: a lower total loses
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, military, economy, culture, industry]}
move: "red: military. attack A2. roll 2 vs 2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/VOJENSTVI.14]
  says: [defender wins]
  not-says: [Chance]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: a barbarian gains nothing from a reinforced token
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {reinforced: [A3]}
move: "red: military. attack A2. roll 3 vs 2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.7, civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [], players: {red: {capital: A1}, blue: {reinforced: [A3]}}}
  combat: {defender: {total: 3}}
---
name: without dice the chance is exact
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, trade: {military: 2}, focus-row: [science, economy, military, culture, industry]}
  blue: {trade: {military: 3}}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, trade: {military: 2}}, blue: {trade: {military: 3}}}}
  combat: {winner: null, chances: [{spend: 0, wins: 15}, {spend: 1, wins: 21}, {spend: 2, wins: 26}]}
---
name: tokens already spent are in the chance
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, trade: {military: 2}, focus-row: [science, economy, military, culture, industry]}
move: "red: military. attack A2. spend 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.10, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, trade: {military: 1}}}}
  combat: {chances: [{spend: 1, wins: 21}, {spend: 2, wins: 26}]}
---
name: with only the attacker's die, the defender's is still open
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, trade: {military: 0}, focus-row: [science, economy, military, culture, industry]}
move: "red: military. attack A2. roll 3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, trade: {military: 0}}}}
  combat: {chances: [{spend: 0, wins: 12}]}
---
name: with the slot unknown the winner may be too
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1}
move: "red: military. attack A2. roll 3 vs 3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.5]
  says: [attack value is 1 to 5]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {winner: null}
---
name: or the same from every slot
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1}
move: "red: military. attack A2. roll 6 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.5, civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [], players: {red: {capital: A1}}}
---
name: a tie in the worst case decides nothing
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1}
move: "red: military. attack A2. roll 5 vs 3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.5]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: a tie in the best case is a loss
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1}
move: "red: military. attack A2. roll 1 vs 3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.5, civ/VOJENSTVI.11, civ/VOJENSTVI.14]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: unknown terrain gives a span
game: civilization
map: ['grassland ?']
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, military, culture, industry]}
move: "red: military. attack A2. roll 1 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [defence value is 1 to 5]
  not-says: [(barbarian) is]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: a reward after an undecided attack depends
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. gain science. gain science"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: so does a second attack on it
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. attack A2"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: and a way through it
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2, A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. attack A3"
expect:
  verdict: depends
  only-depends-on: [move]
---
name: and a way through a rival's space
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2, A3]}
move: "red: military. attack A2. attack A3"
expect:
  verdict: depends
  only-depends-on: [move]
---
name: another target does not
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A1, A3]
players:
  red: {capital: A2, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A1. attack A3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A1, A3], players: {red: {capital: A2}}}
---
name: a city-state defends with 8 and a die
game: civilization
map: [grassland mountains]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. roll 4 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.6, civ/VOJENSTVI.11, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.12, civ/VOJENSTVI.13]
  says: [(city-state) is 8]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
  combat: {defender: {total: 9}}
---
name: a token defends with its terrain
game: civilization
map: [grassland hills]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 2 vs 2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.15]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [D5-summary]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {defender: {name: blue, total: 4}}
---
name: each reinforced token of the owner adds 1
game: civilization
map: [grassland grassland grassland grassland, grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {reinforced: [A2, A3, B2, A4]}
  green: {reinforced: [B1]}
move: "red: military. attack A2. roll 1 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.3, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.15]
  says: ['defence: A2, A3 and B2.']
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {reinforced: [A2, A3, B2, A4]}, green: {reinforced: [B1]}}}
  combat: {defender: {total: 5}}
---
name: unreinforced neighbours add nothing
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, reinforced: [B1], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2, A3]}
move: "red: military. attack A2. roll 1 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.15]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [D5-summary]
  after: {players: {red: {capital: A1, reinforced: [B1]}, blue: {tokens: [A2, A3]}}}
  combat: {defender: {total: 2}}
---
name: a city defends with twice its terrain
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {cities: [A2], reinforced: [A3]}
move: "red: military. attack A2. roll 1 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.3, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/VOJENSTVI.16]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {cities: [A2], reinforced: [A3]}}}
  combat: {defender: {total: 8}}
---
name: a natural wonder defends as difficulty 5
game: civilization
map: [grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 1 vs 1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.5, civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.15]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {defender: {total: 6}}
---
name: D5, a city's defender rolls
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, military, culture, industry]}
  blue: {cities: [A2]}
move: "red: military. attack A2. roll 4 vs 3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/VOJENSTVI.16]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [D5-summary]
  after: {players: {red: {capital: A1}, blue: {cities: [A2]}}}
  combat: {attacker: {total: 7}, defender: {total: 9}}
---
name: D5, to the letter it does not
game: civilization
map: [grassland forest]
map-complete: true
readings: [D5-summary]
players:
  red: {capital: A1, focus-row: [science, economy, military, culture, industry]}
  blue: {cities: [A2]}
move: "red: military. attack A2. roll 4 vs 3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.16, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.8, civ/VOJENSTVI.11, civ/VOJENSTVI.19]
  says: [rolls no die]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: [no-D5-summary]
  after: {players: {red: {capital: A1, cities: [A2]}, blue: {cities: []}}}
  combat: {defender: {total: 6}}
---
name: D5, to the letter only the attacker's die is a chance
game: civilization
map: [grassland forest]
map-complete: true
readings: [D5-summary]
players:
  red: {capital: A1, trade: {military: 0}, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: [no-D5-summary]
  after: {players: {red: {capital: A1, trade: {military: 0}}, blue: {tokens: [A2]}}}
  combat: {chances: [{spend: 0, wins: 24}]}
---
name: D5, a barbarian rolls under either reading
game: civilization
map: [grassland forest]
map-complete: true
readings: [D5-summary]
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2. roll 4 vs 3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/VOJENSTVI.14]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: stated bonuses count for their own side
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {attack-bonus: 3, defence-bonus: 9}, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], overrides: {attack-bonus: 9, defence-bonus: 4}}
move: "red: military. attack A2. roll 1 vs 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.15]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {attacker: {total: 5}, defender: {total: 6}}
---
name: a stated defence of a focus card counts
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {Masonry: {defence: 9}}, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], overrides: {military: {defence: 2}, defence: 1}}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: [D5-summary]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {attacker: {total: 1}, defender: {total: 4}}
---
name: attacker and then defender spend
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, trade: {military: 3}, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], trade: {military: 2}}
move: "red: military. attack A2. roll 2 vs 2. spend 1. spend 1. defender spends 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.10, civ/VOJENSTVI.15, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {military: 1}, tokens: [A2]}, blue: {tokens: [], trade: {military: 1}}}}
  combat: {attacker: {total: 5}, defender: {total: 4}}
---
name: the defender's tokens can save a space
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, trade: {military: 0}, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], trade: {military: 1}}
move: "red: military. attack A2. roll 3 vs 2. defender spends 1"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.10, civ/VOJENSTVI.11, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.15]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, trade: {military: 0}}, blue: {tokens: [A2], trade: {military: 0}}}}
---
name: the attacker adds nothing afterwards
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 3 vs 2. defender spends 1. spend 1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: the defender has one chance
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 3 vs 2. defender spends 1. defender spends 1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: tokens are spent after the dice
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. spend 1. roll 3 vs 2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: the dice are rolled once
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 3 vs 2. roll 6 vs 1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: no dice without an attack
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. roll 3 vs 2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: no military tokens without an attack
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. spend 1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: no defence without an attack
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. defender spends 1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: the attacker spends from the military card only
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, trade: {military: 0, science: 3}, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 3 vs 2. spend 1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10, civ/trade.spend]
  only-other-readings: []
---
name: so does the defender
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A1: Kabul}
players:
  red: {cities: [A1], focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2], trade: {military: 1, science: 3}}
move: "red: military. attack A2. roll 3 vs 2. defender spends 2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: a barbarian has no trade tokens
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. roll 3 vs 2. defender spends 1"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: but may be said to spend none
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2. roll 1 vs 2. defender spends 0"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/VOJENSTVI.14]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: a token helps in one combat
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 3 vs 2. defender spends 1. attack A2. roll 3 vs 2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/VOJENSTVI.10, civ/VOJENSTVI.11, civ/VOJENSTVI.15, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.15]
  only-open: []
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, tokens: [A2]}, blue: {tokens: []}}}
---
name: a city-state's token in defence is not settled
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
city-states: {A4: Kabul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2], cities: [A4], trade: {military: 0}}
move: "red: military. attack A2. roll 3 vs 2. defender spends 1"
expect:
  verdict: depends
  only-depends-on: [city-states]
---
name: but it is one token at most
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A4: Kabul, A5: Seoul}
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {tokens: [A2], cities: [A4, A5], trade: {military: 0}}
move: "red: military. attack A2. roll 3 vs 2. defender spends 2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.10]
  only-other-readings: []
---
name: an attack of the wrong card has no target
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. attack A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.2]
  only-other-readings: []
  targets: []
---
name: reinforcing with the wrong card is not judged
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. reinforce A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.2]
  only-other-readings: []
---
name: a rival's reinforced token is just not one's own
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {reinforced: [A2]}
move: "red: military. reinforce A2"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.1]
  not-says: [holds a reinforced]
  only-other-readings: []
---
name: only terms that count are shown
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  not-says: [Masonry), (reinforced token), not fully known]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: [D5-summary]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {outcome: null}
---
name: a city-state's terrain does not count
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.6, civ/turn.card, civ/turn.reset]
  only-withheld: []
  not-says: [(terrain)]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
  combat: {defender: {total: 8}}
---
name: a span of one point is a span
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: ['?', '?', culture, science, economy], focus-cards: {military: Masonry}}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.5]
  says: [attack value is 1 to 2]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: D5, a loss with or without the die is one outcome
game: civilization
map: [grassland mountains]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2. roll 4 vs 2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/VOJENSTVI.11, civ/VOJENSTVI.15]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
---
name: after an undecided attack nothing further is judged
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. attack A2. attack A2"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: Mass Production has no bonus against barbarians
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, overrides: {extra: 2}, focus-row: [Mass Production, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Mass Production]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: 3}}
