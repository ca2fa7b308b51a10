% Phase III: the scoring tile's cult bonus, and the spades that it gives.

%! rule tm/cleanup.cult restriction
%! en Cult bonuses: after rounds 1 to 5, each player gets the scoring tile's bonus once for each full multiple of
%!    its requirement.
%! cs Bonusy z kultů: po 1. až 5. kole dostane každý hráč bonus bodovací destičky za každý celý násobek jejího
%!    požadavku.

paying_bonus :- does(cult_bonus).
standing_in(F, Cult, Space) :- paying_bonus, cult(F, Cult, Space).
standing_in(F, priests_placed, Placed) :-
    paying_bonus, seat(F, _), Placed = #sum { Count, Cult, Steps : priests_on(F, Cult, Steps, Count) }.
reward("tm/cleanup.cult", F, What, (Standing / Per) * Amount) :-
    round(Round), scoring(Round, Tile), cult_bonus(Tile, Counted, Per, What, Amount), standing_in(F, Counted, Standing),
    Standing >= Per.
broken("tm/cleanup.cult", no_bonus_at_end) :- does(cult_bonus), final_round.
rests_on(key((round; scoring))) :- does(cult_bonus).

bonus_spades(F, Count) :- paying_bonus, reward(_, F, spades, Count), not dropped(F).
adds(spades(F, Count)) :- bonus_spades(F, Count).
sets(phase(cult_bonus)) :- paying_bonus.
then(1, nobody, clean_up) :- paying_bonus, not bonus_spades(_, _).
open("spades", still_owed(F, Count, spades)) :- bonus_spades(F, Count).

%! say no_bonus_at_end
%! en The last round has no cult bonus.
%! cs Poslední kolo bonusy z kultů nemá.

%! rule tm/cleanup.spades restriction
%! en Cult-bonus spades: they are used at once, in the next round's order and before its income, and earn nothing
%!    from a scoring tile.
%! cs Lopaty z bonusů z kultů: používají se ihned, v pořadí příštího kola a před jeho příjmem, a bodovací destička
%!    za ně nic nedává.

bonus_digging :- does(transform(_, _, _)), phase(cult_bonus).
drops(spades(F, Held)) :- spades_left(_), mover(F), spades(F, Held).
adds(spades(F, Left)) :- spades_left(Left), Left > 0, phase(cult_bonus), mover(F).
applies("tm/cleanup.spades", spades_before_income) :- bonus_digging.
open("spades", still_owed(F, Count, spades)) :- mover(F), spades(F, Count).

digs_first(Other) :- bonus_digging, mover(F), next_key(F, Own), spades(Other, _), next_key(Other, Key), Key < Own.
digs_first(Other) :- bonus_digging, others_turn(Other), spades(Other, _).
disputed("site-spades-any-order", "tm/cleanup.spades", digs_first(Other)) :- digs_first(Other).

% Income waits for the spades, except for the Giants' single one, which is lost.
useless_spade(giants) :- spades(giants, Count), ability(giants, transform, spades, Price), Count < Price.
broken("tm/cleanup.spades", spades_come_first(F)) :- does(income), spades(F, _), not useless_spade(F).
giving_up_spades :- does(income), spades(_, _).
forfeits_bonus_spades(F) :- giving_up_spades, spades(F, _).
then(1, nobody, clean_up) :- giving_up_spades.
then(2, nobody, income) :- giving_up_spades, not reading("site-automatic-phases").

drops(spades(F, Count)) :- forfeits_bonus_spades(F), spades(F, Count).
loses_spades(F, Count) :- forfeits_bonus_spades(F), spades(F, Count).
unconfirmed("refusing-a-bonus-spade", refusal_unsettled) :- phase(cult_bonus), loses_spades(F, _), F != giants.

% The phase ends with the row that uses the last spade. What a row has dug is forgotten with it.
adds(this_turn(bonus_used)) :- phase(cult_bonus), spades_left(_).
adds(this_turn(bonus_used)) :- forfeits_bonus_spades(_).
then(1, nobody, clean_up) :- does(end), this_turn(bonus_used), not spades(_, _).
drops(this_turn(bonus_used)) :- does(end), this_turn(bonus_used).
drops(dug(Hex, Before, Steps)) :- phase(cult_bonus), dug(Hex, Before, Steps).
drops(prepaid(F)) :- does(clean_up), prepaid(F).

%! say spades_before_income
%! en Cult-bonus spades are used before the next income, and no scoring tile pays for them.
%! cs Lopaty z bonusů z kultů se používají před příštím příjmem a bodovací destička za ně nic nedává.
%! say spades_come_first(F)
%! en Income waits until the {F+} use their cult-bonus spades, or give them up with -SPADE.
%! cs Příjem počká, než {F+} použijí lopaty z bonusů z kultů, nebo se jich vzdají příkazem -SPADE.
%! say digs_first(Other)
%! en The {Other+} come earlier in the order, and use their spades first.
%! cs {Other+} jsou v pořadí dřív a své lopaty používají jako první.
%! say refusal_unsettled
%! en The FAQ does not say whether a cult-bonus spade may be refused; terra.snellman.net allows it.
%! cs FAQ neříká, zda lze lopatu z bonusu z kultů odmítnout; terra.snellman.net to dovoluje.

%! rule tm/1.2a restriction
%! en Cult-bonus spades are no action: no workers may be added to them, and no dwelling may be built.
%! cs Lopaty z bonusů z kultů nejsou akcí: nelze k nim přidat dělníky ani postavit usedlost.

broken("tm/1.2a", no_buying_with_bonus) :- does(dig(_)), phase(cult_bonus).
broken("tm/1.2a", no_dwelling_with_bonus) :- does(build(_)), phase(cult_bonus).
% The row that uses the last spade ends the phase, so a dwelling in the next row meets the income.
broken("tm/1.2a", no_dwelling_with_bonus) :- does(build(Hex)), phase(income), transformed(Hex).
broken("tm/1.2a", no_buying_with_bonus) :- bonus_digging, lacks_spades(_), held(_).
applies("tm/1.2a", only_transforms) :- bonus_digging.

%! say no_buying_with_bonus
%! en No spade can be bought to add to cult-bonus spades.
%! cs K lopatám z bonusů z kultů nelze další dokoupit.
%! say no_dwelling_with_bonus
%! en Cult-bonus spades only transform; no dwelling can be built with them.
%! cs Lopaty z bonusů z kultů jen teraformují; usedlost s nimi postavit nelze.
%! say only_transforms
%! en The cult-bonus spades only transform: nothing is bought or built.
%! cs Lopaty z bonusů z kultů jen teraformují: nic se nedokupuje ani nestaví.

%! rule tm/1.2b restriction
%! en Where cult-bonus spades go: on one hex or several, each directly or indirectly adjacent to a building of yours.
%! cs Kam patří lopaty z bonusů z kultů: na jedno nebo více polí, která přímo či nepřímo sousedí s vaší budovou.
