% Placing a bridge. The command names the smaller hex first.

%! rule tm/bridge.place restriction
%! en Placing a bridge: it goes on a free bridge site with a building of the builder's at one end at least.
%! cs Stavba mostu: patří na volné místo pro most, s vlastní budovou alespoň na jednom konci.

understood :- does(bridge(_, _)).

% A bridge must have been granted, by an action.
bridge_owed :- does(bridge(_, _)), mover(Faction), owed(Faction, bridge, _).
uses(Faction, bridge, 1) :- bridge_owed, mover(Faction).
broken("tm/bridge.place", no_bridge_granted(Faction)) :- does(bridge(_, _)), mover(Faction), not bridge_owed.

% It goes on a bridge site that is still free.
broken("tm/bridge.place", no_bridge_site(Hex, Other)) :- does(bridge(Hex, Other)), not bridge_site(Hex, Other).
broken("tm/bridge.place", bridge_stands(Hex, Other)) :- does(bridge(Hex, Other)), bridged(Hex, Other).

% own_bridge_end(Hex): the mover has a building on this end of the new bridge.
own_bridge_end(Hex) :- does(bridge(Hex, _)), mover(Faction), building(Faction, Hex, _).
own_bridge_end(Hex) :- does(bridge(_, Hex)), mover(Faction), building(Faction, Hex, _).
broken("tm/bridge.place", bridge_unanchored(Faction, Hex, Other)) :-
    does(bridge(Hex, Other)), mover(Faction), not own_bridge_end(_).
applies("tm/bridge.place", bridge_joins(Hex, Other)) :-
    does(bridge(Hex, Other)), bridge_site(Hex, Other), own_bridge_end(_).
adds(bridge(Faction, Hex, Other)) :- does(bridge(Hex, Other)), mover(Faction).

% The sites follow from the layout, and the board's own marks may differ.
unconfirmed("bridge-sites", bridge_marks_unseen) :- does(bridge(_, _)), bridge_marks(unseen).
