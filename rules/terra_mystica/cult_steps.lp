% Cult steps that the player chooses: step(Cult, Count), written +FIRE or +2AIR.

%! rule tm/cult.step restriction
%! en Chosen cult steps: a player takes only the steps that an action or an ability has given; markers never move back.
%! cs Volené kroky v kultu: hráč bere jen kroky, které mu dala akce či schopnost; ukazatele se nikdy nevracejí.

understood :- does(step(_, _)).

% stepping_as(What, Held): the kind of step that the mover takes next, and how many of them are owed.
% other_steps_first: the mover is owed a faction's own kind of step, which comes before the ordinary ones.
stepping_as(cult_step, Held) :- mover(Faction), owed(Faction, cult_step, Held), not other_steps_first.

% may_step(What): the mover is owed the steps that the command takes.
may_step(What) :- does(step(_, Count)), stepping_as(What, Held), Count <= Held.
uses(Faction, What, Count) :- may_step(What), does(step(_, Count)), mover(Faction).
advances("tm/cult.step", Cult, Count) :- may_step(cult_step), does(step(Cult, Count)).

% The step of a special action is part of it.
% steps_outside_actions(Faction): the faction may be owed a step from an earlier turn.
continues_action :- may_step(cult_step), own_action_begun, mover(Faction), not steps_outside_actions(Faction).

% unearned_steps(Detail): the mover takes more steps than are owed.
unearned_steps(steps_unearned(Faction, Count, Held)) :-
    does(step(_, Count)), not may_step(_), mover(Faction), Held = #sum { Each : stepping_as(_, Each) }.
broken("tm/cult.step", Detail) :- unearned_steps(Detail).

% ---- Stepping back: step_back(Cult, Count) ----

understood :- does(step_back(_, _)).

% The site allows it only close to the top, where it stands in for choosing the cult that a town tile takes to 10.
near_top(Cult, Space - Count) :-
    does(step_back(Cult, Count)), mover(Faction), cult(Faction, Cult, Space), cult_top(Top), Space < Top,
    Space - Count >= Top - 3, not pays_with_steps.
sets(cult(Faction, Cult, Space)) :- near_top(Cult, Space), mover(Faction).
disputed("site-step-back", "tm/cult.step", steps_back(Cult)) :- near_top(Cult, _).
broken("tm/cult.step", steps_back(Cult)) :- does(step_back(Cult, _)), not near_top(Cult, _), not pays_with_steps.
rests_on(key(players, Faction, cults, Cult)) :- does(step_back(Cult, _)), mover(Faction).
