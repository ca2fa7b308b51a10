% The hexes that a verdict points at: its target, the way there, and what stands in the way.

reports(targets, Hex) :- hex_in_question(Hex).
reports(targets, Hex) :- does(bridge(Hex, _); bridge(_, Hex)).

% leg(Place, Hex): the way to the target, counted from it. Of equal river spaces it takes the first.
leg(Length + 1, From) :- river_route(_, From, Length).
leads(Place, River) :- river_route(Hex, From, Place), sails(_, Hex, River, Place), touches(River, From).
leads(Place - 1, Next) :-
    leads(Place, River), touches(River, Next), river_route(Hex, _, _), sails(_, Hex, Next, Place - 1).

% Each river space hands on to its first neighbour that is one step nearer, so the legs form one chain.
hands_to(Place, River, Next) :-
    leads(Place, River), Place > 1, Next = #min { Each : leads(Place - 1, Each), touches(River, Each) }.
leg(Length, River) :- river_route(_, _, Length), River = #min { Each : leads(Length, Each) }.
leg(Place - 1, Next) :- leg(Place, River), hands_to(Place, River, Next).
leg(0, Hex) :- river_route(Hex, _, _).

% With no river between, the way is one leg, from the first building that reaches the target.
way_from(Hex, From) :- next_door(Hex, From).
way_from(Hex, From) :- leaps(Hex), within_leap(Hex, From, _).
leg(0, Hex) :- way_from(Hex, _).
leg(1, From) :- way_from(Hex, _), From = #min { Each : way_from(Hex, Each) }.
reports(route, (-Place, Hex)) :- leg(Place, Hex), reached(_).

% In the way are a building, the river spaces beyond the player's shipping, or the neighbour that rules out a leap.
reports(blockers, Hex) :- occupied(Hex), does(build(Hex); transform(Hex, _, _)).
reports(blockers, River) :-
    unreached(_), river_route(_, _, Length), leg(Place, River), ship_range(Range), 0 < Place, Place <= Length - Range.
reports(blockers, From) :- declared_leap(Hex, _), next_door(Hex, From).
