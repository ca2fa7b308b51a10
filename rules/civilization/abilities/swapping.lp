% What the abilities that swap two cards of the focus row share.

% swaps(Card, First, Second): by that card's ability, two cards of the row change places.
% row_card(Name, Card): the card of the row that is meant by its own name or by its type.
row_card(Card, Card) :- swaps(_, _, _), mover(Player), card(Player, Card).
row_card(Type, Card) :- swaps(_, _, _), mover(Player), card(Player, Card), focus_card(Card, Type, _).

% swapped(Name, Other): the two names, in either order.
swapped(Name, Other) :- swaps(_, Name, Other).
swapped(Name, Other) :- swaps(_, Other, Name).

% They must be two different cards of the row.
refuses(Source, not_held(Player, Name)) :- swaps(Source, _, _), swapped(Name, _), not row_card(Name, _), mover(Player).
refuses(Source, same_card) :- swaps(Source, Name, Other), row_card(Name, Card), row_card(Other, Card).

% new_slot(Card, Slot): each card takes the slot of the other.
new_slot(Card, Slot) :-
    swapped(Name, Other), row_card(Name, Card), row_card(Other, Partner), mover(Player), slot(Player, Partner, Slot).
sets(slot(Player, Card, Slot)) :- new_slot(Card, Slot), mover(Player).
drops(slot(Player, Card, Slot)) :- swapped(Name, _), row_card(Name, Card), mover(Player), slot(Player, Card, Slot).
drops(unstated(Player, row, How)) :- swaps(_, _, _), mover(Player), unstated(Player, row, How).
