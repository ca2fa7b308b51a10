% Upgrading a building: upgrade(Hex, Building).

%! rule tm/upgrade.path restriction
%! en Upgrade paths: one building of one's own moves one step: dwelling to trading house, trading house to temple
%!    or stronghold, temple to sanctuary.
%! cs Cesty přestavby: jedna vlastní budova postoupí o krok: usedlost na obchodní stanici, obchodní stanice na
%!    svatyni nebo pevnost, svatyně na chrám.

understood :- does(upgrade(_, _)).
hex_in_question(Hex) :- does(upgrade(Hex, _)).

% upgrading_free: an ability gives this upgrade for nothing, as a part of its own action.
begins_action :- does(upgrade(_, _)), not upgrading_free.

% The new building replaces the old one.
erects(Hex, New) :- does(upgrade(Hex, New)).
upgrades(Hex, Old, New) :- does(upgrade(Hex, New)), building(_, Hex, Old).
applies("tm/upgrade.path", upgrades(Hex, Old, New)) :- upgrades(Hex, Old, New).
drops(building(Faction, Hex, Old)) :- upgrades(Hex, Old, _), mover(Faction).

% The hex has no building, or an opponent's, or one that does not lead to the new one.
broken("tm/upgrade.path", nothing_to_upgrade(Hex)) :- does(upgrade(Hex, _)), not occupied(Hex).
broken("tm/upgrade.path", occupied(Hex, Owner, Old)) :-
    does(upgrade(Hex, _)), building(Owner, Hex, Old), not mover(Owner).
broken("tm/upgrade.path", no_path(Hex, Old, New)) :-
    does(upgrade(Hex, New)), mover(Faction), building(Faction, Hex, Old), not upgrade_path(Old, New).
no_effect_known :-
    switched_off("tm/upgrade.path"), does(upgrade(Hex, _)), mover(Faction), not building(Faction, Hex, _).

%! rule tm/upgrade.cost restriction
%! en The price of an upgrade: that of the new building; a trading house costs half the coins if an opponent's
%!    building is directly adjacent.
%! cs Cena přestavby: platí se cena nové budovy; obchodní stanice stojí polovinu mincí, sousedí-li přímo
%!    s budovou soupeře.

% paid_upgrade(Hex, New): the upgrade has to be paid for.
paid_upgrade(Hex, New) :- does(upgrade(Hex, New)), not upgrading_free.

% neighbour_discount(Hex, Other): the new trading house is directly adjacent to an opponent's building on Other.
neighbour_discount(Hex, Other) :-
    paid_upgrade(Hex, trading_house), beside(Hex, Opponent, Other, _), not mover(Opponent).
costs("tm/upgrade.cost", Workers, Coins / 2) :-
    neighbour_discount(_, _), mover(Faction), building_cost(Faction, trading_house, Workers, Coins).

% Otherwise the price is that on the faction board.
costs("tm/upgrade.cost", Workers, Coins) :-
    paid_upgrade(Hex, New), not neighbour_discount(Hex, _), mover(Faction), building_cost(Faction, New, Workers, Coins).

%! rule tm/upgrade.favor effect
%! en Temples and the sanctuary: each brings a favor tile at once.
%! cs Svatyně a chrám: každá z těchto budov hned přináší prémiovou destičku.

% earns_favor: the new building brings a favor tile.
earns_favor :- upgrades(_, _, New), brings_favor(New), not switched_off("tm/upgrade.favor").
grants("tm/upgrade.favor", Faction, favor_tile, 1) :-
    earns_favor, mover(Faction), not excepted(Faction, "tm/upgrade.favor").
applies("tm/upgrade.favor", as_written) :- earns_favor.

%! rule tm/upgrade.stronghold effect
%! en The stronghold: building it unlocks the faction's stronghold effect.
%! cs Pevnost: její postavení odemyká zvláštní schopnost rasy.

% stronghold_built(Faction): the player builds the stronghold in this step.
stronghold_built(Faction) :- does(upgrade(_, stronghold)), mover(Faction).
applies("tm/upgrade.stronghold", as_written) :- stronghold_built(_).

% Some give a reward at once.
% stronghold_rule(Faction, Rule): the faction's rule under which its stronghold gives that reward, or a special action.
reward(Rule, Faction, What, Amount) :-
    stronghold_built(Faction), stronghold_reward(Faction, What, Amount), stronghold_rule(Faction, Rule).
