# Situace ve hře Terra Mystica. Nechte jen to, co spor potřebuje:
#   - dílek, který není uveden, na mapě není;
#   - neuvedené peníze, dělníci, šamani a energie se berou jako dostatečné;
#   - vše ostatní neuvedené je jako na začátku hry; hodnotu, kterou neznáte, zapište jako ?.
# Pole se značí řadou A až I a pořadím pevniny zleva. Řeky jsou r0 až r35.
hra: terra-mystica
# mapa: fjords                 # base, fire-and-ice-1, fire-and-ice-2, loon-lakes, fjords
# závěrečné-bodování: výspy    # Oheň a led. Jeho rasy potřebují `startovní-terén: TERÉN`, říční poutníci i `odemčené: [...]`
kolo: 1
# fáze: akce                   # příprava, příjem, akce, bonusy z kultů, závěrečné bodování
# na-tahu: čarodějnice         # neuvedeno: na tahu je ten, kdo táhne
# volby: [mini-expansion-1, shipping-bonus, temple-scoring-tile, variable-turn-order]
# bodování: [SCORE1, SCORE4, SCORE2, SCORE7, SCORE3, SCORE5]
# terén: {E6: hory}            # teraformovaná pole
# použité-akce: [ACT6]
# svitky: {BON1: 1, BON4: 0}   # v nabídce, s mincemi na nich
hráči:
  čarodějnice:
    usedlosti: [F4, E9]
    # obchodní-stanice: []
    # svatyně: []
    # pevnost: null
    # chrám: null
    # mosty: [F4:G3]
    peníze: 15
    dělníci: 4
    # šamani: 0
    # energie: [5, 7, 0]       # sféry I, II, III
    # body: 20
    # plavba: 0
    # kopání: 0                # koupená zlevnění lopat
    # kulty: {oheň: 0, voda: 0, země: 0, vzduch: 2}
    # vyslaní-šamani: {vzduch: [3]}
    # svitek: BON3
    # prémiové-destičky: [FAV11]
    # města: [TW1]             # držené destičky měst
    # pasoval: ne
    # použité: []              # speciální akce použité v tomto kole
  nomádi:
    usedlosti: [F3, E8]
tah: "čarodějnice: dig 1. build E7"
