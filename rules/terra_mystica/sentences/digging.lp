% The sentences about transforming and spades.

%! say one_hex_only(Hex, Other)
%! en Without free spades an action works on one hex, and it has been {Other}, not {Hex}.
%! cs Bez lopat zdarma se akce týká jediného pole, a tím je {Other}, ne {Hex}.

%! say any_terrain(Hex)
%! en {Hex} need not become home terrain, as long as nothing is built on it.
%! cs Pole {Hex} se nemusí stát domácím terénem, pokud se na něm nestaví.

%! say free_spades_dig
%! en The free spades start a transform-and-build action, with at most one dwelling.
%! cs Lopaty zdarma zahajují akci Teraformace a stavba, nejvýše s jednou usedlostí.

%! say top_up_astray(Hex)
%! en Spades may be added to free ones only on the shortest way to home terrain, and {Hex} goes another way.
%! cs K lopatám zdarma lze dokupovat jen při nejkratší cestě k domácímu terénu, a pole {Hex} se mění jinudy.

%! say top_up_homeward(Hex)
%! en Bought spades may join the free ones, as {Hex} takes the shortest way towards home terrain.
%! cs K lopatám zdarma lze dokoupit další, protože pole {Hex} míří nejkratší cestou k domácímu terénu.

%! say other_order(Hex, Other)
%! en This holds only in another order than written: {Hex} becomes home terrain first, and then a spare spade goes
%!    to {Other}.
%! cs Platí to jen v jiném pořadí, než je zapsáno: nejprve se pole {Hex} stane domácím terénem a teprve pak jde zbylá
%!    lopata na {Other}.

%! say spread_with_bought(Hex)
%! en Only free spades left over from a hex made home terrain without buying any may go on to {Hex}.
%! cs Na pole {Hex} smějí jen lopaty zdarma, které zbyly po změně jiného pole na domácí terén bez dokupování.

%! say left_short(Hex)
%! en {Hex+} are left short of home terrain; spare spades go on only from a hex that has reached it.
%! cs Pole {Hex+} zůstávají mimo domácí terén; zbylé lopaty smějí dál jen z pole, které ho dosáhlo.

%! say spare_spade(Hex)
%! en Free spades alone made {Hex+} home terrain, so the spare ones may go to another hex.
%! cs Na domácí terén na {Hex+} stačily lopaty zdarma, takže zbylé smějí na další pole.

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

%! say used_spades_count(Faction, Count)
%! en The {Faction} use {Count*spades}, and are rewarded for those that they use.
%! cs {Faction} používají {Count*spades:acc} a odměnu mají právě za použité lopaty.

%! say unused_spades_count_not(Faction, Left)
%! en The {Faction} earn nothing for {Left*spades} that they do not use.
%! cs {Faction} nechávají {Left*spades:acc} bez užitku a za nepoužité lopaty nic nedostanou.

%! say spades_count_when_used(Faction)
%! en Receiving spades earns the {Faction} nothing until they use them.
%! cs Za samotný zisk lopat {Faction} nic nedostávají, odměna přijde až s jejich použitím.

%! say priest_spades(Count)
%! en The Darklings pay for {Count*spades} with priests, and only such spades score their points.
%! cs Temnojedi platí šamany za {Count*spades:acc} a jen takové lopaty jim vynášejí body.

%! say no_priest_spent
%! en No priest is spent on free spades, so the Darklings do not score their 2 points for them.
%! cs Lopaty zdarma nestojí šamana, takže za ně temnojedi své 2 body nedostávají.

%! say free_spades(Faction, Count)
%! en The {Faction} get {Count*spades} free.
%! cs {Faction} dostávají {Count*spades:acc} zdarma.

%! say bought_too_many(Left)
%! en More spades were bought than the action uses: {Left} left over.
%! cs Hráč koupil víc lopat, než akce spotřebuje: zbytek je {Left}.

%! say spades_lost(Faction, Left)
%! en The {Faction} lose {Left*spades} unused.
%! cs {Faction} přicházejí bez užitku o {Left*spades:acc}.

%! say in_river(Hex)
%! en {Hex} is a river space.
%! cs {Hex} je pole řeky.

%! say occupied(Hex, Owner, Building)
%! en A {Building} of the {Owner} stands on {Hex}.
%! cs Na poli {Hex} stojí {Building} {Owner:gen}.

%! say already(Hex, Terrain)
%! en {Hex} is {Terrain} already.
%! cs Na poli {Hex} už {Terrain:is}.

%! say over_six(Hex, Count, Most)
%! en {Hex} would take {Count*spades}; one action allows at most {Most}.
%! cs Pole {Hex} by dostalo {Count*spades:acc}; v jedné akci jich smí být nejvýše {Most}.

%! say crosses_home(From, To, Home, Other)
%! en This way from {From} to {To} leads through {Home}, the home terrain, where digging must stop. The other
%!    way takes {Other*spades}.
%! cs Tato cesta z {From:gen} na {To:acc} vede přes {Home:acc}, tedy domácí terén, kde teraformace musí skončit.
%!    Opačná cesta stojí {Other*spades:acc}.

%! say reverses(Hex)
%! en The digging on {Hex} would change direction.
%! cs Teraformace pole {Hex} by změnila směr.

%! say past_home(Hex)
%! en {Hex} has become home terrain in this action, and the digging must stop there.
%! cs Pole {Hex} se v této akci stalo domácím terénem, a tím jeho teraformace končí.

%! say long_way(Hex, From, To, Steps)
%! en {Hex} goes the long way from {From} to {To}, for {Steps*spades}.
%! cs Pole {Hex} se mění delší cestou z {From:gen} na {To:acc}, za {Steps*spades:acc}.

%! say same_direction(Hex)
%! en The digging on {Hex} keeps its direction.
%! cs Teraformace pole {Hex} pokračuje stejným směrem.

%! say newly_home(Hex)
%! en {Hex} was not home terrain when the turn began, so it cannot be dug away now.
%! cs Pole {Hex} nebylo na začátku tahu domácím terénem, takže je teď nelze teraformovat dál.

%! say was_home(Hex)
%! en {Hex} was home terrain when the turn began, so it may be transformed.
%! cs Pole {Hex} bylo domácím terénem už na začátku tahu, takže se smí teraformovat.

%! say lacks_spades(Hex, From, To, Count, Held)
%! en Turning {Hex} from {From} into {To} takes {Count*spades}, and the player has {Held}.
%! cs Změna pole {Hex} z {From:gen} na {To:acc} stojí {Count*spades:acc}, ale hráč má {Held}.

%! say no_such_way(From, To, Using)
%! en Neither way from {From} to {To} takes {Using*spades}.
%! cs Žádná z obou cest z {From:gen} na {To:acc} nestojí {Using*spades:acc}.

%! say transforms(Hex, From, To, Count)
%! en {Hex} turns from {From} into {To} for {Count*spades}.
%! cs Pole {Hex} se mění z {From:gen} na {To:acc} za {Count*spades:acc}.

%! say giants_go_home(Hex, To)
%! en The Giants cannot turn {Hex} into {To}: they only turn other terrain into wasteland.
%! cs Obři nemohou změnit pole {Hex} na {To:acc}: mění jen cizí terén na pustinu.

%! say giants_price(Price, Count)
%! en A transformation takes the Giants exactly {Price*spades}, not {Count}.
%! cs Obři potřebují na teraformaci přesně {Price*spades:acc}, ne {Count}.

%! say giants_transform(Hex, Price)
%! en The Giants turn {Hex} into wasteland for {Price*spades}, whatever it was.
%! cs Obři mění pole {Hex} na pustinu za {Price*spades:acc}, ať na něm bylo cokoli.
