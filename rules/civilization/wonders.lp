% Building a world wonder: wonder(Wonder, Hex | any), with pay(Resource | NaturalWonder, Count) in the same step.

% builds_wonder(Wonder, Hex): the mover builds it there; Hex may be `any`.
builds_wonder(Wonder, Hex) :- does(wonder(Wonder, Hex)), resolving(industry, _).

%! rule civ/PRUMYSL.6 restriction
%! en The price of a wonder: it is met by the industry card's slot, 1 for each trade token spent from that card, and
%!    2 for each resource spent of a kind that the wonder shows.
%! cs Cena divu: platí se součtem pozice karty průmyslu, 1 za každý žeton zboží utracený z této karty a 2 za každou
%!    utracenou surovinu druhu, který div uvádí.

% What is paid must be of a kind that the wonder shows, and the player must have it.
offers(Thing, Count) :- builds_wonder(_, _), does(pay(Thing, Count)), not switched_off("civ/PRUMYSL.6").
serves_as(Resource, Resource) :- offers(Resource, _), resource_type(Resource).
serves_as(Name, Resource) :- offers(Name, _), natural_resource(Name, Resource).
not_accepted_for(Thing, Wonder) :- serves_as(Thing, Resource), builds_wonder(Wonder, _), not accepts(Wonder, Resource).
broken("civ/PRUMYSL.6", not_accepted(Wonder, Thing)) :- not_accepted_for(Thing, Wonder).
broken("civ/PRUMYSL.6", lacks(Player, Resource, Count, Held)) :-
    offers(Resource, Count), mover(Player), stock(Player, Resource, Held), Count > Held.
broken("civ/PRUMYSL.6", Detail) :- overspends(Detail), resolving(industry, _), not switched_off("civ/PRUMYSL.6").
stock_change(Player, Resource, -Count) :- offers(Resource, Count), mover(Player).
rests_on(key(players, Player, resources, Resource)) :- offers(Resource, _), mover(Player).

% priced(Wonder): the step needs this wonder's price.
priced(Wonder) :- builds_wonder(Wonder, _).
cost_stated(Wonder, Cost) :- priced(Wonder), mover(Player), stated(Player, Wonder, cost, Cost).
cost_stated(Wonder, Cost) :- priced(Wonder), mover(Player), this_card(cost, Cost), not stated(Player, Wonder, cost, _).

% cost(Wonder, Cost): its cost as the situation states it, or else as printed.
cost(Wonder, Cost) :- cost_stated(Wonder, Cost).
cost(Wonder, Cost) :- priced(Wonder), printed(Wonder, cost, Cost), not cost_stated(Wonder, _).

% price(Case, Wonder, Price): its cost less the discounts.
% discount(Case, Wonder, Card, Amount): that card's ability makes it so much cheaper.
price(Case, Wonder, Cost - Off) :-
    cost(Wonder, Cost), case(Case), Off = #sum { Amount, Card : discount(Case, Wonder, Card, Amount) }.
helps(Card, discount(Card, Amount)) :- discount(worst, _, Card, Amount), Amount > 0.

% yields(Case, Source, Amount): one term of the production.
yields(Case, slot, Slot) :- priced(_), strength(Case, Slot).
yields(Case, trade, Spent) :- priced(_), spent(Spent), case(Case).
yields(Case, Thing, Count * Each) :- offers(Thing, Count), resource_production(Each), case(Case).
yields(Case, stated, Amount) :- priced(_), this_card(production, Amount), case(Case).

% production(Case, Total): their sum.
production(Case, Total) :- yields(Case, slot, _), Total = #sum { Amount, Source : yields(Case, Source, Amount) }.

% underpaid(Case): the production is less than the price.
underpaid(Case) :- production(Case, Total), price(Case, _, Price), Total < Price, not switched_off("civ/PRUMYSL.6").
broken("civ/PRUMYSL.6", cannot_afford(Wonder, Price, Total)) :-
    underpaid(best), price(best, Wonder, Price), production(best, Total).
applies("civ/PRUMYSL.6", affords(Wonder, Price, Total)) :-
    not underpaid(worst), price(worst, Wonder, Price), production(worst, Total).

% With the slot unknown, it may be enough or not.
depends(unknown, key(players, Player, "focus-row"), production_unknown(Price, Least, Most)) :-
    underpaid(worst), production(worst, Least), production(best, Most), Least < Most, price(worst, _, Price),
    mover(Player).

%! rule civ/resource.natural-wonder restriction
%! en Natural wonders as resources: one that a player holds serves as its resource once a turn, and is kept.
%! cs Přírodní divy jako suroviny: držený přírodní div slouží jednou za tah jako svá surovina a hráči zůstává.

% It must be held, and not yet used this turn.
draws_on(Player, Name) :- offers(Name, _), natural_resource(Name, _), mover(Player).
adds(used(Player, Name)) :- draws_on(Player, Name).
adds(this_turn(handled(Name))) :- draws_on(_, Name).
broken("civ/resource.natural-wonder", lacks(Player, Name, 1, 0)) :-
    draws_on(Player, Name), not natural_held(Player, Name).
broken("civ/resource.natural-wonder", used_already(Name)) :- draws_on(Player, Name), used(Player, Name).
broken("civ/resource.natural-wonder", used_already(Name)) :- draws_on(_, Name), offers(Name, Count), Count > 1.
applies("civ/resource.natural-wonder", as_written) :- draws_on(_, _).

%! rule civ/PRUMYSL.7 restriction
%! en Placing a wonder: the player takes a face-up wonder, puts its token under a space of theirs, and turns up the
%!    next card.
%! cs Umístění divu: hráč si vezme odkrytý div, jeho žeton dá pod některé své pole a otočí další kartu.

% free_city(Hex): a city of the mover's with no wonder under it.
free_city(Hex) :- mover(Player), city(Hex, Player), not wonder(_, _, Hex).

% The summary allows any friendly space, and the official rules only such a city.
site(Hex) :- builds_wonder(_, _), friendly(Hex), not reading("D4-official").
site(Hex) :- builds_wonder(_, _), free_city(Hex).
broken("civ/PRUMYSL.7", not_friendly(Hex, Player)) :-
    builds_wonder(_, Hex), Hex != any, not friendly(Hex), mover(Player).
broken("civ/PRUMYSL.7", no_free_city(Hex)) :- builds_wonder(_, Hex), friendly(Hex), not site(Hex).
broken("civ/PRUMYSL.7", no_site(Player)) :- builds_wonder(_, any), not site(_), mover(Player).
turns_on("D4-official") :- builds_wonder(_, Hex), friendly(Hex), not free_city(Hex).
turns_on("D4-official") :- builds_wonder(_, any), not free_city(_).

% With no space named, the wonder waits for one; see wonder_sites.lp.
adds(wonder(Player, Wonder, Hex)) :- builds_wonder(Wonder, Hex), Hex != any, mover(Player).
adds(wonder(Player, Wonder, nowhere)) :- builds_wonder(Wonder, any), mover(Player).
adds(this_turn(homeless(Wonder, "civ/PRUMYSL.7"))) :- builds_wonder(Wonder, any).
applies("civ/PRUMYSL.7", goes_under(Wonder, Hex)) :- builds_wonder(Wonder, Hex), site(Hex).
applies("civ/PRUMYSL.7", as_written) :- builds_wonder(_, any).

% The wonder must be face up. One that is not listed may be, if its type's card is unknown.
unlisted(Wonder, Type) :-
    builds_wonder(Wonder, _), world_wonder(Wonder, Type, _), not on_offer(Wonder), not on_offer(any).
may_be_up(Wonder) :- unlisted(Wonder, Type), face_down(Type), may_come_next(Wonder).
broken("civ/PRUMYSL.7", built_before(Wonder)) :- builds_wonder(Wonder, _), wonder(_, Wonder, _).
broken("civ/PRUMYSL.7", not_face_up(Wonder)) :- unlisted(Wonder, _), not may_be_up(Wonder), not wonder(_, Wonder, _).
depends(unknown, key("wonders-on-offer"), face_up_unknown(Wonder)) :- may_be_up(Wonder).

% The next card of its deck is turned up, and is not known.
drops(on_offer(Wonder)) :- builds_wonder(Wonder, _).
adds(on_offer(unknown)) :- builds_wonder(Wonder, _), on_offer(Wonder), not last_of_deck(Wonder).
rests_on(key("wonders-on-offer")) :- builds_wonder(_, _).
