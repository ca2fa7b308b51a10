% Passing: pass(BonusCard | none). In setup the same command picks the first card.

understood :- does(pass(_)).

% passes: the mover passes for this round.
passes :- does(pass(_)), not phase(setup).
begins_action :- passes.
rests_on(key(round)) :- passes.

%! rule tm/pass.card restriction
%! en A new bonus card: on passing, take one of those on offer, with its coins, never the one being returned.
%! cs Nový svitek: při pasování si hráč bere jeden z nabízených i s mincemi, nikdy ten, který vrací.

% The card named is taken if it is on offer.
wants_card(Card) :- does(pass(Card)), Card != none, not final_round.
takes_card(Card, Coins) :- wants_card(Card), on_offer(Card, Coins).
drops(on_offer(Card, Coins)) :- takes_card(Card, Coins).
adds(bonus(Faction, Card)) :- takes_card(Card, _), mover(Faction).
gains("tm/pass.card", Faction, coins, Coins) :- takes_card(_, Coins), mover(Faction).
applies("tm/pass.card", takes_card(Faction, Card, Coins)) :- takes_card(Card, Coins), mover(Faction).
rests_on(key("bonus-cards")) :- takes_card(_, _).
rests_on(key(options)) :- wants_card(Card), left_in_box(Card), not on_offer(Card, _).

% returns_card(Faction): the player's old card goes back on offer.
returns_card(Faction) :- passes, mover(Faction).
drops(bonus(Faction, Card)) :- returns_card(Faction), bonus(Faction, Card).
adds(on_offer(Card, 0)) :- returns_card(Faction), bonus(Faction, Card).

% A card must be named, and it must be neither the player's own, nor another's, nor out of the game.
broken("tm/pass.card", card_needed) :- does(pass(none)), not final_round.
broken("tm/pass.card", card_returned(Faction, Card)) :- wants_card(Card), mover(Faction), bonus(Faction, Card).
broken("tm/pass.card", card_held(Other, Card)) :- wants_card(Card), bonus(Other, Card), not mover(Other).
broken("tm/pass.card", card_absent(Card)) :- wants_card(Card), not on_offer(Card, _), not bonus(_, Card).

%! rule tm/1.7a restriction
%! en Bonus cards in the last round: they still score on passing, and no new card is taken.
%! cs Svitky v posledním kole: při pasování bodují i tehdy a nový svitek se nebere.

disputed("site-last-round-card", ("tm/1.7a"; "tm/pass.card"), no_card_at_end(Card)) :-
    does(pass(Card)), Card != none, final_round.
applies("tm/1.7a", last_pass) :- does(pass(none)), final_round.
wants_card(Card) :- does(pass(Card)), Card != none, switched_off("tm/1.7a").

%! rule tm/pass.score effect
%! en Points on passing: the returned bonus card and the favor tile FAV12 score.
%! cs Body při pasování: boduje vracený svitek a prémiová destička FAV12.

% pass_count(What, Count): how many of each building the passing player has, and the level of shipping.
pass_count(Building, Count) :-
    passes, mover(Faction), power_value(Building, _), Count = #count { Hex : building(Faction, Hex, Building) }.
pass_count(shipping, Level) :- passes, mover(Faction), level(Faction, shipping, Level).

% pass_points(Tile, Counted, Points): what a card or tile of theirs pays for that.
pass_points(Card, Counted, Count * Each) :-
    mover(Faction), bonus(Faction, Card), pass_vp(Card, Counted, Each), pass_count(Counted, Count).
pass_points(Tile, Building, Points) :-
    mover(Faction), favor(Faction, Tile), pass_vp_by_count(Tile, Building, Count, Points), pass_count(Building, Count).
gains("tm/pass.score", Faction, vp, Total) :-
    pass_points(_, _, _), mover(Faction), Total = #sum { Points, Tile, Counted : pass_points(Tile, Counted, Points) }.
applies("tm/pass.score", pass_points(Tile, Points)) :-
    pass_points(Tile, _, _), Points = #sum { Each, Counted : pass_points(Tile, Counted, Each) }.

%! rule tm/pass.first effect
%! en The next starting player: the first to pass. The others follow by seat, or with variable turn order in
%!    their order of passing.
%! cs Příští začínající hráč: ten, kdo pasoval první. Ostatní následují podle míst u stolu, při proměnném
%!    pořadí podle toho, jak pasovali.

adds(passed(Faction)) :- passes, mover(Faction).
adds(pass_rank(Faction, Earlier + 1)) :-
    passes, mover(Faction), not passed(Faction), Earlier = #count { Other : passed(Other) }.
applies("tm/pass.first", starts_next_round(Faction)) :- passes, mover(Faction), not passed(_), not final_round.

% next_round_order(Faction, Key): sorts the players for the next round. Those with no place in the order of passing go
% last.
next_round_order(Faction, Rank) :- option("variable-turn-order"), pass_rank(Faction, Rank).
next_round_order(Faction, Seats + Place) :-
    option("variable-turn-order"), seat(Faction, Place), not pass_rank(Faction, _), most_players(Seats).
next_round_order(Faction, (Place - Start + Seats) \ Seats) :-
    not option("variable-turn-order"), pass_rank(First, 1), seat(First, Start), seat(Faction, Place),
    most_players(Seats).
