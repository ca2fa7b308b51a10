%! rule civ/wonder.venetian-arsenal restriction
%! en Venetian Arsenal: once a turn, a card resolved from slot 5 may be resolved again as if in slot 1.
%! cs Venetian Arsenal (Benátský arzenál): jednou za tah lze kartu zahranou z pozice 5 vyhodnotit znovu jako z pozice 1.

after_reset("Venetian Arsenal").
at_no_set_time("Venetian Arsenal").

% The slot of each card played is noted, since the wonder may be built or captured with that very card.
adds(this_turn(played_from(Case, Card, Slot))) :- plays(_, Card), from_slot(Case, Slot).
from_top(Case, Card) :-
    this_turn(played_from(Case, Card, Slot)), own_number("Venetian Arsenal", slot, Least), Slot >= Least.
grants_slot_one_play("Venetian Arsenal") :-
    plays_second_card(_, Card), from_top(best, Card), mover(Player), not used(Player, "Venetian Arsenal").

% If its slot is unknown, so is the answer.
depends(unknown, key(players, Player, "focus-row"), slot_needed(Card, Slot)) :-
    grants_slot_one_play("Venetian Arsenal"), plays(_, Card), not from_top(worst, Card), mover(Player),
    own_number("Venetian Arsenal", slot, Slot).
