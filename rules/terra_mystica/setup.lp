% Setup: the starting dwellings, then the first bonus cards.

%! rule tm/setup.order restriction
%! en Setup: one dwelling each in seat order and a second in reverse, free and on any empty home terrain; then the
%!    Nomads' third and the Chaos Magicians' only one; then bonus cards in reverse order. The spade scoring tile
%!    may not lie on round 5 or 6.
%! cs Příprava hry: každý postaví jednu usedlost v pořadí u stolu a druhou v opačném, zdarma na libovolném volném
%!    domácím terénu; pak třetí nomádi a svou jedinou mágové; pak se v opačném pořadí berou svitky. Bodovací
%!    destička za lopaty nesmí ležet na 5. ani 6. kole.

% setup_move(What): the mover places a starting dwelling, or picks the first bonus_card.
setup_move(dwelling) :- does(build(_)), phase(setup).
setup_move(bonus_card) :- does(pass(_)), phase(setup).
dwellings_placed(Faction, Count) :-
    phase(setup), seat(Faction, _), not dropped(Faction), Count = #count { Hex : building(Faction, Hex, _) }.

% setup_queue((Wave, Order), Faction, What): what each player does next, and when. The waves are: first dwellings;
% second
% ones, in reverse; third ones; that of a faction with only one; bonus cards, in reverse.
setup_queue((1, Place), Faction, dwelling) :-
    dwellings_placed(Faction, 0), seat(Faction, Place), start(Faction, dwellings, Total), Total > 1.
setup_queue((2, -Place), Faction, dwelling) :-
    dwellings_placed(Faction, 1), seat(Faction, Place), start(Faction, dwellings, Total), Total > 1.
setup_queue((3, Place), Faction, dwelling) :-
    dwellings_placed(Faction, Count), seat(Faction, Place), start(Faction, dwellings, Total), 2 <= Count, Count < Total.
setup_queue((4, Place), Faction, dwelling) :-
    dwellings_placed(Faction, 0), seat(Faction, Place), start(Faction, dwellings, 1).
setup_queue((5, -Place), Faction, bonus_card) :-
    dwellings_placed(Faction, _), seat(Faction, Place), not bonus(Faction, _).

% up_next(Faction, What): the player whose turn it is in setup, and what for.
up_next(Faction, What) :- setup_queue(When, Faction, What), When = #min { Each : setup_queue(Each, _, _) }.

% The mover has nothing of the kind left to do.
has_left_to_do :- setup_move(What), mover(Faction), setup_queue(_, Faction, What).
broken("tm/setup.order", setup_done(Faction, What)) :- setup_move(What), mover(Faction), not has_left_to_do.

% It is another's turn. With no seats given, it is the mover's, unless the situation names another.
seats_known :- not unstated(table, order, omitted).
broken("tm/setup.order", up_next(Other, Next)) :-
    setup_move(What), seats_known, mover(Faction), up_next(Other, Next), (Other, Next) != (Faction, What).
broken("tm/setup.order", others_turn(Other, Faction)) :-
    setup_move(_), others_turn(Other), mover(Faction), not seats_known.

% A dwelling goes on home terrain, nothing else is played in setup, and the scoring tiles must be laid rightly.
broken("tm/setup.order", Detail) :- setup_move(dwelling), not_home(Detail).
broken("tm/setup.order", setup_only) :- wrong_phase, phase(setup).
broken("tm/setup.order", barred_tile(Tile, Round)) :-
    setup_move(_), scoring(Round, Tile), barred_from_round(Tile, Round).
no_effect_known :- switched_off("tm/setup.order"), setup_move(bonus_card), not has_left_to_do.
drops(turn(Faction)) :- setup_move(_), turn(Faction).
applies("tm/setup.order", starting_dwelling(Faction, Hex)) :- does(build(Hex)), phase(setup), mover(Faction).
applies("tm/setup.order", first_card(Faction)) :- setup_move(bonus_card), mover(Faction).

% When nobody has anything left to do, round 1 begins with the first seat.
setup_over :- does(end), phase(setup), not setup_queue(_, _, _).
next_phase(income) :- setup_over.
coins_go_on_cards :- setup_over.
sets(turn(First)) :- setup_over, (_, First) = #min { (Place, Faction) : seat(Faction, Place), not dropped(Faction) }.
