% Power from a neighbour's building. Offers stay open until they are answered, in any order among the
% neighbours, as players online do; taking an action declines one's own.

%! rule tm/leech.offer restriction
%! en Offers of power: when a player builds or upgrades, each opponent is offered the power value of their
%!    buildings directly adjacent to that hex. Transforming, bridges and setup offer nothing.
%! cs Nabídka energie: když hráč staví nebo přestavuje, každému soupeři se nabídne hodnota jeho budov přímo
%!    sousedících s tím polem. Teraformace, mosty ani příprava hry nic nenabízejí.

% power_beside(Opponent, Power): the power value of the opponent's buildings directly adjacent to the new one.
power_beside(Opponent, Power) :-
    erects(Hex, _), phase(actions), beside(Hex, Opponent, _, _), not mover(Opponent),
    Power = #sum { Value, Other : beside(Hex, Opponent, Other, Building), building_value(Opponent, Building, Value) }.

% neighbour_of(Hex, Opponent): the opponent has such a building, and is still playing.
neighbour_of(Hex, Opponent) :-
    erects(Hex, _), power_beside(Opponent, _), not dropped(Opponent), not switched_off("tm/leech.offer").

% offers(Opponent, Power): the step offers the opponent so much power.
offers(Opponent, Power) :- neighbour_of(_, Opponent), power_beside(Opponent, Power).

% this_build(Build): the number under which this step's offers are kept.
this_build(Last + 1) :- offers(_, _), Last = #max { 0; Build : offer(Build, _, _, _) }.
adds(offer(Build, Opponent, Faction, Power)) :- offers(Opponent, Power), this_build(Build), mover(Faction).
applies("tm/leech.offer", offers(Opponent, Power)) :- offers(Opponent, Power).

% ---- Answering: leech(Power | any, From | anyone) and decline(Power | any, From | anyone) ----

understood :- does(leech(_, _)).
understood :- does(decline(_, _)).

% answer(Named, From): the mover takes or declines the power named, from that builder.
answer(Named, From) :- does(leech(Named, From)).
answer(Named, From) :- does(decline(Named, From)).

% open_offer(Build, Power): an open offer to the mover from that builder.
open_offer(Build, Power) :- answer(_, From), mover(Faction), offer(Build, Faction, From, Power).
open_offer(Build, Power) :- answer(_, anyone), mover(Faction), offer(Build, Faction, _, Power).

% The offer meant is the oldest of that size or, failing that, the oldest that would really give so much.
answer_fits(Build, 1) :- open_offer(Build, Power), answer(Power, _).
answer_fits(Build, 1) :- open_offer(Build, _), answer(any, _).
answer_fits(Build, 2) :- real_gain(Build, Gain), answer(Gain, _).
answered(Build) :- (_, Build) = #min { (Rank, Each) : answer_fits(Each, Rank) }.

% accepts(Build): the mover takes this offer.
accepts(Build) :- answered(Build), does(leech(_, _)).

% declines(Build): the mover declines it, in words or by taking an action.
declines(Build) :- answered(Build), does(decline(_, _)).
declines(Build) :- does(decline(any, _)), open_offer(Build, _).
declines(Build) :- begins_action, mover(Faction), offer(Build, Faction, _, _).
applies("tm/leech.offer", declines_by_acting(Faction)) :- declines(_), begins_action, mover(Faction).

% closes(Build): either way, the offer is gone.
closes(Build) :- accepts(Build).
closes(Build) :- declines(Build).
drops(offer(Build, Faction, From, Power)) :- closes(Build), mover(Faction), offer(Build, Faction, From, Power).
drops(offer_delayed(Build, Faction, Why)) :- closes(Build), mover(Faction), offer_delayed(Build, Faction, Why).

% There is no offer, or none of that size. FAQ 1.4b, below, deals with naming too little.
broken("tm/leech.offer", no_offer(Faction)) :- answer(_, _), not open_offer(_, _), mover(Faction).
rests_on(key(pending)) :- answer(_, _), not open_offer(_, _).
misnamed(Named, Power, Gain) :-
    answer(Named, _), open_offer(Build, Power), real_gain(Build, Gain), not answer_fits(_, _).
too_little(Named, Power, Gain) :- misnamed(Named, Power, Gain), Named < Power.
broken("tm/leech.offer", other_offer(Named, Power)) :- misnamed(Named, Power, _), not too_little(Named, Power, _).
halt :- misnamed(_, _, _).
no_effect_known :- switched_off("tm/leech.offer"; "tm/1.4b"), answer(_, _), not answer_fits(_, _).

% With the site's option, taking a later offer first leaves the older ones only to be declined.
adds(offer_delayed(Older, Faction, skipped)) :-
    accepts(Build), option("strict-leech"), mover(Faction), offer(Older, Faction, _, _), Older < Build.
broken("tm/leech.offer", offer_skipped(Faction)) :-
    accepts(Build), mover(Faction), offer_delayed(Build, Faction, skipped).

%! rule tm/1.4c effect
%! en Any building offers power: neighbours are offered it whichever action or ability built or upgraded.
%! cs Energii nabízí každá stavba: sousedé na ni mají nárok, ať se stavělo jakoukoli akcí či schopností.

applies("tm/1.4c", offers_however_built(Opponent)) :- offers(Opponent, _), continues_action, this_action(special).

%! rule tm/leech.cost effect
%! en The price of power: gaining it from a neighbour costs one point less than the power gained, and the gain
%!    stops where the points run out.
%! cs Cena energie: zisk od souseda stojí o bod méně, než kolik energie hráč získá, a končí tam, kde dojdou body.

% takes_power(Gain): the mover really gains this much from the offer.
takes_power(Gain) :- accepts(Build), real_gain(Build, Gain), Gain > 0, not takes_part(_).
gains("tm/leech.cost", Faction, power, Gain) :- takes_power(Gain), mover(Faction), not bowls_unknown.
pays("tm/leech.cost", Faction, vp, Gain - 1) :- takes_power(Gain), mover(Faction), not bowls_unknown.

% Without this rule the power is still gained.
gains("tm/leech.offer", Faction, power, Gain) :-
    takes_power(Gain), mover(Faction), not bowls_unknown, switched_off("tm/leech.cost").

% bowls_unknown: the mover's bowls are `?`. The gain and its price are then unknown, and so are the points left.
bowls_unknown :- mover(Faction), unstated(Faction, power, unknown).
blurs(Faction, power) :- takes_power(_), bowls_unknown, mover(Faction).
adds(unstated(Faction, vp, unknown)) :-
    takes_power(Gain), Gain > 1, bowls_unknown, mover(Faction), not switched_off("tm/leech.cost").

%! rule tm/1.4a effect
%! en Paying for what you get: if your bowls cannot take all the power offered, you pay only for what you really gain.
%! cs Platí se jen za získané: nepojmou-li sféry všechnu nabízenou energii, platíte jen za tu skutečně získanou.

% room_for_power(Faction, Room): how much power the player's bowls can still take.
room_for_power(Faction, 2 * First + Second) :- bowls(Faction, (First, Second, _)).

% The gain is the offer, cut to what the bowls can take and to what the player's points can pay for.
weighs_offer(Faction, Power) :- open_offer(_, Power), mover(Faction).
weighs_offer(Opponent, Power) :- offers(Opponent, Power).
gain_from(Faction, Power, Gain) :-
    weighs_offer(Faction, Power), room_for_power(Faction, Room), stock(Faction, vp, Points),
    Gain = #min { Limit : Limit = (Power; Room); Limit : Limit = Points + 1, not switched_off("tm/leech.cost") }.
real_gain(Build, Gain) :- open_offer(Build, Power), mover(Faction), gain_from(Faction, Power, Gain).
applies("tm/1.4a", pays_for_gain(Power, Gain)) :-
    accepts(Build), open_offer(Build, Power), real_gain(Build, Gain), mover(Faction), room_for_power(Faction, Gain),
    Gain < Power, pays_as_usual.
withheld("tm/1.4a", pays_for_all(Power, Power - 1)) :-
    full_price_due(Power), mover(Faction), not unstated(Faction, power, _).
withheld("tm/1.4a", pays_for_all_if_room(Power, Power - 1)) :-
    full_price_due(Power), mover(Faction), unstated(Faction, power, omitted).
applies("tm/1.4a", price_unknown(Faction)) :- takes_power(_), bowls_unknown, mover(Faction).
full_price_due(Power) :- accepts(Build), open_offer(Build, Power), takes_power(Power), Power > 1, pays_as_usual.
pays_as_usual :- accepts(_), not takes_part(_), not switched_off("tm/leech.cost").

% A building's verdict says what each neighbour would gain and pay, as far as their bowls and points are known.
priced_offer(Opponent, Power) :- offers(Opponent, Power), not switched_off("tm/leech.cost").
holdings_known(Opponent) :- priced_offer(Opponent, _), not unstated(Opponent, power, _), not unstated(Opponent, vp, _).
would_gain(Opponent, Power, Gain) :-
    priced_offer(Opponent, Power), holdings_known(Opponent), gain_from(Opponent, Power, Gain).
lacks_room(Opponent) :- would_gain(Opponent, Power, Gain), room_for_power(Opponent, Gain), Gain < Power.
applies("tm/1.4a", would_gain(Opponent, Power, Gain, Gain - 1)) :-
    would_gain(Opponent, Power, Gain), Gain > 0, lacks_room(Opponent).
applies("tm/leech.offer", would_gain(Opponent, Power, Gain, Gain - 1)) :-
    would_gain(Opponent, Power, Gain), not lacks_room(Opponent).
applies("tm/1.4a", would_gain_nothing(Opponent, Power)) :- would_gain(Opponent, Power, 0).
applies("tm/leech.offer", would_gain_at_most(Opponent, Power, Power - 1)) :-
    priced_offer(Opponent, Power), not holdings_known(Opponent).

%! rule tm/1.4b restriction
%! en All or nothing: you cannot take part of the power offered in order to pay fewer points.
%! cs Všechno, nebo nic: nelze si vzít jen část nabízené energie, aby se platilo méně bodů.

% The answer names less than the offer. That is right if the bowls have no room for more, so they must be known.
broken("tm/1.4b", all_or_nothing(Named, Gain)) :- does(leech(_, _)), too_little(Named, _, Gain), not bowls_unknown.
broken("tm/1.4b", room_assumed(Faction)) :-
    does(leech(_, _)), too_little(_, _, _), mover(Faction), unstated(Faction, power, omitted).
broken("tm/1.4b", declines_part(Named, Power)) :- does(decline(_, _)), too_little(Named, Power, _), not bowls_unknown.
depends(unknown, key(players, Faction, power), room_unknown(Faction, Power)) :-
    too_little(_, Power, _), mover(Faction), bowls_unknown.

% Without this ruling, the part that is named is gained and paid for.
answer_fits(Build, 3) :-
    switched_off("tm/1.4b"), does(leech(Named, _)), Named != any, open_offer(Build, Power), Named < Power.
takes_part(Named) :-
    switched_off("tm/1.4b"), accepts(Build), answer(Named, _), Named != any, real_gain(Build, Gain), Named < Gain.
takes_power(Named) :- takes_part(Named), Named > 0.

applies("tm/1.4b", takes_all(Faction)) :- accepts(_), mover(Faction).
applies("tm/1.4b", takes_nothing(Faction)) :- does(decline(_, _)), mover(Faction).
