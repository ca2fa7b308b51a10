# The words of moves in any game. docs/words.md gives the format.
# kind or kind=value, then the lexicon's concepts whose words it takes too: English words | Czech words

# ---- Words that cannot change a move ----
filler filler stop new at_once only: >-
  the, please, now, is, are, do, does, player, of, s, up, x, just, quick, quickly, right away, straight, directly,
  simply, alright, all right, fine, cool, good, great, sure, hmm, uh, oh, yeah, yep, lol, thanks, maybe, perhaps,
  guess, think, reckon, gonna, going to, go ahead, go ahead and, let me, your turn, for my turn, on my
  turn, my move, turn is, move is, this move, that move, valid, legit, kosher, ok, okay, right now, finally, anyway,
  anyhow, little, small, big, nice, lovely, shiny, old, brand, vacant, about to, plan, plans, decide, decides,
  decided, is that right, am i right, that one, this one, that is it, that is all, done, here, folks, mate, normal,
  normally, regular, usual, as usual, plain old, myself, itself, themselves, still, yet, per, each, every, way, no
  problem, or not, or no, yes or no, right or wrong, why not, isnt it, is it not, dont i, in total, total, altogether,
  currently, at the moment, got to, have to, has to, necessary, enough, worth, argue, arguing, settle this, dispute,
  question, help, out, whole, exactly, a bit, reachable, argument, disagree*, debate, settle a bet, hi, hello, sorry,
  wonder if, wondering if, check, rules say, according, board game, lonely, lone, sole, at all, anymore, left over,
  within, much, plenty, lots, loads, tons, surely, obviously, definitely, happily, all the way, time for, time to,
  from me, hang on, hold on, for now, for me, after all, of course, no way, no worries, right, nah, yes, next door,
  from here, from there, in one go, at once, same time, reckons, swears, told, thought, said, honestly, seriously,
  bro, dude, man, pls, plz, thx, if i can, if possible, if thats ok, if that is ok, if i may, or what, any problem,
  anything wrong, wrong with, whats wrong with, is that wrong, who is right, whos right, in that case, as planned,
  something like, kinda, sort of, a go, give it a go, proper, fresh, mighty, precious, trusty, poor, stupid, damn,
  bloody, pesky, cheap, on my own, by myself, this time, for once, and stop there, and stop, and thats it, nothing
  more to do, nothing else to do, nothing left to do, nothing else, nothing more, not worth it, no choice, why on
  earth, no idea, not sure, dont know, dont think, dont see why, quick one, easy one, another question, one question,
  simple question, one thing, arguing about, opponent says, neat, whatever, lets, let us, object, mind, minds, so far,
  in hand, in my hand, on hand, to my name, lying around, at present, presently, apparently, supposedly,
  literally, barely, merely, somehow, eventually, immediately, instantly, anyways, alrighty, okey, yup, yea, ya, hmmm,
  erm, umm, wow, oops, ugh, haha, cheers, guys, everyone, everybody, situation, scenario, verdict, ruling, referee,
  judge, correct, true, cheating, too expensive, too pricey, expensive, pricey, costly, sounds good, good enough, as i
  said, for sure, for real, of mine, at last, dont mind if i do, why wouldnt, dont you think, dont they, doesnt he,
  doesnt it, cant i, what do you think, what do you say, what happens, how about, what about, tile says, faction,
  race, civ, civilization, civilisation, new dawn, a new dawn, terra mystica, regardless, full, atm, rn, tbh, imo, fyi, afaik,
  basically, actually, technically, officially, suddenly, belatedly, retroactively, on purpose, deliberately, for fun,
  dont ask why, dont ask, nothing but, short on cash, himself, herself, ourselves, personally, sadly, unfortunately,
  luckily, clearly, certainly, probably, absolutely, entirely, precisely, straightaway, tonight, open, pending,  claims he, claims she, claims they, claims that, meanwhile, does it add up, does that
  add up, add up, jump in, jumps in, say no way, none elsewhere, nothing elsewhere, none in the others, playing a new
  dawn, playing new dawn, playing terra mystica, playing civ, playing civilization, totally, completely, all good, in
  one turn, in a single turn, seems, too far, far, i know, all they have, all i have, all he has, all she has,
  remember*, realis*, realiz*, notice*, as it is, as is, as things stand, by force, worth of, btw, phase, agreed,
  first time, for the first time, who, which, ready to use, ready to spend, for next round, for the next round, i e,
  to spare, to use up, thats all, that all, all from me, all for me, thats all from me, yo, lmao, or nah, r |
  si, se, ho, jej, ji, to, te, té, něm, něj, ní, prosím, teď, teďka, hned, rovnou, přímo, hráč, hráče, hráčem, x, tak,
  no, jo, hele, hm, dobře, dobrý, fajn, super, asi, snad, možná, radši, konečně, vole, kluci, lidi, tah, tahu, tahem,
  můj tah, v pořádku, v pohodě, v poho, podle pravidel, hotovo, to je vše, to je všechno, nebo ne, že jo, že ano, viď,
  proč ne, normálně, normální, obyčejně, klasicky, pěkně, hezky, malý, malou, velký, velkou, volné, volný, volným,
  nový, novej, tomu, k tomu, tim, toho, tohohle, tamto, tamten, ten, tenhleten, co, každ*, celkem, dohromady, zatím,
  momentálně, aktuálně, musím, musí, stačí, sebou, zkusím, trochu, kousek, ok, nej, čímž, tím pádem, hádáme, hádka, rozhodnutí,
  spor, dobrý den, zdravím, čau, myslím, myslí, dost, hodně, spoust*, akorát, pouh*, samozřejmě, určitě, prosímtě,
  jasně, jasný, díky, dík, děkuju, moment, počkat, počkej, počkejte, pls, prosim tě, no nic, nevadí, co myslíte, kdo
  má pravdu, má pravdu, mám pravdu, je to tak, nebo co, nebo jak, není problém, bez problému, pro jistotu, pro
  začátek, tentokrát, zároveň s tím, najednou, jedním tahem, v jednom tahu, jedním vrzem, odtud, odtamtud, tudy,
  čistě, úplně, parádní, pěknej, pěknou, krásn*, zatracen*, blbej, blbý, chlapi, pánové, holky, sakra, vážně, opravdu,
  skutečně, postavenou, postavený, postavené, postaveno, postavenej, vylepšenou, vylepšený, vylepšené, pokud to jde,
  jestli to jde, jestli můžu, neměl* by*, nic víc, nic jiného, nic jinýho, nic dalšího, už nic, nestojí to za to,
  nevím, nejsem si jist*, nemám co dělat, a dost, a konec, a hotovo, a nic víc, je to drah*, moc drah*, to je drah*, v
  ruce, po ruce, k dispozici, prý, prej, údajně, zrovna, právě, teprve, stále, pořád, furt, nyní, ovšem, přece, přeci,
  jakože, na příští kolo, do příštího kola, pro příští kolo, víc nemám, sousední*, vedlejší*, osaměl*, visí, dodatečně, zpětně, schválně, naschvál, náhodou, bohužel,
  naštěstí, teoreticky, vlastně, evidentně, zjevně, naprosto, přesně, sám, sama, sami, samy, osobně, dneska, dnes,
  blbost, nesmysl, smůl*, jinak, mezitím, samé, stejně, jinde nic, měl, měla, měli, hrajeme terru,
  hrajeme civilizaci, hrajeme nový úsvit, tj, jejím, těma, těmi, venku, vždyť, existuje, takov*, a tím končím, a tím
  to končí, směr, rád, ráda, rádi, rády, moc daleko, daleko, já vím, vím, vzpomn*, vzpomín*, nemám co hrát, nemám už
  co hrát, není co hrát, souhlas, nepodvád*, podvád*, nárok, poprvé, fáze, fázi, teda, tedy, prostě, jednoduše,
  klidně, okamžitě, ihned, fofrem, honem, rychle, rychlej dotaz, otázka, otázku, situace, rozsuď*, rozhodni, poraď*,
  správně, správný, regulérn*, košer, v cajku, oukej, jojo, hmm, ehm, aha, ach, jé, tyjo, tyvole, hehe, přátelé, že
  ne, no ne, nebo snad ne, nebo nemůžu, nebo to nejde, co ty na to, co vy na to, dohaduj*, nemůžeme se shodnout, rasa,
  rasu, rasy, frakc*, národ*, civilizac*, civk*, nový úsvit, sedí to, což, kterou, které, který, která, kteří, ktery,
  kterej, terra, teru, terru, terře, terry, mystic*, ode mě všechno, ode mě vše, za mě všechno, za mě vše, za ně, na
  ně, pro ně, o ně, platí to
me: i, we, me, us, myself, mine | já, mně, mě, mne, mnou, jsem, jsme, my, nás, nám
them: they, him, them, their, theirs | z nich, oni, jemu, mu, jim, jejich
mark=person+them: he, she, his, her, hers | on, ona, jeho, její
mark=person: >-
  friend, buddy, pal, wife, husband, girlfriend, boyfriend, partner, son, daughter, brother, sister, dad, father, mum,
  mom, mother, uncle, aunt, cousin, kid, roommate, colleague, guy, girl, lady, you, your, yours |
  kamarád*, kámoš*, manžel*, přít*, žena, muž, syn, dcera, brácha, bratr, sestra, ségra, táta, mamka, máma, strejda,
  děda, kolega, kolegyně, tvůj, tvoje
mark=rival: >-
  foreign, everyone else, everybody else, the others, other player, another player, the rest of the table, other guy,
  someone, somebody |
  někdo jiný, cizí*, nepřátel*, protivník*, ostatní, všichni ostatní, jiný hráč, druhý hráč, někdo, něčí
mark=too: too, as well, likewise | taky, také, též, rovněž
joint=and+mark=too: so do, so does, so have, so has |
joint=and+mark=too+me: so do i, so have i, so am i, so did i, so is mine, so does mine |
as: i am, im, we are, as, playing as, i play as, i am playing, im playing | hraj* za, hraj* s, jsem za, jako, jakožto
can: >-
  can, could, may, trying, id like, d like, cant, cannot, couldnt, allowed, able, want, wants, wanna, would like, try,
  tries, legal, possible, is it ok, not allowed, isnt allowed, arent allowed, not able, not legal, not possible,
  illegal, against the rules, forbidden, permitted, may not, can not, intend*, attempt*, wish, wishes, fancy, hoping,
  hope, is that ok, does it work, supposed to, option, any chance, any chance of, chance |
  můžu, mužu, mohu, může, můžeš, můžou, mohou, můžem, můžeme, mohl, mohla, mohli, mohly, smím, smí, smějí, smíme, lze,
  jde to, dá se, šlo by, chci, chce, chtějí, chtěl, chtěla, chtěli, nemůžu, nemohu, nemůže, nemůžou, nemohl, nesmím,
  nesmí, nešlo, možné, povolen*, nejde, nelze, nesmějí, nesměj, smějou, nemohou, není povolen*, není možné, zakázán*,
  proti pravidlům, dovolen*, legální, vadí, projde, půjde to, jde mi, chtěj, chcou, chceme, hodlá*, plánuj*, rád bych,
  ráda bych, může se, smí se, nesmí se, zkouš*, můžete, možnost, právo
have: >-
  have, has, ive, having, had, i got, own a, owns, hold, holds, holding, there is, there are, sit, sits, sat, sitting,
  stands, standing, lies, owning, possess*, live, lives, living, controls, starts with, am on, am at, is sitting, are
  sitting, ive got, has got, have got, theres, left with, down to, only building is, has reached, just reached, have
  reached, shows, reads |
  mám, má, mají, máme, maj, vlastním, držím, drží, stojí, stojím, sedí, sedím, leží, zbývá, zbývají, zbyl*, vlastní,
  máte, zbejv*, zůstal*, zůstáv*, nacház*, stojíme, stojej, sedíme, ležej, bydlí, bydlej, sídlí, ukazuje
me+have: i own, i already own, we own | zbývá mi, zbývají mi, zbyl* mi, zůstal* mi
them+have: they own, they already own |
have+role=at: i live on | bydlím na
mark=person+have: you have, you got | máš
not+have: >-
  havent got, ran out, run out, all gone, ran out of, run out of, am out of, im out of, is out of, are out of, lack,
  lacks, lacking |
  nemám, nemá, nemají, nemáme, nemaj, neměl, neměla, neměli, došl*, nezbyl*, nezbýv*, nezbejv*
space hex: hex, hexes, space, spaces, terrain, ground, patch | pole, poli, polí, terén*, místě, flek*
turn: whose turn | na tahu, na řadě
me+turn: my turn |
first: first, beforehand | nejdřív*, nejprve, napřed, předtím

# ---- Words that join clauses ----
joint=and: >-
  plus the, plus my, and, n, also, while, as well as, in order to, so that, so i can |
  a, i, přičemž, abych, aby, zároveň
joint=then: >-
  then, afterwards, after that, next, so, but, followed by, and then |
  pak, potom, poté, následně, nakonec, ale, zato, jenže, takže, načež
joint=earlier: >-
  if, after, when, once i, because, since, provided, given that, although, though, even though, suppose |
  když, pokud, jestli, jestliže, kdyby, kdybych, protože, jelikož, poté co, přestože, i když
joint=later: before | než, před, předtím než

# ---- Words that a move must account for ----
not: >-
  not, no, no more, never, without, dont, doesnt, didnt, wont, havent, hasnt, isnt, arent, nothing, none, neither,
  nor, nobody, no one |
  ne, bez, aniž, ani, nic, žádn*, nebudu, nebude, nebudou, nechci, nechce, nechtějí, není, nejsou, nejsem, nikdo
doubt: >-
  one of each, second to last, next to last, second last, or, either, instead, except, unless, rather than, undo, take back, half, almost, anywhere, somewhere, elsewhere,
  whichever, swap with, demolish*, tear down, knock down, steal*, donate*, cancel*, last turn, next turn, next round,
  last time, yesterday, more than, less than, fewer, at least, at most, several, wrong, long way, longer way, out of
  turn, someone else, meant, i mean, scratch that, scrap, forget, forgot, avoid*, never mind, nevermind, refuse to,
  refuses to, decline to, declines to, fail to, fails to, abandon*, postpon*, delay*, later, hardly, stop from,
  prevent*, block, blocks, deny, forbid, on second thought, second thoughts, correction, changed my mind, change my
  mind, pretend*, anything but, everything but, apart from, other than, rather not, hold off, give up on, skip
  building, skip digging, might be, may be, could be, one of us, but me |
  předposlední*, nebo, anebo, či, místo, namísto, kromě, zbour*, zboř*, bour*, ukrad*, ukrás*, daruj*, zruš*, půlk*, polovin*,
  kamkoli*, kdekoli*, někam, někde, jinam, jinde, příští*, příště, minul*, více než, víc než, méně než, aspoň,
  alespoň, několik*, oklik*, delší*, mimo tah, pardon, oprava, opravuji, myslel jsem, myslela jsem, chtěl jsem říct,
  zapome*, rozmysl*, vykašl*, kašlu, kašle, seru, vyhn*, vyhýb*, odlož*, odklád*, později, těžko, stěží, sotva,
  zabráním, zabránit, zablokuj*, beru zpět, storn*, mimo, nehodlá*, neplánuj*, jeden z nás, někdo z nás, budu mít, bude mít
all: all, everything, everywhere | všude, všechn*, všech, vše, vším, všemi, všema
all=2: both | obojí, oba, obě, obou, oběma
free free: for free, free of charge, at no cost | zdarma, zadarmo, zadara

# ---- Prepositions and adjectives ----
role=to: to, into, onto, towards, toward, up to, till | do, k, ke
role=at: during, on, at, in, under, inside, upon, on top of | na, v, ve, pod
role=from: from, out of, off, off of | z, ze, od
role=for: for, costing, in exchange for | za, o, pro, výměnou za
role=with: with, using, by, via, thanks to, by means of | s, pomocí, díky
role=between: between | mezi
role=across: across, over, through, past, skipping, beyond | přes, po, skrz*, ob
role=near: >-
  around, next to, beside, near, adjacent, adjacent to, neighboring, neighbouring, bordering, touching, right next to,
  borders on, neighbors with, alongside, close to |
  kolem, okolo, vedle, u, poblíž, sousedící s, sousedí s, sousedí se, sousedí, sousedím s, sousedíme s, hned vedle, v
  sousedství
mark=a: a, an |
mark=available: available, up for grabs, on offer | k mání, v nabídce
mark=now: this turn, in the same turn, on the same turn | ve stejném tahu, v tomhle tahu, v tomto tahu, tenhle tah, tento tah
mark=said: says, say, claims, insists, thinks, objects, protests | tvrdí, říká, říkají, protestuj*, řve, namít*
mark=like: like |
mark=again: again | ještě jednou, zase, znovu, znova, opět
mark=empty: empty | prázdn*
mark=there: there, on it, right there, over there | tam, na něm, kde
mark=own+mark=reflexive: own, its | svou, svý, svoji, svůj, své, svoje, svého, svýho, svým, svých, svém, svými, vlastní*
mark=own: my, our | mou, moji, můj, moje, mého, mýho, mým, mém, mých, mé
mark=more: >-
  a second time, a third time, once more, one more time, more, extra, additional, another, other, second, plus, rest,
  remaining, difference, remainder, leftover, spare |
  podruhé, potřetí, ostatních, ještě, navíc, další*, druh*, zbytek, zbylé, zbylou, zbývající, plus
mark=more+mark=lacking: missing | chybějící
mark=lacking: >-
  need, needs, needed, required, short, shy, down, away, owe, owes |
  potřeb*, chybí, chybějí, chyběj, schází, dlužím
mark=past: already, earlier, previously | už, již, dříve

role=for+number=1: by at least one | aspoň o jedno, alespoň o jedno, aspoň o 1, alespoň o 1
number=0: zero | nula, nule, nulu
number=1: >-
  one, single, once |
  jeden, jedna, jedno, jednu, jednoho, jedním, jednou, jedné, jednom, jedničk*, jedničce, jedin*, první*
number=2: two, twice, double, couple, pair, deuce | dva, dvě, dvou, dvěma, dvouma, dvakrát, dvojk*, dvojce, dvojit*
number=3: three, thrice, triple, third | tři, tří, třech, třem, třemi, třema, třikrát, trojk*, trojce, trojit*, třetí*
number=4: four, fourth | čtyř*, čtyr*, čtvrt*
number=5: five, fifth | pět, pěti, pětk*, pětce, pětkrát, pátý, pátém, páté, pátou
number=6: six, sixth | šest*
number=7: seven | sedm, sedmi, sedmič*
number=8: eight | osm, osmi, osmič*
number=9: nine | devět, devíti, devít*
number=10: ten, tenth | deset, deseti, desít*, desát*
number=11: eleven | jedenáct*
number=12: twelve, dozen | dvanáct*
number=13: thirteen | třináct*
number=14: fourteen | čtrnáct*
number=15: fifteen | patnáct*
number=16: sixteen | šestnáct*
number=17: seventeen | sedmnáct*
number=18: eighteen | osmnáct*
number=19: nineteen | devatenáct*
number=20: twenty | dvacet, dvaceti

# ---- Verbs that say little by themselves ----
verb=use use: >-
  use, uses, tap, taps, play, plays, played, playing, resolve, resolves, trigger, cast, casts, unleash*, pop, pops,
  run, runs, fire off |
  zahraj*, zahrát, zahrál*, zahráním, zahrání, hraje, hraju, hraji, hrají, hrát, pust*, pouštím, vyvol*, sešl*,
  proved*, provést, odehraj*
mark=past+verb=take: taken by |
verb=take take choose: >-
  take, will have, get, gets, got, getting, gain, gains, gaining, grab, snag*, nab, nabs, receive*, collect*, go for,
  goes for, opt for, give me, gimme, scoop*, pick, picks, picking, help myself to, help themselves to, helps himself to, reach for, reaches for, reaching for, ill have, claim the, recruit*,
  hire, hires, acquire*, obtain* |
  vem*, beru, berou, získ*, dostan*, dostat, dostáv*, líznu, čapn*, sáhn*, shrábn*, šáhn*, chňapn*, vyzvedn*, berem,
  bereme, bere, vezm*, vybír*, vyber*, slízn*, čapu, urvu, najm*, naverb*, zverb*, dejte mi, dej mi, nabr*, naber*
verb=pay pay: pay, spend, cover, covers | plať*, utrác*, obětuju za
verb=make: >-
  make, makes, made, making, become, becomes, create*, form, forms, forming, complete*, gives, give, giving, that has,
  afford, enough for, enough to, suffice* |
  udělá*, udělat, udělal*, dělám, dělá, dělají, dělaj, vytvoř*, vznik*, dává, dávají, nese, přináší, bude, stačí na,
  stačí to na, stačí mi na, stačí mi to na, stačí jim to na, dost na, vyjde, vyjdu, dovolit, budou
belongs: belongs to, belong to, belonging to, owned by | patří, patřící
same: keep, keeps, keeping, same, same one, hold on to | nechat, nechám, nechá, ponech*, stejn*, tentýž, tutéž, samou
