% The sentences about the six factions.

%! say first_favor(Tile)
%! en The Ice Maidens start with {Tile}.
%! cs Ledové panny začínají s destičkou {Tile}.

%! say one_first_favor
%! en The Ice Maidens start with one favor tile, taken before the first dwelling is placed.
%! cs Ledové panny začínají s jedinou prémiovou destičkou a berou si ji před první usedlostí.

%! say no_points_in_setup(Tile)
%! en {Tile} scores nothing for the first dwellings.
%! cs Destička {Tile} za úvodní usedlosti body nedává.

%! say temples_need_stronghold
%! en Without their stronghold, the Ice Maidens score nothing for their temples.
%! cs Bez pevnosti ledové panny za své svatyně body nedostávají.

%! say yetis_pay(Action, Price)
%! en {Action} costs the Yetis only {Price*power}.
%! cs Akce {Action} stojí yettie jen {Price*power:acc}.

%! say yetis_worth(Building, Value)
%! en The Yetis' {Building} is worth {Value}.
%! cs {Building} yettiů má hodnotu {Value}.

%! say yetis_repeat(Action)
%! en {Action} has been taken, but with their stronghold the Yetis may take it again.
%! cs Akce {Action} je obsazená, ale yettiové s pevností ji smějí využít znovu.

%! say yetis_need_stronghold
%! en Only with their stronghold may the Yetis take a power action that has been taken.
%! cs Obsazenou akci za energii smějí yettiové využít jen s pevností.

%! say no_cult_high_enough(Price)
%! en This volcano costs {Price*step} in one cult, and the Acolytes are not that high in any.
%! cs Tato sopka stojí {Price*step:acc} v jednom kultu, a tak vysoko akolyté v žádném nejsou.

%! say descends(Cult, From, To)
%! en The Acolytes go down from {From} to {To} in {Cult}, and lose no power for it.
%! cs Akolyté sestupují v kultu {Cult:gen} z {From} na {To} a energii tím neztrácejí.

%! say steps_in_one_cult(Price, Count)
%! en This volcano costs {Price*step}, all in one cult, not {Count}.
%! cs Tato sopka stojí {Price*step:acc}, vše v jednom kultu, ne {Count}.

%! say cult_too_low(Cult, Space, Count)
%! en The Acolytes are on {Space} in {Cult}, and cannot go down {Count*step}.
%! cs Akolyté jsou v kultu {Cult:gen} na poli {Space} a nemohou sestoupit o {Count*step:acc}.

%! say payment_comes_first(Price)
%! en The Acolytes pay the volcano's {Price*step} before they take a town tile or go up a cult.
%! cs Akolyté nejdřív zaplatí {Price*step:acc} za sopku, a teprve pak berou destičku města či postupují v kultu.

%! say priest_goes_further(More)
%! en With their stronghold, the Acolytes' priest gives {More*step} more.
%! cs S pevností dává šaman akolytů o {More*step:acc} víc.

%! say priest_needs_stronghold
%! en Without their stronghold, the Acolytes' priest gives only the usual steps.
%! cs Bez pevnosti dává šaman akolytů jen obvyklý počet kroků.

%! say tokens_from_lowest(Count)
%! en The Dragonlords give up {Count*token}, taken here from the lowest bowl that has any.
%! cs Dračí páni odevzdávají {Count*token:acc}; zde se berou z nejnižší neprázdné sféry.

%! say token_for_each_player(Count)
%! en The Dragonlords put {Count*token} into bowl I, one for each player listed.
%! cs Dračí páni si dávají do první sféry {Count*token:acc}, jeden za každého uvedeného hráče.

%! say token_awaited
%! en If a neighbour takes power from this, the Shapeshifters earn a new power token.
%! cs Vezme-li si za to soused energii, mají měňavci nárok na nový žeton energie.

%! say token_unknown(Faction)
%! en What the Shapeshifters get depends on whether the bowls of the {Faction} are full.
%! cs Co dostanou měňavci, záleží na tom, zda mají {Faction} plné sféry.

%! say no_token_earned(Faction)
%! en The {Faction} have no token to buy: the Shapeshifters get one for each building from which a neighbour has taken
%!    power.
%! cs {Faction} si nemají jaký žeton koupit: měňavci mají nárok na jeden za každou stavbu, z níž si soused vzal energii.

%! say other_version(Action, Right)
%! en {Action} is the shift of another version of the rules; in this one it is {Right}.
%! cs {Action} je proměna z jiné verze pravidel; v této je to {Right}.

%! say shifts_used_up(Most)
%! en The Shapeshifters have made all the shifts that this version allows in this game: {Most}.
%! cs Měňavci už vyčerpali všechny proměny, které tato verze v této hře dovoluje: {Most}.

%! say shifts_to(Terrain)
%! en The Shapeshifters' home terrain is now {Terrain}.
%! cs Domácí terén měňavců teď {Terrain:is}.

%! say home_of(Terrain, Faction)
%! en The home terrain of the {Faction} is {Terrain}.
%! cs Domácí terén {Faction:gen} {Terrain:is}.

%! say only_by_river(Hex)
%! en {Hex} is directly adjacent, but the Riverwalkers build only where their shipping reaches.
%! cs {Hex} sice přímo sousedí, ale říční poutníci stavějí jen v dosahu své plavby.

%! say starts_inland(Hex)
%! en {Hex} is not beside a river, where the Riverwalkers must start.
%! cs {Hex} neleží u řeky, kde říční poutníci musejí začínat.

%! say builds_on_unlocked(Hex, Terrain)
%! en {Hex} is {Terrain}, which the Riverwalkers have unlocked.
%! cs Na {Hex} {Terrain:is} a tento terén mají říční poutníci odemčený.

%! say still_locked(Terrain)
%! en The Riverwalkers have not unlocked {Terrain}.
%! cs Říční poutníci nemají odemčený terén: {Terrain}.

%! say shipping_stays
%! en The Riverwalkers' shipping never advances.
%! cs Plavba říčních poutníků se nikdy nezvyšuje.

%! say no_priest_due
%! en The Riverwalkers are not gaining a priest now, so they can neither take one nor unlock a terrain instead.
%! cs Říční poutníci teď žádného šamana nezískávají, a tak si ho nemohou vzít ani místo něj odemknout terén.

%! say never_unlocks(Faction)
%! en The {Faction} do not choose between a priest and a terrain: only the Riverwalkers do.
%! cs {Faction} mezi šamanem a odemčením terénu nevolí: to dělají jen říční poutníci.

%! say unlocks(Terrain)
%! en The Riverwalkers unlock {Terrain}, and its priest joins their supply.
%! cs Říční poutníci odemykají {Terrain:acc} a tamní šaman přechází do jejich zásoby.

%! say not_locked(Terrain)
%! en No priest of the Riverwalkers locks {Terrain}.
%! cs Žádný šaman říčních poutníků nezamyká {Terrain:acc}.

%! say supply_empty
%! en The Riverwalkers have no priest in their supply, and can unlock a terrain instead.
%! cs Říční poutníci nemají v zásobě žádného šamana, a mohou místo něj odemknout terén.

%! say empty_supply_unsettled
%! en The expansion's rulebook was not at hand, and terra.snellman.net lets the Riverwalkers ask an empty supply for a
%!    priest.
%! cs Pravidla rozšíření nebyla k dispozici a terra.snellman.net říčním poutníkům dovolí žádat šamana z prázdné zásoby.

%! say with_cult(Cult, Space)
%! en with {Cult} on {Space}
%! cs s kultem {Cult:gen} na poli {Space}

%! say with_unlocked(Terrain)
%! en with {Terrain} unlocked
%! cs s odemčeným terénem ({Terrain})
