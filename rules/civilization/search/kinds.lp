% The kinds of move that `moves` lists. rules/common/search.lp says what these files derive.

move_kind(1, gain, "civ/trade.gain").
move_kind(2, roll, "civ/VOJENSTVI.10").
move_kind(3, site, "civ/VOJENSTVI.18").
move_kind(4, take, "civ/EKONOMIKA.7").
move_kind(5, reveal, "civ/PRUMYSL.7").
move_kind(6, event, "civ/event.dial").
move_kind(7, victory, "civ/victory.win").
move_kind(8, ability, "civ/turn.card").
move_kind(9, spend, "civ/trade.spend").
move_kind(10, culture, "civ/KULTURA.1").
move_kind(11, lift, "civ/pieces.limit").
move_kind(12, science, "civ/VEDA.1").
move_kind(13, upgrade, "civ/VEDA.3").
move_kind(14, caravan, "civ/EKONOMIKA.1").
move_kind(15, city, "civ/PRUMYSL.1").
move_kind(16, wonder, "civ/PRUMYSL.6").
move_kind(17, reinforce, "civ/VOJENSTVI.1").
move_kind(18, attack, "civ/VOJENSTVI.4").
move_kind(19, reset, "civ/turn.card").
move_kind(20, card, "civ/turn.card").
move_kind(21, barbarians, "civ/BARBARI.2").
