% A turn: choose a focus card, resolve it, reset it. `end` closes the row, and `finish` a card before its end.

closing :- does(finish).
closing :- does(end).

% position(Case, Card, Slot) in the mover's row. A card of unknown slot is in one of the slots not named.
free_slot(Slot) :- mover(P), row_slot(Slot), not slot(P, _, Slot).
position(Case, Card, Slot) :- mover(P), slot(P, Card, Slot), case(Case).
unplaced(Card) :- mover(P), card(P, Card), not slot(P, Card, _).
position(worst, Card, Least) :- unplaced(Card), Least = #min { Slot : free_slot(Slot) }.
position(best, Card, Most) :- unplaced(Card), Most = #max { Slot : free_slot(Slot) }.

%! rule civ/turn.card restriction general
%! en The turn: in turn, each player resolves one card of their focus row, if need be with no effect.
%! cs Tah: hráč na tahu vyhodnotí jednu kartu ze své řady akčních karet, třeba i bez účinku.

matching(Card) :- does(play(Type, any)), mover(P), card(P, Card), focus_card(Card, Type, _).
matching(Card) :- does(play(_, Card)), mover(P), card(P, Card).
twins :- matching(Card), matching(Other), Card < Other.
plays(Type, Card) :- matching(Card), focus_card(Card, Type, _), not twins.
depends(unknown, key(move), which_card(Card)) :- twins, matching(Card).
halt :- twins.
broken("civ/turn.card", not_held(P, Type)) :- does(play(Type, any)), mover(P), not matching(_).
broken("civ/turn.card", not_held(P, Card)) :- does(play(_, Card)), Card != any, mover(P), not matching(_).
broken("civ/turn.card", second_card) :- plays(_, _), this_turn(played(_)), not granted(_).
takes_turn :- does(play(_, _)).
takes_turn :- does(use(Card, _, _)), at_turn_start(Card).
broken("civ/turn.card", not_on_turn(P, Other)) :- takes_turn, mover(P), turn(Other), Other != P.
applies("civ/turn.card", played_from(Card, Slot)) :- plays(_, Card), mover(P), slot(P, Card, Slot), not borrowed.
applies("civ/turn.card", played(Card)) :- plays(_, Card), unplaced(Card).
rests_on(key(players, P, "focus-row")) :- does(play(_, _)), mover(P).
unconfirmed(Leader, disputed_row(Leader)) :-
    does(play(_, _)), mover(P), unstated(P, row, _), leader(P, Leader), disputed_row(Leader).

adds(resolving(Type, Card)) :- plays(Type, Card).
adds(this_turn(played(Card))) :- plays(_, Card).
adds(action(resets)) :- plays(_, _), not borrowed.
from_slot(Case, Slot) :- plays(_, Card), position(Case, Card, Slot), not borrowed.
adds(strength(Case, Slot)) :- from_slot(Case, Slot), not raised(Case, _).
adds(strength(Case, Slot)) :- raised(Case, Slot).
adds(strength(Case, 1)) :- borrowed, case(Case).

% needs_card(Rule, Type): the command belongs to that focus card. takes_slot(Rule, Slot, Detail): it needs this slot.
broken(Rule, wrong_card(Type)) :- needs_card(Rule, Type), not resolving(Type, _).
broken(Rule, Detail) :- takes_slot(Rule, Needed, Detail), strength(best, Slot), Slot < Needed.
slot_needed(Needed) :- takes_slot(_, Needed, _), strength(worst, Slot), Slot < Needed.
depends(unknown, key(players, P, "focus-row"), slot_needed(Card, Slot)) :-
    slot_needed(Slot), mover(P), resolving(_, Card).

%! say which_card(Card)
%! en The row has two cards of that type, {Card+}. Name the one that is played.
%! cs V řadě jsou dvě karty tohoto zaměření, {Card+}. Uveďte, která se hraje.
%! say second_card
%! en A focus card has been played this turn, and nothing allows this one too.
%! cs V tomto tahu už byla akční karta zahrána a nic nedovoluje zahrát i tuto.
%! say not_on_turn(P, Other)
%! en It is the turn of {Other}, not of {P}.
%! cs Na tahu je hráč {Other}, nikoli {P}.
%! say played_from(Card, Slot)
%! en {Card} is played from slot {Slot}.
%! cs Karta {Card} se hraje z pozice {Slot}.
%! say played(Card)
%! en {Card} is played, from a slot that the situation does not give.
%! cs Hraje se karta {Card}, jejíž pozici situace neuvádí.
%! say disputed_row(Leader)
%! en The sources differ on the starting row of {Leader}. Give `focus-row` to be sure.
%! cs Zdroje se liší v počáteční řadě karet vůdce {Leader}. Pro jistotu uveďte `řada-karet`.
%! say wrong_card(Type)
%! en This takes the {Type} card, which is not being resolved.
%! cs K tomu je třeba karta {Type:gen}, a ta se právě nevyhodnocuje.
%! say slot_needed(Card, Slot)
%! en The slot of {Card} is not known. This takes slot {Slot} or higher.
%! cs Pozice karty {Card} není známa. Je třeba pozice {Slot} nebo vyšší.

%! rule civ/turn.reset effect general
%! en Reset: the played card goes to slot 1, and the cards that were below it move up one slot.
%! cs Vrácení karty: zahraná karta jde na pozici 1 a karty, které byly pod ní, se posunou o jednu výš.

resets(Card) :- closing, resolving(_, Card), action(resets).
sets(slot(P, Card, 1)) :- resets(Card), mover(P).
sets(slot(P, Other, Slot + 1)) :-
    resets(Card), position(worst, Card, From), mover(P), slot(P, Other, Slot), Slot < From.
% A card that may have been below it or above it is now in an unknown slot.
drops(slot(P, Other, Slot)) :-
    resets(Card), position(worst, Card, Least), position(best, Card, Most), mover(P), slot(P, Other, Slot),
    Least < Slot, Slot < Most.
drops(unstated(P, row, How)) :- resets(_), mover(P), unstated(P, row, How).
applies("civ/turn.reset", reset(Card)) :- resets(Card).
withheld("civ/turn.reset", not_reset(Card)) :- closing, resolving(_, Card), not action(resets).

drops(resolving(Type, Card)) :- closing, resolving(Type, Card).
drops(strength(Case, Slot)) :- closing, strength(Case, Slot).
drops(count(What, Number)) :- closing, count(What, Number).
drops(action(What)) :- closing, action(What).
drops(this_turn(What)) :- does(end), this_turn(What).
turn_ends(P) :- does(end), this_turn(played(_)), mover(P).
drops(used(P, Thing)) :- turn_ends(P), used(P, Thing).
sets(turn(Next)) :-
    turn_ends(P), turn(P), seat(P, Place), Seats = #count { Each : seat(Each, _) }, seat(Next, Place \ Seats + 1).

%! say reset(Card)
%! en {Card} goes back to slot 1.
%! cs Karta {Card} se vrací na pozici 1.
%! say not_reset(Card)
%! en {Card} stays where it is.
%! cs Karta {Card} zůstává na svém místě.
