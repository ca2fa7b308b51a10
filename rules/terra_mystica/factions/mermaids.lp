% The Mermaids. They found a town across a river space with connect(River), or connect(between(...)) of two or three
% hexes on its banks.

%! rule tm/faction.mermaids restriction
%! en Mermaids: they may skip one river space to found a town, whose tile goes on that space.
%! cs Mořské panny: při zakládání města smějí přeskočit jedno pole řeky, na které pak patří destička města.

understood :- does(connect(_)).

% shared_river(River): a river space that borders on all the hexes that the command names.
shared_river(River) :- does(connect(between(Hex, Other))), touches(Hex, River), touches(Other, River), river(River).
shared_river(River) :-
    does(connect(between(Hex, Other, Third))), shore(River, Hex), shore(River, Other), shore(River, Third).
two_rivers :- shared_river(River), shared_river(Other), River < Other, mover(mermaids).

% named_river(River): the river space that the command means.
named_river(River) :- does(connect(River)), river(River).
named_river(River) :- shared_river(River), not two_rivers.

% Of two, the better one is played as the next step: that which borders on no town, and joins the most value.
on_bank(River, Hex) :- two_rivers, shared_river(River), touches(River, Hex), building(mermaids, Hex, _).
group(before, Hex, Hex) :- on_bank(_, Hex).
river_rank(River, (Towns, -Value)) :-
    two_rivers, shared_river(River), Towns = #count { Hex : on_bank(River, Hex), in_town(Hex) },
    Value = #sum {
        Each, Hex : on_bank(River, Bank), group(before, Bank, Hex), building(_, Hex, Kind), power_value(Kind, Each)
    }.
then(1, mermaids, connect(River)) :- two_rivers, (_, River) = #min { (Rank, Each) : river_rank(Each, Rank) }.

% They skip that space: their buildings on its banks count as connected, now and from then on.
connects(River) :- named_river(River), mover(mermaids).
check_for_town(Hex) :- connects(River), touches(River, Hex), building(mermaids, Hex, _).
town_river((before; after), River) :- mover(Faction), river_town(Faction, River).
town_river(after, River) :- connects(River).
joined(When, Hex, Other) :- town_river(When, River), touches(River, Hex), touches(River, Other).
adds(river_town(mermaids, River)) :- connects(River).
applies("tm/faction.mermaids", skips_river(River)) :- connects(River).

% Nobody else can, and there must be a river space, with buildings on its banks that make a town.
broken("tm/faction.mermaids", only_mermaids(Faction)) :- does(connect(_)), mover(Faction), Faction != mermaids.
impossible(key(players, Faction, "river-towns"), only_mermaids(Faction)) :- river_town(Faction, _), Faction != mermaids.
broken("tm/faction.mermaids", no_river_between) :-
    does(connect(_)), mover(mermaids), not named_river(_), not two_rivers.
broken("tm/faction.mermaids", nothing_on_banks(River)) :- connects(River), not check_for_town(_).
broken(("tm/1.6a"; "tm/faction.mermaids"), Detail) :- connects(_), falls_short(_, Detail).

% It is no action, but it begins their turn.
adds(this_turn((begun; connected))) :- connects(_).
sets(turn(mermaids)) :- connects(_), in_own_turn.
beside_the_action :- connects(_).
may_precede_action(mermaids, town_tile) :- river_town(mermaids, _).

% No source says whether it may be done outside their turn, or twice in one.
unsettled("tm/turn.order", key(mermaids, timing), mermaids_timing) :- connects(_), not in_own_turn.
second_river_town :- connects(_), this_turn(connected).
depends(not_covered, key(mermaids, "several-towns"), several_river_towns) :-
    second_river_town, not reading("site-open-questions").
turns_on("site-open-questions") :- second_river_town.

%! rule tm/2.4a restriction specific
%! en The river under a town tile: it is no building, and stays an ordinary river space for adjacency, but it
%!    belongs to the town.
%! cs Řeka pod destičkou města: není budovou a pro sousedství zůstává běžným polem řeky, ale je součástí města.

% It does not count as one of the town's buildings.
applies("tm/2.4a", river_is_no_building(River)) :- connects(River), founds(_).
broken("tm/2.4a", river_is_no_building(River)) :-
    connects(River), falls_short(_, no_town(_, Count, _, Buildings, _)), Count = Buildings - 1.
withheld("tm/2.4a", river_is_no_building(River)) :-
    erects(Hex, _), river_town(Owner, River), touches(River, Hex), not mover(Owner).

% Ships pass it as before.
sails_past(River) :-
    shipped(Hex), sails(_, Hex, River, Length), river_town(_, River), river_route(Hex, _, Total), Length <= Total.
applies("tm/2.4a", river_stays_open(River)) :- sails_past(River).

% A building on its banks belongs to the town, and founds no other.
in_town(Hex) :- town_river(before, River), touches(River, Bank), group(before, Bank, Hex).
applies("tm/2.4a", joins_river_town(Hex, River)) :-
    erects(Hex, dwelling), town_river(before, River), touches(River, Hex).
broken("tm/2.4a", joins_river_town(Hex, River)) :-
    town_unearned, this_action(built(Hex)), town_river(before, River), touches(River, Hex).

%! rule tm/2.4b restriction specific
%! en No river town beside another: the Mermaids cannot found a town over a river space that borders on a town of
%!    theirs.
%! cs Žádné říční město vedle jiného: mořské panny nemohou založit město přes pole řeky, které sousedí s jiným
%!    jejich městem.

% borders_town(River, Hex): the river space borders on this building of a town of theirs.
borders_town(River, Hex) :- connects(River), touches(River, Hex), in_town(Hex).
broken("tm/2.4b", borders_town(River, Hex)) :- borders_town(River, Hex).

% The river under an earlier town tile is part of that town too (FAQ 2.4a).
beside_town_river(River, Other) :-
    connects(River), touches(River, Other), river_town(mermaids, Other), not borders_town(River, _).
disputed("site-open-questions", "tm/2.4b", borders_town(River, Other)) :- beside_town_river(River, Other).
applies("tm/2.4b", borders_no_town(River)) :- connects(River), not beside_town_river(River, _).

%! rule tm/stronghold.mermaids effect
%! en The Mermaids' stronghold: a step of shipping at once, free of both the priest and the coins, with its points.
%! cs Pevnost mořských panen: ihned stupeň plavby bez placení šamana i mincí, včetně bodů za něj.

stronghold_rule(mermaids, "tm/stronghold.mermaids").

% Their board is made for their ability, so a house rule cannot switch it off.
indispensable("tm/faction.mermaids").
