% The city-states, each with a diplomacy card of its name, and the four diplomacy cards of each player.

% city_state_type(Name, Type): the focus type that the city-state shows.
city_state_type("Kumasi", culture).         printed("Kumasi", difficulty, 1).
city_state_type("Mohenjo Daro", culture).   printed("Mohenjo Daro", discount, 1).
city_state_type("Seoul", science).
city_state_type("Geneva", science).
city_state_type("Brussels", industry).      printed("Brussels", discount, 1).
city_state_type("Buenos Aires", industry).  printed("Buenos Aires", discount, 2).
city_state_type("Kabul", military).         printed("Kabul", extra, 3).
city_state_type("Carthage", military).      printed("Carthage", extra, 1).  printed("Carthage", range, 2).

% player_card(Card): a card of each player's diplomacy deck.
player_card("Joint War"; "Defensive Pact"; "Open Borders"; "Embassy").
printed("Joint War", attack, 2).
printed("Defensive Pact", defence, 2).

% single_source(Card): it is known from one source, or the sources differ.
single_source("Kabul"; "Carthage"; "Open Borders").
