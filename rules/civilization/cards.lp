% What all cards share: their numbers, how they are cited, and the `use` command.

% has(Player, Card): the player has this focus card, wonder, leader or diplomacy card.
has(Player, Card) :- card(Player, Card).
has(Player, Card) :- wonder(Player, Card, _).
has(Player, Card) :- leader(Player, Card).
has(Player, Card) :- diplomacy(Player, Card, _).

% stated(Player, Card, Number, Value): the situation states this number: for the card, else for its type, else for
%     whichever card is played.
stated(Player, Card, Number, Value) :- override(Player, Card, Number, Value).
stated(Player, Card, Number, Value) :-
    override(Player, Type, Number, Value), focus_card(Card, Type, _), not override(Player, Card, Number, _).
stated(Player, Card, Number, Value) :-
    override(Player, any, Number, Value), resolving(Type, Card),
    not override(Player, Card, Number, _), not override(Player, Type, Number, _).

% number(Player, Card, Number, Value): a number of a card that the player has: as stated, or else as printed.
number(Player, Card, Number, Value) :- has(Player, Card), stated(Player, Card, Number, Value).
number(Player, Card, Number, Value) :-
    has(Player, Card), printed(Card, Number, Value), not stated(Player, Card, Number, _).

% own_number(Card, Number, Value): a number of a card that the mover has.
own_number(Card, Number, Value) :- mover(Player), number(Player, Card, Number, Value).

% this_card(Number, Value): a number of the focus card being resolved.
this_card(Number, Value) :- resolving(_, Card), own_number(Card, Number, Value).

% An ability is cited by the rule that words it.
% helps(Card, Detail): its ability takes effect.
% considered(Card): its ability was in question.
% refuses(Card, Detail): the step breaks the card's own terms.
applies(Rule, Detail) :- helps(Card, Detail), card_rule(Card, Rule).
withheld(Rule, idle(Card)) :- considered(Card), not helps(Card, _), card_rule(Card, Rule).
broken(Rule, Detail) :- refuses(Card, Detail), card_rule(Card, Rule).

% A verdict says so if it rests on a card known from one source only.
unconfirmed(Card, single_source(Card)) :- helps(Card, _), single_source(Card).
unconfirmed(Card, single_source(Card)) :- considered(Card), single_source(Card).

% uses(Card, First, Second): the mover uses an ability that they have, on up to two things; `none` stands for the rest.
uses(Card, First, Second) :- does(use(Card, First, Second)), mover(Player), has(Player, Card).
refuses(Card, not_held(Player, Card)) :- does(use(Card, _, _)), mover(Player), not has(Player, Card).
helps(Card, as_written) :- uses(Card, _, _), not at_no_set_time(Card).

% When an ability may be used.
% at_turn_start(Card): once, before a card is played.
% with_its_card(Card): once, while that focus card is resolved.
% at_no_set_time(Card): it is judged by the play that follows it.
refuses(Card, only_at_turn_start(Card)) :- uses(Card, _, _), at_turn_start(Card), this_turn(played(_)).
refuses(Card, not_being_resolved(Card)) :- uses(Card, _, _), with_its_card(Card), not resolving(_, Card).
refuses(Card, used_already(Card)) :- uses(Card, _, _), mover(Player), used(Player, Card).
refuses(Card, used_already(Card)) :- uses(Card, _, _), action(used(Card)).
adds(used(Player, Card)) :- uses(Card, _, _), at_turn_start(Card), mover(Player).
adds(action(used(Card))) :- uses(Card, _, _), with_its_card(Card).
