% Tables that cannot be. History is never checked, only what the box and the map make impossible.

impossible(Key, Detail) :- does(validate), defect(Key, Detail), not excused(Detail).

% list_key(Piece, Key): the key under which a situation lists such pieces.
list_key(capital, capital).  list_key(city, cities).  list_key(token, tokens).  list_key(reinforced, reinforced).

% listed(Key, Hex, What): where the situation puts a thing on the map.
listed(key(players, Player, Key), Hex, Piece) :- piece(Hex, Player, Piece), list_key(Piece, Key).
listed(key(barbarians), Hex, barbarian) :- barbarian(_, Hex).
listed(key(resources, Hex), Hex, resource) :- resource(Hex, _).
listed(key("natural-wonders", Hex), Hex, natural_wonder) :- natural(_, Hex).
listed(key("city-states", Hex), Hex, city_state) :- city_state(_, Hex).

% Nothing but a caravan stands on water.
defect(Key, on_water(Hex, What)) :- listed(Key, Hex, What), ground(Hex, water).
defect(key("spawn-points"), on_water(Hex, barbarian)) :- spawn_point(_, Hex), ground(Hex, water).

% may_share(What, Other): only these share a space.
may_share(barbarian, (capital; resource; natural_wonder; city_state)).
may_share(natural_wonder, (token; reinforced; city)).
may_share(city_state, (token; reinforced; city)).
defect(Key, no_room(Hex, What, Other)) :-
    listed(Key, Hex, What), listed(Earlier, Hex, Other), Earlier < Key, not may_share(What, Other),
    not may_share(Other, What).

% No more players, pieces, barbarians or resources than the box has.
defect(key(players), too_many(Count, player, Most)) :-
    most_players(Most), Count = #count { Player : seat(Player, _) }, Count > Most.

% in_use(Player, Key, Piece, Count): the situation lists so many under that key.
in_use(Player, Key, Piece, Count) :-
    seat(Player, _), list_key(Piece, Key), Count = #count { Hex : piece(Hex, Player, Piece) }.
in_use(Player, tokens, control_token, Used - ToLift) :-
    tokens_used(Player, Used), ToLift = #sum { Count : owed(Player, lift, Count) }.
in_use(Player, caravans, caravan, Total) :- seat(Player, _), Total = #sum { Count, Hex : caravans(Player, Hex, Count) }.
defect(key(players, Player, Key), too_many(Count, Piece, Most)) :-
    in_use(Player, Key, Piece, Count), pieces(Piece, Most), Count > Most.
defect(key(barbarians), too_many(Total, barbarian, Most)) :-
    barbarian_figures(Most), Total > Most,
    Total = #sum { 1, Name : barbarian(Name, _); 1, Name : defeated(Name); Count : unnamed_defeated(Count) }.
defect(key("defeated-barbarians"), twice(Name)) :- defeated(Name), barbarian(Name, _).
defect(key(resources), too_many_of(Resource, Most)) :-
    in_play(Resource, Total), resource_copies(Most), Total > Most.

% Nothing is in two places, and a wonder belongs to whoever holds its space.
defect(key("city-states", Hex), twice(Name)) :-
    city_state(Name, Hex), city_state(Name, Other), Other < Hex.
defect(key("natural-wonders", Hex), twice(Name)) :-
    natural(Name, Hex), natural(Name, Other), Other < Hex.
defect(key(players, Player, "natural-wonders"), twice(Name)) :-
    natural_held(Player, Name), natural_held(Other, Name), Other < Player.
defect(key(players, Player, "natural-wonders"), not_friendly(Hex, Player)) :-
    natural_held(Player, Name), natural(Name, Hex), not owner(Hex, Player).
defect(key(players, Player, wonders, Wonder), twice(Wonder)) :-
    wonder(Player, Wonder, _), wonder(Other, Wonder, _), seat(Player, _), Other != Player.
defect(key(players, Player, wonders, Wonder), not_friendly(Hex, Player)) :-
    wonder(Player, Wonder, Hex), seat(Player, _), Hex != nowhere, not owner(Hex, Player).
defect(key("unowned-wonders", Wonder), holds(Hex, Piece)) :-
    wonder(nobody, Wonder, Hex), piece(Hex, _, Piece).
defect(key("wonders-on-offer"), built_before(Wonder)) :- on_offer(Wonder), wonder(_, Wonder, _).

% Only the top card of each deck is face up.
defect(key("wonders-on-offer"), one_deck(Wonder, Other)) :-
    on_offer(Wonder), on_offer(Other), Wonder < Other, world_wonder(Wonder, Type, _), world_wonder(Other, Type, _).

% What is open must be possible.
defect(key(players, Player, pending), no_target(Hex)) :- open_attack(Player, _, at(Hex)), not open_target(Hex, _, _).
defect(key(players, Player, pending), not_held(Player, Card)) :-
    open_attack(Player, _, by(Card)), not card(Player, Card).
defect(key(players, Player, pending), no_wonder_to_place) :-
    awaits_site(Player, Wonder, _), not wonder(Player, Wonder, nowhere).
defect(key(players, Player, pending), not_friendly(Hex, Player)) :- awaits_site(Player, _, Hex), not owner(Hex, Player).
defect(key(players, Player, "city-state-tokens"), not_held(Player, Card)) :-
    state_token_on(Player, _, Card), not card(Player, Card).
defect(key(players, Player, "city-state-tokens"), not_held(Player, Name)) :-
    state_token_on(Player, Name, _), not conquered(Player, Name).
defect(key(players, Player, "city-state-tokens"), not_on_card(Name)) :-
    state_token_on(Player, Name, Card), city_state_type(Name, Type), not focus_card(Card, Type, _).
defect(key(players, Player, pending), no_own_token(Hex, Player)) :- open_chain(Player, Hex), not token(Hex, Player).

% A focus row has one card of each type.
% may_repeat_types(Player): an ability lets the player's row have more.
defect(key(players, Player, "focus-row"), one_card_of_each_type) :-
    card(Player, Card), card(Player, Other), Card < Other, focus_card(Card, Type, _), focus_card(Other, Type, _),
    not may_repeat_types(Player).

% There is one of each leader and of each player's diplomacy cards, and two of each city-state's.
defect(key(players, Player, leader), twice(Leader)) :- leader(Player, Leader), leader(Other, Leader), Other < Player.
defect(key(players, Player, diplomacy), twice(Card)) :-
    diplomacy(Player, Card, Giver), player_card(Card), diplomacy(Other, Card, Giver), Other < Player.
defect(key(players, Player, diplomacy), own_card(Card)) :- diplomacy(Player, Card, Player).
defect(key(players, Player, diplomacy), too_many_of(Name, Most)) :-
    diplomacy(Player, Name, Name), city_state_copies(Most), #count { Each : diplomacy(Each, Name, Name) } > Most.

% The cards of a conquered city-state lie face down.
defect(key(players, Player, diplomacy), cards_leave(Name)) :-
    diplomacy(Player, Name, Name), conquered(_, Name), not switched_off("civ/VOJENSTVI.13").
