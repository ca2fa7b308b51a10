# Ways to ask about each rule, for `ask`; all are model-written. docs/asking.md gives the format.

civ/BARBARI.1:
  needs: [barbarian]
  en:
    - How do the barbarians move, in which direction and how far?
    - Do all the barbarians move the same way on one die roll?
    - When do barbarians move, and who rolls?
    - What if a barbarian would move into water or off the edge of the map?
    - The event dial shows the barbarian icon. Where do they go?
    - One roll for the whole horde?
    - Which way do barbarians walk?
    - barbarian movement die
    - which way do the barbs go?
    - can barbarians walk over water
    - what if a barbarian would walk off the map
    - do I roll for each barbarian separately
    - barbarian reaches the edge of the map
  cs:
    - Jak funguje pohyb barbarů?
    - Hází se kostkou na směr pro všechny barbary najednou, nebo pro každého zvlášť?
    - Na kolečku událostí jsou barbaři. Kam jdou?
    - Jeden hod pro celou hordu?
    - Kam se posunou barbaři?
    - hazi se za kazdeho barbara zvlast
    - kterým směrem jdou barbaři?
    - můžou barbaři přes vodu
    - co když barbar dojde na kraj mapy
    - hází se pro každýho barbara zvlášť
    - o kolik polí se barbaři hýbou
civ/BARBARI.2:
  needs: [barbarian, several same stack other]
  en:
    - What if several barbarians are on the same space?
    - Can two barbarians share one hex, or do I roll again?
    - A barbarian moves onto another barbarian.
    - After moving, two barbs are on top of each other.
    - Do barbarians merge when they meet?
    - Two barbs, one hex?
    - barbarians collided
    - two barbs ended up on one hex, now what?
    - can barbarians stack
    - a barbarian walks into another barbarian
    - do barbarians on the same space merge
  cs:
    - Může být více barbarů na stejném poli?
    - Dva barbaři se potkali, co s nimi?
    - Po pohybu stojí dva barbaři na sobě.
    - Spojí se barbaři, když se potkají?
    - Barbaři skončili spolu na jednom místě.
    - dva barbari na sobe
    - dva barbaři skončili na stejným poli, co teď?
    - můžou stát barbaři na sobě
    - barbar vlezl na jinýho barbara
    - srazili se nám dva barbaři
    - kdo uhne když se potkají dvě hordy
    - dva barbaři skončili na stejném poli
civ/BARBARI.3:
  needs: [barbarian, caravan]
  en:
    - What happens when a barbarian moves onto a caravan?
    - Is a caravan destroyed by barbarians, and does it return to my card?
    - The horde stepped on my wagon. Do I lose it forever?
    - Can my caravan defend itself against barbs?
    - Barbarians ran over my caravan.
    - barb and caravan on the same hex
    - a barb stepped on my wagon, is it dead?
    - do I get my caravan back after barbarians hit it
    - barbarians ran over my trader
    - is a caravan killed by barbarians gone for good
    - what if barbarians hit my caravan
  cs:
    - Co se stane, když barbaři vstoupí na pole s karavanou?
    - Vrátí se karavana zničená barbary na kartu?
    - Horda mi šlápla na vozík. Přijdu o něj napořád?
    - Může se karavana barbarům bránit?
    - Barbaři mi přejeli karavanu.
    - barbar na karavane
    - barbar mi šlápl na vozík, co s ním?
    - vrátí se mi karavana co sežrali barbaři
    - barbaři mi přepadli karavanu
    - přijdu o karavanu napořád když na ni vleze barbar
    - kam jde karavana zničená barbary
    - barbar mi stoupl na vozík
civ/BARBARI.4:
  needs: [barbarian, token]
  en:
    - What happens when a barbarian enters a space with my control token?
    - Is an unreinforced token destroyed by a barbarian?
    - A barb wandered onto my disc. Do we fight?
    - Do I get my token back after barbarians trample it?
    - Barbarians ran over my token.
    - does a plain token survive a barb
    - barb walked onto my plain token, what happens?
    - do barbarians remove control tokens
    - barbarians hit the token on my natural wonder, do I lose it
    - can my normal token defend against a barbarian moving in
    - barbarian steps on my unreinforced token
  cs:
    - Co se stane, když barbar najede na můj žeton?
    - Zničí barbaři neposílený token a vrátí se mi?
    - Barbar mi přišel na žeton. Bojuje se?
    - Dostanu token zpátky, když mi ho barbaři sejmou?
    - Barbaři mi přejeli žeton.
    - barbar na neposilenem tokenu
    - barbar mi vlezl na obyčejnej žeton, co se stane?
    - ničí barbaři žetony kontroly
    - barbaři mi sejmuli token na přírodním divu, přijdu o něj
    - sebere mi barbar neotočený kolečko
    - barbar přišel na moje území
    - barbar přišel na můj obyčejný žeton
civ/BARBARI.5:
  needs: [barbarian, reinforced]
  en:
    - What happens when a barbarian enters a space with a reinforced token?
    - Is the reinforced token destroyed or flipped, and does the barbarian leave the map?
    - The barb hit my flipped disc. Who survives?
    - Do barbarians bounce off fortifications?
    - Barbarians ran into a reinforced token, where do they go?
    - does a barb kill a fortified token
    - barb hits my flipped token, what now?
    - does a reinforced token stop barbarians
    - does the barbarian bounce back off a fortified token
    - is the barbarian removed after weakening my token
  cs:
    - Co se stane, když barbaři najedou na posílený žeton?
    - Kam jde barbar po oslabení posíleného tokenu, mimo mapu?
    - Barbar vrazil do mého otočeného žetonu. Kdo přežije?
    - Odrazí se barbaři od opevnění?
    - Zastaví barbary posílený žeton?
    - barbar na posilenem tokenu
    - barbar narazil na můj otočenej token, co teď?
    - zastaví posílený žeton barbary
    - odrazí se barbar od opevněnýho žetonu zpátky
    - jde barbar z mapy když mi oslabí žeton
    - co udělá barbar s žetonem s kroužkem
civ/BARBARI.6:
  needs: [barbarian, city]
  en:
    - What happens when barbarians move into a city?
    - Do barbarians destroy my city, or can it defend itself?
    - The horde is walking into my second town. Do I get a roll?
    - Is my city really just gone when a barb steps in?
    - Barbarians ran over my town.
    - can a city hold off barbs
    - barbs walked into my city, is it gone?
    - can barbarians raze a town
    - do I roll to defend my city from barbarians
    - barbarian lands on my second city
    - do barbarians raze normal cities
  cs:
    - Co se stane, když barbar najede na město?
    - Zničí mi barbaři město, když do něj dojdou?
    - Horda mi jde do druhého města. Můžu si hodit?
    - To mi barbar fakt jen tak smaže město?
    - Barbaři mi přejeli město.
    - ubrani se mesto barbarum
    - barbaři mi vlezli do města, je po něm?
    - můžou barbaři vypálit město
    - můžu se bránit když mi barbar jde do města
    - přijdu o město kvůli barbarům
    - barbar stoupl na moje normální město
    - barbar vešel do mýho města
civ/BARBARI.7:
  needs: [barbarian, capital]
  en:
    - What happens when a barbarian enters my capital?
    - How many trade tokens do I pay when barbarians reach the capital, and what if I have none?
    - The horde got into my capital and I have one good. What do I owe?
    - Do barbs knock me out if they reach my starting city?
    - Barbarians in my capital, what's the damage?
    - capital raided and I've only one trade token
    - barbs got into my capital, what do I lose?
    - can barbarians destroy a capital
    - barbarians in my capital and I have no trade tokens
    - how much do I pay when the capital is raided
    - barbarians walked into my capital, now what
  cs:
    - Zničí barbaři hlavní město, když na něj najedou?
    - Co když nemám dva žetony zboží pro barbary?
    - Horda mi vlezla do hlavního a mám jedno zboží. Co dlužím?
    - Končím, když mi barbaři dojdou do hlavního města?
    - Barbaři jsou v mém hlavním městě, co ztrácím?
    - vykupne barbarum za hlavni mesto
    - barbaři mi vlezli do hlavního města, o co přijdu?
    - můžou barbaři zničit hlavní město
    - barbar v hlavním a já nemám žádný zboží
    - kolik platím když mi vyplení hlavňák
    - co dělá barbar v metropoli
civ/BARBARI.8:
  needs: [barbarian, spawn return]
  en:
    - When and where do barbarians respawn?
    - Does a barbarian return if its space is occupied by a token or a city?
    - Can a barbarian spawn on a caravan?
    - I built a town on the barbarian's letter. Does he come back?
    - My wagon is parked on the barb camp when they respawn.
    - Can I block a barbarian spawn with a token?
    - when do dead barbs return
    - do dead barbarians come back?
    - my token is on the barbarian's camp, does it respawn
    - can I block barbarians from spawning
    - a caravan is on the spawn space, what happens
    - Does a barbarian respawn if my token is on its spot?
  cs:
    - Vrátí se poražení barbaři, když jejich pole není prázdné?
    - Může se barbar objevit na poli s karavanou nebo žetonem?
    - Postavil jsem město na písmenu barbara. Vrátí se?
    - Na startovním poli barbarů mi stojí karavana, objeví se tam?
    - Můžu barbarům zablokovat návrat žetonem?
    - vraci se barbar na karavanu
    - vrací se zabití barbaři?
    - mám žeton na poli barbarů, objeví se znova
    - dá se zabránit aby se barbaři obnovili
    - na startovním poli barbara stojí karavana, co se stane
    - kde se barbaři znovu rodí
    - kdy se zabitý barbar vrátí
civ/BARBARI.9:
  needs: [wonder, barbarian destroy]
  en:
    - What happens to the wonder when barbarians destroy the city?
    - How can the wonder of a destroyed city be gained again, by placing a token or a city?
    - Barbs burned my town with a wonder. Can someone else pick it up?
    - There's an ownerless wonder lying in the ruins. How do I claim it?
    - My wonder city got razed, is the wonder gone?
    - can I pick up an abandoned wonder with a token
    - barbs razed my city with a wonder, is the wonder lost?
    - how do I get back a wonder from a destroyed city
    - can someone else pick up the abandoned wonder
    - does the wonder token stay after barbarians
    - barbs destroyed my city with the Oracle, is the wonder gone
  cs:
    - Přijdu o div, když mi barbaři zničí město?
    - Jak získám zpět div ze zničeného města?
    - Barbaři mi vypálili město s divem. Může ho sebrat někdo jiný?
    - V troskách leží div bez majitele. Jak ho získám?
    - Zanikne div se zničeným městem?
    - opusteny div, jak ho ziskat
    - barbaři mi zničili město s divem, co s divem?
    - jak získám zpátky div ze zničenýho města
    - může si opuštěný div vzít někdo jiný
    - zůstane div na mapě po nájezdu
    - leží tam div bez města, jak ho seberu
    - co bude s divem ve vypáleném městě
civ/BARBARI.10:
  needs: [barbarian, city_state]
  en:
    - Can a caravan go to a city-state with a barbarian in it?
    - Can I attack a city-state while a barbarian stands there?
    - What happens when a barbarian moves onto a city-state?
    - There's a barb camping in a city-state. Can I still deliver?
    - Do I have to clear the barbarian before going after a city-state?
    - Barb on the city-state, is it closed?
    - can I conquer a state that barbarians occupy
    - there's a barb sitting on Geneva, can I trade there?
    - can I attack a city-state with a barbarian on it
    - barbarian in Seoul, can my caravan go in
    - what happens when barbarians enter a city-state
  cs:
    - Můžu útočit na městský stát, ve kterém je barbar?
    - Smím jet karavanou do městského státu obsazeného barbary?
    - V městském státě se usadil barbar. Můžu tam obchodovat?
    - Musím nejdřív vyhnat barbara, než půjdu na městský stát?
    - Jde obchodovat se státem, kde je barbar?
    - barbar ve state, muzu utocit
    - na Ženevě sedí barbar, můžu tam s karavanou?
    - jde zaútočit na městský stát kde stojí barbar
    - v Bruselu jsou barbaři, můžu ho dobýt
    - co když barbar vleze do městskýho státu
    - blokuje barbar městský stát
civ/EKONOMIKA.1:
  needs: [economy trade_token diplomacy caravan]
  en:
    - What does the economy card do?
    - What are caravans for?
    - How do I get trade tokens and diplomacy cards?
    - Why should I bother playing economy?
    - Where do goods come from?
    - What is economy good for?
    - what do caravans earn
    - what does the economy card do?
    - what are caravans for
    - how do I get trade tokens
    - how do I get diplomacy cards
  cs:
    - Co dělá ekonomika?
    - Jak získám žetony zboží a karty diplomacie?
    - Proč mám hrát ekonomiku?
    - Odkud se berou žetony zboží?
    - Na co je dobrá ekonomika?
    - co mi prinasi karavany
    - co dělá karta ekonomiky?
    - k čemu jsou karavany
    - jak získám žetony zboží
    - jak se dostanu ke kartám diplomacie
    - na co je ekonomika
civ/EKONOMIKA.2:
  needs: [caravan]
  en:
    - Where does a caravan start?
    - Can a caravan set out from a city that is not mature, or only from the capital?
    - From which cities can I send a caravan?
    - Can a caravan start on a control token?
    - I just founded a town near a city-state. Can my wagon leave from there?
    - Does the caravan always have to begin in my capital?
    - Can a new town launch a caravan?
    - where do I place my caravan at the start
    - where does my caravan start?
    - can a wagon leave from any of my cities
    - can I launch a caravan from a city that isn't mature
    - does a caravan on the map go on from where it is
    - where do my traders start
  cs:
    - Kde může karavana začít?
    - Můžu karavanu poslat z obyčejného města, nebo jen z hlavního a vyspělého?
    - Právě jsem založil město u městského státu. Může vozík vyrazit odtamtud?
    - Musí karavana vždycky startovat z hlavního města?
    - Smí karavana vyjet z nově postaveného města?
    - odkud startuje karavana
    - odkud vyjíždí karavana?
    - můžu vyslat vozík z kterýhokoli města
    - jde vyjet z nevyspělýho města
    - musí karavana startovat z hlavního města
    - může karavana začít na mým žetonu
    - může karavana vyjet z obyčejnýho města
civ/EKONOMIKA.3:
  needs: [caravan]
  en:
    - Can a caravan cross water?
    - Can a caravan move onto a space with a barbarian?
    - Can a caravan go over terrain more difficult than the economy card's slot?
    - What blocks a caravan, where can it not move?
    - Economy is in slot 2 and there's a forest in the way. Can my wagon get through?
    - Can traders sail, or sneak past a barb?
    - Caravan over a mountain from slot 3?
    - do barbarians block trade routes
    - can my caravan go over mountains from slot 2?
    - can caravans cross the sea
    - can a wagon pass through barbarians
    - what terrain can a trader enter
    - can my trader walk through barbarians
  cs:
    - Smí karavana na vodu nebo na pole s barbary?
    - Může karavana jet přes terén s vyšší náročností?
    - Ekonomiku mám na dvojce a v cestě je les. Projedu?
    - Umí karavana plavat, nebo se protáhnout kolem barbara?
    - Dostane se karavana přes jezero?
    - karavana pres barbara?
    - může karavana přes hory když hraju z dvojky?
    - projede vozík po vodě
    - můžu s karavanou přes barbary
    - na jakej terén smí karavana
    - ekonomiku mám na trojce, projedu pouští
    - může karavana přes hory
civ/EKONOMIKA.4:
  needs: [caravan move, city city_state capital]
  en:
    - Can a caravan pass through a city or a city-state?
    - Can a caravan stop and stay on a city's space?
    - Must the caravan stop when it crosses a city?
    - a city-state is on my way to a city-state. Can I drive through without trading?
    - My wagon runs out of steps right on a city. Can it wait there?
    - Can a caravan end its move inside a town?
    - may I drive across a city-state to reach another
    - can a caravan drive through a city?
    - can I leave my wagon parked in a city
    - may a caravan pass a city-state without stopping
    - can my trader wait in my own town
    - can a caravan wait inside a city state
  cs:
    - Může karavana přejít přes pole města nebo městského státu?
    - Může karavana ve městě zůstat?
    - městský stát mám po cestě do městského státu. Můžu jím jen projet?
    - Vozíku dojdou kroky zrovna ve městě, může tam počkat?
    - Můžu karavanou přejet cizí město a jet dál?
    - karavana parkuje v mestskem state?
    - může karavana projet městem?
    - můžu nechat vozík stát ve městě
    - jde městským státem jen projet
    - smí karavana zůstat v mým městě
    - musím ve městě zastavit když přes něj jedu
    - můžu projet cizím městem a jet dál
civ/EKONOMIKA.5:
  needs: [caravan, several same amount]
  en:
    - Can I send several caravans to the same city in one turn?
    - Can a second caravan arrive at the same city-state this turn?
    - How many caravans can reach one city?
    - Both my wagons can get to a city-state this turn. Four goods?
    - Can I double up on the same destination?
    - Two caravans, one target, same turn?
    - can both traders cash in at the same place
    - can two of my caravans go to the same city-state in one turn?
    - both wagons into Kabul at once, ok?
    - how many caravans can arrive at one city
    - can I deliver twice to the same town this turn
    - can both caravans go to Seoul this turn
  cs:
    - Můžu v jednom tahu dojet do stejného města s více karavanami?
    - Smí dvě karavany do jednoho městského státu najednou?
    - Oba vozíky mi tenhle tah dojedou do městského státu. Mám čtyři zboží?
    - Můžu mít dvakrát stejný cíl karavan?
    - Můžou dvě karavany naráz do jednoho státu?
    - vic karavan do tehoz mesta
    - můžu dojet dvěma karavanama do stejnýho města?
    - oba vozíky do Kábulu v jednom tahu, jde to
    - kolik karavan může přijet do jednoho státu
    - můžu v jednom tahu obchodovat dvakrát se stejným městem
    - dvě karavany jeden cíl
    - dva vozíky do stejného města v jednom tahu
civ/EKONOMIKA.6:
  needs: [caravan arrive]
  en:
    - Can a caravan move again after it has arrived?
    - Can a caravan continue with its remaining steps after trading?
    - Can the same caravan set out twice in one turn, or visit two cities?
    - What happens to the caravan after it arrives?
    - It took only two of my four steps to get there. Can the wagon use the rest?
    - The caravan is back on my card, can I launch it right away?
    - Caravan traded already, can it keep going?
    - one caravan, two deliveries in a turn?
    - my caravan arrived with steps left, can it go on?
    - can I send the wagon out again right after it delivers
    - can one caravan visit two cities in a turn
    - what happens to the caravan after it arrives
    - can the same caravan trade twice in a turn
  cs:
    - Může se karavana ještě hýbat, když už v tomto tahu dojela?
    - Můžu karavanu po návratu na kartu hned poslat znovu?
    - Do cíle mi stačily dva kroky ze čtyř. Můžu zbytek dojet?
    - Karavana se mi vrátila na kartu, smím s ní hned zase vyjet?
    - Stihne jedna karavana dvě města za tah?
    - po dojeti jeste pohyb?
    - karavana dojela a zbyly jí kroky, může dál?
    - můžu vozík po doručení hned poslat znova
    - stihne jedna karavana dvě města za tah
    - co se stane s karavanou po dojezdu
    - může se karavana po obchodu ještě hýbat
    - může jedna karavana za tah obchodovat dvakrát
    - dojel jsem a zbyly mi kroky, můžu znovu vyrazit
civ/EKONOMIKA.7:
  needs: [caravan arrive diplomacy]
  en:
    - What do I get when my caravan arrives at an opponent's city or capital?
    - On which cards do I put the trade tokens from a rival city?
    - Must I return a player's diplomacy card before I take another of that player?
    - How many diplomacy cards of one opponent can I have?
    - My wagon got to blue's town. What do I take?
    - I hold her diplomacy card and visit her again. Can I add another?
    - What do I earn at a rival's capital?
    - can I swap the diplomacy card I have from him
    - what do I get for a caravan reaching another player's city?
    - can I hold two diplomacy cards from the same player
    - does the city's owner get anything from my caravan
    - which cards get the goods when I trade with a rival
    - reward for trading with another player's city?
  cs:
    - Co získám, když karavana dorazí do města jiného hráče?
    - Kolik zboží dostanu za karavanu v cizím městě a kam ho dám?
    - Můžu mít dvě karty diplomacie od stejného hráče?
    - Vozík mi dojel k modrému do města. Co si beru?
    - Už od ní jednu diplomacii mám a jedu k ní znovu. Můžu mít obě?
    - Co mi dá karavana u soupeře?
    - musim vratit jeho starou diplomacii
    - co dostanu když dojedu karavanou k soupeři?
    - můžu mít dvě diplomatický karty od jednoho hráče
    - kam dám zboží za karavanu v cizím městě
    - dojel jsem Pepovi do města, co si beru
    - můžu si vybrat kterou kartu diplomacie mi hráč dá
    - co dostanu když dojedu karavanou k soupeři
civ/EKONOMIKA.8:
  needs: [city_state, caravan arrive trade_token diplomacy]
  en:
    - What is the reward when a caravan arrives at a city-state?
    - Must the trade tokens of a city-state go on the card of its type, or on any card?
    - Can I take a second diplomacy card of the same city-state?
    - How do I get a city-state's diplomacy card?
    - I traded with a city-state. Can the two goods go on my military?
    - Second visit to a city-state, do I get its other card too?
    - Do I choose where the city-state's goods go?
    - caravan to a science city-state, what do I get
    - what do I get for trading with a city-state?
    - can the tokens from a city-state go on any card
    - I already have Seoul's card, do I get another
    - my wagon reached Brussels, what now
    - What do I get for reaching a city state with my wagon?
  cs:
    - Co dostanu, když karavana dojede do městského státu?
    - Kam dám žetony zboží z městského státu?
    - Vezmu si kartu diplomacie městského státu, když už ji mám?
    - Dojel jsem do městského státu. Můžu ta dvě zboží dát na vojenství?
    - Jsem v městském státě podruhé, dostanu i druhou kartu?
    - Můžu si zboží ze státu rozdělit libovolně?
    - co dava mestsky stat za karavanu
    - co dostanu za karavanu v městským státě?
    - můžu zboží z městskýho státu dát na libovolnou kartu
    - kartu Soulu už mám, dostanu druhou
    - dojel jsem do Bruselu, co si beru
    - na kterou kartu jdou žetony z městského státu
    - kam dám zboží z městského státu
civ/KULTURA.1:
  needs: [culture token]
  en:
    - What is the culture card for?
    - How many control tokens does culture place?
    - Which action lets me expand and place tokens?
    - I'm playing my first culture card, what do I actually get to do?
    - How do I grab more territory around my town?
    - What happens when I resolve culture?
    - how many discs per culture action
    - what does the culture card do?
    - how many tokens do I place with culture
    - how do I expand my territory
    - does the slot change how many control tokens I put down
    - How many tokens does Early Empire place?
  cs:
    - Co dělá kultura?
    - Kolik žetonů umístím kartou kultury?
    - Poprvé hraju kulturu, co s ní můžu?
    - Čím zabírám nová území?
    - Co se stane, když zahraju kulturu?
    - kolik tokenu smim polozit
    - co dělá kultura?
    - kolik žetonů pokládám kulturou
    - jak rozšířím svoje území
    - kolik tokenů můžu dát za tah
    - dám z pětky víc žetonů než z jedničky
    - kolik žetonů dávám za kulturu
civ/KULTURA.2:
  needs: [resource natural_wonder]
  en:
    - Do I take the resource from a space where I place a control token?
    - How do I collect resources, and where do I keep them?
    - Does the resource go on my leader sheet?
    - There's oil on the hex that I just covered with my disc. Is it mine now?
    - Does the marble stay under my token or do I pick it up?
    - I covered a mercury hex, do I pocket the mercury?
    - when do I actually get resources
    - I put a token on marble, do I take it?
    - how do I collect resources
    - do I get the resource every turn
    - how do I claim a natural wonder
    - do I pick up the oil when I put a token on it
  cs:
    - Vezmu si surovinu, když na její pole položím žeton?
    - Jak získám suroviny a kam je dám?
    - Na poli, které jsem právě zabral kulturou, leží ropa. Je moje?
    - Zůstává mramor pod žetonem, nebo si ho beru k vůdci?
    - Jak se sbírá mramor?
    - zeton na rope, beru si ji?
    - dal jsem žeton na mramor, beru si ho?
    - jak se sbírají suroviny
    - dostávám surovinu z pole každý tah
    - jak získám přírodní div
    - kam si dám sebranou ropu
    - dal jsem žeton na diamant, je můj?
civ/KULTURA.3:
  needs: [water terrain difficulty slot]
  en:
    - Can I place a control token on water?
    - Can culture place a token on terrain higher than the card's slot?
    - On which terrain can I put my tokens?
    - Which slot must culture be in to place a token on a desert?
    - Culture is sitting under the hills and I want the forest. Can I?
    - Can I claim the lake next to my capital?
    - Slot 3 culture, desert hex, yes or no?
    - can borders spread over the sea
    - culture in slot 2, can I put a token on forest?
    - can control tokens go on water
    - what slot do I need for mountains
    - can I place on desert from slot 3
    - what's the difficulty of forest
    - list the terrain difficulties
    - how hard are mountains
    - Can I put a control token on a lake?
  cs:
    - Můžu umístit žeton na vodu nebo na vyšší terén?
    - Na jaký terén smím dát token podle pozice karty kultury?
    - Kulturu mám pod kopci a chci zabrat les. Můžu?
    - Jde kulturou zabrat jezero u hlavního města?
    - Dosáhne kultura z dvojky na poušť?
    - token do more?
    - kulturu mám na trojce, můžu dát žeton na poušť?
    - jde dát token na vodu
    - z jaký pozice můžu na hory
    - můžu z jedničky položit žeton na kopec
    - na jaký terén smím dávat žetony
    - jakou obtížnost mají kopce
    - jaké jsou úrovně terénů
    - jakou náročnost má poušť
civ/KULTURA.4:
  needs: [resource, terrain difficulty slot]
  en:
    - What is the terrain difficulty of a space with a resource?
    - Is a resource hex harder, or does the pictured terrain count?
    - 'Diamonds on grassland: is slot 1 enough, or is it a 5 like the wonders?'
    - Do I need a higher slot because there's mercury on it?
    - Marble on a hill, what's the difficulty?
    - are resource spots harder to claim
    - how hard is a space with a resource on it?
    - does a diamond make the hex more difficult
    - what terrain is under the oil
    - which slot do I need for the marble space
    - does a resource change the terrain level
  cs:
    - Jakou úroveň terénu má políčko se surovinou?
    - Mění surovina náročnost pole?
    - 'Diamant na louce: stačí jednička, nebo je to za pět?'
    - Potřebuju vyšší pozici, když je na poli rtuť?
    - Je pole s diamantem náročnější?
    - surovina na lese, jaky je to teren
    - jakou náročnost má pole se surovinou?
    - je políčko s diamantem těžší
    - jakej terén je pod ropou
    - z jaký pozice dosáhnu na pole s mramorem
    - mění surovina obtížnost terénu
    - je pole s mramorem těžší než normální
civ/KULTURA.5:
  needs: [natural_wonder]
  en:
    - What is the terrain difficulty of a natural wonder space?
    - Does a natural wonder count as a mountain, level 5?
    - Can I place a token on a natural wonder from slot 4?
    - Galapagos looks flat. Can I take it with culture in slot 1?
    - What does the natural wonder hex count as?
    - Do I need culture in the last slot for a natural wonder?
    - natural wonder difficulty?
    - what's the difficulty of a natural wonder?
    - do I need slot 5 for Everest
    - can I take a natural wonder from slot 3
    - what terrain is a natural wonder
  cs:
    - Jakou úroveň terénu má pole s přírodním divem?
    - Z jaké pozice můžu dát žeton na přírodní div?
    - Galapágy vypadají placatě, vezmu je z jedničky?
    - Za kolik se bere políčko s přírodním divem?
    - Na přírodní div potřebuju pětku?
    - jak tezky teren je prirodni div
    - jakou obtížnost má přírodní div?
    - potřebuju na Everest pětku
    - můžu dát žeton na přírodní div z trojky
    - jaký terén je přírodní div
    - jak těžký je pole s přírodním divem
    - jak těžké je pole s Everestem
civ/KULTURA.6:
  needs: [side reinforced unreinforced]
  en:
    - Is a newly placed control token reinforced or unreinforced?
    - Which side of the token is up when I place it, the one with the ring?
    - Can I place a token already reinforced with culture?
    - The discs have two faces. Which one shows when they first go down?
    - He puts his new tokens ring up. Is that right?
    - Are fresh tokens fortified?
    - ring side or plain side when placing
    - which side up do new tokens go?
    - are tokens placed reinforced
    - does the ring face up when I place it
    - can I put a token down already flipped
    - do new tokens come in reinforced
  cs:
    - Pokládá se nový žeton posílený, nebo neposílený?
    - Jakou stranou se token umísťuje, bez kroužku?
    - Žetony mají dvě strany, která je na začátku nahoře?
    - Dává nové tokeny rovnou kroužkem nahoru, je to správně?
    - Jde nový žeton na mapu už posílený?
    - token pokladam krouzkem dolu?
    - kterou stranou se dává novej žeton?
    - pokládají se tokeny rovnou posílený
    - má být kroužek nahoře
    - můžu položit žeton už otočenej
    - je nový žeton neposílený
    - kterou stranou dávám nový žeton
civ/KULTURA.7:
  needs: [token culture]
  en:
    - Can I place a control token on a space with another token, a barbarian, a city or a city-state?
    - Must the space be empty to put a token there?
    - Can two control tokens be on the same hex?
    - Can I put my token on an opponent's space with culture?
    - Can I place a token where a caravan stands?
    - Blue already has a disc there. Can my culture push it out?
    - A barb is standing next to my city, can I slip a token under him?
    - Can my token share a hex with his?
    - token on top of a city state?
    - can I put a token where he already has one?
    - can a token go on a barbarian
    - can I place a control token on a hex with a caravan
    - can two tokens share a space
    - can culture replace an enemy token
  cs:
    - Můžu položit žeton na obsazené pole, kde už je jiný žeton?
    - Smím umístit token na barbary, město nebo městský stát?
    - Modrý už tam žeton má. Můžu ho kulturou vytlačit?
    - U města mi stojí barbar, můžu pod něj strčit token?
    - Můžu kulturou přebít soupeřův žeton?
    - zeton na pole s mestem?
    - můžu dát žeton tam kde už má soupeř svůj?
    - jde položit token na barbara
    - můžu dát žeton na pole s karavanou
    - můžou být dva žetony na jednom políčku
    - smím dát žeton na městský stát
    - můžu dát žeton tam kde stojí barbar
civ/KULTURA.8:
  needs: [token culture]
  en:
    - Must all the tokens go next to one city, or can I spread them over several?
    - Can I place control tokens anywhere on the map?
    - Must a token be adjacent to my city, or is next to another token enough?
    - Where can I place control tokens, how far from the city?
    - I have two towns and two discs. One each?
    - Can I drop a token on the far side of the board?
    - Do both tokens have to be by the same town?
    - can I chain tokens outward from other tokens
    - can I place tokens anywhere on the map?
    - must control tokens be next to my city
    - can I split my tokens between two cities
    - can I put a token next to another token away from my city
    - can I spread my tokens over two cities
  cs:
    - Můžu žetony rozmístit libovolně po mapě, k různým městům?
    - Musí token sousedit s mým městem?
    - Mám dvě města a dva žetony. Můžu ke každému jeden?
    - Smím si hodit token na druhý konec mapy?
    - Můžu dát každý žeton k jinému městu?
    - musi byt tokeny u sebe
    - můžu dávat žetony kam chci?
    - musí token sousedit s mým městem
    - můžu žetony rozdělit mezi dvě města
    - jde dát žeton jen vedle jinýho žetonu
    - musím všechny tokeny k jednomu městu
    - musí žeton sousedit s městem
civ/KULTURA.9:
  needs: [mature surround]
  en:
    - What is a mature city?
    - How does a city become mature, must it be completely surrounded by tokens?
    - Do water, the map's edge or an opponent's tokens count for maturity?
    - Four of my discs and two sea hexes around my town. Does that count as mature?
    - What do you call a city with a full ring of tokens?
    - Coastal town, can it ever mature?
    - one enemy token in my ring, still mature?
    - when is a city mature?
    - does water count for surrounding my city
    - is a city on the map's edge mature
    - do enemy tokens count towards maturity
    - Do enemy tokens count for making my city mature?
  cs:
    - Co je vyspělé město a jak ho poznám?
    - Je město vyspělé, když je kolem voda nebo soupeřův žeton?
    - Kolik žetonů potřebuju kolem města, aby bylo vyspělé?
    - Kolem města mám čtyři žetony a dvě moře. Je vyspělé?
    - Město mám ze všech stran obložené tokeny, co z toho?
    - Kdy město dospěje?
    - musi byt mesto cele obklopene
    - kdy je město vyspělý?
    - počítá se voda do obklopení města
    - může být vyspělý město na kraji mapy
    - počítají se do vyspělosti cizí žetony
    - kolik žetonů potřebuju kolem města
civ/PRUMYSL.1:
  needs: [industry build wonder]
  en:
    - What is the industry card for?
    - Can I build both a city and a wonder with one action?
    - Which card builds cities and wonders?
    - What are my choices when I play industry?
    - Which card do I need to get a new town?
    - What is industry good for?
    - city or wonder, or both?
    - what does the industry card do?
    - can I build a city and a wonder in one turn
    - can I found two cities at once
    - which card builds cities
    - can industry build two cities
  cs:
    - Co dělá průmysl?
    - Můžu postavit město i div zároveň?
    - Co všechno můžu, když zahraju průmysl?
    - Kterou kartou se staví?
    - Na co je dobrý průmysl?
    - stihnu mesto i div jednou kartou
    - co dělá průmysl?
    - můžu postavit město i div v jednom tahu
    - jdou postavit dvě města naráz
    - kterou kartou se staví města
    - můžu za tah postavit dva divy
    - můžu v jednom tahu postavit město i div
civ/PRUMYSL.2:
  needs: [city, terrain slot difficulty water]
  en:
    - On which terrain can I build a city?
    - Which slot must industry be in to build a city on a mountain?
    - Can I found a city on water, or on terrain higher than the slot?
    - Industry is under the forest and the spot that I want is desert. Can I settle it?
    - Can a town go on a mountain?
    - City on hills from slot 1?
    - does the slot limit where I can settle
    - industry in slot 2, can I settle in the desert?
    - can I build a city on mountains
    - can a city go on water
    - what slot do I need for a city in forest
    - which terrain can a city be founded on
  cs:
    - Na jaký terén smím umístit nové město?
    - Můžu postavit město v lese, když mám průmysl na pozici 2?
    - Průmysl mám pod lesem a chci město na poušti. Jde to?
    - Může město stát v horách?
    - Postavím z trojky město na poušti?
    - mesto na vode?
    - průmysl mám na dvojce, můžu město do pouště?
    - jde postavit město na horách
    - může být město na vodě
    - z jaký pozice postavím město v lese
    - na jakým terénu smím založit město
    - můžu založit město v horách z trojky
civ/PRUMYSL.3:
  needs: [city city_state capital, adjacent far]
  en:
    - Can I build a city adjacent to another city?
    - Can I found a city next to a city-state, an opponent's city or my own capital?
    - What is the minimum distance between two cities?
    - The nice spot touches a city-state. Can I put my town there?
    - Do I have to leave a gap between my own towns?
    - Can I settle right beside my capital?
    - spacing between cities?
    - can I build a city right next to another city?
    - how far apart must cities be
    - can I settle beside a city-state
    - may my new city touch an enemy capital
    - can I settle right next to his capital
  cs:
    - Můžu stavět město na poli sousedícím s jiným městem nebo městským státem?
    - Smí být dvě města vedle sebe?
    - To pěkné místo se dotýká městského státu. Můžu tam dát město?
    - Musí být mezi mými městy mezera?
    - Můžu město přilepit k soupeřovu?
    - mesto vedle mestskeho statu?
    - můžu mít dvě města vedle sebe?
    - jak daleko od sebe musí být města
    - jde založit město u městskýho státu
    - smí nový město sousedit se soupeřovým
    - musí být mezi městy mezera
    - jak daleko musí být města od sebe
civ/PRUMYSL.4:
  needs: [city build]
  en:
    - Must the space for a new city be empty?
    - Can I build a city on my own control token?
    - Can I found a city on a space with a caravan?
    - Can I build a city on a hex with a resource or a natural wonder?
    - My own disc is on the spot where I want the town. Can I swap it?
    - His wagon is parked there, does that stop me from settling?
    - City on top of my control token?
    - is a caravan in the way of a new town
    - can I build a city on my own control token?
    - can I settle on a resource
    - must the space be empty for a city
    - can I found a city where a caravan is standing
    - can I found a city where a caravan stands
  cs:
    - Musí být pole, kde stavím město, prázdné?
    - Můžu založit město na poli s karavanou, se surovinou nebo s vlastním žetonem?
    - Tam, kde chci město, mám svůj žeton. Můžu ho vyměnit?
    - Stojí tam jeho karavana, brání mi to ve stavbě?
    - Vadí karavana na místě nového města?
    - mesto na policku s mramorem?
    - můžu postavit město na svým žetonu?
    - jde založit město na surovině
    - musí být pole pro město prázdný
    - můžu stavět město kde stojí karavana
    - smím dát město na soupeřův token
    - jde postavit město na poli se surovinou
civ/PRUMYSL.5:
  needs: [build industry city]
  en:
    - How far away can I build a city, and how is the distance counted?
    - Can I build a city across water, or past barbarians?
    - Can the range for a new city go through an opponent's spaces or harder terrain?
    - What blocks the path when I found a city?
    - The site is two away but there's a lake in between. Can I settle it?
    - Blue's tokens lie between me and the spot for my town.
    - Can I settle overseas?
    - does a barbarian in between stop me founding a city
    - how far away can I found a city?
    - do I count city range from a token or a city
    - can I count across water when building a city
    - can I settle behind enemy territory
    - what's the range of Pottery
    - Can I count through enemy tokens when settling?
  cs:
    - Jak daleko můžu postavit město?
    - Počítá se vzdálenost při stavbě města přes soupeřovo pole, barbary nebo obtížnější terén?
    - Můžu postavit město za vodou nebo přes hory?
    - Místo je dvě pole daleko, ale mezi tím je jezero. Založím tam město?
    - Mezi mnou a místem pro město leží žetony modrého.
    - Můžu město postavit ob soupeřovo území?
    - jak se meri dosah pro stavbu mesta
    - jak daleko můžu založit město?
    - počítá se vzdálenost pro město od žetonu nebo od města
    - můžu stavět město přes vodu
    - jde postavit město za soupeřovým územím
    - můžu počítat dosah stavby přes hory nebo barbary
    - jaký dosah má Hrnčířství
    - jak daleko od svýho území můžu založit město
civ/PRUMYSL.6:
  needs: [wonder industry resource]
  en:
    - How do I pay the cost of a wonder?
    - How much production does each resource add to a wonder?
    - Can I use several resources, or a kind that is not on the wonder's card?
    - Do trade tokens and the industry slot count towards a wonder's price?
    - How do I build a world wonder?
    - The wonder costs 9, I have industry in 5 and two oil. Enough?
    - Can I throw diamonds at a wonder that shows marble?
    - Do two marbles give 4 towards a wonder?
    - what counts toward wonder cost
    - how do I pay for a wonder?
    - how much is a diamond worth towards a wonder
    - can I use any resource for a wonder
    - can I spend two marble on one wonder
    - Can I use oil for a wonder that doesn't show oil?
    - how much is each resource worth toward a wonder
  cs:
    - Jak se počítá cena divu světa a čím ji zaplatím?
    - Kolik bodů dává surovina při stavbě divu?
    - Můžu na div utratit více surovin nebo žetony zboží?
    - Div stojí devět, mám průmysl na pětce a dvě ropy. Stačí to?
    - Můžu dát diamanty na div, který chce mramor?
    - Z čeho poskládám cenu divu?
    - plati na div i jina surovina nez je na karte
    - jak se platí div?
    - kolik mi přidá ropa na div
    - můžu na div použít jakoukoli surovinu
    - jde dát na jeden div dva mramory
    - mám průmysl na čtyřce a dvě zboží, stačí to na div za osm
    - jak se platí div
    - div stojí 9, hraju ze čtyřky a mám dva mramory, stačí to
civ/PRUMYSL.7:
  needs: [wonder]
  en:
    - Where do I put the wonder's token when I build it?
    - Must a wonder go under a city, or can it go under a control token?
    - Can one city hold several wonders?
    - Where on the map does a finished wonder stand?
    - Do I reveal a new wonder card after building one?
    - My capital already has a wonder. Where does the second one go?
    - I paid for the wonder, what do I do with its card and chit?
    - Does each wonder need its own city?
    - wonder under a control token?
    - where does the wonder token go?
    - can a city have two wonders
    - can I put a wonder under a control token
    - which wonders can I choose from
    - where does the wonder token go
  cs:
    - Kam se umísťuje žeton divu světa?
    - Můžu mít dva divy pod jedním městem?
    - Otočí se po stavbě divu nová karta?
    - V hlavním městě už div mám. Kam s druhým?
    - Div jsem zaplatil, co teď s jeho kartou a žetonem?
    - Pod co se dává div?
    - kdy se odkryje dalsi div
    - kam se dává žeton divu?
    - můžou být v jednom městě dva divy
    - můžu dát div pod žeton kontroly
    - ze kterých divů si vybírám
    - otáčí se po postavení divu další karta
    - můžou být dva divy v jednom městě
civ/VEDA.1:
  needs: [science dial]
  en:
    - What does science do?
    - What is the purpose of the science card?
    - How do I get better focus cards?
    - Why would I ever play the blue science card?
    - What does researching achieve?
    - What is science good for?
    - what does tech do for me
    - what does the science card do?
    - what's the tech dial for
    - how do I get better cards
    - why would I play science
  cs:
    - K čemu je věda?
    - Jak se zlepšují akční karty?
    - Proč bych měl hrát vědu?
    - Co mi přinese výzkum?
    - Na co je dobrá věda?
    - co dava karta vedy
    - co dělá věda?
    - k čemu je kolečko technologií
    - jak získám lepší karty
    - na co je ukazatel pokroku
    - jak se vylepšují akční karty
civ/VEDA.2:
  needs: [science dial]
  en:
    - How many spaces do I move the tech dial?
    - Does the dial advance by the slot of the science card?
    - Can trade tokens move the dial further?
    - Science is in slot 4, so how many clicks on the wheel?
    - Do I turn the dial by one or by the slot number?
    - Science from slot 5, how many steps?
    - how fast does the tech dial go
    - how far does the dial go when I play science?
    - science in slot 4, how many steps
    - do trade tokens add to research
    - how much tech do I get
    - how far does the tech dial go from slot 3
  cs:
    - O kolik polí se posouvá ukazatel pokroku?
    - Kolik kroků mi dá věda z pozice karty?
    - Vědu mám na čtyřce, o kolik otočím kolečkem?
    - Posouvám pokrok o jedna, nebo podle pozice?
    - O kolik se hne věda z pětky?
    - kolik poli na ukazateli pokroku
    - o kolik otočím kolečkem za vědu?
    - věda na čtyřce, o kolik se posunu
    - přidává zboží k výzkumu
    - kolik dílků pokroku dostanu
    - podle čeho se posouvá ciferník
    - o kolik posunu vědu ze čtvrtý pozice
civ/VEDA.3:
  needs: [milestone replace dial new]
  en:
    - What happens when the dial passes a milestone?
    - Must the new card replace a card of the same type?
    - Must I land exactly on the milestone to upgrade a card?
    - Do I get two cards for passing two milestones?
    - Must I replace a card, and which one can I swap?
    - My arrow went past the II mark without stopping on it. Do I get a card?
    - I unlocked a new industry card. Can I throw out science for it?
    - I crossed a tech mark, which card can I swap?
    - does the upgrade have to be the same kind of card
    - I hit a milestone, which card can I swap?
    - do I have to land exactly on the tech level
    - passed two milestones at once, two cards?
    - can I replace culture with a military card
    - which spaces of the dial are milestones
    - at what number do I unlock level III
    - When do I get a level 2 card?
    - can I swap a culture card for a level 2 military one
  cs:
    - Kdy můžu nahradit kartu lepší?
    - Co dostanu, když projedu milníkem?
    - Můžu kartu vyměnit za jiné zaměření?
    - Šipka mi přejela přes dvojku a nezastavila na ní. Mám novou kartu?
    - Odemkl jsem lepší průmysl, můžu za něj vyhodit vědu?
    - Projel jsem milník, musím měnit kartu?
    - jde vymenit kulturu za vojenstvi
    - dojel jsem na milník, kterou kartu můžu vyměnit?
    - musím na milníku přesně zastavit
    - přejel jsem dva milníky naráz, mám dvě karty
    - můžu kulturu nahradit vojenskou kartou
    - na kterou pozici přijde nová vylepšená karta
    - na kterých polích jsou milníky
    - od kolika dostanu kartu třetí úrovně
    - přejel jsem dva milníky, beru dvě karty?
    - zastavil jsem přesně na milníku, platí to
civ/VEDA.4:
  needs: [era skip]
  en:
    - Can I skip a tech level?
    - Can I replace a level I card directly with level III or IV?
    - Do I need the level II card before the level III one, must I upgrade in order?
    - My military is still the starting card and I've hit level III. Can I jump straight there?
    - Do I have to go through every age for each card?
    - Can a starting card go directly to the top level?
    - do I need the level 2 before the level 3
    - can I go from a level I card straight to III?
    - can I skip an age
    - may I jump tech levels on a card
    - Do I need the level II card before taking level III?
  cs:
    - Můžu některé věky přeskočit?
    - Smím kartu prvního věku vyměnit rovnou za třetí nebo čtvrtý věk?
    - Musím karty vylepšovat postupně?
    - Vojenství mám pořád základní a dosáhl jsem trojky. Můžu rovnou na ni?
    - Musí každá karta projít všemi věky?
    - Můžu z jedničkové karty skočit na čtyřkovou?
    - jde vynechat druhy vek
    - můžu z jedničkový karty rovnou na trojkovou?
    - potřebuju druhou úroveň než vezmu třetí
    - jde přeskočit věk
    - musím karty vylepšovat postupně
    - můžu vzít čtvrtej věk místo prvního
    - můžu z jedničkový karty rovnou na trojkovou
civ/VEDA.5:
  needs: [wrap dial era science]
  en:
    - What comes after 24 on the dial?
    - What happens when I reach the end of the tech dial, does it go back to 15?
    - How do I get more level IV cards?
    - Is science useless once the dial is at the maximum?
    - I'm on 23 and move four. Where do I end up?
    - My wheel is maxed out. Does science still do anything?
    - Dial's on 24, now what?
    - does the science track wrap around
    - what happens after 24 on the dial?
    - my tech is maxed, is science useless now
    - can I get more than two level IV cards
    - does the wheel wrap around
    - what comes after 24
  cs:
    - Kam se posunu po poli 24, zpět na 15?
    - Jak získám více karet IV. věku?
    - Co když dojedu na konec ukazatele pokroku?
    - Jsem na 23 a jdu o čtyři. Kde skončím?
    - Mám vědu na maximu, dělá ještě něco?
    - Co když s vědou přetočím čtyřiadvacítku?
    - jde ziskat vsechny karty IV veku
    - co je na ciferníku po 24?
    - mám vědu na konci, k čemu mi ještě je
    - můžu mít víc karet čtvrtýho věku
    - točí se kolečko dokola
    - jsem na 23 a posouvám o čtyři, kde skončím
    - jsem na konci stupnice vědy, co dál
civ/VOJENSTVI.1:
  needs: [reinforced side]
  en:
    - How many control tokens can I reinforce?
    - How do I reinforce, does the slot of the military card give the number?
    - 'Military in slot 3: how many discs do I flip?'
    - Can I fortify all my tokens at once?
    - Reinforce from slot 5, five tokens?
    - how many can I turn to the strong side
    - how many tokens can I reinforce?
    - how do I flip my tokens
    - military in slot 3, how many do I fortify
    - can I reinforce any token anywhere
    - how many tokens can I fortify from slot 4
  cs:
    - Kolik tokenů posílím z pozice karty?
    - Jak funguje posílení žetonů?
    - 'Vojenství na trojce: kolik žetonů otočím?'
    - Můžu opevnit všechny tokeny naráz?
    - Kolik jich posílím z dvojky?
    - jak posilim zeton
    - kolik žetonů můžu posílit?
    - jak otočím svoje tokeny
    - vojenství na trojce, kolik jich opevním
    - můžu posílit kterýkoli žeton
    - jak se posiluje
    - kolik žetonů můžu otočit na posílený
civ/VOJENSTVI.2:
  needs: [military attack]
  en:
    - What does the military card do?
    - Can I both reinforce and attack with one action, or must I choose?
    - What's the red military card good for?
    - Can I flip some tokens and then also fight?
    - What is military good for?
    - fortify and attack together?
    - can I attack and reinforce in the same turn?
    - how many attacks do I get
    - what does the military card do
    - can I attack twice
    - how many attacks does Masonry allow
  cs:
    - K čemu je vojenství?
    - Můžu v jednom tahu útočit i posilovat?
    - Na co je červená karta vojenství?
    - Můžu otočit žetony a pak ještě bojovat?
    - Na co je dobré vojenství?
    - utok a posileni naraz?
    - můžu v jednom tahu útočit i posilovat?
    - kolik mám útoků
    - co dělá vojenství
    - můžu zaútočit dvakrát
    - jde po prohraným útoku zaútočit znova
    - kolik útoků má Zednictví
    - můžu v jednom tahu posílit i zaútočit
civ/VOJENSTVI.3:
  needs: [reinforced]
  en:
    - What does a reinforced token do?
    - Does a reinforced token add +1 defence to itself and to adjacent spaces?
    - Do the bonuses of several neighbouring reinforced tokens add up?
    - Does my reinforced token help an opponent's adjacent space?
    - Two flipped discs touch my town. Is that +2?
    - Why would I want the ring side up?
    - Does a fortified token protect the city beside it?
    - does a reinforced token count itself
    - what does a reinforced token give?
    - does a flipped token protect the city next to it
    - do reinforced tokens stack
    - does a fortified token help itself
    - what's the benefit of a reinforced token
  cs:
    - K čemu jsou posílené žetony?
    - Dává posílený žeton +1 do obrany i sousedním polím a sobě?
    - U města mám dva otočené žetony. Je to +2?
    - Co mám z toho, že je token kroužkem nahoru?
    - Chrání posílený žeton i okolí?
    - scitaji se posilene zetony
    - co dává posílenej žeton?
    - chrání otočený token sousední město
    - sčítají se posílený žetony
    - pomáhá posílený žeton i sám sobě
    - k čemu je posílení
    - pomáhá posílený žeton i sousednímu městu
civ/VOJENSTVI.4:
  needs: [attack military]
  en:
    - What is the range of an attack, and from where is it counted?
    - Can I attack across water?
    - Can I attack through an opponent's city or token, or past a barbarian?
    - Can I attack over mountains, is terrain ignored?
    - Must the target of an attack be adjacent, what can I attack?
    - His town is behind his own tokens. Can I hit it anyway?
    - Military is in slot 1 and the target is on a mountain. Can I go for it?
    - Can I strike over a lake?
    - do forests slow down attacks
    - how far can I attack?
    - can I attack across water
    - do mountains block an attack
    - can I hit a city behind his tokens
    - can I attack a caravan
    - how far away can I attack
  cs:
    - Odkud a na jakou vzdálenost můžu útočit?
    - Smím zaútočit přes soupeřovy žetony, přes moře nebo přes hory?
    - Záleží při útoku na terénu po cestě?
    - Jeho město je schované za žetony. Můžu na něj i tak?
    - Vojenství mám na jedničce a cíl je v horách. Smím zaútočit?
    - Dostřelím přes cizí město?
    - odkud se meri utok
    - jak daleko můžu útočit?
    - jde útočit přes vodu
    - vadí při útoku hory
    - můžu napadnout město za jeho žetony
    - na co všechno můžu zaútočit
    - odkud se počítá dosah útoku
    - vadí mi při útoku hory po cestě
civ/VOJENSTVI.5:
  needs: [attack]
  en:
    - How do I calculate my attack value?
    - What does the attacker add to the die roll?
    - Do the card's slot, wonders and the leader give a bonus to an attack?
    - I rolled a 4 with military in slot 3. What's my total?
    - Does my leader help when I attack?
    - What goes into my attack number?
    - does the military slot add to the roll
    - how do I work out my attack?
    - what do I add to my roll when attacking
    - does the slot count towards attack strength
    - do wonders add to my attack
    - How do I work out my attack strength?
  cs:
    - Z čeho se skládá útočná síla?
    - Přičítá se k hodu při útoku pozice karty a bonusy z divů a vůdce?
    - Hodil jsem čtyřku a vojenství mám na trojce. Kolik mám?
    - Pomáhá mi v útoku vůdce nebo div?
    - Co si přičtu k hodu, když útočím?
    - sila utoku?
    - jak spočítám sílu útoku?
    - co přičítám ke kostce když útočím
    - počítá se do útoku pozice karty
    - přidávají divy k útoku
    - jakou mám útočnou sílu z pětky
    - co se přičítá k hodu při útoku
civ/VOJENSTVI.6:
  needs: [city_state, defence strength die attack eight need]
  en:
    - What is the defence value of a city-state?
    - How much do I need to beat a city-state, die plus 8?
    - Does a city-state roll a die when I attack it?
    - I want to take a city-state. What number am I up against?
    - Does terrain help a city-state defend?
    - What do I have to roll to take a city-state?
    - city state defence?
    - how strong is a city-state?
    - what do I need to beat Kabul
    - does terrain count for a city-state's defence
    - does a city-state roll
    - How tough is a city-state?
  cs:
    - Jaká je obranná síla městského státu?
    - Jak se brání městský stát a kolik potřebuju na jeho dobytí?
    - Chci vzít městský stát. Proti jakému číslu jdu?
    - Pomáhá městskému státu v obraně terén?
    - Kolik má stát v obraně?
    - mestsky stat ma 8 plus kostku?
    - jakou obranu má městský stát?
    - kolik musím hodit na Kartágo
    - počítá se městskýmu státu terén
    - hází městský stát kostkou
    - jak silná je Ženeva
civ/VOJENSTVI.7:
  needs: [barbarian, defence strength die attack combat need]
  en:
    - What is the defence value of a barbarian?
    - How strong are barbarians when I attack them, terrain plus a die?
    - How much do I need to beat a barbarian in a forest?
    - The barb is on a hill. What does he roll against me?
    - How hard is it to kill a barbarian?
    - Barb in the mountains, what's his defence?
    - do barbarians roll
    - how strong is a barbarian?
    - what does a barb on hills defend with
    - do barbarians roll in defence
    - what do I need to kill a barbarian in the forest
    - what does a barbarian defend with
  cs:
    - Jaká je obranná síla barbarů?
    - Jak se brání barbar, hází kostkou a přičítá terén?
    - Barbar stojí na kopci. Kolik proti mně má?
    - Jak těžké je zabít barbara?
    - Kolik má barbar na poušti v obraně?
    - hazi barbar kostkou v obrane
    - jak silnej je barbar?
    - jakou obranu má barbar na kopci
    - hází barbaři při obraně
    - kolik potřebuju na barbara v lese
    - čím se brání barbaři
    - jak silný je barbar v lese
civ/VOJENSTVI.8:
  needs: [token, defence strength die attack]
  en:
    - What is the defence value of a control token?
    - Does a control token roll a die and add terrain when it is attacked?
    - He's going after my disc in the desert. What do I have?
    - Does a lone token fight back?
    - How well does a token in a forest defend?
    - token defence?
    - what's the defence of a control token?
    - does a token roll a die when attacked
    - how strong is his token on the mountain
    - how do I defend my token
    - does the defender roll when I attack a control token
  cs:
    - Jak se počítá obranná síla žetonu kontroly?
    - Jak se brání token, když na něj soupeř útočí?
    - Jde mi po žetonu na poušti. Kolik mám?
    - Brání se samotný token nějak?
    - Kolik má token v lese v obraně?
    - obrana zetonu?
    - jakou obranu má žeton?
    - hází se za token kostkou když ho napadnou
    - jak silnej je jeho žeton v horách
    - čím se brání žeton kontroly
    - kolik musím přehodit na soupeřův token v lese
    - hází se za napadený žeton kostkou
civ/VOJENSTVI.9:
  needs: [city capital, defence strength die attack double]
  en:
    - How is the defence value of a city or a capital calculated?
    - Does a city defend with twice the terrain, and does it roll a die?
    - My town on a hill is under attack. Is that 2 or 4?
    - How tough is a capital to crack?
    - Mountain city defends at 10?
    - city defence formula
    - what's the defence of a city in the forest?
    - is terrain doubled for cities
    - does a city roll when defending
    - how hard is it to attack a capital on hills
    - what's the defence of a capital on a mountain
    - is terrain doubled for a defending city
  cs:
    - Jakou obrannou sílu má město?
    - Brání se hlavní město dvojnásobkem terénu?
    - Útočí mi na město na kopci. Mám dvě, nebo čtyři?
    - Jak těžké je dobýt hlavní město?
    - Kolik má město v horách v obraně?
    - nasobi se teren u mesta
    - jakou obranu má město v lese?
    - násobí se městu terén dvěma
    - hází město při obraně kostkou
    - jak silný je hlavní město na horách
    - jak se počítá obrana města
    - jak silné je při obraně hlavní město
civ/VOJENSTVI.10:
  needs: [trade_token pay order die]
  en:
    - When do I spend trade tokens in a combat, before or after the roll?
    - Who spends trade tokens first, the attacker or the defender?
    - Can the defender spend trade tokens, and from which card?
    - Can I add trade tokens from other cards than military to an attack?
    - What is the order of steps in a battle?
    - He added two goods after my roll. Can I answer with more?
    - I'm defending and my goods are on science. Can I use them?
    - Do I commit goods before rolling?
    - can the attacker respond to the defender's trade tokens
    - can I spend trade tokens after seeing the dice?
    - who spends goods first in a fight
    - can the attacker add more after the defender
    - can I use tokens from other cards in combat
    - who spends trade tokens first in a fight
  cs:
    - Můžu si zvýšit sílu útoku žetony zboží až po hodu kostkou?
    - V jakém pořadí utrácí útočník a obránce žetony?
    - Z které karty smím v boji použít zboží?
    - Přihodil dvě zboží až po mně. Můžu ještě přidat?
    - Bráním se a zboží mám na vědě. Smím ho použít?
    - Musím zboží do boje dát před hodem?
    - muze obrance prihodit zbozi
    - můžu přihodit zboží až po hodu?
    - kdo v boji utrácí žetony první
    - může útočník po obránci ještě přihodit
    - můžu v souboji použít zboží z jiných karet
    - může zboží použít i obránce
    - můžu přihodit zboží až po hodu
civ/VOJENSTVI.11:
  needs: [tie same]
  en:
    - Who wins a tie in combat, the attacker or the defender?
    - What if the attack and the defence have the same value?
    - Must my attack be higher, or is equal enough?
    - Both totals came out level, who won?
    - Nine against nine. Who takes it?
    - We both ended on the same number in the fight.
    - Dead even in battle?
    - draw goes to whom
    - we rolled the same total, who wins the fight?
    - does the attacker win ties
    - 9 against 9, what happens
    - is a draw with a barbarian a win
    - attacker and defender roll the same total
  cs:
    - Kdo vyhrává při remíze v boji?
    - Co když má útočník i obránce stejnou sílu?
    - Devět proti devíti. Kdo to bere?
    - V bitvě nám vyšlo stejné číslo.
    - Komu patří nerozhodný boj?
    - remiza v utoku
    - máme v boji stejně, kdo vyhrál?
    - vyhrává remízu útočník
    - devět ku devíti, co teď
    - stačí mi na barbara plichta
    - musím obránce přehodit nebo stačí dorovnat
    - útok 9 proti obraně 9
civ/VOJENSTVI.12:
  needs: [city_state]
  en:
    - What happens when I conquer a city-state?
    - Where does the token of a defeated city-state go, and how do I use it?
    - Does the city-state token work as a trade token once each turn, or is it spent?
    - I took a city-state. What do I do with its chit?
    - Is the city-state token gone after I use it?
    - Conquered a city-state, what's my prize?
    - is the city state token reusable
    - I conquered a city-state, what do I get?
    - what does the city-state token on my card do
    - do I put my city on a beaten city-state
    - is the city-state's token used up when I spend it
    - how does a conquered city-state's token work
  cs:
    - Co získám, když porazím městský stát?
    - Jak funguje žeton dobytého městského státu, můžu ho použít každý tah?
    - Dobyl jsem městský stát. Co s jeho žetonem?
    - Zmizí žeton městského státu, když ho použiju?
    - Co mi dá dobytý stát?
    - jak casto muzu pouzit zeton mestskeho statu
    - dobyl jsem městský stát, co dostanu?
    - co dělá žeton městskýho státu na kartě
    - dávám na dobytej stát svoje město
    - porazil jsem Kábul, co teď
    - můžu žeton dobytýho státu používat každý tah
    - porazil jsem Brusel, co z toho mám
civ/VOJENSTVI.13:
  needs: [diplomacy card, city_state win]
  en:
    - What happens to the diplomacy cards when a city-state is conquered?
    - Can I keep a city-state's diplomacy card after it is defeated?
    - Blue just took a city-state and I hold its card. Does it still work?
    - Does the conqueror get the city-state's two cards?
    - City-state fell, what about the people holding its cards?
    - are a conquered state's diplomacy cards discarded
    - he conquered Seoul, do I lose my Seoul card?
    - what happens to a beaten city-state's diplomacy cards
    - does the conqueror get the city-state's card
    - is my card still good after the city-state falls
  cs:
    - Jdou karty diplomacie poraženého městského státu mimo hru?
    - Přijdu o kartu diplomacie, když soupeř dobude městský stát?
    - Modrý právě dobyl městský stát a já mám jeho kartu. Platí dál?
    - Bere si dobyvatel obě karty městského státu?
    - Stát padl, co jeho diplomacie?
    - karty dobyteho statu pryc?
    - dobyl Soul, přijdu o jeho kartu?
    - co se stane s kartama diplomacie dobytýho státu
    - dostane dobyvatel diplomatickou kartu městskýho státu
    - platí mi karta když městský stát padl
    - musím vrátit kartu státu kterej někdo obsadil
civ/VOJENSTVI.14:
  needs: [barbarian, win gain destroy]
  en:
    - What do I get when I defeat a barbarian?
    - What happens to a barbarian that I have beaten, and where does the trade token go?
    - The barb is dead. Any loot?
    - Do I get the hex after beating a barbarian?
    - Prize for killing barbarians?
    - where does a beaten barbarian go
    - what do I get for killing a barbarian?
    - do I take the barb's space after winning
    - where does the trade token for a barbarian go
    - is there a reward for beating barbs
    - reward for killing barbs
  cs:
    - Jaká je odměna za poražení barbarů?
    - Co se stane po výhře nad barbarem, dostanu žeton zboží?
    - Barbar je mrtvý. Mám z toho něco?
    - Dostanu po poražení barbara jeho pole?
    - Co dostanu za zabitého barbara?
    - kam s porazenym barbarem
    - co dostanu za zabití barbara?
    - zaberu po výhře barbarovo pole
    - kam dám zboží za barbara
    - je za poražený barbary odměna
    - porazil jsem barbara, co s ním
civ/VOJENSTVI.15:
  needs: [token natural_wonder, win attack steal take]
  en:
    - What happens when I defeat an opponent's control token?
    - Is my token reinforced when it replaces a beaten reinforced one?
    - Can I steal a natural wonder by attacking its space?
    - I beat his flipped disc. Does mine go in flipped too?
    - I won the fight for his token on Everest. Whose is it?
    - Took his token, is the hex mine?
    - does the natural wonder change hands with the token
    - I beat his token, do I put mine there?
    - is a captured token reinforced
    - do I steal the natural wonder with the token
    - what happens when I win against a control token
    - if I beat a reinforced token is mine reinforced too
  cs:
    - Co se děje po výhře nad žetonem kontroly, nahradím ho svým?
    - Získám přírodní div, když dobudu soupeřův token?
    - Porazil jsem jeho otočený žeton. Dám tam svůj taky otočený?
    - Vyhrál jsem boj o jeho token na Everestu. Čí teď je?
    - Vyhrál jsem nad žetonem, dám tam svůj?
    - jde ukrast prirodni div
    - porazil jsem jeho žeton, dám tam svůj?
    - je dobytý token posílený
    - seberu mu s žetonem i přírodní div
    - co se stane když vyhraju nad žetonem kontroly
    - jak soupeři vezmu přírodní div
    - vyhrál jsem nad jeho žetonem, dám tam svůj?
civ/VOJENSTVI.16:
  needs: [city, win attack take]
  en:
    - What happens when I conquer an opponent's city?
    - Is a defeated city destroyed or replaced with my city?
    - I won against a city built on a city-state, can I choose to keep it or liberate it?
    - I won against blue's town. Is it razed or mine?
    - His city sits on what used to be a city-state and I beat it. What are my options?
    - I took his town, do I swap the figure?
    - what's the result of beating a normal city
    - I beat his city, is it mine now?
    - do I get the tokens around a captured city
    - what happens when I win against a normal city
    - I took a city that used to be a city-state, what are my options
    - I beat his city, is it razed or mine?
  cs:
    - Co získám výhrou nad městem soupeře?
    - Umístím na dobyté město svoje vlastní?
    - Vyhrál jsem nad městem modrého. Je zbourané, nebo moje?
    - Jeho město stojí na bývalém městském státě a já ho porazil. Co si můžu vybrat?
    - Porazil jsem obyčejné město, je moje?
    - dobyte mesto vymenim za svoje?
    - dobyl jsem mu město, je teď moje?
    - dostanu s městem i žetony kolem
    - co se stane když porazím obyčejný město
    - vyhrál jsem nad městem který bývalo městským státem, co můžu
    - zničí se dobytý město nebo ho převezmu
    - co se stane když dobydu cizí město
civ/VOJENSTVI.17:
  needs: [capital, win attack steal destroy take combat]
  en:
    - What happens when I defeat an opponent's capital?
    - Can a capital be captured, or does the winner just take 2 trade tokens?
    - What do I lose when an opponent attacks my capital and wins?
    - I sacked her capital. Is she out of the game?
    - Do I put my city on his capital after winning?
    - Can capitals be taken?
    - loot for beating the capital
    - can I capture a capital?
    - what do I get for beating his capital
    - is a player out when his capital falls
    - he has only one trade token and I beat his capital
  cs:
    - Co dostanu, když porazím hlavní město?
    - Kolik zboží si vezmu od poraženého za hlavní město?
    - Vyplenil jsem jí hlavní město. Vypadává ze hry?
    - Dám po výhře na jeho hlavní město svoje?
    - Můžu přijít o hlavní město v boji?
    - co za porazeni hlavniho mesta
    - jde dobýt hlavní město?
    - co dostanu za poražení hlavního města
    - vypadne hráč když mu padne hlavní město
    - porazil jsem hlavňák a on má jen jedno zboží
    - můžu někomu sebrat hlavní město
civ/VOJENSTVI.18:
  needs: [wonder, win attack steal]
  en:
    - Do I get the wonder under a city that I conquer?
    - What happens to the wonder in a defeated capital, where do I move it?
    - Can an opponent steal my wonder by attacking?
    - The town that I took has a wonder. Mine now?
    - His capital has a wonder and I won the attack. Does it move?
    - Does the wonder come with the captured town?
    - beat a capital with a wonder, where do I put it
    - I captured a city with a wonder, do I get it?
    - can I steal a wonder from a capital
    - where does a stolen wonder go
    - do I get the wonder card when I take the city
    - do I steal the wonder when I take a city
  cs:
    - Je div pod dobytým městem můj?
    - Kam dám div, když zvítězím nad hlavním městem?
    - V dobytém městě je div. Je teď můj?
    - V hlavním městě má div a já útok vyhrál. Stěhuje se?
    - Přejde na mě div, když město dobudu?
    - div z hlavniho mesta po vyhre
    - dobyl jsem město s divem, je můj?
    - můžu ukrást div z hlavního města
    - kam dám ukořistěnej div
    - beru si s městem i kartu divu
    - přijdu o div když mi dobudou město
    - dobyl jsem město s divem, čí je div
civ/VOJENSTVI.19:
  needs: [out_of piece not supply all]
  en:
    - What if I conquer a city and have no city pieces left?
    - I have run out of cities, do I put a token there and keep the wonder?
    - All my cities are on the map and I win another one, what do I place?
    - All eight of my towns are built and I beat another. What goes there?
    - No plastic left to put on the captured city.
    - Won a city but my supply is empty.
    - no spare city figure after a conquest
    - I won a city but have no city pieces left, what do I put there?
    - out of cities, can I still conquer a city-state
    - do I get the wonder if I have no city to place
    - no figures left after winning an attack
  cs:
    - Co když už nemám město, které bych na dobyté pole dal?
    - Došla mi města, dám tam žeton a je div můj?
    - Všech osm měst mám postavených a dobyl jsem další. Co tam dám?
    - Na dobyté město už nemám figurku.
    - Nemám volnou figurku města, co na dobyté pole?
    - dosla mi mesta a dobyl jsem dalsi
    - vyhrál jsem nad městem ale nemám už figurku, co tam dám?
    - došly mi města, můžu ještě dobýt městský stát
    - dostanu div i když nemám město na položení
    - po výhře nemám volný město
    - co když dobudu město a všechny svoje mám na mapě
civ/VOJENSTVI.20:
  needs: [liberate]
  en:
    - How do I liberate a city-state, and what is the reward?
    - Do the diplomacy cards return when a city-state is liberated?
    - I kicked blue out of a city-state and don't want to keep it. What's in it for me?
    - Why would I give a city-state its freedom?
    - Liberation reward?
    - do the cards come back when a state is freed
    - how do I liberate a city-state?
    - what do I get for freeing Geneva
    - do the cards come back when a city-state is liberated
    - do I place a city when I liberate
    - how do I free a city state
  cs:
    - Co dostanu, když osvobodím městský stát?
    - Vyhnal jsem modrého z městského státu a nechci si ho nechat. Co z toho mám?
    - Proč bych vracel městskému státu svobodu?
    - Co mi dá osvobození státu?
    - osvobodil jsem stat, beru kartu?
    - jak osvobodím městský stát?
    - co dostanu za osvobození Ženevy
    - vrací se po osvobození karty diplomacie
    - dávám při osvobození svoje město
    - co znamená osvobodit
    - co mi dá osvobození městského státu
civ/caravan.move:
  needs: [caravan]
  en:
    - How far can a caravan move, and how many caravans do I have?
    - What is a caravan's range, how many steps?
    - how far does a caravan move
    - how many caravans do I have
    - can I move all my caravans in one turn
    - does a trade token give every caravan an extra step
    - can I split the movement between two wagons
    - how do I get a second caravan
    - does the slot decide how many spaces my trader goes
    - must a caravan use all its movement
    - can a caravan stop halfway and wait on the map
    - can I move the same caravan twice
    - how many steps does my wagon get?
    - do both caravans get the full range
    - can goods make my trader go further
    - how many caravans does Foreign Trade give
    - what's the range on the level 2 economy card
    - Can I move both my caravans with one economy card?
    - can I split the movement between my caravans
    - does a trade token help every caravan
    - how far do caravans go
    - how many hexes does a wagon travel per turn
  cs:
    - Jak daleko dojede karavana za jeden tah?
    - O kolik polí se karavana posune a kolik jich mám?
    - jak daleko dojede karavana
    - kolik mám karavan
    - můžu v jednom tahu pohnout všema karavanama
    - přidá žeton zboží krok každé karavaně
    - můžu rozdělit pohyb mezi dva vozíky
    - jak získám druhou karavanu
    - o kolik polí se hýbe vozík
    - musí karavana využít celý pohyb
    - může karavana zůstat stát v půlce cesty
    - můžu jet se stejnou karavanou dvakrát
    - kolik kroků má vozík?
    - jedou obě karavany plnou vzdálenost
    - dojede karavana se zbožím dál
    - jaký dosah má základní karta ekonomiky
    - o kolik polí se hne karavana
    - kolik karavan mám s kartou Měna
    - kolik karavan smím posunout
    - můžu jednou karavanou jet dvakrát za tah
    - kolik mám vozíků
    - můžu si za zboží prodloužit cestu karavany
    - mám dvě karavany, hýbou se obě o plný počet
civ/card.animal-husbandry:
  needs: [animal_husbandry]
  en:
    - what does Animal Husbandry do
    - can I build a city where my caravan stands
    - does the caravan go back after I settle on it with Animal Husbandry
    - how far can I build with Animal Husbandry
  cs:
    - co dělá Chov zvířat
    - můžu s Chovem zvířat postavit město tam kde mám karavanu
    - vrací se karavana když na ní založím město
    - jak daleko stavím s Chovem zvířat
civ/card.capitalism:
  needs: [capitalism]
  en:
    - what does Capitalism do
    - can I play a second card after Capitalism
    - is the extra card from Capitalism reset
    - which slot does the other card count as with Capitalism
  cs:
    - co dělá Kapitalismus
    - můžu po Kapitalismu zahrát další kartu
    - posouvá se karta zahraná díky Kapitalismu
    - za jakou pozici se počítá druhá karta u Kapitalismu
civ/card.civil-service:
  needs: [civil_service]
  en:
    - what does Civil Service do
    - must the extra token of Civil Service touch a city
    - how many tokens does Civil Service place
    - can Civil Service put a token next to another token
  cs:
    - co dělá Státní správa
    - musí být žeton navíc ze Státní správy u města
    - kolik žetonů dává Státní správa
    - můžu se Státní správou dát žeton vedle jiného žetonu
civ/card.currency:
  needs: [currency]
  en:
    - what does Currency do
    - can my caravan remove a barbarian with Currency
    - do I get a trade token for a barbarian with Currency
    - how many caravans does Currency give
  cs:
    - co dělá Měna
    - může karavana s Měnou odstranit barbara
    - dostanu s Měnou za barbara zboží
    - kolik karavan mám s Měnou
    - může karavana s Měnou zabít barbara
civ/card.drama-and-poetry:
  needs: [drama_and_poetry]
  en:
    - what does Drama and Poetry do
    - can I move a token with Drama and Poetry
    - can Drama shift a token onto mountains
    - can I move a control token I already placed
  cs:
    - co dělá Drama a poezie
    - můžu s Dramatem posunout žeton
    - jde s Poezií přesunout žeton na hory
    - můžu přesunout žeton který už leží na mapě
civ/card.flight:
  needs: [flight]
  en:
    - what does Flight do
    - can Flight attack over water and enemy spaces
    - what is the range of the Flight card
    - does Flight reinforce as well as attack
  cs:
    - co dělá Letectví
    - můžu s Letectvím útočit přes vodu a soupeře
    - jaký dosah má karta Letectví
    - můžu s letadly útočit i posilovat
civ/card.iron-working:
  needs: [iron_working]
  en:
    - what does Iron Working do
    - how much does Iron Working add against barbarians
    - is the Iron Working bonus +1 or +3
    - does Iron Working help in defence
  cs:
    - co dělá Zpracování železa
    - kolik přidává Zpracování železa proti barbarům
    - je bonus za železo +1 nebo +3
    - pomáhá Zpracování železa v obraně
civ/card.mass-media:
  needs: [mass_media]
  en:
    - what does Mass Media do
    - can Mass Media take over a rival's token
    - what does Mass Media do to a reinforced token
    - how far does Mass Media reach
  cs:
    - co dělá Masmédia
    - můžu Masmédii přebrat soupeřův žeton
    - co udělají Masmédia s posíleným žetonem
    - jak daleko dosáhnou masová média
civ/card.mass-production:
  needs: [mass_production]
  en:
    - what does Mass Production do
    - can Mass Production attack across water
    - can I both attack and reinforce with Mass Production
    - how many tokens does Mass Production reinforce
  cs:
    - co dělá Sériová výroba
    - můžu se Sériovou výrobou útočit přes vodu
    - jde se Sériovou výrobou útočit i posilovat
    - kolik žetonů posílí masová výroba
civ/card.mathematics:
  needs: [mathematics]
  en:
    - what does Mathematics do
    - does Mathematics give a trade token
    - can I spend the token from Mathematics right away
    - which card does the Mathematics token go on
  cs:
    - co dělá Matematika
    - dává Matematika žeton zboží
    - můžu zboží z Matematiky hned utratit
    - na kterou kartu dám žeton z Matematiky
civ/card.nationalism:
  needs: [nationalism]
  en:
    - what does Nationalism do
    - how much production does Nationalism give in slot 5
    - can I build over water with Nationalism
    - is Nationalism worth 7 for a wonder
  cs:
    - co dělá Nacionalismus
    - kolik produkce dává Nacionalismus na pětce
    - můžu s Nacionalismem stavět přes vodu
    - počítá se Nacionalismus na div za sedm
civ/card.nuclear-power:
  needs: [nuclear_power]
  en:
    - what does Nuclear Power do
    - how does the nuke work
    - does the nuke hit my own tokens
    - can Nuclear Power destroy a city
  cs:
    - co dělá Jaderná energie
    - jak funguje atomovka
    - zničí atomovka i moje žetony
    - může Jaderná energie zničit město
civ/card.replaceable-parts:
  needs: [replaceable_parts]
  en:
    - what does Replaceable Parts do
    - which resource can I take with Replaceable Parts
    - can Replaceable Parts give a resource I already have
    - when do I get the resource from Replaceable Parts
  cs:
    - co dělá Vyměnitelné součástky
    - jakou surovinu si vezmu za Vyměnitelné součástky
    - dají Vyměnitelné díly surovinu kterou už mám
    - kdy beru surovinu z Vyměnitelných součástek
civ/card.steam-power:
  needs: [steam_power]
  en:
    - what does Steam Power do
    - can caravans cross water with Steam Power
    - can I swap a resource with Steam Power
    - how far do caravans go with Steam Power
  cs:
    - co dělá Parní pohon
    - můžou karavany s Parním pohonem přes vodu
    - můžu s párou vyměnit surovinu
    - jak daleko jede karavana s Parním strojem
    - můžou karavany s párou přes moře
civ/card.urbanization:
  needs: [urbanization]
  en:
    - what does Urbanization do
    - do I get control tokens with a new city from Urbanization
    - can Urbanization build across water
    - how far can I build with Urbanization
  cs:
    - co dělá Urbanizace
    - dostanu s Urbanizací k novému městu žetony
    - můžu s Urbanizací stavět přes vodu
    - jak daleko stavím s Urbanizací
civ/city-state.brussels:
  needs: [brussels, card diplomacy purpose ability gain bonus]
  en:
    - What does the diplomacy card of Brussels give?
    - what does the Brussels card do
    - how much cheaper are wonders with Brussels
    - does Brussels count my mature cities
    - what bonus do I get from Brussels
  cs:
    - co dělá karta Bruselu
    - o kolik jsou divy s Bruselem levnější
    - počítá Brusel moje vyspělá města
    - jaký bonus dává Brusel
civ/city-state.buenos-aires:
  needs: [buenos_aires, card diplomacy purpose ability gain bonus]
  en:
    - What does the diplomacy card of Buenos Aires give?
    - what does the Buenos Aires card do
    - when does Buenos Aires make a wonder cheaper
    - does Buenos Aires work if I have a wonder of that type
    - what bonus do I get from Buenos Aires
  cs:
    - co dělá karta Buenos Aires
    - kdy mi Buenos Aires zlevní div
    - platí sleva z Buenos Aires když už div toho typu mám
    - jaký bonus dává Buenos Aires
civ/city-state.carthage:
  needs: [carthage, card diplomacy purpose ability gain bonus]
  en:
    - What does the diplomacy card of Carthage give?
    - what does the Carthage card do
    - how do I count the Carthage combat bonus
    - does the Carthage card help in defence
    - can I use the Carthage bonus against Carthage
  cs:
    - co dělá karta Kartága
    - jak se počítá bojový bonus Kartága
    - pomáhá karta Kartága v obraně
    - jaký bonus dává Kartágo
civ/city-state.geneva:
  needs: [geneva, card diplomacy purpose ability gain bonus]
  en:
    - What does the diplomacy card of Geneva give?
    - what does the Geneva card do
    - can I swap a diplomacy card with Geneva
    - when do I use Geneva's ability
    - what bonus do I get from Geneva
  cs:
    - co dělá karta Ženevy
    - můžu se Ženevou vyměnit kartu diplomacie
    - kdy se používá schopnost Ženevy
    - jaký bonus dává Ženeva
civ/city-state.kabul:
  needs: [kabul, card diplomacy purpose ability gain bonus]
  en:
    - What does the diplomacy card of Kabul give?
    - what does the Kabul card do
    - does Kabul's +3 work against tokens
    - can I use the Kabul bonus against Kabul
    - what bonus do I get from Kabul
    - What type of city state is Kabul?
  cs:
    - co dělá karta Kábulu
    - platí +3 z Kábulu i proti žetonům
    - můžu bonus Kábulu použít na útok na město
    - jaký bonus dává Kábul
    - k čemu je karta Kábulu
civ/city-state.kumasi:
  needs: [kumasi, card diplomacy purpose ability gain bonus]
  en:
    - What does the diplomacy card of Kumasi give?
    - what does the Kumasi card do
    - is forest easier with Kumasi
    - does Kumasi's card help caravans in forest
    - what bonus do I get from Kumasi
  cs:
    - co dělá karta Kumasi
    - je les s Kumasi lehčí
    - platí karta Kumasi i pro karavany v lese
    - jaký bonus dává Kumasi
civ/city-state.mohenjo-daro:
  needs: [mohenjo_daro, card diplomacy purpose ability gain bonus]
  en:
    - What does the diplomacy card of Mohenjo Daro give?
    - what does the Mohenjo Daro card do
    - does Mohenjo Daro lower terrain difficulty
    - does the Mohenjo Daro card work for cities too
    - what bonus do I get from Mohenjo Daro
  cs:
    - co dělá karta Mohendžodára
    - snižuje Mohendžodáro náročnost terénu
    - platí karta Mohenjo Daro i pro města
    - jaký bonus dává Mohendžodáro
civ/city-state.seoul:
  needs: [seoul, card diplomacy purpose ability gain bonus]
  en:
    - What does the diplomacy card of Seoul give?
    - what does the Seoul card do
    - can I move a barbarian with Seoul
    - can Seoul's card push a barbarian onto a rival
    - what bonus do I get from Seoul
  cs:
    - co dělá karta Soulu
    - můžu se Soulem pohnout barbarem
    - jde kartou Soulu poslat barbara na soupeře
    - jaký bonus dává Soul
civ/diplomacy.attack:
  needs: [diplomacy, attack]
  en:
    - Do I lose a player's diplomacy card if I attack them?
    - do I lose his diplomacy card if I attack him
    - can I attack a player whose diplomacy card I hold
    - I attacked a city-state and lost, do I still return its card
    - does a diplomacy card stop me attacking
    - what happens to open borders when I attack the giver
    - do I keep the card if he attacks me
    - can I betray my ally
    - when do I have to give a diplomacy card back
    - I've got Kabul's card and want to attack Kabul, do I keep it?
    - is the pact gone if my attack on him fails
    - does attacking break diplomacy
    - I hold Seoul's card and attacked it but lost, do I keep the card?
    - do I give back his card if I attack him
    - does a diplomacy card stop me from attacking
    - I have a defensive pact with her and want to attack her
    - what happens to our pact if I attack her
  cs:
    - Musím vrátit kartu diplomacie, když na toho hráče zaútočím?
    - přijdu o diplomatickou kartu když na něj zaútočím
    - můžu napadnout hráče od kterého mám kartu diplomacie
    - zaútočil jsem na městský stát a prohrál, vracím jeho kartu?
    - brání mi diplomacie v útoku
    - zůstane mi karta když on napadne mě
    - můžu zradit spojence
    - kdy musím kartu diplomacie vrátit
    - co s paktem když na něj sám zaútočím
    - mám kartu Kábulu a chci na něj zaútočit, zůstane mi?
    - ztratím jeho kartu i když útok prohraju
    - ruší útok diplomacii
    - přijdu o kartu diplomacie, když na něj zaútočím?
    - musím vrátit diplomacii, i když útok prohraju
    - brání mi pakt v útoku na toho hráče
    - zaútočím na Ženevu, zůstane mi její karta
    - můžu napadnout někoho, od koho mám diplomacii
civ/diplomacy.defensive-pact:
  needs: [defensive_pact]
  en:
    - what does the Defensive Pact do
    - how much defence does the Defensive Pact give
    - does the pact work against the player who gave it
    - does Defensive Pact help when I attack
  cs:
    - co dělá Obranný pakt
    - kolik přidává Obranný pakt
    - platí pakt i proti tomu kdo mi ho dal
    - pomáhá Obranný pakt v útoku
civ/diplomacy.embassy:
  needs: [embassy]
  en:
    - what does the Embassy do
    - who gets the resource from the Embassy
    - does the Embassy work in any city or only the capital
    - what does the giver get from my Embassy
  cs:
    - co dělá Velvyslanectví
    - kdo dostane surovinu z Velvyslanectví
    - funguje ambasáda jen v hlavním městě
    - co má z ambasády ten kdo mi ji dal
civ/diplomacy.joint-war:
  needs: [joint_war]
  en:
    - what does Joint War do
    - how much does Joint War add
    - does Joint War work against the giver
    - does Joint War count against barbarians
  cs:
    - co dělá Společná válka
    - kolik přidává Společná válka
    - platí Společná válka proti tomu kdo mi ji dal
    - počítá se Společná válka i proti barbarům
civ/diplomacy.open-borders:
  needs: [open_borders]
  en:
    - what does Open Borders do
    - do his tokens make my city mature with Open Borders
    - can I attack through his spaces with Open Borders
    - does Open Borders work both ways
    - how does open borders help with mature cities
  cs:
    - co dělá karta Otevřené hranice
    - počítají se mi s Otevřenými hranicemi jeho žetony do vyspělosti
    - můžu s Otevřenými hranicemi přes jeho území
    - platí Otevřené hranice pro oba
    - co dělají otevřené hranice
civ/event.dial:
  needs: [event]
  en:
    - When does the event dial move?
    - when does the event dial move
    - who turns the event wheel
    - do we advance the dial in the first round
    - how often do barbarians move
    - does the event happen after every player's turn
    - what do the symbols on the event dial mean
    - when do the barbarians get their turn
    - what happens at the start of a round
    - do barbarians move every round
    - who's in charge of the event thing and when?
    - does the dial move before my very first turn
    - when do barbarians spawn
    - How often do barbarians move?
    - which events are there on the dial
    - does the dial turn every turn or every round
    - is there an event in the very first round
  cs:
    - Kdy se posouvá kotouč událostí?
    - kdy se posouvá ukazatel událostí
    - kdo otáčí kolečkem událostí
    - točí se událostmi už v prvním kole
    - jak často se hýbou barbaři
    - je událost po tahu každého hráče
    - co znamenají symboly na ciferníku událostí
    - kdy jsou na řadě barbaři
    - co se děje na začátku kola
    - chodí barbaři každé kolo
    - kdy se hýbe tím kolečkem s barbarama?
    - posouvá se událost před prvním tahem
    - kdy se vyhodnocují události
    - kdy se točí kolečkem událostí
    - jaké události jsou na kotouči
    - jak často se vyhodnocuje událost
    - kdo hýbe kotoučem událostí a kdy
    - kdy se hýbou barbaři
civ/event.trade:
  en:
    - what does the trade icon on the event dial do
    - do I get trade tokens for mature cities
    - how many goods do I get at the trade event
    - what are mature cities good for when the dial turns
    - where do I put the tokens from the trade event
    - I have no mature city, do I get anything from the event
    - does a mature capital give a trade token
    - when do my developed cities pay out
    - dial landed on the trade symbol, who gets what?
    - two mature cities, how many goods from the event
    - what do I get for a mature city
    - do mature cities give me income
    - how many trade tokens do I get at the trade event
  cs:
    - co dělá symbol obchodu na ukazateli událostí
    - dostávám žetony zboží za vyspělá města
    - kolik zboží dostanu při události obchod
    - kam dám žetony z obchodní události
    - nemám vyspělé město, dostanu něco z události
    - dává zboží i vyspělé hlavní město
    - kdy mi vyspělá města něco vynášejí
    - co mám z vyspělých měst když padne obchod
    - na kolečku padlo zboží, kdo co bere?
    - mám dvě vyspělý města, kolik žetonů z události
    - co dostanu za vyspělé město
    - co dostanu za vyspělá města při události
    - nosí vyspělá města zboží
    - co se děje při události obchod
civ/leader.catherine-de-medici:
  needs: [catherine_de_medici]
  en:
    - what does Catherine de Medici do
    - what is France's ability
    - how many extra tokens does France place
    - does Catherine count all her wonders or the latest
  cs:
    - co dělá Kateřina Medicejská
    - jakou schopnost má Francie
    - kolik žetonů navíc dává Francie
    - počítá Kateřina všechny divy nebo jen poslední
civ/leader.cleopatra:
  needs: [cleopatra]
  en:
    - what does Cleopatra do
    - what is Egypt's ability
    - are wonders cheaper for Egypt
    - does Cleopatra get the discount on every wonder
    - Cleopatra's ability?
  cs:
    - co dělá Kleopatra
    - jakou schopnost má Egypt
    - má Egypt levnější divy
    - má Kleopatra slevu na každý div
    - jakou slevu má Egypt
civ/leader.gilgamesh:
  needs: [gilgamesh]
  en:
    - what does Gilgamesh do
    - what is Sumeria's ability
    - what does Sumeria get for killing a barbarian
    - does Gilgamesh get the resource and the trade token
  cs:
    - co dělá Gilgameš
    - jakou schopnost má Sumer
    - co dostane Sumer za poraženého barbara
    - bere Gilgameš surovinu i zboží
civ/leader.hojo-tokimune:
  needs: [hojo_tokimune]
  en:
    - what does Hojo Tokimune do
    - what is Japan's ability
    - are coastal mountains easier for Japan
    - does Japan's difficulty 3 apply when defending
  cs:
    - co dělá Hojo Tokimune
    - jakou schopnost má Japonsko
    - má Japonsko lehčí hory u vody
    - platí japonská náročnost 3 i v obraně
civ/leader.montezuma:
  needs: [montezuma]
  en:
    - what does Montezuma do
    - what is the Aztecs' ability
    - when can the Aztecs swap cards
    - does Montezuma swap before or after the reset
    - when can Montezuma swap cards
  cs:
    - co dělá Montezuma
    - jakou schopnost mají Aztékové
    - kdy můžou Aztékové prohodit karty
    - prohazuje Montezuma karty po vyhraném útoku
civ/leader.teddy-roosevelt:
  needs: [teddy_roosevelt]
  en:
    - what does Teddy Roosevelt do
    - what is America's ability
    - can America use a natural wonder as a trade token
    - where does Teddy put his natural wonders
  cs:
    - co dělá Roosevelt
    - jakou schopnost má Amerika
    - může Amerika použít přírodní div jako zboží
    - kam dává Roosevelt přírodní divy
civ/leader.tomyris:
  needs: [tomyris]
  en:
    - what does Tomyris do
    - what is Scythia's ability
    - does Scythia get +3 on grassland in defence too
    - which terrain counts for Tomyris's bonus
  cs:
    - co dělá Tomyris
    - jakou schopnost má Skýtie
    - mají Skytové +3 na louce i v obraně
    - na jakém terénu má Tomyris bonus
civ/leader.trajan:
  needs: [trajan]
  en:
    - what does Trajan do
    - what is Rome's ability
    - can Rome's caravans start from any city
    - does Trajan need a mature city for a caravan
    - What's Trajan's starting focus row?
  cs:
    - co dělá Traján
    - jakou schopnost má Řím
    - můžou karavany Říma vyjet z kteréhokoli města
    - potřebuje Traján na karavanu vyspělé město
    - co umí Řím
civ/pieces.limit:
  needs: [out_of maximum amount supply all]
  en:
    - What if I have run out of control tokens?
    - how many cities can I have
    - I ran out of control tokens, what now
    - can I take a token off the map to place it elsewhere
    - is there a limit on control tokens
    - can I build a ninth city
    - how many discs does each player get
    - all my cities are on the board, can I build another
    - are the pieces limited
    - no discs left in my supply, can I move one?
    - what's the max number of cities
    - how many control tokens are there
    - How many cities can I have at most?
    - I've run out of control markers, can I move one
    - no city figures left, can I still settle
  cs:
    - Co když mi došly žetony kontroly?
    - kolik můžu mít měst
    - došly mi žetony kontroly, co teď
    - můžu sebrat svůj žeton z mapy a dát ho jinam
    - je počet žetonů kontroly omezený
    - můžu postavit deváté město
    - kolik koleček má každý hráč
    - mám všechna města na mapě, můžu postavit další
    - jaký je maximální počet měst
    - nemám už žádný tokeny, můžu nějakej přendat?
    - kolik měst smím nejvýš postavit
    - kolik mám žetonů kontroly
    - kolik mám celkem žetonů kontroly
    - můžu postavit devátý město
civ/resource.natural-wonder:
  needs: [natural_wonder]
  en:
    - What does a natural wonder do, can I use it as a resource every turn?
    - do I lose a natural wonder when I spend it
    - can I use a natural wonder to pay for a world wonder
    - how often can I use my natural wonder
    - what is a natural wonder good for
    - does Everest count as oil
    - can I use the same natural wonder twice in a turn
    - is the natural wonder a permanent resource
    - which resource does Pantanal give
    - used Kilimanjaro for a wonder, do I discard it?
    - can I reuse the natural wonder next turn
    - is a natural wonder a resource
    - Which resource does Everest count as?
    - do I keep a natural wonder after using it
    - how often can I use a natural wonder
  cs:
    - K čemu je přírodní div a můžu ho použít každý tah jako surovinu?
    - přijdu o přírodní div když ho utratím
    - můžu přírodním divem platit div světa
    - jak často můžu použít přírodní div
    - k čemu je přírodní div
    - počítá se Everest jako ropa
    - jde stejný přírodní div použít dvakrát za tah
    - je přírodní div trvalá surovina
    - odhazuje se přírodní div po použití
    - použil jsem Kilimandžáro na div, zahazuju ho?
    - můžu přírodní div použít příští tah znova
    - je přírodní div surovina
    - utratí se přírodní div, když ho použiju na stavbu
    - k čemu mi je přírodní div
    - kolikrát za tah můžu přírodní div použít
civ/resource.supply:
  en:
    - what if the supply of marble is empty
    - how many of each resource are there
    - are resources limited
    - can I take oil when none is left in the bank
    - we ran out of diamonds, can I use a substitute
    - is there a limit on resource tokens in the box
    - how many marble tokens are in the box
    - are diamonds limited
  cs:
    - co když v zásobě dojde mramor
    - kolik je od každé suroviny
    - jsou suroviny omezené
    - můžu si vzít ropu když v banku žádná není
    - došly diamanty, můžu je něčím nahradit
    - kolik žetonů surovin je ve hře
    - kolik je v krabici diamantů
    - co když v zásobě není žádná ropa
civ/trade.cap:
  needs: [trade_token]
  en:
    - How many trade tokens can one card hold, is there a limit?
    - how many trade tokens can a card hold
    - can I have four goods on one card
    - what happens to trade tokens over the limit
    - my science card already has 3, where do the extra tokens go
    - is there a maximum of trade tokens
    - can I put the overflow on another card
    - the card is full and the city-state gives me two more
    - is the limit of three per card or in total
    - is three the most goods on a card?
    - can I stack five trade tokens on military
    - all my cards are full of goods
    - What happens to trade tokens above three?
    - is there a max of trade tokens per card
    - card's full of trade tokens and I earn 2 more
  cs:
    - Kolik žetonů zboží můžu mít nejvýš na jedné kartě?
    - kolik žetonů zboží se vejde na kartu
    - můžu mít na jedné kartě čtyři zboží
    - co se stane se zbožím nad limit
    - na vědě už mám tři, kam dám další žetony
    - je nějaký maximum obchodních žetonů
    - můžu přebytek zboží dát na jinou kartu
    - karta je plná a mám dostat další dvě zboží
    - je limit tří na kartu nebo celkem
    - jsou tři zboží na kartě strop?
    - můžu mít na vojenství pět žetonů
    - všechny karty mám plný zboží
    - kolik zboží se vejde na jednu kartu
    - mám na kartě tři zboží a mám dostat další
    - propadne čtvrté zboží
civ/trade.gain:
  en:
    - can I give trade tokens to another player
    - can we swap resources between players
    - can I move trade tokens from one card to another
    - can I just take a trade token on my turn
    - can I exchange a resource for goods
    - can I discard a resource voluntarily
    - can I sell my marble to a friend
    - can players make deals with resources
    - Can players swap resources with each other in Civ?
    - can I give a trade token to another player
    - can I move trade tokens between my cards
    - can I throw away a resource
  cs:
    - můžu dát žetony zboží jinému hráči
    - můžeme si mezi sebou měnit suroviny
    - můžu přesunout zboží z jedné karty na druhou
    - můžu si jen tak vzít žeton zboží
    - jde vyměnit surovinu za zboží
    - můžu surovinu dobrovolně zahodit
    - můžu spoluhráči prodat mramor
    - dá se s ostatními hráči obchodovat se surovinami
    - můžu dát spoluhráči svůj mramor
    - můžu si přesunout zboží z karty na kartu
    - smíme si mezi sebou měnit suroviny
civ/trade.spend:
  needs: [trade_token]
  en:
    - What do trade tokens do?
    - what do trade tokens do
    - can I spend trade tokens from a different card
    - what does a trade token give on the culture card
    - how many goods can I spend at once
    - do I have to spend the trade tokens on a card when I play it
    - can I use the goods on my science card for industry
    - do unspent trade tokens stay on the card
    - what are the little triangles for
    - how do I use trade tokens
    - I've got goods on economy, can they boost my culture?
    - what's one trade token worth
    - can I spend all three at once
    - What does a trade token do on the science card?
    - can I spend several trade tokens at once
    - what does a trade token add on economy
    - what can I spend trade tokens on
  cs:
    - K čemu jsou žetony zboží?
    - k čemu jsou žetony zboží
    - můžu utratit zboží z jiné karty
    - co mi dá žeton zboží na kultuře
    - kolik zboží můžu utratit najednou
    - musím zboží na kartě použít když ji hraju
    - můžu zboží z vědy použít na průmysl
    - zůstávají neutracené žetony zboží na kartě
    - na co jsou ty trojúhelníčky
    - jak se používají obchodní žetony
    - mám zboží na ekonomice, můžu ho použít na kulturu?
    - co mi přidá jeden žeton zboží
    - můžu utratit všechny tři naráz
    - můžu použít zboží z vědy na kulturu
    - co mi dá zboží na kartě průmyslu
    - kolik zboží smím utratit najednou
    - k čemu jsou ty trojúhelníčky
civ/turn.card:
  en:
    - Can I pass, or play a card just to reset it?
    - what do I do on my turn in Civilization
    - can I play two focus cards in one turn
    - can I pass instead of playing a card
    - can I pick a card and do nothing with it
    - do I have to play the card in slot 5
    - can I choose any card in my row
    - can I play the same card two turns running
    - how many cards do I resolve per turn
    - can I skip my turn in civ
    - nothing useful to do, must I still play a card?
    - is it one card a turn
    - can I play the card in slot 1
    - what can I do on my turn in New Dawn
    - may I pass without using the card's effect
    - How many focus cards do I play per turn?
    - how does a turn go in Civ
    - can I play two cards in one turn
  cs:
    - Můžu zahrát kartu bez efektu?
    - co dělám ve svém tahu v civilizaci
    - můžu zahrát dvě akční karty za tah
    - můžu místo zahrání karty pasovat
    - můžu kartu zahrát naprázdno
    - musím hrát kartu z pětky
    - můžu si vybrat libovolnou kartu z řady
    - můžu hrát stejnou kartu dva tahy po sobě
    - kolik karet se hraje za tah
    - jde v civce vynechat tah
    - nemám co dělat, musím i tak zahrát kartu?
    - hraje se jedna karta za tah
    - můžu zahrát kartu z jedničky
    - jak vypadá tah v Civilizaci
    - můžu zahrát kartu a nic s ní neudělat
    - co dělám ve svém tahu v civce
    - musím hrát kartu z páté pozice
    - můžu zahrát dvě karty za tah
civ/turn.reset:
  en:
    - Where does the focus card go after I play it?
    - where does the card go after I play it
    - how does the focus row shift
    - do the cards to the right move too
    - does the played card always go back to slot 1
    - what does reset mean
    - I played the card in slot 1, does anything move
    - how do cards get to slot 5
    - which cards slide up after my turn
    - do I reset the card even if it did nothing
    - played my slot 4 card, what moves where?
    - does the card in 5 stay put
    - how does the row work after my turn
    - do the other cards slide right after I play one
    - which cards move up after I play one
    - does the played card go back to slot 1
    - where does my card go once I've used it
    - after using a card does everything shift
  cs:
    - Kam se dá zahraná akční karta a jak se posune řada?
    - kam jde karta po zahrání
    - jak se posouvá řada karet
    - posouvají se i karty napravo
    - vrací se zahraná karta vždycky na jedničku
    - co znamená reset karty
    - zahrál jsem kartu z první pozice, hýbe se něco?
    - jak se karty dostanou na pětku
    - které karty se po tahu posunou
    - kam dám použitou kartičku
    - zahrál jsem kartu ze čtyřky, co se kam posune?
    - zůstane karta na pětce kde je
    - jak se přerovnají karty po tahu
    - jak se řada karet přerovná
    - jak se posouvají karty v řadě
    - zahrál jsem kartu ze trojky, co se stane se čtyřkou a pětkou
civ/victory.agenda:
  en:
    - when is an agenda completed
    - do I keep an agenda if I no longer meet it
    - do I need both agendas on a victory card
    - can two players complete the same agenda
    - do I mark the objective right away
    - I lost a wonder, is my goal still done
    - what does the Explorer agenda need
    - can someone take a finished objective away from me
    - how do victory cards work
    - what do I need for Warmonger
    - I had five mature cities and lost one, is the agenda still done?
    - is one agenda per card enough
    - can I lose a completed goal
    - what does Explorer require
    - how many cities for Civilized
    - which agendas are there
    - what's the Warmonger condition
    - Do I need both goals on a victory card?
    - when do I put my marker on a victory card
    - what do I need for Money Grubber
  cs:
    - kdy je úkol splněný
    - zůstane mi agenda když už podmínku neplním
    - musím splnit oba úkoly na kartě vítězství
    - můžou dva hráči splnit stejnou agendu
    - označím si cíl hned jak ho splním
    - přišel jsem o div, platí mi pořád splněný úkol
    - může mi někdo splněnou agendu sebrat
    - jak fungují karty vítězství
    - ztratím splněný cíl když mi dobudou město
    - měl jsem pět vyspělejch měst a o jedno přišel, platí úkol dál?
    - stačí jedna agenda z karty
    - můžu o splněný cíl přijít
    - co chce agenda Populous
    - jaké jsou agendy
    - co musím splnit na Technophile
    - můžou stejnou agendu splnit dva hráči
    - přijdu o splněný úkol, když podmínku přestanu plnit
    - zůstane mi splněná agenda navždy
civ/victory.win:
  needs: [victory]
  en:
    - How do I win the game, and when does the game end?
    - how do you win Civilization
    - when does the game end in civ
    - do I win immediately with my third agenda
    - two of us finished all agendas in the same round, who wins
    - what is the tiebreaker for winning the game
    - do we finish the round after someone completes the last objective
    - how many agendas do I need to win
    - can I win by taking capitals
    - when is victory checked
    - I've got all three agendas, is it over right now?
    - what's the goal of New Dawn
    - who wins if two people finish together
    - what's the tiebreaker for winning the game
    - both of us meet the victory conditions, who takes the game
    - when do we check whether somebody has won
    - do the others get a last turn
    - how is a tie for the win broken in civ
  cs:
    - Kdy hra končí a kdo vyhraje hru?
    - jak vyhraju civilizaci
    - kdy končí hra v civce
    - vyhrávám hned jak splním třetí úkol
    - dva jsme splnili všechny agendy ve stejném kole, kdo vyhrál
    - co rozhoduje při shodě na konci hry
    - dohrává se kolo když někdo splní poslední cíl
    - kolik úkolů potřebuju k vítězství
    - dá se vyhrát dobytím hlavních měst
    - kdy se kontroluje vítězství
    - mám všechny tři úkoly, končí se hned?
    - jaký je cíl hry Nový úsvit
    - kdo vyhraje když to splní dva naráz
    - končí hra hned jak splním třetí agendu
    - co rozhoduje, když vyhrajou dva naráz
    - dohrává se po splnění agend kolo
    - kdy se zjišťuje vítěz hry
    - kolik agend potřebuju k výhře
civ/wonder.big-ben:
  needs: [big_ben]
  en:
    - what does Big Ben do
    - do caravans help in combat with Big Ben
    - where must my caravan stand for Big Ben
    - what does Big Ben cost
  cs:
    - co dělá Big Ben
    - pomáhají s Big Benem karavany v boji
    - kde musí stát karavana pro Big Ben
    - kolik stojí Big Ben
civ/wonder.chichen-itza:
  needs: [chichen_itza]
  en:
    - what does Chichen Itza do
    - can I put a token on any forest with Chichen Itza
    - must the forest touch my city with Chichen Itza
    - what does Chichen Itza cost
  cs:
    - co dělá Chichén Itzá
    - můžu s Chichén Itzá dát žeton na jakýkoli les
    - musí les s Chichén Itzá sousedit s městem
    - kolik stojí Chichén Itzá
civ/wonder.colossus:
  needs: [colossus]
  en:
    - what does the Colossus do
    - is the Colossus 6 steps for each caravan or in total
    - can I split the Colossus movement
    - what does the Colossus cost
    - Is the Colossus bonus per caravan?
  cs:
    - co dělá Kolos
    - dává Kolos šest kroků každé karavaně nebo celkem
    - můžu kroky z Kolosu rozdělit
    - kolik stojí Rhodský kolos
    - kolik stojí Kolos
civ/wonder.combat:
  needs: [war_wonder]
  en:
    - what does the Terracotta Army do
    - how much does Alhambra add
    - what is the Ruhr Valley bonus
    - does Alhambra help in defence too
    - what does Ruhr Valley cost
    - which resources pay for the Ruhr Valley
  cs:
    - co dělá Terakotová armáda
    - kolik přidává Alhambra
    - jaký bonus dává Porúří
    - pomáhá Alhambra i v obraně
    - kolik stojí Terakotová armáda
    - co dává Alhambra
civ/wonder.eiffel-tower:
  needs: [eiffel_tower]
  en:
    - what does the Eiffel Tower do
    - who picks the token for the Eiffel Tower
    - can the Eiffel Tower steal a reinforced token
    - what does the Eiffel Tower cost
  cs:
    - co dělá Eiffelova věž
    - kdo vybírá žeton u Eiffelovky
    - může Eiffelovka sebrat posílený žeton
    - kolik stojí Eiffelova věž
civ/wonder.estadio-do-maracana:
  needs: [estadio_do_maracana]
  en:
    - what does Estadio do Maracana do
    - can I play economy as a second card with Maracana
    - is the economy card reset with the stadium
    - what does Maracana cost
  cs:
    - co dělá Maracaná
    - můžu s Maracaná zahrát ekonomiku jako druhou kartu
    - resetuje se se stadionem ekonomika
    - kolik stojí Maracaná
civ/wonder.forbidden-city:
  needs: [forbidden_city]
  en:
    - what does the Forbidden City do
    - can the Forbidden City destroy a reinforced token
    - when do I use the Forbidden City
    - what does the Forbidden City cost
  cs:
    - co dělá Zakázané město
    - zničí Zakázané město i posílený žeton
    - kdy se používá Zakázané město
    - kolik stojí Zakázané město
civ/wonder.great-lighthouse:
  needs: [great_lighthouse]
  en:
    - what does the Great Lighthouse do
    - can I build a city anywhere on the edge with the Lighthouse
    - does the Lighthouse ignore range
    - what does the Great Lighthouse cost
  cs:
    - co dělá Velký maják
    - můžu s majákem stavět město kdekoli na okraji mapy
    - ruší maják vzdálenost
    - kolik stojí Velký maják
civ/wonder.great-zimbabwe:
  needs: [great_zimbabwe]
  en:
    - what does Great Zimbabwe do
    - how many trade tokens does Zimbabwe hold
    - when can I move goods off Great Zimbabwe
    - what does Great Zimbabwe cost
  cs:
    - co dělá Velké Zimbabwe
    - kolik zboží se vejde na Zimbabwe
    - kdy můžu přesunout žetony ze Zimbabwe
    - kolik stojí Velké Zimbabwe
civ/wonder.hanging-gardens:
  needs: [hanging_gardens]
  en:
    - what does the Hanging Gardens do
    - do the Hanging Gardens give a token every turn
    - can the Gardens place a token on mountains
    - what do the Hanging Gardens cost
  cs:
    - co dělá div Visuté zahrady
    - dávají Visuté zahrady žeton každý tah
    - můžu se zahradami dát žeton na hory
    - kolik stojí Visuté zahrady
civ/wonder.kremlin:
  needs: [kremlin]
  en:
    - what does the Kremlin do
    - when does the Kremlin give +4
    - does the Kremlin work against city-states
    - what does the Kremlin cost
  cs:
    - co dělá Kreml
    - kdy dává Kreml +4
    - platí Kreml proti městským státům
    - kolik stojí Kreml
civ/wonder.machu-picchu:
  needs: [machu_picchu]
  en:
    - what does Machu Picchu do
    - does slot 1 count as 3 with Machu Picchu
    - does Machu Picchu boost a card in slot 4
    - what does Machu Picchu cost
  cs:
    - co dělá Machu Picchu
    - počítá se s Machu Picchu jednička jako trojka
    - zlepší Machu Picchu kartu na čtyřce
    - kolik stojí Machu Picchu
civ/wonder.oracle:
  needs: [oracle]
  en:
    - what does the Oracle do
    - can I swap any two cards with the Oracle
    - when do I use the Oracle
    - what does the Oracle cost
    - how much is the Oracle
  cs:
    - co dělá Věštírna
    - můžu s Věštírnou prohodit libovolné dvě karty
    - kdy se používá Orákulum
    - kolik stojí Věštírna
    - co umí Věštírna
civ/wonder.oxford-university:
  needs: [oxford_university]
  en:
    - what does Oxford University do
    - can I have two cards of one type with Oxford
    - can Oxford replace my science card
    - what does Oxford cost
  cs:
    - co dělá Oxfordská univerzita
    - můžu mít s Oxfordem dvě karty stejného typu
    - jde s Oxfordem nahradit věda
    - kolik stojí Oxford
civ/wonder.pentagon:
  needs: [pentagon]
  en:
    - what does the Pentagon do
    - can I attack anywhere with the Pentagon
    - how much attack does the Pentagon add
    - what does the Pentagon cost
    - does the Pentagon let me attack anywhere
  cs:
    - co dělá Pentagon
    - můžu s Pentagonem útočit kamkoli
    - kolik přidává Pentagon k útoku
    - kolik stojí Pentagon
civ/wonder.petra:
  needs: [petra]
  en:
    - what does Petra do
    - can barbarians enter my city if I have Petra
    - does Petra protect unreinforced tokens
    - what does Petra cost
  cs:
    - co dělá Petra
    - můžou mi barbaři do města když mám Petru
    - chrání Petra i neposílené žetony
    - kolik stojí Petra
civ/wonder.porcelain-tower:
  needs: [porcelain_tower]
  en:
    - what does the Porcelain Tower do
    - how many cards does the Porcelain Tower upgrade
    - is the Porcelain Tower a one-off
    - what does the Porcelain Tower cost
  cs:
    - co dělá Porcelánová věž
    - kolik karet vylepší Porcelánová věž
    - je Porcelánová věž jednorázová
    - kolik stojí Porcelánová pagoda
civ/wonder.potala-palace:
  needs: [potala_palace]
  en:
    - what does the Potala Palace do
    - how many diplomacy cards can I hold with Potala
    - do I take cards when I build Potala
    - what does the Potala Palace cost
  cs:
    - co dělá palác Potála
    - kolik karet diplomacie můžu mít s Potálou
    - beru si karty když postavím Potálu
    - kolik stojí palác Potála
civ/wonder.pyramids:
  needs: [pyramids]
  en:
    - what does the Pyramids wonder do
    - how many cards do the Pyramids upgrade
    - can the Pyramids upgrade a level II card
    - what do the Pyramids cost
  cs:
    - co dělá div Pyramidy
    - kolik karet vylepší Pyramidy
    - můžou Pyramidy vylepšit kartu druhé úrovně
    - kolik stojí Pyramidy
civ/wonder.stonehenge:
  needs: [stonehenge]
  en:
    - what does Stonehenge do
    - can Stonehenge chain over several hills
    - must the Stonehenge tokens touch my city
    - what does Stonehenge cost
    - what resources does Stonehenge take
  cs:
    - co dělá Stonehenge
    - řetězí se Stonehenge přes víc kopců
    - musí žetony ze Stonehenge sousedit s městem
    - kolik stojí Stonehenge
    - jak funguje Stonehenge
civ/wonder.sydney-opera-house:
  needs: [sydney_opera_house]
  en:
    - what does the Sydney Opera House do
    - do rival tokens make my city mature with the Opera House
    - does Sydney give me the rival's spaces
    - what does the Opera House cost
  cs:
    - co dělá Opera v Sydney
    - počítají se mi s Operou cizí žetony do vyspělosti
    - dává mi Sydney soupeřova pole
    - kolik stojí Opera v Sydney
civ/wonder.venetian-arsenal:
  needs: [venetian_arsenal]
  en:
    - what does the Venetian Arsenal do
    - can I play a card twice with the Arsenal
    - which slot is the second use with the Venetian Arsenal
    - what does the Arsenal cost
  cs:
    - co dělá Benátský arzenál
    - můžu s Arzenálem zahrát kartu dvakrát
    - za jakou pozici je druhé zahrání s Arzenálem
    - kolik stojí Benátský arzenál
