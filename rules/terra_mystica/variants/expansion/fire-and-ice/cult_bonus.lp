% A cult bonus that a new faction takes as a choice. Clean-up waits for it, as it does for spades.

% bonus_to_choose: a cult bonus waits for a player's choice.
bonus_to_choose :- paying_bonus, grants(_, _, _, _).
bonus_to_choose :- phase(cult_bonus), owed(_, What, _), not holds_no_phase(What).

% The verdict lists the choice as open, as it does one that comes with income.
open(Name, still_owed(Faction, Count, What)) :-
    running_phase(_), grants(_, Faction, What, Count), choice_name(What, Name).

% The row that makes the last choice ends the phase.
adds(this_turn(bonus_used)) :- phase(cult_bonus), uses(_, _, _).

% Until then, the table takes no step.
broken("tm/cleanup.cult", still_owed(Faction, Count, What)) :-
    running_phase(_), phase(cult_bonus), owed(Faction, What, Count), not holds_no_phase(What).
