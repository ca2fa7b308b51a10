# The words that messages use, and that readers accept. docs/architecture.md gives the format.
# Czech names follow the FAQ. Those for the Engineers, the Swarmlings, the terrains and the temple come from
# the Czech Wikipedia alone. Mind that "chrám" is the sanctuary, and "svatyně" the temple.

alchemists: {en: Alchemists, cs: {nom: alchymisté, gen: alchymistů}, also: [alchymisti, alchemist]}
auren: {en: Auren, cs: {nom: víly, gen: víl}, also: [aureni]}
chaosmagicians: {en: Chaos Magicians, cs: {nom: mágové, gen: mágů}, also: [mágové chaosu, chaos, magicians]}
cultists: {en: Cultists, cs: {nom: okultisté, gen: okultistů}, also: [okultisti, kultisti, kultisté]}
darklings: {en: Darklings, cs: {nom: temnojedi, gen: temnojedů}, also: [darklingové]}
dwarves: {en: Dwarves, cs: {nom: trpaslíci, gen: trpaslíků}, also: [dwarfs]}
engineers: {en: Engineers, cs: {nom: gnómové, gen: gnómů}, also: [inženýři]}
fakirs: {en: Fakirs, cs: {nom: fakíři, gen: fakírů}}
giants: {en: Giants, cs: {nom: obři, gen: obrů}, also: [giganti]}
halflings: {en: Halflings, cs: {nom: půlčíci, gen: půlčíků}, also: [hobiti]}
mermaids: {en: Mermaids, cs: {nom: mořské panny, gen: mořských panen}, also: [panny]}
nomads: {en: Nomads, cs: {nom: nomádi, gen: nomádů}}
swarmlings: {en: Swarmlings, cs: {nom: rybáci, gen: rybáků}, also: [swarmlingové]}
witches: {en: Witches, cs: {nom: čarodějnice, gen: čarodějnic}, also: [čarodějky]}

desert:
  en: desert
  cs: {nom: poušť, gen: pouště, acc: poušť, is: je poušť, where: na poušti}
  also: [yellow, žlutá, žlutou]
plains:
  en: plains
  cs: {nom: planiny, gen: planin, acc: planiny, is: jsou planiny, where: na planinách}
  also: [brown, plain, hnědá, hnědou, pláně, planina, planinu]
swamp:
  en: swamp
  cs: {nom: močály, gen: močálů, acc: močály, is: jsou močály, where: v močálech}
  also: [black, swamps, černá, černou, bažina, bažinu, bažiny, močál]
lakes:
  en: lakes
  cs: {nom: jezera, gen: jezer, acc: jezera, is: jsou jezera, where: na jezerech}
  also: [blue, lake, modrá, modrou, jezero]
forest:
  en: forest
  cs: {nom: lesy, gen: lesů, acc: lesy, is: jsou lesy, where: v lesích}
  also: [green, forests, zelená, zelenou, les]
mountains:
  en: mountains
  cs: {nom: hory, gen: hor, acc: hory, is: jsou hory, where: v horách}
  also: [gray, grey, mountain, šedá, šedou, hora, horu]
wasteland:
  en: wasteland
  cs: {nom: pustina, gen: pustiny, acc: pustinu, is: je pustina, where: v pustině}
  also: [red, wastelands, červená, červenou]

dwelling:
  en: {nom: [dwelling, dwellings], plural: dwellings}
  cs: {nom: [usedlost, usedlosti, usedlostí], acc: [usedlost, usedlosti, usedlostí], plural: usedlosti}
  also: [D]
trading_house:
  en: {nom: [trading house, trading houses], plural: trading houses}
  cs:
    nom: [obchodní stanice, obchodní stanice, obchodních stanic]
    acc: [obchodní stanici, obchodní stanice, obchodních stanic]
    plural: obchodní stanice
  also: [TP, TH, trading post]
temple:
  en: {nom: [temple, temples], plural: temples}
  cs: {nom: [svatyně, svatyně, svatyní], acc: [svatyni, svatyně, svatyní], plural: svatyně}
  also: [TE]
stronghold:
  en: {nom: [stronghold, strongholds], plural: the stronghold}
  cs: {nom: [pevnost, pevnosti, pevností], acc: [pevnost, pevnosti, pevností], plural: pevnost}
  also: [SH]
sanctuary:
  en: {nom: [sanctuary, sanctuaries], plural: the sanctuary}
  cs: {nom: [chrám, chrámy, chrámů], acc: [chrám, chrámy, chrámů], plural: chrám}
  also: [SA]
building: {en: [building, buildings], cs: {nom: [budova, budovy, budov], acc: [budovu, budovy, budov]}}
bridge: {en: [bridge, bridges], cs: {nom: [most, mosty, mostů], acc: [most, mosty, mostů]}}

coins:
  en: {nom: [coin, coins], plural: coins}
  cs: {nom: [mince, mince, mincí], acc: [minci, mince, mincí], plural: peníze}
  also: [C]
workers:
  en: {nom: [worker, workers], plural: workers}
  cs: {nom: [dělník, dělníci, dělníků], acc: [dělníka, dělníky, dělníků], plural: dělníky}
  also: [W]
priests:
  en: {nom: [priest, priests], plural: priests}
  cs: {nom: [šaman, šamani, šamanů], acc: [šamana, šamany, šamanů], plural: šamany}
  also: [P, kněz, kněze, kněží]
power:
  en: power
  cs: {nom: energie, acc: [energii, energie, energie], plural: energii}
  also: [PW, mana, manu, many]
vp:
  en: {nom: VP, plural: points}
  cs: {nom: [bod, body, bodů], acc: [bod, body, bodů], plural: body}
  also: [point, VB, vítězné body, victory points]
token: {en: [token, tokens], cs: {nom: [žeton, žetony, žetonů], acc: [žeton, žetony, žetonů]}}
spades: {en: [spade, spades], cs: {nom: [lopata, lopaty, lopat], acc: [lopatu, lopaty, lopat]}}
key: {en: [key, keys], cs: {nom: [klíč, klíče, klíčů], acc: [klíč, klíče, klíčů]}}
step: {en: [step, steps], cs: {nom: [krok, kroky, kroků], acc: [krok, kroky, kroků]}}
space: {en: [space, spaces], cs: {nom: [pole, pole, polí], acc: [pole, pole, polí]}}
river_space:
  en: [river space, river spaces]
  cs: {nom: [pole řeky, pole řeky, polí řeky], acc: [pole řeky, pole řeky, polí řeky]}

fire: {en: Fire, cs: {nom: oheň, gen: ohně}}
water: {en: Water, cs: {nom: voda, gen: vody}}
earth: {en: Earth, cs: {nom: země, gen: země}}
air: {en: Air, cs: {nom: vzduch, gen: vzduchu}}
area: {en: area, cs: oblast}

shipping: {en: shipping, cs: {nom: plavba, acc: plavbu}, also: [ship]}
digging: {en: digging, cs: {nom: kopání, acc: kopání}, also: [dig, lopaty]}
tunnel: {en: tunnel, cs: {nom: tunel, acc: tunel}}
carpet: {en: carpet flight, cs: {nom: let na koberci, acc: let na koberci}}

setup: {en: {nom: setup, during: during setup}, cs: {nom: příprava, acc: přípravu, during: v přípravě hry}}
income: {en: {nom: income, during: in the income phase}, cs: {nom: příjem, acc: příjem, during: ve fázi příjmu}}
actions: {en: {nom: actions, during: in the action phase}, cs: {nom: akce, acc: akce, during: ve fázi akcí}}
cult_bonus:
  en: {nom: cult bonuses, during: in the cult-bonus phase}
  cs: {nom: bonusy z kultů, acc: bonusy z kultů, during: ve fázi bonusů z kultů}
  also: [bonus z kultů, bonusy kultů]
final_scoring:
  en: {nom: final scoring, during: in final scoring}
  cs: {nom: závěrečné bodování, acc: závěrečné bodování, during: při závěrečném bodování}
finished: {en: {nom: the end, during: after the game}, cs: {nom: konec, acc: konec, during: po konci hry}}

# What a player can be owed.
bonus_card: {en: [bonus card, bonus cards], cs: {nom: [svitek, svitky, svitků], acc: [svitek, svitky, svitků]}}
favor_tile:
  en: [favor tile, favor tiles]
  cs:
    nom: [prémiová destička, prémiové destičky, prémiových destiček]
    acc: [prémiovou destičku, prémiové destičky, prémiových destiček]
town_tile:
  en: [town tile, town tiles]
  cs: {nom: [destička města, destičky města, destiček města], acc: [destičku města, destičky města, destiček města]}
ride:
  en: [free dwelling, free dwellings]
  cs: {nom: usedlost zdarma, acc: [usedlost zdarma, usedlosti zdarma, usedlostí zdarma]}
free_upgrade:
  en: [free upgrade, free upgrades]
  cs: {nom: přestavba zdarma, acc: [přestavbu zdarma, přestavby zdarma, přestaveb zdarma]}
sandstorm:
  en: [sandstorm, sandstorms]
  cs: {nom: písečná bouře, acc: [písečnou bouři, písečné bouře, písečných bouří]}
action: {en: [action, actions], cs: {nom: akce, acc: [akci, akce, akcí]}}
cult_step: &cult_step
  en: [cult step, cult steps]
  cs: {nom: krok v kultu, acc: [krok v kultu, kroky v kultu, kroků v kultu]}
auren_step: *cult_step
cult_top:
  en: [step to 10, steps to 10]
  cs: {nom: krok na desítku, acc: [krok na desítku, kroky na desítku, kroků na desítku]}
exchange:
  en: [priest for a worker, priests for workers]
  cs: {nom: šaman za dělníka, acc: [šamana za dělníka, šamany za dělníky, šamanů za dělníky]}

# The kinds of move that `moves` lists, and the names of its choices.
kind_build: {en: build, cs: stavba}
kind_transform: {en: transform, cs: teraformace, also: [dig]}
kind_upgrade: {en: upgrade, cs: přestavba}
kind_advance: {en: advance, cs: plavba a kopání}
kind_send: {en: send a priest, cs: vyslání šamana, also: [priest, cult]}
kind_action: {en: power action, cs: akce za energii, also: [power]}
kind_special: {en: special action, cs: speciální akce}
kind_pass: {en: pass, cs: pasování}
kind_connect: {en: river town, cs: město přes řeku}
kind_leech: {en: power from a neighbour, cs: energie od souseda, also: [decline]}
kind_spades: {en: cult-bonus spades, cs: lopaty z bonusů z kultů}
kind_reward: {en: reward, cs: odměna}
kind_setup: {en: setup, cs: příprava}
kind_convert: {en: conversions, cs: směny}
kind_phase: {en: phase, cs: fáze}
spare_spades: {en: spare spades, cs: zbylé lopaty}
priest_exchange: {en: exchange, cs: výměna}

# The maps. The long spellings are their ids on terra.snellman.net.
base: {en: base, cs: základní, also: [original, 126fe960806d587c78546b30f1a90853b1ada468, 91645cdb135773c2a7a50e5ca9cb18af54c664c4]}
fire-and-ice-1:
  en: Fire & Ice side 1
  cs: Oheň a led, strana 1
  also: [95a66999127893f5925a5f591d54f8bcb9a670e6]
fire-and-ice-2:
  en: Fire & Ice side 2
  cs: Oheň a led, strana 2
  also: [revised base, be8f6ebf549404d015547152d5f2a1906ae8dd90]
loon-lakes: {en: Loon Lakes, cs: Loon Lakes, also: [Loon Lakes v1.6, loon-lakes-1.6, fdb13a13cd48b7a3c3525f27e4628ff6905aa5b1]}
loon-lakes-1.3: {en: Loon Lakes v1.3, cs: Loon Lakes v1.3, also: [b8a54c8e8ea3f50867297da35be5c01b9a6791d2]}
fjords: {en: Fjords, cs: Fjordy, also: [Fjords v2.1, fjords-2.1, 2afadc63f4d81e850b7c16fb21a1dcd29658c392]}
fjords-1.0: {en: Fjords v1.0, cs: Fjordy v1.0, also: [224736500d20520f195970eb0fd4c41df040c08c]}
fjords-2.0: {en: Fjords v2.0, cs: Fjordy v2.0, also: [54919e13090127079e7cc3540ad0065311f2ecd7]}
fire-and-ice: {en: Fire & Ice, cs: Oheň a led}

# Tiles, cards and actions bear no code, so each goes by what is printed on it.
FAV1: {en: Fire 3, cs: Oheň 3}
FAV2: {en: Water 3, cs: Voda 3}
FAV3: {en: Earth 3, cs: Země 3}
FAV4: {en: Air 3, cs: Vzduch 3}
FAV5: {en: Fire 2, cs: Oheň 2}
FAV6: {en: Water 2, cs: Voda 2}
FAV7: {en: Earth 2, cs: Země 2}
FAV8: {en: Air 2, cs: Vzduch 2}
FAV9: {en: Fire 1, cs: Oheň 1}
FAV10: {en: Water 1, cs: Voda 1}
FAV11: {en: Earth 1, cs: Země 1}
FAV12: {en: Air 1, cs: Vzduch 1}
BON1: {en: “spade”, cs: „lopata“}
BON2: {en: “cult step”, cs: „krok v kultu“}
BON3: {en: “6 coins”, cs: „6 mincí“}
BON4: {en: “shipping”, cs: „plavba“}
BON5: {en: “worker and 3 power”, cs: „dělník a 3 energie“}
BON6: {en: “points for stronghold and sanctuary”, cs: „body za pevnost a chrám“}
BON7: {en: “points for trading houses”, cs: „body za obchodní stanice“}
BON8: {en: “priest”, cs: „šaman“}
BON9: {en: “points for dwellings”, cs: „body za usedlosti“}
BON10: {en: “points for shipping”, cs: „body za plavbu“}
TW1: {en: “6 coins”, cs: „6 mincí“}
TW2: {en: “2 workers”, cs: „2 dělníci“}
TW3: {en: “priest”, cs: „šaman“}
TW4: {en: “8 power”, cs: „8 energie“}
TW5: {en: “1 step in all cults”, cs: „1 krok ve všech kultech“}
TW6: {en: “2 keys”, cs: „2 klíče“}
TW7: {en: “shipping”, cs: „plavba“}
TW8: {en: “11 points”, cs: „11 bodů“}
ACT1: {en: “bridge”, cs: „most“}
ACT2: {en: “priest”, cs: „šaman“}
ACT3: {en: “2 workers”, cs: „2 dělníci“}
ACT4: {en: “7 coins”, cs: „7 mincí“}
ACT5: {en: “1 spade”, cs: „1 lopata“}
ACT6: {en: “2 spades”, cs: „2 lopaty“}
ACTA: {en: “2 cult steps”, cs: „2 kroky v kultu“}
ACTC: {en: “double turn”, cs: „dvojitý tah“}
ACTE: {en: “bridge for workers”, cs: „most za dělníky“}
ACTG: {en: “2 free spades”, cs: „2 lopaty zdarma“}
ACTN: {en: “sandstorm”, cs: „písečná bouře“}
ACTS: {en: “free upgrade”, cs: „přestavba zdarma“}
ACTW: {en: “ride”, cs: „let čarodějnic“}
SCORE1: {en: “spade / Earth”, cs: „lopata / země“}
SCORE2: {en: “town / Earth”, cs: „město / země“}
SCORE3: {en: “dwelling / Water”, cs: „usedlost / voda“}
SCORE4: {en: “stronghold / Fire”, cs: „pevnost / oheň“}
SCORE5: {en: “dwelling / Fire”, cs: „usedlost / oheň“}
SCORE6: {en: “trading house / Water”, cs: „obchodní stanice / voda“}
SCORE7: {en: “stronghold / Air”, cs: „pevnost / vzduch“}
SCORE8: {en: “trading house / Air”, cs: „obchodní stanice / vzduch“}
SCORE9: {en: “temple / priests”, cs: „svatyně / šamani“}
