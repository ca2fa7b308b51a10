% The Engineers.

%! rule tm/faction.engineers restriction
%! en Engineers: as an action, any number of times a round, they may build a bridge for 2 workers (ACTE).
%! cs Gnómové: jako akci smějí libovolněkrát za kolo postavit most za 2 dělníky (ACTE).

% The action is paid each time, and is never used up.
action_rule(Action, "tm/faction.engineers") :- does(action(Action)), faction_action(Faction, Action, _, _).
pays("tm/faction.engineers", Faction, Resource, Cost) :-
    does(action(Action)), mover(Faction), faction_action(Faction, Action, Resource, Cost).

% No other faction has it.
broken("tm/faction.engineers", others_action(Action, Owner)) :-
    does(action(Action)), faction_action(Owner, Action, _, _), not mover(Owner).

%! rule tm/stronghold.engineers effect
%! en The Engineers' stronghold: on passing, 3 points for each of their bridges with their buildings at both ends.
%! cs Pevnost gnómů: při pasování 3 body za každý jejich most, který má jejich budovy na obou koncích.

gains("tm/stronghold.engineers", engineers, vp, Count * Points) :-
    passes, mover(engineers), has_stronghold(engineers), ability(engineers, pass, vp, Points),
    Count = #count {
        Hex, Other : bridge(engineers, Hex, Other), building(engineers, Hex, _), building(engineers, Other, _)
    }.

% Their board is made for their ability, so a house rule cannot switch it off.
indispensable("tm/faction.engineers").
