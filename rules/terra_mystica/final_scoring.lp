% Final scoring: the cults, the largest area, and what is left in stock.

% scoring_game: the step is the final scoring.
scoring_game :- does(score).
sets(phase(finished)) :- scoring_game.
rests_on(key(players, Faction, vp)) :- scoring_game, seat(Faction, _).

%! rule tm/final.cults effect
%! en Final points for cults: 8, 4 and 2 for the three highest in each cult; space 0 scores nothing.
%! cs Závěrečné body za kulty: 8, 4 a 2 pro tři nejvyšší v každém kultu; pole 0 neboduje.

% final_standing(Contest, Prizes, Faction, Value): the player's standing in a cult or in the area, and which prizes that
% is for.
final_standing(Cult, cult, Faction, Space) :- scoring_game, cult(Faction, Cult, Space), Space > 0.
gains("tm/final.cults", Faction, vp, Total) :-
    wins(_, cult, Faction, _), Total = #sum { Points, Cult : wins(Cult, cult, Faction, Points) }.
applies("tm/final.cults", cult_points(Cult, Faction, Space, Points)) :-
    wins(Cult, cult, Faction, Points), final_standing(Cult, cult, Faction, Space), Points > 0.
rests_on(key(players, Faction, cults, Cult)) :- final_standing(Cult, cult, Faction, _).

%! rule tm/final.area effect
%! en Final points for area: 18, 12 and 6 for the most buildings linked directly or indirectly; the shipping card
%!    does not count.
%! cs Závěrečné body za oblast: 18, 12 a 6 za nejvíce budov propojených přímo či nepřímo; svitek s plavbou se nepočítá.

% areas_wanted(Faction): the player's areas are to be worked out.
areas_wanted(Faction) :- scoring_game, seat(Faction, _).

% Buildings are linked indirectly by the level of shipping alone, or by the range of a tunnel or carpet.
follows_river(Faction, Hex, Level) :- areas_wanted(Faction), building(Faction, Hex, _), level(Faction, shipping, Level).
distance_wanted(Hex, Other) :- areas_wanted(Faction), building(Faction, Hex, _), building(Faction, Other, _).

% linked_indirectly(Faction, Hex, Other): two of the player's buildings are indirectly adjacent.
linked_indirectly(Faction, Hex, Other) :- by_river(Faction, Hex, Other, _).
linked_indirectly(Faction, Hex, Other) :-
    leap_range(Faction, Skipped, _), building(Faction, Hex, _), spaces_between(Hex, Other, Count), Count <= Skipped.

% area(Faction, Start, Hex): a chain of direct or indirect links joins the player's buildings on Start and Hex.
area(Faction, Hex, Hex) :- areas_wanted(Faction), building(Faction, Hex, _).
area(Faction, Start, Other) :- area(Faction, Start, Hex), touches(Hex, Other), building(Faction, Other, _).
area(Faction, Start, Other) :- area(Faction, Start, Hex), bridged(Hex, Other), building(Faction, Other, _).
area(Faction, Start, Other) :- area(Faction, Start, Hex), linked_indirectly(Faction, Hex, Other).

% area_size(Faction, Start, Size): how many buildings that area has.
area_size(Faction, Start, Size) :-
    scoring_game, area(Faction, Start, Start), Size = #count { Hex : area(Faction, Start, Hex) }.
gains("tm/final.area", Faction, vp, Points) :- wins(area, area, Faction, Points).
applies("tm/final.area", area_points(Faction, Size, Points)) :-
    wins(area, area, Faction, Points), final_standing(area, area, Faction, Size).

%! rule tm/1.9b effect
%! en One area each: only a player's largest area is ranked in final scoring.
%! cs Každému jedna oblast: při závěrečném bodování se počítá jen hráčova největší oblast.

final_standing(area, area, Faction, Size) :-
    area_size(Faction, _, _), Size = #max { Each : area_size(Faction, _, Each) }.

% The player's buildings form more than one area.
split_up(Faction) :- area_size(Faction, Start, _), building(Faction, Hex, _), not area(Faction, Start, Hex).
applies("tm/1.9b", largest_only(Faction, Size)) :- split_up(Faction), final_standing(area, area, Faction, Size).
withheld("tm/1.9b", one_area(Faction)) :- final_standing(area, area, Faction, _), not split_up(Faction).
rests_on(key(players, Faction, shipping)) :- split_up(Faction), shipping_track(Faction, _, _).

%! rule tm/final.ties effect
%! en Ties: tied players pool the points of the places that they take up and share them, rounding down.
%! cs Remízy: hráči se shodným výsledkem sečtou body za obsazená místa a rozdělí si je, zaokrouhleno dolů.

% How many players are ahead, and how many share the place.
ranked(Contest, Prizes, Faction, Ahead, Tied) :-
    final_standing(Contest, Prizes, Faction, Value),
    Ahead = #count { Other : final_standing(Contest, _, Other, More), More > Value },
    Tied = #count { Other : final_standing(Contest, _, Other, Value) }.

% wins(Contest, Prizes, Faction, Points): the player's share of the prizes for those places.
wins(Contest, Prizes, Faction, Pool / Tied) :-
    ranked(Contest, Prizes, Faction, Ahead, Tied),
    Pool = #sum { Points, Place : prize(Prizes, Place, Points), Ahead < Place, Place <= Ahead + Tied }.
applies("tm/final.ties", tie(Contest, Faction)) :-
    ranked(Contest, Prizes, Faction, Ahead, Tied), Tied > 1, prize(Prizes, Ahead + 1, _).

%! rule tm/final.resources effect
%! en Final points for resources: everything left becomes coins, and 3 coins a point (2 for the Alchemists).
%! cs Závěrečné body za suroviny: vše zbylé se promění na mince a 3 mince dají bod (alchymistům 2).

% left_at_end(Faction, Resource, Amount): what the player has left. A stock that the situation leaves out counts as
% empty.
left_at_end(Faction, Resource, Held) :-
    scoring_game, stock(Faction, Resource, Held), Resource != vp, not unstated(Faction, Resource, _).
rests_on(key(players, Faction, Resource)) :- scoring_game, unstated(Faction, Resource, omitted).
depends(unknown, key(players, Faction, Resource), stock_unknown(Faction, Resource)) :-
    scoring_game, unstated(Faction, Resource, unknown).

% in_coins(Faction, Resource, Coins): what is left of a resource converts to so many coins.
in_coins(Faction, coins, Held) :- left_at_end(Faction, coins, Held).
in_coins(Faction, Resource, Held / Rate) :- left_at_end(Faction, Resource, Held), rate(Resource, coins, Rate).

% coins_at_end(Faction, Coins): all that the player has left, in coins.
coins_at_end(Faction, Coins) :-
    left_at_end(Faction, _, _), not unstated(Faction, _, unknown),
    Coins = #sum { Each, Resource : in_coins(Faction, Resource, Each) }.

% point_price(Faction, Rate): the coins that the player gives for a point.
point_price(Faction, Rate) :- faction_rate(Faction, coins, vp, Rate).
point_price(Faction, Rate) :- coins_at_end(Faction, _), coins_per_vp(Rate), not faction_rate(Faction, coins, vp, _).
gains("tm/final.resources", Faction, vp, Coins / Rate) :- coins_at_end(Faction, Coins), point_price(Faction, Rate).
applies("tm/final.resources", resource_points(Faction, Coins, Coins / Rate)) :-
    coins_at_end(Faction, Coins), point_price(Faction, Rate).

% Only the odd coins remain.
sets(stock(Faction, coins, Coins \ Rate)) :-
    left_at_end(Faction, coins, _), coins_at_end(Faction, Coins), point_price(Faction, Rate).
sets(stock(Faction, Resource, 0)) :- left_at_end(Faction, Resource, _), Resource = (workers; priests).
sets(bowls(Faction, (First + Spent, Second \ 2, 0))) :-
    left_at_end(Faction, power, Spent), bowls(Faction, (First, Second, _)).

%! rule tm/1.9a restriction
%! en Sacrificing at the end: power may be sacrificed in final scoring to get more coins.
%! cs Obětování na konci hry: při závěrečném bodování lze obětovat energii a získat tak více peněz.

% Power counts as bowl III, and all that sacrificing can bring there.
left_at_end(Faction, power, Third + Second / 2) :-
    scoring_game, bowls(Faction, (_, Second, Third)), not unstated(Faction, power, _).
applies("tm/1.9a", burns_at_end(Faction, Second / 2)) :-
    left_at_end(Faction, power, _), bowls(Faction, (_, Second, _)), Second > 1.
withheld("tm/1.9a", nothing_to_burn(Faction)) :- left_at_end(Faction, power, _), bowls(Faction, (_, 1, _)).

% A player may also do it by hand.
applies("tm/1.9a", burns_at_end(Faction, Count)) :- does(burn(Count)), phase(final_scoring), mover(Faction).
broken("tm/1.9a", Detail) :- cannot_burn(Detail), phase(final_scoring).
