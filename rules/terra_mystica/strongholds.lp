% What strongholds give, at once or as a special action. Those that change a price or a reward stand beside it.

%! rule tm/upgrade.stronghold effect
%! en The stronghold: building it unlocks the faction's stronghold effect.
%! cs Pevnost: její postavení odemyká zvláštní schopnost rasy.

stronghold_rule(alchemists, "tm/stronghold.alchemists").
stronghold_rule(auren, "tm/stronghold.auren").
stronghold_rule(chaosmagicians, "tm/stronghold.chaosmagicians").
stronghold_rule(cultists, "tm/stronghold.cultists").
stronghold_rule(darklings, "tm/stronghold.darklings").
stronghold_rule(giants, "tm/stronghold.giants").
stronghold_rule(halflings, "tm/stronghold.halflings").
stronghold_rule(mermaids, "tm/stronghold.mermaids").
stronghold_rule(nomads, "tm/stronghold.nomads").
stronghold_rule(swarmlings, "tm/stronghold.swarmlings").
stronghold_rule(witches, "tm/stronghold.witches").

stronghold_built(F) :- does(upgrade(_, stronghold)), mover(F).
applies("tm/upgrade.stronghold", as_written) :- stronghold_built(_).
reward(Rule, F, What, Amount) :- stronghold_built(F), stronghold_reward(F, What, Amount), stronghold_rule(F, Rule).
adds(this_action(special)) :- stronghold_built(halflings).

%! rule tm/stronghold.halflings effect
%! en The Halflings' stronghold: three free spades at once, and a dwelling may be bought on a hex that they transform.
%! cs Pevnost půlčíků: ihned tři lopaty zdarma; na jednom z takto teraformovaných polí lze koupit usedlost.
%! rule tm/stronghold.cultists effect
%! en The Cultists' stronghold: 7 points when it is built.
%! cs Pevnost okultistů: 7 bodů při postavení.
%! rule tm/stronghold.mermaids effect
%! en The Mermaids' stronghold: a step of shipping at once, free of both the priest and the coins, with its points.
%! cs Pevnost mořských panen: ihned stupeň plavby bez placení šamana i mincí, včetně bodů za něj.
%! rule tm/stronghold.chaosmagicians restriction
%! en The Chaos Magicians' stronghold: once a round, two actions in a row (ACTC); passing is one and ends the turn.
%! cs Pevnost mágů: jednou za kolo dvě akce po sobě (ACTC); pasování je jednou z nich a tah ukončuje.
%! rule tm/stronghold.giants restriction
%! en The Giants' stronghold: once a round, two free spades for one reachable hex (ACTG), where a dwelling may be
%!    bought.
%! cs Pevnost obrů: jednou za kolo dvě lopaty zdarma na jedno dosažitelné pole (ACTG), kde lze koupit usedlost.

% The Halflings' stronghold is an upgrade, so its dwelling has no "only building" to fall back on.
broken(("tm/1.1f"; "tm/stronghold.halflings"), stronghold_builds_on_dug(Hex)) :-
    does(build(Hex)), mover(halflings), free_spades(Count), stronghold_reward(halflings, spades, Count),
    vacant(Hex), not dug_in_all(_, _, _).

lapses(F, action) :- does(pass(_)), mover(F), not uncorrected("strict-chaosmagician-sh").
turns_on("site-option-lines") :- does(pass(_)), owed(_, action, _).

%! say stronghold_builds_on_dug(Hex)
%! en The stronghold allows a dwelling only on a hex that its spades transform, and {Hex} is not one.
%! cs Pevnost dovoluje usedlost jen na poli, které její lopaty teraformovaly, a to {Hex} není.

%! rule tm/stronghold.witches restriction
%! en The Witches' stronghold: once a round, a free dwelling on any empty forest hex, in reach or not (ACTW).
%! cs Pevnost čarodějnic: jednou za kolo usedlost zdarma na libovolném volném poli lesa, i mimo dosah (ACTW).

riding :- does(build(_)), mover(F), owed(F, ride, _).
continues_action :- riding.
uses(F, ride, 1) :- riding, mover(F).
broken("tm/stronghold.witches", Detail) :- riding, not_home(Detail).
applies("tm/stronghold.witches", rides(Hex)) :- riding, builds(Hex).

%! say rides(Hex)
%! en The Witches' Ride puts a free dwelling on the forest on {Hex}, whatever the distance.
%! cs Let čarodějnic staví usedlost zdarma v lese na {Hex}, bez ohledu na vzdálenost.

%! rule tm/stronghold.swarmlings restriction
%! en The Swarmlings' stronghold: once a round, a dwelling becomes a trading house free of charge (ACTS).
%! cs Pevnost rybáků: jednou za kolo přestavba usedlosti na obchodní stanici zdarma (ACTS).

upgrading_free :- does(upgrade(_, _)), mover(F), owed(F, free_upgrade, _).
continues_action :- upgrading_free.
uses(F, free_upgrade, 1) :- upgrading_free, mover(F).
broken("tm/stronghold.swarmlings", free_trading_house_only(New)) :-
    upgrading_free, does(upgrade(_, New)), New != trading_house.

%! say free_trading_house_only(New)
%! en The free upgrade is to a trading house, not to a {New}.
%! cs Přestavba zdarma je na obchodní stanici, ne na {New:acc}.

%! rule tm/stronghold.nomads restriction
%! en The Nomads' stronghold: once a round, a sandstorm turns a hex that borders on one of their buildings into
%!    desert, with no spade (ACTN); a dwelling may be bought there.
%! cs Pevnost nomádů: jednou za kolo změní písečná bouře bez lopat pole hraničící s jejich budovou na poušť
%!    (ACTN); lze tam koupit usedlost.
%! rule tm/2.6b restriction specific
%! en Reachable, for the Giants' stronghold: directly or indirectly adjacent to one of their buildings. The
%!    Nomads' sandstorm differs: it needs a shared edge, and crosses neither river nor bridge.
%! cs Dosažitelné pole u pevnosti obrů: přímo či nepřímo sousedí s jejich budovou. Písečná bouře nomádů se liší:
%!    vyžaduje společnou hranu a nepřekoná řeku ani most.

adds(this_action((digging; sandstorm))) :- reward(_, _, sandstorm, _).
storm_on(Hex) :- does(transform(Hex, _, _)), mover(F), owed(F, sandstorm, _).
storm_on(Hex) :- does(build(Hex)), mover(F), owed(F, sandstorm, _).
storming :- storm_on(_).
uses(F, sandstorm, 1) :- storming, mover(F).
asked(Hex, From, Home, any) :-
    storm_on(Hex), does(build(Hex)), vacant(Hex), terrain(Hex, From), mover(F), home(F, Home).
digs(Hex, To, 0) :- storm_on(Hex), asked(Hex, _, To, _).

storm_borders(Hex, From) :- storm_on(Hex), mover(F), touches(Hex, From), building(F, From, _).
applies(("tm/2.6b"; "tm/stronghold.nomads"), storm_borders(Hex, From)) :- storm_borders(Hex, From).
broken(("tm/2.6b"; "tm/stronghold.nomads"), storm_too_far(Hex)) :-
    storm_on(Hex), vacant(Hex), not storm_borders(Hex, _).
broken("tm/stronghold.nomads", storm_makes_desert(To)) :- storming, asked(_, _, To, _), mover(F), not home(F, To).
broken("tm/stronghold.nomads", already(Hex, Terrain)) :- storming, asked(Hex, Terrain, Terrain, _).
reach_rule("tm/2.6b") :- mover(giants), this_action(stronghold).

%! say storm_borders(Hex, From)
%! en The sandstorm reaches {Hex}, which shares an edge with {From+}.
%! cs Písečná bouře na pole {Hex} dosáhne, protože má společnou hranu s {From+}.
%! say storm_too_far(Hex)
%! en The sandstorm needs a shared edge, and {Hex} has none with a building of the Nomads; ships and bridges do not
%!    help.
%! cs Písečná bouře vyžaduje společnou hranu a pole {Hex} žádnou s budovou nomádů nemá; plavba ani most nepomohou.
%! say storm_makes_desert(To)
%! en A sandstorm makes desert, not {To}.
%! cs Písečná bouře vytváří poušť, ne {To:acc}.

%! rule tm/stronghold.darklings restriction
%! en The Darklings' stronghold: once, when it is built, up to three workers become as many priests.
%! cs Pevnost temnojedů: jednou, při postavení, lze až tři dělníky vyměnit za stejný počet šamanů.
%! rule tm/1.10c restriction
%! en Town tile and Darklings' stronghold: they are resolved in either order, so the tile's workers may become
%!    priests at once.
%! cs Destička města a pevnost temnojedů: vyhodnocují se v libovolném pořadí, takže dělníky z destičky lze hned
%!    vyměnit za šamany.

exchange(Workers, Priests) :- does(convert(Workers, workers, Priests, priests)), mover(darklings).
exchanging :- exchange(_, _).
continues_action :- exchanging.
fair_exchange(Count) :- exchange(Count, Count), owed(darklings, exchange, Most), Count <= Most.
pays("tm/stronghold.darklings", darklings, workers, Count) :- fair_exchange(Count).
gains("tm/stronghold.darklings", darklings, priests, Count) :- fair_exchange(Count).
lapses(darklings, exchange) :- exchanging.
lapses(darklings, exchange) :- begins_action, not uncorrected("strict-darkling-sh").
turns_on("site-option-lines") :- exchanging.

broken("tm/stronghold.darklings", exchange_terms(Most)) :-
    exchanging, owed(darklings, exchange, Most), not fair_exchange(_).
broken("tm/stronghold.darklings", exchange_once) :- exchanging, not owed(darklings, exchange, _).
adds(this_action(exchanged)) :- exchanging, owed(darklings, town_tile, _).
applies("tm/1.10c", either_order) :- fair_exchange(_), owed(darklings, town_tile, _).
applies("tm/1.10c", either_order) :- does(town(_)), owed(darklings, exchange, _).
broken("tm/1.10c", exchange_not_split) :- exchanging, this_action(exchanged).

%! say exchange_terms(Most)
%! en The stronghold turns at most {Most*workers} into priests, one for one.
%! cs Pevnost mění na šamany nejvýše {Most*workers:acc}, kus za kus.
%! say exchange_once
%! en The Darklings turn workers into priests only once, as they build their stronghold.
%! cs Temnojedi mění dělníky na šamany jen jednou, při stavbě pevnosti.
%! say either_order
%! en The town tile and the stronghold's exchange may be resolved in either order.
%! cs Destičku města a výměnu z pevnosti lze vyhodnotit v libovolném pořadí.
%! say exchange_not_split
%! en The exchange comes wholly before the town tile or wholly after it, and it has been made.
%! cs Výměna probíhá celá před destičkou města, nebo celá po ní, a už proběhla.
