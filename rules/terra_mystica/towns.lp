% Founding a town. Which buildings are in a town is never stored: a group only grows, so a group that meets
% the conditions is a town already. The mover's groups are compared `before` and `after` the step.

%! rule tm/1.6a restriction
%! en Founding a town: it happens by itself when four or more connected buildings are worth 7 or more. Three
%!    suffice if one is the sanctuary. The Fire 2 favor lowers 7 to 6, and taking it may found several towns.
%! cs Založení města: nastane samo, jakmile mají alespoň čtyři propojené budovy hodnotu alespoň 7. Je-li mezi nimi
%!    chrám, stačí tři. Destička Oheň 2 snižuje 7 na 6 a její vzetí může založit i více měst.
%! rule tm/town.found restriction
%! en What makes a town: only directly adjacent buildings of one player count, and none that is in a town already.
%! cs Co tvoří město: počítají se jen přímo sousedící budovy jednoho hráče, které dosud v žádném městě nejsou.

% touched(Hex): the step may have changed the group of this hex.
touched(Hex) :- erects(Hex, _).
touched(Hex) :- anchored(Hex).
touched(Hex) :- lowers_value(_), mover(F), building(F, Hex, _).
touched(Hex) :- town_unearned, mover(F), building(F, Hex, _).

stands(before, Hex, Building) :- mover(F), building(F, Hex, Building).
stands(after, Hex, Building) :- stands(before, Hex, Building), not erects(Hex, _).
stands(after, Hex, Building) :- erects(Hex, Building).

% joined(When, Hex, Other): by a bridge, or by the river space of a Mermaid town.
joined((before; after), Hex, Other) :- bridged(Hex, Other).
joined(after, Hex, Other; after, Other, Hex) :- does(bridge(Hex, Other)).

% group(When, Start, Hex): from each touched hex after the step, and from each of those hexes before it.
group(after, Hex, Hex) :- touched(Hex).
group(before, Hex, Hex) :- group(after, _, Hex), stands(before, Hex, _).
group(When, Start, Other) :- group(When, Start, Hex), touches(Hex, Other), stands(When, Other, _).
group(When, Start, Other) :- group(When, Start, Hex), joined(When, Hex, Other), stands(When, Other, _).
% Of the starts that share a group, the first speaks for it.
outranked(When, Start) :- group(When, Start, Other), group(When, Other, Other), Other < Start.

size(When, Start, Count, Value) :-
    group(When, Start, Start), not outranked(When, Start),
    Count = #count { Hex : group(When, Start, Hex) },
    Value = #sum { Each, Hex : group(When, Start, Hex), stands(When, Hex, Building), power_value(Building, Each) }.

lowered((before; after), Value) :- mover(F), favor(F, "FAV5"), lower_town_value("FAV5", Value).
lowered(after, Value) :- lowers_value(Tile), lower_town_value(Tile, Value).
value_needed(When, Value) :- lowered(When, Value).
value_needed(When, Value) :- size(When, _, _, _), town_value(Value), not lowered(When, _).
with_sanctuary(When, Start) :- group(When, Start, Hex), stands(When, Hex, sanctuary).
count_needed(When, Start, Count) :- with_sanctuary(When, Start), town_buildings_with_sanctuary(Count).
count_needed(When, Start, Count) :- size(When, Start, _, _), town_buildings(Count), not with_sanctuary(When, Start).

qualifies(When, Start) :-
    size(When, Start, Count, Value), count_needed(When, Start, Buildings), value_needed(When, Worth),
    Count >= Buildings, Value >= Worth.
in_town(Hex) :- qualifies(before, Start), group(before, Start, Hex).
grows(Start) :- group(after, Start, Hex), in_town(Hex).
founds(Start) :- qualifies(after, Start), not grows(Start).

falls_short(Start, no_town(Start, Count, Value, Buildings, Worth)) :-
    size(after, Start, Count, Value), not qualifies(after, Start), not grows(Start),
    count_needed(after, Start, Buildings), value_needed(after, Worth).
applies(("tm/1.6a"; "tm/town.found"), town_founded(Start, Count, Value)) :-
    founds(Start), size(after, Start, Count, Value).
withheld("tm/1.6a", Detail) :-
    falls_short(Start, Detail), size(after, Start, Count, _), town_buildings_with_sanctuary(Fewest), Count >= Fewest.
rests_on(key(players, F, favors)) :-
    falls_short(_, no_town(_, Count, Value, Buildings, _)), Count >= Buildings, lower_town_value(_, Value), mover(F).

%! say town_founded(Start, Count, Value)
%! en The group around {Start} has {Count*building} worth {Value}, and founds a town.
%! cs Skupina kolem {Start} má {Count*building:acc} o hodnotě {Value} a zakládá město.
%! say no_town(Start, Count, Value, Buildings, Worth)
%! en The group around {Start} has {Count*building} worth {Value}; a town there takes {Buildings} worth {Worth}.
%! cs Skupina kolem {Start} má {Count*building:acc} o hodnotě {Value}; město tam vyžaduje {Buildings*building:acc} o
%!    hodnotě {Worth}.

%! rule tm/town.grow effect
%! en Growing a town: buildings joined to a town become part of it and never found another.
%! cs Růst města: budovy připojené k městu se stávají jeho součástí a další město už nezaloží.

applies("tm/town.grow", town_grows(Start)) :- grows(Start), not lowers_value(_).

%! say town_grows(Start)
%! en {Start} is part of an existing town, so no new town is founded.
%! cs Pole {Start} je součástí existujícího města, takže nové město nevzniká.

% ---- Groups that only shipping, a tunnel or a carpet links ----

surveyed(F) :- town_unearned, mover(F).
loosely_enough(Start) :-
    falls_short(Start, _), area(F, Start, Hex), not group(after, Start, Hex), value_needed(after, Worth),
    #sum { Value, Each : area(F, Start, Each), stands(after, Each, Building), power_value(Building, Value) } >= Worth.
broken("tm/1.3a", no_town_indirectly) :- loosely_enough(_).
left_apart(Start) :- falls_short(Start, _), across_river(_, F, Other), mover(F), not group(after, Start, Other).
left_apart(Start) :-
    falls_short(Start, _), leaper(F), touches(Start, Between), touches(Between, Other), building(F, Other, _),
    not group(after, Start, Other).
withheld("tm/1.3a", no_town_indirectly) :-
    left_apart(_), value_needed(after, Worth),
    #sum { Value, Hex : stands(after, Hex, Building), power_value(Building, Value) } >= Worth.

%! say no_town_indirectly
%! en Buildings linked only by shipping, a tunnel or a carpet do not count together for a town.
%! cs Budovy propojené jen plavbou, tunelem nebo kobercem se pro město nesčítají.
