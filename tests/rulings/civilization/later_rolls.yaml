# Model-labelled from the official rulebook and the cards: a turn is the same in one row as in several.
name: a second attack is not rolled before the first
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, cities: [B2], tokens: [A3], wonders: {Terracotta Army: B2}, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. attack B2. roll 6 vs 1"
expect: {verdict: depends, says: [comes first]}
---
name: nor are tokens spent on it
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {military: 1}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. attack B2. spend 1"
expect: {verdict: depends, says: [comes first]}
---
name: it is not declared if that gives back a card
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
barbarians: [A3]
players:
  red: {capital: A1, diplomacy: [blue/Joint War], trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. attack B2"
expect: {verdict: depends, says: [comes first]}
---
name: the first may win a wonder that lifts the range
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, cities: [A3], wonders: {Pentagon: A3}, trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. attack B6"
expect: {verdict: depends, says: [comes first]}
---
name: a second card waits for the dice
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, wonders: {Estadio do Maracana: A1}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. economy. caravan A1 to B1"
expect: {verdict: depends, says: [comes first]}
---
name: two attacks without dice are settled in order
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, reinforced: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. attack B2"
  - "red: roll 6 vs 1"
  - "red: roll 1 vs 3"
expect: {verdict: legal, after: {players: {red: {tokens: [A3, B2], pending: {}}}}}
---
name: a city-state's token stays used until the turn's last roll
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
city-states: {B1: Kabul}
players:
  red: {capital: A1, cities: [B1], trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 1 vs 6. spend Kabul. attack B2"
  - "red: roll 1 vs 6. spend Kabul"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.12]}
---
name: and is ready again after it
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
city-states: {B1: Kabul}
players:
  red: {capital: A1, cities: [B1], trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 1 vs 6. spend Kabul. attack B2"
  - "red: roll 1 vs 6"
expect: {verdict: legal, after: {players: {red: {used: []}}}}
---
name: Montezuma has the win of the earlier row
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, leader: Montezuma, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1. attack B2"
  - "red: roll 1 vs 6. use Montezuma culture, industry"
expect: {verdict: legal, after: {players: {red: {focus-row: [military, industry, science, economy, culture]}}}}
---
name: but not a loss
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, leader: Montezuma, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 1 vs 6. attack B2"
  - "red: roll 1 vs 6. use Montezuma culture, industry"
expect: {verdict: illegal, cites: [civ/leader.montezuma]}
---
name: Venetian Arsenal follows a later roll
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, wonders: {Venetian Arsenal: A1}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3"
  - "red: roll 6 vs 1. military. attack B2. roll 6 vs 1"
  - "blue: science"
expect: {verdict: legal, after: {players: {red: {tokens: [A3, B2], used: []}}}}
---
name: only from slot 5
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, wonders: {Venetian Arsenal: A1}, trade: {}, focus-row: [culture, science, economy, military, industry]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3"
  - "red: roll 6 vs 1. military"
expect: {verdict: illegal, cites: [civ/wonder.venetian-arsenal]}
---
name: and only once
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, wonders: {Venetian Arsenal: A1}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. military. attack A3"
  - "red: roll 6 vs 1. military"
expect: {verdict: illegal, cites: [civ/wonder.venetian-arsenal]}
---
name: a space captured in the earlier row is no start
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, wonders: {Venetian Arsenal: A1}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, A5, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1. attack B2"
  - "red: roll 1 vs 6. military. attack A5 from A3"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.4]}
---
name: Estadio do Maracana follows a later roll
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, wonders: {Estadio do Maracana: A1}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3"
  - "red: roll 6 vs 1. economy. caravan A1 to B1"
expect: {verdict: legal, after: {players: {red: {caravans: [B1], focus-row: [economy, military, culture, science, industry]}}}}
---
name: no other card does
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3"
  - "red: roll 6 vs 1. science"
expect: {verdict: illegal, cites: [civ/turn.card]}
---
name: a third card may turn on the first
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, wonders: {Venetian Arsenal: A1}, trade: {}, focus-row: [culture, science, military, industry, Capitalism]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: Capitalism. military. attack A3"
  - "red: roll 6 vs 1. Capitalism"
expect: {verdict: depends}
---
name: what Mass Production has reinforced is not kept
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, tokens: [B1], trade: {}, focus-row: [culture, Mass Production, science, economy, industry]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. reinforce B1. attack A3"
  - "red: roll 6 vs 1. attack B2"
expect: {verdict: depends}
---
name: the card of an open attack stays unknown
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-cards: {military: "?"}, pending: {attacks: [{target: A3, slot: 5}]}, trade: {}, focus-row: [military, culture, science, economy, industry]}
  blue: {capital: B6, tokens: [A3, A4], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: roll 1 vs 6. attack A4. roll 6 vs 1"
expect: {verdict: depends}
---
name: dice that leave the winner open are kept
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 2 vs 4"
expect: {verdict: legal, after: {players: {red: {pending: {attacks: [{target: A3, card: Masonry, slot: [1, 5], number: 1, dice: [2, 4]}]}}}}}
---
name: they are not rolled again
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 2 vs 4"
  - "red: roll 6 vs 1"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.10], says: [have been rolled]}
---
name: nor is the attacker's die alone
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 2"
  - "red: roll 6 vs 1"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.10]}
---
name: the same dice settle it once the slot is known
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, pending: {attacks: [{target: A3, slot: 5, dice: [2, 4]}]}, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, tokens: [A3, B2], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: roll 2 vs 4"
expect: {verdict: legal, after: {players: {red: {tokens: [A3]}}}}
---
name: a city-state is liberated with the roll
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland]
city-states: {A3: Seoul}
players:
  red: {capital: A1, trade: {}, focus-row: [culture, science, economy, industry, military]}
  blue: {capital: B6, cities: [A3], trade: {}, focus-row: [culture, science, economy, industry, military]}
move:
  - "red: military. attack A3. roll 6 vs 1"
  - "red: liberate"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.20], says: [with the roll that wins it]}
