% A gentler Terra Mystica for a first game: a rule switched off, a value changed and a rule added.

house_rule("house/any-order",
    "Any order: a spare spade may be used after the dwelling is built, even on a hex that only it reaches.",
    "Libovolné pořadí: zbylou lopatu lze použít i po stavbě usedlosti, a to i na poli, kam dosáhne jen ona.").
switch_off("house/any-order", "tm/1.1e").

house_rule("house/small-towns",
    "Small towns: buildings worth 6 make a town.",
    "Malá města: k založení města stačí budovy o hodnotě 6.").
change("house/small-towns", town_value(7), town_value(6)).

house_rule("house/late-strongholds",
    "Late strongholds: no stronghold is built in round 1.",
    "Pozdní pevnosti: v 1. kole se pevnosti nestavějí.").
forbids("house/late-strongholds") :- does(upgrade(_, stronghold)), round(1).
allows("house/late-strongholds") :- does(upgrade(_, stronghold)), not round(1).
rests_on(key(round)) :- does(upgrade(_, stronghold)).
