% The Auren.

%! rule tm/stronghold.auren restriction
%! en The Auren's stronghold: a favor tile when it is built, and once a round two steps in one cult (ACTA).
%! cs Pevnost víl: prémiová destička při postavení a jednou za kolo dva kroky v jednom kultu (ACTA).

stronghold_rule(auren, "tm/stronghold.auren").

% The action's steps are owed as a kind of their own, and are taken before any other.
choice_name(auren_step, "auren-step").
stepping_as(auren_step, Held) :- mover(Faction), owed(Faction, auren_step, Held).
other_steps_first :- mover(Faction), owed(Faction, auren_step, _).
auren_steps(Cult, Count) :- does(step(Cult, Count)), may_step(auren_step).
advances("tm/stronghold.auren", Cult, Count) :- auren_steps(Cult, Count).

% They are a part of the action. The turn waits for the first of them; the second may be left.
part_of_action(auren_step).
may_be_cut_short(auren_step).
continues_action :- auren_steps(_, _).
adds(this_action(stepping(Cult))) :- auren_steps(Cult, _).
turn_held :- owed(Faction, auren_step, _), not this_action(stepping(_)).
lapses(Faction, auren_step) :- action_over, owed(Faction, auren_step, _).

%! rule tm/2.5a effect specific
%! en The bracket on the Auren's stronghold: it only repeats that space 10 needs a key. The action itself needs no town.
%! cs Závorka u pevnosti víl: jen opakuje, že na desítku je třeba klíč. Samotná akce žádné město nevyžaduje.

applies("tm/2.5a", key_used(auren, Cult)) :- auren_steps(Cult, _), reaches_top(Cult), not keyless.
withheld("tm/2.5a", no_key(auren, Cult)) :- auren_steps(Cult, _), short_of_key(Cult).
applies("tm/2.5a", no_town_needed) :- auren_steps(Cult, _), not wants_top(Cult).

%! rule tm/2.5b restriction specific
%! en The Auren's steps stay together: up to two in a single cult, never one each in two.
%! cs Kroky víl patří k sobě: nejvýše dva v jediném kultu, nikdy po jednom ve dvou.

% The second step goes to another cult than the first.
auren_split(Cult, Other) :- auren_steps(Cult, _), this_action(stepping(Other)), Other != Cult.
broken(("tm/2.5b"; "tm/stronghold.auren"), steps_split(Cult, Other)) :- auren_split(Cult, Other).

% More steps are taken than the action gives.
broken("tm/2.5b", Detail) :- unearned_steps(Detail), stepping_as(auren_step, _), not switched_off("tm/2.5b").
broken("tm/2.5b", Detail) :- unearned_steps(Detail), this_action(stepping(_)), not switched_off("tm/2.5b").
applies("tm/2.5b", steps_together(Cult)) :- auren_steps(Cult, _).
