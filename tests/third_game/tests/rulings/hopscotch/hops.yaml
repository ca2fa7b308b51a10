name: two squares
game: hopscotch
players: {ann: {pawn: A1}}
move: "ann: A3"
expect: {verdict: legal, cites: [hs/hop]}
---
name: three squares
game: skákačka
players: {ann: {pawn: A1}}
move: "ann: A4"
expect: {verdict: illegal, cites: [hs/hop]}
