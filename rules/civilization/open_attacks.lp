% An attack that a row leaves without a winner. A later row may give its dice, and until then play cannot go on.

% It is kept with all that its combat needs.
attack_number(Number) :- undecided(_), combat(resumes(Number)).
attack_number(Most) :-
    undecided(_), not combat(resumes(_)), mover(Player),
    Most = #max { Made : count(attacks, Made); Earlier + 1 : open_attack(Player, Earlier, at(_)) }.
kept_of_attack(at(Hex)) :- undecided(Hex).
kept_of_attack(by(Card)) :- undecided(_), resolving(_, Card).
kept_of_attack(strength(Case, Slot)) :- undecided(_), strength(Case, Slot).
kept_of_attack(boost(Side, Count)) :- undecided(_), combat(boost(Side, Count)), Count > 0.
kept_of_attack(dice(Attack, Defence)) :- undecided(_), combat(dice(Attack, Defence)).
adds(open_attack(Player, Number, What)) :- attack_number(Number), kept_of_attack(What), mover(Player).

% So is what the rest of the turn turns on. What was used once a turn stays used, in focus_row.lp.
adds(open_attack(Player, Number, won)) :- does(end), this_turn(won), open_attack(Player, Number, at(_)).
adds(open_attack(Player, Number, captured(Hex))) :-
    does(end), this_turn(captured(Hex)), open_attack(Player, Number, at(_)).

% ---- Attacks are settled in order ----

% A later attack may be declared, but its dice and tokens wait for the winner of the earlier one.
adds(combat(behind(Hex))) :- attacks(_, _, _), open_attack(_, _, at(Hex)).
comes_too_soon(Hex) :- in_combat, combat(behind(Hex)).

% Nor is it declared if it gives up a card that the earlier one may use. A second card waits too.
comes_too_soon(Hex) :- returns_card(_, _, _), open_attack(_, _, at(Hex)).
comes_too_soon(Hex) :- granted(_), open_attack(_, _, at(Hex)).

% attack_waits: not even the way of a later attack can be judged, since a win may bring a wonder or a start, or the
%     earlier one was declared in another row.
way_hangs_on(Hex) :- does(attack(_, _, _)), open_attack(_, _, at(Hex)), wonder(_, _, Hex).
way_hangs_on(Hex) :- does(attack(_, _, _)), open_attack(_, _, at(Hex)), reading("D8-summary").
way_hangs_on(Hex) :- does(attack(_, _, _)), open_attack(_, _, at(Hex)), not this_turn(undecided(Hex)).
attack_waits :- way_hangs_on(_).
comes_too_soon(Hex) :- way_hangs_on(Hex).
depends(unknown, key(move), settle_first(Hex)) :- comes_too_soon(Hex).
halt :- comes_too_soon(_).

% ---- In a later row ----

% open_target(Hex, Kind, Party): what defends the space of such an attack.
open_target(Hex, barbarian, barbarians) :- open_attack(_, _, at(Hex)), barbarian(_, Hex).
open_target(Hex, city_state, Name) :- open_attack(_, _, at(Hex)), free_city_state(Name, Hex), not barbarian(_, Hex).
open_target(Hex, Kind, Rival) :-
    open_attack(Player, _, at(Hex)), piece(Hex, Rival, Piece), Rival != Player, defends_as(Piece, Kind),
    not barbarian(_, Hex).

% resumes(Number): a roll with no attack before it belongs to the earliest of them.
turn_begun_here :- does(roll(_, _)), this_turn(played(_)), not this_turn(resumed).
resumes(First) :-
    does(roll(_, _)), not combat(against(_, _, _)), not turn_begun_here, mover(Player), open_attack(Player, _, _),
    First = #min { Number : open_attack(Player, Number, _) }.
resumed(What) :- resumes(Number), mover(Player), open_attack(Player, Number, What).
drops(open_attack(Player, Number, What)) :- resumes(Number), resumed(What), mover(Player).
adds(combat(against(Hex, Kind, Party))) :- resumed(at(Hex)), open_target(Hex, Kind, Party).
adds(combat(boost(Side, Count))) :- resumed(boost(Side, Count)).
adds(resolving(military, Card)) :- resumed(by(Card)).
adds(strength(Case, Slot)) :- resumed(strength(Case, Slot)).
adds(this_turn(resumed); action(resumed); combat(resumes(Number))) :- resumes(Number).
sets(count(attacks, Last)) :- resumes(_), mover(Player), Last = #max { Number : open_attack(Player, Number, _) }.
broken("civ/VOJENSTVI.10", no_target(Hex)) :- resumed(at(Hex)), not open_target(Hex, _, _).

% Dice that were rolled stand. They may be given again, once what was unknown has been filled in.
other_dice(Attack) :- does(roll(Face, _)), resumed(dice(Attack, _)), Face != Attack.
other_dice(Defence) :- does(roll(_, Face)), resumed(dice(_, Defence)), die_face(Defence), Face != Defence.
broken("civ/VOJENSTVI.10", dice_stand) :- other_dice(_).

% The turn goes on where it stopped, though the card was reset, and the turn passed on, at the end of the attack's row.
calls_for(roll, finish).
adds(this_turn(played(Card))) :- resumed(by(Card)).
adds(this_turn(played_from(Case, Card, Slot))) :- resumed(by(Card)), resumed(strength(Case, Slot)).
adds(this_turn(just_reset(military))) :- resumed(by(Card)), mover(Player), slot(Player, Card, 1).
adds(this_turn(won)) :- resumed(won).
adds(this_turn(captured(Hex))) :- resumed(captured(Hex)).

% What the card reinforced in that row is not kept, nor is a card that was played before it.
depends(unknown, key(move), earlier_deeds) :- reinforces(_), action(resumed).
depends(unknown, key(move), earlier_deeds) :- attacks(_, _, _), action(resumed), uses_up_slot(attacks).

% earlier_card_unknown: a third card is played, and an ability is left that may allow it.
earlier_card_unknown :-
    does(play(_, _)), this_turn(resumed), mover(Player), at_no_set_time(Card), used(Player, Card),
    at_no_set_time(Other), has(Player, Other), not used(Player, Other).
depends(unknown, key(move), earlier_deeds) :- earlier_card_unknown.
halt :- earlier_card_unknown.

% No turn and no row of the table is judged before the winner is known.
depends(unknown, key(move), undecided(Hex)) :- moves_on, open_attack(_, _, at(Hex)).
halt :- moves_on, open_attack(_, _, _).
