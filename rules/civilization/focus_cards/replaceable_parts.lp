%! rule civ/card.replaceable-parts restriction
%! en Replaceable Parts: before the dial moves, the player takes a resource of a type that they do not hold.
%! cs Replaceable Parts (vyměnitelné díly): před posunem ukazatele si hráč vezme surovinu druhu, který nemá.

% The resource is owed if the supply has a type that the player lacks, and must be of such a type.
gives_when_played("Replaceable Parts").
earns(Player, new_resource, 1) :-
    plays(_, "Replaceable Parts"), mover(Player), stock(Player, Resource, 0), in_supply(Resource).
helps("Replaceable Parts", as_written) :- plays(_, "Replaceable Parts").
refuses("Replaceable Parts", held_already(Player, Resource)) :-
    picks(Player, Resource), owed(Player, new_resource, _), not stock(Player, Resource, 0).
