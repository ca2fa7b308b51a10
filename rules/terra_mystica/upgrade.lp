% Upgrading a building.

%! rule tm/upgrade.path restriction
%! en Upgrade paths: one building of one's own moves one step: dwelling to trading house, trading house to temple
%!    or stronghold, temple to sanctuary.
%! cs Cesty přestavby: jedna vlastní budova postoupí o krok: usedlost na obchodní stanici, obchodní stanice na
%!    svatyni nebo pevnost, svatyně na chrám.

understood :- does(upgrade(_, _)).
focus(Hex) :- does(upgrade(Hex, _)).
begins_action :- does(upgrade(_, _)), not upgrading_free.
erects(Hex, New) :- does(upgrade(Hex, New)).
upgrades(Hex, Old, New) :- does(upgrade(Hex, New)), building(_, Hex, Old).

broken("tm/upgrade.path", nothing_to_upgrade(Hex)) :- does(upgrade(Hex, _)), not occupied(Hex).
broken("tm/upgrade.path", occupied(Hex, Owner, Old)) :-
    does(upgrade(Hex, _)), building(Owner, Hex, Old), not mover(Owner).
broken("tm/upgrade.path", no_path(Hex, Old, New)) :-
    does(upgrade(Hex, New)), mover(F), building(F, Hex, Old), not upgrade_path(Old, New).
applies("tm/upgrade.path", upgrades(Hex, Old, New)) :- upgrades(Hex, Old, New).
drops(building(F, Hex, Old)) :- upgrades(Hex, Old, _), mover(F).

%! say nothing_to_upgrade(Hex)
%! en No building stands on {Hex}.
%! cs Na poli {Hex} nestojí žádná budova.
%! say no_path(Hex, Old, New)
%! en The {Old} on {Hex} cannot become a {New}.
%! cs {Old:acc} na {Hex} nelze přestavět na {New:acc}.
%! say upgrades(Hex, Old, New)
%! en The {Old} on {Hex} becomes a {New}.
%! cs {Old} na {Hex} se mění na {New:acc}.

%! rule tm/upgrade.cost restriction
%! en The price of an upgrade: that of the new building; a trading house costs half the coins if an opponent's
%!    building is directly adjacent.
%! cs Cena přestavby: platí se cena nové budovy; obchodní stanice stojí polovinu mincí, sousedí-li přímo
%!    s budovou soupeře.

priced(Hex, New) :- does(upgrade(Hex, New)), not upgrading_free.
neighbour_discount(Hex, Other) :- priced(Hex, trading_house), beside(Hex, Opponent, Other, _), not mover(Opponent).
costs("tm/upgrade.cost", Workers, Coins / 2) :-
    neighbour_discount(_, _), mover(F), building_cost(F, trading_house, Workers, Coins).
costs("tm/upgrade.cost", Workers, Coins) :-
    priced(Hex, New), not neighbour_discount(Hex, _), mover(F), building_cost(F, New, Workers, Coins).

applies("tm/1.3a", neighbour_discount(Hex, Other)) :- neighbour_discount(Hex, Other).
full_price(no_discount_over_river(Hex, Other)) :-
    priced(Hex, trading_house), not neighbour_discount(Hex, _), across_river(Hex, Opponent, Other), not mover(Opponent).
withheld("tm/1.3a", Detail) :- full_price(Detail).
broken("tm/1.3a", Detail) :- full_price(Detail), short_of(_, coins, Price, Held), Held >= Price / 2.

%! say neighbour_discount(Hex, Other)
%! en An opponent on {Other+} is directly adjacent to {Hex}, so the trading house costs half the coins.
%! cs Soupeř na {Other+} přímo sousedí s {Hex}, takže obchodní stanice stojí polovinu mincí.
%! say no_discount_over_river(Hex, Other)
%! en An opponent over the river on {Other+} is not directly adjacent to {Hex}, so the full price is due.
%! cs Soupeř za řekou na {Other+} s polem {Hex} přímo nesousedí, takže se platí plná cena.

%! rule tm/upgrade.favor effect
%! en Temples and the sanctuary: each brings a favor tile at once.
%! cs Svatyně a chrám: každá z těchto budov hned přináší prémiovou destičku.
%! rule tm/faction.chaosmagicians effect
%! en Chaos Magicians: they start with one dwelling, placed last, and take two favor tiles instead of one.
%! cs Mágové: začínají s jedinou usedlostí, kterou stavějí poslední, a místo jedné prémiové destičky berou dvě.

favored :- upgrades(_, _, New), brings_favor(New).
grants("tm/upgrade.favor", F, favor_tile, 1) :- favored, mover(F), F != chaosmagicians.
grants("tm/faction.chaosmagicians", chaosmagicians, favor_tile, Count) :-
    favored, mover(chaosmagicians), ability(chaosmagicians, temple, favor_tile, Count).
applies("tm/upgrade.favor", as_written) :- favored.
applies(Rule, granted(F, Count, What)) :-
    grants(Rule, F, What, Count), Rule != "tm/upgrade.favor", What != town_tile, What != cult_top.

%! say granted(F, Count, What)
%! en The {F} get {Count*What}.
%! cs {F} dostávají {Count*What:acc}.
