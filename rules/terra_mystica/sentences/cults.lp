% The sentences about the cults, priests and favor tiles.

%! say steps_unearned(Faction, Count, Held)
%! en The {Faction} take {Count*cult_step}, but are owed {Held}.
%! cs {Faction} si berou {Count*cult_step:acc}, ale mají nárok na {Held}.

%! say steps_back(Cult)
%! en The marker in {Cult} cannot move back.
%! cs Ukazatel v kultu {Cult:gen} nelze vrátit zpět.

%! say steps_split(Cult, Other)
%! en The stronghold's steps go to one cult, and that is {Other}, not {Cult}.
%! cs Kroky z pevnosti patří do jednoho kultu, a tím je kult {Other:gen}, ne {Cult:gen}.

%! say steps_together(Cult)
%! en The stronghold's steps, at most two, all go to {Cult}.
%! cs Kroky z pevnosti, nejvýše dva, jdou všechny do kultu {Cult:gen}.

%! say no_town_needed
%! en The action needs no town; only space 10 would take a key.
%! cs Akce žádné město nevyžaduje; klíč by byl třeba jen na desítku.

%! say cultists_await(Building)
%! en The new {Building} is building activity: the Cultists take a cult step if a neighbour takes power.
%! cs {Building} se počítá jako stavební činnost: vezme-li si soused energii, okultisté postoupí v kultu.

%! say cultists_alone(Hex)
%! en No opponent is directly adjacent to {Hex}, so the Cultists get no cult step.
%! cs S polem {Hex} žádný soupeř přímo nesousedí, takže okultisté v kultu nepostoupí.

%! say cultists_unrewarded
%! en The Cultists take one step for each building or upgrade from which a neighbour has taken power, and otherwise
%!    only the steps that an action gives.
%! cs Okultisté mají jeden krok za každou stavbu či přestavbu, z níž si soused vzal energii, a jinak jen kroky,
%!    které jim dá akce.

%! say cultists_rewarded(Faction)
%! en The {Faction} take power from the Cultists' building activity, which earns the Cultists a cult step.
%! cs {Faction} si berou energii ze stavební činnosti okultistů, a ti proto postoupí v kultu.

%! say full_bowls(Faction)
%! en The bowls of the {Faction} are full, so their answer gives the Cultists neither a step nor power.
%! cs Sféry {Faction:gen} jsou plné, takže jejich odpověď nedává okultistům krok ani energii.

%! say full_bowls_unsettled
%! en The FAQ does not cover a neighbour with full bowls; this follows the manual of terra.snellman.net.
%! cs Souseda s plnými sférami FAQ neřeší; verdikt se řídí návodem terra.snellman.net.

%! say climbs(Faction, Cult, From, To)
%! en The {Faction} go from {From} to {To} in {Cult}.
%! cs {Faction} postupují v kultu {Cult:gen} ({From} → {To}).

%! say key_used(Faction, Cult)
%! en The {Faction} have an unused town key, which opens space 10 in {Cult+}.
%! cs {Faction} mají nepoužitý klíč od města, který otevírá desítku v kultu {Cult+:gen}.

%! say no_key(Faction, Cult)
%! en The {Faction} have no unused town key, so they stop on 9 in {Cult+}.
%! cs {Faction} nemají nepoužitý klíč od města, takže v kultu {Cult+:gen} končí na devítce.

%! say top_held(Cult, Other)
%! en The {Other} hold space 10 in {Cult}, so nobody else gets past 9.
%! cs Desítku v kultu {Cult:gen} drží {Other}, takže se nikdo jiný přes devítku nedostane.

%! say too_few_keys(Faction, Keys, Cult)
%! en The {Faction} could reach 10 in {Cult+}, but have {Keys*key}; they choose one (`top`).
%! cs {Faction} míří na desítku v kultu {Cult+:gen}, ale mají jen {Keys*key:acc}; kult si zvolí (`top`).

%! say own_choice_of_top
%! en The FAQ does not say who picks the cult that reaches 10. The manual of terra.snellman.net gives the choice to
%!    the player.
%! cs FAQ neříká, kdo volí kult, který dojde na desítku. Návod terra.snellman.net dává volbu hráči.

%! say cannot_top(Faction, Cult)
%! en This move does not take the {Faction} to space 10 in {Cult}.
%! cs Tímto tahem se {Faction} na desítku v kultu {Cult:gen} nedostanou.

%! say key_came_late(Cult)
%! en The step to 10 in {Cult} was lost when its tile was resolved without a key; a later key does not bring it back.
%! cs Krok na desítku v kultu {Cult:gen} propadl, když se destička vyhodnotila bez klíče; pozdější klíč jej nevrací.

%! say takes_tile(Faction, Tile)
%! en The {Faction} take {Tile}.
%! cs {Faction} si berou {Tile}.

%! say no_favor_owed(Faction)
%! en The {Faction} have no favor tile to take; a temple or the sanctuary brings one.
%! cs {Faction} nemají na prémiovou destičku nárok; přináší ji svatyně nebo chrám.

%! say has_tile(Faction, Tile)
%! en The {Faction} hold {Tile} already.
%! cs {Faction} už destičku {Tile} mají.

%! say tiles_gone(Tile)
%! en No {Tile} is left.
%! cs Žádná destička {Tile} už nezbývá.

%! say key_at_once(Tile)
%! en {Tile} founds a town, whose key counts at once for the tile's own steps.
%! cs Destička {Tile} zakládá město a jeho klíč platí hned i pro její vlastní kroky.

%! say no_town_no_key(Tile)
%! en {Tile} founds no town here, so it brings no key.
%! cs Destička {Tile} zde žádné město nezakládá, takže klíč nepřináší.

%! say own_order(Tile)
%! en The Chaos Magicians choose the order of their tiles, and resolve {Tile} first.
%! cs Mágové si pořadí destiček volí a jako první vyhodnocují {Tile}.

%! say resolved_without_key(Tile, Cult)
%! en {Tile} is resolved in full before the other tile, so a key from that one would come too late for {Cult}.
%! cs Destička {Tile} se vyhodnotí celá před tou druhou, takže klíč z ní by pro kult {Cult:gen} přišel pozdě.

%! say no_priest_space(Cult, Steps)
%! en {Cult} has no free priest space worth {Steps*step}.
%! cs V kultu {Cult:gen} není volné místo pro šamana za {Steps*step:acc}.

%! say priest_falls_short(Cult, Steps, Made)
%! en The priest may be sent to {Cult} for {Steps*step}, although the marker moves only {Made}.
%! cs Šamana lze vyslat do kultu {Cult:gen} za {Steps*step:acc}, přestože se ukazatel posune jen o {Made}.

%! say priest_goes_all_the_way(Cult)
%! en None of the priest's steps in {Cult} is lost.
%! cs Žádný ze šamanových kroků v kultu {Cult:gen} nepropadá.

%! say priest_returns(Cult)
%! en The priest returns to the supply for one step in {Cult}, which is always possible.
%! cs Šaman se vrací do zásoby za jeden krok v kultu {Cult:gen}, což je možné vždy.

%! say only_return_left(Cult)
%! en All priest spaces of {Cult} are taken, and a priest returned to the supply gives only one step.
%! cs Všechna místa pro šamany v kultu {Cult:gen} jsou obsazená a šaman vrácený do zásoby dává jen jeden krok.

%! say town_on_map(Faction, Towns)
%! en The towns of the {Faction} on the map give {Towns*key} for which no tile is listed.
%! cs Města {Faction:gen} na mapě dávají {Towns*key:acc} i bez uvedené destičky.
