% Where a wonder goes that was taken from a capital, or built with no space named: house(any, Hex).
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
named(Wonder, Hex) :- does(house(any, Hex)), wonder_to_place(Wonder, _).
wonder_placed(Wonder, Hex) :- named(Wonder, Hex), #count { Other : named(Other, _), Other < Wonder } = 0.
broken(Rule, cannot_take_wonder(Hex, Wonder)) :-
    wonder_placed(Wonder, Hex), wonder_to_place(Wonder, Rule), not wonder_site(Wonder, Hex).
broken("civ/VOJENSTVI.18", no_wonder_to_place) :- does(house(_, _)), not named(_, _), not this_turn(undecided(_)).
presumes_win :- does(house(_, _)), not named(_, _).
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
