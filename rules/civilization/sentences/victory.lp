% The sentences for the details of a verdict: victory.

%! say completes(Player, Agenda)
%! en {Player} completes {Agenda+}.
%! cs Hráč {Player} plní cíl {Agenda+}.

%! say unmet(Player, Agenda)
%! en Not completed by {Player}: {Agenda+}.
%! cs Hráč {Player} nesplnil: {Agenda+}.

%! say neither_met(Player, Agenda, Other)
%! en {Player} has completed neither {Agenda} nor {Other}; one of them is enough for their card.
%! cs Hráč {Player} nesplnil cíl {Agenda} ani {Other}; pro jejich kartu stačí jeden z nich.

%! say outdone(Player, Other)
%! en {Other} has the agendas too, and beats {Player} in the tie.
%! cs Hráč {Other} má cíle splněné také a při shodě poráží hráče {Player}.

%! say wins(Player)
%! en {Player} has an agenda on every victory card, and nobody does better.
%! cs Hráč {Player} má splněný cíl na každé kartě vítězství a nikdo na tom není lépe.

%! say nobody_wins
%! en Nobody is known to have an agenda on every victory card, so the game goes on.
%! cs Nikdo nemá prokazatelně splněný cíl na každé kartě vítězství, a tak hra pokračuje.

%! say cards_unknown
%! en The situation does not list all the victory cards in play (`agendas`).
%! cs Situace neuvádí všechny vyložené karty vítězství (`cíle`).

%! say full_tie
%! en The players are level on wonders and on spaces, and no source breaks that tie.
%! cs Hráči mají stejně divů i polí a takovou shodu žádný zdroj neřeší.

%! say wins_with(Player, Count)
%! en {Player} has an agenda on as many victory cards as it takes ({Count}), and nobody does better.
%! cs Hráč {Player} má splněný cíl na potřebném počtu karet vítězství ({Count}) a nikdo na tom není lépe.
