% The rules of Fire & Ice that a house rule cannot switch off, as the factions cannot be played without them.

indispensable(
    "tm/setup.terrain"; "tm/transform.fixed"; "tm/transform.ice"; "tm/transform.volcano"; "tm/volcano.spades";
    "tm/faction.yetis"; "tm/faction.acolytes"; "tm/faction.dragonlords"; "tm/faction.riverwalkers";
    "tm/riverwalkers.unlock"; "tm/stronghold.shapeshifters"
).
