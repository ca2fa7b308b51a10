%! rule civ/diplomacy.joint-war effect
%! en Joint War: +2 in attack, except against the giver.
%! cs Joint War (společná válka): +2 k útoku, ne však proti dárci karty.

%! rule civ/diplomacy.defensive-pact effect
%! en Defensive Pact: +2 in defence, except against the giver.
%! cs Defensive Pact (obranný pakt): +2 k obraně, ne však proti dárci karty.

% Each such card adds its number, unless its giver is the opponent.
bonus(Side, Card, Giver, Amount) :-
    side(Side, Player), diplomacy(Player, Card, Giver), player_card(Card), number(Player, Card, Side, Amount),
    not side(_, Giver).
