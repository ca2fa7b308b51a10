%! rule civ/card.currency effect
%! en Currency: a caravan that ends on a barbarian removes it from the map, and earns nothing for it.
%! cs Currency (měna): karavana, která skončí na barbarech, je odstraní z mapy a nic za to nezíská.

% Not on a city-state, which a barbarian closes to caravans.
may_end_on_barbarian(To) :- moves_caravan(_, To), resolving(_, "Currency"), barbarian(_, To), not city_state(_, To).
removes(Name) :- may_end_on_barbarian(Hex), barbarian(Name, Hex).
helps("Currency", as_written) :- may_end_on_barbarian(_).
considered("Currency") :- resolving(_, "Currency"), blocker(_, barbarian).
