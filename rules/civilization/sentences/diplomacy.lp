% The sentences for the details of a verdict: diplomacy.

%! say not_offered(Card)
%! en No arrival of a caravan offers {Card} now.
%! cs Kartu {Card} teď žádný dojezd karavany nenabízí.

%! say takes_card(Player, Card)
%! en {Player} takes the diplomacy card {Card}.
%! cs Hráč {Player} si bere kartu diplomacie {Card}.

%! say returns(Card, Giver)
%! en The diplomacy card {Card} goes back to {Giver}.
%! cs Karta diplomacie {Card} se vrací dárci ({Giver}).

%! say held_by(Card, Holder)
%! en {Card} is not in the giver's deck: {Holder} holds it.
%! cs Karta {Card} v dárcově balíčku není: drží ji hráč {Holder}.

%! say copies_out(Name)
%! en Other players hold both cards of {Name}.
%! cs Obě karty městského státu {Name} drží jiní hráči.

%! say defender_keeps(Rival, Card)
%! en {Rival} is the defender, and keeps {Card+}.
%! cs Hráč {Rival} se brání, a tak mu zůstává {Card+}.

%! say first_trip
%! en Only one source says that the trip which earns the Embassy counts for it.
%! cs Jen jeden zdroj uvádí, že se pro kartu Embassy počítá i cesta, kterou byla získána.

%! say name_one_rival(Card)
%! en Name the one rival who gives {Card} (`take {Card} from blue`).
%! cs Uveďte jednoho soupeře, který kartu {Card} dává (`take {Card} from blue`).

%! say whose_card(Card)
%! en Say whose {Card} is meant (`blue/{Card}`).
%! cs Uveďte, čí karta {Card} je míněna (`blue/{Card}`).
