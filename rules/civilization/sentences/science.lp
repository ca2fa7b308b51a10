% The sentences for the details of a verdict: science.

%! say dial_moves(From, To, Steps)
%! en The dial moves {Steps*step}, from {From} to {To}.
%! cs Ukazatel se posouvá o {Steps*step:acc}, z {From} na {To}.

%! say dial_unknown
%! en Where the dial stops cannot be said without the card's slot and the dial's space.
%! cs Kde se ukazatel zastaví, nelze říct bez pozice karty a jeho výchozího pole.

%! say dial_at_end(Space)
%! en The dial stops on {Space}, and does not go round yet.
%! cs Ukazatel končí na poli {Space} a zatím se nevrací.

%! say counting_on
%! en No source says outright what becomes of the steps left over after space 15.
%! cs Žádný zdroj výslovně neříká, co se stane s kroky, které po poli 15 zbývají.

%! say milestone_reached(Space, Level)
%! en The milestone on {Space} offers a card of level {Level}.
%! cs Milník na poli {Space} nabízí kartu {Level}. věku.

%! say no_milestone(Card, Level)
%! en {Card} is of level {Level}, and this move has no unused milestone of that level.
%! cs Karta {Card} patří do {Level}. věku a tento tah nemá žádný nevyužitý milník tohoto věku.

%! say milestone_unknown(Level)
%! en Legal if the dial reaches a milestone of level {Level}; how far it gets is not known.
%! cs Povoleno, pokud ukazatel dosáhne milníku {Level}. věku; kam dojde, není známo.

%! say which_replaced(Old)
%! en Name the card that is replaced, of {Old+}.
%! cs Uveďte, která z karet {Old+} se nahrazuje.

%! say in_row_already(Card)
%! en {Card} is in the row already.
%! cs Karta {Card} už v řadě je.

%! say nothing_to_replace(Card)
%! en The card that {Card} would replace is not in the row.
%! cs Karta, kterou by karta {Card} nahradila, v řadě není.

%! say other_type(Card, Old)
%! en {Card} is not of the same type as {Old}.
%! cs Karta {Card} nemá stejné zaměření jako {Old}.

%! say lower_level
%! en No source says whether a milestone may replace a card with one of a lower level.
%! cs Žádný zdroj neříká, zda lze za milník nahradit kartu kartou nižšího věku.

%! say replaced(Card, Old)
%! en {Card} replaces {Old}, in its slot and with its trade tokens.
%! cs Karta {Card} nahrazuje kartu {Old}, na její pozici a s jejími žetony zboží.

%! say no_era_skipped
%! en No era is skipped.
%! cs Žádný věk se nepřeskakuje.

%! say held_already(Player, Thing)
%! en {Player} has {Thing} already.
%! cs Hráč {Player} už {Thing:acc} má.

%! say only_from_slot(Slot)
%! en This works only from slot {Slot}.
%! cs Působí to jen z pozice {Slot}.

%! say dial_has_moved
%! en The strike comes before the dial moves.
%! cs Úder přichází před posunem ukazatele.

%! say no_more_cards(Wonder, Most)
%! en {Wonder} gives no more than {Most} cards.
%! cs Div {Wonder} nedává více karet než {Most}.

%! say not_one_level(Card, Old)
%! en This wonder cannot turn {Old} into {Card}.
%! cs Tento div nemůže změnit kartu {Old} na {Card}.
