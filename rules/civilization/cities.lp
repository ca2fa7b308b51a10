% Founding cities. city(Hex, From) may have `any` for From.

% builds_city(Hex): the mover builds a city there.
builds_city(Hex) :- does(city(Hex, _)), resolving(industry, _).
target(Hex) :- builds_city(Hex).
puts(Hex, city) :- builds_city(Hex).

%! rule civ/PRUMYSL.1 restriction general
%! en Industry: the card builds one city or one world wonder.
%! cs Průmysl: karta postaví jedno město, nebo jeden div světa.

% Building needs the industry card, which builds once.
builds(Hex) :- does(city(Hex, _)).
builds(Wonder) :- does(wonder(Wonder, _)).
deed_of(industry) :- builds(_).
adds(action(built(What))) :- builds(What).
broken("civ/PRUMYSL.1", built_already) :- builds(_), action(built(_)).
applies("civ/PRUMYSL.1", as_written) :- builds(_).

%! rule civ/PRUMYSL.2 restriction
%! en Terrain for a city: a city goes on land no harder than the slot of the card.
%! cs Terén pro město: město se staví na pevninu, která není náročnější než pozice karty.

% terrain.lp holds the space against the slot.
terrain_rule("civ/PRUMYSL.2") :- builds_city(_).

%! rule civ/PRUMYSL.3 restriction
%! en Distance between cities: a new city may not be next to any city or city-state.
%! cs Odstup měst: nové město nesmí sousedit s žádným městem ani městským státem.

% Any city counts, the player's own too.
neighbouring_city(Other, What) :- builds_city(Hex), touches(Hex, Other), piece(Other, _, What), city(Other, _).
neighbouring_city(Other, city_state) :- builds_city(Hex), touches(Hex, Other), city_state(_, Other), not city(Other, _).
broken("civ/PRUMYSL.3", next_to(Hex, What, Other)) :- builds_city(Hex), neighbouring_city(Other, What).
applies("civ/PRUMYSL.3", stands_apart(Hex)) :- builds_city(Hex).

%! rule civ/PRUMYSL.4 restriction
%! en Room for a city: the space must be empty, or hold only a caravan.
%! cs Místo pro město: pole musí být prázdné, nebo na něm smí být jen karavana.

% Anything but a caravan or a wonder that is nobody's (civ/BARBARI.9) is in the way.
% By the official rules, the player's own token is not.
% on_own_token(Hex): the city is built on one.
on_own_token(Hex) :- builds_city(Hex), mover(Player), token(Hex, Player).
token_returns(Hex) :- on_own_token(Hex), reading("D3-official").
broken("civ/PRUMYSL.4", holds(Hex, What)) :-
    builds_city(Hex), content(Hex, What), What != caravan, What != wonder, not token_returns(Hex).
applies("civ/PRUMYSL.4", has_room_for_city(Hex)) :- builds_city(Hex), not token_returns(Hex).
applies("civ/PRUMYSL.4", token_returns(Hex)) :- token_returns(Hex).
turns_on("D3-official") :- on_own_token(_).

%! rule civ/PRUMYSL.5 restriction
%! en Range for a city: it is counted from a friendly space, up to the card's range, and never through a rival space,
%!    barbarians, water or terrain harder than the slot.
%! cs Dosah pro město: počítá se od vlastního pole, nejvýše na dosah karty, a nikdy přes soupeřovo pole, barbary, vodu
%!    ani terén náročnější než pozice karty.

% routes.lp looks for a way from the space named, or from any friendly one.
way_rule("civ/PRUMYSL.5") :- builds_city(_).
range(Case, Range) :- builds_city(_), this_card(range, Range), case(Case).
origin(Case, Hex) :- builds_city(_), does(city(_, From)), friendly(Hex), From = (Hex; any), case(Case).

% What the way may not cross. No source says whether it may cross a city-state.
obstacle(Case, Hex, rival) :- builds_city(_), rival(Hex, _), case(Case).
obstacle(Case, Hex, barbarian) :- builds_city(_), barbarian(_, Hex), case(Case).
obstacle(worst, Hex, city_state) :- builds_city(_), free_city_state(_, Hex).
broken("civ/PRUMYSL.5", Detail) :- builds_city(_), out_of_range(Detail).

% There must be a friendly space to count from.
no_start_for_city(From) :- builds_city(_), does(city(_, From)), not origin(best, _), not needs_no_way(worst).
broken("civ/PRUMYSL.5", no_space(Player)) :- no_start_for_city(any), mover(Player).
broken("civ/PRUMYSL.5", not_friendly(From, Player)) :- no_start_for_city(From), From != any, mover(Player).
