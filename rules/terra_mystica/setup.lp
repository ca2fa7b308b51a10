% Setup: the starting dwellings, then the first bonus cards.

%! rule tm/setup.order restriction
%! en Setup: one dwelling each in seat order and a second in reverse, free and on any empty home terrain; then the
%!    Nomads' third and the Chaos Magicians' only one; then bonus cards in reverse order. The spade scoring tile
%!    may not lie on round 5 or 6.
%! cs Příprava hry: každý postaví jednu usedlost v pořadí u stolu a druhou v opačném, zdarma na libovolném volném
%!    domácím terénu; pak třetí nomádi a svou jedinou mágové; pak se v opačném pořadí berou svitky. Bodovací
%!    destička za lopaty nesmí ležet na 5. ani 6. kole.
%! rule tm/faction.nomads effect
%! en Nomads: they start with three dwellings, and place the third after all have placed their second.
%! cs Nomádi: začínají se třemi usedlostmi a třetí stavějí, až když mají všichni druhou.

setup_move(dwelling) :- does(build(_)), phase(setup).
setup_move(bonus_card) :- does(pass(_)), phase(setup).

placed(F, Count) :- phase(setup), seat(F, _), not dropped(F), Count = #count { Hex : building(F, Hex, _) }.
% waiting((Wave, Order), F, What): what each player does next, and when.
waiting((1, Place), F, dwelling) :- placed(F, 0), seat(F, Place), start(F, dwellings, Total), Total > 1.
waiting((2, -Place), F, dwelling) :- placed(F, 1), seat(F, Place), start(F, dwellings, Total), Total > 1.
waiting((3, Place), F, dwelling) :-
    placed(F, Count), seat(F, Place), start(F, dwellings, Total), 2 <= Count, Count < Total.
waiting((4, Place), F, dwelling) :- placed(F, 0), seat(F, Place), start(F, dwellings, 1).
waiting((5, -Place), F, bonus_card) :- placed(F, _), seat(F, Place), not bonus(F, _).
up_next(F, What) :- waiting(When, F, What), When = #min { Each : waiting(Each, _, _) }.

% With no seats given, it is the mover's turn, unless the situation names another.
seats_known :- not unstated(table, order, omitted).
has_left_to_do :- setup_move(What), mover(F), waiting(_, F, What).
broken("tm/setup.order", setup_done(F, What)) :- setup_move(What), mover(F), not has_left_to_do.
broken("tm/setup.order", up_next(Other, Next)) :-
    setup_move(What), seats_known, mover(F), up_next(Other, Next), (Other, Next) != (F, What).
broken("tm/setup.order", others_turn(Other, F)) :- setup_move(_), others_turn(Other), mover(F), not seats_known.
broken("tm/setup.order", Detail) :- setup_move(dwelling), not_home(Detail).
broken("tm/setup.order", setup_only) :- mistimed, phase(setup).
broken("tm/setup.order", barred_tile(Tile, Round)) :-
    setup_move(_), scoring(Round, Tile), barred_from_round(Tile, Round).
drops(turn(F)) :- setup_move(_), turn(F).

applies("tm/setup.order", starting_dwelling(F, Hex)) :- does(build(Hex)), phase(setup), mover(F).
applies("tm/setup.order", first_card(F)) :- setup_move(bonus_card), mover(F).
applies("tm/faction.nomads", as_written) :- setup_move(dwelling), mover(nomads), waiting((3, _), nomads, _).
applies("tm/faction.chaosmagicians", as_written) :- setup_move(dwelling), mover(chaosmagicians).

setup_over :- does(end), phase(setup), not waiting(_, _, _).
next_phase(income) :- setup_over.
coins_go_on_cards :- setup_over.
sets(turn(First)) :- setup_over, (_, First) = #min { (Place, F) : seat(F, Place), not dropped(F) }.

%! say setup_done(F, What)
%! en The {F} have no starting {What} left to take.
%! cs {F} už mají {What:acc} pro začátek hry.
%! say up_next(Other, Next)
%! en Next in the setup are the {Other}, with a {Next}.
%! cs V přípravě hry jsou na řadě {Other} a berou si {Next:acc}.
%! say setup_only
%! en Setup has only starting dwellings and first bonus cards.
%! cs V přípravě hry se jen stavějí počáteční usedlosti a berou první svitky.
%! say barred_tile(Tile, Round)
%! en {Tile} may not be the scoring tile of round {Round}.
%! cs {Tile} nesmí být bodovací destičkou {Round}. kola.
%! say starting_dwelling(F, Hex)
%! en The {F} place a starting dwelling on {Hex}, free and wherever they like on home terrain.
%! cs {F} stavějí počáteční usedlost na {Hex}, zdarma a kdekoli na domácím terénu.
%! say first_card(F)
%! en The {F} pick their first bonus card.
%! cs {F} si vybírají první svitek.
