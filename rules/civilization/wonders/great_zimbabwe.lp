%! rule civ/wonder.great-zimbabwe restriction
%! en Great Zimbabwe: it stores up to 4 trade tokens in place of the focus cards; at the start of the turn they may
%!    move to the row.
%! cs Great Zimbabwe (Velké Zimbabwe): uchová až 4 žetony zboží místo akčních karet; na začátku tahu je lze přesunout
%!    do řady.

% Only its owner stores tokens on it.
refuses("Great Zimbabwe", not_held(Player, "Great Zimbabwe")) :-
    places_trade(Player, "Great Zimbabwe"), not wonder(Player, "Great Zimbabwe", _).
helps("Great Zimbabwe", as_written) :- places_trade(_, "Great Zimbabwe").

% A stored token moves to a card, before any card is played.
withdraws(Player, Type) :- uses("Great Zimbabwe", Type, _), mover(Player).
trade_change(Player, "Great Zimbabwe", -1) :- withdraws(Player, _).
trade_change(Player, Type, 1) :- withdraws(Player, Type).
refuses("Great Zimbabwe", too_few_tokens(Player, "Great Zimbabwe", 1, 0)) :-
    withdraws(Player, _), trade(Player, "Great Zimbabwe", 0).
refuses("Great Zimbabwe", only_at_turn_start("Great Zimbabwe")) :- withdraws(_, _), this_turn(played(_)).
