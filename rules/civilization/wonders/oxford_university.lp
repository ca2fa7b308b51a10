%! rule civ/wonder.oxford-university restriction
%! en Oxford University: when a card other than science is replaced, the new card may be of another type.
%! cs Oxford University (Oxfordská univerzita): nahrazuje-li se jiná karta než věda, smí mít nová karta jiné zaměření.

% Any card but science may give way to one of another type.
oxford_replaces(Card, Old, Type) :-
    other_type(Card, Old), replaces(Old, Type, _), mover(Player), wonder(Player, "Oxford University", _).
may_change_type :- oxford_replaces(_, _, Type), Type != science.
helps("Oxford University", as_written) :- may_change_type.
refuses("Oxford University", other_type(Card, Old)) :- oxford_replaces(Card, Old, science).

% So a row may hold two cards of one type once the wonder is built, also after it has changed hands.
may_repeat_types(Player) :- wonder(_, "Oxford University", _), seat(Player, _).

% The trade tokens go over to the new card, in piles.lp.
tokens_carried_over(Player, Type, Held) :-
    oxford_replaces(_, Old, Type), mover(Player), pile_of(Player, Old, Pile), trade(Player, Pile, Held),
    not unstated(Player, trade, _).
fills(Player, Type) :- tokens_carried_over(Player, _, Held), Held > 0, new_card(_, Type, _).
