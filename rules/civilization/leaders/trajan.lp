%! rule civ/leader.trajan effect
%! en Trajan (Rome): his caravans may set out from any of his cities, mature or not.
%! cs Trajan (Řím): jeho karavany smějí vyjet z kteréhokoli jeho města, i nevyspělého.

% Every city of his is a start.
needs_no_maturity(Hex) :- start_city(Hex), piece(Hex, Player, city), leader(Player, "Trajan").
origin(Case, Hex) :- needs_no_maturity(Hex), case(Case).
helps("Trajan", as_written) :- needs_no_maturity(Hex), on_route(Hex, 0).
considered("Trajan") :- leaves_card, mover(Player), leader(Player, "Trajan").
