% Conversions: what they give, and when they may be made. A sacrifice is timed like a conversion of power.

%! rule tm/convert.rate restriction
%! en Conversion rates: 5 power for a priest, 3 for a worker, 1 for a coin; a priest for a worker, a worker for
%!    a coin; in final scoring, 3 coins for a point.
%! cs Kurzy konverzí: 5 energie za šamana, 3 za dělníka, 1 za minci; šaman za dělníka, dělník za minci;
%!    při závěrečném bodování 3 mince za bod.

understood :- does(convert(_, _, _, _)).
conversion(Given, Give, Got, Get) :- does(convert(Given, Give, Got, Get)), not exchanging.
converts(Give) :- conversion(_, Give, _, _).

own_rate(Rate) :- conversion(_, Give, _, Get), mover(F), faction_rate(F, Give, Get, Rate).
offered_rate("tm/faction.alchemists", Rate) :- own_rate(Rate).
offered_rate("tm/convert.rate", Rate) :- conversion(_, Give, _, Get), rate(Give, Get, Rate).
offered_rate("tm/convert.rate", Rate) :- conversion(_, coins, _, vp), coins_per_vp(Rate), not own_rate(_).

fair_conversion(Rule) :- conversion(Given, _, Got, _), offered_rate(Rule, Rate), Given = Got * Rate.
pays(Rule, F, Give, Given) :- conversion(Given, Give, _, _), fair_conversion(Rule), mover(F).
gains(Rule, F, Get, Got) :- conversion(_, _, Got, Get), fair_conversion(Rule), mover(F).

disputed("site-open-questions", "tm/pieces.limit", no_priest_to_buy(F)) :-
    conversion(_, _, _, priests), priests_lost(F, _).
broken("tm/convert.rate", no_rate(F, Give, Get)) :- conversion(_, Give, _, Get), mover(F), not offered_rate(_, _).
broken(Rule, wrong_rate(Got, Get, Got * Rate, Give, Given)) :-
    conversion(Given, Give, Got, Get), offered_rate(Rule, Rate), Given != Got * Rate.
disputed("site-coins-to-vp", "tm/convert.rate", points_at_end_only) :-
    conversion(_, coins, _, vp), not own_rate(_), not phase(final_scoring).

%! say no_priest_to_buy(F)
%! en The {F} have too few priest pieces left in the supply for this conversion.
%! cs {F} nemají v zásobě pro tuto konverzi dost figurek šamanů.
%! say no_rate(F, Give, Get)
%! en The {F} cannot turn {Give:plural} into {Get:plural}.
%! cs {F} nemohou měnit {Give:plural} na {Get:plural}.
%! say wrong_rate(Got, Get, Price, Give, Given)
%! en The price of {Got*Get} is {Price*Give}, not {Given}.
%! cs Za {Got*Get:acc} je třeba dát {Price*Give:acc}, ne {Given}.
%! say points_at_end_only
%! en Coins become points only in final scoring.
%! cs Peníze se na body mění až při závěrečném bodování.

%! rule tm/faction.alchemists restriction
%! en Alchemists: they may turn a point into a coin, and two coins into a point.
%! cs Alchymisté: smějí měnit bod na minci a dvě mince na bod.

%! rule tm/1.8a restriction
%! en When to convert: power is converted only in your own turn, before or after the action and never within
%!    it, or in final scoring. Power that would overflow cannot be saved by converting on the way.
%! cs Kdy konvertovat: energii lze měnit jen ve vlastním tahu, před akcí nebo po ní, nikdy uprostřed, a při
%!    závěrečném bodování. Energii, která by přetekla, nelze zachránit konverzí během jejího zisku.

%! rule tm/turn.convert restriction
%! en Conversions are no action: any number of them may come before or after one's own action.
%! cs Konverze nejsou akcí: před vlastní akcí i po ní jich lze provést libovolně mnoho.

% timed_by(Resource, Rule)
timed_by(power, "tm/1.8a").
timed_by(Resource, "tm/turn.convert") :- resource(Resource).

in_own_turn :- phase(actions), mover(F), not others_turn(_), not passed(F).
in_own_turn :- own_action_begun.
untimely(Give) :- converts(Give), not in_own_turn, not phase(final_scoring).

broken(Rule, converts_out_of_turn(F)) :- untimely(Give), timed_by(Give, Rule), mover(F), not own_rate(_).
unsettled("tm/turn.convert", key(alchemists, timing), alchemists_timing) :- untimely(_), own_rate(_).
sets(turn(F)) :- converts(_), in_own_turn, mover(F).
adds(this_turn(begun)) :- converts(_), in_own_turn.

% A conversion is inside the action if a part of the action is still owed, or turns out to follow.
action_unfinished :- mover(F), owed(F, What, _), part_of_action(What), not this_action(stepping(_)).
action_unfinished :- spades_untouched.
inside_action(Give) :- converts(Give), action_unfinished.
inside_action(Give) :- continues_action, this_action(converted(Give)).
adds(this_action(converted(Give))) :- converts(Give), own_action_begun.
drops(this_action(converted(Give))) :- continues_action, this_action(converted(Give)).
disputed("site-convert-any-time", Rule, converts_inside_action(Give)) :- inside_action(Give), timed_by(Give, Rule).

applies(Rule, converts_in_time(F)) :-
    converts(Give), timed_by(Give, Rule), in_own_turn, not action_unfinished, mover(F).
applies(Rule, converts_at_end) :- converts(Give), timed_by(Give, Rule), phase(final_scoring).
withheld("tm/1.8a", overflow_not_saved) :- overflowing(_, _, _).

% An offer of power belongs to the builder's turn, so it is settled before the neighbour converts. Taking an
% action declines it, which makes room for the conversion.
adds(offer_delayed(Build, F, converted)) :- conversion(_, _, _, _), mover(F), offer(Build, F, _, _).
adds(offer_delayed(Build, F, burnt)) :- does(burn(_)), mover(F), offer(Build, F, _, _).
disputed("site-convert-any-time", "tm/1.8a", converts_before_answering(F)) :-
    does(end), mover(F), offer_delayed(_, F, Why), Why != skipped.
% The site's own option bars a conversion before the answer, but not a sacrifice.
disputed("site-convert-any-time", "tm/1.8a", converts_before_answering(F)) :-
    accepts(Build), mover(F), offer_delayed(Build, F, burnt).
broken("tm/1.8a", converts_before_answering(F)) :-
    accepts(Build), mover(F), offer_delayed(Build, F, converted), not uncorrected("strict-leech").
turns_on("site-option-lines") :- accepts(Build), offer_delayed(Build, _, converted).

%! say converts_out_of_turn(F)
%! en The {F} may convert only in their own turn, or in final scoring.
%! cs {F} smějí konvertovat jen ve svém tahu nebo při závěrečném bodování.
%! say converts_inside_action(Give)
%! en The conversion of {Give:plural} falls in the middle of the action; it must come before or after it.
%! cs Hráč mění {Give:plural} uprostřed akce; smí to jen před ní nebo po ní.
%! say converts_before_answering(F)
%! en The {F} must answer the offer of power first: it is part of the builder's turn, when they cannot convert.
%! cs {F} musí nejdřív odpovědět na nabídku energie: patří k tahu stavitele, kdy konvertovat nesmějí.
%! say converts_in_time(F)
%! en The {F} convert in their own turn, outside the action.
%! cs {F} konvertují ve svém tahu, mimo akci.
%! say overflow_not_saved
%! en Power cannot be converted while it is being gained, so what does not fit is not saved.
%! cs Energii nelze měnit během jejího zisku, takže tu, která se nevejde, nelze zachránit.
%! say converts_at_end
%! en Conversions are allowed in final scoring.
%! cs Při závěrečném bodování se konvertovat smí.
%! say alchemists_timing
%! en The FAQ does not say when the Alchemists may trade points and coins. By the publisher's text it is legal
%!    at any time; terra.snellman.net allows it in their own turn only.
%! cs FAQ neříká, kdy smějí alchymisté měnit body a peníze. Podle textu vydavatele kdykoli;
%!    terra.snellman.net to dovoluje jen v jejich tahu.
