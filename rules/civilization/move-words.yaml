# The words of Civilization's moves, besides the names of cards and pieces. docs/words.md gives the format.
# kind or kind=value, then the lexicon's concepts whose words it takes too: English words | Czech words

filler game: >-
  to the reinforced side, in between, is free, are free, one too many, too many, card, cards, time, focus, focus card, action, direction, side, ability,
  leader, bonus, to boost, map, board, strong side, range, all the way, along, ahead, forward, focus row, row, effect,
  production, one step, one space, one hex, border, borders, territory, land, declare, declares, boosted, for the
  extra step, for an extra step, one more step, further, farther, so far, that far, instead of attacking, instead of
  an attack, rather than attack, rather than attacking, influence, empire, realm, reward, corner, after playing it,
  milestone, on top, on top of it, on top of that |
  celá, karta, kartu, kartou, kartě, karty, karet, akci, akce, akcí, akční*, směr*, stran*, schopnost*, vůdc*, map*,
  řadě, řada, o pole, o jedno pole, území, hranic*, vyhlaš*, vyhlás*, tak daleko, dál, místo útoku, místo útočení,
  namísto útoku, vliv, říši, říše, po zahrání, po jejím zahrání, za milník, milník*
verb=move+role=to: make it to, makes it to, step onto, step into, step to, steps onto |
row: the row runs, the row goes, the row is |
row=A: one row, single row, top row, first row | jedn* řad*, jedin* řad*, horní řad*, první řad*
role=to: through to | až
role=with: w |
it: with it, using it, with them, with those, paying them, paying it | jimi, s ním, s ní, s nimi, za ně, za něj, za ni
role=against: against, vs, v, versus | proti, ku, vs, oproti
mark=rival+them: >-
  enemy, opponent*, rival*, foreign, neighbor, neighbour |
  soused, souseda, sousedův, sousedovo, soupeř*, nepřátel*, nepřítel*, cizí*, protihráč*, protivník*
mark=person+them: their, theirs | jejich
defender: defender, defence, defense, defends, defending | obránc*, obran*, brání*
attacker: attacker | útočník*

# ---- Verbs ----
verb=build build: >-
  build, building, construct*, buy, buys, purchase*, finish* | koup*, kupuj*, dostav*
verb=settle: settle, settles, settling, found, founds, founded, founding, establish* | založ*, zaklád*, osíd*
verb=place put: >-
  place, claim, claims, claiming, expand*, spread*, plonk*, stick, slap*, annex*, occupy, occupies, control, plant,
  plants, drop, drops, cover, covers, claim the, grow, grows, extend*, take control of, takes control of, mark, lay,
  lays, pop, pops, plop*, bung, chuck |
  dá, dají, dám, dává, dáme, zaber*, zabír*, zabrat, plácn*, šoupn*, strč*, rozšíř*, rozmíst*, prskn*, roztáhn*,
  roztah*, rozlez*, dávám, expand*, přivlastn*, rozrost*, rozrůst*, zabér*, označ*, ovládn*, přibír*, přiber*
verb=move move send: >-
  move, go, goes, going, went, send, head, heads, heading, march*, drive*, push, pushes, shift*, trade with, trades
  with, ride, rides, run to, arrive*, reach*, visit*, drift*, shuffle*, sets off, set off, sets out, set out, stops,
  stop, ends, travel*, wander*, trundle*, rolls over, walk*, cross, crosses, sail, sails, enter, enters, continue*,
  advance on, advances on |
  posílá, posílám, posílají, vyšl*, vysíl*, dojed*, dojet, pojed*, jde, jdu, jdou, jít, půjd*, hnou, hne, hnu, vyraz*,
  vyráž*, doraz*, míří, zamíř*, vyjed*, vyjet, vyjíž*, postup*, postoup*, potáhn*, obchoduj*, táhn*, šin*, vyprav*,
  putuj*, cestuj*, projed*, projet, popojed*, jede, jedu, dojd*, dojít, pokrač*, dovez*, vjet, vjed*, zajed*, přijed*, skončí
verb=attack attack: >-
  attack, march on, marches on, hit, hits, fight*, invade*, go after, goes after, going after, went after, go at, going at, smash*, whack*, kill*, raid, raids,
  charge*, storm, storms, take on, takes on, take out, bash*, go to war with, war, assault*, strike*, slay*, crush*,
  stomp*, besiege*, have a go at, wallop*, thump*, battle*, smack*, clobber*, punch*, batter*, pummel*, sack, sacks,
  engage*, challenge*, ambush*, swing at, have a crack at, take a swing at, take a shot at, pick a fight with, clear
  out, chase off, drive off, get rid of, deal with, duke it out with |
  zaútoč*, útoč*, útok*, napad*, jdu na, jde na, jdu po, jde po, půjdu na, bojuj*, zabij*, vlít*, udeř*, prašt*,
  sejm*, zmlát*, vyraz* na, válk*, válč*, bouch*, přepad*, zmydl*, zmast*, vymlát*, vlétn*, oblehn*, vtrhn*, naběhn*,
  pustím se do, pustí se do, bitv*, boj, boje, boji, mlát*, dostřel*, střel*, řež*, nakop*, vyříd*, zlikvid*, sund*,
  nandá*, natř*, natr*, zmasakr*, rozmet*, rozpráš*, seřež*, zbij*, vyžen*, zažen*, pobij*, utk*, šťouch*, majzn*,
  třísk*, vyhnat, vyhnal*, mydl*
verb=reinforce: >-
  be reinforced, reinforce*, reinforcing, fortif*, strengthen*, flip, flips, flipping, turn over, turns over, shore up, beef up,
  bolster*, harden*, turn, dig in, digs in, entrench*, garrison*, toughen*, toughen up, secure, secures, entrenching |
  posílí, posílím, posílit, posílil*, posiluj*, posiln*, posílení*, opevn*, opevň*, zpevn*, zesíl*, otoč*, otáč*,
  obrát*, obrac*, zakop*, upevn*, vyztuž*, převrát*, zabezpeč*
verb=roll: >-
  roll, rolls, rolled, rolling, throw, throws, threw, die, dice, d6, came up |
  hodí, hodím, hodil*, hodit, hází*, háž*, hod, hodu, hodem, hody, padl*, padn*, padá, kostk*, kostc*, kostek
verb=pay: >-
  add, adds, added, adding, throw in, throws in, chip in, chips in, toss in, burn, burns, boost*, pump*, cash in, top
  up, commit*, dump*, sink, sinks, invest*, cash, cashes, topping up, tops up, thrown in, use up |
  přid*, přihod*, přihaz*, připl*, dopl*, obětuj*, syp*, nasyp*, přisyp*, vraz*, investuj*, pálím, spál*, dorovn*
verb=upgrade: >-
  upgrade*, upgrading, replace, replaces, replacing, research, researches, researching, learn*, discover*, unlock*,
  improve*, develop*, jump*, tech up, tech to, tech into |
  vylepš*, nahrad*, nahraď*, nahrazuj*, vyzkoum*, báda*, zkoum*, vynalez*, upgrad*, zlepš*
verb=liberate liberate: liberate, frees, free it, set it free, set free | osvobo*
verb=conquer: >-
  conquer*, capture*, seize*, take over, takes over, keep it, keeps it |
  obsad*, obsaď*, obsaz*, dobud*, dobý*, dobij*, nechám si
verb=swap: swap*, switch*, exchange*, convert*, trade in | prohod*, prohoď*, prohaz*, vyměn*, vyměň*, směn*, měním, mění
verb=spawn: >-
  spawn*, respawn*, return, returns, come back, comes back, reappear*, appear* |
  vracej*, vrací, vrátí, objev*, návrat*, spawn*, respawn*, ožij*
verb=discard: discard*, lose, loses, give up, gives up | odevzd*, zahod*, odhod*, ztrác*, ztrat*
verb=lift: lift* | zved*
verb=take: pick up, picks up | seber*
verb=destroy: destroy*, remove*, nuke*, wipe*, bomb* | znič*, odstran*
verb=reset: reset*, cycle, cycles | reset*, protoč*
victory: victory, win the game, wins the game, won the game | vítězství, vyhrá* hru, vyhraj* hru
won: win, wins, won, winning, beat, beats, succeed* | vyhr*, zvítěz*, poraz*, výhř*

# ---- Pieces ----
piece=token: >-
  token, tokens, control token, control marker, marker, markers, disc, discs, disk, chit, chits |
  žeton*, token*, žeton* kontroly, kontroln* žeton*, koleč*, značk*
piece=city: city, cities, town, settlement | město, města, městu, městě, městem, měst, městečk*, osad*
piece=capital: >-
  capital, capitol, capital city, main city, home city, home, cap |
  doma, hlavní* měst*, hl měst*, hlavňá*, metropol*, hlavní*
piece=city_state: city state, citystate*, minor civ | městsk* stát*, státeč*
piece=barbarian barbarian: >-
  barbarian, horde, hordes, barb, barbs, raiders |
  barbar*, barbař*, hord*, divoch*, divoš*, nájezdní*
mark=reinforced: reinforced, fortified | posílen*, opevněn*, opevněný, opevněného, otočený
mark=plain: unreinforced, unfortified | neposílen*, neopevněn*
caravan caravan: >-
  caravan, trade run, trade route, trader, merchant, wagon, cart |
  vozejk*, vozíč*, kára, káru, károu, kupec, kupce, kupcem, obchodník*, povoz*, vůz, vozem
trade: >-
  trade, trade token, trade marker, trade good, trade chit, goods, good, token from trade, trade bonus |
  zboží*, žeton* zboží, token* zboží, obchodní* žeton*, obchod, obchody, žeton* obchodu
card=Pottery: "| keramik*"
diplomacy: diplomacy, diplomacy card | kart* diplomacie, diplomac*, diplomatick*
a_wonder: wonder, wonders, world wonder, natural wonder | div, divu, divem, divy, div* světa, přírodní* div*
a_resource: resource, resources | surovin*
dial: >-
  dial, tech dial, tech, tech track, technology, wheel, tech wheel, science dial, science wheel, technology dial |
  ukazatel*, ukazatel* pokroku, pokrok*, číselník*, technologi*, koleč* technologi*, koleč* vědy, koleč* pokroku,
  technologick* koleč*, vědeck* koleč*, kotouč* technologi*, ciferník*
slot: >-
  slot, slots, position, strength, space of the row, spot, place in the row, place in my row, place of the row |
  pozic*, slot*, políčk* řady, míst* v řadě, síl*, příčc*, místě, míst*  řady, pozici, chlívk*
event: event, events, event dial, event wheel | událost*, kotouč*, kotouč* událostí
steps: step, steps | krok*
resource=marble: marble | mramor*
resource=mercury: mercury, quicksilver | rtuť*
resource=oil: oil | ropa, ropu, ropy, ropou, ropě, rop, ropami, naft*
resource=diamond: diamond, gem, gems | diamant*, drahokam*
type=culture culture: culture |
type=science: science, scientific, sci | věda, vědy, vědu, vědě, vědou, vědeck*, výzkum*
type=economy economy: economy, econ |
type=industry: industry, industrial | průmysl*
type=military military: military, army, troops, soldiers | armád*, vojsk*, voják*, vojác*
terrain=water: water, sea, lake | vod*, moře, moři

# ---- Directions ----
direction=north: north, up, upward*, upper, top | sever, severu, severně, nahoru, vzhůru, nahoře, horní*
direction=south: south, down, downward*, lower, bottom | jih, jihu, jižně, dolů, dole, dolní*
direction=east: east, eastward*, right, rightward* | východ, východu, východně, vpravo, doprava, napravo, prav*
direction=west: west, westward*, left, leftward* | západ, západu, západně, vlevo, doleva, nalevo, lev*
direction=northeast: northeast*, ne | severovýchod*, sv
direction=northwest: northwest*, nw | severozápad*, sz
direction=southeast: southeast*, se | jihovýchod*, jv
direction=southwest: southwest*, sw | jihozápad*, jz
filler=aslant: diagonally, diagonal | šikmo, diagonálně
role=from: leaves, leaving, leave, starting at, starting from, starts at, starts from, departs | opust*, opoušt*
verb=roll+number=1+number=1: snake eyes | hadí oči
verb=roll+number=6+number=6: double six, double sixes, boxcars | dvě šestky
terrain=hills: hill | kopec, kopc*, kopeč*, pahor*
terrain=grassland: grass, plain, plains, meadow | louk*, louc*, luk, tráv*, pastvin*, plán*
terrain=forest: woods, wood | les, lese, lesa, lesy, lesích, lesem
terrain=mountains: mountain | hora, hory, horu, hoře, hor, horách
terrain=desert: sand | poušť, poušt*
verb=use+type=science: dive into science | pustím se do vědy
verb=use: spin, spins, crank*, activate* | točím, točí, zatoč*, aktivuj*, dám si, dá si
level: level, tier | úrov*, level*
verb=reveal: reveal*, turn up, turns up, turned up, uncover* | odkry*, odhal*
verb=attack+piece=barbarian: go for the barbarian | jdu do barbar*, jde do barbar*, zničím barbar*
