% How barbarians move and return. raids.lp has what they do to the space that they enter.

% removes(Name): that barbarian leaves the map.
% moves_to(Name, Hex): it goes to that space.
drops(barbarian(Name, Hex)) :- removes(Name), barbarian(Name, Hex).
sets(barbarian(Name, Hex)) :- moves_to(Name, Hex).

% One that leaves is remembered by its letter, or else only counted.
lettered(Name) :- removes(Name), Name >= a.
adds(defeated(Name)) :- lettered(Name).
sets(unnamed_defeated(Before + Count)) :-
    removes(_), unnamed_defeated(Before), Count = #count { Name : removes(Name), not lettered(Name) }.

%! rule civ/BARBARI.1 effect
%! en Barbarian movement: one die gives the direction, and every barbarian moves one space that way. It goes on over
%!    water, and turns back at the map's edge.
%! cs Pohyb barbarů: jeden hod určí směr a všichni barbaři se tím směrem posunou o jedno pole. Přes vodu pokračují
%!    dál a na okraji mapy se obrátí.

% barbarian_heads(Name, Hex, Direction): the barbarian there sets out that way.
barbarian_heads(Name, Hex, Direction) :-
    does(march(Direction)), barbarian(Name, Hex), not switched_off("civ/BARBARI.1").

% opposite(Direction, Back): the other way.
opposite(Direction, Back) :- direction(Direction, Across, Down), direction(Back, -Across, -Down).

% barbarian_crosses(Name, Direction, Hex): its own space, and the water that it crosses that way. At the edge it turns
%     back.
barbarian_crosses(Name, Direction, Hex) :- barbarian_heads(Name, Hex, Direction).
barbarian_crosses(Name, Back, Hex) :-
    barbarian_heads(Name, Hex, Direction), meets_edge(Name, Direction), opposite(Direction, Back),
    not neighbour(Hex, Direction, _).
barbarian_crosses(Name, Back, Hex) :-
    barbarian_heads(Name, Hex, Direction), meets_edge(Name, Direction), opposite(Direction, Back),
    not reading("back-to-shore").
barbarian_crosses(Name, Direction, Next) :-
    barbarian_crosses(Name, Direction, Hex), neighbour(Hex, Direction, Next), ground(Next, water).

% meets_edge(Name, Direction): that way it would leave the map.
meets_edge(Name, Direction) :- barbarian_crosses(Name, Direction, Hex), not neighbour(Hex, Direction, _).

% comes_to(Name, Hex): the first land on its way.
comes_to(Name, Next) :-
    barbarian_crosses(Name, Direction, Hex), neighbour(Hex, Direction, Next), not ground(Next, water).

% enters(Name, Hex): it goes on to that space.
% closed_to_barbarians(Hex): an ability keeps it out.
enters(Name, Hex) :- comes_to(Name, Hex), not closed_to_barbarians(Hex).
moves_to(Name, Hex) :- enters(Name, Hex), not piece(Hex, _, reinforced).

% On unknown ground nothing more can be said.
lost_track(From) :- enters(Name, Hex), unknown_space(Hex), barbarian(Name, From).
depends(unknown, key(map), walks_off(From)) :- lost_track(From).
halt :- lost_track(_).
applies("civ/BARBARI.1", marches(From, Hex)) :- enters(Name, Hex), barbarian(Name, From), not unknown_space(Hex).
applies("civ/BARBARI.1", turns_back(From)) :- barbarian_heads(Name, From, Direction), meets_edge(Name, Direction).

% With no land either way it stays. No source confirms that, or the turning back beyond water.
stuck(From) :- barbarian_heads(Name, From, _), not comes_to(Name, _).
withheld("civ/BARBARI.1", stays(From)) :- barbarian_heads(Name, From, _), not enters(Name, _).
withheld("civ/BARBARI.1", no_barbarians) :- does(march(_)), not barbarian(_, _).
unconfirmed("map-edge", no_land_either_way(From)) :- stuck(From), not reading("back-to-shore").
turns_on_water(From) :-
    barbarian_heads(Name, From, Direction), meets_edge(Name, Direction), neighbour(From, Direction, _).
unconfirmed("map-edge", edge_beyond_water(From)) :- turns_on_water(From), not reading("back-to-shore").
turns_on("back-to-shore") :- turns_on_water(_).

%! rule civ/BARBARI.2 restriction
%! en Barbarians on one space: the die is rolled again and one of them moves, until none share a space.
%! cs Více barbarů na jednom poli: hází se znovu a jedni z nich se posunou, dokud pole nesdílejí žádní.

% stacked(Hex): several barbarians share the space. One of them moves, as often as it takes.
stacked(Hex) :- barbarian(Name, Hex), barbarian(Other, Hex), Name < Other, not switched_off("civ/BARBARI.2").
barbarian_heads(Last, Hex, Direction) :- does(scatter(Hex, Direction)), Last = #max { Name : barbarian(Name, Hex) }.
broken("civ/BARBARI.2", not_stacked(Hex)) :- does(scatter(Hex, _)), not stacked(Hex).
applies("civ/BARBARI.2", as_written) :- does(scatter(_, _)).
applies("civ/BARBARI.2", stacked(Hex)) :- does(end), not mover(_), stacked(Hex).
open(barbarians, stacked(Hex)) :- does(end), stacked(Hex).

% Play does not go on from a move of theirs until they are parted.
adds(due(barbarians)) :- does(end), not mover(_), stacked(_).
drops(due(barbarians)) :- does(end), due(barbarians), not stacked(_).
broken("civ/BARBARI.2", stacked(Hex)) :- moves_on, due(barbarians), stacked(Hex).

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

% Anything but a caravan keeps it off the map.
kept_out(Name, Hex, What) :- waiting(Name), spawn_point(Name, Hex), content(Hex, What), What != caravan.

% returns(Name, Hex): the defeated barbarian comes back there.
returns(Name, Hex) :- waiting(Name), spawn_point(Name, Hex), not kept_out(Name, _, _).
moves_to(Name, Hex) :- returns(Name, Hex).
drops(defeated(Name)) :- returns(Name, _).
adds(defeated(Name)) :- kept_out(Name, _, _).
sets(unnamed_defeated(0)) :- all_unclaimed.
applies("civ/BARBARI.8", comes_back(Hex)) :- returns(_, Hex).
withheld("civ/BARBARI.8", kept_out(Hex, What)) :- kept_out(_, Hex, What).
withheld("civ/BARBARI.8", none_defeated) :- does(spawn), not waiting(_), not home_unknown.
rests_on(key("defeated-barbarians")) :- does(spawn).

%! rule civ/BARBARI.10 restriction general
%! en A barbarian on a city-state: no caravan may go there, and the city-state cannot be attacked. The barbarian can.
%! cs Barbaři v městském státě: nelze tam jet karavanou ani na městský stát útočit. Na barbary ano.

% A caravan goes to the city-state or through it, or it is attacked.
approached(Hex) :- moves_caravan(_, Hex), free_city_state(_, Hex).
approached(Hex) :- attacked(Hex, city_state, _).
approached(Hex) :- moves_caravan(_, _), blocker(Hex, barbarian).
broken("civ/BARBARI.10", besieged(Name)) :- approached(Hex), barbarian(_, Hex), city_state(Name, Hex).
applies("civ/BARBARI.10", not_besieged(Name)) :- approached(Hex), city_state(Name, Hex), barbarian(_, _).
applies("civ/BARBARI.10", barbarian_is_target(Name)) :- attacked(Hex, barbarian, _), city_state(Name, Hex).
