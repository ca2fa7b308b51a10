% Resources and natural wonders that a player holds.

% stock_change(Player, Resource, Amount): the player gains or loses so many; at most one for a resource in a step.
sets(stock(Player, Resource, Held + Amount)) :- stock_change(Player, Resource, Amount), stock(Player, Resource, Held).

% picks(Player, Resource): the player names a resource to take. One must be owed.
picks(Player, Resource) :- does(gain(Player, Resource)), resource_type(Resource).
settles(Player, new_resource) :- picks(Player, _), owed(Player, new_resource, _).
settles(Player, resource) :- picks(Player, _), not owed(Player, new_resource, _).
unearned(Player, resource) :- picks(Player, _), not owed(Player, new_resource, _), not owed(Player, resource, _).

% draws(Player, Resource): the player takes it from the supply.
draws(Player, Resource) :- picks(Player, Resource).
stock_change(Player, Resource, 1) :- draws(Player, Resource).

%! rule civ/resource.supply restriction
%! en The supply of resources: there are 8 of each, and none can be taken once the supply is out.
%! cs Zásoba surovin: od každé je 8 kusů, a když dojdou, další vzít nelze.

% in_supply(Resource): one can be taken.
in_supply(Resource) :- in_play(Resource, Total), resource_copies(Most), Total < Most.
in_supply(Resource) :- resource_type(Resource), switched_off("civ/resource.supply").

% in_play(Resource, Total): how many are held or on the map.
in_play(Resource, Total) :-
    resource_type(Resource),
    Total = #sum { Held, Player : stock(Player, Resource, Held); 1, Hex, map : resource(Hex, Resource) }.
broken("civ/resource.supply", supply_out(Resource)) :-
    draws(_, Resource), in_play(Resource, Total), resource_copies(Most), Total >= Most.
applies("civ/resource.supply", draws(Player, Resource)) :- draws(Player, Resource).
