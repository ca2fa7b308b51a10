% The digging of one action, judged as a whole: how many hexes, and how free and bought spades mix.

% dug_before(Hex, Before, Steps): what the earlier commands of this action have done to a hex.
dug_before(Hex, Before, Steps) :- dug(Hex, Before, Steps), not begins_action.

% dug_in_all(Hex, Before, Steps): the same, with this command included.
dug_in_all(Hex, Before, Earlier + Steps) :- digs(Hex, _, Steps), dug_before(Hex, Before, Earlier).
dug_in_all(Hex, Before, Steps) :- digs(Hex, _, Steps), terrain(Hex, Before), not dug_before(Hex, _, _).
dug_in_all(Hex, Before, Steps) :- dug_before(Hex, Before, Steps), not digs(Hex, _, _).
sets(dug(Hex, Before, Steps)) :- digs(Hex, _, _), dug_in_all(Hex, Before, Steps).

% ends_home(Hex): the action has made the hex home terrain.
ends_home(Hex) :-
    dug_in_all(Hex, Before, Steps), digs_towards(_, Home), way(Before, Home, Direction, Count),
    Steps = Direction * Count.

% homeward(Hex): the action has taken the hex along the shortest way towards home terrain.
homeward(Hex) :-
    dug_in_all(Hex, Before, Steps), digs_towards(_, Home), short_way(Before, Home, Direction, _),
    Steps = Direction * |Steps|.

% another_hex(Hex, Other): the step transforms a hex, and the action has transformed another.
another_hex(Hex, Other) :- phase(actions), digs(Hex, _, _), dug_before(Other, _, _), Other != Hex.

%! rule tm/1.1d restriction
%! en Free spades: they start a transform-and-build action. Bought spades may be added only on the shortest way
%!    towards home terrain. Spare free spades go to another hex only once a hex has become home terrain with
%!    nothing bought. One dwelling may be built in all.
%! cs Lopaty zdarma: zahajují akci Teraformace a stavba. Dokoupit další lze jen při nejkratší cestě k domácímu
%!    terénu. Zbylé lopaty zdarma smějí na další pole, jen když se předchozí stalo domácím bez dokupování.
%!    Usedlost se staví nejvýše jedna.

applies("tm/1.1d", free_spades_dig) :- given_spades(_).

% ---- Adding bought spades ----

% The action digs further than its free spades go, or spends its last bought one. That must be towards home terrain.
topped_up :- free_spades(Free), bought_spades(_), #sum { |Steps|, Hex : dug_in_all(Hex, _, Steps) } > Free.
topped_up :- free_spades(_), bought_spades(_), spends_spades(Count), in_hand(Count).
disputed("site-any-top-up", "tm/1.1d", top_up_astray(Hex)) :- topped_up, digs(Hex, _, _), not homeward(Hex).
applies("tm/1.1d", top_up_homeward(Hex)) :- topped_up, homeward(Hex).

% Only free spades go on to another hex, so an action with bought spades stays on one.
broken("tm/1.1d", spread_with_bought(Hex)) :- topped_up, another_hex(Hex, _).

% ---- Spreading free spades ----

% While a spade is left, a hex may yet be finished, so this is judged once they are gone or the row ends.
spread_settled :- spades_left(0), action_spades(free, _).
spread_settled :- stops_here, digging_under_way, action_spades(in_hand, _).

% At most one hex may be left short of home terrain.
unfinished(Hex) :- spread_settled, dug_in_all(Hex, _, _), not ends_home(Hex).
unfinished(Hex) :-
    begins_action, own_action_begun, action_spades(in_hand, _), dug(Hex, _, _), not this_turn(made_home(Hex)).
left_short(Hex) :- unfinished(Hex), unfinished(Other), Other != Hex.
broken("tm/1.1d", left_short(Hex)) :- left_short(Hex), not ends_home(_).
disputed("site-unfinished-hexes", "tm/1.1d", left_short(Hex)) :- left_short(Hex).
applies("tm/1.1d", spare_spade(Hex)) :-
    another_hex(_, _), free_spades(_), spades_held(_), not topped_up, ends_home(Hex), dug_before(Hex, _, _).

% As written, a spade goes on from a hex that is short of home terrain. The other order is legal, and ends the same.
applies("tm/1.1d", other_order(Hex, Other)) :-
    another_hex(Hex, Other), free_spades(_), not topped_up, ends_home(Hex), not ends_home(Other).

% ---- One dwelling in all ----

broken("tm/1.1d", second_dwelling(Built)) :- second_dwelling(Built), free_spades(_).
more_dwellings_allowed :- switched_off("tm/1.1d"), free_spades(_).

%! rule tm/1.1e restriction
%! en Dig first, then build: all transforming comes before the dwelling, which therefore gives no reach in that action.
%! cs Nejdřív teraformovat, pak stavět: všechny teraformace předcházejí stavbě, takže nová usedlost v téže akci
%!    dosah nedává.

% just_built(Hex): the step goes on with the action that built this dwelling. To any later action it is an old one.
just_built(Hex) :- this_action(built(Hex)), digging_continues, not switched_off("tm/1.1e").

% A hex is transformed after the dwelling has been built.
late_digging(Hex, Built) :- does(transform(Hex, _, _)), this_action(built(Built)).

% Only that dwelling would bring it into reach: directly, by ship, or by tunnel or carpet.
out_of_old_reach(Hex, Built) :- late_digging(Hex, Built), not reached(Hex).
only_from_new(Hex, Built) :- out_of_old_reach(Hex, Built), beside(Hex, _, Built, _).
only_from_new(Hex, Built) :- out_of_old_reach(Hex, Built), ship_would_join(Hex, Built).
only_from_new(Hex, Built) :- out_of_old_reach(Hex, Built), leap_would_join(Hex, Built).
out_of_reach_explained(Hex) :- only_from_new(Hex, _).
broken("tm/1.1e", reach_from_new(Hex, Built)) :- only_from_new(Hex, Built).

% With reach from older buildings, just the order is wrong.
disputed("site-dig-after-building", "tm/1.1e", digs_after_building(Hex, Built)) :-
    late_digging(Hex, Built), not only_from_new(Hex, _).

% Nor may spades be bought after the dwelling.
broken("tm/1.1e", buys_after_building(Built)) :- does(dig(_)), this_action(built(Built)), not spare_action.
applies("tm/1.1e", builds_last(Hex)) :-
    does(build(Hex)), dug_before(Other, _, _), Other != Hex, not this_action(built(_)).

%! rule tm/1.1f restriction
%! en No zero-spade hex: a hex that is home terrain already does not count as transformed. If an action
%!    transforms anything, its dwelling goes on a hex that it transformed.
%! cs Žádné pole za nula lopat: pole, které už je domácím terénem, se za teraformované nepočítá. Pokud akce
%!    něco teraformuje, usedlost smí stát jen na poli, které sama teraformovala.

% builds_elsewhere(Hex): the dwelling goes on this hex, and the digging, before or after it, on another.
builds_elsewhere(Hex) :- does(build(Hex)), vacant(Hex), at_home(Hex), dug_before(_, _, _), not dug(Hex, _, _).
builds_elsewhere(Built) :- late_digging(_, Built), not dug(Built, _, _).

% misplaced_dwelling(Rule, Hex): that rule forbids the dwelling there. The site minds only if a hex became home terrain.
misplaced_dwelling("tm/1.1f", Hex) :- builds_elsewhere(Hex).
broken(Rule, builds_elsewhere(Hex)) :- misplaced_dwelling(Rule, Hex), ends_home(_).
disputed("site-build-elsewhere", Rule, builds_elsewhere(Hex)) :- misplaced_dwelling(Rule, Hex).

% Home terrain is "transformed" into itself.
broken("tm/1.1f", zero_spades(Hex)) :-
    to_transform(Hex, Home, Home, Using), at_home(Hex), free_spades(_), not too_many_spades(Using).

% The dwelling goes on a transformed hex, or the action transforms nothing.
applies("tm/1.1f", builds_on_dug(Hex)) :- does(build(Hex)), free_spades(_), dug_in_all(Hex, _, _).
applies("tm/1.1f", only_builds(Hex)) :- does(build(Hex)), free_spades(_), at_home(Hex), not dug_in_all(_, _, _).
