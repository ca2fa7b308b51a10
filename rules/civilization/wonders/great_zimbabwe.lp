%! rule civ/wonder.great-zimbabwe restriction
%! en Great Zimbabwe: it stores up to 4 trade tokens in place of the focus cards; at the start of the turn they may
%!    move to the row.
%! cs Great Zimbabwe (Velké Zimbabwe): uchová až 4 žetony zboží místo akčních karet; na začátku tahu je lze přesunout
%!    do řady.

% Only its owner stores tokens on it.
refuses("Great Zimbabwe", not_held(Player, "Great Zimbabwe")) :-
    places_trade(Player, "Great Zimbabwe"), not wonder(Player, "Great Zimbabwe", _).
helps("Great Zimbabwe", as_written) :- places_trade(_, "Great Zimbabwe").

% Those of a city-state too.
chooses_pile :- state_pays(_, _, _), mover(Player), wonder(Player, "Great Zimbabwe", _).

% A stored token moves to a card, before any card is played.
names_pile(Player, Name) :- uses("Great Zimbabwe", Name, _), mover(Player).
withdraws(Player, Pile) :- uses("Great Zimbabwe", _, _), meant_pile(Player, Pile).
takes_turn :- uses("Great Zimbabwe", _, _).
trade_change(Player, "Great Zimbabwe", -1) :- withdraws(Player, _).
trade_change(Player, Pile, 1) :- withdraws(Player, Pile).
refuses("Great Zimbabwe", store_empty) :- withdraws(Player, _), trade(Player, "Great Zimbabwe", 0).
refuses("Great Zimbabwe", only_at_turn_start("Great Zimbabwe")) :- withdraws(_, _), this_turn(played(_)).

% No source says what becomes of the tokens on it when it is lost. They go back to the supply.
zimbabwe_leaves(Player, Held) :-
    wonder(Player, "Great Zimbabwe", Hex), trade(Player, "Great Zimbabwe", Held), Held > 0,
    not unstated(Player, trade, _), wonder_lost("Great Zimbabwe", Hex).
sets(trade(Player, "Great Zimbabwe", 0)) :- zimbabwe_leaves(Player, _).
unconfirmed("Great Zimbabwe", stored_tokens_lost(Held)) :- zimbabwe_leaves(_, Held).
