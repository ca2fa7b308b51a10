% How the ice factions transform.

%! rule tm/transform.ice restriction
%! en Making ice: it takes the spades that the shortest way to the starting terrain would, and one spade on the starting
%!    terrain itself. An ice faction may make other terrains too, but never its starting one, and builds only on ice.
%! cs Vytvoření ledu: stojí tolik lopat, kolik nejkratší cesta ke startovnímu terénu, a na samotném startovním terénu
%!    jednu. Ledová rasa smí vytvářet i jiné terény, ne však svůj startovní, a staví jen na ledu.

% ice_start(Start): the mover is an ice faction, with this starting terrain. On the cycle, it stands for ice.
ice_start(Start) :- mover(Faction), pair(Faction, ice), starting_terrain(Faction, Start).
digs_towards(Faction, Start) :- ice_start(Start), mover(Faction).

% ice_way(From, Direction, Steps): the way from a terrain to ice.
ice_way(From, Direction, Steps) :- ice_start(Start), short_way(From, Start, Direction, Steps).
ice_way(Start, 1, Steps) :- ice_start(Start), ice_from_start(Steps).

% freezes(Hex, From, Steps): the step turns the hex into ice, for so many spades.
freezes(Hex, From, Steps) :- to_transform(Hex, From, ice, _), ice_way(From, _, Steps).
route(Hex, Direction, Steps) :- freezes(Hex, From, Steps), ice_way(From, Direction, Steps).
digs(Hex, ice, Direction * Steps) :- freezes(Hex, _, _), route(Hex, Direction, Steps).
applies("tm/transform.ice", freezes(Hex, From, Start, Steps)) :- freezes(Hex, From, Steps), ice_start(Start).

% For the rules on free spades (FAQ 1.1d), ice is their home terrain.
ends_home(Hex) :- freezes(Hex, _, _).
ends_home(Hex) :- dug_in_all(Hex, _, _), changed(Hex, ice).
ends_home(Hex) :- dug_in_all(Hex, _, _), ice_start(_), this_action(built(Hex)).

% The spades in hand are too few, or the command names another number.
broken("tm/transform.ice", freezes(Hex, From, Start, Steps)) :-
    freezes(Hex, From, Steps), ice_start(Start), lacks_spades(_).
broken("tm/transform.ice", freezes(Hex, From, Start, Steps)) :-
    freezes(Hex, From, Steps), ice_start(Start), to_transform(Hex, _, _, Using), Using != any, Using != Steps.

% The starting terrain is neither made nor built on as it is.
makes_start(Start) :- round_the_cycle(_, From, Start, _), ice_start(Start), From != Start.
broken("tm/transform.ice", start_becomes_ice(Start)) :- makes_start(Start).
broken("tm/transform.ice", start_is_not_ice(Hex, Start)) :-
    builds(Hex), vacant(Hex), terrain(Hex, Start), ice_start(Start), not to_transform(Hex, _, _, _).

unconfirmed("ice-to-start", start_unsettled) :- makes_start(_).
site_alone("ice-from-start") :- freezes(_, Start, _), ice_start(Start).
site_alone("ice-from-start") :- builds(Hex), vacant(Hex), terrain(Hex, Start), ice_start(Start).
site_alone("ice-other-terrain") :- round_the_cycle(_, _, To, _), ice_start(Start), To != Start.
site_alone("ice-short-way") :-
    freezes(_, From, _), ice_start(Start), short_way(From, Start, Direction, _), way(From, Start, -Direction, Long),
    spades_held(Long).
