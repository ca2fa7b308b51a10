# Base rules: turns, passing, the phases, income and cult bonuses.
name: a player acts in their own turn
game: terra-mystica
turn: witches
order: [nomads, witches, dwarves]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
  dwarves: {dwellings: [A2]}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  cites: [tm/turn.order]
  after: {turn: dwarves}
---
name: nobody acts in an opponent's turn
game: terra-mystica
turn: nomads
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: send p to FIRE"
expect: {verdict: illegal, cites: [tm/turn.order], not-cites: [tm/turn.actions]}
---
name: the turn passes from the last seat to the first
game: terra-mystica
order: [nomads, dwarves, witches]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
  dwarves: {dwellings: [A2]}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  after: {turn: nomads}
---
name: the turn skips a player who has passed
game: terra-mystica
order: [witches, nomads, dwarves]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], passed: true}
  dwarves: {dwellings: [A2]}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  after: {turn: dwarves}
---
name: the last player left takes turn after turn
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], passed: true}
move:
  - "witches: send p to FIRE"
  - "witches: send p to AIR"
expect:
  verdict: legal
  cites: [tm/turn.order]
  changes: {witches: {priests: -2}}
---
name: a turn has one action
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: send p to FIRE. advance ship"
expect: {verdict: illegal, cites: [tm/turn.actions]}
---
name: a player does not take two turns in a row while another plays
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move:
  - "witches: send p to FIRE"
  - "witches: advance ship"
expect: {verdict: illegal, cites: [tm/turn.order]}
---
name: a double action has an action to spare
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
  nomads: {dwellings: [A5]}
move: "chaosmagicians: action ACTC. send p to FIRE"
expect:
  verdict: legal
  cites: [tm/turn.actions]
  open: [action]
  after: {turn: chaosmagicians}
---
name: a player who has passed takes no action
game: terra-mystica
turn: nomads
players:
  witches: {dwellings: [F4], passed: true}
  nomads: {dwellings: [A5]}
move: "witches: send p to FIRE"
expect: {verdict: illegal, cites: [tm/pass.after], not-cites: [tm/turn.order]}
---
name: waiting does nothing
game: terra-mystica
turn: nomads
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "witches: wait"
expect:
  verdict: legal
  open: []
  after: {turn: nomads}
---
name: passing swaps the bonus card and takes the coins on the new one
game: terra-mystica
bonus-cards: {BON1: 2, BON4: 0}
players:
  witches: {dwellings: [F4], bonus: BON3}
  nomads: {dwellings: [A5]}
move: "witches: pass BON1"
expect:
  verdict: legal
  cites: [tm/pass.card, tm/pass.first]
  not-cites: [tm/pass.score]
  changes: {witches: {coins: 2}}
  after:
    bonus-cards: {BON3: 0, BON4: 0}
    pass-order: [witches]
    turn: nomads
    players: {witches: {bonus: BON1, passed: true}}
---
name: the returned card cannot be taken again
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON3}
move: "witches: pass BON3"
expect: {verdict: illegal, cites: [tm/pass.card]}
---
name: a card that an opponent holds cannot be taken
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], bonus: BON3}
move: "witches: pass BON3"
expect: {verdict: illegal, cites: [tm/pass.card]}
---
name: a card that is not on offer cannot be taken
game: terra-mystica
bonus-cards: {BON1: 0}
players:
  witches: {dwellings: [F4]}
move: "witches: pass BON3"
expect: {verdict: illegal, cites: [tm/pass.card]}
---
name: the card that an opponent has just returned may be taken
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON3}
  nomads: {dwellings: [A5]}
move:
  - "witches: pass BON1"
  - "nomads: pass BON3"
expect:
  verdict: legal
  after: {phase: cult-bonus, pass-order: [witches, nomads], players: {nomads: {bonus: BON3}}}
---
name: before the last round a pass names a new card
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: pass"
expect: {verdict: illegal, cites: [tm/pass.card], assumes: {round: 1}}
---
name: the shipping-points card needs its option
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: pass BON10"
expect: {verdict: illegal, cites: [tm/pass.card], assumes: [options]}
---
name: the second to pass does not start the next round
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], passed: true}
  dwarves: {dwellings: [A2]}
move: "witches: pass BON1"
expect:
  verdict: legal
  not-cites: [tm/pass.first]
  after: {pass-order: [nomads, witches]}
---
name: the trading-house card and the Air 1 favor both score on passing
game: terra-mystica
players:
  witches: {trading-houses: [F4, E9], bonus: BON7, favors: [FAV12]}
  nomads: {trading-houses: [A5]}
move: "witches: pass BON1"
expect:
  verdict: legal
  cites: [tm/pass.score]
  changes: {witches: {vp: 7}}
---
name: the Air 1 favor scores four points for four trading houses
game: terra-mystica
players:
  witches: {trading-houses: [F4, E9, A3, A10], favors: [FAV12]}
move: "witches: pass BON1"
expect:
  verdict: legal
  cites: [tm/pass.score]
  changes: {witches: {vp: 4}}
---
name: the shipping-points card scores three points a level
game: terra-mystica
options: [shipping-bonus]
players:
  witches: {dwellings: [F4], bonus: BON10, shipping: 2, digging: 1}
  nomads: {dwellings: [A5], shipping: 3}
move: "witches: pass BON1"
expect:
  verdict: legal
  cites: [tm/pass.score]
  changes: {witches: {vp: 6}}
---
name: the card being taken scores nothing, nor does an opponent's
game: terra-mystica
players:
  witches: {dwellings: [F4], trading-houses: [E9], bonus: BON3}
  nomads: {dwellings: [A5], bonus: BON7, favors: [FAV12]}
move: "witches: pass BON9"
expect:
  verdict: legal
  not-cites: [tm/pass.score]
  changes: {witches: {vp: 0}, nomads: {vp: 0}}
---
name: the last pass of round 6 leads to final scoring
game: terra-mystica
round: 6
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], passed: true}
move: "witches: pass"
expect:
  verdict: legal
  not-cites: [tm/pass.first]
  after: {phase: final-scoring}
---
name: the round waits for an open offer
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8], passed: true}
move:
  - "witches: dig 1. build E7"
  - "witches: pass BON1"
expect:
  verdict: legal
  after: {phase: actions}
---
name: the round ends once the last offer is answered
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [E8], passed: true}
move:
  - "witches: dig 1. build E7"
  - "witches: pass BON1"
  - "nomads: decline"
expect:
  verdict: legal
  after: {phase: cult-bonus}
---
name: the round waits for a cult step still owed
game: terra-mystica
players:
  witches: {dwellings: [F4], bonus: BON2}
move:
  - "witches: action BON2"
  - "witches: pass BON1"
expect:
  verdict: legal
  after: {phase: actions}
---
name: no action is taken during income
game: terra-mystica
phase: income
players:
  witches: {dwellings: [F4]}
move: "witches: send p to FIRE"
expect: {verdict: illegal, cites: [tm/round.phases], not-cites: [tm/setup.order]}
---
name: no spade is bought during income
game: terra-mystica
phase: income
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: no hex is transformed during income
game: terra-mystica
phase: income
players:
  witches: {dwellings: [F4]}
move: "witches: transform E7"
expect: {verdict: illegal, cites: [tm/round.phases], not-cites: [tm/transform.cost]}
---
name: no dwelling is built in final scoring
game: terra-mystica
round: 6
phase: final-scoring
players:
  witches: {dwellings: [F4]}
move: "witches: build G3"
expect: {verdict: illegal, cites: [tm/round.phases], not-cites: [tm/1.1a, tm/1.2a]}
---
name: no tunnel is dug during income
game: terra-mystica
phase: income
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E5"
expect: {verdict: illegal, cites: [tm/round.phases], not-cites: [tm/2.1f]}
---
name: no upgrade is made during cult bonuses
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
move: "witches: upgrade F4 to TP"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: income is not paid in the action phase
game: terra-mystica
phase: actions
players:
  witches: {dwellings: [F4]}
move: "income"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: income is paid once
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move:
  - "income"
  - "income"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: income adds up buildings, the bonus card and favor tiles
game: terra-mystica
phase: income
players:
  witches:
    dwellings: [F4, E9]
    trading-houses: [A3, A10, D1]
    temples: [I11]
    stronghold: C3
    bonus: BON5
    favors: [FAV7, FAV9]
    power: [12, 0, 0]
  nomads: {dwellings: [A5]}
move: "income"
expect:
  verdict: legal
  cites: [tm/income.sources, tm/round.phases]
  changes: {witches: {workers: 5, coins: 9, priests: 1, power: [-10, 10, 0]}, nomads: {workers: 2, coins: 0}}
  after: {phase: actions}
---
name: the eighth dwelling brings no worker
game: terra-mystica
players:
  witches: {dwellings: [A1, A3, A5, A7, A9, A11, A13, F4]}
move: "income"
expect:
  verdict: legal
  cites: [tm/income.sources]
  changes: {witches: {workers: 8}}
---
name: Engineers with no dwelling have no income
game: terra-mystica
players:
  engineers: {}
move: "income"
expect:
  verdict: legal
  not-cites: [tm/income.sources]
  changes: {engineers: {workers: 0}}
---
name: the Engineers' second temple brings power
game: terra-mystica
players:
  engineers: {temples: [E7, F6], power: [12, 0, 0]}
move: "income"
expect:
  verdict: legal
  changes: {engineers: {priests: 1, power: [-5, 5, 0]}}
---
name: a cult bonus is paid for each full multiple
game: terra-mystica
phase: cult-bonus
scoring: [SCORE4, SCORE7]
players:
  witches: {dwellings: [F4], cults: {fire: 5}}
  nomads: {dwellings: [A5], cults: {fire: 1}}
  dwarves: {dwellings: [A2], cults: {fire: 2}}
move: "cult-bonus"
expect:
  verdict: legal
  cites: [tm/cleanup.cult]
  changes: {witches: {workers: 2}, nomads: {workers: 0}, dwarves: {workers: 1}}
  after: {round: 2, phase: income, players: {witches: {cults: {fire: 5}}}}
---
name: the cult bonus is that of this round's tile
game: terra-mystica
round: 2
scoring: [SCORE3, SCORE5]
players:
  witches: {dwellings: [F4], cults: {fire: 8, water: 4}, power: [12, 0, 0]}
move: "cult-bonus"
expect:
  verdict: legal
  cites: [tm/cleanup.cult]
  changes: {witches: {priests: 0, power: [-8, 8, 0]}}
---
name: the temple tile pays two coins for each priest placed
game: terra-mystica
options: [temple-scoring-tile]
scoring: [SCORE9]
players:
  witches: {dwellings: [F4], priests-placed: {fire: [2, 2], air: [2]}}
  nomads: {dwellings: [A5], priests-placed: {fire: [3]}}
move: "cult-bonus"
expect:
  verdict: legal
  cites: [tm/cleanup.cult]
  changes: {witches: {coins: 6}, nomads: {coins: 2}}
---
name: the last round has no cult bonus
game: terra-mystica
round: 6
players:
  witches: {dwellings: [F4]}
move: "cult-bonus"
expect: {verdict: illegal, cites: [tm/cleanup.cult]}
---
name: cult bonuses wait until all have passed
game: terra-mystica
phase: actions
players:
  witches: {dwellings: [F4], passed: true}
  nomads: {dwellings: [A5]}
move: "cult-bonus"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: cult bonuses are due when all have passed
game: terra-mystica
phase: actions
scoring: [SCORE7]
players:
  witches: {dwellings: [F4], passed: true, cults: {air: 2}}
move: "cult-bonus"
expect:
  verdict: legal
  cites: [tm/round.phases]
  changes: {witches: {workers: 1}}
---
name: cult bonuses are paid once
game: terra-mystica
scoring: [SCORE8]
players:
  witches: {dwellings: [F4], cults: {air: 4}}
move:
  - "cult-bonus"
  - "cult-bonus"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: cult-bonus spades hold the round open
game: terra-mystica
scoring: [SCORE8]
players:
  witches: {dwellings: [F4], cults: {air: 8}}
move: "cult-bonus"
expect:
  verdict: legal
  not-cites: [tm/cleanup.reset]
  open: [spades]
  after: {round: 1, phase: cult-bonus, players: {witches: {spades: 2}}}
---
name: a cult-bonus spade earns nothing from a spade tile
game: terra-mystica
phase: cult-bonus
scoring: [SCORE1]
players:
  witches: {dwellings: [F4], spades: 1}
move: "witches: transform E7"
expect:
  verdict: legal
  cites: [tm/cleanup.spades]
  not-cites: [tm/round.score]
  changes: {witches: {vp: 0}}
  after: {round: 2}
---
name: cult-bonus spades are used in the next round's order
game: terra-mystica
phase: cult-bonus
pass-order: [nomads, witches]
players:
  witches: {dwellings: [F4], spades: 1, passed: true}
  nomads: {dwellings: [A5], spades: 1, passed: true}
move: "witches: transform E7"
expect: {verdict: illegal, cites: [tm/cleanup.spades]}
---
name: the first to pass uses their cult-bonus spade first
game: terra-mystica
phase: cult-bonus
order: [nomads, witches]
pass-order: [witches, nomads]
players:
  witches: {dwellings: [F4], spades: 1, passed: true}
  nomads: {dwellings: [A5], spades: 1, passed: true}
move: "witches: transform E7"
expect:
  verdict: legal
  cites: [tm/cleanup.spades]
  not-cites: [tm/cleanup.reset]
  after: {round: 1, players: {nomads: {spades: 1}}}
---
name: a stated turn decides who uses a cult-bonus spade first
game: terra-mystica
phase: cult-bonus
turn: nomads
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5], spades: 1}
move: "witches: transform E7"
expect: {verdict: illegal, cites: [tm/cleanup.spades]}
---
name: clean-up opens all actions and adds a coin to each card on offer
game: terra-mystica
phase: cult-bonus
actions-taken: [ACT1]
bonus-cards: {BON1: 1, BON4: 0}
order: [witches, nomads]
pass-order: [nomads, witches]
players:
  witches: {dwellings: [F4], favors: [FAV6], used: [FAV6]}
  nomads: {dwellings: [A5]}
move: "cult-bonus"
expect:
  verdict: legal
  cites: [tm/cleanup.reset]
  after:
    actions-taken: []
    bonus-cards: {BON1: 2, BON4: 1}
    turn: nomads
    order: [witches, nomads]
    pass-order: []
    players: {witches: {used: [], passed: false}}
---
name: with variable turn order the seats follow the order of passing
game: terra-mystica
phase: cult-bonus
options: [variable-turn-order]
order: [witches, nomads, dwarves]
pass-order: [dwarves, nomads, witches]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
  dwarves: {dwellings: [A2]}
move: "cult-bonus"
expect:
  verdict: legal
  after: {order: [dwarves, nomads, witches], turn: dwarves}
---
name: without variable turn order the seats stay
game: terra-mystica
phase: cult-bonus
order: [witches, nomads, dwarves]
pass-order: [dwarves, nomads, witches]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
  dwarves: {dwellings: [A2]}
move: "cult-bonus"
expect:
  verdict: legal
  after: {order: [witches, nomads, dwarves], turn: dwarves}
---
name: a player who leaves an online game returns the card and loses the turn
game: terra-mystica
turn: witches
bonus-cards: {BON1: 0}
pending: [{player: witches, offer: 1, from: nomads}, {player: witches, owed: cult-step}]
players:
  witches: {dwellings: [F4], bonus: BON3}
  nomads: {dwellings: [A5]}
move: "drop-faction witches"
expect:
  verdict: legal
  cites: [tm/turn.drop]
  after:
    turn: nomads
    bonus-cards: {BON1: 0, BON3: 0}
    pending: []
    players: {witches: {dropped: true, bonus: null}}
---
name: a player who has left makes no move
game: terra-mystica
players:
  witches: {dwellings: [F4], dropped: true}
  nomads: {dwellings: [A5]}
move: "witches: send p to FIRE"
expect: {verdict: illegal, cites: [tm/turn.drop]}
---
name: a player who has left is offered no power but still makes a trading house cheap
game: terra-mystica
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3], dropped: true}
move: "witches: upgrade F4 to TP"
expect:
  verdict: legal
  changes: {witches: {coins: -3}}
  after: {pending: [], turn: witches}
---
name: a player who has left gets no cult-bonus spade
game: terra-mystica
scoring: [SCORE8]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [F3], cults: {air: 4}, dropped: true}
move: "cult-bonus"
expect:
  verdict: legal
  after: {round: 2, players: {nomads: {spades: 0}}}
---
name: leaving with the last cult-bonus spade ends the round
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5]}
move: "drop-faction witches"
expect:
  verdict: legal
  cites: [tm/cleanup.reset]
  after: {round: 2, players: {witches: {spades: 0}}}
---
name: the last player to pass may convert twice before the round ends
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: pass BON3. convert 1PW to 1C. convert 1PW to 1C"
expect:
  verdict: legal
  changes: {witches: {coins: 2}}
  after: {phase: cult-bonus}
---
name: cult bonuses wait for an open offer
game: terra-mystica
phase: actions
pending: [{player: nomads, offer: 1, from: witches}]
players:
  witches: {dwellings: [F4], passed: true}
  nomads: {dwellings: [F3], passed: true}
move: "cult-bonus"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: final scoring waits for an open offer
game: terra-mystica
round: 6
phase: actions
pending: [{player: nomads, offer: 1, from: witches}]
players:
  witches: {dwellings: [F4], passed: true}
  nomads: {dwellings: [F3], passed: true}
move: "score"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: cult bonuses are not paid again while spades wait
game: terra-mystica
scoring: [SCORE8]
players:
  witches: {dwellings: [F4], passed: true, cults: {air: 4}}
move:
  - "cult-bonus"
  - "cult-bonus"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: a finished game is not scored again though all have passed
game: terra-mystica
round: 6
players:
  engineers: {dwellings: [E7], passed: true}
move:
  - "score"
  - "score"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: no income follows the last round
game: terra-mystica
round: 6
phase: actions
players:
  witches: {dwellings: [F4], passed: true}
move: "income"
expect: {verdict: illegal, cites: [tm/round.phases]}
---
name: Giants with two cult-bonus spades hold up the income
game: terra-mystica
phase: cult-bonus
players:
  giants: {dwellings: [D4], spades: 2}
move: "income"
expect: {verdict: illegal, only-cites: [tm/cleanup.spades]}
---
name: a player without spades does not hold up the next in order
game: terra-mystica
phase: cult-bonus
pass-order: [nomads, witches]
turn: nomads
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5]}
move: "witches: transform E7"
expect: {verdict: legal, cites: [tm/cleanup.spades]}
---
name: the seat before does not wait for the seat after
game: terra-mystica
phase: cult-bonus
order: [dwarves, nomads, witches]
pass-order: [dwarves, witches, nomads]
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5], spades: 1}
  dwarves: {dwellings: [A2]}
move: "witches: transform E7"
expect: {verdict: illegal, cites: [tm/cleanup.spades]}
---
name: with variable turn order cult-bonus spades follow the order of passing
game: terra-mystica
phase: cult-bonus
options: [variable-turn-order]
order: [dwarves, nomads, witches]
pass-order: [dwarves, witches, nomads]
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5], spades: 1}
  dwarves: {dwellings: [A2]}
move: "witches: transform E7"
expect: {verdict: legal, cites: [tm/cleanup.spades]}
---
name: a cult-bonus spade may be given up out of order
game: terra-mystica
phase: cult-bonus
pass-order: [nomads, witches]
turn: nomads
players:
  witches: {dwellings: [F4], spades: 1}
  nomads: {dwellings: [A5], spades: 1}
move: "witches: -SPADE"
expect:
  verdict: legal
  after: {players: {witches: {spades: 0}}}
---
name: waiting in phase III ends nothing
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4]}
move: "witches: wait"
expect:
  verdict: legal
  after: {round: 1}
---
name: the round ends with the row, not with its last spade
game: terra-mystica
phase: cult-bonus
players:
  witches: {dwellings: [F4], spades: 1}
move: "witches: transform E7. wait"
expect:
  verdict: legal
  after: {round: 2, pending: []}
---
name: with variable turn order a player who never passed goes last
game: terra-mystica
phase: cult-bonus
options: [variable-turn-order]
order: [witches, dwarves, nomads]
pass-order: [nomads, dwarves]
players:
  witches: {dwellings: [F4], dropped: true}
  nomads: {dwellings: [A5]}
  dwarves: {dwellings: [A2]}
move: "cult-bonus"
expect:
  verdict: legal
  after: {order: [nomads, dwarves, witches]}
---
name: with variable turn order the last seat may pass first
game: terra-mystica
phase: cult-bonus
options: [variable-turn-order]
order: [dwarves, nomads, witches]
pass-order: [witches, nomads, dwarves]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
  dwarves: {dwellings: [A2]}
move: "cult-bonus"
expect:
  verdict: legal
  after: {order: [witches, nomads, dwarves]}
---
name: variable turn order changes no seat during the round
game: terra-mystica
options: [variable-turn-order]
order: [witches, dwarves, nomads]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5], passed: true}
  dwarves: {dwellings: [A2]}
move: "witches: send p to FIRE"
expect:
  verdict: legal
  after: {order: [witches, dwarves, nomads]}
---
name: with no order of passing the next starting player stays open
game: terra-mystica
phase: cult-bonus
options: [variable-turn-order]
players:
  witches: {dwellings: [F4]}
  nomads: {dwellings: [A5]}
move: "cult-bonus"
expect:
  verdict: legal
  after: {turn: null}
---
name: a player who passed first and then left does not start the round
game: terra-mystica
phase: cult-bonus
pass-order: [witches, nomads]
players:
  witches: {dwellings: [F4], dropped: true}
  nomads: {dwellings: [A5]}
move: "cult-bonus"
expect:
  verdict: legal
  after: {turn: nomads}
---
name: the spade tile on round 5 does not stop a game under way
game: terra-mystica
scoring: [SCORE2, SCORE3, SCORE4, SCORE5, SCORE1, SCORE6]
players:
  witches: {dwellings: [F4]}
move: "witches: action ACT4"
expect: {verdict: legal, not-cites: [tm/setup.order]}
---
name: a saved row keeps the spades bought so far
game: terra-mystica
players:
  witches: {dwellings: [F4]}
move: "witches: dig 1. dig 2"
expect:
  verdict: legal
  after:
    pending: [{spades: bought, count: 3}, {spades: in-hand, count: 3}, {this-turn: acted}, {this-action: digging}]
---
name: a saved double action keeps one record of a hex dug in stages
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. dig 3. transform D5 to forest. transform D5 to mountains. transform D5"
expect:
  verdict: legal
  after:
    pending: [{owed: action}, {this-turn: acted}, {this-turn: made-home D5}, {this-action: digging}, {spades: bought, count: 3}, {dug: D5, was: lakes, steps: 3}]
---
name: a saved double action does not call a foreign hex home
game: terra-mystica
players:
  chaosmagicians: {stronghold: D4}
move: "chaosmagicians: action ACTC. dig 1. transform D5 to forest"
expect:
  verdict: legal
  after:
    pending: [{owed: action}, {this-turn: acted}, {this-action: digging}, {spades: bought, count: 1}, {dug: D5, was: lakes, steps: 1}]
---
name: a saved river town keeps no note of an action
game: terra-mystica
players:
  mermaids: {trading-houses: [E4, E5, G1], dwellings: [E6]}
move: "mermaids: connect r21. +TW1"
expect:
  verdict: legal
  after: {pending: [{this-turn: begun}, {this-turn: connected}, {this-action: town-taken}]}
---
name: a saved temple keeps the tile owed and nothing else
game: terra-mystica
players:
  witches: {trading-houses: [F4]}
move: "witches: upgrade F4 to TE"
expect:
  verdict: legal
  not-says: get 1 favor tile
  after: {pending: [{owed: favor-tile}, {this-turn: acted}]}
