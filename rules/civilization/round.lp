% The order of a round: each player's turn, the event dial, its event, and the check for victory as the first player's
% turn begins. A situation that gives neither `turn` nor `event-dial` says nothing of the round, and nothing here holds.

% begins_turn: the mover's turn starts, or has so far only used abilities.
begins_turn :- takes_turn, not this_turn(played(_)).

% moves_on: a turn begins or the table acts, which closes what was optional in the turn before.
moves_on :- begins_turn.
moves_on :- event(_).
moves_on :- does(turn_dial; victory).

% mid_round(Player): it is the turn of a player other than the first.
mid_round(Player) :- turn(Player), not seat(Player, 1).

% From the first turn played, the round is known. With no `turn`, it cannot be told where it ends.
adds(round_known) :- begins_turn, turn(_).
drops(round_known) :- begins_turn, not turn(_), round_known.
drops(due(What)) :- begins_turn, due(What).

% The last player's turn ends it. Where the dial is not given, one event of any kind may come.
round_ends :- turn_ends(Player), turn(Player), seat(Player, Place), not seat(_, Place + 1).
adds(due(dial; victory)) :- round_ends.
adds(due(event)) :- round_ends, not event_dial(_).
open(dial, dial_due) :- round_ends, event_dial(_).

% A row of the table in a round that is not known shows where the round stands.
places_round :- does(turn_dial), event_dial(_).
places_round :- event(_), event_dial(_).
places_round :- event(_), turn(_), not mid_round(_).
adds(round_known; due(victory)) :- places_round, not round_known.

% ---- The dial and its event, under civ/event.dial ----

% Each happens once.
drops(due(dial)) :- does(turn_dial).
adds(due(event)) :- next_section(Place), event_section(Place, Icon), Icon != blank.
drops(due(event)) :- event(_).
drops(due(dial)) :- event(_), not event_dial(_).
broken("civ/event.dial", dial_not_due) :- does(turn_dial), round_known, not due(dial), not mid_round(_).
broken("civ/event.dial", dial_due) :- event(_), due(dial), event_dial(_).
broken("civ/event.dial", no_event_due) :- event(_), round_known, not due(event), not due(dial), not mid_round(_).
broken("civ/event.dial", no_event_due) :- event(_), due(dial), not due(event), not event_dial(_).
broken("civ/event.dial", not_round_start(Player)) :- event(_), mid_round(Player).

% Neither can be skipped, if the situation gives the dial.
broken("civ/event.dial", dial_due) :- begins_turn, due(dial), event_dial(_).
broken("civ/event.dial", event_due(Icon)) :- begins_turn, due(event), shows(Icon).
broken("civ/event.dial", event_due(Icon)) :- does(victory), due(event), shows(Icon).
adds(this_turn(dial_was_due)) :- does(turn_dial), due(dial).
open(event, event_due(Icon)) :- does(end), this_turn(dial_was_due), due(event), shows(Icon).

% ---- The end of the game, under civ/victory.win ----

% The check is made once a round. It need not be written while nobody has the agendas.
drops(due(victory)) :- does(victory).
broken("civ/victory.win", check_not_due) :-
    does(victory), round_known, not due(victory), not mid_round(_), not has_won(_).
broken("civ/victory.win", wins_first(Player)) :- begins_turn, due(victory), has_agendas(Player).

% The rulebook turns the dial first. A check before it differs only if the event breaks a tie.
unconfirmed("victory-before-dial", tie_before_event) :-
    does(victory), due(dial), event_dial(_), finisher(Player, Wonders, _), finisher(Other, Wonders, _), Player < Other.

% Nothing is played after it has found a winner.
adds(has_won(Player)) :- winner(Player).
drops(due(What)) :- winner(_), due(What).
broken("civ/victory.win", game_over(Player)) :- moves_on, has_won(Player).
