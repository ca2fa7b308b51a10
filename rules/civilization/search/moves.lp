% Moves worth trying. Each is a card's first deed; a row may go on with more caravans or attacks.

% The player on turn, or the table while barbarians share a space.
to_act(Player) :- does(who_acts), turn(Player).
to_act(Player) :- does(who_acts), mover(Player), not turn(_).
to_act(Player) :- does(who_acts), seat(Player, _), not turn(_), not mover(_).
to_act(nobody) :- does(who_acts), stacked(_).
opening(Player) :- does(list_moves), mover(Player), not does(continuing).

% listing(Type): the moves that go on from playing this card are being listed.
listing(Type) :- does(continuing), resolving(Type, _).

% known_hex(Hex): a space that is known to exist.
known_hex(Hex) :- cell(Hex, _, _), not unknown_space(Hex).
candidate(barbarians, (scatter(Hex, Direction),)) :-
    does(list_moves), not mover(_), stacked(Hex), direction(Direction, _, _).
candidate(gain, (Command,)) :- opening(_), settlement(Command).

% settlement(Command): a way to settle something that the mover owes or is owed.
settlement(gain(Player, Pile)) :- mover(Player), owed(Player, trade, _), trade_cap(Pile, _).
settlement(gain(Player, Resource)) :- mover(Player), owed(Player, (resource; new_resource), _), resource_type(Resource).
settlement(discard(Player, Type)) :- mover(Player), owed(Player, discard, _), focus_type(Type).

% ---- At the start of the turn ----

% ability(Card, First, Second): a use of that card that is worth trying.
candidate(ability, (use(Card, First, Second),)) :- opening(Player), has(Player, Card), ability(Card, First, Second).

% around_city(Hex): the space is next to a city of the mover's.
around_city(Hex) :- mover(Player), city(City, Player), touches(City, Hex), known_hex(Hex).

% their_token(Hex, Rival): a rival's control token lies there.
their_token(Hex, Rival) :- rival(Hex, Rival), token(Hex, Rival).

% ---- The five cards ----

play_of(Type, any) :- mover(Player), has_type(Player, Type), not twin_type(Type).
play_of(Type, Card) :- mover(Player), card(Player, Card), focus_card(Card, Type, _), twin_type(Type).

% twin_type(Type): the mover's row has two cards of this type.
twin_type(Type) :-
    mover(Player), card(Player, Card), card(Player, Other), Card < Other, focus_card(Card, Type, _),
    focus_card(Other, Type, _).
stem(any, (play(Type, Card),)) :- opening(_), play_of(Type, Card).

% spendable(Count): the most tokens that can be spent on the card being resolved.
spendable(Held + Kept) :-
    resolving(Type, _), mover(Player), available(Player, Type, Held), Kept = #count { Name : kept_token_ready(Name) }.
candidate(reset, ()) :- listing(Type), Type != science.
candidate(science, (spend(0..Most),)) :- listing(science), spendable(Most).

% Tokens whose place is certain are choices of one move, and each of the others is a move that depends.
candidate(culture, ()) :- listing(culture), token_site(_).
candidate(culture, (place(Hex),)) :- listing(culture), token_site(Hex), risky(Hex).
candidate(reinforce, ()) :- listing(military), mover(Player), piece(_, Player, token).
candidate(city, (city(Hex, any),)) :- listing(industry), within(Hex, _), known_hex(Hex).
candidate(attack, (attack(Hex, any, any),)) :-
    listing(military), within(Hex, _), content(Hex, _), not friendly(Hex).
candidate(attack, (attack(Hex, any, any),)) :- listing(military), barbarian(_, Hex), friendly(Hex).

% within(Hex, Left): the space is in range as the crow flies, or by an ability that has no range.
within(Hex, Range) :- listing((industry; military)), friendly(Hex), this_card(range, Range).
within(Next, Left - 1) :- within(Hex, Left), Left > 0, touches(Hex, Next).
within(Hex, 0) :- listing(industry), mover(Player), caravans(Player, Hex, _).
within(Hex, 0) :- listing(military), reading("D8-summary"), known_hex(Hex).
within(Hex, 0) :- listing(military), switched_off("civ/VOJENSTVI.4"), known_hex(Hex).
within(Hex, 0) :- listing(industry), switched_off("civ/PRUMYSL.5"), known_hex(Hex).

% ---- Caravans, each with the fewest trade tokens that take it there ----

caravan_reaches(Case, Start, Start, 0) :- listing(economy), origin(Case, Start).
caravan_reaches(Case, Start, Start, 0) :- listing(economy), mover(Player), caravans(Player, Start, _), case(Case).
caravan_passes(Case, Start, Start, 0) :- caravan_reaches(Case, Start, Start, 0).
caravan_passes(Case, Start, Hex, Steps) :- caravan_reaches(Case, Start, Hex, Steps), not obstacle(Case, Hex, _).
caravan_reaches(Case, Start, Next, Steps + 1) :-
    caravan_passes(Case, Start, Hex, Steps), range(Case, Range), spendable(Most), Steps < Range + Most,
    touches(Hex, Next).
trip(worst, Start, Hex) :- caravan_reaches(worst, Start, Hex, _), known_hex(Hex).
trip(best, Start, Hex) :-
    caravan_reaches(best, Start, Hex, _), known_hex(Hex), not caravan_reaches(worst, Start, Hex, _).
trip_length(Start, Hex, Least - Range) :-
    trip(Case, Start, Hex), range(Case, Range), Least = #min { Steps : caravan_reaches(Case, Start, Hex, Steps) }.
candidate(caravan, (caravan(Start, Hex),)) :- trip_length(Start, Hex, Over), Over <= 0.
candidate(caravan, (spend(Over), caravan(Start, Hex))) :- trip_length(Start, Hex, Over), Over > 0.

% ---- Wonders, each with its cheapest payment ----

candidate(wonder, (spend(Tokens), wonder(Wonder, any), Pay1, Pay2, Pay3, Pay4, Pay5, Pay6)) :-
    listing(industry), payment(Wonder, Tokens, (Pay1, Pay2, Pay3, Pay4, Pay5, Pay6)).

% ---- The obvious moves at a hex ----

attempt((play(culture, any), place(Hex))) :- does(list_attempts(Hex)).
attempt((play(economy, any), caravan(any, Hex))) :- does(list_attempts(Hex)).
attempt((play(industry, any), city(Hex, any))) :- does(list_attempts(Hex)).
attempt((play(military, any), attack(Hex, any, any))) :- does(list_attempts(Hex)), content(Hex, _), not friendly(Hex).
attempt((play(military, any), reinforce(Hex))) :- does(list_attempts(Hex)), mover(Player), token(Hex, Player).
