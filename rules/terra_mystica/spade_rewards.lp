% When spades earn their rewards: the round's points, and whatever a faction gets for a spade.

% spades_rewarded(Faction, Count): so many spades earn their rewards in this step. They do so when they are used.
spades_rewarded(Faction, Count) :- spends_spades(Count), mover(Faction), not prepaid(Faction).
scores(spade, Count) :- spades_rewarded(_, Count), phase(actions).

% The site rewards them when they are received.
spades_rewarded(Faction, Count) :- receives_spades(Faction, Count), reading("site-spades-on-receipt").
adds(prepaid(Faction)) :- receives_spades(Faction, _), reading("site-spades-on-receipt").
turns_on("site-spades-on-receipt") :- loses_spades(_, _).
turns_on("site-spades-on-receipt") :- receives_spades(Faction, _), used_spade_ruling(Faction, _).

% used_spade_ruling(Faction, Rule): the ruling that this player's own reward needs a used spade.
applies(Rule, used_spades_count(Faction, Count)) :-
    used_spade_ruling(Faction, Rule), mover(Faction), spends_spades(Count).
withheld(Rule, unused_spades_count_not(Faction, Left)) :-
    used_spade_ruling(Faction, Rule), loses_spades(Faction, Left), not prepaid(Faction).
withheld(Rule, spades_count_when_used(Faction)) :-
    used_spade_ruling(Faction, Rule), reward(_, Faction, spades, _), not reading("site-spades-on-receipt").
differs("site-spades-on-receipt", Rule, unused_spades_count_not(Faction, Left)) :-
    used_spade_ruling(Faction, Rule), loses_spades(Faction, Left), prepaid(Faction).
