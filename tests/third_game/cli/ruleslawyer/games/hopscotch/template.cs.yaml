game: hopscotch
players: {ann: {pawn: A1}}
move: "ann: A3"
