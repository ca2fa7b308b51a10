% The sentences for the details of a verdict: arrivals.

%! say own_city(Hex)
%! en The caravan cannot stay in its own city on {Hex}, and cannot trade there.
%! cs Karavana nemůže zůstat ve vlastním městě na {Hex} ani tam obchodovat.

%! say own_city_unconfirmed
%! en The summary bars staying in any city; the official rules do not confirm this for one's own.
%! cs Shrnutí zakazuje zůstat v jakémkoli městě; oficiální pravidla to pro vlastní město nepotvrzují.

%! say passes_through(Hex)
%! en The caravan passes through {Hex+}, which earns nothing.
%! cs Karavana projíždí přes {Hex+}, za což nic nezískává.

%! say back_to_card(Hex)
%! en A caravan that ends on {Hex} does not stay there, and goes back to its card.
%! cs Karavana, která skončí na {Hex}, tam nezůstává a vrací se na kartu.

%! say visited_already(Hex)
%! en A caravan has arrived on {Hex} this turn already.
%! cs Na {Hex} už v tomto tahu jedna karavana dojela.

%! say first_visit(Hex)
%! en No other caravan has arrived on {Hex} this turn.
%! cs Na {Hex} v tomto tahu jiná karavana nedojela.

%! say has_arrived
%! en That caravan has arrived this turn, and waits on its card.
%! cs Tato karavana už v tomto tahu dojela a čeká na kartě.

%! say another_caravan
%! en This is another caravan than the one that has arrived.
%! cs Jde o jinou karavanu, než která už dojela.

%! say trades_with(Rival, Count)
%! en The city of {Rival} gives {Count*trade} for any cards, and offers a diplomacy card (`take`).
%! cs Město hráče {Rival} dává {Count*trade:acc} na libovolné karty a nabízí kartu diplomacie (`take`).

%! say no_arrival(Hex)
%! en The caravan stops on {Hex}, and earns nothing yet.
%! cs Karavana zůstává na {Hex} a zatím nic nezískává.

%! say state_pays(Name, Count, Type)
%! en {Name} puts {Count*trade} on the {Type} card, and offers its diplomacy card (`take`).
%! cs Městský stát {Name} dává {Count*trade:acc} na kartu {Type:gen} a nabízí svou kartu diplomacie (`take`).

%! say counts_as_city(Name)
%! en {Name} is conquered, so it counts as a rival city.
%! cs Městský stát {Name} je dobyt, a tak se počítá jako soupeřovo město.

%! say no_card_for_tokens(Name, Type)
%! en The row has no {Type} card for the trade tokens of {Name}, which offers its diplomacy card (`take`).
%! cs V řadě není karta {Type:gen} pro žetony zboží městského státu {Name}; ten nabízí svou kartu diplomacie (`take`).
