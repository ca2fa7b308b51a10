% A turn: choose a focus card, resolve it, reset it. `end` closes the row, and `finish` a card before its end.

% closing: the card being resolved is done with.
closing :- does(finish).
closing :- does(end).

% free_slot(Slot): the situation does not say which of the mover's cards is there.
free_slot(Slot) :- mover(Player), row_slot(Slot), not slot(Player, _, Slot).

% position(Case, Card, Slot): where a card is in the mover's row. One of unknown slot is in one of the free slots.
position(Case, Card, Slot) :- mover(Player), slot(Player, Card, Slot), case(Case).

% unplaced(Card): the slot of this card of the mover's is not known.
unplaced(Card) :- mover(Player), card(Player, Card), not slot(Player, Card, _).
position(worst, Card, Least) :- unplaced(Card), Least = #min { Slot : free_slot(Slot) }.
position(best, Card, Most) :- unplaced(Card), Most = #max { Slot : free_slot(Slot) }.

%! rule civ/turn.card restriction general
%! en The turn: in turn, each player resolves one card of their focus row, if need be with no effect.
%! cs Tah: hráč na tahu vyhodnotí jednu kartu ze své řady akčních karet, třeba i bez účinku.

% matching(Card): the card of the row that is meant. It may be named by its type, unless the row has two of that type.
matching(Card) :- does(play(Type, any)), mover(Player), card(Player, Card), focus_card(Card, Type, _).
matching(Card) :- does(play(_, Card)), mover(Player), card(Player, Card).
card_ambiguous :- matching(Card), matching(Other), Card < Other.

% plays(Type, Card): the mover chooses this focus card.
plays(Type, Card) :- matching(Card), focus_card(Card, Type, _), not card_ambiguous, not earlier_card_unknown.
depends(unknown, key(move), which_card(Card)) :- card_ambiguous, matching(Card).
halt :- card_ambiguous.

% The card must be in the row.
broken("civ/turn.card", not_held(Player, Type)) :- does(play(Type, any)), mover(Player), not matching(_).
broken("civ/turn.card", not_held(Player, Card)) :- does(play(_, Card)), Card != any, mover(Player), not matching(_).

% One card a turn, unless an ability grants another.
broken("civ/turn.card", second_card) :- plays(_, _), this_turn(played(_)), not granted(_).

% takes_turn: the mover plays a card or uses a start-of-turn ability, which only the player on turn does.
takes_turn :- does(play(_, _)).
takes_turn :- does(use(Card, _, _)), at_turn_start(Card).
out_of_turn(Player, Other) :- takes_turn, mover(Player), turn(Other), Other != Player, not this_turn(resumed).
broken("civ/turn.card", not_on_turn(Player, Other)) :- out_of_turn(Player, Other).

% The row may be meant as the rest of the turn that has just ended.
broken("civ/turn.card", row_was_the_turn(Player, Card)) :-
    out_of_turn(Player, Other), plays(_, Card), slot(Player, Card, 1), seat(Player, Place),
    Seats = #count { Each : seat(Each, _) }, seat(Other, Place \ Seats + 1).

% The verdict names the card and its slot, and says so if the row was assumed.
applies("civ/turn.card", played_from(Card, Slot)) :-
    plays(_, Card), mover(Player), slot(Player, Card, Slot), not as_if_in_slot_one.
applies("civ/turn.card", played(Card)) :- plays(_, Card), unplaced(Card).
rests_on(key(players, Player, "focus-row"); key(players, Player, "focus-cards", Type)) :-
    does(play(Type, _)), mover(Player).
unconfirmed(Leader, disputed_row(Leader)) :-
    does(play(_, _)), mover(Player), unstated(Player, row, _), leader(Player, Leader), disputed_row(Leader).

% The card is now being resolved, and is to be reset afterwards.
adds(resolving(Type, Card)) :- plays(Type, Card).
adds(this_turn(played(Card))) :- plays(_, Card).
adds(action(resets)) :- plays(_, _), not as_if_in_slot_one.

% from_slot(Case, Slot): the slot from which the card is played.
from_slot(Case, Slot) :- plays(_, Card), position(Case, Card, Slot), not as_if_in_slot_one.

% It works at that slot, unless an ability says otherwise.
% raised(Case, Slot): an ability makes it work as if in this higher slot.
adds(strength(Case, Slot)) :- from_slot(Case, Slot), not raised(Case, _).
adds(strength(Case, Slot)) :- raised(Case, Slot).
adds(strength(Case, 1)) :- as_if_in_slot_one, case(Case).

% deed_of(Type): the command belongs to the focus card of this type.
% needs_card(Rule, Type): the same, with the rule that says so.
needs_card(Rule, Type) :- deed_of(Type), type_rule(Type, Rule).
broken(Rule, wrong_card(Type)) :- needs_card(Rule, Type), not resolving(Type, _).

% takes_slot(Rule, Slot, Detail): under that rule, the step needs the card in this slot or higher.
broken(Rule, Detail) :- takes_slot(Rule, Needed, Detail), strength(best, Slot), Slot < Needed.

% slot_needed(Slot): the step is legal only if the card, whose slot is unknown, is at least there.
slot_needed(Needed) :- takes_slot(_, Needed, _), strength(worst, Slot), Slot < Needed.
depends(unknown, key(players, Player, "focus-row"), slot_needed(Card, Slot)) :-
    slot_needed(Slot), mover(Player), resolving(_, Card).

%! rule civ/turn.reset effect general
%! en Reset: the played card goes to slot 1, and the cards that were below it move up one slot.
%! cs Vrácení karty: zahraná karta jde na pozici 1 a karty, které byly pod ní, se posunou o jednu výš.

% A card is reset before the next is played, and before an ability that follows the reset. The end of the row resets the
% last one.
unwritten_step(3, finish).
calls_for(play, finish).
comes_before(finish, play).
comes_before(finish, use(Card)) :- after_reset(Card).

% The card goes to slot 1, and those below it move up.
resets(Card) :- closing, resolving(_, Card), action(resets).
sets(slot(Player, Card, 1)) :- resets(Card), mover(Player).
sets(slot(Player, Other, Slot + 1)) :-
    resets(Card), position(worst, Card, From), mover(Player), slot(Player, Other, Slot), Slot < From.

% A card that may have been below it or above it is now in an unknown slot.
drops(slot(Player, Other, Slot)) :-
    resets(Card), position(worst, Card, Least), position(best, Card, Most), mover(Player), slot(Player, Other, Slot),
    Least < Slot, Slot < Most.
drops(unstated(Player, row, How)) :- resets(_), mover(Player), unstated(Player, row, How).
applies("civ/turn.reset", reset(Card)) :- resets(Card).
withheld("civ/turn.reset", not_reset(Card)) :- closing, resolving(_, Card), not action(resets), not action(resumed).

% The reset is noted until a card of another type is played.
adds(this_turn(just_reset(Type))) :- does(finish), resets(Card), focus_card(Card, Type, _).
drops(this_turn(just_reset(Type))) :- this_turn(just_reset(Type)), plays(Other, _), Other != Type.

% What was noted while the card was resolved is forgotten.
drops(resolving(Type, Card)) :- closing, resolving(Type, Card).
drops(strength(Case, Slot)) :- closing, strength(Case, Slot).
drops(count(What, Number)) :- closing, count(What, Number).
drops(action(What)) :- closing, action(What).

% At the end of the turn, the next player is on turn. What works once a turn is ready again when no attack is open.
drops(this_turn(What)) :- does(end), this_turn(What).

% turn_ends(Player): the row has played a card.
turn_ends(Player) :- does(end), this_turn(played(_)), mover(Player).
drops(used(Player, Thing)) :- turn_ends(Player), used(Player, Thing), not open_attack(Player, _, _).
sets(turn(Next)) :-
    turn_ends(Player), turn(Player), seat(Player, Place), Seats = #count { Each : seat(Each, _) },
    seat(Next, Place \ Seats + 1).
