name: the Darklings start on 15 points in 2017
game: terra-mystica
with: starting-vp-2017.lp
players: {darklings: {dwellings: [E5]}}
move: "darklings: advance ship"
expect: {verdict: legal, after: {players: {darklings: {vp: 17}}}}
---
name: a spare spade digs a hex that only the new dwelling reaches
game: terra-mystica
with: teaching-game.lp
players: {witches: {dwellings: [F4]}}
terrain: {D5: lakes}
move: "witches: action ACT6. build E7. transform D5"
expect: {verdict: legal, cites: [house/any-order]}
---
name: buildings worth 6 make a town
game: terra-mystica
with: teaching-game.lp
players: {nomads: {dwellings: [A1, A2, A3], trading-houses: [A4]}}
move: "nomads: upgrade A3 to TP"
expect: {verdict: legal, cites: [house/small-towns], open: [town-tile]}
---
name: no stronghold in round 1
game: terra-mystica
with: teaching-game.lp
players: {witches: {trading-houses: [F4]}}
move: "witches: upgrade F4 to SH"
expect: {verdict: illegal, only-cites: [house/late-strongholds], assumes: [round]}
---
name: a stronghold in round 2
game: terra-mystica
with: teaching-game.lp
round: 2
players: {witches: {trading-houses: [F4]}}
move: "witches: upgrade F4 to SH"
expect: {verdict: legal, holds: [house/late-strongholds]}
---
name: no attack on a rival's token
game: civilization
with: peaceful-civilization.lp
map: [grassland grassland grassland]
players: {red: {capital: A1, leader: Trajan}, blue: {tokens: [A2]}}
move: "red: military. attack A2 from A1. roll 6 vs 1"
expect: {verdict: illegal, only-cites: [house/peace]}
---
name: barbarians are still fair game
game: civilization
with: peaceful-civilization.lp
map: [grassland grassland grassland]
barbarians: [A2]
players: {red: {capital: A1, leader: Trajan}}
move: "red: military. attack A2 from A1. roll 6 vs 1"
expect: {verdict: legal, holds: [house/peace]}
