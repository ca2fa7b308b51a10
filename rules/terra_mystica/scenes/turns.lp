% Scenes of actions, conversions, passing and the phases of the table.

#defined power_action/2.  #defined stronghold_action/2.

family(actions,
    "any faction takes one or two simple actions in a row, with the rival still in the round or not",
    "libovolná rasa hraje jednu či dvě jednoduché akce za sebou, se soupeřem v kole nebo po pasu").
family(strongholds,
    "each faction with a stronghold action takes it",
    "každá rasa, která má akci pevnosti, ji použije").
family(conversions,
    "three factions convert at any rate, alone or before, inside or after an action, with 0 or 7 priests",
    "tři rasy směňují libovolným kurzem, samostatně nebo před akcí, během ní či po ní, s 0 nebo 7 šamany").
family(passing,
    "any faction passes in round 1 or 6, with or without a card, first or last",
    "libovolná rasa pasuje v 1. nebo 6. kole, se svitkem nebo bez něj, jako první nebo poslední").
family(phases,
    "any faction with one building of any kind gets income, cult bonuses or its final score",
    "libovolná rasa s jednou libovolnou budovou dostává příjem, bonusy z kultů nebo konečné body").

anchor_holds(dwellings) :- scene((actions; conversions; passing)).
rival_on("A1") :- scene((actions; passing)).
{ given(key(players, Faction, passed), true) } :- scene((actions; passing)), rival(Faction).

1 { then(1, ("advance ship"; "advance dig"; "send p to AIR"));
    then(1, words(action, Action)) : power_action(Action, _) } 1 :- scene(actions).
{ then(2, "send p to FIRE") } :- scene(actions).

cast(Faction) :- scene(strongholds), stronghold_action(Faction, _).
anchor_holds(stronghold) :- scene(strongholds).
then(1, words(action, Action)) :- scene(strongholds), me(Faction), stronghold_action(Faction, Action).
1 { lies(1, 0..1) } 1 :- scene(strongholds).
{ dwelling(2, 1); then(2, "+2FIRE"); then(2, "advance dig") } 1 :- scene(strongholds).

cast(witches; alchemists; darklings) :- scene(conversions).
exchange("5PW", "1P"; "3PW", "1W"; "1PW", "1C"; "1P", "1W"; "1W", "1C"; "3C", "1VP"; "1VP", "1C").
1 { converts((1; 3; 5), Give, Get) : exchange(Give, Get) } 1 :- scene(conversions).
then(Place, words(convert, Give, to, Get)) :- converts(Place, Give, Get).
{ has(priests, 7) } :- scene(conversions).
{ builds } :- scene(conversions).
:- converts(Place, _, _), Place > 1, not builds.
lies(1, 1) :- builds.
then(2, "dig 1") :- builds.
dwelling(4, 1) :- builds.

1 { given(key(round), (1; 6)) } 1 :- scene(passing).
1 { has(bonus, ("BON3"; "BON9")) } 1 :- scene(passing).
1 { then(1, ("pass"; "pass BON1"; "pass BON3")) } 1 :- scene(passing).

table_moves :- scene(phases).
1 { anchor_holds(Key) : piece(_, Key, _) } 1 :- scene(phases).
1 { then(1, (income; "cult-bonus"; score)) } 1 :- scene(phases).
given(key(round), 6) :- scene(phases), then(1, score).
has(coins, 5; workers, 2; priests, 1; power, (2, 5, 5)) :- scene(phases).
