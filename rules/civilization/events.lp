% The event dial, and the trade event.

%! rule civ/event.dial restriction
%! en The event dial: it moves one section before each turn of the first player but the very first, and only the event
%!    that it then shows takes place.
%! cs Kotouč událostí: před každým tahem prvního hráče kromě úplně prvního se posune o jednu výseč a nastane jen
%!    událost, kterou pak ukazuje.

% event(Icon): the step is this event. It must be the one that the dial shows; round.lp says when it is due.
event(movement) :- does(march(_)).
event(spawning) :- does(spawn).
event(trade) :- does(trade_event).

% shows(Icon): the dial stands on it.
shows(Icon) :- event_dial(Place), event_section(Place, Icon).
broken("civ/event.dial", dial_shows(Icon)) :- event(Event), shows(Icon), Icon != Event.
applies("civ/event.dial", dial_shows(Icon)) :- event(Icon), shows(Icon).

% next_section(Place): the dial turns to its next section, and from the last to the first.
next_section(Place \ Sections + 1) :-
    does(turn_dial), event_dial(Place), Sections = #count { Each : event_section(Each, _) }.
sets(event_dial(Place)) :- next_section(Place).
applies("civ/event.dial", dial_shows(Icon)) :- next_section(Place), event_section(Place, Icon).
unconfirmed("event-dial", dial_sections) :- next_section(_).
depends(unknown, key("event-dial"), section_unknown) :- does(turn_dial), not event_dial(_).

% Only before the first player's turn.
broken("civ/event.dial", not_round_start(Player)) :- does(turn_dial), mid_round(Player).

%! rule civ/event.trade effect specific
%! en The trade event: each player gains a trade token for each of their mature cities, on any cards.
%! cs Událost obchodu: každý hráč získá žeton zboží za každé své vyspělé město, na libovolné karty.

% Every city is checked, and each mature one earns a token that is owed until it is placed.
maturity_asked(Hex) :- does(trade_event), city(Hex, _).
revenue(Player, Count) :-
    does(trade_event), seat(Player, _), not switched_off("civ/event.trade"),
    Count = #count { Hex : mature(worst, Hex), city(Hex, Player) }.
earns(Player, trade, Count) :- revenue(Player, Count).
applies("civ/event.trade", revenue(Player, Count)) :- revenue(Player, Count), Count > 0.
withheld("civ/event.trade", no_revenue(Player)) :- revenue(Player, 0).

% A city beside unknown ground leaves the amount open.
depends(unknown, key(map), maturity_unknown(Hex)) :- does(trade_event), maybe_mature(Hex).
halt :- does(trade_event), maybe_mature(_).
