%! rule civ/diplomacy.embassy effect
%! en Embassy: when the holder's caravan reaches the giver's capital, the giver gains a trade token and the holder
%!    a resource.
%! cs Embassy (velvyslanectví): když držitelova karavana dojede do dárcova hlavního města, získá dárce žeton zboží
%!    a držitel surovinu.

% The card counts if it was held before, or is taken on this visit.
visits_embassy_giver(Hex, Giver) :- visits_rival(Hex, Giver), mover(Player), diplomacy(Player, "Embassy", Giver).
takes_embassy(Hex, Giver) :-
    offered("Embassy", Giver), card_offer(_, Hex), mover(Player), not diplomacy(Player, "Embassy", Giver).
visits_embassy_giver(Hex, Giver) :- takes_embassy(Hex, Giver).

% It pays only at the capital.
embassy_pays(Giver) :- visits_embassy_giver(Hex, Giver), piece(Hex, _, capital).
earns(Giver, trade, 1) :- embassy_pays(Giver).
earns(Player, resource, 1) :- embassy_pays(_), mover(Player), in_supply(_).
helps("Embassy", as_written) :- embassy_pays(_).
considered("Embassy") :- visits_embassy_giver(_, _).
unconfirmed("Embassy", first_trip) :- embassy_pays(_), takes_embassy(_, _).
