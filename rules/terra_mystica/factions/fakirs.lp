% The Fakirs. leaps.lp has what carpets share with tunnels, and FAQ 2.1.

%! rule tm/faction.fakirs restriction
%! en Fakirs: to transform or build, they may fly over one space for a priest, and score 4 points.
%!    They have no shipping; a shipping town tile adds a space to the flight.
%! cs Fakíři: při teraformaci a stavbě smějí za šamana přeletět jedno pole a získají 4 body.
%!    Plavbu nemají; destička města s plavbou jim prodlužuje let o jedno pole.

leap_rule(carpet, "tm/faction.fakirs").
leaper(fakirs) :- mover(fakirs).

% The shipping town tile.
shipping_lengthens_leap(fakirs).
applies("tm/faction.fakirs", longer_flight) :- reward(_, fakirs, shipping, _).

%! rule tm/stronghold.fakirs effect
%! en The Fakirs' stronghold: the carpet flies over up to two spaces.
%! cs Pevnost fakírů: koberec přeletí až dvě pole.

% The longer flight is among the values of their carpet, in facts/.
applies("tm/stronghold.fakirs", as_written) :- long_flight(_), has_stronghold(fakirs).

% FAQ 2.1c: two flights do not add up to a longer one.
broken("tm/2.1c", Detail) :- too_far(_, Detail), mover(fakirs).

% The target is one space beyond the flight, which the stronghold or the town tile would lengthen.
rests_on(key(players, fakirs, (stronghold; towns))) :-
    too_far(_, leap_too_short(Hex, _, Skipped)), mover(fakirs), building(fakirs, From, _),
    spaces_between(Hex, From, Skipped + 1).

% Their board is made for their ability, so a house rule cannot switch it off.
indispensable("tm/faction.fakirs").
