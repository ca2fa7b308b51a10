% What follows when a space changes hands, and how many pieces a player has.

% puts(Hex, Piece): the mover's piece goes there, in place of any other.
% clears(Hex): the piece there leaves the map.
% changes_hands(Hex): either.
changes_hands(Hex) :- puts(Hex, _).
changes_hands(Hex) :- clears(Hex).
drops(piece(Hex, Player, Piece)) :- changes_hands(Hex), piece(Hex, Player, Piece).
adds(piece(Hex, Player, Piece)) :- puts(Hex, Piece), mover(Player).

% unreinforces(Hex): a reinforced token there is turned over.
drops(piece(Hex, Player, reinforced)) :- unreinforces(Hex), piece(Hex, Player, reinforced).
adds(piece(Hex, Player, token)) :- unreinforces(Hex), piece(Hex, Player, reinforced).

% Wonders of both kinds go with their space.
drops(wonder(Player, Wonder, Hex)) :- changes_hands(Hex), wonder(Player, Wonder, Hex).

% wonder_lost(Wonder, Hex): its owner loses the wonder that lay there.
wonder_lost(Wonder, Hex) :- clears(Hex), wonder(_, Wonder, Hex).
wonder_lost(Wonder, Hex) :- puts(Hex, _), wonder(Player, Wonder, Hex), not mover(Player).
wonder_lost(Wonder, Hex) :- carried_off(Wonder), wonder(_, Wonder, Hex).
adds(wonder(Player, Wonder, Hex)) :- puts(Hex, _), wonder(_, Wonder, Hex), mover(Player).
adds(wonder(nobody, Wonder, Hex)) :- clears(Hex), wonder(_, Wonder, Hex).
drops(natural_held(Player, Name)) :- changes_hands(Hex), natural(Name, Hex), natural_held(Player, Name).
drops(natural_on(Player, Name, Type)) :- changes_hands(Hex), natural(Name, Hex), natural_on(Player, Name, Type).
adds(natural_held(Player, Name)) :- puts(Hex, _), natural(Name, Hex), mover(Player).
adds(this_turn(handled(Name))) :- puts(Hex, _), natural(Name, Hex).

% caravan_change(Player, Hex, Amount): so many caravans come to the space, or leave it.
drops(caravans(Player, Hex, Count)) :- caravan_change(Player, Hex, _), caravans(Player, Hex, Count).
adds(caravans(Player, Hex, Before + Amount)) :-
    caravan_change(Player, Hex, Amount), Before = #sum { Count : caravans(Player, Hex, Count) }, Before + Amount > 0.

%! rule civ/pieces.limit restriction
%! en Limits of pieces: a player has 7 cities and 31 control tokens, and with no token left may lift one from the map.
%! cs Počet dílků: hráč má 7 měst a 31 žetonů kontroly; když mu žetony dojdou, smí jeden vzít z mapy.

% tokens_used(Player, Count): the control tokens on the map, and one beside each victory card with a completed agenda.
tokens_used(Player, Count) :-
    seat(Player, _),
    Count = #count { Hex : token(Hex, Player); Card : completed(Player, Agenda), agenda(Agenda, Card, _, _) }.

% exhausted(Piece): the mover has none left in the supply.
exhausted(control_token) :-
    mover(Player), tokens_used(Player, Count), pieces(control_token, Most), Count >= Most,
    not switched_off("civ/pieces.limit").
exhausted(city) :-
    mover(Player), pieces(city, Most), not switched_off("civ/pieces.limit"),
    #count { Hex : piece(Hex, Player, city) } >= Most.

% A new piece must come from the supply. A token that only moves is not new.
takes_piece(control_token) :- puts(_, (token; reinforced)), not moves_token(_, _).
takes_piece(city) :- puts(_, city).
broken("civ/pieces.limit", none_left(Player, Most, Piece)) :-
    takes_piece(Piece), exhausted(Piece), pieces(Piece, Most), mover(Player).

% A player may lift their own token, but only when the supply is empty.
clears(Hex) :- does(lift(Hex)).
broken("civ/pieces.limit", no_own_token(Hex, Player)) :- does(lift(Hex)), mover(Player), not token(Hex, Player).
broken("civ/pieces.limit", tokens_in_supply(Player)) :-
    does(lift(_)), mover(Player), not exhausted(control_token), not this_turn(lifted(_)).
applies("civ/pieces.limit", as_written) :- does(lift(_)).

% And only to place it: in the same row, and by the attack under way if there is one.
lifts_marker :- does(lift(_)), mover(Player), tokens_used(Player, Count), pieces(control_token, Most), Count > Most.
adds(this_turn(lifted(Hex))) :- does(lift(Hex)), not lifts_marker.
drops(this_turn(lifted(First))) :-
    takes_piece(control_token), this_turn(lifted(_)), First = #min { Hex : this_turn(lifted(Hex)) }.
idle_lift(Hex) :- this_turn(lifted(Hex)), does(end).
idle_lift(Hex) :- this_turn(lifted(Hex)), fights(_, _, _), not undecided(_), not takes_piece(control_token).
presumes_win :- idle_lift(_).
broken("civ/pieces.limit", nothing_to_place(Hex)) :- idle_lift(Hex), not this_turn(undecided(_)).

% An agenda is marked even with an empty supply. The token for it is then still to be lifted.
marks(Player) :- does(end), completed(Player, _).
marks(Player) :- does(end), completes(Player, _).
markers_short(Player, Used + New - Most) :-
    marks(Player), tokens_used(Player, Used), pieces(control_token, Most), not switched_off("civ/pieces.limit"),
    New = #count { Card : completes(Player, Agenda), agenda(Agenda, Card, _, _) }.
drops(owed(Player, lift, Count)) :- does(end), owed(Player, lift, Count).
adds(owed(Player, lift, Count)) :- markers_short(Player, Count), Count > 0.
open(lift, marker_to_lift(Player, Count)) :- markers_short(Player, Count), Count > 0.
