# Ways to ask about each rule, for `ask`; all are model-written. docs/asking.md gives the format.

tm/1.1a:
  en:
    - How does the transform and build action work?
    - Can I terraform without building, or build without terraforming?
    - Must I transform all the way to my home terrain, or can I stop part way on another terrain?
    - Can I build a dwelling on terrain that is not my colour?
    - Where can I dig and build, must the hex be adjacent to my buildings?
    - How many hexes can I normally transform in one action with workers?
    - I only have workers for one step of swamp to lake. Is a half finished hex fine, with no house?
    - It's already green and touches my temple, so I simply pay and drop a house, no shovel needed?
    - Do I have to put a dwelling down straight after digging, or can the hex stay bare?
    - can i dig somewhere that doesnt touch any of my stuff
  cs:
    - Jak funguje akce teraformace a stavba?
    - Můžu pole jen překopat a nic na něm nestavět?
    - Musím teraformovat na svůj domácí terén, nebo i na jiný?
    - Smím stavět usedlost na jiném než domácím terénu?
    - Můžu v jedné akci teraformovat dvě pole?
    - Mám dělníky jen na jeden rýč. Můžu bažinu přehodit na jezero a nechat to tak?
    - Chci soupeři zkazit pole, překopu ho na barvu, která není moje. Jde to?
    - Můžu si pole připravit teď a domek na něj dát až příště?
    - jde kopnout jen o jeden krok, i kdyz to jeste nebude moje barva
tm/1.1b:
  en:
    - What is the maximum number of spades on one hex in one action?
    - Can I terraform a hex more than three times, with four, five or six spades?
    - Must I take the shortest way on the terrain cycle?
    - Can I dig the long way round to score more spades?
    - Can I change direction while digging, or go back and forth?
    - Can I keep digging past my home terrain, or must I stop there?
    - Mountain to forest is one step, but I want to pay six going the other way. Legal?
    - He says you can never dig one hex more than three deep. Is he right?
    - Desert is next to my colour on the wheel, can I still spend 6 shovels on it?
    - is there a cap on digs per hex? rulebook seems to say 3
  cs:
    - Kolikrát můžu jedno pole teraformovat během jedné akce, maximálně třikrát?
    - Musím jít po kruhu nejkratší cestou, nebo libovolným směrem?
    - Můžu kopat oklikou a použít víc lopat, než je potřeba?
    - Smím při teraformaci změnit směr nebo přejet přes svůj domácí terén?
    - Z hor na les je to jeden krok, ale chci zaplatit šest rýčů druhou stranou. Projde to?
    - Můžu při kopání minout svoji barvu a jet dál, nebo to otočit zpátky?
    - Můžu do jednoho hexu nasypat pět lopat?
    - musim kopat tou kratsi cestou
tm/1.1c:
  needs: [home own terrain terrain_type]
  en:
    - Can I terraform my own home terrain?
    - Can I transform a hex that is already my colour into a different one?
    - May I dig my home terrain away to block an opponent?
    - Can I change a hex from my own terrain to another type?
    - How many spades can I use on a hex that was my home terrain at the start of my turn?
    - There's an empty forest next to my witches. Can I wreck it into mountains for the spade points?
    - The hex is my colour already. Can I dig it all the way round and back to mine?
    - Nomads want to dig up an empty desert. Allowed?
    - can I ruin a spot of my own color so it scores spades
  cs:
    - Můžu teraformovat vlastní domácí terén?
    - Smím pole své barvy předělat na jinou?
    - Jde překopat domácí terén pryč, když už je můj od začátku tahu?
    - Vedle mě je prázdný les a jsem zelený. Můžu ho rozkopat na něco jiného kvůli bodům?
    - Pole už má mou barvu, můžu ho protočit kolem dokola?
    - Smím si rozkopat vlastní barvu?
    - kdyz je hex uz od zacatku muj teren, muzu ho zmenit
tm/1.1d:
  needs: [spade power_action free]
  en:
    - How do free spades from a power action or a bonus card work?
    - Can I pay workers for extra spades on top of the free spade?
    - Can I split the two spades of the power action between two hexes?
    - Can I use a leftover free spade on another hex?
    - Can I build a dwelling straight after the spade power action?
    - Can I build two dwellings with two free spades?
    - Can the Halflings spread the three stronghold spades over three hexes?
    - What is the difference between free spades and the normal transform action?
    - I took the one spade action but the hex is two away from my colour. Can I pay the difference in cubes?
    - First hex needed only one of my two free digs. Can the other go next door, and may I pay extra there?
    - BON1 gives one spade, can I buy a second with it?
    - after the 6 power dig, how many houses do I get to build
  cs:
    - Můžu k lopatám zdarma přidat dělníky a dokoupit další?
    - Můžu dvě lopaty z akce za energii použít na dvě různá pole?
    - Co se zbylou lopatou zdarma, smím ji dát na další pole?
    - Kolik usedlostí postavím po akci s lopatami zdarma?
    - Smím po lopatě z bonusového svitku hned stavět?
    - Vzal jsem si rýč za čtyři many, ale potřebuju dva. Dorovnám to kostičkama?
    - Půlčíci mají z hradu tři rýče. Můžou je dát každý jinam a kolik domků smí postavit?
    - Zbyla mi jedna lopata z akce, propadne, nebo s ní můžu vedle?
    - jde k ryci ze svitku doplatit delniky a kopat od sve barvy pryc
tm/1.1e:
  needs: [build dwelling, transform spade]
  en:
    - Can I transform, build, and then transform a hex adjacent to the new dwelling?
    - Can I build first and use the second spade afterwards?
    - Does the newly built dwelling give me reach for the other spade in the same action?
    - Must all the digging be done before I build?
    - In what order do I dig and build, can I build between two spades?
    - Can I chain from the new house to the next hex?
    - "Two spades: flip one hex, put a house there, then use that house to get at the hex behind it?"
    - Can the second shovel go on a hex that I only touch thanks to the house I build this turn?
    - Can I leapfrog with ACT6, dig and settle one hex then dig the one beyond?
    - does the house go down before or after the second spade
  cs:
    - Můžu teraformovat, postavit usedlost a pak teraformovat pole sousedící s tou novou?
    - Musím nejdřív všechno překopat a až potom stavět?
    - Smím druhou lopatu použít až po stavbě, od nově postaveného domku?
    - V jakém pořadí se kope a staví?
    - "Mám dva rýče: kopnu, postavím, a z toho domku dosáhnu na pole za ním. Jde to?"
    - Druhé pole sousedí jen s chalupou, kterou teprve stavím. Můžu ho hned kopnout?
    - Kopnu, postavím, kopnu dál. Je to v pořádku?
    - muzu si novym domkem otevrit cestu pro druhy ryc
tm/1.1f:
  needs: [build dwelling zero, transform spade zero]
  en:
    - Can I use zero spades on a home terrain hex, build there, and use the free spades elsewhere?
    - Can I dig one hex and build on a different hex?
    - Can I build on a hex that I did not transform in this action?
    - Must the dwelling go on the hex that I terraformed?
    - With the spade action, can I put the house on a hex that is already my terrain and dig somewhere else?
    - I take the spade action, dig over here, but want the house over there on a forest that was always there.
    - Can I say that my ready hex took no spades, settle it and spend the shovels somewhere else?
    - My scroll's spade goes on the lake, my dwelling on a forest that needed nothing. Fine?
    - free dig on one spot and build on a ready one in the same action?
  cs:
    - Můžu na domácí pole použít 0 lopat, postavit na něm a lopaty dát jinam?
    - Můžu překopat jedno pole a postavit na jiném?
    - Musím stavět na tom poli, které jsem teraformoval?
    - Smím s lopatou zdarma stavět na poli, které už bylo domácí a které jsem nekopal?
    - Beru akci s rýčem, kopnu tady, ale domek chci támhle na hotový les. Smím?
    - Můžu říct, že na svoje hotové pole dávám nula rýčů, a oba použít vedle?
    - Můžu rýč z akce utratit jinde, než kde stavím?
    - stavim na hotovem poli, muzu k tomu vzit akci s lopatou a kopnout si vedle
tm/1.2a:
  needs: [cult_bonus cult]
  en:
    - Can I pay workers for more spades when I get a cult bonus spade?
    - Can I build a dwelling after using the cult bonus spade?
    - Can I buy an extra spade at the end of the round?
    - Is the cult spade a transform and build action?
    - The round tile gave me one shovel for my air track but I need two. Can I chip in three workers?
    - We're in cleanup and my spade made the hex my colour. House now, or do I wait?
    - Got a dig from the scoring tile's cult side, may I settle the hex too?
    - can darklings add a priest to their cult spade
  cs:
    - Smím k lopatě z bonusu z kultu přidat dělníky?
    - Můžu po lopatě z bonusu z kultu postavit usedlost?
    - Jde ve třetí fázi doplatit další lopatu a hned stavět?
    - Za vzduch mi po kole přišel jeden rýč, potřebuju dva. Můžu přihodit tři kostičky?
    - Obři dostali z kultu jen jednu lopatu, můžou si druhou zaplatit?
    - Je lopata za kult normální akce se stavbou?
    - rýč z bodovací destičky na konci kola, můžu doplatit?
tm/1.2b:
  needs: [cult_bonus cult]
  en:
    - Where can I use the cult bonus spades, on which hexes?
    - Can I spread the cult spades over several hexes?
    - Must the hex for a cult bonus spade be adjacent to my building, or can it be anywhere?
    - Can the cult spade go across the river with my shipping, to an indirectly adjacent hex?
    - Must both end of round spades go on the same hex?
    - I'm on 8 in water so I get two shovels at the end of the round. One here and one there?
    - Between rounds, can my reward spade go over the river if I have shipping 1?
    - Two cult digs, must they both hit one hex?
    - how far can the spades from the round bonus reach
  cs:
    - Na která pole smím použít lopaty z bonusů z kultů?
    - Můžu lopaty z kultu rozdělit na více polí?
    - Kam můžu dát lopatu z konce kola, musí pole přímo sousedit?
    - Mám za kult dva rýče. Musí jít oba na jedno políčko, nebo každý jinam?
    - Dosáhnu rýčem z konce kola přes vodu, když mám loď?
    - Musí rýč za kult na pole hned u mého baráku?
    - dve lopaty z kultu na dva hexy?
tm/1.3a:
  en:
    - What is the difference between direct and indirect adjacency?
    - Does a bridge make buildings directly adjacent?
    - Do buildings across the river count as adjacent, as neighbours?
    - Is the trading house cheaper if the opponent is across a river or a bridge?
    - Do I leech power from a neighbour across the river, through shipping or over a bridge?
    - Do buildings connected by shipping or a bridge count for a town?
    - Does shipping connect my buildings for the area in final scoring?
    - Do tunnels and carpet flights connect buildings for the final area scoring, or for a town?
    - Can Dwarves or Fakirs use a tunnel or the carpet with cult bonus spades?
    - My four buildings are split by the river but I have a boat. Is that a city?
    - She built on the other end of my bridge. Do I charge power and get the discount?
    - We're joined only by his bridge, are we neighbours?
    - what is shipping range actually good for, towns? leech? final scoring?
  cs:
    - Co je přímé a co nepřímé sousedství a kdy se které používá?
    - Počítá se most nebo plavba jako sousedství pro město?
    - Dostanu energii, když soupeř staví za řekou?
    - Platí sleva na obchodní stanici přes most nebo přes řeku?
    - Počítají se trpaslíkům tunely a fakírům koberec do propojených budov na konci hry?
    - Můžou fakíři letět na koberci s lopatou z bonusu z kultu?
    - Mám tři baráky na jednom břehu a jeden na druhém, spojuje je jen loď. Je to město?
    - Trpaslík má domky ob jedno pole. Jsou na konci hry v jedné síti?
    - Spojí mi most dva břehy do jednoho města?
    - pocita se plavba do nejvetsi oblasti
tm/1.4a:
  needs: [power]
  en:
    - If I cannot gain all the power offered, how many points do I pay?
    - My bowls have room for only part of the leech, what does it cost?
    - Do I pay VP for power that I could not absorb?
    - Almost all my power is in bowl three and a neighbour builds, do I lose the full points?
    - Do I pay for the power offered or for the power really gained?
    - I'm owed 4 but only two tokens can still move. Is that 3 VP or 1?
    - Only one token left outside bowl 3 and he builds by my stronghold. Is it free?
    - I can only soak up 2 of the 5, how much VP?
    - leech with almost full bowls, do I overpay
  cs:
    - Kolik bodů zaplatím, když můžu reálně získat jen část energie?
    - Soused nabízí 3 energie, ale nevejdou se mi, platím plnou cenu?
    - Platím body i za energii, kterou nepoberu, protože mám plné misky?
    - Mám nárok na čtyři, ale posunout můžu jen dva žetonky. Stojí mě to tři body, nebo jeden?
    - Misky mám skoro protočené a soused staví. Strhnu si body za všechno?
    - Nabízí se mi pět, ale přesunu jen dvě. Kolik ztratím bodů?
    - platim za manu co mi pretece
tm/1.4b:
  needs: [power]
  en:
    - Can I choose to take less power so as to pay fewer points?
    - Is leeching all or nothing?
    - Must I accept all the power from a neighbour, or can I decline some?
    - Can I take only one power for free instead of three?
    - Can I refuse the power offered?
    - Five power for 4 VP is too steep. Can I just have two of it?
    - Do I have to take the lot when he upgrades next to my three buildings?
    - Can I haggle the leech down to 2?
    - must I charge the whole amount
  cs:
    - Můžu si dobrovolně vzít méně energie, abych ušetřil body?
    - Musím vzít všechnu nabízenou energii, nebo jen část?
    - Můžu energii od souseda odmítnout nebo si vybrat, kolik vezmu?
    - Pět many za čtyři body je moc. Nemůžu si líznout jen dvě?
    - Stačila by mi jedna mana zadarmo, musím brát všechny tři?
    - Jde si vzít ze tří many jen jednu?
    - je leech vsechno nebo nic
tm/1.4c:
  needs: [power neighbour adjacent]
  en:
    - Do I gain power when an opponent builds next to me with a special action?
    - Can I leech from a free dwelling or a free upgrade?
    - Does the Witches' ride give the neighbours power?
    - Do I get power when the Nomads or Giants build beside me with their stronghold ability?
    - Does a dwelling built with a power action or a bonus card trigger leeching?
    - Do the Swarmlings offer power with their stronghold's trading house?
    - The witch flew in right beside my temple without paying. Do I still charge?
    - He says that his stronghold ability is no normal build, so I get nothing as his neighbour.
    - The Witches ride in on a broom and land beside me, do I get power?
    - halfling stronghold house next to me - leech?
  cs:
    - Získám energii, když vedle mě soupeř staví pomocí speciální akce nebo schopnosti?
    - Mám nárok na manu, když soused postaví usedlost zdarma z pevnosti?
    - Dává let čarodějnic nebo přestavba rybáků sousedům energii?
    - Rybák si vedle mě udělal obchoďák zadarmo z hradu. Točím manu?
    - Nomád vedle mě postavil přes písečnou bouři a tvrdí, že nic nedostanu.
    - Soupeř postavil vedle mě díky pevnosti, mám energii?
    - dava mi manu i domek postaveny pres akci za energii
tm/1.5a:
  needs: [top key nine]
  en:
    - What is required to reach space 10 of a cult?
    - Do I need a town for each cult in which I go to the top?
    - Can I use one key for two cults?
    - Can I move to 10 without a town or a key?
    - How many towns do I need for several 10s?
    - What is the town key for?
    - I've topped fire with my only city. Can I finish water too?
    - I'm on 9 in earth and never founded anything. Can I take the last step?
    - Two towns, how many tens can I have?
    - why can't I go past 9
  cs:
    - Co je potřeba k dosažení desítky v kultu?
    - Potřebuju na každé horní pole jedno město?
    - Můžu na vrchol kultu bez města, bez klíče?
    - Stačí jedno město na desítku ve dvou kultech?
    - V ohni už jsem nahoře a mám jediné město. Můžu dolézt i vodu?
    - Jsem na devítce a nic jsem nezaložil, pustí mě to výš?
    - Proč nemůžu z devítky dál?
    - kolik mest potrebuju na dva vrcholy
tm/1.5b:
  needs: [priest]
  en:
    - Can I send a priest to a cult when I cannot advance the full number of steps?
    - Can I put a priest on the 3 space at 8 or 9 with no key, just to block it?
    - May I send a priest if I move fewer steps, or not at all?
    - I am already at the top of the cult, can I still place a priest there?
    - The top is taken and I'm at 9. Can I park a priest on the 3 anyway so nobody else gets it?
    - I'd only move one of the three steps. Is the priest still allowed there?
    - Priest for 3 when there's only room for 2, okay?
    - can I dump a priest in a cult where I can't move at all
  cs:
    - Můžu poslat šamana do kultu, i když se nemůžu posunout o tolik polí?
    - Smím dát kněze na trojku, když mi kroky propadnou?
    - Jsem na osmičce nebo devítce a nemám klíč, můžu poslat šamana a popojít o méně?
    - Desítka je zabraná a já jsem na devíti. Můžu tam i tak posadit kněze?
    - Z těch tří kroků udělám jen jeden, můžu to místo zabrat?
    - Můžu tam šamana šoupnout, i když část posunu přijde vniveč?
    - knez na dvojku kdyz jsem na 9 a nemam mesto
tm/1.5c:
  needs: [priest]
  en:
    - Can I send a priest for one step and return it to my supply?
    - All the priest spaces of the cult are full, can I still send a priest?
    - Must the priest stay on the cult board when a slot is empty, or can I take just one step?
    - Can I spend a priest for a single step and get it back?
    - No seats left under the air track. Is my priest useless there?
    - The 2 spots are open but I don't want to lose the priest for good. One step and back to the pool?
    - Every spot under earth is gone, can I still burn a priest for a step?
    - priest for one step without leaving him there?
  cs:
    - Můžu poslat šamana do kultu, vrátit ho do zásoby a posunout se o jedno pole?
    - Všechna čtyři místa pro šamany jsou plná, jde se ještě posunout?
    - Musím kněze nechat v kultu, když je tam volné místo, nebo můžu jen o jedna?
    - Pod ohněm už není místo. Je mi tam kněz k ničemu?
    - Nechci o kněze přijít natrvalo, můžu ho jen utratit za jeden stupínek?
    - Můžu kněze jen zahodit za jeden posun?
    - plno pod kultem, jde tam jeste knez za 1
tm/1.6a:
  needs: [town]
  en:
    - How is a town founded, what does it need?
    - How many buildings of what value make a town?
    - Are three buildings enough for a town with the sanctuary or a temple?
    - Is a town founded automatically, or can I wait?
    - Does the Fire 2 favor lower the town value to six, and found towns at once?
    - I have three buildings worth seven, is that a town?
    - Can one favor tile found two towns?
    - Stronghold, temple and trading post add up to 7. City or not?
    - I'd rather get the town next round for the bonus. Can I hold off although it qualifies?
    - Sanctuary and two trading posts, town?
    - do seven dwellings in a row make a city
  cs:
    - Jak se zakládá město a jaké jsou podmínky?
    - Kolik budov a jakou hodnotu musí mít město?
    - Stačí na město tři budovy s chrámem?
    - Vznikne město automaticky?
    - Stačí s prémiovou destičkou na město hodnota šest?
    - Pevnost, svatyně a obchoďák dávají sedm. Mám město?
    - Beru ohnivou dvojku a mám dvě skupinky po šesti. Jsou z toho dvě města?
    - Dělají čtyři domky město?
    - muzu zalozeni mesta odmitnout
tm/1.7a:
  needs: [last_round game_end last]
  en:
    - What happens with bonus cards in the last round?
    - Do I score the pass points of my bonus card in the last round?
    - Do I take a new bonus card when I pass in the last round, for the coins on it?
    - Does the bonus card score at the end of the game when I pass?
    - It's round 6 and I'm passing. Can I grab the tile with three coins on it?
    - Game's about to end, does my dwelling scroll still pay out when I pass?
    - Last pass of the game, do I still swap tiles?
    - trading house bonus tile in round six, does it score
  cs:
    - Co se děje s bonusovými svitky v posledním kole?
    - Dostanu v posledním kole body za pasování?
    - Beru si při posledním pasování nový svitek s penězi?
    - Je šesté kolo a končím. Můžu si vzít kartičku, na které leží mince?
    - Hra končí, vyplatí mi bonusovka ještě body za domky?
    - Boduje mi svitek za obchoďáky i v šestém kole?
    - v poslednim kole si pri pasu neberu nic?
tm/1.7b:
  needs: [shipping river, bonus_card bonus tile pass]
  en:
    - Can I use the shipping bonus card with cult bonus spades?
    - Does the extra shipping of the bonus card work outside the action phase?
    - In which phase does the shipping bonus apply?
    - Does my bonus card's boat get the end of round spade across the river?
    - I hold the boat scroll and have no shipping of my own. Does my cult shovel get over the water?
    - I just picked up the shipping tile when passing. Does it count for the spades between rounds?
    - BON4 and a cult spade over the river?
    - is the bonus boat active after everyone passed
  cs:
    - Můžu použít svitek s plavbou při lopatách z bonusů z kultů?
    - Platí plavba +1 ze svitku i na konci kola?
    - Kdy funguje bonusová plavba?
    - Držím kartičku s lodí a vlastní plavbu nemám. Dostanu se rýčem za kult přes vodu?
    - Právě jsem si při pasu vzal lodičku, platí už pro lopaty mezi koly?
    - Můžu s půjčenou lodičkou ze svitku kopat za řekou i po konci kola?
    - plati +1 plavba pri bonusech z kultu
tm/1.8a:
  needs: [convert overflow out_of_turn during burn coin worker]
  en:
    - When can I convert power into coins, workers or priests?
    - Can I convert out of turn, to make room before I leech?
    - Can I convert during an action, or only before and after it?
    - I gain more power than fits, can I exchange some meanwhile so as not to lose it?
    - Can I spend power during income so that it is not wasted?
    - Can I burn or convert at any time?
    - The town tile gives 8 power and only 4 fit. Can I take four, buy coins, then take the rest?
    - It's his turn and I'm about to leech with everything in bowl 3. Can I quickly grab a worker?
    - Income would overflow my bowls, can I spend some first?
    - can I swap mana for gold while someone else is playing
  cs:
    - Kdy můžu měnit energii na peníze, dělníky nebo šamany?
    - Můžu konvertovat mimo svůj tah?
    - Smím směnit energii během akce, abych o ni nepřišel?
    - Získávám víc energie, než se vejde, všechna je ve třetí sféře, můžu ji mezitím utratit?
    - Město mi dává osm many a vejdou se čtyři. Můžu si v půlce koupit peníze a dotočit zbytek?
    - Hraje soupeř a já mám třetí misku plnou. Smím si rychle vzít dělníka, než si přitočím?
    - Můžu mezi dvěma zisky many vybrat třetí misku?
    - jde menit suroviny uprostred akce
tm/1.9a:
  needs: [game_end last_round finish scoring spare, power burn bowl]
  en:
    - Can I sacrifice power in final scoring to get more coins?
    - Can I burn my leftover power at the end of the game for money and points?
    - Does power in the second bowl count at the end of the game?
    - Game over, I have six tokens in the middle bowl. Can I turn them into coins for a point?
    - When we count leftovers, may I still burn?
    - Is the power stuck in bowl II worth anything after round 6?
    - final count, can I torch mana for money
  cs:
    - Můžu při závěrečném bodování obětovat energii kvůli penězům?
    - Smím na konci hry spálit zbylou manu a směnit ji na body?
    - Dohráli jsme a mám šest many ve druhé misce. Udělám z ní ještě prachy?
    - Při sčítání zbytků na konci, můžu ještě pálit?
    - Co s manou ve druhé misce po konci hry?
    - muzu v zaveru spalit energii kvuli bodum
tm/1.9b:
  needs: [area connect largest building]
  en:
    - Can I score more than one area in final scoring?
    - Does only my largest group of connected buildings count?
    - Can one player take first and second place with two networks?
    - Are my separate areas added together?
    - I've got nine buildings here and six there, the others have five. Do I get 18 and 12?
    - My empire is in two pieces. Which one is ranked at the end?
    - Can the same player collect two of the network prizes?
    - does my smaller blob score too
  cs:
    - Můžu při bodování propojených budov dostat body za více svých oblastí?
    - Boduje i moje druhá největší oblast?
    - Sčítají se dvě nespojené skupiny budov?
    - Mám devět baráků tady a šest tam, ostatní pět. Beru 18 i 12?
    - Moje říše je rozpadlá na dva kusy, který se na konci počítá?
    - Dostanu za druhou skupinu baráků taky body?
    - muzu byt v uzemi prvni i treti
tm/1.10a:
  needs: [fire_two favor tile, top key step]
  en:
    - Can the Fire 2 favor found a town and use its key to reach Fire 10 at once?
    - I am on 8 in fire with no key and take the favor tile that lowers the town value, do I reach 10?
    - Do I get the key before the favor tile's cult steps?
    - Does the key of the new town come immediately, for the same favor tile?
    - Fire 8, no key, buildings worth 6, and I take the fire tile from my temple. Do I end on 9 or 10?
    - What comes first with FAV5, the two steps or the town?
    - FAV5 makes my town, does that key work for its own two fire steps?
    - fire favor founds a city, 8 to 10 in one go?
  cs:
    - Můžu destičkou Oheň 2 založit město a klíč hned použít na desítku?
    - Jsem v kultu ohně na osmičce bez klíče, dostanu se s prémiovou destičkou na vrchol?
    - Získám klíč z města okamžitě, ještě před posunem z destičky?
    - Oheň na osmi, žádný klíč, budovy za šest a beru ohnivý ovál. Skončím na devítce, nebo desítce?
    - Co je u Ohně 2 dřív, kroky, nebo město?
    - Založí mi ohnivá přízeň město dřív, než se posunu?
    - ohen 2 + mesto + desitka naraz?
tm/1.10b:
  needs: [magicians order, favor tile magicians]
  en:
    - In what order do the Chaos Magicians resolve their two favor tiles?
    - Can I take Fire 2 first for the key and then the second favor tile as Chaos Magicians?
    - Are the two favors of the Chaos Magicians simultaneous or one after the other?
    - Red gets two favors. Can he do the town one first so the water one takes him to 10?
    - Playing the mages, do both ovals hit at the same moment?
    - Chaos temple, can I sequence the two favors to get a key first?
    - do magicians pick the order of their tiles
  cs:
    - Můžu si za mágy vybrat pořadí dvou prémiových destiček?
    - Kterou ze dvou destiček vyhodnotí mágové jako první?
    - Za mágy beru dvě přízně. Můžu nejdřív tu na město a s klíčem pak tu vodní?
    - "Mágové: platí oba ovály naráz, nebo po jednom?"
    - Chaos bere dvě přízně, záleží na pořadí?
    - magove, muzu nejdriv ohen 2 a pak druhou
tm/1.10c:
  needs: [darklings priest, town]
  en:
    - Can Darklings convert the workers of a town tile into priests with the stronghold that founded the town?
    - Which comes first for the Darklings, the town tile or the stronghold exchange?
    - My black castle completes a city and I have one worker. Can I take the 2 worker tile and get three priests?
    - Can Darklings ordain the cubes they just got from the town?
    - "Darkling SH founds a town: town workers first, then priests?"
    - can the TW2 cubes be used for the darkling swap
  cs:
    - Můžou temnojedi dva dělníky z destičky města okamžitě směnit na šamany?
    - Zakládám město pevností temnojedů, v jakém pořadí to vyhodnotím?
    - Černý hrad mi dokončí město a mám jednu kostičku. Vezmu žeton se dvěma dělníky a mám tři kněze?
    - Můžou temnojedi vysvětit dělníky, které právě dostali za město?
    - Stihnou temnojedi proměnit dělníky z města na šamany?
    - temnojedi pevnost + mesto, co driv
tm/2.1a:
  needs: [leap leaper]
  en:
    - Can I tunnel to a hex adjacent to my building?
    - Can I use the carpet on a hex that I can reach normally?
    - Can Dwarves pay for a tunnel on a neighbouring hex to score 4 points?
    - Can Fakirs choose to fly when they do not need to?
    - When may I use the tunnel or the carpet?
    - The hex touches my house, but I'd happily pay a priest to fly there for 4 VP. OK?
    - Is tunnelling optional when I could simply build there?
    - Can I fly one step?
    - dwarves, hex is touching me, can I still take the tunnel bonus
  cs:
    - Můžu použít tunel nebo koberec na pole, které sousedí s mou budovou?
    - Smí trpaslíci tunelovat na sousední pole kvůli bodům?
    - Můžou fakíři letět někam, kam se dostanou i jinak?
    - Pole se dotýká mého domku, ale klidně dám kněze za koberec a čtyři body. Jde to?
    - Dosáhnu tam i bez tunelu, můžu ho přesto zaplatit?
    - Smím letět na pole, se kterým už sousedím?
    - tunel na sousedni hex za body?
tm/2.1b:
  needs: [leap leaper, other far]
  en:
    - Can I tunnel from a distant building when another building of mine is adjacent to the target?
    - Can I choose which building the flight starts from, if a different one touches the hex?
    - The hex is two away from one of my dwellings but next to another, can Dwarves tunnel?
    - My temple is next to the hex, but I say the tunnel comes from my house two away. Points?
    - Can Fakirs pretend that they take off from the far building and ignore the near one?
    - It's adjacent to my TP but two away from my SH, can I tunnel from the SH?
    - fakir says he launches from his other house so it's not adjacent
  cs:
    - Můžu letět od budovy, která s cílem nesousedí, když s ním sousedí jiná moje budova?
    - Smím tunelovat z jiného, vzdálenějšího domku, i když mám jeden hned vedle pole?
    - Můžu si vybrat, od které budovy tunel povede?
    - Svatyně s polem sousedí, ale já tvrdím, že tunel vede z domku ob jedno. Mám body?
    - Můžou fakíři dělat, že startují z té zadní budovy, a tu bližší ignorovat?
    - Z jednoho baráku je to vedle, z druhého ob pole. Můžu tunel?
    - kdyz poletim z jine budovy, tak to nesousedi, ne?
tm/2.1c:
  needs: [leap leaper]
  en:
    - Can I tunnel twice in one action?
    - How many times can I use the carpet in a single turn?
    - With two free spades from the power action, can I tunnel to two hexes?
    - Can Fakirs with the stronghold skip two hexes, and reach two targets?
    - Can I chain several flights in the same action?
    - I have two shovels and two priests. One flight left, one flight right, 8 VP?
    - "Dwarves with ACT6: a tunnel for each spade?"
    - Two carpet rides in one go?
    - double spade with dwarves, can both hexes be tunnelled to
  cs:
    - Jdou dva tunely v jednom tahu?
    - Můžu tunel nebo koberec použít několikrát během jedné akce?
    - Můžou fakíři s akcí za 6 energie letět na dvě různá pole?
    - Kolik polí přeskočí fakíři s pevností a na kolik cílů?
    - Mám dva rýče a dva kněze. Jeden let doleva, druhý doprava, osm bodů?
    - "Trpaslíci s dvojitou lopatou: ke každému rýči jeden tunel?"
    - Můžou fakíři s hradem doletět na dvě místa v jednom tahu?
    - dva tunely jednou akci?
tm/2.1d:
  needs: [leap leaper]
  en:
    - Can I tunnel without transforming or building?
    - Can I pay for a flight just for the 4 points and do nothing on the hex?
    - Must I dig or build on the target of a tunnel?
    - Is it enough for Fakirs only to terraform after flying, or must they build too?
    - Last round, two spare workers. Can I just buy the 4 VP with a tunnel and leave the hex alone?
    - May I take the carpet for a joyride and not touch the hex?
    - Can I tunnel and then do nothing?
    - pay the priest, fly, take 4 points, no dig no build?
  cs:
    - Můžu použít koberec, aniž bych na cílovém poli teraformoval nebo stavěl?
    - Smí trpaslíci zaplatit tunel jen kvůli bodům a nic nepostavit?
    - Musím po přeletu něco postavit nebo překopat?
    - Zbyly mi dvě kostičky. Můžu si za ně koupit čtyři body tunelem a pole nechat být?
    - Můžu se na koberci jen proletět a na poli nic nezměnit?
    - Můžu se podkopat a nekopnout ani nepostavit?
    - let jen pro body bez stavby?
tm/2.1e:
  needs: [leap leaper]
  en:
    - Can I tunnel to the same hex again in a later action and score again?
    - Do I get the 4 points each time I fly to the same hex?
    - Can I transform one hex bit by bit over several turns, tunnelling repeatedly for more points?
    - I tunnelled and dug last turn, do I pay and score the tunnel again when I build there?
    - One spade now, one next turn, the house after that, all through a tunnel. Is that 12 VP?
    - He keeps flying to the same spot and digging once each time. Is that cheating?
    - Third turn in a row tunnelling to the same hex, still 4 points?
    - do I rescore the flight when I come back to build
  cs:
    - Můžu na jedno pole tunelovat vícekrát během více akcí, abych získal více bodů?
    - Dostanou fakíři body za opakovaný let na stejné pole?
    - Můžu totéž pole kopat postupně v několika tazích a pokaždé bodovat tunel?
    - Teď jeden rýč, příště druhý a pak domek, vždycky tunelem. Je to dvanáct bodů?
    - Lítá pořád na to samé pole a pokaždé jen kopne. Není to podvod?
    - Můžu jedno políčko dojit tunelem víc tahů po sobě?
    - letim tam podruhe, dostanu znova body
tm/2.1f:
  needs: [bridge, leap leaper shipping skip far reach]
  en:
    - Can I tunnel or fly over a bridge?
    - Can I skip the hex that my bridge leads to and get one further?
    - Is the range of a tunnel, a carpet or shipping counted from the end of a bridge?
    - Can Dwarves tunnel to a hex that is connected by their bridge?
    - Does a bridge extend my shipping or flight range?
    - My bridge ends on an empty hex. Can I hop from there to the one behind it?
    - There's a bridge of mine to that hex. Do Dwarves still get 4 VP for building there?
    - Can a carpet take off from the far side of my bridge?
    - bridge plus boat, do the ranges add
  cs:
    - Můžu přeskočit pole spojené mostem a dostat se o jedno dál?
    - Počítá se plavba nebo let od konce mostu?
    - Smí trpaslíci stavět tunel na pole za mostem?
    - Můj most končí na prázdném poli. Můžu se odtamtud podkopat o kus dál?
    - Na to pole mi vede most, dostanu za něj jako trpaslík čtyři body?
    - Můžu sečíst most a tunel?
    - prodlouzi mi most dolet koberce
tm/2.2a:
  needs: [halflings]
  en:
    - Do Halflings get a point for a spade that they cannot use?
    - Do Halflings score on receiving a spade or on using it?
    - Do unused stronghold or cult bonus spades give the Halflings VP?
    - Brown built the castle but only has room for two of the three digs. 2 VP or 3?
    - My hobbits are boxed in and get a cult shovel. Point anyway?
    - Halflings took ACT6 and dug once, one point or two?
    - hobbit gets a spade he has no use for, VP?
  cs:
    - Dostanou půlčíci body za lopatu, kterou nemůžou použít?
    - Musí půlčíci lopatu využít, aby za ni měli bod?
    - Hobiti postavili hrad, ale udají jen dva rýče ze tří. Dva body, nebo tři?
    - Půlčíci jsou zavření a přišel jim rýč z kultu. Mají bod i tak?
    - Mají půlčíci bod za rýč, který propadne?
    - hobiti, body za ziskanou nebo pouzitou lopatu
tm/2.3a:
  needs: [alchemists, digging power_action]
  en:
    - Do Alchemists gain power for a spade that they cannot use?
    - Must the Alchemists use the spade to get the 2 power of their stronghold?
    - Does an unused cult bonus spade give the Alchemists power?
    - Alchemists took the double dig and used one. Two power or four?
    - My alchemists have the castle and a cult shovel with no target. Do I charge?
    - Can Alchemists take spades just for the mana and not dig?
    - alchemist cult spade goes to waste, still 2 power?
  cs:
    - Získají alchymisté s pevností energii i za lopatu, kterou nemůžou použít?
    - Musí alchymisti lopatu využít, aby dostali 2 energie?
    - Alchymisti vzali dva rýče a kopli jen jednou. Dvě many, nebo čtyři?
    - Mám za alchymisty hrad a rýč, který nemám kam dát. Točím?
    - Točí alchymisti i za rýč, co jim propadl?
    - alchymiste, mana za lopatu bez kopani?
tm/2.4a:
  needs: [mermaids river, tile town]
  en:
    - Does the Mermaids' town tile on the river count as a building?
    - Does the town token on the river block adjacency or shipping?
    - Can opponents sail through the river space with the Mermaids' town marker?
    - Is the skipped river space a part of the town?
    - Blue's city token lies in the water. Is it her fourth building, or one more for her network?
    - Does that town chit in the river cut off my shipping lane?
    - Does the mermaid tile add to the town's size?
    - can I still ship across where she put her town marker
  cs:
    - Blokuje žeton města na řece sousedství nebo plavbu?
    - Počítá se destička mořských panen na řece jako budova?
    - Je přeskočené pole řeky součástí města?
    - Modrá má žeton města ve vodě. Počítá se jí do sítě jako barák navíc?
    - Přeruší mi ten žeton v řece cestu lodí?
    - Zavře žeton panen řeku ostatním?
    - je to pole s mestem na rece porad reka
tm/2.4b:
  needs: [mermaids river, town]
  en:
    - Can Mermaids found a town over a river space adjacent to another town of theirs?
    - Can I use the same river space for a second town?
    - The river hex that I want to skip borders my existing town, can I found a new one?
    - The only water hex linking my new group also touches my first city. Can Mermaids still do it?
    - Two mermaid towns sharing one bit of river?
    - "Mermaids: the skip hex borders my other city, problem?"
    - can two of my river towns touch the same water
  cs:
    - Můžu založit město přes pole řeky, které sousedí s jiným mým městem?
    - Smí mořské panny přeskočit řeku vedle svého už založeného města?
    - Jediná voda, co spojuje moje nové domky, se dotýká i mého starého města. Můžu za panny založit další?
    - Dvě města mořských panen přes stejný kus řeky?
    - Vadí, že se pole řeky pro nové město dotýká mého starého?
    - panny, mesto pres reku hned u jineho meho mesta
tm/2.5a:
  needs: [auren bracket]
  en:
    - What does the bracket about a town on the Auren stronghold mean?
    - Do the Auren need a town to use the stronghold action?
    - Do the Auren need a key to advance to 10 with the stronghold?
    - The green board says that I must have founded a town. Is the Auren action dead until then?
    - Auren on 8 in air, key already spent. Where do the two steps end?
    - Auren SH with no town, can I use it?
    - does the auren action bypass the key for 10
  cs:
    - Co znamená závorka o městě u pevnosti víl?
    - Musí mít víly založené město nebo klíč pro postup na desítku?
    - Na desce víl stojí, že musím mít město. Do té doby akci nesmím?
    - Víly jsou na osmi a klíč už utratily. Kam dojdou pevností?
    - Můžou víly pevností až na vršek, když nemají město?
    - co ta poznamka o meste u vil
tm/2.5b:
  needs: [auren stronghold, auren cult]
  en:
    - Can the Auren split the two stronghold steps between two cults?
    - Can the Auren advance one step each in different cults?
    - Must the Auren take both steps in the same cult, or can they move only one?
    - With the Auren castle I need one in earth and one in air. Can I?
    - Auren at 9 can use only one step. Does the spare go on another track?
    - "Auren: 1 fire 1 water?"
    - do the fairies have to put both steps in one cult
  cs:
    - Smím pevností víl postoupit o jedna ve dvou různých kultech?
    - Musí víly dát oba kroky do jednoho kultu?
    - Z hradu víl potřebuju jedničku v zemi a jedničku ve vzduchu. Jde to?
    - Víly využijí jen jeden krok, můžou ten zbylý dát jinam?
    - Víly, jeden krok sem a jeden tam?
    - jde akce vil rozdelit
tm/2.6a:
  needs: [giants]
  en:
    - Can Giants transform their home terrain?
    - Can Giants terraform into a terrain other than wasteland, to block someone?
    - Do Giants always pay two spades and always end on their own colour?
    - What can the Giants do with a single spade?
    - As Giants can I spend two spades to make a lake into swamp, just to spite him?
    - "Giants next to an empty red hex: can they dig it away for spade points?"
    - Can Giants make anything but wasteland?
    - giants redigging their own red hex?
  cs:
    - Smí obři teraformovat svůj domácí terén?
    - Můžou obři překopat pole na jiný než domácí terén?
    - Jak teraformují obři, vždy za dvě lopaty na pustinu?
    - Můžu za obry dát dva rýče a udělat z jezera bažinu, jen natruc?
    - Obři mají vedle prázdnou pustinu, můžou ji rozkopat?
    - Umí obři udělat i jinou než svou barvu?
    - obr chce prekopat vlastni teren
tm/2.6b:
  needs: [giants nomads reach]
  en:
    - What does a reachable hex mean for the Giants' stronghold?
    - Can the Giants use their stronghold spades across a river, on an indirectly adjacent hex?
    - Does the Nomads' sandstorm work over a river, with shipping or over a bridge?
    - Must the hex be directly adjacent for the Giants' or the Nomads' stronghold?
    - My Giants have a boat. Does the castle's free dig get to the other bank?
    - The Nomad has a bridge to that hex and wants to turn it into desert with his stronghold.
    - Giant castle action over a bridge?
    - sandstorm by boat?
  cs:
    - Co je dosažitelné pole u pevnosti obrů?
    - Můžou obři použít pevnost přes plavbu nebo most?
    - Funguje písečná bouře z pevnosti nomádů přes most nebo přes řeku?
    - Obři mají loď. Dosáhne kopání z hradu na druhý břeh?
    - Nomád má na to pole most a chce z něj pevností udělat poušť.
    - Dosáhne písečná bouře přes vodu?
    - musi byt pole pro akci obru hned vedle
tm/2.7a:
  needs: [darklings]
  en:
    - Do Darklings get 2 points whenever they use a spade?
    - Do Darklings score for free spades from a power action, a bonus card or a cult bonus?
    - Do Darklings get VP only when they dig with a priest?
    - Black took the free shovel and added a priest for the second step. 2 VP or 4?
    - Do my Darklings score for the spade on my scroll?
    - "Darklings with the 6 power dig: 4 VP?"
    - do darklings score the end of round shovel
  cs:
    - Dostanou temnojedi dva body za každou lopatu, kdykoli teraformují?
    - Mají temnojedi body za lopatu z akce za energii nebo ze svitku, bez šamana?
    - Temnojed vzal rýč za manu a druhý zaplatil knězem. Dva body, nebo čtyři?
    - Bodují temnojedi i rýč z bonusovky?
    - Dostanou temnojedi body, když kopou bez kněze?
    - temnojed a lopata ze svitku, 2 body?
tm/2.8a:
  needs: [cultists activity]
  en:
    - Do the Cultists get a cult step when a neighbour takes power from an upgrade?
    - Does building activity mean only new dwellings, or upgrades too?
    - Do the Cultists advance for a trading house, a temple or a stronghold?
    - When does the Cultists' ability trigger?
    - I turned my house into a trading post and she took the power. Do my Cultists climb?
    - Is the Cultist step only for brand new houses?
    - Cultist upgrades to a temple and I leech, does he step?
    - is upgrading building activity
  cs:
    - Počítá se okultistům jako stavební činnost i vylepšení budovy?
    - Posunou se okultisté v kultu, když si soupeř vezme energii za přestavbu?
    - Předělal jsem domek na obchoďák a soused si vzal manu. Lezu za kultisty nahoru?
    - Mají okultisti krok jen za nové domky?
    - Platí schopnost okultistů i u přestavby?
    - kultiste, krok i za upgrade?

# ---- Base rules, where players' words differ from the rule's own ----
tm/action.power:
  en:
    - Can two players use the same power action in one round?
  cs:
    - Může stejnou akci za energii použít i další hráč?
tm/action.special:
  en:
    - How often can I use my stronghold's special action?
  cs:
    - Kolikrát za kolo můžu použít speciální akci pevnosti?
tm/bridge.place:
  en:
    - Where can I build a bridge?
  cs:
    - Kde můžu postavit most a potřebuju u něj budovu?
tm/cleanup.cult:
  en:
    - Do I get the cult bonus several times?
    - Is there a cult bonus in the last round?
  cs:
    - Dostanu bonus z kultu vícekrát?
tm/cleanup.spades:
  en:
    - Do cult bonus spades score the round's scoring tile?
    - Can I save a cult spade for later?
tm/convert.rate:
  en:
    - How much power does a priest, a worker or a coin cost?
    - Can I convert a priest into a worker, or coins into workers?
  cs:
    - Kolik energie stojí šaman, dělník nebo mince a jaký je kurz?
tm/cult.power:
  en:
    - How much power do I get for advancing on a cult track?
  cs:
    - Kolik energie dostanu za posun v kultu?
tm/cult.priest:
  en:
    - How many steps does a priest give?
    - Do I get my priest back from the cult?
  cs:
    - O kolik se posunu za šamana?
tm/cult.top:
  en:
    - Can two players both be on 10 in the same cult?
    - Can two people be at the top of one cult?
  cs:
    - Můžou být na desítce dva hráči, když už tam je soupeř?
tm/digging.advance:
  en:
    - How do I upgrade my spade rate?
  cs:
    - Kolik stojí vylepšení kopání?
tm/faction.alchemists:
  needs: [alchemists]
  en:
    - What is the ability of the Alchemists?
tm/faction.chaosmagicians:
  needs: [magicians]
  en:
    - What is the ability of the Chaos Magicians?
tm/faction.cultists:
  needs: [cultists]
  en:
    - What do the Cultists get if everyone declines the power?
    - What is the ability of the Cultists?
  cs:
    - Co dostanou okultisté, když všichni energii odmítnou?
tm/faction.darklings:
  needs: [darklings]
  en:
    - What is the ability of the Darklings?
tm/faction.dwarves:
  needs: [dwarves leap]
  en:
    - How much does a tunnel cost?
    - What is the Dwarves' ability?
    - Can Dwarves use shipping?
  cs:
    - Kolik stojí tunel?
    - Kolik stojí trpaslíky tunel?
tm/faction.engineers:
  needs: [engineers]
  en:
    - What is the ability of the Engineers?
tm/faction.fakirs:
  needs: [fakirs leap]
  en:
    - How much does a carpet flight cost?
    - What is the Fakirs' ability?
  cs:
    - Kolik stojí let na koberci?
tm/faction.giants:
  needs: [giants]
  en:
    - What is the ability of the Giants?
tm/faction.halflings:
  needs: [halflings]
  en:
    - What is the ability of the Halflings?
tm/faction.mermaids:
  needs: [mermaids]
  en:
    - What is the ability of the Mermaids?
tm/faction.nomads:
  needs: [nomads]
  en:
    - What is the ability of the Nomads?
tm/faction.swarmlings:
  needs: [swarmlings]
  en:
    - What is the ability of the Swarmlings?
tm/faction.witches:
  needs: [witches ride]
  en:
    - What is the ability of the Witches?
tm/favor.take:
  en:
    - Can I have two of the same favor tile?
  cs:
    - Smím mít stejnou prémiovou destičku dvakrát?
tm/final.area:
  en:
    - How many points is the largest area worth?
    - Does the shipping bonus card count in final scoring?
tm/final.cults:
  en:
    - How are the cults scored at the end of the game?
  cs:
    - Kolik bodů je na konci hry za kulty?
tm/final.resources:
  en:
    - What are leftover coins and workers worth at the end of the game?
  cs:
    - Kolik bodů je na konci za zbylé peníze?
tm/final.ties:
  needs: [tie same]
  en:
    - How is a tie in a cult or for the largest area split in final scoring?
    - Does a tie in final scoring have a winner, or do we share the points?
    - Two networks are equally large, how are the points shared?
  cs:
    - Jak se dělí body při remíze v kultu?
tm/income.sources:
  en:
    - How is my income counted, what do I get each round?
  cs:
    - Jak se počítá příjem?
tm/leech.cost:
  en:
    - How many points does leeching cost?
    - Can I leech with no points left?
  cs:
    - Kolik bodů stojí energie od souseda?
tm/leech.offer:
  en:
    - How much power do I get when a neighbour builds?
    - Does terraforming give neighbours power?
tm/pass.after:
  en:
    - Can I still leech after I have passed?
  cs:
    - Dostávám energii, i když už jsem pasoval?
tm/pass.card:
  en:
    - Can I keep the same bonus card when I pass?
  cs:
    - Můžu si při pasování nechat stejný svitek?
tm/pass.first:
  en:
    - Who starts the next round?
    - What is the turn order in the next round?
  cs:
    - Kdo hraje v dalším kole první?
tm/pieces.limit:
  en:
    - What if I run out of dwellings?
    - What is the maximum number of priests or bridges?
  cs:
    - Kolik můžu mít nejvýš šamanů?
tm/power.gain:
  en:
    - How does gaining power work, how do the tokens move between the bowls?
  cs:
    - Jak se přesouvá energie mezi miskami?
tm/power.sacrifice:
  en:
    - How does burning power work?
  cs:
    - Jak funguje pálení many?
tm/setup.order:
  en:
    - In what order are the starting dwellings placed?
  cs:
    - V jakém pořadí se na začátku hry staví první usedlosti?
tm/shipping.advance:
  en:
    - How much does upgrading shipping cost?
  cs:
    - Kolik stojí vylepšení plavby?
tm/spade.no-store:
  en:
    - Can I save a spade for a later turn?
  cs:
    - Můžu si lopatu schovat na později?
tm/stronghold.alchemists: {needs: [alchemists, stronghold action sandstorm ride]}
tm/stronghold.auren: {needs: [auren, stronghold action sandstorm ride]}
tm/stronghold.chaosmagicians:
  needs: [magicians, stronghold action sandstorm ride]
  en:
    - How does the Chaos Magicians' double action work?
tm/stronghold.cultists: {needs: [cultists, stronghold action sandstorm ride]}
tm/stronghold.darklings: {needs: [darklings, stronghold action sandstorm ride]}
tm/stronghold.dwarves: {needs: [dwarves leap, stronghold action sandstorm ride]}
tm/stronghold.engineers: {needs: [engineers, stronghold action sandstorm ride]}
tm/stronghold.fakirs: {needs: [fakirs leap, stronghold action sandstorm ride]}
tm/stronghold.giants: {needs: [giants, stronghold action sandstorm ride]}
tm/stronghold.halflings: {needs: [halflings, stronghold action sandstorm ride]}
tm/stronghold.mermaids: {needs: [mermaids, stronghold action sandstorm ride]}
tm/stronghold.nomads: {needs: [nomads, stronghold action sandstorm ride]}
tm/stronghold.swarmlings: {needs: [swarmlings, stronghold action sandstorm ride]}
tm/stronghold.witches:
  needs: [witches ride, stronghold action sandstorm ride]
  en:
    - Must the Witches' ride go to an adjacent forest?
  cs:
    - Kam můžou čarodějnice letět na koštěti?
tm/town.grow:
  en:
    - What happens when two towns are connected?
  cs:
    - Dostanu další destičku, když město rozšířím nebo spojím?
tm/transform.cost:
  en:
    - How many spades does it take from swamp to forest?
    - How many workers does a spade cost?
  cs:
    - Kolik lopat stojí změna terénu a kolik dělníků jedna lopata?
tm/transform.target:
  en:
    - Can I dig a hex that an opponent has transformed?
  cs:
    - Můžu překopat pole s budovou nebo řeku?
tm/upgrade.cost:
  en:
    - How much does a trading house cost?
  cs:
    - Kolik stojí obchodní stanice se sousedem?
tm/upgrade.path:
  en:
    - Can I upgrade a dwelling straight to a temple, or a temple to a stronghold?
  cs:
    - Na co můžu vylepšit usedlost, obchodní stanici nebo svatyni?
