% What a won attack brings. spoils(Kind, Rule) names the rule for each defender, which a lost attack withholds.

beats(Hex, Kind, Party) :- fights(Hex, Kind, Party), won.
adds(this_turn(won)) :- beats(_, _, _).
withheld(Rule, repelled(Hex)) :- fights(Hex, Kind, _), lost, spoils(Kind, Rule).
reports(combat, outcome(repelled)) :- lost.
% A rival's piece on a city-state is conquered or liberated, whether it is a city or stands in for one.
frees(Hex, Name) :- does(fight(liberate)), beats(Hex, (city; token), _), city_state(Name, Hex).
conquers(Hex, Name) :- beats(Hex, (city_state; city; token), _), city_state(Name, Hex), not frees(Hex, Name).
seizes(Hex) :- conquers(Hex, _).
seizes(Hex) :- beats(Hex, city, _), not frees(Hex, _).
adds(this_turn(captured(Hex))) :- fights(Hex, _, _), puts(Hex, _).

%! say repelled(Hex)
%! en The attack on {Hex} fails, and nothing there changes.
%! cs Útok na {Hex} je odražen a nic se tam nemění.

%! rule civ/VOJENSTVI.12 effect
%! en Beating a city-state: the winner puts a city there, and its token on the card of its type, where it works as
%!    a trade token once a turn.
%! cs Výhra nad městským státem: vítěz tam postaví město a jeho žeton si dá na kartu stejného zaměření, kde jednou
%!    za tah slouží jako žeton zboží.

spoils(city_state, "civ/VOJENSTVI.12").
applies("civ/VOJENSTVI.12", conquers(P, Name, Type)) :- conquers(_, Name), city_state_type(Name, Type), mover(P).
applies("civ/VOJENSTVI.12", state_token_spent(Name)) :- taps(Name), city_state_type(Name, _).
broken("civ/VOJENSTVI.12", used_already(Name)) :-
    overspends(_), state_token(P, Name), used(P, Name).
broken("civ/VOJENSTVI.12", not_on_card(Name)) :- does(tap(Name)), city_state_type(Name, _), not taps(Name).
reports(combat, outcome(city_state_conquered)) :- conquers(_, _).

%! say conquers(P, Name, Type)
%! en {P} conquers {Name}, whose token goes on the {Type} card.
%! cs Hráč {P} dobývá městský stát {Name} a jeho žeton si dává na kartu {Type:gen}.
%! say state_token_spent(Name)
%! en The token of {Name} serves as a trade token, and is kept.
%! cs Žeton městského státu {Name} slouží jako žeton zboží a hráči zůstává.

%! rule civ/VOJENSTVI.13 effect
%! en Cards of a conquered city-state: both its diplomacy cards leave play, whoever holds them.
%! cs Karty dobytého městského státu: obě jeho karty diplomacie jdou mimo hru, ať je drží kdokoli.

spoils(city_state, "civ/VOJENSTVI.13").
drops(diplomacy(Holder, Name, Name)) :- conquers(_, Name), diplomacy(Holder, Name, Name).
applies("civ/VOJENSTVI.13", cards_leave(Name)) :- conquers(_, Name).
broken("civ/VOJENSTVI.13", cards_leave(Name)) :- asks_state(Name), conquered(_, Name).

%! say cards_leave(Name)
%! en Both diplomacy cards of {Name} are out of play.
%! cs Obě karty diplomacie městského státu {Name} jsou mimo hru.

%! rule civ/VOJENSTVI.14 effect
%! en Beating a barbarian: it leaves the map, and the winner puts a trade token on any card.
%! cs Výhra nad barbary: jdou mimo mapu a vítěz si dá žeton zboží na libovolnou kartu.

spoils(barbarian, "civ/VOJENSTVI.14").
removes(Last) :- beats(Hex, barbarian, _), Last = #max { Name : barbarian(Name, Hex) }.
earns(P, trade, Count) :- beats(_, barbarian, _), trade_amount(barbarian, Count), mover(P).
rewards(Rule) :- fights(_, Kind, _), spoils(Kind, Rule), Kind = (barbarian; capital).
applies("civ/VOJENSTVI.14", barbarian_beaten(Hex, P)) :- beats(Hex, barbarian, _), mover(P).
reports(combat, outcome(barbarian_defeated)) :- beats(_, barbarian, _).

%! say barbarian_beaten(Hex, P)
%! en The barbarian on {Hex} leaves the map, and {P} gains a trade token.
%! cs Barbaři z {Hex} jdou mimo mapu a hráč {P} získává žeton zboží.

%! rule civ/leader.gilgamesh effect
%! en Gilgamesh (Sumeria): beating a barbarian also gives him a resource of his choice.
%! cs Gilgamesh (Sumer): za výhru nad barbary získá také surovinu dle své volby.

sumerian(P) :- fights(_, barbarian, _), mover(P), leader(P, "Gilgamesh").
earns(P, resource, 1) :- sumerian(P), won.
helps("Gilgamesh", as_written) :- sumerian(_), won.
considered("Gilgamesh") :- sumerian(_), lost.

%! rule civ/VOJENSTVI.15 effect
%! en Beating a control token: the winner's own token replaces it, unreinforced, and a natural wonder there is theirs.
%! cs Výhra nad žetonem kontroly: vítěz jej nahradí svým neposíleným žetonem a získá i tamní přírodní div.

spoils(token, "civ/VOJENSTVI.15").
overruns(Hex) :- beats(Hex, token, _), not city_state(_, Hex).
puts(Hex, token) :- overruns(Hex).
applies("civ/VOJENSTVI.15", token_replaced(Hex, P)) :- overruns(Hex), mover(P).
applies("civ/VOJENSTVI.15", collects(P, Name, Hex)) :- overruns(Hex), natural(Name, Hex), mover(P).
reports(combat, outcome(token_captured)) :- overruns(_).

%! say token_replaced(Hex, P)
%! en An unreinforced token of {P} replaces the one on {Hex}.
%! cs Žeton na {Hex} nahrazuje neposílený žeton hráče {P}.

%! rule civ/VOJENSTVI.16 effect
%! en Beating a city: the winner's city replaces it. If it stood on a city-state, the winner conquers or liberates that.
%! cs Výhra nad městem: vítěz je nahradí svým městem. Stálo-li na městském státě, vítěz jej obsadí, nebo osvobodí.

spoils(city, "civ/VOJENSTVI.16").
puts(Hex, city) :- seizes(Hex), not exhausted(city).
applies("civ/VOJENSTVI.16", city_taken(P, Hex)) :- seizes(Hex), owner(Hex, _), mover(P).
applies("civ/VOJENSTVI.16", as_written) :- frees(_, _).
reports(combat, outcome(city_captured)) :- seizes(Hex), not city_state(_, Hex).

%! say city_taken(P, Hex)
%! en {P} takes the city on {Hex}.
%! cs Hráč {P} obsazuje město na {Hex}.

%! rule civ/VOJENSTVI.17 effect
%! en Beating a capital: it stays its owner's, and the winner takes up to 2 of their trade tokens onto any cards.
%! cs Výhra nad hlavním městem: zůstává vlastníkovi a vítěz si od něj vezme až 2 žetony zboží na libovolné karty.

spoils(capital, "civ/VOJENSTVI.17").
plunders(Rival) :- beats(_, capital, Rival).
forfeits(Rival, Count) :- plunders(Rival), trade_amount(capital, Count).
earns(P, trade, Count) :- plunders(Rival), loss(Rival, Count), mover(P).
drops(this_turn(plundered(Earlier))) :- plunders(_), this_turn(plundered(Earlier)).
adds(this_turn(plundered(Rival))) :- plunders(Rival).
applies("civ/VOJENSTVI.17", plunders(P, Count, Rival)) :- plunders(Rival), loss(Rival, Count), mover(P).
reports(combat, outcome(capital_plundered)) :- plunders(_).

%! say plunders(P, Count, Rival)
%! en {P} takes {Count*trade} from {Rival}, who keeps the capital.
%! cs Hráč {P} bere {Count*trade:acc} hráči {Rival}, kterému hlavní město zůstává.

%! rule civ/VOJENSTVI.18 effect
%! en A wonder under a beaten city: it is the winner's, and stays there. From a capital it moves under a space of the
%!    winner's that has no wonder.
%! cs Div pod poraženým městem: patří vítězi a zůstává na místě. Z hlavního města se přesune pod vítězovo pole, kde
%!    žádný div není.

applies("civ/VOJENSTVI.18", wonder_won(Wonder, P)) :- beats(Hex, _, _), puts(Hex, _), wonder(_, Wonder, Hex), mover(P).
treasure(Rival, Wonder, Hex) :- beats(Hex, capital, Rival), wonder(Rival, Wonder, Hex).
carried_off(Wonder) :- treasure(_, Wonder, _), refuge(_).
drops(wonder(Rival, Wonder, Hex)) :- carried_off(Wonder), treasure(Rival, Wonder, Hex).
adds(wonder(P, Wonder, nowhere)) :- carried_off(Wonder), mover(P).
adds(this_turn(homeless(Wonder, "civ/VOJENSTVI.18"))) :- carried_off(Wonder).
applies("civ/VOJENSTVI.18", wonder_won(Wonder, P)) :- carried_off(Wonder), mover(P).
withheld("civ/VOJENSTVI.18", wonder_stays(Wonder, Rival)) :- treasure(Rival, Wonder, _), not carried_off(Wonder).
depends(not_covered, key(move), too_many_wonders) :-
    carried_off(_), not reading("D7-summary"),
    #sum { 1, Wonder : carried_off(Wonder); 1, Wonder : homeless(Wonder, _); -1, Hex : refuge(Hex) } > 0.
turns_on("D4-official"; "D7-summary") :- treasure(_, _, _), not free_city(_).

%! say wonder_won(Wonder, P)
%! en {P} gains {Wonder+}.
%! cs Hráč {P} získává div {Wonder+}.
%! say wonder_stays(Wonder, Rival)
%! en The winner has no place for {Wonder+}, so {Rival} keeps it.
%! cs Vítěz nemá pro div {Wonder+} místo, a tak zůstává hráči {Rival}.
%! say too_many_wonders
%! en The capital has more wonders than the winner has places, and no source says which of them move.
%! cs Hlavní město má více divů, než má vítěz míst, a žádný zdroj neříká, které z nich se přesunou.

%! rule civ/VOJENSTVI.19 effect
%! en No city left: a winner with no city figure left puts a reinforced token there, and gains the wonder or the
%!    city-state all the same.
%! cs Došla města: vítěz, kterému nezbývá figurka města, tam dá posílený žeton; div či městský stát získá i tak.

stands_in(Hex) :- seizes(Hex), exhausted(city).
puts(Hex, reinforced) :- stands_in(Hex).
applies("civ/VOJENSTVI.19", stands_in(P, Hex)) :- stands_in(Hex), mover(P).
applies("civ/VOJENSTVI.19", wonder_won(Wonder, P)) :-
    carried_off(Wonder), reading("D7-summary"), not free_city(_), mover(P).
withheld("civ/VOJENSTVI.19", has_city_figure(P)) :- seizes(Hex), not stands_in(Hex), mover(P).

%! say stands_in(P, Hex)
%! en {P} has no city figure left, so a reinforced token goes on {Hex}.
%! cs Hráči {P} nezbývá figurka města, a tak na {Hex} přijde posílený žeton.
%! say has_city_figure(P)
%! en {P} has a city figure to put there.
%! cs Hráč {P} má figurku města, kterou tam postaví.

%! rule civ/VOJENSTVI.20 effect
%! en Liberating a city-state: the winner puts no city there; its cards return to play, and the winner takes one.
%! cs Osvobození městského státu: vítěz tam město nestaví; karty diplomacie se vracejí do hry a jednu si vezme.

clears(Hex) :- frees(Hex, _).
adds(diplomacy(P, Name, Name)) :- frees(_, Name), mover(P).
adds(action(liberated(Name))) :- frees(_, Name).
occupied_state(Name) :- fights(Hex, (city; token), _), city_state(Name, Hex).
broken("civ/VOJENSTVI.20", nothing_to_liberate) :- does(fight(liberate)), not occupied_state(_).
broken("civ/VOJENSTVI.16", no_attack_declared) :- does(fight(conquer)), not fights(_, _, _).
applies("civ/VOJENSTVI.20", liberates(P, Name)) :- frees(_, Name), mover(P).
withheld("civ/VOJENSTVI.20", not_liberated(Name)) :- occupied_state(Name), not frees(_, Name), not undecided(_).
reports(combat, outcome(city_state_liberated)) :- frees(_, _).

%! say nothing_to_liberate
%! en This is no attack on a city-state that a rival has conquered.
%! cs Nejde o útok na městský stát, který dobyl soupeř.
%! say liberates(P, Name)
%! en {P} liberates {Name}, and takes one of its diplomacy cards.
%! cs Hráč {P} osvobozuje městský stát {Name} a bere si jednu jeho kartu diplomacie.
%! say not_liberated(Name)
%! en {Name} is not liberated.
%! cs Městský stát {Name} osvobozen není.
