% Conversions: what they give, and when they may be made. A sacrifice is timed like a conversion of power.

%! rule tm/convert.rate restriction
%! en Conversion rates: 5 power for a priest, 3 for a worker, 1 for a coin; a priest for a worker, a worker for
%!    a coin; in final scoring, 3 coins for a point.
%! cs Kurzy konverzí: 5 energie za šamana, 3 za dělníka, 1 za minci; šaman za dělníka, dělník za minci;
%!    při závěrečném bodování 3 mince za bod.

understood :- does(convert(_, _, _, _)).

% conversion(Given, Give, Got, Get): the mover gives so much of one resource for so much of another.
% special_exchange: the command is a faction's own exchange instead, to which these rules do not apply.
conversion(Given, Give, Got, Get) :- does(convert(Given, Give, Got, Get)), not special_exchange.

% own_rate(Rate): the mover's faction has a rate of its own for this conversion.
own_rate(Rate) :- conversion(_, Give, _, Get), mover(Faction), faction_rate(Faction, Give, Get, Rate).

% offered_rate(Rule, Rate): under that rule, so much is given for one.
offered_rate("tm/convert.rate", Rate) :- conversion(_, Give, _, Get), rate(Give, Get, Rate).
offered_rate("tm/convert.rate", Rate) :- conversion(_, coins, _, vp), coins_per_vp(Rate), not own_rate(_).

% fair_conversion(Rule): the conversion is at the right rate, and is made.
fair_conversion(Rule) :- conversion(Given, _, Got, _), offered_rate(Rule, Rate), Given = Got * Rate.
pays(Rule, Faction, Give, Given) :- conversion(Given, Give, _, _), fair_conversion(Rule), mover(Faction).
gains(Rule, Faction, Get, Got) :-
    conversion(_, _, Got, Get), fair_conversion(Rule), mover(Faction), not chooses_instead(Faction, Get).

% There is no such conversion, or its rate is another.
broken("tm/convert.rate", no_rate(Faction, Give, Get)) :-
    conversion(_, Give, _, Get), mover(Faction), not offered_rate(_, _).
broken(Rule, wrong_rate(Got, Get, Got * Rate, Give, Given)) :-
    conversion(Given, Give, Got, Get), offered_rate(Rule, Rate), Given != Got * Rate.

% Coins become points only in final scoring.
disputed("site-coins-to-vp", "tm/convert.rate", points_at_end_only) :-
    conversion(_, coins, _, vp), not own_rate(_), not phase(final_scoring).

%! rule tm/1.8a restriction
%! en When to convert: power is converted only in your own turn, before or after the action and never within
%!    it, or in final scoring. Power that would overflow cannot be saved by converting on the way.
%! cs Kdy konvertovat: energii lze měnit jen ve vlastním tahu, před akcí nebo po ní, nikdy uprostřed, a při
%!    závěrečném bodování. Energii, která by přetekla, nelze zachránit konverzí během jejího zisku.

%! rule tm/turn.convert restriction
%! en Conversions are no action: any number of them may come before or after one's own action.
%! cs Konverze nejsou akcí: před vlastní akcí i po ní jich lze provést libovolně mnoho.

% converts(Resource): the step converts this resource away, or sacrifices power.
converts(Give) :- conversion(_, Give, _, _).

% FAQ 1.8a speaks of power; the base rule, of every resource.
timed_by(power, ("tm/1.8a"; "tm/turn.convert")).
timed_by(Resource, "tm/turn.convert") :- resource(Resource).

% ---- In one's own turn ----

% in_own_turn: it is the mover's turn in the action phase.
in_own_turn :- phase(actions), mover(Faction), not others_turn(_), not passed(Faction).
in_own_turn :- own_action_begun.

% untimely_conversion(Resource): it is converted neither in the mover's turn nor in final scoring.
untimely_conversion(Give) :- converts(Give), not in_own_turn, not phase(final_scoring).
broken(Rule, converts_out_of_turn(Faction)) :-
    untimely_conversion(Give), timed_by(Give, Rule), mover(Faction), not own_rate(_).

% A conversion begins the turn.
sets(turn(Faction)) :- converts(_), in_own_turn, mover(Faction).
adds(this_turn(begun)) :- converts(_), in_own_turn.
beside_the_action :- converts(_).

% ---- Never within the action ----

% action_unfinished: a part of the mover's action is still to come.
action_unfinished :- mover(Faction), owed(Faction, What, _), part_of_action(What), not this_action(stepping(_)).
action_unfinished :- spades_untouched.

% A conversion is inside the action if that is unfinished, or if a part of it turns out to follow.
inside_action(Give) :- converts(Give), action_unfinished.
inside_action(Give) :- continues_action, this_action(converted(Give)).
adds(this_action(converted(Give))) :- converts(Give), own_action_begun.
drops(this_action(converted(Give))) :- continues_action, this_action(converted(Give)).
disputed("site-convert-any-time", Rule, converts_inside_action(Give)) :- inside_action(Give), timed_by(Give, Rule).
applies(Rule, converts_in_time(Faction)) :-
    converts(Give), timed_by(Give, Rule), in_own_turn, not action_unfinished, mover(Faction).
applies(Rule, converts_at_end) :- converts(Give), timed_by(Give, Rule), phase(final_scoring).

% ---- Not to save power ----

withheld("tm/1.8a", overflow_not_saved) :- overflowing(_, _, _).

% An offer of power belongs to the builder's turn, so it is settled before the neighbour converts. Taking an
% action declines it, which makes room for the conversion.
adds(offer_delayed(Build, Faction, converted)) :- conversion(_, _, _, _), mover(Faction), offer(Build, Faction, _, _).
adds(offer_delayed(Build, Faction, burnt)) :- does(burn(_)), mover(Faction), offer(Build, Faction, _, _).
disputed("site-convert-any-time", "tm/1.8a", converts_before_answering(Faction)) :-
    does(end), mover(Faction), offer_delayed(_, Faction, Why), Why != skipped.

% The site's own option bars a conversion before the answer, but not a sacrifice.
disputed("site-convert-any-time", "tm/1.8a", converts_before_answering(Faction)) :-
    accepts(Build), mover(Faction), offer_delayed(Build, Faction, burnt).
broken("tm/1.8a", converts_before_answering(Faction)) :-
    accepts(Build), mover(Faction), offer_delayed(Build, Faction, converted), not uncorrected("strict-leech").
turns_on("site-option-lines") :- accepts(Build), offer_delayed(Build, _, converted).
