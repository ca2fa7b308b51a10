% Where trade tokens lie. They belong to a card. Its pile goes by the card's type, or by its name if the row has two
% cards of that type. A wonder may be a pile too.

% pile_of(Player, Card, Pile): the tokens of that focus card.
pile_of(Player, Card, Card) :- card(Player, Card), trade(Player, Card, _).
pile_of(Player, Card, Type) :- card(Player, Card), focus_card(Card, Type, _), not trade(Player, Card, _).

% pile_type(Pile, Type): the pile is on a focus card of this type.
pile_type(Type, Type) :- focus_type(Type).
pile_type(Card, Type) :- focus_card(Card, Type, _).

% pile_cap(Pile, Tokens): the most that it holds.
pile_cap(Pile, Cap) :- trade_cap(Pile, Cap).
pile_cap(Card, Cap) :- focus_card(Card, Type, _), trade_cap(Type, Cap).

% played_pile(Pile): the tokens of the card being resolved.
played_pile(Pile) :- resolving(_, Card), mover(Player), pile_of(Player, Card, Pile).

% shared_pile(Player, Type): the situation gives one count for two cards, so it does not say which has the tokens.
shared_pile(Player, Type) :- pile_of(Player, Card, Type), pile_of(Player, Other, Type), Card < Other.

% ---- The pile that a command means ----

% names_pile(Player, Name): the command names a type, a card or a wonder of the player's.
% meant_pile(Player, Pile): the pile that it means.
fitting_pile(Player, Pile) :-
    names_pile(Player, Name), pile_of(Player, Card, Pile), focus_card(Card, Type, _), Name = (Card; Type).

% pile_ambiguous: it names a type of which the row has two cards.
pile_ambiguous :- fitting_pile(_, Pile), fitting_pile(_, Other), Pile < Other.
meant_pile(Player, Pile) :- fitting_pile(Player, Pile), not pile_ambiguous.
meant_pile(Player, Name) :- names_pile(Player, Name), not fitting_pile(_, _).
depends(unknown, key(move), which_pile(Pile)) :- pile_ambiguous, fitting_pile(_, Pile).
halt :- pile_ambiguous.
broken("civ/trade.gain", not_held(Player, Name)) :-
    names_pile(Player, Name), pile_type(Name, _), not fitting_pile(_, _).

% ---- A card is replaced ----

% next_card(Card, Type, Old): the row after the upgrade, with the card whose tokens each one has.
next_card(Card, Type, Old) :- new_card(Card, Type, _), old_card(Old).
next_card(Card, Type, Card) :-
    new_card(_, _, _), mover(Player), card(Player, Card), focus_card(Card, Type, _), not old_card(Card).
next_twin(Card) :- next_card(Card, Type, _), next_card(Other, Type, _), Other != Card.

% The piles are named anew only where two cards of a type are, or were, in the row.
piles_change(Player) :- next_twin(_), mover(Player).
piles_change(Player) :- other_type(_, _), mover(Player).
renames(Player) :- piles_change(Player), not unstated(Player, trade, _), not shared_pile(Player, _).
next_tokens(Card, Type, Held) :-
    renames(Player), next_card(Card, Type, Old), pile_of(Player, Old, Pile), trade(Player, Pile, Held).
drops(trade(Player, Card, Held)) :- renames(Player), card(Player, Card), trade(Player, Card, Held).
adds(trade(Player, Card, Held)) :- renames(Player), next_tokens(Card, _, Held), next_twin(Card).
sets(trade(Player, Type, Total)) :-
    renames(Player), focus_type(Type), Total = #sum { Held : next_tokens(Card, Type, Held), not next_twin(Card) }.
depends(not_covered, key(players, Player, trade), shared_pile(Type)) :-
    other_type(_, _), mover(Player), shared_pile(Player, Type).

% What limits a gain or a loss that is still open goes over with the tokens.
next_pile(Player, Pile, Card) :- renames(Player), next_card(Card, _, Old), pile_of(Player, Old, Pile), next_twin(Card).
next_pile(Player, Pile, Type) :-
    renames(Player), next_card(Card, Type, Old), pile_of(Player, Old, Pile), not next_twin(Card).
drops(quota(Player, What, Pile, Count)) :- renames(Player), quota(Player, What, Pile, Count), pile_type(Pile, _).
adds(quota(Player, What, Next, Count)) :- next_pile(Player, Pile, Next), quota(Player, What, Pile, Count).
drops(spilled(Player, Pile, Count)) :- next_pile(Player, Pile, _), spilled(Player, Pile, Count).
adds(spilled(Player, Next, Count)) :- next_pile(Player, Pile, Next), spilled(Player, Pile, Count).

% Of tokens that the situation does not give, nothing is known afterwards.
adds(trade(Player, Card, 0)) :-
    piles_change(Player), unstated(Player, trade, _), next_twin(Card), not trade(Player, Card, _).
drops(trade_span(Player, Pile, Span)) :- piles_change(Player), trade_span(Player, Pile, Span).

% ---- A city-state's token, where the row has two cards of its type ----

% It remains on one card: that which had it before the second came, or else that from which it is first spent.
sets(state_token_on(Player, Name, Card)) :-
    spends_kept_token(Name), city_state_type(Name, Type), resolving(Type, Card), mover(Player),
    card(Player, Other), focus_card(Other, Type, _), Other != Card.
sets(state_token_on(Player, Name, Card)) :-
    other_type(New, _), focus_card(New, Type, _), mover(Player), conquered(Player, Name), city_state_type(Name, Type),
    card(Player, Card), focus_card(Card, Type, _),
    #count { Other : card(Player, Other), focus_card(Other, Type, _) } = 1.

% It goes over to a better card of that type. Which card has it is forgotten with the city-state.
drops(state_token_on(Player, Name, Old)) :- old_card(Old), mover(Player), state_token_on(Player, Name, Old).
adds(state_token_on(Player, Name, Card)) :-
    old_card(Old), new_card(Card, Type, _), mover(Player), state_token_on(Player, Name, Old), city_state_type(Name, Type).
drops(state_token_on(Player, Name, Card)) :-
    changes_hands(Hex), city_state(Name, Hex), state_token_on(Player, Name, Card).

% on_other_card(Name): that token is not on the card being resolved.
on_other_card(Name) :- resolving(_, Card), mover(Player), state_token_on(Player, Name, Other), Other != Card.
