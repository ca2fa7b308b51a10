% Phase III: the scoring tile's cult bonus, and the spades that it gives.

%! rule tm/cleanup.cult restriction
%! en Cult bonuses: after rounds 1 to 5, each player gets the scoring tile's bonus once for each full multiple of
%!    its requirement.
%! cs Bonusy z kultů: po 1. až 5. kole dostane každý hráč bonus bodovací destičky za každý celý násobek jejího
%!    požadavku.

% paying_bonus: the step pays the cult bonuses.
paying_bonus :- does(cult_bonus).

% The requirement counts spaces in a cult, or priests placed on the cult board.
standing_in(Faction, Cult, Space) :- paying_bonus, cult(Faction, Cult, Space).
standing_in(Faction, priests_placed, Placed) :-
    paying_bonus, seat(Faction, _), Placed = #sum { Count, Cult, Steps : priests_on(Faction, Cult, Steps, Count) }.
reward("tm/cleanup.cult", Faction, What, (Standing / Per) * Amount) :-
    round(Round), scoring(Round, Tile), cult_bonus(Tile, Counted, Per, What, Amount),
    standing_in(Faction, Counted, Standing), Standing >= Per.

% The last round has no cult bonus.
broken("tm/cleanup.cult", no_bonus_at_end) :- does(cult_bonus), final_round.
no_effect_known :- switched_off("tm/cleanup.cult"), does(cult_bonus), final_round.
rests_on(key((round; scoring))) :- does(cult_bonus).

% Spades are kept for their owners to use. If there are none, clean-up follows at once.
bonus_spades(Faction, Count) :-
    paying_bonus, reward(_, Faction, spades, Count), not dropped(Faction), not spadeless(Faction).
adds(spades(Faction, Count)) :- bonus_spades(Faction, Count).
sets(phase(cult_bonus)) :- paying_bonus.
then(1, nobody, clean_up) :- paying_bonus, not bonus_spades(_, _), not bonus_to_choose.
open("spades", still_owed(Faction, Count, spades)) :- bonus_spades(Faction, Count).

%! rule tm/cleanup.spades restriction
%! en Cult-bonus spades: they are used at once, in the next round's order and before its income, and earn nothing
%!    from a scoring tile.
%! cs Lopaty z bonusů z kultů: používají se ihned, v pořadí příštího kola a před jeho příjmem, a bodovací destička
%!    za ně nic nedává.

% bonus_digging: the step transforms with cult-bonus spades.
bonus_digging :- does(transform(_, _, _)), phase(cult_bonus).
drops(spades(Faction, Held)) :- spades_left(_), mover(Faction), spades(Faction, Held).
adds(spades(Faction, Left)) :- spades_left(Left), Left > 0, phase(cult_bonus), mover(Faction).
applies("tm/cleanup.spades", spades_before_income) :- bonus_digging.
open("spades", still_owed(Faction, Count, spades)) :- mover(Faction), spades(Faction, Count).

% A player who is earlier in the next round's order uses theirs first.
digs_first(Other) :-
    bonus_digging, mover(Faction), next_round_order(Faction, Own), spades(Other, _), next_round_order(Other, Key),
    Key < Own.
digs_first(Other) :- bonus_digging, others_turn(Other), spades(Other, _).
disputed("site-spades-any-order", "tm/cleanup.spades", digs_first(Other)) :- digs_first(Other).

% Income waits for the spades.
% useless_spade(Faction): the player's spades can transform nothing, so nobody waits for them.
broken("tm/cleanup.spades", spades_come_first(Faction)) :- does(income), spades(Faction, _), not useless_spade(Faction).

% giving_up_spades: income is called for while spades are unused. They are lost, and clean-up comes first.
giving_up_spades :- does(income), spades(_, _).
then(1, nobody, clean_up) :- giving_up_spades.
then(2, nobody, income) :- giving_up_spades, not reading("site-automatic-phases").

% forfeits_bonus_spades(Faction): the player's cult-bonus spades go unused.
forfeits_bonus_spades(Faction) :- giving_up_spades, spades(Faction, _).
drops(spades(Faction, Count)) :- forfeits_bonus_spades(Faction), spades(Faction, Count).
loses_spades(Faction, Count) :- forfeits_bonus_spades(Faction), spades(Faction, Count).

% No source says whether a player who can use single spades may refuse one.
unconfirmed("refusing-a-bonus-spade", refusal_unsettled) :-
    phase(cult_bonus), loses_spades(Faction, _), not flat_price(Faction, _).

% The phase ends with the row that uses the last spade. What a row has dug is forgotten with it.
adds(this_turn(bonus_used)) :- phase(cult_bonus), spades_left(_).
adds(this_turn(bonus_used)) :- forfeits_bonus_spades(_).
then(1, nobody, clean_up) :- does(end), this_turn(bonus_used), not spades(_, _), not bonus_to_choose.
drops(this_turn(bonus_used)) :- does(end), this_turn(bonus_used).
drops(dug(Hex, Before, Steps)) :- phase(cult_bonus), dug(Hex, Before, Steps).
drops(prepaid(Faction)) :- does(clean_up), prepaid(Faction).

%! rule tm/1.2a restriction
%! en Cult-bonus spades are no action: no workers may be added to them, and no dwelling may be built.
%! cs Lopaty z bonusů z kultů nejsou akcí: nelze k nim přidat dělníky ani postavit usedlost.

% No spade may be bought, outright or to make up a shortfall.
broken("tm/1.2a", no_buying_with_bonus) :- does(dig(_)), phase(cult_bonus).
broken("tm/1.2a", no_buying_with_bonus) :- bonus_digging, lacks_spades(_), spades_held(_).

% No dwelling. The row that uses the last spade ends the phase, so a dwelling in the next row meets the income.
broken("tm/1.2a", no_dwelling_with_bonus) :- does(build(_)), phase(cult_bonus).
broken("tm/1.2a", no_dwelling_with_bonus) :- does(build(Hex)), phase(income), transformed(Hex).
applies("tm/1.2a", only_transforms) :- bonus_digging.

%! rule tm/1.2b restriction
%! en Where cult-bonus spades go: on one hex or several, each directly or indirectly adjacent to a building of yours.
%! cs Kam patří lopaty z bonusů z kultů: na jedno nebo více polí, která přímo či nepřímo sousedí s vaší budovou.

% Each hex is held to the rules of reach.
reach_rule("tm/1.2b") :- phase(cult_bonus).
reach_waived :- switched_off("tm/1.2b"), phase(cult_bonus), not reach_survey.
