% The shipping and digging tracks of the faction board.

understood :- does(advance(_)).
begins_action :- does(advance(_)).

%! rule tm/shipping.advance restriction
%! en Advancing shipping: a priest and 4 coins buy the next level, which scores its points.
%! cs Zlepšení plavby: šaman a 4 mince koupí další stupeň, který vynese své body.

% Shipping rises by one, if it can: as an action, or as a reward.
shipping_rises("tm/shipping.advance") :- does(advance(shipping)).
shipping_rises(Rule) :- reward(Rule, _, shipping, _).
next_shipping(Level + 1, Points) :-
    shipping_rises(_), mover(Faction), level(Faction, shipping, Level), shipping_vp(Faction, Level + 1, Points).
sets(level(Faction, shipping, Level)) :- next_shipping(Level, _), mover(Faction).
gains("tm/shipping.advance", Faction, vp, Points) :- next_shipping(_, Points), mover(Faction).
applies(Rule, free_shipping(Faction, Level)) :- reward(Rule, Faction, shipping, _), next_shipping(Level, _).
withheld(Rule, track_ends(Faction, shipping, Level)) :-
    reward(Rule, Faction, shipping, _), shipping_track(Faction, _, Level), level(Faction, shipping, Level).
rests_on(key(players, Faction, shipping)) :- shipping_rises(_), mover(Faction), shipping_track(Faction, _, _).

% Only the action is paid for.
pays("tm/shipping.advance", Faction, Resource, Cost) :-
    does(advance(shipping)), next_shipping(_, _), mover(Faction), shipping_cost(Resource, Cost).

% The track is at its end, or the faction has tunnels or carpets instead of one.
broken("tm/shipping.advance", track_ends(Faction, shipping, Level)) :-
    does(advance(shipping)), mover(Faction), shipping_track(Faction, _, _), level(Faction, shipping, Level),
    not next_shipping(_, _).
broken(("tm/shipping.advance"; Rule), no_track(Faction, shipping)) :-
    does(advance(shipping)), mover(Faction), leap_ability(Faction, Kind, _, _), leap_rule(Kind, Rule).

%! rule tm/digging.advance restriction
%! en Improving digging: its cost makes each spade a worker cheaper, and scores 6 points.
%! cs Zlevnění lopat: za jeho cenu zlevní každá lopata o dělníka a hráč získá 6 bodů.

% There is a next level if the faction board has a price of spades for it.
next_digging(Level + 1) :-
    does(advance(digging)), mover(Faction), level(Faction, digging, Level), spade_price(Faction, Level + 1, _, _).
sets(level(Faction, digging, Level)) :- next_digging(Level), mover(Faction).
pays("tm/digging.advance", Faction, Resource, Cost) :-
    next_digging(_), mover(Faction), digging_cost(Faction, Resource, Cost).
gains("tm/digging.advance", Faction, vp, Points) :- next_digging(_), mover(Faction), digging_vp(Points).
rests_on(key(players, Faction, digging)) :- next_digging(_), mover(Faction).

% The track is at its end, or the faction has none.
broken("tm/digging.advance", track_ends(Faction, digging, Level)) :-
    does(advance(digging)), mover(Faction), digging_cost(Faction, _, _), level(Faction, digging, Level),
    not next_digging(_).
broken("tm/digging.advance", no_track(Faction, digging)) :-
    does(advance(digging)), mover(Faction), not digging_cost(Faction, _, _).
