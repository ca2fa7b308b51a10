% A caravan that ends in a city or a city-state.

%! rule civ/EKONOMIKA.4 restriction
%! en Caravans in cities: a caravan may pass through cities and city-states, but never stays in one.
%! cs Karavany ve městech: karavana smí přes města a městské státy projet, ale nikdy v nich nezůstává.

% A conquered city-state counts as its conqueror's city.
town(Hex, P) :- drives(_, _), city(Hex, P).
town(Hex, P) :- drives(_, _), city_state(_, Hex), owner(Hex, P).
visits_rival(Hex, Rival) :- drives(_, Hex), town(Hex, Rival), not mover(Rival).
visits_state(Hex, Name) :- drives(_, Hex), free_state(Name, Hex).
arrives(Hex) :- visits_rival(Hex, _).
arrives(Hex) :- visits_state(Hex, _).
ends_at_home(Hex) :- drives(_, Hex), town(Hex, P), mover(P).
broken("civ/EKONOMIKA.4", own_city(Hex)) :- ends_at_home(Hex).
unconfirmed("own-city", own_city_unconfirmed) :- ends_at_home(_).
passes_through(Hex) :-
    drives(_, _), on_route(Hex, Steps), Steps > 0, not target(Hex), content(Hex, (city; capital; city_state)).
applies("civ/EKONOMIKA.4", passes_through(Hex)) :- passes_through(Hex).
applies("civ/EKONOMIKA.4", back_to_card(Hex)) :- arrives(Hex).

%! say own_city(Hex)
%! en The caravan cannot stay in its own city on {Hex}, and cannot trade there.
%! cs Karavana nemůže zůstat ve vlastním městě na {Hex} ani tam obchodovat.
%! say own_city_unconfirmed
%! en The summary bars staying in any city; the official rules do not confirm this for one's own.
%! cs Shrnutí zakazuje zůstat v jakémkoli městě; oficiální pravidla to pro vlastní město nepotvrzují.
%! say passes_through(Hex)
%! en The caravan passes through {Hex+}, which earns nothing.
%! cs Karavana projíždí přes {Hex+}, za což nic nezískává.
%! say back_to_card(Hex)
%! en A caravan that ends on {Hex} does not stay there, and goes back to its card.
%! cs Karavana, která skončí na {Hex}, tam nezůstává a vrací se na kartu.

%! rule civ/EKONOMIKA.5 restriction
%! en One caravan to a city: in one turn, only one caravan may arrive at the same city or city-state.
%! cs Jedna karavana do města: v jednom tahu smí do téhož města nebo městského státu dojet jen jedna karavana.

adds(this_turn(visited(Hex))) :- arrives(Hex).
broken("civ/EKONOMIKA.5", visited_already(Hex)) :- arrives(Hex), this_turn(visited(Hex)).
applies("civ/EKONOMIKA.5", first_visit(Hex)) :- arrives(Hex).

%! say visited_already(Hex)
%! en A caravan has arrived on {Hex} this turn already.
%! cs Na {Hex} už v tomto tahu jedna karavana dojela.
%! say first_visit(Hex)
%! en No other caravan has arrived on {Hex} this turn.
%! cs Na {Hex} v tomto tahu jiná karavana nedojela.

%! rule civ/EKONOMIKA.6 restriction
%! en After arriving: a caravan that has arrived somewhere does not move again that turn.
%! cs Po dojezdu: karavana, která někam dojela, se v tomtéž tahu už nepohne.

adds(action(visited(Hex))) :- arrives(Hex).
resting(Count) :- drives(_, _), Count = #count { Hex : this_turn(visited(Hex)) }.
broken("civ/EKONOMIKA.6", has_arrived) :- on_card(Count), Count > 0, resting(Resting), Resting >= Count.
broken("civ/EKONOMIKA.6", has_arrived) :- spent_start(From), action(visited(From)).
applies("civ/EKONOMIKA.6", another_caravan) :- drives(_, _), this_turn(visited(_)).
applies("civ/EKONOMIKA.6", as_written) :- arrives(_).

%! say has_arrived
%! en That caravan has arrived this turn, and waits on its card.
%! cs Tato karavana už v tomto tahu dojela a čeká na kartě.
%! say another_caravan
%! en This is another caravan than the one that has arrived.
%! cs Jde o jinou karavanu, než která už dojela.

%! rule civ/EKONOMIKA.7 effect
%! en Arriving at a rival city: the player puts 2 trade tokens on any cards, and may take a diplomacy card from that
%!    rival's deck, returning the one held from them.
%! cs Dojezd do soupeřova města: hráč si dá 2 žetony zboží na libovolné karty a smí si vzít kartu diplomacie
%!    z balíčku toho soupeře; tu, kterou od něj má, mu vrátí.

earns(P, trade, Count) :- visits_rival(_, _), trade_amount(arrival, Count), mover(P).
rewards("civ/EKONOMIKA.7") :- visits_rival(_, _).
applies("civ/EKONOMIKA.7", trades_with(Rival, Count)) :- visits_rival(_, Rival), trade_amount(arrival, Count).
withheld("civ/EKONOMIKA.7", no_arrival(Hex)) :- stops(Hex).

%! say trades_with(Rival, Count)
%! en The city of {Rival} gives {Count*trade} for any cards, and offers a diplomacy card (`take`).
%! cs Město hráče {Rival} dává {Count*trade:acc} na libovolné karty a nabízí kartu diplomacie (`take`).
%! say no_arrival(Hex)
%! en The caravan stops on {Hex}, and earns nothing yet.
%! cs Karavana zůstává na {Hex} a zatím nic nezískává.

%! rule civ/EKONOMIKA.8 effect
%! en Arriving at a city-state: the player puts 2 trade tokens on the card of its type, and may take its diplomacy
%!    card if they do not hold it.
%! cs Dojezd do městského státu: hráč si dá 2 žetony zboží na kartu jeho zaměření a smí si vzít jeho kartu diplomacie,
%!    pokud ji ještě nemá.

state_pays(Name, Type, Count) :- visits_state(_, Name), city_state_type(Name, Type), trade_amount(arrival, Count).
trade_change(P, Type, Count) :- state_pays(_, Type, Count), mover(P).
counts(prepaid(Type), Count) :- state_pays(_, Type, Count).
rewards("civ/EKONOMIKA.8") :- visits_state(_, _).
applies("civ/EKONOMIKA.8", state_pays(Name, Count, Type)) :- state_pays(Name, Type, Count).
withheld("civ/EKONOMIKA.8", no_arrival(Hex)) :- stops(Hex).
withheld("civ/EKONOMIKA.8", counts_as_city(Name)) :- visits_rival(Hex, _), city_state(Name, Hex).

%! say state_pays(Name, Count, Type)
%! en {Name} puts {Count*trade} on the {Type} card, and offers its diplomacy card (`take`).
%! cs Městský stát {Name} dává {Count*trade:acc} na kartu {Type:gen} a nabízí svou kartu diplomacie (`take`).
%! say counts_as_city(Name)
%! en {Name} is conquered, so it counts as a rival city.
%! cs Městský stát {Name} je dobyt, a tak se počítá jako soupeřovo město.
