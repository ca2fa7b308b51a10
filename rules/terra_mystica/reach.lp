% Which hexes a player can reach to transform or build: next door, over a bridge or by ship.
% leaps.lp adds tunnels and carpets. target(Hex) is the hex that the step needs to reach.

%! rule tm/1.3a restriction
%! en Direct and indirect adjacency: a shared edge or a bridge is direct, and counts for towns, the price of a
%!    trading house and power from neighbours. Shipping is indirect, and counts only for transforming, building
%!    and the final area. So do tunnels and carpets, but not with cult-bonus spades.
%! cs Přímé a nepřímé sousedství: společná hrana nebo most je sousedství přímé a platí pro města, cenu obchodní
%!    stanice a energii od sousedů. Plavba je nepřímé a platí jen pro teraformaci, stavbu a největší oblast.
%!    Totéž platí pro tunely a koberce, ne však u lopat z bonusů z kultů.

%! rule tm/adjacent.indirect effect
%! en Indirect adjacency: hexes are joined for a player by a chain of river spaces no longer than that
%!    player's shipping.
%! cs Nepřímé sousedství: pole pro hráče spojuje řetěz polí řeky, který není delší než jeho plavba.

%! rule tm/adjacent.reach restriction general
%! en Reach: a hex is in reach if it is directly or indirectly adjacent to one of the player's buildings.
%! cs Dosah: pole je v dosahu, sousedí-li přímo nebo nepřímo s některou hráčovou budovou.

% A dwelling built in this action gives no reach (FAQ 1.1e).
next_door(Hex, From) :- target(Hex), mover(F), beside(Hex, F, From, _), not this_action(built(From)).

% sounding(F, Hex, Limit) asks how far the river leads from a hex. It looks past the player's range, to say how
% much is missing, unless the search for moves is only `scouting`.
longest_voyage(Last + Extra) :- Last = #max { Level : shipping_track(_, _, Level) }, extra_shipping(_, Extra).
sounding(F, Hex, Limit) :-
    target(Hex), not next_door(Hex, _), mover(F), shipping_track(F, _, _), longest_voyage(Limit), not scouting.
sails(F, Hex, River, 1) :- sounding(F, Hex, Limit), Limit > 0, shore(River, Hex).
sails(F, Hex, Next, Length + 1) :-
    sails(F, Hex, River, Length), sounding(F, Hex, Limit), Length < Limit, flows_to(River, Next).
by_river(F, Hex, From, Length) :-
    sails(F, Hex, River, Length), shore(River, From), building(F, From, _), not this_action(built(From)).

card_shipping(Extra) :- mover(F), bonus(F, Card), extra_shipping(Card, Extra).
ship_range(Level + Extra) :- mover(F), level(F, shipping, Level), card_shipping(Extra), phase(actions).
ship_range(Level) :- mover(F), level(F, shipping, Level), not card_shipping(_).
ship_range(Level) :- mover(F), level(F, shipping, Level), phase(cult_bonus).

shipped(Hex) :- by_river(_, Hex, _, Length), ship_range(Range), Length <= Range.
voyage(Hex, From, Length) :-
    target(Hex), by_river(F, Hex, _, _), (Length, From) = #min { (Each, Start) : by_river(F, Hex, Start, Each) }.

% If the player had a building on From.
ship_would_join(Hex, From) :-
    sails(_, Hex, River, Length), not reached(Hex), shore(River, From), ship_range(Range), Length <= Range.

reached(Hex) :- next_door(Hex, _).
reached(Hex) :- shipped(Hex).
unreached(Hex) :- target(Hex), not reached(Hex), not excused(Hex).

% reach_rule(Rule): who asks for the reach, which depends on the phase.
reach_rule("tm/adjacent.reach").
reach_rule("tm/1.1a") :- phase(actions).
reach_rule("tm/1.2b") :- phase(cult_bonus).
reach_rule("tm/transform.target") :- does(transform(_, _, _)).

out_of_reach(too_far_to_sail(Hex, From, Length, F, Range)) :-
    unreached(Hex), voyage(Hex, From, Length), mover(F), ship_range(Range).
out_of_reach(out_of_reach(Hex, F)) :- unreached(Hex), not voyage(Hex, _, _), mover(F).
broken(Rule, Detail) :- out_of_reach(Detail), reach_rule(Rule).
broken("tm/1.3a", Detail) :- out_of_reach(Detail), voyage(_, _, _).
rests_on(key(players, F, shipping)) :- voyage(_, _, _), mover(F).

in_reach(next_door(Hex, From)) :- next_door(Hex, From), touches(Hex, From).
in_reach(over_bridge(Hex, From)) :- next_door(Hex, From), bridged(Hex, From).
in_reach(by_ship(Hex, From, Length, Range)) :- shipped(Hex), voyage(Hex, From, Length), ship_range(Range).
applies(Rule, Detail) :- in_reach(Detail), reach_rule(Rule).
applies("tm/adjacent.direct", next_door(Hex, From)) :- in_reach(next_door(Hex, From)).
applies(("tm/1.3a"; "tm/adjacent.direct"), over_bridge(Hex, From)) :- in_reach(over_bridge(Hex, From)).
applies(("tm/1.3a"; "tm/adjacent.indirect"), by_ship(Hex, From, Length, Range)) :-
    in_reach(by_ship(Hex, From, Length, Range)).

%! say next_door(Hex, From)
%! en {Hex} is in reach: it borders on {From+}.
%! cs Pole {Hex} je v dosahu: sousedí s {From+}.
%! say over_bridge(Hex, From)
%! en A bridge makes {Hex} directly adjacent to {From+}.
%! cs Díky mostu pole {Hex} přímo sousedí s {From+}.
%! say by_ship(Hex, From, Length, Range)
%! en {Hex} is in reach from {From} over {Length*river_space}, with shipping {Range}.
%! cs Pole {Hex} je v dosahu z {From} přes {Length*river_space:acc}, s plavbou {Range}.
%! say too_far_to_sail(Hex, From, Length, F, Range)
%! en {Hex} is out of reach: the way from {From} takes {Length*river_space}, and the {F} have shipping {Range}.
%! cs Pole {Hex} není v dosahu: cesta z {From} vede přes {Length*river_space:acc} a {F} mají plavbu {Range}.
%! say out_of_reach(Hex, F)
%! en {Hex} is out of reach: no building of the {F} is adjacent to it, directly or indirectly.
%! cs Pole {Hex} není v dosahu: žádná budova {F:gen} s ním přímo ani nepřímo nesousedí.

%! rule tm/1.7b restriction
%! en The shipping card: its extra shipping works in the action phase only, so not for cult-bonus spades.
%! cs Svitek s plavbou: plavbu zvyšuje jen ve fázi akcí, takže ne pro lopaty z bonusů z kultů.

card_needed(Hex) :-
    voyage(Hex, _, Length), card_shipping(Extra), mover(F), level(F, shipping, Level), Level < Length,
    Length <= Level + Extra.
applies("tm/1.7b", card_ships(Hex)) :- card_needed(Hex).
broken("tm/1.7b", card_idle(Hex)) :- card_needed(Hex), phase(cult_bonus).
applies("tm/1.7b", card_not_needed(Hex)) :- shipped(Hex), card_shipping(_), phase(cult_bonus).
withheld("tm/1.7b", card_links_nothing(F)) :- scoring_game, bonus(F, Card), extra_shipping(Card, _).

%! say card_links_nothing(F)
%! en The bonus card's shipping works in the action phase only, so it links no buildings of the {F}.
%! cs Plavba ze svitku platí jen ve fázi akcí, takže budovy {F:gen} nepropojuje.
%! say card_ships(Hex)
%! en In the action phase the bonus card adds the shipping that {Hex} needs.
%! cs Ve fázi akcí přidává svitek plavbu, která je pro pole {Hex} potřeba.
%! say card_idle(Hex)
%! en Only the bonus card's shipping would reach {Hex}, and it does not work in the cult-bonus phase.
%! cs Na pole {Hex} by dosáhla jen plavba ze svitku, a ta ve fázi bonusů z kultů neplatí.
%! say card_not_needed(Hex)
%! en The bonus card's shipping does not count in this phase, but {Hex} is in reach without it.
%! cs Plavba ze svitku v této fázi neplatí, ale pole {Hex} je v dosahu i bez ní.
