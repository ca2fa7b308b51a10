% The sentences for the details of a verdict: validity.

%! say on_water(Hex, What)
%! en {Hex} is water, which cannot hold {What:a}.
%! cs Na poli {Hex} je voda, takže tam nemůže být {What}.

%! say no_room(Hex, What, Other)
%! en {Hex} cannot hold both {What:a} and {Other:a}.
%! cs Na poli {Hex} nemůže být zároveň {What} a {Other}.

%! say too_many(Count, Thing, Most)
%! en The situation has {Count*Thing}, and the game only {Most}.
%! cs Situace uvádí {Count*Thing:acc}, ale hra jich má jen {Most}.

%! say too_many_of(Thing, Most)
%! en {Thing}: the game has only {Most}.
%! cs {Thing}: hra jich má jen {Most}.

%! say twice(Thing)
%! en {Thing} is in two places.
%! cs {Thing}: uvedeno na dvou místech.

%! say own_card(Card)
%! en A player cannot hold their own {Card}.
%! cs Hráč nemůže držet vlastní kartu {Card}.

%! say one_card_of_each_type
%! en A row has one card of each type, and one card in each slot.
%! cs V řadě je jedna karta od každého zaměření a na každé pozici jedna karta.

%! say one_deck(Wonder, Other)
%! en {Wonder} and {Other} are in one deck, and only its top card is face up.
%! cs Divy {Wonder} a {Other} jsou v jednom balíčku a odkrytá je jen jeho vrchní karta.
