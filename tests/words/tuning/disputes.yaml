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
