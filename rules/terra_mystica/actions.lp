% Power actions and special actions: action(Code).

understood :- does(action(_)).
begins_action :- does(action(_)).
adds(this_action(special)) :- does(action(_)).

% action_rule(Action, Rule): the mover has this action under that rule. It gives what is printed on it.
reward(Rule, Faction, What, Amount) :- action_rule(Action, Rule), action_reward(Action, What, Amount), mover(Faction).

%! rule tm/action.power restriction
%! en Power actions: each is paid from bowl III, and is then closed to everyone for the round.
%! cs Akce za energii: každá se platí ze třetí sféry a do konce kola je pak pro všechny uzavřená.

action_rule(Action, "tm/action.power") :- does(action(Action)), power_action(Action, _).
pays("tm/action.power", Faction, power, Power) :-
    does(action(Action)), power_action(Action, Power), mover(Faction), not power_discount(Faction, _).

% It is open to one player in a round.
broken("tm/action.power", action_taken(Action)) :- does(action(Action)), taken(Action), not may_repeat_action.
adds(taken(Action)) :- does(action(Action)), power_action(Action, _).

%! rule tm/action.special restriction
%! en Special actions: that of a stronghold, a bonus card or a favor tile is its owner's action, once a round.
%! cs Speciální akce: akci pevnosti, svitku či prémiové destičky smí majitel zahrát jednou za kolo jako svou akci.

% A special action is on the mover's bonus card, favor tile or stronghold.
special(Action) :-
    does(action(Action)), not power_action(Action, _), not faction_action(_, Action, _, _),
    not expansion_action(Action).
action_rule(Action, "tm/action.special") :- special(Action), mover(Faction), bonus(Faction, Action).
action_rule(Action, "tm/action.special") :- special(Action), mover(Faction), favor(Faction, Action).
action_rule(Action, Rule) :-
    special(Action), stronghold_action(Faction, Action), mover(Faction), has_stronghold(Faction),
    stronghold_rule(Faction, Rule).
% Without this rule, anyone has any of them.
own_stronghold_action :- special(Action), stronghold_action(Faction, Action), mover(Faction), has_stronghold(Faction).
action_rule(Action, "tm/turn.actions") :- special(Action), switched_off("tm/action.special"), not own_stronghold_action.
no_effect_known :- special(Action), switched_off("tm/action.special"), not action_reward(Action, _, _).
adds(this_action(stronghold)) :- special(Action), stronghold_action(_, Action).
adds(used(Faction, Action)) :- special(Action), mover(Faction).

% It cannot be taken without that tile or stronghold, or a second time.
unavailable(lacks_tile(Faction, Action)) :-
    special(Action), tile(Action, _, _), not action_rule(Action, _), mover(Faction).
unavailable(no_action_on(Action)) :- action_rule(Action, _), not action_reward(Action, _, _).
unavailable(lacks_stronghold(Faction, Action)) :-
    special(Action), mover(Faction), stronghold_action(Faction, Action), not has_stronghold(Faction).
unavailable(others_action(Action, Owner)) :- special(Action), stronghold_action(Owner, Action), not mover(Owner).
unavailable(action_used(Faction, Action)) :- special(Action), mover(Faction), used(Faction, Action).
unavailable(no_action_on(Action)) :-
    switched_off(_), own_stronghold_action, special(Action), not action_rule(Action, _).
broken("tm/action.special", Detail) :- unavailable(Detail).

% A stronghold's own rule is cited too.
broken(Rule, Detail) :-
    unavailable(Detail), special(Action), stronghold_action(Owner, Action), stronghold_rule(Owner, Rule).
applies("tm/action.special", action_unused(Faction, Action)) :- special(Action), mover(Faction).
rests_on(key(players, Faction, bonus)) :- special(Action), tile(Action, bonus_card, _), mover(Faction).
rests_on(key(players, Faction, favors)) :- special(Action), tile(Action, favor_tile, _), mover(Faction).
rests_on(key(players, Faction, stronghold)) :- unavailable(lacks_stronghold(Faction, _)), not building(Faction, _, _).
