# A situation's keys in Czech sentences. docs/words.md gives the format.
terrain *: terén pole {}
barbarians: poloha barbarů
wonders-on-offer: nabídka divů | v nabídce divů
caravans: poloha karavan
focus-row: řada karet
focus-row *: pozice karty {}
focus-cards: výběr karet
focus-cards *: karta typu {}
trade: zásoba zboží
trade *: počet zboží na kartě {}
resources: zásoba surovin
resources *: zásoba suroviny {}
natural-wonders: seznam přírodních divů | mezi přírodními divy
wonders: seznam divů | mezi divy
diplomacy: seznam karet diplomacie | mezi kartami diplomacie
agendas: seznam cílů | mezi cíli
tech: pozice ukazatele pokroku
leader: vůdce
used: seznam použitých schopností | mezi použitými schopnostmi
