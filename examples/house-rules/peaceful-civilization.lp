% Civilization: A New Dawn without war between the players. Barbarians and city-states can still be attacked.

house_rule("house/peace",
    "Peace: no player attacks another's city or control token.",
    "Mír: žádný hráč neútočí na město ani na kontrolní žeton jiného hráče.").

at_war :- attacks(Hex, _, _), rival(Hex, _), not barbarian(_, Hex).
forbids("house/peace") :- at_war.
allows("house/peace") :- attacks(_, _, _), not at_war.
