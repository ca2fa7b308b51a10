% A caravan that ends in a city or a city-state.

%! rule civ/EKONOMIKA.4 restriction
%! en Caravans in cities: a caravan may pass through cities and city-states, but never stays in one.
%! cs Karavany ve městech: karavana smí přes města a městské státy projet, ale nikdy v nich nezůstává.

% A conquered city-state counts as its conqueror's city.
counts_as_city_of(Hex, Player) :- moves_caravan(_, _), city(Hex, Player).
counts_as_city_of(Hex, Player) :- moves_caravan(_, _), city_state(_, Hex), owner(Hex, Player).

% visits_rival(Hex, Rival): the caravan ends in that rival's city.
visits_rival(Hex, Rival) :- moves_caravan(_, Hex), counts_as_city_of(Hex, Rival), not mover(Rival).

% visits_city_state(Hex, Name): it ends in that city-state.
visits_city_state(Hex, Name) :- moves_caravan(_, Hex), free_city_state(Name, Hex).

% arrives(Hex): it ends in either, and goes back to its card.
arrives(Hex) :- visits_rival(Hex, _).
arrives(Hex) :- visits_city_state(Hex, _).

% It may not end in the player's own city.
ends_at_home(Hex) :- moves_caravan(_, Hex), counts_as_city_of(Hex, Player), mover(Player).
broken("civ/EKONOMIKA.4", own_city(Hex)) :- ends_at_home(Hex).
unconfirmed("own-city", own_city_unconfirmed) :- ends_at_home(_).

% Cities on the way are no obstacle.
passes_through(Hex) :-
    moves_caravan(_, _), on_route(Hex, Steps), Steps > 0, not target(Hex), content(Hex, (city; capital; city_state)).
applies("civ/EKONOMIKA.4", passes_through(Hex)) :- passes_through(Hex).
applies("civ/EKONOMIKA.4", back_to_card(Hex)) :- arrives(Hex).

%! rule civ/EKONOMIKA.5 restriction
%! en One caravan to a city: in one turn, only one caravan may arrive at the same city or city-state.
%! cs Jedna karavana do města: v jednom tahu smí do téhož města nebo městského státu dojet jen jedna karavana.

% Each arrival is noted for the turn.
adds(this_turn(visited(Hex))) :- arrives(Hex).
broken("civ/EKONOMIKA.5", visited_already(Hex)) :- arrives(Hex), this_turn(visited(Hex)).
applies("civ/EKONOMIKA.5", first_visit(Hex)) :- arrives(Hex).

%! rule civ/EKONOMIKA.6 restriction
%! en After arriving: a caravan that has arrived somewhere does not move again that turn.
%! cs Po dojezdu: karavana, která někam dojela, se v tomtéž tahu už nepohne.

% A caravan that has arrived is back on the card, but cannot set out again.
adds(action(visited(Hex))) :- arrives(Hex).
resting(Count) :- moves_caravan(_, _), Count = #count { Hex : this_turn(visited(Hex)) }.
broken("civ/EKONOMIKA.6", has_arrived) :- on_card(Count), Count > 0, resting(Resting), Resting >= Count.
broken("civ/EKONOMIKA.6", has_arrived) :- spent_start(From), action(visited(From)).
applies("civ/EKONOMIKA.6", another_caravan) :- moves_caravan(_, _), this_turn(visited(_)).
applies("civ/EKONOMIKA.6", as_written) :- arrives(_).

%! rule civ/EKONOMIKA.7 effect specific
%! en Arriving at a rival city: the player puts 2 trade tokens on any cards, and may take a diplomacy card from that
%!    rival's deck, returning the one held from them.
%! cs Dojezd do soupeřova města: hráč si dá 2 žetony zboží na libovolné karty a smí si vzít kartu diplomacie
%!    z balíčku toho soupeře; tu, kterou od něj má, mu vrátí.

% The tokens are owed until the player places them. diplomacy.lp has the card.
earns(Player, trade, Count) :-
    visits_rival(_, _), trade_amount(arrival, Count), mover(Player), not switched_off("civ/EKONOMIKA.7").
rewards("civ/EKONOMIKA.7") :- visits_rival(_, _).
applies("civ/EKONOMIKA.7", trades_with(Rival, Count)) :- visits_rival(_, Rival), trade_amount(arrival, Count).
withheld("civ/EKONOMIKA.7", no_arrival(Hex)) :- stops(Hex).

%! rule civ/EKONOMIKA.8 effect specific
%! en Arriving at a city-state: the player puts 2 trade tokens on the card of its type, and may take its diplomacy
%!    card if they do not hold it.
%! cs Dojezd do městského státu: hráč si dá 2 žetony zboží na kartu jeho zaměření a smí si vzít jeho kartu diplomacie,
%!    pokud ji ještě nemá.

% state_pays(Name, Type, Count): the tokens go on the card at once. diplomacy.lp has the city-state's card.
state_pays(Name, Type, Count) :-
    visits_city_state(_, Name), city_state_type(Name, Type), trade_amount(arrival, Count),
    not switched_off("civ/EKONOMIKA.8").
state_pile(Pile) :- state_pays(_, Type, _), mover(Player), pile_of(Player, _, Pile), pile_type(Pile, Type).
prepays(Pile, Count) :- state_pays(_, _, Count), state_pile(Pile), not chooses_pile.
trade_change(Player, Pile, Count) :- prepays(Pile, Count), mover(Player).
counts(prepaid(Pile), Count) :- prepays(Pile, Count).

% chooses_pile: they may go in more places than one, so they are owed to a card of the type.
chooses_pile :- state_pile(Pile), state_pile(Other), Pile < Other.
earns(Player, Type, Count) :- state_pays(_, Type, Count), chooses_pile, mover(Player).

% Those that the move does not place go on that card when the economy card is done with, if there is just one.
only_pile_for(Type, Pile, Count) :-
    closing, mover(Player), owed(Player, Type, Count), pile_of(Player, _, Pile), pile_type(Pile, Type),
    #count { Other : pile_of(Player, _, Other), pile_type(Other, Type) } = 1.
room_for(Type, Cap - Held) :-
    only_pile_for(Type, Pile, _), mover(Player), trade(Player, Pile, Held), pile_cap(Pile, Cap),
    not unstated(Player, trade, _).
room_for(Type, Most) :- only_pile_for(Type, Pile, _), mover(Player), quota(Player, trade, Pile, Most).

% They stay owed if some would be lost there, and a wonder of the player's can store them.
stays_owed(Type) :-
    only_pile_for(Type, _, Count), room_for(Type, Room), Room < Count, mover(Player), wonder(Player, Wonder, _),
    trade_cap(Wonder, Cap), trade(Player, Wonder, Held), Held < Cap, not quota(Player, trade, Wonder, 0).
unplaced_for(Type, Pile, Least) :-
    only_pile_for(Type, Pile, _), not stays_owed(Type), mover(Player),
    Least = #min { Count : owed(Player, Type, Count); Most : quota(Player, trade, Pile, Most) }.
trade_change(Player, Pile, Count) :- unplaced_for(_, Pile, Count), mover(Player).
cancels(Player, Type) :- unplaced_for(Type, _, _), mover(Player).
rewards("civ/EKONOMIKA.8") :- visits_city_state(_, _).
applies("civ/EKONOMIKA.8", state_pays(Name, Count, Type)) :- state_pays(Name, Type, Count), state_pile(_).
applies("civ/EKONOMIKA.8", no_card_for_tokens(Name, Type)) :- state_pays(Name, Type, _), not state_pile(_).
withheld("civ/EKONOMIKA.8", no_arrival(Hex)) :- stops(Hex).
withheld("civ/EKONOMIKA.8", counts_as_city(Name)) :- visits_rival(Hex, _), city_state(Name, Hex).
