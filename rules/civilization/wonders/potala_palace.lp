%! rule civ/wonder.potala-palace restriction
%! en Potala Palace: its owner may hold 4 diplomacy cards of each rival, and on building it takes up to 3 from rivals.
%! cs Potala Palace (palác Potála): vlastník smí držet 4 karty diplomacie od každého soupeře a při stavbě si od
%!    soupeřů vezme až 3.

% Its owner returns no card on taking another.
keeps_earlier_cards(Player) :- wonder(Player, "Potala Palace", _).

% On building it, cards are taken from any rival.
needs_no_visit :- action(built("Potala Palace")).

% rival_player(Rival): another player at the table.
rival_player(Rival) :- seat(Rival, _), mover(Player), Rival != Player.
potala_takes(Card, Giver) :-
    asks_rival(Card, Named), action(built("Potala Palace")), rival_player(Giver), Named = (Giver; any).
obtains(Card, Giver, Rule) :- potala_takes(Card, Giver), card_rule("Potala Palace", Rule).
counts(tributes, 1) :- potala_takes(_, _).

% Each card names its giver, and no more are taken than the wonder shows.
refuses("Potala Palace", name_one_rival(Card)) :-
    asks_rival(Card, _), action(built("Potala Palace")), #count { Giver : potala_takes(_, Giver) } != 1.
refuses("Potala Palace", no_more_cards("Potala Palace", Most)) :-
    potala_takes(_, _), own_number("Potala Palace", cards, Most), count(tributes, Most).
helps("Potala Palace", as_written) :-
    offered(_, Giver), mover(Player), diplomacy(Player, _, Giver), wonder(Player, "Potala Palace", _).
