% Final scoring: the cults, the largest area, and what is left in stock.

scoring_game :- does(score).
sets(phase(finished)) :- scoring_game.

%! rule tm/final.cults effect
%! en Final points for cults: 8, 4 and 2 for the three highest in each cult; space 0 scores nothing.
%! cs Závěrečné body za kulty: 8, 4 a 2 pro tři nejvyšší v každém kultu; pole 0 neboduje.
%! rule tm/final.area effect
%! en Final points for area: 18, 12 and 6 for the most buildings linked directly or indirectly; the shipping card
%!    does not count.
%! cs Závěrečné body za oblast: 18, 12 a 6 za nejvíce budov propojených přímo či nepřímo; svitek s plavbou se nepočítá.
%! rule tm/final.ties effect
%! en Ties: tied players pool the points of the places that they take up and share them, rounding down.
%! cs Remízy: hráči se shodným výsledkem sečtou body za obsazená místa a rozdělí si je, zaokrouhleno dolů.
%! rule tm/1.9b effect
%! en One area each: only a player's largest area is ranked in final scoring.
%! cs Každému jedna oblast: při závěrečném bodování se počítá jen hráčova největší oblast.

% area(F, Start, Hex) for each building of a `surveyed` faction.
surveyed(F) :- scoring_game, seat(F, _).
sounding(F, Hex, Level) :- surveyed(F), building(F, Hex, _), level(F, shipping, Level).
measured(Hex, Other) :- surveyed(F), building(F, Hex, _), building(F, Other, _).
linked_indirectly(F, Hex, Other) :- by_river(F, Hex, Other, _).
linked_indirectly(F, Hex, Other) :-
    leap_now(F, Skipped, _), building(F, Hex, _), spaces_between(Hex, Other, Count), Count <= Skipped.
area(F, Hex, Hex) :- surveyed(F), building(F, Hex, _).
area(F, Start, Other) :- area(F, Start, Hex), touches(Hex, Other), building(F, Other, _).
area(F, Start, Other) :- area(F, Start, Hex), bridged(Hex, Other), building(F, Other, _).
area(F, Start, Other) :- area(F, Start, Hex), linked_indirectly(F, Hex, Other).
area_size(F, Start, Size) :- scoring_game, area(F, Start, Start), Size = #count { Hex : area(F, Start, Hex) }.

% result(Contest, Prizes, F, Value)
result(Cult, cult, F, Space) :- scoring_game, cult(F, Cult, Space), Space > 0.
result(area, area, F, Size) :- area_size(F, _, _), Size = #max { Each : area_size(F, _, Each) }.
ranked(Contest, Prizes, F, Ahead, Tied) :-
    result(Contest, Prizes, F, Value),
    Ahead = #count { Other : result(Contest, _, Other, More), More > Value },
    Tied = #count { Other : result(Contest, _, Other, Value) }.
wins(Contest, Prizes, F, Pool / Tied) :-
    ranked(Contest, Prizes, F, Ahead, Tied),
    Pool = #sum { Points, Place : prize(Prizes, Place, Points), Ahead < Place, Place <= Ahead + Tied }.

gains("tm/final.cults", F, vp, Total) :-
    wins(_, cult, F, _), Total = #sum { Points, Cult : wins(Cult, cult, F, Points) }.
gains("tm/final.area", F, vp, Points) :- wins(area, area, F, Points).
applies("tm/final.cults", cult_points(Cult, F, Space, Points)) :-
    wins(Cult, cult, F, Points), result(Cult, cult, F, Space), Points > 0.
applies("tm/final.area", area_points(F, Size, Points)) :- wins(area, area, F, Points), result(area, area, F, Size).
applies("tm/final.ties", tie(Contest, F)) :-
    ranked(Contest, Prizes, F, Ahead, Tied), Tied > 1, prize(Prizes, Ahead + 1, _).
split_up(F) :- area_size(F, Start, _), building(F, Hex, _), not area(F, Start, Hex).
applies("tm/1.9b", largest_only(F, Size)) :- split_up(F), result(area, area, F, Size).
withheld("tm/1.9b", one_area(F)) :- result(area, area, F, _), not split_up(F).
applies("tm/1.3a", indirect_links_count(F)) :-
    scoring_game, linked_indirectly(F, Hex, Other), Hex != Other, not touches(Hex, Other).
rests_on(key(players, F, shipping)) :- split_up(F), shipping_track(F, _, _).
rests_on(key(players, F, cults, Cult)) :- result(Cult, cult, F, _).

%! say cult_points(Cult, F, Space, Points)
%! en {Cult}: the {F} are on {Space}, and score {Points*vp}.
%! cs Kult {Cult:gen}: {F} jsou na poli {Space} a získávají {Points*vp:acc}.
%! say area_points(F, Size, Points)
%! en Area: the {F} link {Size*building}, and score {Points*vp}.
%! cs Oblast: {F} propojují {Size*building:acc} a získávají {Points*vp:acc}.
%! say tie(Contest, F)
%! en {Contest}: the {F+} are tied, and share the points of their places.
%! cs {Contest}: {F+} remizují a dělí se o body za svá místa.
%! say largest_only(F, Size)
%! en The {F} have several areas; only the largest counts, with {Size*building}.
%! cs {F} mají více oblastí; počítá se jen ta největší, která má {Size*building:acc}.
%! say one_area(F)
%! en The {F+} have all their buildings in one area.
%! cs {F+} mají všechny budovy v jediné oblasti.
%! say indirect_links_count(F)
%! en Indirect adjacency links buildings of the {F+} for the area.
%! cs Budovy {F+:gen} propojuje pro účely oblasti i nepřímé sousedství.

%! rule tm/final.resources effect
%! en Final points for resources: everything left becomes coins, and 3 coins a point (2 for the Alchemists).
%! cs Závěrečné body za suroviny: vše zbylé se promění na mince a 3 mince dají bod (alchymistům 2).
%! rule tm/1.9a restriction
%! en Sacrificing at the end: power may be sacrificed in final scoring to get more coins.
%! cs Obětování na konci hry: při závěrečném bodování lze obětovat energii a získat tak více peněz.

% cashed(F, Resource, Amount). A stock that the situation leaves out counts as empty.
cashed(F, Resource, Held) :- scoring_game, stock(F, Resource, Held), Resource != vp, not unstated(F, Resource, _).
cashed(F, power, Third + Second / 2) :- scoring_game, bowls(F, (_, Second, Third)), not unstated(F, power, _).
in_coins(F, coins, Held) :- cashed(F, coins, Held).
in_coins(F, Resource, Held / Rate) :- cashed(F, Resource, Held), rate(Resource, coins, Rate).
purse(F, Coins) :- cashed(F, _, _), Coins = #sum { Each, Resource : in_coins(F, Resource, Each) }.
point_price(F, Rate) :- faction_rate(F, coins, vp, Rate).
point_price(F, Rate) :- purse(F, _), coins_per_vp(Rate), not faction_rate(F, coins, vp, _).

gains("tm/final.resources", F, vp, Coins / Rate) :- purse(F, Coins), point_price(F, Rate).
applies("tm/final.resources", resource_points(F, Coins, Coins / Rate)) :- purse(F, Coins), point_price(F, Rate).
applies("tm/faction.alchemists", as_written) :- purse(F, _), faction_rate(F, coins, vp, _).
sets(stock(F, coins, Coins \ Rate)) :- cashed(F, coins, _), purse(F, Coins), point_price(F, Rate).
sets(stock(F, Resource, 0)) :- cashed(F, Resource, _), Resource = (workers; priests).
sets(bowls(F, (First + Spent, Second \ 2, 0))) :- cashed(F, power, Spent), bowls(F, (First, Second, _)).
rests_on(key(players, F, Resource)) :- scoring_game, unstated(F, Resource, omitted).
rests_on(key(players, F, vp)) :- scoring_game, seat(F, _).
depends(unknown, key(players, F, Resource), stock_unknown(F, Resource)) :- scoring_game, unstated(F, Resource, unknown).

applies("tm/1.9a", burns_at_end(F, Second / 2)) :- cashed(F, power, _), bowls(F, (_, Second, _)), Second > 1.
withheld("tm/1.9a", nothing_to_burn(F)) :- cashed(F, power, _), bowls(F, (_, 1, _)).
applies("tm/1.9a", burns_at_end(F, Count)) :- does(burn(Count)), phase(final_scoring), mover(F).
broken("tm/1.9a", Detail) :- cannot_burn(Detail), phase(final_scoring).

%! say resource_points(F, Coins, Points)
%! en Resources: the {F} have the worth of {Coins*coins}, and score {Points*vp}.
%! cs Suroviny: {F} mají v přepočtu {Coins*coins:acc} a získávají {Points*vp:acc}.
%! say stock_unknown(F, Resource)
%! en The final score of the {F} depends on their {Resource:plural}.
%! cs Konečné skóre {F:gen} nelze určit, dokud neznáme jejich {Resource:plural}.
%! say burns_at_end(F, Count)
%! en The {F} may sacrifice {Count*power} in final scoring, for as many coins.
%! cs {F} smějí při závěrečném bodování obětovat {Count*power:acc} a získat stejně tolik mincí.
%! say nothing_to_burn(F)
%! en The {F} have a single token in bowl II, too few to sacrifice.
%! cs {F} mají ve druhé sféře jediný žeton, a to k obětování nestačí.
