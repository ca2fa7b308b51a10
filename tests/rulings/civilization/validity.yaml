# Tables that cannot be, and odd ones that can.
name: a full table is valid
game: civilization
map: [grassland grassland grassland grassland, grassland grassland grassland water, grassland grassland grassland grassland]
map-complete: true
resources: {A2: oil}
natural-wonders: {A3: Pantanal, C1: Grand Mesa}
city-states: {A4: Seoul, C2: Kabul}
barbarians: [A1, A2, C1, C2, C3, C3, C4, C4, C4]
spawn-points: [B1]
players:
  red: {capital: A1, tokens: [A3], cities: [A4], caravans: [B4, B4, A2], resources: {oil: 7}, diplomacy: [Geneva, blue/Embassy], wonders: {Oracle: A3}, leader: Trajan}
  blue: {wonders: [Petra], leader: Tomyris, natural-wonders: [Crater Lake]}
  green: {diplomacy: [Geneva]}
  yellow: {}
expect:
  verdict: valid
---
name: all 31 tokens and 7 cities may be out
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, B17]}
expect:
  verdict: valid
---
name: no city on water
game: civilization
map: [grassland water]
map-complete: true
players:
  red: {capital: A1, cities: [A2]}
expect:
  verdict: invalid
  says: [A2 is water]
---
name: no barbarian on water
game: civilization
map: [grassland water]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: no resource on water
game: civilization
map: [grassland water]
map-complete: true
resources: {A2: oil}
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: no spawn point on water
game: civilization
map: [grassland water]
map-complete: true
spawn-points: [A2]
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: two players on one space
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2]}
  blue: {tokens: [A2]}
expect:
  verdict: invalid
  says: [cannot hold both]
---
name: a token under a city
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A1]}
expect:
  verdict: invalid
---
name: a barbarian on a token
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
players:
  red: {capital: A1, tokens: [A2]}
expect:
  verdict: invalid
---
name: a resource under a token
game: civilization
map: [grassland grassland]
map-complete: true
resources: {A2: oil}
players:
  red: {capital: A1, tokens: [A2]}
expect:
  verdict: invalid
---
name: a capital on a city-state
game: civilization
map: [grassland]
map-complete: true
city-states: {A1: Seoul}
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: a natural wonder on a city-state
game: civilization
map: [grassland grassland]
map-complete: true
city-states: {A2: Seoul}
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: five players
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1}
  blue: {}
  green: {}
  yellow: {}
  purple: {}
expect:
  verdict: invalid
---
name: two capitals
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: [A1, A3]}
expect:
  verdict: invalid
---
name: eight cities
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, cities: [A2, A3, A4, A5, A6, A7, A8, A9]}
expect:
  verdict: invalid
---
name: 32 tokens
game: civilization
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland, grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13, B14, B15, B16, B17], reinforced: [A2]}
expect:
  verdict: invalid
---
name: four caravans
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, caravans: [A2, A2, A2, A1]}
expect:
  verdict: invalid
---
name: ten barbarians
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: [A2]
defeated-barbarians: [8, A]
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: a barbarian both defeated and on the map
game: civilization
map: [grassland grassland]
map-complete: true
barbarians: {A: A2}
defeated-barbarians: [A]
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: nine of a resource
game: civilization
map: [grassland grassland]
map-complete: true
resources: {A2: oil}
players:
  red: {capital: A1, resources: {oil: 8}}
expect:
  verdict: invalid
---
name: a city-state twice
game: civilization
map: [grassland grassland grassland]
map-complete: true
city-states: {A2: Seoul, A3: Seoul}
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: a natural wonder twice
game: civilization
map: [grassland grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal, A3: Pantanal}
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: a natural wonder with two holders
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, natural-wonders: [Pantanal]}
  blue: {natural-wonders: [Pantanal]}
expect:
  verdict: invalid
---
name: a natural wonder held without its space
game: civilization
map: [grassland grassland]
map-complete: true
natural-wonders: {A2: Pantanal}
players:
  red: {capital: A1, natural-wonders: [Pantanal]}
expect:
  verdict: invalid
---
name: a wonder with two owners
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, wonders: [Oracle]}
  blue: {wonders: [Oracle]}
expect:
  verdict: invalid
---
name: a wonder under a space that is not the owner's
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1, wonders: {Oracle: A2}}
expect:
  verdict: invalid
---
name: an unowned wonder under a city
game: civilization
map: [grassland]
map-complete: true
unowned-wonders: {Oracle: A1}
players:
  red: {capital: A1}
expect:
  verdict: invalid
---
name: a built wonder on offer
game: civilization
map: [grassland]
map-complete: true
wonders-on-offer: [Oracle]
players:
  red: {capital: A1, wonders: [Oracle]}
expect:
  verdict: invalid
---
name: one leader twice
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, leader: Trajan}
  blue: {leader: Trajan}
expect:
  verdict: invalid
---
name: one diplomacy card twice
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [green/Embassy]}
  blue: {diplomacy: [green/Embassy]}
  green: {}
expect:
  verdict: invalid
---
name: one's own diplomacy card
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [red/Embassy]}
expect:
  verdict: invalid
---
name: three cards of a city-state
game: civilization
map: [grassland]
map-complete: true
players:
  red: {capital: A1, diplomacy: [Seoul]}
  blue: {diplomacy: [Seoul]}
  green: {diplomacy: [Seoul]}
expect:
  verdict: invalid
