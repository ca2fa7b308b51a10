% The parts of a move that are chosen independently of each other.

choosing(Type) :- does(list_choices), resolving(Type, _).
whole_map :- choosing((culture; science)).
whole_map :- choosing(industry), action(urbanized(_)).
optional(spend; ability; take).
usual(Name, ()) :- choice(_, Name, _), optional(Name).

choice(1, gain, (Command,)) :- choosing(_), settlement(Command).
choice(2, spend, (spend(1..Most),)) :- choosing(culture), spendable(Most), not action(laid(_)).
choice(3, ability, (use("Nuclear Power", Hex, none),)) :-
    choosing(science), resolving(_, "Nuclear Power"), strength(worst, Slot), this_card(slot, Slot),
    token(Other, _), touches(Other, Next), Hex = (Other; Next), known_hex(Hex).

token_site(Hex) :- around_city(Hex).
token_site(Hex) :- resolving(_, "Civil Service"), friendly(Other), touches(Other, Hex), known_hex(Hex).
token_site(Hex) :- action(laid(Other)), touches(Other, Hex), ground(Hex, hills).
token_site(Hex) :- mover(P), wonder(P, "Chichen Itza", _), ground(Hex, forest).
token_site(Hex) :- reading("D1-summary"), known_hex(Hex).
% A token here may turn on what is not known.
steep(Hex) :-
    token_site(Hex), ground(Hex, Terrain), terrain_difficulty(Terrain, Level), strength(worst, Slot), Level > Slot.
risky(Hex) :- token_site(Hex), ground(Hex, unknown).
risky(Hex) :- steep(Hex), strength(worst, Slot), not strength(best, Slot).
risky(Hex) :- steep(Hex), mover(P), wonder(P, "Chichen Itza", _), not around_city(Hex).
risky(Hex) :- steep(Hex), mover(P), leader(P, "Hojo Tokimune"), ground(Hex, natural_wonder).
risky(Hex) :- steep(Hex), mover(P), leader(P, "Hojo Tokimune"), touches(Hex, Other), uncharted(Other).
choice(4, place, (place(Hex),)) :- choosing(culture), token_site(Hex), not risky(Hex), not owner(Hex, _).
choice(4, place, (place(Hex),)) :-
    choosing(industry), action(urbanized(City)), touches(City, Hex), token_site(Hex), not risky(Hex).
choice(4, reinforce, (reinforce(Hex),)) :-
    choosing(military), not count(attacks, _), mover(P), piece(Hex, P, token), strength(worst, Slot),
    #sum { Count : count(reinforced, Count) } < Slot.
choice(4, site, (house(any, Hex),)) :- choosing(_), home(_, Hex).
usual(site, (house(any, Hex),)) :- choice(_, site, _), free_city(Hex).

choice(5, upgrade, (upgrade(Card, any),)) :-
    choosing(science), count(earned(worst, Level), Count), Count > 0, focus_card(Card, Type, Level), mover(P),
    card(P, Old), focus_card(Old, Type, OldLevel), OldLevel < Level, not twin_type(Type).
choice(5, upgrade, (upgrade(Card, any),)) :-
    choosing(industry), action(built(Wonder)), upgrading_wonder(Wonder), mover(P), card(P, Old),
    focus_card(Old, Type, Level), focus_card(Card, Type, Level + 1), not twin_type(Type).
choice(5, take, (take(Card, any),)) :- choosing(economy), action(offer(Giver, _)), seat(Giver, _), player_card(Card).
choice(5, take, (take(Name, any),)) :- choosing(economy), action(offer(Name, _)), city_state_type(Name, _).
choice(5, take, (take(Card, Rival),)) :-
    choosing(industry), action(built("Potala Palace")), rival_player(Rival), player_card(Card).

choice(6, ability, (use("Drama and Poetry", From, To),)) :-
    choosing(culture), resolving(_, "Drama and Poetry"), mover(P), token(From, P), touches(From, To), known_hex(To),
    not content(To, _).
choice(6, ability, (use("Mass Media", Hex, none),)) :-
    choosing(culture), resolving(_, "Mass Media"), their_token(Hex, _).
choice(6, ability, (use("Steam Power", Given, Taken),)) :-
    choosing(economy), resolving(_, "Steam Power"), mover(P), stock(P, Given, Held), Held > 0, resource_type(Taken),
    Taken != Given.
