% The shipping and digging tracks of the faction board.

understood :- does(advance(_)).
begins_action :- does(advance(_)).

%! rule tm/shipping.advance restriction
%! en Advancing shipping: a priest and 4 coins buy the next level, which scores its points.
%! cs Zlepšení plavby: šaman a 4 mince koupí další stupeň, který vynese své body.

% ships(Rule): shipping rises by one, if it can.
ships("tm/shipping.advance") :- does(advance(shipping)).
ships(Rule) :- reward(Rule, _, shipping, _).
next_shipping(Level + 1, Points) :- ships(_), mover(F), level(F, shipping, Level), shipping_vp(F, Level + 1, Points).
sets(level(F, shipping, Level)) :- next_shipping(Level, _), mover(F).
gains("tm/shipping.advance", F, vp, Points) :- next_shipping(_, Points), mover(F).
applies(Rule, free_shipping(F, Level)) :- reward(Rule, F, shipping, _), next_shipping(Level, _).
withheld(Rule, track_ends(F, shipping, Level)) :-
    reward(Rule, F, shipping, _), shipping_track(F, _, Level), level(F, shipping, Level).
rests_on(key(players, F, shipping)) :- ships(_), mover(F), shipping_track(F, _, _).

pays("tm/shipping.advance", F, Resource, Cost) :-
    does(advance(shipping)), next_shipping(_, _), mover(F), shipping_cost(Resource, Cost).
broken("tm/shipping.advance", track_ends(F, shipping, Level)) :-
    does(advance(shipping)), mover(F), shipping_track(F, _, _), level(F, shipping, Level), not next_shipping(_, _).
broken(("tm/shipping.advance"; Rule), no_track(F, shipping)) :-
    does(advance(shipping)), mover(F), leap_ability(F, Kind, _, _), leap_rule(Kind, Rule).

%! rule tm/digging.advance restriction
%! en Improving digging: its cost makes each spade a worker cheaper, and scores 6 points.
%! cs Zlevnění lopat: za jeho cenu zlevní každá lopata o dělníka a hráč získá 6 bodů.

next_digging(Level + 1) :- does(advance(digging)), mover(F), level(F, digging, Level), spade_price(F, Level + 1, _, _).
sets(level(F, digging, Level)) :- next_digging(Level), mover(F).
pays("tm/digging.advance", F, Resource, Cost) :- next_digging(_), mover(F), digging_cost(F, Resource, Cost).
gains("tm/digging.advance", F, vp, Points) :- next_digging(_), mover(F), digging_vp(Points).
rests_on(key(players, F, digging)) :- next_digging(_), mover(F).
broken("tm/digging.advance", track_ends(F, digging, Level)) :-
    does(advance(digging)), mover(F), digging_cost(F, _, _), level(F, digging, Level), not next_digging(_).
broken("tm/digging.advance", no_track(F, digging)) :- does(advance(digging)), mover(F), not digging_cost(F, _, _).

%! say free_shipping(F, Level)
%! en The shipping of the {F} rises to {Level}, free of charge.
%! cs Plavba {F:gen} se zdarma zvyšuje na {Level}.
%! say track_ends(F, Track, Level)
%! en The {F} have {Track} {Level}, the last level on their board.
%! cs {F} mají {Track:acc} na stupni {Level}, a ten je na jejich desce poslední.
%! say no_track(F, Track)
%! en The {F} have no {Track} track.
%! cs {F} nemohou {Track:acc} zlepšovat.
