% Questions about the map, which are put to the same rules as a move: what lies on one hex, and which hexes are in
% reach. They come with the commands of rules/common/search.lp, so nothing here holds while a move is judged.

% asked_about(Hex): the question is what could be tried on this hex.
asked_about(Hex) :- does(list_attempts(Hex)).
hex_in_question(Hex) :- asked_about(Hex).

% reach_survey: the question is which hexes are in reach, for a list of moves or in place of a wrong hex.
reach_survey :- does(list_moves), not does(continuing), may_dig, mover(_).
reach_survey :- digs_elsewhere, may_buy.
reach_survey :- digs_elsewhere, phase(cult_bonus).

% Every empty hex is then a target, and the river is followed only as far as the player's shipping goes.
hex_in_question(Hex) :- reach_survey, printed(Hex, _).
target(Hex) :- reach_survey, vacant(Hex).
follows_river(Faction, Hex, Range) :-
    reach_survey, target(Hex), not next_door(Hex, _), mover(Faction), ship_range(Range).

% wrong_hex(Hex): the move failed because of the hex that it names.
wrong_hex(Hex) :-
    fault((out_of_reach(Hex, _); too_far_to_sail(Hex, _, _, _, _); in_river(Hex); storm_too_far(Hex); already(Hex, _))).
wrong_hex(Hex) :- fault((occupied(Hex, _, _); nothing_to_upgrade(Hex); no_path(Hex, _, _))).
wrong_hex(Hex) :- fault(not_home(Hex, _, _, _)), not may_buy.

% digs_elsewhere: that move was to transform or build.
digs_elsewhere :- does(repair), wrong_hex(_), failed((build(_); transform(_, _, _))).

% may_buy: the mover could buy spades for it.
may_buy :- phase(actions), mover(Faction), not owed(Faction, ride, _).
