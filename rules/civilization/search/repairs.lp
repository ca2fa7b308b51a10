% Small changes that may mend an illegal move: to the move first, to the table after that.

% ---- More trade tokens ----

repair(1, insert((spend(1),))) :- fault(too_many_tokens(_, _)), resolving(culture, _).
repair(1, insert((spend(Distance - Range),))) :- failed(caravan(_, _)), fault(too_far(_, Distance, Range, _)).
repair(2, insert((spend(1),))) :- failed(caravan(_, _)), fault(blocked(_, _, _, _, _); no_way(_, _, _)).
steps_short(Space - Now) :-
    fault(no_milestone(_, Level)), mover(Player), tech(Player, Now), Now != unknown,
    Space = #min { Each : milestone(Each, Level), Each > Now }, milestone(Space, _).
repair(1, insert((spend(Steps),))) :- steps_short(Steps), spendable(Most), Steps <= Most.
repair(2, replace(0, (spend(Held),))) :- failed(spend(_)), fault(too_few_tokens(_, _, _, Held)).
repair(2, replace(0, (defend(Held),))) :- failed(defend(_)), fault(too_few_tokens(_, _, _, Held)).

% ---- What comes first ----

repair(1, insert((gain(Player, Pile),))) :-
    failed(spend(_)), fault(too_few_tokens(Player, Pile, _, _)), owed(Player, trade, _).
repair(2, insert((lift(Hex),))) :- fault(none_left(_, _, control_token)), spare_token(Hex).

% ---- Another payment, card, start or site ----

repair(1, rewrite((
    play(industry, Card), spend(Spent + Tokens), wonder(Wonder, Hex), Pay1, Pay2, Pay3, Pay4, Pay5, Pay6
))) :-
    failed(wonder(Wonder, Hex)), payment(Wonder, Tokens, (Pay1, Pay2, Pay3, Pay4, Pay5, Pay6)), spent(Spent),
    written(_, play(industry, Card)).
repair(2, replace(0, (wonder(Wonder, Hex),))) :-
    failed(wonder(Wonder, _)), fault(not_friendly(_, _); no_free_city(_)), free_city(Hex).
repair(1, replace(Place, (play(Type, any),))) :- fault(wrong_card(Type)), written(Place, play(_, _)), Place < 0.
repair(2, replace(0, (upgrade(Other, any),))) :-
    failed(upgrade(Card, _)), focus_card(Card, Type, _), count(earned(worst, Level), _), focus_card(Other, Type, Level).
repair(1, replace(0, (attack(Hex, any, Kind),))) :- failed(attack(Hex, From, Kind)), From != any.
repair(1, replace(0, (attack(Hex, From, barbarian),))) :- failed(attack(Hex, From, _)), fault(besieged(_)).
repair(1, replace(0, (city(Hex, any),))) :- failed(city(Hex, From)), From != any.
repair(2, replace(0, (caravan(any, To),))) :-
    failed(caravan(From, To)), From != any, fault(no_start(_, _); too_far(_, _, _, _); blocked(_, _, _, _, _)).
repair(3, replace(0, (take(Other, Giver),))) :-
    failed(take(Card, Giver)), fault(held_by(_, _)), player_card(Other), Other != Card.
repair(6, replace(0, (reinforce(Hex),))) :-
    failed(reinforce(_)), not fault(too_many_reinforced(_)), mover(Player), piece(Hex, Player, token).

% In a combat, the two commands that are out of order.
repair(1, all((replace(0, (Earlier,)), replace(-1, (Later,))))) :-
    fault(dice_come_first; attacker_first), failed(Later), written(-1, Earlier).

% A neighbouring space in place of one that is refused.
misplaced :- breach("civ/KULTURA.3"; "civ/KULTURA.7"; "civ/KULTURA.8"; "civ/EKONOMIKA.3"; "civ/EKONOMIKA.4").
misplaced :- breach("civ/PRUMYSL.2"; "civ/PRUMYSL.3"; "civ/PRUMYSL.4"; "civ/PRUMYSL.5").
misplaced :- fault(too_far(_, _, _, _)).
refused(Hex) :- misplaced, failed(place(Hex); city(Hex, _); caravan(_, Hex)).
beside(Other) :- refused(Hex), touches(Hex, Other), known_hex(Other), not ground(Other, water), not owner(Other, _).
repair(6, replace(0, (place(Other),))) :- failed(place(_)), beside(Other).
repair(6, replace(0, (city(Other, From),))) :- failed(city(_, From)), beside(Other).
repair(6, replace(0, (caravan(From, Other),))) :- failed(caravan(From, _)), beside(Other).

% ---- Leaving out what is too much ----

repair(4, replace(0, ())) :-
    failed(gain(_, _); discard(_, _); take(_, _); defend(_); fight(_); house(_, _); lift(_); tap(_)).
repair(4, truncate) :-
    fault(too_many_tokens(_, _); too_many_reinforced(_); no_attack_left(_, _); one_or_the_other(_); built_already).
repair(4, truncate) :- fault(second_card; has_arrived; visited_already(_); no_caravan_on_card(_); not_stacked(_)).

% One refused token among several.
repair(5, replace(0, ())) :- failed(place(_)), written(Place, place(_)), Place != 0.
repair(7, replace(0, ())) :- failed(upgrade(_, _)).

% ---- The table ----

better_slot(Level) :- fault(too_hard(_, _, Level, _)).
better_slot(Level) :-
    fault(blocked(_, hard_terrain, Hex, _, _)), ground(Hex, Terrain), terrain_difficulty(Terrain, Level).
better_slot(Slot) :- fault(too_many_reinforced(Slot); only_from_slot(Slot)).
better_slot(Slot + Price - Total) :- fault(cannot_afford(_, Price, Total)), strength(best, Slot).
better_slot(Slot + Steps) :- steps_short(Steps), strength(best, Slot).

% row_with(Slot, Place, Card): the row with the played card swapped into that slot.
lifted(Card, From, To) :- better_slot(To), row_slot(To), resolving(_, Card), mover(Player), slot(Player, Card, From).
source_slot(To, To, From) :- lifted(_, From, To).
source_slot(To, From, To) :- lifted(_, From, To).
source_slot(To, Place, Place) :- lifted(_, From, To), row_slot(Place), Place != From, Place != To.
row_with(To, Place, Card) :- source_slot(To, Place, Source), mover(Player), slot(Player, Card, Source).
row_with(To, Place, "?") :- source_slot(To, Place, Source), free_slot(Source).
repair(5, set(key(players, Player, "focus-row"), (Card1, Card2, Card3, Card4, Card5), with_slot(Card, To))) :-
    lifted(Card, _, To), mover(Player), row_with(To, 1, Card1), row_with(To, 2, Card2), row_with(To, 3, Card3),
    row_with(To, 4, Card4), row_with(To, 5, Card5).
repair(5, set(key(players, Player, trade, Type), Count, with_trade(Count, Type))) :-
    fault(too_few_tokens(Player, Type, Count, _)), focus_type(Type), not unstated(Player, trade, _).
repair(5, set(key(players, Player, resources, Resource), Count, with_resource(Resource, Count))) :-
    fault(lacks(Player, Resource, Count, _)), resource_type(Resource).
repair(5, set(key(turn), Player, with_turn(Player))) :- fault(not_on_turn(Player, _)).
in_the_way(Hex) :- fault(holds(Hex, _); blocked(_, (barbarian; rival), Hex, _, _); next_to(_, city, Hex)).
repair(6, exclude(key(barbarians), Hex, without(barbarian, Hex))) :- in_the_way(Hex), barbarian(_, Hex).
repair(6, exclude(key(resources), Hex, without(resource, Hex))) :- fault(holds(Hex, resource)).
repair(6, exclude(key(players, Player, Key), Hex, without(Piece, Hex))) :-
    in_the_way(Hex), piece(Hex, Player, Piece), Piece != capital, list_key(Piece, Key).
repair(6, include(key(players, Player, tokens), Hex, with_token(Hex))) :-
    fault(no_own_token(Hex, Player); not_friendly(Hex, Player)).
repair(3, include(key(players, Player, tokens), Other, with_token(Other))) :-
    fault(not_mature(Hex, Other)), city(Hex, Player).
