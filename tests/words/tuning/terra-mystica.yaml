# Moves as players say them, each with what it means; ~ must be refused. Model-written, model-labelled, and tuned on.
- situation:
    game: terra-mystica
    round: 2
    turn: witches
    players:
      witches: {dwellings: [F4, E9], trading-houses: [G3], coins: 20, workers: 12, priests: 2, power: [0, 4, 8], shipping: 1, bonus: BON3}
      nomads: {dwellings: [F3, E8], bonus: BON5}
      darklings: {dwellings: [G5], bonus: BON7}
  moves:
    house on C4 please: build C4
    "I'd like to pop a hut down on C4": build C4
    ok so I'm gonna sail over to C4 and settle there: build C4
    is it legal for me to put a dwelling on A3?: build A3
    "why can't I build on A3?": build A3
    what if I build on C4: build C4
    can I build on C4 without digging?: build C4
    build across the river on C4 using my shipping: build C4
    C4, domeček: build C4
    na c4 si postavim baracek: build C4
    dám si chaloupku přes řeku na C4: build C4
    šlo by postavit na C4?: build C4
    green builds on C4: build C4
    zelená staví na C4: build C4
    I will biuld a dweling on C4: build C4
    dig E7 once and plop a house on it: dig 1. build E7
    one spade on E7, then a dwelling: dig 1. build E7
    pay three workers for a spade and build on E7: dig 1. build E7
    terraform E7 to forest and build there: dig 1. build E7
    make E7 green and build: dig 1. build E7
    turn the mountain on E7 into a forest: dig 1. transform E7 to green
    "just terraform E7, no house": dig 1. transform E7 to green
    dig E7 but don't build: dig 1. transform E7 to green
    build on E7 after digging it: dig 1. build E7
    E7 to wasteland: dig 1. transform E7 to red
    shovel E6 into swamp with my workers: dig 1. transform E6 to black
    za tři dělníky kopnu na E7 a postavím: dig 1. build E7
    z hory na E7 udělám les a dám tam domek: dig 1. build E7
    přebarvím E7 na svou barvu: dig 1. transform E7 to green
    zteraformuju E7 bez stavby: dig 1. transform E7 to green
    koupím dvě lopaty a postavím na G2: dig 2. build G2
    dvakrát rejpnu do G2 a postavím: dig 2. build G2
    G2 překopat a zastavět: dig 2. build G2
    spend 6 power for two spades and build on G2: action ACT6. build G2
    double dig on G2 with power and a house: action ACT6. build G2
    grab the single spade for 4 power, use it on E7 and build: action ACT5. build E7
    "4 power spade on E7, house": action ACT5. build E7
    take the one spade action, pay for the second with workers, build G2: action ACT5. dig 1. build G2
    free spade from the power action plus one bought, dwelling on G2: action ACT5. dig 1. build G2
    use the two spades action, turn E7 and F6 into forest and build on E7: action ACT6. transform E7 to green. transform F6 to green. build E7
    za manu vezmu dvojlopatu a postavim na G2: action ACT6. build G2
    lopatou za čtyři many překopu E7: action ACT5. transform E7
    vezmu rýč za 4 moci, jeden dokoupím a stavím na G2: action ACT5. dig 1. build G2
    F4 becomes a trading post: upgrade F4 to TP
    TP on F4: upgrade F4 to TP
    "F4 -> TP": upgrade F4 to TP
    bump the house at F4 up to a trading house: upgrade F4 to TP
    replace my dwelling on E9 with a trading post: upgrade E9 to TP
    upgrade F4 next to the nomads: upgrade F4 to TP
    stronghold on G3: upgrade G3 to SH
    build my stronghold: upgrade G3 to SH
    put my fortress where the trading post is: upgrade G3 to SH
    upgrade my trading post to the stronghold: upgrade G3 to SH
    can I skip the trading post and put a temple on F4?: upgrade F4 to TE
    temple at G3 with the earth one favor: upgrade G3 to TE. +FAV11
    G3 temple, water 1: upgrade G3 to TE. +FAV10
    upgrade G3 to a temple and pick the favor that gives 3 coins: upgrade G3 to TE. +FAV9
    temple on G3, I'll have the three air steps: upgrade G3 to TE. +FAV4
    temple on G3 and the favor that makes towns cheaper: upgrade G3 to TE. +FAV5
    make G3 a temple and take the 2 VP per dwelling tile: upgrade G3 to TE. +FAV11
    temple G3 and take the +2 water favour: upgrade G3 to TE. +FAV6
    z obchodu na G3 bude svatyně, beru jedničku v zemi: upgrade G3 to TE. +FAV11
    svatyně na G3 a ovál za tři vody: upgrade G3 to TE. +FAV2
    G3 přestavím na svatyni a vezmu destičku s dělníkem a manou: upgrade G3 to TE. +FAV7
    místo domku na F4 dám obchoďák: upgrade F4 to TP
    upgraduju F4: upgrade F4 to TP
    postavim hrad na g3: upgrade G3 to SH
    tržnici na G3 povýším na pevnost: upgrade G3 to SH
    shipping up: advance ship
    I'll improve my boats: advance ship
    go to shipping 2: advance ship
    pay a priest and 4 coins to increase shipping: advance ship
    make my spades cheaper: advance dig
    move up the digging track: advance dig
    upgrade my shovel: advance dig
    advance terraforming: advance dig
    posunu se v lodičkách: advance ship
    zvýším si plavbu na dvojku: advance ship
    koupím si lepší lopatu: advance dig
    chci levnější kopání: advance dig
    priest to air: send p to AIR
    stick a priest on the 3 spot in water: send p to WATER for 3
    sacrifice a priest for one step in fire: send p to FIRE for 1
    send my guy to the blue cult: send p to WATER
    priest onto the two-step space of earth: send p to EARTH for 2
    one step on air with a priest, and keep him in my supply: send p to AIR for 1
    I go up three in fire with a priest: send p to FIRE for 3
    kněz do vzduchu: send p to AIR
    dám šamana na bílý kult: send p to AIR
    obětuju kněze za jeden krok v zemi: send p to EARTH for 1
    knězem půjdu o tři ve vodě: send p to WATER for 3
    pošlu kněze na dvojkové políčko v ohni: send p to FIRE for 2
    take the money action: action ACT4
    seven coins for four power: action ACT4
    I'll grab the workers from the board: action ACT3
    power action for a priest: action ACT2
    pay 3 power and get a priest: action ACT2
    burn one and take the 7 gold: burn 1. action ACT4
    can I take the priest action if I burn 2 first?: burn 2. action ACT2
    beru sedm peněz za čtyři many: action ACT4
    akce na prachy: action ACT4
    dva dělníky za manu: action ACT3
    upálím jednu a vezmu kněze: burn 1. action ACT2
    bridge F4 to G3: action ACT1. bridge F4:G3
    for three power I put a bridge between G3 and F4: action ACT1. bridge F4:G3
    spojím mostem F4 a G3: action ACT1. bridge F4:G3
    most F4-G3: action ACT1. bridge F4:G3
    swap a priest for a worker: convert 1P to 1W
    turn 5 power into a priest: convert 5PW to 1P
    three power for a cube: convert 3PW to 1W
    get two coins for two workers: convert 2W to 2C
    sell a worker for a coin: convert 1W to 1C
    convert 3 power to a worker and 1 power to a coin: convert 3PW to 1W. convert 1PW to 1C
    trade 2 power for 2 coins, then upgrade F4: convert 2PW to 2C. upgrade F4 to TP
    z kněze udělám dělníka: convert 1P to 1W
    za pět many si vyměním šamana: convert 5PW to 1P
    směním dva dělníky na peníze: convert 2W to 2C
    proměním manu na minci: convert 1PW to 1C
    burn two: burn 2
    sacrifice 2 power from bowl two: burn 2
    obětuju 2 žetony moci: burn 2
    I pass and take the spade tile: pass BON1
    "I'm out, give me the priest bonus": pass BON8
    pass, swapping my card for the cult step one: pass BON2
    done for the round, taking the two workers scroll: pass BON6
    pass and take the stronghold/sanctuary bonus: pass BON6
    I pass, return the six coins and take the boat: pass BON4
    končím a beru kartičku s lopatou: pass BON1
    pas, svitek za domky: pass BON9
    pasnu a vezmu ten s krokem v kultu a 4 penězi: pass BON2
    I'll pass: pass
    I have a dwelling on F4, can I build on C4?: build C4
    black upgrades G5: "darklings: upgrade G5 to TP"
    žlutí pasujou a berou lopatu: "nomads: pass BON1"
    I don't build on C4: ~
    nebudu stavět na C4: ~
    build on C4 or C3: ~
    build on C4 and C3: ~
    tear down my house on F4: ~
    upgrade a house: ~
    send a priest: ~
    pass and take the thingamajig: ~
    temple on G3 and take a fire favor: ~
    build on C4 with the catapult: ~
    steal a worker from the nomads: ~
    give the nomads 3 coins: ~
    I have a temple on F4, can I build on C4?: ~
    advance shipping by two: ~
    upgrade F4 for 1 coin: ~
    move my dwelling from F4 to C4: ~
    přesunu domek z F4 na C4: ~
    build on C4 for the nomads: ~
    nomads already built on C4: "nomads: build C4"
- situation:
    game: terra-mystica
    round: 3
    players:
      witches: {stronghold: F4, dwellings: [E9], bonus: BON1}
      nomads: {stronghold: F3, bonus: BON2}
      giants: {stronghold: D7}
      swarmlings: {stronghold: D5, dwellings: [E4], favors: [FAV6]}
      dwarves: {dwellings: [E7, F6]}
  moves:
    witches ride to A3: "witches: action ACTW. build A3"
    the witches use their stronghold to drop a free house on A10: "witches: action ACTW. build A10"
    čarodějnice odletí na koštěti na A3: "witches: action ACTW. build A3"
    čarodějky pevností postaví domek zdarma na A3: "witches: action ACTW. build A3"
    witches use the spade from their bonus tile on E10 and pay for the rest, then build: "witches: action BON1. dig 1. build E10"
    čarodějnice lopatou ze svitku překopou C5 na les: "witches: action BON1. transform C5 to green"
    nomads blow a sandstorm over G2 and settle it: "nomads: action ACTN. build G2"
    nomádi bouří změní G2 na poušť: "nomads: action ACTN. transform G2"
    nomads use their stronghold on G2: "nomads: action ACTN. transform G2"
    nomads use the bonus card to step up in fire: "nomads: action BON2. +FIRE"
    nomádi se svitkem posunou o jedna v zemi: "nomads: action BON2. +EARTH"
    giants take their two free spades for D8 and build: "giants: action ACTG. build D8"
    obři použijí pevnost, překopou D8 a postaví: "giants: action ACTG. build D8"
    giants dig D8 and build: "giants: dig 2. build D8"
    swarmlings upgrade E4 for free: "swarmlings: action ACTS. upgrade E4 to TP"
    swarmlings use the stronghold to turn E4 into a trading post: "swarmlings: action ACTS. upgrade E4 to TP"
    rybáci zadarmo vylepší domek na E4: "swarmlings: action ACTS. upgrade E4 to TP"
    swarmlings use water 2 for a step in air: "swarmlings: action FAV6. +AIR"
    swarmlings use their favor tile to go up on earth: "swarmlings: action FAV6. +EARTH"
    dwarves burrow over to H6 and put a house up: "dwarves: build H6"
    dwarves tunnel from F6 to H6 and settle: "dwarves: tunnel H6 from F6. build H6"
    trpajzlíci se podkopou na G3, překopou a postaví: "dwarves: dig 1. build G3"
    grey builds on H6 through a tunnel: "dwarves: build H6"
- situation:
    game: terra-mystica
    turn: mermaids
    pending: [{player: cultists, offer: 2, from: mermaids}]
    players:
      mermaids: {dwellings: [E4, E5], trading-houses: [E6], temples: [E7]}
      cultists: {dwellings: [F3, F4], power: [5, 7, 0]}
      engineers: {dwellings: [C5], workers: 5}
      alchemists: {dwellings: [G5]}
      fakirs: {dwellings: [B1], priests: 2}
  moves:
    cultists take the power: "cultists: leech"
    yes I'll leech two: "cultists: leech 2"
    cultists pay a point for 2 power: "cultists: leech 2"
    no thanks, I don't want the power: "cultists: decline"
    brown declines: "cultists: decline"
    okultisti si manu nevezmou: "cultists: decline"
    manu beru: "cultists: leech"
    okultisté si nabijí 2 energie od panen: "cultists: leech 2"
    E4 to trading post, town, and I take the two workers: "mermaids: upgrade E4 to TP. +TW2"
    upgrade E4 and found a town with the 8 power tile: "mermaids: upgrade E4 to TP. +TW4"
    E4 na obchodku, tím založím město a beru šest peněz: "mermaids: upgrade E4 to TP. +TW1"
    chrám na E7, oheň 2 a město s knězem: "mermaids: upgrade E7 to SA. +FAV5. +TW3"
    upgrade E5, taking the cult town tile: "mermaids: upgrade E5 to TP. +TW5"
    engineers build a bridge from C5 to D6 for two workers: "engineers: action ACTE. bridge C5:D6"
    alchemists turn 2 points into 2 coins: "alchemists: convert 2VP to 2C"
    alchymisti koupí bod za dvě mince: "alchemists: convert 2C to 1VP"
    fakirs take the carpet to D3 and build: "fakirs: carpet D3. build D3"
