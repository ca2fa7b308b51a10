% A turn that is written in several rows. When a row has completed its action, the next player is up. Until that
% player begins, the turn is still the last one's: neighbours may answer, and it may then go on.

% resumes_turn: the step belongs to a turn whose action has been taken, although the table does not show it as running.
own_action_begun :- resumes_turn.
sets(turn(Faction)) :- resumes_turn, mover(Faction).
adds(this_turn(acted)) :- resumes_turn.

% ---- How long the last turn stays open ----

% The site hands the turn over for good.
% site_waits: it does not, as the mover has an optional part of the action left.
handed_over :- reading("site-automatic-phases"), not site_waits.
adds(last_turn(Faction)) :-
    turn_ends, own_action_begun, mover(Faction), not this_turn(done), not actions_over, not handed_over.

last_turn_closes :- last_turn(_), begins_action.
last_turn_closes :- last_turn(_), resumes_turn.
last_turn_closes :- last_turn(_), actions_over.
last_turn_closes :- last_turn(Faction), beside_the_action, in_own_turn, not mover(Faction).
drops(last_turn(Faction)) :- last_turn_closes, last_turn(Faction).

% ---- What may still be added to it ----

% just_played: the mover's turn was the last, and is still open.
just_played :- last_turn(Faction), mover(Faction), phase(actions), not dropped(Faction).
resumes_turn :- just_played, does(done).

% beside_the_action: the step is no action, and may come before or after the player's own.
% A player who is up again is taken to begin the next turn with it.
may_follow_action :- just_played, beside_the_action, not handed_over.
resumes_turn :- may_follow_action, others_turn(_).
resumes_turn :- may_follow_action, mover(Faction), passed(Faction).

% ---- Digging that the neighbours' answers interrupt, as after a stronghold that gives spades ----

% digging_set_aside: the row ends with an offer of power open and no dwelling built, so the action's record is kept.
interrupted :-
    turn_ends, digging_under_way, action_spades(free, _), not action_spades(bought, _), dug(_, _, _),
    not this_action(built(_)), mover(Faction), offer(_, _, Faction, _).
digging_set_aside :- interrupted, action_spades(in_hand, _).
digging_set_aside :- interrupted, not reading("site-automatic-phases").
adds(last_turn(Faction)) :- digging_set_aside, mover(Faction).

resumes_turn :- just_played, action_spades(in_hand, _), does((transform(_, _, _); waive(spades, _))).
resumes_turn :- just_played, action_spades(in_hand, _), does(build(Hex)), not at_home(Hex).
resumes_turn :- just_played, does(build(Hex)), dug(Hex, _, _).

% ---- A situation that lists a reward as owed, and says nothing else of the turn ----

% may_precede_action(Faction, What): the player may have earned such a reward before taking an action.
shows_action(What) :- part_of_action(What).
shows_action(What) :- holds_turn(What).
resumes_turn :-
    mover(Faction), owed(Faction, What, _), shows_action(What), not may_precede_action(Faction, What), phase(actions),
    not this_turn(_), not others_turn(_).
