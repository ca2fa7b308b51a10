# How players word things in Civilization: A New Dawn, for `ask`. docs/asking.md gives the format.
# concept: English words | Czech words

game: >-
  civilization, civilisation, civ, new dawn, dawn |
  civilizace, civilizaci, civce, civka, civku, nový úsvit, novém úsvitu, civ, úsvit, úsvitu
off_topic: >-
  terra incognita, incognita, district*, government*, exploration, army, armies, fort, forts, growth card, sixth slot,
  slot 6, non aggression, akkad, antananarivo, auckland, palenque, religion*, great people, gandhi, spy, spies |
  incognit*, čtvrť, čtvrti, distrikt*, vláda, vlády, vládu, průzkum*, armády, armádu, armáda, armádou, šest*
  pozic*, nábožen*, špion*

# ---- The focus row ----
culture game: cultur* | kultur*
science game: scien*, research* | věda, vědy, vědu, vědě, vědou, vědeck*, výzkum*
economy game: econom* | ekonom*, hospodář*
industry game: industr*, production | průmysl*, produkc*, výrob*
military game: militar*, war card, warfare | vojen*, vojsk*, válečn*
card: >-
  card, cards, focus card, action card, pottery, masonry, astrology, early empire, foreign trade, focus |
  kart*, karet, akční kart*, kartič*, hrnčíř*, zednict*, astrolog*
purpose: >-
  what does, point of, purpose, good for, used for, options |
  k čemu, co dělá, co umí, slouží, na co je, co umožň*, co můžu dělat, na co je dobr*, k čemu je dobr*
kind: type, types, category, matching, kind of, symbol | zaměřen*, typ, typu, typem, druh, druhu, kategori*, symbol*
slot: slot, slots, position*, row | pozic*, slot*, řadě, řada, řady, lišt*, jedničce, dvojce, trojce, čtyřce, pětce
reset: reset*, shift*, slide* | reset*
leader game: leader*, leader sheet, leader card | vůdc*, kart* vůdce, lídr*, panovn*, vládc*

# ---- The map ----
water: >-
  water, sea, ocean*, lake*, coast*, shore*, overseas |
  voda, vodu, vodě, vody, vodou, vodní*, moře, moři, mořem, jezer*, oceán*, pobřež*
terrain: >-
  mountain*, desert*, forest*, hill, hills, grass*, woods |
  hory, horu, hora, horách, horami, hoře, poušť, poušt*, les, lese, lesy, lesa, kopc*, kopec, louk*, louc*, pastvin*,
  trav*, kopci, kopce, kopcích
difficulty: >-
  difficult*, hard, harder, tough*, terrain level, terrain value, higher terrain, rough* |
  obtížn*, náročn*, těžš*, těžk*, úrov* terén*, vyšší terén*, hodnot* terén*
higher: higher, above, exceed*, bigger, too high | vyšší*, větší*, převyš*
edge: edge, edges | okraj*, kraj, kraji
resource: >-
  resource*, marble, mercury, oil, diamond* |
  surovin*, mramor*, rtuť, rtut*, ropa, ropu, ropy, ropou, diamant*, zdroj*
natural_wonder game: >-
  natural wonder, nature wonder, everest, kilimanjaro, galapagos, pantanal, grand mesa, crater lake, cliffs of dover,
  torres del paine |
  přírodní* div*, přírodn*, everest*, kilimand*, galapág*, pantanal*
wonder game: wonder, wonders, world wonder | div, divu, divy, divem, divů, divům, divech, div* světa, zázrak*
token: >-
  token, tokens, control token, control marker, marker*, disc, discs, chit*, influence |
  žeton*, token*, žeton* kontroly, kontroln* žeton*, kontroln* token*, koleč*, značk*, vliv*
trade_token game: >-
  trade token, trade marker, trade good, goods, trade chit, trade card, one good, trade goods, triangle* |
  žeton* zboží, token* zboží, kart* zboží, zboží*, obchodní* žeton*, žeton* obchod*, trojúheln*
reinforced game: >-
  reinforc*, fortif*, strengthen*, flipped, ring up, ring side |
  posíl*, posil*, opevn*, zesíl*, zpevn*, vyztuž*, otočený, otočeného, otočené, otočeném, kroužkem, otočen*, otočim
unreinforced: >-
  unreinforc*, unfortif*, not reinforced, non reinforced, normal, plain, regular, ordinary, basic, weak, unflipped |
  neposíl*, neposil*, neopevn*, obyčejn*, normáln*, běžn*, slab*, neotoč*
side: >-
  side, face up, face down, ring, circle, flip*, turn over, turned over |
  stran*, krouž*, otoč*, otáč*, lícem, rubem, nahoru, obrát*
city: city, cities, town, towns, settlement* | město, města, městě, městu, městem, měst, městy, městech, městům
capital game: >-
  capital*, capitol*, capital city, main city, home city, starting city |
  hlavní* měst*, hlavní*, hlavňá*, metropol*, kapitál*
city_state game: >-
  city state, citystate*, minor civ, neutral city, cs, state, states |
  městsk* stát*, měst stát*, státu, státě, státem, státy, států, státeč*, neutráln* měst*, městsk* stat*
mature game: >-
  matur*, immatur*, developed, fully grown, advanced city |
  vyspěl*, nevyspěl*, rozvinut*, dospěl*, vyzrál*, zral*
surround: surround*, encircl*, enclos*, around | obklop*, obklíč*, dokola, okolo, kolem, ohranič*
under: under, beneath, underneath, below | pod
stand: stand*, sit, sits, sitting, contain*, there is, on top of | stojí, stál*, sedí, obsahuj*, leží, nachází

# ---- Science ----
dial: >-
  dial, tech dial, wheel, tech track, science track, tech, technolog*, progress*, pointer, arrow |
  ukazatel*, pokrok*, číselní*, ciferní*, stupnic*, technolog*, počítadl*, ručič*, šipk*
milestone game: milestone*, threshold*, checkpoint*, tech level space, tech up, level up | milní*, mezní*, práh
era: >-
  era, eras, age, ages, level, levels, tier, tiers, ii, iii, iv |
  věk*, éra, éru, éry, epoch*, úroveň, úrovně, úrovni, level*, ii, iii, iv
replace: >-
  replac*, swap*, upgrad*, exchang*, substitut*, improv*, better |
  nahra*, vyměn*, vyměň*, výměn*, vylepš*, zlepš*, upgrad*, lepší*, měnit, prohod*, prohaz*
wrap: >-
  24, 15, twenty four, wrap*, end of dial, end of tech, end of track, overshoot*, maxed, max out, loop* |
  24, 15, čtyřiadvac*, dvacet čtyři, patnác*, konc* stupnic*, konc* ukazatel*, konc* číselní*, přetoč*

# ---- Caravans ----
caravan game: >-
  caravan*, trader*, wagon*, cart, carts, merchant*, camel*, trade route |
  karavan*, obchodník*, obchodníc*, vozík*, vůz, vozy, velbloud*, povoz*
move: >-
  move, moves, moving, moved, movement, travel*, walk*, advanc*, drive, step, steps, wander*, roam* |
  pohyb*, pohn*, hýb*, hnout, posun*, posou*, přesun*, přesou*, jet, jede, jedu, jedou, jezd*, popoj*, chod*, jdou,
  krok*, cestov*, táhn*
enter: >-
  enter*, run into, runs into, ran into, hit, hits, lands, land on, step on, steps on, walk into, walks into, move
  onto, moves onto, move into, moves into, moved onto, bump*, invade*, raid*, meet*, stepped on, walked onto, walked
  into, wanders onto, wandered onto, got into, steps in, walking into, trampl*, ran over, run over, runs over, overran
  |
  najed*, najet, najel*, nájezd*, naráž*, vstoup*, vstup*, vjet, vjed*, vjel*, vlez*, vlít*, vejd*, vešel, šlápn*,
  stoupn*, vtrh*, vpad*, potk*, vrazi*, šláp*, přejel*, narazí*, narazil*, narazit
arrive: >-
  arriv*, reach*, deliver*, visit*, destination, trade with, trading with, trade there, traded, gets to, get to, made
  it to, makes it to |
  dojed*, dojet*, dojel*, dojíž*, doraz*, dojd*, dojít, došel, došla, došli, přijed*, přijet, přijel*, přijd*,
  příjezd*, cíl*, navštív*, doruč*, obchodov*, dovez*, dojezd*, obchod, obchodu
start: >-
  set out, sets out, set off, leave from, depart*, launch*, deploy*, originat* |
  vyjet, vyjed*, vyjíž*, vyraz*, vyráž*, vysl*, vyšl*, vysíl*, vypust*, vyprav*
send: send*, sent | posl*, pošl*
across: >-
  pass through, passes through, passing through |
  projet, projed*, projel*, projíž*, projít, projd*, průjezd*, proch*, přejet, přejed*, přejít, přejd*
continue: >-
  continu*, carry on, keep going, keep moving, go on, moves left, leftover, remaining, left over, spare |
  pokrač*, zbyl*, zbýv*, zbyt*
keep: park*, wait*, rest | parkov*, zapark*, čekat, počkat
diplomacy game: diploma*, diplomacy card | diploma*, kart* diploma*, diploma* kart*

# ---- Building ----
build: found, founds, founding, founded, settle, settling, building, establish* | založ*, zaklád*, osíd*
route: path, route, on way, along way, between, line | cest*, tras*, mezi

# ---- Fighting ----
attack game: attack*, assault*, strike, invasion, offens* | útok*, útoč*, útoc*, zaútoč*, napad*, napád*, dostřel*
defence game: defen*, protect* | obran*, obrán*, brán*, ubrán*, ochran*, chrán*
combat: combat*, battle*, fight*, war | boj, boji, boje, bojov*, souboj*, bitv*, válk*, válc*
strength: >-
  strength*, strong, value, total, power, score, stat, stats, formula |
  síla, sílu, síly, síle, siln*, hodnot*, součet, součt*
bonus: bonus*, modifier*, help*, support*, buff* | bonus*, pomáh*, pomůž*, podpor*, výhod*
die: >-
  die, dice, roll*, d6, throw* |
  kostk*, kostc*, kostek, hod, hodu, hodem, hodí*, hodit, hodil*, hází*, házet, háže*, přehod*
double: doubl*, twice, times two, 2x, x2, multiply, multiplied | dvojnás*, zdvojnás*, dvakrát, 2x, násob*
win: >-
  win, wins, won, winning, winner, beat, beats, beating, beaten, defeat*, conquer*, conquest, captur*, kill*, take
  over, took over, taking over, seiz*, successful*, slay*, overrun, dead, kick*, fell, fall, falls, change hands,
  changes hands, succeed* |
  vyhr*, výhr*, výher*, vítěz*, zvítěz*, poraz*, poráž*, poraž*, dobý*, dobi*, dobyt*, dobud*, zabi*, zabí*, obsad*,
  zabr*, zaber*, přemo*, převez*, převz*, úspěšn*, mrtv*, vyhn*, padl, padlo
steal: steal*, stole*, loot*, plunder*, rob | ukr*, krád*, kořist*, uloup*
liberate game: liberat*, free, freeing, freed, set free, freedom | osvobo*, osvoboz*, svobod*
out_of: >-
  run out, ran out, runs out, out of city, out of cities, no cities left, no city left, no more, none left, all used,
  used up, used all, left in supply |
  došl* figur*, došl* měst*, dojd* měst*, dojd* figur*, nemám už, už nemám, nezbýv*, nezbyl*, vyčerp*, došly
piece: piece*, figure*, miniature*, mini, minis, plastic | figur*
victory: >-
  victory, agenda*, objective*, win game, wins game, game end*, end of game, goal, goals, warmonger, paranoid,
  technophile, scholarly, explorer, aesthetic, civilized, money grubber, populous, preservationist |
  agend*, úkol*, vítězn* kart*, konec hry, vyhrát hru, vyhraje hru, končí hra, hra končí, vítězství, kart* vítězství,
  konci hry, cíl hry, spln* cíl*, cíl* spln*

# ---- Barbarians ----
barbarian game: barbar*, barb, barbs, raider*, horde | barbar*, barbař*, nájezdní*, hord*
destroy: >-
  destroy*, destruct*, raz*, burn*, wipe*, remov*, sack*, surviv*, dies, eliminat*, pillag*, ruin*, abandon*,
  ownerless |
  znič*, ničí, ničit, vypál*, zbour*, srovn*, odstran*, přeži*, zlikvid*, zanik*, vyplen*, vyřa*, sejm*, smaž*, smaz*,
  trosk*, opuštěn*
spawn: >-
  spawn*, respawn*, reappear*, come back, comes back, appear*, reviv* |
  objev*, spawn*, respawn*, oživ*, obnov*, rodí, návrat*
stack: stack*, share, sharing, together, collid*, pile* | sejd*, sešl*, sejít, spolu, pohromadě, sraz*, sdíl*
event game: event*, event dial, event wheel | událost*
opponent: blue, red, green, purple, orange, yellow | modr*, červen*, zelen*, fialov*, oranžov*, žlut*

# ---- Cards by name, each with its kind ----
animal_husbandry card game: husbandry | chov*
capitalism card game: capitalism | kapitalism*
civil_service card game: civil service | státní správ*
currency card game: currency | měna, měnu, měnou, měny
drama_and_poetry card game: drama, poetry | drama*, poezi*
flight card: flight, planes, aircraft | letectv*, letadl*
iron_working card game: iron | želez*
mass_media card game: media | masmédi*, masov* médi*
mass_production card game: mass production | sériov* výrob*, masov* výrob*
mathematics card game: math* | matemati*
nationalism card game: nationalism | nacionalism*
nuclear_power card game: nuclear, nuke* | jadern*, atomov*
replaceable_parts card game: replaceable* | vyměniteln*
steam_power card game: steam | pára, páru, parní*
urbanization card game: urbani* | urbaniz*
brussels city_state game: brussels | brusel*
buenos_aires city_state game: buenos aires | buenos aires
carthage city_state game: carthage | kartág*
geneva city_state game: geneva | ženev*
kabul city_state game: kabul | kábul*
kumasi city_state game: kumasi | kumasi
mohenjo_daro city_state game: mohenjo*, mohenjo daro | mohendž*, mohenjo*
seoul city_state game: seoul | soul, soulu, soulem
defensive_pact diplomacy game: defensive pact, pact | obrann* pakt*, pakt*
embassy diplomacy game: embassy | velvyslan*, ambasád*
joint_war diplomacy game: joint war | společn* válk*, společn* válc*
open_borders diplomacy game: open border | otevřen* hranic*
catherine_de_medici leader ability game: catherine, medici, france, french | kateřin*, medicej*, franci*, francouz*
cleopatra leader ability game: cleopatra, egypt* | kleopat*, egypt*
gilgamesh leader ability game: gilgamesh, sumer* | gilgameš*, sumer*
hojo_tokimune leader ability game: hojo, tokimune, japan* | japon*
montezuma leader ability game: montezuma, aztec* | montezum*, azték*
teddy_roosevelt leader ability game: teddy, roosevelt, america* | roosevelt*, ameri*
tomyris leader ability game: tomyris, scythia* | skyt*
trajan leader ability game: trajan, rome, roman* | traj*, traian*, řím*
big_ben wonder game: big ben | big ben*
chichen_itza wonder game: chichen*, chichen itza | chichén*
colossus wonder game: colossus | kolos, kolosu, kolosem
war_wonder wonder game: >-
  terracotta*, terracotta army, alhambra, ruhr, ruhr valley |
  terakot*, terakot* armád*, alhambr*, porúří*
eiffel_tower wonder game: eiffel, eiffel tower | eiffel*
estadio_do_maracana wonder game: maracana, estadio | maracan*, stadion*
forbidden_city wonder game: forbidden city | zakázan* měst*
great_lighthouse wonder game: lighthouse, great lighthouse | maják*
great_zimbabwe wonder game: zimbabwe, great zimbabwe | zimbabw*
hanging_gardens wonder game: gardens, hanging gardens | visut* zahrad*, zahrad*
kremlin wonder game: kremlin | kreml*
machu_picchu wonder game: machu, machu picchu | machu picchu
oracle wonder game: oracle | věštírn*, orákul*
oxford_university wonder game: oxford, oxford university | oxford*
pentagon wonder game: pentagon | pentagon*
petra wonder game: petra | petra, petru, petrou, petry
porcelain_tower wonder game: porcelain, porcelain tower | porcelán*
potala_palace wonder game: potala, potala palace | potál*
pyramids wonder game: pyramid* | pyramid*
stonehenge wonder game: stonehenge | stonehenge
sydney_opera_house wonder game: sydney, opera, opera house | opera, operu, operou, opery, sydney
venetian_arsenal wonder game: arsenal, venetian arsenal | arzenál*, benátsk*
hex: territory | území*
reveal: reveal*, uncover* | odkr*, odhal*
lose: discard* | zahod*
far: within reach | dosah*, dosáh*
adjacent: stick to | přilep*

# ---- Other things that players speak of ----
complete: complet*, fulfil*, achiev*, done, met | spln*, plní*, neplní*
agenda: agenda*, objective*, goal, goals, victory card | agend*, úkol*, kart* vítězství, vítězn* kart*
win_game victory: >-
  win game, wins game, winning game, win civ*, game end*, end of game, game over, tiebreak* |
  vyhr* hru, vyhr* civ*, konec hry, konci hry, končí hra, hra končí, cíl hry, dohrá*
weaken reinforced: weaken*, unflip*, bounc*, repel* | oslab*, odraz*, odráž*
dial_word dial: wheel | kolečk*, kolečc*
swap_players: sell, sold, selling, deal, deals, gift*, donat* | prodat, prodám, darov*, mezi sebou
pass: pass turn, skip turn, do nothing | pas, pasov*, pasn*, pasuj*, naprázdno, vynech* tah
