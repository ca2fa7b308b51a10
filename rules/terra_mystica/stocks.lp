% Paying and gaining coins, workers, priests and points. power.lp has the bowls.
% Equal atoms are one atom, so a rule adds up its own amounts before it `pays` or `gains`.

stock_changes(Faction, Resource) :- pays(_, Faction, Resource, _).
stock_changes(Faction, Resource) :- gains(_, Faction, Resource, _).

% paid_and_gained(Faction, Resource, Paid, Gained): all that the player pays and gains of a resource in this step.
paid_and_gained(Faction, Resource, Paid, Gained) :-
    stock_changes(Faction, Resource),
    Paid = #sum { Amount, Rule : pays(Rule, Faction, Resource, Amount) },
    Gained = #sum { Amount, Rule : gains(Rule, Faction, Resource, Amount) }.
sets(stock(Faction, Resource, Held - Paid + Gained)) :-
    paid_and_gained(Faction, Resource, Paid, Gained), stock(Faction, Resource, Held), not capped(Faction, Resource).

% blurs(Faction, Resource): how much the step changes a stock turns on an amount that is not given. To say so, the
% rules add the stock's `unstated` atom again.
adds(unstated(Faction, Resource, How)) :- blurs(Faction, Resource), unstated(Faction, Resource, How).

%! rule tm/cost.pay restriction general
%! en Paying: a cost is paid in full from the player's own stock.
%! cs Placení: cena se platí celá z vlastní zásoby hráče.

% short_of(Faction, Resource, Paid, Held): the player has less than the price.
short_of(Faction, Resource, Paid, Held) :-
    paid_and_gained(Faction, Resource, Paid, _), stock(Faction, Resource, Held), Paid > Held,
    not unstated(Faction, Resource, _).
broken("tm/cost.pay", cannot_pay(Faction, Paid, Resource, Held)) :- short_of(Faction, Resource, Paid, Held).

% The rule that sets a price is broken with it.
broken(Rule, cannot_pay(Faction, Paid, Resource, Held)) :-
    short_of(Faction, Resource, Paid, Held), pays(Rule, Faction, Resource, _).
applies("tm/cost.pay", can_pay(Faction, Paid, Resource)) :-
    paid_and_gained(Faction, Resource, Paid, _), Paid > 0, stock(Faction, Resource, Held),
    not unstated(Faction, Resource, _).
rests_on(key(players, Faction, vp)) :- pays(_, Faction, vp, Paid), Paid > 0.
depends(unknown, key(players, Faction, power), points_unknown(Faction)) :-
    unstated(Faction, vp, unknown), pays(_, Faction, vp, Paid), Paid > 0.

%! rule tm/pieces.limit restriction
%! en Limits of pieces: a building or a bridge needs a free piece, and priests gained beyond the seven are lost.
%! cs Počet dílků: na budovu či most je třeba volný dílek a šamani získaní nad sedm propadají.

% priest_limit(Faction, Most): the priests that a player can hold. Those on the cult board never come back.
priest_limit(Faction, Pieces - Placed) :-
    stock_changes(Faction, priests), pieces(priests, Pieces), not switched_off("tm/pieces.limit"),
    Placed = #sum {
        Count, Cult, Steps : priests_on(Faction, Cult, Steps, Count);
        1, Place : priest_aside(Faction, Place)
    }.

% priests_lost(Faction, Count): so many of the priests gained are beyond that.
priests_lost(Faction, Held - Paid + Gained - Most) :-
    gains(_, Faction, priests, _), paid_and_gained(Faction, priests, Paid, Gained), stock(Faction, priests, Held),
    priest_limit(Faction, Most), Held - Paid + Gained > Most, not unstated(Faction, priests, _).
capped(Faction, priests) :- priests_lost(Faction, _).
sets(stock(Faction, priests, Most)) :- priests_lost(Faction, _), priest_limit(Faction, Most).
applies("tm/pieces.limit", priests_lost(Faction, Lost)) :- priests_lost(Faction, Lost).

% Nor may a player convert for such a priest.
disputed("site-open-questions", "tm/pieces.limit", no_priest_to_buy(Faction)) :-
    conversion(_, _, _, priests), priests_lost(Faction, _).

% Priests that are not given may be all that the player has, so a gain may be lost, and a conversion may be barred.
gains_unseen_priests(Faction, Gained) :-
    unstated(Faction, priests, _), paid_and_gained(Faction, priests, _, Gained), Gained > 0, priest_limit(Faction, _).
blurs(Faction, priests) :- gains_unseen_priests(Faction, _), unstated(Faction, priests, unknown).
blurs(Faction, priests) :- gains_unseen_priests(Faction, Gained), priest_limit(Faction, Most), Gained > Most.
disputed("site-open-questions", "tm/pieces.limit", no_priest_to_buy(Faction)) :-
    conversion(_, _, _, priests), gains_unseen_priests(Faction, Gained), priest_limit(Faction, Most), Gained > Most.
depends(unknown, key(players, Faction, priests), priests_unknown(Faction, Most - Gained)) :-
    conversion(_, _, _, priests), gains_unseen_priests(Faction, Gained), priest_limit(Faction, Most),
    unstated(Faction, priests, unknown), not reading("site-open-questions").

% All the mover's pieces of the kind are on the map already.
none_left(Building, Pieces) :-
    erects(Hex, Building), mover(Faction), pieces(Building, Pieces),
    #count { Other : building(Faction, Other, Building), Other != Hex } >= Pieces.
none_left(bridge, Pieces) :-
    does(bridge(_, _)), mover(Faction), pieces(bridge, Pieces),
    #count { Hex, Other : bridge(Faction, Hex, Other) } >= Pieces.
broken("tm/pieces.limit", none_left(Faction, Pieces, Piece)) :- none_left(Piece, Pieces), mover(Faction).

% Without the limits there are more pieces of each kind, but nothing says what a second one of a unique kind does.
no_effect_known :- switched_off("tm/pieces.limit"), none_left(_, 1).
