# Disputes in one line, each with the table and the move that it tells; null gets no verdict.
# Model-written, model-labelled, and tuned on.
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4]}}}
  disputes:
    "Witches, house at F4, no shipping. Is G3 reachable to build on?": "witches: build G3"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], shipping: 1}}}
  disputes:
    "Can the witches with a dwelling on F4 and shipping 1 build on G3?": "witches: build G3"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], shipping: 1}}}
  disputes:
    "Can I build on G3 if I'm the witches and have a house on F4 and shipping level 1?": "witches: build G3"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], bonus: BON4}}}
  disputes:
    "playing witches, got a dwelling at F4 and the shipping bonus card, can I settle G3": "witches: build G3"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], bridges: ['F4:G3']}}}
  disputes:
    "As the witches I have F4 and a bridge F4-G3. May I put a house on G3?": "witches: build G3"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], shipping: 1}}}
  disputes:
    "jsem čarodějnice, na F4 mám domek, plavbu mám na jedničce. Můžu na G3 postavit?": "witches: build G3"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], shipping: 1}}}
  disputes:
    "carodejnice maji barak na F4 a lod 1, muzou stavet na G3?": "witches: build G3"
- situation: {game: terra-mystica, players: {halflings: {dwellings: [E6], workers: 2}}}
  disputes:
    "I play the halflings, dwelling on E6, 2 workers. Can I dig E5 and build there?": "halflings: dig 1. build E5"
- situation: {game: terra-mystica, players: {halflings: {dwellings: [E6], workers: 4, coins: 2}}}
  disputes:
    "halflings on E6 with 4 workers and 2 coins want to terraform E5 and build": "halflings: dig 1. build E5"
- situation: {game: terra-mystica, players: {darklings: {dwellings: [E5], priests: 0, workers: 9}}}
  disputes:
    "Darklings have a dwelling on E5, no priests and 9 workers. Can they dig E6?": "darklings: dig 1. transform E6"
- situation: {game: terra-mystica, players: {darklings: {dwellings: [E5], priests: 0}}}
  disputes:
    "temnojedi stojí na E5 a nemají žádného šamana, můžou překopat E6?": "darklings: dig 1. transform E6"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [F3], workers: 2, coins: 3}, witches: {dwellings: [F4]}}}
  disputes:
    "I'm the nomads with a dwelling on F3, the witches have one on F4. I have 2 workers and 3 coins, can I upgrade to a trading post?": "nomads: upgrade F3 to TP"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [F3], workers: 2, coins: 3}, witches: {dwellings: [F4]}}}
  disputes:
    "hraju nomády, mám domek na F3, 2 dělníky a 3 peníze, vedle na F4 jsou čarodějnice. Můžu vylepšit na obchodku?": "nomads: upgrade F3 to TP"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [F3]}}}
  disputes:
    "Can the nomads upgrade their dwelling on F3 straight to a temple?": "nomads: upgrade F3 to TE"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [F3]}}}
  disputes:
    "můžou nomádi z domku na F3 udělat rovnou pevnost?": "nomads: upgrade F3 to SH"
- situation: {game: terra-mystica, players: {nomads: {stronghold: F3}}}
  disputes:
    "nomads have their stronghold on F3, can they sandstorm G2 and build?": "nomads: action ACTN. build G2"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [F3]}}}
  disputes:
    "nomads only have a dwelling on F3 and no stronghold. Can they use the sandstorm on G2?": "nomads: action ACTN. transform G2"
- situation: {game: terra-mystica, players: {witches: {stronghold: F4, used: [ACTW]}}}
  disputes:
    "witches, stronghold on F4, already used the ride this round. Can they ride to A3?": "witches: action ACTW. build A3"
- situation: {game: terra-mystica, players: {witches: {stronghold: F4}}}
  disputes:
    "čarodějnice mají pevnost na F4, můžou letět na A3?": "witches: action ACTW. build A3"
- situation: {game: terra-mystica, players: {fakirs: {}}}
  disputes:
    "I'm the fakirs, can I upgrade shipping?": "fakirs: advance ship"
- situation: {game: terra-mystica, players: {mermaids: {shipping: 5}}}
  disputes:
    "mermaids at shipping 5, can they advance shipping again?": "mermaids: advance ship"
- situation: {game: terra-mystica, players: {engineers: {priests: 1, coins: 3}}}
  disputes:
    "engineers with 1 priest and 3 coins: can they raise their shipping?": "engineers: advance ship"
- situation: {game: terra-mystica, players: {halflings: {priests: 1, workers: 2, coins: 1}}}
  disputes:
    "půlčíci mají kněze, 2 dělníky a 1 minci, můžou si vylepšit kopání?": "halflings: advance dig"
- situation: {game: terra-mystica, players: {fakirs: {dwellings: [B1], priests: 1}}}
  disputes:
    "fakirs, dwelling on B1, one priest. Carpet flight to D3 and build, legal?": "fakirs: carpet D3. build D3"
- situation: {game: terra-mystica, players: {dwarves: {dwellings: [E7, F6], workers: 2}}}
  disputes:
    "I'm dwarves with houses on E7 and F6 and just 2 workers, can I tunnel to H6 and build?": "dwarves: build H6"
- situation: {game: terra-mystica, players: {cultists: {power: [0, 4, 2]}}}
  disputes:
    "Cultists have 2 power in bowl three and 4 in bowl two. Can they burn 2 and take the 7 coins?": "cultists: burn 2. action ACT4"
- situation: {game: terra-mystica, players: {giants: {power: [0, 3, 3]}}}
  disputes:
    "giants have power 0/3/3, can they take the double spade action?": "giants: action ACT6"
- situation: {game: terra-mystica, players: {giants: {power: [0, 0, 3]}}}
  disputes:
    "mám za obry ve třetí misce 3 many, můžu si vzít dva dělníky?": "giants: action ACT3"
- situation: {game: terra-mystica, players: {alchemists: {power: [0, 0, 4]}}}
  disputes:
    "alchemists have 4 power in bowl III, can they convert it to a priest?": "alchemists: convert 5PW to 1P"
- situation: {game: terra-mystica, players: {auren: {power: [5, 7, 0]}}}
  disputes:
    "I'm the auren with power 5-7-0, may I burn 4?": "auren: burn 4"
- situation: {game: terra-mystica, actions-taken: [ACT2], players: {auren: {power: [0, 0, 6]}}}
  disputes:
    "The priest action is already taken. I'm the auren with 6 power in bowl 3, can I take the priest action?": "auren: action ACT2"
- situation: {game: terra-mystica, players: {auren: {cults: {water: 9}}}}
  disputes:
    "auren are at 9 on the water track with no town, can they send a priest to water?": "auren: send p to WATER"
- situation: {game: terra-mystica, players: {cultists: {cults: {fire: 8}, towns: [TW1]}, witches: {cults: {fire: 10}, towns: [TW2]}}}
  disputes:
    "I'm the cultists, on 8 in fire with one town, and the witches are on 10 in fire. Can I send a priest there?": "cultists: send p to FIRE"
- situation: {game: terra-mystica, players: {cultists: {priests: 0}}}
  disputes:
    "okultisté nemají kněze, můžou ho poslat do země?": "cultists: send p to EARTH"
- situation: {game: terra-mystica, round: 6, players: {giants: {}}}
  disputes:
    "It's round 6 and I'm the giants. Can I pass and take the spade bonus card?": "giants: pass BON1"
- situation: {game: terra-mystica, players: {swarmlings: {bonus: BON8}}}
  disputes:
    "rybáci mají svitek s knězem, můžou pasovat a vzít si svitek s knězem znovu?": "swarmlings: pass BON8"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], passed: true}}}
  disputes:
    "witches have already passed and have a house on F4, can they upgrade it?": "witches: upgrade F4 to TP"
- situation: {game: terra-mystica, players: {chaosmagicians: {trading-houses: [D4], favors: [FAV11]}}}
  disputes:
    "I'm chaos magicians with a trading post on D4 and I already have Earth 1. Can I upgrade to a temple and take Earth 1?": "chaosmagicians: upgrade D4 to TE. +FAV11"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], spades: 1}}}
  disputes:
    "witches got one spade from the cult bonus and have a dwelling on F4. Can they dig E7 and build?": "witches: transform E7. build E7"
- situation: {game: terra-mystica, terrain: {E7: forest}, players: {witches: {dwellings: [F4]}}}
  disputes:
    "witches on F4, E7 has been turned into forest, can they build there?": "witches: build E7"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4]}, dwarves: {dwellings: [E7]}}}
  disputes:
    "witches have a house on F4, dwarves have a house on E7. Can the witches dig E7?": "witches: dig 1. transform E7"
- situation: {game: terra-mystica, players: {engineers: {dwellings: [C5], workers: 2}}}
  disputes:
    "gnómové mají domek na C5 a 2 dělníky, můžou postavit most z C5 na D6 za dělníky?": "engineers: action ACTE. bridge C5:D6"
- situation: {game: terra-mystica, players: {giants: {dwellings: [D4]}}}
  disputes:
    "My friend plays the giants and has a dwelling on D4. He wants to dig D5 with one spade. Is that allowed?": "giants: dig 1. transform D5"
- situation: {game: terra-mystica, players: {swarmlings: {temples: [E4], workers: 5, coins: 8}}}
  disputes:
    "swarmlings: temple on E4, 5 workers, 8 coins. Sanctuary?": "swarmlings: upgrade E4 to SA"
- situation: {game: terra-mystica, players: {mermaids: {dwellings: [E4]}}}
  disputes:
    "I'm the mermaids, I built a dwelling on E4 earlier, can I now build on D2?": "mermaids: build D2"
- situation: {game: terra-mystica, players: {alchemists: {vp: 3}}}
  disputes:
    "alchymisté mají 3 body, můžou vyměnit 5 bodů za 5 mincí?": "alchemists: convert 5VP to 5C"
- situation: {game: civilization, map: [grassland grassland grassland grassland, grassland grassland grassland grassland, grassland grassland grassland grassland], players: {red: {capital: A1}}}
  disputes:
    "I'm red, my capital is on A1, it's all grassland. Can I place a token on A3?": "red: place A3"
- situation: {game: civilization, map: [grassland grassland grassland grassland, grassland grassland grassland grassland, grassland grassland grassland grassland], players: {red: {capital: A1, focus-row: {culture: 1}}}}
  disputes:
    "mám hlavní město na A1, všude louka, kulturu na pozici 1, můžu dát žeton na A2?": "red: place A2"
- situation: {game: civilization, map: [grassland forest], players: {red: {capital: A1, focus-row: {culture: 2}}}}
  disputes:
    "Red has a capital on A1 and culture in slot 2. A2 is forest. Can red put a token there?": "red: place A2"
- situation: {game: civilization, players: {red: {tech: 23, focus-row: {science: 5}}}}
  disputes:
    "my tech dial is at 23 and science is in slot 5, can I play science?": "red: science"
- situation: {game: civilization, players: {red: {focus-row: {science: 3}, trade: {science: 1}}}}
  disputes:
    "červený má vědu na trojce a jedno zboží, může zahrát vědu a utratit dvě zboží?": "red: science. spend 2"
- situation: {game: civilization, map: [grassland grassland grassland grassland, grassland grassland grassland grassland, grassland grassland grassland grassland], players: {red: {capital: A1, focus-row: {industry: 4}, resources: {marble: 2}}}}
  disputes:
    "red capital A1, industry in slot 4, 2 marble: can red build the Hanging Gardens paying 2 marble?": "red: wonder Hanging Gardens paying marble, marble"
- situation: {game: civilization, map: [grassland grassland grassland grassland, grassland grassland grassland grassland, grassland grassland grassland grassland], players: {red: {capital: A1}, blue: {tokens: [A4]}}}
  disputes:
    "Everything is grassland, my capital is on A1, blue has a token on A4. Can I attack it?": "red: attack A4"
- situation: {game: civilization, map: [grassland hills], barbarians: [A2], players: {blue: {capital: A1}}}
  disputes:
    "I'm blue with a capital on A1, there's a barbarian on the hills at A2. Can I attack the barbarian?": "blue: attack A2"
- situation: {game: civilization, map: [grassland grassland grassland grassland, grassland grassland grassland grassland, grassland grassland grassland grassland], players: {red: {capital: A1}}}
  disputes:
    "červený má hlavní město na A1, všechno je louka, může založit město na A2?": "red: city A2"
- disputes:
    "can the witches build on E6?": null
- disputes:
    "can dwarves tunnel under a bridge?": null
- disputes:
    "I have a dwelling on F4, can I build on G3?": null
- disputes:
    "I'm the witches with two dwellings, one on F4. Can I build on G3?": null
- disputes:
    "I'm the witches with a dwelling on F4 and a catapult. Can I build on G3?": null
- disputes:
    "witches have a house on F4 and nomads on F3, can they upgrade?": null
- disputes:
    "I'm the auren and I have my stronghold, can I use it?": null
- situation: {game: terra-mystica, players: {nomads: {dwellings: [F3]}, witches: {dwellings: [F4], shipping: 1}}}
  disputes:
    "Hraju za nomády a mám domek na F3. Soupeř hraje za čarodějnice, má domek na F4 a plavbu 1. Může postavit na G3?": "witches: build G3"
    "I'm the witches with a house on F4 and shipping 1, the nomads have one on F3. Can my opponent build on G2?": "nomads: build G2"
    "nomads have a house on F3, witches have one on F4. can the nomads dig F4 and build there?": "nomads: dig 3. build F4"
    "the nomads have a house on F3 next to the witches on F4, can they build on G2?": "nomads: build G2"
- situation: {game: terra-mystica, players: {witches: {trading-houses: [F4], power: [0, 0, 6]}}}
  disputes:
    "I'm the witches with a TP on F4 and 6 power. Can I build the stronghold on F4 and a bridge to G3?": "witches: upgrade F4 to SH. action ACT1. bridge F4:G3"
    "Jsem čarodějnice, mám obchodku na F4. Můžu postavit pevnost a založit město?": "witches: upgrade F4 to SH. +TW1"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], bridges: ["F4:G3"]}}}
  disputes:
    "I'm the witches with a dwelling on F4 and a bridge to G3. Can I build on G3?": "witches: build G3"
- situation: {game: terra-mystica, players: {acolytes: {dwellings: [F3], cults: {fire: 2, water: 1, earth: 2, air: 1}}}}
  disputes:
    "I'm the acolytes with a house on F3, cults fire 2, water 1, earth 2, air 1. Can I make a volcano on F4?": "acolytes: dig 1. transform F4 to volcano"
- situation: {game: terra-mystica, players: {riverwalkers: {home: plains, dwellings: [E6]}}}
  disputes:
    "I'm the riverwalkers on plains with a house on E6, swamp is still locked. Can I build on E5?": "riverwalkers: build E5"
- situation: {game: terra-mystica, players: {chaosmagicians: {trading-houses: [D4]}}}
  disputes:
    "I'm the chaos magicians with a trading post on D4. Can I build a temple and take Fire 2 twice?": "chaosmagicians: upgrade D4 to TE. +FAV5. +FAV5"
    "I'm the chaos magicians with a trading post on D4. Can I build a temple and take two Fire 2 tiles?": "chaosmagicians: upgrade D4 to TE. +FAV5. +FAV5"
- situation: {game: terra-mystica, players: {cultists: {priests: 2, coins: 14, cults: {earth: 4}}}}
  disputes:
    "I'm cultists, have 2 priests and I'm at 4 in earth. Can I send one to earth?": "cultists: send p to EARTH"
    "okultisté mají 14 peněz, můžou si za 3 peníze koupit dělníka?": "cultists: convert 3C to 1W"
- situation: {game: terra-mystica, players: {auren: {stronghold: F4, cults: {fire: 4}}}}
  disputes:
    "auren have the stronghold on F4 and are at 4 in fire, can they use it for two steps there?": "auren: action ACTA. +2FIRE"
- situation: {game: terra-mystica, players: {witches: {power: [6, 6, 0], vp: 30}, giants: {}}, pending: [{player: witches, offer: 4, from: giants}]}
  disputes:
    "witches are offered 4 power by the giants and have bowls 6/6/0 and 30 points. can they accept only 2 of it?": "witches: leech 2 from giants"
- situation: {game: civilization, players: {blue: {focus-row: {science: 3}, trade: {science: 1}}}}
  disputes:
    "in New Dawn blue has science in slot 3 with one trade token on it, can blue play it and spend two?": "blue: science. spend 2"
- situation: {game: civilization, map: [grassland hills grassland], players: {red: {capital: A1, focus-row: {industry: 2}}}}
  disputes:
    "Row A is grassland, hills, grassland. I'm red, capital A1, industry in slot 2. Can I found a city on A3?": "red: industry. city A3"
- situation: {game: civilization, map: [grassland grassland grassland], players: {red: {capital: A1, focus-row: {industry: 1}}}}
  disputes:
    "A1 až A3 jsou louky, červený má hlavní město na A1 a průmysl na pozici 1. může založit město na A3?": "red: industry. city A3"
- disputes:
    "I'm the witches with a dwelling on F4 and shipping 1. I already built a house this turn. Can I build on G3?": null
    "I'm the witches with a dwelling on F4. I want shipping 1. Can I build on G3?": null
    "I'm the yetis with a dwelling on E6, 4 workers. Can I dig E5 and build there?": null
    "I'm the witches with a dwelling on F4. The nomads have a dwelling on F3. Can I take 1 power from the nomads?": null
    "Witches, house on F4, nomads have a house on F3. Can they build on G2?": null
- situation: {game: civilization, players: {red: {focus-row: {industry: 3}, resources: {diamond: 1}, trade: {industry: 0}}}}
  disputes:
    "Civilization, red has industry in slot 3 and one diamond, is that enough for the Colossus with no trade tokens?": "red: industry. wonder Colossus paying diamond"
- situation: {game: terra-mystica, players: {giants: {dwellings: [I12], bonus: BON1}}}
  disputes:
    "giants own a dwelling on I12 and the spade bonus card, can that one spade get them a house on H8?": "giants: action BON1. build H8"
- situation: {game: terra-mystica, terrain: {E6: desert}, players: {fakirs: {dwellings: [F3]}}}
  disputes:
    "E6 je překopaný na poušť a já mám za fakíry domek na F3. můžu tam rovnou stavět?": "fakirs: build E6"
- situation: {game: terra-mystica, players: {mermaids: {trading-houses: [E4]}, nomads: {favors: [FAV1]}}}
  disputes:
    "nomads took the 3 fire favor earlier. I'm mermaids, upgrading my TP at E4 to a temple, and I want that one as well": "mermaids: upgrade E4 to TE. +FAV1"
- situation: {game: terra-mystica, players: {alchemists: {dwellings: [E5]}}}
  disputes:
    "Alchemists have a dwelling on E5 and want another on E6 next to it. Can they build there as it is?": "alchemists: build E6"
- situation: {game: terra-mystica, players: {giants: {dwellings: [G2]}}}
  disputes:
    "giants with a dwelling on G2 take the one-spade power action and use only that to terraform F3": "giants: action ACT5. transform F3"
- situation: {game: terra-mystica, players: {nomads: {trading-houses: [G7]}, giants: {favors: [FAV3]}}}
  disputes:
    "Destičku země 3 už mají obři. Můžu si ji za nomády vzít taky, když z obchoďáku na G7 dělám svatyni?": "nomads: upgrade G7 to TE. +FAV3"
- situation: {game: terra-mystica, players: {alchemists: {vp: 24, coins: 0}}}
  disputes:
    "alchemists on 24 VP with no coins, can I swap 3 points for 3 coins": "alchemists: convert 3VP to 3C"
- situation: {game: terra-mystica, players: {alchemists: {workers: 1, priests: 1, coins: 6, dwellings: [A8]}}}
  disputes:
    "Chybí mi dělník: mám 1 dělníka, 1 šamana a 6 peněz. Vyměním šamana za dělníka a z domku na A8 udělám obchoďák? Alchymisti.": "alchemists: convert 1P to 1W. upgrade A8 to TP"
- situation: {game: civilization, players: {blue: {trade: {science: 3}}}}
  disputes:
    "modry ma na vede 3 zbozi, zahraje ji a dve z nich utrati, muze?": "blue: science. spend 2"
- situation: {game: civilization, map: [grassland grassland, grassland hills], players: {red: {capital: B2, focus-row: {industry: 4}, resources: {oil: 2}}}}
  disputes:
    "červený má hlavní město na kopci B2, průmysl na čtyřce a dvě ropy. Může tam za ně postavit Stonehenge?": "red: wonder Stonehenge at B2 paying oil, oil"
- situation: {game: terra-mystica, players: {engineers: {bonus: BON7}, auren: {bonus: BON5}}}
  disputes:
    "engineers hold BON7 and want to pass into BON5, but the auren are holding that one. possible?": "engineers: pass BON5"
- situation: {game: terra-mystica, players: {auren: {priests: 1, coins: 4, shipping: 0}}}
  disputes:
    "vily maji kneze a 4 zlataky, plavba 0, muzou si ji zvysit": "auren: advance ship"
- situation: {game: terra-mystica, players: {dwarves: {stronghold: H6, workers: 2, coins: 2}}}
  disputes:
    "trpaslici maj pevnost na H6, 2 delniky a 2 mince, chteji tunelem postavit na F6": "dwarves: tunnel F6. build F6"
- situation: {game: terra-mystica, players: {mermaids: {dwellings: [D5]}}}
  disputes:
    "can the mermaids go straight from a dwelling on D5 to a temple": "mermaids: upgrade D5 to TE"
- situation: {game: civilization, players: {green: {tech: 1, focus-row: {science: 2}}}}
  disputes:
    "green's tech dial is at 1 and science sits in slot 2, can he upgrade to Currency with that": "green: science. upgrade to Currency"
- situation: {game: terra-mystica, players: {giants: {bonus: BON3}}}
  disputes:
    "giants hold BON3 and want to pass and take BON3 again": "giants: pass BON3"
- situation: {game: terra-mystica, players: {giants: {coins: 14}}}
  disputes:
    "obři by rádi vyměnili 3 mince za dělníka, mincí mají 14": "giants: convert 3C to 1W"
- situation: {game: terra-mystica, players: {giants: {power: [8, 4, 0]}}}
  disputes:
    "prosim te obri maji energii 8/4/0, muzou obetovat 2?": "giants: burn 2"
- situation: {game: civilization, map: ['? ? ?', '? ? ?', '? ? hills'], players: {red: {tokens: [C3]}, green: {cities: [C2], focus-row: {culture: 5}}}}
  disputes:
    "civ - there's a red token on hills at C3 already. I'm green, city on C2, culture slot 5, can I put my token on C3 too": "green: culture. place C3"
- situation: {game: terra-mystica, players: {cultists: {power: [4, 3, 5]}}}
  disputes:
    "bowls are 4/3/5 and I'm playing cultists, may I turn 5 power into a priest": "cultists: convert 5PW to 1P"
- situation: {game: terra-mystica, players: {alchemists: {trading-houses: [E5, B3, C1, A8], dwellings: [E1]}}}
  disputes:
    "hey, alchemists have trading houses on E5, B3, C1 and A8 plus a dwelling on E1. can E1 become a fifth trading house": "alchemists: upgrade E1 to TP"
- situation: {game: terra-mystica, players: {giants: {stronghold: I5}}}
  disputes:
    "obři s pevností na I5 chtějí její akcí dvě lopaty zdarma a usedlost na I6": "giants: action ACTG. build I6"
- situation: {game: terra-mystica, players: {mermaids: {power: [3, 3, 6]}}}
  disputes:
    "morske panny, misky 3/3/6, dva delnici za 6 energie smenou, jde?": "mermaids: convert 6PW to 2W"
- situation: {game: terra-mystica, players: {alchemists: {coins: 9}}}
  disputes:
    "hraju alchymisty a mam 9 minci, chci 4 z nich vymenit za 2 vitezne body": "alchemists: convert 4C to 2VP"
- situation: {game: civilization, map: ['?'], players: {red: {capital: A1, focus-row: {industry: 5}, resources: {diamond: 2}}}}
  disputes:
    "red wants the Pyramids in her capital A1 with industry in slot 5, paying with her 2 diamonds": "red: industry. wonder Pyramids at A1 paying diamond, diamond"
- situation: {game: civilization, map: ['? ? ?', '? ? ?'], players: {green: {capital: B3, focus-row: {industry: 3}, resources: {marble: 1}, trade: {}}}}
  disputes:
    "Zelená má průmysl na 3, jeden mramor a žádné obchodní žetony. Stačí jí to s tím mramorem na Visuté zahrady v hlavním městě B3?": "green: industry. wonder Hanging Gardens at B3 paying marble"
- situation: {game: terra-mystica, players: {giants: {stronghold: I5}}}
  disputes:
    "obri maj pevnost na I5, pouzijou jeji akci na dve lopaty a stavi na I6, je to ok": "giants: action ACTG. build I6"
- situation: {game: civilization, map: ['? ?'], players: {red: {capital: A2, focus-row: {industry: 3}, resources: {diamond: 2}, trade: {}}}}
  disputes:
    "Mám průmysl na pozici 3, dva diamanty a žádné obchodní žetony, hraju za červené. Postavím za ně v hlavním městě na A2 Kolos?": "red: industry. wonder Colossus at A2 paying diamond, diamond"
- situation: {game: terra-mystica, round: 2, players: {auren: {bonus: BON3}, engineers: {bonus: BON1}}}
  disputes:
    "Druhé kolo, bonus BON3 drží víly. Já jsem inženýři, mám BON1 a chci pasovat a vzít si BON3.": "engineers: pass BON3"
- situation: {game: civilization, map: ['? ? ?', '? ? water'], players: {blue: {capital: B2, focus-row: {culture: 5}}}}
  disputes:
    "I'm blue with my capital on B2 and culture in slot 5, can a control token go on the water at B3?": "blue: culture. place B3"
- situation: {game: terra-mystica, players: {mermaids: {dwellings: [D2], shipping: 1}}}
  disputes:
    "Tom's mermaids sit on D2 with shipping 1 and he just plonked a dwelling on H2, is that even allowed": "mermaids: build H2"
- situation: {game: terra-mystica, players: {engineers: {favors: [FAV11], trading-houses: [F6]}}}
  disputes:
    "I already own FAV11, now I'm making F6 a temple (it's a trading house, I'm engineers) and want a second FAV11": "engineers: upgrade F6 to TE. +FAV11"
- situation: {game: civilization, map: ['? ? ?', '? ? desert'], players: {red: {capital: B2, focus-row: {culture: 3}}}}
  disputes:
    "Civilizace: jsem červený, hlavní město B2, kultura na třetí pozici. Můžu dát kontrolní žeton na poušť na B3?": "red: culture. place B3"
- situation: {game: terra-mystica, players: {swarmlings: {stronghold: G6, dwellings: [E11], used: [ACTS]}}}
  disputes:
    "swarmlings: SH on G6, house on E11, stronghold action already used this round. free upgrade of E11 to a TP once more?": "swarmlings: action ACTS. upgrade E11 to TP"
- situation: {game: terra-mystica, players: {witches: {workers: 6}}}
  disputes:
    "Čarodějnice mají 6 dělníků a rády by tři z nich směnily za šamana.": "witches: convert 3W to 1P"
- situation: {game: civilization, players: {yellow: {capital: C2, focus-row: {industry: 3}, resources: {marble: 2}, trade: {}}}, map: ['? ?', '? ?', '? ?']}
  disputes:
    "yellow tries to build the Colossus in her capital (C2) with industry in slot 3, paying 2 marble. She has those two marble and no trade tokens": "yellow: industry. wonder Colossus at C2 paying marble, marble"
- situation: {game: terra-mystica, players: {alchemists: {dwellings: [A13], coins: 5, workers: 2}}}
  disputes:
    "alchemists, lonely dwelling on A13 with no neighbours, 5 gold 2 workers. trading house ok?": "alchemists: upgrade A13 to TP"
- situation: {game: terra-mystica, turn: nomads, players: {nomads: {}, dwarves: {dwellings: [F6]}}}
  disputes:
    "na tahu jsou nomadi, ale trpaslici uz chteji vylepsit svuj domek na F6 na trznici. muzou?": "dwarves: upgrade F6 to TP"
- situation: {game: terra-mystica, players: {fakirs: {dwellings: [G5], priests: 0}}}
  disputes:
    "Fakíři stojí s usedlostí na G5, nemají žádného šamana a chtějí letět kobercem na G7 a stavět tam.": "fakirs: carpet G7. build G7"
- situation: {game: terra-mystica, players: {mermaids: {dwellings: [E4], shipping: 2}}}
  disputes:
    "mermaids here, shipping 2, dwelling at E4. want to settle H2": "mermaids: build H2"
- situation: {game: terra-mystica, players: {cultists: {dwellings: [E6], power: [3, 3, 6]}}}
  disputes:
    "kultisté, usedlost E6, energie 3/3/6: vezmou akci se dvěma lopatami a postaví na D4. jde to?": "cultists: action ACT6. build D4"
- situation: {game: terra-mystica, players: {giants: {workers: 6, coins: 2, dwellings: [E3]}}}
  disputes:
    "giants got 6 workers + 2 coins and a house at E3, they wanna buy two spades and build on E4": "giants: dig 2. build E4"
- situation: {game: terra-mystica, players: {auren: {dwellings: [E9], shipping: 1}}}
  disputes:
    "Mám víly, usedlost na E9 a plavbu 1. Můžu přes řeku postavit na C4?": "auren: build C4"
- situation: {game: terra-mystica, actions-taken: [ACT4], players: {engineers: {power: [0, 4, 8]}}}
  disputes:
    "Sedm peněz za energii už si v tomhle kole někdo vzal. Inženýři mají 0/4/8 a chtějí je taky.": "engineers: action ACT4"
- situation: {game: terra-mystica, players: {alchemists: {dwellings: [E10], workers: 2, coins: 3}, auren: {dwellings: [E9]}}}
  disputes:
    "Alchymisti mají usedlost na E10, hned vedle na E9 je usedlost víl. Se 2 dělníky a 3 mincemi chtějí na E10 tržnici.": "alchemists: upgrade E10 to TP"
- situation: {game: terra-mystica, players: {halflings: {digging: 2, dwellings: [A7], workers: 3, coins: 2}}}
  disputes:
    "halflings upgraded digging twice already, dwelling on A7, 3 workers, 2 coins. two spades on A6 and a house on top?": "halflings: dig 2. build A6"
- situation: {game: terra-mystica, players: {cultists: {dwellings: [E2], shipping: 0}}}
  disputes:
    "Playing cultists, my only building is a dwelling on E2 and I have no shipping. Anything stopping me from building on H3?": "cultists: build H3"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [G4], shipping: 1}}}
  disputes:
    "can i build on I7 from my house on G4? nomads, shipping 1": "nomads: build I7"
- situation: {game: terra-mystica, players: {giants: {cults: {fire: 2}, priests: 2}}}
  disputes:
    "Giants are on 2 in fire with two priests in hand, sending one to the 2-step space in fire": "giants: send p to FIRE for 2"
- situation: {game: civilization, map: ['?'], players: {blue: {capital: A1, focus-row: {industry: 3}, resources: {oil: 2}, trade: {}}}}
  disputes:
    "mam 2 ropy, prumysl na pozici 3, zadne obchodni zetony, jsem modry. jde tema ropama zaplatit Stonehenge v hlavnim meste A1?": "blue: industry. wonder Stonehenge at A1 paying oil, oil"
- situation: {game: terra-mystica, players: {alchemists: {trading-houses: [E10]}}}
  disputes:
    "So my brother (alchemists) has a trading post on E10 and reckons one spade is all he needs to build on E9. Is he right?": "alchemists: dig 1. build E9"
- situation: {game: civilization, map: ['? hills grassland'], city-states: {A3: Geneva}, players: {blue: {capital: A1, focus-row: {economy: 2}}}}
  disputes:
    "Modrý vysílá karavanu z hlavního města A1 přes kopce A2 do Ženevy, která leží na louce A3. Ekonomiku má na druhé pozici.": "blue: economy. caravan A1 to A3"
- situation: {game: civilization, map: ['? ? ? ?', '? ? ? ?', '? ? ? mountains'], players: {purple: {capital: C3, focus-row: {culture: 5}}}}
  disputes:
    "Playing A New Dawn. Purple's capital is C3, C4 is a mountain, and her culture card has reached slot 5. Token on C4 ok?": "purple: culture. place C4"
- situation: {game: civilization, map: ['? ? ?', '? ? ?', '? ? grassland'], city-states: {C3: Carthage}, players: {yellow: {cities: [C2], focus-row: {military: 5}}}}
  disputes:
    "Yellow attacks Carthage on the grassland at C3 from their city on C2, military card in slot 5. Can you attack a city-state?": "yellow: military. attack C3 from C2"
- situation: {game: civilization, map: ['? ? ?', '? ? ?'], players: {green: {capital: B3, focus-row: {industry: 5}, resources: {oil: 1}, trade: {}}}}
  disputes:
    "green pays one oil for the Pentagon at their capital B3, industry slot 5, zero trade tokens. seems cheap?": "green: industry. wonder Pentagon at B3 paying oil"
- situation: {game: terra-mystica, players: {witches: {stronghold: C4, used: [ACTW]}}}
  disputes:
    "carodejnice maj pevnost na C4, let uz v tomhle kole pouzily. muzou letet znova a postavit na F2?": "witches: action ACTW. build F2"
- situation: {game: civilization, map: ['? ? forest'], resources: {A3: marble}, players: {red: {cities: [A2], focus-row: {culture: 3}}}}
  disputes:
    "There's marble on the forest at A3, next to my city on A2. I'm red with culture in slot 3, can I place a token on it?": "red: culture. place A3"
- situation: {game: terra-mystica, players: {chaosmagicians: {power: [0, 0, 12]}}}
  disputes:
    "chaos mages with power 0/0/12 want to change 6 power into 2 workers, any problem with that": "chaosmagicians: convert 6PW to 2W"
- situation: {game: civilization, map: [desert], players: {green: {capital: A1, focus-row: {industry: 4}, trade: {industry: 1}, resources: {oil: 1}}}}
  disputes:
    "I'm green, industry at slot 4 with 1 trade token on it, and I own one oil. Spend the token plus the oil for Petra in my capital, desert A1?": "green: industry. spend 1. wonder Petra at A1 paying oil"
- situation: {game: civilization, map: ['? ? ?', '? forest mountains'], players: {blue: {cities: [B2], focus-row: {culture: 4}}}}
  disputes:
    "Nový úsvit: modrý má město v lese na B2, B3 jsou hory a kultura mu leží na čtvrté pozici. Může na B3 umístit žeton?": "blue: culture. place B3"
- situation: {game: terra-mystica, players: {mermaids: {dwellings: [H4], power: [1, 6, 5]}}}
  disputes:
    "mermaids power 1/6/5, dwelling on H4: they take the two spade action to build on H5": "mermaids: action ACT6. build H5"
- situation: {game: terra-mystica, players: {witches: {dwellings: [E9], workers: 4, coins: 6}}}
  disputes:
    "mam carodejnice, domek na E9, kopnu jednou do F6 a postavim tam, delniku mam 4 a penez 6": "witches: dig 1. build F6"
- situation: {game: civilization, map: [grassland], players: {red: {wonders: [Oracle]}, green: {capital: A1, focus-row: {industry: 5}, resources: {marble: 2}}}}
  disputes:
    "Red already built the Oracle. Green has industry in slot 5 and 2 marble and wants to pay both for the Oracle in her capital on A1, a grassland.": "green: industry. wonder Oracle at A1 paying marble, marble"
- situation: {game: civilization, players: {blue: {tech: 4, focus-row: {science: 3}}}}
  disputes:
    "blue's dial is at 4 and science is in slot 3, he plays it and takes Flight lol": "blue: science. upgrade to Flight"
- situation: {game: terra-mystica, players: {darklings: {dwellings: [G5], priests: 0, workers: 9}}}
  disputes:
    "darklings, house on G5, zero priests but 9 workers. can i dig H7 and build there?": "darklings: dig 1. build H7"
- situation: {game: terra-mystica, players: {engineers: {dwellings: [C2]}}}
  disputes:
    "inženýři stojí s usedlostí na C2, koupí jeden rýč a chtějí stavět na B3. to je málo, ne?": "engineers: dig 1. build B3"
- situation: {game: terra-mystica, players: {alchemists: {dwellings: [G5], workers: 1, coins: 1, shipping: 2}}}
  disputes:
    "za alchymisty mam domek na G5, 1 delnika a 1 minci, plavbu 2. postavim na H5?": "alchemists: build H5"
- situation: {game: terra-mystica, players: {dwarves: {dwellings: [E7]}, giants: {bonus: BON3}}}
  disputes:
    "Tom's dwarves (dwelling E7) want to pass and take the 6 coins card, but the giants are holding that one": "dwarves: pass BON3"
- situation: {game: terra-mystica, players: {witches: {dwellings: [F4], power: [4, 4, 4]}}}
  disputes:
    "carodejnice maji usedlost na F4 a energii 4/4/4, vezmou akci most a postavi ho z F4 na G3": "witches: action ACT1. bridge F4:G3"
- situation: {game: terra-mystica, players: {chaosmagicians: {trading-houses: [D7]}}}
  disputes:
    "Playing chaos magicians, temple going up on D7 where my trading post is. I want the 3 fire favor twice, can I?": "chaosmagicians: upgrade D7 to TE. +FAV1. +FAV1"
- situation: {game: civilization, players: {red: {capital: A1, focus-row: {culture: 3}}, blue: {tokens: [A2]}}, map: ['? grassland']}
  disputes:
    "Red (capital A1, culture slot 3) wants to place a control token on A2, grassland, but blue already has a token there": "red: culture. place A2"
- situation: {game: terra-mystica, players: {dwarves: {stronghold: E7, trading-houses: [F6]}}}
  disputes:
    "pevnost už mám na E7, hraju trpaslíky. můžu si z tržnice na F6 udělat druhou?": "dwarves: upgrade F6 to SH"
- situation: {game: terra-mystica, players: {chaosmagicians: {priests: 1, cults: {fire: 6}}}}
  disputes:
    "can chaos magicians send their last priest to fire when they're on 6 there": "chaosmagicians: send p to FIRE"
- situation: {game: civilization, players: {blue: {reinforced: [C2], focus-row: {military: 3}}}, map: ['? ?', '? ?', '? ?']}
  disputes:
    "blue's token on C2 is already reinforced and he wants to reinforce it again with military from slot 3": "blue: military. reinforce C2"
- situation: {game: terra-mystica, players: {alchemists: {dwellings: [B3], shipping: 3}}}
  disputes:
    "alchymisté bydlí na B3 (usedlost) a lodě mají na trojce. dosáhnou až na C1, aby tam postavili?": "alchemists: build C1"
- situation: {game: civilization, players: {green: {capital: C1, tokens: [C2], focus-row: {industry: 4}}}, map: ['? ? ?', '? ? ?', '? hills desert']}
  disputes:
    "mam prumysl na ctvrte pozici, hlavni mesto C1 a zeton na kopcich C2, hraju za zelene. jde zalozit mesto na pousti C3?": "green: industry. city C3"
- situation: {game: terra-mystica, players: {dwarves: {power: [2, 4, 6]}}}
  disputes:
    "Prosím tě, jde za trpaslíky s energií 2/4/6 proměnit šest energie na dva dělníky?": "dwarves: convert 6PW to 2W"
- situation: {game: terra-mystica, players: {auren: {trading-houses: [A10]}}}
  disputes:
    "vily stavi z trznice na A10 pevnost a chteji k tomu desticku prizne FAV12, maji na ni narok?": "auren: upgrade A10 to SH. +FAV12"
- situation: {game: terra-mystica, players: {witches: {dwellings: [E9], power: [0, 8, 4]}}}
  disputes:
    "Witches have 0/8/4 and a dwelling on E9. They take the one spade power action and build on F6. Legal?": "witches: action ACT5. build F6"
- situation: {game: terra-mystica, players: {cultists: {trading-houses: [F5]}}}
  disputes:
    "kultisté vylepšují obchodní dům na F5 na svatyni a berou si přízeň za 3 kroky ve vodě, jde to?": "cultists: upgrade F5 to TE. +FAV2"
- situation: {game: terra-mystica, players: {dwarves: {dwellings: [E7]}, halflings: {dwellings: [E6]}}}
  disputes:
    "my dwarves are on E7, halflings have a dwelling on E6. can I tunnel under them and build on E5? I'd buy the 3 spades": "dwarves: dig 3. build E5"
- situation: {game: terra-mystica, players: {nomads: {stronghold: F3}}}
  disputes:
    "nomads stronghold is on F3, sandstorm on E6 and build there, ok?": "nomads: action ACTN. build E6"
- situation: {game: civilization, map: ['? ? ?', '? hills grassland'], city-states: {B3: Seoul}, players: {green: {capital: B1, focus-row: {Foreign Trade: 2}}}}
  disputes:
    "green's caravan leaves the capital on B1 for Seoul on B3, B2 is hills and B3 grassland, Foreign Trade in slot 2. does it get there": "green: economy. caravan B1 to B3"
- situation: {game: terra-mystica, players: {auren: {bonus: BON4, shipping: 0, dwellings: [C3]}}}
  disputes:
    "Auren with the shipping bonus card, shipping 0, house on C3. Is C4 close enough to build on?": "auren: build C4"
- situation: {game: terra-mystica, players: {darklings: {workers: 5, priests: 0, dwellings: [B5]}}}
  disputes:
    "darklings, 5 workers but zero priests, dwelling at B5. can they buy a spade to turn B4 into plains": "darklings: dig 1. transform B4 to plains"
- situation: {game: terra-mystica, players: {halflings: {dwellings: [E6]}, darklings: {dwellings: [E5]}}}
  disputes:
    "I'm halflings on E6 and the darklings already have a house on E5. can I just dig it over to plains anyway?": "halflings: dig 1. transform E5 to plains"
- situation: {game: civilization, map: ['? grassland forest'], players: {blue: {capital: A1, focus-row: {Currency: 3}}, red: {cities: [A3]}}}
  disputes:
    "modrý posílá karavanu z hlavního města A1 do města červeného na A3, A2 je louka a A3 les, Currency má na pozici 3. dojede?": "blue: economy. caravan A1 to A3"
- situation: {game: terra-mystica, players: {fakirs: {bonus: BON3}}}
  disputes:
    "I'm holding BON3 as the fakirs and want to pass and just keep BON3 for next round, any problem with that?": "fakirs: pass BON3"
- situation: {game: terra-mystica, players: {chaosmagicians: {trading-houses: [D7]}}}
  disputes:
    "Chaos mages upgrade their trading house on D7 to a temple and take both FAV10 and FAV7. Two tiles, seriously?": "chaosmagicians: upgrade D7 to TE. +FAV10. +FAV7"
- situation: {game: terra-mystica, players: {alchemists: {dwellings: [E5]}, halflings: {dwellings: [E6]}}}
  disputes:
    "my brother (alchemists, dwelling at E5) wants to dig and build on E6 but my halflings already have a house there": "alchemists: dig 1. build E6"
- situation: {game: terra-mystica, players: {nomads: {priests: 0}}}
  disputes:
    "hele, nomádi nemají ani jednoho kněze a chtějí ho poslat do ohně, to asi ne co": "nomads: send p to FIRE"
- situation: {game: terra-mystica, players: {chaosmagicians: {dwellings: [E3]}}}
  disputes:
    "Mágové chaosu mají domek na E3. Stačí jim jedna lopata, aby z D3 udělali pustinu?": "chaosmagicians: dig 1. transform D3 to wasteland"
- situation: {game: civilization, map: ['? ? ?', '? ? ?', '? grassland hills'], players: {green: {capital: C1, focus-row: {industry: 2}}}}
  disputes:
    "green, industry slot 2, capital C1: new city on C3? C2 is grass and C3 is hills": "green: industry. city C3"
- situation: {game: civilization, map: ['? grassland desert'], players: {blue: {capital: A1, focus-row: {industry: 2}}}}
  disputes:
    "Průmysl mám na dvojce, jsem modrý s hlavním městem na A1. A2 je louka, A3 poušť. Založím město na A3?": "blue: industry. city A3"
- situation: {game: terra-mystica, players: {fakirs: {power: [4, 5, 3], dwellings: [G4]}}}
  disputes:
    "fakiri maji v miskach 4/5/3 a berou si akci s jednim rycem, aby z domku na G4 prekopali F5": "fakirs: action ACT5. transform F5"
- situation: {game: civilization, map: ['?', '?', '?'], players: {blue: {capital: C1, focus-row: {industry: 5}, resources: {marble: 1}}}}
  disputes:
    "I'm blue with industry at slot 5, capital C1, and 1 marble. Can I build Stonehenge in the capital paying the marble?": "blue: industry. wonder Stonehenge at C1 paying marble"
- situation: {game: civilization, map: ['? ? ?', '? ? ?', '? ? water'], players: {yellow: {cities: [C2], focus-row: {culture: 5}}}}
  disputes:
    "yellow plays culture from slot 5 and wants a control token on the water hex C3, next to her city on C2": "yellow: culture. place C3"
- situation: {game: terra-mystica, players: {auren: {power: [0, 3, 9]}}}
  disputes:
    "vily maji 0/3/9, nejdriv smeni 3 energie na delnika a pak si jeste vezmou akci na samana, jde to v jednom tahu?": "auren: convert 3PW to 1W. action ACT2"
- situation: {game: civilization, players: {red: {focus-row: {science: 3}, trade: {science: 1}}}}
  disputes:
    "Na kartě vědy mám jen 1 obchodní žeton, je na pozici 3. Jsem červený, můžu při jejím zahrání utratit 2?": "red: science. spend 2"
- situation: {game: civilization, map: ['? grassland'], barbarians: [A2], players: {red: {capital: A1, focus-row: {culture: 3}}}}
  disputes:
    "there's a barbarian standing on the grassland A2. I'm red, capital A1, culture slot 3, can I put a control token under him?": "red: culture. place A2"
- situation: {game: terra-mystica, players: {nomads: {stronghold: E8, used: [ACTN]}}}
  disputes:
    "Nomádi s pevností na E8 už písečnou bouři v tomhle kole použili. Můžou ji dát ještě jednou na E7?": "nomads: action ACTN. transform E7"
- situation: {game: terra-mystica, players: {darklings: {dwellings: [E5]}}}
  disputes:
    "temnáci chtějí z usedlosti na E5 udělat rovnou pevnost, co ty na to": "darklings: upgrade E5 to SH"
- situation: {game: terra-mystica, players: {giants: {}}}
  disputes:
    "giants want to cash 2 victory points for 2 coins like the other guy does": "giants: convert 2VP to 2C"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [D3], workers: 4, coins: 2}}}
  disputes:
    "nomádi mají usedlost na D3, 4 dělníky a 2 mince. Vyjde jim jeden rýč na E3 a stavba?": "nomads: dig 1. build E3"
- situation: {game: terra-mystica, players: {engineers: {}}}
  disputes:
    "pasuju za inženýry a beru si kartu, co dává 2 mince a body za usedlosti": "engineers: pass BON9"
- situation: {game: terra-mystica, players: {witches: {cults: {water: 0}}}}
  disputes:
    "čarodějnice posílají šamana do vody na políčko za 3, zatím tam mají nulu": "witches: send p to WATER for 3"
- situation: {game: terra-mystica, players: {cultists: {power: [0, 12, 0]}}}
  disputes:
    "cultists 0/12/0, burn 4, take 7 coins": "cultists: burn 4. action ACT4"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [G4], shipping: 0}}}
  disputes:
    "nomads on G4, shipping 0. plop a house on I7?": "nomads: build I7"
- situation: {game: terra-mystica, players: {nomads: {workers: 5}}}
  disputes:
    "short on cash, can nomads sell 2 of their 5 workers for 2 coins?": "nomads: convert 2W to 2C"
- situation: {game: terra-mystica, pending: [{player: dwarves, offer: 3, from: witches}], players: {witches: {}, dwarves: {}}}
  disputes:
    "Witches offer the dwarves 3 power. Dwarves say no thanks. Are they allowed to decline?": "dwarves: decline"
- situation: {game: terra-mystica, players: {dwarves: {power: [2, 3, 7]}}}
  disputes:
    "Mám v miskách 2/3/7 a hraju trpaslíky. Beru akci za dva dělníky, jo?": "dwarves: action ACT3"
- situation: {game: terra-mystica, players: {darklings: {dwellings: [B5], priests: 1}}}
  disputes:
    "Temnáci mají usedlost na B5, jen jednoho kněze, a chtějí dvěma lopatami předělat C4 na bažinu. Mají na to?": "darklings: dig 2. transform C4 to swamp"
- situation: {game: civilization, map: ['? ?', '? ?', '? ?'], players: {green: {capital: C2, focus-row: {industry: 4}, resources: {oil: 2}}}}
  disputes:
    "Green has 2 oil and industry in slot 4. Terracotta Army in the capital on C2, spending both oil?": "green: industry. wonder Terracotta Army at C2 paying oil, oil"
- situation: {game: civilization, map: ['?'], players: {blue: {wonders: [Oracle]}, red: {capital: A1, focus-row: {industry: 5}, resources: {marble: 2}}}}
  disputes:
    "blue already built the Oracle. Can red (capital A1, industry slot 5, 2 marble) build the Oracle there too with that marble?": "red: industry. wonder Oracle at A1 paying marble, marble"
- situation: {game: civilization, players: {blue: {tech: 0, focus-row: {science: 2}, trade: {}}}}
  disputes:
    "modra ma technologie na nule, vedu na dvojce, zadne obchodni zetony a chce si vzit Mathematics": "blue: science. upgrade to Mathematics"
- situation: {game: terra-mystica, pending: [{player: giants, offer: 1, from: cultists}], players: {cultists: {}, giants: {power: [5, 7, 0]}}}
  disputes:
    "open offer of 1 power from the cultists to the giants, giants have 5/7/0. they accept. fine?": "giants: leech 1 from cultists"
- situation: {game: terra-mystica, players: {giants: {dwellings: [D4]}, engineers: {dwellings: [E7]}}}
  disputes:
    "obri z D4 berou akci za 6 energie se dvema ryci a stavi na E6, inzenyri maji domek na E7. muzou obri?": "giants: action ACT6. build E6"
- situation: {game: civilization, map: ['? grassland'], players: {green: {wonders: [Hanging Gardens]}, red: {capital: A1}}}
  disputes:
    "green owns the Hanging Gardens. can red use them to put a token on the grassland A2 next to red's capital at A1?": "red: use Hanging Gardens A2"
- situation: {game: terra-mystica, players: {alchemists: {bonus: BON3}}}
  disputes:
    "alchymisté pasují a berou bonus se dvěma dělníky, ten co boduje pevnost. teď mají ten se šesti mincemi. v pohodě?": "alchemists: pass BON6"
- situation: {game: terra-mystica, players: {auren: {power: [4, 8, 0], dwellings: [E9]}}}
  disputes:
    "vily maji energii 4/8/0, spali 4 a vezmou akci s rycem, z E9 postavi na F6. projde to?": "auren: burn 4. action ACT5. build F6"
- situation: {game: civilization, map: ['? ? ? ?', '? ? ? mountains'], players: {green: {cities: [B3], focus-row: {culture: 5}}}}
  disputes:
    "mám za zeleného město na B3 a kulturu na pětce, můžu položit kontrolní žeton na hory B4?": "green: culture. place B4"
- situation: {game: civilization, map: ['? grassland ?', 'grassland ? grassland'], players: {yellow: {capital: B2, focus-row: {culture: 3}, trade: {culture: 1}}}}
  disputes:
    "I'm yellow, 1 trade token on my culture card which is in slot 3, capital B2. spend it and place on B1, B3 and A2, all grassland?": "yellow: culture. spend 1. place B1, B3, A2"
- situation: {game: civilization, players: {red: {tech: 2, focus-row: {science: 1}}}}
  disputes:
    "Červený: technologie na 2, věda ve slotu 1. Dosáhne tím na Mathematics?": "red: science. upgrade to Mathematics"
- situation: {game: terra-mystica, players: {nomads: {bonus: BON1, used: [BON1], dwellings: [G4]}}}
  disputes:
    "Nomádi mají bonus s lopatou, ale tohle kolo už ho použili. Můžou s ním z domku G4 ještě překopat F5?": "nomads: action BON1. transform F5"
- situation: {game: terra-mystica, players: {giants: {stronghold: A6}}}
  disputes:
    "Giants' stronghold stands on A6. Use its two free spades on A7 and build a dwelling?": "giants: action ACTG. build A7"
- situation: {game: terra-mystica, players: {fakirs: {dwellings: [D3], priests: 1}}}
  disputes:
    "Fakirs have a dwelling on D3 and a priest to spare, can they carpet over to build on B1": "fakirs: build B1"
- situation: {game: terra-mystica, players: {dwarves: {dwellings: [A2]}}}
  disputes:
    "trpaslíci se chtějí z usedlosti na A2 protunelovat až na C5 a postavit tam, to je blbost ne?": "dwarves: build C5"
- situation: {game: civilization, map: ['? ? ?', '? ? ?'], players: {red: {reinforced: [B3], focus-row: {military: 3}}}}
  disputes:
    "červený má žeton na B3 už opevněný, může ho vojenstvím z pozice 3 opevnit ještě jednou?": "red: military. reinforce B3"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [F3]}}}
  disputes:
    "I'm nomads with a dwelling on F3. With the 3 power bridge action can I lay a bridge from F3 to I6?": "nomads: action ACT1. bridge F3:I6"
- situation: {game: terra-mystica, players: {nomads: {dwellings: [F3]}, cultists: {dwellings: [E6]}}}
  disputes:
    "Na E6 už stojí usedlost kultistů. Můžu ji za nomády ze svého domku na F3 jedním rýčem překopat na poušť?": "nomads: dig 1. transform E6 to desert"
- situation: {game: terra-mystica, options: [mini-expansion-1], players: {dwarves: {dwellings: [H6, G5], trading-houses: [F6], temples: [H7]}}}
  disputes:
    "Dwarves have houses on H6 and G5 and a trading house on F6, temple on H7. They upgrade G5 to a trading house and take the 11 point town tile, we play with the extra town tiles": "dwarves: upgrade G5 to TP. +TW8"
- situation: {game: terra-mystica, players: {giants: {power: [2, 8, 2]}}}
  disputes:
    "mam energii 2/8/2, hraju za obry, spalim dve a vezmu si akci za 7 penez": "giants: burn 2. action ACT4"
- situation: {game: civilization, map: ['? ? ?', '? ? hills'], players: {red: {capital: B2, focus-row: {Early Empire: 2}}}}
  disputes:
    "Red's capital is on B2 and Early Empire is in slot 2. Can red put a control token on the hills at B3?": "red: culture. place B3"
- situation: {game: civilization, map: ['? ? ?', '? ? water'], players: {blue: {capital: B2, focus-row: {Foreign Trade: 4}}}}
  disputes:
    "jsem modry, Foreign Trade na pozici 4, muzu s karavanou z hlavniho mesta B2 vjet na vodu B3?": "blue: economy. caravan B2 to B3"
- situation: {game: terra-mystica, players: {cultists: {trading-houses: [F5]}}}
  disputes:
    "Cultists upgrade their trading post on F5 to a temple and take the favor that gives 2 points per dwelling. Anything wrong with that?": "cultists: upgrade F5 to TE. +FAV11"
