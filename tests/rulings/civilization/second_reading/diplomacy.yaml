name: a diplomacy card is taken in the row after the visit
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science', 'red: take Joint War']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [blue/Joint War]
---
name: the card is not taken once the next player has moved
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science', 'blue: science', 'red: take Joint War']
expect: {verdict: illegal}
---
name: one visit gives one card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science. take Joint War', 'red: take Defensive Pact']
expect: {verdict: illegal}
---
name: a second visit swaps the rival's card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science. take Joint War', 'red: economy. caravan A1 to A3. gain culture,
    culture. take Defensive Pact']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [blue/Defensive Pact]
---
name: a card that another player took is not available
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  green:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science. take Joint War', 'green: economy. caravan A5 to A3. take Joint
    War']
expect: {verdict: illegal}
---
name: a card given back by an attack is available again
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    diplomacy: [blue/Joint War]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  green:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 6', 'green: economy. caravan A5 to A3. take Joint War']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: []
      green:
        diplomacy: [blue/Joint War]
---
name: attacking costs only the victim's card, and the victim keeps mine
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    diplomacy: [blue/Embassy, green/Defensive Pact]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    diplomacy: [red/Joint War]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  green:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 6']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [green/Defensive Pact]
      blue:
        diplomacy: [red/Joint War]
---
name: Joint War just earned wins a fight with a barbarian
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [B1]
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science. take Joint War', 'red: military. attack B1. roll 1 vs 6. gain
    culture']
expect:
  verdict: legal
  after:
    barbarians: []
---
name: Joint War is lost for the second attack once its giver is attacked
game: civilization
map: [grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland]
map-complete: true
barbarians: [B1]
players:
  red:
    capital: A1
    diplomacy: [blue/Joint War]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 6. attack B1. roll 1 vs 6']
expect:
  verdict: legal
  after:
    barbarians: [B1]
    players:
      red:
        diplomacy: []
---
name: a Defensive Pact does not hold against its giver
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A4
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: economy. caravan A4 to A1. gain science, science. take Defensive Pact', 'red: military. attack A3. roll 1 vs
    4']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A3]
---
name: a Defensive Pact holds against a third player
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A4
    tokens: [A3]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  green:
    capital: A7
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: economy. caravan A4 to A7. gain science, science. take Defensive Pact', 'red: military. attack A3. roll 1 vs
    4']
expect:
  verdict: legal
  after:
    players:
      blue:
        tokens: [A3]
---
name: the third visitor finds no copy of a city-state card
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    diplomacy: [Geneva]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A5
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  green:
    capital: A9
    caravans: [A6]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: economy. caravan A5 to A3. take Geneva', 'green: economy. caravan A6 to A3. take Geneva']
expect: {verdict: illegal}
---
name: a failed attack costs the city-state's card, and only the attacker's
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Geneva}
players:
  red:
    capital: A1
    diplomacy: [Geneva]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A9
    diplomacy: [Geneva]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 6']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: []
      blue:
        diplomacy: [Geneva]
---
name: Kumasi's card opens forest on the next turn
game: civilization
map: [forest grassland grassland grassland]
map-complete: true
city-states: {A4: Kumasi}
players:
  red:
    capital: A2
    trade: {}
    focus-row: [culture, economy, science, industry, military]
move: ['red: economy. caravan A2 to A4. take Kumasi', 'red: culture. place A1']
expect:
  verdict: legal
  after:
    players:
      red:
        tokens: [A1]
---
name: Kumasi's card stops working when a rival conquers it
game: civilization
map: [forest grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A4: Kumasi}
players:
  red:
    capital: A2
    diplomacy: [Kumasi]
    trade: {}
    focus-row: [culture, economy, science, industry, military]
  blue:
    capital: A6
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['blue: military. attack A4. roll 6 vs 1', 'red: culture. place A1']
expect: {verdict: illegal}
---
name: Buenos Aires gives its card and two tokens towards a wonder
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A3: Buenos Aires}
players:
  red:
    capital: A1
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. take Buenos Aires', 'red: industry. spend 2. wonder Oracle at A1']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Oracle: A1}
        trade: {industry: 0}
---
name: Brussels counts a city that matured last turn
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
city-states: {A7: Brussels}
players:
  red:
    capital: A1
    diplomacy: [Brussels]
    resources: {marble: 1}
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: culture. place A2', 'red: industry. wonder Stonehenge at A1 paying marble']
expect:
  verdict: legal
  after:
    players:
      red:
        wonders: {Stonehenge: A1}
---
name: an Embassy pays both sides on a later trip
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    diplomacy: [blue/Embassy]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3', 'red: gain science, science, oil', 'blue: gain culture']
expect:
  verdict: legal
  after:
    players:
      red:
        resources: {oil: 1}
        trade: {science: 2}
      blue:
        trade: {culture: 1}
---
name: Potala Palace keeps a rival's first card on a second visit
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Potala Palace: A1}
    diplomacy: [blue/Joint War]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: economy. caravan A1 to A3. gain science, science. take Defensive Pact']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: [blue/Joint War, blue/Defensive Pact]
---
name: an attack returns every card of that rival
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red:
    capital: A1
    wonders: {Potala Palace: A1}
    diplomacy: [blue/Joint War, blue/Embassy]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
  blue:
    capital: A3
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: military. attack A3. roll 1 vs 6']
expect:
  verdict: legal
  after:
    players:
      red:
        diplomacy: []
---
name: Seoul clears the road for the caravan
game: civilization
map: [grassland grassland grassland grassland grassland, grassland - grassland - grassland]
map-complete: true
barbarians: [A3]
city-states: {B5: Seoul}
players:
  red:
    capital: A1
    diplomacy: [Seoul]
    trade: {}
    focus-row: [science, economy, culture, industry, military]
move: ['red: use Seoul A3 to B3', 'red: economy. caravan A1 to A4']
expect:
  verdict: legal
  after:
    barbarians: [B3]
    players:
      red:
        caravans: [A4]
