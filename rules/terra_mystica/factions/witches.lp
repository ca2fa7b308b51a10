% The Witches.

%! rule tm/faction.witches effect
%! en Witches: each town scores them 5 more points.
%! cs Čarodějnice: za každé město získávají 5 bodů navíc.

gains("tm/faction.witches", witches, Resource, Amount) :-
    takes_town(_), mover(witches), ability(witches, town, Resource, Amount).

%! rule tm/stronghold.witches restriction
%! en The Witches' stronghold: once a round, a free dwelling on any empty forest hex, in reach or not (ACTW).
%! cs Pevnost čarodějnic: jednou za kolo usedlost zdarma na libovolném volném poli lesa, i mimo dosah (ACTW).

stronghold_rule(witches, "tm/stronghold.witches").

% The ride is owed as a part of the action, and their next dwelling is that one.
choice_name(ride, "free-dwelling").
part_of_action(ride).
free_dwelling :- does(build(_)), mover(Faction), owed(Faction, ride, _).
continues_action :- free_dwelling.
uses(Faction, ride, 1) :- free_dwelling, mover(Faction).
applies("tm/stronghold.witches", rides(Hex)) :- free_dwelling, builds(Hex).

% The hex must be forest already.
broken("tm/stronghold.witches", Detail) :- free_dwelling, not_home(Detail).
