% Where a wonder goes that was taken from a capital, or built with no space named: house(any, Hex).
% this_turn(homeless(Wonder, Rule)) waits for that command. The end of the row settles it if there is no real choice.

free_space(Hex) :- friendly(Hex), not wonder(_, _, Hex).
% refuge(Hex) can take a captured wonder.
refuge(Hex) :- free_city(Hex).
refuge(Hex) :- free_space(Hex), not reading("D4-official").
refuge(Hex) :- free_space(Hex), reading("D7-summary"), not free_city(_).
refuge(Hex) :- friendly(Hex), reading("D7-summary"), not free_space(_).

homeless(Wonder, Rule) :- this_turn(homeless(Wonder, Rule)).
home(Wonder, Hex) :- homeless(Wonder, _), refuge(Hex).
home(Wonder, Hex) :- homeless(Wonder, "civ/PRUMYSL.7"), friendly(Hex), not reading("D4-official").
named(Wonder, Hex) :- does(house(any, Hex)), homeless(Wonder, _).
housed(Wonder, Hex) :- named(Wonder, Hex), #count { Other : named(Other, _), Other < Wonder } = 0.
broken(Rule, cannot_take_wonder(Hex, Wonder)) :- housed(Wonder, Hex), homeless(Wonder, Rule), not home(Wonder, Hex).
broken("civ/VOJENSTVI.18", no_wonder_to_place) :- does(house(_, _)), not named(_, _), not this_turn(undecided(_)).
presumes_win :- does(house(_, _)), not named(_, _).
turns_on("D4-official"; "D7-summary") :- housed(_, Hex), not free_city(Hex).

sole(Wonder) :- does(end), homeless(Wonder, _), #count { Other : homeless(Other, _) } = 1.
housed(Wonder, Hex) :- sole(Wonder), free_city(Hex), #count { Other : free_city(Other) } = 1.
housed(Wonder, Hex) :- sole(Wonder), home(Wonder, Hex), #count { Other : home(Wonder, Other) } = 1.
drops(wonder(P, Wonder, nowhere)) :- housed(Wonder, _), mover(P).
adds(wonder(P, Wonder, Hex)) :- housed(Wonder, Hex), mover(P).
drops(this_turn(homeless(Wonder, Rule))) :- housed(Wonder, _), homeless(Wonder, Rule).
applies(Rule, goes_under(Wonder, Hex)) :- housed(Wonder, Hex), homeless(Wonder, Rule), home(Wonder, Hex).
open("wonder-site", where_wonder(Wonder, Hex)) :- does(end), home(Wonder, Hex), not housed(Wonder, _).

%! say cannot_take_wonder(Hex, Wonder)
%! en {Hex} cannot take {Wonder}.
%! cs Pod pole {Hex} div {Wonder} dát nelze.
%! say no_wonder_to_place
%! en No wonder is waiting for a place.
%! cs Žádný div na umístění nečeká.
%! say where_wonder(Wonder, Hex)
%! en {Wonder} needs a place (`wonder to HEX`). The choices are {Hex+}.
%! cs Div {Wonder} potřebuje místo (`wonder to POLE`). Na výběr je {Hex+}.
