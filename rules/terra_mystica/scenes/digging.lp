% Scenes of transforming and building.

family(one_hex,
    "any faction digs one hex once or twice, with up to 3 spades bought or free, and may build",
    "libovolná rasa kope jednou či dvakrát na jednom poli, s nejvýše 3 lopatami, a může stavět").
family(two_hexes,
    "four factions dig one hex, then dig or build on another, with up to 3 spades",
    "čtyři rasy kopou na jednom poli a pak kopou či stavějí na druhém, s nejvýše 3 lopatami").
family(building_first,
    "four factions build on one hex, then dig or build on another, with up to 3 spades",
    "čtyři rasy stavějí na jednom poli a pak kopou či stavějí na druhém, s nejvýše 3 lopatami").
family(three_hexes,
    "the Halflings' stronghold digs three hexes one step each",
    "pevnost půlčíků posune tři pole o jeden krok").
family(own_digging,
    "Giants, Darklings, Halflings and Alchemists dig one hex, and may give up a spade",
    "obři, temní elfové, půlčíci a alchymisté kopou na jednom poli a mohou se lopaty vzdát").
family(bonus_spades,
    "two factions hold cult-bonus spades, and one of them digs or builds",
    "dvě rasy mají lopaty z bonusu z kultů a jedna z nich kope nebo staví").

spreading :- scene((two_hexes; building_first)).
thrifty :- scene((one_hex; two_hexes; building_first)).
digging :- thrifty.
digging :- scene(own_digging).
anchor_holds(dwellings) :- digging.
cast(witches; halflings; darklings; engineers) :- spreading.
cast(giants; darklings; halflings; alchemists) :- scene(own_digging).
cast(halflings) :- scene(three_hexes).

% spades(Free, Bought)
1 { spades(0, 1..3); spades(1..2, 0); spades(1..2, 1) } 1 :- digging.
then(1, "action ACT5") :- spades(1, _).
then(1, "action ACT6") :- spades(2, _).
then(2, words(dig, Bought)) :- spades(_, Bought), Bought > 0.

% shovel(Place, Spot, Steps) transforms to that many steps from home; dwelling(Place, Spot) builds.
then(Place, words(transform, Hex, to, Terrain)) :-
    shovel(Place, Spot, Steps), spot(Spot, Hex), off_home(Steps, Terrain).
then(Place, words(build, Hex)) :- dwelling(Place, Spot), spot(Spot, Hex).

% A row that digs further than its spades reach, or buys spades to waste them, is left out.
stands(Place, Spot, From) :- lies(Spot, From), shovel(Place, Spot, _), not shovel(Place - 1, Spot, _).
stands(Place, Spot, From) :- shovel(Place - 1, Spot, From), shovel(Place, Spot, _).
takes(Place, |To - From|) :- shovel(Place, Spot, To), stands(Place, Spot, From).
takes(Place, From) :- dwelling(Place, Spot), lies(Spot, From), not shovel(_, Spot, _).
:- thrifty, spades(Free, Bought), #sum { Steps, Place : takes(Place, Steps) } > Free + Bought.
:- thrifty, spades(Free, Bought), Bought > 0, #sum { Steps, Place : takes(Place, Steps) } < Free + Bought.

1 { lies(1, 1..2) } 1 :- scene(one_hex).
1 { shovel(3, 1, (From - 1; From + 1; From + 2; 0)) : lies(1, From) } 1 :- scene(one_hex).
{ shovel(4, 1, (To - 1; To + 1)) : shovel(3, 1, To), To < 4; dwelling(4, 1) } 1 :- scene(one_hex).

1 { lies(Spot, 0..2) } 1 :- spreading, Spot = 1..2.
1 { shovel(3, 1, (From - 1; 0)) : lies(1, From) } 1 :- scene(two_hexes).
dwelling(3, 1) :- scene(building_first).
1 { shovel(4, 2, (From - 1; 0)) : lies(2, From); dwelling(4, 2) } 1 :- spreading.
:- spreading, shovel(_, Spot, Steps), lies(Spot, Steps).

anchor_holds("trading-houses") :- scene(three_hexes).
then(1, words(upgrade, Hex, to, "SH")) :- scene(three_hexes), anchor(Hex).
1 { lies(Spot, 1..2) } 1 :- scene(three_hexes), Spot = 1..3.
1 { shovel(Spot + 1, Spot, (From - 1; From + 1)) } 1 :- scene(three_hexes), lies(Spot, From).
{ dwelling(5, 1) } :- scene(three_hexes).

1 { lies(1, 1..2) } 1 :- scene(own_digging).
1 { shovel(3, 1, -1..0) } 1 :- scene(own_digging).
{ then(4, "-SPADE") } :- scene(own_digging).

given(key(phase), "cult-bonus") :- scene(bonus_spades).
anchor_holds(dwellings) :- scene(bonus_spades).
rival_on("A1") :- scene(bonus_spades).
1 { has(spades, 1..2) } 1 :- scene(bonus_spades).
1 { given(key(players, Faction, spades), 0..1) } 1 :- scene(bonus_spades), rival(Faction).
1 { order(Faction, Rival; Rival, Faction) } 1 :- scene(bonus_spades), me(Faction), rival(Rival).
given(key((order; "pass-order")), (First, Second)) :- order(First, Second).
1 { lies(1, 1..2) } 1 :- scene(bonus_spades).
1 { shovel(1, 1, 0..1); dwelling(1, 1) } 1 :- scene(bonus_spades).
:- scene(bonus_spades), shovel(_, Spot, Steps), lies(Spot, Steps).
