# Ways to ask about each rule of Fire & Ice; all are model-written. docs/asking.md gives the format.

tm/setup.terrain:
  en:
    - How do the Fire and Ice factions choose their starting terrain?
    - can the yetis pick the same colour as another player
    - when do the acolytes choose their starting terrain
    - can yetis and ice maidens be in the same game
    - where do the dragonlords place their first dwellings
    - is the starting terrain of the yetis a home terrain
    - can I play the witches after the shapeshifters picked green
  cs:
    - Jak si rasy z Ohně a ledu volí startovní terén?
    - můžou si yettiové vybrat stejnou barvu jako soupeř
    - kdy si akolyté vybírají startovní terén
    - můžou být yettiové a ledové panny v jedné hře
    - kam staví dračí páni první usedlosti
    - je startovní terén yettiů domácím terénem

tm/transform.fixed:
  needs: [ice volcano]
  en:
    - Can ice be transformed again?
    - can I dig up a volcano
    - can the nomads sandstorm an ice hex
    - can the giants turn a volcano into wasteland
    - can another faction build on an empty ice hex
    - do buildings on ice give power to neighbours
    - can the dragonlords turn ice into a volcano
  cs:
    - Dá se led znovu teraformovat?
    - můžu překopat sopku
    - můžou nomádi použít písečnou bouři na led
    - změní obři sopku na pustinu
    - může jiná rasa stavět na prázdném ledu
    - můžou dračí páni udělat sopku z ledu

tm/transform.ice:
  needs: [ice yetis icemaidens]
  en:
    - How many spades does it take to make ice?
    - how do the yetis terraform
    - what does it cost the ice maidens to turn their starting terrain into ice
    - can yetis build on their starting terrain without digging
    - can an ice faction dig a hex to another terrain
    - how does ice work
    - can the ice maidens stop halfway when they dig
  cs:
    - Kolik lopat stojí vytvořit led?
    - jak yettiové teraformují
    - kolik stojí ledové panny změna startovního terénu na led
    - můžou yettiové stavět na startovním terénu bez kopání
    - může ledová rasa překopat pole na jiný terén
    - jak funguje led

tm/transform.volcano:
  needs: [volcano acolytes dragonlords]
  en:
    - How do volcanoes work?
    - how is a volcano made
    - can I make two volcanoes in one action
    - does making a volcano score on the spade scoring tile
    - can the acolytes transform to another terrain than volcano
    - do I have to build on the volcano right away
    - can the dragonlords improve digging
  cs:
    - Jak fungují sopky?
    - jak se dělá sopka
    - můžu udělat dvě sopky v jedné akci
    - boduje se sopka za lopatu na bodovací destičce
    - můžou akolyté teraformovat na jiný terén než sopku
    - musím na sopce hned stavět

tm/volcano.spades:
  needs: [volcano acolytes dragonlords]
  en:
    - What do the volcano factions do with spades?
    - can the dragonlords build after the spade power action
    - do acolytes score for spades on the round tile
    - what happens when the acolytes take the two spades action
    - can the dragonlords use a free spade to make a volcano
    - what do volcano factions get for cult bonus spades
  cs:
    - Co dělají sopečné rasy s lopatami?
    - můžou dračí páni stavět po akci za lopatu
    - mají akolyté body za lopaty z bodovací destičky
    - co se stane, když si akolyté vezmou akci se dvěma lopatami
    - můžou dračí páni lopatou zdarma udělat sopku

tm/faction.icemaidens:
  needs: [icemaidens]
  en:
    - What is the ability of the Ice Maidens?
    - can ice maidens start with a favor
    - do the ice maidens score earth 1 for their starting dwellings
    - when do ice maidens take their free favor tile
    - what do the ice maidens start with
  cs:
    - Jakou schopnost mají ledové panny?
    - začínají ledové panny s prémiovou destičkou
    - mají ledové panny body za úvodní usedlosti ze Země 1
    - kdy si ledové panny berou první prémii
    - s čím ledové panny začínají

tm/stronghold.icemaidens:
  needs: [icemaidens]
  en:
    - What does the Ice Maidens' stronghold do?
    - how many points do ice maidens get for temples when passing
    - does the sanctuary count as a temple for the ice maidens
    - what does the ice maidens stronghold cost
    - do ice maidens score temples without the stronghold
  cs:
    - Co dělá pevnost ledových panen?
    - kolik bodů mají ledové panny za svatyně při pasování
    - počítá se ledovým pannám chrám jako svatyně
    - kolik stojí pevnost ledových panen

tm/faction.yetis:
  needs: [yetis]
  en:
    - What is the ability of the Yetis?
    - how do yetis use power actions
    - how much do power actions cost the yetis
    - what is the yetis stronghold worth for a town
    - how much power do yetis get next to their sanctuary
    - do yetis get a discount on conversions
  cs:
    - Jakou schopnost mají yettiové?
    - jak yetiové používají akce za manu
    - kolik platí yettiové za akce za energii
    - jakou hodnotu má pevnost yettiů pro město
    - kolik energie dostanou yettiové vedle svého chrámu

tm/stronghold.yetis:
  needs: [yetis]
  en:
    - What does the Yetis' stronghold do?
    - can the yetis take a power action that is already taken
    - can yetis use the same power action twice in a round
    - do the yetis block a power action for the others
    - what does the yetis stronghold cost
  cs:
    - Co dělá pevnost yettiů?
    - smějí yettiové využít akci, kterou už někdo zabral
    - můžou yettiové použít stejnou akci dvakrát za kolo
    - zablokují yettiové akci za energii ostatním
    - kolik stojí pevnost yettiů

tm/faction.acolytes:
  needs: [acolytes]
  en:
    - What is the ability of the Acolytes?
    - how many cult steps does a volcano cost the acolytes
    - can acolytes split the steps between two cults
    - do acolytes gain power again when they climb back up
    - can the acolytes leave space 10 and get the key back
    - what do acolytes get for a spade
    - how many workers do the acolytes get each round
    - how many coins and workers do the acolytes start with
  cs:
    - Co umí akolyté?
    - kolik kroků v kultu stojí akolyty sopka
    - můžou akolyté rozdělit platbu mezi dva kulty
    - dostanou akolyté znovu energii, když zase postoupí
    - můžou akolyté sestoupit z desítky a dostat klíč zpět
    - co mají akolyté za lopatu
    - kolik dělníků dostanou akolyté každé kolo

tm/stronghold.acolytes:
  needs: [acolytes]
  en:
    - What does the Acolytes' stronghold do?
    - how many steps does an acolyte priest give with the stronghold
    - do acolytes get the extra step for a returned priest
    - what does the acolytes stronghold cost
  cs:
    - Co dělá pevnost akolytů?
    - o kolik kroků posune akolyty šaman s pevností
    - mají akolyté krok navíc i za vráceného šamana
    - kolik stojí pevnost akolytů

tm/faction.dragonlords:
  needs: [dragonlords]
  en:
    - What is the ability of the Dragonlords?
    - How do the Dragonlords make volcanoes?
    - how many power tokens does a volcano cost the dragonlords
    - from which bowl do the dragonlords remove tokens
    - how do dragonlords get new tokens
    - can the dragonlords have more than 12 tokens
  cs:
    - Co umí dračí páni?
    - kolik žetonů energie stojí dračí pány sopka
    - ze které sféry dračí páni odevzdávají žetony
    - jak dračí páni získají nové žetony
    - můžou mít dračí páni víc než 12 žetonů

tm/stronghold.dragonlords:
  needs: [dragonlords]
  en:
    - What does the Dragonlords' stronghold do?
    - how many tokens do the dragonlords get for their stronghold
    - does the dragonlords stronghold give tokens every round
    - what does the dragonlords stronghold cost
  cs:
    - Co dělá pevnost dračích pánů?
    - kolik žetonů dostanou dračí páni za pevnost
    - dává pevnost dračích pánů žetony každé kolo
    - kolik stojí pevnost dračích pánů

tm/faction.shapeshifters:
  needs: [shapeshifters]
  en:
    - What is the ability of the Shapeshifters?
    - what do shapeshifters get when someone leeches from them
    - does the shapeshifters token cost a point
    - what do the shapeshifters get if everyone declines
    - do shapeshifters get two tokens when two neighbours take power
    - which bowl does the new token of the shapeshifters go to
  cs:
    - Co umí měňavci?
    - co dostanou měňavci, když si soused vezme energii
    - stojí měňavce nový žeton bod
    - co mají měňavci, když všichni odmítnou
    - dostanou měňavci dva žetony za dva sousedy

tm/stronghold.shapeshifters:
  needs: [shapeshifters shift]
  en:
    - What does the Shapeshifters' stronghold do?
    - with the Fire and Ice expansion, can the shapeshifters change their home terrain after building a dwelling
    - how much does shapeshifting cost
    - can the shapeshifters switch to an opponent's colour
    - how often can shapeshifters shift
    - what happens to the buildings of the shapeshifters when they change terrain
    - do shapeshifters get points for shifting
  cs:
    - Co dělá pevnost měňavců?
    - můžou měňavci v rozšíření změnit domácí terén, když už postavili domek
    - kolik stojí měňavce proměna
    - můžou se měňavci proměnit na barvu soupeře
    - kolikrát za kolo můžou měňavci změnit terén

tm/faction.riverwalkers:
  needs: [riverwalkers]
  en:
    - What is the ability of the Riverwalkers?
    - can riverwalkers build on a directly adjacent hex
    - can the riverwalkers use spades
    - can riverwalkers advance shipping
    - must the riverwalkers start next to the river
    - does the shipping bonus card work for riverwalkers
    - can riverwalkers terraform
  cs:
    - Co umí říční poutníci?
    - můžou říční poutníci stavět na přímo sousedícím poli
    - můžou říční poutníci použít lopaty
    - můžou říční poutníci zvýšit plavbu
    - musí říční poutníci začínat u řeky
    - můžou poutníci teraformovat

tm/riverwalkers.unlock:
  needs: [riverwalkers]
  en:
    - What does it cost the Riverwalkers to unlock a terrain?
    - when can riverwalkers unlock another colour
    - how do riverwalkers get priests
    - does the priest go to my hand when the riverwalkers unlock
    - can riverwalkers unlock with a priest from income
    - how many priests do the riverwalkers have
    - how many coins does unlocking a terrain cost
  cs:
    - Kolik stojí říční poutníky odemčení terénu?
    - kdy si říční poutníci odemknou další barvu
    - jak říční poutníci získávají šamany
    - dostanou poutníci šamana do ruky, když odemknou terén
    - můžou poutníci odemykat šamanem z příjmu
    - kolik mincí stojí odemknutí dalšího terénu

tm/stronghold.riverwalkers:
  needs: [riverwalkers]
  en:
    - What does the Riverwalkers' stronghold do?
    - how many bridges do the riverwalkers get for the stronghold
    - must the riverwalkers place both bridges at once
    - what does the riverwalkers stronghold cost
  cs:
    - Co dělá pevnost říčních poutníků?
    - kolik mostů dostanou poutníci za pevnost
    - musí říční poutníci postavit oba mosty hned
    - kolik stojí pevnost říčních poutníků

tm/final.distance:
  en:
    - How is the greatest distance tile scored?
    - how do I count distance for the final scoring tile
    - do the two farthest buildings have to be connected in fire and ice
    - do river spaces count for the greatest distance
    - how many points does the extra final scoring tile give
  cs:
    - Jak se boduje největší vzdálenost?
    - jak se počítá vzdálenost pro destičku závěrečného bodování
    - musí být nejvzdálenější budovy v Ohni a ledu propojené
    - počítají se do největší vzdálenosti pole řeky
    - kolik bodů dává destička závěrečného bodování

tm/final.stronghold-sanctuary:
  en:
    - How is the final scoring tile for stronghold and sanctuary scored?
    - in fire and ice do stronghold and sanctuary have to be connected to score their distance
    - what if I have no sanctuary for the final scoring tile
    - greatest distance between stronghold and sanctuary
  cs:
    - Jak se boduje destička závěrečného bodování pevnost a chrám?
    - musí být v Ohni a ledu pevnost a chrám propojené, aby se počítala vzdálenost
    - co když na destičku závěrečného bodování nemám chrám
    - největší vzdálenost mezi pevností a chrámem

tm/final.outposts:
  en:
    - How are outposts scored?
    - which hexes count as the edge for the final scoring tile
    - do outposts have to be connected
    - do I get points for zero outposts
  cs:
    - Jak se bodují výspy?
    - která pole jsou okraj mapy pro destičku závěrečného bodování
    - musí být výspy propojené
    - dostanu body za nula výsep na okraji v Ohni a ledu

tm/final.settlements:
  en:
    - How is the settlements tile scored?
    - does a single dwelling count as a group for the settlement scoring
    - does a bridge join two groups for the final scoring tile
    - what are connected clusters
  cs:
    - Jak se boduje destička osady?
    - počítá se jedna usedlost jako skupina pro bodování osad
    - spojí most dvě skupiny pro destičku závěrečného bodování
    - co je skupina budov v bodování osad
