# Moves as players say them, each with what it means; ~ must be refused. Model-written, model-labelled, and tuned on.
- situation:
    game: civilization
    map:
      - grassland hills grassland forest grassland water
      - grassland grassland hills grassland desert grassland
      - hills forest grassland grassland grassland mountains
      - grassland grassland water grassland hills grassland
    map-complete: true
    turn: red
    barbarians: [A3]
    city-states: {B5: Kabul}
    resources: {C2: diamond}
    players:
      red:
        capital: B2
        tokens: [B3, C3]
        focus-row: [economy, science, culture, industry, military]
        trade: {military: 2, culture: 1, science: 2, economy: 2, industry: 1}
        resources: {marble: 2, oil: 1}
        tech: 2
      blue: {capital: D6, cities: [D4], tokens: [C4], trade: {military: 1}}
  moves:
    "culture: tokens on A2 and B1": place A2, B1
    I'll drop two tokens, one on A2 and one on B1: place A2, B1
    expand to B1: place B1
    claim the diamond: place C2
    grab the diamond with a control token: place C2
    use my culture card to take B1 and A2: place B1, A2
    play culture, spend a trade token and put markers on A2, B1 and C2: spend 1. place A2, B1, C2
    can I put a token in the forest at C2?: place C2
    token on F9: ~
    kulturou zaberu A2 a B1: place A2, B1
    žetony na a2 a b1: place A2, B1
    hodím žeton na diamant: place C2
    rozšířím se na B1: place B1
    položím tři žetony na A2, B1 a C2, zaplatím zbožím: spend 1. place A2, B1, C2
    I do science: science
    tech up: science
    turn the tech dial: science
    science with both trade tokens: science. spend 2
    play science and upgrade to Currency: science. upgrade to Currency
    research, and swap Pottery for Animal Husbandry: science. upgrade to Animal Husbandry
    science, then I take Iron Working: science. upgrade to Iron Working
    zahraju vědu a vezmu si Měnu: science. upgrade to Currency
    posunu se ve vědě, plus dvě zboží: science. spend 2
    budu bádat: science
    věda bez zboží: science
    send my wagon to Kabul: caravan to B5
    caravan from the capital to C3: caravan B2 to C3
    trade with Kabul: caravan to B5
    economy, move the caravan to blue's city: caravan to D4
    spend two trade and drive the caravan to D4: spend 2. caravan to D4
    caravan to Kabul and take its diplomacy card: caravan to B5. take Kabul
    karavana do Kábulu: caravan to B5
    vyšlu obchodníka z hlavního města na C3: caravan B2 to C3
    s vozíkem popojedu na B4: caravan to B4
    ekonomikou pošlu karavanu k modrému do města na D4: caravan to D4
    new city on D2: city D2
    settle on D2: city D2
    industry to found a town at B4: city B4
    can I build a city on the hills at C1?: city C1
    postavím město na D2: city D2
    průmysl, město D2: city D2
    build the Pyramids in my capital with two marble and an oil: wonder Pyramids at B2 paying marble, marble, oil
    Stonehenge, paying both marbles: wonder Stonehenge paying marble, marble
    I buy the Hanging Gardens for 2 marble and a trade token: spend 1. wonder Hanging Gardens paying marble, marble
    wonder time, Oracle goes under B2: wonder Oracle at B2
    postavím Visuté zahrady, platím mramorem: wonder Hanging Gardens paying marble
    za dva mramory a jedno zboží stavím Stonehenge: spend 1. wonder Stonehenge paying marble, marble
    reinforce B3: reinforce B3
    flip all my tokens: reinforce B3, C3
    military to beef up B3 and C3: reinforce B3, C3
    otočím žetony na B3 a C3: reinforce B3, C3
    vojenstvím zpevním oba žetony: reinforce B3, C3
    hit the barbs: attack A3
    attack blue's token from C3: attack C4 from C3
    go after the blue city, 5 to 2: attack D4. roll 5 vs 2
    "attack C4, dice 4:2": attack C4. roll 4 vs 2
    attack C4, blue rolled 5 and I rolled 3: attack C4. roll 3 vs 5
    I attack the city-state with a six against a one: attack B5. roll 6 vs 1
    fight the barbarian, my 2 versus his 4, and I add two trade tokens: attack A3. roll 2 vs 4. spend 2
    attack C4, we both rolled a 3: attack C4. roll 3 vs 3
    attack D4, rolled 6 and 1, I spend one, blue spends one too: attack D4. roll 6 vs 1. spend 1. defender spends 1
    conquer Kabul, 6 vs 1: attack B5. roll 6 vs 1
    attack the barbarian, 6 to 1, then attack C4, 5 to 2: attack A3. roll 6 vs 1. attack C4. roll 5 vs 2
    can I attack blue's capital from C3?: attack D6 from C3
    jdu na barbary, mně padla čtyřka, jim dvojka: attack A3. roll 4 vs 2
    napadnu modrého na C4: attack C4
    zautocim z C3 na modre mesto, hazim 6, on 2: attack D4 from C3. roll 6 vs 2
    útok na C4, obránce hodil 5, já 3, přidám dvě zboží: attack C4. roll 3 vs 5. spend 2
    dobudu Kábul, 6:1: attack B5. roll 6 vs 1
    blue attacks C3: "blue: attack C3"
    modrý zaútočí na můj žeton na C3: "blue: attack C3"
    barbarians move up and to the right: "barbarians: move northeast"
    the barbs shuffle down-left: "barbarians: move southwest"
    move the barbarians east: "barbarians: move east"
    barbaři jdou šikmo doprava dolů: "barbarians: move southeast"
    barbaři táhnou na severozápad: "barbarians: move northwest"
    barbarians respawn: "barbarians: spawn"
    barbarians go up: ~
    attack blue: ~
    I won't attack C4: ~
    attack C4 or D4: ~
    attack C4, I rolled 3, 4 and 5: ~
    place three tokens on A2 and B1: ~
    reinforce a token: ~
    green attacks C4: ~
    build a wonder: ~
    nezaútočím na C4: ~
    remove blue's token from C4: ~
    move my token from B3 to B4: ~
- situation:
    game: civilization
    map: [grassland grassland grassland grassland, grassland grassland grassland grassland]
    players:
      Petr: {capital: A1, wonders: {Oracle: A1}, focus-row: [culture, science, economy, industry, military]}
      Jana: {capital: B4, tokens: [A3], wonders: {Hanging Gardens: B4}}
  moves:
    Petr attacks Jana's token: "Petr: attack A3"
    Petr zaútočí na Janu na A3: "Petr: attack A3"
    Petr swaps culture and science with the Oracle: "Petr: use Oracle culture, science"
    Petr věštírnou prohodí kulturu s vědou: "Petr: use Oracle culture, science"
    Jana uses the Hanging Gardens to put a token on B3: "Jana: use Hanging Gardens B3"
    Jana díky Visutým zahradám položí žeton na B3: "Jana: use Hanging Gardens B3"
