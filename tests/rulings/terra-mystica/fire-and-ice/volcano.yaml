# Fire & Ice: making volcanoes, the Acolytes and the Dragonlords. Around E6 lie D4 wasteland, E5 swamp, E7 mountains, F3 desert and F4 forest.
name: a volcano costs the Dragonlords a token
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  witches: {}
move: "dragonlords: dig 1. build E7"
expect:
  verdict: legal
  cites: [tm/transform.volcano, tm/faction.dragonlords, tm/1.1a]
  unconfirmed: []
  open: []
  changes: {dragonlords: {workers: -1, coins: -2}}
  after: {terrain: {E7: volcano}, turn: witches, players: {dragonlords: {power: 3/4/0}}}
  says: ["from mountains, which is no", "give up 1 token"]
  not-says: ["higher price", "not given"]
  not-cites: [tm/transform.cost, tm/faction.acolytes, tm/volcano.spades, tm/stronghold.dragonlords]
  not-withheld: [tm/transform.volcano]
---
name: two on an opponent's home terrain
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  witches: {}
  nomads: {}
move: "dragonlords: dig 1. transform F4 to volcano"
expect:
  verdict: legal
  cites: [tm/transform.volcano]
  unconfirmed: []
  open: []
  after: {terrain: {F4: volcano}, players: {dragonlords: {power: 2/4/0}}}
  says: ["from forest, the home terrain of the Witches"]
  not-says: ["no opponent", "Nomads, into"]
---
name: the Shapeshifters' home counts
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  shapeshifters: {home: forest}
move: "dragonlords: dig 1. transform F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 2/4/0}}}
---
name: a starting terrain does not
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  riverwalkers: {home: forest}
move: "dragonlords: dig 1. transform F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 3/4/0}}}
---
name: two tokens leave 2/1/1, lowest bowl first
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 2/1/1}
  witches: {}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 0/1/1}}}
---
name: two tokens leave 1/2/1, lowest bowl first
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 1/2/1}
  witches: {}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 0/1/1}}}
---
name: two tokens leave 1/1/1, lowest bowl first
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 1/1/1}
  witches: {}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 0/0/1}}}
---
name: two tokens leave 0/1/2, lowest bowl first
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/1/2}
  witches: {}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 0/0/1}}}
---
name: two tokens leave 0/0/2, lowest bowl first
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/2}
  witches: {}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 0/0/0}}}
---
name: two tokens leave 3/0/1, lowest bowl first
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 3/0/1}
  witches: {}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 1/0/1}}}
---
name: one token is too few
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/1}
  witches: {}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: illegal
  only-cites: [tm/faction.dragonlords, tm/cost.pay]
  unconfirmed: []
---
name: bowls that are left out hold enough
game: terra-mystica
players:
  dragonlords: {dwellings: [E6]}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: legal
  cites: [tm/faction.dragonlords]
  unconfirmed: []
  open: []
  says: ["taken to hold the 1 token"]
---
name: bowls that are unknown may not
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: "?"}
move: "dragonlords: dig 1. build F4"
expect:
  verdict: depends
  only-depends-on: [players.dragonlords.power]
  not-says: ["taken to hold"]
  needs: {workers: 1, coins: 2}
---
name: they do not matter on a volcano that is there
game: terra-mystica
terrain: {E7: volcano}
players:
  dragonlords: {home: plains, dwellings: [E6], power: "?"}
move: "dragonlords: build E7"
expect:
  verdict: legal
  cites: [tm/transform.fixed]
  unconfirmed: []
  open: []
  not-cites: [tm/transform.volcano, tm/faction.dragonlords]
---
name: transforming and building in two commands is one volcano
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 1. transform E7 to volcano. build E7"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 3/4/0, dwellings: [E6, E7]}}}
---
name: '"transform" needs no `dig 1`'
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: transform E7 to volcano"
expect:
  verdict: legal
  cites: [tm/transform.volcano]
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 3/4/0}}}
---
name: on the site it does
game: terra-mystica
readings: [site]
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: transform E7 to volcano"
expect:
  verdict: illegal
  only-cites: [tm/transform.volcano]
  unconfirmed: []
---
name: and has it
game: terra-mystica
readings: [site]
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 1. transform E7 to volcano"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: a bare dwelling makes no volcano
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: build E7"
expect:
  verdict: illegal
  only-cites: [tm/transform.volcano, tm/1.1a, tm/build.dwelling]
  unconfirmed: []
  fixes: ["dragonlords: dig 1. build E7"]
---
name: on a hex that is taken, it is only that
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  dwarves: {dwellings: [E7]}
move: "dragonlords: build E7"
expect:
  verdict: illegal
  only-cites: [tm/build.dwelling]
  unconfirmed: []
---
name: also after `dig 1`
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  dwarves: {dwellings: [E7]}
move: "dragonlords: dig 1. build E7"
expect:
  verdict: illegal
  only-cites: [tm/build.dwelling]
  unconfirmed: []
---
name: '`dig 1` alone leaves the turn open'
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  witches: {}
move: "dragonlords: dig 1"
expect:
  verdict: legal
  unconfirmed: []
  only-open: [volcano]
  after: {turn: dragonlords}
  changes: {}
  says: ["Dragonlords have yet"]
  not-says: ["Witches"]
---
name: a dwelling on an old volcano ends it
game: terra-mystica
terrain: {E7: volcano}
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  witches: {}
move: "dragonlords: dig 1. build E7"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {turn: witches, players: {dragonlords: {power: 4/4/0}}}
---
name: an opponent's spades announce none
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  dwarves: {dwellings: [A2]}
move: "dwarves: dig 2"
expect:
  verdict: legal
  unconfirmed: []
  only-open: [spades]
---
name: they make no other terrain
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 1. transform E7 to red"
expect:
  verdict: illegal
  only-cites: [tm/transform.volcano]
  unconfirmed: []
  says: ["Dragonlords make volcanoes"]
  fixes: ["dragonlords: dig 1. transform E7"]
---
name: '`dig 2` is too much'
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 2. build E7"
expect:
  verdict: illegal
  only-cites: [tm/transform.volcano]
  unconfirmed: []
  fixes: ["dragonlords: dig 1. build E7"]
---
name: one volcano in an action
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 1. transform E7. transform E5"
expect:
  verdict: illegal
  only-cites: [tm/transform.volcano, tm/1.1a]
  unconfirmed: []
---
name: one dwelling in an action
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 1. build E7. build E5"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/build.dwelling, tm/turn.actions]
  unconfirmed: []
---
name: the dwelling goes on the new volcano, on the site too
game: terra-mystica
readings: [site]
terrain: {E5: volcano}
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  witches: {}
move: "dragonlords: dig 1. transform E7. build E5"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/1.1f]
  unconfirmed: []
---
name: a volcano must be in reach
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 1. build A1"
expect:
  verdict: illegal
  only-cites: [tm/1.1a, tm/adjacent.reach]
  unconfirmed: []
---
name: ice does not become a volcano
game: terra-mystica
terrain: {E7: ice}
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  yetis: {home: swamp}
move: "dragonlords: dig 1. build E7"
expect:
  verdict: illegal
  only-cites: [tm/transform.fixed]
  only-unconfirmed: [fixed-terrain]
---
name: no volcano between rounds
game: terra-mystica
phase: cult-bonus
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: transform E7"
expect:
  verdict: illegal
  only-cites: [tm/transform.volcano]
  unconfirmed: []
---
name: an opponent's second hex is the base rule's
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  dwarves: {dwellings: [E9]}
move: "dwarves: dig 3. transform E10 to lakes. transform F5 to swamp"
expect:
  verdict: illegal
  only-cites: [tm/1.1a]
  unconfirmed: []
---
name: a volcano is no spade for the scoring tile
game: terra-mystica
scoring: {1: SCORE1}
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 1. transform E7"
expect:
  verdict: legal
  only-unconfirmed: [volcano-no-spade]
  open: []
  withheld: [tm/transform.volcano]
  changes: {dragonlords: {vp: 0}}
---
name: another round's tile is not mentioned
game: terra-mystica
scoring: {1: SCORE3, 2: SCORE1}
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: dig 1. transform E7"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-withheld: [tm/transform.volcano]
---
name: the spades of ACT6 are new tokens, and score
game: terra-mystica
scoring: {1: SCORE1}
players:
  dragonlords: {home: plains, dwellings: [E6], power: 1/0/7}
  witches: {}
move: "dragonlords: action ACT6"
expect:
  verdict: legal
  cites: [tm/volcano.spades, tm/faction.dragonlords, tm/round.score]
  unconfirmed: []
  open: []
  changes: {dragonlords: {vp: 4}}
  after: {turn: witches, pending: [], players: {dragonlords: {power: 9/0/1}}}
  not-cites: [tm/1.1d, tm/faction.acolytes, tm/transform.volcano]
  not-says: ["give up"]
---
name: on the site they score once
game: terra-mystica
readings: [site]
scoring: {1: SCORE1}
players:
  dragonlords: {home: plains, dwellings: [E6], power: 1/0/0, bonus: BON1}
move: "dragonlords: action BON1"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {dragonlords: {vp: 2}}
  after: {players: {dragonlords: {power: 2/0/0}}}
---
name: bowls that are left out take a token unseen
game: terra-mystica
players:
  dragonlords: {bonus: BON1}
move: "dragonlords: action BON1"
expect:
  verdict: legal
  cites: [tm/faction.dragonlords]
  unconfirmed: []
  open: []
  changes: {dragonlords: {power: "?"}}
---
name: that action builds nothing
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/4}
  witches: {}
move: "dragonlords: action ACT5. build E7"
expect:
  verdict: illegal
  only-cites: [tm/volcano.spades, tm/turn.actions, tm/1.1a, tm/build.dwelling]
  unconfirmed: []
---
name: and makes no volcano
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/4}
  witches: {}
move: "dragonlords: action ACT5. dig 1. build E7"
expect:
  verdict: illegal
  only-cites: [tm/volcano.spades, tm/turn.actions]
  unconfirmed: []
---
name: after another action, that is the base rule
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/4}
  witches: {}
move: "dragonlords: action ACT4. dig 1. build E7"
expect:
  verdict: illegal
  only-cites: [tm/turn.actions]
  unconfirmed: []
---
name: the last player on the site goes on to the next turn
game: terra-mystica
readings: [site]
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/4}
move: "dragonlords: action ACT5. dig 1. build E7"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 4/0/0}}}
---
name: a conversion may follow
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/5}
  witches: {}
move: "dragonlords: action ACT5. convert 1PW to 1C"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: an opponent's free spade is a spade
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  dwarves: {dwellings: [E9]}
move: "dwarves: action ACT5. transform E10 to lakes"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/volcano.spades, tm/faction.dragonlords]
---
name: cult-bonus spades are tokens too, and nobody waits
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0, cults: {earth: 8}}
move: "cult-bonus"
expect:
  verdict: legal
  cites: [tm/volcano.spades]
  unconfirmed: []
  open: []
  after: {round: 2, pending: [], players: {dragonlords: {power: 6/4/0, spades: 0, vp: 20}}}
---
name: the stronghold gives a token for each player
game: terra-mystica
players:
  dragonlords: {trading-houses: [E6], power: 1/2/3}
  witches: {}
  nomads: {}
move: "dragonlords: upgrade E6 to SH"
expect:
  verdict: legal
  cites: [tm/stronghold.dragonlords]
  unconfirmed: []
  open: []
  changes: {dragonlords: {workers: -4, coins: -8}}
  after: {players: {dragonlords: {power: 4/2/3}}}
  says: ["3 tokens into bowl I"]
---
name: an opponent's stronghold gives none
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
  witches: {trading-houses: [A3]}
move: "witches: upgrade A3 to SH"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {dragonlords: {power: 4/4/0}}}
  not-cites: [tm/stronghold.dragonlords]
---
name: they may sacrifice more than six tokens
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/14/0}
move: "dragonlords: burn 7"
expect:
  verdict: legal
  unconfirmed: []
  after: {players: {dragonlords: {power: 0/0/7}}}
---
name: volcano factions have no digging track
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 4/4/0}
move: "dragonlords: advance dig"
expect:
  verdict: illegal
  only-cites: [tm/digging.advance]
  unconfirmed: []
---
name: a volcano costs the Acolytes three steps, and no power
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6], power: 6/6/0}
  witches: {}
move: "acolytes: dig 1. build E7. -3FIRE"
expect:
  verdict: legal
  cites: [tm/transform.volcano, tm/faction.acolytes]
  unconfirmed: []
  open: []
  after: {turn: witches, pending: [], players: {acolytes: {cults: 0/3/3/3, power: 6/6/0}}}
  says: ["from 3 to 0 in Fire"]
  not-cites: [tm/faction.dragonlords, tm/cult.step, tm/stronghold.acolytes]
  assumes: [players.acolytes.cults.air]
---
name: four on an opponent's home terrain
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6], cults: 0/4/0/0}
  witches: {}
move: "acolytes: dig 1. build F4. -4WATER"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {acolytes: {cults: 0/0/0/0}}}
---
name: until they are paid, the turn waits
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
  witches: {}
move: "acolytes: dig 1. build E7"
expect:
  verdict: legal
  unconfirmed: []
  only-open: [cult-payment]
  after: {turn: acolytes}
  says: ["3 steps down a cult"]
---
name: no cult is high enough
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
  witches: {cults: 9/9/9/9}
move: "acolytes: dig 1. build F4"
expect:
  verdict: illegal
  only-cites: [tm/faction.acolytes]
  unconfirmed: []
  says: ["not that high in any"]
---
name: the cult named is too low
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6], cults: 2/5/0/0}
move: "acolytes: dig 1. build E7. -3FIRE"
expect:
  verdict: illegal
  only-cites: [tm/faction.acolytes]
  unconfirmed: []
  says: ["on 2 in Fire"]
  fixes: ["acolytes: dig 1. build E7. -3WATER"]
---
name: the steps are not split
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
move: "acolytes: dig 1. build E7. -2FIRE. -AIR"
expect:
  verdict: illegal
  only-cites: [tm/faction.acolytes]
  unconfirmed: []
  says: ["all in one cult, not 2"]
---
name: nor are more paid
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6], cults: 5/5/5/5}
move: "acolytes: dig 1. build E7. -4FIRE"
expect:
  verdict: illegal
  only-cites: [tm/faction.acolytes]
  unconfirmed: []
  fixes: ["acolytes: dig 1. build E7. -3FIRE"]
---
name: without a volcano they do not step back
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
move: "acolytes: -3FIRE"
expect:
  verdict: illegal
  only-cites: [tm/cult.step]
  unconfirmed: []
---
name: nobody pays for them
game: terra-mystica
pending: [{player: acolytes, owed: cult-payment, count: 3}]
players:
  acolytes: {home: plains, dwellings: [E6]}
  witches: {cults: 5/0/0/0}
move: "witches: -3FIRE"
expect:
  verdict: illegal
  only-cites: [tm/cult.step]
  unconfirmed: []
---
name: no conversion comes between
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
move: "acolytes: dig 1. build E7. convert 1PW to 1C. -3FIRE"
expect:
  verdict: illegal
  only-cites: [tm/1.8a, tm/turn.convert]
  unconfirmed: []
---
name: they pay before the town tile
game: terra-mystica
players:
  acolytes: {trading-houses: [E6, E5, F4], cults: 3/0/0/0}
move: "acolytes: dig 1. build E7. -3FIRE. +TW5"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {acolytes: {cults: 1/1/1/1}}}
---
name: and not after it
game: terra-mystica
players:
  acolytes: {trading-houses: [E6, E5, F4]}
move: "acolytes: dig 1. build E7. +TW5. -3FIRE"
expect:
  verdict: illegal
  only-cites: [tm/faction.acolytes]
  unconfirmed: []
  says: ["before they take a town tile"]
  fixes: ["acolytes: dig 1. build E7. -3FIRE. +TW5"]
---
name: the Cultists' step does not wait for them
game: terra-mystica
pending: [{player: acolytes, owed: cult-payment, count: 3}, {player: cultists, owed: cult-step}]
turn: acolytes
players:
  acolytes: {}
  cultists: {}
move: "cultists: +AIR"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: leaving space 10 returns the key
game: terra-mystica
players:
  acolytes: {dwellings: [E6], cults: 10/9/0/0, towns: [TW1], power: 6/6/0}
move:
  - "acolytes: dig 1. build E7. -3FIRE"
  - "acolytes: send p to WATER"
expect:
  verdict: legal
  cites: [tm/1.5a]
  only-unconfirmed: [acolytes-key]
  open: []
  after: {players: {acolytes: {cults: 7/10/0/0, power: 3/9/0}}}
---
name: and frees the space
game: terra-mystica
players:
  acolytes: {dwellings: [E6], cults: 10/9/0/0, towns: [TW1], power: 6/6/0}
  witches: {cults: 9/0/0/0, towns: [TW2]}
move:
  - "acolytes: dig 1. build E7. -3FIRE"
  - "witches: send p to FIRE"
expect:
  verdict: legal
  only-unconfirmed: [acolytes-key]
  open: []
  after: {players: {witches: {cults: {fire: 10}}}}
---
name: going up again gives power again
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6], power: 6/6/0}
move:
  - "acolytes: dig 1. build E7. -3FIRE"
  - "acolytes: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/cult.power]
  unconfirmed: []
  open: []
  after: {players: {acolytes: {cults: {fire: 3}, power: 5/7/0}}}
---
name: each spade is a step in any cult
game: terra-mystica
scoring: {1: SCORE1}
players:
  acolytes: {home: plains, dwellings: [E6]}
  witches: {}
move: "acolytes: action ACT6. +FIRE. +AIR"
expect:
  verdict: legal
  cites: [tm/volcano.spades, tm/faction.acolytes]
  unconfirmed: []
  open: []
  changes: {acolytes: {vp: 4, cults: {fire: 1, air: 1}}}
  after: {turn: witches}
  not-cites: [tm/faction.dragonlords]
---
name: one spade is one step
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
move: "acolytes: action ACT5. +2FIRE"
expect:
  verdict: illegal
  only-cites: [tm/cult.step]
  unconfirmed: []
---
name: clean-up waits for the steps of a cult bonus
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  acolytes: {cults: 0/0/8/0}
move: "cult-bonus"
expect:
  verdict: legal
  cites: [tm/volcano.spades]
  unconfirmed: []
  only-open: [cult-step]
  after: {round: 1, phase: cult-bonus, pending: [{player: acolytes, owed: cult-step, count: 2}]}
  says: ["still have 2 cult steps"]
---
name: also after the first of two
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  acolytes: {cults: 0/0/8/0}
move:
  - "cult-bonus"
  - "acolytes: +FIRE"
expect:
  verdict: legal
  unconfirmed: []
  only-open: [cult-step]
  after: {round: 1}
---
name: and follows the last
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  acolytes: {cults: 0/0/8/0}
move:
  - "cult-bonus"
  - "acolytes: +FIRE. +AIR"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {round: 2, phase: income, players: {acolytes: {cults: 1/0/8/1, vp: 20}}}
---
name: it waits for them after an opponent's spade
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  acolytes: {cults: 0/0/8/0}
  witches: {dwellings: [F4], cults: 0/0/4/0}
move:
  - "cult-bonus"
  - "witches: transform E7"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {round: 1}
---
name: income waits too
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  acolytes: {cults: 0/0/8/0}
move:
  - "cult-bonus"
  - "income"
expect:
  verdict: illegal
  only-cites: [tm/cleanup.cult, tm/round.phases]
  unconfirmed: []
---
name: the bonus is not paid twice
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  acolytes: {cults: 0/0/8/0}
move:
  - "cult-bonus"
  - "cult-bonus"
expect:
  verdict: illegal
  only-cites: [tm/cleanup.cult]
  unconfirmed: []
---
name: nobody waits for Acolytes who have left
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  acolytes: {cults: 0/0/8/0, dropped: true}
move: "cult-bonus"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {round: 2, pending: []}
---
name: nor for the Darklings' exchange
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
pending: [{player: darklings, owed: priest-exchange}]
players:
  darklings: {cults: 0/0/4/0, dwellings: [E5]}
  acolytes: {}
move:
  - "cult-bonus"
  - "darklings: transform E6"
expect:
  verdict: legal
  unconfirmed: []
  after: {round: 2}
---
name: a row that uses no bonus does not end the phase
game: terra-mystica
scoring: {1: SCORE2}
phase: cult-bonus
players:
  acolytes: {}
move: "acolytes: wait"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {round: 1}
---
name: with the stronghold, a priest gives a step more
game: terra-mystica
players:
  acolytes: {stronghold: E6}
move: "acolytes: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/stronghold.acolytes]
  unconfirmed: []
  open: []
  after: {players: {acolytes: {cults: {fire: 7}, priests-placed: {fire: [3]}}}}
  not-withheld: [tm/stronghold.acolytes]
---
name: one that returns too
game: terra-mystica
players:
  acolytes: {stronghold: E6}
move: "acolytes: send p to FIRE for 1"
expect:
  verdict: legal
  cites: [tm/stronghold.acolytes]
  unconfirmed: []
  open: []
  after: {players: {acolytes: {cults: 5/3/3/3}}}
---
name: without it, the usual steps
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
move: "acolytes: send p to FIRE"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  withheld: [tm/stronghold.acolytes]
  after: {players: {acolytes: {cults: {fire: 6}}}}
---
name: an opponent's priest gives the usual steps
game: terra-mystica
players:
  acolytes: {stronghold: E6}
  witches: {stronghold: A3}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {witches: {cults: {fire: 3}}}}
  not-cites: [tm/stronghold.acolytes]
---
name: and misses no stronghold
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
  witches: {}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/stronghold.acolytes]
---
name: their other actions do not mention it
game: terra-mystica
players:
  acolytes: {stronghold: E6}
move: "acolytes: action ACT4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  not-cites: [tm/stronghold.acolytes, tm/faction.acolytes]
---
name: no worker comes with no dwelling, nor with the fourth
game: terra-mystica
phase: income
players:
  acolytes: {dwellings: [A1, A2, A3, A4]}
move: "income"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {acolytes: {workers: 3}}
  not-cites: [tm/stronghold.acolytes]
---
name: with no volcano to pay for, the Acolytes do not go down at all
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6], cults: 2/3/3/3}
move: "acolytes: -3FIRE"
expect:
  verdict: illegal
  only-cites: [tm/cult.step]
---
name: an opponent's step back is not held to their price
game: terra-mystica
players:
  acolytes: {home: plains, dwellings: [E6]}
  witches: {cults: {fire: 3}}
move:
  - "acolytes: dig 1. build E7"
  - "witches: -1FIRE"
expect:
  verdict: illegal
  only-cites: [tm/cult.step]
---
name: a hex that is taken costs no token
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/0}
  dwarves: {dwellings: [E7]}
move: "dragonlords: dig 1. build E7"
expect:
  verdict: illegal
  only-cites: [tm/build.dwelling]
---
name: nor does a terrain that they cannot make
game: terra-mystica
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/0}
move: "dragonlords: dig 1. transform E7 to desert"
expect:
  verdict: illegal
  only-cites: [tm/transform.volcano]
---
name: nor a volcano between rounds, when none can be made
game: terra-mystica
phase: cult-bonus
players:
  dragonlords: {home: plains, dwellings: [E6], power: 0/0/0}
move: "dragonlords: transform E7 to volcano"
expect:
  verdict: illegal
  cites: [tm/transform.volcano]
  not-cites: [tm/faction.dragonlords, tm/cost.pay]
---
name: an opponent who digs up a home terrain makes no volcano
game: terra-mystica
players:
  dragonlords: {home: swamp}
  dwarves: {}
  witches: {dwellings: [E6]}
move: "witches: dig 1. build E7"
expect:
  verdict: legal
  not-cites: [tm/transform.volcano]
---
name: nobody waits for a volcano after an opponent gives up a spade
game: terra-mystica
players:
  witches: {dwellings: [E6]}
  dragonlords: {home: swamp}
move: "witches: action ACT5. -SPADE"
expect:
  verdict: legal
  open: []
  after: {turn: dragonlords}
