% Moves and choices worth trying that only a particular card, wonder or leader allows.

% ---- Choices of a move ----
% A strike that would hit a token.
choice(3, ability, (use("Nuclear Power", Hex, none),)) :-
    choosing(science), resolving(_, "Nuclear Power"), strength(worst, Slot), this_card(slot, Least), Slot >= Least,
    token(Other, _), touches(Other, Next), Hex = (Other; Next), known_hex(Hex).

% Further spaces for a token.
token_site(Hex) :- resolving(_, "Civil Service"), friendly(Other), touches(Other, Hex), known_hex(Hex).
token_site(Hex) :- mover(Player), wonder(Player, "Chichen Itza", _), ground(Hex, forest).

% Where a token's legality may be open.
risky(Hex) :- steep(Hex), mover(Player), wonder(Player, "Chichen Itza", _), not around_city(Hex).
risky(Hex) :- steep(Hex), mover(Player), leader(Player, "Hojo Tokimune"), ground(Hex, natural_wonder).
risky(Hex) :- steep(Hex), mover(Player), leader(Player, "Hojo Tokimune"), touches(Hex, Other), unknown_space(Other).

% Tokens round a new city, and cards from rivals.
placeable(Hex) :- choosing(industry), action(urbanized(_)), token_site(Hex), not risky(Hex), not owner(Hex, _).
choice(5, take, (take(Card, Rival),)) :-
    choosing(industry), action(built("Potala Palace")), rival_player(Rival), player_card(Card).

% The abilities that follow a card's main deed.
choice(6, ability, (use("Drama and Poetry", From, To),)) :-
    choosing(culture), resolving(_, "Drama and Poetry"), mover(Player), token(From, Player), touches(From, To),
    known_hex(To), not content(To, _).
choice(6, ability, (use("Mass Media", Hex, none),)) :-
    choosing(culture), resolving(_, "Mass Media"), their_token(Hex, _).
choice(6, ability, (lift(Spare), use("Mass Media", Hex, none))) :-
    choosing(culture), resolving(_, "Mass Media"), their_token(Hex, _), spare_token(Spare).
choice(6, ability, (use("Teddy Roosevelt", Name, Type),)) :-
    choosing(_), mover(Player), leader(Player, "Teddy Roosevelt"), this_turn(handled(Name)), has_type(Player, Type).
choice(6, ability, (use("Steam Power", Given, Taken),)) :-
    choosing(economy), resolving(_, "Steam Power"), mover(Player), stock(Player, Given, Held), Held > 0,
    in_supply(Taken), Taken != Given.
alike(ability) :- choosing(economy), resolving(_, "Steam Power").

% A card of another type.
choice(5, upgrade, (upgrade(Card, Old),)) :-
    earned_card(Card, Type, Level), mover(Player), wonder(Player, "Oxford University", _), card(Player, Old),
    focus_card(Old, Other, OldLevel), Other != Type, OldLevel <= Level.

% ---- After the card ----

% second_card_open: an ability may allow another card.
second_card_open :- resolving(_, "Capitalism"), mover(Player), not used(Player, "Capitalism").
second_card_open :-
    resolving(_, _), mover(Player), wonder(Player, "Estadio do Maracana", _), not used(Player, "Estadio do Maracana").
second_card_open :-
    resolving(_, Card), own_number("Venetian Arsenal", slot, Least), this_turn(played_from(best, Card, Slot)),
    Slot >= Least, mover(Player), not used(Player, "Venetian Arsenal").
sequel(ability, (use("Montezuma", Card, Other),)) :-
    does(list_next), this_turn(won), mover(Player), leader(Player, "Montezuma"), card(Player, Card),
    card(Player, Other), Card < Other.

% A chain that an ability or an earlier row has begun.
chain_start(Hex) :- may_settle(Player), open_chain(Player, Hex).
chain_start(Hex) :- may_settle(Player), wonder(Player, "Stonehenge", _), action(laid(Hex)).
candidate(ability, (use("Stonehenge", Hex, none),)) :-
    chain_start(Other), touches(Other, Hex), ground(Hex, hills), not owner(Hex, _).

% ---- At the start of the turn ----
ability("Hanging Gardens", Hex, none) :- around_city(Hex).
ability("Hanging Gardens", Hex, none) :- mover(Player), wonder(Player, "Chichen Itza", _), ground(Hex, forest).
ability("Forbidden City", Hex, none) :- their_token(Hex, _).

% Which token is pointed to and kept makes no difference to the table.
ability("Eiffel Tower", Hex, Kept) :-
    mover(Player), wonder(Player, "Eiffel Tower", _), their_token(Hex, Rival),
    Kept = #min { Other : their_token(Other, Rival), Other != Hex }, token(Kept, _).
ability("Oracle", Card, Next) :- mover(Player), slot(Player, Card, Slot), slot(Player, Next, Slot + 1).
ability("Seoul", From, To) :-
    mover(Player), diplomacy(Player, "Seoul", _), barbarian(_, From), touches(From, To), known_hex(To).
ability("Geneva", of(Old, Giver), New) :-
    mover(Player), diplomacy(Player, Old, Giver), player_card(Old), player_card(New), New != Old.
ability("Great Zimbabwe", Pile, none) :- mover(Player), pile_of(Player, _, Pile).

% ---- Targets at any distance ----
within(Hex, 0) :- listing(industry), mover(Player), wonder(Player, "Great Lighthouse", _), known_hex(Hex).
within(Hex, 0) :- listing(military), mover(Player), wonder(Player, "Pentagon", _), known_hex(Hex).
