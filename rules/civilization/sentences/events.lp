% The sentences for the details of a verdict: events.

%! say dial_shows(Icon)
%! en The event dial shows: {Icon:event}.
%! cs Kotouč událostí ukazuje: {Icon:event}.

%! say dial_sections
%! en The order of the event dial's sections comes from one source. Go by the icon on yours.
%! cs Pořadí výsečí kotouče událostí pochází z jediného zdroje. Řiďte se ikonou na svém.

%! say section_unknown
%! en The situation does not say where the event dial stands.
%! cs Situace neuvádí, kde kotouč událostí stojí.

%! say not_round_start(Player)
%! en It is the turn of {Player}, who is not the first player.
%! cs Na tahu je hráč {Player}, a ten není prvním hráčem.

%! say revenue(Player, Count)
%! en {Player} gains {Count*trade}.
%! cs Hráč {Player} získává {Count*trade:acc}.

%! say no_revenue(Player)
%! en {Player} has no city known to be mature.
%! cs Hráč {Player} nemá žádné prokazatelně vyspělé město.
