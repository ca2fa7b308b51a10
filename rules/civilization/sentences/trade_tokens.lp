% The sentences for the details of a verdict: trade tokens.

%! say overflows(Pile, Lost)
%! en The card ({Pile}) is full, so the supply takes back {Lost*trade}.
%! cs Karta ({Pile}) je plná, a tak vracíte do zásoby {Lost*trade:acc}.

%! say has_room(Pile)
%! en The card ({Pile}) has room for what is gained.
%! cs Na kartě ({Pile}) je pro zisk místo.

%! say too_few_tokens(Player, Type, Count, Held)
%! en This takes {Count*trade} from the card ({Type}), where {Player} has no more than {Held}.
%! cs Vyžaduje to {Count*trade:acc} z karty ({Type}), kde jich hráč {Player} má nejvýše {Held}.

%! say no_card_yet
%! en No focus card is being resolved.
%! cs Nevyhodnocuje se žádná akční karta.

%! say not_on_card(Name)
%! en The token of {Name} is not on this card, or has been used this turn.
%! cs Žeton {Name} na této kartě není, nebo už byl v tomto tahu použit.

%! say spends(Count, Type)
%! en Spent from the {Type} card: {Count*trade}.
%! cs Z karty {Type:gen} se utrácí: {Count*trade}.

%! say shared_pile(Type)
%! en The row has two {Type} cards, and the situation does not say which of them holds the trade tokens. Give
%!    them under each card's name.
%! cs V řadě jsou dvě karty {Type:gen} a situace neříká, na které z nich žetony zboží leží. Uveďte je pod jmény
%!    karet.

%! say still_owed(Player, Count, What)
%! en {Player} has yet to take {Count*What}; say where or which (`gain`).
%! cs Hráč {Player} si má ještě vzít {Count*What:acc}; upřesněte kam či co (`gain`).

%! say still_to_discard(Player, Count)
%! en {Player} has yet to give up {Count*trade}; name the cards (`{Player} discards ...`).
%! cs Hráč {Player} má ještě odevzdat {Count*trade:acc}; určete karty (`{Player} discards ...`).

%! say nothing_owed(Player, What)
%! en {Player} is owed no such {What}, or has taken all that were owed.
%! cs Hráč {Player} nemá nárok na takový zisk ({What}), nebo si jej už vybral.

%! say token_placed(Player, Pile)
%! en {Player} puts a trade token on a card ({Pile}).
%! cs Hráč {Player} dává žeton zboží na kartu ({Pile}).

%! say nothing_to_discard
%! en No such trade token is to be given up.
%! cs Takový žeton zboží se odevzdávat nemá.

%! say room_unknown(Pile)
%! en The tokens on the card ({Pile}) are not given. What does not fit goes back to the supply.
%! cs Počet žetonů na kartě ({Pile}) není uveden. Co se nevejde, vrací se do zásoby.

%! say tokens_unknown(Player, Pile, Count)
%! en Legal if {Player} has at least {Count*trade} on the card ({Pile}).
%! cs Povoleno, pokud má hráč {Player} na kartě ({Pile}) aspoň {Count*trade:acc}.

%! say plunder_unknown(Player)
%! en How many trade tokens change hands turns on how many {Player} has.
%! cs Kolik žetonů zboží změní majitele, záleží na tom, kolik jich hráč {Player} má.

%! say which_pile(Pile)
%! en The row has two cards of that type, {Pile+}. Name the one that is meant.
%! cs V řadě jsou dvě karty tohoto zaměření, {Pile+}. Uveďte, která je míněna.

%! say lost_already(Player, Count)
%! en {Player} has lost {Count*trade}, and has yet to name the cards. Those cannot be spent.
%! cs Hráč {Player} ztratil {Count*trade:acc} a ještě neurčil karty. Ty utratit nelze.

%! say full_at_the_time(Pile)
%! en A trade token is placed when it is gained, and the card ({Pile}) had no room for this one then.
%! cs Žeton zboží se pokládá hned, jak je získán, a na kartě ({Pile}) pro něj tehdy nebylo místo.

%! say gained_since(Pile)
%! en The trade tokens on the card ({Pile}) were gained after the loss, so they cannot pay for it.
%! cs Žetony zboží na kartě ({Pile}) přibyly až po ztrátě, a tak ji nemohou uhradit.

%! say held_at_the_time(Resource)
%! en The new resource was due while {Resource} was still held.
%! cs Nová surovina se měla vzít, když hráč ještě měl {Resource:acc}.

%! say stored_tokens_lost(Count)
%! en No source says what becomes of the {Count*trade} on a wonder that is lost. Here the supply takes them back.
%! cs Žádný zdroj neříká, co se stane se žetony zboží ({Count}) na ztraceném divu. Zde se vracejí do zásoby.

%! say not_placed_yet(Player)
%! en What {Player} has gained is not on a card yet, and cannot be spent until `gain` puts it there.
%! cs Co hráč {Player} získal, ještě neleží na kartě, a nelze to utratit, dokud to tam nedá příkazem `získej`.

%! say gain_unknown(Player, Type)
%! en {Player} has played a {Type} card of unknown level, which may have given this. Put what it gave under `pending`.
%! cs Hráč {Player} zahrál kartu {Type:gen} neznámého věku, která to mohla dát. Co dala, uveďte pod `nevyřízené`.

%! say name_loss_first(Player)
%! en {Player} has lost trade tokens, and gained others since. Name the cards of that loss with `discard` before the
%!    next one.
%! cs Hráč {Player} ztratil žetony zboží a od té doby získal jiné. Než přijde další ztráta, určete karty té první
%!    příkazem `odevzdej`.
