% The digging of one action, judged as a whole: how many hexes, and how free and bought spades mix.

dug_before(Hex, Before, Steps) :- dug(Hex, Before, Steps), not begins_action.

% dug_in_all(Hex, TerrainBefore, Steps), this step included.
dug_in_all(Hex, Before, Earlier + Steps) :- digs(Hex, _, Steps), dug_before(Hex, Before, Earlier).
dug_in_all(Hex, Before, Steps) :- digs(Hex, _, Steps), terrain(Hex, Before), not dug_before(Hex, _, _).
dug_in_all(Hex, Before, Steps) :- dug_before(Hex, Before, Steps), not digs(Hex, _, _).
sets(dug(Hex, Before, Steps)) :- digs(Hex, _, _), dug_in_all(Hex, Before, Steps).

ends_home(Hex) :-
    dug_in_all(Hex, Before, Steps), mover(F), home(F, Home), way(Before, Home, Direction, Count),
    Steps = Direction * Count.
ends_home(Hex) :- dug_in_all(Hex, _, _), mover(giants).
homeward(Hex) :-
    dug_in_all(Hex, Before, Steps), mover(F), home(F, Home), short_way(Before, Home, Direction, _),
    Steps = Direction * |Steps|.
homeward(Hex) :- dug_in_all(Hex, _, _), mover(giants).
another_hex(Hex, Other) :- phase(actions), digs(Hex, _, _), dug_before(Other, _, _), Other != Hex.

%! rule tm/1.1a restriction general
%! en Transform and build: on one hex, directly or indirectly adjacent to a building of yours, transform, build
%!    a dwelling, or both. Any terrain may result, but a dwelling needs your home terrain.
%! cs Teraformace a stavba: na jednom poli, které přímo nebo nepřímo sousedí s vaší budovou, teraformujete,
%!    postavíte usedlost, nebo obojí. Vzniknout smí jakýkoli terén, ale stavět lze jen na domácím.

broken("tm/1.1a", one_hex_only(Hex, Other)) :- another_hex(Hex, Other), not free_spades(_).
applies("tm/1.1a", any_terrain(Hex)) :- digs(Hex, To, _), phase(actions), mover(F), not home(F, To).

%! say one_hex_only(Hex, Other)
%! en Without free spades an action works on one hex, and it has been {Other}, not {Hex}.
%! cs Bez lopat zdarma se akce týká jediného pole, a tím je {Other}, ne {Hex}.
%! say any_terrain(Hex)
%! en {Hex} need not become home terrain, as long as nothing is built on it.
%! cs Pole {Hex} se nemusí stát domácím terénem, pokud se na něm nestaví.

%! rule tm/1.1d restriction
%! en Free spades: they start a transform-and-build action. Bought spades may be added only on the shortest way
%!    towards home terrain. Spare free spades go to another hex only once a hex has become home terrain with
%!    nothing bought. One dwelling may be built in all.
%! cs Lopaty zdarma: zahajují akci Teraformace a stavba. Dokoupit další lze jen při nejkratší cestě k domácímu
%!    terénu. Zbylé lopaty zdarma smějí na další pole, jen když se předchozí stalo domácím bez dokupování.
%!    Usedlost se staví nejvýše jedna.

applies("tm/1.1d", free_spades_dig) :- given_spades(_).

% -- Adding bought spades --
topped_up :- free_spades(Free), bought_spades(_), #sum { |Steps|, Hex : dug_in_all(Hex, _, Steps) } > Free.
disputed("site-any-top-up", "tm/1.1d", top_up_astray(Hex)) :- topped_up, digs(Hex, _, _), not homeward(Hex).
applies("tm/1.1d", top_up_homeward(Hex)) :- topped_up, homeward(Hex).

% The FAQ lets spare free spades go on, and lets free spades be topped up, but does not say whether both at once.
spare_topped_up(Last) :-
    topped_up, another_hex(_, _), free_spades(Free), homeward(Last),
    #sum { |Steps|, Hex : dug_in_all(Hex, _, Steps), Hex != Last } < Free,
    ends_home(Hex) : dug_in_all(Hex, _, _), Hex != Last.
unsettled("tm/1.1d", key("free-spades", "top-up"), spare_topped_up) :- spare_topped_up(_).
broken("tm/1.1d", spread_with_bought(Hex)) :- topped_up, another_hex(Hex, _), not spare_topped_up(_).

% -- Spreading them. While a spade is left, a hex may yet be finished. --
spread_settled :- spades_left(0), action_spades(free, _).
spread_settled :- does(end), under_way, action_spades(in_hand, _).
unfinished(Hex) :- spread_settled, dug_in_all(Hex, _, _), not ends_home(Hex).
left_short(Hex) :- unfinished(Hex), unfinished(Other), Other != Hex.
broken("tm/1.1d", left_short(Hex)) :- left_short(Hex), not ends_home(_).
disputed("site-unfinished-hexes", "tm/1.1d", left_short(Hex)) :- left_short(Hex).
applies("tm/1.1d", spare_spade(Hex)) :-
    another_hex(_, _), free_spades(_), held(_), not topped_up, ends_home(Hex), dug_before(Hex, _, _).

%! say free_spades_dig
%! en The free spades start a transform-and-build action, with at most one dwelling.
%! cs Lopaty zdarma zahajují akci Teraformace a stavba, nejvýše s jednou usedlostí.
%! say top_up_astray(Hex)
%! en Spades may be added to free ones only on the shortest way to home terrain, and {Hex} goes another way.
%! cs K lopatám zdarma lze dokupovat jen při nejkratší cestě k domácímu terénu, a pole {Hex} se mění jinudy.
%! say top_up_homeward(Hex)
%! en Bought spades may join the free ones, as {Hex} takes the shortest way towards home terrain.
%! cs K lopatám zdarma lze dokoupit další, protože pole {Hex} míří nejkratší cestou k domácímu terénu.
%! say spare_topped_up
%! en The FAQ does not say whether a spare free spade on a second hex may be topped up with bought ones. If it
%!    may, the move is legal; terra.snellman.net refuses it.
%! cs FAQ neříká, zda lze ke zbylé lopatě zdarma na druhém poli dokoupit další. Pokud ano, tah je povolený;
%!    terra.snellman.net jej odmítá.
%! say spread_with_bought(Hex)
%! en Only free spades left over from a hex made home terrain without buying any may go on to {Hex}.
%! cs Na pole {Hex} smějí jen lopaty zdarma, které zbyly po změně jiného pole na domácí terén bez dokupování.
%! say left_short(Hex)
%! en {Hex+} are left short of home terrain; spare spades go on only from a hex that has reached it.
%! cs Pole {Hex+} zůstávají mimo domácí terén; zbylé lopaty smějí dál jen z pole, které ho dosáhlo.
%! say spare_spade(Hex)
%! en Free spades alone made {Hex+} home terrain, so the spare ones may go to another hex.
%! cs Na domácí terén na {Hex+} stačily lopaty zdarma, takže zbylé smějí na další pole.

%! rule tm/1.1e restriction
%! en Dig first, then build: all transforming comes before the dwelling, which therefore gives no reach in that action.
%! cs Nejdřív teraformovat, pak stavět: všechny teraformace předcházejí stavbě, takže nová usedlost v téže akci
%!    dosah nedává.

late_digging(Hex, Built) :- does(transform(Hex, _, _)), this_action(built(Built)).
out_of_old_reach(Hex, Built) :- late_digging(Hex, Built), not reached(Hex).
only_from_new(Hex, Built) :- out_of_old_reach(Hex, Built), beside(Hex, _, Built, _).
only_from_new(Hex, Built) :- out_of_old_reach(Hex, Built), ship_would_join(Hex, Built).
only_from_new(Hex, Built) :- out_of_old_reach(Hex, Built), leap_would_join(Hex, Built).
excused(Hex) :- only_from_new(Hex, _).
broken("tm/1.1e", reach_from_new(Hex, Built)) :- only_from_new(Hex, Built).
disputed("site-dig-after-building", "tm/1.1e", digs_after_building(Hex, Built)) :-
    late_digging(Hex, Built), not only_from_new(Hex, _).
broken("tm/1.1e", buys_after_building(Built)) :- does(dig(_)), this_action(built(Built)), not spare_action.
applies("tm/1.1e", builds_last(Hex)) :-
    does(build(Hex)), dug_before(Other, _, _), Other != Hex, not this_action(built(_)).

%! say digs_after_building(Hex, Built)
%! en {Hex} is transformed after the dwelling on {Built} is built; all transforming comes first.
%! cs Pole {Hex} se teraformuje až po stavbě usedlosti na {Built}; všechny teraformace musí být dřív.
%! say buys_after_building(Built)
%! en The dwelling on {Built} ends the action, so no more digging may follow it.
%! cs Stavbou usedlosti na {Built} akce končí, takže další teraformace už následovat nesmí.
%! say reach_from_new(Hex, Built)
%! en Only the new dwelling on {Built} would reach {Hex}, but all transforming comes before it is built.
%! cs Na pole {Hex} by dosáhla jen nová usedlost na {Built}, ale všechny teraformace probíhají před její stavbou.
%! say builds_last(Hex)
%! en The dwelling on {Hex} is built after all the transforming.
%! cs Usedlost na {Hex} se staví až po všech teraformacích.

%! rule tm/1.1f restriction
%! en No zero-spade hex: a hex that is home terrain already does not count as transformed. If an action
%!    transforms anything, its dwelling goes on a hex that it transformed.
%! cs Žádné pole za nula lopat: pole, které už je domácím terénem, se za teraformované nepočítá. Pokud akce
%!    něco teraformuje, usedlost smí stát jen na poli, které sama teraformovala.

builds_elsewhere(Hex) :- does(build(Hex)), vacant(Hex), at_home(Hex), dug_before(_, _, _), not dug(Hex, _, _).
builds_elsewhere(Built) :- late_digging(_, Built), not dug(Built, _, _).
misplaced_dwelling("tm/1.1f", Hex) :- builds_elsewhere(Hex).
misplaced_dwelling("tm/1.1a", Hex) :- builds_elsewhere(Hex), not free_spades(_).
broken(Rule, builds_elsewhere(Hex)) :- misplaced_dwelling(Rule, Hex), ends_home(_).
disputed("site-build-elsewhere", Rule, builds_elsewhere(Hex)) :- misplaced_dwelling(Rule, Hex).
broken("tm/1.1f", zero_spades(Hex)) :- asked(Hex, Home, Home, Using), at_home(Hex), free_spades(_), not too_many(Using).
applies("tm/1.1f", builds_on_dug(Hex)) :- does(build(Hex)), free_spades(_), dug_in_all(Hex, _, _).
applies("tm/1.1f", only_builds(Hex)) :- does(build(Hex)), free_spades(_), at_home(Hex), not dug_in_all(_, _, _).

%! say builds_elsewhere(Hex)
%! en This action transforms another hex but not {Hex}, so its dwelling cannot go there.
%! cs Tato akce teraformuje jiné pole, ale ne {Hex}, takže na něm nemůže postavit usedlost.
%! say zero_spades(Hex)
%! en {Hex} is home terrain already, and cannot be the first hex for no spades.
%! cs Pole {Hex} už je domácím terénem a nemůže být prvním polem za nula lopat.
%! say builds_on_dug(Hex)
%! en The dwelling goes on {Hex}, which this action has transformed.
%! cs Usedlost se staví na poli {Hex}, které tato akce teraformovala.
%! say only_builds(Hex)
%! en Nothing is transformed, so the action only builds on {Hex}.
%! cs Nic se neteraformuje, takže akce pouze staví na {Hex}.
