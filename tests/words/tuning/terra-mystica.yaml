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
    "dvojitá lopata, jednu dám na E7, druhou na F6 a postavím na E7": action ACT6. transform E7. transform F6. build E7
    "double spade action, I put one on E7 and the other goes on F6": action ACT6. transform E7. transform F6
    convert 3 coins into 1 coin: ~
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
- situation: {game: terra-mystica, round: 2, turn: witches, players: {witches: {dwellings: [F4, E9], trading-houses: [
            G3], coins: 20, workers: 12, priests: 2, power: [0, 4, 8], shipping: 1, bonus: BON3}, nomads: {
          dwellings: [F3, E8], bonus: BON5}, darklings: {dwellings: [G5], bonus: BON7}}}
  moves:
    right, I reckon I'll whack a little house down on C4: build C4
    Would anyone object if I settled C4?: build C4
    new dwelling, C4: build C4
    C4 is already forest so I just build there: build C4
    I'm not digging, just building on C4: build C4
    gonna terraform E7 and then stick a hut on it, paying workers: dig 1. build E7
    E7 gets dug and built on: dig 1. build E7
    three cubes for a shovel, E7 goes green, house on top: dig 1. build E7
    I want to convert E7 into woodland: dig 1. transform E7 to green
    terraform G2 all the way to forest but leave it empty: dig 2. transform G2 to green
    I'd like to make my F4 dwelling a trading house: upgrade F4 to TP
    F4 becomes a TP: upgrade F4 to TP
    swap the house at E9 for a trading post: upgrade E9 to TP
    knock G3 up to a stronghold: upgrade G3 to SH
    time for my stronghold, on G3: upgrade G3 to SH
    temple on G3 with the favour that gives points for dwellings: upgrade G3 to TE. +FAV11
    G3 into a temple, I'll have the two-step water tile: upgrade G3 to TE. +FAV6
    upgrade G3 to temple, favor is 3 air: upgrade G3 to TE. +FAV4
    temple at G3, pick the one that makes towns cheaper: upgrade G3 to TE. +FAV5
    temple G3 and the 3 coin income favor: upgrade G3 to TE. +FAV9
    one of my priests goes off to the fire cult: send p to FIRE
    priest to air, just the one step, he comes back: send p to AIR for 1
    sacrifice a priest for one step on earth: send p to EARTH for 1
    I'll pay a priest and four coins to bump my shipping: advance ship
    shipping up to 2: advance ship
    make digging cheaper: advance dig
    get better shovels: advance dig
    I'll do the 4 power for 7 money thing: action ACT4
    money action: action ACT4
    power action for the two cubes please: action ACT3
    3 power, priest: action ACT2
    burn two and take the coins: burn 2. action ACT4
    sacrifice 2 power: burn 2
    bridge between F4 and G3 for three power: action ACT1. bridge F4:G3
    turn a priest into a worker: convert 1P to 1W
    2 power for 2 coins: convert 2PW to 2C
    exchange five mana for one priest: convert 5PW to 1P
    convert a worker to a coin and then upgrade F4: convert 1W to 1C. upgrade F4 to TP
    I'm done, passing, give me the one with the spade: pass BON1
    pass, priest tile: pass BON8
    that's me out for the round, I'll take the boat one: pass BON4
    I pass and swap my scroll for the cult step one: pass BON2
    passing and picking up the stronghold/sanctuary bonus: pass BON6
    six power gets me two spades, both on G2, then a house: action ACT6. build G2
    I don't want to build on C4: null
    build on C4, no wait, on A3: null
    not F4, upgrade E9: null
    I won't pass: null
    the nomads build on C4 and I build on C3: null
    tak já si teda frknu baráček na C4: build C4
    co kdybych postavil na C4: build C4
    na C4 by šel domek?: build C4
    přes řeku lodí na C4 a domek: build C4
    nebudu kopat, jen postavím na C4: build C4
    E7 předělám na les a šoupnu tam chajdu: dig 1. build E7
    zaplatím tři dělníky, kopnu E7 a stavím: dig 1. build E7
    terraformuju g2 a stavim tam: dig 2. build G2
    E7 jenom zalesním: dig 1. transform E7 to green
    G2 o jeden stupeň na hory: dig 1. transform G2 to gray
    povýším F4 na obchodní stanici: upgrade F4 to TP
    z baráku na E9 bude obchoďák: upgrade E9 to TP
    upgradnu G3 na pevnost: upgrade G3 to SH
    místo obchodky na G3 dám svatyni a beru vodu jedna: upgrade G3 to TE. +FAV10
    svatyně na G3, přízeň dvojku vzduchu: upgrade G3 to TE. +FAV8
    na G3 svatyni a k ní tu destičku co zlevňuje město: upgrade G3 to TE. +FAV5
    kněz půjde na vodu: send p to WATER
    obětuju kněze na vzduch: send p to AIR
    šamana na dvojkové políčko v zemi: send p to EARTH for 2
    pošlu kněze do ohně ale jen o jedna, ať se mi vrátí: send p to FIRE for 1
    koupím si lepší loď: advance ship
    posunu lodičku: advance ship
    chci levnější lopaty: advance dig
    beru sedm peněz za manu: action ACT4
    za čtyři fialový dva dělníci: action ACT3
    vezmu prachy z akce: action ACT4
    spalim 1 a beru knezskou akci: burn 1. action ACT2
    obětuju dvě many: burn 2
    přemostím F4 a G3: action ACT1. bridge F4:G3
    směním dvě many na dva zlaťáky: convert 2PW to 2C
    dělníka na peníz a pak vylepším F4: convert 1W to 1C. upgrade F4 to TP
    já už končím, beru lopatu: pass BON1
    pas, kartička s knězem: pass BON8
    tohle kolo už nic, pasuju a chci ten bonus za domky: pass BON9
    lopatu za manu na E7 a domek: action ACT5. build E7
    nechci stavět na C4: null
    postavím na C4, vlastně ne, na C3: null
    nepasuju: null
    postavim domke na C4: build C4
    vylepsim F4 na obchdoku: upgrade F4 to TP
    Is C4 fair game for a house?: build C4
    I'm going to spread out to C4: build C4
    lemme just put a lil house on c4: build C4
    Hut. C4. Done.: build C4
    can my boats get me to C4 for a dwelling: build C4
    A3 is forest, so can I move in there?: build A3
    pay a worker and two coins, dwelling on C4: build C4
    I'll landscape F6 and move in: dig 1. build F6
    F6 needs one spade, so I pay for it and build: dig 1. build F6
    dig twice at G2, no building: dig 2. transform G2
    I'd like to change H4 from lake to forest: dig 1. transform H4 to green
    flatten the mountain at F6 and build a cottage: dig 1. build F6
    terraform E6 one step, don't build anything: dig 1. transform E6
    use mana for a shovel on F6 and build: action ACT5. build F6
    the 6-power action, one spade on E7 and one on F6, house on F6: action ACT6. transform E7. transform F6. build F6
    burn 1, then double spades on G2 with a dwelling: burn 1. action ACT6. build G2
    make E9 a trading post, the nomads are adjacent so it's cheap: upgrade E9 to TP
    promote my F4 dwelling: upgrade F4 to TP
    level up the house on E9: upgrade E9 to TP
    my trading post becomes the stronghold: upgrade G3 to SH
    I'm building my SH: upgrade G3 to SH
    G3 -> TE, earth 1: upgrade G3 to TE. +FAV11
    temple on G3 and for my favor I want the big fire one, 3 steps: upgrade G3 to TE. +FAV1
    temple on G3 with the worker and power income favor: upgrade G3 to TE. +FAV7
    temple on G3, taking the favor that scores trading houses when I pass: upgrade G3 to TE. +FAV12
    can I jump from the house on F4 to a sanctuary: upgrade F4 to SA
    off goes my priest to the air temple: send p to AIR
    priest on the blue track: send p to WATER
    I'll commit a priest to earth for three: send p to EARTH for 3
    drop a priest in the fire cult's 2 slot: send p to FIRE for 2
    one more shipping please: advance ship
    I wanna upgrade my boats: advance ship
    move my marker up the shipping track: advance ship
    reduce my terraforming cost: advance dig
    go from 3 workers per spade to 2: advance dig
    I'll grab the 7 gold: action ACT4
    gimme the two workers for four power: action ACT3
    I'll cover the priest spot for 3 mana: action ACT2
    bridge action, F4 to G3: action ACT1. bridge F4:G3
    burn 2 purple: burn 2
    remove one token to move one to bowl 3: burn 1
    trade in two workers for two coins: convert 2W to 2C
    I need cash, 3 power into 3 coins: convert 3PW to 3C
    I'll pass. Spade tile for me.: pass BON1
    I'm passing, taking the card with the little ship on it: pass BON4
    nothing left to do, pass, grab the dwelling points scroll: pass BON9
    pass and keep my 6 coin tile: pass BON3
    I'd rather not upgrade F4: null
    never mind building on C4: null
    I'm not going to send a priest to fire: null
    anything but C4: null
    should I build on C4 or upgrade F4: null
    build two houses, C4 and A3: null
    send a priest to fire, sorry I meant water: null
    burn 2, I mean 3: null
    I refuse to build on C4: null
    forget the temple on G3: null
    I avoid digging E7: null
    tak jo, osadím C4: build C4
    na C4 mi vyroste domeček: build C4
    hele a na A3 stavět můžu?: build A3
    C4 je les, tak tam rovnou stavím: build C4
    přeplavím se na C4 a usadím se tam: build C4
    za dělníka a dvě mince domek na C4: build C4
    srovnám horu na F6 a postavím chalupu: dig 1. build F6
    F6 přerejt a domek na to: dig 1. build F6
    na G2 dvě lopaty z dělníků a barák: dig 2. build G2
    z jezera na H4 udělám les, nic nestavím: dig 1. transform H4 to green
    kopu E7, domek zatím ne: dig 1. transform E7
    za šest many dvojlopatu, jednu na E7, druhou na F6, a stavím na F6: action ACT6. transform E7. transform F6. build F6
    rýč za čtyři many na F6 a postavit: action ACT5. build F6
    E9 zvednu na obchodku: upgrade E9 to TP
    domek na F4 vyměním za stanici: upgrade F4 to TP
    jdu do pevnosti: upgrade G3 to SH
    z obchodky udělám hrad: upgrade G3 to SH
    G3 na svatyňku a trojku ohně: upgrade G3 to TE. +FAV1
    svatyni na G3, vezmu si přízeň s třema penězma: upgrade G3 to TE. +FAV9
    svatyně G3 a destičku za body za obchodky při stavbě, vodu 1: upgrade G3 to TE. +FAV10
    kněžoura na oheň: send p to FIRE
    šaman jde do bílýho kultu: send p to AIR
    dávám kněze na vodu za tři: send p to WATER for 3
    kněze do země, ale nenechám ho tam, jen o krok: send p to EARTH for 1
    plavba o jedna nahoru: advance ship
    vylepšuju lodě: advance ship
    zaplatím za lepší kopání: advance dig
    posunu se na lopatách: advance dig
    sedm zlatých prosím: action ACT4
    akce kněz: action ACT2
    utratím čtyři many za dva dělníky: action ACT3
    mostík mezi F4 a G3: action ACT1. bridge F4:G3
    pálím jednu: burn 1
    tři many na kostičku: convert 3PW to 1W
    prodám dva dělníky: convert 2W to 2C
    pět many za kněze: convert 5PW to 1P
    pasu, beru loďku: pass BON4
    končím kolo a vezmu si svitek s kultem: pass BON2
    to je ode mě všechno, pas, svitek s rýčem: pass BON1
    na C4 stavět nehodlám: null
    F4 vylepšovat nebudu: null
    kněze do ohně, teda pardon, do vody: null
    spálím dvě, teda tři: null
    odmítám stavět na C4: null
    zapomeň na pevnost na G3: null
    nikdy nepostavím na A3: null
- situation: {game: terra-mystica, round: 2, turn: nomads, pending: [{player: witches, offer: 2, from: nomads}], players: {
        witches: {dwellings: [F4], power: [5, 7, 0]}, nomads: {dwellings: [F3]}}}
  moves:
    yeah I'll take the 2 power: 'witches: leech 2'
    sure, I'll lose a point for the power: 'witches: leech 2'
    witches say no to the leech: 'witches: decline'
    not leeching: 'witches: decline'
    jo, tu manu beru: 'witches: leech 2'
    manu nechci, je to drahý: 'witches: decline'
    čarodějnice odmítají: 'witches: decline'
    ztratím bod a naberu dvě energie: 'witches: leech 2'
- situation: {game: terra-mystica, round: 3, players: {dwarves: {dwellings: [F6], workers: 9, coins: 9}, fakirs: {
          dwellings: [D3], priests: 2, workers: 9}, giants: {stronghold: D4, workers: 9}, swarmlings: {stronghold: D2,
          dwellings: [E4], favors: [FAV6], bonus: BON2}, alchemists: {dwellings: [G5], vp: 30, coins: 9}}}
  moves:
    dwarves go underground from F6 and pop up on H6 with a house: 'dwarves: tunnel H6. build H6'
    the fakirs hop on their carpet to B1 and settle: 'fakirs: carpet B1. build B1'
    giants use their fortress power on D5 and build: 'giants: action ACTG. build D5'
    swarmlings get their free trading house on E4: 'swarmlings: action ACTS. upgrade E4 to TP'
    swarmlings use the water 2 favor to step up on fire: 'swarmlings: action FAV6. +FIRE'
    swarmlings use their bonus tile for a step in air: 'swarmlings: action BON2. +AIR'
    alchemists sell 3 points for 3 coins: 'alchemists: convert 3VP to 3C'
    alchemists buy a victory point for two coins: 'alchemists: convert 2C to 1VP'
    trpaslíci podlezou na H6 a postaví: 'dwarves: tunnel H6. build H6'
    fakíři za kněze přeletí na B1 a dají tam stan: 'fakirs: carpet B1. build B1'
    obři z pevnosti dvě lopaty na D5 a domek: 'giants: action ACTG. build D5'
    rybáci si zadarmo vylepší E4: 'swarmlings: action ACTS. upgrade E4 to TP'
    rybáci svitkem o krok v zemi: 'swarmlings: action BON2. +EARTH'
    alchymisti prodají dva body: 'alchemists: convert 2VP to 2C'
- situation: {game: terra-mystica, round: 4, players: {witches: {stronghold: F4, dwellings: [G3], coins: 9, workers: 4, priests: 1,
        power: [4, 4, 4]}, dwarves: {dwellings: [E7, H6], coins: 12, workers: 8, priests: 1, power: [0, 9, 3]}, fakirs: {
        dwellings: [G4, B4], coins: 10, workers: 6, priests: 2, power: [5, 4, 3]}, chaosmagicians: {trading-houses: [
          D7], dwellings: [D6], coins: 13, workers: 5, priests: 0, power: [3, 3, 6]}}}
  moves:
    "fakír sedne na koberec, doletí na H7, jednou kopne a staví": "fakirs: carpet H7. dig 1. build H7"
- situation: {game: terra-mystica, round: 1, turn: engineers, players: {engineers: {dwellings: [E7, C5], trading-houses: [F6],
        coins: 13, workers: 8, priests: 1, power: [0, 6, 6], bonus: BON4}, cultists: {dwellings: [E6, F5], bonus: BON2},
      chaosmagicians: {dwellings: [D7], bonus: BON6}}}
  moves:
    "s tou lodičkou ze svitku doplavu na A10, jednou kopnu a domek": "engineers: dig 1. build A10"
- situation: {game: terra-mystica, round: 2, turn: darklings, players: {darklings: {dwellings: [G5, B5], trading-houses: [E10],
        temples: [E5], coins: 12, workers: 5, priests: 2, power: [3, 5, 4], bonus: BON4, favors: [FAV6], cults: {
          water: 3, earth: 1}}, swarmlings: {dwellings: [G6], trading-houses: [E4], bonus: BON3}, fakirs: {dwellings: [
          F3, G4], bonus: BON8}}}
  moves:
    "za jednoho kněze kopnu H7 a bydlím tam": "darklings: dig 1. build H7"
- situation: {game: terra-mystica, round: 5, turn: chaosmagicians, players: {chaosmagicians: {dwellings: [A9, D6], trading-houses: [
          D7], temples: [E3], stronghold: D4, coins: 20, workers: 9, priests: 2, power: [2, 4, 5], shipping: 0, bonus: BON3,
        favors: [FAV11, FAV9], cults: {fire: 5, earth: 1}}, engineers: {dwellings: [E7, F1], temples: [C5], favors: [
          FAV2], cults: {water: 3}, bonus: BON5}, auren: {dwellings: [E9, F2], bonus: BON8}}}
  moves:
    "D7 na svatyni a beru si dvě destičky, oheň tři a vzduch dva": "chaosmagicians: upgrade D7 to TE. +FAV1. +FAV8"
- situation: {game: terra-mystica, round: 5, turn: chaosmagicians, players: {chaosmagicians: {dwellings: [A9, D6], trading-houses: [
          D7], temples: [E3], stronghold: D4, coins: 20, workers: 9, priests: 2, power: [2, 4, 5], shipping: 0, bonus: BON3,
        favors: [FAV11, FAV9], cults: {fire: 5, earth: 1}}, engineers: {dwellings: [E7, F1], temples: [C5], favors: [
          FAV2], cults: {water: 3}, bonus: BON5}, auren: {dwellings: [E9, F2], bonus: BON8}}}
  moves:
    "dvojtah z pevnosti: nejdřív plavba, potom kněz do ohně": "chaosmagicians: action ACTC. advance ship. send p to FIRE"
- situation: {game: terra-mystica, round: 6, turn: alchemists, options: [mini-expansion-1], actions-taken: [ACT6, ACT3], players: {
      alchemists: {dwellings: [G5, F7, B5], trading-houses: [E10, F6], coins: 9, workers: 5, priests: 1, power: [
          2, 2, 5], vp: 64, digging: 2, shipping: 1, bonus: BON7}, cultists: {dwellings: [F5, D8], temples: [H7],
        bonus: BON9}, witches: {dwellings: [C4], stronghold: E9, bonus: BON6}}}
  moves:
    "dig E11, build, town, seven points and two workers": "alchemists: dig 1. build E11. +TW2"
- situation: {game: terra-mystica, round: 3, turn: fakirs, players: {fakirs: {dwellings: [E8, B4], trading-houses: [F3], coins: 15,
        workers: 7, priests: 2, power: [5, 3, 4], bonus: BON2}, swarmlings: {dwellings: [D5, H4], trading-houses: [
          E4], bonus: BON5}, dwarves: {dwellings: [E7, C2], bonus: BON9}}}
  moves:
    "dig A8 twice and build, then upgrade it to a trading house": "fakirs: dig 2. build A8. upgrade A8 to TP"
- situation: {game: terra-mystica, round: 2, phase: cult-bonus, players: {auren: {dwellings: [F4, C4], spades: 1, coins: 6, workers: 5,
        shipping: 0}, cultists: {dwellings: [F5, E2], spades: 2, coins: 5, workers: 4, shipping: 0}}}
  moves:
    "okultisti: jedna lopata G4, druhá G5": "cultists: transform G4. transform G5"
