%! rule civ/wonder.pyramids restriction
%! en Pyramids: on building them, up to three cards of level I become level II.
%! cs Pyramids (Pyramidy): při jejich stavbě se až tři karty I. věku změní na karty II. věku.

upgrading_wonder("Pyramids").

% Only cards of level I.
refuses("Pyramids", not_one_level(Card, Old)) :-
    by_wonder("Pyramids"), new_card(Card, _, _), replaces(Old, _, Level), Level > 1.
