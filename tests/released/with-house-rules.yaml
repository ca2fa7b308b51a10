game: terra-mystica
with: [teaching-game.lp]
round: 1
phase: actions
turn: nomads
options: []
scoring: []
terrain: {}
actions-taken: []
order: []
pass-order: []
bonus-cards: {BON1: 0, BON2: 0, BON3: 0, BON4: 0, BON5: 0, BON6: 0, BON7: 0, BON8: 0, BON9: 0}
pending:
- {build: 1, player: nomads, from: witches, offer: 1}
readings: []
players:
  witches:
    dwellings: []
    trading-houses: [F4]
    temples: []
    stronghold: null
    sanctuary: null
    bridges: []
    power: [0, 0, 12]
    vp: 20
    shipping: 0
    digging: 0
    cults: {fire: 0, water: 0, earth: 0, air: 2}
    priests-placed: {}
    bonus: null
    favors: []
    towns: []
    river-towns: []
    spades: 0
    passed: false
    used: []
  nomads:
    dwellings: [F3]
    trading-houses: []
    temples: []
    stronghold: null
    sanctuary: null
    bridges: []
    power: [5, 7, 0]
    vp: 20
    shipping: 0
    digging: 0
    cults: {fire: 1, water: 0, earth: 1, air: 0}
    priests-placed: {}
    bonus: null
    favors: []
    towns: []
    river-towns: []
    spades: 0
    passed: false
    used: []
