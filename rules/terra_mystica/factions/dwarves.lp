% The Dwarves. leaps.lp has what tunnels share with carpets, and FAQ 2.1.

%! rule tm/faction.dwarves restriction
%! en Dwarves: to transform or build, they may tunnel under one space for 2 workers, and score 4 points.
%!    They have no shipping.
%! cs Trpaslíci: při teraformaci a stavbě smějí za 2 dělníky podkopat jedno pole a získají 4 body.
%!    Plavbu nemají.

leap_rule(tunnel, "tm/faction.dwarves").
leaper(dwarves) :- mover(dwarves).

%! rule tm/stronghold.dwarves effect
%! en The Dwarves' stronghold: a tunnel costs 1 worker.
%! cs Pevnost trpaslíků: tunel stojí 1 dělníka.

% The lower price is among the values of their tunnel, in facts/.
applies("tm/stronghold.dwarves", as_written) :- leaps(_), mover(dwarves), has_stronghold(dwarves).
rests_on(key(players, dwarves, stronghold)) :- leaps(_), short_of(dwarves, workers, _, _).

% Their board is made for their ability, so a house rule cannot switch it off.
indispensable("tm/faction.dwarves").
