% Tables that cannot be. History is never checked, only what the box and the board make impossible.
% `impossible` is asked for only when a situation is read.

% list_key(Piece, Key): the key under which a situation lists such pieces.
list_key(dwelling, dwellings).
list_key(trading_house, "trading-houses").
list_key(temple, temples).
list_key(stronghold, stronghold).
list_key(sanctuary, sanctuary).

% ---- The players ----

impossible(key(players, Faction), same_colour(Other, Faction, Home)) :-
    seat(Faction, Place), seat(Other, Earlier), Earlier < Place, home_terrain(Faction, Home), home_terrain(Other, Home).
impossible(key(players), too_many_players(Most)) :- most_players(Most), #count { Faction : seat(Faction, _) } > Most.

% A faction whose board shows a home terrain has no other.
impossible(key(players, Faction, home), other_home(Faction, Printed, Home)) :-
    changed_home(Faction, Home), home(Faction, Printed), cycle(Printed, _).

% ---- The map ----

impossible(key(players, Faction, Key), building_in_river(Hex)) :-
    building(Faction, Hex, Building), river(Hex), list_key(Building, Key).
impossible(key(players, Faction, Key), two_buildings(Hex)) :-
    building(Faction, Hex, Building), building(Other, Hex, Another), seat(Faction, Place), seat(Other, Earlier),
    (Earlier, Another) < (Place, Building), list_key(Building, Key).
impossible(key(terrain, Hex), wrong_ground(Hex, Faction, Home)) :-
    changed(Hex, _), building(Faction, Hex, _), home_terrain(Faction, Home).
impossible(key(terrain, Hex), in_river(Hex)) :- changed(Hex, _), river(Hex).
impossible(key(players, Faction, bridges), no_bridge_site(Hex, Other)) :-
    bridge(Faction, Hex, Other), not bridge_site(Hex, Other).
impossible(key(players, Faction, bridges), bridge_stands(Hex, Other)) :-
    bridge(Faction, Hex, Other), bridge(Rival, Hex, Other), Rival < Faction.

% ---- Each player's pieces ----

% A house rule has switched off the limit on pieces of which there are so many.
more_pieces(Most) :- switched_off("tm/pieces.limit"), pieces(_, Most), Most > 1.

impossible(key(players, Faction, Key), too_many_pieces(Faction, Count, Building, Most)) :-
    seat(Faction, _), list_key(Building, Key), pieces(Building, Most),
    Count = #count { Hex : building(Faction, Hex, Building) }, Count > Most, not more_pieces(Most).
impossible(key(players, Faction, bridges), too_many_pieces(Faction, Count, bridge, Most)) :-
    bridge(Faction, _, _), pieces(bridge, Most), Count = #count { Hex, Other : bridge(Faction, Hex, Other) },
    Count > Most, not more_pieces(Most).
impossible(key(players, Faction, power), too_many_pieces(Faction, First + Second + Third, token, Most)) :-
    bowls(Faction, (First, Second, Third)), not unstated(Faction, power, _), pieces(power, Most),
    First + Second + Third > Most, not gains_tokens(Faction).
impossible(key(players, Faction, priests), too_many_pieces(Faction, Count, priests, Most)) :-
    seat(Faction, _), pieces(priests, Most), Count > Most, not more_pieces(Most),
    Count = #sum {
        Held : stock(Faction, priests, Held), not unstated(Faction, priests, _);
        Placed, Cult, Steps : priests_on(Faction, Cult, Steps, Placed);
        1, Place : priest_aside(Faction, Place)
    }.

% ---- The cult board ----

impossible(key(players, Faction, "priests-placed", Cult), too_many_priests(Cult, Steps, Spaces)) :-
    priests_on(Faction, Cult, Steps, _), priest_spaces(Steps, Spaces),
    #sum { Count, Each : priests_on(Each, Cult, Steps, Count) } > Spaces.
impossible(key(players, Faction, cults, Cult), two_on_top(Cult)) :-
    cult_top(Top), cult(Faction, Cult, Top), cult(Other, Cult, Top), Other < Faction, not switched_off("tm/cult.top").

% ---- Cards and tiles ----

impossible(key(players, Faction, bonus), too_many_copies(Card, 1)) :-
    bonus(Faction, Card), bonus(Other, Card), Other < Faction.
impossible(key("bonus-cards", Card), card_held(Faction, Card)) :- on_offer(Card, _), bonus(Faction, Card).
impossible(key(players, Faction, favors), too_many_copies(Tile, Copies)) :-
    favor(Faction, Tile), tile(Tile, _, Copies), #count { Each : favor(Each, Tile) } > Copies.
impossible(key(players, Faction, towns), too_many_copies(Tile, Copies)) :-
    town_tiles(Faction, Tile, _), tile(Tile, _, Copies), #sum { Count, Each : town_tiles(Each, Tile, Count) } > Copies.
impossible(key(scoring, Round), too_many_copies(Tile, 1)) :-
    scoring(Round, Tile), scoring(Other, Tile), Other < Round.

% ---- The phase ----

impossible(key(players, Faction, spades), spades_out_of_phase) :- spades(Faction, _), not phase(cult_bonus).
impossible(key(phase), no_bonus_at_end) :- phase(cult_bonus), final_round.
