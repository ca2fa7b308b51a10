% What the abilities that add to a combat share.

% bonus(Side, Card, Giver, Amount): the card adds to that side's value. It is its own giver, unless a rival gave it.
known_term(Side, Card, Total) :-
    bonus(Side, Card, _, _), Total = #sum { Amount, Giver : bonus(Side, Card, Giver, Amount) }.
helps(Card, adds_to(Card, Amount, Side)) :- bonus(Side, Card, _, Amount).

% brings_to_combat(Side, Player, Card): that side has this wonder, leader or diplomacy card.
brings_to_combat(Side, Player, Card) :- side(Side, Player), has(Player, Card), not focus_card(Card, _, _).
considered(Card) :- brings_to_combat(_, _, Card), printed(Card, (attack; defence), _).

% bonus_times(Side, Card, Count): the card's `extra` number is added so many times.
bonus(Side, Card, Card, Count * Each) :-
    bonus_times(Side, Card, Count), Count > 0, side(Side, Player), number(Player, Card, extra, Each).
