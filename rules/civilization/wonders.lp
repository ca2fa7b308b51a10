% Building a world wonder: wonder(Wonder, Hex | any), with pay(Resource | NaturalWonder, Count) in the same step.

erects(Wonder, Hex) :- does(wonder(Wonder, Hex)), resolving(industry, _).

%! rule civ/PRUMYSL.6 restriction
%! en The price of a wonder: it is met by the industry card's slot, 1 for each trade token spent from that card, and
%!    2 for each resource spent of a kind that the wonder shows.
%! cs Cena divu: platí se součtem pozice karty průmyslu, 1 za každý žeton zboží utracený z této karty a 2 za každou
%!    utracenou surovinu druhu, který div uvádí.

offers(Thing, Count) :- erects(_, _), does(pay(Thing, Count)).
serves_as(Resource, Resource) :- offers(Resource, _), resource_type(Resource).
serves_as(Name, Resource) :- offers(Name, _), natural_resource(Name, Resource).
misfit(Thing, Wonder) :- serves_as(Thing, Resource), erects(Wonder, _), not accepts(Wonder, Resource).
broken("civ/PRUMYSL.6", not_accepted(Wonder, Thing)) :- misfit(Thing, Wonder).
broken("civ/PRUMYSL.6", lacks(P, Resource, Count, Held)) :-
    offers(Resource, Count), mover(P), stock(P, Resource, Held), Count > Held.
broken("civ/PRUMYSL.6", Detail) :- overspends(Detail), resolving(industry, _).
stock_change(P, Resource, -Count) :- offers(Resource, Count), mover(P).
rests_on(key(players, P, resources, Resource)) :- offers(Resource, _), mover(P).

priced(Wonder) :- erects(Wonder, _).
cost_stated(Wonder, Cost) :- priced(Wonder), mover(P), stated(P, Wonder, cost, Cost).
cost_stated(Wonder, Cost) :- priced(Wonder), mover(P), this_card(cost, Cost), not stated(P, Wonder, cost, _).
cost(Wonder, Cost) :- cost_stated(Wonder, Cost).
cost(Wonder, Cost) :- priced(Wonder), printed(Wonder, cost, Cost), not cost_stated(Wonder, _).
unconfirmed(Wonder, disputed_cost(Wonder)) :- erects(Wonder, _), disputed_cost(Wonder), not cost_stated(_, _).
price(Case, Wonder, Cost - Off) :-
    cost(Wonder, Cost), case(Case), Off = #sum { Amount, Card : discount(Case, Wonder, Card, Amount) }.
helps(Card, discount(Card, Amount)) :- discount(worst, _, Card, Amount), Amount > 0.

% yields(Case, Source, Amount)
yields(Case, slot, Slot) :- priced(_), strength(Case, Slot).
yields(Case, trade, Spent) :- priced(_), spent(Spent), case(Case).
yields(Case, Thing, Count * Each) :- offers(Thing, Count), resource_production(Each), case(Case).
yields(Case, stated, Amount) :- priced(_), this_card(production, Amount), case(Case).
production(Case, Total) :- yields(Case, slot, _), Total = #sum { Amount, Source : yields(Case, Source, Amount) }.
underpaid(Case) :- production(Case, Total), price(Case, _, Price), Total < Price.
broken("civ/PRUMYSL.6", cannot_afford(Wonder, Price, Total)) :-
    underpaid(best), price(best, Wonder, Price), production(best, Total).
applies("civ/PRUMYSL.6", affords(Wonder, Price, Total)) :-
    not underpaid(worst), price(worst, Wonder, Price), production(worst, Total).
depends(unknown, key(players, P, "focus-row"), production_unknown(Price, Least, Most)) :-
    underpaid(worst), production(worst, Least), production(best, Most), Least < Most, price(worst, _, Price), mover(P).

%! say not_accepted(Wonder, Thing)
%! en {Wonder} does not take {Thing+}.
%! cs Na div {Wonder} nelze použít {Thing+:acc}.
%! say cannot_afford(Wonder, Price, Total)
%! en {Wonder} costs {Price}, and the production comes to {Total} at most.
%! cs Div {Wonder} stojí {Price}, ale výroba dává nejvýše {Total}.
%! say affords(Wonder, Price, Total)
%! en {Wonder} costs {Price}, and the production comes to {Total}.
%! cs Div {Wonder} stojí {Price} a výroba dává {Total}.
%! say production_unknown(Price, Least, Most)
%! en Legal if the production reaches {Price}. It is {Least} to {Most}, by the industry card's slot, which is not known.
%! cs Povoleno, pokud výroba dosáhne {Price}. Činí {Least} až {Most} podle pozice karty průmyslu, která není známa.
%! say discount(Card, Amount)
%! en {Card} takes {Amount} off the price.
%! cs {Card} snižuje cenu o {Amount}.
%! say disputed_cost(Wonder)
%! en The sources differ on the cost of {Wonder}. State yours under `overrides`.
%! cs Zdroje se liší v ceně divu {Wonder}. Svou uveďte v `úpravy`.

%! rule civ/resource.natural-wonder restriction
%! en Natural wonders as resources: one that a player holds serves as its resource once a turn, and is kept.
%! cs Přírodní divy jako suroviny: držený přírodní div slouží jednou za tah jako svá surovina a hráči zůstává.

draws_on(P, Name) :- offers(Name, _), natural_resource(Name, _), mover(P).
adds(used(P, Name)) :- draws_on(P, Name).
adds(this_turn(handled(Name))) :- draws_on(_, Name).
broken("civ/resource.natural-wonder", lacks(P, Name, 1, 0)) :- draws_on(P, Name), not natural_held(P, Name).
broken("civ/resource.natural-wonder", used_already(Name)) :- draws_on(P, Name), used(P, Name).
broken("civ/resource.natural-wonder", used_already(Name)) :- draws_on(_, Name), offers(Name, Count), Count > 1.
applies("civ/resource.natural-wonder", as_written) :- draws_on(_, _).
unconfirmed(Name, single_source(Name)) :- draws_on(_, Name), single_source(Name).

%! rule civ/card.nationalism effect
%! en Nationalism: range is counted over water too, and in slot 5 its production is 7.
%! cs Nationalism (nacionalismus): dosah se počítá i přes vodu a na pozici 5 má výrobu 7.

national :- priced(_), resolving(_, "Nationalism").
yields(Case, "Nationalism", More) :- national, this_card(slot, Slot), strength(Case, Slot), this_card(extra, More).
helps("Nationalism", as_written) :- yields(worst, "Nationalism", _).
considered("Nationalism") :- national.

%! rule civ/leader.cleopatra effect
%! en Cleopatra (Egypt): wonders cost her 1 less.
%! cs Cleopatra (Egypt): divy světa ji stojí o 1 méně.

discount(Case, Wonder, "Cleopatra", Amount) :- priced(Wonder), my("Cleopatra", discount, Amount), case(Case).
considered("Cleopatra") :- founds(_), mover(P), leader(P, "Cleopatra").

%! rule civ/city-state.brussels effect
%! en Brussels: a wonder costs its holder 1 less for each of their mature cities.
%! cs Brussels (Brusel): div stojí držitele karty o 1 méně za každé jeho vyspělé město.

brussels(P) :- priced(_), mover(P), diplomacy(P, "Brussels", _).
maturity_asked(Hex) :- brussels(P), city(Hex, P).
discount(Case, Wonder, "Brussels", Each * Cities) :-
    priced(Wonder), my("Brussels", discount, Each), case(Case), Cities = #count { Hex : mature(Case, Hex) }.
considered("Brussels") :- brussels(_).
depends(unknown, key(map), maturity_unknown(Hex)) :- underpaid(worst), maybe_mature(Hex).

%! rule civ/city-state.buenos-aires effect
%! en Buenos Aires: a wonder costs its holder 2 less if they have none of its type.
%! cs Buenos Aires: div stojí držitele karty o 2 méně, pokud ještě nemá žádný div jeho zaměření.

discount(Case, Wonder, "Buenos Aires", Amount) :-
    priced(Wonder), my("Buenos Aires", discount, Amount), world_wonder(Wonder, Type, _), mover(P), case(Case),
    #count { Other : wonder(P, Other, _), world_wonder(Other, Type, _) } = 0.
considered("Buenos Aires") :- erects(_, _), mover(P), diplomacy(P, "Buenos Aires", _).

%! rule civ/PRUMYSL.7 restriction
%! en Placing a wonder: the player takes a face-up wonder, puts its token under a space of theirs, and turns up the
%!    next card.
%! cs Umístění divu: hráč si vezme odkrytý div, jeho žeton dá pod některé své pole a otočí další kartu.

free_city(Hex) :- mover(P), city(Hex, P), not wonder(_, _, Hex).
site(Hex) :- erects(_, _), friendly(Hex), not reading("D4-official").
site(Hex) :- erects(_, _), free_city(Hex).
broken("civ/PRUMYSL.7", not_friendly(Hex, P)) :- erects(_, Hex), Hex != any, not friendly(Hex), mover(P).
broken("civ/PRUMYSL.7", no_free_city(Hex)) :- erects(_, Hex), friendly(Hex), not site(Hex).
broken("civ/PRUMYSL.7", no_site(P)) :- erects(_, any), not site(_), mover(P).
turns_on("D4-official") :- erects(_, Hex), friendly(Hex), not free_city(Hex).
turns_on("D4-official") :- erects(_, any), not free_city(_).
adds(wonder(P, Wonder, Hex)) :- erects(Wonder, Hex), Hex != any, mover(P).
adds(wonder(P, Wonder, nowhere)) :- erects(Wonder, any), mover(P).
adds(this_turn(homeless(Wonder, "civ/PRUMYSL.7"))) :- erects(Wonder, any).
applies("civ/PRUMYSL.7", goes_under(Wonder, Hex)) :- erects(Wonder, Hex), site(Hex).
applies("civ/PRUMYSL.7", as_written) :- erects(_, any).

unlisted(Wonder, Type) :- erects(Wonder, _), world_wonder(Wonder, Type, _), not on_offer(Wonder), not on_offer(any).
may_be_up(Wonder) :-
    unlisted(Wonder, Type), on_offer(unknown), #count { Other : on_offer(Other), world_wonder(Other, Type, _) } = 0.
broken("civ/PRUMYSL.7", built_before(Wonder)) :- erects(Wonder, _), wonder(_, Wonder, _).
broken("civ/PRUMYSL.7", not_face_up(Wonder)) :- unlisted(Wonder, _), not may_be_up(Wonder), not wonder(_, Wonder, _).
depends(unknown, key("wonders-on-offer"), face_up_unknown(Wonder)) :- may_be_up(Wonder).
drops(on_offer(Wonder)) :- erects(Wonder, _).
adds(on_offer(unknown)) :- erects(Wonder, _), on_offer(Wonder).
rests_on(key("wonders-on-offer")) :- erects(_, _).

%! say no_free_city(Hex)
%! en {Hex} is not a city without a wonder.
%! cs Na poli {Hex} není město bez divu.
%! say no_site(P)
%! en {P} has no space that could take the wonder.
%! cs Hráč {P} nemá žádné pole, pod které by div mohl dát.
%! say goes_under(Wonder, Hex)
%! en {Hex} can take {Wonder}.
%! cs Div {Wonder} lze dát pod pole {Hex}.
%! say built_before(Wonder)
%! en {Wonder} has been built already.
%! cs Div {Wonder} už je postaven.
%! say not_face_up(Wonder)
%! en {Wonder} is not among the face-up wonders.
%! cs Div {Wonder} není mezi odkrytými divy.
%! say face_up_unknown(Wonder)
%! en Legal if {Wonder} is the face-up card of its deck.
%! cs Povoleno, pokud je div {Wonder} odkrytou kartou svého balíčku.
