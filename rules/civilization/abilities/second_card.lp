% What the abilities that play a second card in a turn share.

% plays_second_card(Type, Card): the mover has already played a card this turn.
plays_second_card(Type, Card) :- plays(Type, Card), this_turn(played(_)).

% granted(Card): that card's ability allows this play, once a turn.
adds(used(Player, Card)) :- granted(Card), mover(Player).
helps(Card, as_written) :- granted(Card).

% as_if_in_slot_one: the card works as if in slot 1, and is not reset.
% grants_slot_one_play(Card): that card's ability allows such a play.
as_if_in_slot_one :- grants_slot_one_play(_).
granted(Card) :- grants_slot_one_play(Card).

% A refused second card also cites each such ability that the mover has.
refuses(Card, second_card) :-
    plays_second_card(_, _), not granted(_), mover(Player), has(Player, Card), at_no_set_time(Card).
