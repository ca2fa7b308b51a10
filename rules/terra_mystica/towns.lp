% Founding a town. Which buildings are in a town is never stored: a group only grows, so a group that meets
% the conditions is a town already. The mover's groups are compared `before` and `after` the step.

%! rule tm/town.found restriction
%! en What makes a town: only directly adjacent buildings of one player count, and none that is in a town already.
%! cs Co tvoří město: počítají se jen přímo sousedící budovy jednoho hráče, které dosud v žádném městě nejsou.

% check_for_town(Hex): the step may have changed the group of this hex, or claims a town for it.
check_for_town(Hex) :- erects(Hex, _).
check_for_town(Hex) :- own_bridge_end(Hex).
check_for_town(Hex) :- lowers_value(_), mover(Faction), building(Faction, Hex, _).
check_for_town(Hex) :- town_unearned, mover(Faction), building(Faction, Hex, _).

% stands(When, Hex, Building): the mover's buildings.
stands(before, Hex, Building) :- mover(Faction), building(Faction, Hex, Building).
stands(after, Hex, Building) :- stands(before, Hex, Building), not erects(Hex, _).
stands(after, Hex, Building) :- erects(Hex, Building).

% joined(When, Hex, Other): two hexes count as directly adjacent without sharing an edge.
joined((before; after), Hex, Other) :- bridged(Hex, Other).
joined(after, Hex, Other; after, Other, Hex) :- does(bridge(Hex, Other)).

% group(When, Start, Hex): direct adjacency connects the mover's buildings on Start and Hex.
group(after, Hex, Hex) :- check_for_town(Hex).
group(before, Hex, Hex) :- group(after, _, Hex), stands(before, Hex, _).
group(When, Start, Other) :- group(When, Start, Hex), touches(Hex, Other), stands(When, Other, _).
group(When, Start, Other) :- group(When, Start, Hex), joined(When, Hex, Other), stands(When, Other, _).

% Of the starts that share a group, the first speaks for it.
not_first_in_group(When, Start) :- group(When, Start, Other), group(When, Other, Other), Other < Start.

% group_size(When, Start, Count, Value): how many buildings the group has, and their power value.
group_size(When, Start, Count, Value) :-
    group(When, Start, Start), not not_first_in_group(When, Start), mover(Faction),
    Count = #count { Hex : group(When, Start, Hex) },
    Value = #sum { Each, Hex : group(When, Start, Hex), stands(When, Hex, Kind), building_value(Faction, Kind, Each) }.

%! rule tm/1.6a restriction
%! en Founding a town: it happens by itself when four or more connected buildings are worth 7 or more. Three
%!    suffice if one is the sanctuary. The Fire 2 favor lowers 7 to 6, and taking it may found several towns.
%! cs Založení města: nastane samo, jakmile mají alespoň čtyři propojené budovy hodnotu alespoň 7. Je-li mezi nimi
%!    chrám, stačí tři. Destička Oheň 2 snižuje 7 na 6 a její vzetí může založit i více měst.

% lowered(When, Value): the Fire 2 favor lowers the value that a town needs.
lowered((before; after), Value) :- mover(Faction), favor(Faction, "FAV5"), lower_town_value("FAV5", Value).
lowered(after, Value) :- lowers_value(Tile), lower_town_value(Tile, Value).

% value_needed(When, Value): the power value that a town needs.
value_needed(When, Value) :- lowered(When, Value).
value_needed(When, Value) :- group_size(When, _, _, _), town_value(Value), not lowered(When, _).

% with_sanctuary(When, Start): the group has the sanctuary, and so needs a building fewer.
with_sanctuary(When, Start) :- group(When, Start, Hex), stands(When, Hex, sanctuary).
count_needed(When, Start, Count) :- with_sanctuary(When, Start), town_buildings_with_sanctuary(Count).
count_needed(When, Start, Count) :-
    group_size(When, Start, _, _), town_buildings(Count), not with_sanctuary(When, Start).

% qualifies(When, Start): the group has enough buildings, and enough value.
qualifies(When, Start) :-
    group_size(When, Start, Count, Value), count_needed(When, Start, Buildings), value_needed(When, Worth),
    Count >= Buildings, Value >= Worth.

% founds(Start): the group becomes a town in this step.
founds(Start) :- qualifies(after, Start), not grows(Start).
applies(("tm/1.6a"; "tm/town.found"), town_founded(Start, Count, Value)) :-
    founds(Start), group_size(after, Start, Count, Value).

% falls_short(Start, Detail): the group is no town, and this is what it lacks. Only a near miss is reported.
falls_short(Start, no_town(Start, Count, Value, Buildings, Worth)) :-
    group_size(after, Start, Count, Value), not qualifies(after, Start), not grows(Start),
    count_needed(after, Start, Buildings), value_needed(after, Worth).
withheld("tm/1.6a", Detail) :-
    falls_short(Start, Detail), group_size(after, Start, Count, _), town_buildings_with_sanctuary(Fewest),
    Count >= Fewest.
rests_on(key(players, Faction, favors)) :-
    falls_short(_, no_town(_, Count, Value, Buildings, _)), Count >= Buildings, lower_town_value(_, Value),
    mover(Faction).

% A town tile is taken although no town was founded.
broken(("tm/1.6a"; "tm/town.found"), no_town_owed(Faction)) :- town_unearned, mover(Faction).
broken("tm/1.6a", Detail) :-
    town_unearned, falls_short(Start, Detail), group_size(after, Start, Count, _),
    town_buildings_with_sanctuary(Fewest), Count >= Fewest.

%! rule tm/town.grow effect
%! en Growing a town: buildings joined to a town become part of it and never found another.
%! cs Růst města: budovy připojené k městu se stávají jeho součástí a další město už nezaloží.

% in_town(Hex): the building was in a town before the step.
in_town(Hex) :- qualifies(before, Start), group(before, Start, Hex).

% grows(Start): the group has such a building, so it is an old town.
grows(Start) :- group(after, Start, Hex), in_town(Hex).
applies("tm/town.grow", town_grows(Start)) :- grows(Start), not lowers_value(_).

% A town tile is taken for a dwelling that only joined an old town.
broken("tm/town.grow", town_grows(Hex)) :-
    town_unearned, this_action(built(Hex)), in_town(Hex), not this_action(town_taken).
