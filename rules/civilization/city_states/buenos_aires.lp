%! rule civ/city-state.buenos-aires effect
%! en Buenos Aires: a wonder costs its holder 2 less if they have none of its type.
%! cs Buenos Aires: div stojí držitele karty o 2 méně, pokud ještě nemá žádný div jeho zaměření.

% Only while the holder has no wonder of that type.
discount(Case, Wonder, "Buenos Aires", Amount) :-
    priced(Wonder), own_number("Buenos Aires", discount, Amount), world_wonder(Wonder, Type, _), mover(Player),
    case(Case), #count { Other : wonder(Player, Other, _), world_wonder(Other, Type, _) } = 0.
considered("Buenos Aires") :- builds_wonder(_, _), mover(Player), diplomacy(Player, "Buenos Aires", _).
