%! rule civ/city-state.kumasi effect
%! en Kumasi: while its holder resolves culture or industry, forest has difficulty 1.
%! cs Kumasi: když držitel karty vyhodnocuje kulturu nebo průmysl, má les náročnost 1.

% Only for the culture and industry cards.
lowered(Case, Hex, "Kumasi", Level) :-
    diplomacy(_, "Kumasi", _), resolving((culture; industry), _), in_view(Hex), ground(Hex, forest),
    own_number("Kumasi", difficulty, Level), case(Case).
considered("Kumasi") :- mover(Player), diplomacy(Player, "Kumasi", _), target(Hex), ground(Hex, forest).
