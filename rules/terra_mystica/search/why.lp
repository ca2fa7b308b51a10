% What `--why` shows behind a reason.

% ---- The way over the river ----

voyage_reason(by_ship(Hex, From, Length, Range)) :- in_reach(by_ship(Hex, From, Length, Range)).
voyage_reason(too_far_to_sail(Hex, From, Length, Faction, Range)) :-
    out_of_reach(too_far_to_sail(Hex, From, Length, Faction, Range)).
because(Reason, river_leg(Length + 1 - Place, Before, River)) :-
    voyage_reason(Reason), river_route(_, _, Length), leg(Place, River), leg(Place + 1, Before), Place > 0.
because(Reason, river_mouth(River, Hex)) :- voyage_reason(Reason), leg(1, River), leg(0, Hex).
because(Reason, shipping_level(Faction, Level)) :-
    voyage_reason(Reason), mover(Faction), level(Faction, shipping, Level).
because(Reason, shipping_on_card(Card, Extra)) :-
    voyage_reason(Reason), mover(Faction), bonus(Faction, Card), extra_shipping(Card, Extra), phase(actions).
because(next_door(Hex, From), stands_on(From, Faction, Building)) :-
    in_reach(next_door(Hex, From)), building(Faction, From, Building).
because(only_by_leap(Hex, Kind, From), spaces_skipped(From, Hex, Count, Skipped)) :-
    only_way(only_by_leap(Hex, Kind, From)), within_leap(Hex, From, Count), mover(Faction),
    leap_range(Faction, Skipped, _).
because(out_of_reach(Hex, Faction), stands_on(Other, Faction, Building)) :-
    out_of_reach(out_of_reach(Hex, Faction)), building(Faction, Other, Building).

% ---- The terrain cycle ----

because(not_home(Hex, Terrain, Faction, Home), printed_as(Hex, Terrain)) :-
    not_home(not_home(Hex, Terrain, Faction, Home)), not transformed(Hex).
because(not_home(Hex, Terrain, Faction, Home), dug_into(Hex, Print, Terrain)) :-
    not_home(not_home(Hex, Terrain, Faction, Home)), transformed(Hex), printed(Hex, Print).
cycle_reason(transforms(Hex, From, To, Count), From) :- to_transform(Hex, From, To, _), spends_spades(Count).
cycle_reason(lacks_spades(Hex, From, To, Count, Held), From) :- lacks_spades(lacks_spades(Hex, From, To, Count, Held)).
because(Reason, cycle_step(Number, Terrain)) :-
    cycle_reason(Reason, From), route(_, Direction, Steps), way(From, Terrain, Direction, Number), Number <= Steps.

% ---- Towns, neighbours and areas ----

group_reason(town_founded(Start, Count, Value), Start) :- founds(Start), group_size(after, Start, Count, Value).
group_reason(Detail, Start) :- falls_short(Start, Detail).
group_reason(town_grows(Start), Start) :- grows(Start).
because(Reason, building_worth(Hex, Building, Value)) :-
    group_reason(Reason, Start), group(after, Start, Hex), stands(after, Hex, Building), mover(Faction),
    building_value(Faction, Building, Value).
because(Reason, sanctuary_counts(Count)) :-
    group_reason(Reason, Start), with_sanctuary(after, Start), town_buildings_with_sanctuary(Count).
because(Reason, value_lowered(Tile, Value)) :-
    group_reason(Reason, _), lowered(after, Value), lower_town_value(Tile, Value).
because(offers(Opponent, Power), building_worth(Other, Building, Value)) :-
    offers(Opponent, Power), beside(_, Opponent, Other, Building), building_value(Opponent, Building, Value).
largest_area(Faction, Start) :-
    final_standing(area, area, Faction, Size), Start = #min { Each : area_size(Faction, Each, Size) }.
because(area_points(Faction, Size, Points), stands_on(Hex, Faction, Building)) :-
    wins(area, area, Faction, Points), final_standing(area, area, Faction, Size), largest_area(Faction, Start),
    area(Faction, Start, Hex), building(Faction, Hex, Building).
because(resource_points(Faction, Coins, Coins / Rate), worth_coins(Held, Resource, Each)) :-
    coins_at_end(Faction, Coins), point_price(Faction, Rate), left_at_end(Faction, Resource, Held),
    in_coins(Faction, Resource, Each), Held > 0.
because(pass_points(Tile, Points), counted_on_passing(Tile, Counted, Count)) :-
    pass_points(Tile, Counted, _), pass_count(Counted, Count),
    Points = #sum { Each, Any : pass_points(Tile, Any, Each) }.

% ---- The terms of a price. They stand behind the rule that sets it, and behind a shortage. ----

price_term(Rule, workers, board_price(Faction, Building, Workers, Coins)) :-
    costs(Rule, _, _), erects(_, Building), mover(Faction), building_cost(Faction, Building, Workers, Coins).
price_term(Rule, coins, Detail) :- price_term(Rule, workers, Detail), costs(Rule, _, _).
price_term("tm/upgrade.cost", coins, neighbour_discount(Hex, Other)) :- neighbour_discount(Hex, Other).
price_term("tm/transform.cost", Resource, spade_price(Count, Price, Resource, Level)) :-
    buys_spades(Count), mover(Faction), level(Faction, digging, Level), spade_price(Faction, Level, Resource, Price).
price_term(Rule, Resource, leap_fee(Kind, Fee, Resource)) :-
    leaps(_), mover(Faction), leap_ability(Faction, Kind, Resource, _), leap_rule(Kind, Rule),
    leap_range(Faction, _, Fee).
because(Rule, Detail) :- price_term(Rule, _, Detail).
because(cannot_pay(Faction, Paid, Resource, Held), Detail) :-
    short_of(Faction, Resource, Paid, Held), price_term(_, Resource, Detail).
because("tm/round.score", tile_scores(Tile, Points)) :-
    scores(Event, _), round(Round), scoring(Round, Tile), event_vp(Tile, Event, Points).
because("tm/favor.score", tile_scores(Tile, Points)) :-
    scores(Event, _), mover(Faction), favor(Faction, Tile), event_vp(Tile, Event, Points).
because("tm/cult.power", cult_space_power(Cult, Space, Power)) :-
    marker_moves(Cult, From, To), cult_power(Space, Power), From < Space, Space <= To.
