% What the Cultists get when their building offers power.

%! rule tm/faction.cultists effect
%! en Cultists: if a neighbour takes power from their building, they take one step in a cult of their choice.
%!    If all who could gain decline, they gain 1 power instead (the erratum of 2013).
%! cs Okultisté: vezme-li si soused energii z jejich stavby, postoupí o krok v libovolném kultu. Odmítnou-li
%!    všichni, kdo ji mohli získat, dostanou místo toho 1 energii (oprava z roku 2013).
%! rule tm/2.8a effect specific
%! en The Cultists' building activity: upgrades set off their ability just as new dwellings do.
%! cs Stavební činnost okultistů: přestavba spouští jejich schopnost stejně jako nová usedlost.

adds(awaited(Build, unanswered)) :- this_build(Build), mover(cultists).
applies("tm/2.8a", cultists_await(Building)) :- offers(_, _), mover(cultists), erects(_, Building).
withheld("tm/2.8a", cultists_alone(Hex)) :- erects(Hex, _), phase(actions), mover(cultists), not offers(_, _).
broken(("tm/2.8a"; "tm/faction.cultists"), cultists_unrewarded) :- unearned(_), mover(cultists).

cultists_rewarded(Build) :- accepts(Build), awaited(Build, _), takes_power(_).
grants("tm/faction.cultists", cultists, cult_step, Steps) :-
    cultists_rewarded(_), ability(cultists, power_taken, cult_step, Steps).
applies("tm/2.8a", cultists_rewarded(F)) :- cultists_rewarded(_), mover(F).
drops(awaited(Build, Status)) :- cultists_rewarded(Build), awaited(Build, Status).

% A neighbour whose bowls are full neither takes power nor declines it.
sets(awaited(Build, declined)) :- declines(Build), awaited(Build, _), mover(F), room(F, Room), Room > 0.
full_bowls(F) :- closes(Build), awaited(Build, _), mover(F), room(F, 0).
withheld("tm/faction.cultists", full_bowls(F)) :- full_bowls(F).
unconfirmed("cultists-full-bowls", full_bowls_unsettled) :- full_bowls(_).

% Once the answer has been made, see whether anyone is left who could take the power.
then(1, nobody, settle_offers) :- closes(_), awaited(_, _).
then(1, nobody, settle_offers) :- does(drop).
understood :- does(settle_offers).
could_take(Build) :- offer(Build, F, _, _), room(F, Room), Room > 0.
all_declined(Build) :- does(settle_offers), awaited(Build, declined), not could_take(Build).
drops(awaited(Build, declined)) :- all_declined(Build).
drops(awaited(Build, unanswered)) :- does(settle_offers), awaited(Build, unanswered), not offer(Build, _, _, _).
gains("tm/faction.cultists", cultists, power, Count * Power) :-
    all_declined(_), Count = #count { Build : all_declined(Build) }, ability(cultists, power_declined, power, Power),
    not uncorrected("errata-cultist-power").
turns_on("site-option-lines") :- all_declined(_).

%! say cultists_await(Building)
%! en The new {Building} is building activity: the Cultists take a cult step if a neighbour takes power.
%! cs {Building} se počítá jako stavební činnost: vezme-li si soused energii, okultisté postoupí v kultu.
%! say cultists_alone(Hex)
%! en No opponent is directly adjacent to {Hex}, so the Cultists get no cult step.
%! cs S polem {Hex} žádný soupeř přímo nesousedí, takže okultisté v kultu nepostoupí.
%! say cultists_unrewarded
%! en The Cultists take one step for each building or upgrade from which a neighbour has taken power, and otherwise
%!    only the steps that an action gives.
%! cs Okultisté mají jeden krok za každou stavbu či přestavbu, z níž si soused vzal energii, a jinak jen kroky,
%!    které jim dá akce.
%! say cultists_rewarded(F)
%! en The {F} take power from the Cultists' building activity, which earns the Cultists a cult step.
%! cs {F} si berou energii ze stavební činnosti okultistů, a ti proto postoupí v kultu.
%! say full_bowls(F)
%! en The bowls of the {F} are full, so their answer gives the Cultists neither a step nor power.
%! cs Sféry {F:gen} jsou plné, takže jejich odpověď nedává okultistům krok ani energii.
%! say full_bowls_unsettled
%! en The FAQ does not cover a neighbour with full bowls; this follows the manual of terra.snellman.net.
%! cs Souseda s plnými sférami FAQ neřeší; verdikt se řídí návodem terra.snellman.net.
