% The least change to the table that would allow the move. Each costs more than completing the move would.

% ---- Stocks ----

repair(2, raise(key(players, Faction, Resource), Paid - Held, with_more(Paid - Held, Resource))) :-
    fault(cannot_pay(Faction, Paid, Resource, Held)).

% Tokens move up from the nearest bowl that has them.
missing_power(Faction, Paid - Third) :- fault(power_short(Faction, Paid, Third)).
repair(2, raise(key(players, Faction, power), (0, -Count, Count), with_more_in(Count, "III"))) :-
    missing_power(Faction, Count).
repair(2, raise(key(players, Faction, power), (Second - Count, -Second, Count), with_more_in(Count, "III"))) :-
    missing_power(Faction, Count), bowls(Faction, (_, Second, _)), Second < Count.
repair(3, raise(key(players, Faction, power), (0, 0, Count), with_more_in(Count, "III"))) :-
    missing_power(Faction, Count).
repair(2, raise(key(players, Faction, power), (Second - Needed, Needed - Second, 0), with_more_in(Needed - Second,
        "II"))) :-
    fault(burn_short(Faction, _, Needed, Second)).
repair(3, raise(key(players, Faction, power), (0, Needed - Second, 0), with_more_in(Needed - Second, "II"))) :-
    fault(burn_short(Faction, _, Needed, Second)).
repair(2, raise(key(players, Faction, spades), Count - Held, with_more(Count - Held, spades))) :-
    fault(lacks_spades(_, _, _, Count, Held)), phase(cult_bonus), mover(Faction).

% ---- The map ----

repair(2, raise(key(players, Faction, shipping), Length - Range, with_shipping(Level + Length - Range))) :-
    fault(too_far_to_sail(_, _, Length, Faction, Range)), level(Faction, shipping, Level).
repair(3, set(key(terrain, Hex), Home, with_terrain(Hex, Home))) :-
    fault(not_home(Hex, _, _, Home)), not more_spades_written.
more_spades_written :- written(_, dig(_)).

% A dwelling next door brings any hex into reach.
stranded(Hex) :- fault((out_of_reach(Hex, _); too_far_to_sail(Hex, _, _, _, _); storm_too_far(Hex))).
foothold(Other) :-
    stranded(Hex), touches(Hex, Other), printed(Other, _), not building(_, Other, _), not changed(Other, _).
repair(4, include(key(players, Faction, dwellings), Hex, with_dwelling(Hex))) :-
    foothold(Hex), Hex = #min { Each : foothold(Each) }, mover(Faction).
repair(4, exclude(key(players, Owner, Key), Hex, with_empty(Hex))) :-
    fault(occupied(Hex, Owner, Building)), list_key(Building, Key), not failed(upgrade(_, _)).

% The piece to miss is the one furthest down the map, which is as good as any.
repair(4, exclude(key(players, Faction, Key), Hex, with_empty(Hex))) :-
    fault(none_left(Faction, _, Building)), list_key(Building, Key),
    Hex = #max { Each : building(Faction, Each, Building) }.

% ---- Turns, actions and tiles ----

repair(2, set(key(turn), Faction, in_own_turn(Faction))) :-
    fault((others_turn(_, Faction); converts_out_of_turn(Faction))), phase(actions), not passed(Faction).
repair(2, all((exclude(key("pass-order"), Faction, unsaid), set(key(players, Faction, passed), false, before_passing),
        set(key(turn), Faction, unsaid)))) :-
    fault((has_passed(Faction); converts_out_of_turn(Faction))), passed(Faction).
repair(2, exclude(key("actions-taken"), Action, while_unused(Action))) :- fault(action_taken(Action)).
repair(2, exclude(key(players, Faction, used), Action, while_unused(Action))) :- fault(action_used(Faction, Action)).
repair(3, include(key(players, Faction, favors), Tile, with_tile(Tile))) :-
    fault(lacks_tile(Faction, Tile)), tile(Tile, favor_tile, _).
repair(3, all((exclude(key("bonus-cards"), Card, unsaid), set(key(players, Faction, bonus), Card, with_tile(Card))))) :-
    fault(lacks_tile(Faction, Card)), tile(Card, bonus_card, _), not bonus(_, Card).
repair(4, all((set(key(players, Other, bonus), none, unsaid), set(key(players, Faction, bonus), Card,
        with_tile(Card))))) :-
    fault(lacks_tile(Faction, Card)), bonus(Other, Card).
repair(4, all((exclude(key(players, Faction, "trading-houses"), Hex, unsaid),
        set(key(players, Faction, stronghold), Hex, with_stronghold(Hex))))) :-
    fault(lacks_stronghold(Faction, _)), building(Faction, Hex, trading_house),
    Hex = #min { Each : building(Faction, Each, trading_house) }.
repair(3, raise(key(players, Faction, Track), -1, with_level(Track, Level - 1))) :-
    fault(track_ends(Faction, Track, Level)).
repair(3, include(key(options), Option, with_option(Option))) :- fault(left_in_box(_, Option)).
repair(3, include(key(players, Faction, favors), Tile, with_tile(Tile))) :-
    fault(no_town(_, Count, Value, Buildings, Worth)), Count >= Buildings, lower_town_value(Tile, Value),
    Value < Worth, mover(Faction).
