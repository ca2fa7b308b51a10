% The sentences about reach, bridges, tunnels and carpets.

%! say left_in_box(Tile, Option)
%! en {Tile} belongs to a mini expansion, and this game lacks the option {Option}.
%! cs {Tile} patří do minirozšíření a tato hra nemá volbu {Option}.

%! say no_bridge_granted(Faction)
%! en The {Faction} have no bridge to place: an action must give them one first.
%! cs {Faction} nemají most k položení: nejdřív jej musí získat akcí.

%! say no_bridge_site(Hex, Other)
%! en There is no bridge site between {Hex} and {Other}.
%! cs Mezi {Hex} a {Other} není místo pro most.

%! say bridge_marks_unseen
%! en The bridge sites of this map follow from its layout, as on terra.snellman.net; a printed board may mark others.
%! cs Místa pro mosty na této mapě plynou z jejího tvaru, jako na terra.snellman.net; tištěný plán je může mít jinde.

%! say bridge_stands(Hex, Other)
%! en A bridge joins {Hex} and {Other} already.
%! cs Mezi {Hex} a {Other} už most stojí.

%! say bridge_unanchored(Faction, Hex, Other)
%! en The {Faction} have a building neither on {Hex} nor on {Other}.
%! cs {Faction} nemají budovu na {Hex} ani na {Other}.

%! say bridge_joins(Hex, Other)
%! en The bridge makes {Hex} and {Other} directly adjacent.
%! cs Díky mostu spolu pole {Hex} a {Other} přímo sousedí.

%! say cannot_leap(Faction, Kind)
%! en The {Faction} cannot use a {Kind}.
%! cs {Faction} nemohou použít {Kind:acc}.

%! say leap_too_short(Hex, Kind, Skipped)
%! en A {Kind} skips at most {Skipped*space}, which does not reach {Hex}.
%! cs {Kind} překoná nejvýše {Skipped*space:acc}, což na {Hex} nestačí.

%! say no_leap_from(Hex, From, Kind)
%! en A {Kind} to {Hex} cannot start on {From}: it takes a building of one's own within range.
%! cs {Kind} na {Hex} nemůže začít na {From}: musí tam stát vlastní budova a být dost blízko.

%! say only_by_leap(Hex, Kind, From)
%! en {Hex} is in reach by a {Kind} from {From+}, and in no other way.
%! cs Na pole {Hex} vede jen {Kind} z {From+}, jinak v dosahu není.

%! say no_leap_needed(Hex, From, Kind)
%! en {Hex} is directly adjacent to {From+}, so no {Kind} may be used or scored.
%! cs Pole {Hex} přímo sousedí s {From+}, takže {Kind:acc} nelze použít ani bodovat.

%! say no_leap_with_bonus(Hex, Kind)
%! en Only a {Kind} would reach {Hex}, and it cannot be used with cult-bonus spades.
%! cs Na pole {Hex} by dosáhl jen {Kind}, a ten s lopatami z bonusů z kultů použít nelze.

%! say other_building_adjacent(Hex, From, Near)
%! en Starting from {From+} changes nothing, as the building on {Near} is adjacent to {Hex}.
%! cs Začít z {From+} nic nemění, protože s polem {Hex} sousedí budova na {Near}.

%! say no_building_adjacent(Hex)
%! en None of the player's other buildings is adjacent to {Hex}.
%! cs S polem {Hex} nesousedí ani žádná jiná hráčova budova.

%! say second_leap(Hex, Earlier, Kind)
%! en {Hex} would take a second {Kind}; this action has already used one, to {Earlier}.
%! cs Pole {Hex} by vyžadovalo druhý {Kind:acc}; tato akce už jeden využila na {Earlier}.

%! say single_leap(Hex)
%! en {Hex} is the only target of the ability in this action.
%! cs Pole {Hex} je v této akci jediným cílem této schopnosti.

%! say idle_leap(Hex)
%! en Nothing is transformed or built on {Hex}, so the ability cannot be used for it.
%! cs Na poli {Hex} se neteraformuje ani nestaví, takže na ně schopnost použít nelze.

%! say leap_used(Hex)
%! en The ability is put to use: {Hex} is transformed or built on.
%! cs Schopnost má účel: na poli {Hex} se teraformuje nebo staví.

%! say leap_scores(Hex)
%! en Reaching {Hex} this way is paid and scored once in each action, however often it has been done before.
%! cs Cesta na {Hex} se platí a boduje jednou v každé akci, bez ohledu na to, kolikrát už proběhla.

%! say leap_scored(Hex)
%! en Reaching {Hex} has been paid and scored in this action, and does not count again.
%! cs Cesta na {Hex} už je v této akci zaplacená a obodovaná a podruhé se nepočítá.

%! say from_bridgehead(Hex, End)
%! en The way to {Hex} cannot be counted from the bridge's end on {End+}, where the player has no building.
%! cs Cestu na {Hex} nelze počítat od konce mostu na {End+}, kde hráč nemá budovu.

%! say bridge_reaches(Hex, From)
%! en The bridge from {From+} reaches {Hex}, so it is no target for a tunnel or a flight.
%! cs Na pole {Hex} vede most z {From+}, takže nemůže být cílem tunelu ani letu.

%! say next_door(Hex, From)
%! en {Hex} is in reach: it borders on {From+}.
%! cs Pole {Hex} je v dosahu: sousedí s {From+}.

%! say over_bridge(Hex, From)
%! en A bridge makes {Hex} directly adjacent to {From+}.
%! cs Díky mostu pole {Hex} přímo sousedí s {From+}.

%! say by_ship(Hex, From, Length, Range)
%! en {Hex} is in reach from {From} over {Length*river_space}, with shipping {Range}.
%! cs Pole {Hex} je v dosahu z {From} přes {Length*river_space:acc}, s plavbou {Range}.

%! say too_far_to_sail(Hex, From, Length, Faction, Range)
%! en {Hex} is out of reach: the way from {From} takes {Length*river_space}, and the {Faction} have shipping {Range}.
%! cs Pole {Hex} není v dosahu: cesta z {From} vede přes {Length*river_space:acc} a {Faction} mají plavbu {Range}.

%! say out_of_reach(Hex, Faction)
%! en {Hex} is out of reach: no building of the {Faction} is adjacent to it, directly or indirectly.
%! cs Pole {Hex} není v dosahu: žádná budova {Faction:gen} s ním přímo ani nepřímo nesousedí.

%! say card_links_nothing(Faction)
%! en The bonus card's shipping works in the action phase only, so it links no buildings of the {Faction}.
%! cs Plavba ze svitku platí jen ve fázi akcí, takže budovy {Faction:gen} nepropojuje.

%! say card_ships(Hex)
%! en In the action phase the bonus card adds the shipping that {Hex} needs.
%! cs Ve fázi akcí přidává svitek plavbu, která je pro pole {Hex} potřeba.

%! say card_idle(Hex)
%! en Only the bonus card's shipping would reach {Hex}, and it does not work in the cult-bonus phase.
%! cs Na pole {Hex} by dosáhla jen plavba ze svitku, a ta ve fázi bonusů z kultů neplatí.

%! say card_not_needed(Hex)
%! en The bonus card's shipping does not count in this phase, but {Hex} is in reach without it.
%! cs Plavba ze svitku v této fázi neplatí, ale pole {Hex} je v dosahu i bez ní.
