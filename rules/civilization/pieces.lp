% What follows when a space changes hands, and how many pieces a player has.

% puts(Hex, Piece): the mover's piece goes there, in place of any other.
% clears(Hex): the piece there leaves the map.
changes_hands(Hex) :- puts(Hex, _).
changes_hands(Hex) :- clears(Hex).
drops(piece(Hex, Player, Piece)) :- changes_hands(Hex), piece(Hex, Player, Piece).
adds(piece(Hex, Player, Piece)) :- puts(Hex, Piece), mover(Player).

% unreinforces(Hex): a reinforced token there is turned over.
drops(piece(Hex, Player, reinforced)) :- unreinforces(Hex), piece(Hex, Player, reinforced).
adds(piece(Hex, Player, token)) :- unreinforces(Hex), piece(Hex, Player, reinforced).

% Wonders of both kinds go with their space.
drops(wonder(Player, Wonder, Hex)) :- changes_hands(Hex), wonder(Player, Wonder, Hex).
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

% exhausted(Piece): the mover has none left in the supply. Each completed agenda is marked with a control token.
exhausted(control_token) :-
    mover(Player), pieces(control_token, Most), not switched_off("civ/pieces.limit"),
    #count { Hex : token(Hex, Player); Agenda : completed(Player, Agenda) } >= Most.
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
broken("civ/pieces.limit", tokens_in_supply(Player)) :- does(lift(_)), mover(Player), not exhausted(control_token).
applies("civ/pieces.limit", as_written) :- does(lift(_)).
