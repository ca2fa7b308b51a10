% The sentences about dwellings, upgrades and strongholds.

%! say not_home(Hex, Terrain, Faction, Home)
%! en {Hex} is {Terrain}, and the {Faction} build only on {Home}.
%! cs Na poli {Hex} {Terrain:is} a {Faction} stavějí jen {Home:where}.

%! say home_terrain(Hex, Home, Faction)
%! en {Hex} is {Home}, the home terrain of the {Faction}.
%! cs Na poli {Hex} {Home:is}, domácí terén {Faction:gen}.

%! say second_dwelling(Built)
%! en An action builds one dwelling, and this one has built on {Built}.
%! cs Jedna akce staví jednu usedlost, a ta už stojí na {Built}.

%! say stronghold_builds_on_dug(Hex)
%! en The stronghold allows a dwelling only on a hex that its spades transform, and {Hex} is not one.
%! cs Pevnost dovoluje usedlost jen na poli, které její lopaty teraformovaly, a to {Hex} není.

%! say rides(Hex)
%! en The Witches' Ride puts a free dwelling on the forest on {Hex}, whatever the distance.
%! cs Let čarodějnic staví usedlost zdarma v lese na {Hex}, bez ohledu na vzdálenost.

%! say free_trading_house_only(New)
%! en The free upgrade is to a trading house, not to a {New}.
%! cs Přestavba zdarma je na obchodní stanici, ne na {New:acc}.

%! say storm_borders(Hex, From)
%! en The sandstorm reaches {Hex}, which shares an edge with {From+}.
%! cs Písečná bouře na pole {Hex} dosáhne, protože má společnou hranu s {From+}.

%! say storm_too_far(Hex)
%! en The sandstorm needs a shared edge, and {Hex} has none with a building of the Nomads; ships and bridges do not
%!    help.
%! cs Písečná bouře vyžaduje společnou hranu a pole {Hex} žádnou s budovou nomádů nemá; plavba ani most nepomohou.

%! say storm_makes_desert(To)
%! en A sandstorm makes desert, not {To}.
%! cs Písečná bouře vytváří poušť, ne {To:acc}.

%! say exchange_terms(Most)
%! en The stronghold turns at most {Most*workers} into priests, one for one.
%! cs Pevnost mění na šamany nejvýše {Most*workers:acc}, kus za kus.

%! say exchange_once
%! en The Darklings turn workers into priests only once, as they build their stronghold.
%! cs Temnojedi mění dělníky na šamany jen jednou, při stavbě pevnosti.

%! say either_order
%! en The town tile and the stronghold's exchange may be resolved in either order.
%! cs Destičku města a výměnu z pevnosti lze vyhodnotit v libovolném pořadí.

%! say exchange_not_split
%! en The exchange comes wholly before the town tile or wholly after it, and it has been made.
%! cs Výměna probíhá celá před destičkou města, nebo celá po ní, a už proběhla.

%! say nothing_to_upgrade(Hex)
%! en No building stands on {Hex}.
%! cs Na poli {Hex} nestojí žádná budova.

%! say no_path(Hex, Old, New)
%! en The {Old} on {Hex} cannot become a {New}.
%! cs {Old:acc} na {Hex} nelze přestavět na {New:acc}.

%! say upgrades(Hex, Old, New)
%! en The {Old} on {Hex} becomes a {New}.
%! cs {Old} na {Hex} se mění na {New:acc}.

%! say neighbour_discount(Hex, Other)
%! en An opponent on {Other+} is directly adjacent to {Hex}, so the trading house costs half the coins.
%! cs Soupeř na {Other+} přímo sousedí s {Hex}, takže obchodní stanice stojí polovinu mincí.

%! say no_discount_over_river(Hex, Other)
%! en An opponent over the river on {Other+} is not directly adjacent to {Hex}, so the full price is due.
%! cs Soupeř za řekou na {Other+} s polem {Hex} přímo nesousedí, takže se platí plná cena.

%! say granted(Faction, Count, What)
%! en The {Faction} get {Count*What}.
%! cs {Faction} dostávají {Count*What:acc}.
