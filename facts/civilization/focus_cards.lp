% The 20 focus cards.
% focus_card(Card, Type, Level): a focus card, of level 1 to 4.
% printed(Card, Number, Value): a number on a card of any kind, which a situation's `overrides` may replace.
% `water` is 1 where the way may cross water. `extra` belongs to the card's own ability.

focus_card("Early Empire", culture, 1).
printed("Early Empire", tokens, 2).
focus_card("Drama and Poetry", culture, 2).
printed("Drama and Poetry", tokens, 2).
focus_card("Civil Service", culture, 3).
printed("Civil Service", tokens, 2).  printed("Civil Service", extra, 1).
focus_card("Mass Media", culture, 4).
printed("Mass Media", tokens, 3).  printed("Mass Media", range, 2).

focus_card("Astrology", science, 1).
focus_card("Mathematics", science, 2).
focus_card("Replaceable Parts", science, 3).
focus_card("Nuclear Power", science, 4).
printed("Nuclear Power", slot, 5).

focus_card("Foreign Trade", economy, 1).
printed("Foreign Trade", caravans, 1).  printed("Foreign Trade", range, 3).
focus_card("Currency", economy, 2).
printed("Currency", caravans, 2).  printed("Currency", range, 4).
focus_card("Steam Power", economy, 3).
printed("Steam Power", caravans, 2).  printed("Steam Power", range, 6).
printed("Steam Power", water, 1).
focus_card("Capitalism", economy, 4).
printed("Capitalism", caravans, 3).  printed("Capitalism", range, 6).
printed("Capitalism", water, 1).

focus_card("Pottery", industry, 1).
printed("Pottery", range, 2).
focus_card("Animal Husbandry", industry, 2).
printed("Animal Husbandry", range, 3).
focus_card("Nationalism", industry, 3).
printed("Nationalism", range, 4).  printed("Nationalism", water, 1).
printed("Nationalism", slot, 5).  printed("Nationalism", extra, 2).
focus_card("Urbanization", industry, 4).
printed("Urbanization", range, 5).  printed("Urbanization", water, 1).
printed("Urbanization", tokens, 2).

focus_card("Masonry", military, 1).
printed("Masonry", attacks, 2).  printed("Masonry", range, 2).
printed("Masonry", attack, 0).
focus_card("Iron Working", military, 2).
printed("Iron Working", attacks, 2).  printed("Iron Working", range, 3).
printed("Iron Working", attack, 1).  printed("Iron Working", extra, 2).
focus_card("Mass Production", military, 3).
printed("Mass Production", attacks, 2).  printed("Mass Production", range, 3).
printed("Mass Production", attack, 2).  printed("Mass Production", water, 1).
focus_card("Flight", military, 4).
printed("Flight", attacks, 3).  printed("Flight", range, 5).
printed("Flight", attack, 3).  printed("Flight", water, 1).

% The numbers of the military cards come from one player's notes, and so do these two abilities.
single_source("Currency"; "Animal Husbandry"; "Mass Production"; "Flight").
