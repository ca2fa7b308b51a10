% Taking a favor tile.

%! rule tm/favor.take restriction
%! en Favor tiles: nobody holds two of a kind. The cult steps come once, and the other effect lasts.
%! cs Prémiové destičky: nikdo nemá dvě stejné. Kroky v kultu se berou jednou, druhý účinek trvá.

understood :- does(favor(_)).
takes_favor(Tile) :- does(favor(Tile)), mover(F), owed(F, favor_tile, _).
uses(F, favor_tile, 1) :- takes_favor(_), mover(F).
adds(favor(F, Tile)) :- takes_favor(Tile), mover(F).
advances("tm/favor.take", Cult, Steps) :- takes_favor(Tile), tile_steps(Tile, Cult, Steps).
applies("tm/favor.take", takes_tile(F, Tile)) :- takes_favor(Tile), mover(F).

broken(("tm/favor.take"; "tm/upgrade.favor"), no_favor_owed(F)) :- does(favor(_)), not takes_favor(_), mover(F).
broken("tm/favor.take", has_tile(F, Tile)) :- does(favor(Tile)), mover(F), favor(F, Tile).
broken("tm/favor.take", tiles_gone(Tile)) :-
    does(favor(Tile)), mover(F), not favor(F, Tile), tile(Tile, _, Copies),
    #count { Other : favor(Other, Tile) } >= Copies.

%! say takes_tile(F, Tile)
%! en The {F} take {Tile}.
%! cs {F} si berou {Tile}.
%! say no_favor_owed(F)
%! en The {F} have no favor tile to take; a temple or the sanctuary brings one.
%! cs {F} nemají na prémiovou destičku nárok; přináší ji svatyně nebo chrám.
%! say has_tile(F, Tile)
%! en The {F} hold {Tile} already.
%! cs {F} už destičku {Tile} mají.
%! say tiles_gone(Tile)
%! en No {Tile} is left.
%! cs Žádná destička {Tile} už nezbývá.

%! rule tm/1.10a effect
%! en Fire 2 and the key: a town founded by taking that tile gives its key at once, in time for the tile's own
%!    steps to Fire 10.
%! cs Oheň 2 a klíč: město založené vzetím této destičky dává klíč okamžitě, takže jej lze použít už na její
%!    vlastní kroky na desítku v ohni.

lowers_value(Tile) :- does(favor("FAV5")), takes_favor(Tile).
applies("tm/1.10a", key_at_once(Tile)) :- lowers_value(Tile), founds(_), top_free(_).
withheld("tm/1.10a", no_town_no_key(Tile)) :- lowers_value(Tile), not founds(_), short_of_key(_).

%! say key_at_once(Tile)
%! en {Tile} founds a town, whose key counts at once for the tile's own steps.
%! cs Destička {Tile} zakládá město a jeho klíč platí hned i pro její vlastní kroky.
%! say no_town_no_key(Tile)
%! en {Tile} founds no town here, so it brings no key.
%! cs Destička {Tile} zde žádné město nezakládá, takže klíč nepřináší.

%! rule tm/1.10b effect
%! en The Chaos Magicians' two tiles: they resolve them in the order that they choose.
%! cs Dvě destičky mágů: vyhodnocují je v pořadí, které si sami zvolí.

applies("tm/1.10b", own_order(Tile)) :- takes_favor(Tile), owed(chaosmagicians, favor_tile, Count), Count > 1.
withheld("tm/1.10b", resolved_without_key(Tile, Cult)) :-
    takes_favor(Tile), owed(chaosmagicians, favor_tile, Count), Count > 1, short_of_key(Cult).

%! say own_order(Tile)
%! en The Chaos Magicians choose the order of their tiles, and resolve {Tile} first.
%! cs Mágové si pořadí destiček volí a jako první vyhodnocují {Tile}.
%! say resolved_without_key(Tile, Cult)
%! en {Tile} is resolved in full before the other tile, so a key from that one would come too late for {Cult}.
%! cs Destička {Tile} se vyhodnotí celá před tou druhou, takže klíč z ní by pro kult {Cult:gen} přišel pozdě.
