# Where terra.snellman.net rules otherwise than the FAQ: the FAQ's side, then the site's under its reading.
name: the site lets a conversion stand inside an action
game: terra-mystica
readings: [site-convert-any-time]
players:
  witches: {dwellings: [F4, E9]}
move: "witches: dig 1. convert 1PW to 1C. build E7"
expect: {verdict: legal}
---
name: the site lets a conversion precede the favor tile
game: terra-mystica
readings: [site-convert-any-time]
players:
  witches: {trading-houses: [F4]}
move: "witches: upgrade F4 to TE. convert 3PW to 3C. +FAV1"
expect: {verdict: legal}
---
name: the faq reading overrides the site's
game: terra-mystica
readings: [site, faq]
players:
  witches: {dwellings: [F4, E9]}
move: "witches: dig 1. convert 1PW to 1C. build E7"
expect: {verdict: illegal, cites: [tm/1.8a]}
---
name: the site ignores a bonus card named in the last round
game: terra-mystica
round: 6
bonus-cards: {BON1: 2}
readings: [site-last-round-card]
players:
  witches: {dwellings: [F4], bonus: BON9}
  nomads: {dwellings: [A5]}
move: "witches: pass BON1"
expect:
  verdict: legal
  changes: {witches: {coins: 0, vp: 1}}
---
name: the site lets two of the Halflings' three hexes stay foreign
game: terra-mystica
readings: [site-unfinished-hexes]
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. transform E11 to swamp. transform E10. transform G6 to swamp"
expect:
  verdict: legal
  changes: {halflings: {vp: 3}}
---
name: the site lets workers top up a spade that leads away from home
game: terra-mystica
readings: [site-any-top-up]
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT5. dig 1. transform G2 to brown"
expect:
  verdict: legal
  changes: {witches: {workers: -3}}
---
name: surplus spades bought on top of a free one break the shortest way
game: terra-mystica
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT5. dig 3. build E6"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: the site lets the dwelling go on another hex than the one left foreign
game: terra-mystica
terrain: {F6: forest}
readings: [site-build-elsewhere]
players:
  witches: {dwellings: [F4, E9]}
move: "witches: dig 1. transform E6 to black. build F6"
expect: {verdict: legal}
---
name: the site lets a transformation be written after the dwelling
game: terra-mystica
readings: [site-dig-after-building]
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT6. build E7. transform F6 to green"
expect: {verdict: legal}
---
name: even on the site the new dwelling gives no reach
game: terra-mystica
readings: [site-dig-after-building]
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT6. build E7. transform D5"
expect: {verdict: illegal, cites: [tm/1.1e]}
---
name: the site lets digging go on past home terrain
game: terra-mystica
readings: [site-past-home]
players:
  witches: {dwellings: [F4, E9]}
move: "witches: action ACT6. transform E7 to green. transform E7 to blue"
expect: {verdict: legal}
---
name: the site lets the Giants make any terrain
game: terra-mystica
readings: [site-giants-any-terrain]
players:
  giants: {dwellings: [D4]}
move: "giants: dig 2. transform E6 to black"
expect:
  verdict: legal
  changes: {giants: {workers: -6}}
---
name: the site pays the Halflings for a spade received
game: terra-mystica
readings: [site-spades-on-receipt]
players:
  halflings: {dwellings: [E6]}
move: "halflings: action ACT6. transform E5 to brown. -SPADE"
expect:
  verdict: legal
  changes: {halflings: {vp: 2}}
---
name: the site pays the Alchemists for a spade received
game: terra-mystica
readings: [site-spades-on-receipt]
players:
  alchemists: {stronghold: E5, power: [6, 0, 6]}
move: "alchemists: action ACT6. transform E6. -SPADE"
expect:
  verdict: legal
  after: {players: {alchemists: {power: [8, 4, 0]}}}
---
name: three coins are no point during play
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: convert 3C to 1VP"
expect: {verdict: illegal, cites: [tm/convert.rate]}
---
name: the site turns three coins into a point during play
game: terra-mystica
readings: [site-coins-to-vp]
players:
  witches: {dwellings: [F4]}
move: "witches: convert 3C to 1VP"
expect:
  verdict: legal
  changes: {witches: {vp: 1, coins: -3}}
---
name: no second bridge goes where one stands
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [G3], bridges: ["F4:G3"]}
move: "witches: action ACT1. bridge F4:G3"
expect: {verdict: illegal, cites: [tm/bridge.place]}
---
name: a player on 10 has no free step either
game: terra-mystica
players:
  witches: {dwellings: [F4], cults: {fire: 10}, towns: [TW1]}
move: "witches: +FIRE"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: power is not converted into a priest that the supply lacks
game: terra-mystica
players:
  witches: {dwellings: [F4], priests: 7}
move: "witches: convert 5PW to 1P"
expect: {verdict: illegal, cites: [tm/pieces.limit]}
---
name: no spade is bought to stretch the Halflings' stronghold over a further hex
game: terra-mystica
players:
  halflings: {trading-houses: [F7]}
move: "halflings: upgrade F7 to SH. dig 1. transform E10. transform G7. transform E11"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: a step lost for want of a key stays lost
game: terra-mystica
players:
  chaosmagicians: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {water: 9}}
move: "chaosmagicians: upgrade F6 to TE. +FAV10. +FAV5. +TW1"
expect:
  verdict: legal
  withheld: [tm/1.10b]
  other-readings: [site-late-key]
  after: {players: {chaosmagicians: {cults: {water: 9}}}}
---
name: the site completes the step when the key comes later in the turn
game: terra-mystica
readings: [site-late-key]
players:
  chaosmagicians: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {water: 9}}
move: "chaosmagicians: upgrade F6 to TE. +FAV10. +FAV5. +TW1"
expect:
  verdict: legal
  after: {players: {chaosmagicians: {cults: {water: 10}}}}
---
name: the site refuses a top-up on the second hex
game: terra-mystica
readings: [site-open-questions]
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT6. dig 1. transform E7. build G2"
expect: {verdict: illegal, cites: [tm/1.1d]}
---
name: the site allows two river towns in one turn
game: terra-mystica
readings: [site-open-questions]
players:
  mermaids: {trading-houses: [E4, E5, G1, A11], dwellings: [E6, A12, A13], stronghold: C5, temples: [B6]}
move: "mermaids: connect r21. +TW1. connect r4. +TW2"
expect:
  verdict: legal
  changes: {mermaids: {vp: 12}}
---
name: the last pass does not pay cult bonuses by itself
game: terra-mystica
scoring: [SCORE7]
players:
  witches: {dwellings: [F4], cults: {air: 2}}
move: "witches: pass BON3"
expect:
  verdict: legal
  changes: {witches: {workers: 0}}
  after: {phase: cult-bonus}
---
name: the site pays cult bonuses and income as soon as they are due
game: terra-mystica
scoring: [SCORE7]
readings: [site-automatic-phases]
players:
  witches: {dwellings: [F4], cults: {air: 2}}
move: "witches: pass BON3"
expect:
  verdict: legal
  changes: {witches: {workers: 3, coins: 6}}
  after: {phase: actions, round: 2}
---
name: the site scores the game after the last pass
game: terra-mystica
round: 6
readings: [site-automatic-phases]
players:
  engineers: {dwellings: [E7]}
move: "engineers: pass"
expect:
  verdict: legal
  changes: {engineers: {vp: 18}}
  after: {phase: finished}
---
name: the site lets cult-bonus spades be used in any order
game: terra-mystica
phase: cult-bonus
pass-order: [nomads, witches]
readings: [site-spades-any-order]
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5], spades: 1}
move: "witches: transform E7"
expect: {verdict: legal}
---
name: the site lets a marker step back from 8
game: terra-mystica
readings: [site-step-back]
players:
  witches: {dwellings: [F4], cults: {water: 8}}
move: "witches: -WATER"
expect:
  verdict: legal
  changes: {witches: {cults: {water: -1}}}
---
name: the site does not let a marker step back from 7
game: terra-mystica
readings: [site-step-back]
players:
  witches: {dwellings: [F4], cults: {water: 7}}
move: "witches: -WATER"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: the site does not let a marker step back from 10
game: terra-mystica
readings: [site-step-back]
players:
  witches: {dwellings: [F4], cults: {water: 10}}
move: "witches: -WATER"
expect: {verdict: illegal, cites: [tm/cult.step]}
---
name: even the last player left takes one action in a row of the move
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], passed: true}
move: "witches: send p to FIRE. send p to AIR"
expect: {verdict: illegal, cites: [tm/turn.actions], other-readings: {site-chained-turns: legal}}
---
name: the site lets the last player left write several turns in a row
game: terra-mystica
readings: [site-chained-turns]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], passed: true}
move: "witches: send p to FIRE. send p to AIR"
expect:
  verdict: legal
  changes: {witches: {priests: -2}}
---
name: the site chains no turns while another player is in the round
game: terra-mystica
readings: [site-chained-turns]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: send p to FIRE. send p to AIR"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: in a chained turn the home terrain of the turn before may be dug away
game: terra-mystica
readings: [site-chained-turns]
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. transform E7. dig 1. transform E7 to lakes"
expect:
  verdict: legal
  changes: {witches: {workers: -6}}
---
name: the Cultists' erratum holds without its option line
game: terra-mystica
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
expect:
  verdict: legal
  cites: [tm/faction.cultists]
  changes: {cultists: {power: [-1, 1, 0]}}
  other-readings: [site-option-lines]
  after: {pending: []}
---
name: on the site the Cultists' erratum needs its option line
game: terra-mystica
readings: [site-option-lines]
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
expect:
  verdict: legal
  changes: {cultists: {power: [0, 0, 0]}}
---
name: on the site the option line brings the Cultists' erratum
game: terra-mystica
readings: [site-option-lines]
options: [errata-cultist-power]
players:
  cultists: {dwellings: [E6], power: [5, 7, 0]}
  nomads: {dwellings: [F3]}
move:
  - "cultists: upgrade E6 to TP"
  - "nomads: decline"
expect:
  verdict: legal
  changes: {cultists: {power: [-1, 1, 0]}}
---
name: old site games let the Darklings exchange in a later turn
game: terra-mystica
readings: [site-option-lines]
players:
  darklings: {trading-houses: [E5]}
  nomads: {dwellings: [A5]}
move:
  - "darklings: upgrade E5 to SH"
  - "nomads: send p to FIRE"
  - "darklings: convert 3W to 3P"
expect:
  verdict: legal
  changes: {darklings: {priests: 3}}
---
name: old site games let the Chaos Magicians act after passing
game: terra-mystica
readings: [site-option-lines]
players:
  chaosmagicians: {stronghold: D4}
  nomads: {dwellings: [A5]}
move: "chaosmagicians: action ACTC. pass BON3. send p to FIRE"
expect:
  verdict: legal
  changes: {chaosmagicians: {cults: {fire: 3}}}
---
name: old site games let a player convert before taking power
game: terra-mystica
readings: [site-option-lines, site-convert-any-time]
players:
  witches: {dwellings: [F4]}
  nomads: {trading-houses: [E8], power: [0, 0, 12]}
move:
  - "witches: dig 1. build E7"
  - "nomads: convert 1PW to 1C"
  - "nomads: leech 2 from witches"
expect:
  verdict: legal
  after: {players: {nomads: {power: [0, 0, 12]}}}
---
name: the site converts power into a priest that the supply lacks
game: terra-mystica
readings: [site-open-questions]
players:
  witches: {dwellings: [F4], priests: 7}
move: "witches: convert 5PW to 1P"
expect:
  verdict: legal
  changes: {witches: {priests: 0}}
---
name: on the site a conversion after the spade does not split a double action
game: terra-mystica
readings: [site-convert-any-time]
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. dig 1. convert 1PW to 1C. transform E7. build E7"
expect: {verdict: legal, open: [action]}
---
name: on the site a conversion between two spades does not split a double action
game: terra-mystica
readings: [site-convert-any-time]
players:
  chaosmagicians: {stronghold: F4}
move: "chaosmagicians: action ACTC. action ACT6. transform E7. convert 1PW to 1C. transform F3. build F3"
expect: {verdict: legal, open: [action]}
---
name: on the site a conversion after a claimed tunnel does not end the action
game: terra-mystica
readings: [site-convert-any-time, site-chained-turns]
players:
  dwarves: {dwellings: [F6]}
move: "dwarves: tunnel H6. convert 1PW to 1C. build H6"
expect:
  verdict: legal
  changes: {dwarves: {vp: 4}}
---
name: chained turns may each have a tunnel
game: terra-mystica
readings: [site-chained-turns]
players:
  dwarves: {dwellings: [F6]}
move: "dwarves: build H6. build H8"
expect:
  verdict: legal
  changes: {dwarves: {vp: 8}}
---
name: the site pays for a bought spade as for a free one
game: terra-mystica
readings: [site-spades-on-receipt]
players:
  halflings: {dwellings: [E6]}
move: "halflings: action ACT5. dig 1. build D4"
expect:
  verdict: legal
  changes: {halflings: {vp: 2}}
---
name: the site pays for a cult-bonus spade once
game: terra-mystica
scoring: [SCORE2]
readings: [site-spades-on-receipt]
players:
  halflings: {dwellings: [E6], cults: {earth: 4}}
move:
  - "cult-bonus"
  - "halflings: transform E5"
expect:
  verdict: legal
  changes: {halflings: {vp: 1}}
  after: {pending: []}
---
name: the site lets a marker step back from 9
game: terra-mystica
readings: [site-step-back]
players:
  witches: {dwellings: [F4], cults: {water: 9}}
move: "witches: -WATER"
expect:
  verdict: legal
  changes: {witches: {cults: {water: -1}}}
---
name: the site completes no step that the town tile makes anyway
game: terra-mystica
readings: [site-late-key]
pending: [{this-turn: short-of-key fire}]
players:
  nomads: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 8, water: 10}, towns: [TW1, TW2]}
move: "nomads: upgrade F5 to TP. +TW5"
expect:
  verdict: legal
  after: {players: {nomads: {cults: {fire: 9}}}}
---
name: the site completes no step that was lost before the turn
game: terra-mystica
readings: [site-late-key]
pending: [{player: cultists, owed: cult-step}]
players:
  cultists: {dwellings: [E9, F5], trading-houses: [F6, E10], cults: {fire: 9}}
move:
  - "cultists: +FIRE"
  - "cultists: upgrade F5 to TP. +TW1"
expect:
  verdict: legal
  after: {players: {cultists: {cults: {fire: 9}}}}
---
name: the Chaos Magicians' action after passing is legal in old site games
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
  nomads: {dwellings: [A5]}
move: "chaosmagicians: action ACTC. pass BON3. send p to FIRE"
expect: {verdict: illegal, cites: [tm/pass.after], other-readings: {site-option-lines: legal}}
---
name: old site games give a second pass no second place
game: terra-mystica
readings: [site-option-lines]
players:
  chaosmagicians: {stronghold: D4}
  nomads: {dwellings: [A5]}
  witches: {dwellings: [F4]}
move: "chaosmagicians: action ACTC. pass BON3. pass BON4"
expect:
  verdict: legal
  after: {pass-order: [chaosmagicians]}
---
name: the Darklings' late exchange is legal in old site games
game: terra-mystica
players:
  darklings: {trading-houses: [E5]}
  nomads: {dwellings: [A5]}
move:
  - "darklings: upgrade E5 to SH"
  - "nomads: send p to FIRE"
  - "darklings: convert 3W to 3P"
expect: {verdict: illegal, other-readings: {site-option-lines: legal}}
---
name: the site pays cult bonuses once
game: terra-mystica
scoring: [SCORE8]
readings: [site-automatic-phases]
players:
  witches: {dwellings: [F4], cults: {air: 8}, passed: true}
move:
  - "cult-bonus"
  - "witches: transform E7"
expect:
  verdict: legal
  after: {players: {witches: {spades: 1}}}
---
name: the site allows a river town next to another town's river space
game: terra-mystica
readings: [site-open-questions]
players:
  mermaids: {dwellings: [E7, E8, I8], trading-houses: [G2, H4, H5], river-towns: [r22], towns: [TW1]}
move: "mermaids: connect r29. +TW2"
expect:
  verdict: legal
  changes: {mermaids: {vp: 7}}
  not-says: borders on no other town
---
name: the site lets a player sacrifice before taking power, even with its strict option
game: terra-mystica
readings: [site-convert-any-time, site-option-lines]
options: [strict-leech]
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3], power: [0, 4, 0]}
  witches: {dwellings: [F4]}
move:
  - "nomads: burn 1"
  - "nomads: leech 2 from witches"
expect:
  verdict: legal
  after: {players: {nomads: {power: [0, 0, 3]}}}
---
name: with its strict option the site lets nobody convert before taking power
game: terra-mystica
readings: [site-convert-any-time, site-option-lines]
options: [strict-leech]
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3]}
  witches: {dwellings: [F4]}
move:
  - "nomads: convert 1PW to 1C"
  - "nomads: leech 2 from witches"
expect: {verdict: illegal, only-cites: [tm/1.8a]}
---
name: an old site game would let a player convert and then take the power
game: terra-mystica
readings: [site, no-site-option-lines]
pending: [{player: nomads, offer: 2, from: witches}]
players:
  nomads: {trading-houses: [F3]}
  witches: {dwellings: [F4]}
move: ["nomads: convert 1PW to 1C", "nomads: leech 2 from witches"]
expect: {verdict: illegal, other-readings: {site-option-lines: legal}}
---
name: the site would take the last player's second dwelling as a second turn
game: terra-mystica
terrain: {E7: forest, F3: forest}
players:
  witches: {dwellings: [F4]}
move: "witches: build E7. build F3"
expect: {verdict: illegal, other-readings: {site-chained-turns: legal}}
---
name: the site would score the Halflings' spades before they are used
game: terra-mystica
players:
  halflings: {dwellings: [E6]}
move: "halflings: action ACT6"
expect: {verdict: legal, changes: {halflings: {vp: 0}}, other-readings: {site-spades-on-receipt: legal}}
