% Taking and returning diplomacy cards. take(Card, Giver) may have `any` for the giver: the one just visited.

% action(offer(Giver, Hex)) is the last arrival's, until a card is taken.
drops(action(offer(Giver, Hex))) :- arrives(_), action(offer(Giver, Hex)).
drops(action(offer(Giver, Hex))) :- does(take(_, _)), action(offer(Giver, Hex)).
adds(action(offer(Giver, Hex))) :- visits_rival(Hex, Giver).
adds(action(offer(Name, Hex))) :- visits_city_state(Hex, Name).

% It stays open after the row, until play moves on.
adds(open_offer(Player, Hex)) :-
    does(end), action(offer(Giver, Hex)), mover(Player), not diplomacy(Player, Giver, Giver).
drops(open_offer(Player, Hex)) :- open_offer(Player, Hex), moves_on.
drops(open_offer(Player, Hex)) :- open_offer(Player, Hex), does(take(_, _)).

% card_offer(Giver, Hex): the mover may take a card of that rival or city-state.
card_offer(Giver, Hex) :- action(offer(Giver, Hex)).
card_offer(Giver, Hex) :- mover(Player), open_offer(Player, Hex), rival(Hex, Giver).
card_offer(Name, Hex) :- mover(Player), open_offer(Player, Hex), free_city_state(Name, Hex).

% ---- A rival's card ----

% asks_rival(Card, Giver): the mover takes a card of a rival's deck.
asks_rival(Card, Giver) :- does(take(Card, Giver)), player_card(Card).

% offered(Card, Giver): the mover's caravan has just arrived at that rival's city.
offered(Card, Giver) :- asks_rival(Card, Named), card_offer(Giver, _), seat(Giver, _), Named = (Giver; any).
obtains(Card, Giver, "civ/EKONOMIKA.7") :- offered(Card, Giver).

% By civ/EKONOMIKA.7 the card needs such a visit.
% needs_no_visit: an ability lets the mover take it without one.
broken("civ/EKONOMIKA.7", not_offered(Card)) :- asks_rival(Card, _), not offered(_, _), not needs_no_visit.

% The card held from that rival goes back.
% keeps_earlier_cards(Player): an ability lets the player keep it.
drops(diplomacy(Player, Held, Giver)) :-
    offered(_, Giver), mover(Player), diplomacy(Player, Held, Giver), not keeps_earlier_cards(Player).
applies("civ/EKONOMIKA.7", returns(Held, Giver)) :-
    offered(_, Giver), mover(Player), diplomacy(Player, Held, Giver), not keeps_earlier_cards(Player).

% obtains(Card, Giver, Rule): the mover gets the card under that rule. No other player may be holding it.
adds(diplomacy(Player, Card, Giver)) :- obtains(Card, Giver, _), mover(Player).
applies(Rule, takes_card(Player, Card)) :- obtains(Card, _, Rule), mover(Player).
broken(Rule, held_by(Card, Holder)) :-
    obtains(Card, Giver, Rule), player_card(Card), diplomacy(Holder, Card, Giver), not mover(Holder).

% ---- A city-state's card ----

% asks_city_state(Name): the mover takes that city-state's card.
asks_city_state(Name) :- does(take(Name, _)), city_state_type(Name, _), not action(liberated(Name)).
obtains(Name, Name, "civ/EKONOMIKA.8") :- asks_city_state(Name).

% By civ/EKONOMIKA.8 it needs a visit, a player holds only one, and a copy must be left.
broken("civ/EKONOMIKA.8", not_offered(Name)) :- asks_city_state(Name), not card_offer(Name, _).
broken("civ/EKONOMIKA.8", held_already(Player, Name)) :-
    asks_city_state(Name), mover(Player), diplomacy(Player, Name, _).
broken("civ/EKONOMIKA.8", copies_out(Name)) :-
    asks_city_state(Name), city_state_copies(Copies),
    #count { Holder : diplomacy(Holder, Name, _), not mover(Holder) } >= Copies.

%! rule civ/diplomacy.attack effect
%! en Attacking a partner: whoever attacks a rival or a city-state returns its diplomacy card, win or lose.
%! cs Útok na partnera: kdo zaútočí na soupeře nebo městský stát, vrátí jeho kartu diplomacie, ať vyhraje, nebo ne.

% The attacker's card goes back when the attack is declared. The defender keeps theirs.
% returns_card(Player, Card, Giver): the attack gives that card back.
returns_card(Player, Card, Giver) :-
    attacked(_, _, Giver), mover(Player), diplomacy(Player, Card, Giver), not switched_off("civ/diplomacy.attack").
drops(diplomacy(Player, Card, Giver)) :- returns_card(Player, Card, Giver).
applies("civ/diplomacy.attack", returns(Card, Giver)) :- returns_card(_, Card, Giver).
withheld("civ/diplomacy.attack", defender_keeps(Rival, Card)) :-
    attacked(_, _, Rival), mover(Player), diplomacy(Rival, Card, Player).
