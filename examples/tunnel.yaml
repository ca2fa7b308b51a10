# The Dwarves stand on E8 and want a dwelling on E6, two hexes away.
game: terra-mystica
players:
  dwarves:
    dwellings: [E8]
move: "dwarves: build E6"
