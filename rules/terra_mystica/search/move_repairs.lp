% Other moves with the same aim. Costs: 1 completes or corrects the move, 2 drops a part or picks another tile,
% 3 goes to another hex or by another action.

% instead(Cost, Command): this command might do in place of the one that failed.
repair(Cost, replace(0, (Command,))) :- instead(Cost, Command).

% A part can go, or all from it on, if the row keeps something of substance.
side_part(Place) :- written(Place, (convert(_, _, _, _); burn(_); dig(_); waive(_, _))).
% keeps_substance: without the failed command, the row still does something.
keeps_substance :- written(Place, _), Place != 0, not side_part(Place).
repair(2, replace(0, ())) :- needless_part, keeps_substance.
repair(2, truncate) :-
    fault((second_action(_); second_dwelling(_); has_passed(_); no_actions_in(_))), written(Place, _), Place < 0,
    not side_part(Place).

% needless_part: the move might do without the command that failed.
needless_part :- fault((no_town_owed(_); no_favor_owed(_); no_town(_, _, _, _, _))).
needless_part :-
    fault((one_hex_only(_, _); left_short(_); spread_with_bought(_); second_leap(_, _, _); reach_from_new(_, _);
        builds_elsewhere(_))).
needless_part :-
    fault((no_leap_needed(_, _, _); cannot_leap(_, _); no_leap_from(_, _, _); past_home(_); reverses(_);
        newly_home(_))).
needless_part :-
    fault((no_dwelling_with_bonus; no_buying_with_bonus; steps_unearned(_, _, _); steps_split(_, _); cannot_top(_, _);
        no_key(_, _))).
needless_part :- fault((nothing_to_waive(_, _, _); exchange_once; steps_back(_); no_offer(_); zero_spades(_))).
needless_part :- side_part(0).
needless_part :- failed((build(_); transform(_, _, _))), dug(_, _, _).
needless_part :- fault(no_priest_to_buy(_)).
repair(2, replace(0, ())) :- fault(done_too_soon(_)), written(-1, _).
repair(2, truncate) :- fault(buys_after_building(_)).

% ---- Paying ----

repair(1, convert) :- fault((cannot_pay(_, _, _, _); power_short(_, _, _))).
repair(2, replace(Place, ())) :-
    fault(cannot_pay(_, _, Resource, _)), written(Place, convert(_, Resource, _, _)), Place < 0.
repair(2, replace(Place, ())) :- fault(power_short(_, _, _)), written(Place, convert(_, power, _, _)), Place < 0.
instead(1, burn(Second / 2)) :- fault(burn_short(_, _, _, Second)), Second > 1.
instead(1, convert(Price, Give, Got, Get)) :- fault(wrong_rate(Got, Get, Price, Give, _)).
instead(1, convert(Given, Give, Given * Got / Price, Get)) :-
    fault(wrong_rate(Got, Get, Price, Give, Given)), Given * Got \ Price = 0.
instead(2, convert(Got * Rate, Other, Got, Get)) :-
    fault((no_rate(_, _, _); exchange_once)), failed(convert(_, _, Got, Get)), rate(Other, Get, Rate).
instead(2, convert(Rate, Give, 1, Other)) :- fault(no_rate(_, Give, _)), rate(Give, Other, Rate).
instead(2, convert(Held - Held \ (Given / Got), Give, Held / (Given / Got), Get)) :-
    failed(convert(Given, Give, Got, Get)), fault((cannot_pay(_, _, Give, Held); power_short(_, _, Held))),
    Held >= Given / Got, Given >= Got.

% A conversion moves out of the action, or behind the answer to an offer of power.
converting(Place) :- written(Place, (convert(_, _, _, _); burn(_))).
early_conversion(Place, Command) :-
    fault(converts_inside_action(_)), written(Place, Command), converting(Place), Place <= 0.
repair(1, all((replace(Place, ()), prepend((Command,))))) :- early_conversion(Place, Command).
repair(2, all((append((Command,)), replace(Place, ())))) :- early_conversion(Place, Command).
repair(1, prepend((decline(any, anyone),))) :- fault(converts_before_answering(_)), failed(end).
repair(1, all((replace(0, ()), prepend((Command,))))) :-
    fault(converts_before_answering(_)), failed(Command), Command != end.

% ---- Spades ----

% How many more spades the move needs. They are bought, or added to those bought just before.
% more_spades(Count): the move needs so many more spades.
more_spades(Count - Held) :- fault(lacks_spades(_, _, _, Count, Held)).
more_spades(Steps - Held) :-
    fault(crosses_home(_, _, _, Steps)), failed(transform(_, _, any)),
    Held = #sum { Count : action_spades(in_hand, Count) }.
more_spades(Steps) :-
    fault(not_home(_, From, Faction, Home)), not fault(lacks_spades(_, _, _, _, _)), short_way(From, Home, _, Steps),
    not flat_price(Faction, _).
more_spades(Price) :-
    fault(not_home(_, _, Faction, _)), not fault(lacks_spades(_, _, _, _, _)), flat_price(Faction, Price).
repair(1, insert((dig(Count),))) :- more_spades(Count), Count > 0, may_buy, not written(-1, dig(_)).
repair(1, replace(-1, (dig(Before + Count),))) :-
    more_spades(Count), written(-1, dig(Before)), Before + Count > 0, Count != 0.

% Spades bought in vain are not bought.
repair(1, replace(Place, (dig(Before - Left),))) :-
    fault(bought_too_many(Left)), written(Place, dig(Before)), Before > Left.
repair(1, replace(Place, ())) :- fault(bought_too_many(Left)), written(Place, dig(Left)).

% The hex goes towards home terrain instead, or takes the spades that it needs.
instead(2, transform(Hex, homeward, any)) :- fault(lacks_spades(Hex, _, _, _, Held)), Held > 0.
instead(2, transform(Hex, homeward, any)) :-
    fault((top_up_astray(Hex); no_dwelling_with_bonus)), failed((transform(Hex, _, _); build(Hex))).
instead(2, transform(Hex, homeward, any)) :-
    fault((crosses_home(_, _, _, _); storm_makes_desert(_))), failed(transform(Hex, _, _)).
instead(1, transform(Hex, To, any)) :-
    fault((no_such_way(_, _, _); over_six(_, _, _))), failed(transform(Hex, To, Using)), Using != any.
instead(2, transform(Hex, homeward, any)) :-
    fault(none_left(_, _, dwelling)), failed(build(Hex)), action_spades(in_hand, _).

% The dwelling goes on the transformed hex, or stands alone, or comes last.
instead(2, build(Hex)) :- fault(builds_elsewhere(_)), failed(build(_)), dug(Hex, _, _).
repair(2, rewrite((build(Hex),))) :- fault((builds_elsewhere(Hex); already(Hex, _))).
repair(1, all((replace(0, (build(Built),)), replace(Place, (Command,))))) :-
    fault(digs_after_building(_, Built)), failed(Command), written(Place, build(Built)).
repair(1, replace(Place, ())) :- fault(top_up_astray(_)), written(Place, action(_)).
repair(1, replace(0, (build(Hex),))) :- fault(idle_leap(Hex)).

% ---- Another hex: the two nearest that could do ----

anywhere :- digs_elsewhere, not may_buy, not phase(cult_bonus).
could_do(Hex, build(Hex)) :- failed(build(_)), anywhere, home_ground(Hex).
could_do(Hex, build(Hex)) :- failed(build(_)), reach_survey, ground(Hex, _).
could_do(Hex, transform(Hex, homeward, any)) :- failed(transform(_, _, _)), ground(Hex, _), not home_ground(Hex).
could_do(Hex, upgrade(Hex, New)) :-
    wrong_hex(_), failed(upgrade(_, New)), mover(Faction), building(Faction, Hex, Old), upgrade_path(Old, New).
detour((Column - OtherColumn) ** 2 + 3 * (Row - OtherRow) ** 2, Command) :-
    wrong_hex(Hex), could_do(Other, Command), Other != Hex, cell(Hex, Column, Row), cell(Other, OtherColumn, OtherRow).
instead(3, Command) :-
    detour(Length, Command), #count { Each : detour(Less, Each), (Less, Each) < (Length, Command) } < 2.

% ---- Upgrades, tiles and tracks ----

instead(2, upgrade(Hex, New)) :- fault(no_path(Hex, Old, _)), upgrade_path(Old, New).
instead(2, upgrade(Hex, New)) :-
    fault(occupied(Hex, Faction, Old)), mover(Faction), failed(build(Hex)), upgrade_path(Old, New),
    not digging_under_way.
instead(2, upgrade(Hex, Other)) :-
    fault(none_left(_, _, New)), failed(upgrade(Hex, New)), upgrade_path(Old, New), upgrade_path(Old, Other),
    Other != New.
instead(1, upgrade(Hex, trading_house)) :- fault(free_trading_house_only(_)), failed(upgrade(Hex, _)).
instead(3, build(Hex)) :- fault(nothing_to_upgrade(Hex)).

% The first three tiles or cards that are still to be had.
wrong_tile :- fault((tiles_gone(_); has_tile(_, _); left_in_box(_, _))).
other_tile(favor(Tile)) :-
    wrong_tile, failed(favor(_)), tile(Tile, favor_tile, Copies), mover(Faction), not favor(Faction, Tile),
    #count { Each : favor(Each, Tile) } < Copies.
other_tile(town(Tile)) :-
    wrong_tile, failed(town(_)), tile(Tile, town_tile, Copies), not left_in_box(Tile),
    #sum { Count, Each : town_tiles(Each, Tile, Count) } < Copies.
other_tile(pass(Card)) :- fault((card_needed; card_returned(_, _); card_held(_, _); card_absent(_))), on_offer(Card, _).
instead(2, Command) :-
    other_tile(Command), not written(_, Command), #count { Each : other_tile(Each), Each < Command } < 3.
instead(1, pass(none)) :- fault(no_card_at_end(_)).

% Steps that can be taken, the other track, and the offer as it was made.
instead(1, send(Cult, best)) :- fault(no_priest_space(Cult, _)).
instead(1, step(Cult, Held)) :- fault(steps_unearned(_, _, Held)), failed(step(Cult, _)), Held > 0.
instead(1, step(Other, Count)) :- fault(steps_split(_, Other)), failed(step(_, Count)).
instead(3, send(Cult, best)) :- fault(steps_unearned(_, _, 0)), failed(step(Cult, _)), not keeps_substance.
instead(3, advance(Other)) :-
    fault((track_ends(_, Track, _); no_track(_, Track))), Other = (shipping; digging), Other != Track.
instead(1, leech(Power, From)) :-
    failed(leech(_, _)), not fault(converts_before_answering(_)), mover(Faction), offer(_, Faction, From, Power).
instead(1, decline(Power, From)) :- failed(decline(_, _)), mover(Faction), offer(_, Faction, From, Power).

% A bridge site with an end in common, or else any.
seeks_bridge :- does(repair), fault((no_bridge_site(_, _); bridge_stands(_, _); bridge_unanchored(_, _, _))).
other_site(1, bridge(Hex, Other)) :- anchored_site(Hex, Other), failed(bridge(End, Far)), (Hex; Other) = (End; Far).
other_site(3, bridge(Hex, Other)) :- failed(bridge(_, _)), anchored_site(Hex, Other), not bridged(Hex, Other).
instead(Cost, Command) :- other_site(Cost, Command), #count { Each : other_site(Cost, Each), Each < Command } < 2.
repair(1, insert((action(Action),))) :- fault(no_bridge_granted(_)), action_reward(Action, bridge, _).

% ---- Another action for the same reward ----

lost_action(Action) :-
    fault((action_taken(Action); lacks_tile(_, Action); lacks_stronghold(_, Action); others_action(Action, _);
        action_used(_, Action))).
instead(2, action(Other)) :-
    lost_action(Action), action_reward(Action, What, _), action_reward(Other, What, _), Other != Action,
    power_action(Other, _).
repair(3, replace(0, ())) :-
    lost_action(Action), action_reward(Action, (spades; ride; free_upgrade; sandstorm; action), _), keeps_substance.
repair(3, all((replace(1, ()), replace(0, (send(Cult, best),))))) :- lost_action(_), written(1, step(Cult, _)).
instead(3, convert(Amount * Rate, power, Amount, What)) :-
    lost_action(Action), action_reward(Action, What, Amount), rate(power, What, Rate).
