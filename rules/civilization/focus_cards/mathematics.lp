%! rule civ/card.mathematics effect
%! en Mathematics: before the dial moves, the player gains a trade token on any card.
%! cs Mathematics (matematika): před posunem ukazatele získá hráč žeton zboží na libovolnou kartu.

% The token is owed as soon as the card is played.
gives_when_played("Mathematics").
earns(Player, trade, 1) :- plays(_, "Mathematics"), mover(Player).
helps("Mathematics", as_written) :- plays(_, "Mathematics").
