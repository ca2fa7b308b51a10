% The Ice Maidens. ice.lp says how they transform.

%! rule tm/faction.icemaidens restriction
%! en Ice Maidens: they start with a favor tile of their choice, with its cult steps and their power. It scores nothing
%!    for their first dwellings.
%! cs Ledové panny: začínají s prémiovou destičkou podle své volby, včetně jejích kroků v kultu a energie za ně. Za
%!    úvodní usedlosti destička body nedává.

% first_favor_due: they have yet to take it. It comes before any dwelling is placed.
first_favor_due :-
    phase(setup), seat(icemaidens, _), not favor(icemaidens, _), not building(_, _, _), not dropped(icemaidens),
    not switched_off("tm/faction.icemaidens").
setup_queue((0, Place), icemaidens, favor_tile) :- first_favor_due, seat(icemaidens, Place), not must_pick(icemaidens).

takes_first_favor(Tile) :- does(favor(Tile)), mover(icemaidens), first_favor_due.
takes_favor(Tile) :- takes_first_favor(Tile).
applies("tm/faction.icemaidens", first_favor(Tile)) :- takes_first_favor(Tile).
broken("tm/faction.icemaidens", one_first_favor) :- no_favor_owed(icemaidens), phase(setup).
withheld("tm/faction.icemaidens", no_points_in_setup(Tile)) :-
    setup_move(dwelling), mover(icemaidens), favor(icemaidens, Tile), event_vp(Tile, dwelling, _).

%! rule tm/stronghold.icemaidens effect
%! en The Ice Maidens' stronghold: on passing, 3 points for each of their temples on the map. The sanctuary is no
%!    temple.
%! cs Pevnost ledových panen: při pasování 3 body za každou jejich svatyni na plánu. Chrám se jako svatyně nepočítá.

gains("tm/stronghold.icemaidens", icemaidens, vp, Count * Points) :-
    mover(icemaidens), has_stronghold(icemaidens), pass_count(temple, Count), ability(icemaidens, pass, vp, Points).
withheld("tm/stronghold.icemaidens", temples_need_stronghold) :-
    mover(icemaidens), not has_stronghold(icemaidens), pass_count(temple, Count), Count > 0.
