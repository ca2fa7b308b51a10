% Tables that cannot be. History is never checked, only what the box and the map make impossible.

impossible(Key, Detail) :- does(validate), defect(Key, Detail).

% listed(Key, Hex, What): where the situation puts a thing on the map.
list_key(capital, capital).  list_key(city, cities).  list_key(token, tokens).  list_key(reinforced, reinforced).
listed(key(players, P, Key), Hex, Piece) :- piece(Hex, P, Piece), list_key(Piece, Key).
listed(key(barbarians), Hex, barbarian) :- barbarian(_, Hex).
listed(key(resources, Hex), Hex, resource) :- resource(Hex, _).
listed(key("natural-wonders", Hex), Hex, natural_wonder) :- natural(_, Hex).
listed(key("city-states", Hex), Hex, city_state) :- city_state(_, Hex).
defect(Key, on_water(Hex, What)) :- listed(Key, Hex, What), ground(Hex, water).
defect(key("spawn-points"), on_water(Hex, barbarian)) :- spawn_point(_, Hex), ground(Hex, water).

may_share(barbarian, (capital; resource; natural_wonder; city_state)).
may_share(natural_wonder, (token; reinforced; city)).
may_share(city_state, (token; reinforced; city)).
defect(Key, no_room(Hex, What, Other)) :-
    listed(Key, Hex, What), listed(Earlier, Hex, Other), Earlier < Key, not may_share(What, Other),
    not may_share(Other, What).

defect(key(players), too_many(Count, player, Most)) :-
    most_players(Most), Count = #count { P : seat(P, _) }, Count > Most.
in_use(P, Key, Piece, Count) :-
    seat(P, _), list_key(Piece, Key), Count = #count { Hex : piece(Hex, P, Piece) }.
in_use(P, tokens, control_token, Count) :- seat(P, _), Count = #count { Hex : token(Hex, P) }.
in_use(P, caravans, caravan, Total) :- seat(P, _), Total = #sum { Count, Hex : caravans(P, Hex, Count) }.
defect(key(players, P, Key), too_many(Count, Piece, Most)) :-
    in_use(P, Key, Piece, Count), pieces(Piece, Most), Count > Most.
defect(key(barbarians), too_many(Total, barbarian, Most)) :-
    barbarian_figures(Most), Total > Most,
    Total = #sum { 1, Name : barbarian(Name, _); 1, Name : defeated(Name); Count : unnamed_defeated(Count) }.
defect(key("defeated-barbarians"), twice(Name)) :- defeated(Name), barbarian(Name, _).
defect(key(resources), too_many_of(Resource, Most)) :-
    in_play(Resource, Total), resource_copies(Most), Total > Most.

defect(key("city-states", Hex), twice(Name)) :-
    city_state(Name, Hex), city_state(Name, Other), Other < Hex.
defect(key("natural-wonders", Hex), twice(Name)) :-
    natural(Name, Hex), natural(Name, Other), Other < Hex.
defect(key(players, P, "natural-wonders"), twice(Name)) :-
    natural_held(P, Name), natural_held(Other, Name), Other < P.
defect(key(players, P, "natural-wonders"), not_friendly(Hex, P)) :-
    natural_held(P, Name), natural(Name, Hex), not owner(Hex, P).
defect(key(players, P, wonders, Wonder), twice(Wonder)) :-
    wonder(P, Wonder, _), wonder(Other, Wonder, _), seat(P, _), Other != P.
defect(key(players, P, wonders, Wonder), not_friendly(Hex, P)) :-
    wonder(P, Wonder, Hex), seat(P, _), Hex != nowhere, not owner(Hex, P).
defect(key("unowned-wonders", Wonder), holds(Hex, Piece)) :-
    wonder(nobody, Wonder, Hex), piece(Hex, _, Piece).
defect(key("wonders-on-offer"), built_before(Wonder)) :- on_offer(Wonder), wonder(_, Wonder, _).
defect(key(players, P, leader), twice(Leader)) :- leader(P, Leader), leader(Other, Leader), Other < P.
defect(key(players, P, diplomacy), twice(Card)) :-
    diplomacy(P, Card, Giver), player_card(Card), diplomacy(Other, Card, Giver), Other < P.
defect(key(players, P, diplomacy), own_card(Card)) :- diplomacy(P, Card, P).
defect(key(players, P, diplomacy), too_many_of(Name, Most)) :-
    diplomacy(P, Name, Name), city_state_copies(Most), #count { Each : diplomacy(Each, Name, Name) } > Most.

%! say on_water(Hex, What)
%! en {Hex} is water, which cannot hold {What:a}.
%! cs Na poli {Hex} je voda, takže tam nemůže být {What}.
%! say no_room(Hex, What, Other)
%! en {Hex} cannot hold both {What:a} and {Other:a}.
%! cs Na poli {Hex} nemůže být zároveň {What} a {Other}.
%! say too_many(Count, Thing, Most)
%! en The situation has {Count*Thing}, and the game only {Most}.
%! cs Situace uvádí {Count*Thing:acc}, ale hra jich má jen {Most}.
%! say too_many_of(Thing, Most)
%! en {Thing}: the game has only {Most}.
%! cs {Thing}: hra jich má jen {Most}.
%! say twice(Thing)
%! en {Thing} is in two places.
%! cs {Thing}: uvedeno na dvou místech.
%! say own_card(Card)
%! en A player cannot hold their own {Card}.
%! cs Hráč nemůže držet vlastní kartu {Card}.
