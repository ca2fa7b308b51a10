% The transform-and-build action as a whole: where it starts and ends, and the spades in hand.

% ---- Does a command go on with the action, or start one? ----

digging_command :- does(dig(_)).
digging_command :- does(transform(_, _, _)).
digging_command :- does(build(_)), not riding.

under_way :- this_action(digging), own_action_begun.
% With an action to spare, a command that the running action has no use for starts the next one.
starts_afresh :- does(dig(_)), this_action(built(_)).
starts_afresh :- does(dig(_)), this_action(sandstorm).
starts_afresh :- spare_action, does(dig(_)), dug(_, _, _).
starts_afresh :- spare_action, does(build(_)), this_action(built(_)).
starts_afresh :- spare_action, does(build(Hex)), dug(_, _, _), not dug(Hex, _, _), at_home(Hex).
starts_afresh :- spare_action, this_action(converted(_)), not action_spades(in_hand, _), not this_action(leapt(_)).
goes_on :- digging_command, under_way, not starts_afresh.

continues_action :- goes_on.
begins_action :- digging_command, phase(actions), not goes_on.
adds(this_action(digging)) :- digging_command, phase(actions).

drops(action_spades(Kind, Count)) :- action_over, action_spades(Kind, Count).
drops(dug(Hex, Before, Steps)) :- action_over, dug(Hex, Before, Steps).
drops(prepaid(F)) :- action_over, prepaid(F).

free_spades(Count) :- goes_on, action_spades(free, Count).
bought_spades(Count) :- action_spades(bought, Count).
held(Count) :- goes_on, action_spades(in_hand, Count).
held(Count) :- mover(F), spades(F, Count).
in_hand(Count) :- held(Count).
in_hand(0) :- not held(_).
spades_untouched :- action_spades(in_hand, _), not dug(_, _, _), not this_action(built(_)).

% ---- Getting spades ----

%! rule tm/transform.cost restriction
%! en The price of transforming: one spade for each step on the terrain cycle, bought at the player's rate.
%! cs Cena teraformace: jedna lopata za každý krok po teraformovacím kruhu, koupená za hráčův kurz.

understood :- does(dig(_)).
buys(Count) :- does(dig(Count)), phase(actions).
pays("tm/transform.cost", F, Resource, Count * Price) :-
    buys(Count), mover(F), level(F, digging, Level), spade_price(F, Level, Resource, Price).
rests_on(key(players, F, digging)) :- buys(_), mover(F), digging_cost(F, _, _).
sets(action_spades(in_hand, Held + Count)) :- buys(Count), in_hand(Held).
sets(action_spades(bought, Before + Count)) :- buys(Count), bought_spades(Before).
sets(action_spades(bought, Count)) :- buys(Count), not bought_spades(_).
receives(F, Count) :- buys(Count), mover(F).

given_spades(Count) :- reward(_, F, spades, Count), mover(F).
sets(action_spades((in_hand; free), Count)) :- given_spades(Count).
adds(this_action(digging)) :- given_spades(_).
receives(F, Count) :- reward(_, F, spades, Count).
applies(Rule, free_spades(F, Count)) :- reward(Rule, F, spades, Count).

%! say free_spades(F, Count)
%! en The {F} get {Count*spades} free.
%! cs {F} dostávají {Count*spades:acc} zdarma.

% ---- Spending them: spends(Count) comes from transform.lp ----

spades_left(Held - Count) :- spends(Count), in_hand(Held).
spades_left(Held - Count) :- does(waive(spades, Count)), waivable(Held), Count <= Held.
drops(action_spades(in_hand, Held)) :- spades_left(_), action_spades(in_hand, Held).
adds(action_spades(in_hand, Left)) :- spades_left(Left), Left > 0, phase(actions).

waivable(Held) :- under_way, action_spades(in_hand, Held).
waivable(Held) :- mover(F), spades(F, Held).
has_to_waive :- spades_left(_).

%! rule tm/spade.no-store restriction
%! en Spades do not keep: free ones left over are lost, and a player buys only as many as the action uses.
%! cs Lopaty nelze schovat: zbylé lopaty zdarma propadají a koupit jich lze jen tolik, kolik akce spotřebuje.

bought_left(Left) :- action_spades(bought, _), action_spades(in_hand, Left).
surplus(Left) :- does(end), bought_left(Left), not spades_untouched.
surplus(Left) :- begins_action, own_action_begun, bought_left(Left).
surplus(Left) :- does(waive(spades, _)), bought_left(Left).
broken("tm/spade.no-store", bought_too_many(Left)) :- surplus(Left).

loses_spades(F, Left) :- action_over, mover(F), action_spades(in_hand, Left).
loses_spades(F, Count) :- does(waive(spades, Count)), has_to_waive, mover(F).
applies("tm/spade.no-store", spades_lost(F, Left)) :- loses_spades(F, Left).
open("spades", still_owed(F, Left, spades)) :- under_way, mover(F), action_spades(in_hand, Left), not turn_ends.

%! say bought_too_many(Left)
%! en More spades were bought than the action uses: {Left} left over.
%! cs Hráč koupil víc lopat, než akce spotřebuje: zbytek je {Left}.
%! say spades_lost(F, Left)
%! en The {F} lose {Left*spades} unused.
%! cs {F} přicházejí bez užitku o {Left*spades:acc}.
