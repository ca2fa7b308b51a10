%! rule civ/wonder.oracle restriction
%! en Oracle: at the start of the turn, its owner may swap two neighbouring cards of the focus row.
%! cs Oracle (Věštírna): na začátku tahu smí její vlastník prohodit dvě sousední karty ve své řadě.

at_turn_start("Oracle").
swaps("Oracle", First, Second) :- uses("Oracle", First, Second).

% The two cards must be neighbours, which cannot be told if a slot is unknown.
refuses("Oracle", cards_apart(Card, Other)) :-
    swaps("Oracle", _, _), new_slot(Card, Slot), new_slot(Other, Higher), Higher > Slot + 1.
depends(unknown, key(players, Player, "focus-row"), neighbours_unknown) :-
    swaps("Oracle", _, _), swapped(Name, _), row_card(Name, Card), unplaced(Card), mover(Player).
