# The words of Fire & Ice. No Czech edition was at hand, so the Czech names are our own translations.

icemaidens: {en: Ice Maidens, cs: {nom: ledové panny, gen: ledových panen}, also: [ice maiden, maidens, ledové dívky]}
yetis: {en: Yetis, cs: {nom: yettiové, gen: yettiů}, also: [yeti, yetti, yetiové, sněžní muži]}
acolytes: {en: Acolytes, cs: {nom: akolyté, gen: akolytů}, also: [acolyte, akolyti]}
dragonlords:
  en: Dragonlords
  cs: {nom: dračí páni, gen: dračích pánů}
  also: [dragonmasters, dragonlord, páni draků, dračí lordi, dračí vládci]
shapeshifters: {en: Shapeshifters, cs: {nom: měňavci, gen: měňavců}, also: [shapeshifter, měniči, měniči podob]}
riverwalkers:
  en: Riverwalkers
  cs: {nom: říční poutníci, gen: říčních poutníků}
  also: [riverwalker, poutníci, říční chodci, říční lid]

ice: {en: ice, cs: {nom: led, gen: ledu, acc: led, is: je led, where: na ledu}, also: [white, bílá, ledovec]}
volcano:
  en: volcano
  cs: {nom: sopka, gen: sopky, acc: sopku, is: je sopka, where: na sopce}
  also: [volcanoes, orange, vulkán, sopky]
chosen_terrain:
  en: the terrain that they name
  cs: {nom: zvolený terén, gen: zvoleného terénu, acc: zvolený terén, is: je zvolený terén, where: na zvoleném terénu}
unlocked_terrain:
  en: unlocked terrain
  cs: {nom: odemčený terén, gen: odemčeného terénu, acc: odemčený terén, is: je odemčený terén, where: na odemčeném terénu}
starting_terrain: {en: starting terrain, cs: {nom: startovní terén, acc: startovní terén}}

# What a player can be owed, and the names of those choices.
cult_payment:
  en: [step down a cult, steps down a cult]
  cs: {nom: krok dolů v kultu, acc: [krok dolů v kultu, kroky dolů v kultu, kroků dolů v kultu]}
token_purchase:
  en: [token for sale, tokens for sale]
  cs: {nom: žeton ke koupi, acc: [žeton ke koupi, žetony ke koupi, žetonů ke koupi]}
new_home:
  en: [new home terrain, new home terrains]
  cs: {nom: nový domácí terén, acc: [nový domácí terén, nové domácí terény, nových domácích terénů]}
priest_or_terrain:
  en: [priest or terrain to unlock, priests or terrains to unlock]
  cs:
    nom: šaman či odemčení terénu
    acc: [šamana či odemčení terénu, šamany či odemčení terénu, šamanů či odemčení terénu]
unlock: {en: priest or terrain, cs: šaman či terén}

connected-distance: {en: greatest distance, cs: největší vzdálenost, also: [distance, vzdálenost]}
connected-sa-sh-distance: {en: stronghold and sanctuary, cs: pevnost a chrám, also: [sa-sh-distance, stronghold-sanctuary]}
building-on-edge: {en: outposts, cs: výspy, also: [edge, okraj]}
connected-clusters: {en: settlements, cs: osady, also: [clusters]}

# The points for which the engine of terra.snellman.net is the only source. Each completes "... says that".
trial-version:
  en: its trial versions of 2015 had these terms
  cs: jeho zkušební verze z roku 2015 měly tyto podmínky
volcano-start:
  en: a volcano faction names a terrain that nobody has, after all factions are chosen
  cs: sopečná rasa si volí terén, který nikdo nemá, až po výběru všech ras
fixed-terrain:
  en: ice and volcano are for their own faction alone, and are never transformed
  cs: led a sopky patří jen své rase a nikdy se nemění
ice-from-start:
  en: the starting terrain takes one spade to become ice
  cs: změna startovního terénu na led stojí jednu lopatu
ice-other-terrain:
  en: an ice faction may make other terrains than ice
  cs: ledová rasa smí vytvářet i jiné terény než led
ice-short-way:
  en: ice cannot be made the long way round the cycle
  cs: led nelze vytvořit delší cestou po kruhu
volcano-no-spade:
  en: making a volcano does not score as a spade
  cs: vytvoření sopky se neboduje jako lopata
yetis-close-action:
  en: a power action that the Yetis take with their stronghold is closed to the others
  cs: akce za energii, kterou využijí yettiové s pevností, se ostatním uzavře
acolytes-key:
  en: the Acolytes get their key back when they leave space 10
  cs: akolyté při odchodu z desítky dostanou klíč zpět
shapeshifters-full-bowls:
  en: the answer of a neighbour with full bowls gives the Shapeshifters nothing
  cs: odpověď souseda s plnými sférami měňavcům nic nedá
shift-tokens:
  en: the tokens for a shift leave the lowest bowl first
  cs: žetony za proměnu se berou nejdřív z nejnižší sféry
shift-to-start:
  en: the Shapeshifters may take the starting terrain of an ice or volcano faction
  cs: měňavci si smějí zvolit startovní terén ledové či sopečné rasy
shift-to-same:
  en: a shift cannot keep the present home terrain
  cs: při proměně nelze zůstat u dosavadního domácího terénu
shift-keeps-buildings:
  en: the Shapeshifters' buildings stay after a shift, and can still be upgraded
  cs: budovy měňavců po proměně zůstávají a lze je dál přestavovat
riverwalkers-shipping:
  en: BON4 and BON10 work for the Riverwalkers, and TW7 gives them no shipping
  cs: BON4 a BON10 pro říční poutníky platí a TW7 jim plavbu nezvýší
riverwalkers-adjacency:
  en: the Riverwalkers' towns, offers of power and final area go by ordinary adjacency
  cs: města, nabídky energie a závěrečná oblast říčních poutníků se řídí běžným sousedstvím
final-tile-zero:
  en: a value of 0 takes no prize of the final scoring tile
  cs: za hodnotu 0 destička závěrečného bodování nic nedává
final-tile-distance:
  en: distance is counted in steps over any spaces, with neighbours 1 apart
  cs: vzdálenost se počítá v krocích přes jakákoli pole a sousední pole mají vzdálenost 1
final-tile-bridge:
  en: a bridge or the river space of a town makes two groups one settlement
  cs: most nebo říční pole města spojí dvě skupiny v jednu osadu

# The site's codes for a shift, in each version.
ACTH1: {en: “shift for 3 power”, cs: „proměna za 3 energie“}
ACTH2: {en: “shift for 3 tokens”, cs: „proměna za 3 žetony“}
ACTH3: {en: “shift for 4 power”, cs: „proměna za 4 energie“}
ACTH4: {en: “shift for 4 tokens”, cs: „proměna za 4 žetony“}
ACTH5: {en: “shift for 5 power”, cs: „proměna za 5 energie“}
ACTH6: {en: “shift for 5 tokens”, cs: „proměna za 5 žetonů“}
