name: 'witches: upgrade F4 to TP (legal)'
game: terra-mystica
players:
  witches:
    dwellings: [F4]
    power: [0, 0, 12]
  nomads:
    dwellings: [F3]
    power: [5, 7, 0]
    vp: 20
move: 'witches: upgrade F4 to TP'
expect:
  verdict: legal
  cites: [tm/1.3a, tm/leech.offer, tm/upgrade.path, tm/upgrade.cost]
  changes:
    witches: {coins: -3, workers: -2}
---
name: 'witches: dig 1. build E7 (illegal)'
game: terra-mystica
with: [former-names.lp]
players:
  witches:
    dwellings: [F4]
    power: [0, 0, 12]
  nomads:
    dwellings: [F3]
    power: [5, 7, 0]
    vp: 20
move: 'witches: dig 1. build E7'
expect:
  verdict: illegal
  cites: [house/no-e7]
---
name: 'witches: upgrade F4 to TP (legal)'
game: terra-mystica
with: [teaching-game.lp]
players:
  witches:
    dwellings: [F4]
    power: [0, 0, 12]
  nomads:
    dwellings: [F3]
    power: [5, 7, 0]
    vp: 20
move: 'witches: upgrade F4 to TP'
expect:
  verdict: legal
  cites: [tm/1.3a, tm/leech.offer, tm/upgrade.path, tm/upgrade.cost]
  changes:
    witches: {coins: -3, workers: -2}
---
name: 'red: military. attack A3 from A1 (legal)'
game: civilization
map: [grassland hills forest hills, grassland water hills  grassland]
players:
  red:
    capital: A1
    focus-row: [science, economy, culture, industry, military]
    trade: {military: 2}
  blue:
    cities: [A3]
    reinforced: [A4]
move: 'red: military. attack A3 from A1'
expect:
  verdict: legal
  cites: [civ/VOJENSTVI.4, civ/VOJENSTVI.3, civ/VOJENSTVI.5, civ/VOJENSTVI.9, civ/VOJENSTVI.8, civ/VOJENSTVI.2,
    civ/turn.card, civ/turn.reset]
---
name: 'red: economy. caravan A1 to A4 (illegal)'
game: civilization
map: [grassland forest hills grassland, hills     water  hills grassland]
map-complete: true
city-states: {A4: Geneva}
players:
  red:
    capital: A1
    focus-row: [science, economy, culture, industry, military]
move: 'red: economy. caravan A1 to A4'
expect:
  verdict: illegal
  cites: [civ/EKONOMIKA.3]
