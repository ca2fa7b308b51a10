# A situation in Civilization: A New Dawn. Keep only what the dispute needs:
#   - a piece that is not listed is not on the map;
#   - trade tokens that are left out are taken to be enough;
#   - anything else left out is as at the start of the game; write ? for a value that you do not know.
game: civilization
map:                           # rows A, B, C...; columns from 1; rows B, D... sit half a hex to the right
  - grassland hills     forest water
  - desert    mountains hills  grassland
map-complete: false            # true: the drawing's border is the map's edge. `-` is off the map, `?` unknown ground
resources: {A2: marble}        # marble, mercury, oil, diamond
# natural-wonders: {B2: Mount Everest}
# city-states: {B4: Geneva}    # conquered, when a player's city stands there
# barbarians: [A3]
# turn: red                    # left out: it is the mover's turn
players:
  red:
    capital: A1
    # cities: []
    # tokens: [B1]             # unreinforced only
    # reinforced: []
    # caravans: []             # on the map
    focus-row: [science, economy, culture, industry, military]   # slots 1 to 5; a type is its level I card
    # trade: {military: 1}
    # resources: {marble: 0}
    # wonders: {Oracle: A1}
    # diplomacy: [Geneva, blue/Joint War]
    # tech: 0
    # leader: Trajan
    # overrides: {attack-bonus: 1, Masonry: {range: 3}}
move: "red: culture. place A2"
