# How players word things in Terra Mystica, for `ask`. docs/asking.md gives the format.
# concept: English words | Czech words

game: tm, mystica | tm, mystica, mystice, mysticu, mystiky
stop: terra | terra, terře
off_topic: >-
  merchants, shipyard*, fan faction*, landscapes, auction*, bidding, federation* |
  obchodníci, kupci, loděnic*, dražb*, aukc*, federac*

# A question with one of these words is put to the game with Fire & Ice.
expansion game: fire and ice, fire ice | oheň a led, ohni a ledu, ohně a ledu, ohněm a ledem
icemaidens expansion game: ice maiden*, icemaiden* | ledov* pann*, ledov* panen*, ledov* dív*
unlock riverwalkers expansion game: >-
  unlock* terrain*, unlock* a terrain*, unlock* colo*, unlock* a colo* |
  odemk* terén*, odemč* terén*, odemyk* terén*, odemk* barv*
yetis expansion game: yeti* | yeti*, yett*, sněžn* muž*
acolytes expansion game: acolyte* | akolyt*
dragonlords expansion game: dragonlord*, dragon lord*, dragon master*, dragon, dragons | drak*, draci, dračí*, dračí* pán*
shapeshifters expansion game: shapeshifter*, shape shifter*, shifter* | měňav*, měnič*
riverwalkers expansion game: riverwalker*, river walker* | říčn* poutní*, poutní*, říčn* chod*
ice expansion game: ice, freez*, frozen | led, ledu, ledem, ledov*, zmraz*, zamrz*
volcano expansion game: volcan*, lava | sopk*, sopce, sopek, sopeč*, vulkán*
shift expansion game: shapeshift, shapeshifts, shapeshifting, shape shift | změn* podob*
final_tile expansion game: >-
  final scoring tile, extra final scoring, extra scoring tile, endgame tile, end game tile |
  destič* závěrečn* bodování, závěrečn* bodovací destič*
farthest final_tile expansion game: greatest distance, connected distance, distance tile, distance scoring | největší vzdálenost*
outposts final_tile expansion game: outpost*, building on edge, edge scoring | výsp*
settlements final_tile expansion game: >-
  settlements tile, settlement tile, settlements scoring, settlement scoring, connected clusters, clusters tile, cluster scoring |
  destič* osad*, bodování osad*

# ---- Factions ----
alchemists game: alchemist*, alch, alchs | alchym*
auren game: auren*, fairy, fairies, acta | víly, víla, vílu, víl, vílám, vílami, vílách, vílí, auren*, acta
magicians game: >-
  chaos magician*, chaos mage*, chaosmagician*, chaos, magician*, mage, mages, wizard*, cm, cms, actc |
  mág, mága, mágy, mágů, mágov*, mágům, mágem, mázích, chaos*, kouzelní*
cultists game: cultist*, occultist* | okultis*, kultis*
darklings game: darkling*, darks | temnojed*, darkling*, temňá*
dwarves game: dwarf, dwarfs, dwarves, dwarven | trpasl*, trpajzl*
engineers game: engineer*, gnome*, acte | gnóm*, inženýr*, inženýř*
fakirs game: fakir* | fakír*, fakíř*
giants game: giant*, actg | obr, obři, obry, obrů, obra, obrům, obrech, obří*, gigant*, actg
halflings game: halfling*, hobbit* | půlčí*, hobit*, halfling*
mermaids game: >-
  mermaid*, merfolk |
  mořské panny, mořských panen, mořsk* pann*, panny, panen, panna, pannám, pannami, mermaid*, rusalk*
nomads game: nomad*, sandstorm*, sand storm, actn | nomád*, kočovn*, písečn* bouř*, bouř*, sandstorm*, actn
swarmlings game: swarmling*, swarm, acts | rybác*, rybák*, swarmling*
witches game: witch, witches, actw | čaroděj*, ježibab*, actw
faction: faction*, race | rasa, rasy, rasu, ras, frakc*, národ*
sandstorm: sandstorm*, sand storm, actn | písečn* bouř*, bouř*, sandstorm*, actn
ride: broom*, actw | actw, koště*, koštět*
# Tunnels and carpets share their rulings.
witches ride game: witch* ride | let čaroděj*
leap game: >-
  tunnel*, burrow*, dig under, digging under, underground, carpet*, fly, flies, flying, flew, flown, flight*, carpet
  ride |
  tunel*, protunel*, podtunel*, podkop*, prokop*, podhrab*, kober*, let, letu, letem, lety, letů, letět, letím, letí,
  letěl*, létat, lítat, létá*, lítá*, létán*, přelet*, přelét*, přelít*, dolet*, dolét*, zalet*, polet*
leaper: dwarf, dwarfs, dwarves, dwarven, fakir* | trpasl*, trpajzl*, fakír*, fakíř*

# ---- Digging ----
transform digging game: >-
  terraform*, transform*, dig, digs, digging, dug, reshape*, recolor*, recolour*, change terrain, changing terrain,
  flip*, wreck* |
  teraform*, terraform*, zteraform*, zterraform*, přeteraform*, kop*, překop*, vykop*, odkop*, dokop*, rozkop*,
  nakop*, přetv*, přebarv*, přeměn*, přerý*, rýt, zrýt, transform*, předěl*, přehod*, zkaz*
change: change*, changing, turn into, alter*, switch* | změn*, měnit, měním, mění
spade digging game: spade*, shovel*, act5, act6, bon1 | lopat*, rýč*, act5, act6, bon1
home: >-
  home terrain, home, homeland, native, own color*, own colour*, own terrain, own type, color*, colour* |
  domácí terén*, domác*, domov*, vlastní terén*, vlastní barv*, barv*, barev*
cycle: cycle, wheel, circle, ring, loop | kruh*, kolečk*, cykl*, kružn*
long_way: >-
  long way, longer way, longest, long route, longer route, longer path, other way, wrong way, opposite, backwards,
  detour, reverse*, shortest, shorter, around, back and forth, way round, way around |
  delší*, nejdelší*, oklik*, opačn*, obráceně, nejkratší*, kratší*, pozpátku, naopak, druhou stranou, druhým směrem,
  kolem dokola
terrain_type: >-
  desert, plains, swamp*, lake*, forest*, mountain*, wasteland*, yellow, brown, black, blue, green, gray, grey, red |
  poušť, poušt*, planin*, pláně, močál*, bažin*, jezer*, les, lesy, lesa, lese, hory, horu, hora, horách, žlut*,
  čern*, modr*, zelen*, šed*, červen*, hnědá, hnědé, hnědou, hnědý, hor, pustina, pustinu, pustiny, pustině
spare: >-
  leftover*, left over, spare, remaining, rest, excess, surplus, left |
  zbyl*, zbýv*, zbyt*, zbud*, přebyt*, přebýv*
unused: >-
  unused, unusable, wast*, unspent, not use, not used, dont use, cant use, cannot use, doesnt use, never use, without
  using, not using, nowhere, discard*, useless, throw away, thrown away, forfeit* |
  nepouž*, nevyuž*, propad*, nemám kam, nemá kam, nemají kam, není kam, není kde, nemám kde, nemají kde, nemá kde,
  nemůžu použít, nemůžu využít, nemohu použít, nejde použít, zahod*, vyplýt*, nazmar, neuplatn*, neutrat*
zero: >-
  0, zero, untouched, unchanged, not dug, not terraform*, not transform* |
  0, nul*, nekopal*, neteraformoval*, nepřekopal*, neteraformovan*
idle: >-
  without digging, without building, without terraform*, without transform*, without doing, do nothing, doing nothing,
  for points, for vp, just for, only for, not build, not dig |
  naprázdno, jen tak, pro body, kvůli bodům, nic neděl*, nic neuděl*, nic nepostav*, bez stav*, bez kop*, bez
  teraform*, nestav*, nepostav*, nekop*

# ---- Buildings ----
dwelling game: >-
  dwelling*, house, houses, hut, huts, cottage*, settlement* |
  usedlost*, domek, domk*, domeč*, dům, domu, domy, chalup*, obydl*, chatrč*, chajd*, chýš*, barák, baráček, chaloup*
trading_house game: >-
  trading house, trading post, trade house, trade post, tradepost*, tp, tps, th, market |
  obchodní stanic*, obchodní dům, obchoď*, stanic*, tržnic*, tp, obchodk*, obchodc*
temple game: temple*, te, church, chapel | svatyn*, te, kostel*, kapl*
sanctuary game: >-
  sanctuar*, sa, big temple, cathedral, big church |
  chrám*, sa, velk* kostel*, katedrál*, velk* svatyn*, velk* chrám*
holy: temple*, te, sanctuar*, sa, church, chapel, cathedral | svatyn*, te, chrám*, sa, kostel*, kapl*, katedrál*
stronghold: >-
  stronghold*, strong hold, sh, fortress*, fort, castle, acta, actg, actn, actw, actc |
  pevnost*, hrad, hradu, hradem, tvrz*, sh, acta, actg, actn, actw, actc
building: building, buildings, structure* | budov*, stavby, staveb, stavbou, stavbami, stavbám, barák*, baráč*, barák
upgrade: upgrad*, improv*, promot* | vylepš*, přestav*, upgrad*, upgrejd*, povýš*, povyš*, zlepš*
activity: building activity, activity | stavební*, činnost*, aktivit*
bridge game: bridge*, act1 | most, mostu, mostem, mosty, mostě, mostů, můst*, přemost*
town: town, towns, city, cities, township | měst*
found: >-
  found, founds, founded, founding, form, forms, formed, forming, establish*, create*, complete* |
  založ*, zaklád*, vznik*, vytvoř*, tvoří, utvoř*
value: value, worth, total, strength, sum, power value | hodnot*, součet, součt*, síla, sílu, síly, celkov*
automatic: automatic*, by itself, postpone*, delay*, wait, hold off | automat*, odlož*, samo, počkat
key: key, keys | klíč*
tile: tile, tiles, token, tokens, marker, chit | destič*, žeton*, token*, dílek, dílk*, dlaždi*, kamín*

# ---- Reach ----
shipping: >-
  ship, ships, shipping, boat*, sail*, navigation, bon4 |
  plavb*, plav*, loď*, lodi*, lodě, lodí, lodn*, plout, pluj*, proplou*, propluj*, přeplou*, přepluj*, doplou*,
  dopluj*, bon4
river: >-
  river*, bank, shore, over water, across water, on water, in water, water hex, water space |
  řek*, řece, říčn*, břeh*, přes vodu, na vodě, za vodou, ve vodě
direct: direct, directly | přím*
indirect: indirect* | nepřím*
reach: >-
  reach, reachable, reaches, in range, accessible, access, get there, get to |
  dosah*, dosaž*, dosáh*, dostup*, tam dostan*, tam dostat
normally: normally, anyway, otherwise, regular*, ordinary, normal | normál*, běžn*, obyčejn*, jinak
target: target*, destination | cíl*
connect: >-
  connect*, link*, join*, contiguous, merg*, attach* |
  propoj*, spoj*, souvisl*, navaz*, srost*, srůst*, slouč*, nalep*, přilep*, přistav*

# ---- Power and resources ----
power: power, pw, mana, energy, magic | energi*, mana, manu, many, manou, maně, moc, moci, pw, magie, magii
leech power game: >-
  leech*, leach*, charge, charges, charging, siphon*, passive*, offer* |
  leech*, líčov*, nabíd*, nabíz*, nabít, nabij*, cuc*, vysá*, přiživ*, toč*, přitoč*, natoč*, dotoč*, lízn*, líz*
neighbour opponent: >-
  neighbor, neighbour, neighbors, neighbours |
  soused, souseda, sousedé, sousedovi, sousedem, sousedů, sousedům, sousedy, sousedov*
decline: declin*, refus*, reject*, turn down | odmít*
bowl power game: bowl* | misk*, misc*, misek, sfér*, sféř*, mistič*
overflow: >-
  overflow*, room, fit, fits, capacity, maxed, absorb*, nearly full, almost full, are full, is full, bowls full, can
  only |
  vejd*, nevejd*, vleze, nevlez*, přete*, přeték*, kapacit*, pojm*, pobr*, pober*, nepober*, skoro pln*, protoč*,
  reálně, skutečně
burn: burn*, sacrific*, torch* | pál*, spál*, upál*, propál*, obět*, burn*
convert: >-
  convert*, conversion*, exchang*, trade, trading, swap*, cash in, cash, turn into, turn them into, turn it into |
  konver*, zkonver*, směn*, směň*, vyměn*, vyměň*, výměn*, proměn*, převé*, převed*, převod*, převád*, rozměn*
rate: rate, ratio | kurz*, poměr*
power_action: >-
  power action, act1, act2, act3, act4, act5, act6, board action, 4 power, 6 power, purple action, 7 coins, seven
  coins |
  akc* za energi*, akc* za man*, akc* za moc, akc* vyžadující energii, akc* za 6, akc* za 4, akc* za šest, akc* za
  čtyři, energetick* akc*, act5, act6, rýč* za man*, lopat* za man*, lopat* za 6, lopat* za 4, lopat* za energi*,
  fialov* akc*, sedm peněz, 7 peněz, sedm zlat*, 7 zlat*, akc* na plánu, act1, act2, act3, act4
two several spade digging power_action: double spade, double dig | dvojlopat*, dvojit* lopat*, dvojit* rýč*
worker game: worker*, cube*, w | dělní*, dělňas*, kostič*, pracovní*, kostk*, kostek
priest game: priest*, shaman*, cleric*, monk*, guy, meeple, dude | šaman*, kněz*, kněž*, mnich*, farář*, panáč*, vysvět*
coin: coin*, money, gold | peníz*, peněz*, minc*, zlat*, prach*
resource: resource*, goods | surovin*, zdroj*
point: >-
  point, points, vp, vps, victory point*, score, scores, scored, pts |
  bod, body, bodů, bodu, bodem, bodech, bodům, boduj*, bodovat, bodík*, oboduj*, obodov*, vb, vp, vítězn* bod*, skór*
income: income, produce*, production | příjem*, příjm*, produk*, výnos*

# ---- Cults ----
cult game: >-
  cult, cults, track, tracks, religion* |
  kult, kultu, kulty, kultů, kultech, kultem, kultov*, kultick*, kultovní*, stupnic*, nábožen*, dráh*, dráze
element cult: fire, water, earth, air, wind | oheň, ohně, ohni, ohněm, voda, vody, vodě, vodu, země, zemi, vzduch*
step: >-
  step, steps, advanc*, move, moves, moving, moved, go up, goes up, climb*, bump*, level, levels, progress* |
  krok*, posun*, posou*, postup*, postoup*, popoj*, popol*, stupeň, stupně, stupňů, vylé*, vylez*, nahoru, úrov*,
  přesun*
top: >-
  10, ten, tenth, 10th, 10s, top, summit, peak, highest, last space, last step, last spot, final space, final step,
  max out, on top, topped |
  10, deset*, desít*, desát*, vrch*, vršek, vršk*, horní*, nejvyšší*, špic*, špičk*, poslední pol*, poslední stup*,
  úplně nahoru, nahoře
send: send*, sent, commit* | posl*, pošl*, posíl*, vysl*, vyšl*, vysíl*
slot: slot, slots, spots, priest space, priest spot, order space, seat, seats | míst* pro, slot*, místa, pozic*
cult_bonus game: >-
  cult bonus*, cult reward*, cult spade*, cult shovel*, cult income, cult dig*, from cult, from cults, phase 3, phase
  iii, phase three, third phase, round bonus*, round reward*, from scoring tile, from round tile, scoring tile spade*,
  round tile spade*, round tile gave, round tile gives, for fire, for water, for earth, for air |
  bonus* z kult*, bonus* za kult*, bonus* kult*, kultov* bonus*, kultick* bonus*, kultov* lopat*, kultov* rýč*,
  kultov* odměn*, z kultu, z kultů, za kult, za kulty, fáz* 3, fáz* iii, třetí fáz*, 3 fáz*, za oheň, za vodu, za
  zemi, za vzduch

# ---- Tiles, rounds and scoring ----
bonus_card: >-
  bonus card, bonus tile, scroll*, booster*, pass tile, passing tile, bon, bon1, bon2, bon3, bon4, bon5, bon6, bon7,
  bon8, bon9, bon10, card, cards |
  svit*, bonusov* svit*, bonusovk*, bonusovc*, bonusov* kart*, bonusov* destič*, kartič*, karta, kartu, karty, bon1,
  bon4, bon2, bon3, bon5, bon6, bon7, bon8, bon9, bon10, bonusovek
bonus: bonus, bonuses | bonus, bonusu, bonusy, bonusem, bonusů, bonusov*
favor game: >-
  favor, favors, favour*, favor tile, favour tile, fav, favs, fav5, fav10, fav11, fav12, fire 2, fire2, 2 fire, fire
  two, oval, ovals |
  prémiov* destič*, prémi*, ovál*, přízeň, přízn*, fav5, fav10, fav11, fav12, oheň 2, ohně 2, ohni 2, oheň dva, ohniv*
  dvojk*
fire_two game: >-
  fav5, fire 2, fire2, 2 fire, fire two, two fire, fire favor, fire favour, fire tile |
  fav5, oheň 2, ohně 2, ohni 2, oheň dva, ohniv* dvojk*, ohniv*, ohněm 2, oheň dvojk*
scoring_tile: >-
  scoring tile, round tile, round scoring, score tile, score1, score2, score3, score4, score5, score6, score7, score8,
  score9 |
  bodovací destič*, destič* kola, bodování kola, score1, score2, score3, score4, score5, score6, score7, score8,
  score9, bodovac*, bod* za kolo
pass: pass, passes, passed, passing | pas, pasu, pasem, pasov*, pasuj*, pasn*, zapas*, odpas*, vypas*, pass*, pasl*
last_round: >-
  last round, final round, round 6, round six, sixth round, 6th round, r6, last pass, final pass, last time |
  poslední* kol*, šest* kol*, 6 kol*, kol* 6, závěrečn* kol*, poslední* pas*, naposled*
game_end: >-
  final scoring, end of game, game end*, endgame, end game, end scoring, final score*, at end, game is over, final
  count, final tally, game over, about to end |
  závěrečn*, závěr*, konci hry, konce hry, konec hry, na konci, finál*, koncov*, po hře, konečn*, dohrá*, hra končí
scoring: scoring | bodování*
area: >-
  area, areas, network*, cluster*, group, groups, territory, territories, region*, chain*, blob*, island*, empire,
  clump* |
  oblast*, území*, síť, sítě, síti, sítí, skupin*, shluk*, ostrov*, region*, říše, říši, chuml*
largest: largest, biggest, longest network, bigger, larger, second largest | největš*, větší*, nejrozsáh*
out_of_turn: >-
  out of turn, outside turn, outside of turn, off turn, not turn, else turn, elses turn, opponent turn, other player
  turn, another player turn, any time, anytime, whenever |
  mimo tah, nejsem na tahu, nejsem na řadě, tahu soupeř*, soupeřov* tah*, cizí* tah*, kdykoli*, hraje soupeř, hraje
  někdo
bracket: bracket*, parenthes*, text, wording, note | závor*, text*, píše, poznám*
phase: phase | fáz*
setup: >-
  setup, set up, initial placement, start of game, starting dwelling, starting house, initial dwelling, first house,
  first dwelling, snake |
  začátku hry, rozestav*, úvodn*, příprava, přípravě, přípravu, první* domk*, první* domek, první* barák*, počáteční*,
  startovní*, rozmisť*, rozmíst*, připrav* hr*, hadem
win: win, wins, winner | vyhr*, vítěz, vítězí
put: throw | hodím, hodit, hodí, plácn*

# ---- Parts of a round, and abilities by their own names ----
round_end cult_bonus: >-
  end of round, end round, round end*, after round, round over |
  konci kola, konce kola, konec kola, po kole, po skončení kola, končí kolo, kolo končí
cleanup round_end: >-
  between rounds, cleanup, clean up, reset*, refresh*, reopen* |
  mezi koly, úklid*, uklíz*, reset*, obnov*, uvoln*, sundá*
special_action: >-
  special action, octagon*, orange action, stronghold action |
  speciální akc*, zvláštní akc*, osmiúheln*, oranžov*, akc* pevnosti
double_turn magicians stronghold game: >-
  double turn, double move, double action, actc |
  dvojtah*, dvojit* tah*, dvojit* akc*, actc
alchemists stone game: philosopher* | mudrc*
darklings ordain game: ordain*, ordination | vysvěc*
dig_track digging: >-
  spade track, shovel track, exchange track, dig track, digging level, dig level, upgrad* dig*, upgrad* spade*,
  upgrad* shovel*, advanc* dig*, improv* dig*, spade upgrade*, shovel upgrade*, dig upgrade*, cheaper spade*, spade*
  cheaper |
  vylepš* kopání, vylepš* lopat*, vylepš* rýč*, stupnic* lopat*, lepší lopat*, lepší rýč*, zlevn* lopat*, upgrad*
  kopání, úrov* kopání, levnější lopat*
carpet: carpet* | kober*

# ---- Tiles by code and by what is printed on them ----
fav1 plain_favor favor game: fav1, fire 3, fire three | fav1, oheň 3, oheň tři, oheň trojk*
fav2 plain_favor favor game: fav2, water 3, water three | fav2, voda 3, vodu 3, voda tři, vod* trojk*
fav3 plain_favor favor game: fav3, earth 3, earth three | fav3, země 3, zemi 3, země tři, zem* trojk*
fav4 plain_favor favor game: fav4, air 3, air three | fav4, vzduch 3, vzduch tři, vzduch* trojk*
fav5: fav5, fire 2, fire2, fire two | fav5, oheň 2, ohně 2, ohněm 2, oheň dva, oheň dvojk*, ohniv* dvojk*
fav6 plain_favor favor game: fav6, water 2, water2, water two | fav6, voda 2, vodu 2, vody 2, voda dva, vod* dvojk*
fav7 plain_favor favor game: fav7, earth 2, earth2, earth two | fav7, země 2, zemi 2, země dva, zem* dvojk*
fav8 plain_favor favor game: fav8, air 2, air2, air two | fav8, vzduch* 2, vzduch dva, vzduch* dvojk*
fav9 plain_favor favor game: fav9, fire 1, fire1, fire one | fav9, oheň 1, ohně 1, oheň jedn*
fav10 scoring_favor favor game: >-
  fav10, water 1, water1, water one |
  fav10, voda 1, vodu 1, vody 1, vodou 1, voda jedn*, vodu jedn*
fav11 scoring_favor favor game: fav11, earth 1, earth1, earth one | fav11, země 1, zemi 1, země jedn*, zemi jedn*
fav12 passing_tile favor game: fav12, air 1, air1, air one | fav12, vzduch* 1, vzduch* jedn*
passing_tile: bon6, bon7, bon9, bon10 | bon6, bon7, bon9, bon10
town_tile town tile game: >-
  town tile, town token, town marker, city tile, tw1, tw2, tw3, tw4, tw5, tw6, tw7, tw8 |
  destič* měst*, žeton* měst*, městsk* destič*, městsk* žeton*, destič* za město, tw1, tw2, tw3, tw4, tw5, tw6, tw7,
  tw8
