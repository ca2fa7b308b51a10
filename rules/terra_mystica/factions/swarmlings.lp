% The Swarmlings.

%! rule tm/faction.swarmlings effect
%! en Swarmlings: each town gives them 3 workers.
%! cs Rybáci: za každé město získávají 3 dělníky.

gains("tm/faction.swarmlings", swarmlings, Resource, Amount) :-
    takes_town(_), mover(swarmlings), ability(swarmlings, town, Resource, Amount).

%! rule tm/stronghold.swarmlings restriction
%! en The Swarmlings' stronghold: once a round, a dwelling becomes a trading house free of charge (ACTS).
%! cs Pevnost rybáků: jednou za kolo přestavba usedlosti na obchodní stanici zdarma (ACTS).

stronghold_rule(swarmlings, "tm/stronghold.swarmlings").

% The upgrade is owed as a part of the action, and their next upgrade is that one.
choice_name(free_upgrade, "free-trading-house").
part_of_action(free_upgrade).
upgrading_free :- does(upgrade(_, _)), mover(Faction), owed(Faction, free_upgrade, _).
continues_action :- upgrading_free.
uses(Faction, free_upgrade, 1) :- upgrading_free, mover(Faction).

% It makes a trading house and nothing else.
broken("tm/stronghold.swarmlings", free_trading_house_only(New)) :-
    upgrading_free, does(upgrade(_, New)), New != trading_house.
