% Power and priests that a situation leaves out. They are enough for any move, as far as the pieces of the game allow.

% ---- Priests ----

% priests_at_most(Faction, Count): the most that the player can have left, after what earlier steps took.
#defined priests_at_most/2.

most_priests(Faction, Most) :-
    unstated(Faction, priests, _), priest_limit(Faction, Limit),
    Most = #min { Room : Room = Limit; Left : priests_at_most(Faction, Left) }.
broken("tm/cost.pay", more_than_exist(Faction, Paid, priests, Most)) :-
    most_priests(Faction, Most), paid_and_gained(Faction, priests, Paid, _), Paid > Most.
sets(priests_at_most(Faction, Most - Paid + Gained)) :-
    most_priests(Faction, Most), paid_and_gained(Faction, priests, Paid, Gained).

% ---- Power ----

% power_at_most(Faction, (Tokens, Unplaced, Burnt)): after earlier steps the player has so many tokens at most. Those
%     unplaced may be in bowl II or III, and sacrifices have put the burnt ones into bowl III.
#defined power_at_most/2.

most_power(Faction, Tokens, Unplaced, Burnt) :-
    power_at_most(Faction, (Tokens, Unplaced, Burnt)), unstated(Faction, power, _).
most_power(Faction, Tokens, Tokens, 0) :-
    unstated(Faction, power, _), pieces(power, Tokens), not power_at_most(Faction, _), not gains_tokens(Faction).

broken("tm/power.spend", more_than_exist(Faction, Paid, power, Unplaced + Burnt)) :-
    paid_and_gained(Faction, power, Paid, _), most_power(Faction, _, Unplaced, Burnt), Paid > Unplaced + Burnt.
cannot_burn(more_than_exist(Faction, 2 * Count, token, Unplaced)) :-
    does(burn(Count)), mover(Faction), most_power(Faction, _, Unplaced, _), Count > Unplaced / 2.

sets(power_at_most(Faction, (Tokens - Count, Unplaced - 2 * Count, Burnt + Count))) :-
    does(burn(Count)), mover(Faction), most_power(Faction, Tokens, Unplaced, Burnt).

% Burnt tokens are spent first. Each power gained may bring one spent token back.
burnt_left(Faction, Left) :-
    paid_and_gained(Faction, power, Paid, _), most_power(Faction, _, _, Burnt), Left = #max { 0; Rest : Rest = Burnt - Paid }.
sets(power_at_most(Faction, (Tokens, Next, Left))) :-
    paid_and_gained(Faction, power, Paid, Gained), most_power(Faction, Tokens, Unplaced, Burnt), burnt_left(Faction, Left),
    Next = #min { Count : Count = (Tokens - Left; Unplaced + Burnt - Left - Paid + Gained) }.
