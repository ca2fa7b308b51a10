% Each deed that may come next in a row, for putting a row together one tap at a time.

move_kind(15, convert, "tm/convert.rate").

sequel(Kind, Commands) :- does(list_next), candidate(Kind, Commands).
sequel(Kind, Commands) :- does(list_next), stem(Kind, Commands), Kind != any.
sequel(reward, Commands) :- does(list_next), choice(_, Name, Commands), choice_name(_, Name).
sequel(build, Commands) :- does(list_next), choice(_, dwelling, Commands).
sequel(transform, Commands) :- does(list_next), choice(_, "spare-spades", Commands).

% Conversions go one at a time.
may_convert(Faction) :- does(list_next), phase(actions), mover(Faction), not others_turn(_).
sequel(convert, (convert(Rate, Give, 1, Get),)) :- may_convert(_), rate(Give, Get, Rate).
sequel(convert, (convert(Rate, Give, 1, Get),)) :- may_convert(Faction), faction_rate(Faction, Give, Get, Rate).
sequel(convert, (burn(1),)) :- may_convert(_).

% A tunnel or a flight is named, though the notation can leave it out.
implied(leap(Kind, Hex, anywhere)) :-
    leaps(Hex), not declared_leap(Hex, _), mover(Faction), leap_ability(Faction, Kind, _, _).

% A tap on a hex means a dwelling, with the digging that it needs, or the first upgrade of what stands there.
tap_digs :- attempt((dig(_), _)).
tap_digs :- attempt((transform(_, _, _),)).
obvious((dig(Steps), build(Hex))) :- attempt((dig(Steps), build(Hex))).
obvious((transform(Hex, To, Using),)) :- attempt((transform(Hex, To, Using),)).
obvious((upgrade(Hex, New),)) :- attempt((upgrade(Hex, New),)), mover(Faction), building(Faction, Hex, _).
obvious((build(Hex),)) :- attempt((build(Hex),)), not tap_digs.
