% Moves worth trying. Each is a card's first deed; a row may go on with more caravans or attacks.

to_act(P) :- does(who_acts), turn(P).
to_act(P) :- does(who_acts), mover(P), not turn(_).
to_act(P) :- does(who_acts), seat(P, _), not turn(_), not mover(_).
to_act(nobody) :- does(who_acts), stacked(_).

opening(P) :- does(list_moves), mover(P), not does(continuing).
listing(Type) :- does(continuing), resolving(Type, _).
whole_map :- does(list_moves).
known_hex(Hex) :- cell(Hex, _, _), not uncharted(Hex).

candidate(barbarians, (scatter(Hex, Direction),)) :-
    does(list_moves), not mover(_), stacked(Hex), direction(Direction, _, _).
candidate(gain, (Command,)) :- opening(_), settlement(Command).
settlement(gain(P, Pile)) :- mover(P), owed(P, trade, _), trade_cap(Pile, _).
settlement(gain(P, Resource)) :- mover(P), owed(P, (resource; new_resource), _), resource_type(Resource).
settlement(discard(P, Type)) :- mover(P), owed(P, discard, _), focus_type(Type).

% ---- At the start of the turn ----
candidate(ability, (use(Card, First, Second),)) :- opening(P), has(P, Card), ability(Card, First, Second).
around_city(Hex) :- mover(P), city(City, P), touches(City, Hex), known_hex(Hex).
their_token(Hex, Rival) :- rival(Hex, Rival), token(Hex, Rival).
ability("Hanging Gardens", Hex, none) :- around_city(Hex).
ability("Forbidden City", Hex, none) :- their_token(Hex, _).
% Which token is pointed to and kept makes no difference to the table.
ability("Eiffel Tower", Hex, Kept) :-
    mover(P), wonder(P, "Eiffel Tower", _), their_token(Hex, Rival),
    Kept = #min { Other : their_token(Other, Rival), Other != Hex }, token(Kept, _).
ability("Oracle", Card, Next) :- mover(P), slot(P, Card, Slot), slot(P, Next, Slot + 1).
ability("Seoul", From, To) :- mover(P), diplomacy(P, "Seoul", _), barbarian(_, From), touches(From, To), known_hex(To).
ability("Geneva", of(Old, Giver), New) :-
    mover(P), diplomacy(P, Old, Giver), player_card(Old), player_card(New), New != Old.
ability("Great Zimbabwe", Type, none) :- mover(_), focus_type(Type).

% ---- The five cards ----
play_of(Type, any) :- mover(P), has_type(P, Type), not twin_type(Type).
play_of(Type, Card) :- mover(P), card(P, Card), focus_card(Card, Type, _), twin_type(Type).
twin_type(Type) :-
    mover(P), card(P, Card), card(P, Other), Card < Other, focus_card(Card, Type, _), focus_card(Other, Type, _).
stem(any, (play(Type, Card),)) :- opening(_), play_of(Type, Card).
spendable(Held + Kept) :-
    resolving(Type, _), mover(P), available(P, Type, Held), Kept = #count { Name : reusable(Name) }.

candidate(reset, ()) :- listing(Type), Type != science.
candidate(science, (spend(0..Most),)) :- listing(science), spendable(Most).
% Tokens whose place is certain are choices of one move, and each of the others is a move that depends.
candidate(culture, ()) :- listing(culture), token_site(_).
candidate(culture, (place(Hex),)) :- listing(culture), token_site(Hex), risky(Hex).
candidate(reinforce, ()) :- listing(military), mover(P), piece(_, P, token).
candidate(city, (city(Hex, any),)) :- listing(industry), within(Hex, _), known_hex(Hex).
candidate(attack, (attack(Hex, any, any),)) :-
    listing(military), within(Hex, _), content(Hex, _), not friendly(Hex).
candidate(attack, (attack(Hex, any, any),)) :- listing(military), barbarian(_, Hex), friendly(Hex).

% within(Hex, Left): in range as the crow flies, or by an ability that has no range.
within(Hex, Range) :- listing((industry; military)), friendly(Hex), this_card(range, Range).
within(Next, Left - 1) :- within(Hex, Left), Left > 0, touches(Hex, Next).
within(Hex, 0) :- listing(industry), mover(P), caravans(P, Hex, _).
within(Hex, 0) :- listing(industry), mover(P), wonder(P, "Great Lighthouse", _), known_hex(Hex).
within(Hex, 0) :- listing(military), mover(P), wonder(P, "Pentagon", _), known_hex(Hex).
within(Hex, 0) :- listing(military), reading("D8-summary"), known_hex(Hex).

% ---- Caravans, each with the fewest trade tokens that take it there ----
% A caravan bound for nowhere makes the rules name its starts, its range and its obstacles.
drives(any, nowhere) :- listing(economy).
in_view(Hex) :- listing(economy), cell(Hex, _, _).
fans(Case, Start, Start, 0) :- listing(economy), origin(Case, Start).
fans(Case, Start, Start, 0) :- listing(economy), mover(P), caravans(P, Start, _), case(Case).
fans_on(Case, Start, Start, 0) :- fans(Case, Start, Start, 0).
fans_on(Case, Start, Hex, Steps) :- fans(Case, Start, Hex, Steps), not obstacle(Case, Hex, _).
fans(Case, Start, Next, Steps + 1) :-
    fans_on(Case, Start, Hex, Steps), range(Case, Range), spendable(Most), Steps < Range + Most, touches(Hex, Next).
trip(worst, Start, Hex) :- fans(worst, Start, Hex, _), known_hex(Hex).
trip(best, Start, Hex) :- fans(best, Start, Hex, _), known_hex(Hex), not fans(worst, Start, Hex, _).
trip_length(Start, Hex, Least - Range) :-
    trip(Case, Start, Hex), range(Case, Range), Least = #min { Steps : fans(Case, Start, Hex, Steps) }.
candidate(caravan, (caravan(Start, Hex),)) :- trip_length(Start, Hex, Over), Over <= 0.
candidate(caravan, (spend(Over), caravan(Start, Hex))) :- trip_length(Start, Hex, Over), Over > 0.

% ---- Wonders, each with its cheapest payment ----
priced(Wonder) :- listing(industry), on_offer(Wonder).
priced(Wonder) :- listing(industry), on_offer((any; unknown)), world_wonder(Wonder, _, _), not wonder(_, Wonder, _).
candidate(wonder, (spend(Tokens), wonder(Wonder, any), A, B, C, D, E, F)) :-
    listing(industry), payment(Wonder, Tokens, (A, B, C, D, E, F)).

% ---- The obvious moves at a hex ----
attempt((play(culture, any), place(Hex))) :- does(list_attempts(Hex)).
attempt((play(economy, any), caravan(any, Hex))) :- does(list_attempts(Hex)).
attempt((play(industry, any), city(Hex, any))) :- does(list_attempts(Hex)).
attempt((play(military, any), attack(Hex, any, any))) :- does(list_attempts(Hex)), content(Hex, _), not friendly(Hex).
attempt((play(military, any), reinforce(Hex))) :- does(list_attempts(Hex)), mover(P), token(Hex, P).
