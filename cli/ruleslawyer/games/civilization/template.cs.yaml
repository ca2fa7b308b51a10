# Situace ve hře Civilizace: Nový úsvit. Nechte jen to, co spor potřebuje:
#   - dílek, který není uveden, na mapě není;
#   - neuvedené žetony zboží se berou jako dostatečné;
#   - vše ostatní neuvedené je jako na začátku hry; hodnotu, kterou neznáte, zapište jako ?.
hra: civilizace
mapa:                          # řady A, B, C...; sloupce od 1; řady B, D... leží o půl pole vpravo
  - louka kopce les   voda
  - poušť hory  kopce louka
mapa-úplná: ne                 # ano: okraj nákresu je okrajem mapy. `-` je mimo mapu, `?` neznámé pole
suroviny: {A2: mramor}         # mramor, rtuť, ropa, diamant
# přírodní-divy: {B2: Mount Everest}
# městské-státy: {B4: Ženeva}  # dobytý, stojí-li tam město některého hráče
# barbaři: [A3]
# na-tahu: červený             # neuvedeno: na tahu je ten, kdo táhne
hráči:
  červený:
    hlavní-město: A1
    # města: []
    # žetony: [B1]             # jen neposílené
    # posílené: []
    # karavany: []             # na mapě
    řada-karet: [věda, ekonomika, kultura, průmysl, vojenství]   # pozice 1 až 5; zaměření znamená kartu I. věku
    # zboží: {vojenství: 1}
    # suroviny: {mramor: 0}
    # divy: {Oracle: A1}
    # diplomacie: [Ženeva, modrý/Joint War]
    # pokrok: 0
    # vůdce: Trajan
    # úpravy: {útočný-bonus: 1, Masonry: {dosah: 3}}
tah: "červený: kultura. umísti A2"
