% The sentences for the details of a verdict: resources.

%! say supply_out(Resource)
%! en The supply has no {Resource} left.
%! cs Surovina {Resource} už v zásobě není.

%! say draws(Player, Resource)
%! en {Player} takes {Resource} from the supply.
%! cs Hráč {Player} si bere ze zásoby {Resource:acc}.

%! say lacks(Player, Resource, Count, Held)
%! en This takes {Resource} ({Count}), and {Player} has {Held}.
%! cs Vyžaduje to {Resource:acc} ({Count}), ale hráč {Player} má {Held}.

%! say not_just_handled(Name)
%! en {Name} has not just been gained or used.
%! cs Přírodní div {Name} nebyl právě získán ani použit.
