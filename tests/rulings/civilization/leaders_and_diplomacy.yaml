# The 8 leaders, the 8 city-states' cards and the players' 4 diplomacy cards.
name: Trajan launches from any city
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, leader: Trajan, cities: [A4], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan A4 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/leader.trajan, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A4], caravans: [A2]}}}
---
name: from the capital he needs no ability
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, leader: Trajan, cities: [A4], focus-row: [science, culture, industry, military, economy]}
move: "red: economy. caravan to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8, civ/leader.trajan]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, cities: [A4]}}}
---
name: a rival's Trajan is no help
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A4], focus-row: [science, culture, industry, military, economy]}
  blue: {leader: Trajan}
move: "red: economy. caravan A4 to A2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.2, civ/KULTURA.9]
  only-other-readings: []
---
name: Cleopatra pays 1 less
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Cleopatra, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 1. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/leader.cleopatra, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [costs 6, takes 1 off]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: for wonders only
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, leader: Cleopatra, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/leader.cleopatra]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Montezuma swaps any two cards after a win
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Montezuma, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. roll 6 vs 1. swap military, culture"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/leader.montezuma, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [], players: {red: {capital: A1, focus-row: [culture, science, economy, military, industry]}}}
---
name: not after a loss
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Montezuma, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2. roll 1 vs 6. use Montezuma military, culture"
expect:
  verdict: illegal
  only-cites: [civ/leader.montezuma]
  only-other-readings: []
---
name: once
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Montezuma, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. roll 6 vs 1. swap military, culture. swap science, culture"
expect:
  verdict: illegal
  only-cites: [civ/leader.montezuma]
  only-other-readings: []
---
name: after an undecided attack it depends
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Montezuma, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. swap military, culture"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: Teddy Roosevelt puts a new natural wonder on a card
game: civilization
map: [grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, leader: Teddy Roosevelt, focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2. use Teddy Roosevelt Pantanal on science"
expect:
  verdict: legal
  changes: {red: {natural-wonders: 1}}
  only-holds: [civ/KULTURA.1, civ/KULTURA.2, civ/KULTURA.3, civ/KULTURA.5, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/leader.teddy-roosevelt, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, natural-wonders: {Pantanal: science}}}}
---
name: where it is a trade token, and moves on after use
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Teddy Roosevelt, natural-wonders: {Pantanal: science}, trade: {science: 0}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend Pantanal. use America Pantanal on culture"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/leader.teddy-roosevelt, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, trade: {science: 0}, tech: 2, natural-wonders: {Pantanal: culture}}}}
---
name: also after use as a resource
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Teddy Roosevelt, natural-wonders: {Pantanal: science}, focus-row: [science, economy, culture, military, industry]}
move: "red: industry. wonder Stonehenge at A1 paying Pantanal. use America Pantanal on culture"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/leader.teddy-roosevelt, civ/resource.natural-wonder, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: it is a token of that card only
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Teddy Roosevelt, natural-wonders: {Pantanal: culture}, focus-row: [economy, culture, industry, military, science]}
move: "red: science. spend Pantanal"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
---
name: once a turn
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Teddy Roosevelt, natural-wonders: {Pantanal: science}, focus-row: [economy, culture, industry, military, science]}
move: "red: science. spend Pantanal. spend Pantanal"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
---
name: it does not move at other times
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Teddy Roosevelt, natural-wonders: {Pantanal: science}}
move: "red: use Teddy Roosevelt Pantanal on culture"
expect:
  verdict: illegal
  only-cites: [civ/leader.teddy-roosevelt]
  only-other-readings: []
---
name: Gilgamesh also gains a resource from a barbarian
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Gilgamesh, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A2. roll 6 vs 1. gain science, oil"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/leader.gilgamesh, civ/resource.supply, civ/trade.gain, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/trade.cap]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [], players: {red: {capital: A1, resources: {oil: 1}}}}
---
name: not when he loses
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Gilgamesh, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2. roll 1 vs 6"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11, civ/VOJENSTVI.14, civ/leader.gilgamesh]
  only-open: []
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: nor does his rival
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {leader: Gilgamesh}
move: "red: military. attack A2. roll 6 vs 1. gain oil"
expect:
  verdict: illegal
  only-cites: [civ/VOJENSTVI.14, civ/trade.gain]
  only-other-readings: []
---
name: Tomyris adds 3 on hills
game: civilization
map: [mountains hills]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Tomyris, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/leader.tomyris, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: 4}}
---
name: and in defence of grassland
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], leader: Tomyris}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/leader.tomyris, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {attacker: {total: 1}, defender: {total: 4}}
---
name: not in forest
game: civilization
map: [grassland forest]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Tomyris, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/leader.tomyris]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: 1}}
---
name: on unknown ground she may
game: civilization
map: ['grassland ?']
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Tomyris, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.5, civ/leader.tomyris]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
  combat: {attacker: {total: [1, 4]}}
---
name: in defence too
game: civilization
map: ['grassland ?']
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], leader: Tomyris}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/leader.tomyris]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {defender: {total: [1, 8]}}
---
name: a taken natural wonder's terrain is marked
game: civilization
map: [grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, leader: Tomyris, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.5, civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/leader.tomyris]
  only-open: [combat]
  only-unconfirmed: [Masonry, Tomyris]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
---
name: Hojo Tokimune treats mountains at the edge as 3
game: civilization
map: [grassland mountains]
map-complete: true
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, economy, culture, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/leader.hojo-tokimune, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [A2 has difficulty 3]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: and desert by water
game: civilization
map: [grassland grassland grassland, grassland desert water, grassland grassland grassland]
map-complete: true
players:
  red: {capital: B1, leader: Hojo Tokimune, focus-row: [science, economy, culture, industry, military]}
move: "red: culture. place B2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/leader.hojo-tokimune, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: B1}}}
---
name: not inland
game: civilization
map: [grassland grassland grassland, grassland desert grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: B1, leader: Hojo Tokimune, focus-row: [science, economy, industry, culture, military]}
move: "red: culture. place B2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2, civ/leader.hojo-tokimune]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: B1}}}
---
name: not as less than 3
game: civilization
map: [grassland mountains]
map-complete: true
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, culture, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  only-other-readings: []
---
name: hills stay as they are
game: civilization
map: [grassland hills]
map-complete: true
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, culture, economy, industry, military]}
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
name: along a way too
game: civilization
map: [grassland mountains grassland]
map-complete: true
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/leader.hojo-tokimune, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: an undrawn shore depends
game: civilization
map: [grassland mountains]
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, economy, culture, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: depends
  only-depends-on: [map]
  only-other-readings: []
---
name: a natural wonder is no mountain to him
game: civilization
map: [grassland mountains]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, economy, culture, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3, civ/KULTURA.5]
  only-other-readings: []
---
name: once it is taken, that is not settled
game: civilization
map: [grassland mountains grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, leader: Hojo Tokimune, tokens: [A2], focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan A1 to A3"
expect:
  verdict: depends
  only-depends-on: [natural-wonders]
  only-other-readings: []
---
name: only on his own turn
game: civilization
map: [grassland mountains]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], leader: Hojo Tokimune}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {defender: {total: 5}}
---
name: Catherine de Medici adds a token for an ancient wonder
game: civilization
map: [grassland grassland grassland, grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, leader: Catherine de Medici, wonders: [Oracle], focus-row: [science, economy, industry, military, culture]}
  blue: {wonders: [Kremlin]}
move: "red: culture. place A1, A3, B1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/leader.catherine-de-medici, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [up to 3]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A2}}}
---
name: only the latest era counts
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, leader: Catherine de Medici, wonders: [Oracle, Kremlin, Alhambra], focus-row: [science, economy, industry, military, culture]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/leader.catherine-de-medici, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [up to 5]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: with no wonder she adds none
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, leader: Catherine de Medici, focus-row: [science, economy, industry, military, culture]}
  blue: {wonders: [Oracle]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2, civ/leader.catherine-de-medici]
  says: [up to 2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: nor does her rival
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Oracle], focus-row: [science, economy, industry, military, culture]}
  blue: {leader: Catherine de Medici, wonders: [Petra]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  says: [up to 2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Kumasi makes forest 1 for culture
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Kumasi], focus-row: [culture, science, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/city-state.kumasi, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Kumasi]}}}
---
name: and for industry
game: civilization
map: [grassland forest grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Kumasi], focus-row: [industry, science, economy, culture, military]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/city-state.kumasi, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Kumasi]}}}
---
name: not for caravans
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Kumasi], focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8, civ/city-state.kumasi]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Kumasi]}}}
---
name: not hills
game: civilization
map: [grassland hills]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Kumasi], focus-row: [culture, science, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  only-other-readings: []
---
name: not for a rival
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military]}
  blue: {diplomacy: [Kumasi, Mohenjo Daro]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {diplomacy: [Kumasi, Mohenjo Daro]}}}
---
name: Mohenjo Daro eases tokens by 1
game: civilization
map: [grassland hills]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Mohenjo Daro], focus-row: [culture, science, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.1, civ/KULTURA.3, civ/KULTURA.6, civ/KULTURA.7, civ/KULTURA.8, civ/city-state.mohenjo-daro, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.2]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Mohenjo Daro]}}}
---
name: not by 2
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Mohenjo Daro], focus-row: [culture, science, economy, industry, military]}
move: "red: culture. place A2"
expect:
  verdict: illegal
  only-cites: [civ/KULTURA.3]
  only-other-readings: []
---
name: and says which slot is then needed
game: civilization
map: [grassland desert]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Mohenjo Daro]}
move: "red: culture. place A2"
expect:
  verdict: depends
  says: [slot 3 or higher]
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: not cities
game: civilization
map: [grassland grassland hills]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Mohenjo Daro], focus-row: [science, industry, economy, culture, military]}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/city-state.mohenjo-daro]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Mohenjo Daro]}}}
---
name: Seoul moves a barbarian one step
game: civilization
map: [grassland grassland grassland grassland]
map-complete: true
barbarians: [A2, A4]
players:
  red: {capital: A1, diplomacy: [Seoul]}
move: "red: use Seoul A2 to A3"
expect:
  verdict: legal
  only-holds: [civ/city-state.seoul]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {barbarians: [A3, A4], players: {red: {capital: A1, diplomacy: [Seoul], used: [Seoul]}}}
---
name: to an empty space
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, diplomacy: [Seoul]}
  blue: {tokens: [A3]}
move: "red: use Seoul A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/city-state.seoul]
  only-other-readings: []
---
name: if there is one to move
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Seoul]}
move: "red: use Seoul A2 to A3"
expect:
  verdict: illegal
  only-cites: [civ/city-state.seoul]
  only-other-readings: []
---
name: Geneva exchanges a rival's card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Geneva, blue/Embassy, green/Embassy]}
  blue: {}
  green: {}
move: "red: use Geneva blue/Embassy for Joint War"
expect:
  verdict: legal
  only-holds: [civ/city-state.geneva]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Geneva, blue/Joint War, green/Embassy], used: [Geneva]}}}
---
name: one that is held
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Geneva]}
  blue: {}
  green: {diplomacy: [blue/Embassy]}
move: "red: use Geneva Embassy for Joint War"
expect:
  verdict: illegal
  only-cites: [civ/city-state.geneva]
  only-other-readings: []
---
name: for one in the deck
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Geneva, blue/Embassy]}
  blue: {}
  green: {diplomacy: [blue/Joint War]}
move: "red: use Geneva Embassy for Joint War"
expect:
  verdict: illegal
  only-cites: [civ/city-state.geneva]
  only-other-readings: []
---
name: of a rival who is named
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Geneva, blue/Embassy, green/Embassy]}
  blue: {}
  green: {}
move: "red: use Geneva Embassy for Joint War"
expect:
  verdict: depends
  only-depends-on: [move]
  only-other-readings: []
---
name: Brussels takes 1 off for each own mature city
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], cities: [A3], reinforced: [A4], diplomacy: [Brussels], focus-row: [science, economy, culture, military, industry]}
  blue: {cities: [A5]}
move: "red: industry. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/city-state.brussels, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [takes 2 off]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tokens: [A2], cities: [A3], reinforced: [A4], diplomacy: [Brussels]}, blue: {cities: [A5]}}}
---
name: with none it is idle
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Brussels], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/KULTURA.9, civ/city-state.brussels]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Brussels]}}}
---
name: a city that may be mature may decide
game: civilization
map: [grassland]
players:
  red: {capital: A1, diplomacy: [Brussels], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 1. wonder Petra at A1"
expect:
  verdict: depends
  only-depends-on: [map]
---
name: or may not matter
game: civilization
map: [grassland]
players:
  red: {capital: A1, diplomacy: [Brussels], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/city-state.brussels]
  only-open: []
  only-unconfirmed: []
  after: {players: {red: {capital: A1, diplomacy: [Brussels]}}}
---
name: Buenos Aires takes 2 off the first of a type
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Buenos Aires], wonders: [Oracle], focus-row: [science, economy, culture, military, industry]}
  blue: {wonders: [Alhambra], diplomacy: [Brussels]}
move: "red: industry. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/city-state.buenos-aires, civ/turn.card, civ/turn.reset]
  only-withheld: []
  says: [costs 5]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Buenos Aires]}, blue: {diplomacy: [Brussels]}}}
---
name: not off the second
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Buenos Aires], wonders: [Alhambra], focus-row: [science, economy, culture, military, industry]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/city-state.buenos-aires]
  says: [costs 7]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Buenos Aires]}}}
---
name: Kabul adds 3 against a city-state
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
players:
  red: {capital: A1, diplomacy: [Kabul], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.6, civ/city-state.kabul, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry, Kabul]
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Kabul]}}}
  combat: {attacker: {total: 4}}
---
name: and a city
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Kabul], focus-row: [military, science, economy, culture, industry]}
  blue: {cities: [A2], diplomacy: [Kabul]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/city-state.kabul, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.8]
  only-open: [combat]
  only-unconfirmed: [Masonry, Kabul]
  after: {players: {red: {capital: A1, diplomacy: [Kabul]}, blue: {cities: [A2], diplomacy: [Kabul]}}}
  combat: {attacker: {total: 4}, defender: {total: 2}}
---
name: not a token
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Kabul], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/city-state.kabul]
  only-open: [combat]
  only-unconfirmed: [Masonry, Kabul]
  after: {players: {red: {capital: A1, diplomacy: [Kabul]}, blue: {tokens: [A2]}}}
---
name: not Kabul itself
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Kabul}
players:
  red: {capital: A1, diplomacy: [Kabul], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.6, civ/diplomacy.attack, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: []}}}
  combat: {attacker: {total: 1}}
---
name: Carthage counts city-states and own cities within 2
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A3]
city-states: {A5: Seoul, A6: Kabul}
players:
  red: {capital: A1, diplomacy: [Carthage], cities: [B6], tokens: [A2], focus-row: [military, science, economy, culture, industry]}
  blue: {cities: [B3]}
move: "red: military. attack A3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/city-state.carthage, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry, Carthage]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1, diplomacy: [Carthage], cities: [B6], tokens: [A2]}, blue: {cities: [B3]}}}
  combat: {attacker: {total: 3}}
---
name: in defence too
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], cities: [A3], diplomacy: [Carthage]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/city-state.carthage, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry, Carthage]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2], cities: [A3], diplomacy: [Carthage]}}}
  combat: {attacker: {total: 1}, defender: {total: 2}}
---
name: with none near it is idle
game: civilization
map: [grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [A5]
players:
  red: {capital: A1, diplomacy: [Carthage], tokens: [A4], focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A5"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/city-state.carthage]
  only-open: [combat]
  only-unconfirmed: [Masonry, Carthage]
  only-other-readings: []
  after: {barbarians: [A5], players: {red: {capital: A1, diplomacy: [Carthage], tokens: [A4]}}}
---
name: Joint War adds 2 in attack, for each giver
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, diplomacy: [blue/Joint War, green/Joint War], focus-row: [military, science, economy, culture, industry]}
  blue: {}
  green: {}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/diplomacy.joint-war, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, diplomacy: [blue/Joint War, green/Joint War]}}}
  combat: {attacker: {total: 5}}
---
name: not against the giver
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [blue/Joint War], focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/diplomacy.attack, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1, diplomacy: []}, blue: {tokens: [A2]}}}
  combat: {attacker: {total: 1}}
---
name: not in defence
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], diplomacy: [green/Joint War]}
  green: {}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/diplomacy.joint-war]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2], diplomacy: [green/Joint War]}}}
  combat: {defender: {total: 1}}
---
name: Defensive Pact adds 2 in defence
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], diplomacy: [green/Defensive Pact]}
  green: {}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/diplomacy.defensive-pact, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2], diplomacy: [green/Defensive Pact]}}}
  combat: {defender: {total: 3}}
---
name: not against the giver
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], diplomacy: [red/Defensive Pact]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/diplomacy.attack, civ/diplomacy.defensive-pact]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2], diplomacy: [red/Defensive Pact]}}}
  combat: {defender: {total: 1}}
---
name: Open Borders counts the giver's tokens
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, tokens: [A1], diplomacy: [blue/Open Borders]}
  blue: {tokens: [A3]}
move: "event: trade"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.9, civ/diplomacy.open-borders, civ/event.trade]
  only-withheld: [civ/event.trade]
  only-open: [trade]
  only-unconfirmed: [Open Borders]
  only-other-readings: []
  after: {players: {red: {capital: A2, tokens: [A1], diplomacy: [blue/Open Borders]}, blue: {tokens: [A3]}}}
---
name: not a third player's
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A2, tokens: [A1], diplomacy: [green/Open Borders]}
  blue: {tokens: [A3]}
  green: {}
move: "event: trade"
expect:
  verdict: legal
  only-holds: []
  only-withheld: [civ/KULTURA.9, civ/diplomacy.open-borders, civ/event.trade]
  only-open: []
  only-unconfirmed: [Open Borders]
  only-other-readings: [D2-summary]
  after: {players: {red: {capital: A2, tokens: [A1], diplomacy: [green/Open Borders]}, blue: {tokens: [A3]}}}
---
name: Embassy pays at the giver's capital
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [blue/Embassy], focus-row: [science, culture, industry, military, economy]}
  blue: {capital: A2, trade: {culture: 0}}
move: "red: economy. caravan A1 to A2. gain science, science, oil. blue gains culture"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/diplomacy.embassy, civ/resource.supply, civ/trade.gain, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/trade.cap]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [blue/Embassy], resources: {oil: 1}}, blue: {capital: A2, trade: {culture: 1}}}}
---
name: not at another city
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [blue/Embassy], focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/diplomacy.embassy]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [blue/Embassy]}, blue: {cities: [A2]}}}
---
name: the trip that earns it counts
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {capital: A2}
move: "red: economy. caravan A1 to A2. take Embassy"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/diplomacy.embassy, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [trade, resource]
  only-unconfirmed: [Embassy]
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {capital: A2, pending: {trade: 1}}}}
---
name: but not twice
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [blue/Embassy], focus-row: [science, culture, industry, military, economy]}
  blue: {capital: A2}
move: "red: economy. caravan A1 to A2. take Embassy"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/diplomacy.embassy, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [trade, resource]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [blue/Embassy]}, blue: {capital: A2, pending: {trade: 1}}}}
---
name: another player's Embassy pays nothing
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {capital: A2}
  green: {diplomacy: [blue/Embassy]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {capital: A2}, green: {diplomacy: [blue/Embassy]}}}
---
name: Montezuma may swap cards of unknown slots
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, leader: Montezuma, focus-row: {military: 5}}
move: "red: military. attack A2. roll 6 vs 1. swap military, culture"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/leader.montezuma, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11]
  only-open: [trade]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [], players: {red: {capital: A1, focus-row: [culture, '?', '?', '?', '?']}}}
---
name: Montezuma's one win is enough
game: civilization
map: [grassland grassland grassland]
map-complete: true
barbarians: [A1, A3]
players:
  red: {capital: A2, leader: Montezuma, focus-row: [science, economy, culture, industry, military]}
move: "red: military. attack A1. roll 6 vs 1. attack A3. swap military, culture"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/VOJENSTVI.14, civ/leader.montezuma, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.11]
  only-open: [trade, combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A2}}}
---
name: Tomyris has no doubt about a natural wonder not taken
game: civilization
map: [grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
barbarians: [A2]
players:
  red: {capital: A1, leader: Tomyris, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/KULTURA.5, civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/leader.tomyris]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1}}}
---
name: Tomyris defends on known forest without doubt
game: civilization
map: [grassland forest]
map-complete: true
players:
  red: {capital: A1, focus-row: [military, science, economy, culture, industry]}
  blue: {tokens: [A2], leader: Tomyris}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.8, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/VOJENSTVI.3, civ/VOJENSTVI.9, civ/leader.tomyris]
  only-open: [combat]
  only-unconfirmed: [Masonry]
  after: {players: {red: {capital: A1}, blue: {tokens: [A2]}}}
  combat: {defender: {total: 3}}
---
name: Hojo Tokimune's water must be next to the space
game: civilization
map: [grassland grassland grassland grassland grassland, grassland desert grassland grassland water, grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: B1, leader: Hojo Tokimune, focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan B1 to B2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-other-readings: []
---
name: and so must unknown ground
game: civilization
map: [grassland grassland grassland grassland grassland, 'grassland desert grassland ? grassland', grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: B1, leader: Hojo Tokimune, focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan B1 to B2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3]
  only-other-readings: []
---
name: an inland natural wonder is hard for Hojo Tokimune either way
game: civilization
map: [grassland grassland grassland, grassland grassland grassland, grassland grassland grassland]
map-complete: true
natural-wonders: {B2: Pantanal}
players:
  red: {capital: B1, leader: Hojo Tokimune, tokens: [B2], focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan B1 to B2"
expect:
  verdict: illegal
  only-cites: [civ/EKONOMIKA.3, civ/KULTURA.5]
  only-other-readings: []
---
name: a known shore leaves only the slot in doubt
game: civilization
map: [grassland mountains]
map-complete: true
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: '?'}
move: "red: culture. place A2"
expect:
  verdict: depends
  only-depends-on: [players.red.focus-row]
  only-other-readings: []
---
name: a doubtful shore off the way does not matter
game: civilization
map: [grassland grassland mountains]
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: Hojo Tokimune is not cited for the start
game: civilization
map: [mountains grassland mountains]
map-complete: true
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, culture, economy, industry, military]}
move: "red: economy. caravan A1 to A2"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/EKONOMIKA.7, civ/EKONOMIKA.8]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: nor for the way of an attack
game: civilization
map: [grassland mountains grassland]
map-complete: true
barbarians: [A3]
players:
  red: {capital: A1, leader: Hojo Tokimune, focus-row: [science, economy, military, culture, industry]}
move: "red: military. attack A3"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A3], players: {red: {capital: A1}}}
---
name: a rival's Cleopatra is not cited
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {leader: Cleopatra}
move: "red: industry. city A3"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.2, civ/PRUMYSL.3, civ/PRUMYSL.4, civ/PRUMYSL.5, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}}}
---
name: a rival's Buenos Aires is not cited
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, economy, culture, military, industry]}
  blue: {diplomacy: [Buenos Aires]}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {diplomacy: [Buenos Aires]}}}
---
name: Buenos Aires looks at the new wonder's type only
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Buenos Aires], wonders: [Alhambra], focus-row: [science, economy, culture, military, industry]}
  blue: {}
move: "red: industry. spend 2. wonder Petra at A1"
expect:
  verdict: legal
  only-holds: [civ/PRUMYSL.1, civ/PRUMYSL.6, civ/PRUMYSL.7, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/city-state.buenos-aires]
  not-says: [costs 5]
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, diplomacy: [Buenos Aires]}}}
---
name: Embassy taken at a city earns nothing
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [science, culture, industry, military, economy]}
  blue: {cities: [A2]}
move: "red: economy. caravan A1 to A2. take Embassy"
expect:
  verdict: legal
  only-holds: [civ/EKONOMIKA.1, civ/EKONOMIKA.2, civ/EKONOMIKA.3, civ/EKONOMIKA.4, civ/EKONOMIKA.5, civ/EKONOMIKA.6, civ/EKONOMIKA.7, civ/caravan.move, civ/turn.card, civ/turn.reset]
  only-withheld: [civ/diplomacy.embassy]
  only-open: [trade]
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1}, blue: {cities: [A2]}}}
---
name: Teddy Roosevelt's token is cited when spent
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Teddy Roosevelt, natural-wonders: {Pantanal: science, Grand Mesa: science}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend Pantanal. spend Grand Mesa"
expect:
  verdict: legal
  only-holds: [civ/VEDA.1, civ/VEDA.2, civ/VEDA.3, civ/leader.teddy-roosevelt, civ/trade.spend, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: []
  only-unconfirmed: []
  only-other-readings: []
  after: {players: {red: {capital: A1, tech: 3}}}
---
name: it moves once for each use
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Teddy Roosevelt, natural-wonders: {Pantanal: science}, focus-row: [science, economy, culture, industry, military]}
move: "red: science. spend Pantanal. use America Pantanal on culture. use America Pantanal on economy"
expect:
  verdict: illegal
  only-cites: [civ/leader.teddy-roosevelt]
  only-other-readings: []
---
name: a rival's natural wonder is not spent
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, focus-row: [economy, culture, industry, military, science]}
  blue: {leader: Teddy Roosevelt, natural-wonders: {Pantanal: science}}
move: "red: science. spend Pantanal"
expect:
  verdict: illegal
  only-cites: [civ/trade.spend]
  only-other-readings: []
---
name: a city-state's card with a stated bonus counts once
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, diplomacy: [Seoul], overrides: {Seoul: {attack: 2}}, focus-row: [military, science, economy, culture, industry]}
move: "red: military. attack A2"
expect:
  verdict: legal
  only-holds: [civ/VOJENSTVI.2, civ/VOJENSTVI.4, civ/VOJENSTVI.5, civ/VOJENSTVI.7, civ/city-state.seoul, civ/turn.card, civ/turn.reset]
  only-withheld: []
  only-open: [combat]
  only-unconfirmed: [Masonry]
  only-other-readings: []
  after: {barbarians: [A2], players: {red: {capital: A1, diplomacy: [Seoul]}}}
  combat: {attacker: {total: 3}}
