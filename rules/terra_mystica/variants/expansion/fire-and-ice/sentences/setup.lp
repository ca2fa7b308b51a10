% The sentences about starting terrains, final scoring tiles and sources.

%! say site_alone(Point)
%! en The expansion's rulebook was not at hand. Only the engine of terra.snellman.net says that {Point}.
%! cs Pravidla rozšíření nebyla k dispozici. Jen program serveru terra.snellman.net říká, že {Point}.

%! say starts_on(Faction, Terrain)
%! en The {Faction} start on {Terrain}, which no other faction has.
%! cs {Faction} začínají {Terrain:where}; tento terén žádná jiná rasa nemá.

%! say nothing_to_pick(Faction)
%! en The {Faction} have no terrain to name now.
%! cs {Faction} si teď žádný terén nevolí.

%! say not_of_the_seven(Terrain)
%! en {Terrain} is not one of the seven terrains of the cycle.
%! cs {Terrain} nepatří k sedmi terénům teraformačního kruhu.

%! say terrain_taken(Terrain, Other)
%! en The {Other} have {Terrain} already.
%! cs {Other} už mají {Terrain:acc}.

%! say volcano_picks_last(Faction)
%! en The {Faction} name their terrain only when all factions are chosen and have theirs.
%! cs {Faction} si terén volí, až když jsou všechny rasy vybrány a mají svůj.

%! say terrain_comes_first(Faction)
%! en The {Faction} have yet to name their starting terrain.
%! cs {Faction} ještě nemají zvolený startovní terén.

%! say factions_come_first
%! en Not all players have chosen a faction yet.
%! cs Ještě si všichni hráči nevybrali rasu.

%! say chosen_already(Faction)
%! en The {Faction} are in the game already.
%! cs {Faction} už jsou ve hře.

%! say not_chosen_yet(Faction)
%! en Nobody has chosen the {Faction} yet.
%! cs {Faction} ještě nejsou ve hře.

%! say turns_for_nothing(Hex, Terrain)
%! en Under the first dwellings, {Hex} becomes {Terrain} for nothing.
%! cs Pod úvodní usedlostí se {Hex} zdarma mění na {Terrain:acc}.

%! say same_pair(Other, Faction)
%! en The {Other} and the {Faction} are one pair, and by terra.snellman.net only one of them can be in a game.
%! cs {Other} a {Faction} tvoří dvojici, a podle terra.snellman.net smí být ve hře jen jedna z těchto ras.

%! say tile_points(Tile, Faction, Value, Points)
%! en {Tile}: the {Faction} have {Value}, and score {Points*vp}.
%! cs {Tile}: {Faction} mají {Value} a získávají {Points*vp:acc}.

%! say nothing_for_tile(Tile, Faction)
%! en {Tile}: the {Faction+} have 0, and score nothing.
%! cs {Tile}: {Faction+} mají 0 a nezískávají nic.
