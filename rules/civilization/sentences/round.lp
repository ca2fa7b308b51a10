% The sentences for the details of a verdict: round.

%! say dial_due
%! en The round is over, and the event dial moves before anything else (`event: dial`).
%! cs Kolo skončilo a před vším ostatním se posouvá kotouč událostí (`event: dial`).

%! say dial_not_due
%! en The dial moves once between two rounds, and that is not now.
%! cs Kotouč se posouvá jednou mezi dvěma koly, a to teď není.

%! say no_event_due
%! en An event takes place once, when the dial reaches it, and none is due now.
%! cs Událost nastává jednou, když na ni kotouč dojde, a teď žádná nečeká.

%! say event_due(Icon)
%! en The event that the dial shows comes first: {Icon:event}.
%! cs Nejprve nastane událost, kterou kotouč ukazuje: {Icon:event}.

%! say check_not_due
%! en Victory is checked once, as a round after the first begins, and that is not now.
%! cs Vítězství se zjišťuje jednou, na začátku každého kola kromě prvního, a to teď není.

%! say wins_first(Player)
%! en {Player+} has enough agendas to win, so the game ends before this turn (`victory`).
%! cs Hráč {Player} má dost cílů k vítězství, a tak hra končí ještě před tímto tahem (`victory`).

%! say tie_before_event
%! en By the rulebook the dial and its event come before this check, and the event may change the tie.
%! cs Podle pravidel se před touto kontrolou posouvá kotouč a jeho událost může shodu změnit.

%! say game_over(Player)
%! en The game is over: {Player+} has won.
%! cs Hra skončila: vyhrál hráč {Player+}.
