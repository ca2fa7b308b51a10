% Sending a priest to a cult: send(Cult, Steps | best).

%! rule tm/cult.priest restriction
%! en Sending a priest: it stays on a free space of the cult for 3 or 2 steps, or returns to the supply for 1.
%! cs Vyslání šamana: zůstane na volném místě kultu za 3 nebo 2 kroky, nebo se za 1 krok vrátí do zásoby.

understood :- does(send(_, _)).
begins_action :- does(send(_, _)).
pays("tm/cult.priest", Faction, priests, 1) :- does(send(_, _)), mover(Faction).

% A priest can go to a space that is free, or back to the supply.
free_space(Cult, Steps) :-
    does(send(Cult, _)), priest_spaces(Steps, Spaces),
    #sum { Count, Faction : priests_on(Faction, Cult, Steps, Count) } < Spaces.
possible_steps(Steps) :- free_space(_, Steps).
possible_steps(Steps) :- returned_priest_steps(Steps).

% It goes for the steps named, or else for the most that are possible.
% sent(Cult, Steps): the priest goes there, for so many steps.
sent(Cult, Steps) :- does(send(Cult, Steps)), possible_steps(Steps).
sent(Cult, Steps) :- does(send(Cult, best)), Steps = #max { Each : possible_steps(Each) }.
advances("tm/cult.priest", Cult, Steps) :- sent(Cult, Steps), not extra_steps(_).
broken("tm/cult.priest", no_priest_space(Cult, Steps)) :- does(send(Cult, Steps)), not sent(Cult, _).

% On a space, it stays.
sets(priests_on(Faction, Cult, Steps, Placed + 1)) :-
    sent(Cult, Steps), free_space(Cult, Steps), mover(Faction),
    Placed = #sum { Count : priests_on(Faction, Cult, Steps, Count) }.

%! rule tm/1.5b effect
%! en A priest for fewer steps: a priest may be sent even if you cannot advance as far as its space allows.
%! cs Šaman za méně kroků: šamana lze vyslat, i když nemůžete postoupit o tolik, kolik jeho místo dává.

applies("tm/1.5b", priest_falls_short(Cult, Steps, To - From)) :-
    sent(Cult, Steps), steps_lost(Cult), marker_moves(Cult, From, To).
withheld("tm/1.5b", priest_goes_all_the_way(Cult)) :- sent(Cult, _), reaches_top(Cult), not steps_lost(Cult).

%! rule tm/1.5c restriction
%! en One step for a returned priest: it is always possible, whether or not the four priest spaces are taken.
%! cs Jeden krok za vráceného šamana: je možný vždy, ať jsou čtyři místa pro šamany obsazená, nebo ne.

applies("tm/1.5c", priest_returns(Cult)) :- sent(Cult, Steps), returned_priest_steps(Steps).

% A space is asked for when all four are taken.
broken("tm/1.5c", only_return_left(Cult)) :- does(send(Cult, _)), not sent(Cult, _), not free_space(Cult, _).
