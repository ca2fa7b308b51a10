# Where the FAQ has each ruling, under its sections' titles. docs/asking.md gives the format.

1.1 Akce Teraformace a stavba:
  tm/1.1a:
    question: 1
    mark: d5e1050f-f780fbe2-261
    asks: What may one transform-and-build action do? | Co všechno lze udělat jednou akcí teraformace a stavby?
  tm/1.1b:
    question: 2
    mark: 3a32896c-2977cfad-306
    asks: Is three spades the limit for one hex in one action? | Jsou tři lopaty na jedno pole v jedné akci strop?
    answer: No. | Ne.
    readings:
    - site-past-home
  tm/1.1c:
    question: 3
    mark: 79e2eabf-a15ffd71-124
    asks: May I dig my home terrain into another? | Smím překopat domácí terén na jiný?
    answer: Yes. | Ano.
    readings:
    - site-past-home
  tm/1.1d:
    question: 4
    mark: 23a7cc09-808d9bb0-674
    asks: What may I do with free spades? | Co smím dělat s lopatami zdarma?
    readings:
    - site-any-top-up
    - site-unfinished-hexes
  tm/1.1e:
    question: 5
    mark: 7f8dcfcb-7d78e9af-186
    asks: May I dig, build, and then dig on from the new dwelling in the same action? | Smím v jedné akci kopat, postavit
      a od nové usedlosti kopat dál?
    answer: No. | Ne.
    readings:
    - site-dig-after-building
  tm/1.1f:
    question: 6
    mark: cb03984f-e7ed717b-342
    asks: May I build on a hex that is home terrain already, and use the free spades elsewhere? | Smím stavět na poli,
      které už domácí je, a lopaty zdarma použít jinde?
    answer: No. | Ne.
    readings:
    - site-build-elsewhere
1.2 Lopaty zdarma z bonusů z kultů (Fáze III):
  tm/1.2a:
    question: 1
    mark: 9a2fcc4e-f999dc95-79
    asks: May I add workers to cult-bonus spades, or build after them? | Smím k lopatám z kultu připlatit dělníky
      nebo po nich stavět?
    answer: No. | Ne.
  tm/1.2b:
    question: 2
    mark: 852c6447-334392aa-97
    asks: Where may cult-bonus spades be used? | Kde lze kopat lopatami z kultu?
1.3 Přímé a nepřímé sousedství:
  tm/1.3a:
    question: 1
    mark: 23a7cc09-a74ebef0-542
    asks: What needs direct adjacency, and where is indirect enough? | Kde je třeba přímé sousedství a kde stačí nepřímé?
1.4 Zisk energie při stavební aktivitě soupeře ve vašem sousedství:
  tm/1.4a:
    question: 1
    mark: 53e13758-c4db89ef-214
    asks: Do I pay for offered power that my bowls cannot take? | Platím i za nabídnutou energii, která se mi už nevejde?
    answer: No. | Ne.
  tm/1.4b:
    question: 2
    mark: 3699a48c-7c82ede4-85
    asks: May I take only part of the power offered? | Smím přijmout jen část nabídnuté energie?
    answer: No. | Ne.
  tm/1.4c:
    question: 3
    mark: 3b0af8f9-c26147c4-226
    asks: Am I offered power when a neighbour builds by a special action? | Nabízí se mi energie, i když soused staví
      speciální akcí?
    answer: Yes. | Ano.
1.5 Posun v kultech:
  tm/1.5a:
    question: 1
    mark: 9e3f5479-7292cd5c-110
    asks: What does it take to reach space 10 of a cult? | Co potřebuji, abych v kultu došel na desítku?
  tm/1.5b:
    question: 2
    mark: bec52984-d746d503-96
    asks: May I send a priest if I cannot make all its steps? | Smím vyslat šamana, když všechny jeho kroky udělat
      nemohu?
    answer: Yes. | Ano.
  tm/1.5c:
    question: 3
    mark: be0d3936-357b3670-164
    asks: May I send a priest for one step when all four spaces are taken? | Smím vyslat šamana za jeden krok, když
      jsou všechna čtyři místa obsazená?
    answer: Yes. | Ano.
1.6 Zakládání měst:
  tm/1.6a:
    question: 1
    mark: 365ba6b1-233e9b06-318
    asks: When is a town founded? | Kdy vzniká město?
1.7 Bonusové svitky:
  tm/1.7a:
    question: 1
    mark: e39bd210-0e3904f0-141
    asks: How do bonus cards work when I pass in the last round? | Jak fungují svitky, když pasuji v posledním kole?
    readings:
    - site-last-round-card
  tm/1.7b:
    question: 2
    mark: 8883894a-2ab7ef05-144
    asks: Does the shipping card extend the reach of cult-bonus spades? | Prodlužuje svitek s plavbou dosah lopat
      z kultu?
    answer: No. | Ne.
1.8 Konverze:
  tm/1.8a:
    question: 1
    mark: 6452e77a-75b9be6a-289
    asks: May I convert power while gaining it, so that none is lost? | Smím energii směňovat uprostřed jejího získávání,
      aby nepropadla?
    answer: No. | Ne.
    readings:
    - site-convert-any-time
1.9 Závěrečné bodování:
  tm/1.9a:
    question: 1
    mark: 403cedba-4259f411-68
    asks: May I sacrifice power for coins in final scoring? | Smím při závěrečném bodování spálit energii na peníze?
    answer: Yes. | Ano.
  tm/1.9b:
    question: 2
    mark: cd9295c4-7898f700-103
    asks: Can two separate areas of mine both score? | Mohou mi bodovat dvě oddělené oblasti?
    answer: No. | Ne.
1.10 Sled akcí:
  tm/1.10a:
    question: 1
    mark: 0162c45c-13522a80-307
    asks: If taking Fire 2 founds a town, may its key take me from Fire 8 to 10 at once? | Když destičkou Oheň 2 založím
      město, dostane mě jeho klíč hned z osmičky na desítku?
    answer: Yes. | Ano.
  tm/1.10b:
    question: 2
    mark: 0045f2ff-f302eeb5-180
    asks: Do the Chaos Magicians choose the order of their two favor tiles? | Volí si mágové pořadí svých dvou prémiových
      destiček?
    answer: Yes. | Ano.
    readings:
    - site-late-key
  tm/1.10c:
    question: 3
    mark: 0d7bbc1c-f302eeb5-249
    asks: If the Darklings' stronghold founds a town, may the town tile's workers become priests? | Když pevnost temnojedů
      založí město, smějí se dělníci z jeho destičky stát šamany?
    answer: Yes. | Ano.
2.1 Stavba tunelů (trpaslíci) a let na koberci (fakíři):
  tm/2.1a:
    question: 1
    mark: 800b8447-23ea9134-129
    asks: May I tunnel or fly to a hex that is adjacent to a building of mine? | Smím tunelovat nebo letět na pole,
      se kterým už sousedím?
    answer: No. | Ne.
  tm/2.1b:
    question: 2
    mark: 77372c7c-359af302-97
    asks: May I tunnel or fly from a distant building to a hex that another of mine adjoins? | Smím tunelovat nebo
      letět od vzdálenější budovy, když s cílem sousedí jiná moje?
    answer: No. | Ne.
  tm/2.1c:
    question: 3
    mark: 77372c7c-0a483de3-192
    asks: May I tunnel or fly more than once in one action? | Smím v jedné akci tunelovat nebo letět víckrát?
    answer: No. | Ne.
  tm/2.1d:
    question: 4
    mark: 77372c7c-a72ea5f3-116
    asks: May I tunnel or fly, and then neither dig nor build? | Smím tunelovat nebo letět a pak nekopat ani nestavět?
    answer: No. | Ne.
  tm/2.1e:
    question: 5
    mark: 77372c7c-41ac9604-92
    asks: May I tunnel or fly to the same hex in several actions, and score each time? | Smím na totéž pole tunelovat
      nebo letět v několika akcích a pokaždé bodovat?
    answer: Yes. | Ano.
  tm/2.1f:
    question: 6
    mark: d04ffab2-5eaf508e-359
    asks: May a tunnel or a flight be counted from the far end of my bridge? | Smím tunel nebo let počítat od druhého
      konce svého mostu?
    answer: No. | Ne.
2.2 Půlčící:
  tm/2.2a:
    question: 1
    mark: 3effae52-11474e5b-92
    asks: Do the Halflings score for a spade that they cannot use? | Bodují půlčíci za lopatu, kterou nemají jak využít?
    answer: No. | Ne.
    readings:
    - site-spades-on-receipt
2.3 Alchymisti:
  tm/2.3a:
    question: 1
    mark: 8194fa6b-f057c54e-109
    asks: Do the Alchemists gain power for a spade that they cannot use? | Dává alchymistům energii i lopata, kterou
      nemají jak využít?
    answer: No. | Ne.
    readings:
    - site-spades-on-receipt
2.4 Mořské panny:
  tm/2.4a:
    question: 1
    mark: cd7bbd28-85daae94-204
    asks: Is the Mermaids' town tile on the river a building, or an obstacle? | Je destička města mořských panen na
      řece budovou nebo překážkou?
    answer: No. | Ne.
  tm/2.4b:
    question: 2
    mark: 4bcf7392-f0a04583-194
    asks: May the Mermaids found a town over a river space that touches another town of theirs? | Smějí mořské panny
      založit město přes pole řeky, které se dotýká jiného jejich města?
    answer: No. | Ne.
2.5 Víly:
  tm/2.5a:
    question: 1
    mark: 0a2b2535-c7e9eb51-202
    asks: What does the remark about a town on the Auren's stronghold mean? | Jak rozumět poznámce o městě u pevnosti
      víl?
  tm/2.5b:
    question: 2
    mark: 17faa35b-a09fbcad-111
    asks: May the Auren split their stronghold's two steps between two cults? | Smějí víly rozdělit dva kroky z pevnosti
      mezi dva kulty?
    answer: No. | Ne.
2.6 Obři:
  tm/2.6a:
    question: 1
    mark: 537f2b51-903b10ae-177
    asks: May the Giants dig away their home terrain, or make another terrain? | Smějí obři překopat domácí terén
      nebo vytvořit jiný než domácí?
    answer: No. | Ne.
    readings:
    - site-giants-any-terrain
  tm/2.6b:
    question: 2
    mark: b864ede8-2e4a8829-203
    asks: Which hexes does the Giants' stronghold action reach? | Na která pole dosáhne akce pevnosti obrů?
2.7 Temnojedi:
  tm/2.7a:
    question: 1
    mark: 5e8eae7d-5c06c46b-148
    asks: Do the Darklings score 2 points for every spade? | Mají temnojedi 2 body za každou lopatu?
    answer: No. | Ne.
2.8 Okultisté:
  tm/2.8a:
    question: 1
    mark: 15f84018-36bef404-161
    asks: Does the Cultists' ability work on upgrades too? | Platí schopnost okultistů i při přestavbě?
    answer: Yes. | Ano.
base rules:
  tm/convert.rate:
    readings:
    - site-coins-to-vp
  tm/cleanup.spades:
    readings:
    - site-spades-any-order
  tm/cult.step:
    readings:
    - site-step-back
Fire & Ice:
  tm/faction.shapeshifters:
    readings:
    - fire-and-ice-2015
    - fire-and-ice-2014
  tm/stronghold.shapeshifters:
    readings:
    - fire-and-ice-2015
    - fire-and-ice-2014
  tm/riverwalkers.unlock:
    readings:
    - fire-and-ice-2015
    - fire-and-ice-2014
