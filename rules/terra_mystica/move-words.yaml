# The words of Terra Mystica's moves, besides the names in words.yaml. docs/words.md gives the format.
# kind or kind=value, then the lexicon's concepts whose words it takes too: English words | Czech words

filler game: >-
  terra, special, rate, exchange rate, efficiency, tech, technology, skill, value, income of, as income, each round,
  every round, per round, a round, board, main board, order, order of, for each, for every, range, reach, in stock,
  bump into, on top, on top of it, nearby, neighboring one, adjacent one, counting, territory, cycle, remaining
  ones, resources, materials, stuff, charged, charged up, marker |
  speciální, kurz*, každé kolo, každý kolo, za kolo, za každ*, plán*, dosah*, řád, řádu, území, sousedství, surovin*,
  nabit*, nabito, sedn*, nasedn*, místo ní, místo něj, je to moje barva, značku, ukazatel
doubt=skip: skip, skips | vynech*
mark=left: left |
cults+bonus_card: cult bonus card, cult bonus tile |
level: level, levels, lvl, notch | úrov*, level*

# ---- Verbs ----
verb=build build put: >-
  land, lands, build, builds, building, settle, settles, plonk*, plunk*, slap*, stick, sticks, set up, add, adds,
  expand*, throw, erect*, buildable, colonise, colonize, plop*, bung, chuck*, pitch*, move in, moves in, spread,
  spreads, spread out, colonis*, coloniz* |
  zastav*, začít, začnu, bydlím, vést, vedu, přistan*, přistá*, dá, dají, dám, dáme, dávají, hodím, hodí, hodit,
  plácn*, prskn*, fláknu, flákn*, šoupn*, strč*, vraz*, frkn*, šup*, usad*, usaď*, osíd*, zabydl*, posad*, přid*,
  píchn*, vztyč*, nastěhuj*, kolonizuj*, flák*, mrskn*, mrsk*, bouchn*, buchn*, švihn*, zbuduj*, vybuduj*, natáhn*,
  stavb*, vyrost*
verb=dig transform: >-
  dig, digs, digging, shovel up, shovelling, shoveling, spading, tf, excavat*, landscape, landscaping, reshape*,
  drain, drains, flatten*, bulldoz* |
  rejp*, rýp*, přery*, zryj*, ryj*, ryju, přeor*, zúrodn*, kopání, kopáním, hrábn*, přehrab*, zterraform*,
  přeterraform*, kutám, vyrej*, přerej*, vysuš*, srovn*
mark=more+verb=dig: dig the rest | dokop*
verb=change change: >-
  turn, turns, turned, turning, change, changes, flip, flips, replace*, transform into, recolor*, recolour*, repaint*
  |
  přeměn*, přeměň*, předěl*, proměn*, proměň*, nahrad*, nahraď*, otoč*, přebarv*
verb=upgrade upgrade cheaper: >-
  upgrade, improve, raise, raises, increase*, boost*, bump, bumps, level up, levels up, lower, better, rebuild*,
  develop*, upping, ups, upg, invest*, extend*, reduce*, enlarge*, grow, grows |
  zvýš*, zvyš*, zved*, navýš*, zdokonal*, rozšíř*, apgrejd*, přebud*, lepší, zvětš*, investuj*, prodlouž*, sníž*,
  sniž*
verb=go: >-
  go, goes, going, went, move, moves, moved, moving, advance*, advancing, climb*, push, pushes, head, heads,
  progress*, nudge*, sail, sails, cross, crosses, jump*, hop, hops, skip over, skips over, leap, leaps, step up, steps
  up, get to, gets to |
  postoup*, postup*, posun*, posuň*, posou*, popoj*, popol*, vylez*, vyléz*, lezu, jít, jdu, jde, jdou, půjd*, stoup*,
  vystoup*, projít, projd*, poskoč*, skoč*, přeskoč*, dopluj*, přepluj*, popluj*, šplh*, vyšplh*, dostan* se, se
  dostan*, dosáhn*, přeplav*, doplav*, přeplout, doplout
verb=send send: send, dispatch*, devote*, dedicate*, assign* | odešl*, zasvět*
verb=return: >-
  return, returns, returning, give back, gives back, hand back, hands back, handing back, handing in, hands in, giving back, hand in, put
  back, discard* |
  vrát*, vrac*, vrať*, odevzd*, odhod*, zahod*
verb=convert convert: >-
  convert, sell, sells, trade, trades, swap, cash in, cashes in, cash, cashes, melt*, downgrade*, liquidat*,
  conversion |
  prodá*, prodej*, směn*, směň*, měním, mění, měnit, přetav*, zpeněž*, rozměn*, rozměň*, konverz*, směna
verb=burn burn: burn, burnt, torch*, sacrific* power | pálí, pálím, spal*, přepál*, upál*
joint=earlier+verb=burn: by burning | po spálení, spálením
verb=leech: >-
  leech*, leach*, accept*, charge, charges, siphon*, absorb*, leeching |
  přijm*, načerp*, čerp*, líže, lížu, přijím*, leech*, líč*, nabij*, nabít, cucn*, nacuc*, natoč*, přitoč*, protoč*,
  točím, točí, přiživ*, nasaj*, nasát, vysaj*, cucám
verb=decline decline: >-
  decline, no thanks, pass on the power, pass on the leech, turn down, turns down, turn it down, turns it down, turn
  the offer down, turns the offer down, skip the leech, skip the power, skip the offer, pass on that power, pass on
  the offer, no leech, not leeching |
  říct že nechci, říct ne, říkám ne, neberu, neberou, nebere, neleech*, nelíč*
mark=said+verb=decline: say no, says no |
verb=waive: >-
  give up, gives up, forgo, forgoes, forfeit*, waive*, waste, wastes |
  vzdá*, vzdaj*, vzdát, propadn*, nech* propadn*
verb=pass pass: >-
  pass, i am out, im out, sit the rest out, sit this out, drop out, end my round, done for the round, done for this
  round, call it a round, sit out, bow out, finished for the round, finished for this round, done this round, out for
  this round, out of this round, me out for the round, out for the round, me out, me done, done with this round, done
  with the round, tap out, fold, call it quits, end the round |
  dát pas, dal* pas, dám pas, dáv* pas, pasu*, pasn*, končím, končí kolo, ukonč* kolo, passn*, passuj*, balím,
  zabalím, pas, končí, končíme, skončím, pasování, vynechávám, dál nehraju, mám hotovo, vynechám kolo, mám dohráno,
  dohrál*, uzavírám kolo
mark=when+verb=pass: >-
  when passing, when you pass, when i pass, on passing, for passing, upon passing |
  při pasu, při pasování, za pasování, když pasuj*, při passu
verb=buy: buy, buys, bought, buying, purchase* | koup*, kupuj*, nakoup*, poříd*
mark=more+verb=buy: >-
  top up, tops up, topping up, top it up, topping it up, top off, make up |
  dokoup*, dokup*, přikoup*, přikup*, dopla*, dopln*, připla*
verb=connect connect: connect | spojí, spojím
verb=found: found, founds, founded, founding, establish* | založ*, zaklád*
verb=wait: wait, waits | čekám, čeká, čekají, počk*
verb=resign: resign*, leave the game, leaves the game | odejd* ze hry, odcház* ze hry
back: back, backwards | zpět, zpátky
supply: supply, reserve, stock, pool | zásob*, bank, banku

# ---- Actions and abilities ----
leap=tunnel: >-
  tunnel*, burrow*, underground, dig under, digs under |
  tunel*, štol*, protunel*, podtunel*, podkop*, prokop*, podhrab*, prohrab*, tunýl*, podlez*, podléz*, pod zemí
leap=carpet: >-
  fly, flies, flew, flying, flight, carpet*, carpet flight, carpet ride, magic carpet |
  let, letu, letem, letí, letím, letět, letěl*, přelet*, přelét*, dolet*, zalet*, polet*, odlet*, vylet*, přilet*,
  kober*, lít*
code=ACTW: >-
  ride, rides, riding, broom*, witch ride |
  koště*, koštět*, let čaroděj*, jízd* čaroděj*, čarodějn* let*, čarodějn* jízd*
code=ACTN: >-
  sandstorm*, sand storm, storm, blow sand, blows sand, sand blast, sandblast* |
  písečn* bouř*, písk* bouř*, bouř*, sandstorm*, pískem, zasyp*, zavěj*, zafouk*
code=ACTS: free upgrade | přestavb* zdarma
bridge+code=ACTE: bridge for workers, worker bridge, workers for bridge | most za dělníky
code=ACTC: >-
  double turn, double action, two actions, double move |
  dvojtah*, dvojit* tah*, dvojit* akc*, dvě akce, dva tahy, dvojakc*
action: action, actions, special action, octagon, act | akce, akci, akcí, akcičk*
action=power: >-
  from the board, off the board, power action, board action, mana action, pw action |
  z desky, z plánu, akc* za energii, akc* za manu, akc* za moc, energetick* akc*, manov* akc*, mocensk* akc*
ability: >-
  ability, abilities, special power, faction power, stronghold power, fortress power, castle power, sh power, racial
  power, perk |
  schopnost*
number=2+spades+action: double dig, double spade | dvojlopat*, dvojrýč*, dvojit* lopat*, dvojit* rýč*
spades: spade, spades, shovel, shovels, bought spade, bought spades | koupen* lopat*, koupen* rýč*, lopat*, rýč*
bridge+have: bridge runs, bridge goes, bridge leads, bridge connects, bridge spans | most vede, most spojuje
bridge: >-
  bridge, bridges, bridging, span, spans |
  most, mostu, mostem, mosty, mostě, mostů, mostek, mostík*, můst*, přemost*, lávk*
map: >-
  fjords, fjords map, loon lakes, loon lakes map, revised map, revised base map, revised board, side 1, side 2,
  fire and ice map, fire and ice board |
  fjord*, map* fjord*, loon lakes, map* loon lakes, stran* 1, stran* 2
river: river, rivers, stream, across the water, over the water | řeka, řeku, řeky, řece, řekou, říční*, přes vodu

# ---- Tiles ----
tile: tile, tiles, token, chit, card, cards | destič*, žeton*, dílek, kart*, dlaždi*
bonus_card: >-
  bonus, bonus card, bonus tile, scroll*, booster*, pass tile, passing tile, bon |
  svit*, bonus, bonusu, bonusem, bonusov*, bonusov* svit*, bonusov* kart*, bonusov* destič*, pergamen*
favor_tile: >-
  favor*, favour*, favor tile, favour tile, fav, oval |
  prémiov* destič*, prémi*, ovál*, přízeň, přízn*, destič* přízně, favor*, laskavost*
town_tile: >-
  town tile, town token, town bonus, town reward, city tile |
  destič* měst*, městsk* destič*, žeton* měst*, městsk* žeton*, destič* za město, bonus za město
expansion: extra town tiles, new town tiles, promo town tiles, mini expansion | minirozšíření, rozšíř* měst*
town: town, towns, city, cities | měst*
key: key, keys | klíč*
income: income | příjem, příjmem, příjm*, v příjmu, do příjmu
cult_bonus: >-
  cult bonus*, cult reward*, cult income, round bonus, end of the round, end of round |
  bonus* z kult*, bonus* za kult*, kultov* bonus*, konc* kola, konec kola
final_scoring: final scoring, end of the game, game is over | hra skončila, závěrečn* bodování, konc* hry, konec hry
round: round | kolo, kole, kola
last: last, final | poslední*
setup: >-
  setup, set up phase, initial placement, starting, initial |
  příprav*, rozestav*, rozmis*, úvodní*, počáteční*, startovní*
offer: offer, offers, offered | nabídk*, nabíz*, nabíd*
bowl: bowl, bowls | misk*, misc*, sfér*, sféř*, mistič*
bowl+number=1: bowl i, first bowl |
bowl+number=3: last bowl | poslední* misc*
bowl+number=2: second bowl, middle, middle bowl | prostřední* misc*, druh* misc*, druh* sféř*
number=2: ii | ii, dvojkov* míst*
number=3: iii | iii, trojkov* míst*

# ---- Pieces and stocks ----
building=dwelling dwelling: >-
  house, home on, shack, cabin, dw, tent, hut, cottage, new home |
  barák*, baráč*, boud*, bouda, chat*, osad*, chaloup*, chajd*, chýš*, chatr*, stan, domeč*, obydl*
building=trading_house trading_house: >-
  trading post, trade post, trading station, tradinghouse, tradingpost, shop, post, trader, market, store |
  obchod, obchodu, obchodk*, obchodn* dom*, obchodn* dům, trh, tržišt*, krám*, obchoďá*, obchodka
building=temple temple: temple, shrine, chapel | kaple, kapli, templ*
building=sanctuary sanctuary: sanctuary, cathedral | katedrál*, sanktu*
building=stronghold: >-
  stronghold*, strong hold, fortress*, fort, castle, big building, large building |
  pevnost*, hrad, hradu, hradem, tvrz*, velk* budov*
building: structure, buildings | budov*
resource=coins coin: >-
  coin, bucks, credits, money, gold, dough |
  zlaťá*, penízk*, kačk*, kaček, dukát*, drobn*, prachy, prachů, prašul*, love, zlato, zlata, zlatý, zlatých, zlatk*, korun*
resource=coins+filler: of cash |
not+resource=coins: broke, skint, penniless | švorc, na mizině
resource=workers worker: worker, cube, cubes, laborer*, labourer* | kostk*, kostek, dělňá*, kostič*, pracovní*, makáč*
resource=priests priest: >-
  priest, preacher, cleric, monk, meeple |
  panák*, figur*, páter*, flanďá*, knez*, mnich*, kněžour*, kazatel*
resource=power power: >-
  power, power tokens, power token, purple, purples, magic, energy |
  man, manou, sílu, síly, žeton* energie, žeton* moci, fialov*, magi*
resource=vp point: point, pointer, pointers, scoring, victory points | bodov*
track=shipping: >-
  shipping, ship, ships, boat, boats, sailing, navigation, shipping track |
  plavb*, loď*, lodi*, lodě, lodí, lodn*, lodk*, plavení, námořn*, lodn* doprav*
not+track=digging: >-
  no digging upgrade, no dig upgrade, no spade upgrade, digging not upgraded, basic digging, base digging |
  kopání nevylepš*, nevylepš* kopání, lopat* nevylepš*, nevylepš* lopat*, bez vylepš* kopání, základní kopání
track=digging: >-
  spade level, spade rate, spade track, spade cost, spade exchange, dig level, dig track, dig rate, dig cost, digging
  level, digging track, digging cost, terraforming track, terraforming level, terraforming cost, shovel track, shovel
  level |
  kurz* lopat*, úrov* kopání, úrov* lopat*, cen* lopat*, cen* kopání, stupnic* kopání, stupnic* lopat*, kurz* kopání

# ---- Cults, terrains and colours ----
cults: >-
  cult, cults, track, tracks, cult track, cult board, religion |
  kult, kultu, kulty, kultů, kultech, kultem, kultov*, stupnic*, dráh*, dráze, nábožen*
steps: step, steps, times, stepping, slot, spot | krok*, krůč*, stupeň, stupně, stupňů, stupín*, krát, příčk*
number=1+steps: one step up |
top: >-
  top, summit, peak, max, maxed, maxed out, maximum, highest level, top level, fully upgraded |
  vrch*, vršek, špic*, maxim*, maxu, max, naplno
cult=fire: fire, flame* | oheň, ohně, ohni, ohněm, ohniv*, ohýn*
cult=water: water | voda, vody, vodě, vodu, vodou, vodní*, vodičk*
cult=earth: earth | země, zemi, zemí, zem, zemsk*, zemní*, hlín*
cult=air: air, wind | vzduch*, vzduš*, vítr, větr*
filler=price: full price | pln* cen*
filler=up: upwards, higher | nahoru, výš, dopředu
terrain=homeward: >-
  home, home terrain, my color, my colour, my terrain, own color, own colour, own terrain, their color, their colour,
  homeland |
  domácí*, domov*, svou barvu, svoji barvu, moji barvu, mou barvu, svůj terén, můj terén, vlastní barvu
terrain=desert: sand | písek, poušt*
terrain=plains: plain, prairie, fields | pláň, pláni, planin*, rovin*
terrain=swamp: marsh, bog, swampland, mud, mire | bažin*, močál*, bahn*
terrain=lakes: lake | jezer*, jezír*
terrain=forest: woods, wood, woodland, woodlands, trees | les, lese, lesa, lesem, lesík*
terrain=mountains: rock, rocks | hor, hoře, horách, skál*
terrain=wasteland: waste land, badlands | pustin*
colour=desert: yellow | žlut*, žlutá, žlutý
colour=plains: brown | hněd*, hnědá, hnědý
colour=swamp: black | čern*, černá, černý
colour=lakes: blue | modr*, modrá, modrý, modř*
colour=forest: green | zelen*, zelená, zelený
colour=mountains: gray, grey | šedý*, šedá, šedé*, šedou, šedej, šediv*, šedým
colour=wasteland: red | červen*, červená, červený
colour=white: white | bíl*

# ---- Factions ----
player=alchemists alchemists: alchemist |
player=auren: auren*, fairy, fairies | víly, víla, vílu, víl, vílám, vílami, auren*
player=chaosmagicians: >-
  chaos magician, chaos mage, magician*, mage, mages, wizard*, cm |
  mág, mága, mágy, mágů, mágov*, mágům, mág* chaosu, chaos*, kouzelní*
player=cultists cultists: cultist |
player=darklings darklings: darkling |
player=dwarves dwarves: dwarf, dwarfs | trpajz*, trpas*
player=engineers: engineer*, engis, engies, gnome* | gnóm*, inženýr*, inženýř*
player=fakirs fakirs: fakir |
player=giants: giant* | obr, obři, obry, obrů, obra, obrům, obrech, gigant*
player=halflings halflings: halfling |
player=mermaids mermaids: mermaid |
player=nomads: nomad* | nomád*, kočovn*
player=swarmlings swarmlings: swarmling, swarm | roj, roje, roji, rojem
player=witches: witch, witches | čaroděj*, ježibab*
neighbour: >-
  neighbor, neighbour, neighbors, neighbours, opponent*, rival*, enemy, someone, somebody, neighbor discount,
  neighbour discount, discount, adjacency |
  soused, souseda, sousedem, sousedé, sousedovi, soupeř*, protihráč*, někdo, někdo jiný, slev*
not+neighbour: >-
  nobody around, nobody nearby, nobody adjacent, no one around, no one nearby, no one adjacent, nobody next to it,
  nobody next to them, nobody is next to them, no neighbor, no neighbour, no neighbors, no neighbours |
  nikdo vedle nich, nikdo vedle mě, nikdo kolem, nikdo poblíž, nikdo okolo, nesousedí*, nikdo vedle nich není, nikdo
  vedle mě není, nikdo s nimi nesousedí, nikdo se mnou nesousedí
not+verb=build: >-
  leave it empty, leave empty, keep it empty, leaving it empty, leave it at that |
  nech* prázdn*, nech* ho prázdn*, nech* to prázdn*
joint=and+verb=build: and move in, and moves in, then move in |
verb=change+terrain=forest: afforest*, reforest* | zalesn*, zalesň*, zazelen*
verb=change+terrain=lakes: flood, floods | zatop*, zaplav*
town+resource=power+number=6: >-
  towns cheaper, cheaper towns, cheaper town, town discount, easier towns, towns easier, smaller towns |
  levnější měst*, zlevňuje měst*, menší měst*
it: with it, using it, with that, with this | s tím, s ním, s ní, jím, s jeho pomocí, s její pomocí, pomocí něj, pomocí ní
mark=past+verb=take: gone, covered, occupied, blocked | obsadil*, zakryt*, zabran*, obsazen*, vybran*, pryč
