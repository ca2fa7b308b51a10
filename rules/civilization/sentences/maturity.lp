% The sentences for the details of a verdict: maturity.

%! say is_mature(Hex)
%! en The city on {Hex} is mature.
%! cs Město na {Hex} je vyspělé.

%! say not_mature(Hex, Other)
%! en The city on {Hex} is not mature: its ring is open on {Other+}.
%! cs Město na {Hex} není vyspělé: v jeho okolí zbývá {Other+}.

%! say maturity_unknown(Hex)
%! en Whether the city on {Hex} is mature turns on ground that the map does not show.
%! cs Zda je město na {Hex} vyspělé, závisí na polích, která mapa neukazuje.
