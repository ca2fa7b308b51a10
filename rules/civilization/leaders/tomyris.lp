%! rule civ/leader.tomyris effect
%! en Tomyris (Scythia): +3 in attack or defence when the defending space is grassland or hills.
%! cs Tomyris (Skythie): +3 k útoku i obraně, je-li bráněným polem louka nebo kopce.

% Once, on grassland or hills.
tomyris_fights_on(Side, Player, Terrain) :-
    side(Side, Player), leader(Player, "Tomyris"), target(Hex), ground(Hex, Terrain).
bonus_times(Side, "Tomyris", 1) :- tomyris_fights_on(Side, _, (grassland; hills)).
considered("Tomyris") :- side(_, Player), leader(Player, "Tomyris").

% Unknown ground may be either.
term(best, attack, "Tomyris", Amount) :-
    tomyris_fights_on(attack, Player, unknown), number(Player, "Tomyris", extra, Amount).
term(worst, defence, "Tomyris", Amount) :-
    tomyris_fights_on(defence, Player, unknown), number(Player, "Tomyris", extra, Amount).
unconfirmed("Tomyris", terrain_of_natural(Hex)) :- tomyris_fights_on(_, _, natural_wonder), target(Hex), owner(Hex, _).
