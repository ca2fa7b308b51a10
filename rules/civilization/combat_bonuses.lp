% What cards add to a combat. bonus(Side, Card, Giver, Amount) has the card itself as giver, unless a rival gave it.

fixed(Side, Card, Total) :- bonus(Side, Card, _, _), Total = #sum { Amount, Giver : bonus(Side, Card, Giver, Amount) }.
helps(Card, adds_to(Card, Amount, Side)) :- bonus(Side, Card, _, Amount).
wields(Side, P, Card) :- side(Side, P), has(P, Card), not focus_card(Card, _, _).
considered(Card) :- wields(_, _, Card), printed(Card, (attack; defence), _).

%! say adds_to(Card, Amount, Side)
%! en {Card} adds {Amount} to the {Side}.
%! cs {Card} přidává {Amount} k {Side:dat}.

%! rule civ/wonder.combat effect
%! en Wonders of war: Terracotta Army gives +2 in attack, Alhambra +2 in attack and defence, Ruhr Valley +5 in defence.
%! cs Válečné divy: Terracotta Army (Terakotová armáda) dává +2 k útoku, Alhambra +2 k útoku i obraně a Ruhr Valley
%!    (Porúří) +5 k obraně.

bonus(Side, Card, Card, Amount) :- wields(Side, P, Card), number(P, Card, Side, Amount), not player_card(Card).

%! rule civ/diplomacy.joint-war effect
%! en Joint War: +2 in attack, except against the giver.
%! cs Joint War (společná válka): +2 k útoku, ne však proti dárci karty.

%! rule civ/diplomacy.defensive-pact effect
%! en Defensive Pact: +2 in defence, except against the giver.
%! cs Defensive Pact (obranný pakt): +2 k obraně, ne však proti dárci karty.

bonus(Side, Card, Giver, Amount) :-
    side(Side, P), diplomacy(P, Card, Giver), player_card(Card), number(P, Card, Side, Amount), not side(_, Giver).

%! rule civ/card.iron-working effect
%! en Iron Working: +1 in attack, or +3 against a barbarian.
%! cs Iron Working (zpracování železa): +1 k útoku, proti barbarům +3.

fixed(attack, against_barbarians, Amount) :-
    fights(_, barbarian, _), resolving(_, "Iron Working"), this_card(extra, Amount).
helps("Iron Working", as_written) :- fights(_, barbarian, _), resolving(_, "Iron Working").
withheld("civ/card.iron-working", not_a_barbarian) :-
    fights(_, Kind, _), Kind != barbarian, resolving(_, "Iron Working").

%! say not_a_barbarian
%! en The defender is no barbarian, so Iron Working gives only its lesser bonus.
%! cs Obráncem nejsou barbaři, a tak karta Iron Working dává jen svůj menší bonus.

% times(Side, Card, Count): a card whose `extra` counts so many times.
bonus(Side, Card, Card, Count * Each) :-
    times(Side, Card, Count), Count > 0, side(Side, P), number(P, Card, extra, Each).
considered(Card) :- wields(_, _, Card), Card = ("Big Ben"; "Kremlin"; "Tomyris"; "Kabul"; "Carthage").

%! rule civ/wonder.big-ben effect
%! en Big Ben: +2 in attack or defence for each of its owner's caravans next to the defending space.
%! cs Big Ben: +2 k útoku i obraně za každou vlastníkovu karavanu vedle bráněného pole.

times(Side, "Big Ben", Total) :-
    side(Side, P), wonder(P, "Big Ben", _), target(Hex),
    Total = #sum { Count, Other : touches(Hex, Other), caravans(P, Other, Count) }.

%! rule civ/wonder.kremlin effect
%! en Kremlin: +4 in attack on a rival who has fewer reinforced tokens on the map than its owner.
%! cs Kremlin (Kreml): +4 k útoku na soupeře, který má na mapě méně posílených žetonů než vlastník divu.

times(attack, "Kremlin", 1) :-
    side(attack, P), wonder(P, "Kremlin", _), side(defence, Rival),
    #sum { 1, Hex : piece(Hex, P, reinforced); -1, Hex : piece(Hex, Rival, reinforced) } > 0.

%! rule civ/leader.tomyris effect
%! en Tomyris (Scythia): +3 in attack or defence when the defending space is grassland or hills.
%! cs Tomyris (Skythie): +3 k útoku i obraně, je-li bráněným polem louka nebo kopce.

steppe(Side, P, Terrain) :- side(Side, P), leader(P, "Tomyris"), target(Hex), ground(Hex, Terrain).
times(Side, "Tomyris", 1) :- steppe(Side, _, (grassland; hills)).
term(best, attack, "Tomyris", Amount) :- steppe(attack, P, unknown), number(P, "Tomyris", extra, Amount).
term(worst, defence, "Tomyris", Amount) :- steppe(defence, P, unknown), number(P, "Tomyris", extra, Amount).
unconfirmed("Tomyris", terrain_of_natural(Hex)) :- steppe(_, _, natural_wonder), target(Hex), owner(Hex, _).

%! rule civ/city-state.kabul effect
%! en Kabul: +3 in attack on a city or a city-state, other than Kabul.
%! cs Kabul (Kábul): +3 k útoku na město nebo městský stát, kromě Kábulu samotného.

% A card is returned before an attack on its own city-state, so it never counts there.
times(attack, "Kabul", 1) :- fights(_, (city; capital; city_state), _).

%! rule civ/city-state.carthage effect
%! en Carthage: in defence, or in attack on anything but Carthage, +1 for each city-state and each friendly city within
%!    2 of the defending space.
%! cs Carthage (Kartágo): při obraně a při útoku na cokoli kromě Kartága +1 za každý městský stát a každé vlastní
%!    město do 2 polí od bráněného pole.

near_battle(Side, P, Hex) :-
    side(Side, P), number(P, "Carthage", range, Range), to_target(Hex, Steps),
    Steps <= Range.
times(Side, "Carthage", Total) :-
    side(Side, P), diplomacy(P, "Carthage", _),
    Total = #count {
        Hex : near_battle(Side, P, Hex), free_state(_, Hex); Hex : near_battle(Side, P, Hex), city(Hex, P)
    }.
