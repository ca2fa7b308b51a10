# Red wants to take blue's forest city. What are the odds?
game: civilization
map:
  - grassland hills forest hills
  - grassland water hills  grassland
players:
  red:
    capital: A1
    focus-row: [science, economy, culture, industry, military]
    trade: {military: 2}
  blue:
    cities: [A3]
    reinforced: [A4]
move: "red: military. attack A3 from A1"
