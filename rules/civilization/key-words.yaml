# A situation's keys in sentences; `*` and `{}` stand for a part that varies.
# key: English | Czech | for a list, the Czech for "among them"
terrain *: the terrain of {} | terén pole {}
barbarians: the list of barbarians | poloha barbarů
wonders-on-offer: the offer of wonders | nabídka divů | v nabídce divů
caravans: the list of caravans | poloha karavan
focus-row: the focus row | řada karet
focus-row *: the slot of {} | pozice karty {}
focus-cards: the choice of focus cards | výběr karet
focus-cards *: the {} card | karta typu {}
trade: the stock of trade tokens | zásoba zboží
trade *: the number of trade tokens on {} | počet zboží na kartě {}
resources: the stock of resources | zásoba surovin
resources *: the stock of {} | zásoba suroviny {}
natural-wonders: the list of natural wonders | seznam přírodních divů | mezi přírodními divy
wonders: the list of wonders | seznam divů | mezi divy
diplomacy: the list of diplomacy cards | seznam karet diplomacie | mezi kartami diplomacie
agendas: the list of agendas | seznam cílů | mezi cíli
tech: the tech dial | pozice ukazatele pokroku
leader: the leader | vůdce
used: the list of abilities used | seznam použitých schopností | mezi použitými schopnostmi
