# What an illegal verdict says: every rule that is broken, and none that only follows from another.
name: a card that is not held breaks only the rule on special actions
game: terra-mystica
players:
  witches: {stronghold: F4}
move: "witches: action BON3"
expect:
  verdict: illegal
  only-cites: [tm/action.special]
  says: do not hold BON3
  not-says: carries no action
  only-assumes: [players.witches.bonus]
---
name: a card with no action on it gives none
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON3}
move: "witches: action BON3"
expect: {verdict: illegal, only-cites: [tm/action.special], says: carries no action}
---
name: a stronghold lends no card's action
game: terra-mystica
players:
  witches: {stronghold: F4}
move: "witches: action BON1"
expect: {verdict: illegal, only-cites: [tm/action.special]}
---
name: a missing stronghold gives no spades
game: terra-mystica
players:
  giants: {trading-houses: [D4]}
move: "giants: action ACTG"
expect:
  verdict: illegal
  not-holds: [tm/1.1d]
  only-cites: [tm/action.special, tm/stronghold.giants]
  not-says: do not hold
  assumes: []
---
name: another faction's action is theirs whatever they have built
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTW"
expect:
  verdict: illegal
  only-cites: [tm/action.special, tm/stronghold.witches]
  says: belongs to the Witches
  not-says: need their stronghold
---
name: the Engineers do not pay for another faction's claim
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
  engineers: {dwellings: [F1], workers: 0}
move: "nomads: action ACTE"
expect: {verdict: illegal, only-cites: [tm/faction.engineers]}
---
name: a bridge does not end in the river
game: terra-mystica
players:
  witches: {dwellings: [D6]}
move: "witches: action ACT1. bridge D6:r24"
expect: {verdict: illegal, not-holds: [tm/1.3a], only-cites: [tm/bridge.place]}
---
name: a bridge does not span a bank
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT1. bridge F4:E8"
expect: {verdict: illegal, only-cites: [tm/bridge.place]}
---
name: a bridge does not join a hex to itself
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT1. bridge F4:F4"
expect: {verdict: illegal, only-cites: [tm/bridge.place]}
---
name: a bridge without a building joins nothing
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT1. bridge F4:G3"
expect: {verdict: illegal, not-holds: [tm/1.3a], only-cites: [tm/bridge.place]}
---
name: a built hex is refused as built and for nothing else
game: terra-mystica
players:
  witches: {dwellings: [A3]}
  dwarves: {dwellings: [E7]}
move: "witches: dig 1. build E7"
expect: {verdict: illegal, only-cites: [tm/build.dwelling], not-says: [mountains]}
---
name: one's own built hex is not praised as home terrain
game: terra-mystica
players:
  witches: {dwellings: [F4, E7]}
move: "witches: action ACT6. transform E8. build F4"
expect: {verdict: illegal, not-holds: [tm/1.1a], only-cites: [tm/build.dwelling]}
---
name: a river space is no hex to only build on
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. build r22"
expect: {verdict: illegal, not-holds: [tm/1.1f], only-cites: [tm/build.dwelling]}
---
name: a second dwelling is refused as the second
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT6. transform A2. transform A4. build A2. build I12"
expect:
  verdict: illegal
  not-holds: [tm/1.1e]
  only-cites: [tm/build.dwelling, tm/1.1d]
  not-says: [wasteland, out of reach]
---
name: a second dwelling takes no spare spade
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT6. build A2. build A1"
expect: {verdict: illegal, only-cites: [tm/build.dwelling, tm/1.1d]}
---
name: the Ride on foreign terrain breaks the stronghold's rule alone
game: terra-mystica
players:
  witches: {stronghold: F4}
move: "witches: action ACTW. build E7"
expect: {verdict: illegal, only-cites: [tm/stronghold.witches]}
---
name: a dwelling on foreign terrain with no spades is a matter of terrain
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: build E7"
expect: {verdict: illegal, only-cites: [tm/1.1a, tm/build.dwelling]}
---
name: too few spades for a transformation are a matter of price
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  giants: {dwellings: [A6]}
move: "witches: dig 1. transform E6 to lakes"
expect: {verdict: illegal, only-cites: [tm/transform.cost]}
---
name: too few free spades are no top-up
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. transform G2 to plains"
expect: {verdict: illegal, only-cites: [tm/transform.cost]}
---
name: a river space is refused as river and for nothing else
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform r0 to forest"
expect: {verdict: illegal, only-cites: [tm/transform.target]}
---
name: a built hex out of reach is refused as built
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [A2]}
move: "witches: dig 1. transform A2 to plains"
expect: {verdict: illegal, only-cites: [tm/transform.target], not-says: out of reach}
---
name: a built hex is not priced for the way home
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  halflings: {dwellings: [E6]}
move: "witches: transform E6"
expect: {verdict: illegal, only-cites: [tm/transform.target]}
---
name: a built hex is not dug part of the way home
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  halflings: {dwellings: [E6]}
move: "witches: action ACT5. transform E6"
expect: {verdict: illegal, not-holds: [tm/1.1a], only-cites: [tm/transform.target]}
---
name: a transformation in the wrong phase is a matter of phase
game: terra-mystica
phase: income
players:
  witches: {dwellings: [F4]}
move: "witches: transform A2 to forest"
expect: {verdict: illegal, only-cites: [tm/round.phases]}
---
name: a dwelling during income is no matter of cult-bonus spades
game: terra-mystica
phase: income
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: build G3"
expect: {verdict: illegal, only-cites: [tm/round.phases]}
---
name: a transformation during income is no dwelling
game: terra-mystica
phase: income
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: transform E7 to lakes"
expect: {verdict: illegal, only-cites: [tm/round.phases]}
---
name: buying a spade in phase III is refused by the FAQ alone
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], workers: 0, spades: 1}
move: "witches: dig 1"
expect: {verdict: illegal, only-cites: [tm/1.2a]}
---
name: building in phase III is refused by the FAQ alone
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
move: "witches: build E6"
expect: {verdict: illegal, only-cites: [tm/1.2a]}
---
name: a player with no cult-bonus spade has none to add to
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], spades: 1}
move: "witches: transform E7"
expect: {verdict: illegal, only-cites: [tm/transform.cost]}
---
name: a passed player's action in phase III is a matter of phase
game: terra-mystica
phase: cult-bonus
turn: nomads
players:
  witches: {dwellings: [F4], passed: true}
  nomads: {dwellings: [A5], spades: 1}
move: "witches: upgrade F4 to TP"
expect: {verdict: illegal, only-cites: [tm/round.phases]}
---
name: an action out of turn during income is a matter of phase
game: terra-mystica
phase: income
turn: nomads
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: action ACT4"
expect: {verdict: illegal, only-cites: [tm/round.phases]}
---
name: a hex too far to sail names the way and the level
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON4}
move: "witches: build I6"
expect:
  verdict: illegal
  not-holds: [tm/1.7b]
  only-cites: [tm/1.1a, tm/1.3a, tm/adjacent.reach]
  says: takes 2 river spaces
  not-says: [no building of, is in reach]
  assumes: {players.witches.shipping: 0}
---
name: a hex far inland is no matter of shipping
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: build I11"
expect: {verdict: illegal, only-cites: [tm/1.1a, tm/adjacent.reach], assumes: []}
---
name: a ship does not cross land
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 3}
move: "witches: dig 2. build E5"
expect: {verdict: illegal, cites: [tm/adjacent.reach], says: takes 5 river spaces}
---
name: a ship does not start over land
game: terra-mystica
players:
  witches: {dwellings: [E10], shipping: 3}
move: "witches: dig 1. transform G6"
expect: {verdict: illegal, only-cites: [tm/1.1a, tm/adjacent.reach, tm/transform.target]}
---
name: Mermaids with the shipping card sail six river spaces
game: terra-mystica
players:
  mermaids: {dwellings: [H1], shipping: 5, bonus: BON4}
move: "mermaids: dig 3. transform I5"
expect: {verdict: legal, cites: [tm/1.7b]}
---
name: an opponent's shipping does not help
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON3}
  nomads: {dwellings: [A5], shipping: 1, bonus: BON4}
move: "witches: build G3"
expect: {verdict: illegal, cites: [tm/adjacent.reach]}
---
name: an opponent's shipping does not help a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5], shipping: 1}
move: "witches: transform H4"
expect: {verdict: illegal, only-cites: [tm/1.2b, tm/1.3a, tm/adjacent.reach, tm/transform.target]}
---
name: the shipping card adds to its holder's level only
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON4}
  nomads: {dwellings: [A5], shipping: 1}
move: "witches: build I6"
expect: {verdict: illegal, cites: [tm/adjacent.reach]}
---
name: two river spaces are beyond the card in any phase
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], bonus: BON4, spades: 1}
  nomads: {dwellings: [A5], shipping: 1}
move: "witches: transform I7 to wasteland"
expect: {verdict: illegal, cites: [tm/1.2b], not-cites: [tm/1.7b]}
---
name: a tunnel too short is no matter of ships or carpets
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: build G1"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/adjacent.reach, tm/faction.dwarves]
  not-says: [carpet, shipping]
---
name: a shipping town tile does not lengthen a tunnel
game: terra-mystica
options: [mini-expansion-1]
players:
  dwarves: {dwellings: [E7], towns: [TW7]}
move: "dwarves: build C2"
expect: {verdict: illegal, cites: [tm/faction.dwarves]}
---
name: a tunnel in phase III is refused for the phase, not its length
game: terra-mystica
phase: cult-bonus
players:
  dwarves: {dwellings: [E7], spades: 1}
move: "dwarves: transform G2"
expect: {verdict: illegal, not-cites: [tm/faction.dwarves], not-says: carpet}
---
name: a tunnel starts at one's own building
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E5 from A1. dig 3. build E5"
expect: {verdict: illegal, not-holds: [tm/2.1d], only-cites: [tm/faction.dwarves]}
---
name: a needless tunnel from a named building is refused as needless
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E6 from A1"
expect: {verdict: illegal, not-holds: [tm/2.1b], only-cites: [tm/2.1a]}
---
name: a tunnel from the bridge's end is refused even if another start would do
game: terra-mystica
players:
  dwarves: {dwellings: [F1, H3], bridges: ["F1:H1"]}
move: "dwarves: tunnel I2 from H1"
expect: {verdict: illegal, cites: [tm/2.1f]}
---
name: a second tunnel is refused as the second
game: terra-mystica
players:
  dwarves: {dwellings: [E7], workers: 2}
move: "dwarves: action ACT6. transform G2. transform G3"
expect: {verdict: illegal, only-cites: [tm/2.1c], not-says: carpet}
---
name: one tunnel is not claimed twice
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E5. tunnel E5"
expect: {verdict: illegal, not-holds: [tm/2.1d], only-cites: [tm/2.1c]}
---
name: a tunnel claimed and left for another action is idle
game: terra-mystica
readings: [site-chained-turns]
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E5. send p to FIRE"
expect: {verdict: illegal, only-cites: [tm/2.1d]}
---
name: a hex two spaces past the bridge's end is simply too far
game: terra-mystica
players:
  dwarves: {dwellings: [F1], bridges: ["F1:H1"]}
move: "dwarves: dig 1. build I4"
expect: {verdict: illegal, cites: [tm/adjacent.reach], not-cites: [tm/2.1f]}
---
name: a hex beside the bridge's end is not reached from there
game: terra-mystica
players:
  dwarves: {dwellings: [F4], bridges: ["F4:G3"]}
move: "dwarves: dig 3. build H5"
expect: {verdict: illegal, cites: [tm/2.1f]}
---
name: an opponent's bridge is no bridgehead
game: terra-mystica
players:
  dwarves: {dwellings: [A2]}
  nomads: {dwellings: [F1], bridges: ["F1:H1"]}
move: "dwarves: dig 1. build I1"
expect: {verdict: illegal, cites: [tm/adjacent.reach], not-cites: [tm/2.1f]}
---
name: a building at the far end makes it no bare bridgehead
game: terra-mystica
players:
  dwarves: {dwellings: [F1, H1], bridges: ["F1:H1"]}
move: "dwarves: tunnel I3 from H1. build I3"
expect:
  verdict: legal
  changes: {dwarves: {vp: 4}}
---
name: a ship's way from the bridge's end that is too long is simply too far
game: terra-mystica
players:
  witches: {dwellings: [F4], bridges: ["F4:G3"], shipping: 1}
move: "witches: dig 1. build H6"
expect: {verdict: illegal, cites: [tm/adjacent.reach], not-cites: [tm/2.1f]}
---
name: a hex across the river from a bridgehead may be in reach anyway
game: terra-mystica
players:
  witches: {dwellings: [F4], bridges: ["F4:G3"], shipping: 1}
move: "witches: dig 1. build H4"
expect: {verdict: legal, not-cites: [tm/2.1f]}
---
name: a distant bridge is no matter for a ship
game: terra-mystica
players:
  witches: {dwellings: [A3], bridges: ["A3:C1"], shipping: 1}
move: "witches: build G3"
expect: {verdict: illegal, cites: [tm/adjacent.reach], not-cites: [tm/2.1f]}
---
name: the new dwelling's reach is the only fault of late digging
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. build E7. transform D5"
expect:
  verdict: illegal
  only-cites: [tm/1.1e]
  says: Only the new dwelling on E7
  not-says: is transformed after
---
name: late digging within the old reach is a matter of order
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. build E7. transform E6 to swamp"
expect: {verdict: illegal, only-cites: [tm/1.1e], not-says: Only the new dwelling}
---
name: late digging beyond any reach breaks both rules
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 1}
move: "witches: action ACT6. build E7. transform A4"
expect: {verdict: illegal, cites: [tm/1.1e, tm/adjacent.reach], not-says: Only the new dwelling}
---
name: the new dwelling gives no reach by ship
game: terra-mystica
players:
  witches: {dwellings: [D4], shipping: 1}
move: "witches: action ACT6. build E7. transform G3 to lakes"
expect: {verdict: illegal, only-cites: [tm/1.1e], says: Only the new dwelling on E7}
---
name: two river spaces from the new dwelling are simply too far
game: terra-mystica
players:
  witches: {dwellings: [D4], shipping: 1}
move: "witches: action ACT6. build E7. transform H4"
expect: {verdict: illegal, cites: [tm/1.1e, tm/adjacent.reach]}
---
name: the new dwelling gives no reach by tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E6]}
move: "dwarves: action ACT6. build F4. transform G3"
expect: {verdict: illegal, only-cites: [tm/1.1e], says: Only the new dwelling on F4}
---
name: two spaces from the new dwelling are too far for a tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E6]}
move: "dwarves: action ACT6. build F4. transform H5 to plains"
expect: {verdict: illegal, cites: [tm/1.1e, tm/adjacent.reach]}
---
name: the bought spade's second hex breaks the one-hex rule alone
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E6 to swamp. transform G2 to desert"
expect: {verdict: illegal, only-cites: [tm/1.1a]}
---
name: the bought spade's second hex is no spare spade
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 2. transform A2. transform A4"
expect: {verdict: illegal, not-holds: [tm/1.1d], only-cites: [tm/1.1a]}
---
name: a free spade's dwelling elsewhere breaks the FAQ's own ruling alone
game: terra-mystica
terrain: {A2: forest}
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT5. transform A4. build A2"
expect: {verdict: illegal, only-cites: [tm/1.1f]}
---
name: the site too refuses a dwelling elsewhere once a hex has become home
game: terra-mystica
terrain: {A2: forest}
readings: [site-build-elsewhere]
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT5. transform A4. build A2"
expect: {verdict: illegal, cites: [tm/1.1f]}
---
name: the site too refuses the Giants a dwelling elsewhere
game: terra-mystica
terrain: {F4: wasteland}
readings: [site-build-elsewhere]
players:
  giants: {dwellings: [G2]}
move: "giants: action ACT6. transform F3. build F4"
expect: {verdict: illegal, cites: [tm/1.1f]}
---
name: the site too refuses two foreign hexes with none made home
game: terra-mystica
readings: [site-unfinished-hexes]
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT6. transform A2 to wasteland. transform A4 to swamp"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: two hexes left foreign are refused though a spade is left
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. transform E11 to swamp. transform G6 to swamp"
expect: {verdict: illegal, only-cites: [tm/1.1d]}
---
name: two hexes left foreign are refused though the last spade is given up
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. transform E11 to swamp. transform G6 to swamp. -SPADE"
expect: {verdict: illegal, only-cites: [tm/1.1d]}
---
name: the last spade may finish one of two foreign hexes
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. transform E11 to swamp. transform G6 to swamp. transform E11"
expect:
  verdict: legal
  changes: {halflings: {vp: 3}}
---
name: a spare spade may dig away home terrain on the second hex
game: terra-mystica
terrain: {A2: forest}
players:
  witches: {dwellings: [A3]}
move: "witches: action ACT6. transform A4. transform A2 to lakes"
expect: {verdict: legal, cites: [tm/1.1c], not-cites: [tm/1.1f]}
---
name: a top-up in a second stage must lead home too
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. transform G2 to desert. dig 1. transform G2 to plains"
expect: {verdict: illegal, not-holds: [tm/1.1d], only-cites: [tm/1.1d]}
---
name: a bought spade that free ones make needless is surplus, not astray
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 1. transform G2 to plains"
expect: {verdict: illegal, only-cites: [tm/spade.no-store]}
---
name: a top-up that leads the second hex astray is refused outright
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 1. transform E7. transform G2 to plains"
expect: {verdict: illegal, only-cites: [tm/1.1d], says: may go on to G2}
---
name: a top-up of the second hex is refused if the first stays foreign
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 1. transform G2 to desert. transform E6 to lakes"
expect: {verdict: illegal, only-cites: [tm/1.1d], says: may go on to E6}
---
name: a top-up of the second hex is not called a spare free spade
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 1. transform E7. transform G2"
expect: {verdict: illegal, only-cites: [tm/1.1d], not-says: Free spades alone}
---
name: home terrain named for bought spades is no zero-spade trick
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform E7 to forest"
expect: {verdict: illegal, only-cites: [tm/transform.target]}
---
name: foreign terrain named for free spades is no zero-spade trick
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. transform E7 to mountains"
expect: {verdict: illegal, only-cites: [tm/transform.target]}
---
name: seven spades on home terrain are too many, not none
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 5. transform E7 to forest using 7"
expect: {verdict: illegal, only-cites: [tm/1.1b, tm/1.1c]}
---
name: seven spades on foreign terrain break one ruling
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 7. transform E7 to forest using 7"
expect: {verdict: illegal, only-cites: [tm/1.1b]}
---
name: seven spades in two stages are too many
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: dig 7. transform E7 to lakes using 6. transform E7 to forest"
expect: {verdict: illegal, only-cites: [tm/1.1b, tm/1.1c], says: would take 7 spades}
---
name: the site too allows no seven spades in two stages
game: terra-mystica
readings: [site-past-home]
players:
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [A2]}
move: "witches: dig 7. transform E7 to forest using 6. transform E7 to mountains"
expect: {verdict: illegal, cites: [tm/1.1b]}
---
name: too few spades for the short way are a matter of price
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E6 to forest using 2"
expect: {verdict: illegal, only-cites: [tm/transform.cost]}
---
name: one spade more than the long way would turn back
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 5. transform E6 to forest using 5"
expect: {verdict: illegal, only-cites: [tm/transform.cost, tm/1.1b]}
---
name: one spade more than the short way would turn back
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E7 to forest using 2"
expect: {verdict: illegal, only-cites: [tm/transform.cost, tm/1.1b]}
---
name: a way through home terrain is not also priced
game: terra-mystica
players:
  witches: {dwellings: [A3]}
  nomads: {dwellings: [A5]}
move: "witches: dig 1. transform A4 to mountains"
expect:
  verdict: illegal
  only-cites: [tm/1.1b]
  says: from lakes to mountains leads through forest
  not-says: [desert, swamp]
---
name: four spades are still too few for the way round
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 4. transform A4 to mountains"
expect: {verdict: illegal, only-cites: [tm/1.1b]}
---
name: six spades are one too many for the way round
game: terra-mystica
players:
  witches: {dwellings: [A3]}
move: "witches: dig 6. transform A4 to mountains"
expect: {verdict: illegal, only-cites: [tm/spade.no-store], says: 1 left over}
---
name: spades that would fit a way through home terrain are surplus
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 5. transform E6 to lakes"
expect: {verdict: illegal, only-cites: [tm/spade.no-store], says: 3 left over}
---
name: five spades for three steps leave two over
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  giants: {dwellings: [A6]}
move: "witches: dig 5. build E6"
expect: {verdict: illegal, only-cites: [tm/spade.no-store], says: 2 left over}
---
name: a cult-bonus spade does not go on past home terrain
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 2}
move: "witches: transform E7. transform E7 to lakes"
expect: {verdict: illegal, only-cites: [tm/1.1b, tm/1.1c]}
---
name: on the site a hex dug past home is not called home from the start
game: terra-mystica
readings: [site-past-home]
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7. transform E7 to lakes"
expect: {verdict: legal, not-cites: [tm/1.1c]}
---
name: the Giants' home terrain is not said to be free to dig
game: terra-mystica
terrain: {D5: wasteland}
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform D5 to desert"
expect: {verdict: illegal, not-holds: [tm/1.1c], only-cites: [tm/2.6a, tm/faction.giants]}
---
name: on the site the Giants' foreign terrain is not called wasteland
game: terra-mystica
readings: [site-giants-any-terrain]
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform E6 to black"
expect: {verdict: legal, not-says: whatever it was}
---
name: the Giants' wasteland is not priced
game: terra-mystica
terrain: {D5: wasteland}
players:
  giants: {dwellings: [D4]}
move: "giants: transform D5"
expect: {verdict: illegal, only-cites: [tm/transform.target, tm/2.6a, tm/faction.giants], not-says: exactly 2}
---
name: the Giants cannot name one spade for a transformation
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform E7 to wasteland using 1"
expect: {verdict: illegal, only-cites: [tm/2.6a, tm/faction.giants], says: not 1}
---
name: the Giants may name their two spades
game: terra-mystica
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform E7 to wasteland using 2"
expect: {verdict: legal, cites: [tm/2.6a]}
---
name: a sandstorm over the river is no matter of reach
game: terra-mystica
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. build G1"
expect: {verdict: illegal, only-cites: [tm/2.6b, tm/stronghold.nomads]}
---
name: a sandstorm that only transforms is no matter of reach
game: terra-mystica
players:
  nomads: {stronghold: F3}
  witches: {dwellings: [H3]}
move: "nomads: action ACTN. transform G1"
expect: {verdict: illegal, only-cites: [tm/2.6b, tm/stronghold.nomads]}
---
name: a sandstorm does nothing to desert
game: terra-mystica
players:
  nomads: {stronghold: E7}
move: "nomads: action ACTN. build E8"
expect: {verdict: illegal, only-cites: [tm/stronghold.nomads, tm/transform.target]}
---
name: a sandstorm on a built hex is refused as built
game: terra-mystica
players:
  nomads: {stronghold: F3}
  witches: {dwellings: [A3]}
move: "nomads: action ACTN. build A3"
expect: {verdict: illegal, only-cites: [tm/build.dwelling]}
---
name: no spade is bought for a sandstorm
game: terra-mystica
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. dig 1. transform F4"
expect: {verdict: illegal, only-cites: [tm/turn.actions]}
---
name: a sandstorm is used up by its hex
game: terra-mystica
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. transform F4. transform E6 to desert"
expect: {verdict: illegal, cites: [tm/transform.cost]}
---
name: the Halflings' stronghold does not merely build
game: terra-mystica
players:
  halflings: {trading-houses: [E10]}
move: "halflings: upgrade E10 to SH. build F7"
expect: {verdict: illegal, only-cites: [tm/1.1f, tm/stronghold.halflings]}
---
name: the Halflings' power action may merely build
game: terra-mystica
players:
  halflings: {dwellings: [E10]}
move: "halflings: action ACT6. build F7"
expect:
  verdict: legal
  changes: {halflings: {vp: 0}}
---
name: the Halflings' stronghold dwelling on a built hex is refused as built
game: terra-mystica
players:
  halflings: {trading-houses: [E10]}
move: "halflings: upgrade E10 to SH. build E10"
expect: {verdict: illegal, only-cites: [tm/build.dwelling]}
---
name: a wrong rate is not also unpaid
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [12, 0, 0]}
move: "witches: convert 4PW to 1P"
expect: {verdict: illegal, only-cites: [tm/convert.rate]}
---
name: a bought spade cannot be followed by a conversion
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. convert 1PW to 1C"
expect: {verdict: illegal, only-cites: [tm/1.8a, tm/turn.convert]}
---
name: on the site a conversion inside an action is not called timely
game: terra-mystica
readings: [site-convert-any-time]
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. convert 1PW to 1C. build E7"
expect: {verdict: legal, not-says: outside the action, other-readings: [no-site-convert-any-time]}
---
name: a conversion out of turn is no open question
game: terra-mystica
turn: nomads
readings: [site-open-questions]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: convert 1W to 1C"
expect: {verdict: illegal, only-cites: [tm/turn.convert], not-says: No source settles}
---
name: a conversion waits until an offer is answered
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}]
players:
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "nomads: convert 1PW to 1C"
expect: {verdict: illegal, only-cites: [tm/1.8a]}
---
name: an action after the conversion declines the offer
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}]
players:
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "nomads: convert 1PW to 1C. action ACT4"
expect:
  verdict: legal
  after: {pending: []}
---
name: no conversion comes between the Darklings' stronghold and its exchange
game: terra-mystica
players:
  darklings: {trading-houses: [E5]}
move: "darklings: upgrade E5 to SH. convert 3PW to 1W. convert 3W to 3P"
expect: {verdict: illegal, only-cites: [tm/1.8a, tm/turn.convert]}
---
name: the Darklings exchange once
game: terra-mystica
players:
  darklings: {trading-houses: [E5]}
move: "darklings: upgrade E5 to SH. convert 1W to 1P. convert 1W to 1P"
expect: {verdict: illegal, only-cites: [tm/stronghold.darklings], other-readings: []}
---
name: an unfair exchange is no matter of order
game: terra-mystica
players:
  darklings: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "darklings: upgrade F6 to SH. convert 4W to 4P"
expect: {verdict: illegal, not-holds: [tm/1.10c], only-cites: [tm/stronghold.darklings]}
---
name: the Auren's two steps leave no third
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +2AIR. +FIRE"
expect: {verdict: illegal, only-cites: [tm/2.5b, tm/cult.step]}
---
name: a favor tile already held is not also gone
game: terra-mystica
players:
  witches: {trading-houses: [F4], favors: [FAV1]}
move: "witches: upgrade F4 to TE. +FAV1"
expect: {verdict: illegal, only-cites: [tm/favor.take], not-says: is left}
---
name: a gone favor tile bars no other
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {favors: [FAV1]}
move: "witches: upgrade F4 to TE. +FAV2"
expect:
  verdict: legal
  changes: {witches: {cults: {water: 3}}}
---
name: a second cult named with one key lacks the key
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 9}}
move: "nomads: upgrade F5 to TP. +TW5 top FIRE, WATER"
expect: {verdict: illegal, only-cites: [tm/1.5a, tm/cult.top], not-says: This move does not take}
---
name: naming a cult twice does not spend the second key
game: terra-mystica
players:
  nomads:
    dwellings: [E9, F5]
    trading-houses: [F6, E10]
    cults: {fire: 9, water: 9, earth: 9, air: 0}
    towns: [TW1]
move: "nomads: upgrade F5 to TP. +TW5 top FIRE, FIRE"
expect: {verdict: legal, open: [cult-top]}
---
name: a town tile for three buildings names the group
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6]}
move: "nomads: upgrade F5 to TP. +TW1"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found], says: has 3 buildings worth 5}
---
name: a town tile for two buildings names no group
game: terra-mystica
players:
  nomads: {dwellings: [F5], trading-houses: [F6]}
  witches: {trading-houses: [E9, E10, F7]}
move: "nomads: upgrade F5 to TP. +TW1"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found], not-says: The group}
---
name: a dwelling outside any town has not joined one
game: terra-mystica
players:
  nomads: {dwellings: [F5]}
move: "nomads: dig 2. build F6. +TW1"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found]}
---
name: a second tile for a new town is not a matter of growing
game: terra-mystica
players:
  nomads: {trading-houses: [F6, E10, F5]}
move: "nomads: dig 3. build E9. +TW1. +TW2"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found]}
---
name: an old town is not what the unearned tile is refused for
game: terra-mystica
players:
  nomads: {dwellings: [E9, A2], trading-houses: [F6, E10, F5], towns: [TW1]}
move: "nomads: dig 1. build A1. +TW2"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found], only-assumes: [players.nomads.digging]}
---
name: buildings worth six in all are no matter of shipping
game: terra-mystica
players:
  witches: {trading-houses: [F4], dwellings: [E6, E7, G3], shipping: 1, stronghold: A1}
move: "witches: upgrade G3 to TP. +TW1"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found], not-says: in reach}
---
name: three connected buildings worth seven are no matter of shipping
game: terra-mystica
players:
  nomads: {temples: [E9], trading-houses: [F6, E10], shipping: 1}
move: "nomads: upgrade F6 to SH. +TW1"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found]}
---
name: a town with an outpost over the river is no matter of shipping
game: terra-mystica
players:
  witches: {trading-houses: [F4, E7, E6], dwellings: [D4], towns: [TW1]}
move: "witches: action ACT4. +TW2"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found]}
---
name: a missing option is the only assumption of a refused tile
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "nomads: upgrade F5 to TP. +TW6"
expect: {verdict: illegal, only-cites: [tm/town.reward], assumes: [options]}
---
name: a river town by another faction is refused for the faction alone
game: terra-mystica
players:
  swarmlings: {dwellings: [E4, G1]}
move: "swarmlings: connect r21"
expect: {verdict: illegal, only-cites: [tm/faction.mermaids], not-says: No building of the Mermaids}
---
name: two hexes that share no river space make no river town
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
move: "mermaids: connect E4:E6"
expect: {verdict: illegal, only-cites: [tm/faction.mermaids], says: No single river space}
---
name: another faction is not told about river spaces
game: terra-mystica
players:
  witches: {dwellings: [E4, E6]}
move: "witches: connect E4:E6"
expect: {verdict: illegal, only-cites: [tm/faction.mermaids], not-says: No single river space}
---
name: a river space with no Mermaid building on its banks makes no town
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
move: "mermaids: connect r0"
expect: {verdict: illegal, not-holds: [tm/2.4a], only-cites: [tm/faction.mermaids]}
---
name: two buildings over a river are not one short of a town
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, G1]}
move: "mermaids: connect r21"
expect: {verdict: illegal, not-holds: [tm/2.4a], only-cites: [tm/faction.mermaids, tm/1.6a]}
---
name: an offer that was never made, between strangers, is a matter of adjacency
game: terra-mystica
players:
  nomads: {dwellings: [A5]}
  witches: {dwellings: [F4]}
  dwarves: {dwellings: [E7]}
move: "nomads: leech 1 from witches"
expect: {verdict: illegal, only-cites: [tm/leech.offer, tm/1.3a]}
---
name: an offer that was never made, over a bridge, is not
game: terra-mystica
players:
  nomads: {dwellings: [G3], bridges: ["F4:G3"]}
  witches: {dwellings: [F4]}
move: "nomads: leech 1 from witches"
expect: {verdict: illegal, only-cites: [tm/leech.offer]}
---
name: a bridge between others does not make neighbours
game: terra-mystica
players:
  nomads: {dwellings: [A5]}
  witches: {dwellings: [F4], bridges: ["F4:G3"]}
  dwarves: {dwellings: [G3]}
move: "nomads: leech 1 from witches"
expect: {verdict: illegal, only-cites: [tm/leech.offer, tm/1.3a]}
---
name: one's own bridge to a third player does not make neighbours
game: terra-mystica
players:
  nomads: {dwellings: [G3], bridges: ["F4:G3"]}
  witches: {dwellings: [A3]}
  dwarves: {dwellings: [F4]}
move: "nomads: leech 1 from witches"
expect: {verdict: illegal, only-cites: [tm/leech.offer, tm/1.3a]}
---
name: an offer from nobody in particular is no matter of adjacency
game: terra-mystica
players:
  nomads: {dwellings: [A5]}
move: "nomads: leech 1"
expect: {verdict: illegal, only-cites: [tm/leech.offer]}
---
name: an offer from oneself is no matter of adjacency
game: terra-mystica
players:
  nomads: {dwellings: [A5]}
move: "nomads: leech 1 from nomads"
expect: {verdict: illegal, only-cites: [tm/leech.offer]}
---
name: part of an offer declined is not part of it taken
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3]}
  witches: {dwellings: [F4]}
move: "nomads: decline 1 from witches"
expect: {verdict: illegal, only-cites: [tm/1.4b], not-says: takes all}
---
name: more than the offer cannot be declined
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3]}
  witches: {dwellings: [F4]}
move: "nomads: decline 3 from witches"
expect: {verdict: illegal, only-cites: [tm/leech.offer]}
---
name: part of an offer taken is not part of it declined
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3]}
  witches: {dwellings: [F4], power: "?"}
move: "nomads: leech 1 from witches"
expect: {verdict: illegal, only-cites: [tm/1.4b], not-says: declined whole}
---
name: rows after an answer in doubt are not judged
game: terra-mystica
pending: [{player: nomads, offer: 3, from: witches}]
players:
  nomads: {stronghold: F3, power: "?"}
  witches: {dwellings: [F4]}
move:
  - "nomads: leech 2 from witches"
  - "witches: build A1"
expect: {verdict: depends}
---
name: rows after an open question are still judged
game: terra-mystica
turn: nomads
players:
  alchemists: {dwellings: [E5]}
  nomads: {dwellings: [A5]}
move:
  - "alchemists: convert 1VP to 1C"
  - "alchemists: send p to FIRE"
expect: {verdict: illegal, cites: [tm/turn.order]}
---
name: a returned card is refused as returned
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON3}
move: "witches: pass BON3"
expect:
  verdict: illegal
  only-cites: [tm/pass.card]
  not-says: [hold BON3, not on offer]
  not-assumes: [options]
---
name: a held card is refused as held
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], bonus: BON3}
move: "witches: pass BON3"
expect: {verdict: illegal, only-cites: [tm/pass.card], not-says: [are returning, not on offer]}
---
name: a pass with no card asks for one
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: pass"
expect:
  verdict: illegal
  not-holds: [tm/1.7a]
  only-cites: [tm/pass.card]
  not-says: not on offer
---
name: a faction with no track is not at its end
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
  darklings: {dwellings: [A8]}
move: "dwarves: advance ship"
expect: {verdict: illegal, only-cites: [tm/shipping.advance, tm/faction.dwarves], not-says: last level}
---
name: the Darklings are not at the end of a digging track
game: terra-mystica
players:
  darklings: {dwellings: [E5]}
  witches: {dwellings: [F4]}
move: "darklings: advance dig"
expect: {verdict: illegal, only-cites: [tm/digging.advance], not-says: [last level, Witches]}
---
name: the end of a track is the mover's own
game: terra-mystica
players:
  witches: {dwellings: [F4], shipping: 3}
  nomads: {dwellings: [A5]}
move: "witches: advance ship"
expect: {verdict: illegal, only-cites: [tm/shipping.advance], not-says: Nomads}
---
name: the end of the digging track is the mover's own
game: terra-mystica
players:
  witches: {dwellings: [F4], digging: 2}
  nomads: {dwellings: [A5]}
move: "witches: advance dig"
expect: {verdict: illegal, only-cites: [tm/digging.advance], not-says: Nomads}
---
name: an opponent's building is refused as theirs, not for its path
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3]}
move: "witches: upgrade F3 to TE"
expect: {verdict: illegal, only-cites: [tm/upgrade.path], not-says: cannot become}
---
name: the stronghold is not short of its own piece
game: terra-mystica
players:
  witches: {stronghold: F4}
move: "witches: upgrade F4 to SH"
expect: {verdict: illegal, only-cites: [tm/upgrade.path]}
---
name: coins too few even with a neighbour are no matter of the river
game: terra-mystica
players:
  witches: {dwellings: [F4], coins: 2}
  nomads: {dwellings: [G3]}
move: "witches: upgrade F4 to TP"
expect: {verdict: illegal, only-cites: [tm/upgrade.cost, tm/cost.pay]}
---
name: coins too few beside a neighbour are no matter of the river
game: terra-mystica
players:
  witches: {dwellings: [F4], coins: 2}
  nomads: {dwellings: [G3, F3]}
move: "witches: upgrade F4 to TP"
expect: {verdict: illegal, only-cites: [tm/upgrade.cost, tm/cost.pay]}
---
name: a second action is told of no tile when none is owed
game: terra-mystica
pending: [{player: nomads, owed: favor-tile}]
players:
  witches: {dwellings: [F4], bonus: BON2}
  nomads: {dwellings: [A5]}
move: "witches: action BON2. send p to FIRE"
expect: {verdict: illegal, only-cites: [tm/turn.actions], not-says: is not over}
---
name: a cult step owed does not hold up the turn
game: terra-mystica
turn: nomads
pending: [{player: nomads, owed: cult-step}]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: send p to FIRE"
expect: {verdict: illegal, only-cites: [tm/turn.order], not-says: is not over}
---
name: cult bonuses in the last round pay nothing
game: terra-mystica
phase: actions
scoring: [SCORE8]
players:
  witches: {dwellings: [F4], cults: {air: 4}}
move: "cult-bonus"
expect: {verdict: illegal, only-cites: [tm/round.phases]}
---
name: a neighbour of a third player is no neighbour of the builder
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
  dwarves: {dwellings: [E6]}
  witches: {dwellings: [A3]}
move: "nomads: leech 1 from witches"
expect: {verdict: illegal, only-cites: [tm/leech.offer, tm/1.3a]}
---
name: a town tile on the river is not said to let a ship pass that falls short
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
  mermaids: {dwellings: [E5, G1], river-towns: [r21], towns: [TW1]}
move: "nomads: dig 3. build E4"
expect:
  verdict: illegal
  cites: [tm/adjacent.reach]
  not-holds: [tm/2.4a]
  says: the way from F3
  not-says: from E5
---
name: an unearned tile away from the river town is no matter of the river
game: terra-mystica
players:
  mermaids: {dwellings: [E4, G1, A4], river-towns: [r20], towns: [TW1]}
move: "mermaids: dig 1. build A3. +TW2"
expect: {verdict: illegal, only-cites: [tm/1.6a, tm/town.found]}
---
name: the Halflings' stronghold spade on plains is no dwelling
game: terra-mystica
players:
  halflings: {trading-houses: [E10]}
move: "halflings: upgrade E10 to SH. transform F7"
expect: {verdict: illegal, not-cites: [tm/stronghold.halflings]}
---
name: a sandstorm on one's own building is refused as built
game: terra-mystica
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. build F3"
expect: {verdict: illegal, only-cites: [tm/build.dwelling]}
---
name: a built hex is not priced for a dwelling
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  halflings: {dwellings: [E6]}
move: "witches: dig 1. build E6"
expect: {verdict: illegal, only-cites: [tm/build.dwelling]}
---
name: a town is named only where it borders on the river space
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6, E1, E2], stronghold: F1, temples: [F2], towns: [TW2]}
move: "mermaids: connect r20"
expect:
  verdict: illegal
  only-cites: [tm/2.4b]
  says: "at F2."
  not-says: E1
---
name: a second action names the site's other reading only when it is one
game: terra-mystica
readings: [site-option-lines]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move:
  - "witches: send p to FIRE"
  - "witches: send p to AIR"
expect: {verdict: illegal, only-cites: [tm/turn.order], other-readings: []}
---
name: stated bowls are short by their own count
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
move: "witches: convert 13PW to 13C"
expect: {verdict: illegal, cites: [tm/power.spend], not-says: cannot have more}
---
name: stated priests are short by their own count
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 7}
move: "witches: convert 8P to 8W"
expect: {verdict: illegal, cites: [tm/cost.pay], not-says: cannot have more}
---
name: a hex too far to sail is not also said to be in reach
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: build G3"
expect: {verdict: illegal, only-cites: [tm/1.1a, tm/1.3a, tm/adjacent.reach], not-says: is in reach}
---
name: a refused town tile says nothing of tunnels to one's own buildings
game: terra-mystica
players:
  dwarves: {trading-houses: [E7, E5], dwellings: [C3, G3]}
move: "dwarves: upgrade G3 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.3a], not-says: by a tunnel from}
