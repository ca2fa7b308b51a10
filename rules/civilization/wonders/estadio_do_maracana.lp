%! rule civ/wonder.estadio-do-maracana restriction
%! en Estadio do Maracana: after another card, its owner may also resolve and reset the economy card.
%! cs Estadio do Maracana (stadion Maracaná): po jiné kartě smí jeho vlastník vyhodnotit a vrátit i kartu ekonomiky.

after_reset("Estadio do Maracana").
at_no_set_time("Estadio do Maracana").

% The economy card may follow a different card.
estadio_allows(Type) :-
    plays_second_card(Type, Card), not this_turn(played(Card)), mover(Player), wonder(Player, "Estadio do Maracana", _),
    not used(Player, "Estadio do Maracana").
granted("Estadio do Maracana") :- estadio_allows(economy), not reading("maracana-erratum").

% By a reported erratum it comes first instead.
economy_first :- estadio_allows(_), this_turn(played(Card)), focus_card(Card, economy, _), not as_if_in_slot_one.
granted("Estadio do Maracana") :- economy_first, reading("maracana-erratum").
turns_on("maracana-erratum") :- economy_first.
turns_on("maracana-erratum") :- estadio_allows(economy).
