% Rewards. A resource is gained at once; anything that takes a choice is owed until the player makes it.

% reward(Rule, F, What, Amount) comes from actions, strongholds and tiles.
gains(Rule, F, What, Amount) :- reward(Rule, F, What, Amount), resource(What).
grants(Rule, F, What, Amount) :- reward(Rule, F, What, Amount), choice_name(What, _).

% grants(Rule, F, What, Count) adds to what F is owed, and uses(F, What, Count) takes from it.
owed_changes(F, What) :- grants(_, F, What, _).
owed_changes(F, What) :- uses(F, What, _).
owed_next(F, What, Count) :-
    owed_changes(F, What),
    Count = #sum {
        Old, old : owed(F, What, Old); New, Rule : grants(Rule, F, What, New); -Used, used : uses(F, What, Used)
    }.
drops(owed(F, What, Old)) :- owed_changes(F, What), owed(F, What, Old).
adds(owed(F, What, Count)) :- owed_next(F, What, Count), Count > 0.

% choice_name(What, NameInFiles)
choice_name(favor_tile, "favor-tile").
choice_name(town_tile, "town-tile").
choice_name(bridge, "bridge").
choice_name(ride, "free-dwelling").
choice_name(free_upgrade, "free-trading-house").
choice_name(sandstorm, "sandstorm").
choice_name(action, "action").
choice_name(cult_top, "cult-top").
choice_name(cult_step, "cult-step").
choice_name(auren_step, "auren-step").
choice_name(exchange, "priest-exchange").

% These are parts of the action under way. A cult step may be chosen later, as on the site.
part_of_action(favor_tile; town_tile; bridge; ride; free_upgrade; sandstorm; cult_top; auren_step).
holds_turn(What) :- part_of_action(What), What != auren_step.
holds_turn(action).

open(Name, still_owed(F, Count, What)) :- mover(F), owed(F, What, Count), choice_name(What, Name), not lapses(F, What).

uses(F, What, Count) :- lapses(F, What), owed(F, What, Count).

%! say still_owed(F, Count, What)
%! en The {F} still have {Count*What} to take.
%! cs {F} si ještě mohou vzít {Count*What:acc}.

%! rule tm/reward.waive restriction
%! en Giving up a reward: free spades, a free building, a bridge or a cult step may be left unused.
%! cs Vzdání se odměny: lopaty zdarma, budovu zdarma, most či posun v kultu lze nechat nevyužité.

understood :- does(waive(_, _)).
has_to_waive :- does(waive(What, Count)), mover(F), owed(F, What, Held), Count <= Held.
uses(F, What, Count) :- does(waive(What, Count)), mover(F).
applies("tm/reward.waive", waives(F, Count, What)) :- does(waive(What, Count)), mover(F).
broken("tm/reward.waive", nothing_to_waive(F, Count, What)) :- does(waive(What, Count)), mover(F), not has_to_waive.

%! say waives(F, Count, What)
%! en The {F} leave {Count*What} unused.
%! cs {F} nechávají propadnout {Count*What:acc}.
%! say nothing_to_waive(F, Count, What)
%! en The {F} do not have {Count*What} to give up.
%! cs {F} nemají {Count*What:acc} k zahození.
