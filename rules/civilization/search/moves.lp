% The turns worth trying. Each is a card's first deed; sequels.lp has what may follow it.

% The player on turn.
to_act(Player) :- does(who_acts), turn(Player).
to_act(Player) :- does(who_acts), mover(Player), not turn(_).
to_act(Player) :- does(who_acts), seat(Player, _), not turn(_), not mover(_).

% opening(Player): the player's row is being listed from its start.
opening(Player) :- does(list_moves), mover(Player), not does(continuing).

% may_begin(Player): the row has played no card yet, and the player's turn is worth trying.
may_begin(Player) :-
    does(list_moves), mover(Player), not this_turn(played(_)), not this_turn(resumed), not open_attack(_, _, _),
    not has_won(_), #count { Other : turn(Other), Other != Player } = 0.

% listing(Type): the moves that go on from playing this card are being listed. A rule for each, as for choosing/1.
listing(culture) :- does(continuing), resolving(culture, _).
listing(science) :- does(continuing), resolving(science, _).
listing(economy) :- does(continuing), resolving(economy, _).
listing(industry) :- does(continuing), resolving(industry, _).
listing(military) :- does(continuing), resolving(military, _).

% known_hex(Hex): a space that is known to exist.
known_hex(Hex) :- cell(Hex, _, _), not unknown_space(Hex).

% ---- At the start of the turn ----

% ability(Card, First, Second): a use of that card that is worth trying.
candidate(ability, (use(Card, First, Second),)) :- may_begin(Player), has(Player, Card), ability(Card, First, Second).
candidate(ability, (lift(Hex), use(Card, First, Second))) :-
    may_begin(Player), has(Player, Card), ability(Card, First, Second), spare_token(Hex).

% spare_token(Hex): the supply is empty, and this is the token that a listed move lifts: one far from the cities, and on
%     no wonder, if there is any.
token_worth(Worth, Hex) :-
    exhausted(control_token), mover(Player), token(Hex, Player), not action(laid(Hex)),
    Worth = #count { 1 : around_city(Hex); 2 : natural(_, Hex); 3 : wonder(_, _, Hex); 4 : city_state(_, Hex) }.
spare_token(Hex) :- token_worth(Worth, Hex), (Worth, Hex) = #min { (Least, Each) : token_worth(Least, Each) }.

% around_city(Hex): the space is next to a city of the mover's.
around_city(Hex) :- mover(Player), city(City, Player), touches(City, Hex), known_hex(Hex).

% their_token(Hex, Rival): a rival's control token lies there.
their_token(Hex, Rival) :- rival(Hex, Rival), token(Hex, Rival).

% ---- The five cards ----

% play_of(Type, Card): how a card of the mover's row is named.
play_of(Type, any) :- mover(Player), has_type(Player, Type), not twin_type(Type).
play_of(Type, Card) :- mover(Player), card(Player, Card), focus_card(Card, Type, _), twin_type(Type).

% twin_type(Type): the mover's row has two cards of this type.
twin_type(Type) :-
    mover(Player), card(Player, Card), card(Player, Other), Card < Other, focus_card(Card, Type, _),
    focus_card(Other, Type, _).
stem(any, (play(Type, Card),)) :- opening(Player), may_begin(Player), play_of(Type, Card).

% spendable(Count): the most tokens that can be spent on the card being resolved.
spendable(Held + Kept) :-
    played_pile(Pile), mover(Player), available(Player, Pile, Held),
    Kept = #count { Name : kept_token_ready(Name); Name : natural_ready(Name), not resolving(industry, _) }.
candidate(reset, ()) :- listing(Type), Type != science.
candidate(science, (spend(0..Most),)) :- listing(science), spendable(Most), not count(spent, _).

% Tokens whose place is certain are choices of one move, and each of the others is a move that depends.
candidate(culture, ()) :- listing(culture), token_site(_).
candidate(culture, (place(Hex),)) :- listing(culture), token_site(Hex), risky(Hex).
candidate(lift, (lift(Hex),)) :- listing(culture), exhausted(control_token), mover(Player), token(Hex, Player).
candidate(reinforce, ()) :- listing(military), mover(Player), piece(_, Player, token).

% A city needs land with no other city beside it.
crowded(Hex) :- listing(industry), city(Other, _), touches(Other, Hex), not switched_off("civ/PRUMYSL.3").
candidate(city, (city(Hex, any),)) :-
    listing(industry), not action(built(_)), within(Hex, _), known_hex(Hex), not crowded(Hex).

% An attack's dice are a choice. Liberating is listed with the best of them.
attack_left :- listing(military), this_card(attacks, Most), #sum { Count : count(attacks, Count) } < Most.
assailable(Hex) :-
    attack_left, within(Hex, _), content(Hex, (token; reinforced; city; capital; city_state)), not friendly(Hex).
assailable(Hex) :- attack_left, within(Hex, _), barbarian(_, Hex).
candidate(attack, (attack(Hex, any, any),)) :- assailable(Hex).
candidate(attack, (attack(Hex, any, any), roll(Best, Worst), fight(liberate))) :-
    assailable(Hex), city_state(_, Hex), rival(Hex, _), not does(list_next),
    Best = #max { Face : die_face(Face) }, Worst = #min { Face : die_face(Face) }.

% within(Hex, Left): the space is in range as the crow flies, or by an ability that has no range.
within(Hex, Range) :- listing((industry; military)), friendly(Hex), this_card(range, Range).
within(Next, Left - 1) :- within(Hex, Left), Left > 0, touches(Hex, Next).
within(Hex, 0) :- listing(industry), mover(Player), caravans(Player, Hex, _).
within(Hex, 0) :- listing(military), reading("D8-summary"), known_hex(Hex).
within(Hex, 0) :- listing(military), switched_off("civ/VOJENSTVI.4"), known_hex(Hex).
within(Hex, 0) :- listing(industry), switched_off("civ/PRUMYSL.5"), known_hex(Hex).

% ---- Caravans, each with the fewest trade tokens that take it there ----

caravan_reaches(Case, Start, Start, 0) :- listing(economy), origin(Case, Start), waits_on_card.
caravan_reaches(Case, Start, Start, 0) :-
    listing(economy), mover(Player), caravans(Player, Start, Count), case(Case),
    #sum { Moved : count(stopped(Start), Moved) } < Count.
waits_on_card :- on_card(Count), #count { Hex : this_turn(visited(Hex)), not switched_off("civ/EKONOMIKA.6") } < Count.
caravan_passes(Case, Start, Start, 0) :- caravan_reaches(Case, Start, Start, 0).
caravan_passes(Case, Start, Hex, Steps) :- caravan_reaches(Case, Start, Hex, Steps), not obstacle(Case, Hex, _).
caravan_reaches(Case, Start, Next, Steps + 1) :-
    caravan_passes(Case, Start, Hex, Steps), range(Case, Range), spendable(Most), Steps < Range + Most,
    touches(Hex, Next).

% A trip ends where a way could go on, or on a barbarian.
trip(worst, Start, Hex) :- caravan_reaches(worst, Start, Hex, _), known_hex(Hex), not dead_end(Hex).
dead_end(Hex) :- listing(economy), obstacle(best, Hex, (water; hard_terrain)).
trip(best, Start, Hex) :-
    caravan_reaches(best, Start, Hex, _), known_hex(Hex), not caravan_reaches(worst, Start, Hex, _),
    not dead_end(Hex).
trip_length(Start, Hex, Least - Range) :-
    trip(Case, Start, Hex), range(Case, Range), Least = #min { Steps : caravan_reaches(Case, Start, Hex, Steps) }.
candidate(caravan, (caravan(Start, Hex),)) :- trip_length(Start, Hex, Over), Over <= 0.
candidate(caravan, (spend(Over), caravan(Start, Hex))) :- trip_length(Start, Hex, Over), Over > 0.

% ---- Wonders, each with its cheapest payment ----

candidate(wonder, (spend(Tokens), wonder(Wonder, any), Pay1, Pay2, Pay3, Pay4, Pay5, Pay6)) :-
    listing(industry), not action(built(_)), payment(Wonder, Tokens, (Pay1, Pay2, Pay3, Pay4, Pay5, Pay6)).

% ---- The obvious moves at a hex ----

attempt((play(culture, any), place(Hex))) :- does(list_attempts(Hex)).
attempt((play(economy, any), caravan(any, Hex))) :- does(list_attempts(Hex)).
attempt((play(industry, any), city(Hex, any))) :- does(list_attempts(Hex)).
attempt((play(military, any), attack(Hex, any, any))) :- does(list_attempts(Hex)), content(Hex, _), not friendly(Hex).
attempt((play(military, any), reinforce(Hex))) :- does(list_attempts(Hex)), mover(Player), token(Hex, Player).

% A tap there means to trade with a city-state, to attack what else is hostile, or to add to one's own tokens.
trades_there :- does(list_attempts(Hex)), city_state(_, Hex), not barbarian(_, Hex), not friendly(Hex).
hostile_there :- does(list_attempts(Hex)), rival(Hex, _), not trades_there.
hostile_there :- does(list_attempts(Hex)), barbarian(_, Hex).
obvious((Card, caravan(Start, Hex))) :- attempt((Card, caravan(Start, Hex))), trades_there.
obvious((Card, attack(Hex, Start, Kind))) :- attempt((Card, attack(Hex, Start, Kind))), hostile_there.
obvious((Card, reinforce(Hex))) :- attempt((Card, reinforce(Hex))).
obvious((Card, place(Hex))) :- attempt((Card, place(Hex))), not trades_there, not hostile_there, not friendly(Hex).
