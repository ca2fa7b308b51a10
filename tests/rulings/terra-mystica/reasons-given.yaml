# What a legal verdict says: each ruling that bears on the move, each default it rests on, and nothing else.
name: a plain dwelling rests on reach, terrain and price alone
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4], bonus: BON4}
  nomads: {dwellings: [A5]}
  dwarves: {dwellings: [A2]}
  darklings: {stronghold: A8}
move: "witches: build E7"
expect:
  verdict: legal
  only-cites: [tm/1.1a, tm/build.dwelling, tm/adjacent.direct, tm/adjacent.reach]
  says: ["E7 is forest, the home terrain of the Witches", borders on F4]
  not-says: [bridge, Nomads]
  assumes: []
  open: []
  unconfirmed: []
  other-readings: []
---
name: a dwelling on a dug hex adds the price of the spades
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON4}
  halflings: {dwellings: [A1]}
  darklings: {dwellings: [A8]}
  giants: {dwellings: [A6]}
  fakirs: {dwellings: [A5]}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  only-cites: [tm/1.1a, tm/build.dwelling, tm/adjacent.direct, tm/adjacent.reach, tm/transform.cost]
  says: E7 turns from mountains into forest for 1 spade
  not-says: [home terrain of, need not become]
  only-assumes: [players.witches.digging]
  other-readings: []
---
name: a transformation to foreign terrain says that this is allowed
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8, G3]}
move: "witches: dig 1. transform E7 to wasteland"
expect:
  verdict: legal
  only-cites: [tm/1.1a, tm/transform.target, tm/transform.cost, tm/adjacent.direct, tm/adjacent.reach]
  says: E7 need not become home terrain
  not-says: [home terrain of, long way]
---
name: a plain priest rests on the cult's starting space alone
game: terra-mystica
scoring: [SCORE3]
options: [shipping-bonus]
players:
  witches: {dwellings: [F4], favors: [FAV9, FAV7], power: [5, 7, 0], bonus: BON10, shipping: 1}
  cultists: {dwellings: [A1]}
move: "witches: send p to WATER for 2"
expect:
  verdict: legal
  only-cites: [tm/cult.priest]
  changes: {witches: {vp: 0, coins: 0, workers: 0}}
  says: go from 0 to 2 in Water
  only-assumes: [players.witches.cults.water]
  other-readings: []
  open: []
  after: {pass-order: [], bonus-cards: {BON10: null}}
---
name: a plain upgrade names the path and the price
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  cultists: {dwellings: [A1]}
  chaosmagicians: {dwellings: [A6]}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  only-cites: [tm/upgrade.path, tm/upgrade.cost]
  assumes: []
  open: []
  other-readings: []
---
name: a stated turn is cited once the action begins
game: terra-mystica
turn: witches
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: action ACT4"
expect:
  verdict: legal
  only-cites: [tm/turn.order, tm/action.power, tm/power.spend]
  says: [It is the turn of the Witches, move 4 tokens]
  not-says: turn of the Nomads
  assumes: []
---
name: a conversion alone leaves the action open
game: terra-mystica
turn: witches
players:
  witches: {dwellings: [F4], power: [0, 0, 12]}
  nomads: {dwellings: [A5]}
move: "witches: convert 1PW to 1C"
expect:
  verdict: legal
  only-cites: [tm/1.8a, tm/turn.convert, tm/convert.rate, tm/power.spend]
  says: move 1 token
  not-says: final scoring
  only-open: [action]
  after: {turn: witches}
---
name: a conversion of workers cites no ruling on power
game: terra-mystica
players:
  witches: {dwellings: [F4], workers: 1}
move: "witches: convert 1W to 1C"
expect:
  verdict: legal
  only-cites: [tm/turn.convert, tm/convert.rate, tm/cost.pay]
  says: can pay 1 worker
  not-says: ["0 coins"]
---
name: conversions in final scoring start no turn
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: convert 1W to 1C"
expect:
  verdict: legal
  only-cites: [tm/turn.convert, tm/convert.rate]
  says: allowed in final scoring
  not-says: own turn
  after: {turn: null, pending: []}
---
name: a special action says that it is unused
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON2, favors: [FAV6]}
move: "witches: action BON2. +WATER"
expect:
  verdict: legal
  only-cites: [tm/action.special, tm/cult.step]
  changes: {witches: {cults: {fire: 0}}}
  says: [have not used it this round, get 1 cult step]
  only-assumes: [players.witches.cults.water]
  after: {pending: []}
---
name: a stronghold's action assumes no tile
game: terra-mystica
players:
  auren: {stronghold: F4}
move: "auren: action ACTA. +2FIRE"
expect:
  verdict: legal
  only-cites: [tm/action.special, tm/stronghold.auren, tm/2.5a, tm/2.5b]
  not-says: [unused town key]
  only-assumes: [players.auren.cults.fire]
---
name: the Auren's step to 10 names the key
game: terra-mystica
players:
  auren: {stronghold: F4, cults: {air: 8}, towns: [TW1]}
move: "auren: action ACTA. +2AIR"
expect:
  verdict: legal
  holds: [tm/2.5a]
  not-cites: [tm/1.5b]
  not-says: [needs no town, no unused town key]
  assumes: []
---
name: the Auren's step short of a key says so
game: terra-mystica
players:
  auren: {stronghold: F4, cults: {air: 8}}
move: "auren: action ACTA. +2AIR"
expect:
  verdict: legal
  withheld: [tm/2.5a]
  not-holds: [tm/2.5a]
  only-assumes: [players.auren.towns]
  not-says: could reach 10
  unconfirmed: []
---
name: a priest that reaches 10 exactly loses no step
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 7}, towns: [TW1]}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  holds: [tm/1.5a]
  withheld: [tm/1.5b]
  not-cites: [tm/2.5a]
  not-holds: [tm/1.5b]
---
name: a priest that overshoots 10 loses a step
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 8}, towns: [TW1]}
move: "witches: send p to FIRE"
expect: {verdict: legal, holds: [tm/1.5b], not-says: None of the priest's steps}
---
name: a marker that stays on 9 does not climb
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 9}}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  withheld: [tm/1.5a]
  not-cites: [tm/2.5a]
  not-says: from 9 to 9
---
name: reaching 9 asks for no key
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 6}}
  nomads: {dwellings: [A5], cults: {fire: 10}}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  not-cites: [tm/1.5a, tm/cult.top]
  after: {players: {witches: {cults: {fire: 9}}}}
---
name: a step to 10 by a tile is no priest's step
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 9}, towns: [TW1], bonus: BON2}
move: "witches: action BON2. +FIRE"
expect:
  verdict: legal
  not-cites: [tm/1.5b, tm/2.5a]
  after: {players: {witches: {cults: {fire: 10}}}}
---
name: a single power is reported too
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {water: 2}, power: [5, 7, 0]}
move: "witches: send p to WATER for 1"
expect:
  verdict: legal
  cites: [tm/power.gain]
  not-cites: [tm/power.spend]
  says: gain 1 power
---
name: lost power is not also reported as gained
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {water: 4}, power: [0, 3, 9]}
move: "witches: send p to WATER"
expect:
  verdict: legal
  withheld: [tm/1.8a]
  not-says: gain 4 power
  after: {players: {witches: {power: [0, 0, 12]}}}
---
name: a favor tile is named as it is taken
game: terra-mystica
players:
  witches: {trading-houses: [F4], cults: {fire: 9}}
move: "witches: upgrade F4 to TE. +FAV9"
expect:
  verdict: legal
  not-cites: [tm/1.10a]
  says: take FAV9
  not-says: get 1 favor tile
---
name: Fire 2 without a town brings no key
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, E10], trading-houses: [F6], cults: {fire: 8}}
move: "nomads: upgrade F6 to TE. +FAV5"
expect: {verdict: legal, withheld: [tm/1.10a], not-holds: [tm/1.10a]}
---
name: Fire 2 far from the top says nothing of keys
game: terra-mystica
players:
  nomads: {trading-houses: [F6]}
move: "nomads: upgrade F6 to TE. +FAV5"
expect: {verdict: legal, not-cites: [tm/1.10a]}
---
name: Fire 2 with an older key needs no new town
game: terra-mystica
players:
  nomads: {trading-houses: [F6], cults: {fire: 8}, towns: [TW1]}
move: "nomads: upgrade F6 to TE. +FAV5"
expect:
  verdict: legal
  not-cites: [tm/1.10a]
  after: {players: {nomads: {cults: {fire: 10}}}}
---
name: a town founded by Fire 2 whose key is owed elsewhere is still a town
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 8, water: 10}}
move: "nomads: upgrade F6 to TE. +FAV5"
expect:
  verdict: legal
  not-says: founds no town
  after: {players: {nomads: {cults: {fire: 9}}}}
---
name: the Chaos Magicians' second tile is not called the first
game: terra-mystica
players:
  chaosmagicians: {trading-houses: [F6], cults: {water: 9}}
move: "chaosmagicians: upgrade F6 to TE. +FAV9. +FAV10"
expect:
  verdict: legal
  holds: [tm/1.10b]
  says: resolve FAV9 first
  not-says: [resolve FAV10 first, before the other tile]
---
name: a new town is announced once
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9, water: 9}}
move: "nomads: upgrade F5 to TP. +TW5 top FIRE"
expect:
  verdict: legal
  not-cites: [tm/faction.fakirs, tm/1.10c, tm/1.3a]
  says: 4 buildings worth 7
  not-says: [get 1 town tile, get 1 step to 10]
  not-assumes: [options, players.nomads.favors]
  open: []
---
name: three buildings are told what a town takes
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6]}
move: "nomads: upgrade F5 to TP"
expect:
  verdict: legal
  withheld: [tm/1.6a]
  says: has 3 buildings worth 5
  assumes: []
---
name: two buildings are told nothing of towns
game: terra-mystica
players:
  nomads: {dwellings: [F5], trading-houses: [F6]}
move: "nomads: upgrade F5 to TP"
expect: {verdict: legal, not-cites: [tm/1.6a]}
---
name: four buildings worth six assume that Fire 2 is not held
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, E10], trading-houses: [F6]}
move: "nomads: upgrade F5 to TP"
expect: {verdict: legal, withheld: [tm/1.6a], only-assumes: [players.nomads.favors]}
---
name: four buildings worth five would be no town with Fire 2 either
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5, E10, F6]}
move: "nomads: upgrade F5 to TP"
expect: {verdict: legal, withheld: [tm/1.6a], assumes: []}
---
name: three buildings worth six would be no town with Fire 2 either
game: terra-mystica
players:
  nomads: {dwellings: [E9], trading-houses: [F6, E10]}
move: "nomads: upgrade E9 to TP"
expect: {verdict: legal, withheld: [tm/1.6a], assumes: []}
---
name: the sanctuary and Fire 2 lower what a town is said to take
game: terra-mystica
players:
  nomads: {sanctuary: E9, dwellings: [F6], favors: [FAV5]}
move: "nomads: dig 2. build E10"
expect:
  verdict: legal
  withheld: [tm/1.6a]
  says: takes 3 worth 6
  not-says: [takes 4, worth 7]
---
name: a group split by the river is told that shipping makes no town
game: terra-mystica
players:
  witches: {trading-houses: [F4, E7], dwellings: [E6, G3]}
move: "witches: upgrade G3 to TP"
expect: {verdict: legal, withheld: [tm/1.3a], says: do not count together}
---
name: a group split by the river and worth six hears nothing of it
game: terra-mystica
players:
  witches: {trading-houses: [F4], dwellings: [E6, E7, G3]}
move: "witches: upgrade G3 to TP"
expect: {verdict: legal, not-cites: [tm/1.3a]}
---
name: a group split by a tunnel is told that tunnels make no town
game: terra-mystica
players:
  dwarves: {trading-houses: [E7, E8], dwellings: [D5, E5]}
move: "dwarves: upgrade E5 to TP"
expect: {verdict: legal, withheld: [tm/1.3a]}
---
name: Dwarven groups far apart hear nothing of tunnels
game: terra-mystica
players:
  dwarves: {trading-houses: [A1, A2], dwellings: [E5, E6, E7]}
  nomads: {dwellings: [F3, C3]}
move: "dwarves: upgrade E6 to TP"
expect: {verdict: legal, not-says: do not count together}
---
name: other factions' groups two hexes apart hear nothing of tunnels
game: terra-mystica
players:
  witches: {trading-houses: [A1, A2], dwellings: [A4, A5]}
  dwarves: {dwellings: [A6]}
move: "witches: upgrade A4 to TP"
expect: {verdict: legal, not-cites: [tm/1.3a]}
---
name: one group along the river is not split by it
game: terra-mystica
players:
  witches: {trading-houses: [F4], dwellings: [E7, E8], stronghold: A1}
  nomads: {dwellings: [G3]}
move: "witches: upgrade E8 to TP"
expect: {verdict: legal, not-says: do not count together}
---
name: a town is no split group
game: terra-mystica
players:
  dwarves: {trading-houses: [E7, E8], dwellings: [D5, D4, G3, E5]}
move: "dwarves: upgrade D4 to TP. +TW1"
expect: {verdict: legal, not-cites: [tm/1.3a]}
---
name: an existing town is not mentioned when Fire 2 is taken elsewhere
game: terra-mystica
players:
  nomads: {dwellings: [E9], trading-houses: [F6, E10, F5, A1], towns: [TW1]}
move: "nomads: upgrade A1 to TE. +FAV5"
expect: {verdict: legal, not-cites: [tm/town.grow]}
---
name: an opponent across the river gives neither discount nor power
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [G3]}
move: "witches: upgrade F4 to TP"
expect: {verdict: legal, withheld: [tm/1.3a], says: [the full price is due, are offered no power]}
---
name: a neighbour who is also across the river is simply a neighbour
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [G3, F3]}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  changes: {witches: {coins: -3}}
  not-says: [the full price is due, are offered no power, bridge]
---
name: an opponent two hexes away over land is not across a river
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E5, A5, H6]}
move: "witches: upgrade F4 to TP"
expect: {verdict: legal, not-cites: [tm/1.3a]}
---
name: one's own building across the river is no opponent
game: terra-mystica
players:
  witches: {dwellings: [F4, G3]}
move: "witches: upgrade F4 to TP"
expect: {verdict: legal, not-cites: [tm/1.3a]}
---
name: a temple has no discount to lose across a river
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
  nomads: {dwellings: [G3]}
move: "witches: upgrade F4 to TE"
expect: {verdict: legal, not-says: the full price is due}
---
name: a bridge is named when it carries an offer of power
game: terra-mystica
players:
  witches: {trading-houses: [F4], bridges: ["F4:G3"]}
  nomads: {dwellings: [G3]}
move: "witches: upgrade F4 to TE"
expect: {verdict: legal, holds: [tm/1.3a], says: A bridge makes F4 directly adjacent to G3}
---
name: a bridge to an empty hex carries no offer
game: terra-mystica
players:
  witches: {trading-houses: [F4], bridges: ["F4:G3"]}
  nomads: {dwellings: [F3]}
move: "witches: upgrade F4 to TE"
expect: {verdict: legal, not-cites: [tm/1.3a]}
---
name: a bridge to one's own building carries no offer
game: terra-mystica
players:
  witches: {trading-houses: [F4], dwellings: [G3], bridges: ["F4:G3"]}
move: "witches: upgrade F4 to TE"
expect: {verdict: legal, not-cites: [tm/1.3a]}
---
name: a new bridge names the two hexes that it joins
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT1. bridge F4:G3"
expect: {verdict: legal, says: makes F4 and G3 directly adjacent, not-says: [A3, C2]}
---
name: reach over a bridge names the bridge only
game: terra-mystica
players:
  witches: {dwellings: [F4], bridges: ["F4:G3", "C2:D3"]}
move: "witches: build G3"
expect:
  verdict: legal
  not-cites: [tm/2.1f, tm/1.7b]
  says: A bridge makes G3 directly adjacent to F4
  not-says: [borders on, C2]
  assumes: []
---
name: reach by ship names the way and rests on the shipping level
game: terra-mystica
players:
  mermaids: {dwellings: [E4]}
  dwarves: {dwellings: [A2]}
move: "mermaids: dig 2. build G1"
expect:
  verdict: legal
  only-cites: [tm/1.1a, tm/1.3a, tm/adjacent.indirect, tm/adjacent.reach, tm/build.dwelling, tm/transform.cost]
  not-says: for the area
  says: from E4 over 1 river space
  only-assumes: [players.mermaids.shipping, players.mermaids.digging]
---
name: the shipping card is counted once
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON4, shipping: 1}
  nomads: {dwellings: [A5], shipping: 2}
move: "witches: build G3"
expect:
  verdict: legal
  not-cites: [tm/1.7b]
  says: with shipping 2
  not-says: [with shipping 1, with shipping 3]
---
name: the shipping card is idle in phase III
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], bonus: BON4, shipping: 1, spades: 1}
move: "witches: transform H4"
expect:
  verdict: legal
  holds: [tm/1.7b]
  not-cites: [tm/1.1a, tm/1.1d]
  says: with shipping 1
  not-says: with shipping 2
  after: {pending: []}
---
name: a cult-bonus spade cites the rulings of phase III only
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 2}
  darklings: {dwellings: [A8], spades: 1}
move: "witches: transform E6 to swamp"
expect:
  verdict: legal
  only-cites: [tm/1.2a, tm/1.2b, tm/cleanup.spades, tm/transform.target, tm/transform.cost, tm/adjacent.direct, tm/adjacent.reach]
  says: Witches still have 1 spade
  not-says: Darklings still
  unconfirmed: []
  after: {pending: []}
---
name: a cult-bonus spade by ship has nothing to do with the card
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], shipping: 1, spades: 1}
move: "witches: transform H4"
expect: {verdict: legal, not-cites: [tm/1.7b]}
---
name: a free spade on one hex cites the opening of the action
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  halflings: {dwellings: [A1]}
  darklings: {dwellings: [A8]}
  giants: {dwellings: [A6]}
move: "witches: action ACT5. build E7"
expect:
  verdict: legal
  only-cites: [tm/action.power, tm/power.spend, tm/1.1a, tm/1.1d, tm/1.1f, tm/build.dwelling, tm/transform.cost, tm/adjacent.direct, tm/adjacent.reach]
  says: The dwelling goes on E7
  not-says: [Bought spades, spare ones, only builds]
  assumes: []
  other-readings: []
  after: {pending: []}
---
name: a top-up is said to take the shortest way
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. dig 1. transform G2"
expect: {verdict: legal, not-cites: [tm/1.1f], says: Bought spades may join the free ones}
---
name: a spare spade is said to come from the finished hex
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7. transform E6 to swamp"
expect:
  verdict: legal
  not-cites: [tm/1.1e]
  says: Free spades alone made E7 home terrain
  not-says: [E6 and E7 home, Bought spades]
---
name: a spare spade before the finished hex names none
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E6 to swamp. transform E7"
expect: {verdict: legal, not-says: Free spades alone}
---
name: building on the dug hex is no second hex
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. transform E7. build E7"
expect:
  verdict: legal
  not-cites: [tm/1.1e]
  not-says: [Free spades alone, only builds]
  open: []
  unconfirmed: []
---
name: an action that only builds says so
game: terra-mystica
terrain: {E7: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. build E7"
expect:
  verdict: legal
  holds: [tm/1.1f]
  says: only builds on E7
  not-says: has transformed
---
name: digging in two stages is said to keep its direction
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 2. transform E6 to swamp. transform E6 to lakes"
expect:
  verdict: legal
  holds: [tm/1.1b]
  says: keeps its direction
  not-says: long way
---
name: the Giants' free spades name no stronghold unless it gave them
game: terra-mystica
players:
  giants: {stronghold: D4, bonus: BON1}
move: "giants: action BON1. dig 1. build D5"
expect: {verdict: legal, not-cites: [tm/2.6b, tm/stronghold.giants], says: Bought spades may join}
---
name: the Giants' top-up is on the way home from either side
game: terra-mystica
players:
  giants: {dwellings: [G2]}
move: "giants: action ACT5. dig 1. build F3"
expect:
  verdict: legal
  cites: [tm/1.1d]
  changes: {giants: {workers: -4}}
---
name: the Giants' two unused spades are simply lost
game: terra-mystica
players:
  giants: {stronghold: D4}
move: "giants: action ACTG. -2SPADE"
expect: {verdict: legal, cites: [tm/spade.no-store], not-cites: [tm/2.6a]}
---
name: the Giants' single spade is lost without any doubt
game: terra-mystica
phase: cult-bonus
players:
  giants: {dwellings: [D4], spades: 1}
move: "giants: -SPADE"
expect: {verdict: legal, holds: [tm/2.6a], unconfirmed: []}
---
name: income takes the Giants' single spade with it
game: terra-mystica
phase: cult-bonus
players:
  giants: {dwellings: [D4], spades: 1}
move: "income"
expect:
  verdict: legal
  cites: [tm/spade.no-store, tm/cleanup.reset, tm/income.sources]
  changes: {giants: {workers: 2}}
  after: {round: 2, phase: actions, players: {giants: {spades: 0}}}
---
name: the site pays that income once
game: terra-mystica
phase: cult-bonus
readings: [site-automatic-phases]
players:
  giants: {dwellings: [D4], spades: 1}
move: "income"
expect:
  verdict: legal
  changes: {giants: {workers: 2}}
  after: {phase: actions}
---
name: the Halflings are told which spades scored
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: action ACT6. build E5"
expect:
  verdict: legal
  holds: [tm/2.2a]
  withheld: [tm/2.2a]
  says: [use 1 spade, until they use them, earn nothing for 1 spade]
  other-readings: [site-spades-on-receipt]
---
name: a bought spade needs no word on receiving
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: dig 1. build E5"
expect: {verdict: legal, holds: [tm/2.2a], not-says: until they use them}
---
name: on the site the Halflings hear nothing of unused spades
game: terra-mystica
readings: [site-spades-on-receipt]
players:
  halflings: {dwellings: [E6]}
  nomads: {dwellings: [A5]}
move: "halflings: action ACT6. build E5"
expect:
  verdict: legal
  changes: {halflings: {vp: 2}}
  only-withheld: []
  after: {pending: []}
---
name: the Darklings' bought spade rests on no digging level
game: terra-mystica
players:
  darklings: {dwellings: [E10]}
  witches: {dwellings: [A3]}
move: "darklings: dig 1. build E11"
expect:
  verdict: legal
  holds: [tm/2.7a]
  not-says: No priest is spent
  assumes: []
---
name: a tunnel names its start, and no carpet
game: terra-mystica
players:
  dwarves: {dwellings: [F6]}
  fakirs: {stronghold: A5}
move: "dwarves: build H6"
expect:
  verdict: legal
  only-cites: [tm/1.1a, tm/1.3a, tm/2.1a, tm/2.1d, tm/faction.dwarves, tm/build.dwelling, tm/adjacent.reach]
  says: by a tunnel from F6
  not-says: carpet
  assumes: []
---
name: a short flight is no use of the stronghold
game: terra-mystica
players:
  fakirs: {stronghold: F3}
  dwarves: {stronghold: A2}
move: "fakirs: dig 1. transform D4"
expect:
  verdict: legal
  not-cites: [tm/stronghold.fakirs, tm/stronghold.dwarves, tm/2.1c, tm/faction.dwarves]
  not-says: [tunnel, does not count again]
---
name: a long flight by a town tile is no use of the stronghold
game: terra-mystica
options: [mini-expansion-1]
players:
  fakirs: {dwellings: [F3], towns: [TW7]}
move: "fakirs: build E8"
expect: {verdict: legal, holds: [tm/2.1c], not-cites: [tm/stronghold.fakirs]}
---
name: the Dwarves' stronghold has no say in a plain dwelling
game: terra-mystica
terrain: {E6: mountains}
players:
  dwarves: {stronghold: E7}
move: "dwarves: build E6"
expect:
  verdict: legal
  holds: [tm/2.1a]
  not-cites: [tm/stronghold.dwarves, tm/2.1b, tm/2.1d, tm/2.1e, tm/2.1f]
  says: no tunnel may be used
---
name: a far building is said to change nothing
game: terra-mystica
players:
  dwarves: {dwellings: [E7, E6]}
move: "dwarves: dig 1. transform E5"
expect:
  verdict: legal
  holds: [tm/2.1b]
  not-cites: [tm/2.1d, tm/2.1e]
  says: Starting from E7 changes nothing
---
name: a tunnel with no named start needs no word on other buildings
game: terra-mystica
players:
  dwarves: {dwellings: [F6]}
move: "dwarves: tunnel H6. build H6"
expect: {verdict: legal, not-cites: [tm/2.1b, tm/2.1e], not-says: does not count again}
---
name: one free spade raises no question of a second tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: action ACT5. build G3"
expect: {verdict: legal, not-cites: [tm/2.1c]}
---
name: building on a hex transformed earlier is a tunnel of its own
game: terra-mystica
terrain: {E5: mountains}
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: build E5"
expect:
  verdict: legal
  holds: [tm/2.1e]
  changes: {dwarves: {vp: 4}}
---
name: a neighbouring hex dug twice is no tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 2. transform E6 to desert. transform E6 to wasteland"
expect: {verdict: legal, not-cites: [tm/2.1e, tm/2.1d]}
---
name: the second hex of a tunnel's action is no tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: action ACT6. transform G2. transform D4"
expect:
  verdict: legal
  changes: {dwarves: {vp: 4}}
  not-says: [D4 is transformed or built on, Reaching D4]
---
name: a free spade with a claimed tunnel does not only build
game: terra-mystica
players:
  dwarves: {dwellings: [F6]}
move: "dwarves: action ACT5. tunnel H6. transform H6 to forest"
expect: {verdict: legal, not-cites: [tm/1.1f]}
---
name: a cult-bonus spade next door raises no question of tunnels
game: terra-mystica
phase: cult-bonus
players:
  dwarves: {dwellings: [E7], spades: 1}
move: "dwarves: transform D4"
expect: {verdict: legal, not-cites: [tm/2.1a]}
---
name: a bridge elsewhere is no matter for the Dwarves' dwelling
game: terra-mystica
players:
  dwarves: {dwellings: [F1], bridges: ["F1:H1"]}
move: "dwarves: dig 1. build F2"
expect: {verdict: legal, not-cites: [tm/2.1f]}
---
name: the Witches' Ride needs neither reach nor terrain rules
game: terra-mystica
players:
  witches: {stronghold: F4}
move: "witches: action ACTW. build A10"
expect:
  verdict: legal
  only-cites: [tm/action.special, tm/stronghold.witches]
  says: puts a free dwelling on the forest on A10
---
name: a sandstorm names its own edge only
game: terra-mystica
players:
  nomads: {stronghold: F3, dwellings: [A5]}
  witches: {dwellings: [E7]}
move: "nomads: action ACTN. build F4"
expect:
  verdict: legal
  not-cites: [tm/1.1a, tm/adjacent.reach]
  says: shares an edge with F3
  not-says: [E7, A5]
  open: []
  after: {turn: witches}
---
name: a sandstorm may be followed by the dwelling in words
game: terra-mystica
players:
  nomads: {stronghold: F3}
move: "nomads: action ACTN. transform F4. build F4"
expect:
  verdict: legal
  changes: {nomads: {workers: -1}}
---
name: the Swarmlings' free upgrade is used up
game: terra-mystica
players:
  swarmlings: {stronghold: A4, dwellings: [E4]}
  nomads: {dwellings: [A5]}
move: "swarmlings: action ACTS. upgrade E4 to TP"
expect:
  verdict: legal
  after: {turn: nomads, pending: []}
---
name: the Halflings' stronghold dwelling offers power like any other
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
  nomads: {dwellings: [D8]}
move: "halflings: upgrade F7 to SH. build E10"
expect: {verdict: legal, holds: [tm/1.4c]}
---
name: an upgrade within a double action is an ordinary one
game: terra-mystica
players:
  chaosmagicians: {stronghold: A6, dwellings: [D4]}
  nomads: {dwellings: [E7]}
move: "chaosmagicians: action ACTC. upgrade D4 to TP"
expect:
  verdict: legal
  not-cites: [tm/1.4c]
  says: have an action to spare
  not-says: It is the turn of
---
name: the Darklings' exchange alone is no matter of order
game: terra-mystica
players:
  darklings: {trading-houses: [E5]}
move: "darklings: upgrade E5 to SH. convert 2W to 2P"
expect:
  verdict: legal
  not-cites: [tm/1.10c]
  changes: {darklings: {priests: 2}}
  after: {pending: []}
---
name: the Darklings' later town is no matter of order
game: terra-mystica
players:
  darklings: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "darklings: upgrade F5 to TP. +TW2"
expect: {verdict: legal, not-cites: [tm/1.10c]}
---
name: the Cultists' upgrade is said to be building activity
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
  nomads: {dwellings: [F3]}
move: "cultists: upgrade E6 to TP"
expect:
  verdict: legal
  holds: [tm/2.8a]
  says: The new trading house is building activity
  not-says: No opponent is directly adjacent
---
name: the Cultists' lonely upgrade is said to earn nothing
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
move: "cultists: upgrade E6 to TP"
expect: {verdict: legal, withheld: [tm/2.8a], not-holds: [tm/2.8a]}
---
name: taking the Cultists' power is said to earn their step
game: terra-mystica
pending: [{player: nomads, offer: 2, from: cultists}, {cultists: unanswered}]
players:
  nomads: {trading-houses: [F3], power: [5, 7, 0]}
  cultists: {trading-houses: [E6]}
move: "nomads: leech 2 from cultists"
expect:
  verdict: legal
  holds: [tm/2.8a]
  withheld: [tm/1.4a]
  not-cites: [tm/pass.after]
  not-holds: [tm/1.4a]
  not-says: [are full, decline]
  unconfirmed: []
  only-assumes: [players.nomads.vp]
  open: []
  other-readings: []
---
name: one power is free, and rests on no points
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}]
players:
  nomads: {dwellings: [F3], power: [5, 7, 0]}
  witches: {dwellings: [F4], passed: true}
move: "nomads: leech 1 from witches"
expect: {verdict: legal, only-cites: [tm/1.4b, tm/leech.cost, tm/power.gain], assumes: []}
---
name: declining cites all or nothing, and no price
game: terra-mystica
pending: [{player: nomads, offer: 3, from: witches}]
players:
  nomads: {stronghold: F3, power: [0, 2, 10], passed: true}
  witches: {dwellings: [F4]}
move: "nomads: decline"
expect: {verdict: legal, only-cites: [tm/1.4b], not-says: take all}
---
name: declining with room to spare cites no price either
game: terra-mystica
pending: [{player: nomads, offer: 3, from: witches}]
players:
  nomads: {stronghold: F3, power: [5, 7, 0]}
  witches: {dwellings: [F4]}
move: "nomads: decline"
expect: {verdict: legal, only-cites: [tm/1.4b]}
---
name: full bowls matter only to the Cultists
game: terra-mystica
pending: [{player: nomads, offer: 3, from: witches}]
players:
  nomads: {stronghold: F3, power: [0, 0, 12]}
  witches: {dwellings: [F4]}
move: "nomads: decline"
expect: {verdict: legal, only-cites: [tm/1.4b], unconfirmed: []}
---
name: bowls that take exactly the offer cut nothing
game: terra-mystica
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3], power: [0, 2, 10]}
  witches: {dwellings: [F4]}
move: "nomads: leech 2 from witches"
expect:
  verdict: legal
  withheld: [tm/1.4a]
  not-holds: [tm/1.4a]
  changes: {nomads: {vp: -1}}
---
name: points that run out before the bowls are no matter of the bowls
game: terra-mystica
pending: [{player: nomads, offer: 3, from: witches}, {build: 2, player: witches, offer: 1, from: nomads}]
players:
  nomads: {stronghold: F3, power: [0, 2, 10], vp: 0}
  witches: {dwellings: [F4], power: [0, 1, 11]}
move: "nomads: leech 3 from witches"
expect:
  verdict: legal
  not-cites: [tm/1.4a]
  changes: {nomads: {power: [0, -1, 1]}}
---
name: an action is said to decline an open offer
game: terra-mystica
pending: [{player: nomads, offer: 1, from: witches}]
players:
  nomads: {dwellings: [F3]}
  witches: {dwellings: [F4]}
move: "nomads: action ACT4"
expect: {verdict: legal, cites: [tm/leech.offer], not-cites: [tm/1.4b]}
---
name: a pass names the card taken and rests on the round and the offer
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON9}
  engineers: {stronghold: C2, dwellings: [D3], bridges: ["C2:D3"]}
move: "witches: pass BON3"
expect:
  verdict: legal
  only-cites: [tm/pass.card, tm/pass.first, tm/pass.score]
  changes: {engineers: {vp: 0}}
  says: [take BON3, BON9 scores 1 VP]
  only-assumes: [round, bonus-cards]
  other-readings: []
  after: {bonus-cards: {BON3: null, BON9: 0}}
---
name: the first pass of the last round starts no round
game: terra-mystica
round: 6
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: pass"
expect: {verdict: legal, only-cites: [tm/1.7a]}
---
name: a card on offer needs no option
game: terra-mystica
bonus-cards: {BON10: 0}
players:
  witches: {dwellings: [F4]}
move: "witches: pass BON10"
expect: {verdict: legal, not-assumes: [options]}
---
name: an action in the last round is no pass
game: terra-mystica
round: 6
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT4"
expect: {verdict: legal, not-cites: [tm/1.7a]}
---
name: income is itemised by its sources
game: terra-mystica
phase: income
players:
  witches: {dwellings: [F4], bonus: BON3}
move: "income"
expect:
  verdict: legal
  only-cites: [tm/income.sources, tm/round.phases]
  says: ["from dwellings: 2 workers", "from BON3: 6 coins"]
  assumes: []
---
name: cult bonuses rest on the round and its tile
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "cult-bonus"
expect: {verdict: legal, only-cites: [tm/round.phases, tm/cleanup.reset], only-assumes: [round, scoring]}
---
name: one step short of the requirement earns no spade
game: terra-mystica
scoring: [SCORE8]
players:
  witches: {dwellings: [F4], cults: {air: 3}}
move: "cult-bonus"
expect:
  verdict: legal
  not-cites: [tm/cleanup.cult]
  after: {round: 2}
---
name: cult-bonus spades start no action
game: terra-mystica
scoring: [SCORE8]
players:
  witches: {dwellings: [F4], cults: {air: 4}}
move: "cult-bonus"
expect:
  verdict: legal
  not-cites: [tm/1.1d]
  after: {pending: []}
---
name: a starting dwelling offers and denies nothing
game: terra-mystica
phase: setup
players:
  cultists: {}
  nomads: {dwellings: [E4, E7]}
  chaosmagicians: {}
move: "cultists: build E6"
expect:
  verdict: legal
  only-cites: [tm/setup.order]
  says: starting dwelling on E6
  not-says: first bonus card
---
name: the Chaos Magicians' first card is like anyone's
game: terra-mystica
phase: setup
players:
  chaosmagicians: {dwellings: [D4]}
move: "chaosmagicians: pass BON1"
expect: {verdict: legal, only-cites: [tm/setup.order, tm/pass.card], says: first bonus card}
---
name: final scoring names each cult that scores
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {cults: {fire: 5, water: 0, earth: 0, air: 0}}
  nomads: {cults: {fire: 4, water: 0, earth: 0, air: 0}}
  dwarves: {cults: {fire: 3, water: 0, earth: 0, air: 0}}
  halflings: {cults: {fire: 3, water: 0, earth: 0, air: 0}}
  alchemists: {cults: {fire: 1, water: 0, earth: 0, air: 0}}
move: "score"
expect:
  verdict: legal
  only-cites: [tm/final.cults, tm/final.ties, tm/round.phases]
  says: ["the Witches are on 5, and score 8 VP", "the Dwarves are on 3, and score 1 VP"]
  not-says: Alchemists are on
---
name: final scoring rests on each stock and track that is left out
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [F4, A3], coins: 0, workers: 0, power: [12, 0, 0], bonus: BON3}
  dwarves: {dwellings: [E7, A2], coins: 3, workers: 0, priests: 0, power: [0, 2, 10], vp: 30, cults: {earth: 2}}
move: "score"
expect:
  verdict: legal
  holds: [tm/1.9b, tm/1.9a]
  not-cites: [tm/1.7b, tm/1.3a, tm/faction.alchemists]
  says: [Witches link 1 building, Dwarves have the worth of 14 coins, may sacrifice 1 power]
  not-says: [in one area, single token]
  only-assumes: [players.witches.priests, players.witches.vp, players.witches.shipping, players.witches.cults.air]
---
name: one area rests on no shipping
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {dwellings: [E7, E8], coins: 0, workers: 0, priests: 0, power: [11, 1, 0], vp: 20}
move: "score"
expect:
  verdict: legal
  not-cites: [tm/1.3a]
  not-holds: [tm/1.9b, tm/1.9a]
  assumes: []
---
name: neighbours along a river are linked directly
game: terra-mystica
round: 6
phase: final-scoring
players:
  mermaids: {dwellings: [E4, E5]}
move: "score"
expect: {verdict: legal, not-cites: [tm/1.3a]}
---
name: coins that are left out stay untouched by final scoring
game: terra-mystica
round: 6
phase: final-scoring
players:
  engineers: {workers: 4, priests: 0, power: [12, 0, 0]}
move: "score"
expect:
  verdict: legal
  changes: {engineers: {vp: 1, coins: 0, workers: -4}}
---
name: an unknown stock does not bar a move that leaves it alone
game: terra-mystica
players:
  witches: {dwellings: [F4], coins: "?"}
move: "witches: send p to FIRE"
expect: {verdict: legal}
---
name: a shipping tile for the Dwarves rests on no level
game: terra-mystica
options: [mini-expansion-1]
players:
  dwarves: {dwellings: [E9, F5], trading-houses: [F6, E10]}
  witches: {dwellings: [A3], shipping: 3}
move: "dwarves: upgrade F5 to TP. +TW7"
expect: {verdict: legal, not-cites: [tm/shipping.advance, tm/faction.fakirs], assumes: []}
---
name: a free shipping step below the top is not withheld
game: terra-mystica
players:
  mermaids: {trading-houses: [E4], shipping: 4}
  witches: {dwellings: [A3]}
move: "mermaids: upgrade E4 to SH"
expect:
  verdict: legal
  holds: [tm/stronghold.mermaids]
  not-says: last level
  assumes: []
  after: {players: {mermaids: {shipping: 5}, witches: {shipping: 0}}}
---
name: a Fakir town without the shipping tile lengthens no flight
game: terra-mystica
players:
  fakirs: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "fakirs: upgrade F5 to TP. +TW1"
expect: {verdict: legal, not-cites: [tm/faction.fakirs]}
---
name: one player's digging is their own
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  halflings: {dwellings: [A1], digging: 1, coins: 0}
move: "witches: advance dig"
expect:
  verdict: legal
  only-cites: [tm/digging.advance]
  changes: {halflings: {workers: 0}}
  after: {players: {witches: {digging: 1}, halflings: {digging: 1}}}
---
name: one player's shipping is their own
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  mermaids: {dwellings: [A4], shipping: 3}
move: "witches: advance ship"
expect:
  verdict: legal
  only-cites: [tm/shipping.advance]
  changes: {witches: {vp: 2}}
  after: {players: {witches: {shipping: 1}}}
---
name: giving up a bridge loses no spade
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT1. -BRIDGE"
expect: {verdict: legal, not-cites: [tm/spade.no-store], not-says: cult-bonus}
---
name: leaving with cult-bonus spades loses them
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5], spades: 1}
move: "drop-faction witches"
expect:
  verdict: legal
  cites: [tm/spade.no-store]
  after: {round: 1, players: {witches: {spades: 0}, nomads: {spades: 1}}}
---
name: a dwelling beside the river space of one's own town joins it
game: terra-mystica
terrain: {F2: lakes}
players:
  mermaids: {dwellings: [E4, G1], river-towns: [r20], towns: [TW1]}
move: "mermaids: build F2"
expect:
  verdict: legal
  cites: [tm/town.grow]
  holds: [tm/2.4a]
  not-cites: [tm/1.6a]
  says: and so joins that town
  not-says: does not count as a building
---
name: a dwelling away from the town's river space says nothing of it
game: terra-mystica
terrain: {D3: lakes}
players:
  mermaids: {dwellings: [E4, G1], river-towns: [r20], towns: [TW1]}
  witches: {dwellings: [A3]}
move: "mermaids: build D3"
expect: {verdict: legal, not-cites: [tm/2.4a]}
---
name: an opponent's dwelling beside the town tile joins nothing
game: terra-mystica
players:
  witches: {dwellings: [E2]}
  mermaids: {dwellings: [E4, G1], river-towns: [r20], towns: [TW1]}
move: "witches: build F2"
expect:
  verdict: legal
  withheld: [tm/2.4a]
  not-cites: [tm/town.grow]
  not-holds: [tm/2.4a]
---
name: an opponent's dwelling elsewhere has nothing to do with the town tile
game: terra-mystica
players:
  witches: {dwellings: [E2]}
  mermaids: {dwellings: [E4, G1], river-towns: [r20], towns: [TW1]}
move: "witches: build D1"
expect: {verdict: legal, not-cites: [tm/2.4a]}
---
name: a town tile further along the river is not on the ship's way
game: terra-mystica
players:
  nomads: {dwellings: [E3], shipping: 2}
  mermaids: {dwellings: [E5, G1], river-towns: [r21], towns: [TW1]}
move: "nomads: dig 3. build F2"
expect: {verdict: legal, not-cites: [tm/2.4a]}
---
name: a town tile beyond the shortest way is not on the ship's way
game: terra-mystica
players:
  nomads: {dwellings: [G1], shipping: 1}
  mermaids: {dwellings: [E4, F3], river-towns: [r21], towns: [TW1]}
move: "nomads: dig 3. build F2"
expect: {verdict: legal, not-cites: [tm/2.4a]}
---
name: a river town opens the Mermaids' turn
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
  witches: {dwellings: [A3]}
move: "mermaids: connect r21. +TW1"
expect:
  verdict: legal
  open: [action]
  other-readings: []
  after: {turn: mermaids}
---
name: a priest's single step is reported
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: send p to WATER for 1"
expect: {verdict: legal, says: go from 0 to 1 in Water}
---
name: a starting dwelling across the river denies no power
game: terra-mystica
phase: setup
players:
  witches: {}
  nomads: {dwellings: [G3]}
move: "witches: build F4"
expect: {verdict: legal, only-cites: [tm/setup.order]}
---
name: the Halflings are not credited with an opponent's spade
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  halflings: {dwellings: [A1]}
move: "witches: dig 1. build E7"
expect: {verdict: legal, not-cites: [tm/2.2a]}
---
name: a split area is not said to be linked indirectly
game: terra-mystica
round: 6
phase: final-scoring
players:
  dwarves: {dwellings: [E7, A2], cults: {fire: 0, water: 0, earth: 0, air: 0}}
  fakirs: {dwellings: [A5, A7], cults: {fire: 0, water: 0, earth: 0, air: 0}}
move: "score"
expect: {verdict: legal, says: buildings of the Fakirs for the area, not-says: Dwarves and Fakirs for the area}
---
name: a lone token is no matter before final scoring
game: terra-mystica
players:
  witches: {dwellings: [F4], power: [11, 1, 0]}
move: "witches: send p to FIRE for 1"
expect: {verdict: legal, not-cites: [tm/1.9a]}
---
name: a free spade is announced
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT5. build E7"
expect: {verdict: legal, says: get 1 spade free}
---
name: a town's tile is not announced as a gift
game: terra-mystica
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10]}
move: "nomads: upgrade F5 to TP"
expect: {verdict: legal, not-says: get 1 town tile}
---
name: the Cultists' lonely building awaits no answer
game: terra-mystica
players:
  cultists: {dwellings: [E6]}
move: "cultists: upgrade E6 to TP"
expect:
  verdict: legal
  after: {pending: []}
