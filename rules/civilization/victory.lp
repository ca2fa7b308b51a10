% Agendas and the end of the game. `victory` asks who has won; with a mover it is that player's claim.

%! rule civ/victory.agenda effect
%! en Agendas: an agenda of a victory card in play is completed as soon as its condition holds, and stays so.
%! cs Cíle: cíl z vyložené karty vítězství je splněn, jakmile platí jeho podmínka, a splněný už zůstává.

% A survey of the whole table, after each row and for the question itself.
surveyed(P) :- does(victory), seat(P, _).
surveyed(P) :- does(end), victory_card(_), seat(P, _).
pursues(P, Agenda, Measure, Goal) :-
    surveyed(P), victory_card(Card), agenda(Agenda, Card, Measure, Goal), not completed(P, Agenda).

% scores(Case, P, Measure, Thing): one more towards the goal.
scores(Case, P, wonders(Type), Wonder) :- surveyed(P), wonder(P, Wonder, _), world_wonder(Wonder, Type, _), case(Case).
scores(Case, P, city_states, Name) :- surveyed(P), conquered(P, Name), case(Case).
scores(Case, P, cities, Hex) :- surveyed(P), city(Hex, P), case(Case).
scores(Case, P, natural_wonders, Name) :- surveyed(P), natural_held(P, Name), case(Case).
scores(Case, P, tech, 1..Space) :- surveyed(P), tech(P, Space), Space != unknown, case(Case).
explores(Hex) :- pursues(P, _, coast, Goal), owner(Hex, P), #count { Each : owner(Each, P) } >= Goal.
shore_asked(Hex) :- explores(Hex).
scores(Case, P, coast, Hex) :- pursues(P, _, coast, _), owner(Hex, P), on_shore(Case, Hex).
maturity_asked(Hex) :- pursues(P, _, mature_cities, Goal), city(Hex, P), #count { Each : city(Each, P) } >= Goal.
scores(Case, P, mature_cities, Hex) :- surveyed(P), city(Hex, P), mature(Case, Hex).
meets(Case, P, Agenda) :-
    pursues(P, Agenda, Measure, Goal), case(Case), #count { Thing : scores(Case, P, Measure, Thing) } >= Goal.

completes(P, Agenda) :- meets(worst, P, Agenda).
% These two are deeds, and leave no trace on the table.
deed(P, "Warmonger") :- plunders(_), mover(P).
deed(P, "Technophile") :- wraps(worst, _), mover(P).
completes(P, Agenda) :- deed(P, Agenda), agenda(Agenda, Card, _, _), victory_card(Card).
adds(completed(P, Agenda)) :- completes(P, Agenda).
applies("civ/victory.agenda", completes(P, Agenda)) :- completes(P, Agenda).
settled(Case, P, Card) :- surveyed(P), completed(P, Agenda), agenda(Agenda, Card, _, _), case(Case).
settled(Case, P, Card) :- meets(Case, P, Agenda), agenda(Agenda, Card, _, _).
unmet(P, Agenda) :- does(victory), pursues(P, Agenda, _, _), agenda(Agenda, Card, _, _), not settled(best, P, Card).
withheld("civ/victory.agenda", unmet(P, Agenda)) :- unmet(P, Agenda).

%! say completes(P, Agenda)
%! en {P} completes {Agenda+}.
%! cs Hráč {P} plní cíl {Agenda+}.
%! say unmet(P, Agenda)
%! en Not completed by {P}: {Agenda+}.
%! cs Hráč {P} nesplnil: {Agenda+}.

%! rule civ/victory.win restriction
%! en Winning: when the first player's turn begins, whoever has an agenda on every victory card wins. A tie goes to
%!    more world wonders, then to more friendly spaces.
%! cs Vítězství: na začátku tahu prvního hráče vyhrává ten, kdo má splněný cíl na každé kartě vítězství. Při shodě
%!    rozhoduje více divů světa, potom více vlastních polí.

cards_known :- victory_cards_drawn(Least), #count { Card : victory_card(Card) } >= Least.
lags(Case, P) :- does(victory), seat(P, _), case(Case), victory_card(Card), not settled(Case, P, Card).
finisher(P, Wonders, Spaces) :-
    does(victory), cards_known, seat(P, _), not lags(worst, P),
    Wonders = #count { Wonder : wonder(P, Wonder, _) }, Spaces = #count { Hex : owner(Hex, P) }.
outdone(P, Other) :- finisher(P, Wonders, Spaces), finisher(Other, More, Wider), (More, Wider) > (Wonders, Spaces).
winner(P) :- finisher(P, _, _), not outdone(P, _).
broken("civ/victory.win", not_round_start(P)) :- does(victory), turn(P), not seat(P, 1).
broken("civ/victory.win", unmet(P, Agenda)) :- mover(P), unmet(P, Agenda).
broken("civ/victory.win", outdone(P, Other)) :- mover(P), outdone(P, Other).
applies("civ/victory.win", wins(P)) :- winner(P).
applies("civ/victory.win", nobody_wins) :- does(victory), cards_known, not winner(_).
reports(winner, P) :- winner(P).
depends(unknown, key(agendas), cards_unknown) :- does(victory), not cards_known, seat(P, _), not lags(best, P).
depends(unknown, key(map), unknown_ground) :- lags(worst, P), not lags(best, P).
depends(not_covered, key(move), full_tie) :- winner(P), winner(Other), P < Other.

%! say outdone(P, Other)
%! en {Other} has the agendas too, and beats {P} in the tie.
%! cs Hráč {Other} má cíle splněné také a při shodě poráží hráče {P}.
%! say wins(P)
%! en {P} has an agenda on every victory card, and nobody does better.
%! cs Hráč {P} má splněný cíl na každé kartě vítězství a nikdo na tom není lépe.
%! say nobody_wins
%! en Nobody is known to have an agenda on every victory card, so the game goes on.
%! cs Nikdo nemá prokazatelně splněný cíl na každé kartě vítězství, a tak hra pokračuje.
%! say cards_unknown
%! en The situation does not list all the victory cards in play (`agendas`).
%! cs Situace neuvádí všechny vyložené karty vítězství (`cíle`).
%! say full_tie
%! en The players are level on wonders and on spaces, and no source breaks that tie.
%! cs Hráči mají stejně divů i polí a takovou shodu žádný zdroj neřeší.
