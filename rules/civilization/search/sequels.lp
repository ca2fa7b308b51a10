% What may still follow in a row that has begun.

% A second caravan or attack, and more.
follows(caravan) :-
    choosing(economy), this_card(caravans, Owned), Moved < Owned, Moved > 0,
    Moved = #sum { Count, Hex : count(stopped(Hex), Count); 1, Hex, arrived : action(visited(Hex)) }.
follows(attack) :- choosing(military), count(attacks, Made), this_card(attacks, Most), Made < Most.
follows(attack) :- choosing(military), count(reinforced, _), resolving(_, Card), reinforces_and_attacks(Card).
follows(reinforce) :- choosing(military), count(attacks, _), resolving(_, Card), reinforces_and_attacks(Card).
follows(card) :- does(list_choices), second_card_open.

% ---- On does(list_next): each deed that may come next ----

sequel(Kind, Commands) :- does(list_next), candidate(Kind, Commands), Commands != ().
sequel(Kind, Commands) :- does(list_next), choice(_, Name, Commands), kind_of_choice(Name, Kind).
kind_of_choice(place, culture).  kind_of_choice(dice, roll).  kind_of_choice(ability, ability).
kind_of_choice(reinforce, reinforce).  kind_of_choice(site, site).  kind_of_choice(upgrade, upgrade).
kind_of_choice(take, take).
sequel(gain, (Command,)) :- does(list_next), does(continuing), settles_for(_, Command).
sequel(card, (play(Type, Card),)) :- does(list_next), may_begin(_), play_of(Type, Card).
sequel(card, (play(Type, Card),)) :- does(list_next), second_card_open, play_of(Type, Card).
sequel(reinforce, (reinforce(Hex),)) :- does(list_next), follows(reinforce), mover(Player), piece(Hex, Player, token).

% Trade tokens for a card are spent in one go, and for a combat after its dice.
sequel(spend, (spend(1..Most),)) :-
    does(list_next), resolving(Type, _), Type != military, spendable(Most), not count(spent, _).
just_fought :- does(list_next), count(attacks, _), not open_attack(_, _, _).
sequel(spend, (spend(1..Most),)) :- just_fought, spendable(Most).
sequel(spend, (defend(1..Most),)) :- just_fought, pile_cap(military, Most).
sequel(attack, (fight(liberate),)) :- just_fought, action(captured(Hex)), city_state(_, Hex).
