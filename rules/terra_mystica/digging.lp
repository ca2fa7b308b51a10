% The transform-and-build action as a whole: where it starts and ends, and the spades in hand.

% ---- Does a command go on with the action, or start one? ----

% digging_command: the command is a part of "transform and build".
digging_command :- does(dig(_)).
digging_command :- does(transform(_, _, _)).
digging_command :- does(build(_)), not free_dwelling.

% digging_under_way: the mover's action is "transform and build".
digging_under_way :- this_action(digging), own_action_begun.

% starts_next_action: the running action has no use for this command, as for spades bought after its dwelling.
starts_next_action :- does(dig(_)), this_action(built(_)).

% With an action to spare, more commands are read that way.
starts_next_action :- spare_action, does(dig(_)), dug(_, _, _).
starts_next_action :- spare_action, does(dig(_)), action_spades(free, _), not action_spades(in_hand, _).
starts_next_action :- spare_action, does(build(_)), this_action(built(_)).
starts_next_action :-
    spare_action, does(build(Hex)), dug(_, _, _), not dug(Hex, _, _), at_home(Hex), not dwelling_may_stray.
starts_next_action :-
    spare_action, this_action(converted(_)), not action_spades(in_hand, _), not idle_leap(_),
    not reading("site-convert-any-time").

% Where actions are counted, the site takes a dwelling on another hex as a part of the digging before it, if it can.
dug_to_home :- dug(Hex, _, _), this_turn(made_home(Hex)).
dwelling_may_stray :- reading("site-build-elsewhere"), owed(_, action, _), not dug_to_home.

% digging_continues: the command goes on with the running action. Otherwise it begins a new one.
digging_continues :- digging_command, digging_under_way, not starts_next_action.
continues_action :- digging_continues.
begins_action :- digging_command, phase(actions), not digging_continues.
adds(this_action(digging)) :- digging_command, phase(actions).

% An action's spades, and the record of its digging, end with it.
drops(action_spades(Kind, Count)) :- action_over, action_spades(Kind, Count).
drops(dug(Hex, Before, Steps)) :- action_over, dug(Hex, Before, Steps).
drops(prepaid(Faction)) :- action_over, prepaid(Faction).

% ---- The spades in hand ----

% free_spades(Count): the running action began with so many free spades.
free_spades(Count) :- digging_continues, action_spades(free, Count).

% bought_spades(Count): so many have been bought in it.
bought_spades(Count) :- digging_continues, action_spades(bought, Count).

% spades_held(Count): the mover has so many spades, of this action or from a cult bonus.
spades_held(Count) :- digging_continues, action_spades(in_hand, Count).
spades_held(Count) :- mover(Faction), spades(Faction, Count).

% in_hand(Count): the spades held, or 0 if there are none.
in_hand(Count) :- spades_held(Count).
in_hand(0) :- not spades_held(_).

% spades_untouched: the action has spades, and has done nothing yet.
spades_untouched :- action_spades(in_hand, _), not dug(_, _, _), not this_action(built(_)).

% given_spades(Count): the step gives the mover free spades, which start the action.
given_spades(Count) :- reward(_, Faction, spades, Count), mover(Faction), not spadeless(Faction).
sets(action_spades((in_hand; free), Count)) :- given_spades(Count).
adds(this_action(digging)) :- given_spades(_).
applies(Rule, free_spades(Faction, Count)) :- reward(Rule, Faction, spades, Count), not spadeless(Faction).

% receives_spades(Faction, Count): the player gets so many spades, free or bought.
receives_spades(Faction, Count) :- reward(_, Faction, spades, Count), not spadeless(Faction).
receives_spades(Faction, Count) :- buys_spades(Count), mover(Faction).

% spades_left(Left): what remains in hand after the step has spent spades or given them up.
spades_left(Held - Count) :- spends_spades(Count), in_hand(Held).
spades_left(Held - Count) :- does(waive(spades, Count)), waivable(Held), Count <= Held.
drops(action_spades(in_hand, Held)) :- spades_left(_), action_spades(in_hand, Held).
adds(action_spades(in_hand, Left)) :- spades_left(Left), Left > 0, phase(actions).
waivable(Held) :- digging_under_way, action_spades(in_hand, Held).
waivable(Held) :- mover(Faction), spades(Faction, Held).
may_give_up :- spades_left(_).

%! rule tm/transform.cost restriction
%! en The price of transforming: one spade for each step on the terrain cycle, bought at the player's rate.
%! cs Cena teraformace: jedna lopata za každý krok po teraformovacím kruhu, koupená za hráčův kurz.

understood :- does(dig(_)).

% buys_spades(Count): the mover buys so many spades, at the price of their level of digging.
buys_spades(Count) :- does(dig(Count)), phase(actions), mover(Faction), not spadeless(Faction).
pays("tm/transform.cost", Faction, Resource, Count * Price) :-
    buys_spades(Count), mover(Faction), level(Faction, digging, Level), spade_price(Faction, Level, Resource, Price).
rests_on(key(players, Faction, digging)) :- buys_spades(_), mover(Faction), digging_cost(Faction, _, _).
sets(action_spades(in_hand, Held + Count)) :- buys_spades(Count), in_hand(Held).
sets(action_spades(bought, Before + Count)) :- buys_spades(Count), bought_spades(Before).
sets(action_spades(bought, Count)) :- buys_spades(Count), not bought_spades(_).

% lacks_spades(Detail): the transformation takes more spades than are in hand. A way that FAQ 1.1b bars has no price.
lacks_spades(lacks_spades(Hex, From, To, Count, Held)) :-
    to_transform(Hex, From, To, _), spends_spades(Count), in_hand(Held), Count > Held, not route_barred(Hex),
    not spades_for_nothing.
spades_for_nothing :- switched_off("tm/transform.cost"), phase(actions).
route_barred(Hex) :- route(Hex, Direction, _), crosses_home(Hex, Direction).
broken("tm/transform.cost", Detail) :- lacks_spades(Detail).

% no_way(From, To, Using): neither way round the cycle takes the number of spades named.
no_way(From, To, Using) :-
    round_the_cycle(Hex, From, To, Using), From != To, not route(Hex, _, _), not too_many_spades(Using).
broken("tm/transform.cost", no_such_way(From, To, Using)) :- no_way(From, To, Using).
applies("tm/transform.cost", transforms(Hex, From, To, Count)) :- to_transform(Hex, From, To, _), spends_spades(Count).

%! rule tm/spade.no-store restriction
%! en Spades do not keep: free ones left over are lost, and a player buys only as many as the action uses.
%! cs Lopaty nelze schovat: zbylé lopaty zdarma propadají a koupit jich lze jen tolik, kolik akce spotřebuje.

bought_left(Left) :- action_spades(bought, _), action_spades(in_hand, Left).

% surplus_spades(Left): bought spades are left when the action ends, or are given up.
surplus_spades(Left) :- does(end), bought_left(Left), not spades_untouched.
surplus_spades(Left) :- does(done), own_action_begun, bought_left(Left).
surplus_spades(Left) :- begins_action, own_action_begun, bought_left(Left).
surplus_spades(Left) :- does(waive(spades, _)), bought_left(Left).
broken("tm/spade.no-store", bought_too_many(Left)) :- surplus_spades(Left).

% loses_spades(Faction, Count): so many spades go unused.
loses_spades(Faction, Left) :- action_over, own_action_begun, mover(Faction), action_spades(in_hand, Left).
loses_spades(Faction, Left) :- action_over, last_turn(Faction), action_spades(in_hand, Left).
loses_spades(Faction, Count) :- does(waive(spades, Count)), may_give_up, mover(Faction).
applies("tm/spade.no-store", spades_lost(Faction, Left)) :- loses_spades(Faction, Left).
open("spades", still_owed(Faction, Left, spades)) :-
    digging_under_way, mover(Faction), action_spades(in_hand, Left), not action_over.
