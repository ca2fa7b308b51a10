# Fire & Ice: the Shapeshifters, in each version of their rules.
name: they dig and build like a base faction
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
move: "shapeshifters: dig 1. build F3"
expect:
  verdict: legal
  cites: [tm/1.1a]
  unconfirmed: []
  open: []
  changes: {shapeshifters: {workers: -4, coins: -2}}
  not-cites: [tm/faction.shapeshifters]
---
name: their spades never get cheaper
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
move: "shapeshifters: advance dig"
expect:
  verdict: illegal
  only-cites: [tm/digging.advance]
  unconfirmed: []
---
name: their reward waits on the neighbours
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move: "shapeshifters: build E6"
expect:
  verdict: legal
  cites: [tm/faction.shapeshifters]
  unconfirmed: []
  after: {pending: [{offer: 1}, {shapeshifters: unanswered}]}
---
name: a neighbour's building earns them nothing
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move:
  - "dwarves: upgrade E7 to TP"
  - "shapeshifters: leech 1 from dwarves"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: []}
  not-cites: [tm/faction.shapeshifters]
---
name: power is taken, and they buy a token
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: leech 1 from shapeshifters"
  - "shapeshifters: gain P3 for VP"
expect:
  verdict: legal
  cites: [tm/faction.shapeshifters]
  unconfirmed: []
  open: []
  after: {pending: [], players: {shapeshifters: {power: 4/4/1, vp: 19}}}
  other-readings: {fire-and-ice-2014: illegal}
---
name: or do not
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: leech 1 from shapeshifters"
  - "shapeshifters: -GAIN_P3_FOR_VP"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [], players: {shapeshifters: {power: 4/4/0, vp: 20}}}
---
name: not before the answer
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "shapeshifters: gain P3 for VP"
expect:
  verdict: illegal
  only-cites: [tm/faction.shapeshifters]
  unconfirmed: []
  says: ["Shapeshifters have no token to buy"]
  not-says: ["Dwarves have no"]
---
name: one token for two neighbours
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
  darklings: {dwellings: [E5], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: leech 1"
  - "darklings: leech 1"
  - "shapeshifters: gain P3 for VP. gain P3 for VP"
expect:
  verdict: illegal
  only-cites: [tm/faction.shapeshifters]
  unconfirmed: []
---
name: no token without a point
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0, vp: 0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: leech 1"
  - "shapeshifters: gain P3 for VP"
expect:
  verdict: illegal
  only-cites: [tm/faction.shapeshifters, tm/cost.pay]
  unconfirmed: []
---
name: nobody else buys it
game: terra-mystica
pending: [{player: shapeshifters, owed: token}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move: "dwarves: gain P3 for VP"
expect:
  verdict: illegal
  only-cites: [tm/faction.shapeshifters]
  unconfirmed: []
---
name: an offer that is typed in earns it too
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: shapeshifters}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move: "dwarves: leech 1"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [{player: shapeshifters, owed: token}], players: {shapeshifters: {power: 4/4/0}}}
  other-readings: {fire-and-ice-2014: legal}
---
name: as printed, the token is free and comes at once
game: terra-mystica
readings: [fire-and-ice-2014]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: leech 1"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [], players: {shapeshifters: {power: 4/4/1, vp: 20}}}
---
name: in the trials it costs a point
game: terra-mystica
readings: [site-variable-v2]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: leech 1"
  - "shapeshifters: gain P3 for VP"
expect:
  verdict: legal
  only-unconfirmed: [trial-version]
  open: []
  after: {players: {shapeshifters: {power: 4/4/1, vp: 19}}}
---
name: the trial is not mentioned where it does not matter
game: terra-mystica
readings: [site-variable-v4]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
move: "shapeshifters: advance ship"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  other-readings: []
---
name: all decline, and they gain 1 power
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
  darklings: {dwellings: [E5], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
  - "darklings: decline"
expect:
  verdict: legal
  cites: [tm/faction.shapeshifters]
  unconfirmed: []
  open: []
  after: {pending: [], players: {shapeshifters: {power: 3/5/0}}}
  other-readings: {site-option-lines: legal}
---
name: not while one has yet to answer
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
  darklings: {dwellings: [E5], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [{offer: 1}, {shapeshifters: declined}], players: {shapeshifters: {power: 4/4/0}}}
  other-readings: []
---
name: nor if one takes it
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
  darklings: {dwellings: [E5], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
  - "darklings: leech 1"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [{owed: token}], players: {shapeshifters: {power: 4/4/0}}}
---
name: a neighbour with full bowls is not waited for
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 0/0/5}
  darklings: {dwellings: [E5], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "darklings: decline"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {shapeshifters: {power: 3/5/0}}}
---
name: its decline earns nothing
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 0/0/5}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
expect:
  verdict: legal
  only-unconfirmed: [shapeshifters-full-bowls]
  open: []
  after: {pending: [], players: {shapeshifters: {power: 4/4/0}}}
---
name: nor does its taking
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 0/0/5}
move:
  - "shapeshifters: build E6"
  - "dwarves: leech 1"
expect:
  verdict: legal
  only-unconfirmed: [shapeshifters-full-bowls]
  open: []
  after: {pending: []}
---
name: room for one power is enough
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 0/1/5}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {shapeshifters: {power: 3/5/0}}}
---
name: full bowls of one, and an open offer to another
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 0/0/5}
  darklings: {dwellings: [E5], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
expect:
  verdict: legal
  only-unconfirmed: [shapeshifters-full-bowls]
  open: []
  after: {pending: [{offer: 1}, {shapeshifters: unanswered}]}
---
name: two buildings that are declined give 2 power
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: shapeshifters}, {player: dwarves, offer: 2, from: shapeshifters}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move: "dwarves: decline"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [], players: {shapeshifters: {power: 2/6/0}}}
---
name: an answer settles its own building alone
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: shapeshifters}, {player: dwarves, offer: 2, from: shapeshifters}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move: "dwarves: leech 1"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [{offer: 2}, {build: 2, shapeshifters: unanswered}, {owed: token, count: 1}]}
---
name: a decline too
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: shapeshifters}, {player: dwarves, offer: 2, from: shapeshifters}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move: "dwarves: decline 1 from shapeshifters"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [{offer: 2}, {build: 2, shapeshifters: unanswered}], players: {shapeshifters: {power: 3/5/0}}}
---
name: another builder's offer earns them nothing
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: darklings}, {player: dwarves, offer: 2, from: shapeshifters}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
  darklings: {dwellings: [E5], power: 5/7/0}
move: "dwarves: leech 1 from darklings"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [{offer: 2}, {shapeshifters: unanswered}]}
---
name: nor does declining it
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: darklings}, {player: dwarves, offer: 2, from: shapeshifters}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
  darklings: {dwellings: [E5], power: 5/7/0}
move: "dwarves: decline 1 from darklings"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {pending: [{offer: 2}, {shapeshifters: unanswered}], players: {shapeshifters: {power: 4/4/0}}}
---
name: nor declining it with full bowls
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: darklings}, {player: dwarves, offer: 2, from: shapeshifters}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 0/0/3}
  darklings: {dwellings: [E5], power: 5/7/0}
move: "dwarves: decline 1 from darklings"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: nor with unknown bowls
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: darklings}, {player: dwarves, offer: 2, from: shapeshifters}]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: "?"}
  darklings: {dwellings: [E5], power: 5/7/0}
move: "dwarves: decline 1 from darklings"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: the site gives no power without the erratum's option
game: terra-mystica
readings: [site]
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {shapeshifters: {power: 4/4/0}}}
---
name: unknown bowls leave their reward open
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: "?"}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
  - "shapeshifters: gain P3 for VP"
expect:
  verdict: depends
  only-depends-on: [players.dwarves.power]
---
name: also those of a neighbour who has yet to answer
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: "?"}
  darklings: {dwellings: [E5], power: 5/7/0}
move:
  - "shapeshifters: build E6"
  - "darklings: decline"
expect:
  verdict: depends
  only-depends-on: [players.dwarves.power]
---
name: not those of a bystander
game: terra-mystica
players:
  shapeshifters: {home: plains, dwellings: [F4], power: 4/4/0}
  dwarves: {dwellings: [E7], power: 5/7/0}
  witches: {power: "?"}
move:
  - "shapeshifters: build E6"
  - "dwarves: decline"
expect:
  verdict: legal
  unconfirmed: []
  open: []
---
name: they shift for 5 power
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  witches: {}
move: "shapeshifters: action ACTH5. pick-color black"
expect:
  verdict: legal
  cites: [tm/stronghold.shapeshifters]
  only-unconfirmed: [shift-keeps-buildings]
  open: []
  after: {turn: witches, pending: [], players: {shapeshifters: {home: swamp, power: 5/1/0, vp: 20, used: []}}}
  says: ["is now swamp"]
  not-cites: [tm/action.special, tm/setup.terrain]
  not-assumes: [players.shapeshifters.shifts]
  other-readings: {fire-and-ice-2014: illegal}
---
name: or for 5 tokens
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 2/2/2}
move: "shapeshifters: action ACTH6. pick-color black"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings, shift-tokens]
  open: []
  after: {players: {shapeshifters: {power: 0/0/1}}}
---
name: '`shift` needs no code'
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  witches: {}
move: "shapeshifters: shift to swamp"
expect:
  verdict: legal
  cites: [tm/stronghold.shapeshifters]
  only-unconfirmed: [shift-keeps-buildings]
  open: []
  after: {turn: witches, players: {shapeshifters: {home: swamp, power: 5/1/0}}}
  other-readings: {fire-and-ice-2014: legal}
---
name: the turn waits for the terrain
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  witches: {}
move: "shapeshifters: action ACTH5"
expect:
  verdict: legal
  unconfirmed: []
  only-open: [new-home]
  after: {turn: shapeshifters}
---
name: no conversion comes between
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/0/6}
move: "shapeshifters: action ACTH5. convert 1PW to 1C. pick-color black"
expect:
  verdict: illegal
  only-cites: [tm/1.8a, tm/turn.convert]
  unconfirmed: []
---
name: nobody else names it
game: terra-mystica
turn: shapeshifters
pending: [{player: shapeshifters, owed: new-home}]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  witches: {}
move: "witches: pick-color black"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
  unconfirmed: []
---
name: 4 power is too little
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/0/4}
move: "shapeshifters: shift to swamp"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters, tm/power.spend, tm/cost.pay]
  unconfirmed: []
---
name: 4 tokens are too few
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 2/1/1}
move: "shapeshifters: shift to swamp for tokens"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters, tm/cost.pay]
  unconfirmed: []
---
name: they shift again, build on the new terrain and upgrade on the old
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/0/10}
move:
  - "shapeshifters: shift to lakes"
  - "shapeshifters: shift to swamp"
  - "shapeshifters: build E5"
  - "shapeshifters: upgrade F3 to TP"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings]
  open: []
  after: {players: {shapeshifters: {dwellings: [E5], trading-houses: [F3]}}}
---
name: not to an opponent's home
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  witches: {}
move: "shapeshifters: shift to forest"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  unconfirmed: []
  says: ["Witches is forest"]
---
name: not to their own
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
move: "shapeshifters: shift to plains"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  only-unconfirmed: [shift-to-same]
---
name: not to ice
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  yetis: {home: swamp}
move: "shapeshifters: shift to ice"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  unconfirmed: []
  says: ["not one of the seven"]
  not-says: ["home terrain of the Yetis"]
---
name: nor to volcano where nobody makes any
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
move: "shapeshifters: shift to volcano"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  unconfirmed: []
---
name: to a starting terrain
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  yetis: {home: swamp}
move: "shapeshifters: shift to swamp"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings, shift-to-start]
  open: []
---
name: past one
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  yetis: {home: swamp}
move: "shapeshifters: shift to lakes"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings]
  open: []
---
name: not without the stronghold
game: terra-mystica
players:
  shapeshifters: {home: plains}
move: "shapeshifters: shift to swamp"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  unconfirmed: []
  says: ["need their stronghold"]
---
name: nobody else shifts
game: terra-mystica
players:
  shapeshifters: {home: plains, power: 1/0/0}
  witches: {stronghold: A3}
move: "witches: action ACTH5"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  unconfirmed: []
  says: ["belongs to the Shapeshifters"]
  not-says: ["need their stronghold"]
---
name: not out of turn
game: terra-mystica
turn: witches
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  witches: {}
move: "shapeshifters: shift to swamp"
expect:
  verdict: illegal
  only-cites: [tm/turn.order]
  unconfirmed: []
---
name: the printed version's code is not this one's
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
move: "shapeshifters: action ACTH1. pick-color black"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  unconfirmed: []
  says: ["in this one it is “shift for 5 power”"]
  not-says: ["5 tokens", "4 power"]
  fixes: ["shapeshifters: action ACTH5. pick-color black"]
---
name: as printed, a shift costs 3 and scores 2
game: terra-mystica
readings: [fire-and-ice-2014, site-variable-v4]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
move: "shapeshifters: action ACTH1. pick-color black"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings]
  open: []
  after: {players: {shapeshifters: {power: 3/1/2, vp: 22}}}
---
name: and no other action scores
game: terra-mystica
readings: [fire-and-ice-2014]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
move: "shapeshifters: action ACT4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  changes: {shapeshifters: {vp: 0}}
  other-readings: []
---
name: the trial of August cost 4
game: terra-mystica
readings: [site-variable-v4]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
move: "shapeshifters: shift to swamp for tokens"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings, shift-tokens, trial-version]
  open: []
  after: {players: {shapeshifters: {power: 0/0/2, vp: 20}}}
---
name: that of January allowed a shift for each player
game: terra-mystica
readings: [site-variable-v2]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5, shifts: 1}
  witches: {}
move: "shapeshifters: shift to swamp"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings, trial-version]
  open: []
  after: {players: {shapeshifters: {shifts: 2, vp: 22}}}
---
name: and no more
game: terra-mystica
readings: [site-variable-v2]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5, shifts: 2}
  witches: {}
move: "shapeshifters: shift to swamp"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  only-unconfirmed: [trial-version]
---
name: that of March one for each opponent
game: terra-mystica
readings: [site-variable-v3]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5}
  witches: {}
move: "shapeshifters: shift to swamp"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings, trial-version]
  open: []
  assumes: [players.shapeshifters.shifts]
  after: {players: {shapeshifters: {shifts: 1}}}
---
name: and no second
game: terra-mystica
readings: [site-variable-v3]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5, shifts: 1}
  witches: {}
move: "shapeshifters: shift to swamp"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  only-unconfirmed: [trial-version]
---
name: other moves do not count
game: terra-mystica
readings: [site-variable-v3]
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5, shifts: 1}
  witches: {}
move: "shapeshifters: action ACT4"
expect:
  verdict: legal
  unconfirmed: []
  open: []
  after: {players: {shapeshifters: {shifts: 1}}}
---
name: the change of 2015 sets no limit
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, dwellings: [F3], power: 0/1/5, shifts: 5}
  witches: {}
move: "shapeshifters: shift to swamp"
expect:
  verdict: legal
  only-unconfirmed: [shift-keeps-buildings]
  open: []
---
name: unknown bowls of a neighbour who has yet to answer do not stop other moves
game: terra-mystica
pending: [{player: dwarves, offer: 1, from: shapeshifters, build: 1}, {build: 1, shapeshifters: declined}]
players:
  shapeshifters: {home: plains, dwellings: [E6]}
  dwarves: {dwellings: [E7], power: "?"}
move: "shapeshifters: action ACT4"
expect:
  verdict: legal
---
name: the shift of another version has no price here
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6, power: 4/4/0}
move: "shapeshifters: action ACTH1"
expect:
  verdict: illegal
  only-cites: [tm/stronghold.shapeshifters]
  says: ["in this one it is"]
  not-says: ["bowl III"]
---
name: an opponent's choice of terrain is not judged as their shift
game: terra-mystica
players:
  shapeshifters: {home: plains, stronghold: E6}
  witches: {}
move:
  - "shapeshifters: action ACTH5"
  - "witches: pick-color green"
expect:
  verdict: illegal
  only-cites: [tm/setup.terrain]
