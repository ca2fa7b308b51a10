# Model-labelled from the official rulebook and the cards.
name: a whole round, its dial and its event
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 3
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "event: dial"
  - "event: trade"
  - "red: culture"
expect: {verdict: legal, after: {event-dial: 4, turn: blue, due: []}}
---
name: the end of a round leaves the dial open
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 3
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
expect: {verdict: legal, open: [dial], after: {due: [dial, victory]}}
---
name: a blank section has no event
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 1
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "event: dial"
  - "red: culture"
expect: {verdict: legal}
---
name: the event cannot be skipped
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 3
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "event: dial"
  - "red: culture"
expect: {verdict: illegal, cites: [civ/event.dial], says: [comes first]}
---
name: the dial moves once
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 1
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "event: dial"
  - "event: dial"
expect: {verdict: illegal, cites: [civ/event.dial]}
---
name: last round's event does not come again
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 4
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "event: trade"
expect: {verdict: illegal, cites: [civ/event.dial]}
---
name: no event in the middle of a round
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 4
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "event: trade"
expect: {verdict: illegal, cites: [civ/event.dial]}
---
name: the dial does not move before the very first turn
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 1
due: []
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "event: dial"
expect: {verdict: illegal, cites: [civ/event.dial]}
---
name: nor once the first player has used an ability
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 1
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, wonders: [Oracle]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: use Oracle science, economy"
  - "event: dial"
expect: {verdict: illegal, cites: [civ/event.dial]}
---
name: with no dial given, rounds follow each other
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "red: science"
  - "blue: science"
expect: {verdict: legal}
---
name: the round is played out after the last agenda
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 1
agendas: [Technophile, Explorer, Warmonger]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, tech: 23, agendas: [Explorer, Warmonger]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "event: dial"
  - "victory"
expect: {verdict: legal, winners: [red], after: {winners: [red]}}
---
name: the check cannot be skipped when it ends the game
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 1
agendas: [Technophile, Explorer, Warmonger]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, tech: 23, agendas: [Explorer, Warmonger]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "event: dial"
  - "red: culture"
expect: {verdict: illegal, cites: [civ/victory.win]}
---
name: no dial after the game is won
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 1
agendas: [Technophile, Explorer, Warmonger]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, tech: 23, agendas: [Explorer, Warmonger]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "victory"
  - "event: dial"
expect: {verdict: illegal, cites: [civ/victory.win], says: [game is over]}
---
name: the check is made once
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
turn: red
event-dial: 1
agendas: [Technophile, Explorer, Warmonger]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: science"
  - "blue: science"
  - "victory"
  - "victory"
expect: {verdict: illegal, cites: [civ/victory.win]}
---
name: an agenda is met before a raid undoes it
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
agendas: [Populous]
natural-wonders: {A3: Pantanal, A5: Grand Mesa}
barbarians: [A4]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, tokens: [A3, A5]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "barbarians: move east"
expect: {verdict: legal, after: {players: {red: {agendas: [Preservationist], tokens: [A3]}}}}
---
name: with two players a medieval wonder follows the ancient one
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
dealt-for: 2
wonders-on-offer: [Stonehenge, Petra, Oracle, Colossus]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, resources: {marble: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: industry. wonder Stonehenge at A1 paying marble, marble"
  - "event: reveal Chichen Itza"
expect: {verdict: legal, after: {wonders-on-offer: [Chichen Itza, Petra, Oracle, Colossus]}}
---
name: the other ancient one is out of the game
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
dealt-for: 2
wonders-on-offer: [Stonehenge, Petra, Oracle, Colossus]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, resources: {marble: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "red: industry. wonder Stonehenge at A1 paying marble, marble"
  - "event: reveal Hanging Gardens"
expect: {verdict: illegal, cites: [civ/PRUMYSL.7]}
---
name: a deck with a card face up turns up none
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
dealt-for: 2
wonders-on-offer: [Stonehenge, Petra, Oracle, Colossus]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, resources: {marble: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "event: reveal Kremlin"
expect: {verdict: illegal, cites: [civ/PRUMYSL.7]}
---
name: the last wonder of a deck leaves nothing to turn up
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
dealt-for: 2
wonders-on-offer: [Sydney Opera House]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, resources: {marble: 3}, wonders: [Stonehenge, Chichen Itza, Eiffel Tower]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: industry. wonder Sydney Opera House at A1 paying 3 marble"
expect: {verdict: legal, only-open: [], after: {wonders-on-offer: []}}
---
name: the dial counts its steps past 24
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], tech: 23, trade: {science: 3}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: science. spend 3"
expect: {verdict: legal, changes: {red: {tech: 4}}, after: {players: {red: {tech: 17}}}}
---
name: the result says that the barbarian leaves
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, reinforced: [A3]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "barbarians: move east"
expect: {verdict: legal, happened: [The barbarian leaves the map from A2.]}
---
name: no event in the second player's turn, even with no dial given
game: civilization
map: [grassland grassland grassland]
map-complete: true
turn: blue
players:
  red: {capital: A1}
  blue: {capital: A3}
move: "event: trade"
expect: {verdict: illegal, cites: [civ/event.dial]}
