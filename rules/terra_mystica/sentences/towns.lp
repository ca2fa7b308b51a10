% The sentences about towns.

%! say skips_river(River)
%! en The Mermaids skip the river space {River} to found a town.
%! cs Mořské panny přeskakují při založení města pole řeky {River}.

%! say only_mermaids(Faction)
%! en Only the Mermaids found a town across a river, not the {Faction}.
%! cs Město přes řeku zakládají jen mořské panny, ne {Faction}.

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

%! say river_is_no_building(River)
%! en The town tile on {River} does not count as a building.
%! cs Destička města na {River} se nepočítá jako budova.

%! say river_stays_open(River)
%! en The town tile on {River} blocks no ship: the space is still river.
%! cs Destička města na {River} plavbě nebrání: pole zůstává řekou.

%! say joins_river_town(Hex, River)
%! en {Hex} borders on {River}, which is part of a town, and so joins that town.
%! cs Pole {Hex} sousedí s {River}, které je součástí města, a tak se k městu připojuje.

%! say borders_town(River, Hex)
%! en The river space {River} borders on an existing town of the Mermaids, at {Hex+}.
%! cs Pole řeky {River} sousedí s existujícím městem mořských panen, a to na {Hex+}.

%! say borders_no_town(River)
%! en The river space {River} borders on no other town of the Mermaids.
%! cs Pole řeky {River} nesousedí s žádným jiným městem mořských panen.

%! say no_town_owed(Faction)
%! en The {Faction} have founded no town for which a tile is due.
%! cs {Faction} nemají žádné nové město, za které by náležela destička.

%! say no_tile_no_town
%! en No town tile is left. The FAQ does not cover this; as on terra.snellman.net, the town brings nothing.
%! cs Nezbývá žádná destička města. FAQ to neřeší; stejně jako na terra.snellman.net město nic nepřináší.

%! say longer_flight
%! en Instead of shipping, the Fakirs' carpet flies one space further.
%! cs Místo plavby doletí koberec fakírů o jedno pole dál.

%! say town_founded(Start, Count, Value)
%! en The group around {Start} has {Count*building} worth {Value}, and founds a town.
%! cs Skupina kolem {Start} má {Count*building:acc} o hodnotě {Value} a zakládá město.

%! say no_town(Start, Count, Value, Buildings, Worth)
%! en The group around {Start} has {Count*building} worth {Value}; a town there takes {Buildings} worth {Worth}.
%! cs Skupina kolem {Start} má {Count*building:acc} o hodnotě {Value}; město tam vyžaduje {Buildings*building:acc} o
%!    hodnotě {Worth}.

%! say town_grows(Start)
%! en {Start} is part of an existing town, so no new town is founded.
%! cs Pole {Start} je součástí existujícího města, takže nové město nevzniká.

%! say no_town_indirectly
%! en Buildings linked only by shipping, a tunnel or a carpet do not count together for a town.
%! cs Budovy propojené jen plavbou, tunelem nebo kobercem se pro město nesčítají.
