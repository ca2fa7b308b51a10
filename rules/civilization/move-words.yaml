# The words of Civilization's moves, besides the names of cards and pieces. docs/asking.md gives the format.
# kind or kind=value: English words | Czech words

filler: >-
  card, focus card, diplomacy card, action, rival, enemy, opponent, direction, die, dice |
  karta, kartu, kartou, kartě, karty, kart* diplomacie, akci, soupeřovo, soupeřův, soupeřovu, směrem, kostkou
role=against: against, vs, versus | proti, ku

verb=use: >-
  use, uses, used, play, plays, played, resolve, resolves |
  použij*, použít, použil*, využij*, zahraj*, zahrát, zahrál*, hraje, hraju, hraji, hrají
verb=build: >-
  build, builds, built, found, founds, founded, settle, settles, construct, constructs |
  postav*, staví, stavím, stavět, založ*, zaklád*, vybuduj*
verb=place: >-
  place, places, placed, placing, put, puts, claim, claims | umíst*, umisť*, polož*, poklád*, dá, dám, dává, dávám, zabere, zaberu
verb=move: >-
  move, moves, moved, send, sends, sent, go, goes, travel, travels, advance, advances |
  posun*, posou*, přesun*, přesou*, pošl*, posíl*, poslat, vyšl*, jede, jedu, dojede, dojedu, jde, jdou, táhne, táhnou, pohn*
verb=attack: attack, attacks, attacked, attacking | útočí, útočím, útočit, zaútoč*, napad*
verb=reinforce: reinforce, reinforces, fortify, fortifies | posílí, posílím, posílit, posílil*, posiluj*, posiln*, opevn*
verb=roll: roll, rolls, rolled, rolling | hodí, hodím, hodil*, hází, házím, hod, hodem
verb=spend: spend, spends, spent, spending, pay, pays, paid, paying | utra*, utrác*, zaplat*, platí, platím
verb=upgrade: >-
  upgrade, upgrades, upgraded, replace, replaces, research, researches | vylepš*, nahrad*, nahrazuj*, vyzkoum*
verb=take: take, takes, took, taking, gain, gains, gaining, get, gets | vezm*, vzít, bere, beru, získ*
verb=liberate: liberate, liberates, frees | osvobo*, osvoboz*
verb=conquer: conquer, conquers | obsadí, obsadím, dobude, dobudu
verb=swap: swap, swaps | prohod*
verb=spawn: spawn, spawns, respawn, respawns, return, returns | vracejí, vrací, vrátí, objeví

piece=token: token, tokens, control token, control tokens | žeton*, token*, žeton* kontroly
piece=city: city, cities | město, města, městu, městě, městem
piece=capital: capital, capital city | hlavní* měst*
piece=city_state: city state | městsk* stát*
piece=barbarian: barbarian, barbarians | barbar*, barbař*
caravan: caravan, caravans | karavan*
trade: trade token, trade tokens | zboží, žeton* zboží
a_wonder: wonder, world wonder | div, div světa
dial: dial, tech dial | ukazatel, ukazatel pokroku
defender: defender | obránce
direction=northeast: north east |
direction=northwest: north west |
direction=southeast: south east |
direction=southwest: south west |
