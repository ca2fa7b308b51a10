% The better science cards, and the wonders that upgrade focus cards.

%! rule civ/card.mathematics effect
%! en Mathematics: before the dial moves, the player gains a trade token on any card.
%! cs Mathematics (matematika): před posunem ukazatele získá hráč žeton zboží na libovolnou kartu.

earns(P, trade, 1) :- plays(_, "Mathematics"), mover(P).
helps("Mathematics", as_written) :- plays(_, "Mathematics").

%! rule civ/card.replaceable-parts restriction
%! en Replaceable Parts: before the dial moves, the player takes a resource of a type that they do not hold.
%! cs Replaceable Parts (vyměnitelné díly): před posunem ukazatele si hráč vezme surovinu druhu, který nemá.

earns(P, new_resource, 1) :- plays(_, "Replaceable Parts"), mover(P), stock(P, _, 0).
helps("Replaceable Parts", as_written) :- plays(_, "Replaceable Parts").
refuses("Replaceable Parts", held_already(P, Resource)) :-
    picks(P, Resource), owed(P, new_resource, _), not stock(P, Resource, 0).

%! say held_already(P, Thing)
%! en {P} has {Thing} already.
%! cs Hráč {P} už {Thing:acc} má.

%! rule civ/card.nuclear-power restriction
%! en Nuclear Power: from slot 5 it strikes a space and its neighbours, destroying unreinforced tokens and turning
%!    reinforced ones over, whoever owns them.
%! cs Nuclear Power (jaderná energie): z pozice 5 zasáhne pole a jeho sousedy; neposílené žetony zničí a posílené
%!    otočí, ať patří komukoli.

with_its_card("Nuclear Power").
struck(Hex) :- uses("Nuclear Power", Hex, _).
struck(Other) :- uses("Nuclear Power", Hex, _), touches(Hex, Other).
clears(Hex) :- struck(Hex), piece(Hex, _, token).
weakens(Hex) :- struck(Hex).
takes_slot("civ/card.nuclear-power", Slot, only_from_slot(Slot)) :- struck(_), my("Nuclear Power", slot, Slot).
refuses("Nuclear Power", dial_has_moved) :- struck(_), action(researched).

%! say only_from_slot(Slot)
%! en This works only from slot {Slot}.
%! cs Působí to jen z pozice {Slot}.
%! say dial_has_moved
%! en The strike comes before the dial moves.
%! cs Úder přichází před posunem ukazatele.

% A wonder just built may upgrade cards, each by one level.
by_wonder(Wonder) :- does(upgrade(_, _)), action(built(Wonder)), upgrading_wonder(Wonder).
broken("civ/VEDA.1", wrong_card(science)) :- does(upgrade(_, _)), action(built(Wonder)), not upgrading_wonder(Wonder).
counts(upgraded, 1) :- by_wonder(_).
adds(action(raised(Card))) :- by_wonder(_), new_card(Card, _, _).
helps(Wonder, replaced(Card, Old)) :- by_wonder(Wonder), new_card(Card, _, _), old_card(Old).
refuses(Wonder, no_more_cards(Wonder, Most)) :- by_wonder(Wonder), my(Wonder, cards, Most), count(upgraded, Most).
refuses(Wonder, not_one_level(Card, Old)) :-
    by_wonder(Wonder), new_card(Card, _, Level), replaces(Old, _, OldLevel), Level != OldLevel + 1.

%! say no_more_cards(Wonder, Most)
%! en {Wonder} gives no more than {Most} cards.
%! cs Div {Wonder} nedává více karet než {Most}.
%! say not_one_level(Card, Old)
%! en This wonder cannot turn {Old} into {Card}.
%! cs Tento div nemůže změnit kartu {Old} na {Card}.

%! rule civ/wonder.pyramids restriction
%! en Pyramids: on building them, up to three cards of level I become level II.
%! cs Pyramids (Pyramidy): při jejich stavbě se až tři karty I. věku změní na karty II. věku.

upgrading_wonder("Pyramids").
refuses("Pyramids", not_one_level(Card, Old)) :-
    by_wonder("Pyramids"), new_card(Card, _, _), replaces(Old, _, Level), Level > 1.

%! rule civ/wonder.porcelain-tower restriction
%! en Porcelain Tower: on building it, up to two cards rise by one level.
%! cs Porcelain Tower (Porcelánová věž): při její stavbě postoupí až dvě karty o jeden věk.

upgrading_wonder("Porcelain Tower").
refuses("Porcelain Tower", not_one_level(Card, Old)) :-
    by_wonder("Porcelain Tower"), new_card(Card, _, _), old_card(Old), action(raised(Old)).

%! rule civ/wonder.oxford-university restriction
%! en Oxford University: when a card other than science is replaced, the new card may be of another type.
%! cs Oxford University (Oxfordská univerzita): nahrazuje-li se jiná karta než věda, smí mít nová karta jiné zaměření.

at_oxford(Card, Old, Type) :-
    other_type(Card, Old), replaces(Old, Type, _), mover(P), wonder(P, "Oxford University", _).
oxford :- at_oxford(_, _, Type), Type != science.
helps("Oxford University", as_written) :- oxford.
refuses("Oxford University", other_type(Card, Old)) :- at_oxford(Card, Old, science).
carried(P, Type, Held) :- at_oxford(_, _, Type), mover(P), trade(P, Type, Held), not unstated(P, trade, _).
trade_change(P, Type, -Held) :- carried(P, Type, Held).
trade_change(P, Type, Held) :- carried(P, _, Held), new_card(_, Type, _).
