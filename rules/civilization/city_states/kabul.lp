%! rule civ/city-state.kabul effect
%! en Kabul: +3 in attack on a city or a city-state, other than Kabul.
%! cs Kabul (Kábul): +3 k útoku na město nebo městský stát, kromě Kábulu samotného.

% A card is returned before an attack on its own city-state, so it never counts there.
bonus_times(attack, "Kabul", 1) :- fights(_, (city; capital; city_state), _).
considered("Kabul") :- side(_, Player), diplomacy(Player, "Kabul", _).
