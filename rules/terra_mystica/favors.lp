% Taking a favor tile: favor(Tile).

%! rule tm/favor.take restriction
%! en Favor tiles: nobody holds two of a kind. The cult steps come once, and the other effect lasts.
%! cs Prémiové destičky: nikdo nemá dvě stejné. Kroky v kultu se berou jednou, druhý účinek trvá.

understood :- does(favor(_)).

% takes_favor(Tile): the mover is owed a favor tile, and takes this one.
takes_favor(Tile) :- does(favor(Tile)), mover(Faction), owed(Faction, favor_tile, _).
uses(Faction, favor_tile, 1) :- takes_favor(_), mover(Faction).
adds(favor(Faction, Tile)) :- takes_favor(Tile), mover(Faction).
advances("tm/favor.take", Cult, Steps) :- takes_favor(Tile), tile_steps(Tile, Cult, Steps).
applies("tm/favor.take", takes_tile(Faction, Tile)) :- takes_favor(Tile), mover(Faction).

% None is owed, the player has one of the kind, or all its copies are taken.
% no_favor_owed(Faction): the mover takes a favor tile and is owed none.
no_favor_owed(Faction) :- does(favor(_)), not takes_favor(_), mover(Faction).
broken("tm/favor.take", no_favor_owed(Faction)) :- no_favor_owed(Faction).
broken("tm/upgrade.favor", no_favor_owed(Faction)) :- no_favor_owed(Faction), not switched_off("tm/upgrade.favor").
broken("tm/favor.take", has_tile(Faction, Tile)) :- does(favor(Tile)), mover(Faction), favor(Faction, Tile).
broken("tm/favor.take", tiles_gone(Tile)) :-
    does(favor(Tile)), mover(Faction), not favor(Faction, Tile), tile(Tile, _, Copies),
    #count { Other : favor(Other, Tile) } >= Copies.

%! rule tm/1.10a effect
%! en Fire 2 and the key: a town founded by taking that tile gives its key at once, in time for the tile's own
%!    steps to Fire 10.
%! cs Oheň 2 a klíč: město založené vzetím této destičky dává klíč okamžitě, takže jej lze použít už na její
%!    vlastní kroky na desítku v ohni.

% lowers_value(Tile): the tile just taken lowers the value that a town needs.
lowers_value(Tile) :- does(favor("FAV5")), takes_favor(Tile).

% cults.lp counts the key of a town that is founded in the same step.
applies("tm/1.10a", key_at_once(Tile)) :- lowers_value(Tile), founds(_), top_free(_).
withheld("tm/1.10a", no_town_no_key(Tile)) :- lowers_value(Tile), not founds(_), short_of_key(_).
