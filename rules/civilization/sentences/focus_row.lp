% The sentences for the details of a verdict: focus row.

%! say which_card(Card)
%! en The row has two cards of that type, {Card+}. Name the one that is played.
%! cs V řadě jsou dvě karty tohoto zaměření, {Card+}. Uveďte, která se hraje.

%! say second_card
%! en A focus card has been played this turn, and nothing allows this one too.
%! cs V tomto tahu už byla akční karta zahrána a nic nedovoluje zahrát i tuto.

%! say not_on_turn(Player, Other)
%! en It is the turn of {Other}, not of {Player}.
%! cs Na tahu je hráč {Other}, nikoli {Player}.

%! say played_from(Card, Slot)
%! en {Card} is played from slot {Slot}.
%! cs Karta {Card} se hraje z pozice {Slot}.

%! say played(Card)
%! en {Card} is played, from a slot that the situation does not give.
%! cs Hraje se karta {Card}, jejíž pozici situace neuvádí.

%! say disputed_row(Leader)
%! en The sources differ on the starting row of {Leader}. Give the row to be sure (`focus-row`).
%! cs Zdroje se liší v počáteční řadě karet vůdce {Leader}. Pro jistotu řadu uveďte (`řada-karet`).

%! say wrong_card(Type)
%! en This takes the {Type} card, which is not being resolved.
%! cs K tomu je třeba karta {Type:gen}, a ta se právě nevyhodnocuje.

%! say slot_needed(Card, Slot)
%! en The slot of {Card} is not known. This takes slot {Slot} or higher.
%! cs Pozice karty {Card} není známa. Je třeba pozice {Slot} nebo vyšší.

%! say reset(Card)
%! en {Card} goes back to slot 1.
%! cs Karta {Card} se vrací na pozici 1.

%! say not_reset(Card)
%! en {Card} stays where it is.
%! cs Karta {Card} zůstává na svém místě.

%! say same_card
%! en That is one and the same card.
%! cs To je jedna a tatáž karta.

%! say cards_apart(Card, Other)
%! en {Card} and {Other} are not next to each other.
%! cs Karty {Card} a {Other} spolu nesousedí.

%! say neighbours_unknown
%! en Legal if the two cards are next to each other; their slots are not known.
%! cs Povoleno, pokud spolu obě karty sousedí; jejich pozice nejsou známy.

%! say no_attack_won
%! en No attack has been won this turn.
%! cs V tomto tahu nebyl vyhrán žádný útok.

%! say military_not_reset
%! en The swap comes right after the military card is reset, and it has not just been.
%! cs Prohození následuje hned po vrácení karty vojenství, a ta právě vrácena nebyla.

%! say row_was_the_turn(Player, Card)
%! en A row is a whole turn. If this belongs to the last turn of {Player}, with {Card}, write it in that row.
%! cs Řádek je celý tah. Patří-li to k minulému tahu hráče {Player} s kartou {Card}, napište to do téhož řádku.
