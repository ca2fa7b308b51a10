%! rule civ/leader.cleopatra effect
%! en Cleopatra (Egypt): wonders cost her 1 less.
%! cs Cleopatra (Egypt): divy světa ji stojí o 1 méně.

% For wonders only, not for cities.
discount(Case, Wonder, "Cleopatra", Amount) :- priced(Wonder), own_number("Cleopatra", discount, Amount), case(Case).
considered("Cleopatra") :- builds_city(_), mover(Player), leader(Player, "Cleopatra").
