% The phases of a round. `income`, `cult_bonus` and `score` are steps of the table, with no mover.

%! rule tm/round.phases restriction
%! en The phases: each of the six rounds has income, then actions until all have passed, then cult bonuses and
%!    clean-up. Final scoring follows the last round's actions.
%! cs Fáze: každé ze šesti kol má příjem, pak akce, dokud všichni nepasují, a pak bonusy z kultů a úklid.
%!    Po akcích posledního kola následuje závěrečné bodování.

mistimed :- begins_action, not phase(actions).
mistimed :- does(dig(_)), not phase(actions), not phase(cult_bonus).
mistimed :- does(transform(_, _, _)), not may_dig.
mistimed :- does(leap(_, _, _)), not may_dig.
mistimed :- does(build(_)), not may_dig, not phase(setup).
broken("tm/round.phases", no_actions_in(Phase)) :- mistimed, phase(Phase).

%! say no_actions_in(Phase)
%! en No action can be taken {Phase:during}.
%! cs {Phase:during} nelze hrát žádnou akci.

% ---- The end of the actions ----

someone_plays :- active(_).
something_open :- offer(_, _, _, _).
something_open :- owed(F, What, _), What != exchange.
actions_over :- does(end), phase(actions), passed(_), not someone_plays, not something_open.
next_phase(cult_bonus) :- actions_over, not final_round.
next_phase(final_scoring) :- actions_over, final_round.
sets(phase(Phase)) :- next_phase(Phase).

% phase_step(Phase, Command)
phase_step(income, income).
phase_step(cult_bonus, cult_bonus).
phase_step(final_scoring, score).
then(2, nobody, Command) :- next_phase(Phase), phase_step(Phase, Command), reading("site-automatic-phases").

% ---- Running a phase ----

running(income) :- does(income).
running(cult_bonus) :- does(cult_bonus).
running(final_scoring) :- does(score).
understood :- running(_).

phase_due :- running(Phase), phase(Phase), not spades(_, _).
phase_due :- unstated(table, phase, omitted).
% A situation may say that all have passed, and leave the phase at actions.
phase_due :- running(cult_bonus), phase(actions), not someone_plays, not something_open.
phase_due :- running(final_scoring), phase(actions), final_round, not someone_plays, not something_open.

broken("tm/round.phases", not_due(Phase, Now)) :- running(Phase), phase(Now), not phase_due, not giving_up_spades.
applies("tm/round.phases", phase_runs(Phase)) :- running(Phase).

%! say not_due(Phase, Now)
%! en It is not time for {Phase} now, {Now:during}.
%! cs Na {Phase:acc} teď, {Now:during}, není čas.
%! say phase_runs(Phase)
%! en It is time for {Phase}.
%! cs Je čas na {Phase:acc}.

%! rule tm/income.sources effect
%! en Income: the sum of what the buildings on the map, the bonus card and the favor tiles give.
%! cs Příjem: součet toho, co dávají budovy na mapě, svitek a prémiové destičky.

paying_income :- does(income), phase_due.
built(F, Building, Count) :-
    paying_income, seat(F, _), power_value(Building, _), Count = #count { Hex : building(F, Hex, Building) }.
% earns(F, Source, Resource, Amount)
earns(F, Building, Resource, Total) :-
    built(F, Building, Count), income(F, Building, First, Resource, _), First <= Count,
    Total = #sum { Amount, Nth : income(F, Building, Nth, Resource, Amount), Nth <= Count }.
earns(F, Card, Resource, Amount) :- paying_income, bonus(F, Card), tile_income(Card, Resource, Amount).
earns(F, Tile, Resource, Amount) :- paying_income, favor(F, Tile), tile_income(Tile, Resource, Amount).
gains("tm/income.sources", F, Resource, Total) :-
    earns(F, _, Resource, _), Total = #sum { Amount, Source : earns(F, Source, Resource, Amount) }.
applies("tm/income.sources", earns(F, Source, Amount, Resource)) :- earns(F, Source, Resource, Amount).
sets(phase(actions)) :- paying_income.

%! say earns(F, Source, Amount, Resource)
%! en Income of the {F} from {Source:plural}: {Amount*Resource+}.
%! cs Příjem {F:gen} za {Source:plural}: {Amount*Resource+}.

%! rule tm/cleanup.reset effect
%! en Clean-up: all power and special actions open again, and each bonus card on offer gets a coin.
%! cs Úklid: všechny akce za energii i speciální akce se uvolní a na každý nabízený svitek přibude mince.

understood :- does(clean_up).
applies("tm/cleanup.reset", as_written) :- does(clean_up).
drops(taken(Action)) :- does(clean_up), taken(Action).
drops(used(F, Action)) :- does(clean_up), used(F, Action).
drops(passed(F)) :- does(clean_up), passed(F).
drops(pass_rank(F, Rank)) :- does(clean_up), pass_rank(F, Rank).
sets(round(Round + 1)) :- does(clean_up), round(Round).
next_phase(income) :- does(clean_up).
coins_go_on_cards :- does(clean_up).
sets(on_offer(Card, Coins + More)) :- coins_go_on_cards, on_offer(Card, Coins), coins_per_unpicked_card(More).

sets(seat(F, Ahead + 1)) :-
    does(clean_up), option("variable-turn-order"), next_key(F, Key),
    Ahead = #count { Other : next_key(Other, Less), Less < Key }.
sets(turn(First)) :- does(clean_up), pass_rank(_, 1), (_, First) = #min { (Key, F) : next_key(F, Key), not dropped(F) }.
