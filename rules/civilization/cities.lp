% Founding cities. city(Hex, From) may have `any` for From.

founds(Hex) :- does(city(Hex, _)), resolving(industry, _).
target(Hex) :- founds(Hex).
puts(Hex, city) :- founds(Hex).

%! rule civ/PRUMYSL.1 restriction general
%! en Industry: the card builds one city or one world wonder.
%! cs Průmysl: karta postaví jedno město, nebo jeden div světa.

builds(Hex) :- does(city(Hex, _)).
builds(Wonder) :- does(wonder(Wonder, _)).
needs_card("civ/PRUMYSL.1", industry) :- builds(_).
adds(action(built(What))) :- builds(What).
broken("civ/PRUMYSL.1", built_already) :- builds(_), action(built(_)).
applies("civ/PRUMYSL.1", as_written) :- builds(_).

%! say built_already
%! en This card has built its city or wonder already.
%! cs Tato karta už své město nebo div postavila.

%! rule civ/PRUMYSL.2 restriction
%! en Terrain for a city: a city goes on land no harder than the slot of the card.
%! cs Terén pro město: město se staví na pevninu, která není náročnější než pozice karty.

terrain_rule("civ/PRUMYSL.2") :- founds(_).

%! rule civ/PRUMYSL.3 restriction
%! en Distance between cities: a new city may not be next to any city or city-state.
%! cs Odstup měst: nové město nesmí sousedit s žádným městem ani městským státem.

crowds(Other, What) :- founds(Hex), touches(Hex, Other), piece(Other, _, What), city(Other, _).
crowds(Other, city_state) :- founds(Hex), touches(Hex, Other), city_state(_, Other), not city(Other, _).
broken("civ/PRUMYSL.3", next_to(Hex, What, Other)) :- founds(Hex), crowds(Other, What).
applies("civ/PRUMYSL.3", stands_apart(Hex)) :- founds(Hex).

%! say next_to(Hex, What, Other)
%! en {Hex} is next to {What:a} on {Other}.
%! cs Vedle pole {Hex} leží {What} na {Other}.
%! say stands_apart(Hex)
%! en {Hex} is next to no city or city-state.
%! cs Pole {Hex} nesousedí s městem ani s městským státem.

%! rule civ/PRUMYSL.4 restriction
%! en Room for a city: the space must be empty, or hold only a caravan.
%! cs Místo pro město: pole musí být prázdné, nebo na něm smí být jen karavana.

on_own_token(Hex) :- founds(Hex), mover(P), token(Hex, P).
token_returns(Hex) :- on_own_token(Hex), reading("D3-official").
broken("civ/PRUMYSL.4", holds(Hex, What)) :- founds(Hex), content(Hex, What), What != caravan, not token_returns(Hex).
applies("civ/PRUMYSL.4", has_room_for_city(Hex)) :- founds(Hex), not token_returns(Hex).
applies("civ/PRUMYSL.4", token_returns(Hex)) :- token_returns(Hex).
turns_on("D3-official") :- on_own_token(_).

%! say has_room_for_city(Hex)
%! en {Hex} is empty, caravans aside.
%! cs Pole {Hex} je až na případné karavany prázdné.
%! say token_returns(Hex)
%! en The player's own token on {Hex} goes back to the supply.
%! cs Vlastní žeton z pole {Hex} se vrací do zásoby.

%! rule civ/PRUMYSL.5 restriction
%! en Range for a city: it is counted from a friendly space, up to the card's range, and never through a rival space,
%!    barbarians, water or terrain harder than the slot.
%! cs Dosah pro město: počítá se od vlastního pole, nejvýše na dosah karty, a nikdy přes soupeřovo pole, barbary, vodu
%!    ani terén náročnější než pozice karty.

way_rule("civ/PRUMYSL.5") :- founds(_).
range(Case, Range) :- founds(_), this_card(range, Range), case(Case).
origin(Case, Hex) :- founds(_), does(city(_, From)), friendly(Hex), From = (Hex; any), case(Case).
obstacle(Case, Hex, rival) :- founds(_), rival(Hex, _), case(Case).
obstacle(Case, Hex, barbarian) :- founds(_), barbarian(_, Hex), case(Case).
obstacle(worst, Hex, city_state) :- founds(_), free_state(_, Hex).
broken("civ/PRUMYSL.5", Detail) :- founds(_), out_of_range(Detail).
stranded(From) :- founds(_), does(city(_, From)), not origin(best, _), not bypass(worst).
broken("civ/PRUMYSL.5", no_space(P)) :- stranded(any), mover(P).
broken("civ/PRUMYSL.5", not_friendly(From, P)) :- stranded(From), From != any, mover(P).

%! rule civ/card.animal-husbandry effect
%! en Animal Husbandry: a city may also be built where the player's caravan stands, which then goes back to its card.
%! cs Animal Husbandry (chov zvířat): město lze postavit i tam, kde stojí hráčova karavana; ta se pak vrací na kartu.

herding(Hex) :- founds(Hex), resolving(_, "Animal Husbandry"), mover(P), caravans(P, Hex, _).
settlers(Hex) :- herding(Hex), not way(worst).
bypass(Case) :- settlers(_), case(Case).
caravan_change(P, Hex, -1) :- settlers(Hex), mover(P).
helps("Animal Husbandry", as_written) :- settlers(_).
considered("Animal Husbandry") :- herding(_).

%! rule civ/wonder.great-lighthouse effect
%! en Great Lighthouse: for building cities, every empty space at the map's edge counts as within 2 of a friendly space.
%! cs Great Lighthouse (Velký maják): pro stavbu měst se každé prázdné pole na okraji mapy počítá jako vzdálené
%!    nejvýše 2 od vlastního pole.

lighthouse(Hex) :- founds(Hex), mover(P), wonder(P, "Great Lighthouse", _).
shore_asked(Hex) :- lighthouse(Hex).
lit(Case) :-
    lighthouse(Hex), at_edge(Case, Hex), not content(Hex, _), my("Great Lighthouse", range, Steps), range(Case, Range),
    Steps <= Range.
bypass(Case) :- lit(Case).
helps("Great Lighthouse", as_written) :- lit(worst).
considered("Great Lighthouse") :- lighthouse(_).
depends(unknown, key(map), unknown_ground) :- lit(best), not in_reach(worst).

%! rule civ/card.urbanization restriction
%! en Urbanization: range is counted over water too, and up to 2 control tokens may be placed next to the new city.
%! cs Urbanization (urbanizace): dosah se počítá i přes vodu a k novému městu lze umístit až 2 žetony kontroly.

adds(action(urbanized(Hex))) :- founds(Hex), resolving(_, "Urbanization").
suburb(Hex) :- does(place(Hex)), action(urbanized(_)), not chained(Hex).
lays(Hex) :- suburb(Hex).
counts(placed, 1) :- suburb(_).
refuses("Urbanization", not_adjacent(Hex, City)) :- suburb(Hex), action(urbanized(City)), not touches(Hex, City).
refuses("Urbanization", too_many_tokens(Hex, Most)) :- suburb(Hex), this_card(tokens, Most), count(placed, Most).
helps("Urbanization", as_written) :- suburb(_).
