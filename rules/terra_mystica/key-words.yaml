# A situation's keys in Czech sentences. docs/words.md gives the format.
round: číslo kola
scoring: výběr bodovacích destiček
scoring *: bodovací destička {}. kola
terrain *: terén pole {}
options: výběr variant | mezi variantami
actions-taken: seznam použitých akcí | mezi použitými akcemi
bonus-cards: nabídka svitků | v nabídce svitků
bonus-cards *: počet mincí na svitku {}
final-scoring: výběr destičky závěrečného bodování
home: domácí terén
unlocked: seznam odemčených terénů | mezi odemčenými terény
shifts: počet proměn
dwellings: poloha usedlostí | mezi poli s usedlostí
dwellings *: pole {}. usedlosti
trading-houses: poloha obchodních stanic | mezi poli s obchodní stanicí
trading-houses *: pole {}. obchodní stanice
temples: poloha svatyní | mezi poli se svatyní
temples *: pole {}. svatyně
stronghold: pole pevnosti | mezi poli s pevností
sanctuary: pole chrámu | mezi poli s chrámem
bridges: poloha mostů | mezi mosty
river-towns: poloha říčních měst | mezi říčními městy
coins: počet mincí
workers: počet dělníků
priests: počet šamanů
power: stav energie
power *: počet žetonů v {}. sféře
vp: počet bodů
shipping: úroveň plavby
digging: úroveň kopání
cults: postavení v kultech
cults *: pozice v kultu {gen}
priests-placed: počet vyslaných šamanů
priests-placed *: počet šamanů v kultu {gen}
bonus: svitek
favors: seznam prémiových destiček | mezi prémiovými destičkami
favors *: "{}. prémiová destička"
towns: seznam měst | mezi městy
towns *: počet měst s destičkou {}
keys: počet klíčů
spades: počet lopat v ruce
used: seznam použitých speciálních akcí | mezi použitými speciálními akcemi
