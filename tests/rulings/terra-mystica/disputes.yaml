# Disputes that players have raised in public, each set up as its smallest table.
name: after free spades the dwelling cannot go on a hex that was home terrain all along
game: terra-mystica
players:
  halflings: {dwellings: [F7]}
move: "halflings: action ACT6. transform E10. transform G7. build D8"
expect: {verdict: illegal, cites: [tm/1.1f]}
---
name: the two spades of the power action cannot leave two hexes foreign
game: terra-mystica
players:
  halflings: {dwellings: [F7]}
move: "halflings: action ACT6. transform E11 to swamp. transform G6 to swamp"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: Halflings score a bought spade
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: dig 1. build E5"
expect:
  verdict: legal
  cites: [tm/faction.halflings]
  changes: {halflings: {vp: 1, workers: -4}}
---
name: Halflings score the spades of a power action
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: action ACT6. build D4"
expect:
  verdict: legal
  cites: [tm/faction.halflings]
  changes: {halflings: {vp: 2}}
---
name: Halflings score the bonus card's spade
game: terra-mystica
players:
  halflings: {dwellings: [E6], bonus: BON1}
move: "halflings: action BON1. build E5"
expect:
  verdict: legal
  cites: [tm/faction.halflings]
  changes: {halflings: {vp: 1}}
---
name: Halflings score a cult-bonus spade that they use
game: terra-mystica
phase: cult-bonus
players:
  halflings: {dwellings: [E6], spades: 1}
move: "halflings: transform E5"
expect:
  verdict: legal
  cites: [tm/faction.halflings]
  changes: {halflings: {vp: 1}}
---
name: walled-in Halflings score nothing for their cult-bonus spade
game: terra-mystica
phase: cult-bonus
scoring: [SCORE2]
players:
  halflings: {dwellings: [A1], cults: {earth: 4}}
  nomads: {dwellings: [A2, B1]}
move:
  - "cult-bonus"
  - "halflings: -SPADE"
expect:
  verdict: legal
  cites: [tm/2.2a]
  changes: {halflings: {vp: 0}}
---
name: a cult-bonus spade may make terrain other than home
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
move: "witches: transform E6 to desert"
expect:
  verdict: legal
  cites: [tm/1.2b]
  after: {terrain: {E6: desert}}
---
name: a cult-bonus spade may be refused, though only the site says so
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
move: "witches: -SPADE"
expect: {verdict: legal, not-cites: [tm/1.2a, tm/1.2b], unconfirmed: [refusing-a-bonus-spade]}
---
name: no source says whether Mermaids may found a river town in another player's turn
game: terra-mystica
turn: witches
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
  witches: {dwellings: [A3]}
move: "mermaids: connect r21. +TW1"
expect:
  verdict: depends
  depends-on: {mermaids.timing: not-covered}
  other-readings: {site-open-questions: illegal}
---
name: no source says whether Mermaids may found two river towns in one turn
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1, A11], dwellings: [E6, A12, A13], stronghold: C5, temples: [B6]}
move: "mermaids: connect r21. +TW1. connect r4. +TW2"
expect:
  verdict: depends
  depends-on: {mermaids.several-towns: not-covered}
  other-readings: {site-open-questions: legal}
---
name: power gained empties bowl I before bowl II
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [1, 7, 4], cults: {fire: 4}}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/power.gain]
  after: {players: {witches: {power: [0, 5, 7]}}}
---
name: only bowl III pays for a power action
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 9, 3]}
move: "witches: action ACT4"
expect: {verdict: illegal, cites: [tm/power.spend]}
---
name: a sacrifice in bowl II fills bowl III for the action
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [0, 9, 3]}
move: "witches: burn 1. action ACT4"
expect:
  verdict: legal
  cites: [tm/power.sacrifice]
  changes: {witches: {coins: 7}}
  after: {players: {witches: {power: [4, 7, 0]}}}
---
name: Dwarven buildings linked by tunnels are one area but no town
game: terra-mystica
players:
  dwarves: {trading-houses: [E7, E5], dwellings: [C3, G3]}
move: "dwarves: upgrade G3 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.3a]}
---
name: the next income waits until the cult-bonus spades are used
game: terra-mystica
phase: cult-bonus
scoring: [SCORE8, SCORE1]
players:
  witches: {dwellings: [F4], cults: {air: 4}}
move:
  - "cult-bonus"
  - "income"
expect: {verdict: illegal, cites: [tm/cleanup.spades]}
---
name: the next income follows once the cult-bonus spades are used
game: terra-mystica
phase: cult-bonus
scoring: [SCORE8, SCORE1]
players:
  witches: {dwellings: [F4], cults: {air: 4}}
move:
  - "cult-bonus"
  - "witches: transform E7"
  - "income"
expect:
  verdict: legal
  cites: [tm/income.sources]
  changes: {witches: {workers: 2}}
  after: {round: 2}
---
name: passing for the shipping card does not bring I9 within reach of a cult-bonus spade
game: terra-mystica
scoring: [SCORE8, SCORE1]
players:
  nomads: {dwellings: [G4], cults: {air: 4}, bonus: BON3}
move:
  - "nomads: pass BON4"
  - "cult-bonus"
  - "nomads: transform I9 to wasteland"
expect: {verdict: illegal, cites: [tm/1.7b]}
---
name: two cult-bonus spades may go on two hexes of any terrain
game: terra-mystica
phase: cult-bonus
scoring: [SCORE8]
players:
  nomads: {dwellings: [F3], cults: {air: 8}}
move:
  - "cult-bonus"
  - "nomads: transform E6. transform E5 to plains"
expect:
  verdict: legal
  cites: [tm/1.2b]
  after: {terrain: {E5: plains, E6: desert}}
---
name: a sanctuary and two dwellings are worth five and make no town
game: terra-mystica
players:
  witches: {temples: [E9], dwellings: [F6, E10, A3]}
move: "witches: upgrade E9 to SA. +FAV1. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: a sanctuary elsewhere does not help three buildings
game: terra-mystica
players:
  witches: {stronghold: E9, trading-houses: [F6], dwellings: [E10], sanctuary: A3}
move: "witches: upgrade E10 to TP. +TW1"
expect: {verdict: illegal, cites: [tm/1.6a]}
---
name: a neighbour with full bowls gives the Cultists neither a step nor power, by the site's manual
game: terra-mystica
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3], power: [0, 0, 12]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
expect:
  verdict: legal
  withheld: [tm/faction.cultists]
  changes: {cultists: {power: [0, 0, 0]}}
  unconfirmed: [cultists-full-bowls]
  after: {pending: []}
---
name: Alchemists with a stronghold gain power for a cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  alchemists: {stronghold: E5, power: [5, 7, 0], spades: 1}
move: "alchemists: transform E6"
expect:
  verdict: legal
  cites: [tm/stronghold.alchemists]
  changes: {alchemists: {power: [-2, 2, 0]}}
---
name: a player on 9 in three cults names the one that the all-cults tile takes to 10
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 9, earth: 9, air: 0}}
move: "nomads: upgrade F5 to TP. +TW5 top EARTH"
expect:
  verdict: legal
  cites: [tm/1.5a]
  after: {players: {nomads: {cults: {fire: 9, water: 9, earth: 10, air: 1}}}}
---
name: Giants cannot use a single cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  giants: {dwellings: [D4], spades: 1}
move: "giants: transform E7"
expect: {verdict: illegal, cites: [tm/2.6a]}
---
name: Giants cannot buy a second spade in phase III
game: terra-mystica
phase: cult-bonus
players:
  giants: {dwellings: [D4], spades: 1}
move: "giants: dig 1. transform E7"
expect: {verdict: illegal, cites: [tm/1.2a]}
---
name: Giants discard a single cult-bonus spade
game: terra-mystica
phase: cult-bonus
players:
  giants: {dwellings: [D4], spades: 1}
move: "giants: -SPADE"
expect:
  verdict: legal
  after: {players: {giants: {spades: 0}}}
---
name: the Mermaids' stronghold gives a shipping step with no priest or coins due
game: terra-mystica
players:
  mermaids: {trading-houses: [E4], priests: 0, coins: 6, workers: 4}
move: "mermaids: upgrade E4 to SH"
expect:
  verdict: legal
  cites: [tm/stronghold.mermaids]
  changes: {mermaids: {vp: 2}}
  after: {players: {mermaids: {shipping: 2, priests: 0, coins: 0}}}
---
name: the Cultists gain one power when every neighbour declines
game: terra-mystica
options: [errata-cultist-power]
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3]}
  dwarves: {dwellings: [E7]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
  - "dwarves: decline"
expect:
  verdict: legal
  cites: [tm/faction.cultists]
  changes: {cultists: {power: [-1, 1, 0]}}
---
name: a dwelling built with the first spade gives no reach to the second
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: action ACT6. build E5. transform E4 to swamp"
expect: {verdict: illegal, cites: [tm/1.1e]}
---
name: digging needs no dwelling to follow
game: terra-mystica
players:
  nomads: {dwellings: [F3]}
move: "nomads: dig 1. transform E6"
expect:
  verdict: legal
  cites: [tm/1.1a]
  changes: {nomads: {workers: -3, coins: 0}}
---
name: a hex may take more than three spades
game: terra-mystica
players:
  nomads: {dwellings: [F3], digging: 2}
move: "nomads: dig 5. transform E5 to desert using 5"
expect:
  verdict: legal
  cites: [tm/1.1b]
  changes: {nomads: {workers: -5}}
---
name: a hex of the player's own terrain may be dug away
game: terra-mystica
players:
  halflings: {dwellings: [F7, E10]}
move: "halflings: dig 1. transform D8 to desert"
expect:
  verdict: legal
  cites: [tm/1.1c]
  changes: {halflings: {vp: 1}}
---
name: the spade tile may not lie on round 5
game: terra-mystica
phase: setup
scoring: [SCORE2, SCORE3, SCORE4, SCORE5, SCORE1, SCORE6]
players:
  halflings: {}
move: "halflings: build E6"
expect: {verdict: illegal, cites: [tm/setup.order]}
---
name: the spade tile may lie on round 4
game: terra-mystica
phase: setup
scoring: [SCORE2, SCORE3, SCORE4, SCORE1, SCORE5, SCORE6]
players:
  halflings: {}
move: "halflings: build E6"
expect: {verdict: legal, cites: [tm/setup.order]}
