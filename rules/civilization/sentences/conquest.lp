% The sentences for the details of a verdict: conquest.

%! say repelled(Hex)
%! en The attack on {Hex} fails, and nothing there changes.
%! cs Útok na {Hex} je odražen a nic se tam nemění.

%! say conquers(Player, Name, Type)
%! en {Player} conquers {Name}, whose token goes on the {Type} card.
%! cs Hráč {Player} dobývá městský stát {Name} a jeho žeton si dává na kartu {Type:gen}.

%! say state_token_spent(Name)
%! en The token of {Name} serves as a trade token, and is kept.
%! cs Žeton městského státu {Name} slouží jako žeton zboží a hráči zůstává.

%! say cards_leave(Name)
%! en Both diplomacy cards of {Name} are out of play.
%! cs Obě karty diplomacie městského státu {Name} jsou mimo hru.

%! say barbarian_beaten(Hex, Player)
%! en The barbarian on {Hex} leaves the map, and {Player} gains a trade token.
%! cs Barbaři z {Hex} jdou mimo mapu a hráč {Player} získává žeton zboží.

%! say token_replaced(Hex, Player)
%! en An unreinforced token of {Player} replaces the one on {Hex}.
%! cs Žeton na {Hex} nahrazuje neposílený žeton hráče {Player}.

%! say city_taken(Player, Hex)
%! en {Player} takes the city on {Hex}.
%! cs Hráč {Player} obsazuje město na {Hex}.

%! say plunders(Player, Count, Rival)
%! en {Player} takes {Count*trade} from {Rival}, who keeps the capital.
%! cs Hráč {Player} bere {Count*trade:acc} hráči {Rival}, kterému hlavní město zůstává.

%! say wonder_won(Wonder, Player)
%! en {Player} gains {Wonder+}.
%! cs Hráč {Player} získává div {Wonder+}.

%! say wonder_stays(Wonder, Rival)
%! en The winner has no place for {Wonder+}, so {Rival} keeps it.
%! cs Vítěz nemá pro div {Wonder+} místo, a tak zůstává hráči {Rival}.

%! say too_many_wonders
%! en The capital has more wonders than the winner has places, and no source says which of them move.
%! cs Hlavní město má více divů, než má vítěz míst, a žádný zdroj neříká, které z nich se přesunou.

%! say stands_in(Player, Hex)
%! en {Player} has no city figure left, so a reinforced token goes on {Hex}.
%! cs Hráči {Player} nezbývá figurka města, a tak na {Hex} přijde posílený žeton.

%! say has_city_figure(Player)
%! en {Player} has a city figure to put there.
%! cs Hráč {Player} má figurku města, kterou tam postaví.

%! say nothing_to_liberate
%! en This is no attack on a city-state that a rival has conquered.
%! cs Nejde o útok na městský stát, který dobyl soupeř.

%! say liberates(Player, Name)
%! en {Player} liberates {Name}, and takes one of its diplomacy cards.
%! cs Hráč {Player} osvobozuje městský stát {Name} a bere si jednu jeho kartu diplomacie.

%! say not_liberated(Name)
%! en {Name} is not liberated.
%! cs Městský stát {Name} osvobozen není.

%! say barbarian_beaten(Hex, Player, Count)
%! en The barbarian on {Hex} leaves the map, and {Player} gains {Count*trade}.
%! cs Barbaři z {Hex} jdou mimo mapu a hráč {Player} získává {Count*trade:acc}.

%! say plunders_up_to(Player, Count, Rival)
%! en {Player} takes {Count*trade} from {Rival}, who keeps the capital; fewer if {Rival} has fewer.
%! cs Hráč {Player} bere {Count*trade:acc} hráči {Rival}, kterému hlavní město zůstává; má-li jich méně, pak méně.

%! say liberate_with_roll
%! en No attack is under way. A city-state is liberated with the roll that wins it (`roll 4 vs 2. liberate`), or else
%!    it is conquered.
%! cs Žádný útok neprobíhá. Městský stát se osvobozuje hned při vítězném hodu (`hod 4 vs 2. osvoboď`), jinak je
%!    obsazen.
