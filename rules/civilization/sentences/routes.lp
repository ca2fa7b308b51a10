% The sentences for the details of a verdict: routes.

%! say way_found(Start, Hex, Length, Range, Card)
%! en The way from {Start} to {Hex} takes {Length*step}, and the range is {Range} with {Card}.
%! cs Cesta z {Start} na {Hex} měří {Length*step:acc} a dosah je {Range} s kartou {Card}.

%! say blocked(Target, Why, Hex, Range, Card)
%! en No way to {Target} is open within range; in the way: {Why} on {Hex+}. The range is {Range} with {Card}.
%! cs Na {Target} nevede v dosahu žádná volná cesta; překáží {Why} na {Hex+}. Dosah je {Range} s kartou
%!    {Card}.

%! say too_far(Hex, Distance, Range, Card)
%! en {Hex} is {Distance*step} away, and the range is {Range} with {Card}.
%! cs Pole {Hex} je vzdáleno {Distance*step:acc}, ale dosah je {Range} s kartou {Card}.

%! say no_way(Hex, Range, Card)
%! en No way of {Range*step} or fewer leads to {Hex} within the map. That is the range with {Card}.
%! cs Na {Hex} nevede po mapě žádná cesta dlouhá nejvýše {Range*step:acc}. Takový je dosah s kartou {Card}.

%! say through_city_state(Hex)
%! en No source says whether range may be counted through a city-state, as on {Hex+}.
%! cs Žádný zdroj neříká, zda se dosah smí počítat přes městský stát, jako na {Hex+}.

%! say not_friendly(Hex, Player)
%! en {Hex} holds no city or control token of {Player}.
%! cs Na poli {Hex} nemá hráč {Player} město ani žeton kontroly.

%! say no_space(Player)
%! en {Player} has no space to start from.
%! cs Hráč {Player} nemá žádné pole, ze kterého by mohl vyjít.
