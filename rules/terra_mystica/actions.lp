% Power actions, special actions, and the two advances.

understood :- does(action(_)).
begins_action :- does(action(_)).
adds(this_action(special)) :- does(action(_)).

% action_rule(Action, Rule): the rule under which the mover has this action.
reward(Rule, F, What, Amount) :- action_rule(Action, Rule), action_reward(Action, What, Amount), mover(F).

%! rule tm/action.power restriction
%! en Power actions: each is paid from bowl III, and is then closed to everyone for the round.
%! cs Akce za energii: každá se platí ze třetí sféry a do konce kola je pak pro všechny uzavřená.

action_rule(Action, "tm/action.power") :- does(action(Action)), power_action(Action, _).
pays("tm/action.power", F, power, Power) :- does(action(Action)), power_action(Action, Power), mover(F).
broken("tm/action.power", action_taken(Action)) :- does(action(Action)), taken(Action).
adds(taken(Action)) :- does(action(Action)), power_action(Action, _).

%! say action_taken(Action)
%! en {Action} has been taken this round.
%! cs Akce {Action} už byla v tomto kole použita.

%! rule tm/action.special restriction
%! en Special actions: that of a stronghold, a bonus card or a favor tile is its owner's action, once a round.
%! cs Speciální akce: akci pevnosti, svitku či prémiové destičky smí majitel zahrát jednou za kolo jako svou akci.

special(Action) :- does(action(Action)), not power_action(Action, _), not faction_action(_, Action, _, _).
action_rule(Action, "tm/action.special") :- special(Action), mover(F), bonus(F, Action).
action_rule(Action, "tm/action.special") :- special(Action), mover(F), favor(F, Action).
action_rule(Action, Rule) :- special(Action), stronghold_action(F, Action), has_stronghold(F), stronghold_rule(F, Rule).
adds(this_action(stronghold)) :- special(Action), stronghold_action(_, Action).
adds(used(F, Action)) :- special(Action), mover(F).

unavailable(lacks_tile(F, Action)) :- special(Action), tile(Action, _, _), not action_rule(Action, _), mover(F).
unavailable(no_action_on(Action)) :- action_rule(Action, _), not action_reward(Action, _, _).
unavailable(lacks_stronghold(F, Action)) :-
    special(Action), mover(F), stronghold_action(F, Action), not has_stronghold(F).
unavailable(others_action(Action, Owner)) :- special(Action), stronghold_action(Owner, Action), not mover(Owner).
unavailable(action_used(F, Action)) :- special(Action), mover(F), used(F, Action).
broken("tm/action.special", Detail) :- unavailable(Detail).
broken(Rule, Detail) :-
    unavailable(Detail), special(Action), stronghold_action(Owner, Action), stronghold_rule(Owner, Rule).
applies("tm/action.special", action_unused(F, Action)) :- special(Action), mover(F).
rests_on(key(players, F, bonus)) :- special(Action), tile(Action, bonus_card, _), mover(F).
rests_on(key(players, F, favors)) :- special(Action), tile(Action, favor_tile, _), mover(F).

%! say lacks_tile(F, Action)
%! en The {F} do not hold {Action}.
%! cs {F} nemají {Action}.
%! say no_action_on(Action)
%! en {Action} carries no action.
%! cs {Action} žádnou akci nenabízí.
%! say lacks_stronghold(F, Action)
%! en The {F} need their stronghold for {Action}.
%! cs {F} potřebují k akci {Action} pevnost.
%! say others_action(Action, Owner)
%! en {Action} belongs to the {Owner}.
%! cs {Action} je akce {Owner:gen}.
%! say action_used(F, Action)
%! en The {F} have used {Action} this round.
%! cs {F} už mají akci {Action} v tomto kole vyčerpanou.
%! say action_unused(F, Action)
%! en The {F} have {Action}, and have not used it this round.
%! cs {F} mají akci {Action} a v tomto kole je dosud nevyužitá.

%! rule tm/faction.engineers restriction
%! en Engineers: as an action, any number of times a round, they may build a bridge for 2 workers (ACTE).
%! cs Gnómové: jako akci smějí libovolněkrát za kolo postavit most za 2 dělníky (ACTE).

action_rule(Action, "tm/faction.engineers") :- does(action(Action)), faction_action(F, Action, _, _).
pays("tm/faction.engineers", F, Resource, Cost) :-
    does(action(Action)), mover(F), faction_action(F, Action, Resource, Cost).
broken("tm/faction.engineers", others_action(Action, Owner)) :-
    does(action(Action)), faction_action(Owner, Action, _, _), not mover(Owner).
