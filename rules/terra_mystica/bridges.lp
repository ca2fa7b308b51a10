% Placing a bridge. The command names the smaller hex first.

%! rule tm/bridge.place restriction
%! en Placing a bridge: it goes on a free bridge site with a building of the builder's at one end at least.
%! cs Stavba mostu: patří na volné místo pro most, s vlastní budovou alespoň na jednom konci.

understood :- does(bridge(_, _)).
bridge_owed :- does(bridge(_, _)), mover(F), owed(F, bridge, _).
uses(F, bridge, 1) :- bridge_owed, mover(F).
adds(bridge(F, Hex, Other)) :- does(bridge(Hex, Other)), mover(F).

anchored(Hex) :- does(bridge(Hex, _)), mover(F), building(F, Hex, _).
anchored(Hex) :- does(bridge(_, Hex)), mover(F), building(F, Hex, _).
broken("tm/bridge.place", no_bridge_granted(F)) :- does(bridge(_, _)), mover(F), not bridge_owed.
broken("tm/bridge.place", no_bridge_site(Hex, Other)) :- does(bridge(Hex, Other)), not bridge_site(Hex, Other).
broken("tm/bridge.place", bridge_stands(Hex, Other)) :- does(bridge(Hex, Other)), bridged(Hex, Other).
broken("tm/bridge.place", bridge_unanchored(F, Hex, Other)) :- does(bridge(Hex, Other)), mover(F), not anchored(_).
applies(("tm/bridge.place"; "tm/1.3a"), bridge_joins(Hex, Other)) :-
    does(bridge(Hex, Other)), bridge_site(Hex, Other), anchored(_).
none_left(bridge, Pieces) :-
    does(bridge(_, _)), mover(F), pieces(bridge, Pieces), #count { Hex, Other : bridge(F, Hex, Other) } >= Pieces.

%! say no_bridge_granted(F)
%! en The {F} have no bridge to place: an action must give them one first.
%! cs {F} nemají most k položení: nejdřív jej musí získat akcí.
%! say no_bridge_site(Hex, Other)
%! en There is no bridge site between {Hex} and {Other}.
%! cs Mezi {Hex} a {Other} není místo pro most.
%! say bridge_stands(Hex, Other)
%! en A bridge joins {Hex} and {Other} already.
%! cs Mezi {Hex} a {Other} už most stojí.
%! say bridge_unanchored(F, Hex, Other)
%! en The {F} have a building neither on {Hex} nor on {Other}.
%! cs {F} nemají budovu na {Hex} ani na {Other}.
%! say bridge_joins(Hex, Other)
%! en The bridge makes {Hex} and {Other} directly adjacent.
%! cs Díky mostu spolu pole {Hex} a {Other} přímo sousedí.
