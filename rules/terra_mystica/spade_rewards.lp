% What spades earn: the round's points, and the rewards of the Halflings, the Alchemists and the Darklings.

% rewarded(F, Count): the spades that earn their rewards in this step.
rewarded(F, Count) :- spends(Count), mover(F), not prepaid(F).
rewarded(F, Count) :- receives(F, Count), reading("site-spades-on-receipt").
adds(prepaid(F)) :- receives(F, _), reading("site-spades-on-receipt").
turns_on("site-spades-on-receipt") :- loses_spades(_, _).
turns_on("site-spades-on-receipt") :- receives(F, _), use_rule(F, _).

scores(spade, Count) :- rewarded(_, Count), phase(actions).

%! rule tm/faction.halflings effect
%! en Halflings: they score a point for each spade, wherever it comes from.
%! cs Půlčíci: získávají bod za každou lopatu, ať pochází odkudkoli.
%! rule tm/2.2a effect specific
%! en The Halflings' point needs a used spade: a spade that they receive and do not use scores nothing.
%! cs Bod půlčíků je za použitou lopatu: lopata, kterou dostanou a nepoužijí, nic nevynese.

gains("tm/faction.halflings", halflings, vp, Count * Points) :-
    seat(halflings, _), rewarded(halflings, Count), ability(halflings, spade, vp, Points).
use_rule(halflings, "tm/2.2a").

%! rule tm/stronghold.alchemists effect
%! en The Alchemists' stronghold: 12 power when it is built, and from then on 2 power for each spade.
%! cs Pevnost alchymistů: 12 energie při postavení a od té doby 2 energie za každou lopatu.
%! rule tm/2.3a effect specific
%! en The Alchemists' power needs a used spade: a spade that they receive and do not use gives none.
%! cs Energie alchymistů je za použitou lopatu: lopata, kterou dostanou a nepoužijí, žádnou nedá.

gains("tm/stronghold.alchemists", alchemists, power, Count * Power) :-
    building(alchemists, _, stronghold), rewarded(alchemists, Count), ability(alchemists, spade, power, Power).
use_rule(alchemists, "tm/2.3a") :- building(alchemists, _, stronghold).

applies(Rule, used_spades_count(F, Count)) :- use_rule(F, Rule), mover(F), spends(Count).
withheld(Rule, unused_spades_count_not(F, Left)) :- use_rule(F, Rule), loses_spades(F, Left), not prepaid(F).
withheld(Rule, spades_count_when_used(F)) :-
    use_rule(F, Rule), reward(_, F, spades, _), not reading("site-spades-on-receipt").
differs("site-spades-on-receipt", Rule, unused_spades_count_not(F, Left)) :-
    use_rule(F, Rule), loses_spades(F, Left), prepaid(F).

%! say used_spades_count(F, Count)
%! en The {F} use {Count*spades}, and are rewarded for those that they use.
%! cs {F} používají {Count*spades:acc} a odměnu mají právě za použité lopaty.
%! say unused_spades_count_not(F, Left)
%! en The {F} earn nothing for {Left*spades} that they do not use.
%! cs {F} nechávají {Left*spades:acc} bez užitku a za nepoužité lopaty nic nedostanou.
%! say spades_count_when_used(F)
%! en Receiving spades earns the {F} nothing until they use them.
%! cs Za samotný zisk lopat {F} nic nedostávají, odměna přijde až s jejich použitím.

%! rule tm/faction.darklings effect
%! en Darklings: they buy spades with priests instead of workers, and score 2 points for each so bought.
%! cs Temnojedi: lopaty kupují za šamany místo dělníků a za každou takto koupenou mají 2 body.
%! rule tm/2.7a effect specific
%! en The Darklings' 2 points need a priest: spades from any other source do not score them.
%! cs Dva body temnojedů jsou za šamana: lopaty z jakéhokoli jiného zdroje je nevynášejí.

gains("tm/faction.darklings", darklings, vp, Count * Points) :-
    mover(darklings), buys(Count), ability(darklings, priest_spade, vp, Points).
applies("tm/2.7a", priest_spades(Count)) :- mover(darklings), buys(Count).
withheld("tm/2.7a", no_priest_spent) :- reward(_, darklings, spades, _).
withheld("tm/2.7a", no_priest_spent) :- mover(darklings), bonus_digging.

%! say priest_spades(Count)
%! en The Darklings pay for {Count*spades} with priests, and only such spades score their points.
%! cs Temnojedi platí šamany za {Count*spades:acc} a jen takové lopaty jim vynášejí body.
%! say no_priest_spent
%! en No priest is spent on free spades, so the Darklings do not score their 2 points for them.
%! cs Lopaty zdarma nestojí šamana, takže za ně temnojedi své 2 body nedostávají.
