# The words of moves in any game. docs/asking.md gives the format.
# kind or kind=value: English words | Czech words

# Only words that cannot change a move belong here.
filler: >-
  the, my, their, his, her, its, our, own, i, we, they, he, she, it, there, that, please, now, can, could, may, will,
  would, want, wants, like, try, tries, is, are, am, also, do, does, new, player, of, s, up, immediately, right away |
  si, se, já, my, oni, svou, svoji, svůj, své, svoje, svého, svým, svých, svém, mou, moji, můj, moje, mého, tam, ho, jej,
  ji, to, něm, něj, ní, prosím, teď, hned, rovnou, můžu, mohu, může, můžou, mohou, smím, smí, smějí, chci, chce, chtějí,
  jsem, také, taky, ještě, novou, nový, nové, hráč, hráče
space: hex, hexes, space, spaces | pole, poli, polí, políčko, políčku, políčka, hex, hexu
and: and, then, afterwards | a, i, pak, potom, poté, následně
not: >-
  not, no, never, without, instead, except, unless, or, if, dont, doesnt, cannot, cant, wont, before, after |
  ne, bez, aniž, nebo, anebo, místo, kromě, pokud, když, před, po, ani
role=to: to, into, onto, towards | do, k, ke
role=at: on, at, in, under | na, v, ve, pod
role=from: from | z, ze, od
role=for: for | za, o, pro
role=with: with, using, by, via | s, pomocí
role=between: between | mezi

number=0: zero | nula
number=1: one, single | jeden, jedna, jedno, jednu, jednoho, jedním, jednou, jedničku
number=2: two, twice, double | dva, dvě, dvou, dvěma, dvakrát, dvojku
number=3: three | tři, tří, třemi, třikrát, trojku
number=4: four | čtyři, čtyř, čtyřmi, čtyřikrát, čtyřku
number=5: five | pět, pěti, pětku
number=6: six | šest, šesti, šestku
number=7: seven | sedm, sedmi
number=8: eight | osm, osmi
number=9: nine | devět, devíti
number=10: ten | deset, deseti
article: a, an |
