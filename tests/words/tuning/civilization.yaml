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
    going after Kabul from B3: military. attack B5 from B3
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
- situation: {game: civilization, map: [grassland hills grassland forest grassland water, grassland grassland hills
          grassland desert grassland, hills forest grassland grassland grassland mountains, grassland grassland
          water grassland hills grassland], map-complete: true, turn: red, barbarians: [A3], city-states: {
        B5: Kabul}, resources: {C2: diamond}, players: {red: {capital: B2, tokens: [B3, C3], focus-row: [
            economy, science, culture, industry, military], trade: {military: 2, culture: 1, science: 2, economy: 2,
            industry: 1}, resources: {marble: 2, oil: 1}, tech: 2}, blue: {capital: D6, cities: [D4], tokens: [
            C4], trade: {military: 1}}}}
  moves:
    culture card, markers go on A2 and B1: place A2, B1
    I'll grow my borders into A2 and B1: place A2, B1
    can I pop a control disc on the hill at A2: place A2
    take control of B1: place B1
    with one trade token I get a third marker, so A2, B1 and C2: spend 1. place A2, B1, C2
    science this turn: science
    just advance my tech dial: science
    do some research and chuck in two trade tokens: science. spend 2
    science, no trade tokens: science
    run science and grab Currency as my new card: science. upgrade to Currency
    my caravan sets off for Kabul: caravan to B5
    trader to blue's city: caravan to D4
    economy, move the wagon from B2 over to C3: caravan B2 to C3
    I'd like to found a second city on D1: city D1
    new town at C1 using industry: city C1
    build the Pyramids in my capital with both marbles: wonder Pyramids at B2 paying marble, marble
    Stonehenge, paying one marble and a trade token: spend 1. wonder Stonehenge paying marble
    let's smack the barbarian: attack A3
    I go after the barbs on A3, my die is 4, theirs is 2: attack A3. roll 4 vs 2
    attack blue's token from B3, rolled 5 against 1: attack C4 from B3. roll 5 vs 1
    attacking C4, we both rolled 3, I add two trade: attack C4. roll 3 vs 3. spend 2
    I invade Kabul with a 6, defender gets a 2: attack B5. roll 6 vs 2
    hit D4, 2 for me and 5 for blue, and blue spends a token: attack D4. roll 2 vs 5. defender spends 1
    no attack, I just fortify B3: reinforce B3
    use military to flip B3 and C3: reinforce B3, C3
    the barbarians wander north-east: 'barbarians: move northeast'
    barbarian die says down and to the left: 'barbarians: move southwest'
    I don't attack the barbarian: null
    attack A3 or C4: null
    kulturou si zaberu A2 a ještě B1: place A2, B1
    dám dva žetonky, na A2 a na B1: place A2, B1
    beru kulturu a lezu na ten diamant: place C2
    zabírám kopec na A2: place A2
    jedu vědu: science
    otočím kolečkem vědy a přihodím obě zboží: science. spend 2
    vědu, a vylepším si ekonomiku na Měnu: science. upgrade to Currency
    karavanu pošlu do Kábulu: caravan to B5
    s vozíkem k modrému do města na D4: caravan to D4
    průmyslem postavím město na D1: city D1
    stavím Pyramidy, dám za ně dva mramory: wonder Pyramids paying marble, marble
    jdu do barbara, mně padla čtyřka, jemu dvojka: attack A3. roll 4 vs 2
    napadnu modrýho na C4, hodili jsme oba trojku: attack C4. roll 3 vs 3
    utok na Kabul z B3, 5 proti 2, prihazuju jedno zbozi: attack B5 from B3. roll 5 vs 2. spend 1
    neútočím, jen opevním C3: reinforce C3
    oba žetony otočím na posílenou stranu: reinforce B3, C3
    barbaři táhnou doprava nahoru: 'barbarians: move northeast'
    na barbary padl jihovýchod: 'barbarians: move southeast'
    na barbara útočit nebudu: null
    I'm spreading my influence to A2 and B1: place A2, B1
    'two discs: A2, B1': place A2, B1
    I'd like that diamond, token on C2: place C2
    culture for B1 only: place B1
    could I stick a marker on the water at D3: place D3
    pay one trade for an extra token and cover A2, B1, C1: spend 1. place A2, B1, C1
    I'll science: science
    crank the dial, plus both my trade tokens: science. spend 2
    time for some research: science
    play science and replace my economy card with Currency: science. upgrade to Currency
    roll my caravan towards C3: caravan to C3
    caravan heads to the city-state: caravan to B5
    I trade with Kabul: caravan to B5
    ship the caravan to blue's capital: caravan to D6
    settle on D1: city D1
    can a city go on C1?: city C1
    upgrade my token on C3 into a city: city C3
    I'm buying Stonehenge for two marble: wonder Stonehenge paying marble, marble
    erect the Pyramids in B2, oil plus a trade token: spend 1. wonder Pyramids at B2 paying oil
    those barbarians have to go. 5 versus 3: attack A3. roll 5 vs 3
    I declare war on blue at C4: attack C4
    charge at D4 from C3, I got a six, she got a two: attack D4 from C3. roll 6 vs 2
    attack the city-state, rolled 2, defence rolled 4, I'll spend two tokens: attack B5. roll 2 vs 4. spend 2
    go for blue's capital: attack D6
    take a shot at the barbarian, dice are 3 and 3: attack A3. roll 3 vs 3
    toughen up B3: reinforce B3
    reinforce everything: reinforce B3, C3
    barbarians shuffle one hex east: 'barbarians: move east'
    the horde goes up-left: 'barbarians: move northwest'
    I won't put anything on A2: null
    attack A3, no, C4: null
    cancel the caravan to Kabul: null
    rozšiřuju území o A2 a B1: place A2, B1
    'kultura: A2, B1': place A2, B1
    chci ten diamant, dávám tam žeton: place C2
    můžu žeton i na vodu na D3?: place D3
    za jedno zboží navíc dám tři žetony, A2, B1 a C1: spend 1. place A2, B1, C1
    dám si vědu: science
    zkoumám a platím dvě zboží: science. spend 2
    hraju vědu, beru Měnu: science. upgrade to Currency
    karavana vyráží směr Kábul: caravan to B5
    obchodník jede k modrému hlavnímu městu: caravan to D6
    ekonomika, povoz na C3: caravan to C3
    zakládám osadu na D1: city D1
    z žetonu na C3 udělám město: city C3
    koupím Stonehenge za oba mramory: wonder Stonehenge paying marble, marble
    postavím si div, Pyramidy, za ropu: wonder Pyramids paying oil
    mydlím barbara, pětka proti trojce: attack A3. roll 5 vs 3
    vyhlašuju válku modrýmu, jdu na C4: attack C4
    z C3 na D4, já šest, on dva: attack D4 from C3. roll 6 vs 2
    dobývám Kábul, hodil jsem 2, obrana 4, přidám dvě zboží: attack B5. roll 2 vs 4. spend 2
    zpevním si B3: reinforce B3
    armádou posílím B3 i C3: reinforce B3, C3
    barbaři se šinou na východ: 'barbarians: move east'
    barbaři vlevo dolů: 'barbarians: move southwest'
    na A2 nic nedávám: null
    karavanu do Kábulu neposílám: null
- situation: {game: civilization, map: [grassland grassland forest grassland grassland hills, grassland grassland hills grassland
        grassland grassland, hills grassland grassland grassland water grassland, grassland grassland desert grassland
        grassland grassland], map-complete: true, turn: red, barbarians: [B1], city-states: {A4: Geneva}, players: {
      red: {capital: C2, tokens: [B2, C3], reinforced: [B3], focus-row: [culture, science, industry, economy, Iron
            Working], trade: {military: 3, economy: 1}}, purple: {capital: D6, cities: [B5], tokens: [C4, D4], trade: {
          military: 2}}}}
  moves:
    "trade run to purple's city on B5 with one trade token spent, I'll take Defensive Pact": "red: economy. spend 1. caravan C2 to B5. take Defensive Pact"
- situation: {game: civilization, map: [grassland grassland forest grassland hills grassland grassland, grassland hills grassland
        water grassland grassland hills, hills grassland grassland water grassland forest grassland, grassland forest
        grassland grassland grassland grassland desert], map-complete: true, turn: blue, resources: {C6: marble, A7: mercury},
    city-states: {D4: Kabul}, barbarians: [A4], players: {blue: {capital: B6, tokens: [B5, C7], focus-row: [science,
          culture, military, industry, economy], trade: {military: 1, economy: 2, culture: 1}, resources: {oil: 1,
          marble: 1}, tech: 2}, red: {capital: B2, tokens: [B3, C3], trade: {military: 2}}}}
  moves:
    "karavana do Kábulu a vezmu si jejich kartu": "blue: economy. caravan B6 to D4. take Kabul"
