% Tables that cannot be. History is never checked, only what the box and the board make impossible.
% `impossible` is asked for only when a situation is read.

% list_key(Piece, Key): where a situation lists such pieces.
list_key(dwelling, dwellings).
list_key(trading_house, "trading-houses").
list_key(temple, temples).
list_key(stronghold, stronghold).
list_key(sanctuary, sanctuary).

impossible(key(players, F), same_colour(Other, F, Home)) :-
    seat(F, Place), seat(Other, Earlier), Earlier < Place, home(F, Home), home(Other, Home).
impossible(key(players), too_many_players(Most)) :- most_players(Most), #count { F : seat(F, _) } > Most.

impossible(key(players, F, Key), building_in_river(Hex)) :-
    building(F, Hex, Building), river(Hex), list_key(Building, Key).
impossible(key(players, F, Key), two_buildings(Hex)) :-
    building(F, Hex, Building), building(Other, Hex, Another), seat(F, Place), seat(Other, Earlier),
    (Earlier, Another) < (Place, Building), list_key(Building, Key).
impossible(key(terrain, Hex), wrong_ground(Hex, F, Home)) :- changed(Hex, _), building(F, Hex, _), home(F, Home).
impossible(key(terrain, Hex), in_river(Hex)) :- changed(Hex, _), river(Hex).
impossible(key(players, F, Key), too_many_pieces(F, Count, Building, Most)) :-
    seat(F, _), list_key(Building, Key), pieces(Building, Most), Count = #count { Hex : building(F, Hex, Building) },
    Count > Most.

impossible(key(players, F, bridges), no_bridge_site(Hex, Other)) :- bridge(F, Hex, Other), not bridge_site(Hex, Other).
impossible(key(players, F, bridges), bridge_stands(Hex, Other)) :-
    bridge(F, Hex, Other), bridge(Rival, Hex, Other), Rival < F.
impossible(key(players, F, bridges), too_many_pieces(F, Count, bridge, Most)) :-
    bridge(F, _, _), pieces(bridge, Most), Count = #count { Hex, Other : bridge(F, Hex, Other) }, Count > Most.
impossible(key(players, F, "river-towns"), only_mermaids(F)) :- river_town(F, _), F != mermaids.

impossible(key(players, F, power), too_many_pieces(F, First + Second + Third, token, Most)) :-
    bowls(F, (First, Second, Third)), not unstated(F, power, _), pieces(power, Most), First + Second + Third > Most.
impossible(key(players, F, priests), too_many_pieces(F, Count, priests, Most)) :-
    seat(F, _), pieces(priests, Most), Count > Most,
    Count = #sum {
        Held : stock(F, priests, Held), not unstated(F, priests, _);
        Placed, Cult, Steps : priests_on(F, Cult, Steps, Placed)
    }.
impossible(key(players, F, "priests-placed", Cult), too_many_priests(Cult, Steps, Spaces)) :-
    priests_on(F, Cult, Steps, _), priest_spaces(Steps, Spaces),
    #sum { Count, Each : priests_on(Each, Cult, Steps, Count) } > Spaces.
impossible(key(players, F, cults, Cult), two_on_top(Cult)) :-
    cult_top(Top), cult(F, Cult, Top), cult(Other, Cult, Top), Other < F.

impossible(key(players, F, bonus), too_many_copies(Card, 1)) :- bonus(F, Card), bonus(Other, Card), Other < F.
impossible(key("bonus-cards", Card), card_held(F, Card)) :- on_offer(Card, _), bonus(F, Card).
impossible(key(players, F, favors), too_many_copies(Tile, Copies)) :-
    favor(F, Tile), tile(Tile, _, Copies), #count { Each : favor(Each, Tile) } > Copies.
impossible(key(players, F, towns), too_many_copies(Tile, Copies)) :-
    town_tiles(F, Tile, _), tile(Tile, _, Copies), #sum { Count, Each : town_tiles(Each, Tile, Count) } > Copies.
impossible(key(scoring), too_many_copies(Tile, 1)) :- scoring(Round, Tile), scoring(Other, Tile), Other < Round.

impossible(key(players, F, spades), spades_out_of_phase) :- spades(F, _), not phase(cult_bonus).
impossible(key(phase), no_bonus_at_end) :- phase(cult_bonus), final_round.

%! say same_colour(Other, F, Home)
%! en The {Other} and the {F} share {Home} as home terrain, so only one of them can be in a game.
%! cs {Other} a {F} mají stejný domácí terén ({Home}), takže ve hře může být jen jedna z těchto ras.
%! say too_many_players(Most)
%! en A game has at most {Most} players.
%! cs Počet hráčů je nejvýše {Most}.
%! say building_in_river(Hex)
%! en No building can stand in the river, on {Hex}.
%! cs V řece, na {Hex}, nemůže stát budova.
%! say two_buildings(Hex)
%! en Two buildings stand on {Hex}.
%! cs Na poli {Hex} stojí dvě budovy.
%! say wrong_ground(Hex, F, Home)
%! en A building of the {F} stands on {Hex}, so it must be {Home}.
%! cs Na poli {Hex} stojí budova {F:gen}, takže tam {Home:is}.
%! say too_many_pieces(F, Count, Piece, Most)
%! en The {F} have {Count*Piece}, but the game has only {Most} for a player.
%! cs {F} mají {Count*Piece:acc}, ale hra jich má pro hráče jen {Most}.
%! say too_many_priests(Cult, Steps, Spaces)
%! en Too many priests stand in {Cult} for {Steps*step}: there is room for {Spaces}.
%! cs V kultu {Cult:gen} stojí příliš mnoho šamanů za {Steps*step:acc}: je tam místo pro {Spaces*priests:acc}.
%! say two_on_top(Cult)
%! en Two players are on space 10 in {Cult}.
%! cs Na desítce v kultu {Cult:gen} jsou dva hráči.
%! say too_many_copies(Tile, Copies)
%! en {Tile} is listed too often: the game has {Copies}.
%! cs {Tile} je uvedeno příliš často: počet kusů ve hře je {Copies}.
%! say spades_out_of_phase
%! en `spades` are cult-bonus spades, which exist only in the phase cult-bonus.
%! cs `spades` jsou lopaty z bonusů z kultů, a ty existují jen ve fázi cult-bonus.
