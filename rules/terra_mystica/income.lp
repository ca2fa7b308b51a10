% Phase I: income.

%! rule tm/income.sources effect
%! en Income: the sum of what the buildings on the map, the bonus card and the favor tiles give.
%! cs Příjem: součet toho, co dávají budovy na mapě, svitek a prémiové destičky.

% paying_income: the step pays the income.
paying_income :- does(income), phase_due.

% Each kind of building gives what its empty places on the faction board show.
built(Faction, Building, Count) :-
    paying_income, seat(Faction, _), power_value(Building, _),
    Count = #count { Hex : building(Faction, Hex, Building) }.
% earns(Faction, Source, Resource, Amount): one item of the income.
earns(Faction, Building, Resource, Total) :-
    built(Faction, Building, Count), income(Faction, Building, First, Resource, _), First <= Count,
    Total = #sum { Amount, Nth : income(Faction, Building, Nth, Resource, Amount), Nth <= Count }.

% So do the bonus card and the favor tiles.
earns(Faction, Card, Resource, Amount) :- paying_income, bonus(Faction, Card), tile_income(Card, Resource, Amount).
earns(Faction, Tile, Resource, Amount) :- paying_income, favor(Faction, Tile), tile_income(Tile, Resource, Amount).

% The player gains the sum, and the actions begin.
gains("tm/income.sources", Faction, Resource, Total) :-
    earns(Faction, _, Resource, _), not chooses_instead(Faction, Resource),
    Total = #sum { Amount, Source : earns(Faction, Source, Resource, Amount) }.
applies("tm/income.sources", earns(Faction, Source, Amount, Resource)) :- earns(Faction, Source, Resource, Amount).
sets(phase(actions)) :- paying_income.
