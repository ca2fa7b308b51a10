# A situation's keys in sentences; `*` and `{}` stand for a part that varies.
# key: English | Czech | for a list, the Czech for "among them"
round: the round | číslo kola
scoring: the choice of scoring tiles | výběr bodovacích destiček
scoring *: the scoring tile of round {} | bodovací destička {}. kola
terrain *: the terrain of {} | terén pole {}
options: the choice of variants | výběr variant | mezi variantami
actions-taken: the list of actions taken | seznam použitých akcí | mezi použitými akcemi
bonus-cards: the offer of bonus cards | nabídka svitků | v nabídce svitků
bonus-cards *: the number of coins on the bonus card {} | počet mincí na svitku {}
final-scoring: the final scoring tile | výběr destičky závěrečného bodování
home: home terrain | domácí terén
unlocked: the list of unlocked terrains | seznam odemčených terénů | mezi odemčenými terény
shifts: the number of shifts made | počet proměn
dwellings: the list of dwellings | poloha usedlostí | mezi poli s usedlostí
dwellings *: the hex of dwelling {} | pole {}. usedlosti
trading-houses: the list of trading houses | poloha obchodních stanic | mezi poli s obchodní stanicí
trading-houses *: the hex of trading house {} | pole {}. obchodní stanice
temples: the list of temples | poloha svatyní | mezi poli se svatyní
temples *: the hex of temple {} | pole {}. svatyně
stronghold: the stronghold's place | pole pevnosti | mezi poli s pevností
sanctuary: the sanctuary's place | pole chrámu | mezi poli s chrámem
bridges: the list of bridges | poloha mostů | mezi mosty
river-towns: the list of river towns | poloha říčních měst | mezi říčními městy
coins: the number of coins | počet mincí
workers: the number of workers | počet dělníků
priests: the number of priests | počet šamanů
power: power | stav energie
power *: the power in bowl {} | počet žetonů v {}. sféře
vp: the score | počet bodů
shipping: shipping | úroveň plavby
digging: digging | úroveň kopání
cults: the standing in the cults | postavení v kultech
cults *: the place in the {} cult | pozice v kultu {gen}
priests-placed: the number of priests sent | počet vyslaných šamanů
priests-placed *: the number of priests in {} | počet šamanů v kultu {gen}
bonus: the bonus card | svitek
favors: the list of favor tiles | seznam prémiových destiček | mezi prémiovými destičkami
favors *: favor tile {} | {}. prémiová destička
towns: the list of towns | seznam měst | mezi městy
towns *: the number of towns with the tile {} | počet měst s destičkou {}
keys: the number of keys | počet klíčů
spades: the number of spades in hand | počet lopat v ruce
used: the list of special actions used | seznam použitých speciálních akcí | mezi použitými speciálními akcemi
