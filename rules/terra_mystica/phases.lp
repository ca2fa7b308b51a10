% The phases of a round. `income`, `cult_bonus` and `score` are steps of the table, with no mover.

%! rule tm/round.phases restriction
%! en The phases: each of the six rounds has income, then actions until all have passed, then cult bonuses and
%!    clean-up. Final scoring follows the last round's actions.
%! cs Fáze: každé ze šesti kol má příjem, pak akce, dokud všichni nepasují, a pak bonusy z kultů a úklid.
%!    Po akcích posledního kola následuje závěrečné bodování.

% final_round: the last round is being played.
final_round :- round(Round), last_round(Round).

% may_dig: hexes may be transformed in this phase.
may_dig :- phase(actions).
may_dig :- phase(cult_bonus).

% wrong_phase: the command has no place in this phase.
wrong_phase :- begins_action, not phase(actions).
wrong_phase :- does(dig(_)), not phase(actions), not phase(cult_bonus).
wrong_phase :- does(transform(_, _, _)), not may_dig.
wrong_phase :- does(leap(_, _, _)), not may_dig.
wrong_phase :- does(build(_)), not may_dig, not phase(setup).
broken("tm/round.phases", no_actions_in(Phase)) :- wrong_phase, phase(Phase).

% ---- The end of the actions ----

% someone_plays: a player has yet to pass.
someone_plays :- active(_).

% The phase also waits for offers of power, and for what is owed.
% holds_no_phase(What): a reward that may stay owed when the phase ends.
something_open :- offer(_, _, _, _).
something_open :- owed(Faction, What, _), not holds_no_phase(What).

% actions_over: the row that ends now is the last of the action phase.
actions_over :- does(end), phase(actions), passed(_), not someone_plays, not something_open.

% next_phase(Phase): this phase begins after the step.
next_phase(cult_bonus) :- actions_over, not final_round.
next_phase(final_scoring) :- actions_over, final_round.
sets(phase(Phase)) :- next_phase(Phase).

% phase_step(Phase, Command): the table's command that carries out a phase. The site gives it by itself.
phase_step(income, income).
phase_step(cult_bonus, cult_bonus).
phase_step(final_scoring, score).
then(2, nobody, Command) :- next_phase(Phase), phase_step(Phase, Command), reading("site-automatic-phases").

% ---- Running a phase ----

% running_phase(Phase): the step carries out this phase.
running_phase(income) :- does(income).
running_phase(cult_bonus) :- does(cult_bonus).
running_phase(final_scoring) :- does(score).
understood :- running_phase(_).

% phase_due: it is time for that phase, or the situation names none.
phase_due :- running_phase(Phase), phase(Phase), not spades(_, _).
phase_due :- unstated(table, phase, omitted).

% A situation may say that all have passed, and leave the phase at actions.
phase_due :- running_phase(cult_bonus), phase(actions), not someone_plays, not something_open.
phase_due :- running_phase(final_scoring), phase(actions), final_round, not someone_plays, not something_open.
broken("tm/round.phases", not_due(Phase, Now)) :- running_phase(Phase), phase(Now), not phase_due, not giving_up_spades.
applies("tm/round.phases", phase_runs(Phase)) :- running_phase(Phase).

%! rule tm/cleanup.reset effect
%! en Clean-up: all power and special actions open again, and each bonus card on offer gets a coin.
%! cs Úklid: všechny akce za energii i speciální akce se uvolní a na každý nabízený svitek přibude mince.

understood :- does(clean_up).
applies("tm/cleanup.reset", as_written) :- does(clean_up).
drops(taken(Action)) :- does(clean_up), taken(Action).
drops(used(Faction, Action)) :- does(clean_up), used(Faction, Action).
drops(passed(Faction)) :- does(clean_up), passed(Faction).
drops(pass_rank(Faction, Rank)) :- does(clean_up), pass_rank(Faction, Rank).

% coins_go_on_cards: each bonus card on offer gets its coin.
coins_go_on_cards :- does(clean_up).
sets(on_offer(Card, Coins + More)) :- coins_go_on_cards, on_offer(Card, Coins), coins_per_unpicked_card(More).

% The next round begins, in its own order of play.
sets(round(Round + 1)) :- does(clean_up), round(Round).
next_phase(income) :- does(clean_up).
sets(seat(Faction, Ahead + 1)) :-
    does(clean_up), option("variable-turn-order"), next_round_order(Faction, Key),
    Ahead = #count { Other : next_round_order(Other, Less), Less < Key }.
sets(turn(First)) :-
    does(clean_up), pass_rank(_, 1),
    (_, First) = #min { (Key, Faction) : next_round_order(Faction, Key), not dropped(Faction) }.
