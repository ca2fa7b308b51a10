% The event dial, and the trade event.

%! rule civ/event.dial restriction
%! en The event dial: it moves one section before each turn of the first player but the very first, and only the event
%!    that it then shows takes place.
%! cs Kotouč událostí: před každým tahem prvního hráče kromě úplně prvního se posune o jednu výseč a nastane jen
%!    událost, kterou pak ukazuje.

event(movement) :- does(march(_)).
event(spawning) :- does(spawn).
event(trade) :- does(trade_event).
shows(Icon) :- event_dial(Place), event_section(Place, Icon).
broken("civ/event.dial", dial_shows(Icon)) :- event(Event), shows(Icon), Icon != Event.
applies("civ/event.dial", dial_shows(Icon)) :- event(Icon), shows(Icon).
next_section(Place \ Sections + 1) :-
    does(turn_dial), event_dial(Place), Sections = #count { Each : event_section(Each, _) }.
sets(event_dial(Place)) :- next_section(Place).
applies("civ/event.dial", dial_shows(Icon)) :- next_section(Place), event_section(Place, Icon).
unconfirmed("event-dial", dial_sections) :- next_section(_).
depends(unknown, key("event-dial"), section_unknown) :- does(turn_dial), not event_dial(_).
broken("civ/event.dial", not_round_start(P)) :- does(turn_dial), turn(P), not seat(P, 1).

%! say dial_shows(Icon)
%! en The event dial shows: {Icon:event}.
%! cs Kotouč událostí ukazuje: {Icon:event}.
%! say dial_sections
%! en The order of the event dial's sections comes from one source. Go by the icon on yours.
%! cs Pořadí výsečí kotouče událostí pochází z jediného zdroje. Řiďte se ikonou na svém.
%! say section_unknown
%! en The situation does not say where the event dial stands.
%! cs Situace neuvádí, kde kotouč událostí stojí.
%! say not_round_start(P)
%! en It is the turn of {P}, who is not the first player.
%! cs Na tahu je hráč {P}, a ten není prvním hráčem.

%! rule civ/event.trade effect
%! en The trade event: each player gains a trade token for each of their mature cities, on any cards.
%! cs Událost obchodu: každý hráč získá žeton zboží za každé své vyspělé město, na libovolné karty.

maturity_asked(Hex) :- does(trade_event), city(Hex, _).
revenue(P, Count) :- does(trade_event), seat(P, _), Count = #count { Hex : mature(worst, Hex), city(Hex, P) }.
earns(P, trade, Count) :- revenue(P, Count).
applies("civ/event.trade", revenue(P, Count)) :- revenue(P, Count), Count > 0.
withheld("civ/event.trade", no_revenue(P)) :- revenue(P, 0).
depends(unknown, key(map), maturity_unknown(Hex)) :- does(trade_event), maybe_mature(Hex).
halt :- does(trade_event), maybe_mature(_).

%! say revenue(P, Count)
%! en {P} gains {Count*trade}.
%! cs Hráč {P} získává {Count*trade:acc}.
%! say no_revenue(P)
%! en {P} has no city known to be mature.
%! cs Hráč {P} nemá žádné prokazatelně vyspělé město.
