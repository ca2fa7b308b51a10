% The four decks of wonders, and turning up the next card under civ/PRUMYSL.7: reveal(Wonder).

% In a dealt game, so many cards of each era are left in a deck or on top of it.
cards_left(Type, Era, Total - Removed) :-
    dealt_for(Players), world_wonder(_, Type, Era),
    Total = #count { Wonder : world_wonder(Wonder, Type, Era), not wonder(_, Wonder, _) },
    Removed = #sum { Count : wonders_removed(Players, Era, Count) }.

% last_of_deck(Wonder): no card lies under it.
last_of_deck(Wonder) :-
    builds_wonder(Wonder, _), world_wonder(Wonder, Type, _), dealt_for(_),
    #sum { Count, Era : cards_left(Type, Era, Count) } <= 1.

% may_come_next(Wonder): it is not built, and the eras lie in order.
out_of_order(Wonder) :-
    world_wonder(Wonder, Type, Era), wonder(_, Built, _), world_wonder(Built, Type, Later), Later > Era.
out_of_order(Wonder) :- world_wonder(Wonder, Type, Era), cards_left(Type, Era, Count), Count <= 0.
out_of_order(Wonder) :- world_wonder(Wonder, Type, Era), cards_left(Type, Earlier, Count), Earlier < Era, Count > 0.
may_come_next(Wonder) :-
    on_offer(unknown), world_wonder(Wonder, _, _), not wonder(_, Wonder, _), not out_of_order(Wonder).

% face_down(Type): the top card of that deck is not known.
face_down(Type) :-
    may_come_next(Wonder), world_wonder(Wonder, Type, _),
    #count { Other : on_offer(Other), world_wonder(Other, Type, _) } = 0.

% A situation that does not list the face-up wonders keeps no note of one.
reveals(Wonder, Type) :- does(reveal(Wonder)), world_wonder(Wonder, Type, _), not on_offer(any).
adds(on_offer(Wonder)) :- reveals(Wonder, _).
drops(on_offer(unknown)) :- reveals(_, Type), #count { Other : face_down(Other), Other != Type } = 0.
applies("civ/PRUMYSL.7", turned_up(Wonder)) :- does(reveal(Wonder)).
broken("civ/PRUMYSL.7", built_before(Wonder)) :- does(reveal(Wonder)), wonder(_, Wonder, _).
broken("civ/PRUMYSL.7", nothing_to_turn_up(Wonder)) :- reveals(Wonder, Type), not face_down(Type).
broken("civ/PRUMYSL.7", cannot_come_next(Wonder)) :-
    reveals(Wonder, Type), face_down(Type), not may_come_next(Wonder), not wonder(_, Wonder, _).
open(reveal, to_turn_up(Type)) :- does(end), dealt_for(_), face_down(Type).
