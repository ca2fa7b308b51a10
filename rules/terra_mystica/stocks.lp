% Paying and gaining coins, workers, priests and points. power.lp has the bowls.
% Equal atoms are one atom, so a rule adds up its own amounts before it `pays` or `gains`.

involved(F, Resource) :- pays(_, F, Resource, _).
involved(F, Resource) :- gains(_, F, Resource, _).
flow(F, Resource, Paid, Gained) :-
    involved(F, Resource),
    Paid = #sum { Amount, Rule : pays(Rule, F, Resource, Amount) },
    Gained = #sum { Amount, Rule : gains(Rule, F, Resource, Amount) }.

sets(stock(F, Resource, Held - Paid + Gained)) :-
    flow(F, Resource, Paid, Gained), stock(F, Resource, Held), not capped(F, Resource).

%! rule tm/cost.pay restriction general
%! en Paying: a cost is paid in full from the player's own stock.
%! cs Placení: cena se platí celá z vlastní zásoby hráče.

short_of(F, Resource, Paid, Held) :- flow(F, Resource, Paid, _), stock(F, Resource, Held), Paid > Held.
broken("tm/cost.pay", cannot_pay(F, Paid, Resource, Held)) :- short_of(F, Resource, Paid, Held).
% The rule that sets a price is broken with it.
broken(Rule, cannot_pay(F, Paid, Resource, Held)) :- short_of(F, Resource, Paid, Held), pays(Rule, F, Resource, _).
applies("tm/cost.pay", can_pay(F, Paid, Resource)) :-
    flow(F, Resource, Paid, _), Paid > 0, stock(F, Resource, Held), not unstated(F, Resource, _).
rests_on(key(players, F, vp)) :- pays(_, F, vp, Paid), Paid > 0.

% A stock that the situation leaves out is large enough, but there are only so many priests.
broken("tm/cost.pay", more_than_exist(F, Paid, priests, Most)) :-
    unstated(F, priests, _), flow(F, priests, Paid, _), priest_limit(F, Most), Paid > Most.

%! say cannot_pay(F, Paid, Resource, Held)
%! en This costs {Paid*Resource}, and the {F} have {Held}.
%! cs Stojí to {Paid*Resource:acc}, ale {F} mají {Held}.
%! say can_pay(F, Paid, Resource)
%! en The {F} can pay {Paid*Resource+}.
%! cs {F} mohou zaplatit {Paid*Resource+:acc}.
%! say more_than_exist(F, Paid, Resource, Most)
%! en This takes {Paid*Resource}, and the {F} can never have more than {Most}.
%! cs Vyžaduje to {Paid*Resource:acc}, ale {F} mohou mít nejvýše {Most}.

%! rule tm/pieces.limit restriction
%! en Limits of pieces: a building or a bridge needs a free piece, and priests gained beyond the seven are lost.
%! cs Počet dílků: na budovu či most je třeba volný dílek a šamani získaní nad sedm propadají.

priest_limit(F, Pieces - Placed) :-
    involved(F, priests), pieces(priests, Pieces),
    Placed = #sum { Count, Cult, Steps : priests_on(F, Cult, Steps, Count) }.
priests_lost(F, Held - Paid + Gained - Most) :-
    gains(_, F, priests, _), flow(F, priests, Paid, Gained), stock(F, priests, Held), priest_limit(F, Most),
    Held - Paid + Gained > Most, not unstated(F, priests, _).
capped(F, priests) :- priests_lost(F, _).
sets(stock(F, priests, Most)) :- priests_lost(F, _), priest_limit(F, Most).
applies("tm/pieces.limit", priests_lost(F, Lost)) :- priests_lost(F, Lost).

% erects(Hex, Building) comes from building and upgrading.
none_left(Building, Pieces) :-
    erects(Hex, Building), mover(F), pieces(Building, Pieces),
    #count { Other : building(F, Other, Building), Other != Hex } >= Pieces.
broken("tm/pieces.limit", none_left(F, Pieces, Piece)) :- none_left(Piece, Pieces), mover(F).

%! say priests_lost(F, Lost)
%! en The {F} have no more priest pieces, and lose {Lost*priests}.
%! cs {F} už nemají další figurky šamanů, a tak přicházejí o {Lost*priests:acc}.
%! say none_left(F, Pieces, Piece)
%! en The {F} have {Pieces*Piece} on the map, and no such piece is left.
%! cs {F} už mají na mapě {Pieces*Piece:acc} a další takový dílek nezbývá.
