# The words of Terra Mystica's moves, besides the names in words.yaml. docs/asking.md gives the format.
# kind or kind=value: English words | Czech words

filler: >-
  cult, track, level, tile, card, bonus card, bonus tile, town tile, scroll, terrain, offer, special |
  kult, kultu, stupnici, úroveň, destičku, destička, destičkou, svitek, svitku, bonusový, kartu, kartičku, terén, nabídku, speciální

verb=build: >-
  build, builds, building, built, place, places, settle, settles, put, puts |
  postav*, staví, stavím, stavějí, stavět, stavěli, stavíme, vybuduj*, umíst*, polož*, dá, dají, dám
verb=dig: >-
  dig, digs, digging, dug, transform, transforms, transformed, terraform, terraforms, terraformed, turn, turns, change,
  changes |
  kop*, překop*, vykop*, teraform*, terraform*, zteraform*, přetv*, přemění, přeměním, přeměnit, změní, změním, změnit
verb=upgrade: >-
  upgrade, upgrades, upgraded, upgrading, improve, improves, raise, raises, increase, increases |
  vylepš*, přestav*, zlepš*, upgrad*, povýš*, zvýš*
verb=advance: advance, advances, advanced, move, moves, go, goes | postoup*, postup*, posun*, posou*
verb=send: send, sends, sent, sending | pošl*, posíl*, poslat, poslal*, vyšl*, vyslat, vyslal*
verb=tunnel: tunnel, tunnels, tunneled, tunnelled, tunneling, tunnelling | tunel*, protunel*, podkop*, prokop*
verb=fly: >-
  fly, flies, flew, flying, carpet, carpet flight |
  letí, letím, letět, letěli, přelet*, dolet*, polet*, kober*, na koberci, letí na koberci, letím na koberci, přelet* na koberci
verb=convert: >-
  convert, converts, converted, exchange, exchanges, trade, trades, swap, swaps |
  směn*, směň*, vyměn*, vyměň*, konvert*, zkonvert*, promění, proměním, převed*, převést
verb=burn: burn, burns, burned, burnt, sacrifice, sacrifices | spál*, pálí, pálím, pálit, obětuj*, obětov*
verb=leech: leech, leeches, accept, accepts, charge, charges | přijm*, přijím*, leechuj*
verb=decline: decline, declines, refuse, refuses, reject, rejects | odmít*
verb=pass: pass, passes, passed, passing | pasuj*, pasov*, pasn*, pas
verb=take: >-
  take, takes, took, taking, pick, picks, choose, chooses, get, gets, grab, grabs |
  vezm*, vzít, vzal*, beru, bere, berou, bereme, vyber*, zvolí
verb=use: use, uses, used, play, plays, activate, activates | použij*, použít, použil*, využij*, využít, zahraj*, zahrát, aktivuj*
verb=buy: buy, buys, bought | koupí, koupím, koupit, dokoup*, přikoup*
verb=connect: connect, connects | propoj*, spojí, spojím, spojit
verb=ride: ride, rides | koště*
verb=sandstorm: sandstorm, sandstorms | písečn* bouř*

action: action, power action, special action | akce, akci, akcí, akc* za energii, akc* za manu
leap=tunnel: by tunnel, by tunneling, by tunnelling | tunelem
leap=carpet: by carpet | kobercem
favor: favor, favour, favor tile, favour tile | prémiov* destič*, ovál, přízeň
bridge: bridge | most, mostem
spades: spade, spades, shovel, shovels | lopat*, rýč*
steps: step, steps, times | krok*, stupeň, stupně, stupňů, krát
building=dwelling: house | domek, domeček, dům, chalupu, obydlí
building=trading_house: trading post | obchoďák, tržnici, obchodní dům
building=stronghold: fortress, castle | hrad, pevností
resource=coins: money, gold | zlato, peněz
resource=priests: shaman | kněze, kněžím
terrain=homeward: home, home terrain | domácí
track=shipping: ships, boat | loď, lodě, plavbě
track=digging: spade level, spade rate, digging level, digging track | kurz lopat
