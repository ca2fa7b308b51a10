% Sending a priest to a cult: send(Cult, Steps | best).

%! rule tm/cult.priest restriction
%! en Sending a priest: it stays on a free space of the cult for 3 or 2 steps, or returns to the supply for 1.
%! cs Vyslání šamana: zůstane na volném místě kultu za 3 nebo 2 kroky, nebo se za 1 krok vrátí do zásoby.

understood :- does(send(_, _)).
begins_action :- does(send(_, _)).
pays("tm/cult.priest", F, priests, 1) :- does(send(_, _)), mover(F).

free_space(Cult, Steps) :-
    does(send(Cult, _)), priest_spaces(Steps, Spaces), #sum { Count, F : priests_on(F, Cult, Steps, Count) } < Spaces.
possible_steps(Steps) :- free_space(_, Steps).
possible_steps(Steps) :- returned_priest_steps(Steps).
sent(Cult, Steps) :- does(send(Cult, Steps)), possible_steps(Steps).
sent(Cult, Steps) :- does(send(Cult, best)), Steps = #max { Each : possible_steps(Each) }.

advances("tm/cult.priest", Cult, Steps) :- sent(Cult, Steps).
sets(priests_on(F, Cult, Steps, Placed + 1)) :-
    sent(Cult, Steps), free_space(Cult, Steps), mover(F), Placed = #sum { Count : priests_on(F, Cult, Steps, Count) }.
broken("tm/cult.priest", no_priest_space(Cult, Steps)) :- does(send(Cult, Steps)), not sent(Cult, _).

%! say no_priest_space(Cult, Steps)
%! en {Cult} has no free priest space worth {Steps*step}.
%! cs V kultu {Cult:gen} není volné místo pro šamana za {Steps*step:acc}.

%! rule tm/1.5b effect
%! en A priest for fewer steps: a priest may be sent even if you cannot advance as far as its space allows.
%! cs Šaman za méně kroků: šamana lze vyslat, i když nemůžete postoupit o tolik, kolik jeho místo dává.

applies("tm/1.5b", priest_falls_short(Cult, Steps, To - From)) :-
    sent(Cult, Steps), steps_lost(Cult), lands(Cult, From, To).
withheld("tm/1.5b", priest_goes_all_the_way(Cult)) :- sent(Cult, _), reaches_top(Cult), not steps_lost(Cult).

%! say priest_falls_short(Cult, Steps, Made)
%! en The priest may be sent to {Cult} for {Steps*step}, although the marker moves only {Made}.
%! cs Šamana lze vyslat do kultu {Cult:gen} za {Steps*step:acc}, přestože se ukazatel posune jen o {Made}.
%! say priest_goes_all_the_way(Cult)
%! en None of the priest's steps in {Cult} is lost.
%! cs Žádný ze šamanových kroků v kultu {Cult:gen} nepropadá.

%! rule tm/1.5c restriction
%! en One step for a returned priest: it is always possible, whether or not the four priest spaces are taken.
%! cs Jeden krok za vráceného šamana: je možný vždy, ať jsou čtyři místa pro šamany obsazená, nebo ne.

applies("tm/1.5c", priest_returns(Cult)) :- sent(Cult, Steps), returned_priest_steps(Steps).
broken("tm/1.5c", only_return_left(Cult)) :- does(send(Cult, _)), not sent(Cult, _), not free_space(Cult, _).

%! say priest_returns(Cult)
%! en The priest returns to the supply for one step in {Cult}, which is always possible.
%! cs Šaman se vrací do zásoby za jeden krok v kultu {Cult:gen}, což je možné vždy.
%! say only_return_left(Cult)
%! en All priest spaces of {Cult} are taken, and a priest returned to the supply gives only one step.
%! cs Všechna místa pro šamany v kultu {Cult:gen} jsou obsazená a šaman vrácený do zásoby dává jen jeden krok.
