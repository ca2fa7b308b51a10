% Which hexes a player can reach to transform or build. leaps.lp adds tunnels and carpets.

%! rule tm/adjacent.reach restriction general
%! en Reach: a hex is in reach if it is directly or indirectly adjacent to one of the player's buildings.
%! cs Dosah: pole je v dosahu, sousedí-li přímo nebo nepřímo s některou hráčovou budovou.

% target(Hex): the step needs this hex to be in reach.
% next_door(Hex, From): the mover's building on From is directly adjacent. One built in this action is not (FAQ 1.1e).
next_door(Hex, From) :-
    target(Hex), mover(Faction), beside(Hex, Faction, From, _), not just_built(From), not river_bound(Faction).

% Otherwise follow the river, beyond the player's shipping, so as to say how much is missing.
longest_voyage(Last + Extra) :- Last = #max { Level : shipping_track(_, _, Level) }, extra_shipping(_, Extra).
follows_river(Faction, Hex, Limit) :-
    target(Hex), not next_door(Hex, _), mover(Faction), shipping_track(Faction, _, _), longest_voyage(Limit),
    not reach_survey.

% ship_range(Range): how many river spaces the mover can cross now. FAQ 1.7b, below, adds the shipping card.
ship_range(Level) :- mover(Faction), level(Faction, shipping, Level), not card_shipping(_).

% shipped(Hex): the mover's shipping reaches the hex.
shipped(Hex) :- by_river(_, Hex, _, Length), ship_range(Range), Length <= Range.

% river_route(Hex, From, Length): the shortest way by river to the target, from a building of the mover's.
river_route(Hex, From, Length) :-
    target(Hex), by_river(Faction, Hex, _, _),
    (Length, From) = #min { (Each, Start) : by_river(Faction, Hex, Start, Each) }.

% ship_would_join(Hex, From): shipping would reach the hex if the mover had a building on From.
ship_would_join(Hex, From) :-
    sails(_, Hex, River, Length), not reached(Hex), shore(River, From), ship_range(Range), Length <= Range.

% reached(Hex): the target is in reach.
reached(Hex) :- next_door(Hex, _).
reached(Hex) :- shipped(Hex).

% reach_waived: a house rule has switched off a rule that demands reach of this step.
reach_waived :- switched_off("tm/adjacent.reach"), not reach_survey.
reached(Hex) :- target(Hex), reach_waived.

% unreached(Hex): the target is out of reach, and no other ruling says why.
% out_of_reach_explained(Hex): the hex is out of reach for a reason that another ruling gives.
unreached(Hex) :- target(Hex), not reached(Hex), not out_of_reach_explained(Hex).

% reach_rule(Rule): a rule that demands reach of this step, and so is cited with it.
reach_rule("tm/adjacent.reach").

% out_of_reach(Detail): how the target is out of reach.
out_of_reach(too_far_to_sail(Hex, From, Length, Faction, Range)) :-
    unreached(Hex), river_route(Hex, From, Length), mover(Faction), ship_range(Range).
out_of_reach(out_of_reach(Hex, Faction)) :- unreached(Hex), not river_route(Hex, _, _), mover(Faction).
broken(Rule, Detail) :- out_of_reach(Detail), reach_rule(Rule).
rests_on(key(players, Faction, shipping)) :- river_route(_, _, _), mover(Faction).

% in_reach(Detail): how the target is reached.
in_reach(next_door(Hex, From)) :- next_door(Hex, From), touches(Hex, From).
in_reach(over_bridge(Hex, From)) :- next_door(Hex, From), bridged(Hex, From).
in_reach(by_ship(Hex, From, Length, Range)) :- shipped(Hex), river_route(Hex, From, Length), ship_range(Range).
applies(Rule, Detail) :- in_reach(Detail), reach_rule(Rule).

%! rule tm/1.7b restriction
%! en The shipping card: its extra shipping works in the action phase only, so not for cult-bonus spades.
%! cs Svitek s plavbou: plavbu zvyšuje jen ve fázi akcí, takže ne pro lopaty z bonusů z kultů.

% The card adds to the range in the action phase, and not in the cult-bonus phase.
card_shipping(Extra) :- mover(Faction), bonus(Faction, Card), extra_shipping(Card, Extra).
ship_range(Level + Extra) :- mover(Faction), level(Faction, shipping, Level), card_shipping(Extra), phase(actions).
ship_range(Level) :- mover(Faction), level(Faction, shipping, Level), phase(cult_bonus), not switched_off("tm/1.7b").
ship_range(Level + Extra) :-
    mover(Faction), level(Faction, shipping, Level), card_shipping(Extra), switched_off("tm/1.7b").

% card_needed(Hex): only the card's extra shipping would reach the hex.
card_needed(Hex) :-
    river_route(Hex, _, Length), card_shipping(Extra), mover(Faction), level(Faction, shipping, Level), Level < Length,
    Length <= Level + Extra.
applies("tm/1.7b", card_ships(Hex)) :- card_needed(Hex).
broken("tm/1.7b", card_idle(Hex)) :- card_needed(Hex), phase(cult_bonus).
rests_on(key(players, Faction, bonus)) :-
    out_of_reach(too_far_to_sail(_, _, Length, Faction, Range)), extra_shipping(_, Extra), Length <= Range + Extra,
    phase(actions).
applies("tm/1.7b", card_not_needed(Hex)) :- shipped(Hex), card_shipping(_), phase(cult_bonus).

% Nor does it link an area in final scoring.
withheld("tm/1.7b", card_links_nothing(Faction)) :- scoring_game, bonus(Faction, Card), extra_shipping(Card, _).
