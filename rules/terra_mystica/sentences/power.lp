% The sentences about power and offers of it.

%! say offers(Opponent, Power)
%! en The {Opponent} are offered {Power*power}.
%! cs {Opponent} dostávají nabídku na {Power*power:acc}.

%! say would_gain(Opponent, Power, Gain, Price)
%! en Of the {Power*power} offered, the {Opponent} would gain {Gain} and pay {Price*vp}.
%! cs Z nabídky energie ({Power}) {Opponent} přijetím získají {Gain} a zaplatí {Price*vp:acc}.

%! say would_gain_nothing(Opponent, Power)
%! en The bowls of the {Opponent} are full: of the {Power*power} offered, they would gain none and pay nothing.
%! cs {Opponent} mají plné sféry: z nabídky energie ({Power}) nic nezískají a nic nezaplatí.

%! say would_gain_at_most(Opponent, Power, Price)
%! en The {Opponent} would gain the {Power*power} offered for {Price*vp}, or less of both if their bowls lack room.
%! cs {Opponent} získají nabízenou energii ({Power}) za {Price*vp:acc}; nemají-li ve sférách místo, získají i zaplatí méně.

%! say no_offer_over_river(Opponent, Hex)
%! en The {Opponent} are over the river from {Hex}, not directly adjacent, and are offered no power.
%! cs {Opponent} jsou od {Hex} za řekou, nesousedí přímo, a energie se jim tedy nenabízí.

%! say offers_however_built(Opponent)
%! en A special or power action builds like any other, so the {Opponent} are offered power.
%! cs Stavba speciální akcí či akcí za energii je stavba jako každá jiná, takže {Opponent} mají na energii nárok.

%! say declines_by_acting(Faction)
%! en By taking an action, the {Faction} decline the power still offered to them.
%! cs Zahráním akce {Faction} odmítají energii, která se jim dosud nabízela.

%! say offered_after_passing(Faction)
%! en The {Faction} have passed, but may still take power.
%! cs {Faction} už mají odpasováno, ale energii si vzít smějí.

%! say offer_skipped(Faction)
%! en The {Faction} have taken a later offer first, and the option strict-leech wants offers taken in order.
%! cs {Faction} už mají přijatou pozdější nabídku a volba strict-leech vyžaduje přijímat nabídky popořadě.

%! say no_offer(Faction)
%! en The {Faction} have no such offer of power open.
%! cs {Faction} žádnou takovou nabídku energie nemají.

%! say other_offer(Named, Power)
%! en The offer is {Power*power}, not {Named}.
%! cs Nabídka činí {Power*power:acc}, ne {Named}.

%! say no_direct_contact(Faction, From)
%! en No building of the {Faction} is directly adjacent to one of the {From}, and only direct adjacency gives power.
%! cs Žádná budova {Faction:gen} přímo nesousedí s budovou {From:gen} a energii dává jen přímé sousedství.

%! say room_unknown(Faction, Power)
%! en Taking less than the {Power*power} offered is legal only if the bowls of the {Faction} have room for just that
%!    much.
%! cs Vzít si méně než nabízených {Power} energie lze jen tehdy, když se do sfér {Faction:gen} vejde právě tolik.

%! say pays_for_gain(Power, Gain)
%! en The offer is {Power*power}, but the bowls take only {Gain}, and only that is paid for.
%! cs Nabídka činí {Power*power:acc}, ale sféry pojmou jen {Gain}, a jen za to se platí.

%! say pays_for_all(Power, Points)
%! en The bowls take all {Power*power}, so the full {Points*vp} is due.
%! cs Sféry pojmou celou nabídku ({Power}), takže se platí plná cena: {Points*vp}.

%! say all_or_nothing(Named, Gain)
%! en The player takes all {Gain*power} that they can, or none; not {Named}.
%! cs Hráč si bere buď všechnu energii, kterou může ({Gain}), nebo žádnou; ne {Named}.

%! say declines_part(Named, Power)
%! en The offer of {Power*power} is declined whole or not at all; not {Named} of it.
%! cs Nabídku ({Power}) lze odmítnout jen celou, ne její část ({Named}).

%! say takes_all(Faction)
%! en The {Faction} take all of the offer that they can.
%! cs {Faction} si z nabídky berou všechno, co mohou.

%! say takes_nothing(Faction)
%! en The {Faction} decline the whole offer.
%! cs {Faction} odmítají celou nabídku.

%! say power_short(Faction, Paid, Third)
%! en This costs {Paid*power}, and the {Faction} have {Third} in bowl III.
%! cs Stojí to {Paid*power:acc}, ale {Faction} mají ve třetí sféře {Third}.

%! say spends_power(Faction, Paid)
%! en The {Faction} move {Paid*token} from bowl III to bowl I.
%! cs {Faction} přesouvají {Paid*token:acc} ze třetí sféry do první.

%! say charges(Faction, Gained)
%! en The {Faction} gain {Gained*power}, emptying bowl I first.
%! cs {Faction} získávají {Gained*power:acc}; nejprve se vyprazdňuje první sféra.

%! say overflows(Faction, Gained, Room)
%! en The {Faction} are due {Gained*power}, but their bowls take only {Room}; the rest is lost.
%! cs {Faction} mají dostat {Gained*power:acc}, ale jejich sféry pojmou jen {Room}; zbytek propadá.

%! say burn_short(Faction, Count, Needed, Second)
%! en Sacrificing {Count} takes {Needed*token} in bowl II, and the {Faction} have {Second}.
%! cs Obětovat {Count*power:acc} znamená mít ve druhé sféře {Needed*token:acc}, ale {Faction} tam mají {Second}.

%! say burns(Faction, Count)
%! en The {Faction} remove {Count*token} from bowl II and move as many to bowl III.
%! cs {Faction} odstraňují z druhé sféry {Count*token:acc} a stejný počet přesouvají do třetí.

%! say pays_for_all_if_room(Power, Points)
%! en The bowls are not given, and are taken to have room for all {Power*power}, which costs {Points*vp}.
%! cs Sféry nejsou uvedeny; počítá se s tím, že pojmou celou nabídku ({Power}), a ta stojí {Points*vp:acc}.

%! say room_assumed(Faction)
%! en The bowls of the {Faction} are not given, and are taken to have room for the whole offer.
%! cs Sféry {Faction:gen} nejsou uvedeny; počítá se s tím, že pojmou celou nabídku.

%! say price_unknown(Faction)
%! en How much power the {Faction} gain, and so what it costs, depends on the room in their bowls.
%! cs Kolik energie {Faction} získají, a tedy i kolik je bude stát, závisí na místě v jejich sférách.

%! say points_unknown(Faction)
%! en The points that the {Faction} have left depend on what they paid for power, and so on their bowls.
%! cs Zbývající body {Faction:gen} závisejí na ceně přijaté energie, a tedy na jejich sférách.

%! say charges_unseen(Faction, Gained)
%! en The {Faction} gain {Gained*power}, as far as their bowls have room.
%! cs {Faction} získávají {Gained*power:acc}, pokud je v jejich sférách místo.

%! say burn_unknown(Faction, Needed)
%! en The sacrifice is legal only if the {Faction} have at least {Needed*token} in bowl II.
%! cs Obětovat lze jen tehdy, když {Faction} mají ve druhé sféře alespoň {Needed*token:acc}.

%! say cultists_reward_unknown(Faction)
%! en What the Cultists get depends on whether the bowls of the {Faction} are full.
%! cs Co dostanou okultisté, závisí na tom, zda jsou sféry {Faction:gen} plné.
