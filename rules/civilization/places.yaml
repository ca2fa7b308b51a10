# Where the summary has each ruling, under its sections' titles. docs/asking.md gives the format.

KULTURA:
  civ/KULTURA.1:
    paragraph: 1
    mark: ca501394-8f90817e-14
    adds: how many tokens are placed | kolik žetonů se umísťuje
  civ/KULTURA.2:
    paragraph: 2
    mark: d0fb262e-f2eb2fc8-59
    adds: that natural wonders are taken too | že se berou i přírodní divy
  civ/KULTURA.3:
    paragraph: 3
    mark: d441e234-93ec02d9-55
  civ/KULTURA.4:
    paragraph: 4
    mark: 81a12228-4d651989-49
  civ/KULTURA.5:
    paragraph: 5
    mark: 01d3b2ef-d10c49b2-37
    adds: that the space is no kind of terrain | že pole není žádným druhem terénu
  civ/KULTURA.6:
    paragraph: 6
    mark: 0c9cec7e-a24273c1-41
  civ/KULTURA.7:
    paragraph: 7
    mark: 01b27753-2624d6cb-58
  civ/KULTURA.8:
    paragraph: 8
    mark: 80e32f75-3c0ade85-49
    overruled: true
    readings:
    - D1-summary
    - D1-official
  civ/KULTURA.9:
    paragraph: 9
    mark: f987c71b-e7e9f75d-41
    overruled: true
    readings:
    - D2-summary
    - D2-official
VĚDA:
  civ/VEDA.1:
    paragraph: 1
    mark: a8c38a9d-8ab1d957-32
  civ/VEDA.2:
    paragraph: 2
    mark: 2f79420b-9fda2126-50
    adds: the slot and the trade tokens | pozice karty a žetony zboží
  civ/VEDA.3:
    paragraph: 3
    mark: aeef835d-1556335a-67
    adds: that reaching a milestone is enough, and the card's level | že stačí na milník dojít, a úroveň karty
  civ/VEDA.4:
    paragraph: 4
    mark: a1db2b00-dc029af7-24
  civ/VEDA.5:
    paragraph: 5
    mark: 12398c23-27ca9858-51
    readings:
    - D14-summary
    - D14-official
EKONOMIKA:
  civ/EKONOMIKA.1:
    paragraph: 1
    mark: a925bb8a-c9909a33-40
  civ/EKONOMIKA.2:
    paragraph: 2
    mark: a8c7e98c-e28d8958-49
    adds: that a caravan on the map goes on | že karavana na mapě pokračuje
  civ/EKONOMIKA.3:
    paragraph: 3
    mark: 5518e4db-f688d699-60
  civ/EKONOMIKA.4:
    paragraph: 4
    mark: a8c7e98c-2d678b34-63
  civ/EKONOMIKA.5:
    paragraph: 5
    mark: 09232c47-abc9a421-62
  civ/EKONOMIKA.6:
    paragraph: 6
    mark: 0eb77b6a-5551e06e-54
  civ/EKONOMIKA.7:
    paragraph: 8
    mark: 9f2135b7-affd2b4a-136
    adds: that the city is a rival's, and the card optional | že město je soupeřovo a karta nepovinná
  civ/EKONOMIKA.8:
    paragraph: 9
    mark: 99b929f2-b873d95d-125
    adds: that the card is optional | že karta je nepovinná
PRŮMYSL:
  civ/PRUMYSL.1:
    paragraph: 1
    mark: e6dafa84-5125028a-24
    adds: that it is one or the other | že se staví jen jedno z toho
  civ/PRUMYSL.2:
    paragraph: 2
    mark: ea8438ef-83ad70ef-51
  civ/PRUMYSL.3:
    paragraph: 3
    mark: 3b379c48-86c3d9eb-59
  civ/PRUMYSL.4:
    paragraph: 4
    mark: 7cef845c-3a46c477-39
    readings:
    - D3-summary
    - D3-official
  civ/PRUMYSL.5:
    paragraph: 5
    mark: 5bd5f1fd-5d766c43-67
    adds: where range starts, and how long it is | odkud se vzdálenost počítá a jaká smí být
  civ/PRUMYSL.6:
    paragraph: 6
    mark: 5ec824d2-62d79594-171
    adds: that the trade tokens come from the industry card | že žetony zboží jsou z karty průmyslu
  civ/PRUMYSL.7:
    paragraph: 8
    mark: 1a423190-57fb34dd-70
    readings:
    - D4-summary
    - D4-official
VOJENSTVÍ:
  civ/VOJENSTVI.1:
    paragraph: 1
    mark: 91d35ee9-2d008bce-47
    adds: that fewer may be reinforced | že lze posílit i méně žetonů
  civ/VOJENSTVI.2:
    paragraph: 2
    mark: 2ff370d7-64c8627e-26
    adds: which cards do one, and which both | které karty dělají jedno a které obojí
  civ/VOJENSTVI.3:
    paragraph: 3
    mark: 902be5a8-e3db4eab-54
    adds: that only the owner's spaces gain | že bonus mají jen pole téhož hráče
  civ/VOJENSTVI.4:
    paragraph: 4
    mark: 2dcb5e56-3aeebe7b-108
    overruled: true
    readings:
    - D8-summary
    - D8-official
  civ/VOJENSTVI.5:
    paragraph: 5
    mark: 753d1827-9112c3f8-52
    adds: the bonuses of cards | bonusy z karet
  civ/VOJENSTVI.6:
    paragraph: 7
    mark: c0d9b68f-3390f47f-22
  civ/VOJENSTVI.7:
    paragraph: 8
    mark: 3f2599d5-70791aa7-21
  civ/VOJENSTVI.8:
    paragraph: 9
    mark: 6e6af1cc-3dd83bad-46
    overruled: true
    readings:
    - D5-summary
    - D5-official
  civ/VOJENSTVI.9:
    paragraph: 10
    mark: 4f89623d-4c422ef5-49
    overruled: true
    readings:
    - D5-summary
    - D5-official
  civ/VOJENSTVI.10:
    paragraph: 11
    mark: ee3110dd-4bf5d273-140
    adds: once each, and +1 for a token | každý jen jednou a +1 za žeton
  civ/VOJENSTVI.11:
    paragraph: 12
    mark: b6d48aee-bab68a3a-20
  civ/VOJENSTVI.12:
    paragraph: 14
    mark: 3ad68bec-675ca43b-102
    adds: that a city is put there | že se tam staví město
  civ/VOJENSTVI.13:
    paragraph: 15
    mark: 5beda292-fecfcacf-39
  civ/VOJENSTVI.14:
    paragraph: 16
    mark: cd06cbb1-ec490d8b-64
  civ/VOJENSTVI.15:
    paragraph: 17
    mark: 6e6af1cc-59cb22af-76
  civ/VOJENSTVI.16:
    paragraph: 18
    mark: 026cd3a7-86357d07-70
    adds: that what lies beneath is a city-state | že pod městem jde o městský stát
  civ/VOJENSTVI.17:
    paragraph: 19
    mark: fd5f3eee-b5ddc891-70
    adds: that the capital stays its owner's | že hlavní město majiteli zůstává
  civ/VOJENSTVI.18:
    paragraph: 20
    mark: 141c9b20-21b279eb-122
    adds: that the new place must have no wonder | že nové místo nesmí mít div
    readings:
    - D7-summary
    - D7-official
    - D4-summary
    - D4-official
  civ/VOJENSTVI.19:
    paragraph: 21
    mark: ad396025-94174bc2-44
    adds: that the token is reinforced, and wins a city-state too | že žeton je posílený a získává i městský stát
  civ/VOJENSTVI.20:
    paragraph: 22
    mark: 5b7107bc-0564be5e-70
    adds: that no city is put there | že se tam město nestaví
POHYB BARBARŮ:
  civ/BARBARI.1:
    paragraph: 1
    mark: ce78b73f-93f43fa6-35
    adds: one space, water and the map's edge | jedno pole, voda a okraj mapy
  civ/BARBARI.2:
    paragraph: 2
    mark: 81a5b49a-1130fcae-49
    adds: that this is repeated | že se to opakuje
  civ/BARBARI.3:
    paragraph: 3
    mark: 62d006a8-92a5bdb6-36
  civ/BARBARI.4:
    paragraph: 4
    mark: 9462f7f3-d1c8712a-27
    adds: what becomes of a natural wonder | co se stane s přírodním divem
  civ/BARBARI.5:
    paragraph: 5
    mark: 353b9f2b-f59b6fe3-46
    readings:
    - D6-summary
    - D6-official
  civ/BARBARI.6:
    paragraph: 6
    mark: fa691013-fa691013-12
  civ/BARBARI.7:
    paragraph: 7
    mark: 0750038d-a7896e71-41
  civ/BARBARI.8:
    paragraph: 8
    mark: 23c87d44-8d39d867-53
    adds: that the caravan is destroyed | že karavana je zničena
  civ/BARBARI.9:
    paragraph: 9
    mark: 36fb2e35-90fb5da6-77
  civ/BARBARI.10:
    paragraph: 10
    mark: 76bd2fe5-64935699-58
    adds: that the barbarian can be attacked | že na barbary útočit lze
official rules:
  civ/wonder.petra:
    readings:
    - petra-erratum
  civ/wonder.estadio-do-maracana:
    readings:
    - maracana-erratum
