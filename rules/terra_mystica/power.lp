% The three bowls of power.

%! rule tm/power.spend restriction
%! en Spending power: only tokens in bowl III can be spent, and they go to bowl I.
%! cs Utrácení energie: utratit lze jen žetony ze třetí sféry; přesouvají se do první.

power_short(F, Paid, Third) :- pays(_, F, power, _), flow(F, power, Paid, _), bowls(F, (_, _, Third)), Paid > Third.
broken(("tm/power.spend"; "tm/cost.pay"), power_short(F, Paid, Third)) :- power_short(F, Paid, Third).
broken(Rule, power_short(F, Paid, Third)) :- power_short(F, Paid, Third), pays(Rule, F, power, _).
applies("tm/power.spend", spends_power(F, Paid)) :- flow(F, power, Paid, _), Paid > 0.
broken("tm/power.spend", more_than_exist(F, Paid, power, Most)) :-
    unstated(F, power, _), flow(F, power, Paid, _), pieces(power, Most), Paid > Most.

%! say power_short(F, Paid, Third)
%! en This costs {Paid*power}, and the {F} have {Third} in bowl III.
%! cs Stojí to {Paid*power:acc}, ale {F} mají ve třetí sféře {Third}.
%! say spends_power(F, Paid)
%! en The {F} move {Paid*token} from bowl III to bowl I.
%! cs {F} přesouvají {Paid*token:acc} ze třetí sféry do první.

%! rule tm/power.gain effect
%! en Gaining power: each power moves a token from bowl I to II or, once I is empty, from II to III;
%!    with all tokens in III the rest is lost.
%! cs Zisk energie: každá energie přesune žeton z první sféry do druhé, a je-li první prázdná, z druhé do třetí;
%!    jsou-li všechny ve třetí, zbytek propadá.

% Power is spent before any is gained.
charging(F, Gained, First + Paid, Second, Third - Paid) :-
    flow(F, power, Paid, Gained), bowls(F, (First, Second, Third)).
sets(bowls(F, (First - Gained, Second + Gained, Third))) :- charging(F, Gained, First, Second, Third), Gained <= First.
sets(bowls(F, (0, 2 * First + Second - Gained, Third + Gained - First))) :-
    charging(F, Gained, First, Second, Third), First < Gained, not overflowing(F, _, _).
overflowing(F, Gained, 2 * First + Second) :- charging(F, Gained, First, Second, _), Gained > 2 * First + Second.
sets(bowls(F, (0, 0, First + Second + Third))) :- overflowing(F, _, _), charging(F, _, First, Second, Third).

applies("tm/power.gain", charges(F, Gained)) :- charging(F, Gained, _, _, _), Gained > 0, not overflowing(F, _, _).
applies("tm/power.gain", overflows(F, Gained, Room)) :- overflowing(F, Gained, Room).

%! say charges(F, Gained)
%! en The {F} gain {Gained*power}, emptying bowl I first.
%! cs {F} získávají {Gained*power:acc}; nejprve se vyprazdňuje první sféra.
%! say overflows(F, Gained, Room)
%! en The {F} are due {Gained*power}, but their bowls take only {Room}; the rest is lost.
%! cs {F} mají dostat {Gained*power:acc}, ale jejich sféry pojmou jen {Room}; zbytek propadá.

%! rule tm/power.sacrifice restriction
%! en Sacrificing power: one token in bowl II leaves the game so that another moves from II to III.
%! cs Obětování energie: jeden žeton z druhé sféry opustí hru a další se přesune z druhé do třetí.

understood :- does(burn(_)).
converts(power) :- does(burn(_)).
cannot_burn(burn_short(F, Count, 2 * Count, Second)) :-
    does(burn(Count)), mover(F), bowls(F, (_, Second, _)), 2 * Count > Second.
cannot_burn(more_than_exist(F, 2 * Count, token, Most)) :-
    does(burn(Count)), mover(F), pieces(power, Most), Count > Most / 2.
broken("tm/power.sacrifice", Detail) :- cannot_burn(Detail).
applies("tm/power.sacrifice", burns(F, Count)) :- does(burn(Count)), mover(F).
sets(bowls(F, (First, Second - 2 * Count, Third + Count))) :-
    does(burn(Count)), mover(F), bowls(F, (First, Second, Third)).

%! say burn_short(F, Count, Needed, Second)
%! en Sacrificing {Count} takes {Needed*token} in bowl II, and the {F} have {Second}.
%! cs Obětovat {Count*power:acc} znamená mít ve druhé sféře {Needed*token:acc}, ale {F} tam mají {Second}.
%! say burns(F, Count)
%! en The {F} remove {Count*token} from bowl II and move as many to bowl III.
%! cs {F} odstraňují z druhé sféry {Count*token:acc} a stejný počet přesouvají do třetí.
