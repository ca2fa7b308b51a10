% The Halflings.

%! rule tm/faction.halflings effect
%! en Halflings: they score a point for each spade, wherever it comes from.
%! cs Půlčíci: získávají bod za každou lopatu, ať pochází odkudkoli.

gains("tm/faction.halflings", halflings, vp, Count * Points) :-
    seat(halflings, _), spades_rewarded(halflings, Count), ability(halflings, spade, vp, Points).

%! rule tm/2.2a effect specific
%! en The Halflings' point needs a used spade: a spade that they receive and do not use scores nothing.
%! cs Bod půlčíků je za použitou lopatu: lopata, kterou dostanou a nepoužijí, nic nevynese.

used_spade_ruling(halflings, "tm/2.2a").

%! rule tm/stronghold.halflings effect
%! en The Halflings' stronghold: three free spades at once, and a dwelling may be bought on a hex that they transform.
%! cs Pevnost půlčíků: ihned tři lopaty zdarma; na jednom z takto teraformovaných polí lze koupit usedlost.

stronghold_rule(halflings, "tm/stronghold.halflings").
adds(this_action(special)) :- stronghold_built(halflings).

% The Halflings' stronghold is an upgrade, so its dwelling has no "only building" to fall back on.
broken(("tm/1.1f"; "tm/stronghold.halflings"), stronghold_builds_on_dug(Hex)) :-
    does(build(Hex)), mover(halflings), free_spades(Count), stronghold_reward(halflings, spades, Count),
    vacant(Hex), not dug_in_all(_, _, _).
