% The 24 world wonders.
% world_wonder(Wonder, Type, Era): a world wonder; the eras are 1 ancient, 2 medieval and 3 modern.
% accepts(Wonder, Resource): the wonder shows this resource, which may help to pay for it.

world_wonder("Stonehenge", culture, 1).  accepts("Stonehenge", (marble; mercury)).
printed("Stonehenge", cost, 7).
world_wonder("Hanging Gardens", culture, 1).  accepts("Hanging Gardens", (marble; diamond)).
printed("Hanging Gardens", cost, 8).  printed("Hanging Gardens", difficulty, 4).
world_wonder("Forbidden City", culture, 2).  accepts("Forbidden City", (marble; oil)).
printed("Forbidden City", cost, 9).
world_wonder("Chichen Itza", culture, 2).  accepts("Chichen Itza", (marble; mercury)).
printed("Chichen Itza", cost, 10).
world_wonder("Sydney Opera House", culture, 3).  accepts("Sydney Opera House", (marble; diamond)).
printed("Sydney Opera House", cost, 10).
world_wonder("Eiffel Tower", culture, 3).  accepts("Eiffel Tower", (marble; oil)).
printed("Eiffel Tower", cost, 12).

world_wonder("Colossus", economy, 1).  accepts("Colossus", (diamond; oil)).
printed("Colossus", cost, 7).  printed("Colossus", extra, 6).
world_wonder("Great Lighthouse", economy, 1).  accepts("Great Lighthouse", (diamond; mercury)).
printed("Great Lighthouse", cost, 8).  printed("Great Lighthouse", range, 2).
world_wonder("Great Zimbabwe", economy, 2).  accepts("Great Zimbabwe", (diamond; oil)).
printed("Great Zimbabwe", cost, 9).
world_wonder("Machu Picchu", economy, 2).  accepts("Machu Picchu", (diamond; mercury)).
printed("Machu Picchu", cost, 10).  printed("Machu Picchu", slot, 3).
world_wonder("Big Ben", economy, 3).  accepts("Big Ben", (diamond; mercury)).
printed("Big Ben", cost, 10).  printed("Big Ben", extra, 2).
world_wonder("Estadio do Maracana", economy, 3).  accepts("Estadio do Maracana", (diamond; marble)).
printed("Estadio do Maracana", cost, 10).

world_wonder("Petra", military, 1).  accepts("Petra", (oil; diamond)).
printed("Petra", cost, 7).  printed("Petra", defence, 2).
world_wonder("Terracotta Army", military, 1).  accepts("Terracotta Army", (oil; marble)).
printed("Terracotta Army", cost, 8).  printed("Terracotta Army", attack, 2).
world_wonder("Alhambra", military, 2).  accepts("Alhambra", (oil; marble)).
printed("Alhambra", cost, 10).  printed("Alhambra", attack, 2).
printed("Alhambra", defence, 2).
world_wonder("Venetian Arsenal", military, 2).  accepts("Venetian Arsenal", (oil; diamond)).
printed("Venetian Arsenal", cost, 10).  printed("Venetian Arsenal", slot, 5).
world_wonder("Ruhr Valley", military, 3).  accepts("Ruhr Valley", (oil; mercury)).
printed("Ruhr Valley", cost, 11).  printed("Ruhr Valley", defence, 5).
world_wonder("Pentagon", military, 3).  accepts("Pentagon", (oil; diamond)).
printed("Pentagon", cost, 12).  printed("Pentagon", attack, 2).

world_wonder("Oracle", science, 1).  accepts("Oracle", (mercury; marble)).
printed("Oracle", cost, 8).
world_wonder("Pyramids", science, 1).  accepts("Pyramids", (mercury; oil)).
printed("Pyramids", cost, 9).  printed("Pyramids", cards, 3).
world_wonder("Porcelain Tower", science, 2).  accepts("Porcelain Tower", (mercury; diamond)).
printed("Porcelain Tower", cost, 9).  printed("Porcelain Tower", cards, 2).
world_wonder("Potala Palace", science, 2).  accepts("Potala Palace", (mercury; marble)).
printed("Potala Palace", cost, 10).  printed("Potala Palace", cards, 3).
world_wonder("Oxford University", science, 3).  accepts("Oxford University", (mercury; marble)).
printed("Oxford University", cost, 10).
world_wonder("Kremlin", science, 3).  accepts("Kremlin", (mercury; oil)).
printed("Kremlin", cost, 11).  printed("Kremlin", extra, 4).

% Effects known from one source only.
single_source("Machu Picchu"; "Pentagon").
