% The rules that a house rule cannot switch off: each says both what a move may be and what it does, or "off"
% could mean several things.

indispensable(
    "tm/1.2a"; "tm/1.5c"; "tm/1.6a"; "tm/1.9a"; "tm/1.10c"; "tm/2.1f"; "tm/2.4a"; "tm/2.4b"; "tm/2.6b";
    "tm/action.power"; "tm/bridge.place"; "tm/convert.rate"; "tm/cost.pay"; "tm/cult.priest"; "tm/cult.step";
    "tm/digging.advance"; "tm/favor.take"; "tm/pass.after"; "tm/pass.card"; "tm/power.sacrifice"; "tm/power.spend";
    "tm/reward.waive"; "tm/round.phases"; "tm/shipping.advance"; "tm/spade.no-store"; "tm/town.found"; "tm/town.grow";
    "tm/town.reward"; "tm/transform.target"; "tm/turn.drop"
).
