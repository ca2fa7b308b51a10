# Science: the dial, milestones and new cards.
name: the dial moves by the slot
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, science, culture, industry, military]}
  blue: {tech: 9}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: ['moves 2 spaces, from 0 to 2']
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  only-assumes: [players.red.tech]
  after: {players: {red: {capital: A1, tech: 2}, blue: {tech: 9}}}
---
name: each trade token is one more step
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 6, trade: {science: 3}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend 2"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [from 6 to 9]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 1}, tech: 9}}}
---
name: stated steps are added
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, overrides: {steps: 1}, focus-row: [science, economy, culture, industry, military]}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 2}}}
---
name: with the slot unknown, the dial's stop is unknown
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VEDA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: '?'}}}
---
name: landing on a milestone is enough
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, science, industry, military]}
move: "red: science. upgrade to Currency"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VEDA.4]
  says: [milestone on 3 offers a card of level 2, Currency replaces Foreign Trade]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 3, focus-row: [science, Currency, culture, industry, military]}}}
---
name: the card is optional
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, science, industry, military]}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 3}}}
---
name: a step short of the milestone gives no card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, science, culture, industry, military]}
move: "red: science. upgrade to Currency"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
---
name: a milestone that the dial starts on gives no card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 3, focus-row: [economy, science, culture, industry, military]}
move: "red: science. upgrade to Currency"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
---
name: the card has the milestone's level
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, science, industry, military]}
move: "red: science. upgrade to Steam Power"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
---
name: a higher milestone gives no lower card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 8, focus-row: [economy, culture, science, industry, military]}
move: "red: science. upgrade to Currency"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
---
name: one milestone gives one card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, science, industry, military]}
move: "red: science. upgrade to Currency. upgrade to Iron Working"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
---
name: two milestones give two
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 2, focus-row: [economy, culture, industry, science, military]}
  blue: {focus-row: [science, Currency, culture, industry, military]}
move: "red: science. upgrade to Currency. upgrade to Iron Working"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VEDA.4]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 6, focus-row: [science, Currency, culture, industry, Iron Working]}, blue: {focus-row: [science, Currency, culture, industry, military]}}}
---
name: an era may be skipped
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 8, focus-row: [economy, science, culture, industry, military]}
move: "red: science. upgrade to Steam Power"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VEDA.4, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: two eras may be skipped
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 18, focus-row: [science, economy, culture, industry, military]}
move: "red: science. upgrade to Flight"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VEDA.4, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: the new card replaces one of its own type
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, science, industry, military]}
  blue: {wonders: [Oxford University]}
move: "red: science. upgrade Pottery to Currency"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  says: [not of the same type]
  only-other-readings: []
---
name: the replaced card may be named by its type
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, science, industry, military]}
move: "red: science. upgrade economy to Currency"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VEDA.4]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: the replaced card must be in the row
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 8, focus-row: [economy, science, culture, industry, military]}
move: "red: science. upgrade Currency to Steam Power"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  says: [not in the row]
  only-other-readings: []
---
name: a card in the row is not taken again
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [culture, Currency, science, industry, military]}
move: "red: science. upgrade to Currency"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  says: [in the row already]
  only-other-readings: []
---
name: trade tokens move to the new card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, trade: {economy: 2}, focus-row: [economy, culture, science, industry, military]}
move: "red: science. upgrade to Currency"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VEDA.4]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {economy: 2}}}}
---
name: the science card may replace itself, and is still reset
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, science, industry, military]}
move: "red: science. upgrade to Mathematics"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VEDA.4]
  not-cites: [civ/card.mathematics]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, focus-row: [Mathematics, economy, culture, industry, military]}}}
---
name: a step down is not settled
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [culture, Steam Power, science, industry, military]}
move: "red: science. upgrade to Currency"
expect:
  verdict: depends
  says: [lower level]
  only-depends-on: [move]
  only-other-readings: []
---
name: only science gives new cards
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. upgrade to Currency"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.1]
  only-other-readings: []
---
name: with the slot unknown a milestone depends
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
  blue: {tech: 1}
move: "red: science. upgrade to Currency"
expect:
  verdict: depends
  not-says: [milestone on 3]
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: one step from the milestone any slot will do
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 2}
move: "red: science. upgrade to Currency"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.3, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VEDA.2, civ/VEDA.4]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: no slot reaches a far milestone
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
move: "red: science. upgrade to Flight"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
---
name: after an unknown move the next milestone depends
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
  blue: {}
move: ["red: science", "red: science. upgrade to Flight"]
expect:
  verdict: depends
  only-depends-on: [players.red.tech]
  only-other-readings: []
---
name: a rival's unknown dial does not matter
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: {science: 2}}
  blue: {}
move: ["blue: science", "red: science. upgrade to Currency"]
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
---
name: an unknown dial depends
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: '?', focus-row: [science, economy, culture, industry, military]}
move: "red: science. upgrade to Currency"
expect:
  verdict: depends
  only-depends-on: [players.red.tech]
  only-other-readings: []
---
name: the dial may stop on 24
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 23, focus-row: [science, economy, culture, industry, military]}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VEDA.5]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 24}}}
---
name: after 24 comes 15
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 23, focus-row: [economy, science, culture, industry, military]}
move: "red: science. upgrade to Flight"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VEDA.4, civ/VEDA.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 15}}}
---
name: level III is not earned again
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 23, focus-row: [economy, science, culture, industry, military]}
move: "red: science. upgrade to Steam Power"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
---
name: D14, the count goes on past 15
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 23, focus-row: [economy, culture, industry, science, military]}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VEDA.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: [dial]
  only-other-readings: [D14-summary]
  after: {players: {red: {capital: A1, tech: 17}}}
---
name: D14, one step past 15
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 24, focus-row: [economy, science, culture, industry, military]}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: [dial]
  only-other-readings: [D14-summary]
  after: {players: {red: {capital: A1, tech: 16}}}
---
name: D14, read the other way the dial stops on 15
game: civilization
map: [grassland]
map-complete: true
readings: [D14-summary]
players:
  red: {capital: A1, tech: 23, focus-row: [economy, culture, industry, science, military]}
move: "red: science"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VEDA.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: [dial]
  only-other-readings: [no-D14-summary]
  after: {players: {red: {capital: A1, tech: 15}}}
---
name: D14, going round earns level IV again
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 24, focus-row: [economy, culture, industry, military, science]}
move: "red: science. upgrade to Flight"
expect:
  verdict: legal
  not-says: [from 24 to 15]
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/VEDA.4, civ/VEDA.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: [dial]
  only-other-readings: [D14-summary]
  after: {players: {red: {capital: A1, tech: 19}}}
---
name: D14, a stopped dial does not
game: civilization
map: [grassland]
map-complete: true
readings: [D14-summary]
players:
  red: {capital: A1, tech: 24, focus-row: [economy, culture, industry, military, science]}
move: "red: science. upgrade to Flight"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: [no-D14-summary]
---
name: D14, below 24 the reading changes nothing
game: civilization
map: [grassland]
map-complete: true
readings: [summary]
players:
  red: {capital: A1, focus-row: [economy, science, culture, industry, military]}
move: "red: science"
expect:
  verdict: legal
  not-says: [to 15]
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 2}}}
---
name: a named card is replaced in one's own row only
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tech: 8, focus-row: [economy, science, culture, industry, military]}
  blue: {focus-row: {Currency: 1}}
move: "red: science. upgrade Currency to Steam Power"
expect:
  verdict: illegal
  only-cites: [civ/VEDA.3]
  only-other-readings: []
