# Tables that the box and the board rule out, and some that only look odd.
name: two factions of one colour are not in one game
game: terra-mystica
players: {witches: {}, auren: {}}
expect: {verdict: invalid, says: share forest}
---
name: six factions are not in one game
game: terra-mystica
players: {witches: {}, nomads: {}, dwarves: {}, giants: {}, halflings: {}, mermaids: {}}
expect: {verdict: invalid, says: at most 5}
---
name: five factions are a game
game: terra-mystica
players: {witches: {}, nomads: {}, dwarves: {}, giants: {}, halflings: {}}
expect: {verdict: valid}
---
name: no building stands in the river
game: terra-mystica
players: {witches: {dwellings: [r20]}}
expect: {verdict: invalid, says: in the river}
---
name: two players do not build on one hex
game: terra-mystica
players: {witches: {dwellings: [F4]}, nomads: {dwellings: [F4]}}
expect: {verdict: invalid, says: Two buildings}
---
name: one player has no two buildings on one hex
game: terra-mystica
players: {witches: {dwellings: [F4], temples: [F4]}}
expect: {verdict: invalid, says: Two buildings}
---
name: a building stands on its owner's home terrain
game: terra-mystica
terrain: {F4: lakes}
players: {witches: {dwellings: [F4]}}
expect: {verdict: invalid, says: must be forest}
---
name: the river has no terrain
game: terra-mystica
terrain: {r20: lakes}
players: {witches: {}}
expect: {verdict: invalid, says: river space}
---
name: nobody has five trading houses
game: terra-mystica
players: {witches: {trading-houses: [A1, A3, A5, A7, A9]}}
expect: {verdict: invalid, says: 5 trading houses}
---
name: nobody has four temples
game: terra-mystica
players: {witches: {temples: [A1, A3, A5, A7]}}
expect: {verdict: invalid, says: 4 temples}
---
name: nobody has two strongholds
game: terra-mystica
players: {witches: {stronghold: [A1, A3]}}
expect: {verdict: invalid, says: 2 strongholds}
---
name: nobody has two sanctuaries
game: terra-mystica
players: {witches: {sanctuary: [A1, A3]}}
expect: {verdict: invalid, says: 2 sanctuaries}
---
name: a bridge stands on a bridge site
game: terra-mystica
players: {witches: {bridges: ["D5:D6"]}}
expect: {verdict: invalid, says: no bridge site}
---
name: two players have no bridge on one site
game: terra-mystica
players: {witches: {bridges: ["F4:G3"]}, nomads: {bridges: ["F4:G3"]}}
expect: {verdict: invalid, says: already}
---
name: nobody has four bridges
game: terra-mystica
players: {witches: {bridges: ["F4:G3", "C2:D3", "C2:D4", "C2:E5"]}}
expect: {verdict: invalid, says: 4 bridges}
---
name: only Mermaids have river towns
game: terra-mystica
players: {witches: {river-towns: [r20]}}
expect: {verdict: invalid, says: Only the Mermaids}
---
name: nobody has thirteen power tokens
game: terra-mystica
players: {witches: {power: [5, 7, 1]}}
expect: {verdict: invalid, says: 13 tokens}
---
name: nobody has eight priests, those in the cults included
game: terra-mystica
players: {witches: {priests: 6, priests-placed: {air: [2, 2]}}}
expect: {verdict: invalid, says: 8 priests}
---
name: a cult has one space for three steps
game: terra-mystica
players: {witches: {priests-placed: {air: [3]}}, nomads: {priests-placed: {air: [3]}}}
expect: {verdict: invalid, says: Too many priests}
---
name: two players are not on one space 10
game: terra-mystica
players: {witches: {cults: {air: 10}}, nomads: {cults: {air: 10}}}
expect: {verdict: invalid, says: Two players}
---
name: two players may be on 10 in different cults, and on 9 in the same
game: terra-mystica
players: {witches: {cults: {air: 10, fire: 9}}, nomads: {cults: {water: 10, fire: 9}}}
expect: {verdict: valid}
---
name: two players do not hold one bonus card
game: terra-mystica
players: {witches: {bonus: BON1}, nomads: {bonus: BON1}}
expect: {verdict: invalid, says: too often}
---
name: a bonus card is not both held and on offer
game: terra-mystica
bonus-cards: {BON1: 0}
players: {witches: {bonus: BON1}}
expect: {verdict: invalid, says: hold BON1}
---
name: two players do not hold the only copy of a favor tile
game: terra-mystica
players: {witches: {favors: [FAV1]}, nomads: {favors: [FAV1]}}
expect: {verdict: invalid, says: too often}
---
name: a town tile has no third copy
game: terra-mystica
players: {witches: {towns: [TW1, TW1]}, nomads: {towns: [TW1]}}
expect: {verdict: invalid, says: too often}
---
name: a scoring tile lies on one round only
game: terra-mystica
scoring: [SCORE2, SCORE3, SCORE2]
players: {witches: {}}
expect: {verdict: invalid, says: too often}
---
name: cult-bonus spades are not kept into the action phase
game: terra-mystica
phase: actions
players: {witches: {spades: 1}}
expect: {verdict: invalid, says: cult-bonus spades}
---
name: the last round has no cult-bonus phase
game: terra-mystica
round: 6
phase: cult-bonus
players: {witches: {}}
expect: {verdict: invalid, says: no cult bonus}
---
name: "history is not checked: a temple needs no favor tile, nor space 10 a town"
game: terra-mystica
players: {witches: {temples: [F4], cults: {air: 10}}}
expect: {verdict: valid}
---
name: a scoring tile does not lie on two rounds in a row
game: terra-mystica
scoring: [SCORE2, SCORE2]
players: {witches: {}}
expect: {verdict: invalid, says: too often}
---
name: nobody has nine dwellings
game: terra-mystica
players: {witches: {dwellings: [A1, A2, A3, A5, A6, A8, A9, A11, A12]}}
expect: {verdict: invalid, says: 9 dwellings}
