%! rule civ/city-state.carthage effect
%! en Carthage: in defence, or in attack on anything but Carthage, +1 for each city-state and each friendly city within
%!    2 of the defending space.
%! cs Carthage (Kartágo): při obraně a při útoku na cokoli kromě Kartága +1 za každý městský stát a každé vlastní
%!    město do 2 polí od bráněného pole.

% Once for each free city-state and each own city in range.
measures_all :- diplomacy(_, "Carthage", _).
near_battle(Side, Player, Hex) :-
    side(Side, Player), number(Player, "Carthage", range, Range), to_target(Hex, Steps),
    Steps <= Range.
bonus_times(Side, "Carthage", Total) :-
    side(Side, Player), diplomacy(Player, "Carthage", _),
    Total = #count {
        Hex : near_battle(Side, Player, Hex), free_city_state(_, Hex);
        Hex : near_battle(Side, Player, Hex), city(Hex, Player)
    }.
considered("Carthage") :- side(_, Player), diplomacy(Player, "Carthage", _).
