% Resources and natural wonders that a player holds.

% stock_change(P, Resource, Amount), at most one for a resource in a step.
sets(stock(P, Resource, Held + Amount)) :- stock_change(P, Resource, Amount), stock(P, Resource, Held).

picks(P, Resource) :- does(gain(P, Resource)), resource_type(Resource).
settles(P, new_resource) :- picks(P, _), owed(P, new_resource, _).
settles(P, resource) :- picks(P, _), not owed(P, new_resource, _).
unearned(P, resource) :- picks(P, _), not owed(P, new_resource, _), not owed(P, resource, _).
draws(P, Resource) :- picks(P, Resource).
stock_change(P, Resource, 1) :- draws(P, Resource).

%! rule civ/resource.supply restriction
%! en The supply of resources: there are 8 of each, and none can be taken once the supply is out.
%! cs Zásoba surovin: od každé je 8 kusů, a když dojdou, další vzít nelze.

in_play(Resource, Total) :-
    resource_type(Resource), Total = #sum { Held, P : stock(P, Resource, Held); 1, Hex, map : resource(Hex, Resource) }.
broken("civ/resource.supply", supply_out(Resource)) :-
    draws(_, Resource), in_play(Resource, Total), resource_copies(Most), Total >= Most.
applies("civ/resource.supply", draws(P, Resource)) :- draws(P, Resource).

%! say supply_out(Resource)
%! en The supply has no {Resource} left.
%! cs Surovina {Resource} už v zásobě není.
%! say draws(P, Resource)
%! en {P} takes {Resource} from the supply.
%! cs Hráč {P} si bere ze zásoby {Resource:acc}.
%! say lacks(P, Resource, Count, Held)
%! en This takes {Resource} ({Count}), and {P} has {Held}.
%! cs Vyžaduje to {Resource:acc} ({Count}), ale hráč {P} má {Held}.

%! rule civ/leader.teddy-roosevelt restriction
%! en Teddy Roosevelt (America): a natural wonder that he gains or uses goes on a focus card of his choice, and serves
%!    there as a trade token or as a resource.
%! cs Teddy Roosevelt (Amerika): získaný nebo použitý přírodní div dá na akční kartu dle své volby, kde slouží jako
%!    žeton zboží nebo jako surovina.

sets(natural_on(P, Name, Type)) :- uses("Teddy Roosevelt", Name, Type), mover(P).
adds(this_turn(handled(Name))) :- taps(Name), natural_resource(Name, _).
drops(this_turn(handled(Name))) :- uses("Teddy Roosevelt", Name, _).
refuses("Teddy Roosevelt", not_just_handled(Name)) :- uses("Teddy Roosevelt", Name, _), not this_turn(handled(Name)).
helps("Teddy Roosevelt", as_written) :- taps(Name), natural_resource(Name, _).

%! say not_just_handled(Name)
%! en {Name} has not just been gained or used.
%! cs Přírodní div {Name} nebyl právě získán ani použit.
