% Taking and returning diplomacy cards. take(Card, Giver) may have `any` for the giver: the one just visited.

% action(offer(Giver, Hex)) is the last arrival's, until a card is taken.
drops(action(offer(Giver, Hex))) :- arrives(_), action(offer(Giver, Hex)).
drops(action(offer(Giver, Hex))) :- does(take(_, _)), action(offer(Giver, Hex)).
adds(action(offer(Giver, Hex))) :- visits_rival(Hex, Giver).
adds(action(offer(Name, Hex))) :- visits_state(Hex, Name).

% ---- A rival's card ----
asks_rival(Card, Giver) :- does(take(Card, Giver)), player_card(Card).
offered(Card, Giver) :- asks_rival(Card, Named), action(offer(Giver, _)), seat(Giver, _), Named = (Giver; any).
obtains(Card, Giver, "civ/EKONOMIKA.7") :- offered(Card, Giver).
broken("civ/EKONOMIKA.7", not_offered(Card)) :-
    asks_rival(Card, _), not offered(_, _), not action(built("Potala Palace")).
drops(diplomacy(P, Held, Giver)) :-
    offered(_, Giver), mover(P), diplomacy(P, Held, Giver), not wonder(P, "Potala Palace", _).
applies("civ/EKONOMIKA.7", returns(Held, Giver)) :-
    offered(_, Giver), mover(P), diplomacy(P, Held, Giver), not wonder(P, "Potala Palace", _).

% obtains(Card, Giver, Rule)
adds(diplomacy(P, Card, Giver)) :- obtains(Card, Giver, _), mover(P).
applies(Rule, takes_card(P, Card)) :- obtains(Card, _, Rule), mover(P).
broken(Rule, held_by(Card, Holder)) :-
    obtains(Card, Giver, Rule), player_card(Card), diplomacy(Holder, Card, Giver), not mover(Holder).

% ---- A city-state's card ----
asks_state(Name) :- does(take(Name, _)), city_state_type(Name, _), not action(liberated(Name)).
obtains(Name, Name, "civ/EKONOMIKA.8") :- asks_state(Name).
broken("civ/EKONOMIKA.8", not_offered(Name)) :- asks_state(Name), not action(offer(Name, _)).
broken("civ/EKONOMIKA.8", held_already(P, Name)) :- asks_state(Name), mover(P), diplomacy(P, Name, _).
broken("civ/EKONOMIKA.8", copies_out(Name)) :-
    asks_state(Name), city_state_copies(Copies),
    #count { Holder : diplomacy(Holder, Name, _), not mover(Holder) } >= Copies.

%! say not_offered(Card)
%! en No arrival of a caravan offers {Card} now.
%! cs Kartu {Card} teď žádný dojezd karavany nenabízí.
%! say takes_card(P, Card)
%! en {P} takes the diplomacy card {Card}.
%! cs Hráč {P} si bere kartu diplomacie {Card}.
%! say returns(Card, Giver)
%! en The diplomacy card {Card} goes back to {Giver}.
%! cs Karta diplomacie {Card} se vrací dárci ({Giver}).
%! say held_by(Card, Holder)
%! en {Card} is not in the giver's deck: {Holder} holds it.
%! cs Karta {Card} v dárcově balíčku není: drží ji hráč {Holder}.
%! say copies_out(Name)
%! en Other players hold both cards of {Name}.
%! cs Obě karty městského státu {Name} drží jiní hráči.

%! rule civ/diplomacy.attack effect
%! en Attacking a partner: whoever attacks a rival or a city-state returns its diplomacy card, win or lose.
%! cs Útok na partnera: kdo zaútočí na soupeře nebo městský stát, vrátí jeho kartu diplomacie, ať vyhraje, nebo ne.

betrays(P, Card, Giver) :- attacked(_, _, Giver), mover(P), diplomacy(P, Card, Giver).
drops(diplomacy(P, Card, Giver)) :- betrays(P, Card, Giver).
applies("civ/diplomacy.attack", returns(Card, Giver)) :- betrays(_, Card, Giver).
withheld("civ/diplomacy.attack", defender_keeps(Rival, Card)) :-
    attacked(_, _, Rival), mover(P), diplomacy(Rival, Card, P).

%! say defender_keeps(Rival, Card)
%! en {Rival} is the defender, and keeps {Card+}.
%! cs Hráč {Rival} se brání, a tak mu zůstává {Card+}.

%! rule civ/diplomacy.embassy effect
%! en Embassy: when the holder's caravan reaches the giver's capital, the giver gains a trade token and the holder
%!    a resource.
%! cs Embassy (velvyslanectví): když držitelova karavana dojede do dárcova hlavního města, získá dárce žeton zboží
%!    a držitel surovinu.

envoy(Hex, Giver) :- visits_rival(Hex, Giver), mover(P), diplomacy(P, "Embassy", Giver).
new_envoy(Hex, Giver) :- offered("Embassy", Giver), action(offer(_, Hex)), mover(P), not diplomacy(P, "Embassy", Giver).
envoy(Hex, Giver) :- new_envoy(Hex, Giver).
received(Giver) :- envoy(Hex, Giver), piece(Hex, _, capital).
earns(Giver, trade, 1) :- received(Giver).
earns(P, resource, 1) :- received(_), mover(P).
helps("Embassy", as_written) :- received(_).
considered("Embassy") :- envoy(_, _).
unconfirmed("Embassy", first_trip) :- received(_), new_envoy(_, _).

%! say first_trip
%! en Only one source says that the trip which earns the Embassy counts for it.
%! cs Jen jeden zdroj uvádí, že se pro kartu Embassy počítá i cesta, kterou byla získána.

%! rule civ/wonder.potala-palace restriction
%! en Potala Palace: its owner may hold 4 diplomacy cards of each rival, and on building it takes up to 3 from rivals.
%! cs Potala Palace (palác Potála): vlastník smí držet 4 karty diplomacie od každého soupeře a při stavbě si od
%!    soupeřů vezme až 3.

rival_player(Rival) :- seat(Rival, _), mover(P), Rival != P.
tribute(Card, Giver) :-
    asks_rival(Card, Named), action(built("Potala Palace")), rival_player(Giver), Named = (Giver; any).
obtains(Card, Giver, "civ/wonder.potala-palace") :- tribute(Card, Giver).
counts(tributes, 1) :- tribute(_, _).
refuses("Potala Palace", name_one_rival(Card)) :-
    asks_rival(Card, _), action(built("Potala Palace")), #count { Giver : tribute(_, Giver) } != 1.
refuses("Potala Palace", no_more_cards("Potala Palace", Most)) :-
    tribute(_, _), my("Potala Palace", cards, Most), count(tributes, Most).
helps("Potala Palace", as_written) :-
    offered(_, Giver), mover(P), diplomacy(P, _, Giver), wonder(P, "Potala Palace", _).

%! say name_one_rival(Card)
%! en Name the one rival who gives {Card}, as in `take {Card} from blue`.
%! cs Uveďte jednoho soupeře, který kartu {Card} dává, například `take {Card} from blue`.

%! rule civ/city-state.geneva restriction
%! en Geneva: at the start of the turn, its holder may exchange a rival's diplomacy card for another of the same rival.
%! cs Geneva (Ženeva): na začátku tahu smí držitel vyměnit soupeřovu kartu diplomacie za jinou od téhož soupeře.

at_turn_start("Geneva").
exchanges(Old, Giver, New) :-
    uses("Geneva", of(Old, Named), New), mover(P), diplomacy(P, Old, Giver), Named = (Giver; any).
drops(diplomacy(P, Old, Giver)) :- exchanges(Old, Giver, _), mover(P).
obtains(New, Giver, "civ/city-state.geneva") :- exchanges(_, Giver, New).
refuses("Geneva", not_held(P, Old)) :- uses("Geneva", of(Old, _), _), not exchanges(_, _, _), mover(P).
depends(unknown, key(move), whose_card(Old)) :- exchanges(Old, Giver, _), exchanges(_, Other, _), Giver < Other.

%! say whose_card(Card)
%! en Say whose {Card} is meant, as in `blue/{Card}`.
%! cs Uveďte, čí karta {Card} je míněna, například `blue/{Card}`.
