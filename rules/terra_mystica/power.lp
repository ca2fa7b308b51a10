% The three bowls of power.

%! rule tm/power.spend restriction
%! en Spending power: only tokens in bowl III can be spent, and they go to bowl I.
%! cs Utrácení energie: utratit lze jen žetony ze třetí sféry; přesouvají se do první.

% power_short(Faction, Paid, Third): the price is more than bowl III holds. The rule that sets it is broken too.
power_short(Faction, Paid, Third) :-
    pays(_, Faction, power, _), paid_and_gained(Faction, power, Paid, _), bowls(Faction, (_, _, Third)), Paid > Third.
broken(("tm/power.spend"; "tm/cost.pay"), power_short(Faction, Paid, Third)) :- power_short(Faction, Paid, Third).
broken(Rule, power_short(Faction, Paid, Third)) :- power_short(Faction, Paid, Third), pays(Rule, Faction, power, _).
applies("tm/power.spend", spends_power(Faction, Paid)) :- paid_and_gained(Faction, power, Paid, _), Paid > 0.

%! rule tm/power.gain effect
%! en Gaining power: each power moves a token from bowl I to II or, once I is empty, from II to III;
%!    with all tokens in III the rest is lost.
%! cs Zisk energie: každá energie přesune žeton z první sféry do druhé, a je-li první prázdná, z druhé do třetí;
%!    jsou-li všechny ve třetí, zbytek propadá.

% power_to_gain(Faction, Gained, First, Second, Third): the step's gain, and the bowls once its price is paid.
power_to_gain(Faction, Gained, First + Paid, Second, Third - Paid) :-
    paid_and_gained(Faction, power, Paid, Gained), bowls(Faction, (First, Second, Third)),
    not with_tokens(Faction, _, _, _).

% The gain fits in bowl I, or goes on to bowl II.
sets(bowls(Faction, (First - Gained, Second + Gained, Third))) :-
    power_to_gain(Faction, Gained, First, Second, Third), Gained <= First.
sets(bowls(Faction, (0, 2 * First + Second - Gained, Third + Gained - First))) :-
    power_to_gain(Faction, Gained, First, Second, Third), First < Gained, not overflowing(Faction, _, _).
applies("tm/power.gain", charges(Faction, Gained)) :-
    power_to_gain(Faction, Gained, _, _, _), Gained > 0, not overflowing(Faction, _, _),
    not unstated(Faction, power, _).

% With bowls that are not given, nobody can say where the tokens end up.
charges_unseen(Faction, Gained) :- power_to_gain(Faction, Gained, _, _, _), Gained > 0, unstated(Faction, power, _).
applies("tm/power.gain", charges_unseen(Faction, Gained)) :- charges_unseen(Faction, Gained).
blurs(Faction, power) :- charges_unseen(Faction, _).

% overflowing(Faction, Gained, Room): the gain is more than the bowls can take.
overflowing(Faction, Gained, 2 * First + Second) :-
    power_to_gain(Faction, Gained, First, Second, _), Gained > 2 * First + Second.
sets(bowls(Faction, (0, 0, First + Second + Third))) :-
    overflowing(Faction, _, _), power_to_gain(Faction, _, First, Second, Third).
applies("tm/power.gain", overflows(Faction, Gained, Room)) :- overflowing(Faction, Gained, Room).

%! rule tm/power.sacrifice restriction
%! en Sacrificing power: one token in bowl II leaves the game so that another moves from II to III.
%! cs Obětování energie: jeden žeton z druhé sféry opustí hru a další se přesune z druhé do třetí.

understood :- does(burn(_)).
converts(power) :- does(burn(_)).

% cannot_burn(Detail): bowl II does not hold two tokens for each one sacrificed.
cannot_burn(burn_short(Faction, Count, 2 * Count, Second)) :-
    does(burn(Count)), mover(Faction), bowls(Faction, (_, Second, _)), 2 * Count > Second.
cannot_burn(more_than_exist(Faction, 2 * Count, token, Most)) :-
    does(burn(Count)), mover(Faction), pieces(power, Most), Count > Most / 2, not unstated(Faction, power, _),
    not gains_tokens(Faction).
broken("tm/power.sacrifice", Detail) :- cannot_burn(Detail).
depends(unknown, key(players, Faction, power), burn_unknown(Faction, 2 * Count)) :-
    does(burn(Count)), Count > 0, mover(Faction), bowls_unknown.
applies("tm/power.sacrifice", burns(Faction, Count)) :- does(burn(Count)), mover(Faction).
sets(bowls(Faction, (First, Second - 2 * Count, Third + Count))) :-
    does(burn(Count)), mover(Faction), bowls(Faction, (First, Second, Third)).
