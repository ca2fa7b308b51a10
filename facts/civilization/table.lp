% The box, the terrains and the two dials of Civilization: A New Dawn (2017, base game).

% most_players(Count): how many can play.
most_players(4).
% pieces(Piece, Count): how many each player has.
pieces(capital, 1).  pieces(city, 7).  pieces(caravan, 3).  pieces(control_token, 31).
% barbarian_figures(Count): how many the box has.
barbarian_figures(9).
% resource_type(Resource): one of the four resources.
resource_type(marble; mercury; oil; diamond).
% resource_copies(Count): how many tokens there are of each.
resource_copies(8).
% resource_production(Amount): what one adds towards a wonder.
resource_production(2).
% city_state_copies(Count): how many diplomacy cards each city-state has.
city_state_copies(2).
% die_face(Face): a number on a die.
die_face(1..6).

% focus_type(Type): one of the five types of focus card.
focus_type(culture; science; economy; industry; military).
% row_slot(Slot): a slot of the focus row.
row_slot(1..5).
% trade_cap(Pile, Tokens): the most trade tokens that a focus card or a wonder holds.
trade_cap(culture, 3).  trade_cap(science, 3).  trade_cap(economy, 3).  trade_cap(industry, 3).
trade_cap(military, 3).  trade_cap("Great Zimbabwe", 4).
% trade_amount(Occasion, Tokens): the trade tokens that are gained or lost on that occasion.
trade_amount(arrival, 2).  trade_amount(barbarian, 1).  trade_amount(capital, 2).  trade_amount(raid, 2).

% terrain_difficulty(Terrain, Level): how hard the terrain is.
terrain_difficulty(grassland, 1).  terrain_difficulty(hills, 2).  terrain_difficulty(forest, 3).
terrain_difficulty(desert, 4).  terrain_difficulty(mountains, 5).
terrain_difficulty(water, 1).  terrain_difficulty(natural_wonder, 5).
% city_state_defence(Amount): what a city-state adds to its die.
city_state_defence(8).

% milestone(Space, Level): that space of the tech dial earns a card of this level.
milestone(3, 2).  milestone(6, 2).  milestone(10, 3).  milestone(14, 3).  milestone(19, 4).  milestone(24, 4).
% dial_end(Space): the last space of the tech dial.
dial_end(24).
% dial_restart(Space): the space that follows it.
dial_restart(15).

% event_section(Place, Icon): a section of the event dial, from a single source.
event_section(1, spawning).  event_section(2, blank).  event_section(3, movement).
event_section(4, trade).  event_section(5, movement).

% natural_resource(NaturalWonder, Resource): the resource as which it serves.
natural_resource("Grand Mesa", diamond).  natural_resource("Galapagos Islands", mercury).
natural_resource("Mount Everest", oil).  natural_resource("Crater Lake", mercury).
natural_resource("Mount Kilimanjaro", oil).  natural_resource("Pantanal", marble).
natural_resource("Cliffs of Dover", marble).  natural_resource("Torres del Paine", diamond).

% agenda(Agenda, VictoryCard, Measure, Goal): an agenda of that card, met when the measure reaches the goal.
agenda("Warmonger", 1, city_states, 2).       agenda("Paranoid", 1, wonders(military), 2).
agenda("Technophile", 2, tech, 24).           agenda("Scholarly", 2, wonders(science), 2).
agenda("Explorer", 3, coast, 15).             agenda("Aesthetic", 3, wonders(culture), 2).
agenda("Civilized", 4, cities, 8).            agenda("Money Grubber", 4, wonders(economy), 2).
agenda("Populous", 5, mature_cities, 5).      agenda("Preservationist", 5, natural_wonders, 2).
% victory_cards_drawn(Count): how many are laid out, and so how many agendas win.
victory_cards_drawn(3).
% epic_game(Usual, Count): the optional epic game lays out so many in place of the usual number.
epic_game(3, 4).
