% An attack that a row leaves without a winner. A later row may give its dice, and until then play cannot go on.

% It is kept with all that its combat needs.
attack_number(Most) :-
    undecided(_), mover(Player),
    Most = #max { Made : count(attacks, Made); Earlier + 1 : open_attack(Player, Earlier, at(_)) }.
kept_of_attack(at(Hex)) :- undecided(Hex).
kept_of_attack(by(Card)) :- undecided(_), resolving(_, Card).
kept_of_attack(building_value(Case, Slot)) :- undecided(_), building_value(Case, Slot).
kept_of_attack(boost(Side, Count)) :- undecided(_), combat(boost(Side, Count)), Count > 0.
adds(open_attack(Player, Number, What)) :- attack_number(Number), kept_of_attack(What), mover(Player).

% open_target(Hex, Kind, Party): what defends the space of such an attack.
open_target(Hex, barbarian, barbarians) :- open_attack(_, _, at(Hex)), barbarian(_, Hex).
open_target(Hex, city_state, Name) :- open_attack(_, _, at(Hex)), free_city_state(Name, Hex), not barbarian(_, Hex).
open_target(Hex, Kind, Rival) :-
    open_attack(Player, _, at(Hex)), piece(Hex, Rival, Piece), Rival != Player, defends_as(Piece, Kind),
    not barbarian(_, Hex).

% resumes(Number): a roll with no attack before it belongs to the earliest of them.
resumes(First) :-
    does(roll(_, _)), not combat(against(_, _, _)), not this_turn(played(_)), mover(Player), open_attack(Player, _, _),
    First = #min { Number : open_attack(Player, Number, _) }.
resumed(What) :- resumes(Number), mover(Player), open_attack(Player, Number, What).
drops(open_attack(Player, Number, What)) :- resumes(Number), resumed(What), mover(Player).
adds(combat(against(Hex, Kind, Party))) :- resumed(at(Hex)), open_target(Hex, Kind, Party).
adds(combat(boost(Side, Count))) :- resumed(boost(Side, Count)).
adds(resolving(military, Card)) :- resumed(by(Card)).
adds(building_value(Case, Slot)) :- resumed(building_value(Case, Slot)).
adds(this_turn(resumed)) :- resumes(_).
sets(count(attacks, Last)) :- resumes(_), mover(Player), Last = #max { Number : open_attack(Player, Number, _) }.
broken("civ/VOJENSTVI.10", no_target(Hex)) :- resumed(at(Hex)), not open_target(Hex, _, _).

% The card was reset, and the turn passed on, at the end of the attack's own row.
calls_for(roll, finish).
adds(this_turn(just_reset(military))) :- resumed(by(Card)), mover(Player), slot(Player, Card, 1).
drops(used(Player, Thing)) :- does(end), this_turn(resumed), mover(Player), used(Player, Thing).

% What else that row did with the card is not kept, so only a second attack can follow a first.
adds(action(deeds_unknown)) :- resumes(Number), Number > 1.
depends(unknown, key(move), earlier_deeds) :- attacks(_, _, _), action(deeds_unknown).
depends(unknown, key(move), earlier_deeds) :- reinforces(_), this_turn(resumed).

% No turn and no row of the table is judged before the winner is known.
depends(unknown, key(move), undecided(Hex)) :- moves_on, open_attack(_, _, at(Hex)).
halt :- moves_on, open_attack(_, _, _).
