% The numbers in the factions' abilities and strongholds.

% leap_ability(Faction, Kind, Resource, VP): the faction has a tunnel or a carpet, paid in this resource, which scores.
% leap_terms(Faction, Strongholds, Skipped, Fee): the spaces that it skips and its price, with 0 or 1 stronghold.
leap_ability(dwarves, tunnel, workers, 4).  leap_terms(dwarves, 0, 1, 2).  leap_terms(dwarves, 1, 1, 1).
leap_ability(fakirs, carpet, priests, 4).  leap_terms(fakirs, 0, 1, 1).  leap_terms(fakirs, 1, 2, 1).

% ability(Faction, Occasion, Resource, Amount): the number in a faction's ability.
ability(halflings, spade, vp, 1).
ability(alchemists, spade, power, 2).  % with the stronghold
ability(darklings, priest_spade, vp, 2).
ability(witches, town, vp, 5).
ability(swarmlings, town, workers, 3).
ability(cultists, power_taken, cult_step, 1).
ability(cultists, power_declined, power, 1).
ability(engineers, pass, vp, 3).  % for each bridge, with the stronghold
ability(giants, transform, spades, 2).
ability(chaosmagicians, temple, favor_tile, 2).

% faction_rate(Faction, Give, Get, Rate): a faction's own conversion, of so many for one.
faction_rate(alchemists, vp, coins, 1).
faction_rate(alchemists, coins, vp, 2).

% stronghold_reward(Faction, Reward, Amount): once, when it is built
stronghold_reward(halflings, spades, 3).
stronghold_reward(cultists, vp, 7).
stronghold_reward(alchemists, power, 12).
stronghold_reward(darklings, exchange, 3).
stronghold_reward(mermaids, shipping, 1).
stronghold_reward(auren, favor_tile, 1).

% stronghold_action(Faction, Action): the special action that the stronghold unlocks.
stronghold_action(auren, "ACTA").  action_reward("ACTA", auren_step, 2).
stronghold_action(chaosmagicians, "ACTC").  action_reward("ACTC", action, 2).
stronghold_action(giants, "ACTG").  action_reward("ACTG", spades, 2).
stronghold_action(nomads, "ACTN").  action_reward("ACTN", sandstorm, 1).
stronghold_action(swarmlings, "ACTS").  action_reward("ACTS", free_upgrade, 1).
stronghold_action(witches, "ACTW").  action_reward("ACTW", ride, 1).

% faction_action(Faction, Action, Resource, Cost): any number of times a round
faction_action(engineers, "ACTE", workers, 2).  action_reward("ACTE", bridge, 1).
