% The kinds of move that `moves` lists. rules/common/search.lp says what these files derive.

move_kind(1, gain, "civ/trade.gain").
move_kind(2, ability, "civ/turn.card").
move_kind(3, culture, "civ/KULTURA.1").
move_kind(4, science, "civ/VEDA.1").
move_kind(5, caravan, "civ/EKONOMIKA.1").
move_kind(6, city, "civ/PRUMYSL.1").
move_kind(7, wonder, "civ/PRUMYSL.6").
move_kind(8, reinforce, "civ/VOJENSTVI.1").
move_kind(9, attack, "civ/VOJENSTVI.4").
move_kind(10, reset, "civ/turn.card").
move_kind(11, barbarians, "civ/BARBARI.2").
