% The Giants.

%! rule tm/faction.giants restriction
%! en Giants: any other terrain becomes wasteland for exactly two spades; a single spade is of no use to them.
%! cs Obři: každý jiný terén mění na pustinu přesně za dvě lopaty; jediná lopata jim k ničemu není.

%! rule tm/2.6a restriction specific
%! en The Giants have one transformation: two spades turn another terrain into their own. They cannot dig away
%!    home terrain, or make any other.
%! cs Obři mají jedinou teraformaci: dvěma lopatami změní cizí terén na domácí. Domácí terén teraformovat
%!    nemohou a jiný vytvořit také ne.

% Their price, whatever the terrain. It takes the place of the steps round the cycle.
flat_price(giants, Price) :- ability(giants, transform, spades, Price).
giants_dig(Hex, To, Using) :- mover(giants), to_transform(Hex, From, To, Using), From != To.
digs(Hex, To, Price) :- giants_dig(Hex, To, _), flat_price(giants, Price).
spends_spades(Price) :- giants_dig(_, _, _), flat_price(giants, Price).
applies(("tm/2.6a"; "tm/faction.giants"), giants_transform(Hex, Price)) :-
    giants_dig(Hex, To, _), home_terrain(giants, To), spends_spades(Price).

% For the rules on free spades (FAQ 1.1d), whatever they transform has gone straight to home terrain.
ends_home(Hex) :- dug_in_all(Hex, _, _), mover(giants).
homeward(Hex) :- dug_in_all(Hex, _, _), mover(giants).

% They make no other terrain, and do not dig away their own.
disputed("site-giants-any-terrain", ("tm/2.6a"; "tm/faction.giants"), giants_go_home(Hex, To)) :-
    giants_dig(Hex, To, _), not home_terrain(giants, To).
broken(("tm/2.6a"; "tm/faction.giants"), already(Hex, Home)) :- mover(giants), to_transform(Hex, Home, Home, _).
excepted(giants, "tm/1.1c").
no_effect_known :- switched_off("tm/2.6a"), mover(giants), to_transform(_, Same, Same, _).

% They name, hold or buy another number of spades than the price.
giants_miscount(Using) :- giants_dig(_, _, Using), Using != any, not flat_price(giants, Using).
giants_miscount(Held) :- mover(giants), lacks_spades(_), in_hand(Held).
giants_miscount(Steps + Left) :- mover(giants), surplus_spades(Left), dug(_, _, Steps).
broken(("tm/2.6a"; "tm/faction.giants"), giants_price(Price, Count)) :-
    giants_miscount(Count), flat_price(giants, Price).

% A single spade is lost. If it is from a cult bonus, income does not wait for it.
applies("tm/2.6a", giants_price(Price, Left)) :- loses_spades(giants, Left), flat_price(giants, Price), Left < Price.
useless_spade(giants) :- spades(giants, Count), flat_price(giants, Price), Count < Price.

%! rule tm/stronghold.giants restriction
%! en The Giants' stronghold: once a round, two free spades for one reachable hex (ACTG), where a dwelling may be
%!    bought.
%! cs Pevnost obrů: jednou za kolo dvě lopaty zdarma na jedno dosažitelné pole (ACTG), kde lze koupit usedlost.

stronghold_rule(giants, "tm/stronghold.giants").

%! rule tm/2.6b restriction specific
%! en Reachable, for the Giants' stronghold: directly or indirectly adjacent to one of their buildings. The
%!    Nomads' sandstorm differs: it needs a shared edge, and crosses neither river nor bridge.
%! cs Dosažitelné pole u pevnosti obrů: přímo či nepřímo sousedí s jejich budovou. Písečná bouře nomádů se liší:
%!    vyžaduje společnou hranu a nepřekoná řeku ani most.

% The action is held to the usual rules of reach. The sandstorm's half of this ruling is in nomads.lp.
reach_rule("tm/2.6b") :- mover(giants), this_action(stronghold), not begins_action.

% Their board is made for their ability, so a house rule cannot switch it off.
indispensable("tm/faction.giants").
