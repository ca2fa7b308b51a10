% How barbarians move and return. raids.lp has what they do to the space that they enter.

% removes(Name) takes one off the map, and moves_to(Name, Hex) moves it.
drops(barbarian(Name, Hex)) :- removes(Name), barbarian(Name, Hex).
sets(barbarian(Name, Hex)) :- moves_to(Name, Hex).
lettered(Name) :- removes(Name), Name >= a.
adds(defeated(Name)) :- lettered(Name).
sets(unnamed_defeated(Before + Count)) :-
    removes(_), unnamed_defeated(Before), Count = #count { Name : removes(Name), not lettered(Name) }.

%! rule civ/BARBARI.1 effect
%! en Barbarian movement: one die gives the direction, and every barbarian moves one space that way. It goes on over
%!    water, and turns back at the map's edge.
%! cs Pohyb barbarů: jeden hod určí směr a všichni barbaři se tím směrem posunou o jedno pole. Přes vodu pokračují
%!    dál a na okraji mapy se obrátí.

heads(Name, Hex, Direction) :- does(march(Direction)), barbarian(Name, Hex).
opposite(Direction, Back) :- direction(Direction, Across, Down), direction(Back, -Across, -Down).
% wades(Name, Direction, Hex): its own space, and the water that it crosses that way.
wades(Name, Direction, Hex) :- heads(Name, Hex, Direction).
wades(Name, Back, Hex) :- heads(Name, Hex, Direction), meets_edge(Name, Direction), opposite(Direction, Back).
wades(Name, Direction, Next) :- wades(Name, Direction, Hex), neighbour(Hex, Direction, Next), ground(Next, water).
meets_edge(Name, Direction) :- wades(Name, Direction, Hex), not neighbour(Hex, Direction, _).
comes_to(Name, Next) :- wades(Name, Direction, Hex), neighbour(Hex, Direction, Next), not ground(Next, water).
enters(Name, Hex) :- comes_to(Name, Hex), not walled(Hex).
moves_to(Name, Hex) :- enters(Name, Hex), not piece(Hex, _, reinforced).
lost_track(From) :- comes_to(Name, Hex), uncharted(Hex), barbarian(Name, From).
depends(unknown, key(map), walks_off(From)) :- lost_track(From).
halt :- lost_track(_).

applies("civ/BARBARI.1", marches(From, Hex)) :- enters(Name, Hex), barbarian(Name, From), not uncharted(Hex).
applies("civ/BARBARI.1", turns_back(From)) :- heads(Name, From, Direction), meets_edge(Name, Direction).
stuck(From) :- heads(Name, From, _), not comes_to(Name, _).
withheld("civ/BARBARI.1", stays(From)) :- heads(Name, From, _), not enters(Name, _).
withheld("civ/BARBARI.1", no_barbarians) :- does(march(_)), not barbarian(_, _).
unconfirmed("map-edge", no_land_either_way(From)) :- stuck(From).
unconfirmed("map-edge", edge_beyond_water(From)) :-
    heads(Name, From, Direction), meets_edge(Name, Direction), neighbour(From, Direction, _).

%! say marches(From, Hex)
%! en The barbarian on {From} moves to {Hex}.
%! cs Barbaři z {From} jdou na {Hex}.
%! say turns_back(From)
%! en The barbarian on {From} would leave the map, so it goes the opposite way.
%! cs Barbaři z {From} by opustili mapu, a tak jdou opačným směrem.
%! say stays(From)
%! en The barbarian on {From} stays where it is.
%! cs Barbaři na {From} zůstávají na místě.
%! say no_barbarians
%! en No barbarian is on the map.
%! cs Na mapě žádní barbaři nejsou.
%! say walks_off(From)
%! en The barbarian on {From} moves onto ground that the map does not show. Draw it, or set `map-complete: true`.
%! cs Barbaři z {From} jdou na pole, které mapa neukazuje. Dokreslete je, nebo uveďte `mapa-úplná: ano`.
%! say no_land_either_way(From)
%! en No source says what the barbarian on {From} does with no land either way. It is left in place.
%! cs Žádný zdroj neříká, co udělají barbaři na {From}, když pevnina není ani jedním směrem. Zůstávají na místě.
%! say edge_beyond_water(From)
%! en No source says where a barbarian turns when only water lies between it and the edge. It turns on {From}.
%! cs Žádný zdroj neříká, kde se barbaři obrátí, dělí-li je od okraje jen voda. Obracejí se na {From}.

%! rule civ/BARBARI.2 restriction
%! en Barbarians on one space: the die is rolled again and one of them moves, until none share a space.
%! cs Více barbarů na jednom poli: hází se znovu a jedni z nich se posunou, dokud pole nesdílejí žádní.

stacked(Hex) :- barbarian(Name, Hex), barbarian(Other, Hex), Name < Other.
heads(Last, Hex, Direction) :- does(scatter(Hex, Direction)), Last = #max { Name : barbarian(Name, Hex) }.
broken("civ/BARBARI.2", not_stacked(Hex)) :- does(scatter(Hex, _)), not stacked(Hex).
applies("civ/BARBARI.2", as_written) :- does(scatter(_, _)).
applies("civ/BARBARI.2", stacked(Hex)) :- does(end), not mover(_), stacked(Hex).
open(barbarians, stacked(Hex)) :- does(end), stacked(Hex).

%! say not_stacked(Hex)
%! en {Hex} does not hold several barbarians.
%! cs Na poli {Hex} není více barbarů.
%! say stacked(Hex)
%! en Barbarians share {Hex}: roll again and move one (`then {Hex} moves east`).
%! cs Na {Hex} je více barbarů: hoďte znovu a jedny posuňte (`then {Hex} moves east`).

%! rule civ/BARBARI.8 effect
%! en Barbarians return: a defeated barbarian comes back to its own space only if that is empty or holds just a caravan,
%!    which is destroyed.
%! cs Návrat barbarů: poražení barbaři se vracejí na své pole, jen pokud je prázdné nebo je na něm pouze karavana;
%!    ta je zničena.

% Barbarians of unknown letter are placed only if they must be those of all the spaces not accounted for.
unclaimed(Name) :- does(spawn), spawn_point(Name, _), not defeated(Name), not barbarian(Name, _).
all_unclaimed :- does(spawn), unnamed_defeated(Count), #count { Name : unclaimed(Name) } = Count.
waiting(Name) :- does(spawn), defeated(Name).
waiting(Name) :- unclaimed(Name), all_unclaimed.
home_unknown :- does(spawn), unnamed_defeated(Count), Count > 0, not all_unclaimed.
home_unknown :- waiting(Name), not spawn_point(Name, _).
depends(unknown, key("spawn-points"), home_unknown) :- home_unknown.
kept_out(Name, Hex, What) :- waiting(Name), spawn_point(Name, Hex), content(Hex, What), What != caravan.
returns(Name, Hex) :- waiting(Name), spawn_point(Name, Hex), not kept_out(Name, _, _).
moves_to(Name, Hex) :- returns(Name, Hex).
drops(defeated(Name)) :- returns(Name, _).
adds(defeated(Name)) :- kept_out(Name, _, _).
sets(unnamed_defeated(0)) :- all_unclaimed.
applies("civ/BARBARI.8", comes_back(Hex)) :- returns(_, Hex).
withheld("civ/BARBARI.8", kept_out(Hex, What)) :- kept_out(_, Hex, What).
withheld("civ/BARBARI.8", none_defeated) :- does(spawn), not waiting(_), not home_unknown.
rests_on(key("defeated-barbarians")) :- does(spawn).

%! say home_unknown
%! en The situation does not say to which space each defeated barbarian returns.
%! cs Situace neuvádí, na které pole se kteří poražení barbaři vracejí.
%! say comes_back(Hex)
%! en A barbarian returns to {Hex+}.
%! cs Barbaři se vracejí na {Hex+}.
%! say kept_out(Hex, What)
%! en {Hex} holds {What+:a}, so its barbarian waits for the next spawning.
%! cs Na poli {Hex} je {What+}, a tak barbaři čekají na příští návrat.
%! say none_defeated
%! en No defeated barbarian is waiting to return.
%! cs Na návrat žádní poražení barbaři nečekají.

%! rule civ/BARBARI.10 restriction specific
%! en A barbarian on a city-state: no caravan may go there, and the city-state cannot be attacked. The barbarian can.
%! cs Barbaři v městském státě: nelze tam jet karavanou ani na městský stát útočit. Na barbary ano.

approached(Hex) :- drives(_, Hex), free_state(_, Hex).
approached(Hex) :- attacked(Hex, city_state, _).
approached(Hex) :- drives(_, _), blocker(Hex, barbarian).
broken("civ/BARBARI.10", besieged(Name)) :- approached(Hex), barbarian(_, Hex), city_state(Name, Hex).
applies("civ/BARBARI.10", not_besieged(Name)) :- approached(Hex), city_state(Name, Hex).
applies("civ/BARBARI.10", barbarian_is_target(Name)) :- attacked(Hex, barbarian, _), city_state(Name, Hex).

%! say besieged(Name)
%! en A barbarian stands on {Name}.
%! cs V městském státě {Name} stojí barbaři.
%! say not_besieged(Name)
%! en No barbarian stands on {Name}.
%! cs V městském státě {Name} barbaři nestojí.
%! say barbarian_is_target(Name)
%! en {Name} cannot be attacked while a barbarian stands on it, so this attack is on the barbarian.
%! cs Na městský stát {Name} nelze útočit, dokud v něm stojí barbaři, a tak útok míří na ně.

%! rule civ/city-state.seoul restriction
%! en Seoul: at the start of the turn, its holder may move a barbarian one step to an empty land space.
%! cs Seoul (Soul): na začátku tahu smí držitel posunout barbary o jedno pole na prázdnou pevninu.

at_turn_start("Seoul").
steps_aside("Seoul", From, To) :- uses("Seoul", From, To).
moves_to(Last, To) :- uses("Seoul", From, To), Last = #max { Name : barbarian(Name, From) }.
refuses("Seoul", no_barbarian_on(From)) :- uses("Seoul", From, _), not barbarian(_, From).

%! say no_barbarian_on(Hex)
%! en No barbarian is on {Hex}.
%! cs Na poli {Hex} barbaři nejsou.
