% Placing control tokens.

% places(Hex): the mover places a token while resolving the culture card.
places(Hex) :- does(place(Hex)), resolving(culture, _).

% places_token(Hex): the mover places a token, by the culture card or by an ability.
places_token(Hex) :- places(Hex).

% free_token(Hex): an ability allows this `place`, so it needs no culture card and is not one of that card's tokens.
places_token(Hex) :- free_token(Hex).
target(Hex) :- places_token(Hex).
adds(action(laid(Hex))) :- places_token(Hex).

% by_own_city(Hex): the token goes next to a city of the mover's.
by_own_city(Hex) :- places_token(Hex), touches(Hex, Other), mover(Player), city(Other, Player).

%! rule civ/KULTURA.1 restriction
%! en Culture: the card places control tokens, as many as it shows and one more for each trade token spent.
%! cs Kultura: karta umisťuje žetony kontroly, tolik, kolik uvádí, a jeden navíc za každý utracený žeton zboží.

% Placing needs the culture card.
deed_of(culture) :- does(place(_)), not free_token(_).

% allowance(Most): how many tokens the card places.
% more_tokens(Count): an ability adds so many.
allowance(Printed + Spent + More) :-
    places(_), this_card(tokens, Printed), spent(Spent), More = #sum { Count : more_tokens(Count) }.

% allowance_used: they have all been placed.
allowance_used :- allowance(Most), #sum { Count : count(placed, Count) } >= Most.

% ordinary_token(Hex): the token is one of those.
% extra_token(Hex): it is one more, which an ability places on its own terms.
ordinary_token(Hex) :- places(Hex), not free_token(Hex), not extra_token(Hex).
counts(placed, 1) :- ordinary_token(_).

% One token too many.
broken("civ/KULTURA.1", too_many_tokens(Hex, Most)) :- ordinary_token(Hex), allowance_used, allowance(Most).
applies("civ/KULTURA.1", may_place(Most)) :- ordinary_token(_), allowance(Most).

%! rule civ/KULTURA.2 effect
%! en Taking a resource: whoever places a token on a resource or a natural wonder takes it to their leader sheet.
%! cs Získání suroviny: kdo umístí žeton na surovinu nebo přírodní div, vezme si je na kartu vůdce.

% A resource leaves the map for the leader sheet. A natural wonder goes with its space, in pieces.lp.
stock_change(Player, Resource, 1) :- places_token(Hex), resource(Hex, Resource), mover(Player).
drops(resource(Hex, Resource)) :- places_token(Hex), resource(Hex, Resource).
collects(Hex, Resource) :- places_token(Hex), resource(Hex, Resource).
collects(Hex, Name) :- places_token(Hex), natural(Name, Hex).
applies("civ/KULTURA.2", collects(Player, Thing, Hex)) :- collects(Hex, Thing), mover(Player).
withheld("civ/KULTURA.2", nothing_to_collect(Hex)) :- places_token(Hex), not collects(Hex, _).

%! rule civ/KULTURA.3 restriction
%! en Terrain for tokens: no token goes on water, or on terrain harder than the slot of the card.
%! cs Terén pro žetony: žeton nelze umístit na vodu ani na terén náročnější, než je pozice karty.

% terrain.lp holds the space against the slot.
terrain_rule("civ/KULTURA.3") :- places_token(_).

%! rule civ/KULTURA.4 restriction specific
%! en Spaces with a resource: such a space is as hard as the terrain pictured on it.
%! cs Pole se surovinou: má náročnost terénu, který je na něm vyobrazen.

% The terrain decides as anywhere else; this rule is cited beside it.
on_resource(Hex) :- places_token(Hex), resource(Hex, _).
applies("civ/KULTURA.4", pictured(Hex, Terrain)) :- on_resource(Hex), ground(Hex, Terrain).
broken("civ/KULTURA.4", pictured(Hex, Terrain)) :- on_resource(Hex), ground(Hex, Terrain), terrain_fault(_, _).

%! rule civ/KULTURA.5 restriction specific
%! en Spaces with a natural wonder: such a space has difficulty 5, and is no kind of terrain.
%! cs Pole s přírodním divem: má náročnost 5 a nepatří k žádnému druhu terénu.

% The difficulty is in facts/; this rule is cited wherever it counts.
natural_space(Hex, natural_ground(Hex, Name, Level)) :- natural(Name, Hex), terrain_difficulty(natural_wonder, Level).
applies("civ/KULTURA.5", Detail) :- entered(Hex), natural_space(Hex, Detail).
broken("civ/KULTURA.5", Detail) :- terrain_fault(_, _), target(Hex), natural_space(Hex, Detail).
broken("civ/KULTURA.5", Detail) :- blocker(Hex, hard_terrain), natural_space(Hex, Detail).

%! rule civ/KULTURA.6 effect
%! en New tokens: a control token is placed unreinforced, with the ring face down.
%! cs Nové žetony: žeton kontroly se umisťuje neposílený, stranou bez kroužku nahoru.

% A token that an ability only moves keeps its side.
puts(Hex, token) :- places_token(Hex).
applies("civ/KULTURA.6", unreinforced(Hex)) :- places_token(Hex).
withheld("civ/KULTURA.6", stays_reinforced(Hex)) :- moves_token(From, Hex), piece(From, _, reinforced).

%! rule civ/KULTURA.7 restriction
%! en Room for a token: the space may hold no other control token, barbarian, city or city-state.
%! cs Místo pro žeton: na poli nesmí být jiný žeton kontroly, barbaři, město ani městský stát.

% A resource, a natural wonder or a caravan is no obstacle.
bars_token(token; reinforced; barbarian; city; capital; city_state).
broken("civ/KULTURA.7", holds(Hex, What)) :- places_token(Hex), content(Hex, What), bars_token(What).
applies("civ/KULTURA.7", has_room_for_token(Hex)) :- places_token(Hex).

%! rule civ/KULTURA.8 restriction
%! en Where tokens go: each goes next to a city of the player's, and they need not all go to the same city.
%! cs Kam žetony patří: každý musí sousedit s některým hráčovým městem, ale nemusí jít všechny k jednomu.

% well_placed(Hex): the token is next to a city of the mover's, or need not be.
% needs_no_city(Hex): an ability lets a token go there, away from the cities.
well_placed(Hex) :- by_own_city(Hex).
well_placed(Hex) :- places(Hex), reading("D1-summary").
well_placed(Hex) :- needs_no_city(Hex).
broken("civ/KULTURA.8", no_city_beside(Hex, Player)) :- ordinary_token(Hex), not well_placed(Hex), mover(Player).
applies("civ/KULTURA.8", city_beside(Hex, City)) :-
    ordinary_token(Hex), touches(Hex, City), mover(Player), city(City, Player).
applies("civ/KULTURA.8", anywhere(Hex)) :- ordinary_token(Hex), not by_own_city(Hex), reading("D1-summary").

% The summary, read to the letter, allows any space.
turns_on("D1-summary") :- places(Hex), not by_own_city(Hex).

% Once the card's own ability is used, no more tokens are placed.
refuses(Card, comes_last(Card)) :- places(_), action(used(Card)).
