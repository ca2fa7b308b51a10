% Placing control tokens. lays(Hex) is any placement, by the culture card or by an ability.

places(Hex) :- does(place(Hex)), resolving(culture, _).
lays(Hex) :- places(Hex).
target(Hex) :- lays(Hex).
adds(action(laid(Hex))) :- lays(Hex).
by_own_city(Hex) :- lays(Hex), touches(Hex, Other), mover(P), city(Other, P).

%! rule civ/KULTURA.1 restriction
%! en Culture: the card places control tokens, as many as it shows and one more for each trade token spent.
%! cs Kultura: karta umisťuje žetony kontroly, tolik, kolik uvádí, a jeden navíc za každý utracený žeton zboží.

needs_card("civ/KULTURA.1", culture) :- does(place(_)), not suburb(_), not chained(_).
allowance(Printed + Spent + More) :-
    places(_), this_card(tokens, Printed), spent(Spent), More = #sum { Count : french_tokens(Count) }.
allowance_used :- allowance(Most), #sum { Count : count(placed, Count) } >= Most.
ordinary(Hex) :- places(Hex), not chained(Hex), not outpost(Hex).
counts(placed, 1) :- ordinary(_).
broken("civ/KULTURA.1", too_many_tokens(Hex, Most)) :- ordinary(Hex), allowance_used, allowance(Most).
applies("civ/KULTURA.1", may_place(Most)) :- ordinary(_), allowance(Most).

%! say too_many_tokens(Hex, Most)
%! en The card places {Most*control_token}, and the one on {Hex} is one more.
%! cs Karta umisťuje {Most*control_token:acc} a žeton na {Hex} už je navíc.
%! say may_place(Most)
%! en The card places up to {Most*control_token}.
%! cs Karta umisťuje až {Most*control_token:acc}.

%! rule civ/KULTURA.2 effect
%! en Taking a resource: whoever places a token on a resource or a natural wonder takes it to their leader sheet.
%! cs Získání suroviny: kdo umístí žeton na surovinu nebo přírodní div, vezme si je na kartu vůdce.

stock_change(P, Resource, 1) :- lays(Hex), resource(Hex, Resource), mover(P).
drops(resource(Hex, Resource)) :- lays(Hex), resource(Hex, Resource).
collects(Hex, Resource) :- lays(Hex), resource(Hex, Resource).
collects(Hex, Name) :- lays(Hex), natural(Name, Hex).
applies("civ/KULTURA.2", collects(P, Thing, Hex)) :- collects(Hex, Thing), mover(P).
withheld("civ/KULTURA.2", nothing_to_collect(Hex)) :- lays(Hex), not collects(Hex, _).

%! say collects(P, Thing, Hex)
%! en {P} takes {Thing} from {Hex}.
%! cs Hráč {P} si z pole {Hex} bere {Thing:acc}.
%! say nothing_to_collect(Hex)
%! en {Hex} has no resource to take.
%! cs Na poli {Hex} není žádná surovina.

%! rule civ/KULTURA.3 restriction
%! en Terrain for tokens: no token goes on water, or on terrain harder than the slot of the card.
%! cs Terén pro žetony: žeton nelze umístit na vodu ani na terén náročnější, než je pozice karty.

terrain_rule("civ/KULTURA.3") :- lays(_).

%! rule civ/KULTURA.4 restriction specific
%! en Spaces with a resource: such a space is as hard as the terrain pictured on it.
%! cs Pole se surovinou: má náročnost terénu, který je na něm vyobrazen.

on_resource(Hex) :- lays(Hex), resource(Hex, _).
applies("civ/KULTURA.4", pictured(Hex, Terrain)) :- on_resource(Hex), ground(Hex, Terrain).
broken("civ/KULTURA.4", pictured(Hex, Terrain)) :- on_resource(Hex), ground(Hex, Terrain), unfit(_, _).

%! say pictured(Hex, Terrain)
%! en The resource leaves {Hex} as hard as its terrain ({Terrain}).
%! cs Pole {Hex} má i se surovinou náročnost svého terénu ({Terrain}).

%! rule civ/KULTURA.5 restriction specific
%! en Spaces with a natural wonder: such a space has difficulty 5, and is no kind of terrain.
%! cs Pole s přírodním divem: má náročnost 5 a nepatří k žádnému druhu terénu.

applies("civ/KULTURA.5", natural_ground(Hex, Name)) :- trodden(Hex), natural(Name, Hex).
broken("civ/KULTURA.5", natural_ground(Hex, Name)) :- unfit(_, _), target(Hex), natural(Name, Hex).
broken("civ/KULTURA.5", natural_ground(Hex, Name)) :- blocker(Hex, hard_terrain), natural(Name, Hex).

%! say natural_ground(Hex, Name)
%! en {Hex} is the space of {Name}, so its difficulty is 5.
%! cs Na poli {Hex} leží přírodní div {Name}, a tak má náročnost 5.

%! rule civ/KULTURA.6 effect
%! en New tokens: a control token is placed unreinforced, with the ring face down.
%! cs Nové žetony: žeton kontroly se umisťuje neposílený, stranou bez kroužku nahoru.

puts(Hex, token) :- lays(Hex).
applies("civ/KULTURA.6", unreinforced(Hex)) :- lays(Hex).
withheld("civ/KULTURA.6", stays_reinforced(Hex)) :- shifts(From, Hex), piece(From, _, reinforced).

%! say unreinforced(Hex)
%! en The token on {Hex} is unreinforced.
%! cs Žeton na {Hex} je neposílený.
%! say stays_reinforced(Hex)
%! en The token on {Hex} is moved, not placed, so it stays reinforced.
%! cs Žeton na {Hex} se přesouvá, nikoli umisťuje, a tak zůstává posílený.

%! rule civ/KULTURA.7 restriction
%! en Room for a token: the space may hold no other control token, barbarian, city or city-state.
%! cs Místo pro žeton: na poli nesmí být jiný žeton kontroly, barbaři, město ani městský stát.

bars_token(token; reinforced; barbarian; city; capital; city_state).
broken("civ/KULTURA.7", holds(Hex, What)) :- lays(Hex), content(Hex, What), bars_token(What).
applies("civ/KULTURA.7", has_room_for_token(Hex)) :- lays(Hex).

%! say has_room_for_token(Hex)
%! en {Hex} holds no control token, barbarian, city or city-state.
%! cs Na poli {Hex} není žeton kontroly, barbaři, město ani městský stát.

%! rule civ/KULTURA.8 restriction
%! en Where tokens go: each goes next to a city of the player's, and they need not all go to the same city.
%! cs Kam žetony patří: každý musí sousedit s některým hráčovým městem, ale nemusí jít všechny k jednomu.

well_placed(Hex) :- by_own_city(Hex).
well_placed(Hex) :- places(Hex), reading("D1-summary").
well_placed(Hex) :- jungle(Hex).
broken("civ/KULTURA.8", no_city_beside(Hex, P)) :- ordinary(Hex), not well_placed(Hex), mover(P).
applies("civ/KULTURA.8", city_beside(Hex, City)) :- ordinary(Hex), touches(Hex, City), mover(P), city(City, P).
applies("civ/KULTURA.8", anywhere(Hex)) :- ordinary(Hex), not by_own_city(Hex), reading("D1-summary").
turns_on("D1-summary") :- places(Hex), not by_own_city(Hex).

%! say no_city_beside(Hex, P)
%! en {Hex} is next to no city of {P}.
%! cs Pole {Hex} nesousedí s žádným městem hráče {P}.
%! say city_beside(Hex, City)
%! en {Hex} is next to the city on {City+}.
%! cs Pole {Hex} sousedí s městem na {City+}.
%! say anywhere(Hex)
%! en By the letter of the summary, {Hex} need not be next to a city.
%! cs Podle doslovného znění shrnutí nemusí pole {Hex} sousedit s městem.
