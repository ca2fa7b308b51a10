%! rule civ/wonder.combat effect
%! en Wonders of war: Terracotta Army gives +2 in attack, Alhambra +2 in attack and defence, Ruhr Valley +5 in defence.
%! cs Válečné divy: Terracotta Army (Terakotová armáda) dává +2 k útoku, Alhambra +2 k útoku i obraně a Ruhr Valley
%!    (Porúří) +5 k obraně.

% A wonder adds the number that it shows for its owner's side; facts/ has the numbers.
bonus(Side, Card, Card, Amount) :-
    brings_to_combat(Side, Player, Card), number(Player, Card, Side, Amount), not player_card(Card).
