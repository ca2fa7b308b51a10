% Abilities that change the focus row, or play a second card. granted(Card): that card allows this play.

further(Type, Card) :- plays(Type, Card), this_turn(played(_)).
adds(used(P, Card)) :- granted(Card), mover(P).
helps(Card, as_written) :- granted(Card).
% A borrowed card works as if in slot 1 and is not reset.
borrowed :- lends(_).
granted(Card) :- lends(Card).
at_no_set_time("Capitalism"; "Venetian Arsenal"; "Estadio do Maracana").
refuses(Card, second_card) :- further(_, _), not granted(_), mover(P), has(P, Card), at_no_set_time(Card).

%! rule civ/card.capitalism restriction
%! en Capitalism: once a turn, after it is reset, one other card may be resolved as if in slot 1, and stays in place.
%! cs Capitalism (kapitalismus): jednou za tah lze po jeho vrácení vyhodnotit jinou kartu jako z pozice 1; ta zůstane na
%!    místě.

lends("Capitalism") :-
    further(_, Card), Card != "Capitalism", this_turn(played("Capitalism")), mover(P), not used(P, "Capitalism").

%! rule civ/wonder.venetian-arsenal restriction
%! en Venetian Arsenal: once a turn, a card resolved from slot 5 may be resolved again as if in slot 1.
%! cs Venetian Arsenal (Benátský arzenál): jednou za tah lze kartu zahranou z pozice 5 vyhodnotit znovu jako z pozice 1.

adds(this_turn(from_top(Case, Card))) :- plays(_, Card), from_slot(Case, Slot), my("Venetian Arsenal", slot, Slot).
lends("Venetian Arsenal") :-
    further(_, Card), this_turn(from_top(best, Card)), mover(P), not used(P, "Venetian Arsenal").
depends(unknown, key(players, P, "focus-row"), slot_needed(Card, Slot)) :-
    lends("Venetian Arsenal"), plays(_, Card), not this_turn(from_top(worst, Card)), mover(P),
    my("Venetian Arsenal", slot, Slot).

%! rule civ/wonder.estadio-do-maracana restriction
%! en Estadio do Maracana: after another card, its owner may also resolve and reset the economy card.
%! cs Estadio do Maracana (stadion Maracaná): po jiné kartě smí jeho vlastník vyhodnotit a vrátit i kartu ekonomiky.

stadium(Type) :-
    further(Type, Card), not this_turn(played(Card)), mover(P), wonder(P, "Estadio do Maracana", _),
    not used(P, "Estadio do Maracana").
granted("Estadio do Maracana") :- stadium(economy).
economy_first :- stadium(_), this_turn(played(Card)), focus_card(Card, economy, _), not borrowed.
granted("Estadio do Maracana") :- economy_first.
depends(not_covered, key(move), stadium_erratum) :- economy_first.

%! say stadium_erratum
%! en As printed, Estadio do Maracana puts the economy card second. A reported erratum, not seen, puts it first.
%! cs Podle textu divu Estadio do Maracana se ekonomika hraje jako druhá. Podle neověřené opravy jako první.

%! rule civ/wonder.machu-picchu effect
%! en Machu Picchu: a card played from slot 1 or 2 works as if in slot 3.
%! cs Machu Picchu: karta zahraná z pozice 1 nebo 2 působí jako z pozice 3.

raised(Case, Least) :- from_slot(Case, Slot), my("Machu Picchu", slot, Least), Slot < Least.
helps("Machu Picchu", as_written) :- raised(worst, _).
considered("Machu Picchu") :- does(play(_, _)), mover(P), wonder(P, "Machu Picchu", _).

% swaps(Card, First, Second): two cards of the row, each named by itself or by its type, change places.
row_card(Card, Card) :- swaps(_, _, _), mover(P), card(P, Card).
row_card(Type, Card) :- swaps(_, _, _), mover(P), card(P, Card), focus_card(Card, Type, _).
swapped(Name, Other) :- swaps(_, Name, Other).
swapped(Name, Other) :- swaps(_, Other, Name).
refuses(Source, not_held(P, Name)) :- swaps(Source, _, _), swapped(Name, _), not row_card(Name, _), mover(P).
refuses(Source, same_card) :- swaps(Source, Name, Other), row_card(Name, Card), row_card(Other, Card).
new_slot(Card, Slot) :-
    swapped(Name, Other), row_card(Name, Card), row_card(Other, Partner), mover(P), slot(P, Partner, Slot).
sets(slot(P, Card, Slot)) :- new_slot(Card, Slot), mover(P).
drops(slot(P, Card, Slot)) :- swapped(Name, _), row_card(Name, Card), mover(P), slot(P, Card, Slot).
drops(unstated(P, row, How)) :- swaps(_, _, _), mover(P), unstated(P, row, How).

%! say same_card
%! en That is one and the same card.
%! cs To je jedna a tatáž karta.

%! rule civ/wonder.oracle restriction
%! en Oracle: at the start of the turn, its owner may swap two neighbouring cards of the focus row.
%! cs Oracle (Věštírna): na začátku tahu smí její vlastník prohodit dvě sousední karty ve své řadě.

at_turn_start("Oracle").
swaps("Oracle", First, Second) :- uses("Oracle", First, Second).
refuses("Oracle", cards_apart(Card, Other)) :-
    swaps("Oracle", _, _), new_slot(Card, Slot), new_slot(Other, Higher), Higher > Slot + 1.
depends(unknown, key(players, P, "focus-row"), neighbours_unknown) :-
    swaps("Oracle", _, _), swapped(Name, _), row_card(Name, Card), unplaced(Card), mover(P).

%! say cards_apart(Card, Other)
%! en {Card} and {Other} are not next to each other.
%! cs Karty {Card} a {Other} spolu nesousedí.
%! say neighbours_unknown
%! en Legal if the two cards are next to each other; their slots are not known.
%! cs Povoleno, pokud spolu obě karty sousedí; jejich pozice nejsou známy.

%! rule civ/leader.montezuma restriction
%! en Montezuma (Aztecs): after winning an attack and resetting the military card, he may swap any two cards.
%! cs Montezuma (Aztékové): po vyhraném útoku a vrácení karty vojenství smí prohodit libovolné dvě karty.

swaps("Montezuma", First, Second) :- uses("Montezuma", First, Second).
refuses("Montezuma", no_attack_won) :- uses("Montezuma", _, _), not this_turn(won), not this_turn(undecided(_)).
presumes_win :- uses("Montezuma", _, _), not this_turn(won).
adds(used(P, "Montezuma")) :- uses("Montezuma", _, _), mover(P).

%! say no_attack_won
%! en No attack has been won this turn.
%! cs V tomto tahu nebyl vyhrán žádný útok.
