% The sentences for the details of a verdict: caravans.

%! say no_start(Hex, Player)
%! en {Hex} holds no caravan, capital or mature city of {Player}.
%! cs Na poli {Hex} nemá hráč {Player} karavanu, hlavní město ani vyspělé město.

%! say sets_out(Hex)
%! en A caravan may set out from the city on {Hex}.
%! cs Z města na {Hex} smí karavana vyjet.

%! say goes_on(Hex)
%! en The caravan on {Hex} goes on from there.
%! cs Karavana na {Hex} pokračuje odtud.

%! say besieged_port(Hex)
%! en No source says whether a caravan can set out from a capital with a barbarian on it, as on {Hex}.
%! cs Žádný zdroj neříká, zda smí karavana vyjet z hlavního města, na kterém stojí barbaři, jako na {Hex}.

%! say no_caravan_on_card(Player)
%! en {Player} has no caravan left on the economy card.
%! cs Hráč {Player} už nemá na kartě ekonomiky žádnou karavanu.

%! say moved_already(Hex)
%! en The caravan on {Hex} has moved this turn.
%! cs Karavana na {Hex} už se v tomto tahu pohnula.

%! say goes_nowhere(Hex)
%! en The move starts and ends on {Hex}.
%! cs Pohyb začíná i končí na {Hex}.

%! say over_water(Card, Hex)
%! en {Card} lets the way cross the water on {Hex+}.
%! cs Karta {Card} dovoluje vést cestu přes vodu na {Hex+}.
