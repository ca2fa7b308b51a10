%! rule civ/leader.gilgamesh effect
%! en Gilgamesh (Sumeria): beating a barbarian also gives him a resource of his choice.
%! cs Gilgamesh (Sumer): za výhru nad barbary získá také surovinu dle své volby.

% The resource is owed beside the trade token.
gilgamesh_fights(Player) :- fights(_, barbarian, _), mover(Player), leader(Player, "Gilgamesh").
earns(Player, resource, 1) :- gilgamesh_fights(Player), won, in_supply(_).
helps("Gilgamesh", as_written) :- gilgamesh_fights(_), won.
considered("Gilgamesh") :- gilgamesh_fights(_), lost.
