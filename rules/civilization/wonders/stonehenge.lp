%! rule civ/wonder.stonehenge effect
%! en Stonehenge: a token placed on hills lets its owner place more on neighbouring hills, and so on in a chain.
%! cs Stonehenge: žeton umístěný na kopce dovolí umístit další na sousední kopce, a tak dále v řetězu.

stonehenge_owner_places(Hex) :- does(place(Hex)), mover(Player), wonder(Player, "Stonehenge", _).
stonehenge_owner_places(Hex) :- uses("Stonehenge", Hex, _).

% The hills that have just been given a token: in this row, or before any card is played, in the one before.
chain_link(Hex) :- action(laid(Hex)), ground(Hex, hills).
chain_link(Hex) :- stonehenge_owner_places(_), mover(Player), open_chain(Player, Hex).

% chained_token(Hex): the token goes on hills next to those.
chained_token(Hex) :-
    stonehenge_owner_places(Hex), ground(Hex, (hills; unknown)), touches(Hex, Other), chain_link(Other).
depends(unknown, key(map), unknown_ground) :- chained_token(Hex), ground(Hex, unknown).
refuses("Stonehenge", no_chain(Hex)) :- uses("Stonehenge", Hex, _), not chained_token(Hex).

% Such a token is not one of the card's.
free_token(Hex) :- chained_token(Hex).
helps("Stonehenge", as_written) :- chained_token(_).
considered("Stonehenge") :- stonehenge_owner_places(_).

% The chain is over once a card is played or another ability is used.
chain_ends :- does(play(_, _)).
chain_ends :- does(use(Card, _, _)), with_its_card(Card).
chain_ends :- moves_on.
drops(action(laid(Hex))) :- chain_ends, action(laid(Hex)).
drops(open_chain(Player, Hex)) :- chain_ends, open_chain(Player, Hex).
adds(open_chain(Player, Hex)) :- does(end), chain_link(Hex), mover(Player), wonder(Player, "Stonehenge", _).
