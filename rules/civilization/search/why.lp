% With --why: the facts behind a reason.

because(attack_value(Total), adds_up(Source, Amount)) :-
    value(worst, attack, Total), term(worst, attack, Source, Amount).
because(defence_value(Kind, Hex, Total), adds_up(Source, Amount)) :-
    fights(Hex, Kind, _), value(worst, defence, Total), term(worst, defence, Source, Amount).
because(adds_up(reinforced, Count), stands_on(Hex, reinforced)) :-
    known_term(defence, reinforced, Count), supports(Hex).
because(adds_up(Source, Amount), lies_on(Hex, Terrain, Level)) :-
    term(worst, defence, Source, Amount), Source = (terrain; doubled_terrain), target(Hex), ground(Hex, Terrain),
    difficulty(worst, Hex, Level).
bill(worst, Wonder, affords(Wonder, Price, Total)) :- price(worst, Wonder, Price), production(worst, Total).
bill(best, Wonder, cannot_afford(Wonder, Price, Total)) :- price(best, Wonder, Price), production(best, Total).
because(Bill, printed_cost(Wonder, Cost)) :- bill(_, Wonder, Bill), cost(Wonder, Cost).
because(Bill, discount(Card, Amount)) :- bill(Case, Wonder, Bill), discount(Case, Wonder, Card, Amount), Amount > 0.
because(Bill, adds_up(Source, Amount)) :- bill(Case, _, Bill), yields(Case, Source, Amount), Amount > 0.
because(way_found(Start, End, Length, Range, Card), leg(Steps, Hex, Terrain)) :-
    route_length(Length), on_route(Start, 0), target(End), range(worst, Range), on_route(Hex, Steps), Steps > 0,
    ground(Hex, Terrain), resolving(_, Card).
because(blocked(Target, hard_terrain, Hex, Range, Card), too_hard(Hex, Terrain, Level, Limit)) :-
    blocker(Hex, hard_terrain), target(Target), ground(Hex, Terrain), difficulty(best, Hex, Level), limit(best, Limit),
    range(best, Range), resolving(_, Card).
because(blocked(Target, rival, Hex, Range, Card), piece_of(Hex, Piece, Rival)) :-
    blocker(Hex, rival), target(Target), piece(Hex, Rival, Piece), range(best, Range), resolving(_, Card).
because(is_mature(Hex), piece_of(Other, Piece, Player)) :- filled(Hex, Other), piece(Other, Player, Piece).
because(is_mature(Hex), is_water(Other)) :- filled(Hex, Other), ground(Other, water).
because(may_place(Most), adds_up(Card, Printed)) :- allowance(Most), resolving(_, Card), this_card(tokens, Printed).
because(may_place(Most), adds_up(trade, Spent)) :- allowance(Most), spent(Spent), Spent > 0.
because(dial_moves(From, To, Steps), adds_up(slot, Slot)) :-
    dial_known(To), dial(worst, 0, From), dial_steps(worst, Steps), strength(worst, Slot).
because(dial_moves(From, To, Steps), adds_up(trade, Spent)) :-
    dial_known(To), dial(worst, 0, From), dial_steps(worst, Steps), spent(Spent), Spent > 0.
