% What all cards share: their numbers, how they are cited, and the `use` command.

has(P, Card) :- card(P, Card).
has(P, Card) :- wonder(P, Card, _).
has(P, Card) :- leader(P, Card).
has(P, Card) :- diplomacy(P, Card, _).

% number(P, Card, Number, Value) is as printed, unless the situation states it: for the card, for its type, or
% for whichever card is played.
stated(P, Card, Number, Value) :- override(P, Card, Number, Value).
stated(P, Card, Number, Value) :-
    override(P, Type, Number, Value), focus_card(Card, Type, _), not override(P, Card, Number, _).
stated(P, Card, Number, Value) :-
    override(P, any, Number, Value), resolving(Type, Card),
    not override(P, Card, Number, _), not override(P, Type, Number, _).
number(P, Card, Number, Value) :- has(P, Card), stated(P, Card, Number, Value).
number(P, Card, Number, Value) :- has(P, Card), printed(Card, Number, Value), not stated(P, Card, Number, _).
my(Card, Number, Value) :- mover(P), number(P, Card, Number, Value).
this_card(Number, Value) :- resolving(_, Card), my(Card, Number, Value).

% helps(Card, Detail): its ability takes effect. considered(Card): it was in question. refuses(Card, Detail).
applies(Rule, Detail) :- helps(Card, Detail), card_rule(Card, Rule).
withheld(Rule, idle(Card)) :- considered(Card), not helps(Card, _), card_rule(Card, Rule).
broken(Rule, Detail) :- refuses(Card, Detail), card_rule(Card, Rule).
unconfirmed(Card, single_source(Card)) :- helps(Card, _), single_source(Card).
unconfirmed(Card, single_source(Card)) :- considered(Card), single_source(Card).

%! say idle(Card)
%! en {Card+}: no effect here.
%! cs {Card+}: zde bez účinku.
%! say single_source(Card)
%! en The text of {Card} is not confirmed: it comes from one source, or the sources differ. Check your card.
%! cs Text karty {Card} není potvrzen: pochází z jediného zdroje, nebo se zdroje liší. Ověřte jej na své kartě.

% use(Card, First, Second) names an ability and up to two things; `none` stands for the rest.
uses(Card, First, Second) :- does(use(Card, First, Second)), mover(P), has(P, Card).
refuses(Card, not_held(P, Card)) :- does(use(Card, _, _)), mover(P), not has(P, Card).
helps(Card, as_written) :- uses(Card, _, _), not at_no_set_time(Card).

% at_turn_start(Card) and with_its_card(Card) work once. at_no_set_time(Card) is judged by what follows it.
refuses(Card, only_at_turn_start(Card)) :- uses(Card, _, _), at_turn_start(Card), this_turn(played(_)).
refuses(Card, not_being_resolved(Card)) :- uses(Card, _, _), with_its_card(Card), not resolving(_, Card).
refuses(Card, used_already(Card)) :- uses(Card, _, _), mover(P), used(P, Card).
refuses(Card, used_already(Card)) :- uses(Card, _, _), action(used(Card)).
adds(used(P, Card)) :- uses(Card, _, _), at_turn_start(Card), mover(P).
adds(action(used(Card))) :- uses(Card, _, _), with_its_card(Card).

%! say not_held(P, Card)
%! en {P} does not have {Card}.
%! cs Hráč {P} nemá kartu {Card}.
%! say only_at_turn_start(Card)
%! en {Card} works only at the start of the turn, before a focus card is played.
%! cs Karta {Card} působí jen na začátku tahu, před zahráním akční karty.
%! say not_being_resolved(Card)
%! en {Card} is not the card being resolved.
%! cs Právě se nevyhodnocuje karta {Card}.
%! say used_already(Thing)
%! en {Thing} has been used this turn.
%! cs {Thing}: v tomto tahu už použito.
%! say comes_last(Card)
%! en The ability of {Card} comes after the rest of the card, and it has been used.
%! cs Schopnost karty {Card} přichází na řadu až po zbytku karty a už byla použita.
