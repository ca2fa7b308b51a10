% The Mermaids' town across a river space.

move_kind(9, connect, "tm/faction.mermaids").

% Any river space is worth trying that lies between two buildings of theirs.
may_connect :- at_start.
may_connect :- does(list_next).
candidate(connect, (connect(River),)) :-
    may_connect, mover(mermaids), in_own_turn, building(mermaids, Hex, _), touches(Hex, River), river(River),
    touches(River, Other), building(mermaids, Other, _), Hex < Other, not touches(Hex, Other).

% The command can be left out where it founds nothing.
needless_part :- fault((only_mermaids(_); nothing_on_banks(_); borders_town(_, _))).

% The verdict points at the river space, and at the town that it borders on.
reports(targets, River) :- named_river(River).
reports(blockers, Hex) :- borders_town(_, Hex).
