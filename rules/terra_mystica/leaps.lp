% The Dwarves' tunnels and the Fakirs' carpet flights, together called leaps. A leap happens when nothing
% else reaches the target; leap(Kind, Hex, From) claims one outright.

%! rule tm/faction.dwarves restriction
%! en Dwarves: to transform or build, they may tunnel under one space for 2 workers, and score 4 points.
%!    They have no shipping.
%! cs Trpaslíci: při teraformaci a stavbě smějí za 2 dělníky podkopat jedno pole a získají 4 body.
%!    Plavbu nemají.
%! rule tm/stronghold.dwarves effect
%! en The Dwarves' stronghold: a tunnel costs 1 worker.
%! cs Pevnost trpaslíků: tunel stojí 1 dělníka.
%! rule tm/faction.fakirs restriction
%! en Fakirs: to transform or build, they may fly over one space for a priest, and score 4 points.
%!    They have no shipping; a shipping town tile adds a space to the flight.
%! cs Fakíři: při teraformaci a stavbě smějí za šamana přeletět jedno pole a získají 4 body.
%!    Plavbu nemají; destička města s plavbou jim prodlužuje let o jedno pole.
%! rule tm/stronghold.fakirs effect
%! en The Fakirs' stronghold: the carpet flies over up to two spaces.
%! cs Pevnost fakírů: koberec přeletí až dvě pole.

leap_rule(tunnel, "tm/faction.dwarves").
leap_rule(carpet, "tm/faction.fakirs").

% Named here so that the other factions' steps leave all of this file out.
leaper(dwarves) :- mover(dwarves).
leaper(fakirs) :- mover(fakirs).
leaper(F) :- surveyed(F), leap_ability(F, _, _, _).

leap_now(F, Skipped + Extra, Fee) :-
    leaper(F), leap_terms(F, Strongholds, Skipped, Fee), Strongholds = #count { Hex : building(F, Hex, stronghold) },
    Extra = #sum { Count * Steps, Tile : town_tiles(F, Tile, Count), town_reward(Tile, shipping, Steps), F = fakirs }.

% spaces_between(Hex, Other, Count), as the crow flies. Each row crossed takes a step and covers one column;
% each two columns beyond that take one more.
spaces_between(Hex, Other, Rows + (Beyond + |Beyond|) / 4 - 1) :-
    measured(Hex, Other), cell(Hex, Column, Row), cell(Other, Column2, Row2), Rows = |Row - Row2|,
    Beyond = |Column - Column2| - Rows.

measured(Hex, From) :- target(Hex), leaper(F), building(F, From, _).
leap_would_join(Hex, From) :- leap_now(_, Skipped, _), spaces_between(Hex, From, Count), Count <= Skipped.
within_leap(Hex, From, Count) :-
    target(Hex), leap_would_join(Hex, From), spaces_between(Hex, From, Count), mover(F), building(F, From, _),
    not this_action(built(From)).
leap_needed(Hex) :- within_leap(Hex, _, _), not next_door(Hex, _), not leapt_to(Hex).
leapt_to(Hex) :- this_action(leapt(Hex)), continues_action.
leaps(Hex) :- leap_needed(Hex), phase(actions), not leapt_to(_).

reached(Hex) :- leaps(Hex).
reached(Hex) :- leapt_to(Hex).
adds(this_action(leapt(Hex))) :- leaps(Hex).
pays(Rule, F, Resource, Fee) :-
    leaps(_), leap_ability(F, Kind, Resource, _), leap_rule(Kind, Rule), leap_now(F, _, Fee).
gains(Rule, F, vp, Points) :- leaps(_), mover(F), leap_ability(F, Kind, _, Points), leap_rule(Kind, Rule).
applies("tm/stronghold.dwarves", as_written) :- leaps(_), mover(dwarves), has_stronghold(dwarves).
long_flight(Hex) :- leaps(Hex), not within_leap(Hex, _, 1).
applies("tm/stronghold.fakirs", as_written) :- long_flight(_), has_stronghold(fakirs).

% A claim is judged like the start of the digging that it serves.
understood :- does(leap(_, _, _)).
claim(Hex, From) :- does(leap(Kind, Hex, From)), mover(F), leap_ability(F, Kind, _, _).
digging_command :- does(leap(_, _, _)).
focus(Hex) :- does(leap(_, Hex, _)).
target(Hex) :- claim(Hex, _).
broken(Rule, cannot_leap(F, Kind)) :- does(leap(Kind, _, _)), not claim(_, _), leap_rule(Kind, Rule), mover(F).
broken(Rule, no_leap_from(Hex, From, Kind)) :-
    does(leap(Kind, Hex, From)), From != anywhere, leap_rule(Kind, Rule), leap_needed(Hex),
    not within_leap(Hex, From, _).
too_far(Rule, leap_too_short(Hex, Kind, Skipped)) :-
    unreached(Hex), phase(actions), leap_now(F, Skipped, _), leap_ability(F, Kind, _, _), leap_rule(Kind, Rule).
broken(Rule, Detail) :- too_far(Rule, Detail).

%! say cannot_leap(F, Kind)
%! en The {F} cannot use a {Kind}.
%! cs {F} nemohou použít {Kind:acc}.
%! say leap_too_short(Hex, Kind, Skipped)
%! en A {Kind} skips at most {Skipped*space}, which does not reach {Hex}.
%! cs {Kind} překoná nejvýše {Skipped*space:acc}, což na {Hex} nestačí.
%! say no_leap_from(Hex, From, Kind)
%! en A {Kind} to {Hex} cannot start on {From}: it takes a building of one's own within range.
%! cs {Kind} na {Hex} nemůže začít na {From}: musí tam stát vlastní budova a být dost blízko.

%! rule tm/2.1a restriction specific
%! en Tunnels and carpets are a last resort: they may be used only for a hex that cannot be reached otherwise.
%! cs Tunel a koberec jsou až poslední možnost: smějí se použít jen na pole, kam se jinak nelze dostat.

only_way(only_by_leap(Hex, Kind, From)) :- leaps(Hex), within_leap(Hex, From, _), mover(F), leap_ability(F, Kind, _, _).
applies(("tm/2.1a"; "tm/1.3a"), Detail) :- only_way(Detail).
in_reach(Detail) :- only_way(Detail).
needless(no_leap_needed(Hex, From, Kind)) :- next_door(Hex, From), leaper(F), leap_ability(F, Kind, _, _).
broken("tm/2.1a", Detail) :- needless(Detail), claim(_, _).
applies("tm/2.1a", Detail) :- needless(Detail), phase(actions).
broken("tm/1.3a", no_leap_with_bonus(Hex, Kind)) :-
    leap_needed(Hex), phase(cult_bonus), mover(F), leap_ability(F, Kind, _, _).

%! say only_by_leap(Hex, Kind, From)
%! en {Hex} is in reach by a {Kind} from {From+}, and in no other way.
%! cs Na pole {Hex} vede jen {Kind} z {From+}, jinak v dosahu není.
%! say no_leap_needed(Hex, From, Kind)
%! en {Hex} is directly adjacent to {From+}, so no {Kind} may be used or scored.
%! cs Pole {Hex} přímo sousedí s {From+}, takže {Kind:acc} nelze použít ani bodovat.
%! say no_leap_with_bonus(Hex, Kind)
%! en Only a {Kind} would reach {Hex}, and it cannot be used with cult-bonus spades.
%! cs Na pole {Hex} by dosáhl jen {Kind}, a ten s lopatami z bonusů z kultů použít nelze.

%! rule tm/2.1b restriction specific
%! en Any adjacent building rules out a tunnel or carpet: starting from a more distant building does not help.
%! cs Tunel i koberec vylučuje kterákoli sousedící budova: nepomůže začít od budovy vzdálenější.

other_start(other_building_adjacent(Hex, From, Near)) :-
    next_door(Hex, Near), within_leap(Hex, From, _), not next_door(Hex, From).
broken("tm/2.1b", Detail) :- other_start(Detail), claim(_, _).
applies("tm/2.1b", Detail) :- other_start(Detail).
applies("tm/2.1b", no_building_adjacent(Hex)) :- leaps(Hex), claim(Hex, From), From != anywhere.

%! say other_building_adjacent(Hex, From, Near)
%! en Starting from {From+} changes nothing, as the building on {Near} is adjacent to {Hex}.
%! cs Začít z {From+} nic nemění, protože s polem {Hex} sousedí budova na {Near}.
%! say no_building_adjacent(Hex)
%! en None of the player's other buildings is adjacent to {Hex}.
%! cs S polem {Hex} nesousedí ani žádná jiná hráčova budova.

%! rule tm/2.1c restriction specific
%! en One tunnel or flight an action: Fakirs with their stronghold skip up to two spaces, but still to one
%!    target, even with two free spades.
%! cs Jeden tunel či let za akci: fakíři s pevností přeskočí až dvě pole, ale stále jen na jeden cíl,
%!    a to i se dvěma lopatami zdarma.

second_leap(Hex, Earlier) :- leap_needed(Hex), leapt_to(Earlier).
second_leap(Hex, Hex) :- claim(Hex, _), leapt_to(Hex).
excused(Hex) :- second_leap(Hex, _).
broken("tm/2.1c", second_leap(Hex, Earlier, Kind)) :- second_leap(Hex, Earlier), mover(F), leap_ability(F, Kind, _, _).
broken("tm/2.1c", Detail) :- too_far(_, Detail), mover(fakirs).
applies("tm/2.1c", single_leap(Hex)) :- long_flight(Hex).
applies("tm/2.1c", single_leap(Hex)) :- leaps(Hex), free_spades(Count), Count > 1.

%! say second_leap(Hex, Earlier, Kind)
%! en {Hex} would take a second {Kind}; this action has already used one, to {Earlier}.
%! cs Pole {Hex} by vyžadovalo druhý {Kind:acc}; tato akce už jeden využila na {Earlier}.
%! say single_leap(Hex)
%! en {Hex} is the only target of the ability in this action.
%! cs Pole {Hex} je v této akci jediným cílem této schopnosti.

%! rule tm/2.1d restriction specific
%! en A tunnel or flight needs a purpose: the player must transform the target, build on it, or both.
%! cs Tunel či let musí mít účel: hráč musí cílové pole teraformovat, postavit na něm, nebo obojí.

idle_leap(Hex) :- this_action(leapt(Hex)), not dug(Hex, _, _), not this_action(built(Hex)).
broken("tm/2.1d", idle_leap(Hex)) :- idle_leap(Hex), does(end).
broken("tm/2.1d", idle_leap(Hex)) :- idle_leap(Hex), begins_action.
leap_used(Hex) :- leaps(Hex), not claim(Hex, _).
leap_used(Hex) :- target(Hex), leapt_to(Hex), not claim(Hex, _).
applies("tm/2.1d", leap_used(Hex)) :- leap_used(Hex).

%! say idle_leap(Hex)
%! en Nothing is transformed or built on {Hex}, so the ability cannot be used for it.
%! cs Na poli {Hex} se neteraformuje ani nestaví, takže na ně schopnost použít nelze.
%! say leap_used(Hex)
%! en The ability is put to use: {Hex} is transformed or built on.
%! cs Schopnost má účel: na poli {Hex} se teraformuje nebo staví.

%! rule tm/2.1e effect specific
%! en Tunnelling or flying to one hex again: it is allowed in a later action, and is paid and scored each time.
%! cs Opakovaný tunel či let na totéž pole: v další akci je dovolen a pokaždé se platí i boduje.

applies("tm/2.1e", leap_scores(Hex)) :- leaps(Hex), digs(Hex, _, _).
applies("tm/2.1e", leap_scores(Hex)) :- leaps(Hex), transformed(Hex).
withheld("tm/2.1e", leap_scored(Hex)) :- leapt_to(Hex), dug(Hex, _, _).

%! say leap_scores(Hex)
%! en Reaching {Hex} this way is paid and scored once in each action, however often it has been done before.
%! cs Cesta na {Hex} se platí a boduje jednou v každé akci, bez ohledu na to, kolikrát už proběhla.
%! say leap_scored(Hex)
%! en Reaching {Hex} has been paid and scored in this action, and does not count again.
%! cs Cesta na {Hex} už je v této akci zaplacená a obodovaná a podruhé se nepočítá.

%! rule tm/2.1f restriction specific
%! en Bridges and range: tunnels, flights and shipping are counted from a building, not from the far end of a
%!    bridge. A hex that a bridge reaches is directly adjacent, so it is no target for a tunnel.
%! cs Mosty a dosah: tunel, let i plavba se počítají od budovy, ne od druhého konce mostu. Pole dosažitelné
%!    mostem sousedí přímo, takže k němu tunel vést nelze.

bridgehead(End) :- mover(F), building(F, Hex, _), bridged(Hex, End), not building(F, End, _).
measured(Hex, End) :- target(Hex), bridgehead(End).
broken("tm/2.1f", from_bridgehead(Hex, End)) :- unreached(Hex), bridgehead(End), leap_would_join(Hex, End).
broken("tm/2.1f", from_bridgehead(Hex, End)) :- unreached(Hex), bridgehead(End), ship_would_join(Hex, End).
broken("tm/2.1f", from_bridgehead(Hex, End)) :- claim(Hex, End), bridgehead(End).
bridge_reaches(bridge_reaches(Hex, From)) :- next_door(Hex, From), bridged(Hex, From), leaper(_).
broken("tm/2.1f", Detail) :- bridge_reaches(Detail), claim(_, _).
applies("tm/2.1f", Detail) :- bridge_reaches(Detail).

%! say from_bridgehead(Hex, End)
%! en The way to {Hex} cannot be counted from the bridge's end on {End+}, where the player has no building.
%! cs Cestu na {Hex} nelze počítat od konce mostu na {End+}, kde hráč nemá budovu.
%! say bridge_reaches(Hex, From)
%! en The bridge from {From+} reaches {Hex}, so it is no target for a tunnel or a flight.
%! cs Na pole {Hex} vede most z {From+}, takže nemůže být cílem tunelu ani letu.
