% The Alchemists.

%! rule tm/faction.alchemists restriction
%! en Alchemists: they may turn a point into a coin, and two coins into a point.
%! cs Alchymisté: smějí měnit bod na minci a dvě mince na bod.

% Their own rates, also in final scoring.
offered_rate("tm/faction.alchemists", Rate) :- own_rate(Rate).
applies("tm/faction.alchemists", as_written) :- coins_at_end(Faction, _), faction_rate(Faction, coins, vp, _).

% No source says whether they may use them outside their own turn.
unsettled("tm/turn.convert", key(alchemists, timing), alchemists_timing) :- untimely_conversion(_), own_rate(_).

%! rule tm/stronghold.alchemists effect
%! en The Alchemists' stronghold: 12 power when it is built, and from then on 2 power for each spade.
%! cs Pevnost alchymistů: 12 energie při postavení a od té doby 2 energie za každou lopatu.

stronghold_rule(alchemists, "tm/stronghold.alchemists").
gains("tm/stronghold.alchemists", alchemists, power, Count * Power) :-
    building(alchemists, _, stronghold), spades_rewarded(alchemists, Count), ability(alchemists, spade, power, Power).

%! rule tm/2.3a effect specific
%! en The Alchemists' power needs a used spade: a spade that they receive and do not use gives none.
%! cs Energie alchymistů je za použitou lopatu: lopata, kterou dostanou a nepoužijí, žádnou nedá.

used_spade_ruling(alchemists, "tm/2.3a") :- building(alchemists, _, stronghold).

% Their board is made for their ability, so a house rule cannot switch it off.
indispensable("tm/faction.alchemists").
