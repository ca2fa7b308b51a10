% The base game alone. These are the places at which an expansion changes a general rule; here none of them holds.

% starts_on(Faction, Terrain): during setup, the faction builds on this terrain instead of its own.
#defined starts_on/2.
% off_the_cycle(Hex): the hex is not transformed by steps round the terrain cycle.
#defined off_the_cycle/1.
% spadeless(Faction): the faction never holds a spade.
#defined spadeless/1.
% river_bound(Faction): direct adjacency gives the faction no reach.
#defined river_bound/1.
% own_power_value(Faction, Building, Value): the faction's building has another power value than usual.
#defined own_power_value/3.
% power_discount(Faction, Power): the faction pays so much less for a power action.
#defined power_discount/2.
% may_repeat_action: the mover may take a power action that has been taken.
#defined may_repeat_action/0.
% expansion_action(Action): the expansion's own rules deal with this action.
#defined expansion_action/1.
% chooses_instead(Faction, Resource): the player does not gain this resource at once, but is owed a choice.
#defined chooses_instead/2.
% bonus_to_choose: a cult bonus waits for a player's choice.
#defined bonus_to_choose/0.
% priest_aside(Faction, Place): one of the player's priests lies there, out of the supply.
#defined priest_aside/2.
% pays_with_steps: the mover steps back in a cult in order to pay for something.
#defined pays_with_steps/0.
% gains_tokens(Faction): the faction can get new power tokens, so it may have more than a player's usual number.
#defined gains_tokens/1.
% extra_steps(Steps): the mover's priest gives so many more steps than usual.
#defined extra_steps/1.
% with_tokens(Faction, First, Second, Third): the player's bowls once the step's tokens have come or gone.
#defined with_tokens/4.
