% The sentences for the details of a verdict: house rules.

%! say not_one_level_up(Card)
%! en {Card} is more than one level above the card that it replaces.
%! cs Karta {Card} je o více než jeden věk výš než karta, kterou nahrazuje.

%! say not_given(Card)
%! en No rule in force gives {Card}.
%! cs Kartu {Card} žádné platné pravidlo nedává.

%! say unworkable
%! en The house rules switch off what forbids this, but do not say what it then does.
%! cs Domácí pravidla vypínají, co to zakazuje, ale neříkají, co se pak stane.

%! say two_values(What)
%! en The house rules leave two values for {What}. Name the old one in `change`.
%! cs Domácí pravidla nechávají pro {What} dvě hodnoty. Uveďte v `change` tu původní.

%! say no_value(What)
%! en The house rules leave no value for {What}, and the game needs one.
%! cs Domácí pravidla nenechávají pro {What} žádnou hodnotu a hra ji potřebuje.

%! say idle_value(What)
%! en The house rules give a value for {What}, which no rule reads.
%! cs Domácí pravidla uvádějí hodnotu pro {What}, kterou žádné pravidlo nečte.

%! say fixed_value(What)
%! en House rules cannot change {What}.
%! cs Hodnotu {What} domácí pravidla měnit nemohou.

%! say restart_past_end
%! en The house rules put `dial_restart` past `dial_end`.
%! cs Domácí pravidla kladou `dial_restart` až za `dial_end`.
