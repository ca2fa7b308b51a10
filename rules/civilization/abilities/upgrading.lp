% What the wonders that upgrade focus cards share.

% upgrading_wonder(Wonder): on building it, its owner may upgrade cards.
% by_wonder(Wonder): this upgrade is one of those.
by_wonder(Wonder) :- does(upgrade(_, _)), action(built(Wonder)), upgrading_wonder(Wonder).
deed_of(science) :- does(upgrade(_, _)), action(built(Wonder)), not upgrading_wonder(Wonder).
counts(upgraded, 1) :- by_wonder(_).
adds(action(raised(Card))) :- by_wonder(_), new_card(Card, _, _).
helps(Wonder, replaced(Card, Old)) :- by_wonder(Wonder), new_card(Card, _, _), old_card(Old).

% No more cards than the wonder shows, each by one level.
refuses(Wonder, no_more_cards(Wonder, Most)) :-
    by_wonder(Wonder), own_number(Wonder, cards, Most), count(upgraded, Most).
refuses(Wonder, not_one_level(Card, Old)) :-
    by_wonder(Wonder), new_card(Card, _, Level), replaces(Old, _, OldLevel), Level != OldLevel + 1.
