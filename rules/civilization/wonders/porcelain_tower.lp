%! rule civ/wonder.porcelain-tower restriction
%! en Porcelain Tower: on building it, up to two cards rise by one level.
%! cs Porcelain Tower (Porcelánová věž): při její stavbě postoupí až dvě karty o jeden věk.

upgrading_wonder("Porcelain Tower").

% No card rises twice.
refuses("Porcelain Tower", not_one_level(Card, Old)) :-
    by_wonder("Porcelain Tower"), new_card(Card, _, _), old_card(Old), action(raised(Old)).
