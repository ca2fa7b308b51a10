% The sentences about setup, the phases of a round and final scoring.

%! say no_bonus_at_end
%! en The last round has no cult bonus.
%! cs Poslední kolo bonusy z kultů nemá.

%! say spades_before_income
%! en Cult-bonus spades are used before the next income, and no scoring tile pays for them.
%! cs Lopaty z bonusů z kultů se používají před příštím příjmem a bodovací destička za ně nic nedává.

%! say spades_come_first(Faction)
%! en Income waits until the {Faction+} use their cult-bonus spades, or give them up with -SPADE.
%! cs Příjem počká, než {Faction+} použijí lopaty z bonusů z kultů, nebo se jich vzdají příkazem -SPADE.

%! say digs_first(Other)
%! en The {Other+} come earlier in the order, and use their spades first.
%! cs {Other+} jsou v pořadí dřív a své lopaty používají jako první.

%! say refusal_unsettled
%! en The FAQ does not say whether a cult-bonus spade may be refused; terra.snellman.net allows it.
%! cs FAQ neříká, zda lze lopatu z bonusu z kultů odmítnout; terra.snellman.net to dovoluje.

%! say no_buying_with_bonus
%! en No spade can be bought to add to cult-bonus spades.
%! cs K lopatám z bonusů z kultů nelze další dokoupit.

%! say no_dwelling_with_bonus
%! en Cult-bonus spades only transform; no dwelling can be built with them.
%! cs Lopaty z bonusů z kultů jen teraformují; usedlost s nimi postavit nelze.

%! say only_transforms
%! en The cult-bonus spades only transform: nothing is bought or built.
%! cs Lopaty z bonusů z kultů jen teraformují: nic se nedokupuje ani nestaví.

%! say cult_points(Cult, Faction, Space, Points)
%! en {Cult}: the {Faction} are on {Space}, and score {Points*vp}.
%! cs Kult {Cult:gen}: {Faction} jsou na poli {Space} a získávají {Points*vp:acc}.

%! say area_points(Faction, Size, Points)
%! en Area: the {Faction} link {Size*building}, and score {Points*vp}.
%! cs Oblast: {Faction} propojují {Size*building:acc} a získávají {Points*vp:acc}.

%! say tie(Contest, Faction)
%! en {Contest}: the {Faction+} are tied, and share the points of their places.
%! cs {Contest}: {Faction+} remizují a dělí se o body za svá místa.

%! say largest_only(Faction, Size)
%! en The {Faction} have several areas; only the largest counts, with {Size*building}.
%! cs {Faction} mají více oblastí; počítá se jen ta největší, která má {Size*building:acc}.

%! say one_area(Faction)
%! en The {Faction+} have all their buildings in one area.
%! cs {Faction+} mají všechny budovy v jediné oblasti.

%! say indirect_links_count(Faction)
%! en Indirect adjacency links buildings of the {Faction+} for the area.
%! cs Budovy {Faction+:gen} propojuje pro účely oblasti i nepřímé sousedství.

%! say resource_points(Faction, Coins, Points)
%! en Resources: the {Faction} have the worth of {Coins*coins}, and score {Points*vp}.
%! cs Suroviny: {Faction} mají v přepočtu {Coins*coins:acc} a získávají {Points*vp:acc}.

%! say stock_unknown(Faction, Resource)
%! en The final score of the {Faction} depends on their {Resource:plural}.
%! cs Konečné skóre {Faction:gen} nelze určit, dokud neznáme jejich {Resource:plural}.

%! say burns_at_end(Faction, Count)
%! en The {Faction} may sacrifice {Count*power} in final scoring, for as many coins.
%! cs {Faction} smějí při závěrečném bodování obětovat {Count*power:acc} a získat stejně tolik mincí.

%! say nothing_to_burn(Faction)
%! en The {Faction} have a single token in bowl II, too few to sacrifice.
%! cs {Faction} mají ve druhé sféře jediný žeton, a to k obětování nestačí.

%! say no_actions_in(Phase)
%! en No action can be taken {Phase:during}.
%! cs {Phase:during} nelze hrát žádnou akci.

%! say not_due(Phase, Now)
%! en It is not time for {Phase} now, {Now:during}.
%! cs Na {Phase:acc} teď, {Now:during}, není čas.

%! say phase_runs(Phase)
%! en It is time for {Phase}.
%! cs Je čas na {Phase:acc}.

%! say earns(Faction, Source, Amount, Resource)
%! en Income of the {Faction} from {Source:plural}: {Amount*Resource+}.
%! cs Příjem {Faction:gen} za {Source:plural}: {Amount*Resource+}.

%! say setup_done(Faction, What)
%! en The {Faction} have no starting {What} left to take.
%! cs {Faction} už mají {What:acc} pro začátek hry.

%! say up_next(Other, Next)
%! en Next in the setup are the {Other}, with a {Next}.
%! cs V přípravě hry jsou na řadě {Other} a berou si {Next:acc}.

%! say setup_only
%! en Setup has only starting dwellings and first bonus cards.
%! cs V přípravě hry se jen stavějí počáteční usedlosti a berou první svitky.

%! say barred_tile(Tile, Round)
%! en {Tile} may not be the scoring tile of round {Round}.
%! cs {Tile} nesmí být bodovací destičkou {Round}. kola.

%! say starting_dwelling(Faction, Hex)
%! en The {Faction} place a starting dwelling on {Hex}, free and wherever they like on home terrain.
%! cs {Faction} stavějí počáteční usedlost na {Hex}, zdarma a kdekoli na domácím terénu.

%! say first_card(Faction)
%! en The {Faction} pick their first bonus card.
%! cs {Faction} si vybírají první svitek.
