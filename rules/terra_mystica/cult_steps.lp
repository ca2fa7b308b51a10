% Cult steps that the player chooses: step(Cult, Count), written +FIRE or +2AIR.

%! rule tm/cult.step restriction
%! en Chosen cult steps: a player takes only the steps that an action or an ability has given; markers never move back.
%! cs Volené kroky v kultu: hráč bere jen kroky, které mu dala akce či schopnost; ukazatele se nikdy nevracejí.

understood :- does(step(_, _)).
% The Auren's two steps are taken before any other that they are owed.
stepping_as(auren_step, Held) :- mover(F), owed(F, auren_step, Held).
stepping_as(cult_step, Held) :- mover(F), owed(F, cult_step, Held), not owed(F, auren_step, _).
may_step(What) :- does(step(_, Count)), stepping_as(What, Held), Count <= Held.
uses(F, What, Count) :- may_step(What), does(step(_, Count)), mover(F).
advances("tm/cult.step", Cult, Count) :- may_step(cult_step), does(step(Cult, Count)).
% The step of a special action is part of it. The Cultists may be owed one from an earlier turn.
continues_action :- may_step(cult_step), own_action_begun, not mover(cultists).

unearned(steps_unearned(F, Count, Held)) :-
    does(step(_, Count)), not may_step(_), mover(F), Held = #sum { Each : stepping_as(_, Each) }.
broken("tm/cult.step", Detail) :- unearned(Detail).

%! say steps_unearned(F, Count, Held)
%! en The {F} take {Count*cult_step}, but are owed {Held}.
%! cs {F} si berou {Count*cult_step:acc}, ale mají nárok na {Held}.

understood :- does(step_back(_, _)).
% The site allows it only close to the top, where it stands in for choosing the cult that a town tile takes to 10.
near_top(Cult, Space - Count) :-
    does(step_back(Cult, Count)), mover(F), cult(F, Cult, Space), cult_top(Top), Space < Top, Space - Count >= Top - 3.
sets(cult(F, Cult, Space)) :- near_top(Cult, Space), mover(F).
disputed("site-step-back", "tm/cult.step", steps_back(Cult)) :- near_top(Cult, _).
broken("tm/cult.step", steps_back(Cult)) :- does(step_back(Cult, _)), not near_top(Cult, _).

%! say steps_back(Cult)
%! en The marker in {Cult} cannot move back.
%! cs Ukazatel v kultu {Cult:gen} nelze vrátit zpět.

%! rule tm/stronghold.auren restriction
%! en The Auren's stronghold: a favor tile when it is built, and once a round two steps in one cult (ACTA).
%! cs Pevnost víl: prémiová destička při postavení a jednou za kolo dva kroky v jednom kultu (ACTA).
%! rule tm/2.5b restriction specific
%! en The Auren's steps stay together: up to two in a single cult, never one each in two.
%! cs Kroky víl patří k sobě: nejvýše dva v jediném kultu, nikdy po jednom ve dvou.

auren_steps(Cult, Count) :- does(step(Cult, Count)), may_step(auren_step).
advances("tm/stronghold.auren", Cult, Count) :- auren_steps(Cult, Count).
continues_action :- auren_steps(_, _).
adds(this_action(stepping(Cult))) :- auren_steps(Cult, _).
turn_held :- owed(F, auren_step, _), not this_action(stepping(_)).
lapses(F, auren_step) :- action_over, owed(F, auren_step, _).

auren_split(Cult, Other) :- auren_steps(Cult, _), this_action(stepping(Other)), Other != Cult.
broken(("tm/2.5b"; "tm/stronghold.auren"), steps_split(Cult, Other)) :- auren_split(Cult, Other).
broken("tm/2.5b", Detail) :- unearned(Detail), stepping_as(auren_step, _).
broken("tm/2.5b", Detail) :- unearned(Detail), this_action(stepping(_)).
applies("tm/2.5b", steps_together(Cult)) :- auren_steps(Cult, _).

%! say steps_split(Cult, Other)
%! en The stronghold's steps go to one cult, and that is {Other}, not {Cult}.
%! cs Kroky z pevnosti patří do jednoho kultu, a tím je kult {Other:gen}, ne {Cult:gen}.
%! say steps_together(Cult)
%! en The stronghold's steps, at most two, all go to {Cult}.
%! cs Kroky z pevnosti, nejvýše dva, jdou všechny do kultu {Cult:gen}.

%! rule tm/2.5a effect specific
%! en The bracket on the Auren's stronghold: it only repeats that space 10 needs a key. The action itself needs no town.
%! cs Závorka u pevnosti víl: jen opakuje, že na desítku je třeba klíč. Samotná akce žádné město nevyžaduje.

applies("tm/2.5a", key_used(auren, Cult)) :- auren_steps(Cult, _), reaches_top(Cult).
withheld("tm/2.5a", no_key(auren, Cult)) :- auren_steps(Cult, _), short_of_key(Cult).
applies("tm/2.5a", no_town_needed) :- auren_steps(Cult, _), not wants_top(Cult).

%! say no_town_needed
%! en The action needs no town; only space 10 would take a key.
%! cs Akce žádné město nevyžaduje; klíč by byl třeba jen na desítku.
