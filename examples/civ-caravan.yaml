# Can red's caravan get to Geneva with the economy card in slot 2?
game: civilization
map:
  - grassland forest hills grassland
  - hills     water  hills grassland
map-complete: true
city-states: {A4: Geneva}
players:
  red:
    capital: A1
    focus-row: [science, economy, culture, industry, military]
move: "red: economy. caravan A1 to A4"
