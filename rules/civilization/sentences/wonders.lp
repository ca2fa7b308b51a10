% The sentences for the details of a verdict: wonders.

%! say cannot_take_wonder(Hex, Wonder)
%! en {Hex} cannot take {Wonder}.
%! cs Pod pole {Hex} div {Wonder} dát nelze.

%! say store_empty
%! en More trade tokens are moved than Great Zimbabwe holds.
%! cs Přesouvá se více žetonů zboží, než jich na divu Great Zimbabwe leží.

%! say no_wonder_to_place
%! en No wonder is waiting for a place.
%! cs Žádný div na umístění nečeká.

%! say where_wonder(Wonder, Hex)
%! en {Wonder} needs a place (`wonder to HEX`). The choices are {Hex+}.
%! cs Div {Wonder} potřebuje místo (`wonder to POLE`). Na výběr je {Hex+}.

%! say not_accepted(Wonder, Thing)
%! en {Wonder} does not take {Thing+}.
%! cs Na div {Wonder} nelze použít {Thing+:acc}.

%! say cannot_afford(Wonder, Price, Total)
%! en {Wonder} costs {Price}, and the production comes to {Total} at most.
%! cs Div {Wonder} stojí {Price}, ale výroba dává nejvýše {Total}.

%! say affords(Wonder, Price, Total)
%! en {Wonder} costs {Price}, and the production comes to {Total}.
%! cs Div {Wonder} stojí {Price} a výroba dává {Total}.

%! say production_unknown(Price, Least, Most)
%! en Legal if the production reaches {Price}. It is {Least} to {Most}, by the industry card's slot, which is not known.
%! cs Povoleno, pokud výroba dosáhne {Price}. Činí {Least} až {Most} podle pozice karty průmyslu, která není známa.

%! say discount(Card, Amount)
%! en {Card} takes {Amount} off the price.
%! cs {Card} snižuje cenu o {Amount}.

%! say no_free_city(Hex)
%! en {Hex} is not a city without a wonder.
%! cs Na poli {Hex} není město bez divu.

%! say no_site(Player)
%! en {Player} has no space that could take the wonder.
%! cs Hráč {Player} nemá žádné pole, pod které by div mohl dát.

%! say goes_under(Wonder, Hex)
%! en {Hex} can take {Wonder}.
%! cs Div {Wonder} lze dát pod pole {Hex}.

%! say built_before(Wonder)
%! en {Wonder} has been built already.
%! cs Div {Wonder} už je postaven.

%! say not_face_up(Wonder)
%! en {Wonder} is not among the face-up wonders.
%! cs Div {Wonder} není mezi odkrytými divy.

%! say face_up_unknown(Wonder)
%! en Legal if {Wonder} is the face-up card of its deck.
%! cs Povoleno, pokud je div {Wonder} odkrytou kartou svého balíčku.

%! say kept_for(Hex, Wonder)
%! en {Hex} is the last city that can take {Wonder}, which was gained first.
%! cs Město na {Hex} je poslední, pod které lze dát dříve získaný div {Wonder}.

%! say site_unknown(Wonder, Hex)
%! en {Wonder} may lie on {Hex}. Say first where it went (`wonder to HEX`).
%! cs Div {Wonder} může ležet na {Hex}. Nejprve uveďte, kam přišel (`wonder to POLE`).

%! say turned_up(Wonder)
%! en {Wonder} is turned up.
%! cs Odkrývá se div {Wonder}.

%! say cannot_come_next(Wonder)
%! en {Wonder} cannot be the next card of its deck, where the eras lie in order.
%! cs Div {Wonder} nemůže být další kartou svého balíčku, kde leží éry po řadě.

%! say nothing_to_turn_up(Wonder)
%! en The deck of {Wonder} has no card waiting to be turned up.
%! cs V balíčku divu {Wonder} žádná karta na odkrytí nečeká.

%! say to_turn_up(Type)
%! en The next {Type} wonder is to be turned up (`event: reveal WONDER`).
%! cs Má se odkrýt další div z balíčku {Type:gen} (`event: reveal DIV`).
