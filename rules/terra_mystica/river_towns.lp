% The Mermaids' town across a river space: connect(River), or connect(between(Hex, Hex)).

%! rule tm/faction.mermaids restriction
%! en Mermaids: they may skip one river space to found a town, whose tile goes on that space.
%! cs Mořské panny: při zakládání města smějí přeskočit jedno pole řeky, na které pak patří destička města.

understood :- does(connect(_)).
named_river(River) :- does(connect(River)), river(River).
shared_river(River) :- does(connect(between(Hex, Other))), touches(Hex, River), touches(Other, River), river(River).
% Of two river spaces between the same hexes, the one that borders no other building of theirs cannot do worse.
named_river(River) :- shared_river(_), (_, River) = #min { (Count, Each) : neighbours_of(Each, Count) }.
neighbours_of(River, Count) :-
    shared_river(River), Count = #count { Hex : touches(River, Hex), building(mermaids, Hex, _) }.

connects(River) :- named_river(River), mover(mermaids).
touched(Hex) :- connects(River), touches(River, Hex), building(mermaids, Hex, _).
town_river((before; after), River) :- mover(F), river_town(F, River).
town_river(after, River) :- connects(River).
joined(When, Hex, Other) :- town_river(When, River), touches(River, Hex), touches(River, Other).
in_town(Hex) :- town_river(before, River), touches(River, Bank), group(before, Bank, Hex).

adds(river_town(mermaids, River)) :- connects(River).
adds(this_turn((begun; connected))) :- connects(_).
sets(turn(mermaids)) :- connects(_), in_own_turn.
applies("tm/faction.mermaids", skips_river(River)) :- connects(River).

broken("tm/faction.mermaids", only_mermaids(F)) :- does(connect(_)), mover(F), F != mermaids.
broken("tm/faction.mermaids", no_river_between) :- does(connect(_)), mover(mermaids), not named_river(_).
broken("tm/faction.mermaids", nothing_on_banks(River)) :- connects(River), not touched(_).
broken(("tm/1.6a"; "tm/faction.mermaids"), Detail) :- connects(_), falls_short(_, Detail).

unsettled("tm/turn.order", key(mermaids, timing), mermaids_timing) :- connects(_), not in_own_turn.
second_river_town :- connects(_), this_turn(connected).
depends(not_covered, key(mermaids, "several-towns"), several_river_towns) :-
    second_river_town, not reading("site-open-questions").
turns_on("site-open-questions") :- second_river_town.

%! say skips_river(River)
%! en The Mermaids skip the river space {River} to found a town.
%! cs Mořské panny přeskakují při založení města pole řeky {River}.
%! say only_mermaids(F)
%! en Only the Mermaids found a town across a river, not the {F}.
%! cs Město přes řeku zakládají jen mořské panny, ne {F}.
%! say no_river_between
%! en No single river space lies between these hexes.
%! cs Mezi těmito poli neleží jedno společné pole řeky.
%! say nothing_on_banks(River)
%! en No building of the Mermaids borders on {River}.
%! cs S polem {River} nesousedí žádná budova mořských panen.
%! say mermaids_timing
%! en The FAQ does not say whether the Mermaids may found a river town outside their own turn. If they may, the
%!    move is legal; terra.snellman.net allows it in their own turn only.
%! cs FAQ neříká, zda smějí mořské panny založit město přes řeku mimo svůj tah. Pokud ano, tah je povolený;
%!    terra.snellman.net to dovoluje jen v jejich tahu.
%! say several_river_towns
%! en The FAQ does not say whether one skipped river space is the limit for a town or for a turn. For a town,
%!    as on terra.snellman.net, the move is legal; for a turn, it is not.
%! cs FAQ neříká, zda je jedno přeskočené pole řeky limitem na město, nebo na tah. Na město, jako na
%!    terra.snellman.net, je tah povolený; na tah povolený není.

%! rule tm/2.4a restriction specific
%! en The river under a town tile: it is no building, and stays an ordinary river space for adjacency, but it
%!    belongs to the town.
%! cs Řeka pod destičkou města: není budovou a pro sousedství zůstává běžným polem řeky, ale je součástí města.

applies("tm/2.4a", river_is_no_building(River)) :- connects(River), founds(_).
broken("tm/2.4a", river_is_no_building(River)) :-
    connects(River), falls_short(_, no_town(_, Count, _, Buildings, _)), Count = Buildings - 1.
sails_past(River) :-
    shipped(Hex), sails(_, Hex, River, Length), river_town(_, River), voyage(Hex, _, Total), Length <= Total.
applies("tm/2.4a", river_stays_open(River)) :- sails_past(River).
applies("tm/2.4a", joins_river_town(Hex, River)) :-
    erects(Hex, dwelling), town_river(before, River), touches(River, Hex).
broken("tm/2.4a", joins_river_town(Hex, River)) :-
    town_unearned, this_action(built(Hex)), town_river(before, River), touches(River, Hex).
withheld("tm/2.4a", river_is_no_building(River)) :-
    erects(Hex, _), river_town(Owner, River), touches(River, Hex), not mover(Owner).

%! say river_is_no_building(River)
%! en The town tile on {River} does not count as a building.
%! cs Destička města na {River} se nepočítá jako budova.
%! say river_stays_open(River)
%! en The town tile on {River} blocks no ship: the space is still river.
%! cs Destička města na {River} plavbě nebrání: pole zůstává řekou.
%! say joins_river_town(Hex, River)
%! en {Hex} borders on {River}, which is part of a town, and so joins that town.
%! cs Pole {Hex} sousedí s {River}, které je součástí města, a tak se k městu připojuje.

%! rule tm/2.4b restriction specific
%! en No river town beside another: the Mermaids cannot found a town over a river space that borders on a town of
%!    theirs.
%! cs Žádné říční město vedle jiného: mořské panny nemohou založit město přes pole řeky, které sousedí s jiným
%!    jejich městem.

borders_town(River, Hex) :- connects(River), touches(River, Hex), in_town(Hex).
broken("tm/2.4b", borders_town(River, Hex)) :- borders_town(River, Hex).
% The river under an earlier town tile is part of that town too (FAQ 2.4a).
beside_town_river(River, Other) :-
    connects(River), touches(River, Other), river_town(mermaids, Other), not borders_town(River, _).
disputed("site-open-questions", "tm/2.4b", borders_town(River, Other)) :- beside_town_river(River, Other).
applies("tm/2.4b", borders_no_town(River)) :- connects(River), not beside_town_river(River, _).

%! say borders_town(River, Hex)
%! en The river space {River} borders on an existing town of the Mermaids, at {Hex+}.
%! cs Pole řeky {River} sousedí s existujícím městem mořských panen, a to na {Hex+}.
%! say borders_no_town(River)
%! en The river space {River} borders on no other town of the Mermaids.
%! cs Pole řeky {River} nesousedí s žádným jiným městem mořských panen.
