% The box, the terrains and the two dials of Civilization: A New Dawn (2017, base game).

most_players(4).
% pieces(Piece, Count) of each player.
pieces(capital, 1).  pieces(city, 7).  pieces(caravan, 3).  pieces(control_token, 31).
barbarian_figures(9).
resource_type(marble; mercury; oil; diamond).
resource_copies(8).
resource_production(2).
city_state_copies(2).
die_face(1..6).

focus_type(culture; science; economy; industry; military).
row_slot(1..5).
% trade_cap(Pile, Tokens)
trade_cap(culture, 3).  trade_cap(science, 3).  trade_cap(economy, 3).  trade_cap(industry, 3).
trade_cap(military, 3).  trade_cap("Great Zimbabwe", 4).
% trade_amount(Occasion, Tokens)
trade_amount(arrival, 2).  trade_amount(barbarian, 1).  trade_amount(capital, 2).  trade_amount(raid, 2).

terrain_difficulty(grassland, 1).  terrain_difficulty(hills, 2).  terrain_difficulty(forest, 3).
terrain_difficulty(desert, 4).  terrain_difficulty(mountains, 5).
terrain_difficulty(water, 1).  terrain_difficulty(natural_wonder, 5).
city_state_defence(8).

% milestone(Space, Level) of the tech dial.
milestone(3, 2).  milestone(6, 2).  milestone(10, 3).  milestone(14, 3).  milestone(19, 4).  milestone(24, 4).
dial_end(24).
dial_restart(15).

% event_section(Place, Icon), from a single source.
event_section(1, spawning).  event_section(2, blank).  event_section(3, movement).
event_section(4, trade).  event_section(5, movement).

% natural_resource(NaturalWonder, Resource)
natural_resource("Grand Mesa", diamond).  natural_resource("Galapagos Islands", mercury).
natural_resource("Mount Everest", oil).  natural_resource("Crater Lake", mercury).
natural_resource("Mount Kilimanjaro", oil).  natural_resource("Pantanal", marble).
natural_resource("Cliffs of Dover", marble).  natural_resource("Torres del Paine", diamond).

% agenda(Agenda, VictoryCard, Measure, Goal)
agenda("Warmonger", 1, city_states, 2).       agenda("Paranoid", 1, wonders(military), 2).
agenda("Technophile", 2, tech, 24).           agenda("Scholarly", 2, wonders(science), 2).
agenda("Explorer", 3, coast, 15).             agenda("Aesthetic", 3, wonders(culture), 2).
agenda("Civilized", 4, cities, 8).            agenda("Money Grubber", 4, wonders(economy), 2).
agenda("Populous", 5, mature_cities, 5).      agenda("Preservationist", 5, natural_wonders, 2).
victory_cards_drawn(3).

% One source gives the resource of these two.
single_source("Cliffs of Dover"; "Torres del Paine").
