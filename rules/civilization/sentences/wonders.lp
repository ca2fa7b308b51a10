% The sentences for the details of a verdict: wonders.

%! say cannot_take_wonder(Hex, Wonder)
%! en {Hex} cannot take {Wonder}.
%! cs Pod pole {Hex} div {Wonder} dát nelze.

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

%! say disputed_cost(Wonder)
%! en The sources differ on the cost of {Wonder}. State yours under `overrides`.
%! cs Zdroje se liší v ceně divu {Wonder}. Svou uveďte v `úpravy`.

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
