# Barbarians: moving, what they run into, and returning.
name: all barbarians move one space the same way
game: civilization
map: [grassland grassland grassland grassland, grassland grassland grassland grassland]
map-complete: true
barbarians: [A2, B2]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  says: [A2 moves to A3]
  not-says: [opposite]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3, B3], players: {red: {capital: A1}}}
---
name: the rows are offset
game: civilization
map: [grassland grassland grassland, grassland grassland grassland, grassland grassland grassland]
map-complete: true
barbarians: [A2, B2]
players:
  red: {capital: A1}
move: "barbarians: move southeast"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [B2, C3], players: {red: {capital: A1}}}
---
name: with no barbarian nothing moves
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/BARBARI.1]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a barbarian goes on over water
game: civilization
map: [grassland grassland water water grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A5], players: {red: {capital: A1}}}
---
name: at the edge it goes the opposite way
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  says: [goes the opposite way]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: thrown back onto water it goes on to land
game: civilization
map: [grassland grassland water grassland]
map-complete: true
barbarians: [A4]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: water up to the edge turns it back too
game: civilization
map: [grassland grassland grassland water]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  only-open: []
  only-unconfirmed: [map-edge]
  only-other-readings: [back-to-shore]
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: with no land either way it stays
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1}
move: "barbarians: move northeast"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: [civ/BARBARI.1]
  only-open: []
  only-unconfirmed: [map-edge]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: undrawn ground leaves the move open
game: civilization
map: [grassland grassland]
barbarians: [A2]
players:
  red: {capital: A1}
move: "barbarians: move east. then A2 moves west"
expect:
  verdict: depends
  not-says: [moves to]
  only-depends-on: [map]
  only-other-readings: []
---
name: a drawn space is enough
game: civilization
map: [grassland grassland grassland]
barbarians: [A2]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}}}
---
name: two on one space must roll again
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
barbarians: [B1, B3]
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.2]
  only-withheld: []
  only-open: [barbarians]
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [B2, B2], players: {red: {capital: A1}}}
---
name: one of them moves
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
barbarians: [B1, B3]
players:
  red: {capital: A1}
move: "barbarians: move east. then B2 moves northwest"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.2]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A2, B2], players: {red: {capital: A1}}}
---
name: a new pair rolls again
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A2, A2, A3]
players:
  red: {capital: A1}
move: "barbarians: then A2 moves east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.2]
  only-withheld: []
  only-open: [barbarians]
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A2, A3, A3], players: {red: {capital: A1}}}
---
name: a lone barbarian does not move again
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1}
move: "barbarians: move east. then A3 moves east"
expect:
  verdict: illegal
  only-cites: [civ/BARBARI.2]
  only-other-readings: []
---
name: a caravan goes back to its card
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, caravans: [A3, A4]}
  blue: {caravans: [A3]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.3]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, caravans: [A4]}, blue: {caravans: []}}}
---
name: a caravan on water is passed by
game: civilization
map: [grassland grassland water grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, caravans: [A3]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: [civ/BARBARI.3]
  only-open: []
  only-unconfirmed: [caravan-on-water]
  only-other-readings: []
  after: {barbarians: [A4], players: {red: {capital: A1, caravans: [A3]}}}
---
name: an unreinforced token is destroyed
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, tokens: [A3, A4]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.4]
  only-withheld: [civ/BARBARI.5]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, tokens: [A4]}}}
---
name: its natural wonder goes back on the space
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
natural-wonders: {A3: Pantanal}
players:
  red: {capital: A1, tokens: [A3]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.4]
  only-withheld: [civ/BARBARI.5]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, tokens: [], natural-wonders: []}}}
---
name: D6, a reinforced token is turned and the barbarian leaves
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, reinforced: [A3, A4]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.5]
  only-withheld: [civ/BARBARI.4]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D6-official]
  after: {barbarians: [], players: {red: {capital: A1, reinforced: [A4], tokens: [A3]}}, defeated-barbarians: ['?']}
---
name: D6, so the next movement does nothing
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, reinforced: [A3]}
move: ["barbarians: move east", "barbarians: move east"]
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.5]
  only-withheld: [civ/BARBARI.1, civ/BARBARI.4]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D6-official]
  after: {barbarians: [], players: {red: {capital: A1, reinforced: [], tokens: [A3]}}}
---
name: D6, officially it goes back
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
readings: [D6-official]
players:
  red: {capital: A1, reinforced: [A3]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.5]
  only-withheld: [civ/BARBARI.4]
  says: [goes back to A2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [no-D6-official]
  after: {barbarians: [A2], players: {red: {capital: A1, reinforced: [], tokens: [A3]}}}
---
name: D6, and destroys the token next time
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
readings: [official]
players:
  red: {capital: A1, reinforced: [A3]}
move: ["barbarians: move east", "barbarians: move east"]
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.4, civ/BARBARI.5]
  only-withheld: [civ/BARBARI.4, civ/BARBARI.5]
  only-open: []
  only-unconfirmed: []
  only-other-readings: [no-D6-official]
  after: {barbarians: [A3], players: {red: {capital: A1, reinforced: [], tokens: []}}}
---
name: a city is destroyed
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, cities: [A3]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.6]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, cities: []}}}
---
name: a city on a city-state is not settled
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
city-states: {A3: Seoul}
players:
  red: {capital: A1, cities: [A3]}
move: "barbarians: move east"
expect:
  verdict: depends
  only-depends-on: [city-states]
  only-other-readings: []
---
name: a free city-state is only stood on
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
city-states: {A3: Seoul}
players:
  red: {capital: A1}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}}}
---
name: a capital pays two and stands
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, trade: {science: 3}, wonders: {Oracle: A1}}
  blue: {trade: {science: 3}}
move: "barbarians: move west"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.7]
  only-withheld: [civ/BARBARI.6, civ/BARBARI.9]
  says: [gives up 2 trade tokens]
  only-open: []
  only-unconfirmed: [barbarian-on-capital]
  only-other-readings: []
  after: {barbarians: [A1], players: {red: {capital: A1, trade: {science: 1}, wonders: {Oracle: A1}}, blue: {trade: {science: 3}}}}
---
name: an owner with one loses it
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, trade: {science: 1}}
move: "barbarians: move west"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.7]
  only-withheld: [civ/BARBARI.6]
  only-open: []
  only-unconfirmed: [barbarian-on-capital]
  only-other-readings: []
  after: {barbarians: [A1], players: {red: {capital: A1, trade: {science: 0}}}}
---
name: an owner with none pays nothing
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, trade: {Great Zimbabwe: 2}}
move: "barbarians: move west"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: [civ/BARBARI.6, civ/BARBARI.7]
  only-open: []
  only-unconfirmed: [barbarian-on-capital]
  only-other-readings: []
  after: {barbarians: [A1], players: {red: {capital: A1, trade: {Great Zimbabwe: 2}}}}
---
name: the owner picks the cards
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, trade: {science: 2, culture: 2}}
move: "barbarians: move west. red discards science, culture"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.7]
  only-withheld: [civ/BARBARI.6]
  only-open: []
  only-unconfirmed: [barbarian-on-capital]
  only-other-readings: []
  after: {barbarians: [A1], players: {red: {capital: A1, trade: {science: 1, culture: 1}}}}
---
name: a destroyed city's wonder stays there
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, cities: [A3], wonders: {Oracle: A3}}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.6, civ/BARBARI.9]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, cities: [], wonders: {}}}, unowned-wonders: {Oracle: A3}}
---
name: a token wins it
game: civilization
map: [grassland grassland]
map-complete: true
unowned-wonders: {Oracle: A2}
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
  blue: {}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.9, civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {unowned-wonders: {}, players: {red: {capital: A1, wonders: {Oracle: A2}}, blue: {wonders: {}}}}
---
name: a city wins it
game: civilization
map: [grassland grassland grassland]
map-complete: true
unowned-wonders: {Oracle: A3}
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.9, civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {unowned-wonders: {}, players: {red: {capital: A1, wonders: {Oracle: A3}}}}
---
name: a token elsewhere does not
game: civilization
map: [grassland grassland grassland]
map-complete: true
unowned-wonders: {Oracle: A3}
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
  after: {unowned-wonders: {Oracle: A3}, players: {red: {capital: A1}}}
  changes: {red: {wonders: 0}}
---
name: a barbarian returns to its empty space
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
spawn-points: {A: A2, B: A3, C: A4}
defeated-barbarians: [A]
barbarians: {C: A3}
players:
  red: {capital: A1}
move: "barbarians: spawn"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.8]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}, barbarians: [A2, A3], defeated-barbarians: []}
---
name: a caravan there is destroyed
game: civilization
map: [grassland grassland]
map-complete: true
spawn-points: [A2]
defeated-barbarians: [A2]
players:
  red: {capital: A1, caravans: [A2]}
move: "barbarians: spawn"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.3, civ/BARBARI.8]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, caravans: []}}, barbarians: [A2]}
---
name: a token keeps it out
game: civilization
map: [grassland grassland]
map-complete: true
spawn-points: [A2]
defeated-barbarians: [A2]
players:
  red: {capital: A1, tokens: [A2]}
move: "barbarians: spawn"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/BARBARI.8]
  says: [waits for the next]
  not-says: [No defeated]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2]}}, barbarians: [], defeated-barbarians: [A2]}
---
name: another barbarian keeps it out
game: civilization
map: [grassland grassland]
map-complete: true
spawn-points: {A: A2}
defeated-barbarians: [A]
barbarians: [A2]
players:
  red: {capital: A1}
move: "barbarians: spawn"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/BARBARI.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: with none defeated none returns
game: civilization
map: [grassland grassland]
map-complete: true
spawn-points: [A2]
players:
  red: {capital: A1}
move: "barbarians: spawn"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/BARBARI.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  only-assumes: [defeated-barbarians]
  after: {players: {red: {capital: A1}}, barbarians: []}
---
name: unlettered barbarians fill the spaces not accounted for
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
spawn-points: {A: A2, B: A3, C: A4, D: A5}
defeated-barbarians: [2, D]
barbarians: {C: A4}
players:
  red: {capital: A1, tokens: [A3]}
move: "barbarians: spawn"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.8]
  only-withheld: [civ/BARBARI.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A3]}}, barbarians: [A2, A4, A5], defeated-barbarians: [B]}
---
name: one of unknown letter with two spaces depends
game: civilization
map: [grassland grassland grassland]
map-complete: true
spawn-points: [A2, A3]
defeated-barbarians: 1
players:
  red: {capital: A1}
move: "barbarians: spawn"
expect:
  verdict: depends
  not-says: [No defeated]
  only-depends-on: [spawn-points]
  only-other-readings: []
---
name: so does one whose space is not given
game: civilization
map: [grassland grassland]
map-complete: true
defeated-barbarians: [A]
players:
  red: {capital: A1}
move: "barbarians: spawn"
expect:
  verdict: depends
  only-depends-on: [spawn-points]
  only-other-readings: []
---
name: each direction leads to its own neighbour
game: civilization
map: [grassland grassland grassland, grassland grassland grassland, grassland grassland grassland]
map-complete: true
barbarians: [B2]
players:
  red: {capital: A1}
move: ["barbarians: move southwest", "barbarians: move northeast", "barbarians: move northwest", "barbarians: move southeast"]
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  says: [B2 moves to C2, C2 moves to B2, B2 moves to A2, A2 moves to B2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [B2], players: {red: {capital: A1}}}
---
name: a player's move leaves a pair of barbarians open
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2, A2]
players:
  red: {capital: A1, focus-row: [science, economy, industry, military, culture]}
move: "red: culture"
expect:
  verdict: legal
  only-holds: [civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [barbarians]
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A2, A2], players: {red: {capital: A1}}}
---
name: a caravan under a barbarian that leaves is not in question
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, caravans: [A2]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, caravans: [A2]}}}
---
name: stored tokens are no choice of cards
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, trade: {science: 3, Great Zimbabwe: 2}}
move: "barbarians: move west"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.7]
  only-withheld: [civ/BARBARI.6]
  only-open: []
  only-unconfirmed: [barbarian-on-capital]
  only-other-readings: []
  after: {barbarians: [A1], players: {red: {capital: A1, trade: {science: 1, Great Zimbabwe: 2}}}}
---
name: a lost natural wonder leaves Teddy Roosevelt's card
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A2]
natural-wonders: {A3: Pantanal, A4: Grand Mesa}
players:
  red: {capital: A1, leader: Teddy Roosevelt, tokens: [A3, A4], natural-wonders: {Pantanal: science, Grand Mesa: science}}
move: ["barbarians: move east", "red: science. spend Grand Mesa. spend Pantanal"]
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  says: [token of Pantanal is not]
  only-other-readings: []
---
name: a leaving barbarian is not said to go back
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, reinforced: [A3]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.5]
  only-withheld: [civ/BARBARI.4]
  says: ['Under D6-official the outcome differs. The token on A3 is turned over, and the barbarian goes back']
  only-open: []
  only-unconfirmed: []
  only-other-readings: [D6-official]
  after: {barbarians: [], players: {red: {capital: A1, reinforced: [], tokens: [A3]}}}
---
name: a returning barbarian is not said to leave
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
readings: [official]
players:
  red: {capital: A1, reinforced: [A3]}
move: "barbarians: move east"
expect:
  verdict: legal
  only-holds: [civ/BARBARI.1, civ/BARBARI.5]
  only-withheld: [civ/BARBARI.4]
  says: ['differs. The token on A3 is turned over, and the barbarian leaves']
  only-open: []
  only-unconfirmed: []
  only-other-readings: [no-D6-official]
  after: {barbarians: [A2], players: {red: {capital: A1, reinforced: [], tokens: [A3]}}}
