%! rule civ/city-state.mohenjo-daro effect
%! en Mohenjo Daro: when its holder places control tokens, every difficulty is 1 lower.
%! cs Mohenjo Daro: když držitel karty umisťuje žetony kontroly, je každá náročnost o 1 nižší.

% Only when a control token is placed.
reduced_by(Levels) :- places_token(_), own_number("Mohenjo Daro", discount, Levels).
helps("Mohenjo Daro", as_written) :- reduced_by(_).
considered("Mohenjo Daro") :- mover(Player), diplomacy(Player, "Mohenjo Daro", _), terrain_rule(_).
