% The sentences for the details of a verdict: combat.

%! say attack_value(Total)
%! en Before the die and trade tokens, the attack value is {Total}.
%! cs Bez kostky a žetonů zboží je útočná síla {Total}.

%! say attack_unknown(Least, Most)
%! en Before the die and trade tokens, the attack value is {Least} to {Most}; the card's slot is not known, or its
%!    level.
%! cs Bez kostky a žetonů zboží je útočná síla {Least} až {Most}; pozice karty není známa, nebo její věk.

%! say defence_value(Kind, Hex, Total)
%! en Before any die and trade tokens, the defence value on {Hex} ({Kind}) is {Total}.
%! cs Bez kostky a žetonů zboží je obranná síla na {Hex} ({Kind}) {Total}.

%! say no_defence_die
%! en By the letter of the summary, this defender rolls no die.
%! cs Podle doslovného znění shrnutí tento obránce kostkou nehází.

%! say defence_unknown(Least, Most)
%! en Before any die and trade tokens, the defence value is {Least} to {Most}; the terrain is not fully known.
%! cs Bez kostky a žetonů zboží je obranná síla {Least} až {Most}; terén není zcela znám.

%! say not_the_defender(Kind)
%! en The defender is not the {Kind} itself.
%! cs Obráncem není přímo {Kind}.

%! say no_help_for_barbarians(Hex)
%! en A barbarian gains nothing from the reinforced token on {Hex+}.
%! cs Barbarům posílený žeton na {Hex+} nepomáhá.

%! say barbarian_ground
%! en No source settles how a barbarian on a city-state defends. The space is taken as grassland.
%! cs Žádný zdroj neřeší, jak se brání barbaři na městském státě. Pole se bere jako louka.

%! say not_doubled
%! en A token is no city, so its terrain counts once.
%! cs Žeton není město, a tak se jeho terén počítá jen jednou.

%! say doubled
%! en A city is no token, so its terrain counts twice.
%! cs Město není žeton, a tak se jeho terén počítá dvakrát.

%! say supports(Hex)
%! en Reinforced, and so +1 each to the defence: {Hex+}.
%! cs Posílené žetony, každý za +1 k obraně: {Hex+}.

%! say no_support
%! en The defender has no reinforced token on this space or next to it.
%! cs Obránce nemá posílený žeton na tomto poli ani vedle něj.

%! say rolled_by(Player, Hex)
%! en The attack on {Hex} is that of {Player}, whose row gives both dice and the trade tokens.
%! cs Na pole {Hex} útočí hráč {Player}, a tak obě kostky i žetony zboží patří do jeho řádku.

%! say no_attack_declared
%! en No attack is under way.
%! cs Žádný útok neprobíhá.

%! say rolled_already
%! en The dice of this attack have been rolled.
%! cs Kostky už v tomto útoku padly.

%! say dice_come_first
%! en Trade tokens are spent after the dice, not before.
%! cs Žetony zboží se utrácejí až po hodu, ne před ním.

%! say attacker_first
%! en The defender has spent, so the attacker can add no more.
%! cs Obránce už utrácel, a tak útočník nemůže nic přidat.

%! say has_no_tokens(Kind)
%! en This defender ({Kind}) has no trade tokens.
%! cs Tento obránce ({Kind}) žetony zboží nemá.

%! say defended_already
%! en The defender has had the one chance to spend.
%! cs Obránce už svou jedinou možnost utrácet využil.

%! say token_in_defence
%! en No source says whether the token of a conquered city-state can be spent in defence, or a natural wonder.
%! cs Žádný zdroj neříká, zda lze žeton dobytého městského státu nebo přírodní div použít při obraně.

%! say no_tie(Winner)
%! en The totals differ, and the {Winner} wins.
%! cs Součty se liší a vyhrává {Winner}.

%! say undecided(Hex)
%! en The attack on {Hex} has no winner yet: that takes both dice (`roll 4 vs 2`), the slot and the terrain.
%! cs Útok na {Hex} zatím nemá vítěze: k tomu je třeba znát obě kostky (`roll 4 vs 2`), pozici karty a terén.

%! say adds_to(Card, Amount, Side)
%! en {Card} adds {Amount} to the {Side}.
%! cs {Card} přidává {Amount} k {Side:dat}.

%! say not_a_barbarian
%! en The defender is no barbarian, so Iron Working gives only its lesser bonus.
%! cs Obráncem nejsou barbaři, a tak karta Iron Working dává jen svůj menší bonus.

%! say settle_first(Hex)
%! en The attack on {Hex} comes first and has no winner yet. Give its dice (`roll 4 vs 2`) before what follows it.
%! cs Útok na {Hex} je na řadě dřív a zatím nemá vítěze. Uveďte jeho kostky (`hod 4 vs 2`) před tím, co následuje.

%! say dice_stand
%! en The dice of this attack have been rolled, and stand. To find its winner, fill in the card, the slot or the
%!    terrain that is not known, and give the same dice again.
%! cs Kostky pro tento útok už padly a platí. Vítěze určíte tak, že doplníte neznámou kartu, pozici nebo terén
%!    a uvedete tytéž kostky znovu.

%! say earlier_deeds
%! en The attack was declared in an earlier row, and what else its card did there is not kept. Write the turn as one
%!    row.
%! cs Útok byl vyhlášen v dřívějším řádku a co dalšího tam karta udělala, se neuchovává. Zapište tah do jednoho řádku.
