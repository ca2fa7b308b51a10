% The tech dial and better focus cards.

%! rule civ/VEDA.1 restriction general
%! en Science: the card advances the tech dial, and so improves focus cards.
%! cs Věda: karta posouvá ukazatel pokroku, a tím zlepšuje akční karty.

% An upgrade needs the science card, unless it follows the building of a wonder.
deed_of(science) :- does(upgrade(_, _)), not action(built(_)).
applies("civ/VEDA.1", as_written) :- does(research).

%! rule civ/VEDA.2 effect specific
%! en Advancing the dial: it moves as many spaces as the card's slot, and one more for each trade token spent.
%! cs Posun ukazatele: posune se o tolik polí, kolik je pozice karty, a o jedno navíc za každý utracený žeton zboží.

% The dial moves once the tokens are spent and the card's ability is used: before the first upgrade, or else before the
% card is done with.
unwritten_step(2, research).
calls_for(play(science), research).
comes_before(research, (upgrade; end)).
comes_before(research, Command) :- comes_before(finish, Command).

% dial_steps(Case, Steps): how far the dial moves.
dial_steps(Case, Slot + Spent + More) :-
    does(research), strength(Case, Slot), spent(Spent), More = #sum { Steps : this_card(steps, Steps) }.

% dial(Case, Step, Space): where the dial points after so many steps.
dial(Case, 0, Space) :- dial_steps(Case, _), mover(Player), tech(Player, Space), Space != unknown.
turning(Case, Step, Space) :- dial(Case, Step, Space), dial_steps(Case, Steps), Step < Steps.
dial(Case, Step + 1, Space + 1) :- turning(Case, Step, Space), not dial_end(Space).
dial_stop(Case, Space) :- dial(Case, Steps, Space), dial_steps(Case, Steps).

% dial_known(Space): it stops there, whatever is unknown.
dial_known(Space) :- dial_stop(worst, Space), dial_stop(best, Space).
sets(tech(Player, Space)) :- dial_known(Space), mover(Player).
sets(tech(Player, unknown)) :- does(research), not dial_known(_), mover(Player).
adds(action(researched)) :- does(research).
applies("civ/VEDA.2", dial_moves(From, To, Steps)) :- dial_known(To), dial(worst, 0, From), dial_steps(worst, Steps).
withheld("civ/VEDA.2", dial_unknown) :- does(research), not dial_known(_).
rests_on(key(players, Player, tech)) :- does(research), mover(Player).

%! rule civ/VEDA.5 effect
%! en The end of the dial: the space after 24 is 15, so more cards of level IV can be gained.
%! cs Konec ukazatele: po poli 24 následuje pole 15, takže lze získat více karet IV. věku.

% wraps(Case, Step): the dial goes on from its last space.
wraps(Case, Step) :- turning(Case, Step, Space), dial_end(Space).

% The count goes on from the restart; by the summary's letter the dial stops there.
dial(Case, Step + 1, Space) :- wraps(Case, Step), dial_restart(Space), not reading("D14-summary").
dial(Case, Steps, Space) :- wraps(Case, _), dial_steps(Case, Steps), dial_restart(Space), reading("D14-summary").
sets(laps(Player, Total)) :-
    wraps(worst, _), mover(Player), Total = #sum { Before : laps(Player, Before); 1, Step : wraps(worst, Step) }.
applies("civ/VEDA.5", as_written) :- wraps(worst, _).
withheld("civ/VEDA.5", dial_at_end(Space)) :- dial_known(Space), dial_end(Space).

% The readings differ only if steps are left over.
overshoots :- wraps(Case, Step), dial_steps(Case, Steps), Step + 1 < Steps.
turns_on("D14-summary") :- overshoots.
unconfirmed(dial, counting_on) :- overshoots.

%! rule civ/VEDA.3 restriction
%! en Milestones: for each milestone reached or passed, the player may take one card of its level, in place of the
%!    card of the same type.
%! cs Milníky: za každý dosažený nebo přejetý milník smí hráč vzít jednu kartu jeho věku a nahradit jí kartu
%!    stejného zaměření.

% Each milestone reached earns one card of its level.
passes(Case, Step, Space, Level) :- dial(Case, Step, Space), Step > 0, milestone(Space, Level).
counts(earned(Case, Level), Count) :- passes(Case, _, _, Level), Count = #count { Step : passes(Case, Step, _, Level) }.
applies("civ/VEDA.3", milestone_reached(Space, Level)) :- passes(worst, _, Space, Level).

% new_card(Card, Type, Level): the card that the player takes.
new_card(Card, Type, Level) :- does(upgrade(Card, _)), focus_card(Card, Type, Level).

% old_card(Card): the card that it replaces: the one named, or else the one of its type.
old_card(Old) :-
    does(upgrade(_, any)), new_card(_, Type, _), mover(Player), card(Player, Old), focus_card(Old, Type, _).
old_card(Old) :- does(upgrade(_, Name)), mover(Player), card(Player, Old), focus_card(Old, Type, _), Name = (Old; Type).

% replaces(Card, Type, Level): the same, with its type and level.
replaces(Old, Type, Level) :- old_card(Old), focus_card(Old, Type, Level).
depends(unknown, key(move), which_replaced(Old)) :- old_card(Old), old_card(Other), Old != Other.

% Each new card uses up a milestone of its level.
by_milestone(Level) :- new_card(_, _, Level), action(researched).
earned(Case) :- by_milestone(Level), count(earned(Case, Level), Count), Count > 0.
counts(earned(Case, Level), -1) :- by_milestone(Level), case(Case).
adds(action(dial_was_unknown)) :- does(research), mover(Player), tech(Player, unknown).
broken("civ/VEDA.3", no_milestone(Card, Level)) :-
    by_milestone(Level), new_card(Card, _, _), not earned(best), not action(dial_was_unknown).

% With the slot or the dial unknown, so is whether a milestone was reached.
depends(unknown, key(players, Player, "focus-row"), milestone_unknown(Level)) :-
    by_milestone(Level), earned(best), not earned(worst), mover(Player).
depends(unknown, key(players, Player, tech), milestone_unknown(Level)) :-
    by_milestone(Level), action(dial_was_unknown), mover(Player).

% The card must be new to the row, and replace one that is in it.
broken("civ/VEDA.3", in_row_already(Card)) :- new_card(Card, _, _), mover(Player), card(Player, Card).
broken("civ/VEDA.3", nothing_to_replace(Card)) :- new_card(Card, _, _), not old_card(_).

% other_type(Card, Old): the two cards differ in type, which is illegal.
% may_change_type: an ability allows it.
other_type(Card, Old) :- new_card(Card, Type, _), replaces(Old, OldType, _), Type != OldType.
broken("civ/VEDA.3", other_type(Card, Old)) :- other_type(Card, Old), not may_change_type.

% No source says whether a card may give way to a lower one.
depends(not_covered, key(move), lower_level) :- by_milestone(Level), replaces(_, _, Higher), Higher > Level.
applies("civ/VEDA.3", replaced(Card, Old)) :- by_milestone(_), new_card(Card, _, _), old_card(Old).

% The new card takes over the slot and the trade tokens.
drops(card(Player, Old)) :- old_card(Old), mover(Player).
drops(unsure(Player, Old)) :- old_card(Old), mover(Player), unsure(Player, Old).
adds(card(Player, Card)) :- new_card(Card, _, _), mover(Player).
drops(slot(Player, Old, Slot)) :- old_card(Old), mover(Player), slot(Player, Old, Slot).
adds(slot(Player, Card, Slot)) :- new_card(Card, _, _), old_card(Old), mover(Player), slot(Player, Old, Slot).
sets(resolving(Type, Card)) :- new_card(Card, _, _), old_card(Old), resolving(Type, Old).

%! rule civ/VEDA.4 effect
%! en Skipping eras: the new card may be several levels above the one that it replaces.
%! cs Přeskakování věků: nová karta smí být o několik věků výš než ta, kterou nahrazuje.

% skips: the new card is. Nothing forbids it; the rule is cited when it happens.
skips :- by_milestone(Level), replaces(_, _, Old), Level > Old + 1.
applies("civ/VEDA.4", as_written) :- skips.
withheld("civ/VEDA.4", no_era_skipped) :- by_milestone(_), not skips.
