% The least change to the table that would allow the move. Each costs more than completing the move would.

% ---- Stocks ----

repair(2, raise(key(players, F, Resource), Paid - Held, with_more(Paid - Held, Resource))) :-
    fault(cannot_pay(F, Paid, Resource, Held)).

% Tokens move up from the nearest bowl that has them.
missing_power(F, Paid - Third) :- fault(power_short(F, Paid, Third)).
repair(2, raise(key(players, F, power), (0, -Count, Count), with_more_in(Count, "III"))) :- missing_power(F, Count).
repair(2, raise(key(players, F, power), (Second - Count, -Second, Count), with_more_in(Count, "III"))) :-
    missing_power(F, Count), bowls(F, (_, Second, _)), Second < Count.
repair(3, raise(key(players, F, power), (0, 0, Count), with_more_in(Count, "III"))) :- missing_power(F, Count).
repair(2, raise(key(players, F, power), (Second - Needed, Needed - Second, 0), with_more_in(Needed - Second, "II"))) :-
    fault(burn_short(F, _, Needed, Second)).
repair(3, raise(key(players, F, power), (0, Needed - Second, 0), with_more_in(Needed - Second, "II"))) :-
    fault(burn_short(F, _, Needed, Second)).
repair(2, raise(key(players, F, spades), Count - Held, with_more(Count - Held, spades))) :-
    fault(lacks_spades(_, _, _, Count, Held)), phase(cult_bonus), mover(F).

%! say with_more(Count, Resource)
%! en with {Count*Resource} more
%! cs se zásobou větší o {Count*Resource:acc}
%! say with_more_in(Count, Bowl)
%! en with {Count*token} more in bowl {Bowl}
%! cs se sférou {Bowl} větší o {Count*token:acc}

% ---- The map ----

repair(2, raise(key(players, F, shipping), Length - Range, with_shipping(Level + Length - Range))) :-
    fault(too_far_to_sail(_, _, Length, F, Range)), level(F, shipping, Level).
repair(3, set(key(terrain, Hex), Home, with_terrain(Hex, Home))) :-
    fault(not_home(Hex, _, _, Home)), not more_spades_written.
more_spades_written :- written(_, dig(_)).

% A dwelling next door brings any hex into reach.
stranded(Hex) :- fault((out_of_reach(Hex, _); too_far_to_sail(Hex, _, _, _, _); storm_too_far(Hex))).
foothold(Other) :-
    stranded(Hex), touches(Hex, Other), printed(Other, _), not building(_, Other, _), not changed(Other, _).
repair(4, include(key(players, F, dwellings), Hex, with_dwelling(Hex))) :-
    foothold(Hex), Hex = #min { Each : foothold(Each) }, mover(F).

repair(4, exclude(key(players, Owner, Key), Hex, with_empty(Hex))) :-
    fault(occupied(Hex, Owner, Building)), list_key(Building, Key), not failed(upgrade(_, _)).
% The piece to miss is the one furthest down the map, which is as good as any.
repair(4, exclude(key(players, F, Key), Hex, with_empty(Hex))) :-
    fault(none_left(F, _, Building)), list_key(Building, Key), Hex = #max { Each : building(F, Each, Building) }.

%! say with_shipping(Level)
%! en with shipping {Level}
%! cs s plavbou {Level}
%! say with_terrain(Hex, Terrain)
%! en with {Terrain} on {Hex}
%! cs s terénem {Terrain} na {Hex}
%! say with_dwelling(Hex)
%! en with a dwelling on {Hex}
%! cs s usedlostí na {Hex}
%! say with_empty(Hex)
%! en with no building on {Hex}
%! cs bez budovy na {Hex}

% ---- Turns, actions and tiles ----

repair(2, set(key(turn), F, in_own_turn(F))) :-
    fault((others_turn(_, F); converts_out_of_turn(F))), phase(actions), not passed(F).
repair(2, all((exclude(key("pass-order"), F, unsaid), set(key(players, F, passed), false, before_passing),
        set(key(turn), F, unsaid)))) :-
    fault((has_passed(F); converts_out_of_turn(F))), passed(F).
repair(2, exclude(key("actions-taken"), Action, while_unused(Action))) :- fault(action_taken(Action)).
repair(2, exclude(key(players, F, used), Action, while_unused(Action))) :- fault(action_used(F, Action)).
repair(3, include(key(players, F, favors), Tile, with_tile(Tile))) :-
    fault(lacks_tile(F, Tile)), tile(Tile, favor_tile, _).
repair(3, all((exclude(key("bonus-cards"), Card, unsaid), set(key(players, F, bonus), Card, with_tile(Card))))) :-
    fault(lacks_tile(F, Card)), tile(Card, bonus_card, _), not bonus(_, Card).
repair(4, all((set(key(players, Other, bonus), none, unsaid), set(key(players, F, bonus), Card, with_tile(Card))))) :-
    fault(lacks_tile(F, Card)), bonus(Other, Card).
repair(4, all((exclude(key(players, F, "trading-houses"), Hex, unsaid),
        set(key(players, F, stronghold), Hex, with_stronghold(Hex))))) :-
    fault(lacks_stronghold(F, _)), building(F, Hex, trading_house),
    Hex = #min { Each : building(F, Each, trading_house) }.
repair(3, raise(key(players, F, Track), -1, with_level(Track, Level - 1))) :- fault(track_ends(F, Track, Level)).
repair(3, include(key(options), Option, with_option(Option))) :- fault(left_in_box(_, Option)).
repair(3, include(key(players, F, favors), Tile, with_tile(Tile))) :-
    fault(no_town(_, Count, Value, Buildings, Worth)), Count >= Buildings, lower_town_value(Tile, Value),
    Value < Worth, mover(F).

%! say in_own_turn(F)
%! en in the turn of the {F}
%! cs v tahu {F:gen}
%! say before_passing
%! en before passing
%! cs před pasováním
%! say while_unused(Action)
%! en while {Action} is unused
%! cs dokud není akce {Action} použitá
%! say with_tile(Tile)
%! en with {Tile}
%! cs s {Tile}
%! say with_stronghold(Hex)
%! en with the stronghold on {Hex}
%! cs s pevností na {Hex}
%! say with_level(Track, Level)
%! en with {Track} {Level}
%! cs s hodnotou „{Track}“ {Level}
%! say with_option(Option)
%! en with the option {Option}
%! cs s volbou {Option}
