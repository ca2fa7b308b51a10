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
    - can I just dig a spot and leave it empty?
    - do I have to go all the way to my colour when I terraform
    - can I flip a hex to some random colour to annoy Dave
    - can I dig now and put the house there next turn
    - Do I have to build after terraforming?
    - can I terraform two hexes with workers in one action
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
    - stačí pole jen kopnout a nic nestavět?
    - musím dokopat až na svou barvu nebo můžu skončit v půlce
    - můžu překopat pole na cizí barvu, jen abych Honzovi zavařil?
    - jde dneska kopnout a barák dát až příští tah
    - můžu za dělníky kopat dvě různý pole v jednom tahu
    - jde jen kopnout a nic nepostavit?
    - můžu pole překopat jen o jeden krok, i když to nebude moje barva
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
    - can I go the long way round the wheel to milk the spade tile?
    - is three the most spades I can sink into one hex
    - can I overshoot my colour while digging
    - can I dig one way and then back again for points
    - Can I overdig past my own colour?
  cs:
    - Kolikrát můžu jedno pole teraformovat během jedné akce, maximálně třikrát?
    - Musím jít po kruhu nejkratší cestou, nebo libovolným směrem?
    - Můžu kopat oklikou a použít víc lopat, než je potřeba?
    - Smím při teraformaci změnit směr nebo přejet přes svůj domácí terén?
    - Z hor na les je to jeden krok, ale chci zaplatit šest rýčů druhou stranou. Projde to?
    - Můžu při kopání minout svoji barvu a jet dál, nebo to otočit zpátky?
    - Můžu do jednoho hexu nasypat pět lopat?
    - musim kopat tou kratsi cestou
    - můžu kopat naschvál tou delší stranou, když jsou za lopaty body?
    - jde do jednoho políčka dát víc než tři rýče
    - můžu přejet svoji barvu a kopat dál
    - můžu kopat sem a tam abych nahrabal body
    - kolik nejvíc lopat můžu vrazit do jednoho pole
    - smím jít po kruhu tou delší stranou, abych měl víc lopat na body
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
    - can I dig up my own colour so nobody else gets it?
    - it's already my terrain, may I turn it into something else
    - am I allowed to spoil my own forest
    - can I terraform away from my home colour
    - can I dig a hex of my own colour just for points
  cs:
    - Můžu teraformovat vlastní domácí terén?
    - Smím pole své barvy předělat na jinou?
    - Jde překopat domácí terén pryč, když už je můj od začátku tahu?
    - Vedle mě je prázdný les a jsem zelený. Můžu ho rozkopat na něco jiného kvůli bodům?
    - Pole už má mou barvu, můžu ho protočit kolem dokola?
    - Smím si rozkopat vlastní barvu?
    - kdyz je hex uz od zacatku muj teren, muzu ho zmenit
    - můžu rozkopat pole co už má moji barvu?
    - smím si zničit vlastní terén, aby ho soused nedostal
    - je to moje barva, můžu z ní udělat jinou?
    - jde překopat domácí políčko na cizí
    - můžu za čarodějky překopat les na něco jinýho
    - smím si zkazit vlastní pole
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
    - took the one spade action, can I pay cubes for the second?
    - I got two free spades and only need one, can the other go elsewhere
    - with the double spade can I build two houses
    - can I add workers to the spade from my bonus card
    - can I pay workers on top of the bonus card's spade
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
    - mám rýč ze svitku, můžu k němu přihodit dělníky?
    - z dvojlopaty mi jedna zbyla, můžu s ní kopnout jinde
    - můžu po akci za šest many postavit dva baráky
    - koupím lopatu za manu a zbytek dorovnám kostkama, jde to
    - můžu dvě lopaty z akce rozdělit na dvě pole
    - mám dvě lopaty z akce a stačí mi jedna, můžu druhou dát vedle
tm/1.1e:
  needs: [build dwelling, transform spade]
  en:
    - Can I transform, build, and then transform a hex adjacent to the new dwelling?
    - Can I build first and use the second spade afterwards?
    - Does the newly built dwelling give me reach for the other spade in the same action?
    - Must all the digging be done before I build?
    - In what order do I dig and build, can I build between two spades?
    - Can I chain from the new house to the next hex?
    - 'Two spades: flip one hex, put a house there, then use that house to get at the hex behind it?'
    - Can the second shovel go on a hex that I only touch thanks to the house I build this turn?
    - Can I leapfrog with ACT6, dig and settle one hex then dig the one beyond?
    - does the house go down before or after the second spade
    - can I dig, build, then use the second spade next to the new house?
    - does the house I just put down give reach for my other spade
    - do I have to finish all digging before building
    - can I build in between the two spades
    - can the second spade go next to the house I just built
  cs:
    - Můžu teraformovat, postavit usedlost a pak teraformovat pole sousedící s tou novou?
    - Musím nejdřív všechno překopat a až potom stavět?
    - Smím druhou lopatu použít až po stavbě, od nově postaveného domku?
    - V jakém pořadí se kope a staví?
    - 'Mám dva rýče: kopnu, postavím, a z toho domku dosáhnu na pole za ním. Jde to?'
    - Druhé pole sousedí jen s chalupou, kterou teprve stavím. Můžu ho hned kopnout?
    - Kopnu, postavím, kopnu dál. Je to v pořádku?
    - muzu si novym domkem otevrit cestu pro druhy ryc
    - můžu kopnout, postavit a druhou lopatou kopat vedle novýho domku?
    - musím nejdřív všechno překopat a až pak stavět
    - dosáhnu druhým rýčem z baráku co jsem právě postavil
    - jde stavět mezi první a druhou lopatou
    - můžu se dvěma lopatama řetězit přes novou chalupu
    - muzu nejdriv postavit a pak teprve pouzit druhou lopatu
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
    - can I use the spade on one hex and build on another that's already mine?
    - I dig here but put the house on a ready forest over there, ok?
    - does the house have to go on the hex I dug
    - can I spend zero spades on my colour, build there and dig elsewhere
    - may I build on my own colour and spend the action's spades on other hexes
    - I take two free spades, dig elsewhere and put the house on a hex that was already mine
  cs:
    - Můžu na domácí pole použít 0 lopat, postavit na něm a lopaty dát jinam?
    - Můžu překopat jedno pole a postavit na jiném?
    - Musím stavět na tom poli, které jsem teraformoval?
    - Smím s lopatou zdarma stavět na poli, které už bylo domácí a které jsem nekopal?
    - Beru akci s rýčem, kopnu tady, ale domek chci támhle na hotový les. Smím?
    - Můžu říct, že na svoje hotové pole dávám nula rýčů, a oba použít vedle?
    - Můžu rýč z akce utratit jinde, než kde stavím?
    - stavim na hotovem poli, muzu k tomu vzit akci s lopatou a kopnout si vedle
    - můžu lopatou kopnout jedno pole a barák dát na jiný, co už má moji barvu?
    - musí domek stát na tom poli který jsem kopal
    - kopnu tady a postavím támhle na hotovým, jde to
    - můžu dát nula lopat na svůj terén, postavit a rýč použít vedle
    - smím v akci s lopatou stavět na poli co jsem nekopal
    - postavím na poli, co už je moje barva, a lopaty z akce použiju vedle
    - vezmu akci s rýči, kopnu jinde a barák dám na hotové pole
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
    - can I build a house with the spade from the cult bonus?
    - can I pay workers on top of the end of round spade
    - I got a cult shovel but need two, can I buy the other
    - may I settle right away after the round reward dig
    - 'End of round spade: may I also put a dwelling there?'
  cs:
    - Smím k lopatě z bonusu z kultu přidat dělníky?
    - Můžu po lopatě z bonusu z kultu postavit usedlost?
    - Jde ve třetí fázi doplatit další lopatu a hned stavět?
    - Za vzduch mi po kole přišel jeden rýč, potřebuju dva. Můžu přihodit tři kostičky?
    - Obři dostali z kultu jen jednu lopatu, můžou si druhou zaplatit?
    - Je lopata za kult normální akce se stavbou?
    - rýč z bodovací destičky na konci kola, můžu doplatit?
    - můžu po lopatě z kultu rovnou postavit barák?
    - jde k rýči z kultu doplatit dělníky
    - na konci kola mám jednu lopatu a potřebuju dvě, můžu dokoupit
    - smím stavět když kopu za bonus z kola
    - můžu ke kultovní lopatě přihodit kostičky
    - můžu k tý lopatě z kultu přihodit tři kostky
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
    - can I spread my cult spades over different hexes?
    - where can I use the end of round shovels
    - does the cult spade have to be next to my buildings
    - can I use the cult spade across the river with my shipping
    - two cult spades, same hex or different ones?
  cs:
    - Na která pole smím použít lopaty z bonusů z kultů?
    - Můžu lopaty z kultu rozdělit na více polí?
    - Kam můžu dát lopatu z konce kola, musí pole přímo sousedit?
    - Mám za kult dva rýče. Musí jít oba na jedno políčko, nebo každý jinam?
    - Dosáhnu rýčem z konce kola přes vodu, když mám loď?
    - Musí rýč za kult na pole hned u mého baráku?
    - dve lopaty z kultu na dva hexy?
    - kam můžu dát lopaty z kultu?
    - musím oba rýče z konce kola dát na jedno pole
    - můžu lopatou z kultu kopat kdekoliv
    - jde kultovní lopata použít přes řeku když mám plavbu
    - tři lopaty za kult, můžu každou jinam
    - musí být pole pro lopatu z kultu u mých budov?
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
    - does a neighbour across the river count for the cheap trading post?
    - what's the difference between direct and indirect adjacency
    - can dwarves tunnel with a cult spade
    - what does shipping adjacency count for
    - What's shipping adjacency good for and what not?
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
    - je soupeř za řekou soused kvůli slevě na obchodku?
    - jaký je rozdíl mezi přímým a nepřímým sousedstvím
    - můžou fakíři letět s lopatou z kultu
    - k čemu všemu se počítá sousedství přes loď
    - platí plavba i pro manu a levnější stanici
    - dostane soused přes řeku manu?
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
    - I'm offered 4 but only have room for 2, what do I pay?
    - my bowls are nearly full, do I still lose the full points
    - do I pay for power I can't actually take
    - only one token can move, is the leech free then
    - Offered 4 but only have room for 1, what do I pay?
  cs:
    - Kolik bodů zaplatím, když můžu reálně získat jen část energie?
    - Soused nabízí 3 energie, ale nevejdou se mi, platím plnou cenu?
    - Platím body i za energii, kterou nepoberu, protože mám plné misky?
    - Mám nárok na čtyři, ale posunout můžu jen dva žetonky. Stojí mě to tři body, nebo jeden?
    - Misky mám skoro protočené a soused staví. Strhnu si body za všechno?
    - Nabízí se mi pět, ale přesunu jen dvě. Kolik ztratím bodů?
    - platim za manu co mi pretece
    - nabízí se mi čtyři many, ale vejdou se jen dvě, kolik platím?
    - mám skoro plný misky, platím body za všechno
    - platím i za manu kterou nepoberu
    - můžu protočit už jen jednu, stojí mě to něco
    - soused mi dává tři a já mám místo na dvě, kolik bodů
    - mám skoro plný misky, platím body za celou nabídku?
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
    - can I take just 1 of the 3 power so it's free?
    - may I leech less to save points
    - is leeching all or nothing
    - can I accept only part of the offer
    - is leech all or nothing
  cs:
    - Můžu si dobrovolně vzít méně energie, abych ušetřil body?
    - Musím vzít všechnu nabízenou energii, nebo jen část?
    - Můžu energii od souseda odmítnout nebo si vybrat, kolik vezmu?
    - Pět many za čtyři body je moc. Nemůžu si líznout jen dvě?
    - Stačila by mi jedna mana zadarmo, musím brát všechny tři?
    - Jde si vzít ze tří many jen jednu?
    - je leech vsechno nebo nic
    - můžu si ze tří many vzít jen jednu, ať neplatím?
    - jde si líznout míň a ušetřit body
    - musím vzít celou nabídku nebo nic
    - můžu přijmout jen kousek energie od souseda
    - chci jen dvě many místo čtyř, jde to
    - nabízí mi čtyři, chci jen dvě
    - musím vzít celou nabídku many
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
    - witches flew in next to me, do I get power?
    - do I leech off the swarmlings' free upgrade
    - he built with a sandstorm beside my temple, do I charge
    - does a house built through a special action give neighbours power
    - the witches rode in beside my temple, do I leech
    - swarmlings upgraded for free next to me, am I offered power
  cs:
    - Získám energii, když vedle mě soupeř staví pomocí speciální akce nebo schopnosti?
    - Mám nárok na manu, když soused postaví usedlost zdarma z pevnosti?
    - Dává let čarodějnic nebo přestavba rybáků sousedům energii?
    - Rybák si vedle mě udělal obchoďák zadarmo z hradu. Točím manu?
    - Nomád vedle mě postavil přes písečnou bouři a tvrdí, že nic nedostanu.
    - Soupeř postavil vedle mě díky pevnosti, mám energii?
    - dava mi manu i domek postaveny pres akci za energii
    - ježibaba přistála vedle mě, točím si manu?
    - beru manu i když rybáci vylepšili zadarmo
    - soused postavil přes speciální akci, mám nárok na energii
    - nomád vedle mě postavil po bouři, dostanu manu
    - trpaslík se protuneloval ke mně a postavil, beru si moc
    - vedle mě přistála čarodějnice, mám nárok na energii
    - nomád vedle mě postavil po bouři, točím manu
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
    - do I need a town to get to 10 on a cult?
    - one town, can I top two cults
    - how many keys for two tens
    - can I reach the top of the track with no key
  cs:
    - Co je potřeba k dosažení desítky v kultu?
    - Potřebuju na každé horní pole jedno město?
    - Můžu na vrchol kultu bez města, bez klíče?
    - Stačí jedno město na desítku ve dvou kultech?
    - V ohni už jsem nahoře a mám jediné město. Můžu dolézt i vodu?
    - Jsem na devítce a nic jsem nezaložil, pustí mě to výš?
    - Proč nemůžu z devítky dál?
    - kolik mest potrebuju na dva vrcholy
    - potřebuju na desítku v kultu město?
    - mám jeden klíč, můžu být nahoře ve dvou kultech
    - bez města se na vrchol kultu nedostanu?
    - kolik měst potřebuju na tři desítky
    - k čemu je klíč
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
    - I'm on 8 with no key, can I still put a priest on the 3 spot?
    - can I send a priest even if I can't move the full steps
    - can I park a priest on the cult just to block when I'm already on top
    - priest would give 3 but I can only go 1, allowed?
    - can I send a priest to block a spot if I can't go up
  cs:
    - Můžu poslat šamana do kultu, i když se nemůžu posunout o tolik polí?
    - Smím dát kněze na trojku, když mi kroky propadnou?
    - Jsem na osmičce nebo devítce a nemám klíč, můžu poslat šamana a popojít o méně?
    - Desítka je zabraná a já jsem na devíti. Můžu tam i tak posadit kněze?
    - Z těch tří kroků udělám jen jeden, můžu to místo zabrat?
    - Můžu tam šamana šoupnout, i když část posunu přijde vniveč?
    - knez na dvojku kdyz jsem na 9 a nemam mesto
    - jsem na osmičce bez klíče, můžu dát kněze na trojku?
    - můžu poslat šamana i když se neposunu o všechny kroky
    - jsem na devítce, můžu tam kněze dát jen abych zabral místo
    - kněz dává tři ale já můžu jen o jedna, smím
    - jde poslat panáčka do kultu kde už jsem nahoře
    - jsem na devítce, můžu přesto dát kněze na místo za tři?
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
    - all four priest spots are full, can I still send one for a single step?
    - can I take just one step and keep the priest in my supply even though spots are free
    - do I have to occupy a spot with my priest
    - is the one step option always there
    - all priest spots are full, can I still advance one
  cs:
    - Můžu poslat šamana do kultu, vrátit ho do zásoby a posunout se o jedno pole?
    - Všechna čtyři místa pro šamany jsou plná, jde se ještě posunout?
    - Musím kněze nechat v kultu, když je tam volné místo, nebo můžu jen o jedna?
    - Pod ohněm už není místo. Je mi tam kněz k ničemu?
    - Nechci o kněze přijít natrvalo, můžu ho jen utratit za jeden stupínek?
    - Můžu kněze jen zahodit za jeden posun?
    - plno pod kultem, jde tam jeste knez za 1
    - všechny místa pro kněze jsou plný, můžu ho poslat aspoň za jeden krok?
    - můžu jít jen o jedna a kněze vrátit do zásoby i když je volno
    - musím kněze v kultu nechat
    - jde šamana zahodit za jeden krok
    - pod kultem je plno, co s knězem
    - musím kněze na kultu nechat, když je tam volno, nebo ho můžu vrátit za jeden krok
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
    - what do I need for a town?
    - are three buildings enough with the sanctuary
    - can I delay founding a town
    - I have value 7 in three buildings, is that a town
    - does Fire 2 make my 6 point cluster a town
    - Can I delay founding a town until the town scoring round?
    - what total do I need for a town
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
    - co potřebuju na město?
    - stačí tři budovy když je mezi nima chrám
    - můžu založení města odložit na příští kolo
    - mám sedm ve třech barácích, je to město
    - kolik baráků musí mít město
    - s ohněm 2 mi na město stačí šest?
    - kolik budov potřebuju na město
    - tři budovy s chrámem za šest, je to město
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
    - do I take a new bonus tile when I pass in round 6?
    - does my scroll still score in the last round
    - can I grab a card for its coins on my final pass
    - last round pass, do I get the points on the booster
    - do I pick a new booster in round 6
  cs:
    - Co se děje s bonusovými svitky v posledním kole?
    - Dostanu v posledním kole body za pasování?
    - Beru si při posledním pasování nový svitek s penězi?
    - Je šesté kolo a končím. Můžu si vzít kartičku, na které leží mince?
    - Hra končí, vyplatí mi bonusovka ještě body za domky?
    - Boduje mi svitek za obchoďáky i v šestém kole?
    - v poslednim kole si pri pasu neberu nic?
    - bere se v posledním kole nová bonusovka?
    - boduje svitek i při posledním pasu
    - můžu si v šestým kole vzít svitek kvůli penězům
    - dostanu v závěrečném kole body ze svitku
    - co se svitkem když pasuju naposled
    - boduje svitek i v posledním kole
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
    - does the +1 shipping card work for my cult spade?
    - can I use the boat bonus tile at the end of the round
    - what does BON4 do
    - when does the shipping scroll apply
    - does the +1 shipping scroll help my end of round spade
  cs:
    - Můžu použít svitek s plavbou při lopatách z bonusů z kultů?
    - Platí plavba +1 ze svitku i na konci kola?
    - Kdy funguje bonusová plavba?
    - Držím kartičku s lodí a vlastní plavbu nemám. Dostanu se rýčem za kult přes vodu?
    - Právě jsem si při pasu vzal lodičku, platí už pro lopaty mezi koly?
    - Můžu s půjčenou lodičkou ze svitku kopat za řekou i po konci kola?
    - plati +1 plavba pri bonusech z kultu
    - platí svitek s lodičkou i na lopatu z kultu?
    - můžu bonusovku s plavbou použít na konci kola
    - co dělá BON4
    - kdy funguje svitek s plavbou
    - dosáhnu s lodí ze svitku na pole pro kultovní rýč
    - můžu s lodním svitkem kopat přes řeku v úklidu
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
    - my bowls are full and he's building, can I quickly convert first?
    - can I trade power for coins on someone else's turn
    - can I convert in the middle of my action
    - can I cash in power during income so it doesn't overflow
    - Can I convert in the middle of income so I don't waste power?
  cs:
    - Kdy můžu měnit energii na peníze, dělníky nebo šamany?
    - Můžu konvertovat mimo svůj tah?
    - Smím směnit energii během akce, abych o ni nepřišel?
    - Získávám víc energie, než se vejde, všechna je ve třetí sféře, můžu ji mezitím utratit?
    - Město mi dává osm many a vejdou se čtyři. Můžu si v půlce koupit peníze a dotočit zbytek?
    - Hraje soupeř a já mám třetí misku plnou. Smím si rychle vzít dělníka, než si přitočím?
    - Můžu mezi dvěma zisky many vybrat třetí misku?
    - jde menit suroviny uprostred akce
    - mám plnou trojku a soused staví, můžu honem utratit manu za peníze?
    - můžu směňovat když nejsem na tahu
    - jde měnit manu uprostřed akce
    - můžu při příjmu proměnit manu aby mi nepřetekla
    - kdy můžu dělat směny
    - můžu utratit manu, než si vezmu tu od souseda?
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
    - can I burn power at the end for extra coins?
    - is sacrificing allowed in final scoring
    - game's over, can I still burn bowl 2 for points
    - may I torch my mana when we count up
    - burning power during final scoring, allowed?
  cs:
    - Můžu při závěrečném bodování obětovat energii kvůli penězům?
    - Smím na konci hry spálit zbylou manu a směnit ji na body?
    - Dohráli jsme a mám šest many ve druhé misce. Udělám z ní ještě prachy?
    - Při sčítání zbytků na konci, můžu ještě pálit?
    - Co s manou ve druhé misce po konci hry?
    - muzu v zaveru spalit energii kvuli bodum
    - můžu při závěrečným počítání ještě pálit?
    - jde po konci hry obětovat manu na peníze
    - hra skončila, můžu spálit druhou misku kvůli bodům
    - smí se pálit ve finálním bodování
    - můžu nakonec propálit energii na mince
    - smím si na úplným konci spálit manu kvůli bodu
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
    - I have two separate clusters, do both score?
    - can I take first and third place for area
    - does only my biggest group count
    - can one player score two networks
    - I have two separate networks, do they add up
  cs:
    - Můžu při bodování propojených budov dostat body za více svých oblastí?
    - Boduje i moje druhá největší oblast?
    - Sčítají se dvě nespojené skupiny budov?
    - Mám devět baráků tady a šest tam, ostatní pět. Beru 18 i 12?
    - Moje říše je rozpadlá na dva kusy, který se na konci počítá?
    - Dostanu za druhou skupinu baráků taky body?
    - muzu byt v uzemi prvni i treti
    - mám dvě oddělený skupiny, bodují obě?
    - můžu být v území první i třetí
    - počítá se jen moje největší oblast
    - sčítají se mi na konci dva shluky baráků
    - dostanu body i za druhý území
    - můžu být v oblastech první i třetí zároveň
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
    - I'm on 8 in fire, take Fire 2 and it founds a town, do I reach 10?
    - does the key from the town come in time for the favor's steps
    - Fire 2 makes my town, can I use that key at once
    - no key yet, but the fire favor gives me a town, top spot?
    - Fire 2 makes my town, does the key arrive before the two steps?
  cs:
    - Můžu destičkou Oheň 2 založit město a klíč hned použít na desítku?
    - Jsem v kultu ohně na osmičce bez klíče, dostanu se s prémiovou destičkou na vrchol?
    - Získám klíč z města okamžitě, ještě před posunem z destičky?
    - Oheň na osmi, žádný klíč, budovy za šest a beru ohnivý ovál. Skončím na devítce, nebo desítce?
    - Co je u Ohně 2 dřív, kroky, nebo město?
    - Založí mi ohnivá přízeň město dřív, než se posunu?
    - ohen 2 + mesto + desitka naraz?
    - mám osm v ohni, beru oheň 2 a vznikne mi město, dojdu na deset?
    - stihnu klíč z města použít na kroky z ohnivý dvojky
    - oheň dva mi založí město, platí klíč hned
    - nemám klíč ale ta ohnivá přízeň mi udělá město, můžu nahoru
    - co je dřív, klíč nebo kroky z destičky oheň 2
    - stihnu s klíčem z ohně 2 rovnou desítku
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
    - chaos magicians take two favors, which one resolves first?
    - can I choose the order of my two tiles as CM
    - can mages take Fire 2 first and then use the key for the other favor
    - are the magicians' two favors simultaneous
  cs:
    - Můžu si za mágy vybrat pořadí dvou prémiových destiček?
    - Kterou ze dvou destiček vyhodnotí mágové jako první?
    - Za mágy beru dvě přízně. Můžu nejdřív tu na město a s klíčem pak tu vodní?
    - 'Mágové: platí oba ovály naráz, nebo po jednom?'
    - Chaos bere dvě přízně, záleží na pořadí?
    - magove, muzu nejdriv ohen 2 a pak druhou
    - v jakým pořadí mágové vyhodnotí dvě přízně?
    - můžu si za chaosáky vybrat která destička bude první
    - můžou mágové vzít nejdřív oheň 2 a pak druhej ovál
    - platí obě destičky mágů naráz nebo postupně
    - záleží u mágů na pořadí destiček
tm/1.10c:
  needs: [darklings priest, town]
  en:
    - Can Darklings convert the workers of a town tile into priests with the stronghold that founded the town?
    - Which comes first for the Darklings, the town tile or the stronghold exchange?
    - My black castle completes a city and I have one worker. Can I take the 2 worker tile and get three priests?
    - Can Darklings ordain the cubes they just got from the town?
    - 'Darkling SH founds a town: town workers first, then priests?'
    - can the TW2 cubes be used for the darkling swap
    - darkling stronghold founds a town, can the town's two workers become priests?
    - can darklings take the town tile before the stronghold swap
    - which comes first for darklings, town or ordination
    - may I ordain the workers I just got from the town tile
  cs:
    - Můžou temnojedi dva dělníky z destičky města okamžitě směnit na šamany?
    - Zakládám město pevností temnojedů, v jakém pořadí to vyhodnotím?
    - Černý hrad mi dokončí město a mám jednu kostičku. Vezmu žeton se dvěma dělníky a mám tři kněze?
    - Můžou temnojedi vysvětit dělníky, které právě dostali za město?
    - Stihnou temnojedi proměnit dělníky z města na šamany?
    - temnojedi pevnost + mesto, co driv
    - pevnost temnojedů mi založila město, můžu dělníky z něj hned vyměnit za kněze?
    - můžou temnojedi vzít destičku města před výměnou
    - co je u temnojedů dřív, město nebo pevnost
    - jdou kostičky z města rovnou vysvětit
    - temnojed dostal z města dva dělníky, smí z nich udělat šamany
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
    - can dwarves tunnel to a hex right next door just for the 4 points?
    - can I fly the carpet somewhere I could reach normally
    - may I choose to tunnel when I don't need to
    - fakirs flying to an adjacent hex for VP, legal?
    - Can fakirs choose to fly to a neighbouring hex for the points?
  cs:
    - Můžu použít tunel nebo koberec na pole, které sousedí s mou budovou?
    - Smí trpaslíci tunelovat na sousední pole kvůli bodům?
    - Můžou fakíři letět někam, kam se dostanou i jinak?
    - Pole se dotýká mého domku, ale klidně dám kněze za koberec a čtyři body. Jde to?
    - Dosáhnu tam i bez tunelu, můžu ho přesto zaplatit?
    - Smím letět na pole, se kterým už sousedím?
    - tunel na sousedni hex za body?
    - můžu tunelovat i tam kam dosáhnu normálně?
    - smí fakír letět na sousední pole jen pro body
    - jde si zaplatit tunel i když ho nepotřebuju
    - pole mám hned u baráku, můžu na něj kobercem
    - může trpaslík brát 4 body za pole vedle sebe
    - můžu tunelovat i tam kam normálně dosáhnu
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
    - one of my houses touches the hex, can I tunnel to it from another one?
    - can I say I'm flying from the farther building
    - the hex is next to my temple but two away from my dwelling, tunnel?
    - can I pick which building the tunnel starts from
  cs:
    - Můžu letět od budovy, která s cílem nesousedí, když s ním sousedí jiná moje budova?
    - Smím tunelovat z jiného, vzdálenějšího domku, i když mám jeden hned vedle pole?
    - Můžu si vybrat, od které budovy tunel povede?
    - Svatyně s polem sousedí, ale já tvrdím, že tunel vede z domku ob jedno. Mám body?
    - Můžou fakíři dělat, že startují z té zadní budovy, a tu bližší ignorovat?
    - Z jednoho baráku je to vedle, z druhého ob pole. Můžu tunel?
    - kdyz poletim z jine budovy, tak to nesousedi, ne?
    - s polem sousedí jeden můj barák, můžu tam tunelovat z jinýho?
    - můžu říct že letím z tý vzdálenější budovy
    - pole je u mý svatyně ale ob jedno od domku, jde tunel
    - můžu si vybrat odkud tunel vede
    - co když tunel vedu z druhý budovy která nesousedí
tm/2.1c:
  needs: [leap leaper]
  en:
    - Can I tunnel twice in one action?
    - How many times can I use the carpet in a single turn?
    - With two free spades from the power action, can I tunnel to two hexes?
    - Can Fakirs with the stronghold skip two hexes, and reach two targets?
    - Can I chain several flights in the same action?
    - I have two shovels and two priests. One flight left, one flight right, 8 VP?
    - 'Dwarves with ACT6: a tunnel for each spade?'
    - Two carpet rides in one go?
    - double spade with dwarves, can both hexes be tunnelled to
    - can I tunnel twice with the double spade?
    - two carpet flights in one action, allowed
    - can fakirs with the stronghold fly to two different hexes
    - can I chain tunnels in one turn
    - two tunnels in one action?
  cs:
    - Jdou dva tunely v jednom tahu?
    - Můžu tunel nebo koberec použít několikrát během jedné akce?
    - Můžou fakíři s akcí za 6 energie letět na dvě různá pole?
    - Kolik polí přeskočí fakíři s pevností a na kolik cílů?
    - Mám dva rýče a dva kněze. Jeden let doleva, druhý doprava, osm bodů?
    - 'Trpaslíci s dvojitou lopatou: ke každému rýči jeden tunel?'
    - Můžou fakíři s hradem doletět na dvě místa v jednom tahu?
    - dva tunely jednou akci?
    - můžu s dvojlopatou tunelovat dvakrát?
    - jdou dva lety kobercem v jedný akci
    - může fakír s pevností letět na dvě různý pole
    - kolik tunelů můžu udělat za tah
    - můžu se dvěma rýči podkopat na dvě místa
    - můžou fakíři s dvojlopatou doletět na dvě různá pole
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
    - can I pay for a tunnel, take the points and do nothing there?
    - may I fly just for the 4 VP without digging
    - do I have to build or dig after tunnelling
    - empty carpet ride for points?
    - tunnel without building or digging, still 4 VP?
  cs:
    - Můžu použít koberec, aniž bych na cílovém poli teraformoval nebo stavěl?
    - Smí trpaslíci zaplatit tunel jen kvůli bodům a nic nepostavit?
    - Musím po přeletu něco postavit nebo překopat?
    - Zbyly mi dvě kostičky. Můžu si za ně koupit čtyři body tunelem a pole nechat být?
    - Můžu se na koberci jen proletět a na poli nic nezměnit?
    - Můžu se podkopat a nekopnout ani nepostavit?
    - let jen pro body bez stavby?
    - můžu si zaletět kobercem jen pro body a nic nepostavit?
    - musím po tunelu kopat nebo stavět
    - jde tunel naprázdno
    - zaplatím dva dělníky, vezmu 4 body a konec, jde to
    - může fakír jen tak letět a nic tam neudělat
    - můžu zaplatit koberec jen pro body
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
    - can I tunnel to the same hex again next turn and score again?
    - I flew there to dig, do I pay again to build
    - do I get 4 points each time for the same spot
    - can I dig one step per turn through the tunnel to farm points
    - can dwarves farm the same hex for tunnel points
  cs:
    - Můžu na jedno pole tunelovat vícekrát během více akcí, abych získal více bodů?
    - Dostanou fakíři body za opakovaný let na stejné pole?
    - Můžu totéž pole kopat postupně v několika tazích a pokaždé bodovat tunel?
    - Teď jeden rýč, příště druhý a pak domek, vždycky tunelem. Je to dvanáct bodů?
    - Lítá pořád na to samé pole a pokaždé jen kopne. Není to podvod?
    - Můžu jedno políčko dojit tunelem víc tahů po sobě?
    - letim tam podruhe, dostanu znova body
    - můžu na to samý pole letět znova a zas mít body?
    - minule jsem tam tunelem kopal, platím tunel znovu když stavím
    - dostanu 4 body pokaždé za stejný políčko
    - můžu kopat tunelem po jednom rýči ve víc tazích
    - jde tunel na jedno místo opakovat
    - dostanu 4 body pokaždý, když na to samý pole tuneluju znovu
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
    - can I start a tunnel from the far end of my bridge?
    - does a bridge extend my shipping
    - can I tunnel to a hex my bridge already reaches
    - can the carpet take off from the empty hex across the bridge
  cs:
    - Můžu přeskočit pole spojené mostem a dostat se o jedno dál?
    - Počítá se plavba nebo let od konce mostu?
    - Smí trpaslíci stavět tunel na pole za mostem?
    - Můj most končí na prázdném poli. Můžu se odtamtud podkopat o kus dál?
    - Na to pole mi vede most, dostanu za něj jako trpaslík čtyři body?
    - Můžu sečíst most a tunel?
    - prodlouzi mi most dolet koberce
    - můžu tunelovat od druhýho konce mostu?
    - prodlouží mi most plavbu
    - jde tunel na pole kam už mi vede most
    - může koberec startovat z prázdnýho pole za mostem
    - můžu přeskočit políčko za mostem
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
    - do halflings score a spade they can't use?
    - my hobbit spade has nowhere to go, still a point
    - halflings only used two of three spades, how many VP
    - point for getting the spade or for using it as halflings
    - do halflings score for wasted spades
  cs:
    - Dostanou půlčíci body za lopatu, kterou nemůžou použít?
    - Musí půlčíci lopatu využít, aby za ni měli bod?
    - Hobiti postavili hrad, ale udají jen dva rýče ze tří. Dva body, nebo tři?
    - Půlčíci jsou zavření a přišel jim rýč z kultu. Mají bod i tak?
    - Mají půlčíci bod za rýč, který propadne?
    - hobiti, body za ziskanou nebo pouzitou lopatu
    - má půlčík bod i za lopatu kterou nepoužil?
    - hobitům propadl rýč, dostanou za něj bod
    - půlčíci využili jen dvě lopaty ze tří, kolik mají bodů
    - nemám za půlčíky kde kopat, beru aspoň body
    - boduje půlčíkům lopata co zůstala ladem
    - půlčíci a lopata co nejde použít, je za ni bod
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
    - do alchemists get power for a spade they don't use?
    - alchemist with stronghold wastes a cult spade, still 2 power
    - nowhere to dig as alchemists, do I charge anyway
    - is the alchemists' power for receiving or using the shovel
  cs:
    - Získají alchymisté s pevností energii i za lopatu, kterou nemůžou použít?
    - Musí alchymisti lopatu využít, aby dostali 2 energie?
    - Alchymisti vzali dva rýče a kopli jen jednou. Dvě many, nebo čtyři?
    - Mám za alchymisty hrad a rýč, který nemám kam dát. Točím?
    - Točí alchymisti i za rýč, co jim propadl?
    - alchymiste, mana za lopatu bez kopani?
    - dostane alchymista manu za nevyužitej rýč?
    - alchymistům s pevností propadla lopata z kultu, točí si
    - nemám za alchymisty kam kopnout, mám ty dvě many
    - musí alchymista lopatu použít aby dostal energii
    - je mana alchymistů i za zahozenou lopatu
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
    - is the mermaids' town tile on the river a building?
    - does the tile in the river block my shipping
    - can I sail through the mermaid town marker
    - do mermaids leech from the river tile
    - does the mermaid town marker block shipping
  cs:
    - Blokuje žeton města na řece sousedství nebo plavbu?
    - Počítá se destička mořských panen na řece jako budova?
    - Je přeskočené pole řeky součástí města?
    - Modrá má žeton města ve vodě. Počítá se jí do sítě jako barák navíc?
    - Přeruší mi ten žeton v řece cestu lodí?
    - Zavře žeton panen řeku ostatním?
    - je to pole s mestem na rece porad reka
    - je žeton města na řece budova?
    - blokuje destička mořskejch panen na řece plavbu
    - můžu proplout přes žeton města panen
    - berou panny manu za destičku na vodě
    - počítá se ten žeton v řece do největší oblasti
    - můžu plout přes řeku, kde leží žeton města panen
tm/2.4b:
  needs: [mermaids river, town]
  en:
    - Can Mermaids found a town over a river space adjacent to another town of theirs?
    - Can I use the same river space for a second town?
    - The river hex that I want to skip borders my existing town, can I found a new one?
    - The only water hex linking my new group also touches my first city. Can Mermaids still do it?
    - Two mermaid towns sharing one bit of river?
    - 'Mermaids: the skip hex borders my other city, problem?'
    - can two of my river towns touch the same water
    - can mermaids use a river hex that touches their other town?
    - second mermaid town over a river next to the first
    - the river space borders my existing town, can I skip it for a new one
    - can two mermaid towns share a river hex
  cs:
    - Můžu založit město přes pole řeky, které sousedí s jiným mým městem?
    - Smí mořské panny přeskočit řeku vedle svého už založeného města?
    - Jediná voda, co spojuje moje nové domky, se dotýká i mého starého města. Můžu za panny založit další?
    - Dvě města mořských panen přes stejný kus řeky?
    - Vadí, že se pole řeky pro nové město dotýká mého starého?
    - panny, mesto pres reku hned u jineho meho mesta
    - můžou panny založit město přes řeku, která sousedí s jejich jiným městem?
    - druhý město panen přes vodu hned u prvního, jde to
    - pole řeky se dotýká mýho starýho města, můžu přes něj založit nový
    - můžou dvě města panen sdílet jedno pole řeky
    - vadí že u tý řeky už jedno město mám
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
    - do Auren need a town to use their stronghold action?
    - what does the bracket in the Auren stronghold text mean
    - can Auren go to 10 with the stronghold and no key
    - Auren without a city, can I still take the two steps
  cs:
    - Co znamená závorka o městě u pevnosti víl?
    - Musí mít víly založené město nebo klíč pro postup na desítku?
    - Na desce víl stojí, že musím mít město. Do té doby akci nesmím?
    - Víly jsou na osmi a klíč už utratily. Kam dojdou pevností?
    - Můžou víly pevností až na vršek, když nemají město?
    - co ta poznamka o meste u vil
    - potřebují víly na akci pevnosti město?
    - co znamená ta závorka u pevnosti víl
    - můžou aureni pevností na desítku bez klíče
    - nemám za víly město, můžu ty dva kroky
    - proč se u víl píše že musím mít založeno město
tm/2.5b:
  needs: [auren stronghold, auren cult]
  en:
    - Can the Auren split the two stronghold steps between two cults?
    - Can the Auren advance one step each in different cults?
    - Must the Auren take both steps in the same cult, or can they move only one?
    - With the Auren castle I need one in earth and one in air. Can I?
    - Auren at 9 can use only one step. Does the spare go on another track?
    - 'Auren: 1 fire 1 water?'
    - do the fairies have to put both steps in one cult
    - can Auren split their two steps between cults?
    - one in earth and one in air with the Auren stronghold
    - must both Auren steps go on the same track
    - can Auren take only one of the two steps
    - Auren action split across two tracks?
  cs:
    - Smím pevností víl postoupit o jedna ve dvou různých kultech?
    - Musí víly dát oba kroky do jednoho kultu?
    - Z hradu víl potřebuju jedničku v zemi a jedničku ve vzduchu. Jde to?
    - Víly využijí jen jeden krok, můžou ten zbylý dát jinam?
    - Víly, jeden krok sem a jeden tam?
    - jde akce vil rozdelit
    - můžou aureni dát jeden krok do země a druhej do vzduchu?
    - musí oba kroky víl do stejnýho kultu
    - jde akce pevnosti víl rozdělit
    - můžu za víly posunout dva kulty o jedna
    - smí víla využít jen jeden ze dvou kroků
    - 'víly: jeden krok vzduch, jeden země?'
tm/2.6a:
  needs: [giants]
  en:
    - Can Giants transform their home terrain?
    - Can Giants terraform into a terrain other than wasteland, to block someone?
    - Do Giants always pay two spades and always end on their own colour?
    - What can the Giants do with a single spade?
    - As Giants can I spend two spades to make a lake into swamp, just to spite him?
    - 'Giants next to an empty red hex: can they dig it away for spade points?'
    - Can Giants make anything but wasteland?
    - giants redigging their own red hex?
    - can giants turn a hex into anything but wasteland?
    - can giants wreck a spot to a colour that isn't theirs
    - may giants dig up their own red terrain
    - can giants terraform to block someone
    - can giants turn wasteland into something else
  cs:
    - Smí obři teraformovat svůj domácí terén?
    - Můžou obři překopat pole na jiný než domácí terén?
    - Jak teraformují obři, vždy za dvě lopaty na pustinu?
    - Můžu za obry dát dva rýče a udělat z jezera bažinu, jen natruc?
    - Obři mají vedle prázdnou pustinu, můžou ji rozkopat?
    - Umí obři udělat i jinou než svou barvu?
    - obr chce prekopat vlastni teren
    - můžou obři kopat na jinou barvu než svoji?
    - smí obr překopat vlastní pustinu
    - můžou obři soupeři zkazit pole na žlutou
    - musí obři vždycky kopat na červenou
    - jde za obry udělat z lesa jezero
    - můžou obři udělat z pole poušť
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
    - can giants use their stronghold across the river?
    - does the sandstorm work over a bridge
    - what's a reachable hex for the giants
    - can nomads sandstorm with shipping
    - what does reachable mean on the giants' board
  cs:
    - Co je dosažitelné pole u pevnosti obrů?
    - Můžou obři použít pevnost přes plavbu nebo most?
    - Funguje písečná bouře z pevnosti nomádů přes most nebo přes řeku?
    - Obři mají loď. Dosáhne kopání z hradu na druhý břeh?
    - Nomád má na to pole most a chce z něj pevností udělat poušť.
    - Dosáhne písečná bouře přes vodu?
    - musi byt pole pro akci obru hned vedle
    - můžou obři použít pevnost přes řeku?
    - funguje písečná bouře přes most
    - co je dosažitelné pole u obrů
    - můžou nomádi bouřit přes vodu s plavbou
    - musí pole pro akci obrů přímo sousedit
    - dosáhnou obři akcí z pevnosti lodí
tm/2.7a:
  needs: [darklings]
  en:
    - Do Darklings get 2 points whenever they use a spade?
    - Do Darklings score for free spades from a power action, a bonus card or a cult bonus?
    - Do Darklings get VP only when they dig with a priest?
    - Black took the free shovel and added a priest for the second step. 2 VP or 4?
    - Do my Darklings score for the spade on my scroll?
    - 'Darklings with the 6 power dig: 4 VP?'
    - do darklings score the end of round shovel
    - do darklings get 2 points for a power action spade?
    - does a cult spade score the darklings' 2 VP
    - darklings with the bonus card shovel, points?
    - do darklings score for every spade or just priests
    - 'darklings with ACT6: four points?'
  cs:
    - Dostanou temnojedi dva body za každou lopatu, kdykoli teraformují?
    - Mají temnojedi body za lopatu z akce za energii nebo ze svitku, bez šamana?
    - Temnojed vzal rýč za manu a druhý zaplatil knězem. Dva body, nebo čtyři?
    - Bodují temnojedi i rýč z bonusovky?
    - Dostanou temnojedi body, když kopou bez kněze?
    - temnojed a lopata ze svitku, 2 body?
    - mají temnojedi dva body i za lopatu z akce za manu?
    - boduje temnojedům rýč z kultu
    - dostane temnojed body za lopatu ze svitku
    - berou darklingové body za každou lopatu nebo jen za kněze
    - kopu za temnojedy lopatou zdarma, mám 2 body
    - maj temnojedi body za rýč z kultu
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
    - do cultists get their step when they upgrade?
    - does the cultist ability trigger only on new houses
    - I upgraded to a temple as cultists and he leeched, cult step?
    - what counts as building activity for cultists
    - does upgrading count as building for cultists
  cs:
    - Počítá se okultistům jako stavební činnost i vylepšení budovy?
    - Posunou se okultisté v kultu, když si soupeř vezme energii za přestavbu?
    - Předělal jsem domek na obchoďák a soused si vzal manu. Lezu za kultisty nahoru?
    - Mají okultisti krok jen za nové domky?
    - Platí schopnost okultistů i u přestavby?
    - kultiste, krok i za upgrade?
    - mají kultisti krok i za vylepšení?
    - platí schopnost okultistů jen na nový domky
    - přestavěl jsem za kultisty na svatyni a soused vzal manu, posunu se
    - co je stavební činnost u okultistů
    - spouští upgrade okultistům posun v kultu
    - platí kultistům schopnost i při přestavbě
tm/action.power:
  en:
    - Can two players use the same power action in one round?
    - someone already took the 7 coins action, can I take it too?
    - can two players use the same power action in one round
    - what are the power actions on the board
    - how much power is the priest action
    - is the double spade still available after he used it?
    - do I pay the purple actions from bowl 3
    - can I use the same power action twice
    - what does ACT4 do
    - the action has an X on it, is it blocked for everyone
    - how much is the two workers action
    - can I do several different power actions in a round
    - Anna grabbed the priest for 3 power, is it gone for me this round?
    - how often can each power action be used
    - what does ACT5 give
    - what is ACT1
    - what are the six power actions
    - how much power is the bridge action
    - what does the double spade action cost
    - Somebody already covered the priest action on the board, is it gone for this round?
    - Anna took the two-worker action before me, do I have to wait for the next round
    - can I burn power to afford a power action
    - can I take two different power actions in one round
    - Are the purple actions along the bottom first come first served?
    - Tom used the 6 power spades, can I use them too if I pay?
  cs:
    - Může stejnou akci za energii použít i další hráč?
    - soused už vzal akci na sedm peněz, můžu ji vzít taky?
    - může stejnou akci za manu použít víc hráčů v jednom kole
    - jaké jsou akce za energii dole na plánu
    - kolik many stojí akce na kněze
    - dvojlopata je zakrytá, můžu na ni ještě jít?
    - z které misky se platí akce na plánu
    - můžu tu samou akci za moc dvakrát za kolo
    - co dělá ACT3
    - kolik stojí ta akce se dvěma dělníkama
    - je ta fialová akce jen pro jednoho za kolo
    - někdo mi vyfoukl akci s mostem, mám smůlu?
    - Pepa si vzal rýč za čtyři many, můžu po něm?
    - kolikrát za kolo jde akce za moc
    - co je ACT6
    - kolik stojí sedm zlatých za manu
    - jaké jsou akce za energii
    - kolik many stojí most
    - za kolik je akce na kněze
    - Jirka už si vzal těch sedm zlatejch za manu, můžu si je vzít taky?
    - kolik many stoji akce na dva delniky
    - je akce na plánu po použití zakrytá pro všechny
    - kolik stojí akce na sedm peněz
    - můžu si v jednom kole vzít víc akcí za manu
    - Petr mi vyfoukl akci s dvěma rýčema, to ji fakt tohle kolo už nikdo nesmí?
    - hele, ta akce s mostem je už zakrytá křížkem, fakt ji nemůžu?
tm/action.special:
  en:
    - How often can I use my stronghold's special action?
    - how often can I use my stronghold action
    - can I use the action on my bonus card twice in a round
    - does the orange octagon action take my whole turn
    - can someone else use the special action on my favor tile
    - is the water 2 cult step once per round or once per game
    - can I use the stronghold action in the same round I built it
    - what is a special action
    - does using the spade on my scroll count as my action
    - do special actions cost anything
    - I have two special actions, can I use both this round
    - already used the spade on my booster, can I go again this round?
    - is the favor tile's action once a round
    - do I cover my stronghold action after using it
    - Does using the orange action on my bonus tile take up my whole turn?
    - can an opponent use the action on my favor tile
    - is the cult step on the bonus card once per round or once per game
    - I have the spade scroll and a stronghold, may I use both in a round
    - how often can I fire my stronghold's action
  cs:
    - Kolikrát za kolo můžu použít speciální akci pevnosti?
    - jak často můžu použít akci pevnosti
    - můžu akci ze svitku použít dvakrát za kolo
    - je ta oranžová osmiúhelníková akce celej tah?
    - může soupeř použít speciální akci z mojí destičky
    - krok v kultu z vody 2 je jednou za kolo nebo za hru
    - můžu akci pevnosti použít hned v kole kdy ji postavím
    - co je speciální akce
    - počítá se lopata ze svitku jako moje akce
    - mám dvě zvláštní akce, můžu v jednom kole obě
    - kolikrát za kolo jde zvláštní akce z bonusovky
    - už jsem pevnost tohle kolo použil, můžu znova?
    - je akce na oválu jednou za kolo
    - zakrývá se akce na svitku po použití
    - muzu akci ze svitku pouzit dvakrat za jedno kolo
    - kolikrát za kolo smím použít oranžovou akci
    - může soupeř použít akci z mý destičky
    - je použití akce z pevnosti celý můj tah
    - mám destičku s krokem v kultu, kolikrát ji smím použít
tm/adjacent.direct:
  en:
    - what does directly adjacent mean
    - are two hexes joined by a bridge directly adjacent
    - does a bridge make us neighbours
    - do hexes have to share an edge to be direct neighbours
    - is the hex across the river directly adjacent if there is no bridge
    - does an opponent's bridge make the hexes adjacent
    - what counts as touching
    - are buildings on both ends of a bridge next to each other
    - do two hexes that only touch via my bridge count as directly adjacent
    - what exactly counts as directly adjacent
    - are two hexes on opposite banks neighbours without a bridge
    - does somebody else's bridge make hexes adjacent
  cs:
    - co znamená přímo sousedit
    - sousedí pole spojená mostem přímo?
    - dělá z nás most sousedy
    - musí mít pole společnou hranu aby sousedila
    - je pole za řekou přímý soused když tam není most
    - co je přímé sousedství
    - bere se přes most jako hned vedle
    - počítají se baráky na obou koncích mostu jako sousední
    - dělá most ze dvou polí přímé sousedy?
    - co se bere jako přímý soused
    - sousedí pole, co se dotýkají hranou
    - platí cizí most pro sousedství i mně
tm/adjacent.indirect:
  en:
    - what does indirectly adjacent mean
    - how many river spaces can I cross with shipping 2
    - how does shipping work
    - can I build across the river with no shipping
    - do I count river hexes along the river or straight across
    - with shipping 1 can I get over two water hexes
    - can my boat go round a bend in the river
    - how far do my ships take me
    - can I sail under somebody's bridge
    - there's one river hex between us and I have shipping 1, can I build there?
    - what does shipping 3 let me reach
    - does the river count as one space
    - with shipping 1 how far down the river can I settle
    - can I ship along the river rather than straight across
    - with shipping 2 can I skip two river hexes
    - does shipping let me jump over land
    - what does shipping actually let me do
  cs:
    - co je nepřímé sousedství
    - přes kolik polí řeky se dostanu s plavbou 2
    - jak funguje plavba
    - můžu stavět za řekou když nemám lodičku
    - počítají se pole řeky po proudu nebo jen napříč
    - mám loď na jedničce, dostanu se přes dvě políčka vody?
    - jak daleko dopluju
    - můžu plout podél řeky i do zatáčky
    - k čemu je vlastně loď
    - mezi náma je jedno pole řeky a mám plavbu 1, dostanu se tam?
    - kam dosáhnu s lodí 3
    - jak se počítá vzdálenost po řece
    - mám loď na dvojce, přes kolik polí řeky se dostanu?
    - můžu plout po řece podél břehu
    - na co mi stačí plavba jedna
    - dá se lodí přeskočit i pevnina
    - dá se lodí přeplout přes dvě vody, když mám plavbu jedna?
tm/adjacent.reach:
  en:
    - which hexes are in my reach
    - can I build anywhere on the map
    - does a new house have to be next to one of my buildings
    - can I expand from an opponent's building
    - what does reachable mean
    - does an empty hex I terraformed extend my reach
    - can I start a second settlement on the far side of the board
    - how far from my buildings may I build
    - do I get reach from a temple too or just dwellings
    - can I build on my colour on the other side of the map?
    - must I always build next to myself
    - can I dig a hex two away from my house
    - can I build anywhere on my colour or only near my buildings
    - which hexes am I allowed to expand to
    - do I have to build next to my own stuff
  cs:
    - na která pole dosáhnu
    - můžu stavět kdekoliv na mapě
    - musí být novej domek vedle mojí budovy
    - můžu se rozšiřovat od soupeřovy budovy
    - co znamená v dosahu
    - prodlouží mi dosah prázdné překopané pole
    - můžu začít stavět na druhým konci mapy
    - jak daleko od svých baráků smím stavět
    - kam všude můžu expandovat
    - můžu postavit na svý barvě úplně jinde na mapě?
    - musím vždycky stavět u sebe
    - můžu kopat ob pole od baráku
    - můžu stavět na druhým konci mapy, když je to moje barva
    - kam až smím stavět od svých budov
    - musí nový domek navazovat na moje stavby
    - to pole je ode mě přes dvě políčka souše, můžu tam?
tm/bridge.place:
  en:
    - Where can I build a bridge?
    - where can I put a bridge
    - do I need a building at both ends of a bridge
    - can I build a bridge with none of my houses next to it
    - can a bridge go anywhere over the river or only on the marked spots
    - can I bridge to an opponent's hex
    - can two bridges share one spot
    - how do I build a bridge
    - can the other end of the bridge be empty
    - can I move a bridge later
    - took the bridge action but have no house on that bank, can I place it?
    - is one building enough for a bridge
    - can I put my bridge between two other players
    - Can a bridge go anywhere on the river or only on the marked spots?
    - may I build a bridge when the other side belongs to an opponent
    - does it matter what is on the other end of a new bridge
    - can a bridge span two river spaces
    - Does the far end of the bridge have to be empty?
  cs:
    - Kde můžu postavit most a potřebuju u něj budovu?
    - kam můžu dát most
    - musím mít budovu na obou koncích mostu
    - jde postavit most když u něj nemám žádnej barák
    - může most kamkoli přes řeku nebo jen na vyznačená místa
    - můžu vést most k soupeřovu poli
    - můžou být dva mosty na jednom místě
    - jak se staví most
    - může být na druhý straně mostu prázdno
    - stačí mít domek na jednom břehu abych položil můstek
    - vzal jsem most, ale na břehu nic nemám, můžu ho tam dát?
    - musí můstek navazovat na můj barák
    - můžu postavit most mezi dva cizí domky
    - musim mit na obou koncich mostu barak?
    - musí být na druhé straně mostu volno
    - kam se smí položit most
    - stačí mi k mostu budova na jednom břehu
    - může soupeř postavit most tam, kde už jeden je?
tm/build.dwelling:
  en:
    - how much does a dwelling cost
    - what do I pay for a house
    - can I build two dwellings in one action
    - can I put a house on a hex that already has a building
    - what do I need to build a dwelling
    - can I place a second house in the same turn if I can afford it
    - price of a dwelling for engineers
    - can two players build on the same hex
    - can I build a house on the river
    - does a house have to go on my own colour
    - the hex is my colour, what's the house going to set me back?
    - can I plop down two huts at once
    - how many houses per action
    - Can I put down two houses in the same turn if I can pay for both?
    - how much is a dwelling for the engineers
    - what's the price of a house
    - can I build on a hex that isn't my terrain
    - can I put a dwelling on a hex that already has one
    - what do I need in order to put a house down
  cs:
    - kolik stojí usedlost
    - co platím za domeček
    - můžu postavit dva domky v jedné akci
    - můžu dát domek na pole kde už něco stojí
    - co potřebuju na stavbu obydlí
    - můžu v jednom tahu postavit dvě chalupy když na to mám
    - kolik dělníků a peněz je za barák
    - můžou stát dva domky na jednom políčku
    - jde postavit domek na řece
    - musí domeček stát na mojí barvě
    - pole už je moje, co dám za chajdu?
    - můžu plácnout dva baráky naráz
    - kolik domků smím postavit za tah
    - co mě stojí obyčejnej domek
    - kolik dělníků a peněz stojí usedlost
    - můžu postavit dva domečky naráz
    - jde stavět na poli, kde už někdo bydlí
    - smim postavit barak na cizi barve
tm/cleanup.cult:
  en:
    - Do I get the cult bonus several times?
    - Is there a cult bonus in the last round?
    - how does the cult bonus at the end of the round work
    - I'm on 8 in water and the tile says 4, do I get the reward twice?
    - is there a cult bonus after round 6
    - do I lose cult steps when I collect the round bonus
    - does everyone get the cult reward or only the leader
    - what is the right half of the scoring tile
    - when are the cult rewards paid out
    - I have 3 in fire and need 4, do I get anything
    - do I get the end of round reward more than once
    - tile says one worker per 2 fire and I'm on 7, how many workers?
    - do we hand out cult rewards after the last round
    - what do I get for my cult position each round
    - Do we still hand out the cult rewards after round six?
    - how does the right half of the scoring tile work
    - I passed early, do I still get the end of round cult reward
    - I'm at 7 in earth and the tile pays per 4, how many spades
    - does the cult bonus pay several times
    - do I lose my cult steps when I cash in the round bonus
    - with 8 fire do I get the round reward twice
  cs:
    - Dostanu bonus z kultu vícekrát?
    - jak funguje bonus z kultu na konci kola
    - jsem ve vodě na osmičce a na destičce je 4, dostanu odměnu dvakrát?
    - dává se kultovní bonus i po šestém kole
    - posouvám se v kultu zpátky když beru odměnu za kolo
    - dostane odměnu za kult každý nebo jen první
    - co znamená pravá půlka bodovací destičky
    - kdy se vyplácí odměny za kulty
    - násobí se bonus z kultu
    - je v posledním kole odměna za kult
    - za dva ohně je dělník a já mám sedm, kolik jich beru?
    - rozdávají se odměny z kultů i v šestým kole
    - dostanu za osm ve vzduchu dvě lopaty
    - jsem na osmi ve vodě a destička dává kněze za každý čtyři, dostanu dva?
    - co znamená pravá půlka destičky kola
    - kdy se rozdávají bonusy za kulty
    - mám šest v ohni a je to dělník za každý dva, kolik beru
    - dává se kultovní odměna i po šestém kole
    - dostanu odměnu z pravé strany destičky kola, i když už jsem pasoval?
    - jsem ve vzduchu na trojce a odměna je za čtyři, dostanu aspoň něco?
tm/cleanup.reset:
  en:
    - when do the power actions become available again
    - do the unpicked bonus cards get a coin
    - when do we take the X tokens off the actions
    - what do we do in clean-up between rounds
    - do coins pile up on bonus tiles nobody takes
    - when does my stronghold action refresh
    - why is there money on the leftover scrolls
    - what resets at the end of a round
    - nobody took that scroll for two rounds, does it have two coins?
    - are the actions free again next round
    - do we put money on the spare boosters
    - When do the X markers come off the power actions?
    - do the bonus cards nobody took get a coin
    - do coins pile up on a scroll over several rounds
    - when can the used actions be taken again
    - do unused bonus tiles get money
  cs:
    - kdy se zase uvolní akce za manu
    - dává se mince na svitky co nikdo nevzal
    - kdy se sundávají křížky z akcí
    - co se dělá při úklidu mezi koly
    - hromadí se peníze na nevybraných bonusovkách
    - kdy se mi obnoví akce pevnosti
    - přihazuje se na zbylý svitky peníz
    - co se resetuje na konci kola
    - ten svitek nikdo dvě kola nechtěl, jsou na něm dvě mince?
    - jsou v novým kole akce zase volný
    - dávají se prachy na nevzatý bonusy
    - dávají se mince na svitky co si nikdo nevzal
    - přibývají peníze na nevybraných svitcích
    - kdy se zase odkryjí použité akce
    - co všechno se na konci kola uklízí
    - co se dělá mezi koly
tm/cleanup.spades:
  en:
    - Do cult bonus spades score the round's scoring tile?
    - Can I save a cult spade for later?
    - in what order do we use the spades from the cult bonus
    - who digs first with end of round spades
    - do cult spades score for the next round's spade tile
    - do I use the cult spade before or after income
    - do I have to use the cult bonus spade right away
    - do I get scoring tile points for a spade from the cult reward
    - we both got a cult shovel and want the same hex, who goes first
    - when exactly is the round bonus spade used
    - Do the spades from the cult reward score on next round's spade tile?
    - who digs first with the end of round spades
    - can I hold a cult spade until my next turn
    - do cult spades come before or after income
  cs:
    - v jakém pořadí se používají lopaty z kultu
    - kdo kope první s rýčem na konci kola
    - dostanu za lopatu z kultu body z bodovací destičky dalšího kola
    - kope se kultovní lopatou před příjmem nebo po něm
    - musím rýč z kultu použít hned
    - oba máme lopatu z kultu a chceme stejný pole, kdo má přednost
    - kdy přesně se používá lopata z bonusu za kolo
    - boduje rýč z kultu když je kolo za lopaty
    - v jakym poradi se kope lopatama z kultu na konci kola
    - kdo kope první, když má lopatu z kultu víc hráčů
    - můžu si lopatu z kultu nechat do dalšího kola
    - jsou za lopatu z kultu body z destičky kola
tm/convert.rate:
  en:
    - How much power does a priest, a worker or a coin cost?
    - Can I convert a priest into a worker, or coins into workers?
    - how much power for a priest
    - what are the exchange rates
    - can I turn a worker into a coin
    - can I buy workers with coins
    - can I swap a priest for a worker
    - how many power is one worker
    - can I change money into power
    - can I convert a worker to a priest
    - is it 1 power per coin
    - can I trade resources with another player
    - can I buy a priest for gold
    - 5 mana for a priest, right?
    - what can I get for 3 power without an action
    - can two coins get me a cube
    - can I turn a priest into a worker
    - can I buy a priest with coins
    - can I turn coins into points in the middle of the game
    - what's the exchange rate from power to workers
    - 3 power for a cube, right?
  cs:
    - Kolik energie stojí šaman, dělník nebo mince a jaký je kurz?
    - kolik many stojí kněz
    - jaké jsou směnné kurzy
    - můžu vyměnit dělníka za peníz
    - jde koupit dělníka za prachy
    - můžu udělat z kněze dělníka
    - za kolik energie je jedna kostička
    - dají se peníze směnit na manu
    - můžu proměnit dělníka na šamana
    - v jakém poměru se mění moc na mince
    - co se dá za co směnit
    - kolik dostanu peněz za kněze
    - pět many za kněze, je to tak?
    - kolik many dám za dělníka
    - můžu za zlaťáky dostat kostičku
    - za kolik many je jeden kněz?
    - jde udelat z penez delnika
    - kolik many je jedna kostička
    - můžu kněze směnit rovnou na peníze
    - dá se koupit dělník za mince
    - kolik mincí dostanu za kostičku
    - kolik stoji knez v mane
tm/cost.pay:
  en:
    - I'm one coin short, can I pay later
    - can I go into debt
    - can I build if I don't have enough workers
    - can another player pay for me
    - can I pay part now and the rest from next income
    - do I have to have the full cost up front
    - can I use the reward to pay for the same action
    - can my coins go negative
    - can I owe the bank a worker
    - I'm a cube short, can I owe it?
    - can I upgrade without enough money
    - can I pay after I get the town's coins
    - Can I build now and pay after income?
    - I'm one worker short, can I still upgrade
    - can I owe the bank
    - can I pay part now and the rest next turn
  cs:
    - chybí mi jedna mince, můžu doplatit později
    - můžu jít do dluhu
    - můžu stavět když nemám dost dělníků
    - může za mě zaplatit jiný hráč
    - jde zaplatit část teď a zbytek z příštího příjmu
    - musím mít celou cenu předem
    - můžu stavět na sekeru
    - můžu jít s penězi do mínusu
    - nemám na to suroviny, můžu to dlužit
    - schází mi kostička, můžu ji dát potom?
    - jde vylepšit když nemám dost peněz
    - můžu zaplatit až z toho co za to dostanu
    - chybí mi jedna mince, můžu ji doplatit příště?
    - nemám dost peněz, můžu přesto stavět
    - jde stavět na dluh
    - musím zaplatit celou cenu hned
tm/cult.power:
  en:
    - How much power do I get for advancing on a cult track?
    - how much power do I get on the cult track
    - do I get power for passing 3 on a cult
    - do I have to land exactly on 5 to get the power
    - I jump from 2 to 5, do I get both power bonuses
    - does power from the cult track cost points
    - what are the purple numbers on the cult board
    - at which cult steps do you gain mana
    - how much power for reaching 10
    - does the second player past 7 get the power too
    - I went from 4 to 7 in earth, how much do I charge?
    - do favor tile steps give the track's power too
    - do I get the mana again if I stay on 5
    - I jumped from 2 to 5 on air, do I get both power bonuses?
    - do I need to stop exactly on the space to get the cult's power
    - does the power from a cult track cost points
    - Is there a power reward for hitting 7?
    - what are the power symbols on the cult track
  cs:
    - Kolik energie dostanu za posun v kultu?
    - kolik many dostanu za postup v kultu
    - dostanu energii když v kultu přejdu trojku
    - musím stoupnout přesně na pětku abych dostal manu
    - skočím z dvojky na pětku, beru obě many?
    - platí se body za manu ze stupnice kultu
    - na kterých polích kultu se točí mana
    - kolik moci je za desítku
    - co znamenají ty fialový čísla na kultech
    - dostane energii za sedmičku i druhý hráč
    - šel jsem v zemi ze čtyřky na sedmičku, kolik si točím?
    - dostanu manu z kultu i za kroky z destičky
    - kde na stupnici je mana
    - kolik many dostanu když přelezu pětku v kultu
    - dostanu manu, i když políčko v kultu jen přeskočím
    - kolik energie je za sedmičku
    - platí se za manu z kultu body
    - za která políčka v kultu je mana
    - skočil jsem v zemi ze čtyřky na sedmičku, kolik točím
tm/cult.priest:
  en:
    - How many steps does a priest give?
    - Do I get my priest back from the cult?
    - how many steps does a priest give
    - do I get my priest back from the cult board
    - how do I send a priest to a cult
    - the 3 spot is taken, how far do I go
    - does the priest stay there for the rest of the game
    - can I send two priests in one action
    - can I have several priests in the same cult
    - can I kick someone's priest off the 3 space
    - what are priests for
    - can I pick the 2 space while the 3 is free
    - what do I get for putting my guy on the cult board?
    - is a priest worth 3 steps or 2
    - can I take my priest off the track later
    - How many steps does a priest give me on a track?
    - how far do I move if I put a priest on the first spot
    - can I take my priest back off the cult board
    - how many priests fit under one cult
    - what are my options when sending a priest
    - does the priest stay on the cult board forever
  cs:
    - O kolik se posunu za šamana?
    - o kolik se posunu za kněze
    - dostanu kněze z kultu někdy zpátky
    - jak se posílá šaman do kultu
    - trojka je obsazená, o kolik jdu s knězem
    - zůstane tam panáček do konce hry
    - můžu poslat dva kněze naráz
    - můžu mít v jednom kultu víc šamanů
    - jde vyhodit cizího kněze z místa za tři
    - k čemu jsou kněží
    - vrací se kněz z chrámu kultu na konci kola
    - co dostanu když dám kněze na kult?
    - dává šaman tři kroky nebo dva
    - můžu si faráře z kultu vzít zpět
    - o kolik polí mě posune kněz
    - zůstává šaman v kultu do konce hry
    - kolik kněží se vejde pod jeden kult
    - kolik kroků dá druhé místo pro kněze
    - o kolik se posunu, když pošlu kněze na první flek
tm/cult.step:
  en:
    - can I move down on a cult track
    - can my cult marker ever go back
    - can I just advance in a cult without a priest
    - can I buy cult steps with coins
    - can I move steps from one cult to another
    - which cult can I take the bonus card's step in
    - can I take more cult steps than the action gave
    - can an opponent push me down a cult
    - what ways are there to go up the cults
    - Can I move my marker backwards on a cult track?
    - can I put my cult step on any track
    - can I go down on a track to collect the power again
    - can I pay to move up a cult
  cs:
    - můžu v kultu couvnout
    - může se značka v kultu posunout dolů
    - můžu v kultu postoupit jen tak bez kněze
    - dají se kroky v kultu koupit za peníze
    - můžu přesunout kroky z jednoho kultu do druhého
    - ve kterém kultu si můžu vzít krok ze svitku
    - může mě soupeř v kultu shodit níž
    - čím vším se dá v kultech postupovat
    - dá se v kultu klesnout
    - můžu se v kultu vrátit o políčko zpátky?
    - můžu krok ze svitku dát do libovolného kultu
    - jde v kultu couvnout
    - můžu si kroky v kultu koupit
tm/cult.top:
  en:
    - Can two players both be on 10 in the same cult?
    - Can two people be at the top of one cult?
    - can two players be on 10 in the same cult
    - someone is already at the top of fire, can I get there too
    - can I push another player off space 10
    - what happens to extra steps when I'm stuck at 9
    - is the top spot for one player only
    - are the steps I couldn't take saved until I get a key
    - is the key used up on 10
    - he's on ten, do I stop at nine
    - can we share the last space of the cult track
    - Bob's on the top of water, I have a key too, can I join him?
    - is there room for two on 10
    - what if I'd overshoot the end of the cult track
    - Someone's already at the top of earth, can I join him there?
    - what happens to steps beyond 9 when the 10 is taken
    - can I push someone off the top space
    - if I get a key later do I get my lost steps back
    - do I need a key to get to the last space
  cs:
    - Můžou být na desítce dva hráči, když už tam je soupeř?
    - můžou být dva hráči na desítce ve stejném kultu
    - někdo už je v ohni nahoře, můžu tam taky
    - můžu soupeře vystrčit z desítky
    - co se stane s kroky navíc když stojím na devítce
    - je vrchol kultu jen pro jednoho
    - propadnou mi kroky které nemůžu udělat
    - desítka je obsazená, zůstanu na devítce?
    - kolik hráčů se vejde na poslední pole kultu
    - spotřebuje se klíč na desítce
    - Jana je ve vodě na desítce, já mám taky klíč, můžu k ní?
    - vejdou se na vršek kultu dva
    - co když bych v kultu přelezl desítku
    - můžou být dva hráči na desítce v jednom kultu?
    - desítka je obsazená, zůstanu na devítce
    - propadnou kroky, které nemůžu udělat
    - vejde se na vrchol kultu víc hráčů
    - jsem na devítce a nemám město, co s těma krokama navíc
tm/digging.advance:
  en:
    - How do I upgrade my spade rate?
    - how do I make spades cheaper
    - what does upgrading digging cost
    - how many points for improving the spade track
    - can I lower the 3 workers per spade
    - do I score 6 for each shovel upgrade
    - how many times can I advance digging
    - what does the exchange track do
    - is upgrading my shovels an action
    - how much to level up terraforming
    - I want to pay 2 cubes per spade, what do I do?
    - do I get VP for bumping the shovel track
    - what do halflings pay to upgrade digging
    - Do I score for upgrading my dig rate?
    - what do I pay to move up the spade track
    - how many points does a dig upgrade give
    - how do I get spades down to one worker
  cs:
    - Kolik stojí vylepšení kopání?
    - jak si zlevním lopaty
    - kolik stojí vylepšení kopání
    - kolik bodů je za vylepšení lopaty
    - jde snížit ty tři dělníky za rýč
    - dostanu 6 bodů za každý posun na stupnici lopat
    - kolikrát můžu vylepšit rýč
    - co mi dá lepší lopata
    - je upgrade kopání akce
    - co platím za zlepšení teraformace
    - chci platit za lopatu jen dva dělníky, co musím udělat?
    - jsou body za posun na lopatách
    - kolik dám za lepší rýč
    - kolik stojí vylepšit lopatu
    - co mi přinese posun na stupnici lopat
    - kolik bodů je za lepší kopání
    - kolikrát jde zlevnit kopání
tm/faction.alchemists:
  needs: [alchemists]
  en:
    - What is the ability of the Alchemists?
    - what is the alchemists' ability
    - can alchemists turn points into money
    - how does the philosopher's stone work
    - can alchemists buy VP with coins
    - what rate do alchemists trade victory points at
    - can I sell a point for a coin as alchemists any time
    - what do the alchemists do
    - how many coins does an alchemist get for a VP
    - What's the alchemists' special ability?
  cs:
    - co umí alchymisti
    - můžou alchymisté měnit body na peníze
    - jak funguje kámen mudrců
    - může si alchymista koupit body za mince
    - v jakém kurzu mění alchymisti vítězné body
    - můžu za alchymisty prodat bod za peníz
    - jakou schopnost mají alchymisté
    - kolik prachů dostane alchymista za bod
    - jak alchymisti mění body na peníze
tm/faction.chaosmagicians:
  needs: [magicians]
  en:
    - What is the ability of the Chaos Magicians?
    - how many dwellings do chaos magicians start with
    - do chaos magicians get two favors for a temple
    - when do the chaos mages place their house
    - what is the chaos magicians' ability
    - do CM get two favor tiles for the sanctuary too
    - why do I only have one starting house as chaos
    - what do chaos magicians do
    - do magicians really place last
    - Do chaos magicians really get two favours per temple?
  cs:
    - s kolika domky začínají mágové chaosu
    - berou mágové za svatyni dvě destičky
    - kdy staví chaosáci svůj první domek
    - co umí mágové chaosu
    - dostanou mágové dvě přízně i za chrám
    - proč mám za mágy na začátku jen jeden barák
    - jakou schopnost mají mágové
    - kolik oválů bere mág za kostel
    - s kolika domkama zacinaji magove
tm/faction.cultists:
  needs: [cultists]
  en:
    - What do the Cultists get if everyone declines the power?
    - What is the ability of the Cultists?
    - what is the cultists' ability
    - what do cultists get if everybody refuses the power
    - two neighbours leech, do cultists get two cult steps
    - do cultists get a step when someone takes power
    - nobody took my power, do I get 1 power as cultists
    - can cultists choose any cult for their step
    - do cultists get anything if there is no neighbour
    - one accepts and one declines, what does the cultist get
    - Two opponents leeched from my cultists, do I go up twice?
    - when do cultists get their cult step
    - how does the cultists' ability work
    - do cultists advance if the neighbour declines
    - can the cultist choose which track to go up
    - 'cultists: nobody took the power, what do I get'
  cs:
    - Co dostanou okultisté, když všichni energii odmítnou?
    - co umí okultisté
    - co dostanou kultisti když všichni manu odmítnou
    - dva sousedi si vzali manu, mají kultisti dva kroky?
    - posunou se okultisti když si někdo vezme energii
    - nikdo si ode mě nevzal, dostanu za kultisty jednu manu
    - můžou si kultisté vybrat libovolný kult
    - jeden přijal a druhý odmítl, co má okultista
    - jakou schopnost mají kultisti
    - co mají kultisti, když všichni manu odmítnou
    - kdy dostanou kultisti krok v kultu
    - jak funguje schopnost okultistů
    - posunou se kultisti za každého souseda zvlášť
    - můžou si okultisti vybrat, ve kterém kultu postoupí
    - kdy se okultista posouvá v kultu
tm/faction.darklings:
  needs: [darklings]
  en:
    - What is the ability of the Darklings?
    - how do darklings dig
    - can darklings terraform with workers
    - what does a spade cost the darklings
    - can darklings upgrade their digging
    - what is the darklings' ability
    - do darklings pay priests for shovels
    - how many priests for two spades as darklings
    - do darklings have a spade track
    - What do darklings pay to terraform?
    - how many priests for a two step terraform as darklings
    - what's special about darklings
    - can darklings improve their digging track
  cs:
    - jak kopou temnojedi
    - můžou temnojedi teraformovat dělníkama
    - co stojí temnojedy lopata
    - můžou si temnojedi vylepšit kopání
    - co umí temnojedi
    - platí darklingové za rýč knězem
    - kolik šamanů dám za dvě lopaty za temnojedy
    - čím platí temňáci za překopání
    - můžou temnojedi kopat za dělníky?
    - čím kopou temnojedi
    - kolik kněží stojí temnojedy dvě lopaty
    - kolik bodů má temnojed za kněze na kopání
tm/faction.dwarves:
  needs: [dwarves leap]
  en:
    - How much does a tunnel cost?
    - What is the Dwarves' ability?
    - Can Dwarves use shipping?
    - what does a tunnel cost
    - how many points do dwarves get for tunnelling
    - can dwarves use shipping
    - how does tunnelling work
    - can I tunnel under a river
    - can dwarves tunnel under an opponent's building
    - how many hexes does a tunnel skip
    - what is the dwarves' ability
    - can dwarves upgrade boats
    - dwarves build by skipping one hex
    - can a dwarf jump over a space to build
    - Can dwarves upgrade shipping?
  cs:
    - Kolik stojí tunel?
    - Kolik stojí trpaslíky tunel?
    - kolik stojí tunel
    - kolik bodů mají trpaslíci za tunel
    - můžou trpaslíci plout
    - jak funguje tunelování
    - můžu se podkopat pod řekou
    - můžou trpaslíci tunelovat pod cizím barákem
    - kolik polí tunel přeskočí
    - co umí trpaslíci
    - mají trpajzlíci loď
    - trpaslík chce stavět ob jedno pole
    - může trpaslík přeskočit políčko a postavit tam
    - kolik stoji trpasliky tunel a kolik je za nej bodu
tm/faction.engineers:
  needs: [engineers]
  en:
    - What is the ability of the Engineers?
    - how do engineers build bridges
    - can engineers build a bridge for workers
    - how many times a round can engineers make a bridge
    - what is the engineers' ability
    - do engineers need the power action for a bridge
    - what does a bridge cost the engineers
    - is the engineers' bridge an action
    - the bridge action is taken, can engineers still build one
    - How do the engineers build their bridges?
    - can engineers make two bridges in a round
  cs:
    - jak staví inženýři mosty
    - můžou gnómové postavit most za dělníky
    - kolikrát za kolo můžou inženýři stavět most
    - co umí inženýři
    - potřebují gnómové na most akci za manu
    - kolik stojí inženýry most
    - je most za dvě kostičky akce
    - jakou schopnost mají gnómové
    - můžou inženýři stavět most za dělníky víckrát za kolo
    - kolik stojí gnómy most
tm/faction.fakirs:
  needs: [fakirs leap]
  en:
    - How much does a carpet flight cost?
    - What is the Fakirs' ability?
    - what does a carpet flight cost
    - how many points for flying the carpet
    - can fakirs use shipping
    - how does the flying carpet work
    - what do fakirs get from the shipping town tile
    - can fakirs fly over a river or an enemy house
    - what is the fakirs' ability
    - do I pay a priest for every flight
    - how far can fakirs fly
    - do fakirs score points for the carpet
    - how far can the carpet go
  cs:
    - Kolik stojí let na koberci?
    - kolik stojí let na koberci
    - kolik bodů je za koberec
    - můžou fakíři plout
    - jak funguje létající koberec
    - co dá fakírům městská destička s plavbou
    - může fakír přeletět řeku nebo cizí barák
    - co umí fakíři
    - platím kněze za každý let
    - jak daleko doletí fakír
    - čím platí fakír za koberec
    - můžou fakíři používat lodě
tm/faction.giants:
  needs: [giants]
  en:
    - What is the ability of the Giants?
    - how many spades do giants need
    - do giants always pay two shovels
    - what can giants do with a single spade
    - what is the giants' ability
    - does a neighbouring terrain cost giants only one spade
    - giants got one spade from the cult, is it lost
    - do giants need three spades for a lake
    - can giants top up one free spade to two
    - which terrain is home to the giants
    - Giants got a single spade from the cult bonus, can they do anything with it?
    - how much do giants pay to terraform a hex one step away
    - what can giants do with only one spade
    - do giants need three spades for the opposite terrain
  cs:
    - kolik lopat potřebují obři
    - platí obři vždycky dva rýče
    - co můžou obři s jednou lopatou
    - co umí obři
    - stojí obry sousední terén jen jednu lopatu
    - obr dostal jeden rýč z kultu, propadne mu?
    - potřebují obři na jezero tři lopaty
    - kolik stojí obry překopání
    - jaký domácí terén mají obři
    - platí obři dvě lopaty i za sousední barvu?
    - kolik lopat potřebují obři na les
    - k čemu je obrům jedna lopata
    - stojí obry každý terén stejně
tm/faction.halflings:
  needs: [halflings]
  en:
    - What is the ability of the Halflings?
    - what is the halflings' ability
    - do halflings score for every spade
    - do halflings get a point for cult spades
    - how many points per shovel for halflings
    - do free spades from the power action score for halflings
    - does the halfling point stack with the round tile
    - what do hobbits do
    - halflings dig three, how many VP
    - do halflings get a VP for each shovel
    - what's the halflings' ability
    - do halflings score for cult spades too
  cs:
    - co umí půlčíci
    - mají půlčíci bod za každou lopatu
    - dostanou hobiti bod i za rýč z kultu
    - kolik bodů má půlčík za lopatu
    - bodují půlčíkům i lopaty z akce za manu
    - sčítá se bod půlčíků s destičkou kola
    - jakou schopnost mají hobiti
    - za co berou půlčíci body
    - maji pulcici bod i za lopatu z akce
    - jakou mají půlčíci schopnost
    - bodují hobiti i za lopaty z kultu
tm/faction.mermaids:
  needs: [mermaids]
  en:
    - What is the ability of the Mermaids?
    - what is the mermaids' ability
    - can mermaids found a town across the river
    - how many river spaces may mermaids skip for a town
    - where does the mermaids' town tile go
    - do mermaids need a bridge to make a town over water
    - must mermaids use the river skip
    - can mermaids skip two rivers for one town
    - what do mermaids do
    - what colour do mermaids build on
    - What shipping level do mermaids begin with?
    - can mermaids join buildings on both banks into one town
    - how many river spaces may a mermaid town skip
  cs:
    - co umí mořské panny
    - můžou panny založit město přes řeku
    - kolik polí řeky smí mořské panny u města přeskočit
    - kam se dává destička města mořských panen
    - potřebují panny most na město přes vodu
    - musí mořský panny řeku přeskočit
    - jde za panny spojit město přes dvě pole řeky
    - jakou schopnost mají mořské panny
    - s jakou plavbou začínají mořské panny
    - jak funguje město přes řeku u panen
    - můžou panny do města započítat budovy za řekou
    - kolik polí řeky smějí panny ve městě přeskočit
tm/faction.nomads:
  needs: [nomads]
  en:
    - What is the ability of the Nomads?
    - how many dwellings do nomads start with
    - when do nomads place their third house
    - what is the nomads' ability
    - do nomads really get three starting houses
    - does the nomads' third dwelling come before the chaos magicians
    - what do nomads do
    - is the nomads' extra house free
    - who places the extra starting dwelling
    - how many starting houses do nomads have
  cs:
    - s kolika domky začínají nomádi
    - kdy dávají nomádi třetí domek
    - co umí nomádi
    - mají nomádi na začátku fakt tři baráky
    - staví nomád třetí usedlost před mágy
    - jakou schopnost mají nomádi
    - je třetí chalupa nomádů zadarmo
    - kolik startovních obydlí mají kočovníci
    - kdy pokládají nomádi třetí domek
tm/faction.swarmlings:
  needs: [swarmlings]
  en:
    - What is the ability of the Swarmlings?
    - what do swarmlings get for a town
    - what is the swarmlings' ability
    - do swarmlings get 3 workers for every town
    - are the swarmlings' workers on top of the town tile
    - what do swarmlings do
    - swarmlings founded a city, extra cubes?
    - do swarmlings get workers for their second town
    - swarmling town bonus
    - Do swarmlings get extra workers when they found a town?
  cs:
    - co dostanou rybáci za město
    - co umí rybáci
    - berou swarmlingové tři dělníky za každé město
    - jsou dělníci rybáků navíc k destičce města
    - jakou schopnost mají rybáci
    - založil jsem za rybáky město, mám kostičky navíc?
    - dostanou rybáci dělníky i za druhé město
    - bonus rybáků za město
tm/faction.witches:
  needs: [witches ride]
  en:
    - What is the ability of the Witches?
    - what do witches get for a town
    - what is the witches' ability
    - do witches score 5 extra for every town
    - are the witches' 5 points on top of the town tile
    - what do witches do
    - how many points is a city for the witches
    - do witches need the stronghold for the town bonus
    - witch town points
    - what's the witches' home terrain
    - how many bonus points do witches get per town
  cs:
    - co dostanou čarodějnice za město
    - co umí čarodějnice
    - mají čarodějky 5 bodů za každé město
    - je těch pět bodů čarodějnic navíc k destičce
    - jakou schopnost mají čarodějnice
    - kolik bodů má čarodějka za založení města
    - potřebují čarodějnice na body za město pevnost
    - bonus čarodějnic za město
    - na jakém terénu staví čarodějnice
    - maji carodejnice neco navic za mesto
tm/favor.score:
  en:
    - what does Earth 1 do
    - do I get 2 points for every dwelling with the earth favor
    - does Water 1 score for trading houses I already have
    - what is FAV11
    - how many points does the favor give for a new trading post
    - does the dwelling favor count houses built before I took it
    - does earth 1 stack with the round tile
    - what does FAV10 do
    - does a free house score with my favor tile
    - I have the earth one tile, does each new house give 2?
    - what's the favor that scores trading posts
    - do I get Earth 1 points straight away
    - what's the favor that gives 2 points per house
    - does Earth 1 pay for houses I built earlier
    - do I get 3 points when I upgrade to a TP with the water favor
    - does the favor score on top of the round tile
  cs:
    - co dělá Země 1
    - dostanu s destičkou země dva body za každý domek
    - boduje Voda 1 i stanice co už stojí
    - co je FAV11
    - kolik bodů dává přízeň za novou obchodní stanici
    - počítá ovál za domky i ty postavené dřív
    - sčítá se země 1 s bodováním kola
    - co dělá voda jedna
    - boduje prémiová destička i za domek zdarma
    - mám zemi jedničku, je každej novej barák za dva?
    - která přízeň boduje obchodky
    - co je FAV10
    - dává voda 1 body i za obchodky co už stojí
    - dává země 1 body za každý nový domek
    - kolik bodů mám za obchodku s destičkou vody
    - sčítají se body z destičky s body z kola
tm/favor.take:
  en:
    - Can I have two of the same favor tile?
    - can I take the same favor tile twice
    - can I have two Earth 1 tiles
    - do I get the cult steps from a favor every round
    - do I keep favor tiles for the whole game
    - can I swap my favor tile for another
    - can chaos magicians take two identical favors
    - what do the favor tiles do
    - how many copies of each favor are there
    - what does Fire 3 give
    - is the favor's effect permanent
    - I've got Water 2 already, can I take another?
    - what does Air 2 do
    - the favor I want has run out, what now
    - If I lose the temple by upgrading, do I keep the favor?
    - do the favor's cult steps repeat every round
    - is a favor tile permanent
    - all three copies of the tile are gone, can I still take it
    - What does Water 2 do?
    - what does Fire 1 give
  cs:
    - Smím mít stejnou prémiovou destičku dvakrát?
    - můžu si vzít stejnou prémiovou destičku dvakrát
    - můžu mít dvě stejný přízně
    - dostávám kroky v kultu z oválu každé kolo
    - zůstává mi prémiová destička do konce hry
    - můžu přízeň vyměnit za jinou
    - můžou si mágové vzít dvě stejné destičky
    - co dělají prémiové destičky
    - kolik kusů je od každé přízně
    - co dává Vzduch 3
    - platí efekt oválu napořád
    - vodu 2 už mám, můžu si vzít druhou?
    - co dělá Země 2
    - co je FAV6
    - co dává oheň trojka
    - kolik je ve hře destiček voda 2
    - platí prémiová destička do konce hry
    - posouvám se za destičku v kultu každé kolo
    - můžu si vzít destičku, kterou už mám
    - můžu mít dvakrát zemi jedna
    - co dela vzduch 2
    - kolik destiček oheň 3 existuje
tm/final.area:
  en:
    - How many points is the largest area worth?
    - Does the shipping bonus card count in final scoring?
    - how many points for the biggest area
    - how is the largest network scored at the end
    - does shipping connect my buildings for final scoring
    - does the shipping bonus card count for the largest area
    - do I count buildings or their power value for the area
    - what does second place get for connected buildings
    - do tunnels link buildings at game end
    - who gets the 18 points
    - do bridges count for the longest chain
    - my two groups are a river apart and I have shipping 1, is that one area at the end?
    - what are the points for longest network
    - does the boat scroll help in end scoring
    - How is the longest network scored at the end?
    - how many points does the second biggest network get
    - does the shipping bonus card count for the area scoring
    - is the largest area measured in buildings or in power value
    - do carpets connect fakir buildings in final scoring
    - what does third place in area pay
    - do tunnels link dwarves' buildings for the biggest area
  cs:
    - kolik bodů je za největší území
    - jak se na konci boduje největší oblast
    - spojuje mi plavba budovy při závěrečném bodování
    - počítá se svitek s lodí do největší oblasti
    - počítá se u území počet budov nebo jejich hodnota
    - kolik dostane druhý za propojené baráky
    - propojují na konci hry tunely moje stavby
    - kdo bere těch 18 bodů
    - počítají se do sítě domky přes řeku
    - dvě skupiny mi dělí řeka a mám loď 1, je to na konci jedno území?
    - jak se počítá kdo má nejvíc spojenejch baráků
    - kolik má třetí za oblast
    - počítá se do největšího území i spojení lodí?
    - kolik bodů má druhý a třetí za území
    - počítá se v oblasti počet budov, nebo jejich hodnota
    - spojují tunely trpaslíkům oblast na konci hry
    - platí lodní svitek při závěrečném bodování oblasti
    - kolik bodů bere druhá největší říše
tm/final.cults:
  en:
    - How are the cults scored at the end of the game?
    - how many points for first place in a cult
    - how are the cults scored at the end
    - do I score a cult if I'm on zero
    - what does third place on a cult track get
    - is each cult scored separately
    - only two of us moved in air, who gets the 2 points
    - do I need to be on 10 to get 8 points
    - end game points for cult tracks
    - what's the payout for leading a cult at game end?
    - never moved in water, do I get third place
    - is it 8 4 2 for each track
    - I'm on zero in water but only two others are on it, do I get third place?
    - how many points for leading a cult at the end
    - does fourth place in a cult get anything
    - is every track scored separately
    - what does second place on a track pay
  cs:
    - Kolik bodů je na konci hry za kulty?
    - kolik bodů je za první místo v kultu
    - jak se na konci bodují kulty
    - dostanu body za kult když jsem na nule
    - kolik má třetí v kultu
    - boduje se každý kult zvlášť
    - ve vzduchu jsme se hnuli jen dva, kdo bere dva body
    - musím být na desítce abych dostal 8 bodů
    - co dostanu na konci hry za kulty
    - co dostane na konci ten kdo vede v kultu?
    - ve vodě jsem se nehnul, mám třetí místo
    - je to 8 4 2 za každej kult
    - kolik bodů je na konci za první místo v kultu
    - kolik dostane druhý v kultu
    - boduje v kultu i ten, kdo je na nule
tm/final.resources:
  en:
    - What are leftover coins and workers worth at the end of the game?
    - are leftover coins worth points
    - what are my resources worth at the end
    - how many coins per VP at game end
    - do spare workers and priests score anything
    - does leftover power count in final scoring
    - what do alchemists get for money at the end
    - I finish with 8 coins, how many points
    - what happens to unused stuff when the game is over
    - game over and I've got 4 cubes and a priest, worth anything?
    - is it three coins a point
    - do leftovers count
    - How many leftover coins make a point?
    - does leftover power count for points at the end
    - what are my remaining workers worth after the last round
    - do alchemists get a better rate for money at the end
    - are leftover priests worth anything when the game ends
  cs:
    - Kolik bodů je na konci za zbylé peníze?
    - jsou zbylé peníze za body
    - co mám na konci ze surovin
    - kolik mincí je na konci hry jeden bod
    - počítají se zbylí dělníci a kněží do bodů
    - je na konci něco za zbylou manu
    - jak mění alchymisti peníze v závěrečném bodování
    - zbylo mi osm peněz, kolik to je bodů
    - co se zbytkem surovin po skončení hry
    - skončili jsme a mám čtyři kostky a kněze, je za to něco?
    - jsou tři prachy za bod
    - počítají se na konci zbytky
    - k čemu jsou mi na konci zbylý dělníci a peníze
    - má zbylá mana na konci nějakou cenu
    - kolik bodů je za zbylé peníze
    - co se zbylými kněžími po posledním kole
    - počítá se na konci mana na body
tm/final.ties:
  needs: [tie same]
  en:
    - How is a tie in a cult or for the largest area split in final scoring?
    - Does a tie in final scoring have a winner, or do we share the points?
    - Two networks are equally large, how are the points shared?
    - we're tied on a cult track, who gets the 8 points
    - how do we split points for equal largest areas
    - do we round up or down when sharing a place
    - three of us tie for second, what do we get
    - is there a tiebreaker in final scoring
    - same number of connected buildings, who gets 18
    - does whoever got there first win a cult tie
    - both on 7 in fire at the end, how many points each
    - we both have 11 buildings connected, now what?
    - two players level on top of earth, how are points shared
    - tie for first in a cult, does the next guy get 4
    - what happens if three of us tie for second in a cult
    - we both have 12 buildings in our networks, who gets the 18
    - do we round up when sharing final points
    - what if the final score is tied
    - two players tied for the biggest area, 18 each?
  cs:
    - Jak se dělí body při remíze v kultu?
    - jsme v kultu nastejno, kdo bere osm bodů
    - jak se dělí body při stejně velkém území
    - zaokrouhluje se při dělení bodů nahoru nebo dolů
    - tři jsme na druhém místě, kolik dostaneme
    - co při remíze v závěrečném bodování
    - máme stejně propojených budov, kdo má 18
    - vyhrává při shodě v kultu ten kdo tam byl dřív
    - oba jsme na konci v ohni na sedmičce, kolik má každý
    - oba máme jedenáct spojenejch baráků, co teď?
    - dva jsou v zemi stejně vysoko, jak se dělí body
    - plichta o první místo v kultu, má další čtyři
    - máme oba stejně velkou oblast, jak se dělí body
    - jsme dva na stejném políčku kultu, kdo bere osm bodů
    - jak se zaokrouhlují dělené body
    - co když máme na konci stejně
    - tři lidi mají stejně budov v oblasti
tm/income.sources:
  en:
    - How is my income counted, what do I get each round?
    - what do I get as income
    - how many workers do I collect at the start of a round
    - do I lose the dwelling's income when I upgrade it
    - does my bonus card give income
    - what income does a temple give
    - do favor tiles produce every round
    - do I get income in round 1
    - how do I get more priests each round
    - does a building I just built pay out right away
    - what does a trading house produce
    - what do I collect at the top of the round?
    - does the stronghold give income
    - do houses make workers
    - how much income does the Earth 2 favor give
    - what's the income of the sanctuary
    - how much does the swarmling stronghold produce
    - how many coins does my third trading house bring in
    - does a temple give a priest every round
    - What does a trading post produce each round?
    - when is income paid
    - do I get income in the first round
    - how do I know how many workers I collect
    - do I get the bonus card's goods at once or next round
    - when do I collect my workers and coins
    - how many workers do I get with 3 houses on the map
  cs:
    - Jak se počítá příjem?
    - co všechno dostávám v příjmu
    - kolik dělníků beru na začátku kola
    - přijdu o příjem z domku když ho vylepším
    - dává svitek příjem
    - jaký příjem dává svatyně
    - vynášejí prémiové destičky každé kolo
    - bere se příjem i v prvním kole
    - odkud se berou kněží
    - co mi vynáší obchodní stanice
    - počítá se příjem z odkrytých políček na desce
    - co si beru na začátku každýho kola?
    - dává pevnost nějakej příjem
    - kolik kněží mi chodí za svatyně
    - jaký příjem dává pevnost nomádů
    - kolik peněz nese třetí obchodka
    - dává svatyně kněze každé kolo
    - co vynáší chrám
    - co všechno dostávám na začátku kola
    - kolik dělníků mi dává osmej domek
    - kdy se bere příjem
    - dostáváme příjem už v prvním kole
    - podle čeho poznám, kolik beru dělníků
    - dává mi svitek suroviny hned, nebo až v příjmu
    - přijdu o příjem z domku, když ho vylepším
    - dostávám za pevnost každý kolo něco
tm/leech.cost:
  en:
    - How many points does leeching cost?
    - Can I leech with no points left?
    - how many points do I pay for 3 power from a neighbour
    - is one power free to leech
    - what does leeching cost
    - can I leech with no victory points left
    - can my score go negative from taking power
    - do I lose VP when I charge from a neighbour's build
    - I have 1 point, how much power can I accept
    - why do I pay points for mana
    - is it always one VP less than the power
    - four power off the neighbour, what's the damage?
    - I'm on zero VP, can I take 2 power
    - does taking mana from a neighbour cost anything
    - How many VP do I lose for taking 4 power?
    - what does it cost to take 3 power from a neighbour
    - is one power free to take
    - I have only 1 VP, how much can I leech
    - is leeching free
    - 2 power from a neighbour costs 1 VP?
  cs:
    - Kolik bodů stojí energie od souseda?
    - kolik bodů platím za tři many od souseda
    - je jedna mana od souseda zadarmo
    - co stojí líznutí many
    - můžu si vzít energii když nemám žádné body
    - můžu jít kvůli maně s body do mínusu
    - ztrácím body když beru moc za sousedovu stavbu
    - mám jeden bod, kolik many můžu přijmout
    - proč se za manu platí body
    - platí se vždycky o bod míň než je energie
    - čtyři many od souseda, kolik mě to stojí?
    - jsem na nule bodů, můžu si vzít dvě many
    - platí se něco za přijetí moci
    - stojí mě jedna mana od souseda nějaký bod?
    - kolik bodů zaplatím za tři many od souseda
    - můžu jít kvůli maně do záporných bodů
    - je první mana zadarmo
    - mám nula bodů, můžu si vzít manu od souseda
    - za pět many dám kolik bodů
tm/leech.offer:
  en:
    - How much power do I get when a neighbour builds?
    - Does terraforming give neighbours power?
    - how much power do I get when someone builds next to me
    - do I count my buildings or his new one for leeching
    - do I get power when a neighbour only terraforms
    - does building a bridge give neighbours power
    - do I leech from starting dwellings in setup
    - do I get power from my own building
    - I have two houses touching his hex, how much do I charge
    - does an upgrade next to me give power
    - can I leech across the river with shipping
    - who is offered power after a build
    - what is a stronghold worth for leeching
    - he upgraded next to my temple and my house, how much am I offered?
    - he just dug beside me, any power
    - do I have to accept the power
    - Does my neighbour get power when I just terraform?
    - what's the power value of a temple
    - how much can I leech with a stronghold and a house next to his new dwelling
    - is it his building or mine that sets the amount of power
    - does building a bridge offer power
    - do all neighbours get power or just one
    - do I get power from my own buildings
    - who gets offered power when I build
  cs:
    - kolik many dostanu když někdo postaví vedle mě
    - počítá se mana podle mých budov nebo podle té jeho
    - dostanu energii když soused jen kope
    - dává stavba mostu sousedům manu
    - bere se mana už při rozmisťování prvních domků
    - dostanu manu za vlastní stavbu
    - mám u jeho pole dva baráky, kolik si točím
    - mám manu i když soused vylepší budovu
    - beru energii přes řeku
    - kdo všechno dostane nabídku many
    - kolik moci mi dá moje pevnost když vedle staví soupeř
    - vylepšil vedle mý svatyně a domku, kolik mi nabízí?
    - jen vedle mě překopal pole, mám manu
    - musím manu od souseda přijmout
    - kolik many mi nabídne soused, když mám vedle chrám a domek
    - počítá se mana podle mojí budovy, nebo podle jeho
    - dostane soused manu, když jen kopu
    - berou manu všichni sousedi
    - dostanu energii, když soused vylepší budovu
    - postavil vedle dvou mých baráků, kolik si točím
    - Honza vylepšil na obchodku vedle mýho domku, mám nárok na manu?
tm/pass.after:
  en:
    - Can I still leech after I have passed?
    - can I still leech after I passed
    - can I come back in after passing
    - I passed, can I take another action this round
    - do I get power from neighbours once I'm out of the round
    - can I convert after I have passed
    - is passing final for the round
    - can I skip one turn and play later
    - what can I do after passing
    - I've already passed and she builds next to me, can I charge?
    - passed too early, can I jump back in
    - am I done for the round after passing
    - Can I do another action after I've passed?
    - once I've passed am I out for the whole round
    - can I still take power after passing
    - can I change my mind after passing
    - I passed and now the spade action is still open, can I grab it
  cs:
    - Dostávám energii, i když už jsem pasoval?
    - můžu brát manu když už jsem pasoval
    - můžu se po pasu vrátit do hry
    - pasnul jsem, můžu ještě udělat akci
    - dostávám energii od sousedů i po pasování
    - je pas konečný pro celé kolo
    - můžu jeden tah vynechat a pak zase hrát
    - co můžu dělat po zapasování
    - už jsem skončil kolo a soused staví, točím si?
    - už mám pas a ona staví vedle mě, můžu si líznout?
    - pasnul jsem moc brzo, můžu ještě hrát
    - můžu po pasu ještě stavět
    - pasoval jsem, můžu se ještě vrátit do kola?
    - můžu po pasu ještě něco zahrát
    - beru manu od souseda, i když už jsem pasoval
    - můžu pas odvolat
    - už jsem složil, můžu ještě směňovat nebo stavět
tm/pass.card:
  en:
    - Can I keep the same bonus card when I pass?
    - can I keep the same bonus card when I pass
    - do I get the coins lying on the bonus tile
    - which bonus cards can I choose from
    - can I take the scroll that another player just returned
    - do I have to swap my booster every round
    - can I take a bonus card someone is still holding
    - when do I pick a new bonus tile
    - do I return my card before choosing a new one
    - how many bonus cards are in the game
    - I like my booster, can I hang on to it?
    - there are two coins on that scroll, are they mine
    - can I pass and pick the tile I just had
    - what does the bonus card with the spade give
    - which bonus cards are there
    - what is BON3
    - what's on the 6 coin scroll
    - what does the priest bonus tile do
    - Do I get the coins lying on the bonus tile I pick?
    - can I pick the same bonus tile again right away
    - can I take a card that another player still holds
    - what happens with my scroll when I pass
    - must I swap my bonus card every round
    - can I hang on to my bonus tile for another round
  cs:
    - Můžu si při pasování nechat stejný svitek?
    - můžu si při pasu nechat stejný svitek
    - beru si i peníze co leží na bonusovce
    - z jakých svitků si vybírám
    - můžu si vzít svitek který soupeř právě vrátil
    - musím bonusovou kartu každé kolo vyměnit
    - můžu vzít svitek co má ještě někdo u sebe
    - kdy si beru nový svitek
    - můžu si vzít zpátky tu samou bonusovku
    - kolik svitků je ve hře
    - ten svitek se mi líbí, můžu si ho nechat i na další kolo?
    - na bonusu leží dvě mince, jsou moje
    - musím při pasu měnit svitek
    - jaké jsou svitky
    - co je BON5
    - co dává svitek s lopatou
    - co umí svitek s krokem v kultu
    - kolik je ve hře svitků
    - můžu si při pasu nechat stejnej svitek
    - co dává svitek s knězem
    - musím při pasu svitek vyměnit
    - beru si se svitkem i mince, co na něm leží
    - z jakých svitků si po pasu vybírám
    - můžu si vzít svitek, co právě vrátil někdo jiný
    - na svitku leží tři mince, jsou moje?
tm/pass.first:
  en:
    - Who starts the next round?
    - What is the turn order in the next round?
    - who starts the next round
    - does the first to pass go first
    - how is turn order decided for the next round
    - do we play clockwise or in passing order
    - who gets the start player token
    - how does variable turn order work
    - I passed second, am I second next round
    - what do I get for passing first
    - I passed first, do I lead off next round?
    - who's the starting player in round 2
    - does the order of passing matter
    - Does passing first make me start player?
    - does the order of passing decide the whole turn order
    - what's variable turn order
  cs:
    - Kdo hraje v dalším kole první?
    - kdo začíná další kolo
    - začíná ten kdo první pasoval
    - jak se určuje pořadí na příští kolo
    - hraje se po směru hodin nebo podle pořadí pasování
    - kdo dostane žeton začínajícího hráče
    - jak funguje proměnlivé pořadí
    - pasoval jsem druhý, hraju příště druhý?
    - co mám z toho že pasnu první
    - pasnul jsem jako první, začínám příště?
    - kdo jede první ve druhým kole
    - záleží na tom v jakým pořadí pasujeme
    - začíná příští kolo ten, kdo první pasoval
    - hraje se další kolo podle pořadí pasování
    - jak se určuje pořadí v dalším kole
tm/pass.score:
  en:
    - do I score the bonus card I return or the one I take
    - when do I get the points for dwellings on my bonus tile
    - what scores when I pass
    - how does Air 1 work
    - how many points for trading houses when passing
    - what does FAV12 do
    - does the scroll count buildings on the board or ones built this round
    - what does BON9 give
    - do I get 4 each for stronghold and sanctuary on passing
    - my scroll gives a point per house, when do I count them?
    - I pass and take the trading post tile, do I score it now
    - points for passing
    - When does Air 1 pay out?
    - how many points does the stronghold and sanctuary bonus card give
    - how does the trading house scroll score
    - do I score the old card or the new one when I pass
    - what does the 1 VP per dwelling card pay
    - how many points is Air 1 with three trading posts
    - Does the stronghold/sanctuary bonus card give 8 if I have both?
  cs:
    - boduje svitek který vracím nebo ten který si beru
    - kdy dostanu body za domky ze svitku
    - co se boduje při pasování
    - jak funguje Vzduch 1
    - kolik bodů mám při pasu za obchodní stanice
    - co dělá FAV12
    - počítá svitek všechny budovy nebo jen ty z tohoto kola
    - co dává BON7
    - mám při pasu čtyři body za pevnost i za chrám
    - svitek dává bod za domek, kdy se to počítá?
    - pasuju a beru svitek za obchodky, boduju ho hned
    - za co jsou body při pasu
    - body za domky na svitku dostanu když ho beru nebo když ho vracím?
    - kolik bodů dá svitek za pevnost a chrám
    - kdy se počítají body ze svitku
    - kolik dává vzduch 1 za čtyři obchodky
    - boduju při pasu starý svitek, nebo nový
    - kolik bodů dává svitek s obchodkama
tm/pieces.limit:
  en:
    - What if I run out of dwellings?
    - What is the maximum number of priests or bridges?
    - how many bridges do I have
    - I ran out of dwellings, can I build another
    - what is the maximum number of priests
    - all my trading houses are on the board, can I upgrade
    - can I build a second stronghold
    - do priests on the cult board count towards the seven
    - I should get a priest but have none left in the supply
    - how many temples can I own
    - can I build a fourth bridge
    - are the pieces limited
    - all eight houses are out, can I use a spare from another colour?
    - can I hold more than 7 priests
    - how many bridges can one player build
    - how many bridges are there in the box per player
    - how many temples do I have
    - how many power tokens does a player own
    - What's the max number of priests I can have?
    - how many trading houses does each player have
    - I should gain a priest but none are left in my supply
    - I'm out of dwellings, can I use a substitute
    - All four of my TPs are out, can I upgrade another house?
    - how many dwellings are there per faction
  cs:
    - Kolik můžu mít nejvýš šamanů?
    - kolik mám mostů
    - došly mi domečky, můžu postavit další
    - kolik můžu mít nejvíc kněží
    - všechny obchodní stanice mám na mapě, můžu vylepšit další
    - můžu postavit druhou pevnost
    - počítají se šamani v kultech do těch sedmi
    - mám dostat kněze ale žádnej mi nezbyl
    - kolik svatyní můžu mít
    - jde postavit čtvrtý most
    - je počet figurek omezený
    - všech osm baráků mám venku, můžu si půjčit další?
    - můžu mít víc než sedm kněží
    - kolik mostů smí hráč postavit
    - kolik je v krabici mostů na hráče
    - kolik má každý svatyní
    - kolik je celkem žetonů many
    - můžu mít dvě pevnosti
    - mám všech osm domků na mapě, můžu postavit další
    - mám získat šamana, ale všech sedm už je venku
    - počítají se kněží v kultech do limitu
    - došly mi domečky, co teď
    - můžu mít čtvrtý most
    - mám dostat kněze, ale žádnýho už v zásobě nemám
    - kolik mostů má každý
tm/power.gain:
  en:
    - How does gaining power work, how do the tokens move between the bowls?
    - how do the power bowls work
    - which bowl do I move tokens from when I gain power
    - can I move from bowl 2 to 3 while bowl 1 still has tokens
    - what if all my power is already in bowl III
    - do I get new tokens when I gain power
    - how does power cycle
    - does bowl one have to be empty first
    - I gain 3 power, what do I move
    - is extra power lost when everything is charged
    - I get 4 power and have 1 in the first bowl, what happens?
    - can I choose which bowl to charge from
    - everything's in three and I get income power
    - Can I move power to bowl 3 while there's still some in bowl 1?
    - how does power cycle through the bowls
    - I gain 3 power, which tokens move
    - how do the bowls fill up
    - does power go from bowl 1 straight to 3
  cs:
    - Jak se přesouvá energie mezi miskami?
    - jak fungují misky s manou
    - ze které misky přesouvám když získám energii
    - můžu točit z dvojky do trojky když mám ještě v první
    - co když mám všechnu manu ve třetí misce
    - beru si při zisku many nové žetony
    - jak se točí mana
    - musí být první sféra nejdřív prázdná
    - dostal jsem tři many, co kam posunu
    - propadá energie když mám všechno nabité
    - dostanu čtyři many a v první misce mám jednu, jak to přesunu?
    - můžu si vybrat ze který misky točím
    - jak se nabíjí moc
    - jak se přesouvá mana mezi miskama když ji získám
    - dostanu tři many, odkud kam je dám
    - musím nejdřív vyprázdnit první misku
    - co s manou, když je všechno ve třetí misce
    - co když mám všechnu manu ve trojce a mám dostat další
    - mám v první misce dva žetony a dostávám pět
tm/power.sacrifice:
  en:
    - How does burning power work?
    - how does burning power work
    - do burned tokens come back
    - can I burn from bowl 1
    - can I burn with only one token in bowl II
    - how many tokens do I lose to get 3 into bowl three
    - can I burn while bowl I is not empty
    - is there a limit to how much I can sacrifice
    - is burned power gone for good
    - can I remove tokens to get power quicker
    - I need one more in bowl three, can I burn for it?
    - is burning two for one
    - do I ever get burnt mana back
    - How does burning work?
    - is there a limit to how much I may burn
    - how many tokens do I lose to get 3 power right now
  cs:
    - Jak funguje pálení many?
    - jak funguje pálení many
    - vrátí se mi spálené žetony
    - můžu pálit z první misky
    - můžu pálit když mám ve druhé misce jen jeden
    - kolik musím obětovat abych měl tři ve trojce
    - jde pálit i když první miska není prázdná
    - kolik many můžu nejvýš spálit
    - je obětovaná energie pryč napořád
    - můžu zahodit kamínek a druhý posunout do třetí sféry
    - chybí mi jedna ve trojce, můžu ji vypálit?
    - pálí se dvě za jednu
    - dostanu spálenou manu někdy zpátky
    - vrátí se mi někdy spálená mana
    - kolik žetonů vyhodím, abych jeden posunul
    - jde pálit z první misky
    - jak funguje obětování energie
    - můžu pálit, když mám ve druhý misce jen jeden žeton
tm/power.spend:
  en:
    - which bowl do I spend power from
    - where do spent power tokens go
    - can I pay with power from bowl 2
    - is used power removed from the game
    - can I only use the tokens in the third bowl
    - after paying power do the tokens go back to bowl one
    - how do I spend mana
    - I have 2 in bowl III and 2 in bowl II, can I pay 4
    - can I spend the stuff in my middle bowl?
    - where do the tokens go after a power action
    - which mana is usable
    - Where do power tokens go after I spend them?
    - which bowl do I pay from
    - is spent power gone for good
    - can I spend power that's in bowl 2
    - do used power tokens return to the first bowl
  cs:
    - ze které misky se platí mana
    - kam jde utracená energie
    - můžu platit manou z druhé misky
    - odchází použitá mana ze hry
    - můžu používat jen žetony ve třetí sféře
    - vrací se zaplacená moc do první misky
    - jak se utrácí mana
    - mám dvě ve trojce a dvě ve dvojce, můžu zaplatit čtyři
    - můžu utratit manu z prostřední misky?
    - kam dám kamínky po zaplacení akce
    - která mana se dá použít
    - můžu platit manou z druhý misky
    - ze které misky se platí
    - kam jde utracená mana
    - přijdu o žetony, když manu utratím
    - akci za 4 many, ale ve trojce mám jen tři
tm/reward.waive:
  en:
    - do I have to use a free spade
    - can I take the bridge action and not place a bridge
    - may I skip the cult step I'm given
    - can I take a power action just to block it and not use the reward
    - can I give up a reward
    - must I place the free dwelling
    - can I use only one of the two free spades
    - am I forced to take a bonus I don't want
    - Can I take the spade action just to block it and not dig?
    - am I forced to use a free spade
    - can I skip the free dwelling
    - may I refuse a cult step
  cs:
    - musím lopatu zdarma použít
    - můžu vzít akci s mostem a most nepostavit
    - můžu se vzdát kroku v kultu
    - můžu akci zabrat jen abych ji zablokoval a odměnu nevyužít
    - jde se odměny vzdát
    - musím ten domek zdarma postavit
    - můžu ze dvou lopat zdarma využít jen jednu
    - musím brát bonus který nechci
    - musím ten most postavit, když si vezmu akci jen abych ji zablokoval?
    - musím lopatu zdarma využít
    - můžu se odměny vzdát
    - můžu krok v kultu odmítnout
tm/round.phases:
  en:
    - how many rounds are there
    - what are the phases of a round
    - when does a round end
    - when does the game end
    - does income come before the actions
    - what happens once everyone has passed
    - how does a round go
    - what comes after round six
    - when is final scoring done
    - how long is Terra Mystica in rounds?
    - what order do things happen in a round
    - is the round over when one player passes
    - What's the order of phases in a round of Terra Mystica?
    - what happens in a round, step by step
    - is there a cleanup after the last round
    - when does Terra Mystica end
    - how many rounds until the game is over
  cs:
    - kolik kol se hraje
    - jaké fáze má kolo
    - kdy končí kolo
    - kdy končí hra
    - je příjem před akcemi
    - co se děje když všichni pasovali
    - jak probíhá jedno kolo
    - co následuje po šestém kole
    - na kolik kol je terra mystica
    - kolik má hra kol?
    - co jde v kole po čem
    - končí kolo když pasuje první hráč
    - z jakých fází se skládá kolo
    - po kolika kolech hra končí
    - co je dřív, příjem nebo akce
tm/round.score:
  en:
    - how does the round scoring tile work
    - do I get the round's points for every dwelling I build
    - does a free building score for the round tile
    - when do I get the points from the scoring tile, now or at the end of the round
    - do houses from earlier rounds count for this round's tile
    - does the witches' free house score the round bonus
    - is the round tile once only or each time
    - what does SCORE2 mean
    - it's the trading house round, do I score for upgrading
    - do free spades score in the spade round
    - it's 2 points per house this round, I built three, is that 6?
    - do I score the round tile on an upgrade to a stronghold
    - what's the tile on the left of the board for
    - what does SCORE3 do
    - which round scoring tiles exist
    - how many points per spade in the digging round
    - Does the round tile pay for every trading post I build that round or just once?
    - does the scoring tile count buildings from earlier rounds
    - does the witches' free house score the round tile
    - is the round's bonus paid immediately
    - when do I get the points from the round's tile
    - round tile shows a dwelling and 2, what's that mean
  cs:
    - jak funguje bodovací destička kola
    - dostanu body za kolo za každý postavený domek
    - boduje za destičku kola i budova zdarma
    - dostanu body z bodovací destičky hned nebo až na konci kola
    - počítají se do bodování kola i domky z dřívějška
    - boduje se destička kola jen jednou nebo pokaždé
    - co znamená levá půlka destičky kola
    - tohle kolo se bodují stanice, mám body za vylepšení?
    - jsou v lopatovém kole body i za rýče zdarma
    - kolo je za města, kolik dostanu
    - tohle kolo jsou dva body za domek, postavil jsem tři, mám šest?
    - kdy se připisují body za destičku kola
    - dostanu body za kolo i za chrám
    - jaké jsou bodovací destičky kol
    - kolik bodů je za pevnost v kole na pevnosti
    - dostanu body z destičky kola i za domek zadarmo
    - dostanu body z kola za každý postavený domek
    - počítají se do bodování kola i starší budovy
    - boduje vylepšení na chrám v kole na pevnosti
    - v kole na města založím dvě, mám deset bodů?
tm/setup.order:
  en:
    - In what order are the starting dwellings placed?
    - in what order do we place starting dwellings
    - do the first houses cost anything
    - must my two starting houses be next to each other
    - who picks the first bonus card
    - can the spade scoring tile be in round 5 or 6
    - how do we set up the game
    - can I terraform during setup
    - who places the second dwelling first
    - where may I put my initial dwellings
    - what do I start the game with
    - do we go snake order for the first houses?
    - can my starting dwellings be anywhere on my colour
    - how are the first bonus tiles handed out
    - how many coins do the nomads start with
    - what are the starting resources
    - how much power does each bowl have at the start
    - how many VP does everyone begin with
    - how many bonus cards are put out for four players
    - how are the round tiles laid out before the game
    - Who picks the first bonus tile at the start?
    - how many points do you start with in terra mystica
    - do I get power when someone places a starting dwelling next to me
    - do I pay for my first two houses
    - can the spade tile be in the last round
    - where may I place my initial dwellings
    - do neighbours leech during initial placement
    - how does the opening placement of dwellings go
  cs:
    - V jakém pořadí se na začátku hry staví první usedlosti?
    - v jakém pořadí se dávají první domky
    - platí se za počáteční usedlosti
    - musí být startovní domky vedle sebe
    - kdo si na začátku první vybírá svitek
    - může být destička s lopatou v pátém nebo šestém kole
    - jak se připravuje hra
    - můžu při rozmisťování kopat
    - kdo dává druhý domeček jako první
    - kam můžu dát úvodní baráky
    - s čím začínám hru
    - staví se první baráky hadem?
    - můžu dát počáteční domky kamkoli na svou barvu
    - jak se rozdávají první svitky
    - s čím začínají trpaslíci
    - kolik mám na začátku hry bodů
    - kolik dělníků a peněz dostanu do začátku
    - kolik svitků se vyloží při třech hráčích
    - jak je na začátku rozdělená mana v miskách
    - v jakým pořadí se staví první domky
    - s kolika penězi začínají čarodějnice
    - točí se mana při úvodním rozmístění
    - platí se za první domky
    - v jakém pořadí se vybírají první svitky
    - může být destička s lopatou v pátém kole
    - musí být startovní domky vedle sebe?
    - kdo dává první barák jako poslední
tm/shipping.advance:
  en:
    - How much does upgrading shipping cost?
    - what does it cost to upgrade shipping
    - how many points for advancing shipping
    - how do I get better boats
    - what is the maximum shipping level
    - do I need a priest to raise shipping
    - can I go up two shipping levels in one action
    - is improving navigation an action
    - how high can mermaids go in shipping
    - how much to bump my boat?
    - do I score for going up in shipping
    - how do I get shipping 2
    - how do I improve my boats
    - how many points for going to shipping 3
    - what's the price of a shipping level
  cs:
    - Kolik stojí vylepšení plavby?
    - kolik stojí vylepšení plavby
    - kolik bodů je za posun lodičky
    - jak si zlepším loď
    - jaká je nejvyšší úroveň plavby
    - potřebuju na zvýšení plavby kněze
    - můžu zvednout plavbu o dvě naráz
    - je upgrade lodi akce
    - co zaplatím za další stupeň lodní dopravy
    - co stojí posunout lodičku?
    - jsou za plavbu body
    - jak se dostanu na plavbu 2
    - jak si zlepším plavbu
    - co stojí posun lodičky
    - jak vysoko jde vylepšit plavba
tm/spade.no-store:
  en:
    - Can I save a spade for a later turn?
    - can I save a spade for later
    - do unused spades carry over to my next turn
    - can I buy spades in advance
    - what happens to a leftover free spade
    - can I stockpile shovels
    - can I keep the spade until next round
    - can I turn a spare spade into workers
    - can I buy more spades than I use
    - I only need one of the two spades, can I bank the other?
    - do shovels keep between turns
    - can I hold a spade for the spade round
    - I only needed one of the two spades, can I keep the other for later?
    - can spades be saved between turns
    - what happens to a spade I don't need
  cs:
    - Můžu si lopatu schovat na později?
    - můžu si lopatu schovat na později
    - přenáší se nevyužité rýče do dalšího tahu
    - můžu si koupit lopaty do zásoby
    - co se stane se zbylou lopatou zdarma
    - dají se lopaty střádat
    - můžu si rýč nechat do příštího kola
    - propadne lopata když ji hned nepoužiju
    - můžu koupit víc lopat než použiju
    - potřebuju jen jednu lopatu ze dvou, můžu si druhou ulít na příště?
    - vydrží mi rýč do dalšího tahu
    - jde si lopatu šetřit
    - můžu si lopatu schovat na příští tah
    - můžu koupit víc lopat, než použiju
    - co s lopatou, která mi zbyde
    - propadne mi lopata, kterou nepoužiju?
tm/stronghold.alchemists:
  needs: [alchemists, stronghold action sandstorm ride]
  en:
    - what does the alchemists' stronghold do
    - when do alchemists get the 12 power
    - how much power per spade with the alchemist stronghold
    - do alchemists get 12 power every round
    - do cult spades give alchemists power after the SH
    - do alchemists get power for digging before the fortress
    - how much power do alchemists get per spade after their SH
  cs:
    - co dělá pevnost alchymistů
    - kdy dostanou alchymisti 12 many
    - kolik energie má alchymista s pevností za lopatu
    - berou alchymisté dvanáct many každé kolo
    - dává alchymistům s hradem manu i rýč z kultu
    - co dostanu za alchymisty když postavím pevnost
    - co dostanou alchymisti za postavení pevnosti
tm/stronghold.auren:
  needs: [auren, stronghold action sandstorm ride]
  en:
    - what does the Auren stronghold do
    - do Auren get a favor tile for the stronghold
    - how often can Auren take their two cult steps
    - what is ACTA
    - do Auren get a favor every round
    - what is the Auren's ability
    - What do Auren get for building the fortress?
  cs:
    - co dělá pevnost víl
    - dostanou víly za pevnost prémiovou destičku
    - jak často můžou aureni o dva kroky v kultu
    - co umí víly
    - berou aureni přízeň každé kolo
    - co dostanu za víly když postavím hrad
    - berou si víly za pevnost i destičku?
tm/stronghold.chaosmagicians:
  needs: [magicians, stronghold action sandstorm ride]
  en:
    - How does the Chaos Magicians' double action work?
    - what does the chaos magicians' stronghold do
    - how does the double turn work
    - can I pass as the second action of the double move
    - can chaos mages pass first and then act
    - how often can CM take two actions in a row
    - can both actions of the double turn be the same
    - how does the chaos magician double action work
    - chaos magicians two actions in a row, does anyone go between
  cs:
    - co dělá pevnost mágů chaosu
    - jak funguje dvojtah
    - můžu jako druhou akci dvojitého tahu pasovat
    - můžou mágové nejdřív pasnout a pak ještě hrát
    - jak často můžou mágové dvě akce za sebou
    - můžu za chaosáky s pevností hrát dvakrát po sobě
    - můžu v dvojtahu jako druhou akci pasovat?
    - co dělá pevnost mágů
tm/stronghold.cultists:
  needs: [cultists, stronghold action sandstorm ride]
  en:
    - what does the cultists' stronghold do
    - how many points for the cultist stronghold
    - do cultists get the 7 VP once or each round
    - do cultists have a stronghold action
    - what do I get for building the fortress as cultists
    - does the cultist stronghold do anything besides points
  cs:
    - co dělá pevnost okultistů
    - kolik bodů mají kultisti za pevnost
    - je těch 7 bodů kultistů jednou nebo každé kolo
    - mají okultisté akci pevnosti
    - co dostanu za kultisty když postavím hrad
    - kolik bodů mají okultisti za pevnost
tm/stronghold.darklings:
  needs: [darklings, stronghold action sandstorm ride]
  en:
    - what does the darklings' stronghold do
    - how many workers can darklings turn into priests
    - can darklings do the worker to priest swap later
    - is the darkling ordination every round
    - must darklings convert all three workers
    - can I save the darklings' exchange until I have workers
    - Can darklings do the worker to priest swap later rather than when the stronghold is built?
  cs:
    - co dělá pevnost temnojedů
    - kolik dělníků můžou temnojedi proměnit na kněze
    - můžou temnojedi vyměnit dělníky za šamany až později
    - je výměna u temnojedů každé kolo nebo jednou
    - musí temnojedi proměnit všechny tři kostičky
    - co dostanu za temnojedy za hrad
    - kolik dělníků můžu za temnojedy po pevnosti vyměnit za kněze
tm/stronghold.dwarves:
  needs: [dwarves leap, stronghold action sandstorm ride]
  en:
    - what does the dwarves' stronghold do
    - what does a tunnel cost with the stronghold
    - is tunnelling cheaper after the fortress
    - can dwarves tunnel further with their SH
    - do dwarves pay one worker or two once the stronghold is built
    - what changes for dwarves once the stronghold is up
  cs:
    - co dělá pevnost trpaslíků
    - kolik stojí tunel s pevností
    - je tunel po postavení hradu levnější
    - tunelují trpaslíci s pevností dál
    - platí trpaslík s pevností jednoho dělníka nebo dva
    - zlevní se tunel po pevnosti?
tm/stronghold.engineers:
  needs: [engineers, stronghold action sandstorm ride]
  en:
    - what does the engineers' stronghold do
    - how many points do engineers get per bridge
    - do engineers score a bridge with a building on only one end
    - when do engineers score their bridges
    - do engineers get bridge points every round when passing
    - does a bridge to an opponent's house score for engineers
    - Does an engineer bridge score if only one end has my building?
  cs:
    - co dělá pevnost inženýrů
    - kolik bodů mají gnómové za most
    - boduje inženýrům most s budovou jen na jednom konci
    - kdy dostávají inženýři body za mosty
    - berou gnómové body za mosty při každém pasu
    - potřebují inženýři na body za mosty pevnost
    - kdy dostávají gnómové body za mosty
tm/stronghold.fakirs:
  needs: [fakirs leap, stronghold action sandstorm ride]
  en:
    - what does the fakirs' stronghold do
    - how far does the carpet fly with the stronghold
    - can fakirs skip two hexes
    - does the fortress make the flight longer
    - can I still fly over just one space after the SH
    - Does the stronghold make the carpet go further?
  cs:
    - co dělá pevnost fakírů
    - jak daleko doletí koberec s pevností
    - můžou fakíři přeletět dvě pole
    - prodlouží hrad let na koberci
    - můžu s pevností přeletět i jen jedno políčko
    - jak daleko doletí fakíři s pevností
tm/stronghold.giants:
  needs: [giants, stronghold action sandstorm ride]
  en:
    - what does the giants' stronghold do
    - how often do giants get their two free spades
    - can giants split the stronghold spades over two hexes
    - can giants build a house after the stronghold dig
    - is the dwelling free with the giants' action
    - what is ACTG
    - 'giants SH action: can I build afterwards'
  cs:
    - co dělá pevnost obrů
    - jak často mají obři dvě lopaty zdarma
    - můžou obři rozdělit lopaty z pevnosti na dvě pole
    - můžou obři po akci pevnosti hned postavit domek
    - je domek u akce obrů zadarmo
    - co dostanu za obry za hrad
    - co umí obři s pevností
tm/stronghold.halflings:
  needs: [halflings, stronghold action sandstorm ride]
  en:
    - what does the halflings' stronghold do
    - can halflings spread the three spades over several hexes
    - how many dwellings can halflings build with the stronghold spades
    - do halflings get three spades every round
    - must halflings use the 3 shovels immediately
    - is the house free after the halfling fortress
    - How many houses can halflings build with the three stronghold spades?
  cs:
    - co dělá pevnost půlčíků
    - můžou půlčíci tři lopaty z pevnosti rozdělit na víc polí
    - kolik domků smí hobiti postavit po pevnosti
    - mají půlčíci tři rýče každé kolo
    - musí půlčíci tři lopaty použít hned
    - je domek po pevnosti hobitů zadarmo
    - můžu ty tři lopaty z hobití pevnosti rozdělit?
tm/stronghold.mermaids:
  needs: [mermaids, stronghold action sandstorm ride]
  en:
    - what does the mermaids' stronghold do
    - do mermaids get points for the free shipping step
    - do mermaids pay a priest for the stronghold's shipping
    - is the mermaids' free boat upgrade once only
    - what do I get for the fortress as mermaids
    - Is the mermaids' shipping step from the SH free?
  cs:
    - co dělá pevnost mořských panen
    - dostanou panny body za plavbu zdarma z pevnosti
    - platí mořské panny za loď z pevnosti kněze
    - je posun plavby u panen jen jednou
    - co dostanu za mořský panny za hrad
    - dostanou panny body za plavbu z pevnosti
tm/stronghold.nomads:
  needs: [nomads, stronghold action sandstorm ride]
  en:
    - what does the nomads' stronghold do
    - how does the sandstorm work
    - is the sandstorm a spade
    - do nomads get spade points for a sandstorm
    - can I build a house right after the sandstorm
    - how often can I sandstorm
    - does the sandstorm work on any terrain
    - is the dwelling free after a sandstorm
    - can the sandstorm cross a river
    - is the sandstorm worth spade points
    - Can I build right after the sandstorm?
  cs:
    - co dělá pevnost nomádů
    - jak funguje písečná bouře
    - počítá se bouře jako lopata
    - dostanou nomádi za písečnou bouři body za rýč
    - můžu po bouři hned postavit domek
    - jak často můžu dělat písečnou bouři
    - funguje bouře na jakýkoli terén
    - je domek po bouři zadarmo
    - funguje bouře i za řekou
    - jde písečná bouře přes most?
tm/stronghold.swarmlings:
  needs: [swarmlings, stronghold action sandstorm ride]
  en:
    - what does the swarmlings' stronghold do
    - is the swarmlings' trading house upgrade free
    - how often can swarmlings upgrade for free
    - can swarmlings use the free upgrade for a temple
    - do swarmlings need a neighbour for the free TP
    - what is ACTS
    - what's the swarmling stronghold action
  cs:
    - co dělá pevnost rybáků
    - mají rybáci obchodní stanici zadarmo
    - jak často můžou rybáci vylepšit zdarma
    - můžou rybáci zdarma vylepšit na svatyni
    - potřebují swarmlingové na stanici zdarma souseda
    - co dostanu za rybáky za hrad
    - je ta obchodka z pevnosti rybáků úplně zadarmo
tm/stronghold.witches:
  needs: [witches ride, stronghold action sandstorm ride]
  en:
    - Must the Witches' ride go to an adjacent forest?
    - what does the witches' stronghold do
    - how does the witches' ride work
    - can witches fly to any forest on the map
    - do I pay for the house from the witches' ride
    - can witches ride to a hex and terraform it
    - does the broom need adjacency
    - how often can witches fly
    - can witches fly onto a forest someone else dug
    - Do witches pay for the house they fly in?
    - how often can witches ride
  cs:
    - Kam můžou čarodějnice letět na koštěti?
    - co dělá pevnost čarodějnic
    - jak funguje let čarodějnic
    - můžou čarodějnice letět na jakýkoli les
    - platím za domek z koštěte
    - může čarodějka přiletět na pole a překopat ho
    - musí les pro let na koštěti sousedit
    - jak často můžou čarodějnice létat
    - můžu za čarodějky postavit domek kdekoli v lese
    - musí být les pro let na koštěti v dosahu?
    - můžu s čarodějnicema postavit kdekoliv v lese
tm/town.found:
  en:
    - do buildings connected by shipping count for a town
    - does a bridge join buildings into a town
    - can an opponent's buildings count towards my town
    - do all the town's buildings have to touch
    - can I reuse a building from one town in another
    - do tunnels connect a town
    - can a town span a river
    - which buildings count towards a town
    - do houses linked by boat make a city
    - two houses here and two across the river with shipping, is it a town?
    - does my bridge count for a city
    - must a town be in one piece
    - Do buildings across a bridge count towards my town?
    - do buildings linked only by shipping form a town
    - can an opponent's building be part of my town
    - can a building count for two towns
    - do tunnels connect buildings for a town
    - do diagonal buildings over the river count for a town
  cs:
    - počítají se do města budovy spojené plavbou
    - spojí most budovy do města
    - počítají se mi do města soupeřovy baráky
    - musí se všechny budovy ve městě dotýkat
    - můžu budovu z jednoho města použít do druhého
    - spojuje tunel město
    - může být město přes řeku
    - které budovy se počítají do města
    - platí do města domek přes vodu když mám loď
    - dva baráky tady a dva za řekou, mám plavbu, je to město?
    - počítá se do města budova za mostem
    - musí být město v jednom kuse
    - počítají se do města budovy spojený lodí
    - musí budovy ve městě přímo sousedit
    - může být jedna budova ve dvou městech
    - počítá se do města budova přes most
    - spojí mi tunel budovy do města
    - můžu do města počítat domek za řekou, když mám loď
tm/town.grow:
  en:
    - What happens when two towns are connected?
    - if my town gets to 14 power do I get a second tile
    - what happens when two towns merge
    - can I found a new town attached to my old one
    - do I lose a town tile if my towns join
    - can I keep adding buildings to a town
    - does a house next to my town become part of it
    - eight buildings in one clump, is that two towns
    - can I connect my two cities
    - my town is huge now, can I count half of it as a new one?
    - I joined a new cluster to my town, second tile?
    - do merged towns keep both keys
    - my town has eight buildings now, do I get another tile
    - can one big town be divided into two
    - I added 4 more buildings to my town, is that a new town?
    - if I build next to my town does it join it
    - what happens when two of my towns merge
    - can a new town touch my old one
  cs:
    - Dostanu další destičku, když město rozšířím nebo spojím?
    - dostanu druhou destičku když má město hodnotu 14
    - co se stane když se dvě města spojí
    - můžu založit nové město nalepené na staré
    - přijdu o destičku když mi města srostou
    - můžu město dál rozšiřovat
    - stane se domek přistavěný k městu jeho součástí
    - osm budov v jednom chumlu, jsou to dvě města?
    - můžu propojit svoje dvě města
    - město mi narostlo, můžu z půlky udělat druhý?
    - přistavěl jsem k městu další čtyři budovy, mám další žeton
    - můžou se města dotýkat
    - mám obrovský město, dostanu za něj druhou destičku
    - jde velké město rozdělit na dvě
    - když spojím dvě města, přijdu o jedno?
    - patří přistavěný domek do města
    - co když mi dvě města srostou
    - dostanu něco za zvětšení města
tm/town.reward:
  en:
    - what do I get for founding a town
    - can I choose any town tile
    - is the town tile's reward once or every round
    - can I take the same town tile twice
    - what if the town tile I want is gone
    - what does TW3 give
    - when do I get the town's points
    - what town tiles are there
    - does every town give a key
    - what does the town tile with cult steps do
    - just founded a town, what do I take?
    - what is TW1
    - do the town tile's coins come each round
    - what does the town tile with two workers score
    - how many of each town tile are there
    - what is TW3
    - what's the 8 point town tile
    - Can I take a town tile that has run out?
    - do I get a key with each town
    - do I choose the town token or draw it
    - which town tile gives shipping
  cs:
    - co dostanu za založení města
    - můžu si vybrat libovolnou destičku města
    - je odměna za město jednorázová nebo každé kolo
    - můžu si vzít stejný žeton města dvakrát
    - co když destička města kterou chci už není
    - co dává TW2
    - kdy dostanu body za město
    - jaké jsou městské destičky
    - dává každé město klíč
    - co dělá žeton města s kulty
    - právě jsem založil město, co si beru?
    - co je TW4
    - chodí mi kněz z městskýho žetonu každý kolo
    - kolik je od každé destičky města
    - co dává město s osmi manama
    - co je TW1
    - jaké jsou destičky měst
    - kolik bodů dává město s knězem
    - jakou odměnu dává město
    - můžu si vzít dvě stejné destičky města
    - je odměna z města jednorázová
    - vybírám si destičku města sám
    - dá mi každé město klíč
tm/transform.cost:
  en:
    - How many spades does it take from swamp to forest?
    - How many workers does a spade cost?
    - how many workers is a spade
    - how many spades from desert to forest
    - what does terraforming cost
    - how do I work out how many shovels I need
    - how many cubes to dig one step
    - what's the order of terrains on the wheel
    - how much to turn swamp into mountains
    - do I pay 3 workers per spade
    - can I pay for digging with coins
    - lake to wasteland, how many shovels?
    - how much does one dig cost at the start
    - what's a spade cost in cubes
    - which terrains are one spade from forest
    - how far is swamp from wasteland
    - How many workers does one spade cost at the start?
    - how many spades from desert to mountains
    - how do I work out what terraforming costs
    - what's the most spades a hex normally needs
  cs:
    - Kolik lopat stojí změna terénu a kolik dělníků jedna lopata?
    - kolik dělníků stojí lopata
    - kolik lopat je z pouště na les
    - co stojí teraformace
    - jak poznám kolik rýčů potřebuju
    - kolik kostiček dám za jedno kopnutí
    - jak jdou terény na kruhu za sebou
    - kolik stojí překopat bažinu na hory
    - platí se tři dělníci za rýč
    - můžu kopání zaplatit penězi
    - z jezera na pustinu je kolik rýčů?
    - co stojí na začátku jedno kopnutí
    - kolik dělníků potřebuju na dvě lopaty
    - které terény jsou na jednu lopatu od hor
    - jak jdou po sobě barvy na kruhu
    - kolik lopat je z bažiny na les?
    - kolik kostek me stoji prekopat zlutou na hnedou
    - je levnější udělat jezero z lesa nebo z hor
tm/transform.target:
  en:
    - Can I dig a hex that an opponent has transformed?
    - can I terraform a hex with a building on it
    - can I dig the river
    - can someone else build on a hex I terraformed
    - is a hex I dug reserved for me
    - can I re-dig a hex my opponent just transformed
    - which hexes can be terraformed
    - can he steal the spot I prepared
    - can I change the terrain under an enemy house
    - can I terraform an empty hex of my opponent's colour
    - I dug it last turn and now he wants to dig it back, can he?
    - can I terraform water
    - is a terraformed hex mine
    - I terraformed a hex but didn't build, can someone else take it?
    - can I terraform a river hex
    - can I dig under my own building
    - is a hex that I dug mine
    - can an opponent dig back the hex I transformed
  cs:
    - Můžu překopat pole s budovou nebo řeku?
    - můžu překopat pole na kterém stojí budova
    - jde teraformovat řeka
    - může někdo jiný stavět na poli co jsem překopal
    - je překopané pole rezervované pro mě
    - můžu překopat pole které soupeř právě přetvořil
    - která pole se dají teraformovat
    - může mi vyfouknout políčko co jsem si připravil
    - můžu změnit terén pod cizím domkem
    - jde zasypat řeku a postavit tam
    - minule jsem to překopal a on mi to chce překopat zpátky, může?
    - dá se kopat do vody
    - patří mi pole který jsem překopal
    - můžu překopat pole, kde stojí cizí barák
    - patří mi pole, které jsem překopal
    - může mi soupeř překopané pole zase změnit
    - dá se kopat řeka
    - můžu změnit terén pod budovou
tm/turn.actions:
  en:
    - how many actions do I get per turn
    - what can I do on my turn
    - can I build and upgrade in the same turn
    - what are the eight actions
    - can I do two things in one go
    - can I send a priest and build in one turn
    - do I have to do something on my turn
    - list of possible actions
    - can I repeat the same action on my next turn
    - can I build a house and upgrade it straight away?
    - is it one action a turn
    - can I advance shipping and then build in the same go
    - give me the list of actions
    - which actions can I choose from
    - What are my options on a turn in Terra Mystica?
    - does passing count as my action
    - can I build and send a priest in the same turn
    - how many things can I do in one turn
    - is passing an action
    - can I upgrade twice in one go
  cs:
    - kolik akcí mám za tah
    - co můžu ve svém tahu dělat
    - můžu v jednom tahu postavit a hned vylepšit
    - jakých je osm akcí
    - můžu udělat dvě věci naráz
    - můžu v jednom tahu poslat kněze a stavět
    - musím ve svém tahu něco zahrát
    - jaké akce jsou na výběr
    - můžu zahrát dvě akce za sebou
    - můžu postavit barák a rovnou ho vylepšit?
    - je jen jedna akce za tah
    - můžu zvednout loď a hned stavět
    - jaké akce můžu v tahu udělat
    - je pasování taky akce
    - můžu v tahu vylepšit a ještě poslat kněze
    - můžu udělat dvě akce po sobě
    - můžu za tah kopnout a vylepšit jinou budovu
tm/turn.convert:
  en:
    - does converting count as my action
    - how many conversions can I do in a turn
    - is burning power an action
    - can I exchange resources and still build
    - is trading power for coins a free action
    - can I just convert and end my turn
    - do I lose my turn if I swap a priest for a worker
    - is there a limit on conversions
    - if I burn and buy a worker, have I used my turn?
    - can I convert as much as I like
    - are exchanges free actions
    - Does swapping power for coins use up my action?
    - can I convert and then still do my action
    - how many conversions may I make in a turn
    - can I only exchange and count that as my turn
  cs:
    - počítá se směna jako akce
    - kolik směn můžu udělat za tah
    - je pálení many akce
    - můžu směnit suroviny a ještě stavět
    - je výměna many za peníze volná akce
    - můžu jen směnit a tím skončit tah
    - přijdu o tah když vyměním kněze za dělníka
    - je počet konverzí omezený
    - když spálím a koupím dělníka, je to můj tah?
    - můžu směňovat kolikrát chci
    - stojí mě směna akci
    - je směna surovin akce, nebo ji můžu dělat kolikrát chci?
    - můžu směnit a pak ještě hrát akci
    - kolik směn smím udělat za tah
    - počítá se výměna many jako tah
tm/turn.drop:
  en:
    - what happens when a player drops out
    - someone quit mid game, do his buildings stay
    - does a dropped player still score at the end
    - what happens to the bonus card of a player who left
    - a player has to go home, how do we continue
    - can I resign from the game
    - does a player who timed out still get income
    - a player dropped from our online game, does he still count in final scoring
  cs:
    - co se stane když hráč odejde ze hry
    - někdo to uprostřed vzdal, zůstanou jeho budovy
    - boduje na konci i hráč který odpadl
    - co se svitkem hráče který hru opustil
    - jeden hráč musí domů, jak hrajeme dál
    - můžu hru vzdát
    - dostává vyřazený hráč příjem
    - co se stane s budovama hráče, který odešel ze hry
tm/turn.order:
  en:
    - everyone else passed, can I keep taking actions
    - whose turn is it next
    - do we skip players who have passed
    - how many turns do I get in a round
    - can the last player left play as long as he wants
    - do we alternate one action each
    - can I play out of turn
    - I'm the only one still in the round, how many moves do I get
    - they've all passed, do I get several turns in a row?
    - who goes after me if the next player passed
    - does the last one in play alone
    - do we go clockwise during the round
    - can I skip a turn without passing
    - I'm the only one left, do I keep taking turns
    - who's next after my action
  cs:
    - všichni ostatní pasovali, můžu hrát dál
    - kdo je další na řadě
    - přeskakují se hráči co už pasovali
    - kolik tahů mám za kolo
    - může poslední hráč hrát jak dlouho chce
    - střídáme se po jedné akci
    - můžu hrát mimo pořadí
    - zůstal jsem v kole sám, kolik akcí můžu udělat
    - všichni už pasli, můžu jet víc tahů po sobě?
    - kdo hraje po mně když další už pasoval
    - dohrává poslední hráč sám
    - všichni ostatní pasovali, můžu hrát dál kolik chci?
    - můžu vynechat tah a nepasovat
    - zbyl jsem v kole sám, hraju dál
    - kdo je na řadě po mně
tm/upgrade.cost:
  en:
    - How much does a trading house cost?
    - how much is a trading house
    - when is the trading post cheaper
    - what does a stronghold cost
    - how much does a temple cost
    - is it 3 or 6 coins for a TP
    - does my own building next door give the discount
    - are temples cheaper next to an opponent
    - what does the sanctuary cost for swarmlings
    - do I pay only the difference when upgrading
    - does the neighbour discount cut workers too
    - does a neighbour over a bridge make the trading house cheaper
    - what's the stronghold cost for nomads?
    - enemy house next door, is my TP half price
    - price of the big temple
    - what do the dwarves pay for their stronghold
    - how much is the fakirs' stronghold
    - cost of the chaos magician SH
    - how many workers and coins for the witches' fortress
    - how expensive is a temple for engineers
    - what does the mermaid sanctuary cost
    - price of the halflings' stronghold
    - Is the TP discount there if the neighbour is across the river?
    - How much do the Giants pay for a stronghold?
    - what do swarmlings pay for a temple
  cs:
    - Kolik stojí obchodní stanice se sousedem?
    - co zaplatím za obchodní stanici
    - kdy je obchoďák levnější
    - kolik stojí pevnost
    - kolik stojí svatyně
    - platím za stanici 3 nebo 6 peněz
    - dává slevu i moje vlastní budova vedle
    - je svatyně vedle soupeře levnější
    - kolik stojí chrám za rybáky
    - platí se při vylepšení jen rozdíl
    - mám slevu na tržnici když sousedím se soupeřem
    - jaká je cena přestavby
    - kolik stojí pevnost obrů?
    - vedle je cizí barák, mám obchodku za půlku
    - co dám za velkej kostel
    - kolik stojí čarodějnice svatyně
    - kolik stojí pevnost fakírů
    - kolik zaplatí čarodějnice za pevnost
    - cena pevnosti u mágů
    - na kolik vyjde alchymisty hrad
    - kolik stojí svatyně gnómy
    - kolik stojí pevnost temnojedů
    - kolik dělníků a peněz je pevnost půlčíků
    - mám levnější stanici, když je soupeř na druhým konci mostu
    - kolik mě vyjde chrám za víly
    - kolik stoji svatyne
    - stojí obchodka bez souseda šest?
tm/upgrade.favor:
  en:
    - do I get a favor tile for a temple
    - does the sanctuary give a favor too
    - how do I get favor tiles
    - do I get a favor for every temple
    - when do I pick the favor tile
    - can I take the favor later
    - does the stronghold give a favor
    - what do I get for building a temple
    - do I lose my favor when the temple becomes a sanctuary
    - built my second temple, another favor?
    - which buildings give the oval tiles
    - does the sanctuary come with a tile
    - Which buildings give a favour tile?
    - do I get a favor for the stronghold
    - what do I receive when I build a temple
    - does the sanctuary give another favor
  cs:
    - dostanu za svatyni prémiovou destičku
    - je přízeň i za chrám
    - jak se získávají prémiové destičky
    - beru ovál za každou svatyni
    - kdy si vybírám přízeň
    - můžu si prémiovou destičku vzít později
    - co dostanu když postavím kostel
    - za které budovy jsou ty oválné destičky
    - přijdu o přízeň když svatyni vylepším na chrám
    - postavil jsem druhej kostelík, beru další přízeň?
    - co mi dá svatyně
    - je k chrámu destička
    - beru si destičku i za chrám
    - co dostanu za postavení svatyně
    - za které budovy je prémiová destička
    - dává chrám další destičku
tm/upgrade.path:
  en:
    - Can I upgrade a dwelling straight to a temple, or a temple to a stronghold?
    - can I upgrade a dwelling straight to a temple
    - what can a trading house become
    - can I turn a temple into a stronghold
    - how do I get a sanctuary
    - can I build a trading post directly on an empty hex
    - can I downgrade a building
    - can I upgrade an opponent's building
    - what is the upgrade order
    - can the stronghold be upgraded further
    - what do I build the stronghold from
    - can I skip a step when upgrading
    - can my house go directly to a fortress?
    - does the sanctuary need a temple first
    - what comes after the trading post
    - Can a stronghold be upgraded into a sanctuary?
    - can a trading house go straight to a sanctuary
    - can a temple become a stronghold
    - what do I need before I can build the stronghold
    - can I build a temple directly on an empty hex
    - dwelling straight to stronghold if I pay both?
  cs:
    - Na co můžu vylepšit usedlost, obchodní stanici nebo svatyni?
    - můžu domek vylepšit rovnou na svatyni
    - na co jde vylepšit obchodní stanice
    - jde ze svatyně udělat pevnost
    - z čeho se staví chrám
    - můžu postavit stanici rovnou na prázdné pole
    - jde budovu vrátit na nižší
    - můžu vylepšit soupeřovu budovu
    - v jakém pořadí se budovy vylepšují
    - dá se pevnost ještě vylepšit
    - z čeho se dělá pevnost
    - můžu z chalupy udělat hned hrad
    - může jít domek přímo na pevnost?
    - potřebuju na chrám nejdřív svatyni
    - co je po obchodce
    - můžu z domku rovnou udělat svatyni
    - můžu přeskočit obchodku
    - můžu chrám zase zbourat na svatyni
tm/upgrade.stronghold:
  en:
    - what does building the stronghold give me
    - when does my stronghold ability start working
    - can I use the stronghold power before I build it
    - what is the stronghold for
    - does every faction have a different fortress effect
    - how do I unlock my faction's special action
    - do I need the stronghold for my second ability
    - Can I use the stronghold's action in the same round I build it?
    - do I have the stronghold's power before I build it
    - what is a stronghold for
    - can I use the fortress action in the round I built it
  cs:
    - co mi dá postavení pevnosti
    - odkdy funguje schopnost pevnosti
    - můžu použít schopnost pevnosti než ji postavím
    - k čemu je pevnost
    - má každá rasa jiný efekt hradu
    - jak odemknu speciální akci své rasy
    - potřebuju pevnost na druhou schopnost
    - od kdy platí schopnost pevnosti
    - můžu akci pevnosti použít hned v kole, kdy ji postavím
    - mám schopnost pevnosti i bez ní
