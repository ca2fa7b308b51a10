% The sentences for the details of a verdict: pieces.

%! say none_left(Player, Most, Piece)
%! en {Player} has all {Most*Piece} in use.
%! cs Hráč {Player} už používá všech {Most*Piece:acc}.

%! say no_own_token(Hex, Player)
%! en {Hex} holds no control token of {Player}.
%! cs Na poli {Hex} není žeton kontroly hráče {Player}.

%! say tokens_in_supply(Player)
%! en {Player} still has control tokens in the supply.
%! cs Hráč {Player} má ještě žetony kontroly v zásobě.
