% Transforming one hex: to what, which way round the cycle, and for how many spades.
% transform(Hex, Terrain | homeward, Spades | any); `build` transforms its hex too, if it must.

understood :- does(transform(_, _, _)).

% to_transform(Hex, From, To, Using): the step is to turn the hex from one terrain to another, using so many spades, or
% `any`.
to_transform(Hex, From, To, Using) :-
    does(transform(Hex, To, Using)), may_dig, vacant(Hex), terrain(Hex, From), To != homeward.

% A dwelling on other terrain asks for home terrain, if there are spades in hand.
to_transform(Hex, From, Home, any) :-
    does(build(Hex)), phase(actions), not second_dwelling(_), spades_held(_), vacant(Hex), terrain(Hex, From),
    mover(Faction), home_terrain(Faction, Home), From != Home.

% With no terrain named, the hex goes towards home as far as the spades take it.
stops_short(Hex, To) :-
    terrain(Hex, From), digs_towards(Faction, Home), not flat_price(Faction, _),
    short_way(From, Home, Direction, Steps), spades_held(Held), Held < Steps, way(From, To, Direction, Held).
to_transform(Hex, From, To, Using) :-
    does(transform(Hex, homeward, Using)), vacant(Hex), terrain(Hex, From), stops_short(Hex, To).
to_transform(Hex, From, Home, Using) :-
    does(transform(Hex, homeward, Using)), may_dig, vacant(Hex), terrain(Hex, From), mover(Faction),
    home_terrain(Faction, Home), not stops_short(Hex, _).

%! rule tm/transform.target restriction
%! en What can be transformed: an empty land hex in reach, into a different terrain. It reserves nothing.
%! cs Co lze teraformovat: volné pole pevniny v dosahu, na jiný terén. Teraformace pole nijak nerezervuje.

% The hex must be in reach.
% transforms_without_spades: a faction's ability transforms the hex, with no spade and by its own rule of reach.
hex_in_question(Hex) :- does(transform(Hex, _, _)).
target(Hex) :- does(transform(Hex, _, _)), may_dig, not river(Hex), not occupied(Hex), not transforms_without_spades.
reach_rule("tm/transform.target") :- does(transform(_, _, _)).

% It must be empty land, and its terrain must change.
broken("tm/transform.target", in_river(Hex)) :- does(transform(Hex, _, _)), river(Hex).
broken("tm/transform.target", occupied(Hex, Owner, Building)) :-
    does(transform(Hex, _, _)), building(Owner, Hex, Building).
broken("tm/transform.target", already(Hex, Terrain)) :-
    to_transform(Hex, Terrain, Terrain, Using), not too_many_spades(Using).

% It takes its new terrain. Under a dwelling, no terrain is recorded.
drops(changed(Hex, Old)) :- digs(Hex, _, _), changed(Hex, Old).
adds(changed(Hex, To)) :- digs(Hex, To, _), not printed(Hex, To), not does(build(Hex)).

%! rule tm/1.1b restriction
%! en Either way round the cycle: a hex may take up to six spades in one action, the long way too, but the
%!    direction may not change, and digging stops on reaching home terrain.
%! cs Po kruhu oběma směry: jedno pole smí v jedné akci dostat až šest lopat, i delší cestou, ale směr se nesmí
%!    měnit a na domácím terénu teraformace končí.

% round_the_cycle(Hex, From, To, Using): the transformation goes step by step round the terrain cycle.
% flat_price(Faction, Spades): the faction does not; every transformation takes it this many spades.
round_the_cycle(Hex, From, To, Using) :-
    to_transform(Hex, From, To, Using), mover(Faction), not flat_price(Faction, _), not transforms_without_spades,
    not off_the_cycle(Hex).

% ---- Which way round ----

% crosses_home(Hex, Direction): in that direction, home terrain comes before the terrain wanted.
crosses_home(Hex, Direction) :-
    round_the_cycle(Hex, From, To, _), digs_towards(_, Home), way(From, To, Direction, Steps),
    way(From, Home, Direction, Fewer), Fewer < Steps, not switched_off("tm/1.1b").

% Unless `using` says otherwise, the long way is meant if it takes just the spades in hand, or if the short
% one would cross home terrain and the spades suffice.
goes_long(Hex) :-
    round_the_cycle(Hex, From, To, any), short_way(From, To, Direction, _), way(From, To, -Direction, Steps),
    spades_held(Steps), not crosses_home(Hex, -Direction).
goes_long(Hex) :-
    round_the_cycle(Hex, From, To, any), short_way(From, To, Direction, _), crosses_home(Hex, Direction),
    way(From, To, -Direction, Steps), spades_held(Held), Held >= Steps.

% route(Hex, Direction, Steps): the way that is taken.
route(Hex, Direction, Steps) :-
    round_the_cycle(Hex, From, To, any), short_way(From, To, Direction, Steps), not goes_long(Hex).
route(Hex, -Direction, Steps) :-
    round_the_cycle(Hex, From, To, any), goes_long(Hex), short_way(From, To, Direction, _),
    way(From, To, -Direction, Steps).
route(Hex, Direction, Steps) :- round_the_cycle(Hex, From, To, Steps), way(From, To, Direction, Steps).

% digs(Hex, To, Steps): the transformation that is made. The sign of Steps is the direction.
digs(Hex, To, Direction * Steps) :- round_the_cycle(Hex, _, To, _), route(Hex, Direction, Steps).

% spends_spades(Count): it takes so many spades.
spends_spades(Steps) :- route(_, _, Steps).
applies("tm/1.1b", long_way(Hex, From, To, Steps)) :-
    round_the_cycle(Hex, From, To, _), route(Hex, Direction, Steps), not short_way(From, To, Direction, Steps).

% With a limit or the price off, the number of spades named must still be that of a way.
no_effect_known :-
    switched_off("tm/1.1b"; "tm/1.1c"; "tm/transform.cost"), round_the_cycle(Hex, _, _, _), not route(Hex, _, _).

% ---- At most six spades ----

% too_many_spades(Using): the command names more spades than any way takes.
too_many_spades(Using) :- to_transform(_, _, _, Using), Using != any, longest_way(Most), Using > Most.
beyond_limit(Hex, Using) :- to_transform(Hex, _, _, Using), too_many_spades(Using).
beyond_limit(Hex, |Steps|) :- digs(Hex, _, _), dug_in_all(Hex, _, Steps), longest_way(Most), |Steps| > Most.
broken("tm/1.1b", over_six(Hex, Count, Most)) :- beyond_limit(Hex, Count), longest_way(Most).

% ---- Digging stops at home terrain ----

broken("tm/1.1b", crosses_home(From, To, Home, Other)) :-
    round_the_cycle(Hex, From, To, _), route(Hex, Direction, _), crosses_home(Hex, Direction), digs_towards(_, Home),
    way(From, To, -Direction, Other).
disputed("site-past-home", "tm/1.1b", past_home(Hex)) :- digs(Hex, _, _), dug_before(Hex, _, _), at_home(Hex).

% ---- The direction may not change ----

turns_back(Hex) :- digs(Hex, _, Steps), dug_before(Hex, _, Earlier), Steps * Earlier < 0.
disputed("site-past-home", "tm/1.1b", reverses(Hex)) :- turns_back(Hex).
applies("tm/1.1b", same_direction(Hex)) :- digs(Hex, _, _), dug_before(Hex, _, _), not turns_back(Hex).

% More spades than the short way takes could only be used by turning back.
broken("tm/1.1b", no_such_way(From, To, Using)) :-
    no_way(From, To, Using), short_way(From, To, _, Steps), Using > Steps.

%! rule tm/1.1c restriction
%! en Digging away home terrain: it is allowed, by up to six steps, but only if the hex was home terrain when
%!    the turn began.
%! cs Teraformace domácího terénu: je dovolena, nejvýše o šest kroků, ale jen pokud bylo pole domácím terénem
%!    už na začátku tahu.

leaves_home(Hex) :- digs(Hex, _, _), at_home(Hex).

% The hex became home terrain in this very turn.
adds(this_turn(made_home(Hex))) :- digs(Hex, Home, _), mover(Faction), home_terrain(Faction, Home), phase(actions).
newly_home(Hex) :- leaves_home(Hex), this_turn(made_home(Hex)).
newly_home(Hex) :- leaves_home(Hex), dug_before(Hex, _, _).
disputed("site-past-home", "tm/1.1c", newly_home(Hex)) :- newly_home(Hex).

% excepted(Faction, Rule): the rule does not hold for this faction, whose own file says what does.
applies("tm/1.1c", was_home(Hex)) :-
    leaves_home(Hex), not newly_home(Hex), mover(Faction), not excepted(Faction, "tm/1.1c").

% Six steps are the limit here too.
broken("tm/1.1c", over_six(Hex, Count, Most)) :- beyond_limit(Hex, Count), longest_way(Most), at_home(Hex).
broken("tm/1.1c", over_six(Hex, Count, Most)) :- beyond_limit(Hex, Count), longest_way(Most), dug_before(Hex, _, _).
