% What follows when a space changes hands. puts(Hex, Piece) is the mover's; clears(Hex) leaves it to nobody.

changes_hands(Hex) :- puts(Hex, _).
changes_hands(Hex) :- clears(Hex).
drops(piece(Hex, P, Piece)) :- changes_hands(Hex), piece(Hex, P, Piece).
adds(piece(Hex, P, Piece)) :- puts(Hex, Piece), mover(P).
drops(piece(Hex, P, reinforced)) :- weakens(Hex), piece(Hex, P, reinforced).
adds(piece(Hex, P, token)) :- weakens(Hex), piece(Hex, P, reinforced).

% Wonders of both kinds go with their space.
drops(wonder(P, Wonder, Hex)) :- changes_hands(Hex), wonder(P, Wonder, Hex).
adds(wonder(P, Wonder, Hex)) :- puts(Hex, _), wonder(_, Wonder, Hex), mover(P).
adds(wonder(nobody, Wonder, Hex)) :- clears(Hex), wonder(_, Wonder, Hex).
drops(natural_held(P, Name)) :- changes_hands(Hex), natural(Name, Hex), natural_held(P, Name).
drops(natural_on(P, Name, Type)) :- changes_hands(Hex), natural(Name, Hex), natural_on(P, Name, Type).
adds(natural_held(P, Name)) :- puts(Hex, _), natural(Name, Hex), mover(P).
adds(this_turn(handled(Name))) :- puts(Hex, _), natural(Name, Hex).

% caravan_change(P, Hex, Amount)
drops(caravans(P, Hex, Count)) :- caravan_change(P, Hex, _), caravans(P, Hex, Count).
adds(caravans(P, Hex, Before + Amount)) :-
    caravan_change(P, Hex, Amount), Before = #sum { Count : caravans(P, Hex, Count) }, Before + Amount > 0.

%! rule civ/pieces.limit restriction
%! en Limits of pieces: a player has 7 cities and 31 control tokens, and with no token left may lift one from the map.
%! cs Počet dílků: hráč má 7 měst a 31 žetonů kontroly; když mu žetony dojdou, smí jeden vzít z mapy.

% Each completed agenda is marked with a control token.
exhausted(control_token) :-
    mover(P), pieces(control_token, Most), #count { Hex : token(Hex, P); Agenda : completed(P, Agenda) } >= Most.
exhausted(city) :- mover(P), pieces(city, Most), #count { Hex : piece(Hex, P, city) } >= Most.
takes_piece(control_token) :- puts(_, (token; reinforced)), not shifts(_, _).
takes_piece(city) :- puts(_, city).
broken("civ/pieces.limit", none_left(P, Most, Piece)) :-
    takes_piece(Piece), exhausted(Piece), pieces(Piece, Most), mover(P).

clears(Hex) :- does(lift(Hex)).
broken("civ/pieces.limit", no_own_token(Hex, P)) :- does(lift(Hex)), mover(P), not token(Hex, P).
broken("civ/pieces.limit", tokens_in_supply(P)) :- does(lift(_)), mover(P), not exhausted(control_token).
applies("civ/pieces.limit", as_written) :- does(lift(_)).

%! say none_left(P, Most, Piece)
%! en {P} has all {Most*Piece} in use.
%! cs Hráč {P} už používá všech {Most*Piece:acc}.
%! say no_own_token(Hex, P)
%! en {Hex} holds no control token of {P}.
%! cs Na poli {Hex} není žeton kontroly hráče {P}.
%! say tokens_in_supply(P)
%! en {P} still has control tokens in the supply.
%! cs Hráč {P} má ještě žetony kontroly v zásobě.
