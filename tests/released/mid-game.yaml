game: terra-mystica
round: 6
phase: actions
turn: alchemists
options: [email-notify, errata-cultist-power, maintain-player-order, mini-expansion-1, shipping-bonus, strict-chaosmagician-sh,
  strict-darkling-sh, strict-leech, temple-scoring-tile, variable-turn-order]
scoring: [SCORE9, SCORE1, SCORE8, SCORE7, SCORE3, SCORE5]
terrain: {A10: swamp, A11: swamp, C5: wasteland, D8: swamp, E9: wasteland, F3: swamp, F5: wasteland, F7: desert,
  G2: mountains, H2: forest, H4: desert, H5: forest, I1: desert, I8: desert, I9: forest}
actions-taken: []
order: [alchemists, witches, nomads, chaosmagicians]
pass-order: []
bonus-cards: {BON1: 1, BON2: 1, BON6: 1}
pending: []
readings: [site-any-top-up, site-automatic-phases, site-build-elsewhere, site-chained-turns, site-coins-to-vp, site-convert-any-time,
  site-dig-after-building, site-giants-any-terrain, site-last-round-card, site-late-key, site-open-questions, site-option-lines,
  site-past-home, site-spades-any-order, site-spades-on-receipt, site-step-back, site-unfinished-hexes]
players:
  alchemists:
    dwellings: []
    trading-houses: [A10, A11]
    temples: [B3, B5]
    stronghold: null
    sanctuary: null
    bridges: []
    coins: 5
    workers: 2
    priests: 2
    power: [1, 4, 0]
    vp: 35
    shipping: 0
    digging: 0
    cults: {fire: 3, water: 4, earth: 1, air: 3}
    priests-placed:
      water: [2]
      air: [3]
    bonus: BON7
    favors: [FAV5, FAV10]
    towns: []
    river-towns: []
    spades: 0
    passed: false
    used: []
  witches:
    dwellings: [F4, G3, H5, I9]
    trading-houses: []
    temples: [A3]
    stronghold: null
    sanctuary: null
    bridges: ['G4:H5']
    coins: 0
    workers: 1
    priests: 2
    power: [1, 1, 0]
    vp: 31
    shipping: 0
    digging: 2
    cults: {fire: 1, water: 7, earth: 0, air: 3}
    priests-placed:
      water: [3]
    bonus: BON8
    favors: [FAV6]
    towns: []
    river-towns: []
    spades: 0
    passed: false
    used: []
  nomads:
    dwellings: [F7, H4, I1, I8]
    trading-houses: [G7]
    temples: [H1, I7]
    stronghold: null
    sanctuary: null
    bridges: []
    coins: 0
    workers: 0
    priests: 0
    power: [3, 1, 0]
    vp: 41
    shipping: 2
    digging: 0
    cults: {fire: 2, water: 0, earth: 4, air: 8}
    priests-placed:
      earth: [3]
      air: [2, 2]
    bonus: BON4
    favors: [FAV4, FAV12]
    towns: []
    river-towns: []
    spades: 0
    passed: false
    used: []
  chaosmagicians:
    dwellings: [E9, F5]
    trading-houses: []
    temples: [C5, D7]
    stronghold: null
    sanctuary: null
    bridges: []
    coins: 4
    workers: 0
    priests: 0
    power: [3, 1, 0]
    vp: 28
    shipping: 0
    digging: 0
    cults: {fire: 7, water: 7, earth: 3, air: 6}
    priests-placed:
      air: [2]
    bonus: BON5
    favors: [FAV1, FAV2, FAV3, FAV6]
    towns: []
    river-towns: []
    spades: 0
    passed: false
    used: []
