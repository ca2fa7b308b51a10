% Agendas and the end of the game. `victory` asks who has won; with a mover it is that player's claim.

%! rule civ/victory.agenda effect specific
%! en Agendas: an agenda of a victory card in play is completed as soon as its condition holds, and stays so.
%! cs Cíle: cíl z vyložené karty vítězství je splněn, jakmile platí jeho podmínka, a splněný už zůstává.

% A survey of the whole table: after each row, before each step that may undo a condition, and for the question itself.
surveyed(Player) :- does(victory), seat(Player, _).
surveyed(Player) :- survey_due, victory_card(_), seat(Player, _).
survey_due :- does(end; use(_, _, _); lift(_); take(_, _); march(_); scatter(_, _)).
survey_due :- attacked(_, _, Rival), seat(Rival, _).

% One agenda of a victory card is enough, so the other is not pursued.
card_marked(Player, Card) :- completed(Player, Agenda), agenda(Agenda, Card, _, _).
pursues(Player, Agenda, Measure, Goal) :-
    surveyed(Player), victory_card(Card), agenda(Agenda, Card, Measure, Goal), not card_marked(Player, Card).

% scores(Case, Player, Measure, Thing): one more towards the goal of an agenda.
scores(Case, Player, wonders(Type), Wonder) :-
    pursues(Player, _, wonders(Type), _), wonder(Player, Wonder, _), world_wonder(Wonder, Type, _), case(Case).
scores(Case, Player, city_states, Name) :- surveyed(Player), conquered(Player, Name), case(Case).
scores(Case, Player, cities, Hex) :- surveyed(Player), city(Hex, Player), case(Case).
scores(Case, Player, natural_wonders, Name) :- surveyed(Player), natural_held(Player, Name), case(Case).

% counts_for_coast(Hex): a space of a player who has enough spaces for the coastal agenda.
counts_for_coast(Hex) :-
    pursues(Player, _, coast, Goal), owner(Hex, Player), #count { Each : owner(Each, Player) } >= Goal.
shore_asked(Hex) :- counts_for_coast(Hex).
scores(Case, Player, coast, Hex) :- pursues(Player, _, coast, _), owner(Hex, Player), on_shore(Case, Hex).

% Maturity, too, is checked only for a player with enough cities.
counts_for_maturity(Hex) :-
    pursues(Player, _, mature_cities, Goal), city(Hex, Player), #count { Each : city(Each, Player) } >= Goal.
maturity_asked(Hex) :- counts_for_maturity(Hex).
scores(Case, Player, mature_cities, Hex) :- surveyed(Player), city(Hex, Player), mature(Case, Hex).

% An agenda is met when the count reaches its goal.
meets(Case, Player, Agenda) :-
    pursues(Player, Agenda, Measure, Goal), case(Case), #count { Thing : scores(Case, Player, Measure, Thing) } >= Goal.
meets(Case, Player, Agenda) :-
    pursues(Player, Agenda, tech, Goal), tech(Player, Space), Space != unknown, Space >= Goal, case(Case).

% completes(Player, Agenda): the player completes it in this step.
completes(Player, Agenda) :- meets(worst, Player, Agenda).

% These two are deeds, and leave no trace on the table.
deed(Player, "Warmonger") :- beats_capital(_), mover(Player).
deed(Player, "Technophile") :- wraps(worst, _), agenda("Technophile", _, _, Goal), dial(worst, _, Goal), mover(Player).
completes(Player, Agenda) :-
    deed(Player, Agenda), agenda(Agenda, Card, _, _), victory_card(Card), not card_marked(Player, Card).
adds(completed(Player, Agenda)) :- completes(Player, Agenda).
applies("civ/victory.agenda", completes(Player, Agenda)) :- completes(Player, Agenda).

% The cards on which a player has an agenda, this step included.
settled(Case, Player, Card) :- surveyed(Player), card_marked(Player, Card), case(Case).
settled(Case, Player, Card) :- meets(Case, Player, Agenda), agenda(Agenda, Card, _, _).
unmet(Player, Agenda) :-
    does(victory), pursues(Player, Agenda, _, _), agenda(Agenda, Card, _, _), not settled(best, Player, Card).
withheld("civ/victory.agenda", unmet(Player, Agenda)) :- unmet(Player, Agenda).

%! rule civ/victory.win restriction
%! en Winning: when the first player's turn begins, whoever has an agenda on every victory card wins. A tie goes to
%!    more world wonders, then to more friendly spaces.
%! cs Vítězství: na začátku tahu prvního hráče vyhrává ten, kdo má splněný cíl na každé kartě vítězství. Při shodě
%!    rozhoduje více divů světa, potom více vlastních polí.

% cards_needed(Count): on how many victory cards a player needs an agenda. In the epic game, on all that are laid out.
cards_listed(Count) :- Count = #count { Card : victory_card(Card) }.
epic :- victory_cards_drawn(Usual), epic_game(Usual, Least), cards_listed(Count), Count >= Least.
cards_needed(Count) :- epic, cards_listed(Count).
cards_needed(Count) :- victory_cards_drawn(Count), not epic.

% cards_known: the situation lists at least so many.
cards_known :- cards_needed(Least), cards_listed(Count), Count >= Least.

% has_agendas(Player): the player has marked so many.
has_agendas(Player) :-
    cards_known, cards_needed(Needed), seat(Player, _),
    #count { Card : victory_card(Card), card_marked(Player, Card) } >= Needed.

% finisher(Player, Wonders, Spaces): a player who has so many cards settled. Cards that are not listed may be.
lacks_agenda(Case, Player) :-
    does(victory), seat(Player, _), case(Case), victory_card(Card), not settled(Case, Player, Card), not cards_known.
lacks_agenda(Case, Player) :-
    does(victory), seat(Player, _), case(Case), cards_known, cards_needed(Needed),
    #count { Card : victory_card(Card), settled(Case, Player, Card) } < Needed.
finisher(Player, Wonders, Spaces) :-
    does(victory), cards_known, seat(Player, _), not lacks_agenda(worst, Player),
    Wonders = #count { Wonder : wonder(Player, Wonder, _) }, Spaces = #count { Hex : owner(Hex, Player) }.

% winner(Player): of those, the one with the most wonders wins, and then the one with the most spaces.
outdone(Player, Other) :-
    finisher(Player, Wonders, Spaces), finisher(Other, More, Wider), (More, Wider) > (Wonders, Spaces).
winner(Player) :- finisher(Player, _, _), not outdone(Player, _).

% A claim fails if it is made at another time, or by a player who has not won.
broken("civ/victory.win", not_round_start(Player)) :- does(victory), mid_round(Player).
broken("civ/victory.win", neither_met(Player, Agenda, Other)) :-
    mover(Player), unmet(Player, Agenda), agenda(Agenda, Card, _, _), agenda(Other, Card, _, _), Agenda < Other,
    lacks_agenda(best, Player).
broken("civ/victory.win", outdone(Player, Other)) :- mover(Player), outdone(Player, Other).
applies("civ/victory.win", wins(Player)) :- winner(Player), not unmet(Player, _).
applies("civ/victory.win", wins_with(Player, Count)) :- winner(Player), unmet(Player, _), cards_needed(Count).
applies("civ/victory.win", nobody_wins) :- does(victory), cards_known, not winner(_).
reports(winner, Player) :- winner(Player).

% What may leave the winner open.
depends(unknown, key(agendas), cards_unknown) :-
    does(victory), not cards_known, seat(Player, _), not lacks_agenda(best, Player).
depends(unknown, key(map), unknown_ground) :- lacks_agenda(worst, Player), not lacks_agenda(best, Player).
depends(not_covered, key(move), full_tie) :- winner(Player), winner(Other), Player < Other.
