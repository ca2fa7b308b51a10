% The sentences for the details of a verdict: cards.

%! say idle(Card)
%! en {Card+}: no effect here.
%! cs {Card+}: zde bez účinku.

%! say single_source(Card)
%! en The text of {Card} is not confirmed: it comes from one source, or the sources differ. Check your card.
%! cs Text karty {Card} není potvrzen: pochází z jediného zdroje, nebo se zdroje liší. Ověřte jej na své kartě.

%! say not_held(Player, Card)
%! en {Player} does not have {Card}.
%! cs Hráč {Player} nemá kartu {Card}.

%! say only_at_turn_start(Card)
%! en {Card} works only at the start of the turn, before a focus card is played.
%! cs Karta {Card} působí jen na začátku tahu, před zahráním akční karty.

%! say not_being_resolved(Card)
%! en {Card} is not the card being resolved.
%! cs Právě se nevyhodnocuje karta {Card}.

%! say used_already(Thing)
%! en {Thing} has been used this turn.
%! cs {Thing}: v tomto tahu už použito.

%! say comes_last(Card)
%! en The ability of {Card} comes after the rest of the card, and it has been used.
%! cs Schopnost karty {Card} přichází na řadu až po zbytku karty a už byla použita.
