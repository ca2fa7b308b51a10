% Moving caravans. caravan(From, To) may have `any` for From: a caravan leaves the card, from any city that it may.

drives(From, To) :- does(caravan(From, To)), resolving(economy, _).
target(To) :- drives(_, To).

%! rule civ/EKONOMIKA.1 restriction general
%! en Economy: the card moves caravans, which earn trade tokens and diplomacy cards.
%! cs Ekonomika: karta pohybuje karavanami, které získávají žetony zboží a karty diplomacie.

needs_card("civ/EKONOMIKA.1", economy) :- does(caravan(_, _)).
applies("civ/EKONOMIKA.1", as_written) :- drives(_, _).

%! rule civ/EKONOMIKA.2 restriction
%! en Where caravans start: one on the card sets out from the capital or a mature city; one on the map goes on from
%!    where it stands.
%! cs Odkud karavana vyjíždí: z karty jen z hlavního nebo vyspělého města; karavana na mapě pokračuje z místa, kde
%!    stojí.

goes_on(From) :-
    drives(From, _), mover(P), caravans(P, From, Count), #sum { Moved : count(stopped(From), Moved) } < Count.
spent_start(From) :- drives(From, _), not goes_on(From), count(stopped(From), _).
spent_start(From) :- drives(From, _), action(visited(From)).
launches :- drives(From, _), not goes_on(From), not spent_start(From).
port(Hex) :- launches, drives(From, _), mover(P), city(Hex, P), From = (Hex; any).
maturity_asked(Hex) :- port(Hex), piece(Hex, _, city), not roman(Hex).
origin(Case, From) :- goes_on(From), case(Case).
origin(best, Hex) :- port(Hex), piece(Hex, _, capital).
origin(worst, Hex) :- port(Hex), piece(Hex, _, capital), not barbarian(_, Hex).
origin(Case, Hex) :- port(Hex), mature(Case, Hex).

broken("civ/EKONOMIKA.2", no_start(From, P)) :- launches, drives(From, _), From != any, not origin(best, _), mover(P).
broken("civ/EKONOMIKA.2", no_space(P)) :- drives(any, _), not origin(best, _), mover(P).
broken("civ/KULTURA.9", not_mature(Hex, Other)) :- port(Hex), not origin(best, _), gap(best, Hex, Other).
applies("civ/EKONOMIKA.2", sets_out(Hex)) :- launches, on_route(Hex, 0).
applies("civ/EKONOMIKA.2", goes_on(From)) :- goes_on(From).
depends(unknown, key(map), maturity_unknown(Hex)) :- hoped(Hex, 0), maybe_mature(Hex).
depends(not_covered, key(barbarians), besieged_port(Hex)) :- port(Hex), hoped(Hex, 0), barbarian(_, Hex).

%! say no_start(Hex, P)
%! en {Hex} holds no caravan, capital or mature city of {P}.
%! cs Na poli {Hex} nemá hráč {P} karavanu, hlavní město ani vyspělé město.
%! say sets_out(Hex)
%! en A caravan may set out from the city on {Hex}.
%! cs Z města na {Hex} smí karavana vyjet.
%! say goes_on(Hex)
%! en The caravan on {Hex} goes on from there.
%! cs Karavana na {Hex} pokračuje odtud.
%! say besieged_port(Hex)
%! en No source says whether a caravan can set out from a capital with a barbarian on it, as on {Hex}.
%! cs Žádný zdroj neříká, zda smí karavana vyjet z hlavního města, na kterém stojí barbaři, jako na {Hex}.

%! rule civ/leader.trajan effect
%! en Trajan (Rome): his caravans may set out from any of his cities, mature or not.
%! cs Trajan (Řím): jeho karavany smějí vyjet z kteréhokoli jeho města, i nevyspělého.

roman(Hex) :- port(Hex), piece(Hex, P, city), leader(P, "Trajan").
origin(Case, Hex) :- roman(Hex), case(Case).
helps("Trajan", as_written) :- roman(Hex), on_route(Hex, 0).
considered("Trajan") :- launches, mover(P), leader(P, "Trajan").

%! rule civ/caravan.move restriction
%! en Caravans and their range: the economy card gives the number of caravans, and each moves once, up to the card's
%!    range and one more space for each trade token spent.
%! cs Karavany a jejich dosah: karta ekonomiky určuje počet karavan; každá se pohne jednou, nejvýše o dosah karty
%!    a o pole navíc za každý utracený žeton zboží.

own_range(Printed + Spent) :- drives(_, _), this_card(range, Printed), spent(Spent).
caravan_range(Range + More) :- own_range(Range), More = #sum { Left : colossus_left(Left) }.
range(Case, Range) :- caravan_range(Range), case(Case).
on_card(Owned - Out) :-
    launches, this_card(caravans, Owned), mover(P), Out = #sum { Count, Hex : caravans(P, Hex, Count) }.
broken("civ/caravan.move", no_caravan_on_card(P)) :- on_card(Count), Count <= 0, mover(P).
broken("civ/caravan.move", moved_already(From)) :- spent_start(From), not action(visited(From)).
broken("civ/caravan.move", goes_nowhere(Hex)) :- drives(Hex, Hex).
broken("civ/caravan.move", Detail) :- drives(_, _), out_of_range(Detail).
applies("civ/caravan.move", as_written) :- drives(_, _), way(worst).
caravan_change(P, From, -1) :- goes_on(From), mover(P).
stops(To) :- drives(_, To), not arrives(To).
caravan_change(P, To, 1) :- stops(To), mover(P).
counts(stopped(To), 1) :- stops(To).

%! say no_caravan_on_card(P)
%! en {P} has no caravan left on the economy card.
%! cs Hráč {P} už nemá na kartě ekonomiky žádnou karavanu.
%! say moved_already(Hex)
%! en The caravan on {Hex} has moved this turn.
%! cs Karavana na {Hex} už se v tomto tahu pohnula.
%! say goes_nowhere(Hex)
%! en The move starts and ends on {Hex}.
%! cs Pohyb začíná i končí na {Hex}.

%! rule civ/EKONOMIKA.3 restriction
%! en The way of a caravan: it enters no space with barbarians, no water and no terrain harder than the card's slot.
%! cs Cesta karavany: nesmí vjet na pole s barbary, na vodu ani na terén náročnější, než je pozice karty.

way_rule("civ/EKONOMIKA.3") :- drives(_, _).
terrain_rule("civ/EKONOMIKA.3") :- drives(_, _).
sails :- drives(_, _), crosses_water.
obstacle(Case, Hex, barbarian) :- drives(_, _), barbarian(_, Hex), case(Case).
broken("civ/EKONOMIKA.3", holds(To, barbarian)) :- drives(_, To), barbarian(_, To), not bribes(To).
% What closes the far end blocks the way too.
reports(blockers, at(To, Why)) :- drives(_, To), obstacle(best, To, Why).

%! rule civ/card.currency effect
%! en Currency: a caravan that ends on a barbarian removes it from the map, and earns nothing for it.
%! cs Currency (měna): karavana, která skončí na barbarech, je odstraní z mapy a nic za to nezíská.

bribes(To) :- drives(_, To), resolving(_, "Currency"), barbarian(_, To), not city_state(_, To).
removes(Name) :- bribes(Hex), barbarian(Name, Hex).
helps("Currency", as_written) :- bribes(_).
considered("Currency") :- resolving(_, "Currency"), blocker(_, barbarian).

%! rule civ/card.steam-power restriction
%! en Steam Power: caravans may cross water, and afterwards one resource may be exchanged for any from the supply.
%! cs Steam Power (pára): karavany smějí přes vodu a poté lze jednu surovinu vyměnit za libovolnou ze zásoby.

with_its_card("Steam Power").
barters(P, Given, Taken) :- uses("Steam Power", Given, Taken), mover(P).
stock_change(P, Given, -1) :- barters(P, Given, _).
draws(P, Taken) :- barters(P, _, Taken).
refuses("Steam Power", lacks(P, Given, 1, 0)) :- barters(P, Given, _), stock(P, Given, 0).
refuses("Steam Power", held_already(P, Given)) :- barters(P, Given, Given).
refuses(Card, comes_last(Card)) :- drives(_, _), action(used(Card)).
helps(Card, over_water(Card, Hex)) :-
    resolving(_, Card), on_route(Hex, Steps), Steps > 0, ground(Hex, water).

%! say over_water(Card, Hex)
%! en {Card} lets the way cross the water on {Hex+}.
%! cs Karta {Card} dovoluje vést cestu přes vodu na {Hex+}.

%! rule civ/wonder.colossus effect
%! en Colossus: the economy card gives 6 more steps in all, shared among the caravans at will.
%! cs Colossus (Kolos): karta ekonomiky dává celkem 6 kroků navíc, které lze mezi karavany rozdělit libovolně.

colossus_left(Steps - Taken) :-
    drives(_, _), my("Colossus", extra, Steps), Taken = #sum { Count : count(colossus, Count) }.
colossus_steps(Length - Range) :- route_length(Length), own_range(Range), Length > Range.
counts(colossus, Steps) :- colossus_steps(Steps).
helps("Colossus", as_written) :- colossus_steps(_).
considered("Colossus") :- colossus_left(_).
