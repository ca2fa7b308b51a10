% The sentences about ice and volcanoes.

%! say stays_for_good(Hex, Terrain)
%! en {Hex} is {Terrain}: nobody can transform it, and only its own faction builds there.
%! cs Na {Hex} {Terrain:is}: takové pole nikdo nezmění a staví na něm jen jeho vlastní rasa.

%! say cannot_make(Faction, Terrain)
%! en The {Faction} cannot make {Terrain}.
%! cs {Faction} neumějí vytvořit {Terrain:acc}.

%! say own_ground(Hex, Terrain, Faction)
%! en {Hex} is {Terrain} already, where only the {Faction} build.
%! cs Na {Hex} už {Terrain:is}, kde stavějí jen {Faction}.

%! say freezes(Hex, From, Start, Count)
%! en With {Start} as the starting terrain, turning {Hex} from {From} into ice takes {Count*spades}.
%! cs Startovní terén {Start:is}, takže změna {Hex} z {From:gen} na led stojí {Count*spades:acc}.

%! say start_becomes_ice(Start)
%! en An ice faction does not make {Start}, its starting terrain: those spades make ice.
%! cs Ledová rasa nevytváří {Start:acc}, svůj startovní terén: za tytéž lopaty vznikne led.

%! say start_is_not_ice(Hex, Start)
%! en {Hex} is {Start}, the starting terrain, and even that must be turned into ice first.
%! cs Na {Hex} {Start:is}, startovní terén, a i ten se musí nejdřív změnit na led.

%! say start_unsettled
%! en The expansion's rulebook was not at hand, and terra.snellman.net lets an ice faction make its starting terrain.
%! cs Pravidla rozšíření nebyla k dispozici a terra.snellman.net ledové rase vytvořit její startovní terén dovolí.

%! say volcano_to_place(Faction)
%! en The {Faction} have yet to name the hex of their volcano.
%! cs {Faction} ještě musejí určit pole své sopky.

%! say erupts(Hex, From)
%! en {Hex} turns from {From}, which is no opponent's home terrain, into a volcano.
%! cs {Hex} se mění z {From:gen} na sopku; nejde o domácí terén soupeře.

%! say erupts_on_home(Hex, From, Other)
%! en {Hex} turns from {From}, the home terrain of the {Other}, into a volcano, at the higher price.
%! cs {Hex} se mění z {From:gen}, domácího terénu {Other:gen}, na sopku, a to za vyšší cenu.

%! say volcanoes_only(Faction)
%! en The {Faction} make volcanoes and no other terrain.
%! cs {Faction} vytvářejí jen sopky, žádný jiný terén.

%! say one_volcano
%! en An action makes one volcano, written with `dig 1`.
%! cs Jednou akcí vznikne jedna sopka; zapisuje se `dig 1`.

%! say volcano_unannounced(Hex)
%! en {Hex} has to become a volcano first, which is written with `dig 1`.
%! cs Z pole {Hex} se nejdřív musí stát sopka; zapisuje se to `dig 1`.

%! say no_spades(Faction)
%! en The {Faction} cannot dig with spades.
%! cs {Faction} nemohou kopat lopatami.

%! say volcano_is_no_spade
%! en A volcano takes no spade, so this round's scoring tile does not pay for it.
%! cs Sopka nestojí lopatu, takže za ni bodovací destička tohoto kola nic nedává.

%! say exchanges_spades(Faction, Count)
%! en The {Faction} get {Count*spades}, to be exchanged at once.
%! cs {Faction} dostávají {Count*spades:acc} k okamžité výměně.

%! say exchange_is_all
%! en The spades of this action were exchanged, so it includes no transforming or building.
%! cs Lopaty z této akce se vyměnily, takže k ní nepatří teraformace ani stavba.

%! say tokens_unknown(Faction, Count)
%! en It depends on whether the {Faction} have {Count*token} in their bowls.
%! cs Záleží na tom, zda mají {Faction} ve sférách {Count*token:acc}.

%! say tokens_assumed(Faction, Count)
%! en The bowls of the {Faction} are not given, so they are taken to hold the {Count*token} that this costs.
%! cs Sféry {Faction:gen} nejsou zadány, a tak se počítá s tím, že v nich mají {Count*token:acc} na zaplacení.
