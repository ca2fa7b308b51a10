# Fire & Ice: making ice, the Ice Maidens and the Yetis. Around E6 lie D4 wasteland, E5 swamp, E7 mountains, F3 desert and F4 forest.
name: ice takes the spades to the starting terrain
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 2. build F4"
expect:
  verdict: legal
  cites: [tm/transform.ice, tm/1.1a]
  unconfirmed: []
  open: []
  changes: {yetis: {workers: -7, coins: -2}}
  after: {terrain: {F4: ice}}
  not-cites: [tm/transform.fixed, tm/transform.volcano]
  says: ["from forest into ice takes 2"]
---
name: the other way round too
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 3. transform E5 to ice"
expect:
  verdict: legal
  cites: [tm/transform.ice]
  unconfirmed: []
  open: []
  changes: {yetis: {workers: -9}}
  after: {terrain: {E5: ice}}
  not-says: ["long way"]
---
name: the starting terrain takes one
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. build D4"
expect:
  verdict: legal
  cites: [tm/transform.ice]
  only-unconfirmed: [ice-from-start]
  open: []
  changes: {yetis: {workers: -4, coins: -2}}
---
name: also where it is only transformed
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform D4"
expect:
  verdict: legal
  cites: [tm/transform.ice]
  only-unconfirmed: [ice-from-start]
  open: []
  after: {terrain: {D4: ice}}
---
name: the starting terrain is not built on as it is
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: build D4"
expect:
  verdict: illegal
  only-cites: [tm/transform.ice, tm/1.1a, tm/build.dwelling]
  only-unconfirmed: [ice-from-start]
  says: ["must be turned into ice"]
  fixes: ["yetis: dig 1. build D4"]
---
name: nor is another
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: build F4"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/build.dwelling]
  unconfirmed: []
  fixes: ["yetis: dig 2. build F4"]
---
name: a starting terrain that is built on is only occupied
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
  dwarves: {dwellings: [D4]}
move: "yetis: build D4"
expect:
  verdict: illegal
  only-cites: [tm/build.dwelling]
  unconfirmed: []
---
name: too few spades
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. build F4"
expect:
  verdict: illegal
  only-cites: [tm/transform.ice, tm/transform.cost, tm/1.1a, tm/build.dwelling]
  unconfirmed: []
  says: ["takes 2 spades"]
  fixes: ["yetis: dig 2. build F4"]
---
name: no long way to ice
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 4. build E5"
expect:
  verdict: illegal
  only-cites: [tm/spade.no-store]
  only-unconfirmed: [ice-short-way]
---
name: too many spades otherwise
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 3. build F4"
expect:
  verdict: illegal
  only-cites: [tm/spade.no-store]
  unconfirmed: []
---
name: another number of spades is named
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 2. transform F4 to ice using 1"
expect:
  verdict: illegal
  only-cites: [tm/transform.ice]
  unconfirmed: []
---
name: the right number is named
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 2. transform F4 to ice using 2"
expect:
  verdict: legal
  cites: [tm/transform.ice]
  unconfirmed: []
  open: []
---
name: one spade goes part of the way
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform F4"
expect:
  verdict: legal
  cites: [tm/1.1a]
  only-unconfirmed: [ice-other-terrain]
  open: []
  after: {terrain: {F4: mountains}}
  not-cites: [tm/transform.ice]
---
name: a hex may be turned the other way
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform F4 to lakes"
expect:
  verdict: legal
  only-unconfirmed: [ice-other-terrain]
  open: []
  after: {terrain: {F4: lakes}}
---
name: the starting terrain may be dug away
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform D4 to desert"
expect:
  verdict: legal
  only-unconfirmed: [ice-other-terrain]
  open: []
  after: {terrain: {D4: desert}}
---
name: but not made, although the site accepts it
game: terra-mystica
readings: [site]
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform E7 to red"
expect:
  verdict: illegal
  only-cites: [tm/transform.ice]
  only-unconfirmed: [ice-to-start]
  fixes: ["yetis: dig 1. transform E7 to ice"]
---
name: the starting terrain into itself
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform D4 to red"
expect:
  verdict: illegal
  only-cites: [tm/transform.target]
  unconfirmed: []
---
name: digging does not cross the starting terrain
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 2. transform E7 to desert"
expect:
  verdict: illegal
  only-cites: [tm/1.1b]
  not-says: through ice
  only-unconfirmed: [ice-other-terrain]
---
name: ACT6 freezes two hexes, the starting terrain first
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: action ACT6. transform D4 to ice. transform F4 to mountains. build D4"
expect:
  verdict: legal
  cites: [tm/1.1d, tm/transform.ice]
  only-unconfirmed: [ice-from-start, ice-other-terrain]
  open: []
  after: {terrain: {D4: ice, F4: mountains}}
  says: ["F4 turns"]
---
name: or the starting terrain last
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: action ACT6. transform F4 to mountains. transform D4 to ice"
expect:
  verdict: legal
  cites: [tm/1.1d]
  only-unconfirmed: [ice-from-start, ice-other-terrain]
  open: []
---
name: but leaves one hex unfinished at most
game: terra-mystica
terrain: {E7: ice}
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: action ACT6. transform F4 to mountains. transform E5 to plains"
expect:
  verdict: illegal
  only-cites: [tm/1.1d]
  only-unconfirmed: [ice-other-terrain]
  other-readings: []
---
name: spades may be added on the way to ice
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: action ACT5. dig 2. build E5"
expect:
  verdict: legal
  cites: [tm/1.1d, tm/transform.ice]
  unconfirmed: []
  open: []
  changes: {yetis: {workers: -7, coins: -2}}
---
name: and not the other way
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: action ACT5. dig 1. transform F4 to swamp"
expect:
  verdict: illegal
  only-cites: [tm/1.1d]
  only-unconfirmed: [ice-other-terrain]
---
name: the dwelling goes on the frozen hex, on the site too
game: terra-mystica
readings: [site]
terrain: {E7: ice}
players:
  yetis: {home: wasteland, dwellings: [E6]}
  witches: {}
move: "yetis: dig 1. transform D4 to ice. build E7"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/1.1f]
  only-unconfirmed: [ice-from-start]
---
name: a cult-bonus spade makes ice
game: terra-mystica
round: 2
players:
  yetis: {home: wasteland, dwellings: [E6], spades: 1}
move: "yetis: transform E7"
expect:
  verdict: legal
  cites: [tm/transform.ice, tm/1.2b]
  unconfirmed: []
  open: []
  after: {terrain: {E7: ice}}
---
name: an ice faction builds on its ice
game: terra-mystica
terrain: {E7: ice}
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: build E7"
expect:
  verdict: legal
  cites: [tm/transform.fixed]
  unconfirmed: []
  open: []
  changes: {yetis: {workers: -1, coins: -2}}
  not-cites: [tm/transform.ice, tm/setup.terrain]
  says: ["only the Yetis build"]
  not-says: ["Ice Maidens"]
---
name: with no starting terrain given, the price is open
game: terra-mystica
players:
  yetis: {dwellings: [E6]}
move: "yetis: dig 1. build E7"
expect:
  verdict: depends
  only-depends-on: [players.yetis.home]
---
name: a move that does not need it is judged
game: terra-mystica
players:
  yetis: {dwellings: [E6]}
move: "yetis: upgrade E6 to TP"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/faction.yetis]
---
name: an ice faction does not dig its ice away
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform E7 to desert"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
---
name: ice into ice
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform E7 to ice"
expect:
  verdict: illegal
  only-cites: [tm/transform.target]
  unconfirmed: []
---
name: a volcano does not become ice
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. build E5"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
---
name: an ice faction makes no volcano
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: dig 1. transform E7 to volcano"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
  says: ["Yetis cannot make volcano"]
  not-says: ["need not become"]
---
name: others do not transform ice
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  halflings: {dwellings: [E6]}
move: "halflings: dig 2. transform E7 to plains"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
  says: ["nobody can transform it"]
---
name: others do not build on it
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  halflings: {dwellings: [E6]}
move: "halflings: build E7"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed, tm/1.1a, tm/build.dwelling]
  only-unconfirmed: [fixed-terrain]
---
name: others do not make it
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
  yetis: {home: swamp}
move: "halflings: dig 1. transform E7 to ice"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
  says: ["Halflings cannot make ice"]
---
name: the Giants' spades do not change ice
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  giants: {stronghold: E6}
move: "giants: action ACTG. build E7"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
---
name: nor a volcano
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  giants: {dwellings: [E6]}
move: "giants: dig 2. transform E5"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
---
name: a sandstorm does not change ice
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  nomads: {stronghold: E6}
move: "nomads: action ACTN. transform E7"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
---
name: nor a volcano, with a dwelling
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  nomads: {stronghold: E6}
move: "nomads: action ACTN. build E5"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
---
name: the Witches do not ride onto ice
game: terra-mystica
terrain: {E7: ice, E5: volcano}
players:
  witches: {stronghold: A3}
move: "witches: action ACTW. build E7"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed, tm/stronghold.witches]
  only-unconfirmed: [fixed-terrain]
---
name: others build on an ice faction's starting terrain, beside its buildings
game: terra-mystica
players:
  yetis: {home: swamp, dwellings: [E7]}
  halflings: {dwellings: [F4]}
move: "halflings: build E6"
expect:
  verdict: legal
  cites: [tm/leech.offer]
  unconfirmed: []
  after: {pending: [{player: yetis, offer: 1}]}
  not-cites: [tm/transform.fixed, tm/transform.ice, tm/faction.yetis]
---
name: an opponent digs as usual
game: terra-mystica
players:
  yetis: {home: swamp}
  halflings: {dwellings: [E6]}
move: "halflings: dig 1. build E5"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/transform.fixed, tm/transform.ice, tm/transform.volcano]
---
name: the ice factions improve digging for one worker
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: advance dig"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {yetis: {workers: -1, coins: -5, priests: -1, vp: 6, digging: 1}}
---
name: with the stronghold, passing scores each temple
game: terra-mystica
players:
  icemaidens: {home: swamp, temples: [E6, E7], sanctuary: E8, stronghold: A1}
move: "icemaidens: pass BON3"
expect:
  verdict: legal
  cites: [tm/stronghold.icemaidens]
  unconfirmed: []
  open: []
  changes: {icemaidens: {vp: 6}}
  not-withheld: [tm/stronghold.icemaidens]
---
name: without it, none
game: terra-mystica
players:
  icemaidens: {home: swamp, temples: [E6, E7], sanctuary: E8}
move: "icemaidens: pass BON3"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  withheld: [tm/stronghold.icemaidens]
  changes: {}
---
name: one temple is missed too
game: terra-mystica
players:
  icemaidens: {home: swamp, temples: [E6]}
move: "icemaidens: pass BON3"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  withheld: [tm/stronghold.icemaidens]
---
name: with no temple, nothing is said
game: terra-mystica
players:
  icemaidens: {home: swamp, dwellings: [E6]}
move: "icemaidens: pass BON3"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/stronghold.icemaidens]
---
name: another's pass scores them nothing
game: terra-mystica
players:
  icemaidens: {home: swamp, temples: [E6, E7], sanctuary: E8, stronghold: A1}
  witches: {temples: [A3]}
move: "witches: pass BON3"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {}
  not-cites: [tm/stronghold.icemaidens]
---
name: nor does it miss their stronghold
game: terra-mystica
players:
  icemaidens: {home: swamp, temples: [E6, E7], sanctuary: E8}
  witches: {temples: [A3]}
move: "witches: pass BON3"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/stronghold.icemaidens]
---
name: a power action costs the Yetis 1 less
game: terra-mystica
players:
  yetis: {home: swamp, power: 0/0/3}
move: "yetis: action ACT4"
expect:
  verdict: legal
  cites: [tm/faction.yetis, tm/action.power]
  unconfirmed: []
  open: []
  after: {actions-taken: [ACT4], players: {yetis: {power: 3/0/0}}}
  says: ["only 3 power"]
  not-says: ["bridge"]
  not-cites: [tm/stronghold.yetis]
---
name: but no less than that
game: terra-mystica
players:
  yetis: {home: swamp, power: 0/0/2}
move: "yetis: action ACT4"
expect:
  verdict: illegal
  only-cites: [tm/action.power, tm/power.spend, tm/cost.pay]
  unconfirmed: []
---
name: others pay in full
game: terra-mystica
players:
  yetis: {home: swamp, stronghold: A1, power: 0/0/5}
  witches: {power: 0/0/5}
move: "witches: action ACT4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {witches: {power: 4/0/1}, yetis: {power: 0/0/5}}}
  not-cites: [tm/faction.yetis, tm/stronghold.yetis]
---
name: with the stronghold they take an action again
game: terra-mystica
actions-taken: [ACT4, ACT3]
players:
  yetis: {home: swamp, stronghold: E6}
move: "yetis: action ACT4"
expect:
  verdict: legal
  cites: [tm/stronghold.yetis]
  unconfirmed: []
  open: []
  changes: {yetis: {coins: 7}}
  says: ["has been taken, but"]
  not-says: ["2 workers"]
---
name: without it they do not
game: terra-mystica
actions-taken: [ACT4]
players:
  yetis: {home: swamp}
move: "yetis: action ACT4"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.yetis, tm/action.power]
  unconfirmed: []
---
name: nor does anyone else
game: terra-mystica
actions-taken: [ACT4]
players:
  yetis: {home: swamp, stronghold: E6}
  witches: {stronghold: A3}
move: "witches: action ACT4"
expect:
  verdict: illegal
  only-cites: [tm/action.power]
  unconfirmed: []
---
name: an open action that they take is closed to the others
game: terra-mystica
players:
  yetis: {home: swamp, stronghold: E6}
move: "yetis: action ACT4"
expect:
  verdict: legal
  only-unconfirmed: [yetis-close-action]
  open: []
  after: {actions-taken: [ACT4]}
  not-cites: [tm/stronghold.yetis]
---
name: their stronghold and sanctuary are offered 4 each
game: terra-mystica
players:
  yetis: {home: swamp, stronghold: E7, sanctuary: E5}
  halflings: {dwellings: [F4]}
move: "halflings: build E6"
expect:
  verdict: legal
  cites: [tm/faction.yetis]
  unconfirmed: []
  after: {pending: [{player: yetis, offer: 8}]}
---
name: others' are offered 3
game: terra-mystica
players:
  yetis: {home: swamp, dwellings: [E5]}
  halflings: {dwellings: [F4]}
  dwarves: {stronghold: E7}
move: "halflings: build E6"
expect:
  verdict: legal
  unconfirmed: []
  says: ["Dwarves are offered 3"]
  not-cites: [tm/faction.yetis]
---
name: their stronghold and three dwellings are a town
game: terra-mystica
players:
  yetis: {home: swamp, trading-houses: [E6], dwellings: [E7, E5, F4]}
move: "yetis: upgrade E6 to SH"
expect:
  verdict: legal
  cites: [tm/faction.yetis, tm/1.6a]
  unconfirmed: []
  only-open: [town-tile]
  says: ["stronghold is worth 4"]
  not-says: ["sanctuary is worth"]
---
name: the Ice Maidens' are not
game: terra-mystica
players:
  icemaidens: {home: swamp, trading-houses: [E6], dwellings: [E7, E5, F4]}
move: "icemaidens: upgrade E6 to SH"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  withheld: [tm/1.6a]
  not-cites: [tm/faction.yetis]
---
name: the value is not mentioned in an old town
game: terra-mystica
terrain: {F3: ice}
players:
  yetis: {home: swamp, stronghold: E6, dwellings: [E7, E5, F4]}
move: "yetis: build F3"
expect:
  verdict: legal
  cites: [tm/town.grow]
  unconfirmed: []
  open: []
  not-cites: [tm/faction.yetis]
---
name: a dwelling finishes a hex of the starting terrain, so the spare spade may stop short
game: terra-mystica
readings: [site-dig-after-building]
players:
  yetis: {home: wasteland, dwellings: [E6]}
move: "yetis: action ACT6. build D4. transform F4 to mountains"
expect:
  verdict: legal
  after: {terrain: {F4: mountains}}
---
name: a dwelling on old ice finishes no digging, so the site lets the spade go elsewhere
game: terra-mystica
readings: [site]
terrain: {E7: ice}
players:
  yetis: {home: wasteland, dwellings: [E6]}
  witches: {}
move: "yetis: action ACT5. build E7. transform F4 to mountains"
expect:
  verdict: legal
---
name: spades that fit neither way to ice are just too many
game: terra-mystica
players:
  yetis: {home: wasteland, dwellings: [E6], workers: 13}
move: "yetis: dig 4. build E7"
expect:
  verdict: illegal
  unconfirmed: []
---
name: ice that is built on is refused only as taken
game: terra-mystica
terrain: {E7: ice}
players:
  yetis: {home: wasteland, dwellings: [E7]}
  witches: {dwellings: [E6]}
move: "witches: build E7"
expect:
  verdict: illegal
  only-cites: [tm/build.dwelling]
  unconfirmed: []
---
name: the Ice Maidens' later favor tiles are a temple's
game: terra-mystica
players:
  icemaidens: {home: wasteland, trading-houses: [E6]}
move: "icemaidens: upgrade E6 to TE. +FAV11"
expect:
  verdict: legal
  not-cites: [tm/faction.icemaidens]
---
name: empty ice is no reason against an upgrade
game: terra-mystica
terrain: {E7: ice}
players:
  witches: {dwellings: [E6]}
move: "witches: upgrade E7 to TP"
expect:
  verdict: illegal
  not-cites: [tm/transform.fixed]
  unconfirmed: []
