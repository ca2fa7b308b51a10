% What a barbarian does to the space that it enters.

% A barbarian enters a space with a player's piece.
raided(Hex, Player, Piece) :- enters(_, Hex), piece(Hex, Player, Piece).

%! rule civ/BARBARI.3 effect specific
%! en Barbarians and a caravan: the caravan is destroyed, and goes back to its card.
%! cs Barbaři a karavana: karavana je zničena a vrací se na kartu.

% By moving or by returning. A caravan on water that it only crosses is spared.
barbarian_arrives(Hex) :- enters(_, Hex).
barbarian_arrives(Hex) :- returns(_, Hex).
drops(caravans(Player, Hex, Count)) :-
    barbarian_arrives(Hex), caravans(Player, Hex, Count), not switched_off("civ/BARBARI.3").
applies("civ/BARBARI.3", caravan_destroyed(Player, Hex)) :- barbarian_arrives(Hex), caravans(Player, Hex, _).
withheld("civ/BARBARI.3", caravan_spared(Hex)) :- barbarian_crosses(_, _, Hex), ground(Hex, water), caravans(_, Hex, _).
unconfirmed("caravan-on-water", caravan_on_water) :-
    barbarian_crosses(_, _, Hex), ground(Hex, water), caravans(_, Hex, _).

%! rule civ/BARBARI.4 effect specific
%! en Barbarians and an unreinforced token: it is destroyed, and a natural wonder there goes back on its space.
%! cs Barbaři a neposílený žeton: žeton je zničen a tamní přírodní div se vrací na své pole.

% The token leaves the map.
clears(Hex) :- raided(Hex, _, token), not switched_off("civ/BARBARI.4").
applies("civ/BARBARI.4", destroyed(token, Player, Hex)) :- raided(Hex, Player, token).
withheld("civ/BARBARI.4", survives(reinforced, Hex)) :- raided(Hex, _, reinforced).

%! rule civ/BARBARI.5 effect specific
%! en Barbarians and a reinforced token: the token is turned over, and the barbarian leaves the map.
%! cs Barbaři a posílený žeton: žeton se otočí na neposílený a barbaři jdou mimo mapu.

% The barbarian does not enter. By the official rules it goes back, and stays on the map.
repulsed(Name, Hex) :- enters(Name, Hex), piece(Hex, _, reinforced), not switched_off("civ/BARBARI.5").
unreinforces(Hex) :- repulsed(_, Hex).
removes(Name) :- repulsed(Name, _), not reading("D6-official").
applies("civ/BARBARI.5", driven_off(Hex)) :- repulsed(_, Hex), not reading("D6-official").
applies("civ/BARBARI.5", driven_back(Hex, From)) :- repulsed(Name, Hex), barbarian(Name, From), reading("D6-official").
withheld("civ/BARBARI.5", not_reinforced(Hex)) :- raided(Hex, _, token).
unconfirmed("two-raiders", both_repulsed(Hex)) :- repulsed(Name, Hex), repulsed(Other, Hex), Name < Other.
turns_on("D6-official") :- repulsed(_, _).

%! rule civ/BARBARI.6 effect specific
%! en Barbarians and a city: a city other than a capital is destroyed.
%! cs Barbaři a město: město je zničeno, pokud není hlavní.

% The city leaves the map. No source says what becomes of a conquered city-state.
clears(Hex) :- raided(Hex, _, city), not switched_off("civ/BARBARI.6").
applies("civ/BARBARI.6", destroyed(city, Player, Hex)) :- raided(Hex, Player, city).
withheld("civ/BARBARI.6", survives(capital, Hex)) :- raided(Hex, _, capital).
depends(not_covered, key("city-states"), razed_state(Name)) :- raided(Hex, _, _), clears(Hex), city_state(Name, Hex).

%! rule civ/BARBARI.7 effect specific
%! en Barbarians and a capital: its owner gives up 2 trade tokens, or as many as they have.
%! cs Barbaři a hlavní město: jeho vlastník odevzdá 2 žetony zboží, nebo kolik jich má.

% Once for each barbarian. The capital stays, and the barbarian with it.
forfeits(Player, Each * Raiders) :-
    raided(_, Player, capital), trade_amount(raid, Each), not switched_off("civ/BARBARI.7"),
    Raiders = #count { Name : enters(Name, Hex), piece(Hex, Player, capital) }.
ransom(Player, Count) :- raided(_, Player, capital), loss(Player, Count), Count > 0.
applies("civ/BARBARI.7", ransom(Player, Count)) :- ransom(Player, Count), not unstated(Player, trade, _).
applies("civ/BARBARI.7", ransom_up_to(Player, Count)) :- ransom(Player, Count), unstated(Player, trade, _).
withheld("civ/BARBARI.7", no_ransom(Player)) :- raided(_, Player, capital), loss(Player, 0).
unconfirmed("barbarian-on-capital", stays_on_capital) :- raided(_, _, capital).

%! rule civ/BARBARI.9 effect
%! en The wonder of a destroyed city: it stays on the space, for whoever next puts a token or a city there.
%! cs Div zničeného města: zůstává na poli a získá jej ten, kdo tam příště dá žeton nebo město.

% pieces.lp moves the wonder with its space; this rule is cited for it.
applies("civ/BARBARI.9", abandoned(Wonder, Hex)) :- clears(Hex), wonder(_, Wonder, Hex).
applies("civ/BARBARI.9", wonder_won(Wonder, Player)) :- puts(Hex, _), wonder(nobody, Wonder, Hex), mover(Player).
withheld("civ/BARBARI.9", still_owned(Wonder, Player)) :-
    raided(Hex, Player, (capital; reinforced)), wonder(Player, Wonder, Hex).
