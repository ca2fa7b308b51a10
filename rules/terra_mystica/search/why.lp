% What `--why` shows behind a reason.

% ---- The way over the river ----

voyage_reason(by_ship(Hex, From, Length, Range)) :- in_reach(by_ship(Hex, From, Length, Range)).
voyage_reason(too_far_to_sail(Hex, From, Length, F, Range)) :-
    out_of_reach(too_far_to_sail(Hex, From, Length, F, Range)).
because(Reason, river_leg(Length + 1 - Place, Before, River)) :-
    voyage_reason(Reason), voyage(_, _, Length), leg(Place, River), leg(Place + 1, Before), Place > 0.
because(Reason, river_mouth(River, Hex)) :- voyage_reason(Reason), leg(1, River), leg(0, Hex).
because(Reason, shipping_level(F, Level)) :- voyage_reason(Reason), mover(F), level(F, shipping, Level).
because(Reason, shipping_on_card(Card, Extra)) :-
    voyage_reason(Reason), mover(F), bonus(F, Card), extra_shipping(Card, Extra), phase(actions).
because(next_door(Hex, From), stands_on(From, F, Building)) :-
    in_reach(next_door(Hex, From)), building(F, From, Building).
because(only_by_leap(Hex, Kind, From), spaces_skipped(From, Hex, Count, Skipped)) :-
    only_way(only_by_leap(Hex, Kind, From)), within_leap(Hex, From, Count), mover(F), leap_now(F, Skipped, _).
because(out_of_reach(Hex, F), stands_on(Other, F, Building)) :-
    out_of_reach(out_of_reach(Hex, F)), building(F, Other, Building).

%! say river_leg(Number, Before, River)
%! en River space {Number}: {River}, beside {Before}.
%! cs {Number}. pole řeky: {River}, vedle {Before}.
%! say river_mouth(River, Hex)
%! en {Hex} lies on the bank of {River}.
%! cs Pole {Hex} leží na břehu {River}.
%! say shipping_level(F, Level)
%! en The board of the {F} shows shipping {Level}.
%! cs Deska {F:gen} ukazuje plavbu {Level}.
%! say shipping_on_card(Card, Extra)
%! en {Card} adds {Extra}.
%! cs Svitek {Card} přidává {Extra}.
%! say stands_on(Hex, F, Building)
%! en {Building} of the {F}: {Hex+}.
%! cs {Building} {F:gen}: {Hex+}.
%! say spaces_skipped(From, Hex, Count, Skipped)
%! en From {From} to {Hex} the way skips {Count*space}; up to {Skipped} may be skipped.
%! cs Z {From} na {Hex} cesta přeskakuje {Count*space:acc}; přeskočit lze nejvýše {Skipped}.

% ---- The terrain cycle ----

because(not_home(Hex, Terrain, F, Home), printed_as(Hex, Terrain)) :-
    not_home(not_home(Hex, Terrain, F, Home)), not transformed(Hex).
because(not_home(Hex, Terrain, F, Home), dug_into(Hex, Print, Terrain)) :-
    not_home(not_home(Hex, Terrain, F, Home)), transformed(Hex), printed(Hex, Print).
cycle_reason(transforms(Hex, From, To, Count), From) :- asked(Hex, From, To, _), spends(Count).
cycle_reason(lacks_spades(Hex, From, To, Count, Held), From) :- lacks_spades(lacks_spades(Hex, From, To, Count, Held)).
because(Reason, cycle_step(Number, Terrain)) :-
    cycle_reason(Reason, From), route(_, Direction, Steps), way(From, Terrain, Direction, Number), Number <= Steps.

%! say printed_as(Hex, Terrain)
%! en The map shows {Terrain} on {Hex}, and it has not been transformed.
%! cs Mapa má na poli {Hex} {Terrain:acc} a pole nebylo teraformováno.
%! say dug_into(Hex, Print, Terrain)
%! en {Hex} has been transformed from {Print} into {Terrain}.
%! cs Pole {Hex} bylo teraformováno z {Print:gen} na {Terrain:acc}.
%! say cycle_step(Number, Terrain)
%! en Spade {Number} makes {Terrain}.
%! cs {Number}. lopata vytvoří {Terrain:acc}.

% ---- Towns, neighbours and areas ----

group_reason(town_founded(Start, Count, Value), Start) :- founds(Start), size(after, Start, Count, Value).
group_reason(Detail, Start) :- falls_short(Start, Detail).
group_reason(town_grows(Start), Start) :- grows(Start).
because(Reason, building_worth(Hex, Building, Value)) :-
    group_reason(Reason, Start), group(after, Start, Hex), stands(after, Hex, Building), power_value(Building, Value).
because(Reason, sanctuary_counts(Count)) :-
    group_reason(Reason, Start), with_sanctuary(after, Start), town_buildings_with_sanctuary(Count).
because(Reason, value_lowered(Tile, Value)) :-
    group_reason(Reason, _), lowered(after, Value), lower_town_value(Tile, Value).
because(offers(Opponent, Power), building_worth(Other, Building, Value)) :-
    offers(Opponent, Power), beside(_, Opponent, Other, Building), power_value(Building, Value).
largest_area(F, Start) :- result(area, area, F, Size), Start = #min { Each : area_size(F, Each, Size) }.
because(area_points(F, Size, Points), stands_on(Hex, F, Building)) :-
    wins(area, area, F, Points), result(area, area, F, Size), largest_area(F, Start), area(F, Start, Hex),
    building(F, Hex, Building).
because(resource_points(F, Coins, Coins / Rate), worth_coins(Held, Resource, Each)) :-
    purse(F, Coins), point_price(F, Rate), cashed(F, Resource, Held), in_coins(F, Resource, Each), Held > 0.
because(pass_points(Tile, Points), counted_on_passing(Tile, Counted, Count)) :-
    pass_points(Tile, Counted, _), counted(Counted, Count), Points = #sum { Each, Any : pass_points(Tile, Any, Each) }.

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

% ---- The terms of a price. They stand behind the rule that sets it, and behind a shortage. ----

price_term(Rule, workers, board_price(F, Building, Workers, Coins)) :-
    costs(Rule, _, _), erects(_, Building), mover(F), building_cost(F, Building, Workers, Coins).
price_term(Rule, coins, Detail) :- price_term(Rule, workers, Detail), costs(Rule, _, _).
price_term("tm/upgrade.cost", coins, neighbour_discount(Hex, Other)) :- neighbour_discount(Hex, Other).
price_term("tm/transform.cost", Resource, spade_price(Count, Price, Resource, Level)) :-
    buys(Count), mover(F), level(F, digging, Level), spade_price(F, Level, Resource, Price).
price_term(Rule, Resource, leap_fee(Kind, Fee, Resource)) :-
    leaps(_), mover(F), leap_ability(F, Kind, Resource, _), leap_rule(Kind, Rule), leap_now(F, _, Fee).
because(Rule, Detail) :- price_term(Rule, _, Detail).
because(cannot_pay(F, Paid, Resource, Held), Detail) :-
    short_of(F, Resource, Paid, Held), price_term(_, Resource, Detail).
because("tm/round.score", tile_scores(Tile, Points)) :-
    scores(Event, _), round(Round), scoring(Round, Tile), event_vp(Tile, Event, Points).
because("tm/favor.score", tile_scores(Tile, Points)) :-
    scores(Event, _), mover(F), favor(F, Tile), event_vp(Tile, Event, Points).
because("tm/cult.power", cult_space_power(Cult, Space, Power)) :-
    lands(Cult, From, To), cult_power(Space, Power), From < Space, Space <= To.

%! say board_price(F, Building, Workers, Coins)
%! en The board of the {F} prices a {Building} at {Workers*workers} and {Coins*coins}.
%! cs Deska {F:gen} žádá za {Building:acc} {Workers*workers:acc} a {Coins*coins:acc}.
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
