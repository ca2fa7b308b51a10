# The words that messages use, and that readers accept. docs/architecture.md gives the format.
# Czech terms follow the summary. It names no terrain, resource or card, so those are our translations, and cards keep
# their English names in both languages; spellings.yaml beside the reader lists what else is accepted for them.

grassland: {en: grassland, cs: louka, also: [grass, grasslands, plains, g, louky, louku, pastvina, pastviny, pláně, nížina, tráva]}
hills: {en: hills, cs: kopce, also: [hill, h, kopec, pahorky, pahorkatina, vrchy]}
forest: {en: forest, cs: les, also: [forests, woods, f, lesy]}
desert: {en: desert, cs: poušť, also: [deserts, d, pouště]}
mountains: {en: mountains, cs: hory, also: [mountain, m, hora]}
water: {en: water, cs: voda, also: [sea, lake, ocean, w, moře, jezero]}
unknown: {en: unknown ground, cs: neznámý terén}
terrain: {en: terrain, cs: terén}
hard_terrain: {en: terrain that is too hard, cs: příliš náročný terén}
doubled_terrain: {en: twice the terrain, cs: dvojnásobek terénu}

culture: {en: culture, cs: {nom: kultura, gen: kultury, acc: kulturu}}
science: {en: science, cs: {nom: věda, gen: vědy, acc: vědu}}
economy: {en: economy, cs: {nom: ekonomika, gen: ekonomiky, acc: ekonomiku}, also: [ekonomie, hospodářství]}
industry: {en: industry, cs: {nom: průmysl, gen: průmyslu, acc: průmysl}}
military: {en: military, cs: {nom: vojenství, gen: vojenství, acc: vojenství}, also: [armáda, vojsko]}

marble: {en: marble, cs: {nom: mramor, acc: mramor}, also: [mramorem, mramoru]}
mercury: {en: mercury, cs: {nom: rtuť, acc: rtuť}, also: [rtutí]}
oil: {en: oil, cs: {nom: ropa, acc: ropu}, also: [ropou, olej]}
diamond: {en: diamond, cs: {nom: diamant, acc: diamant}, also: [diamonds, diamanty, diamantem]}

capital:
  en: {nom: [capital, capitals], a: a capital}
  cs: {nom: hlavní město, acc: [hlavní město, hlavní města, hlavních měst]}
city:
  en: {nom: [city, cities], a: a city}
  cs: {nom: [město, města, měst], gen: města, acc: [město, města, měst]}
token: {en: {nom: control token, a: a control token}, cs: {nom: žeton kontroly, gen: žetonu kontroly}, also: [žeton]}
reinforced: {en: {nom: reinforced token, a: a reinforced token}, cs: {nom: posílený žeton, gen: posíleného žetonu}}
control_token:
  en: [control token, control tokens]
  cs: {nom: &tokens [žeton kontroly, žetony kontroly, žetonů kontroly], acc: *tokens}
caravan:
  en: {nom: [caravan, caravans], a: a caravan}
  cs: {nom: [karavana, karavany, karavan], acc: [karavanu, karavany, karavan]}
barbarian:
  en: {nom: [barbarian, barbarians], a: a barbarian}
  cs: {nom: barbar, gen: barbarů, acc: [barbara, barbary, barbarů]}
  also: [barbaři]
barbarians: {en: barbarians, cs: barbaři}
city_state: {en: {nom: city-state, a: a city-state}, cs: městský stát}
natural_wonder: {en: {nom: natural wonder, a: a natural wonder}, cs: přírodní div}
resource:
  en: {nom: [resource, resources], a: a resource}
  cs: {nom: [surovina, suroviny, surovin], gen: suroviny, acc: [surovinu, suroviny, surovin]}
new_resource:
  en: [resource of a new type, resources of new types]
  cs: {nom: nová surovina, acc: [novou surovinu, nové suroviny, nových surovin]}
trade:
  en: {nom: [trade token, trade tokens], event: trade}
  cs: {nom: &trade [žeton zboží, žetony zboží, žetonů zboží], acc: *trade, event: obchod}
wonder: {en: {nom: wonder, a: a wonder}, cs: div světa}
rival: {en: a rival, cs: soupeř}
player: {en: [player, players], cs: {nom: hráč, acc: [hráče, hráče, hráčů]}}
step: {en: [space, spaces], cs: {nom: &spaces [pole, pole, polí], acc: *spaces}}

attack:
  en: [attack, attacks]
  cs: {nom: &attacks [útok, útoky, útoků], acc: *attacks, dat: útoku}
defence: {en: defence, cs: {nom: obrana, dat: obraně}}
attacker: {en: attacker, cs: útočník}
defender: {en: defender, cs: obránce}
die: {en: die, cs: kostka}
slot: {en: slot, cs: pozice karty}
stated: {en: stated bonus, cs: uvedený bonus}
unknown_card: {en: card not known, cs: neznámá karta}
against_barbarians: {en: against barbarians, cs: proti barbarům}

# How an attack ends.
repelled: {en: nothing changes, cs: nic se nemění}
barbarian_defeated: {en: the barbarian leaves the map, cs: barbaři jdou mimo mapu}
token_captured: {en: the token is replaced, cs: žeton je nahrazen}
city_captured: {en: the city is captured, cs: město je dobyto}
capital_plundered: {en: the capital is plundered, cs: hlavní město je vypleněno}
city_state_conquered: {en: the city-state is conquered, cs: městský stát je dobyt}
city_state_liberated: {en: the city-state is liberated, cs: městský stát je osvobozen}

east: {en: east, cs: východ, also: [e, right, v, vpravo, doprava]}
west: {en: west, cs: západ, also: [w, left, z, vlevo, doleva]}
northeast: {en: northeast, cs: severovýchod, also: [ne, sv]}
northwest: {en: northwest, cs: severozápad, also: [nw, sz]}
southeast: {en: southeast, cs: jihovýchod, also: [se, jv]}
southwest: {en: southwest, cs: jihozápad, also: [sw, jz]}

spawning: {en: barbarians return, cs: {nom: návrat barbarů, event: návrat barbarů}, also: [spawn, návrat]}
movement: {en: barbarians move, cs: {nom: pohyb barbarů, event: pohyb barbarů}, also: [move, pohyb]}
blank: {en: no event, cs: {nom: žádná událost, event: žádná událost}, also: [nic]}

# What a verdict counts.
tech: {en: [step on the tech dial, steps on the tech dial], cs: [pole pokroku, pole pokroku, polí pokroku]}
tokens: {en: [unreinforced token, unreinforced tokens], cs: [neposílený žeton, neposílené žetony, neposílených žetonů]}
reinforced-tokens: {en: [reinforced token, reinforced tokens], cs: [posílený žeton, posílené žetony, posílených žetonů]}
cities: {en: [city, cities], cs: [město, města, měst]}
caravans:
  en: [caravan on the map, caravans on the map]
  cs: [karavana na mapě, karavany na mapě, karavan na mapě]
wonders: {en: [wonder, wonders], cs: [div, divy, divů]}
natural-wonders: {en: [natural wonder, natural wonders], cs: [přírodní div, přírodní divy, přírodních divů]}
diplomacy: {en: [diplomacy card, diplomacy cards], cs: [karta diplomacie, karty diplomacie, karet diplomacie]}
unassigned: {en: "trade tokens, card not named", cs: žetony zboží bez určené karty}

# The kinds of move.
kind_gain: {en: gains and losses, cs: zisky a ztráty}
kind_ability: {en: abilities, cs: schopnosti, also: [use]}
kind_culture: {en: culture, cs: kultura, also: [place]}
kind_science: {en: science, cs: věda}
kind_caravan: {en: caravans, cs: karavany, also: [economy, ekonomika]}
kind_city: {en: cities, cs: města, also: [město]}
kind_wonder: {en: wonders, cs: divy, also: [div]}
kind_reinforce: {en: reinforcing, cs: posílení}
kind_attack: {en: attacks, cs: útoky, also: [útok]}
kind_reset: {en: a card with no effect, cs: karta bez účinku}
kind_barbarians: {en: barbarians, cs: barbaři}
kind_event: {en: events, cs: události, also: [dial, kotouč]}
kind_victory: {en: victory, cs: vítězství}
kind_reveal: {en: the next wonder, cs: další div}
kind_roll: {en: dice, cs: kostky, also: [hod]}
kind_site: {en: a wonder's site, cs: místo divu}
kind_take: {en: diplomacy cards, cs: karty diplomacie, also: [diplomacy]}
kind_lift: {en: lifting a token, cs: zvednutí žetonu}
kind_spend: {en: trade tokens, cs: žetony zboží}
kind_upgrade: {en: better cards, cs: lepší karty}
kind_card: {en: focus cards, cs: akční karty}
focus-cards: {en: focus cards, cs: karta zaměření}
focus-row: {en: focus row, cs: řada karet}
dice: {en: dice, cs: kostky}
card: {en: card, cs: karta}
