% The sentences for the details of a verdict: cities.

%! say built_already
%! en This card has built its city or wonder already.
%! cs Tato karta už své město nebo div postavila.

%! say next_to(Hex, What, Other)
%! en {Hex} is next to {What:a} on {Other}.
%! cs Vedle pole {Hex} leží {What} na {Other}.

%! say stands_apart(Hex)
%! en {Hex} is next to no city or city-state.
%! cs Pole {Hex} nesousedí s městem ani s městským státem.

%! say has_room_for_city(Hex)
%! en {Hex} is empty, caravans aside.
%! cs Pole {Hex} je až na případné karavany prázdné.

%! say token_returns(Hex)
%! en The player's own token on {Hex} goes back to the supply.
%! cs Vlastní žeton z pole {Hex} se vrací do zásoby.
