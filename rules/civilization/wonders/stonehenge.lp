%! rule civ/wonder.stonehenge effect
%! en Stonehenge: a token placed on hills lets its owner place more on neighbouring hills, and so on in a chain.
%! cs Stonehenge: žeton umístěný na kopce dovolí umístit další na sousední kopce, a tak dále v řetězu.

stonehenge_owner_places(Hex) :- does(place(Hex)), mover(Player), wonder(Player, "Stonehenge", _).

% chained_token(Hex): the token goes on hills, next to hills that have just been given one.
chained_token(Hex) :-
    stonehenge_owner_places(Hex), ground(Hex, (hills; unknown)), touches(Hex, Other), action(laid(Other)),
    ground(Other, hills).
depends(unknown, key(map), unknown_ground) :- chained_token(Hex), ground(Hex, unknown).

% Such a token is not one of the card's.
free_token(Hex) :- chained_token(Hex).
helps("Stonehenge", as_written) :- chained_token(_).
considered("Stonehenge") :- stonehenge_owner_places(_).
