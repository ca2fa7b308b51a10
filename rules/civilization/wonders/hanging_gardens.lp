%! rule civ/wonder.hanging-gardens restriction
%! en Hanging Gardens: at the start of the turn, its owner may place a token next to their city, on difficulty 4 or
%!    less.
%! cs Hanging Gardens (Visuté zahrady): na začátku tahu smí vlastník umístit žeton ke svému městu na terén náročnosti
%!    nejvýše 4.

at_turn_start("Hanging Gardens").
places_without_card("Hanging Gardens").

% The token is placed like any other, with the wonder's number in place of a slot.
hanging_gardens_token(Hex) :- uses("Hanging Gardens", Hex, _).
places_token(Hex) :- hanging_gardens_token(Hex).
limit(Case, Level + Relief) :-
    hanging_gardens_token(_), own_number("Hanging Gardens", difficulty, Level), difficulty_reduction(Relief),
    case(Case).
refuses("Hanging Gardens", Detail) :- hanging_gardens_token(_), terrain_fault(_, Detail).
refuses("Hanging Gardens", no_city_beside(Hex, Player)) :-
    hanging_gardens_token(Hex), not by_own_city(Hex), not needs_no_city(Hex), mover(Player).
