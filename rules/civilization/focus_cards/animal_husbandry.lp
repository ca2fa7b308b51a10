%! rule civ/card.animal-husbandry effect
%! en Animal Husbandry: a city may also be built where the player's caravan stands, which then goes back to its card.
%! cs Animal Husbandry (chov zvířat): město lze postavit i tam, kde stojí hráčova karavana; ta se pak vrací na kartu.

% The caravan is used only if the space is not in range anyway.
builds_on_caravan(Hex) :- builds_city(Hex), resolving(_, "Animal Husbandry"), mover(Player), caravans(Player, Hex, _).
builds_by_caravan(Hex) :- builds_on_caravan(Hex), not way(worst).
needs_no_way(Case) :- builds_by_caravan(_), case(Case).
caravan_change(Player, Hex, -1) :- builds_by_caravan(Hex), mover(Player).
helps("Animal Husbandry", as_written) :- builds_by_caravan(_).
considered("Animal Husbandry") :- builds_on_caravan(_).
