# How players word things in any game, for `ask`. docs/asking.md gives the format.
# concept: English words | Czech words

# Dropped first, so that "end of the round" is the phrase "end of round".
filler: >-
  the, a, an, my, your, his, her, their, its, our, s, t, ve, m, d, ll, re, please, actually, really, exactly, hey,
  guys, um, ok, okay, basically, quick question, question |
  se, si, mi, mně, mě, můj, moje, moji, mojí, mého, mém, mému, mým, mých, mými, mé, mou, svůj, svoje, svoji, svojí,
  svého, svém, svému, svým, svých, svými, své, svou, ten, ta, to, ty, tu, toho, tom, tomu, tím, té, tou, těch, těm,
  těmi, prosím, vlastně, přesně, hele, jako, teda, tedy, vůbec, fakt, dotaz, ahoj, ok, oukej
# Dropped after phrases have been found.
stop: >-
  i, you, he, she, it, we, they, me, him, them, us, is, are, am, was, were, be, been, being, do, does, did, doing,
  have, has, had, having, can, could, may, might, will, would, shall, should, to, of, in, on, at, for, with, by, as,
  and, or, but, if, so, that, this, these, those, there, here, what, which, who, whose, how, when, why, then, than,
  from, into, onto, about, up, out, allowed, allow, legal, legally, possible, able, rule, rules, rulebook, faq, true,
  right, correct, let, lets, thing, something, some, go, goes, going, went, want, wants, say, says, said, friend,
  wife, brother, think, thinks, now, like, kind, way, well, yes, whether, because, since, also, too, very, such,
  anyone, someone, somebody, guy, people, play, playing, played, game, make, makes, made, happen, happens, happened,
  mine, yours, theirs, ones, even, though, although, while, still, work, works, fine, try, trying, sure, wondering,
  know, tell, explain, im, ive, whats, hes, thats, off, down, yet, ever, else, permitted, case, situation, stuff,
  myself, given, done, for good, mini expansion, bga, online, app, simply, always, rather, anything, quickly, really,
  wanna, gonna, dunno, become, becomes, lot, bit, whom, sit, sits, sitting, lying, lies, thanks, cheating, ago, today,
  should i get, should i pay, should i lose, should i score, should i have, should i do, should i roll, should i
  receive, should i gain, should i be, should we do, come, comes, came, until, moment, ready, real, good for, is good
  for, result, fast, slow, close, closed, hand, hands, ran, number |
  a, i, ale, nebo, anebo, či, že, aby, abych, abychom, když, pokud, jestli, jestliže, zda, li, kdyby, kdybych, by,
  bych, bys, bychom, je, jsou, jsem, jsi, jsme, byl, byla, bylo, byli, byly, být, bude, budu, budou, mám, máš, má,
  máme, mají, mít, měl, měla, měli, můžu, mohu, můžeš, může, můžeme, můžou, mohou, mohl, mohla, mohli, mohly, smím,
  smí, smějí, smíš, smíme, lze, jde, dá, možné, povoleno, povolené, dovoleno, legální, v, ve, na, do, z, ze, s, k, ke,
  ku, o, u, od, za, pro, při, po, co, čím, čem, čeho, kdo, komu, koho, jak, jaký, jaká, jaké, jakou, jakém, jakým,
  který, která, které, kterou, kterém, kterým, kterého, kteří, kterých, kdy, proč, tam, tady, sem, tak, pak, teď, já,
  on, ona, oni, ho, jej, ji, jim, jich, jeho, její, jejich, mu, něj, něm, ně, ní, ním, nich, nimi, němu, nám, nás,
  nějaký, nějak, něco, někdo, někde, někam, chci, chce, chtěl, hraju, hraji, hraje, hrajeme, hrát, hra, hry, hře, hru,
  pravidlo, pravidla, pravidel, pravidlech, podle, říká, tvrdí, kamarád, kámoš, manželka, brácha, pravda, ano, jo,
  taky, také, též, ještě, přesto, přestože, protože, stane, děje, dělá, dělat, udělat, udělám, udělá, funguje,
  fungují, fungovat, třeba, tohle, toto, tento, tato, tenhle, takže, pořád, stále, prostě, případě, pomocí, díky, mne,
  mnou, sobě, sebe, ať, jít, jdu, stát, tomhle, někomu, někoho, něčím, něčeho, něčí, nějakou, nějaké, nějaká,
  nějakého, některý, některou, některé, některá, nima, stojím, stojí, kvůli, klidně, honem, rychle, vždy, vždycky,
  než, až, tamhle, támhle, odtamtud, tuhle, tahle, tyhle, kterej, jakej, nějakej, prej, prý, no, zrovna, teprve,
  správně, projde, podvod, půjdu, půjde, chtěla, chceš, nechci, leží, sedí, je jedno, jemu, mezi, nimž, něho, vám,
  vás, mohlo, řekl, říct, vede, vedou, pod, nad, tvrdím, hotový, samotný, dělají, umí, umějí, zahraju, zahraje,
  zahrát, zahrál, nebude, nebudu, pořádku, stihnu, stihne, pryč, jejíž, jehož, šlo, šla, udělal, udělala
not: >-
  not, no, without, never, cannot, cant, dont, doesnt, didnt, isnt, arent, wont, havent, couldnt, nothing, none,
  neither, nor, unable, nowhere, zero, nobody, no one |
  ne, bez, aniž, není, nejsou, nejsem, nemám, nemá, nemají, nemůžu, nemůže, nemohu, nemůžou, nelze, nejde, nic, žádný,
  nikde, nikam, nikdy, ani, nesmím, nesmí, nikdo, nikoho, nikomu, žádn*

# ---- Questions that no rule answers ----
off_topic: >-
  catan, monopoly, chess, risk, carcassonne, gaia, age of innovation, terra nova, scythe, agricola, dominion,
  wingspan, gloomhaven, terraforming mars, ticket to ride, through ages, 7 wonders, seven wonders, poker, scrabble,
  uno, pandemic, azul, splendor, brass, everdell, ark nova, spirit island, twilight, warhammer, hearthstone, magic
  gathering, mtg, dnd, dungeons, minecraft, checkmate, en passant, rook, bishop, robber, mortgage, jail, offside,
  football, soccer, civ 6, civ 5, civ vi, civ v, civ6, civ5, civilization 6, civilization vi, civilization 5,
  civilization v, video game, pc, computer, steam deck, on steam, xbox, android, iphone, ipad, download, expansion*,
  dlc, promo, kickstarter, solo, automa, solitaire, amazon, shop, in store, discount code, euros, dollars, retail, in
  print, reprint, publisher, published, released, designer, designed, author, artist, sleeve*, insert box, organizer,
  organiser, big box, paint*, buy game, buy this game, game cost, buy copy, replacement, warranty,
  championship, rating, review*, youtube, video, tutorial, weather, recipe, pizza, movie, kids, children, year old,
  years old, minutes, hours, playtime, long does game, long is game, time limit, teach*, translation, edition,
  castling, out of check, in check, knight, house rule, variant, variants, made of, illustrat*, refund, award winning, viticulture, play online, cribbage, history, historical*, real life, pawn, queen, king, hotel, longest road, settlers, lend, loan, undo, timer,
  order online, price of game, second hand, lost piece, missing piece, missing token, player count, multiplayer,
  password, login, account, mod, mods, patch, cheat code, difficulty level, deity, take back move, wheat, sheep,
  phone, tournament*, bgg, joke, poem, dinner, beer, cook |
  catan*, katan*, osadníci z, osadnících, monopol*, šachy, šachu, šachách, šachů, rošád*, risku, carcas*, karkas*,
  gaia, věk inovací, dominion*, agricol*, scythe, na křídlech, mars, marsu, bang, bangu, dostih*, člověče, prší,
  mariáš*, poker*, žolík*, kanast*, scrabbl*, dixit*, pexes*, fotbal*, hokej*, ofsajd*, civ 6, civ 5, civilizace 6,
  počítač, počítači, počítačov*, mobil*, appk*, stáhnout, rozšíření*, datadisk*, expanz*, sólo*, automa, eshop*, e
  shop*, kč, koupit hru, hru koupit, hra koupit, koupím hru, stojí hra, hra stojí, prodává, sehnat, seženu,
  bazar*, vydavatel*, vydal*, vyšla, vyšlo, autor*, navrhl, vymyslel, obaly, obalů, insert*, nabarv*,
  náhradní, reklamac*, mistrovství, recenz*, video*, počasí, recept*, vařit, uvař*, film*, děti, dítě, dětmi, minut,
  hodin, trvá hra, hra trvá, trvá partie, partie trvá, časový limit, kolika let, překlad*, češtin*, edice, vydání,
  pěšec, pěšce, dáma, dámu, střelec, hotel*, zloděj*, vrátit tah, vzít tah, heslo, účet, účtu, objedn*, e shop, pokru,
  silnic*, koněm, kůň, půjčit, půjčím, půjčka, telefon*, turnaj*, vtip, večeř*, pivo, pivem, jízdenk*,
  variant*, domácí pravidl*, ilustr*, histori*, deskovk*, jezdec, jezdc*, referát*, praze, praha, vánoc*, osadnic*, gaie, gaiou, gaii
advice: >-
  strateg*, tips, tip, advice, advise, recommend*, best, worst, strongest, weakest, optimal*, overpowered, op, tier
  list, beginner*, newbie*, opening for, opening with, openings, worth it, worthwhile, worth building, worth going, worth taking, good
  idea, is better, better to, better than, smart, wise, easiest, counter pick, meta, balanced, fun, favorite,
  favourite, how to win, prioriti*, focus on, rush, rushing, which should i, should i pick, should i choose, should i
  go for, should i build first, underpowered, viable, should i, should we, is it worth, any good, play against, how to
  play, how to beat, how do i win, stronger than, too strong, weak faction, average score, typical score, better for,
  better with, better first, pros, experts, decent, worth playing, is good, are good, how good, good opening, good
  faction, good leader, good move, good choice, good score, good pick, good start, overrated, smarter, good plan,
  waste of time, pay off, aim for, get better at, should i take, that bad, how would you,
  would you do, would you pick, mistakes, mistake to, hints, trick to, efficient*, most useful, most powerful, most valuable, most value, how important, most important,
  win rate, typical*, clever, ideal, good with, experienced, tactic*, strong combo, good combo, strong play, good player, should i have after |
  strategi*, takti*, tip, tipy, doporuč*, nejlepší, nejlíp, nejlépe, nejhorší, nejsilnější*, nejslabší*, optimál*,
  začátečn*, nováč*, vyplatí, se vyplácí stavět, výhodn*, nejvýhodn*, je lepší, lepší je, lepší než, radši, raději, má cenu, má
  smysl, zahájení, otevření, vyvážen*, zábavn*, jak vyhrát, oblíben*, nejsnaz*, nejjednoduš*, soustředit, poraďte,
  poradíš, poradit, jak hrát, jak nejlépe, průměrn*, silnější než, moc siln*, lepší rasa, lepší vůdce, mám spíš,
  rozumn*, chytr*, hrát proti, slušn*, hodí k, nejvíc hodí, je dobr*, jsou dobr*, dobr* nápad*, dobr* ras*, dobr*
  tah*, dobr* volb*, oplatí, stojí za to, ideáln*, poraď, co platí na, jak bys, mám jít, špatn* ras*, nejrychlej*,
  nejsnáz, co bys, nějak* rad*, nejdůležit*, nejefektiv*, nejužiteč*, přesílen*, si mám vzít, mám vzít, mám vybrat,
  mám zvolit, mám hrát, mám zaměřit, dobr* div*, dobr* výsled*, tak slab*, hodí proti, zahrát dobře, hrát dobře

# ---- Numbers and amounts ----
one: >-
  1, one, single, once |
  1, jeden, jedna, jedno, jednu, jednoho, jednom, jedné, jedním, jednomu, jednou, jedin*, jedničk*, sám, sama
two: >-
  2, two, both, double, twice, pair, second |
  2, dva, dvě, dvou, dvěma, oba, obě, obou, oběma, dvojk*, druh*, dvakrát, dvojit*, dvojc*
three: 3, three, third, triple, thrice | 3, tři, tří, třech, třem, třemi, trojk*, třetí, třikrát, trojc*
four: 4, four, fourth | 4, čtyř*, čtvrt*
five: 5, five, fifth | 5, pět, pěti, pětk*, pátý
six: 6, six, sixth | 6, šest*
seven: 7, seven | 7, sedm*
eight: 8, eight | 8, osm*
several: >-
  several, multiple, more than one, more than once, two, 2, both, twice, second, double, multi, more, various, each of
  |
  více, víc, vícero, několik*, vícekrát, víckrát, dva, dvě, dvou, dvěma, 2, oba, obě, obou, dvakrát, druh*, podruhé
amount: how many, how much, number of, amount | kolik*, počet, množství
maximum: >-
  max, maximum, at most, limit*, cap, capped, up to, most, more than |
  maxim*, max, nejvýš*, nejvíc*, limit*, omez*, nanejvýš, strop, víc než, více než
minimum: minimum, min, at least, enough, suffice*, sufficient | minim*, aspoň, alespoň, nejméně, stačí, stačil*
all: >-
  all, every, everything, whole, entire, full amount, fully, completely, each, everyone, everybody |
  všech*, všem*, vše, celý, celou, každ*, úplně, komplet*, všichni, všichn*
only: only, just, merely, solely, purely | jen, jenom, pouze, čistě
part: >-
  part, partial*, partly, less, fewer, some of, portion, half, halfway, smaller, lower amount |
  část*, méně, míň, menší, půlk*, polovin*, trochu, napůl
same: same, identical, duplicate* | stejn*, totéž, tentýž, téhož, tomtéž, témže, též pole, samé, samý, samého, samém
other: >-
  other, another, different, else, elsewhere, separate*, somewhere else |
  jin*, další*, různ*, ostatní*, oddělen*, zvlášť
any: >-
  any, anywhere, whichever, whatever, wherever, freely, arbitrary |
  libovoln*, jakýkoli*, jakoukoli*, jakékoli*, kamkoli*, kdekoli*, kterýkoli*, kterékoli*, kteroukoli*, všude
again: >-
  again, repeat*, every time, each time, over and over, second time, farm*, reuse*, multiple times, several times,
  twice, keep on, repeatedly, rescor*, reusable, in row |
  znovu, znova, opakov*, opět, zase, zas, pokaždé, podruhé, vícekrát, víckrát, dokola, farm*, dvakrát
split: >-
  split*, divide*, spread*, distribut*, share, scatter* |
  rozděl*, rozlož*, rozhod*, rozház*, rozmíst*, dělí, dělit, rozprostř*

# ---- Time ----
turn: turn, move of mine | tah, tahu, tahem, tazích, tahů, na řadě
round: round | kolo, kola, kole, kol, kolem, kolech
action: action | akce, akci, akcí, akcích, akcemi, akční
order: >-
  order, sequence, which first, resolution, ordering, resolve first, resolves first, resolved first, sequenc* |
  pořadí*, sled, vyhodno*, posloupn*, řeší, vyřeš*
before: >-
  before, first, prior, earlier, beforehand, already |
  před, předtím, dřív*, nejdřív*, nejprve, napřed, první, prvn*, předem, už, již
after: after, afterwards, later, next, subsequent*, following | potom, poté, následn*, později, příští*, pak
during: during, middle of, mid, midway, in between, meanwhile | během, uprostřed, průběhu, mezitím
at_once: >-
  immediate*, right away, at once, instantly, straight away, in time, same time, simultaneous*, straight, just built,
  just placed, same moment |
  hned, ihned, okamžit*, rovnou, najednou, zároveň, současně, naráz, včas, právě, vzápětí
start: start*, begin*, initial* | začát*, začín*, začít, začn*, start*, počáte*
finish: >-
  stop, stops, stopping, end, ends, ending, ended, finish*, halt |
  skonč*, konč*, zastav*, přest*, ukonč*, konec, konci, konce
last: last, final | poslední*
new: new, newly, fresh*, just built, just placed | nový, nová, nové, novou, nového, novém, nově, novým, čerstv*

# ---- What players do ----
need: >-
  need*, require*, must, have to, has to, necessary, mandatory, forced, obliged, compulsory, condition, optional |
  potřeb*, musí*, muset, nutn*, povinn*, vyžad*, podmín*
gain: >-
  get, gets, getting, got, gain*, receiv*, earn*, give, gives, gave, reward*, collect*, obtain*, entitled, grant*,
  award*, benefit, prize*, loot, payout* |
  dostan*, dostáv*, dostal*, dostat, získ*, zisk*, odměn*, nárok, dává, dávají, přines*, přináš*, obdrž*, náleží,
  vynáš*, vynes*, chodí
take: >-
  take, takes, taking, took, taken, grab*, pick up, accept*, draw, picked up, claim, claiming, claimed, pocket |
  vzít, vezm*, vzal*, vem*, beru, bere*, brát, bral*, sebr*, seber*, přijm*, přijí*, sbír*
use: use, uses, used, using, apply, applies, activat*, trigger* | použ*, využ*, uplatn*, aktiv*, spust*, spouš*, aplik*
put: >-
  put, puts, putting, place, places, placed, placing, placement, drop*, lay, plop* |
  dát, dám, dávám, dal, dala, polož*, poklád*, umíst*, umisť*
build: >-
  build, builds, built, construct*, erect*, settle |
  postav*, stavět, stavím, staví, stavíš, stavíme, stavěl*, stavěn*, stavějí, stavba, stavbu, stavbě, vybud*, zbud*,
  bydl*
pay: >-
  pay, pays, paying, paid, payment, cost*, price, spend*, spent, expensive, fee, afford, set me back, damage |
  platí*, platit, platil*, platb*, plac*, zapla*, cena, cenu, ceny, ceně, stojí mě, utra*, útrat*, stojí, stál, stálo,
  stát mě
amount pay: how expensive | kolik stojí
cheaper: cheap*, discount*, half price, reduc* | levn*, slev*, zlevn*, sníž*, sniž*
add: >-
  add, adds, adding, added, additional, extra, top up, topping up, plus, supplement*, buy, buying, bought, purchase*,
  combine*, boost*, increase*, raise, chip in, difference in, add up, stack up, cover difference, cover rest |
  přid*, přič*, přihod*, připl*, dopl*, dokoup*, dokup*, přikoup*, přikup*, koupit, navíc, kombin*, zkombin*, zvýš*,
  zvyš*, navýš*, dorovn*, sčít*, sečt*, sečíst, koupím, koupí, kupu*, kupov*
choose: >-
  choose*, chose*, choice, pick, picks, decide*, select*, option, options |
  vybr*, vyber*, vybír*, výběr*, zvol*, volb*, rozhodn*, určit
count: >-
  count, counts, counted, counting, considered, treated, calculat*, comput*, work out, figure out, determine*, measur*
  |
  počít*, započ*, spočít*, vypoč*, výpoč*, považ*, měří
return: return*, back, give back, hand back | vrát*, vrac*, zpět, zpátky, návrat*, odevzd*
lose: >-
  lose, loses, losing, lost, forfeit*, gone |
  ztra*, ztrát*, přijdu o, přijde o, přijít o, přišel o, nepřišel, propad*, přijdeš o, přišla o
keep: >-
  keep, keeps, kept, stay*, remain, remains, leave, leaves, leaving, save, saving, store, hold, holds, hang on, carry
  over, bank, stockpil* |
  zůst*, nech*, ponech*, schov*, ušetř*, drž*, střád*, šetř*, ulít, vydrž*, přenáš*
mean: mean, means, meaning, meant, defin*, what counts as | znamen*, myslí, míněn*, definic*, význam*
difference: difference, differ, versus, vs, distinction | rozdíl*, liší
block: block*, prevent*, obstruct*, in way, hinder*, obstacle | blok*, zablok*, překáž*, vadí, zabrán*
skip: skip*, jump*, hop, leap*, bypass* | přesk*, skoč*, skák*, vynech*
ability: abilit*, special power, faction power, perk, trait, special | schopnost*, vlastnost*, speciál*, abilit*
tie: >-
  tie, ties, tied, tiebreak*, equal*, even score, same total, same score, same number, same result, draw, dead even,
  even in, drawn, level, level with |
  remíz*, shod*, nerozhod*, stejně, nastejno, plicht*, rovnost*, vyrovn*, stejně vysoko
supply: supply, reserve, stock, pool | zásob*, bank, banku
free: free, for nothing, gratis | zdarma, zadarmo, grátis, bezplat*

# ---- The table ----
hex: >-
  hex, hexes, hexagon*, space, spaces, spot, square, field, cell, location, land, plot |
  pole, poli, polí, polem, polích, políč*, hex*, šestiúheln*, místo, místa, míst, místě
terrain: terrain*, landscape, ground | terén*, krajin*, povrch*
adjacent: >-
  adjacen*, next to, beside, touch*, border*, neighboring, neighbouring, next door, alongside, near, nearby,
  bordering, right next to, right beside |
  sousedí*, sousedn*, sousedst*, sousedit, sousedil*, vedle, dotýk*, dotek*, přileh*, přiléh*, hranič*, poblíž,
  blízko, hned vedle
across: >-
  across, over, through, cross, crosses, crossing, other side, far side, beyond, behind, via, past |
  přes, skrz*, druhé straně, druhou stranu, napříč, překroč*
opponent: >-
  opponent*, enemy, enemies, rival*, other player, another player, someone else, other people, foreign, hostile |
  soupeř*, protihráč*, spoluhráč*, protivní*, nepřítel*, nepřátel*, cizí*, jiný hráč, jiného hráče, jinému hráči
own: own, friendly, allied | vlastní*, spojeneck*, přátelsk*
player: player | hráč*
far: >-
  far, farther, further, distant, distance, away, remote, range, apart, spacing, gap |
  dál, dále, dalek*, vzdál*, dostřel*, ob, zadní, mezer*
direction: direction*, clockwise, counterclockwise, anticlockwise, which way, either way | směr*, kudy
empty: empty, vacant, unoccupied | prázdn*, volný, volné, volná, volném, volnou, volných, neobsazen*
occupied: occupied, filled, full, crowded | obsazen*, zabran*, zaplněn*, plný, plná, plné, plno, plnou, plných
where: where | kam, kde, odkud
map: map, board | mapa, mapu, mapě, mapy, plán, plánu
nine: 9, nine, ninth | 9, devít*, devět, devát*

# ---- What is asked ----
when: when, what point | kdy, odkdy
box: box | krabic*
who: who, whose | kdo, komu
often: >-
  often, how many times, per round, per turn, once round, once per, each round, every round, every turn |
  často, kolikrát, za kolo, každ* kol*, každ* tah
forever: >-
  permanent*, forever, for good, rest of game, whole game, ever |
  napořád, navždy, natrvalo, trval*, nadobro, cel* hru
what_is: >-
  what does, what is, what do, what are, how does, explain |
  co je, co dělá, co dělají, co umí, co znamená, co dává, jak funguj*, k čemu
lack: >-
  short, debt, owe, owing, credit, not enough, not afford, lack*, missing |
  chybí, chyběj*, scház*, dluh*, dluž*, sekeru, sekyru, nemám dost, nemám na
negative: negative, below zero, minus, below 0 | mínus*, záporn*, pod nul*
down: down, lower, downgrad*, backward*, demot* | dolů, níž, couv*, kles*, nižší*
waive: give up, waive*, forgo, pass up | vzdát, vzdám, zřeknout, zříct
quit: >-
  quit*, drop out, drops out, dropped, resign*, leave game, leaves game, left game, go home, timed out, concede* |
  odejd*, odešel, odešla, odpad*, opust*, vzdal*, hru vzdát, vzdát hru, domů
spite: annoy, spite, ruin, spoil, screw*, deny, sabotag* | natruc, naschvál, zavař*, naštv*, uškod*
extend: >-
  extend*, expand*, longer, grow*, grew, grown, huge |
  prodlouž*, prodluž*, rozšíř*, rozšiř*, expand*, narost*, rozrost*, rozrůst*, zvětš*
round_off: round up, round down, rounded, rounding | zaokrouhl*
against: against | proti
exhausted: >-
  run out, ran out, runs out, none left, no more, all used, used up, used all, sold out |
  došl*, došel, nezbyl*, nezbýv*, vyčerp*
reserve: reserved, reserves, belong*, snatch*, steal*, snipe* | rezerv*, vyfouk*, patří
