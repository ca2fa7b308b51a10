% The sentences for the details of a verdict: routes.

%! say way_found(Start, Hex, Length, Range)
%! en The way from {Start} to {Hex} takes {Length*step}, and the range is {Range}.
%! cs Cesta z {Start} na {Hex} měří {Length*step:acc} a dosah je {Range}.

%! say blocked(Target, Why, Hex)
%! en No way to {Target} is open within range; in the way: {Why} on {Hex+}.
%! cs Na {Target} nevede v dosahu žádná volná cesta; překáží {Why} na {Hex+}.

%! say too_far(Hex, Distance, Range)
%! en {Hex} is {Distance*step} away, and the range is {Range}.
%! cs Pole {Hex} je vzdáleno {Distance*step:acc}, ale dosah je {Range}.

%! say no_way(Hex, Range)
%! en No way of {Range*step} or fewer leads to {Hex} within the map.
%! cs Na {Hex} nevede po mapě žádná cesta dlouhá nejvýše {Range*step:acc}.

%! say through_city_state(Hex)
%! en No source says whether range may be counted through a city-state, as on {Hex+}.
%! cs Žádný zdroj neříká, zda se dosah smí počítat přes městský stát, jako na {Hex+}.

%! say not_friendly(Hex, Player)
%! en {Hex} holds no city or control token of {Player}.
%! cs Na poli {Hex} nemá hráč {Player} město ani žeton kontroly.

%! say no_space(Player)
%! en {Player} has no space to start from.
%! cs Hráč {Player} nemá žádné pole, ze kterého by mohl vyjít.
