% How the volcano factions transform, and what they get for spades. What they pay is in their own files.

%! rule tm/transform.volcano restriction
%! en Making a volcano: with "transform and build", a volcano faction turns one hex in reach, of any of the seven
%!    terrains, into a volcano, and can make nothing else. It takes no spade, and scores none.
%! cs Vytvoření sopky: akcí Teraformace a stavba změní sopečná rasa jedno pole v dosahu, s kterýmkoli ze sedmi terénů,
%!    v sopku; nic jiného vytvořit neumí. Nestojí to lopatu a za lopatu se to neboduje.

% spadeless(Faction): the faction never holds a spade.
spadeless(Faction) :- pair(Faction, volcano).

% volcanic: the mover is a volcano faction.
volcanic :- mover(Faction), pair(Faction, volcano).

% `dig 1` announces the volcano, as on the site. A dwelling then asks for it, and the turn waits for the hex.
to_transform(Hex, From, volcano, any) :-
    volcanic, builds(Hex), digging_continues, not second_dwelling(_), vacant(Hex), terrain(Hex, From), From != volcano.
spades_untouched :- volcanic, this_action(digging), not dug(_, _, _), not this_action(built(_)).
open("volcano", volcano_to_place(Faction)) :- volcanic, spades_untouched, mover(Faction).

% erupts(Hex, Ground): the step turns the hex into a volcano. It was an opponent's `home` terrain, or any `other`.
erupts(Hex, Ground) :- volcanic, to_transform(Hex, From, volcano, _), ground_kind(From, Ground), phase(actions).
digs(Hex, volcano, 0) :- erupts(Hex, _).
ends_home(Hex) :- volcanic, dug_in_all(Hex, _, _).
applies("tm/transform.volcano", erupts(Hex, From)) :- erupts(Hex, other), terrain(Hex, From).
applies("tm/transform.volcano", erupts_on_home(Hex, From, Other)) :-
    erupts(Hex, home), terrain(Hex, From), opponents_home(From, Other).

% They make another terrain, or a second volcano.
broken("tm/transform.volcano", volcanoes_only(Faction)) :-
    volcanic, to_transform(_, _, To, _), To != volcano, mover(Faction).
broken("tm/transform.volcano", one_volcano) :- volcanic, does(dig(Count)), Count > 1.
broken("tm/transform.volcano", one_volcano) :- volcanic, another_hex(_, _).

% The volcano is not announced. Only the site minds that where the command itself says "transform".
broken("tm/transform.volcano", volcano_unannounced(Hex)) :-
    volcanic, builds(Hex), not own_action_begun, vacant(Hex), terrain(Hex, From), cycle(From, _).
broken("tm/transform.volcano", volcano_unannounced(Hex)) :-
    erupts(Hex, _), begins_action, reading("site-open-questions").

% Between rounds they have nothing to transform with.
broken("tm/transform.volcano", no_spades(Faction)) :- volcanic, bonus_digging, mover(Faction).

% spade_round: this round's scoring tile pays for spades.
spade_round :- round(Round), scoring(Round, Tile), event_vp(Tile, spade, _).
withheld("tm/transform.volcano", volcano_is_no_spade) :- erupts(_, _), spade_round.
site_allows("volcano-no-spade") :- erupts(_, _), spade_round.

%! rule tm/volcano.spades restriction
%! en Spades of a volcano faction: each from an action or a cult bonus is exchanged at once, as the faction's ability
%!    says. Such an action includes no transforming or building, but the round's scoring tile pays for its spades.
%! cs Lopaty sopečných ras: každá lopata z akce či z bonusu z kultu se hned vymění podle schopnosti rasy. K takové akci
%!    nepatří teraformace ani stavba, ale bodovací destička kola za její lopaty body dává.

% exchanges_spades(Faction, Count): the player gets so many spades, and exchanges them.
exchanges_spades(Faction, Count) :- reward(_, Faction, spades, Count), pair(Faction, volcano).
applies("tm/volcano.spades", exchanges_spades(Faction, Count)) :- exchanges_spades(Faction, Count).
scores(spade, Count) :- exchanges_spades(Faction, Count), mover(Faction).

% The action ends with the exchange.
adds(this_action(spades_exchanged)) :- exchanges_spades(Faction, _), mover(Faction).
broken("tm/volcano.spades", exchange_is_all) :-
    digging_command, own_action_begun, this_action(spades_exchanged), not spare_action.
