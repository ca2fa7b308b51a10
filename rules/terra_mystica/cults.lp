% Moving up the cult tracks.

% advances(Rule, Cult, Steps): a priest, a tile or a chosen step moves the mover up a cult.

%! rule tm/cult.top restriction
%! en The top of a cult: space 10 takes an unused town key and holds one player; steps that cannot be made are lost.
%! cs Vrchol kultu: desítka vyžaduje nepoužitý klíč a vejde se na ni jeden hráč; kroky, které nelze udělat, propadají.

% Where the steps would lead if nothing stopped them.
steps_lead_to(Cult, From, From + Steps) :- advances(_, Cult, Steps), mover(Faction), cult(Faction, Cult, From).

% wants_top(Cult): the steps would take the mover to space 10.
wants_top(Cult) :- steps_lead_to(Cult, From, To), cult_top(Top), From < Top, To >= Top.

% top_free(Cult): the steps would take the mover to space 10, and nobody stands there.
top_holder(Cult, Other) :- wants_top(Cult), cult_top(Top), cult(Other, Cult, Top), not switched_off("tm/cult.top").
top_free(Cult) :- wants_top(Cult), not top_holder(Cult, _).
withheld("tm/cult.top", top_held(Cult, Other)) :- top_holder(Cult, Other).

% marker_moves(Cult, From, To): the marker's move. It stops on 9 if it cannot have 10.
marker_moves(Cult, From, To) :- steps_lead_to(Cult, From, To), cult_top(Top), To < Top.
marker_moves(Cult, From, Top) :- steps_lead_to(Cult, From, _), cult_top(Top), reaches_top(Cult).
marker_moves(Cult, From, Top - 1) :-
    steps_lead_to(Cult, From, _), cult_top(Top), wants_top(Cult), not reaches_top(Cult).
marker_moves(Cult, Top, Top) :- steps_lead_to(Cult, Top, _), cult_top(Top).
sets(cult(Faction, Cult, To)) :- marker_moves(Cult, _, To), mover(Faction).
applies(Rule, climbs(Faction, Cult, From, To)) :-
    advances(Rule, Cult, _), marker_moves(Cult, From, To), From < To, mover(Faction).
rests_on(key(players, Faction, cults, Cult)) :- steps_lead_to(Cult, _, _), mover(Faction).

% steps_lost(Cult): the marker moves by fewer steps than were given.
steps_lost(Cult) :- steps_lead_to(Cult, _, Aim), marker_moves(Cult, _, To), To < Aim.

%! rule tm/1.5a restriction
%! en A town for each 10: every cult in which you reach space 10 needs a founded town of its own.
%! cs Město za každou desítku: na každý kult, ve kterém chcete dojít na 10, potřebujete jedno založené město.

% A town on the map has had a tile, if there were any left, even where the situation lists none for it. A
% count of towns or keys is taken as it is given.
group(before, Hex, Hex) :- top_free(_), stands(before, Hex, _).
unlisted_towns(Towns) :-
    top_free(_), mover(Faction), not unnamed_keys(Faction, _), tiles_left(Left), Left > 0, Towns > 0,
    Towns = #sum {
        1, Start : qualifies(before, Start);
        -Count, Tile : town_tiles(Faction, Tile, Count);
        -Count, owed : owed(Faction, town_tile, Count)
    }.
applies("tm/1.5a", town_on_map(Faction, Towns)) :- unlisted_towns(Towns), mover(Faction).

% The keys of the mover's towns, less one for each 10. A town gives its key as it is founded, before its tile is chosen.
free_keys(Keys) :-
    mover(Faction), cult_top(Top),
    Keys = #sum {
        Count * Each, Tile : town_tiles(Faction, Tile, Count), town_keys(Tile, Each);
        Count, owed : owed(Faction, town_tile, Count);
        Count, unnamed : unnamed_keys(Faction, Count);
        Count, unlisted : unlisted_towns(Count);
        Count, founded : towns_founded(Count);
        Each - 1, taken : does(town(Tile)), town_keys(Tile, Each);
        -1, Cult : cult(Faction, Cult, Top)
    }.

% reaches_top(Cult): space 10 is free and the mover has a key for it, so the marker gets there.
reaches_top(Cult) :- top_free(Cult), free_keys(Keys), #count { Each : top_free(Each) } <= Keys.
applies(("tm/1.5a"; "tm/cult.top"), key_used(Faction, Cult)) :- reaches_top(Cult), mover(Faction), not keyless.

% keyless: a house rule has switched off a rule that asks for the key.
keyless :- switched_off("tm/1.5a"; "tm/cult.top").
reaches_top(Cult) :- top_free(Cult), keyless.
no_effect_known :- switched_off("tm/cult.top"), cannot_top(_).

% short_of_key(Cult): the mover has no key left for a free space 10.
short_of_key(Cult) :- top_free(Cult), free_keys(Keys), Keys <= 0, not keyless.
withheld(("tm/1.5a"; "tm/cult.top"), no_key(Faction, Cult)) :- short_of_key(Cult), mover(Faction).
rests_on(key(players, Faction, towns)) :- short_of_key(_), mover(Faction), not unlisted_towns(_).

% ---- More cults at the top than keys: the player picks, with `top` ----

competes_for_key(Cult) :- top_free(Cult), not reaches_top(Cult), not short_of_key(Cult).
grants("tm/cult.top", Faction, cult_top, Keys) :- competes_for_key(_), free_keys(Keys), mover(Faction).
adds(this_action(may_top(Cult))) :- competes_for_key(Cult).
withheld("tm/1.5a", too_few_keys(Faction, Keys, Cult)) :- competes_for_key(Cult), free_keys(Keys), mover(Faction).
unconfirmed("cult-top-choice", own_choice_of_top) :- competes_for_key(_).

% The pick must be one of those cults, while a key is left.
understood :- does(top(_)).
picks_top(Cult) :- does(top(Cult)), this_action(may_top(Cult)), mover(Faction), owed(Faction, cult_top, _).
advances("tm/cult.top", Cult, 1) :- picks_top(Cult).
uses(Faction, cult_top, 1) :- picks_top(_), mover(Faction).
drops(this_action(may_top(Cult))) :- picks_top(Cult).
cannot_top(Cult) :- does(top(Cult)), not picks_top(Cult), mover(Faction), cult_top(Top), not cult(Faction, Cult, Top).
broken("tm/cult.top", cannot_top(Faction, Cult)) :- cannot_top(Cult), mover(Faction), not this_action(may_top(Cult)).
broken(("tm/1.5a"; "tm/cult.top"), no_key(Faction, Cult)) :-
    cannot_top(Cult), mover(Faction), this_action(may_top(Cult)).

% ---- The site's own ways to the top ----

% On the site, a town founded later in the turn completes a step that lacked its key.
adds(this_turn(short_of_key(Cult))) :- short_of_key(Cult), own_action_begun, reading("site-late-key").
adds(this_turn(short_of_key(Cult))) :- short_of_key(Cult), begins_action, reading("site-late-key").
turns_on("site-late-key") :- short_of_key(_).
late_key(Cult) :- does(town(Tile)), this_turn(short_of_key(Cult)), not tile_steps(Tile, Cult, _).
advances("tm/cult.top", Cult, 1) :- late_key(Cult).
differs("site-late-key", "tm/1.10b", key_came_late(Cult)) :- late_key(Cult), reaches_top(Cult).

%! rule tm/cult.power effect
%! en Power from the cults: reaching or passing 3, 5, 7 and 10 gives 1, 2, 2 and 3 power.
%! cs Energie z kultů: dosažení či přejití polí 3, 5, 7 a 10 dává 1, 2, 2 a 3 energie.

power_in_cult(Cult, Space, Power) :- marker_moves(Cult, From, To), cult_power(Space, Power), From < Space, Space <= To.
gains("tm/cult.power", Faction, power, Total) :-
    marker_moves(_, _, _), mover(Faction), Total = #sum { Power, Cult, Space : power_in_cult(Cult, Space, Power) }.
