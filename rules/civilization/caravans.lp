% Moving caravans.

% moves_caravan(From, To): the mover moves a caravan. From may be `any`: it leaves the card, from any city that it may.
moves_caravan(From, To) :- does(caravan(From, To)), resolving(economy, _).
target(To) :- moves_caravan(_, To).

%! rule civ/EKONOMIKA.1 restriction general
%! en Economy: the card moves caravans, which earn trade tokens and diplomacy cards.
%! cs Ekonomika: karta pohybuje karavanami, které získávají žetony zboží a karty diplomacie.

% A caravan needs the economy card.
deed_of(economy) :- does(caravan(_, _)).
applies("civ/EKONOMIKA.1", as_written) :- moves_caravan(_, _).

%! rule civ/EKONOMIKA.2 restriction
%! en Where caravans start: one on the card sets out from the capital or a mature city; one on the map goes on from
%!    where it stands.
%! cs Odkud karavana vyjíždí: z karty jen z hlavního nebo vyspělého města; karavana na mapě pokračuje z místa, kde
%!    stojí.

% A caravan on the map that has not moved yet goes on from there.
goes_on(From) :-
    moves_caravan(From, _), mover(Player), caravans(Player, From, Count),
    #sum { Moved : count(stopped(From), Moved) } < Count.

% spent_start(Hex): the caravan that came there has already moved with this card.
spent_start(From) :- moves_caravan(From, _), not goes_on(From), count(stopped(From), _).
spent_start(From) :- moves_caravan(From, _), action(visited(From)).

% leaves_card: otherwise a caravan sets out from the card.
leaves_card :- moves_caravan(From, _), not goes_on(From), not spent_start(From).

% start_city(Hex): a city of the mover's from which it might set out.
start_city(Hex) :- leaves_card, moves_caravan(From, _), mover(Player), city(Hex, Player), From = (Hex; any).

% It must be the capital, or mature.
% needs_no_maturity(Hex): an ability lets a caravan set out from that city as it is.
maturity_asked(Hex) :- start_city(Hex), piece(Hex, _, city), not needs_no_maturity(Hex).
origin(Case, From) :- goes_on(From), case(Case).
origin(best, Hex) :- start_city(Hex), piece(Hex, _, capital).
origin(worst, Hex) :- start_city(Hex), piece(Hex, _, capital), not barbarian(_, Hex).
origin(Case, Hex) :- start_city(Hex), mature(Case, Hex).

% There is no such start.
broken("civ/EKONOMIKA.2", no_start(From, Player)) :-
    leaves_card, moves_caravan(From, _), From != any, not origin(best, _), mover(Player).
broken("civ/EKONOMIKA.2", no_space(Player)) :- moves_caravan(any, _), not origin(best, _), mover(Player).
broken("civ/KULTURA.9", not_mature(Hex, Other)) :- start_city(Hex), not origin(best, _), gap(best, Hex, Other).
applies("civ/EKONOMIKA.2", sets_out(Hex)) :- leaves_card, on_route(Hex, 0).
applies("civ/EKONOMIKA.2", goes_on(From)) :- goes_on(From).

% The start may turn on unknown ground. No source says whether a barbarian closes a capital.
depends(unknown, key(map), maturity_unknown(Hex)) :- possible_way(Hex, 0), maybe_mature(Hex).
depends(not_covered, key(barbarians), besieged_port(Hex)) :- start_city(Hex), possible_way(Hex, 0), barbarian(_, Hex).

%! rule civ/caravan.move restriction
%! en Caravans and their range: the economy card gives the number of caravans, and each moves once, up to the card's
%!    range and one more space for each trade token spent.
%! cs Karavany a jejich dosah: karta ekonomiky určuje počet karavan; každá se pohne jednou, nejvýše o dosah karty
%!    a o pole navíc za každý utracený žeton zboží.

% own_range(Steps): the card's range, and the trade tokens spent.
own_range(Printed + Spent) :- moves_caravan(_, _), this_card(range, Printed), spent(Spent).

% caravan_range(Steps): the same, after abilities.
% more_steps(Steps): an ability adds so many.
caravan_range(Range + More) :- own_range(Range), More = #sum { Left : more_steps(Left) }.
range(Case, Range) :- caravan_range(Range), case(Case).

% caravans_owned(Count): as many as the card shows, if the player has so many figures.
caravans_owned(Least) :-
    leaves_card, Least = #min { Shown : this_card(caravans, Shown); Figures : pieces(caravan, Figures) }.

% on_card(Count): how many caravans are on the card. One must be, to set out.
on_card(Owned - Out) :-
    leaves_card, caravans_owned(Owned), mover(Player), Out = #sum { Count, Hex : caravans(Player, Hex, Count) }.
broken("civ/caravan.move", no_caravan_on_card(Player)) :- on_card(Count), Count <= 0, mover(Player).

% Each caravan moves once, to another space within its range.
broken("civ/caravan.move", moved_already(From)) :- spent_start(From), not action(visited(From)).
broken("civ/caravan.move", goes_nowhere(Hex)) :- moves_caravan(Hex, Hex).
broken("civ/caravan.move", Detail) :- moves_caravan(_, _), out_of_range(Detail).
applies("civ/caravan.move", as_written) :- moves_caravan(_, _), way(worst).

% The figure leaves its space.
caravan_change(Player, From, -1) :- goes_on(From), mover(Player).

% stops(Hex): the caravan stays there, since it is no city that it trades with.
stops(To) :- moves_caravan(_, To), not arrives(To).
caravan_change(Player, To, 1) :- stops(To), mover(Player).
counts(stopped(To), 1) :- stops(To).

%! rule civ/EKONOMIKA.3 restriction
%! en The way of a caravan: it enters no space with barbarians, no water and no terrain harder than the card's slot.
%! cs Cesta karavany: nesmí vjet na pole s barbary, na vodu ani na terén náročnější, než je pozice karty.

% routes.lp looks for the way, and terrain.lp holds it against the slot.
way_rule("civ/EKONOMIKA.3") :- moves_caravan(_, _).
terrain_rule("civ/EKONOMIKA.3") :- moves_caravan(_, _).

% may_end_on_water: the card lets the caravan cross water, so it may stop there too.
may_end_on_water :- moves_caravan(_, _), crosses_water.

% Barbarians close the way and its end.
% may_end_on_barbarian(Hex): an ability lets the caravan end there all the same.
obstacle(Case, Hex, barbarian) :- moves_caravan(_, _), barbarian(_, Hex), case(Case).
broken("civ/EKONOMIKA.3", holds(To, barbarian)) :- moves_caravan(_, To), barbarian(_, To), not may_end_on_barbarian(To).

% What closes the far end blocks the way too.
reports(blockers, at(To, Why)) :- moves_caravan(_, To), obstacle(best, To, Why).

% Once the card's own ability is used, no more caravans move.
refuses(Card, comes_last(Card)) :- moves_caravan(_, _), action(used(Card)).

% A card that lets its way cross water is cited when it does.
helps(Card, over_water(Card, Hex)) :-
    resolving(_, Card), on_route(Hex, Steps), Steps > 0, ground(Hex, water).
