% The sentences for the details of a verdict: why.

%! say adds_up(Source, Amount)
%! en {Source}: {Amount}.
%! cs {Source}: {Amount}.

%! say stands_on(Hex, What)
%! en {What} on {Hex+}.
%! cs {What} na {Hex+}.

%! say lies_on(Hex, Terrain, Level)
%! en {Hex} ({Terrain}) has difficulty {Level}.
%! cs Pole {Hex} ({Terrain}) má náročnost {Level}.

%! say printed_cost(Wonder, Cost)
%! en The card of {Wonder} shows a cost of {Cost}.
%! cs Karta divu {Wonder} uvádí cenu {Cost}.

%! say leg(Steps, Hex, Terrain)
%! en Step {Steps}: {Hex} ({Terrain}).
%! cs {Steps}. krok: {Hex} ({Terrain}).

%! say piece_of(Hex, Piece, Player)
%! en {Piece} of {Player} on {Hex+}.
%! cs {Piece} hráče {Player} na {Hex+}.
