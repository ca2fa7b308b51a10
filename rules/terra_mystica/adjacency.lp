% Direct and indirect adjacency, and what each of them counts for.

%! rule tm/adjacent.direct effect general
%! en Direct adjacency: two hexes are directly adjacent if they share an edge or a bridge joins them.
%! cs Přímé sousedství: dvě pole přímo sousedí, mají-li společnou hranu nebo je spojuje most.

% beside(Hex, Faction, Other, Building): the player's building on Other is directly adjacent to the hex in question.
beside(Hex, Faction, Other, Building) :- hex_in_question(Hex), touches(Hex, Other), building(Faction, Other, Building).
beside(Hex, Faction, Other, Building) :- hex_in_question(Hex), bridged(Hex, Other), building(Faction, Other, Building).
applies("tm/adjacent.direct", next_door(Hex, From)) :- in_reach(next_door(Hex, From)).
applies("tm/adjacent.direct", over_bridge(Hex, From)) :- in_reach(over_bridge(Hex, From)).

%! rule tm/adjacent.indirect effect
%! en Indirect adjacency: hexes are joined for a player by a chain of river spaces no longer than that
%!    player's shipping.
%! cs Nepřímé sousedství: pole pro hráče spojuje řetěz polí řeky, který není delší než jeho plavba.

% follows_river(Faction, Hex, Limit): follow the river from this hex, for the player, by at most Limit spaces.
% sails(Faction, Hex, River, Length): a chain of Length river spaces leads from the hex, and ends with River.
sails(Faction, Hex, River, 1) :- follows_river(Faction, Hex, Limit), Limit > 0, shore(River, Hex).
sails(Faction, Hex, Next, Length + 1) :-
    sails(Faction, Hex, River, Length), follows_river(Faction, Hex, Limit), Length < Limit, flows_to(River, Next).

% by_river(Faction, Hex, From, Length): such a chain joins the hex to the player's building on From.
by_river(Faction, Hex, From, Length) :-
    sails(Faction, Hex, River, Length), shore(River, From), building(Faction, From, _), not just_built(From).
applies("tm/adjacent.indirect", by_ship(Hex, From, Length, Range)) :- in_reach(by_ship(Hex, From, Length, Range)).

%! rule tm/1.3a restriction
%! en Direct and indirect adjacency: a shared edge or a bridge is direct, and counts for towns, the price of a
%!    trading house and power from neighbours. Shipping is indirect, and counts only for transforming, building
%!    and the final area. So do tunnels and carpets, but not with cult-bonus spades.
%! cs Přímé a nepřímé sousedství: společná hrana nebo most je sousedství přímé a platí pro města, cenu obchodní
%!    stanice a energii od sousedů. Plavba je nepřímé a platí jen pro teraformaci, stavbu a největší oblast.
%!    Totéž platí pro tunely a koberce, ne však u lopat z bonusů z kultů.

% A building lies just across the river: one river space borders on it and on the hex in question.
across_river(Hex, Faction, Other) :-
    hex_in_question(Hex), touches(Hex, River), river(River), touches(River, Other), building(Faction, Other, _).

% ---- A bridge is direct ----

applies("tm/1.3a", bridge_joins(Hex, Other)) :- does(bridge(Hex, Other)), bridge_site(Hex, Other), own_bridge_end(_).
applies("tm/1.3a", over_bridge(Hex, From)) :- in_reach(over_bridge(Hex, From)).

% ---- Transforming and building: indirect adjacency is enough ----

applies("tm/1.3a", by_ship(Hex, From, Length, Range)) :- in_reach(by_ship(Hex, From, Length, Range)).
applies("tm/1.3a", Detail) :- only_way(Detail).

% The river leads there, but the player's shipping is too short.
broken("tm/1.3a", Detail) :- out_of_reach(Detail), river_route(_, _, _).

% Cult-bonus spades go through no tunnel and on no carpet.
broken("tm/1.3a", no_leap_with_bonus(Hex, Kind)) :-
    leap_needed(Hex), phase(cult_bonus), mover(Faction), leap_ability(Faction, Kind, _, _).

% ---- The final area: indirect adjacency is enough ----

applies("tm/1.3a", indirect_links_count(Faction)) :-
    scoring_game, linked_indirectly(Faction, Hex, Other), Hex != Other, not touches(Hex, Other).

% ---- The price of a trading house: only a direct neighbour halves it ----

applies("tm/1.3a", neighbour_discount(Hex, Other)) :- neighbour_discount(Hex, Other).

% An opponent across the river does not. That is cited as a fault if the player could have paid the half.
full_price(no_discount_over_river(Hex, Other)) :-
    paid_upgrade(Hex, trading_house), not neighbour_discount(Hex, _), across_river(Hex, Opponent, Other),
    not mover(Opponent).
withheld("tm/1.3a", Detail) :- full_price(Detail).
broken("tm/1.3a", Detail) :- full_price(Detail), short_of(_, coins, Price, Held), Held >= Price / 2.

% ---- Power from neighbours: only direct ones are offered it ----

applies("tm/1.3a", over_bridge(Hex, Other)) :-
    neighbour_of(Hex, Opponent), beside(Hex, Opponent, Other, _), bridged(Hex, Other).
withheld("tm/1.3a", no_offer_over_river(Opponent, Hex)) :-
    erects(Hex, _), phase(actions), across_river(Hex, Opponent, _), not mover(Opponent),
    not neighbour_of(Hex, Opponent).

% A player takes power from a builder on whom no building of theirs borders.
borders_builder :-
    answer(_, From), mover(Faction), building(Faction, Hex, _), touches(Hex, Other), building(From, Other, _).
borders_builder :-
    answer(_, From), mover(Faction), building(Faction, Hex, _), bridged(Hex, Other), building(From, Other, _).
broken("tm/1.3a", no_direct_contact(Faction, From)) :-
    does(leech(_, From)), seat(From, _), mover(Faction), From != Faction, not open_offer(_, _), not borders_builder.

% ---- Towns: only directly adjacent buildings count ----

% A town tile is claimed for buildings that would be worth enough if indirect links counted.
areas_wanted(Faction) :- town_unearned, mover(Faction).
town_if_indirect_counted(Start) :-
    falls_short(Start, _), area(Faction, Start, Hex), not group(after, Start, Hex), value_needed(after, Worth),
    #sum {
        Value, Each : area(Faction, Start, Each), stands(after, Each, Building),
        building_value(Faction, Building, Value)
    } >= Worth.
broken("tm/1.3a", no_town_indirectly) :- town_if_indirect_counted(_).

% No town arises, although the player has value enough, with a building just across a river or one space away.
only_indirectly_adjacent(Start) :-
    falls_short(Start, _), across_river(_, Faction, Other), mover(Faction), not group(after, Start, Other).
only_indirectly_adjacent(Start) :-
    falls_short(Start, _), leaper(Faction), touches(Start, Between), touches(Between, Other),
    building(Faction, Other, _), not group(after, Start, Other).
withheld("tm/1.3a", no_town_indirectly) :-
    only_indirectly_adjacent(_), value_needed(after, Worth), mover(Faction),
    #sum { Value, Hex : stands(after, Hex, Building), building_value(Faction, Building, Value) } >= Worth.

% The ruling is made of the rules on reach, prices, offers and towns, so it cannot be switched off by itself.
indispensable("tm/1.3a").
