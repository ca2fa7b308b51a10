%! rule civ/card.capitalism restriction
%! en Capitalism: once a turn, after it is reset, one other card may be resolved as if in slot 1, and stays in place.
%! cs Capitalism (kapitalismus): jednou za tah lze po jeho vrácení vyhodnotit jinou kartu jako z pozice 1; ta zůstane na
%!    místě.

after_reset("Capitalism").
at_no_set_time("Capitalism").

% Any other card may follow it.
grants_slot_one_play("Capitalism") :-
    plays_second_card(_, Card), Card != "Capitalism", this_turn(played("Capitalism")), mover(Player),
    not used(Player, "Capitalism").
