% The Darklings.

%! rule tm/faction.darklings effect
%! en Darklings: they buy spades with priests instead of workers, and score 2 points for each so bought.
%! cs Temnojedi: lopaty kupují za šamany místo dělníků a za každou takto koupenou mají 2 body.

% Their faction board prices a spade in priests.
gains("tm/faction.darklings", darklings, vp, Count * Points) :-
    mover(darklings), buys_spades(Count), ability(darklings, priest_spade, vp, Points),
    not switched_off("tm/transform.cost").

%! rule tm/2.7a effect specific
%! en The Darklings' 2 points need a priest: spades from any other source do not score them.
%! cs Dva body temnojedů jsou za šamana: lopaty z jakéhokoli jiného zdroje je nevynášejí.

applies("tm/2.7a", priest_spades(Count)) :- mover(darklings), buys_spades(Count).
withheld("tm/2.7a", no_priest_spent) :- reward(_, darklings, spades, _).
withheld("tm/2.7a", no_priest_spent) :- mover(darklings), bonus_digging.

%! rule tm/stronghold.darklings restriction
%! en The Darklings' stronghold: once, when it is built, up to three workers become as many priests.
%! cs Pevnost temnojedů: jednou, při postavení, lze až tři dělníky vyměnit za stejný počet šamanů.

stronghold_rule(darklings, "tm/stronghold.darklings").

% The exchange is owed when the stronghold is built, and nobody waits for it.
choice_name(exchange, "priest-exchange").
holds_no_phase(exchange).

% It is written like a conversion, but is a part of the action.
exchange(Workers, Priests) :-
    does(convert(Workers, workers, Priests, priests)), mover(darklings), not switched_off("tm/stronghold.darklings").
special_exchange :- exchange(_, _).
continues_action :- special_exchange.
resumes_turn :- special_exchange, just_played, others_turn(_).
site_waits :- mover(darklings), owed(darklings, exchange, _), not uncorrected("strict-darkling-sh").

% One priest for each worker, up to the limit.
fair_exchange(Count) :- exchange(Count, Count), owed(darklings, exchange, Most), Count <= Most.
pays("tm/stronghold.darklings", darklings, workers, Count) :- fair_exchange(Count).
gains("tm/stronghold.darklings", darklings, priests, Count) :- fair_exchange(Count).
broken("tm/stronghold.darklings", exchange_terms(Most)) :-
    special_exchange, owed(darklings, exchange, Most), not fair_exchange(_).

% It is made once, and is lost with their next action, except in a site game without that correction.
lapses(darklings, exchange) :- special_exchange.
lapses(darklings, exchange) :- begins_action, not uncorrected("strict-darkling-sh").
turns_on("site-option-lines") :- special_exchange.
broken("tm/stronghold.darklings", exchange_once) :- special_exchange, not owed(darklings, exchange, _).

%! rule tm/1.10c restriction
%! en Town tile and Darklings' stronghold: they are resolved in either order, so the tile's workers may become
%!    priests at once.
%! cs Destička města a pevnost temnojedů: vyhodnocují se v libovolném pořadí, takže dělníky z destičky lze hned
%!    vyměnit za šamany.

applies("tm/1.10c", either_order) :- fair_exchange(_), owed(darklings, town_tile, _).
applies("tm/1.10c", either_order) :- does(town(_)), owed(darklings, exchange, _).

% The exchange may come before the town tile or after it, but not partly both.
adds(this_action(exchanged)) :- special_exchange, owed(darklings, town_tile, _).
broken("tm/1.10c", exchange_not_split) :- special_exchange, this_action(exchanged).

% Their board is made for their ability, so a house rule cannot switch it off.
indispensable("tm/faction.darklings").
