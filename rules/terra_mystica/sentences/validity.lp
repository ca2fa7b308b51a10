% The sentences about tables that cannot be.

%! say same_colour(Other, Faction, Home)
%! en The {Other} and the {Faction} share {Home} as home terrain, so only one of them can be in a game.
%! cs {Other} a {Faction} mají stejný domácí terén ({Home}), takže ve hře může být jen jedna z těchto ras.

%! say other_home(Faction, Printed, Home)
%! en The home terrain of the {Faction} is {Printed}, not {Home}.
%! cs Domácí terén {Faction:gen} {Printed:is}, ne {Home}.

%! say too_many_players(Most)
%! en A game has at most {Most} players.
%! cs Počet hráčů je nejvýše {Most}.

%! say building_in_river(Hex)
%! en No building can stand in the river, on {Hex}.
%! cs V řece, na {Hex}, nemůže stát budova.

%! say two_buildings(Hex)
%! en Two buildings stand on {Hex}.
%! cs Na poli {Hex} stojí dvě budovy.

%! say wrong_ground(Hex, Faction, Home)
%! en A building of the {Faction} stands on {Hex}, so it must be {Home}.
%! cs Na poli {Hex} stojí budova {Faction:gen}, takže tam {Home:is}.

%! say too_many_pieces(Faction, Count, Piece, Most)
%! en The {Faction} have {Count*Piece}, but the game has only {Most} for a player.
%! cs {Faction} mají {Count*Piece:acc}, ale hra jich má pro hráče jen {Most}.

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
%! en A player has cult-bonus spades (`spades`) only in the cult-bonus phase.
%! cs Lopaty z bonusů z kultů (`spades`) existují jen ve fázi bonusů z kultů.

%! say no_effect_known
%! en With the house rules nothing forbids this move, but no rule says what it does.
%! cs S domácími pravidly tomuto tahu nic nebrání, ale žádné pravidlo neříká, co způsobí.
