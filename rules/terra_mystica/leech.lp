% Power from a neighbour's building. Offers stay open until they are answered, in any order among the
% neighbours, as players online do; taking an action declines one's own.

%! rule tm/leech.offer restriction
%! en Offers of power: when a player builds or upgrades, each opponent is offered the power value of their
%!    buildings directly adjacent to that hex. Transforming, bridges and setup offer nothing.
%! cs Nabídka energie: když hráč staví nebo přestavuje, každému soupeři se nabídne hodnota jeho budov přímo
%!    sousedících s tím polem. Teraformace, mosty ani příprava hry nic nenabízejí.

neighbour_of(Hex, Opponent) :-
    erects(Hex, _), phase(actions), beside(Hex, Opponent, _, _), not mover(Opponent), not dropped(Opponent).
offers(Opponent, Power) :-
    neighbour_of(Hex, Opponent),
    Power = #sum { Value, Other : beside(Hex, Opponent, Other, Building), power_value(Building, Value) }.
this_build(Last + 1) :- offers(_, _), Last = #max { 0; Build : offer(Build, _, _, _) }.
adds(offer(Build, Opponent, F, Power)) :- offers(Opponent, Power), this_build(Build), mover(F).

applies("tm/leech.offer", offers(Opponent, Power)) :- offers(Opponent, Power).
applies("tm/1.3a", over_bridge(Hex, Other)) :-
    neighbour_of(Hex, Opponent), beside(Hex, Opponent, Other, _), bridged(Hex, Other).
withheld("tm/1.3a", no_offer_over_river(Opponent, Hex)) :-
    erects(Hex, _), phase(actions), across_river(Hex, Opponent, _), not mover(Opponent),
    not neighbour_of(Hex, Opponent).

%! say offers(Opponent, Power)
%! en The {Opponent} are offered {Power*power}.
%! cs {Opponent} si mohou vzít {Power*power:acc}.
%! say no_offer_over_river(Opponent, Hex)
%! en The {Opponent} are over the river from {Hex}, not directly adjacent, and are offered no power.
%! cs {Opponent} jsou od {Hex} za řekou, nesousedí přímo, a energie se jim tedy nenabízí.

%! rule tm/1.4c effect
%! en Any building offers power: neighbours are offered it whichever action or ability built or upgraded.
%! cs Energii nabízí každá stavba: sousedé na ni mají nárok, ať se stavělo jakoukoli akcí či schopností.

applies("tm/1.4c", offers_however_built(Opponent)) :- offers(Opponent, _), continues_action, this_action(special).

%! say offers_however_built(Opponent)
%! en A special or power action builds like any other, so the {Opponent} are offered power.
%! cs Stavba speciální akcí či akcí za energii je stavba jako každá jiná, takže {Opponent} mají na energii nárok.

% ---- Answering: leech(Power | any, From | anyone) and decline(Power | any, From | anyone) ----

understood :- does(leech(_, _)).
understood :- does(decline(_, _)).
answer(Named, From) :- does(leech(Named, From)).
answer(Named, From) :- does(decline(Named, From)).
on_table(Build, Power) :- answer(_, From), mover(F), offer(Build, F, From, Power).
on_table(Build, Power) :- answer(_, anyone), mover(F), offer(Build, F, _, Power).

% The gain is the offer, cut to what the bowls can take and to what the player's points can pay for.
room(F, 2 * First + Second) :- bowls(F, (First, Second, _)).
real_gain(Build, Gain) :-
    on_table(Build, Power), mover(F), room(F, Room), stock(F, vp, Points),
    Gain = #min { Limit : Limit = (Power; Room; Points + 1) }.

fits(Build, 1) :- on_table(Build, Power), answer(Power, _).
fits(Build, 1) :- on_table(Build, _), answer(any, _).
fits(Build, 2) :- real_gain(Build, Gain), answer(Gain, _).
answered(Build) :- (_, Build) = #min { (Rank, Each) : fits(Each, Rank) }.
accepts(Build) :- answered(Build), does(leech(_, _)).
declines(Build) :- answered(Build), does(decline(_, _)).
declines(Build) :- does(decline(any, _)), on_table(Build, _).
declines(Build) :- begins_action, mover(F), offer(Build, F, _, _).

closes(Build) :- accepts(Build).
closes(Build) :- declines(Build).
drops(offer(Build, F, From, Power)) :- closes(Build), mover(F), offer(Build, F, From, Power).
drops(offer_delayed(Build, F, Why)) :- closes(Build), mover(F), offer_delayed(Build, F, Why).
applies("tm/leech.offer", declines_by_acting(F)) :- declines(_), begins_action, mover(F).
applies("tm/pass.after", offered_after_passing(F)) :- accepts(_), mover(F), passed(F).

broken("tm/leech.offer", no_offer(F)) :- answer(_, _), not on_table(_, _), mover(F).
misnamed(Named, Power, Gain) :- answer(Named, _), on_table(Build, Power), real_gain(Build, Gain), not fits(_, _).
too_little(Named, Power, Gain) :- misnamed(Named, Power, Gain), Named < Power.
broken("tm/leech.offer", other_offer(Named, Power)) :- misnamed(Named, Power, _), not too_little(Named, Power, _).
borders_builder :- answer(_, From), mover(F), building(F, Hex, _), touches(Hex, Other), building(From, Other, _).
borders_builder :- answer(_, From), mover(F), building(F, Hex, _), bridged(Hex, Other), building(From, Other, _).
broken("tm/1.3a", no_direct_contact(F, From)) :-
    does(leech(_, From)), seat(From, _), mover(F), From != F, not on_table(_, _), not borders_builder.

% With the site's option, taking a later offer first leaves the older ones only to be declined.
adds(offer_delayed(Older, F, skipped)) :-
    accepts(Build), option("strict-leech"), mover(F), offer(Older, F, _, _), Older < Build.
broken("tm/leech.offer", offer_skipped(F)) :- accepts(Build), mover(F), offer_delayed(Build, F, skipped).

%! say declines_by_acting(F)
%! en By taking an action, the {F} decline the power still offered to them.
%! cs Zahráním akce {F} odmítají energii, která se jim dosud nabízela.
%! say offered_after_passing(F)
%! en The {F} have passed, but may still take power.
%! cs {F} už mají odpasováno, ale energii si vzít smějí.
%! say offer_skipped(F)
%! en The {F} have taken a later offer first, and the option strict-leech wants offers taken in order.
%! cs {F} už mají přijatou pozdější nabídku a volba strict-leech vyžaduje přijímat nabídky popořadě.
%! say no_offer(F)
%! en The {F} have no such offer of power open.
%! cs {F} žádnou takovou nabídku energie nemají.
%! say other_offer(Named, Power)
%! en The offer is {Power*power}, not {Named}.
%! cs Nabídka činí {Power*power:acc}, ne {Named}.
%! say no_direct_contact(F, From)
%! en No building of the {F} is directly adjacent to one of the {From}, and only direct adjacency gives power.
%! cs Žádná budova {F:gen} přímo nesousedí s budovou {From:gen} a energii dává jen přímé sousedství.

%! rule tm/leech.cost effect
%! en The price of power: gaining it from a neighbour costs one point less than the power gained, and the gain
%!    stops where the points run out.
%! cs Cena energie: zisk od souseda stojí o bod méně, než kolik energie hráč získá, a končí tam, kde dojdou body.

takes_power(Gain) :- accepts(Build), real_gain(Build, Gain), Gain > 0.
gains("tm/leech.cost", F, power, Gain) :- takes_power(Gain), mover(F).
pays("tm/leech.cost", F, vp, Gain - 1) :- takes_power(Gain), mover(F).
depends(unknown, key(players, F, power), room_unknown(F, Power)) :-
    too_little(_, Power, _), mover(F), unstated(F, power, unknown).

%! say room_unknown(F, Power)
%! en Taking less than the {Power*power} offered is legal only if the bowls of the {F} have room for just that much.
%! cs Vzít si méně než nabízených {Power} energie lze jen tehdy, když se do sfér {F:gen} vejde právě tolik.

%! rule tm/1.4a effect
%! en Paying for what you get: if your bowls cannot take all the power offered, you pay only for what you really gain.
%! cs Platí se jen za získané: nepojmou-li sféry všechnu nabízenou energii, platíte jen za tu skutečně získanou.

applies("tm/1.4a", pays_for_gain(Power, Gain)) :-
    accepts(Build), on_table(Build, Power), real_gain(Build, Gain), mover(F), room(F, Gain), Gain < Power.
withheld("tm/1.4a", pays_for_all(Power, Power - 1)) :-
    accepts(Build), on_table(Build, Power), real_gain(Build, Power), Power > 1.

%! say pays_for_gain(Power, Gain)
%! en The offer is {Power*power}, but the bowls take only {Gain}, and only that is paid for.
%! cs Nabídka činí {Power*power:acc}, ale sféry pojmou jen {Gain}, a jen za to se platí.
%! say pays_for_all(Power, Points)
%! en The bowls take all {Power*power}, so the full {Points*vp} is due.
%! cs Sféry pojmou celou nabídku ({Power}), takže se platí plná cena: {Points*vp}.

%! rule tm/1.4b restriction
%! en All or nothing: you cannot take part of the power offered in order to pay fewer points.
%! cs Všechno, nebo nic: nelze si vzít jen část nabízené energie, aby se platilo méně bodů.

broken("tm/1.4b", all_or_nothing(Named, Gain)) :-
    does(leech(_, _)), too_little(Named, _, Gain), mover(F), not unstated(F, power, unknown).
broken("tm/1.4b", declines_part(Named, Power)) :- does(decline(_, _)), too_little(Named, Power, _).
applies("tm/1.4b", takes_all(F)) :- accepts(_), mover(F).
applies("tm/1.4b", takes_nothing(F)) :- does(decline(_, _)), mover(F).
halt :- misnamed(_, _, _).

%! say all_or_nothing(Named, Gain)
%! en The player takes all {Gain*power} that they can, or none; not {Named}.
%! cs Hráč si bere buď všechnu energii, kterou může ({Gain}), nebo žádnou; ne {Named}.
%! say declines_part(Named, Power)
%! en The offer of {Power*power} is declined whole or not at all; not {Named} of it.
%! cs Nabídku ({Power}) lze odmítnout jen celou, ne její část ({Named}).
%! say takes_all(F)
%! en The {F} take all of the offer that they can.
%! cs {F} si z nabídky berou všechno, co mohou.
%! say takes_nothing(F)
%! en The {F} decline the whole offer.
%! cs {F} odmítají celou nabídku.
