move_kind(1, hop, "hs/hop").
to_act(Player) :- does(who_acts), pawn(Player, _).
candidate(hop, (hop(To),)) :- does(list_moves), cell(To, _, _), mover(Player), not pawn(Player, To).
