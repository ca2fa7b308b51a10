% What a barbarian does to the space that it enters.

raided(Hex, P, Piece) :- enters(_, Hex), piece(Hex, P, Piece).

%! rule civ/BARBARI.3 effect
%! en Barbarians and a caravan: the caravan is destroyed, and goes back to its card.
%! cs Barbaři a karavana: karavana je zničena a vrací se na kartu.

ambush(Hex) :- enters(_, Hex).
ambush(Hex) :- returns(_, Hex).
drops(caravans(P, Hex, Count)) :- ambush(Hex), caravans(P, Hex, Count).
applies("civ/BARBARI.3", caravan_destroyed(P, Hex)) :- ambush(Hex), caravans(P, Hex, _).
withheld("civ/BARBARI.3", caravan_spared(Hex)) :- wades(_, _, Hex), ground(Hex, water), caravans(_, Hex, _).
unconfirmed("caravan-on-water", caravan_on_water) :- wades(_, _, Hex), ground(Hex, water), caravans(_, Hex, _).

%! say caravan_destroyed(P, Hex)
%! en The caravan of {P} on {Hex} goes back to its card.
%! cs Karavana hráče {P} z {Hex} se vrací na kartu.
%! say caravan_spared(Hex)
%! en The barbarian does not stop on the water on {Hex}, so the caravan there stays.
%! cs Barbaři na vodě na {Hex} nezastavují, a tak tam karavana zůstává.
%! say caravan_on_water
%! en No source says whether barbarians crossing water destroy a caravan on it.
%! cs Žádný zdroj neříká, zda barbaři při přechodu vody zničí karavanu, která na ní stojí.

%! rule civ/BARBARI.4 effect
%! en Barbarians and an unreinforced token: it is destroyed, and a natural wonder there goes back on its space.
%! cs Barbaři a neposílený žeton: žeton je zničen a tamní přírodní div se vrací na své pole.

clears(Hex) :- raided(Hex, _, token).
applies("civ/BARBARI.4", destroyed(token, P, Hex)) :- raided(Hex, P, token).
withheld("civ/BARBARI.4", survives(reinforced, Hex)) :- raided(Hex, _, reinforced).

%! say destroyed(Piece, P, Hex)
%! en The {Piece} of {P} on {Hex} is destroyed.
%! cs Barbaři ničí {Piece} hráče {P} na {Hex}.
%! say survives(Piece, Hex)
%! en The {Piece} on {Hex} is not destroyed.
%! cs {Piece} na {Hex} barbaři nezničí.

%! rule civ/BARBARI.5 effect
%! en Barbarians and a reinforced token: the token is turned over, and the barbarian leaves the map.
%! cs Barbaři a posílený žeton: žeton se otočí na neposílený a barbaři jdou mimo mapu.

repulsed(Name, Hex) :- enters(Name, Hex), piece(Hex, _, reinforced).
weakens(Hex) :- repulsed(_, Hex).
removes(Name) :- repulsed(Name, _), not reading("D6-official").
applies("civ/BARBARI.5", driven_off(Hex)) :- repulsed(_, Hex), not reading("D6-official").
applies("civ/BARBARI.5", driven_back(Hex, From)) :- repulsed(Name, Hex), barbarian(Name, From), reading("D6-official").
withheld("civ/BARBARI.5", not_reinforced(Hex)) :- raided(Hex, _, token).
turns_on("D6-official") :- repulsed(_, _).

%! say driven_off(Hex)
%! en The token on {Hex} is turned over, and the barbarian leaves the map.
%! cs Žeton na {Hex} se otáčí a barbaři jdou mimo mapu.
%! say driven_back(Hex, From)
%! en The token on {Hex} is turned over, and the barbarian goes back to {From}.
%! cs Žeton na {Hex} se otáčí a barbaři se vracejí na {From}.
%! say not_reinforced(Hex)
%! en The token on {Hex} is not reinforced, so it does not stop the barbarian.
%! cs Žeton na {Hex} není posílený, a tak barbary nezastaví.

%! rule civ/BARBARI.6 effect
%! en Barbarians and a city: a city other than a capital is destroyed.
%! cs Barbaři a město: město je zničeno, pokud není hlavní.

clears(Hex) :- raided(Hex, _, city).
applies("civ/BARBARI.6", destroyed(city, P, Hex)) :- raided(Hex, P, city).
withheld("civ/BARBARI.6", survives(capital, Hex)) :- raided(Hex, _, capital).
depends(not_covered, key("city-states"), razed_state(Name)) :- raided(Hex, _, (city; token)), city_state(Name, Hex).

%! say razed_state(Name)
%! en No source says what becomes of the token of {Name} when barbarians destroy what stands on it.
%! cs Žádný zdroj neříká, co se stane se žetonem městského státu {Name}, když barbaři zničí, co na něm stojí.

%! rule civ/BARBARI.7 effect
%! en Barbarians and a capital: its owner gives up 2 trade tokens, or as many as they have.
%! cs Barbaři a hlavní město: jeho vlastník odevzdá 2 žetony zboží, nebo kolik jich má.

forfeits(P, Count) :- raided(_, P, capital), trade_amount(raid, Count).
applies("civ/BARBARI.7", ransom(P, Count)) :- raided(_, P, capital), loss(P, Count), Count > 0.
withheld("civ/BARBARI.7", no_ransom(P)) :- raided(_, P, capital), loss(P, 0).
unconfirmed("barbarian-on-capital", stays_on_capital) :- raided(_, _, capital).

%! say ransom(P, Count)
%! en {P} gives up {Count*trade}.
%! cs Hráč {P} odevzdává {Count*trade:acc}.
%! say no_ransom(P)
%! en {P} has no trade token to give up.
%! cs Hráč {P} nemá žádný žeton zboží, který by odevzdal.
%! say stays_on_capital
%! en The rulebook orders no retreat from a capital, so the barbarian is left on it. One source sends it back.
%! cs Pravidla ústup z hlavního města nenařizují, a tak na něm barbaři zůstávají. Jeden zdroj je vrací zpět.

%! rule civ/BARBARI.9 effect
%! en The wonder of a destroyed city: it stays on the space, for whoever next puts a token or a city there.
%! cs Div zničeného města: zůstává na poli a získá jej ten, kdo tam příště dá žeton nebo město.

applies("civ/BARBARI.9", abandoned(Wonder, Hex)) :- clears(Hex), wonder(_, Wonder, Hex).
applies("civ/BARBARI.9", wonder_won(Wonder, P)) :- puts(Hex, _), wonder(nobody, Wonder, Hex), mover(P).
withheld("civ/BARBARI.9", still_owned(Wonder, P)) :- raided(Hex, P, (capital; reinforced)), wonder(P, Wonder, Hex).

%! say abandoned(Wonder, Hex)
%! en {Wonder} stays on {Hex}, and is nobody's.
%! cs Div {Wonder} zůstává na {Hex} a nikomu nepatří.
%! say still_owned(Wonder, P)
%! en {P} keeps {Wonder+}.
%! cs Hráči {P} div {Wonder+} zůstává.

%! rule civ/wonder.petra effect
%! en Petra: +2 in defence, and barbarians cannot enter its owner's cities or reinforced tokens.
%! cs Petra: +2 k obraně a barbaři nemohou vstoupit do vlastníkových měst ani na jeho posílené žetony.

petra_meets(Hex, Piece) :- comes_to(_, Hex), piece(Hex, P, Piece), wonder(P, "Petra", _).
walled(Hex) :- petra_meets(Hex, Piece), Piece != token.
helps("Petra", walled(Hex)) :- walled(Hex).
considered("Petra") :- petra_meets(_, _).
unconfirmed("Petra", petra_erratum) :- walled(_).

%! say walled(Hex)
%! en Petra keeps barbarians out of {Hex+}.
%! cs Div Petra nepouští barbary na {Hex+}.
%! say petra_erratum
%! en A reported erratum, not seen, sends a barbarian stopped by Petra the opposite way. Here it stays in place.
%! cs Podle neověřené opravy jdou barbaři zastavení divem Petra opačným směrem. Zde zůstávají na místě.
