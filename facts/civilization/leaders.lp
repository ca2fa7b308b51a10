% The 8 leaders.
% starting_row(Leader, Slot1, Slot2, Slot3, Slot4, Slot5): the focus row with which the leader starts.

starting_row("Trajan", science, economy, military, culture, industry).
starting_row("Cleopatra", science, economy, industry, military, culture).
printed("Cleopatra", discount, 1).
starting_row("Montezuma", science, culture, economy, military, industry).
starting_row("Teddy Roosevelt", military, science, industry, culture, economy).
starting_row("Gilgamesh", economy, culture, science, military, industry).
starting_row("Tomyris", culture, military, science, economy, industry).
printed("Tomyris", extra, 3).
starting_row("Hojo Tokimune", industry, economy, military, science, culture).
printed("Hojo Tokimune", difficulty, 3).
starting_row("Catherine de Medici", military, science, economy, industry, culture).

% disputed_row(Leader): the sources give different rows.
disputed_row("Tomyris"; "Catherine de Medici").
