% The Chaos Magicians.

%! rule tm/faction.chaosmagicians effect
%! en Chaos Magicians: they start with one dwelling, placed last, and take two favor tiles instead of one.
%! cs Mágové: začínají s jedinou usedlostí, kterou stavějí poslední, a místo jedné prémiové destičky berou dvě.

% setup.lp places a faction's only dwelling last.
applies("tm/faction.chaosmagicians", as_written) :- setup_move(dwelling), mover(chaosmagicians).

% Their tiles come instead of the usual one.
excepted(chaosmagicians, "tm/upgrade.favor").
grants("tm/faction.chaosmagicians", chaosmagicians, favor_tile, Count) :-
    earns_favor, mover(chaosmagicians), ability(chaosmagicians, temple, favor_tile, Count).

%! rule tm/1.10b effect
%! en The Chaos Magicians' two tiles: they resolve them in the order that they choose.
%! cs Dvě destičky mágů: vyhodnocují je v pořadí, které si sami zvolí.

% The first tile is resolved in full, without a key that only the second would bring.
applies("tm/1.10b", own_order(Tile)) :- takes_favor(Tile), owed(chaosmagicians, favor_tile, Count), Count > 1.
withheld("tm/1.10b", resolved_without_key(Tile, Cult)) :-
    takes_favor(Tile), owed(chaosmagicians, favor_tile, Count), Count > 1, short_of_key(Cult).

%! rule tm/stronghold.chaosmagicians restriction
%! en The Chaos Magicians' stronghold: once a round, two actions in a row (ACTC); passing is one and ends the turn.
%! cs Pevnost mágů: jednou za kolo dvě akce po sobě (ACTC); pasování je jednou z nich a tah ukončuje.

stronghold_rule(chaosmagicians, "tm/stronghold.chaosmagicians").

% The two actions are owed, and the turn waits for them.
choice_name(action, "action").
holds_turn(action).

% Passing loses the second, except in a site game without that correction.
lapses(Faction, action) :- does(pass(_)), mover(Faction), not uncorrected("strict-chaosmagician-sh").
turns_on("site-option-lines") :- does(pass(_)), owed(_, action, _).

% Their board is made for their ability, so a house rule cannot switch it off.
indispensable("tm/faction.chaosmagicians").
