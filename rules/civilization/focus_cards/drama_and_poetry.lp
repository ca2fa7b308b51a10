%! rule civ/card.drama-and-poetry restriction
%! en Drama and Poetry: after placing, one of the player's tokens may move one step to an empty land space, of any
%!    terrain.
%! cs Drama and Poetry (drama a poezie): po umístění lze jeden vlastní žeton posunout o krok na prázdnou pevninu s
%!    jakýmkoli terénem.

with_its_card("Drama and Poetry").

% moves_token(From, To): the mover's token moves, and keeps its side.
moves_token(From, To) :- uses("Drama and Poetry", From, To).
clears(From) :- moves_token(From, _).
puts(To, Piece) :- moves_token(From, To), piece(From, _, Piece).

% It must be the player's own, and go one step to empty land.
refuses("Drama and Poetry", no_own_token(From, Player)) :- moves_token(From, _), mover(Player), not token(From, Player).
steps_aside("Drama and Poetry", From, To) :- moves_token(From, To).
