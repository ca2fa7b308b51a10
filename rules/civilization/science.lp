% The tech dial and better focus cards. The notation puts `research` before the first upgrade of a science card.

%! rule civ/VEDA.1 restriction general
%! en Science: the card advances the tech dial, and so improves focus cards.
%! cs Věda: karta posouvá ukazatel pokroku, a tím zlepšuje akční karty.

needs_card("civ/VEDA.1", science) :- does(upgrade(_, _)), not action(built(_)).
applies("civ/VEDA.1", as_written) :- does(research).

%! rule civ/VEDA.2 effect
%! en Advancing the dial: it moves as many spaces as the card's slot, and one more for each trade token spent.
%! cs Posun ukazatele: posune se o tolik polí, kolik je pozice karty, a o jedno navíc za každý utracený žeton zboží.

dial_steps(Case, Slot + Spent + More) :-
    does(research), strength(Case, Slot), spent(Spent), More = #sum { Steps : this_card(steps, Steps) }.
% dial(Case, Step, Space)
dial(Case, 0, Space) :- dial_steps(Case, _), mover(P), tech(P, Space), Space != unknown.
turning(Case, Step, Space) :- dial(Case, Step, Space), dial_steps(Case, Steps), Step < Steps.
dial(Case, Step + 1, Space + 1) :- turning(Case, Step, Space), not dial_end(Space).
dial_stop(Case, Space) :- dial(Case, Steps, Space), dial_steps(Case, Steps).
dial_known(Space) :- dial_stop(worst, Space), dial_stop(best, Space).
sets(tech(P, Space)) :- dial_known(Space), mover(P).
sets(tech(P, unknown)) :- does(research), not dial_known(_), mover(P).
adds(action(researched)) :- does(research).
applies("civ/VEDA.2", dial_moves(From, To, Steps)) :- dial_known(To), dial(worst, 0, From), dial_steps(worst, Steps).
withheld("civ/VEDA.2", dial_unknown) :- does(research), not dial_known(_).
rests_on(key(players, P, tech)) :- does(research), mover(P).

%! say dial_moves(From, To, Steps)
%! en The dial moves {Steps*step}, from {From} to {To}.
%! cs Ukazatel se posouvá o {Steps*step:acc}, z {From} na {To}.
%! say dial_unknown
%! en Where the dial stops cannot be said without the card's slot and the dial's space.
%! cs Kde se ukazatel zastaví, nelze říct bez pozice karty a jeho výchozího pole.

%! rule civ/VEDA.5 effect
%! en The end of the dial: the space after 24 is 15, so more cards of level IV can be gained.
%! cs Konec ukazatele: po poli 24 následuje pole 15, takže lze získat více karet IV. věku.

wraps(Case, Step) :- turning(Case, Step, Space), dial_end(Space).
dial(Case, Step + 1, Space) :- wraps(Case, Step), dial_restart(Space), not reading("D14-summary").
dial(Case, Steps, Space) :- wraps(Case, _), dial_steps(Case, Steps), dial_restart(Space), reading("D14-summary").
applies("civ/VEDA.5", as_written) :- wraps(worst, _).
withheld("civ/VEDA.5", dial_at_end(Space)) :- dial_known(Space), dial_end(Space).
overshoots :- wraps(Case, Step), dial_steps(Case, Steps), Step + 1 < Steps.
turns_on("D14-summary") :- overshoots.
unconfirmed(dial, counting_on) :- overshoots.

%! say dial_at_end(Space)
%! en The dial stops on {Space}, and does not go round yet.
%! cs Ukazatel končí na poli {Space} a zatím se nevrací.
%! say counting_on
%! en No source says outright what becomes of the steps left over after space 15.
%! cs Žádný zdroj výslovně neříká, co se stane s kroky, které po poli 15 zbývají.

%! rule civ/VEDA.3 restriction
%! en Milestones: for each milestone reached or passed, the player may take one card of its level, in place of the
%!    card of the same type.
%! cs Milníky: za každý dosažený nebo přejetý milník smí hráč vzít jednu kartu jeho věku a nahradit jí kartu
%!    stejného zaměření.

passes(Case, Step, Space, Level) :- dial(Case, Step, Space), Step > 0, milestone(Space, Level).
counts(earned(Case, Level), Count) :- passes(Case, _, _, Level), Count = #count { Step : passes(Case, Step, _, Level) }.
applies("civ/VEDA.3", milestone_reached(Space, Level)) :- passes(worst, _, Space, Level).

new_card(Card, Type, Level) :- does(upgrade(Card, _)), focus_card(Card, Type, Level).
old_card(Old) :- does(upgrade(_, any)), new_card(_, Type, _), mover(P), card(P, Old), focus_card(Old, Type, _).
old_card(Old) :- does(upgrade(_, Name)), mover(P), card(P, Old), focus_card(Old, Type, _), Name = (Old; Type).
replaces(Old, Type, Level) :- old_card(Old), focus_card(Old, Type, Level).
depends(unknown, key(move), which_replaced(Old)) :- old_card(Old), old_card(Other), Old != Other.

by_milestone(Level) :- new_card(_, _, Level), action(researched).
earned(Case) :- by_milestone(Level), count(earned(Case, Level), Count), Count > 0.
counts(earned(Case, Level), -1) :- by_milestone(Level), case(Case).
adds(action(dial_was_unknown)) :- does(research), mover(P), tech(P, unknown).
broken("civ/VEDA.3", no_milestone(Card, Level)) :-
    by_milestone(Level), new_card(Card, _, _), not earned(best), not action(dial_was_unknown).
depends(unknown, key(players, P, "focus-row"), milestone_unknown(Level)) :-
    by_milestone(Level), earned(best), not earned(worst), mover(P).
depends(unknown, key(players, P, tech), milestone_unknown(Level)) :-
    by_milestone(Level), action(dial_was_unknown), mover(P).
broken("civ/VEDA.3", in_row_already(Card)) :- new_card(Card, _, _), mover(P), card(P, Card).
broken("civ/VEDA.3", nothing_to_replace(Card)) :- new_card(Card, _, _), not old_card(_).
other_type(Card, Old) :- new_card(Card, Type, _), replaces(Old, OldType, _), Type != OldType.
broken("civ/VEDA.3", other_type(Card, Old)) :- other_type(Card, Old), not oxford.
depends(not_covered, key(move), lower_level) :- by_milestone(Level), replaces(_, _, Higher), Higher > Level.
applies("civ/VEDA.3", replaced(Card, Old)) :- by_milestone(_), new_card(Card, _, _), old_card(Old).

% The new card takes over the slot and the trade tokens.
drops(card(P, Old)) :- old_card(Old), mover(P).
adds(card(P, Card)) :- new_card(Card, _, _), mover(P).
drops(slot(P, Old, Slot)) :- old_card(Old), mover(P), slot(P, Old, Slot).
adds(slot(P, Card, Slot)) :- new_card(Card, _, _), old_card(Old), mover(P), slot(P, Old, Slot).
sets(resolving(Type, Card)) :- new_card(Card, _, _), old_card(Old), resolving(Type, Old).

%! say milestone_reached(Space, Level)
%! en The milestone on {Space} offers a card of level {Level}.
%! cs Milník na poli {Space} nabízí kartu {Level}. věku.
%! say no_milestone(Card, Level)
%! en {Card} is of level {Level}, and this move has no unused milestone of that level.
%! cs Karta {Card} patří do {Level}. věku a tento tah nemá žádný nevyužitý milník tohoto věku.
%! say milestone_unknown(Level)
%! en Legal if the dial reaches a milestone of level {Level}; how far it gets is not known.
%! cs Povoleno, pokud ukazatel dosáhne milníku {Level}. věku; kam dojde, není známo.
%! say which_replaced(Old)
%! en Name the card that is replaced, of {Old+}.
%! cs Uveďte, která z karet {Old+} se nahrazuje.
%! say in_row_already(Card)
%! en {Card} is in the row already.
%! cs Karta {Card} už v řadě je.
%! say nothing_to_replace(Card)
%! en The card that {Card} would replace is not in the row.
%! cs Karta, kterou by karta {Card} nahradila, v řadě není.
%! say other_type(Card, Old)
%! en {Card} is not of the same type as {Old}.
%! cs Karta {Card} nemá stejné zaměření jako {Old}.
%! say lower_level
%! en No source says whether a milestone may replace a card with one of a lower level.
%! cs Žádný zdroj neříká, zda lze za milník nahradit kartu kartou nižšího věku.
%! say replaced(Card, Old)
%! en {Card} replaces {Old}, in its slot and with its trade tokens.
%! cs Karta {Card} nahrazuje kartu {Old}, na její pozici a s jejími žetony zboží.

%! rule civ/VEDA.4 effect
%! en Skipping eras: the new card may be several levels above the one that it replaces.
%! cs Přeskakování věků: nová karta smí být o několik věků výš než ta, kterou nahrazuje.

skips :- by_milestone(Level), replaces(_, _, Old), Level > Old + 1.
applies("civ/VEDA.4", as_written) :- skips.
withheld("civ/VEDA.4", no_era_skipped) :- by_milestone(_), not skips.

%! say no_era_skipped
%! en No era is skipped.
%! cs Žádný věk se nepřeskakuje.
