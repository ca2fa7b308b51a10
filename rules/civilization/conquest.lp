% What a won attack brings.

% beats(Hex, Kind, Party): the attack on that defender is won.
beats(Hex, Kind, Party) :- fights(Hex, Kind, Party), won.
adds(this_turn(won)) :- beats(_, _, _).

% reward_rule(Kind, Rule): the rule for beating such a defender, which a lost attack withholds.
withheld(Rule, repelled(Hex)) :- fights(Hex, Kind, _), lost, reward_rule(Kind, Rule).
reports(combat, outcome(repelled)) :- lost.

% A rival's piece on a city-state is conquered or liberated, whether it is a city or stands in for one.
liberates_city_state(Hex, Name) :- does(fight(liberate)), beats(Hex, (city; token), _), city_state(Name, Hex).
conquers(Hex, Name) :-
    beats(Hex, (city_state; city; token), _), city_state(Name, Hex), not liberates_city_state(Hex, Name).

% The winner's city goes on a conquered city-state, or in place of a beaten city.
captures_city(Hex) :- conquers(Hex, _).
captures_city(Hex) :- beats(Hex, city, _), not liberates_city_state(Hex, _).
adds(this_turn(captured(Hex)); action(captured(Hex))) :- fights(Hex, _, _), puts(Hex, _).

%! rule civ/VOJENSTVI.12 effect specific
%! en Beating a city-state: the winner puts a city there, and its token on the card of its type, where it works as
%!    a trade token once a turn.
%! cs Výhra nad městským státem: vítěz tam postaví město a jeho žeton si dá na kartu stejného zaměření, kde jednou
%!    za tah slouží jako žeton zboží.

reward_rule(city_state, "civ/VOJENSTVI.12").
applies("civ/VOJENSTVI.12", conquers(Player, Name, Type)) :-
    conquers(_, Name), city_state_type(Name, Type), mover(Player).
applies("civ/VOJENSTVI.12", state_token_spent(Name)) :- spends_kept_token(Name), city_state_type(Name, _).

% Its token works once a turn, and only for the card of its type.
broken("civ/VOJENSTVI.12", used_already(Name)) :-
    overspends(_), state_token(Player, Name), used(Player, Name).
broken("civ/VOJENSTVI.12", not_on_card(Name)) :- does(tap(Name)), city_state_type(Name, _), not spends_kept_token(Name).
reports(combat, outcome(city_state_conquered)) :- conquers(_, _).

%! rule civ/VOJENSTVI.13 effect
%! en Cards of a conquered city-state: both its diplomacy cards leave play, whoever holds them.
%! cs Karty dobytého městského státu: obě jeho karty diplomacie jdou mimo hru, ať je drží kdokoli.

reward_rule(city_state, "civ/VOJENSTVI.13").

% Its cards are returned, and none can be taken while it is conquered.
drops(diplomacy(Holder, Name, Name)) :-
    conquers(_, Name), diplomacy(Holder, Name, Name), not switched_off("civ/VOJENSTVI.13").
applies("civ/VOJENSTVI.13", cards_leave(Name)) :- conquers(_, Name).
broken("civ/VOJENSTVI.13", cards_leave(Name)) :- asks_city_state(Name), conquered(_, Name).

%! rule civ/VOJENSTVI.14 effect specific
%! en Beating a barbarian: it leaves the map, and the winner puts a trade token on any card.
%! cs Výhra nad barbary: jdou mimo mapu a vítěz si dá žeton zboží na libovolnou kartu.

reward_rule(barbarian, "civ/VOJENSTVI.14").

% One barbarian leaves the map, and a trade token is owed.
removes(Last) :- beats(Hex, barbarian, _), Last = #max { Name : barbarian(Name, Hex) }.
earns(Player, trade, Count) :- beats(_, barbarian, _), trade_amount(barbarian, Count), mover(Player).
rewards(Rule) :- fights(_, Kind, _), reward_rule(Kind, Rule), Kind = (barbarian; capital).
applies("civ/VOJENSTVI.14", barbarian_beaten(Hex, Player)) :-
    beats(Hex, barbarian, _), trade_amount(barbarian, 1), mover(Player).
applies("civ/VOJENSTVI.14", barbarian_beaten(Hex, Player, Count)) :-
    beats(Hex, barbarian, _), trade_amount(barbarian, Count), Count != 1, mover(Player).
reports(combat, outcome(barbarian_defeated)) :- beats(_, barbarian, _).

%! rule civ/VOJENSTVI.15 effect specific
%! en Beating a control token: the winner's own token replaces it, unreinforced, and a natural wonder there is theirs.
%! cs Výhra nad žetonem kontroly: vítěz jej nahradí svým neposíleným žetonem a získá i tamní přírodní div.

reward_rule(token, "civ/VOJENSTVI.15").

% A token that stands in for a city on a city-state is treated as that city.
captures_token(Hex) :- beats(Hex, token, _), not city_state(_, Hex).
puts(Hex, token) :- captures_token(Hex).
applies("civ/VOJENSTVI.15", token_replaced(Hex, Player)) :- captures_token(Hex), mover(Player).
applies("civ/VOJENSTVI.15", collects(Player, Name, Hex)) :- captures_token(Hex), natural(Name, Hex), mover(Player).
reports(combat, outcome(token_captured)) :- captures_token(_).

%! rule civ/VOJENSTVI.16 effect specific
%! en Beating a city: the winner's city replaces it. If it stood on a city-state, the winner conquers or liberates that.
%! cs Výhra nad městem: vítěz je nahradí svým městem. Stálo-li na městském státě, vítěz jej obsadí, nebo osvobodí.

reward_rule(city, "civ/VOJENSTVI.16").

% If the winner has a city figure left.
puts(Hex, city) :- captures_city(Hex), not exhausted(city).
applies("civ/VOJENSTVI.16", city_taken(Player, Hex)) :- captures_city(Hex), owner(Hex, _), mover(Player).
applies("civ/VOJENSTVI.16", as_written) :- liberates_city_state(_, _).
reports(combat, outcome(city_captured)) :- captures_city(Hex), not city_state(_, Hex).

%! rule civ/VOJENSTVI.17 effect specific
%! en Beating a capital: it stays its owner's, and the winner takes up to 2 of their trade tokens onto any cards.
%! cs Výhra nad hlavním městem: zůstává vlastníkovi a vítěz si od něj vezme až 2 žetony zboží na libovolné karty.

reward_rule(capital, "civ/VOJENSTVI.17").

% beats_capital(Rival): the mover wins against that rival's capital, and gains the tokens that the rival loses.
beats_capital(Rival) :- beats(_, capital, Rival).
forfeits(Rival, Count) :- beats_capital(Rival), trade_amount(capital, Count), not switched_off("civ/VOJENSTVI.17").
earns(Player, trade, Count) :- beats_capital(Rival), loss(Rival, Count), mover(Player).
drops(this_turn(plundered(Earlier))) :- beats_capital(_), this_turn(plundered(Earlier)).
adds(this_turn(plundered(Rival))) :- beats_capital(Rival).
applies("civ/VOJENSTVI.17", plunders(Player, Count, Rival)) :-
    beats_capital(Rival), loss(Rival, Count), mover(Player), not unstated(Rival, trade, _).
applies("civ/VOJENSTVI.17", plunders_up_to(Player, Count, Rival)) :-
    beats_capital(Rival), loss(Rival, Count), mover(Player), unstated(Rival, trade, _).
reports(combat, outcome(capital_plundered)) :- beats_capital(_).

%! rule civ/VOJENSTVI.18 effect
%! en A wonder under a beaten city: it is the winner's, and stays there. From a capital it moves under a space of the
%!    winner's that has no wonder.
%! cs Div pod poraženým městem: patří vítězi a zůstává na místě. Z hlavního města se přesune pod vítězovo pole, kde
%!    žádný div není.

% The wonder of a city changes hands with its space, in pieces.lp.
applies("civ/VOJENSTVI.18", wonder_won(Wonder, Player)) :-
    beats(Hex, _, _), puts(Hex, _), wonder(_, Wonder, Hex), mover(Player).

% That of a capital is carried off if the winner has a place for it; wonder_sites.lp puts it there.
% carried_off(Wonder): it is.
capital_wonder(Rival, Wonder, Hex) :- beats(Hex, capital, Rival), wonder(Rival, Wonder, Hex).
carried_off(Wonder) :- capital_wonder(_, Wonder, _), takes_captured_wonder(_).
drops(wonder(Rival, Wonder, Hex)) :- carried_off(Wonder), capital_wonder(Rival, Wonder, Hex).
adds(wonder(Player, Wonder, nowhere)) :- carried_off(Wonder), mover(Player).
adds(this_turn(homeless(Wonder, "civ/VOJENSTVI.18"))) :- carried_off(Wonder).
applies("civ/VOJENSTVI.18", wonder_won(Wonder, Player)) :- carried_off(Wonder), mover(Player).
withheld("civ/VOJENSTVI.18", wonder_stays(Wonder, Rival)) :- capital_wonder(Rival, Wonder, _), not carried_off(Wonder).

% No source says what happens when there are more wonders than places.
depends(not_covered, key(move), too_many_wonders) :-
    carried_off(_), not reading("D7-summary"),
    #sum {
        1, Wonder : carried_off(Wonder);
        1, Wonder : wonder_to_place(Wonder, _);
        -1, Hex : takes_captured_wonder(Hex)
    } > 0.
turns_on("D4-official"; "D7-summary") :- capital_wonder(_, _, _), not free_city(_).

%! rule civ/VOJENSTVI.19 effect
%! en No city left: a winner with no city figure left puts a reinforced token there, and gains the wonder or the
%!    city-state all the same.
%! cs Došla města: vítěz, kterému nezbývá figurka města, tam dá posílený žeton; div či městský stát získá i tak.

% A reinforced token stands in for the city.
token_for_city(Hex) :- captures_city(Hex), exhausted(city).
puts(Hex, reinforced) :- token_for_city(Hex).
applies("civ/VOJENSTVI.19", stands_in(Player, Hex)) :- token_for_city(Hex), mover(Player).
applies("civ/VOJENSTVI.19", wonder_won(Wonder, Player)) :-
    carried_off(Wonder), reading("D7-summary"), not free_city(_), mover(Player).
withheld("civ/VOJENSTVI.19", has_city_figure(Player)) :- captures_city(Hex), not token_for_city(Hex), mover(Player).

%! rule civ/VOJENSTVI.20 effect
%! en Liberating a city-state: the winner puts no city there; its cards return to play, and the winner takes one.
%! cs Osvobození městského státu: vítěz tam město nestaví; karty diplomacie se vracejí do hry a jednu si vezme.

% The rival's piece leaves, and the winner takes the city-state's card.
clears(Hex) :- liberates_city_state(Hex, _).
adds(diplomacy(Player, Name, Name)) :- liberates_city_state(_, Name), mover(Player).
adds(action(liberated(Name))) :- liberates_city_state(_, Name).

% Only a city-state that a rival holds can be liberated.
occupied_state(Name) :- fights(Hex, (city; token), _), city_state(Name, Hex).
broken("civ/VOJENSTVI.20", nothing_to_liberate) :- does(fight(liberate)), fights(_, _, _), not occupied_state(_).
broken("civ/VOJENSTVI.20", liberate_with_roll) :- does(fight(liberate)), not fights(_, _, _).
broken("civ/VOJENSTVI.16", no_attack_declared) :- does(fight(conquer)), not fights(_, _, _).
applies("civ/VOJENSTVI.20", liberates(Player, Name)) :- liberates_city_state(_, Name), mover(Player).
withheld("civ/VOJENSTVI.20", not_liberated(Name)) :-
    occupied_state(Name), not liberates_city_state(_, Name), not undecided(_).
reports(combat, outcome(city_state_liberated)) :- liberates_city_state(_, _).
