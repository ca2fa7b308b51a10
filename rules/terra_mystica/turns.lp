% Whose turn it is, and where one action ends and the next begins. `end` closes every row.

% begins_action: the command starts an action of the mover's. Each command's rules say so.
% continues_action: the command is a further part of the action under way.
understood :- does(end).
understood :- does(wait).

%! rule tm/turn.order restriction
%! en Turn order: players who have not passed take one action each, in order; the last one left plays on alone.
%! cs Pořadí tahů: hráči, kteří nepasovali, hrají popořadě po jedné akci; poslední zbylý hraje dál sám.

% others_turn(Other): it is not the mover's turn, but this player's.
others_turn(Other) :- mover(Faction), turn(Other), Other != Faction.

% A situation that says only who played last gives the turn to anybody else who still plays.
others_turn(Other) :-
    mover(Faction), last_turn(Faction), not turn(_), seat(Faction, Own), most_players(Seats),
    (_, Other) = #min { (Wait, Next) : active(Next), seat(Next, Place), Wait = (Place - Own + Seats - 1) \ Seats },
    Other != Faction.

% own_action_begun: it is the mover's turn, and its action has begun.
own_action_begun :- mover(Faction), turn(Faction), this_turn(acted).

% active(Faction): the player still takes turns in this round.
active(Faction) :- seat(Faction, _), not passed(Faction), not dropped(Faction).

% An action is taken in another's turn, which may be waiting for that player's choice.
broken("tm/turn.order", others_turn(Other, Faction)) :-
    begins_action, phase(actions), others_turn(Other), mover(Faction), active(Faction).
broken("tm/turn.order", turn_waits(Other, Count, What)) :-
    begins_action, others_turn(Other), owed(Other, What, Count), holds_turn(What).
applies("tm/turn.order", own_turn(Faction)) :- begins_action, turn(Faction), not own_action_begun.
sets(turn(Faction)) :- begins_action, mover(Faction).

% When a turn ends, the next active player has theirs. The seats after the mover's come first, the mover's own last.
adds(turn(Next)) :-
    turn_ends, mover(Faction), seat(Faction, Own), most_players(Seats),
    (_, Next) = #min { (Wait, Other) : active(Other), seat(Other, Place), Wait = (Place - Own + Seats - 1) \ Seats }.

%! rule tm/turn.actions restriction
%! en One action a turn: transform and build, advance shipping, improve digging, upgrade, send a priest,
%!    take a power action, take a special action, or pass.
%! cs Jedna akce za tah: teraformace a stavba, zlepšení plavby, zlevnění lopat, přestavba, vyslání šamana,
%!    akce za energii, speciální akce, nebo pasování.

adds(this_turn(acted)) :- begins_action.

% spare_action: the mover may take another action in this turn.
spare_action :- owed(_, action, _).
spare_action :- chained_turn.
spare_action :- switched_off("tm/turn.actions").
applies("tm/turn.actions", spare_action(Faction)) :- begins_action, owed(Faction, action, _).
uses(Faction, action, 1) :- begins_action, owed(Faction, action, _).

% chained_turn: on the site, the last player in the round writes several turns in one row.
chained_turn :- reading("site-chained-turns"), mover(Faction), Other = Faction : active(Other).
drops(this_turn(Note)) :- begins_action, own_action_begun, chained_turn, not owed(_, action, _), this_turn(Note).
turns_on("site-chained-turns") :- begins_action, own_action_begun.
turns_on("site-chained-turns") :- second_dwelling(_).

% Without one, a second action is too many.
broken("tm/turn.actions", second_action(Faction)) :- begins_action, own_action_begun, not spare_action, mover(Faction).
broken("tm/turn.actions", turn_waits(Faction, Count, What)) :-
    begins_action, own_action_begun, not spare_action, mover(Faction), owed(Faction, What, Count), holds_turn(What).

% With one, the rewards of the first action are still taken before the second begins.
disputed("site-chained-turns", "tm/turn.actions", reward_comes_first(Faction, Count, What)) :-
    begins_action, own_action_begun, spare_action, mover(Faction), owed(Faction, What, Count), part_of_action(What),
    holds_turn(What).

% ---- `done` ends the action, and is none itself ----

understood :- does(done).
adds(this_turn(done)) :- does(done), own_action_begun.
broken("tm/turn.actions", done_too_soon(Faction)) :- does(done), in_own_turn, not own_action_begun, mover(Faction).
broken("tm/turn.actions", done_too_soon(Faction)) :- does(done), mover(Faction), owed(Faction, action, _).

% ---- The end of an action and of a turn ----

% stops_here: the row ends, or the mover says that the action does.
stops_here :- does(end).
stops_here :- does(done).

% action_over: the action under way ends, with the turn or because the next begins.
action_over :- begins_action.
action_over :- turn_ends, not digging_set_aside.
action_over :- does(done), own_action_begun.
drops(this_action(Note)) :- action_over, this_action(Note).

% turn_held: the turn waits for a choice of the mover's.
turn_held :- mover(Faction), owed(Faction, What, _), holds_turn(What).
turn_held :- spades_untouched.

% turn_ends: the row ends, the action is taken, and nothing holds the turn.
turn_ends :- does(end), own_action_begun, not turn_held.
turn_ends :- does(end), mover(Faction), turn(Faction), dropped(Faction).
drops(this_turn(Note)) :- turn_ends, this_turn(Note).
drops(turn(Faction)) :- turn_ends, turn(Faction).
open("action", no_action_yet(Faction)) :- this_turn(begun), turn(Faction), not this_turn(acted).

%! rule tm/pass.after restriction
%! en After passing: a player takes no more actions in that round, but is still offered power.
%! cs Po pasování: hráč už v tomto kole nehraje žádnou akci, ale energie se mu nabízí dál.

broken("tm/pass.after", has_passed(Faction)) :-
    begins_action, phase(actions), mover(Faction), passed(Faction), not owed(Faction, action, _).
applies("tm/pass.after", offered_after_passing(Faction)) :- accepts(_), mover(Faction), passed(Faction).

%! rule tm/turn.drop restriction
%! en Leaving an online game: the player takes no more turns and returns the bonus card; the buildings stay,
%!    and still earn income and final points.
%! cs Odchod z online hry: hráč už nehraje a vrací svitek; jeho budovy zůstávají a dál nesou příjem
%!    i závěrečné body.

understood :- does(drop).
applies("tm/turn.drop", as_written) :- does(drop).
adds(dropped(Faction)) :- does(drop), mover(Faction).
returns_card(Faction) :- does(drop), mover(Faction).

% Whatever the player was owed or offered is lost.
drops(owed(Faction, What, Count)) :- does(drop), mover(Faction), owed(Faction, What, Count).
drops(offer(Build, Faction, From, Power)) :- does(drop), mover(Faction), offer(Build, Faction, From, Power).
drops(offer_delayed(Build, Faction, Why)) :- does(drop), mover(Faction), offer_delayed(Build, Faction, Why).
forfeits_bonus_spades(Faction) :- does(drop), mover(Faction), spades(Faction, _).
broken("tm/turn.drop", has_left(Faction)) :- dropped(Faction), mover(Faction), does(Command), Command != end.
