% Tunnels and carpet flights, together called leaps: both skip spaces to reach a hex. A leap happens by itself when
% nothing else reaches the target. The command leap(Kind, Hex, From) declares one outright.

% leap_rule(Kind, Rule): the faction's rule that allows a tunnel or a carpet flight.
% leaper(Faction): the player can leap, and this step may need it. A faction's own file says so of the mover.
leaper(Faction) :- areas_wanted(Faction), leap_ability(Faction, _, _, _).

% leap_range(Faction, Skipped, Fee): how many spaces the player may skip, and for what.
% shipping_lengthens_leap(Faction): a town tile's step of shipping adds a space instead.
leap_range(Faction, Skipped + Extra, Fee) :-
    leaper(Faction), leap_terms(Faction, Strongholds, Skipped, Fee),
    Strongholds = #count { Hex : building(Faction, Hex, stronghold) },
    Extra = #sum {
        Count * Steps, Tile : town_tiles(Faction, Tile, Count), town_reward(Tile, shipping, Steps),
        shipping_lengthens_leap(Faction)
    }.

% distance_wanted(Hex, Other): the distance between the two is needed.
distance_wanted(Hex, From) :- target(Hex), leaper(Faction), building(Faction, From, _).

% spaces_between(Hex, Other, Count): as the crow flies. Each row crossed takes a step and covers one column;
% each two columns beyond that take one more.
spaces_between(Hex, Other, Rows + (Beyond + |Beyond|) / 4 - 1) :-
    distance_wanted(Hex, Other), cell(Hex, Column, Row), cell(Other, OtherColumn, OtherRow), Rows = |Row - OtherRow|,
    Beyond = |Column - OtherColumn| - Rows.

% leap_would_join(Hex, From): a leap from there is long enough.
leap_would_join(Hex, From) :- leap_range(_, Skipped, _), spaces_between(Hex, From, Count), Count <= Skipped.

% within_leap(Hex, From, Count): the mover has a building on From, so many spaces from the target.
within_leap(Hex, From, Count) :-
    target(Hex), leap_would_join(Hex, From), spaces_between(Hex, From, Count), mover(Faction),
    building(Faction, From, _), not just_built(From).

% leaps(Hex): the mover leaps to the target now.
leaps(Hex) :- leap_needed(Hex), phase(actions), not leapt_to(_).

% The hex is then in reach for the rest of the action.
leapt_to(Hex) :- this_action(leapt(Hex)), continues_action.
reached(Hex) :- leaps(Hex).
reached(Hex) :- leapt_to(Hex).
adds(this_action(leapt(Hex))) :- leaps(Hex).

% The leap is paid for, and scores.
pays(Rule, Faction, Resource, Fee) :-
    leaps(_), leap_ability(Faction, Kind, Resource, _), leap_rule(Kind, Rule), leap_range(Faction, _, Fee).
gains(Rule, Faction, vp, Points) :-
    leaps(_), mover(Faction), leap_ability(Faction, Kind, _, Points), leap_rule(Kind, Rule).

% long_flight(Hex): the leap skips more than one space.
long_flight(Hex) :- leaps(Hex), not within_leap(Hex, _, 1).

% too_far(Rule, Detail): the target is beyond the leap too.
too_far(Rule, leap_too_short(Hex, Kind, Skipped)) :-
    unreached(Hex), phase(actions), leap_range(Faction, Skipped, _), leap_ability(Faction, Kind, _, _),
    leap_rule(Kind, Rule).
broken(Rule, Detail) :- too_far(Rule, Detail).

% ---- A declared leap is judged like the start of the digging that it serves ----

understood :- does(leap(_, _, _)).

% declared_leap(Hex, From): the mover declares a leap of the faction's own kind. From may be `anywhere`.
declared_leap(Hex, From) :- does(leap(Kind, Hex, From)), mover(Faction), leap_ability(Faction, Kind, _, _).
digging_command :- does(leap(_, _, _)).
starts_next_action :- spare_action, does(leap(_, _, _)), this_action(built(_)).
starts_next_action :- spare_action, does(leap(_, _, _)), dug(_, _, _), not action_spades(in_hand, _).
hex_in_question(Hex) :- does(leap(_, Hex, _)).
target(Hex) :- declared_leap(Hex, _).

% The faction has no such leap, or it cannot start from there.
broken(Rule, cannot_leap(Faction, Kind)) :-
    does(leap(Kind, _, _)), not declared_leap(_, _), leap_rule(Kind, Rule), mover(Faction).
broken(Rule, no_leap_from(Hex, From, Kind)) :-
    does(leap(Kind, Hex, From)), From != anywhere, leap_rule(Kind, Rule), leap_needed(Hex),
    not within_leap(Hex, From, _).

%! rule tm/2.1a restriction specific
%! en Tunnels and carpets are a last resort: they may be used only for a hex that cannot be reached otherwise.
%! cs Tunel a koberec jsou až poslední možnost: smějí se použít jen na pole, kam se jinak nelze dostat.

% leap_needed(Hex): a leap would reach the target, and no building is directly adjacent.
leap_needed(Hex) :- within_leap(Hex, _, _), not next_door(Hex, _), not leapt_to(Hex), not reach_waived.

% Where a house rule has switched off the ban, a declared leap is made, paid and scored like any other.
leap_needed(Hex) :- leaps_by_choice(Hex), within_leap(Hex, _, _), not leapt_to(Hex).
leaps_by_choice(Hex) :- declared_leap(Hex, _), switched_off("tm/2.1a").
leaps_by_choice(Hex) :- declared_leap(Hex, _), reach_waived, not next_door(Hex, _).
on_foot(Hex, From) :- next_door(Hex, From), not leaps_by_choice(Hex), not leapt_to(Hex).

% only_way(Detail): the target is reached by a leap, and by nothing else.
only_way(only_by_leap(Hex, Kind, From)) :-
    leaps(Hex), within_leap(Hex, From, _), mover(Faction), leap_ability(Faction, Kind, _, _), not leaps_by_choice(Hex).
applies("tm/2.1a", Detail) :- only_way(Detail).
in_reach(Detail) :- only_way(Detail).

% A leap is declared to a hex that is directly adjacent.
needless(no_leap_needed(Hex, From, Kind)) :- on_foot(Hex, From), leaper(Faction), leap_ability(Faction, Kind, _, _).
broken("tm/2.1a", Detail) :- needless(Detail), declared_leap(_, _).
applies("tm/2.1a", Detail) :- needless(Detail), phase(actions).

%! rule tm/2.1b restriction specific
%! en Any adjacent building rules out a tunnel or carpet: starting from a more distant building does not help.
%! cs Tunel i koberec vylučuje kterákoli sousedící budova: nepomůže začít od budovy vzdálenější.

% One building is within a leap of the target, and another is directly adjacent to it.
other_start(other_building_adjacent(Hex, From, Near)) :-
    on_foot(Hex, Near), within_leap(Hex, From, _), not next_door(Hex, From).
broken("tm/2.1b", Detail) :- other_start(Detail), declared_leap(_, _).
applies("tm/2.1b", Detail) :- other_start(Detail).
applies("tm/2.1b", no_building_adjacent(Hex)) :- leaps(Hex), declared_leap(Hex, From), From != anywhere,
    not next_door(Hex, _).

% Without this ruling, the more distant building does help.
leaps_by_choice(Hex) :-
    switched_off("tm/2.1b"), declared_leap(Hex, Named), within_leap(Hex, From, _), not next_door(Hex, From),
    Named = (From; anywhere).

%! rule tm/2.1c restriction specific
%! en One tunnel or flight an action: Fakirs with their stronghold skip up to two spaces, but still to one
%!    target, even with two free spades.
%! cs Jeden tunel či let za akci: fakíři s pevností přeskočí až dvě pole, ale stále jen na jeden cíl,
%!    a to i se dvěma lopatami zdarma.

% The action has had its leap, and needs or declares another.
second_leap(Hex, Earlier) :- leap_needed(Hex), leapt_to(Earlier).
second_leap(Hex, Hex) :- declared_leap(Hex, _), leapt_to(Hex).
out_of_reach_explained(Hex) :- second_leap(Hex, _).
leaps(Hex) :- switched_off("tm/2.1c"), leap_needed(Hex), phase(actions).
broken("tm/2.1c", second_leap(Hex, Earlier, Kind)) :-
    second_leap(Hex, Earlier), mover(Faction), leap_ability(Faction, Kind, _, _).
applies("tm/2.1c", single_leap(Hex)) :- long_flight(Hex).
applies("tm/2.1c", single_leap(Hex)) :- leaps(Hex), free_spades(Count), Count > 1.

%! rule tm/2.1d restriction specific
%! en A tunnel or flight needs a purpose: the player must transform the target, build on it, or both.
%! cs Tunel či let musí mít účel: hráč musí cílové pole teraformovat, postavit na něm, nebo obojí.

% idle_leap(Hex): the action has done nothing on the hex that it leapt to. It may not end so.
idle_leap(Hex) :- this_action(leapt(Hex)), not dug(Hex, _, _), not this_action(built(Hex)).
broken("tm/2.1d", idle_leap(Hex)) :- idle_leap(Hex), stops_here.
broken("tm/2.1d", idle_leap(Hex)) :- idle_leap(Hex), begins_action.

% The step itself transforms that hex or builds on it.
leap_used(Hex) :- leaps(Hex), not declared_leap(Hex, _).
leap_used(Hex) :- target(Hex), leapt_to(Hex), not declared_leap(Hex, _).
applies("tm/2.1d", leap_used(Hex)) :- leap_used(Hex).

%! rule tm/2.1e effect specific
%! en Tunnelling or flying to one hex again: it is allowed in a later action, and is paid and scored each time.
%! cs Opakovaný tunel či let na totéž pole: v další akci je dovolen a pokaždé se platí i boduje.

% Each action's leap scores. A second command on the hex in the same action does not.
applies("tm/2.1e", leap_scores(Hex)) :- leaps(Hex), digs(Hex, _, _).
applies("tm/2.1e", leap_scores(Hex)) :- leaps(Hex), transformed(Hex).
withheld("tm/2.1e", leap_scored(Hex)) :- leapt_to(Hex), dug(Hex, _, _).

%! rule tm/2.1f restriction specific
%! en Bridges and range: tunnels, flights and shipping are counted from a building, not from the far end of a
%!    bridge. A hex that a bridge reaches is directly adjacent, so it is no target for a tunnel.
%! cs Mosty a dosah: tunel, let i plavba se počítají od budovy, ne od druhého konce mostu. Pole dosažitelné
%!    mostem sousedí přímo, takže k němu tunel vést nelze.

% The far end of a bridge, with no building of the mover's on it, gives no range.
far_end_of_bridge(End) :- mover(Faction), building(Faction, Hex, _), bridged(Hex, End), not building(Faction, End, _).
distance_wanted(Hex, End) :- target(Hex), far_end_of_bridge(End).
broken("tm/2.1f", from_bridgehead(Hex, End)) :- unreached(Hex), far_end_of_bridge(End), leap_would_join(Hex, End).
broken("tm/2.1f", from_bridgehead(Hex, End)) :- unreached(Hex), far_end_of_bridge(End), ship_would_join(Hex, End).
broken("tm/2.1f", from_bridgehead(Hex, End)) :- declared_leap(Hex, End), far_end_of_bridge(End).

% The bridge itself reaches the hex.
bridge_reaches(bridge_reaches(Hex, From)) :- on_foot(Hex, From), bridged(Hex, From), leaper(_).
broken("tm/2.1f", Detail) :- bridge_reaches(Detail), declared_leap(_, _).
applies("tm/2.1f", Detail) :- bridge_reaches(Detail).
