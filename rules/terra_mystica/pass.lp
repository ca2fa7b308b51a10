% Passing: pass(BonusCard | none). In setup the same command picks the first card.

understood :- does(pass(_)).
passes :- does(pass(_)), not phase(setup).
begins_action :- passes.
final_round :- round(Round), last_round(Round).
rests_on(key(round)) :- passes.

%! rule tm/pass.card restriction
%! en A new bonus card: on passing, take one of those on offer, with its coins, never the one being returned.
%! cs Nový svitek: při pasování si hráč bere jeden z nabízených i s mincemi, nikdy ten, který vrací.

wants_card(Card) :- does(pass(Card)), Card != none, not final_round.
takes_card(Card, Coins) :- wants_card(Card), on_offer(Card, Coins).
drops(on_offer(Card, Coins)) :- takes_card(Card, Coins).
adds(bonus(F, Card)) :- takes_card(Card, _), mover(F).
gains("tm/pass.card", F, coins, Coins) :- takes_card(_, Coins), mover(F).
applies("tm/pass.card", takes_card(F, Card, Coins)) :- takes_card(Card, Coins), mover(F).
rests_on(key("bonus-cards")) :- takes_card(_, _).
rests_on(key(options)) :- wants_card(Card), left_in_box(Card), not on_offer(Card, _).

returns_card(F) :- passes, mover(F).
drops(bonus(F, Card)) :- returns_card(F), bonus(F, Card).
adds(on_offer(Card, 0)) :- returns_card(F), bonus(F, Card).

broken("tm/pass.card", card_needed) :- does(pass(none)), not final_round.
broken("tm/pass.card", card_returned(F, Card)) :- wants_card(Card), mover(F), bonus(F, Card).
broken("tm/pass.card", card_held(Other, Card)) :- wants_card(Card), bonus(Other, Card), not mover(Other).
broken("tm/pass.card", card_absent(Card)) :- wants_card(Card), not on_offer(Card, _), not bonus(_, Card).

%! say takes_card(F, Card, Coins)
%! en The {F} take {Card}, with {Coins*coins} on it.
%! cs {F} si berou svitek {Card} a s ním {Coins*coins:acc}.
%! say card_needed
%! en Except in the last round, a player who passes must name a new bonus card.
%! cs Mimo poslední kolo si hráč při pasování musí vybrat nový svitek.
%! say card_returned(F, Card)
%! en The {F} are returning {Card}, and cannot take it again.
%! cs {F} svitek {Card} právě vracejí a nemohou si jej vzít znovu.
%! say card_held(Other, Card)
%! en The {Other} hold {Card}.
%! cs Svitek {Card} mají {Other}.
%! say card_absent(Card)
%! en {Card} is not on offer in this game.
%! cs Svitek {Card} v této hře není v nabídce.

%! rule tm/1.7a restriction
%! en Bonus cards in the last round: they still score on passing, and no new card is taken.
%! cs Svitky v posledním kole: při pasování bodují i tehdy a nový svitek se nebere.

disputed("site-last-round-card", ("tm/1.7a"; "tm/pass.card"), no_card_at_end(Card)) :-
    does(pass(Card)), Card != none, final_round.
applies("tm/1.7a", last_pass) :- does(pass(none)), final_round.

%! say no_card_at_end(Card)
%! en No bonus card is taken in the last round, so {Card} stays where it is.
%! cs V posledním kole se nový svitek nebere, takže {Card} zůstává na místě.
%! say last_pass
%! en In the last round the returned bonus card still scores, and no new one is taken.
%! cs V posledním kole vracený svitek ještě boduje a nový se nebere.

%! rule tm/pass.score effect
%! en Points on passing: the returned bonus card and the favor tile FAV12 score.
%! cs Body při pasování: boduje vracený svitek a prémiová destička FAV12.

counted(Building, Count) :-
    passes, mover(F), power_value(Building, _), Count = #count { Hex : building(F, Hex, Building) }.
counted(shipping, Level) :- passes, mover(F), level(F, shipping, Level).
pass_points(Card, Counted, Count * Each) :-
    mover(F), bonus(F, Card), pass_vp(Card, Counted, Each), counted(Counted, Count).
pass_points(Tile, Building, Points) :-
    mover(F), favor(F, Tile), pass_vp_by_count(Tile, Building, Count, Points), counted(Building, Count).
gains("tm/pass.score", F, vp, Total) :-
    pass_points(_, _, _), mover(F), Total = #sum { Points, Tile, Counted : pass_points(Tile, Counted, Points) }.
applies("tm/pass.score", pass_points(Tile, Points)) :-
    pass_points(Tile, _, _), Points = #sum { Each, Counted : pass_points(Tile, Counted, Each) }.

%! say pass_points(Tile, Points)
%! en {Tile} scores {Points*vp} on passing.
%! cs {Tile} vynáší při pasování {Points*vp:acc}.

%! rule tm/stronghold.engineers effect
%! en The Engineers' stronghold: on passing, 3 points for each of their bridges with their buildings at both ends.
%! cs Pevnost gnómů: při pasování 3 body za každý jejich most, který má jejich budovy na obou koncích.

gains("tm/stronghold.engineers", engineers, vp, Count * Points) :-
    passes, mover(engineers), has_stronghold(engineers), ability(engineers, pass, vp, Points),
    Count = #count {
        Hex, Other : bridge(engineers, Hex, Other), building(engineers, Hex, _), building(engineers, Other, _)
    }.

%! rule tm/pass.first effect
%! en The next starting player: the first to pass. The others follow by seat, or with variable turn order in
%!    their order of passing.
%! cs Příští začínající hráč: ten, kdo pasoval první. Ostatní následují podle míst u stolu, při proměnném
%!    pořadí podle toho, jak pasovali.

adds(passed(F)) :- passes, mover(F).
adds(pass_rank(F, Earlier + 1)) :- passes, mover(F), not passed(F), Earlier = #count { Other : passed(Other) }.
applies("tm/pass.first", starts_next_round(F)) :- passes, mover(F), not passed(_), not final_round.

% next_key(F, Key) sorts the players for the next round. Those with no place in the order of passing go last.
next_key(F, Rank) :- option("variable-turn-order"), pass_rank(F, Rank).
next_key(F, Seats + Place) :- option("variable-turn-order"), seat(F, Place), not pass_rank(F, _), most_players(Seats).
next_key(F, (Place - Start + Seats) \ Seats) :-
    not option("variable-turn-order"), pass_rank(First, 1), seat(First, Start), seat(F, Place), most_players(Seats).

%! say starts_next_round(F)
%! en The {F} are the first to pass, and start the next round.
%! cs {F} pasují jako první a začínají příští kolo.
