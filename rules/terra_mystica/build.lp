% The action "transform and build", and its dwelling: build(Hex). setup.lp has the starting dwellings.

%! rule tm/1.1a restriction general
%! en Transform and build: on one hex, directly or indirectly adjacent to a building of yours, transform, build
%!    a dwelling, or both. Any terrain may result, but a dwelling needs your home terrain.
%! cs Teraformace a stavba: na jednom poli, které přímo nebo nepřímo sousedí s vaší budovou, teraformujete,
%!    postavíte usedlost, nebo obojí. Vzniknout smí jakýkoli terén, ale stavět lze jen na domácím.

% The hex must be in reach.
reach_rule("tm/1.1a") :- phase(actions).
reach_waived :- switched_off("tm/1.1a"), phase(actions), not reach_survey.

% Without free spades, a second hex may be neither transformed nor built on.
broken("tm/1.1a", one_hex_only(Hex, Other)) :- another_hex(Hex, Other), not free_spades(_).
misplaced_dwelling("tm/1.1a", Hex) :- builds_elsewhere(Hex), not free_spades(_).
broken(("tm/1.1a"; "tm/turn.actions"), second_dwelling(Built)) :- second_dwelling(Built), not free_spades(_).

% Any terrain may result.
applies("tm/1.1a", any_terrain(Hex)) :- digs(Hex, To, _), phase(actions), mover(Faction), not home_terrain(Faction, To).

% A dwelling needs home terrain: the hex is another, and there are no spades, or too few, to transform it.
broken(("tm/1.1a"; "tm/build.dwelling"), Detail) :-
    builds(Hex), not_home(Detail), not to_transform(Hex, _, _, _), not free_dwelling, not second_dwelling(_).
broken(("tm/1.1a"; "tm/build.dwelling"), Detail) :- builds(_), not_home(Detail), lacks_spades(_).
applies("tm/1.1a", home_terrain(Hex, Home, Faction)) :-
    builds(Hex), vacant(Hex), terrain(Hex, Home), cycle(Home, _), mover(Faction), home_terrain(Faction, Home),
    not free_dwelling.

%! rule tm/build.dwelling restriction
%! en Building a dwelling: one in an action, on an empty hex of home terrain in reach, for its cost.
%! cs Stavba usedlosti: jedna za akci, na volném poli domácího terénu v dosahu, za její cenu.

understood :- does(build(_)).
hex_in_question(Hex) :- does(build(Hex)).

% builds(Hex): the mover builds a dwelling there as (part of) an action.
builds(Hex) :- does(build(Hex)), phase(actions).

% free_dwelling: a faction's ability gives this dwelling for nothing, wherever it is.
% Otherwise the hex must be in reach.
target(Hex) :- builds(Hex), vacant(Hex), not free_dwelling, not transforms_without_spades, not second_dwelling(_).

% The hex must be empty land.
broken("tm/build.dwelling", in_river(Hex)) :- does(build(Hex)), river(Hex).
broken("tm/build.dwelling", occupied(Hex, Owner, Building)) :- does(build(Hex)), building(Owner, Hex, Building).

% not_home(Detail): the empty hex in question is not the mover's home terrain.
not_home(not_home(Hex, Terrain, Faction, Home)) :-
    vacant(Hex), terrain(Hex, Terrain), mover(Faction), home_terrain(Faction, Home), not at_home(Hex).

% second_dwelling(Built): this action has built its dwelling already, on Built.
second_dwelling(Built) :- builds(_), digging_continues, this_action(built(Built)), not more_dwellings_allowed.
broken("tm/build.dwelling", second_dwelling(Built)) :- second_dwelling(Built).
adds(this_action(built(Hex))) :- builds(Hex).

% more_dwellings_allowed: a house rule has switched off a rule that holds this action to one dwelling.
more_dwellings_allowed :- switched_off("tm/1.1a"), not free_spades(_).
more_dwellings_allowed :- switched_off("tm/build.dwelling").
reach_waived :- switched_off("tm/build.dwelling"), builds(_).
no_effect_known :- switched_off("tm/build.dwelling"), does(build(Hex)), not vacant(Hex).

% costs(Rule, Workers, Coins): the price of the new building, which the mover pays.
costs("tm/build.dwelling", Workers, Coins) :-
    builds(_), not free_dwelling, mover(Faction), building_cost(Faction, dwelling, Workers, Coins).
pays(Rule, Faction, workers, Workers) :- costs(Rule, Workers, _), mover(Faction).
pays(Rule, Faction, coins, Coins) :- costs(Rule, _, Coins), mover(Faction).

% erects(Hex, Building): the step puts this building of the mover's on the map, by building or upgrading.
erects(Hex, dwelling) :- does(build(Hex)).
adds(building(Faction, Hex, Building)) :- erects(Hex, Building), mover(Faction).
drops(changed(Hex, Terrain)) :- erects(Hex, _), changed(Hex, Terrain).
