% The sentences for the details of a verdict: raids.

%! say caravan_destroyed(Player, Hex)
%! en The caravan of {Player} on {Hex} goes back to its card.
%! cs Karavana hráče {Player} z {Hex} se vrací na kartu.

%! say caravan_spared(Hex)
%! en The barbarian does not stop on the water on {Hex}, so the caravan there stays.
%! cs Barbaři na vodě na {Hex} nezastavují, a tak tam karavana zůstává.

%! say caravan_on_water
%! en No source says whether barbarians crossing water destroy a caravan on it.
%! cs Žádný zdroj neříká, zda barbaři při přechodu vody zničí karavanu, která na ní stojí.

%! say destroyed(Piece, Player, Hex)
%! en The {Piece} of {Player} on {Hex} is destroyed.
%! cs Barbaři ničí {Piece} hráče {Player} na {Hex}.

%! say survives(Piece, Hex)
%! en The {Piece} on {Hex} is not destroyed.
%! cs {Piece} na {Hex} barbaři nezničí.

%! say driven_off(Hex)
%! en The token on {Hex} is turned over, and the barbarian leaves the map.
%! cs Žeton na {Hex} se otáčí a barbaři jdou mimo mapu.

%! say driven_back(Hex, From)
%! en The token on {Hex} is turned over, and the barbarian goes back to {From}.
%! cs Žeton na {Hex} se otáčí a barbaři se vracejí na {From}.

%! say not_reinforced(Hex)
%! en The token on {Hex} is not reinforced, so it does not stop the barbarian.
%! cs Žeton na {Hex} není posílený, a tak barbary nezastaví.

%! say razed_state(Name)
%! en No source says what becomes of the token of {Name} when barbarians destroy what stands on it.
%! cs Žádný zdroj neříká, co se stane se žetonem městského státu {Name}, když barbaři zničí, co na něm stojí.

%! say ransom(Player, Count)
%! en {Player} gives up {Count*trade}.
%! cs Hráč {Player} odevzdává {Count*trade:acc}.

%! say no_ransom(Player)
%! en {Player} has no trade token to give up.
%! cs Hráč {Player} nemá žádný žeton zboží, který by odevzdal.

%! say stays_on_capital
%! en The rulebook orders no retreat from a capital, so the barbarian is left on it. One source sends it back.
%! cs Pravidla ústup z hlavního města nenařizují, a tak na něm barbaři zůstávají. Jeden zdroj je vrací zpět.

%! say abandoned(Wonder, Hex)
%! en {Wonder} stays on {Hex}, and is nobody's.
%! cs Div {Wonder} zůstává na {Hex} a nikomu nepatří.

%! say still_owned(Wonder, Player)
%! en {Player} keeps {Wonder+}.
%! cs Hráči {Player} div {Wonder+} zůstává.

%! say walled(Hex)
%! en Petra keeps barbarians out of {Hex+}.
%! cs Div Petra nepouští barbary na {Hex+}.

%! say petra_erratum
%! en A reported erratum, not seen, sends a barbarian stopped by Petra the opposite way. Here it stays in place.
%! cs Podle neověřené opravy jdou barbaři zastavení divem Petra opačným směrem. Zde zůstávají na místě.

%! say ransom_up_to(Player, Count)
%! en {Player} gives up {Count*trade}, or all if they have fewer.
%! cs Hráč {Player} odevzdává {Count*trade:acc}, nebo všechny, má-li jich méně.

%! say both_repulsed(Hex)
%! en No source says whether the token on {Hex} stops two barbarians that enter at once. Here it does.
%! cs Žádný zdroj neříká, zda žeton na {Hex} zastaví dvoje barbary, kteří vstoupí naráz. Zde ano.
