% The sentences about what `--why` shows.

%! say river_leg(Number, Before, River)
%! en River space {Number}: {River}, beside {Before}.
%! cs {Number}. pole řeky: {River}, vedle {Before}.

%! say river_mouth(River, Hex)
%! en {Hex} lies on the bank of {River}.
%! cs Pole {Hex} leží na břehu {River}.

%! say shipping_level(Faction, Level)
%! en The board of the {Faction} shows shipping {Level}.
%! cs Deska {Faction:gen} ukazuje plavbu {Level}.

%! say shipping_on_card(Card, Extra)
%! en {Card} adds {Extra}.
%! cs Svitek {Card} přidává {Extra}.

%! say stands_on(Hex, Faction, Building)
%! en {Building} of the {Faction}: {Hex+}.
%! cs {Building} {Faction:gen}: {Hex+}.

%! say spaces_skipped(From, Hex, Count, Skipped)
%! en From {From} to {Hex} the way skips {Count*space}; up to {Skipped} may be skipped.
%! cs Z {From} na {Hex} cesta přeskakuje {Count*space:acc}; přeskočit lze nejvýše {Skipped}.

%! say printed_as(Hex, Terrain)
%! en The map shows {Terrain} on {Hex}, and it has not been transformed.
%! cs Mapa má na poli {Hex} {Terrain:acc} a pole nebylo teraformováno.

%! say dug_into(Hex, Print, Terrain)
%! en {Hex} has been transformed from {Print} into {Terrain}.
%! cs Pole {Hex} bylo teraformováno z {Print:gen} na {Terrain:acc}.

%! say cycle_step(Number, Terrain)
%! en Spade {Number} makes {Terrain}.
%! cs {Number}. lopata vytvoří {Terrain:acc}.

%! say building_worth(Hex, Building, Value)
%! en {Hex}: {Building}, worth {Value}.
%! cs {Hex}: {Building}, hodnota {Value}.

%! say sanctuary_counts(Count)
%! en With the sanctuary among them, {Count*building} suffice.
%! cs Je-li mezi nimi chrám, stačí {Count*building}.

%! say value_lowered(Tile, Value)
%! en With {Tile}, a value of {Value} suffices.
%! cs S destičkou {Tile} stačí hodnota {Value}.

%! say worth_coins(Held, Resource, Coins)
%! en {Held*Resource}: {Coins*coins}.
%! cs {Held*Resource}: {Coins*coins}.

%! say counted_on_passing(Tile, Counted, Count)
%! en {Tile} counts: {Counted} {Count}.
%! cs {Tile} počítá: {Counted} {Count}.

%! say board_price(Faction, Building, Workers, Coins)
%! en The board of the {Faction} prices a {Building} at {Workers*workers} and {Coins*coins}.
%! cs Deska {Faction:gen} žádá za {Building:acc} {Workers*workers:acc} a {Coins*coins:acc}.

%! say spade_price(Count, Price, Resource, Level)
%! en {Count*spades} at {Price*Resource} each, with digging {Level}.
%! cs {Count*spades}, každá za {Price*Resource:acc}, při kopání {Level}.

%! say leap_fee(Kind, Fee, Resource)
%! en The {Kind} costs {Fee*Resource}.
%! cs {Kind} stojí {Fee*Resource:acc}.

%! say tile_scores(Tile, Points)
%! en {Tile} gives {Points*vp} each time.
%! cs {Tile} dává pokaždé {Points*vp:acc}.

%! say cult_space_power(Cult, Space, Power)
%! en Space {Space} in {Cult} gives {Power*power}.
%! cs Pole {Space} v kultu {Cult:gen} dává {Power*power:acc}.
