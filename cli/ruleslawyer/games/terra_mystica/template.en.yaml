# A Terra Mystica situation. Keep only what the dispute needs:
#   - a piece that is not listed is not there;
#   - coins, workers, priests and power that are left out are taken to be enough;
#   - anything else left out is as at the start of the game; write ? for a value that you do not know.
# Hexes are a row A to I and the count of land hexes from the left. Rivers are r0 to r35.
game: terra-mystica
# map: fjords                  # base, fire-and-ice-1, fire-and-ice-2, loon-lakes, fjords
# final-scoring: outposts      # Fire & Ice. Its factions need `home: TERRAIN`, and the Riverwalkers `unlocked: [...]`
round: 1
# phase: actions               # setup, income, actions, cult-bonus, final-scoring
# turn: witches                # left out: it is the mover's turn
# options: [mini-expansion-1, shipping-bonus, temple-scoring-tile, variable-turn-order]
# scoring: [SCORE1, SCORE4, SCORE2, SCORE7, SCORE3, SCORE5]
# terrain: {E6: mountains}     # transformed hexes
# actions-taken: [ACT6]
# bonus-cards: {BON1: 1, BON4: 0}   # on offer, with their coins
players:
  witches:
    dwellings: [F4, E9]
    # trading-houses: []
    # temples: []
    # stronghold: null
    # sanctuary: null
    # bridges: [F4:G3]
    coins: 15
    workers: 4
    # priests: 0
    # power: [5, 7, 0]         # bowls I, II, III
    # vp: 20
    # shipping: 0
    # digging: 0               # upgrades bought
    # cults: {fire: 0, water: 0, earth: 0, air: 2}
    # priests-placed: {air: [3]}
    # bonus: BON3
    # favors: [FAV11]
    # towns: [TW1]             # town tiles held
    # passed: false
    # used: []                 # special actions used this round
  nomads:
    dwellings: [F3, E8]
move: "witches: dig 1. build E7"
