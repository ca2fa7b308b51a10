% Rewards. A resource is gained at once; anything that takes a choice is owed until the player makes it.

% reward(Rule, Faction, What, Amount): an action, a stronghold or a tile gives the player this.
gains(Rule, Faction, What, Amount) :-
    reward(Rule, Faction, What, Amount), resource(What), not chooses_instead(Faction, What).

% grants(Rule, Faction, What, Count): the player is owed so many more.
grants(Rule, Faction, What, Amount) :- reward(Rule, Faction, What, Amount), choice_name(What, _).

% Each grant is reported, except those that their own rules put into words.
applies(Rule, granted(Faction, Count, What)) :-
    grants(Rule, Faction, What, Count), Rule != "tm/upgrade.favor", What != town_tile, What != cult_top.

% uses(Faction, What, Count): the player is owed so many fewer.
% lapses(Faction, What): what is still owed of it is lost.
uses(Faction, What, Count) :- lapses(Faction, What), owed(Faction, What, Count).

% What is owed after the step: what was owed, and what is granted, less what is used.
owed_changes(Faction, What) :- grants(_, Faction, What, _).
owed_changes(Faction, What) :- uses(Faction, What, _).
owed_next(Faction, What, Count) :-
    owed_changes(Faction, What),
    Count = #sum {
        Old, old : owed(Faction, What, Old);
        New, Rule : grants(Rule, Faction, What, New);
        -Used, used : uses(Faction, What, Used)
    }.
drops(owed(Faction, What, Old)) :- owed_changes(Faction, What), owed(Faction, What, Old).
adds(owed(Faction, What, Count)) :- owed_next(Faction, What, Count), Count > 0.

% choice_name(What, Name): a reward that takes a choice, and its name in a situation. Factions add their own.
choice_name(favor_tile, "favor-tile").
choice_name(town_tile, "town-tile").
choice_name(bridge, "bridge").
choice_name(cult_top, "cult-top").
choice_name(cult_step, "cult-step").
open(Name, still_owed(Faction, Count, What)) :-
    mover(Faction), owed(Faction, What, Count), choice_name(What, Name), not lapses(Faction, What).

% part_of_action(What): the reward belongs to the action under way. A cult step may be chosen later, as on the site.
part_of_action(favor_tile; town_tile; bridge; cult_top).

% holds_turn(What): the turn cannot end while it is owed.
% may_be_cut_short(What): a part of an action of which the player need not take all.
holds_turn(What) :- part_of_action(What), not may_be_cut_short(What).

%! rule tm/reward.waive restriction
%! en Giving up a reward: free spades, a free building, a bridge or a cult step may be left unused.
%! cs Vzdání se odměny: lopaty zdarma, budovu zdarma, most či posun v kultu lze nechat nevyužité.

understood :- does(waive(_, _)).

% may_give_up: the mover has what the command gives up.
may_give_up :- does(waive(What, Count)), mover(Faction), owed(Faction, What, Held), Count <= Held.
uses(Faction, What, Count) :- does(waive(What, Count)), mover(Faction).
applies("tm/reward.waive", waives(Faction, Count, What)) :- does(waive(What, Count)), mover(Faction).
broken("tm/reward.waive", nothing_to_waive(Faction, Count, What)) :-
    does(waive(What, Count)), mover(Faction), not may_give_up.
