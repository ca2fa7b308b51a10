% Where a wonder goes that was taken from a capital, or built with no space named: house(Wonder | any, Hex).
% this_turn(homeless(Wonder, Rule)) waits for that command. The end of the row settles it if there is no real choice.

% A friendly space with no wonder under it.
free_space(Hex) :- friendly(Hex), not wonder(_, _, Hex).

% takes_captured_wonder(Hex): a wonder from a capital may go there, by the readings in force.
takes_captured_wonder(Hex) :- free_city(Hex).
takes_captured_wonder(Hex) :- free_space(Hex), not reading("D4-official").
takes_captured_wonder(Hex) :- free_space(Hex), reading("D7-summary"), not free_city(_).
takes_captured_wonder(Hex) :- friendly(Hex), reading("D7-summary"), not free_space(_).

% wonder_to_place(Wonder, Rule): under that rule, the wonder waits for a space.
wonder_to_place(Wonder, Rule) :- this_turn(homeless(Wonder, Rule)).

% wonder_site(Wonder, Hex): it may go there.
wonder_site(Wonder, Hex) :- wonder_to_place(Wonder, _), takes_captured_wonder(Hex).
wonder_site(Wonder, Hex) :- wonder_to_place(Wonder, "civ/PRUMYSL.7"), friendly(Hex), not reading("D4-official").

% The player names a space for one waiting wonder, and the space must be able to take it.
named(Wonder, Hex) :- does(house(Name, Hex)), wonder_to_place(Wonder, _), Name = (Wonder; any).
wonder_placed(Wonder, Hex) :- named(Wonder, Hex), #count { Other : named(Other, _), Other < Wonder } = 0.
broken(Rule, cannot_take_wonder(Hex, Wonder)) :-
    wonder_placed(Wonder, Hex), wonder_to_place(Wonder, Rule), not wonder_site(Wonder, Hex).
nothing_waits :- does(house(_, _)), not named(_, _), not named_late(_, _), not renamed(_, _).
broken("civ/VOJENSTVI.18", no_wonder_to_place) :- nothing_waits, not open_attack(_, _, _).
presumes_win :- nothing_waits.
depends(unknown, key(move), undecided(Hex)) :- nothing_waits, open_attack(_, _, at(Hex)).
turns_on("D4-official"; "D7-summary") :- wonder_placed(_, Hex), not free_city(Hex).

% At the end of the row, a single wonder goes to the only free city, or to its only site.
only_wonder_to_place(Wonder) :- does(end), wonder_to_place(Wonder, _), #count { Other : wonder_to_place(Other, _) } = 1.
wonder_placed(Wonder, Hex) :- only_wonder_to_place(Wonder), free_city(Hex), #count { Other : free_city(Other) } = 1.
wonder_placed(Wonder, Hex) :-
    only_wonder_to_place(Wonder), wonder_site(Wonder, Hex), #count { Other : wonder_site(Wonder, Other) } = 1.
drops(wonder(Player, Wonder, nowhere)) :- wonder_placed(Wonder, _), mover(Player).
adds(wonder(Player, Wonder, Hex)) :- wonder_placed(Wonder, Hex), mover(Player).
drops(this_turn(homeless(Wonder, Rule))) :- wonder_placed(Wonder, _), wonder_to_place(Wonder, Rule).
applies(Rule, goes_under(Wonder, Hex)) :-
    wonder_placed(Wonder, Hex), wonder_to_place(Wonder, Rule), wonder_site(Wonder, Hex).

% Otherwise the choice is reported as open.
open("wonder-site", where_wonder(Wonder, Hex)) :- does(end), wonder_site(Wonder, Hex), not wonder_placed(Wonder, _).
adds(awaits_site(Player, Wonder, Hex)) :-
    does(end), wonder_site(Wonder, Hex), not wonder_placed(Wonder, _), mover(Player).

% ---- In a later row ----

% The wonder goes to one of the spaces that were open to it. One that the situation lists with no space may go wherever
% a captured one may.
late_site(Wonder, Hex) :- does(house(_, _)), mover(Player), awaits_site(Player, Wonder, Hex).
late_site(Wonder, Hex) :-
    named_late(Wonder, _), mover(Player), not awaits_site(Player, Wonder, _), takes_captured_wonder(Hex).
siteless((Rank, Wonder), Hex) :-
    does(house(Name, Hex)), not named(_, _), mover(Player), wonder(Player, Wonder, nowhere), Name = (Wonder; any),
    Rank = #count { 1 : awaits_site(Player, Wonder, _) }, not renamed(_, _).
named_late(Wonder, Hex) :- siteless((Rank, Wonder), Hex), (Rank, Wonder) = #max { Each : siteless(Each, _) }.
broken(("civ/VOJENSTVI.18"; "civ/PRUMYSL.7"), cannot_take_wonder(Hex, Wonder)) :-
    named_late(Wonder, Hex), not late_site(Wonder, Hex).

% With one space left, the end of any row puts it there.
placed_late(Player, Wonder, Hex) :- named_late(Wonder, Hex), mover(Player).
placed_late(Player, Wonder, Hex) :-
    does(end), awaits_site(Player, Wonder, Hex), #count { Other : awaits_site(Player, Wonder, Other) } = 1.
drops(wonder(Player, Wonder, nowhere)) :- placed_late(Player, Wonder, _).
adds(wonder(Player, Wonder, Hex)) :- placed_late(Player, Wonder, Hex).
drops(awaits_site(Player, Wonder, Hex)) :- placed_late(Player, Wonder, _), awaits_site(Player, Wonder, Hex).
applies("civ/PRUMYSL.7", goes_under(Wonder, Hex)) :- placed_late(_, Wonder, Hex).
open("wonder-site", where_wonder(Wonder, Hex)) :- does(end), awaits_site(_, Wonder, Hex), not placed_late(_, Wonder, _).

% One that went to the only free city unasked may be given another of its sites, until play moves on.
adds(other_site(Player, Wonder, Hex)) :-
    does(end), wonder_placed(Wonder, _), wonder_site(Wonder, Hex), wonder_site(Wonder, Other), Other != Hex,
    mover(Player).
drops(other_site(Player, Wonder, Hex)) :- other_site(Player, Wonder, Hex), moves_on.

% renamed(Wonder, Hex): the row names that space for it.
renamed(Wonder, Hex) :-
    does(house(Name, Hex)), mover(Player), other_site(Player, Wonder, _), wonder(Player, Wonder, _), Name = (Wonder; any),
    not named(_, _), not awaits_site(Player, _, _).
drops(wonder(Player, Wonder, Old)) :- renamed(Wonder, Hex), wonder(Player, Wonder, Old), Old != Hex.
adds(wonder(Player, Wonder, Hex)) :- renamed(Wonder, Hex), mover(Player).
drops(other_site(Player, Wonder, Hex)) :- renamed(Wonder, _), other_site(Player, Wonder, Hex).
applies("civ/PRUMYSL.7", goes_under(Wonder, Hex)) :- renamed(Wonder, Hex).
still_a_site(Wonder) :- renamed(Wonder, Hex), other_site(_, Wonder, Hex), friendly(Hex).
broken(("civ/VOJENSTVI.18"; "civ/PRUMYSL.7"), cannot_take_wonder(Hex, Wonder)) :-
    renamed(Wonder, Hex), not still_a_site(Wonder).

% By the official rules, a city that takes another wonder is no longer open to it, and the last one is kept for it.
takes_wonder(Hex, Wonder) :- builds_wonder(Wonder, Hex), reading("D4-official").
takes_wonder(Hex, Wonder) :- wonder_placed(Wonder, Hex), reading("D4-official").
takes_wonder(Hex, Wonder) :- placed_late(_, Wonder, Hex), reading("D4-official").
site_taken(Player, Wonder, Hex) :- takes_wonder(Hex, Other), awaits_site(Player, Wonder, Hex), Other != Wonder.

% By the summary too, a captured wonder does not join one that came before it. One that is built may.
site_taken(Player, Wonder, Hex) :-
    wonder_placed(Other, Hex), wonder_to_place(Other, "civ/VOJENSTVI.18"), free_space(Hex),
    awaits_site(Player, Wonder, Hex).
waits_too(Wonder) :- does(end), wonder_to_place(Wonder, _), not wonder_placed(Wonder, _).
waits_too(Wonder) :- does(end), wonder_to_place(_, _), mover(Player), awaits_site(Player, Wonder, _).
adds(needs_own_site(Player, Wonder)) :-
    waits_too(Wonder), wonder_to_place(Wonder, "civ/VOJENSTVI.18"), waits_too(Other), Other != Wonder, mover(Player).
site_taken(Player, Wonder, Hex) :-
    placed_late(Player, Other, Hex), awaits_site(Player, Wonder, Hex), Other != Wonder, not wonder(_, _, Hex),
    needs_own_site(Player, (Wonder; Other)).
drops(needs_own_site(Player, Wonder)) :- placed_late(Player, Wonder, _), needs_own_site(Player, Wonder).
turns_on("D4-official") :- named_late(_, Hex), not free_city(Hex).

% A space that is taken is no longer open.
drops(awaits_site(Player, Wonder, Hex)) :- site_taken(Player, Wonder, Hex).
broken("civ/PRUMYSL.7", kept_for(Hex, Wonder)) :-
    site_taken(Player, Wonder, Hex), #count { Other : awaits_site(Player, Wonder, Other) } = 1.

% What happens to one of those spaces turns on whether the wonder lies there.
site_matters(Player, Wonder, Hex) :- awaits_site(Player, Wonder, Hex), changes_hands(Hex).
site_matters(Player, Wonder, Hex) :- awaits_site(Player, Wonder, Hex), beats(Hex, capital, _).
depends(unknown, key(players, Player, wonders), site_unknown(Wonder, Hex)) :- site_matters(Player, Wonder, Hex).
halt :- site_matters(_, _, _).
