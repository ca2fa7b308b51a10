# Model-labelled from the official rulebook and the cards.
name: a gain is not held back for a card that was full
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {science: 3}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
move:
  - "red: economy. caravan to A3"
  - "red: science. spend 3"
  - "red: gain science"
expect: {verdict: illegal, cites: [civ/trade.gain], says: [had no room]}
---
name: it may still go on another card
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {science: 3}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
move:
  - "red: economy. caravan to A3"
  - "red: science. spend 3"
  - "red: gain culture, culture"
expect: {verdict: legal, after: {players: {red: {trade: {science: 0, culture: 2}, pending: {}}}}}
---
name: a late gain fills the room that there was
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {science: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
move:
  - "red: economy. caravan to A3"
  - "red: science. spend 2. gain science"
expect: {verdict: legal, after: {players: {red: {trade: {science: 1}}}}}
---
name: and no more
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {science: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
move:
  - "red: economy. caravan to A3"
  - "red: science. spend 2. gain science, science"
expect: {verdict: illegal, cites: [civ/trade.gain]}
---
name: the token of the second win has the room that was just made
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
barbarians: [A2, A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {military: 3}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: military. attack A2. roll 6 vs 1. attack A3. roll 6 vs 1. spend 2. gain military, science"
expect: {verdict: legal, after: {players: {red: {trade: {military: 2, science: 1}}}}}
---
name: the token of the first has not
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
barbarians: [A2, A3]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {military: 3}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: military. attack A2. roll 6 vs 1. attack A3. roll 6 vs 1. spend 2. gain military, military"
expect: {verdict: illegal, cites: [civ/trade.gain]}
---
name: the token of Mathematics comes before the spending
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, trade: {science: 3}, focus-row: [Mathematics, economy, culture, industry, military]}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move: "red: science. spend 3. gain science"
expect: {verdict: illegal, cites: [civ/trade.gain]}
---
name: what a raid leaves can be spent
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {science: 3, culture: 1}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "barbarians: move west"
  - "red: science. spend 2"
  - "red: discard science, culture"
expect: {verdict: legal, after: {players: {red: {trade: {science: 0, culture: 0}, pending: {}}}}}
---
name: a loss may be named in a row with no mover
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {science: 3, culture: 1}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "barbarians: move west"
  - "red discards science, science"
expect: {verdict: legal, after: {players: {red: {trade: {science: 1, culture: 1}}}}}
---
name: a loss is not paid from later gains
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {science: 1, culture: 2}, pending: {discard: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
move: "red: economy. caravan to A3. gain military, military. discard military"
expect: {verdict: illegal, cites: [civ/trade.gain], says: [after the loss]}
---
name: a defender cannot spend what is lost
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {focus-row: [science, economy, culture, industry, military], capital: A3, trade: {military: 2, science: 1}}
move: "red: military. attack A3. roll 6 vs 1. attack A3. roll 6 vs 1. defender spends 2"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.10]}
---
name: a capital beaten twice loses all three tokens
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {focus-row: [science, economy, culture, industry, military], capital: A3, trade: {science: 2, culture: 1}}
move: "red: military. attack A3. roll 6 vs 1. attack A3. roll 6 vs 1"
expect: {verdict: legal, after: {players: {red: {pending: {trade: 3}}, blue: {trade: {science: 0, culture: 0}, pending: {}}}}}
---
name: a gain that is not placed is no shelter from a raid
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
barbarians: [A2]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, pending: {trade: 2}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "barbarians: move west"
  - "red: gain science"
expect: {verdict: illegal, cites: [civ/trade.gain]}
---
name: dice may follow in a later row
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, tokens: [A3]}
move:
  - "red: military. attack A3"
  - "red: roll 2 vs 5"
expect: {verdict: legal, after: {players: {red: {tokens: [A3], pending: {}, focus-row: [military, science, economy, culture, industry]}}}}
---
name: they are judged at the slot from which the card was played
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, tokens: [A3]}
move:
  - "red: military. attack A3"
  - "red: roll 1 vs 5"
expect: {verdict: legal, after: {players: {red: {tokens: []}}}}
---
name: the second attack may follow them
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, tokens: [A3]}
move:
  - "red: military. attack A3"
  - "red: roll 1 vs 6. attack A3. roll 6 vs 1"
expect: {verdict: legal, after: {players: {red: {tokens: [A3]}}}}
---
name: but no third
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, tokens: [A3]}
move:
  - "red: military. attack A3"
  - "red: roll 1 vs 6. attack A3. roll 1 vs 6. attack A3"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.2]}
---
name: dice are rolled once
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, tokens: [A3]}
move:
  - "red: military. attack A3"
  - "red: roll 1 vs 6"
  - "red: roll 6 vs 1"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.10]}
---
name: no turn is judged before the dice
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, tokens: [A3]}
move:
  - "red: military. attack A3"
  - "blue: military. reinforce A3"
expect: {verdict: depends}
---
name: an open attack can be typed
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, pending: {attacks: [{target: A3, slot: 4}]}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, tokens: [A3]}
move: "red: roll 1 vs 3"
expect: {verdict: legal, after: {players: {red: {tokens: [A3]}}}}
---
name: a diplomacy card may be taken in the next row
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
move:
  - "red: economy. caravan to A3"
  - "red: take Joint War"
expect: {verdict: legal, after: {players: {red: {diplomacy: [blue/Joint War]}}}}
---
name: but not once the next turn has begun
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
move:
  - "red: economy. caravan to A3"
  - "blue: science"
  - "red: take Joint War"
expect: {verdict: illegal, cites: [civ/EKONOMIKA.7]}
---
name: nor twice
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {capital: A7, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
move:
  - "red: economy. caravan to A3"
  - "red: take Joint War"
  - "red: take Embassy"
expect: {verdict: illegal, cites: [civ/EKONOMIKA.7]}
---
name: the captured wonder may be named
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
readings: [official]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
  blue: {focus-row: [science, economy, culture, industry, military], trade: {}, capital: A5, wonders: {Petra: A5}}
move:
  - "red: military. attack A5. roll 6 vs 1"
  - "red: wonder Petra to A1"
expect: {verdict: legal, after: {players: {red: {wonders: {Petra: A1}, pending: {}}}}}
---
name: it does not go under a city built later
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
readings: [official]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3], tokens: [A7]}
  blue: {focus-row: [science, economy, culture, industry, military], trade: {}, capital: A5, wonders: {Petra: A5}}
move:
  - "red: military. attack A5. roll 6 vs 1"
  - "red: industry. city A9"
  - "red: wonder to A9"
expect: {verdict: illegal, cites: [civ/VOJENSTVI.18]}
---
name: another wonder leaves it the other city
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
readings: [official]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3], resources: {oil: 1}}
  blue: {focus-row: [science, economy, culture, industry, military], trade: {}, capital: A5, wonders: {Petra: A5}}
move:
  - "red: military. attack A5. roll 6 vs 1"
  - "red: industry. wonder Colossus at A1 paying oil"
expect: {verdict: legal, after: {players: {red: {wonders: {Petra: A3, Colossus: A1}}}}}
---
name: a city where it may lie is not captured before that is said
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland grassland grassland grassland grassland]
readings: [official]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}, cities: [A3]}
  blue: {focus-row: [science, economy, culture, industry, military], trade: {}, capital: A5, wonders: {Petra: A5}}
move:
  - "red: military. attack A5. roll 6 vs 1"
  - "blue: military. attack A3. roll 6 vs 1"
expect: {verdict: depends}
---
name: a Stonehenge chain may go on in the next row
game: civilization
map-complete: true
map: [grassland hills hills hills grassland grassland]
players:
  red: {capital: A1, cities: [A6], wonders: {Stonehenge: A1, Hanging Gardens: A6}, focus-row: [science, economy, culture, industry, military]}
move:
  - "red: use Hanging Gardens A2"
  - "red: use Stonehenge A3, A4"
  - "red: science"
expect: {verdict: legal, after: {players: {red: {tokens: [A2, A3, A4], pending: {}}}}}
---
name: it is over once a card is played
game: civilization
map-complete: true
map: [grassland hills hills hills grassland grassland]
players:
  red: {capital: A1, cities: [A6], wonders: {Stonehenge: A1, Hanging Gardens: A6}, focus-row: [science, economy, culture, industry, military]}
move:
  - "red: use Hanging Gardens A2"
  - "red: science"
  - "red: use Stonehenge A3"
expect: {verdict: illegal, cites: [civ/wonder.stonehenge]}
---
name: the culture card does not take it up
game: civilization
map-complete: true
map: [grassland hills hills hills grassland grassland]
players:
  red: {capital: A1, cities: [A6], wonders: {Stonehenge: A1, Hanging Gardens: A6}, focus-row: [science, economy, culture, industry, military]}
move: "red: use Hanging Gardens A2. culture. place A3"
expect: {verdict: illegal, cites: [civ/KULTURA.8]}
---
name: play waits until barbarians are parted
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland]
barbarians: [A3, A5]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "barbarians: move east"
  - "red: science"
expect: {verdict: illegal, cites: [civ/BARBARI.2]}
---
name: and then goes on
game: civilization
map-complete: true
map: [grassland grassland grassland grassland grassland]
barbarians: [A3, A5]
players:
  red: {capital: A1, focus-row: [science, economy, culture, industry, military], trade: {}}
  blue: {focus-row: [science, economy, culture, industry, military], trade: {}}
move:
  - "barbarians: move east"
  - "barbarians: then A4 moves east"
  - "red: science"
expect: {verdict: legal}
---
name: a wonder that went to the only free city unasked stays there once play moves on
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], trade: {}, focus-row: [science, economy, culture, industry, military]}
  blue: {capital: A3, wonders: {Oracle: A3}, trade: {}}
move: ["red: military. attack A3. roll 6 vs 1", "blue: science", "red: wonder to A2"]
expect: {verdict: illegal, cites: [civ/VOJENSTVI.18]}
---
name: until then it moves only to a space that was open to it
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2, A3], wonders: {Oracle: A1}, optional: {wonder-sites: {Oracle: [A1, A2]}}}
move: "red: wonder to A3"
expect: {verdict: illegal, says: [A3 cannot take Oracle]}
---
name: and its own city may be named
game: civilization
map: [grassland grassland grassland]
map-complete: true
players:
  red: {capital: A1, tokens: [A2], resources: {oil: 2}, focus-row: [science, economy, culture, industry, military]}
move: ["red: industry. wonder Colossus paying oil, oil", "red: wonder to A1"]
expect: {verdict: legal, after: {players: {red: {wonders: {Colossus: A1}}}}}
---
name: a Stonehenge chain may go on before the card of the next row
game: civilization
map: [grassland hills hills]
map-complete: true
players:
  red: {capital: A1, wonders: [Stonehenge, Hanging Gardens]}
move: ["red: use Hanging Gardens A2", "red: place A3. science"]
expect: {verdict: legal, after: {players: {red: {tokens: [A2, A3]}}}}
---
name: the defender does not roll for an open attack
game: civilization
map: [grassland grassland]
map-complete: true
players:
  red: {capital: A1}
  blue: {tokens: [A2]}
move: ["red: military. attack A2", "blue: roll 6 vs 1"]
expect: {verdict: illegal, says: [The attack on A2 is that of red]}
