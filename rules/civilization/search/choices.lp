% The parts of a move that are chosen independently of each other.

% choosing(Type): the choices of a move with this card are being listed. With a rule for each type, the engine
%     can leave out what only the other cards need, such as the map.
choosing(culture) :- does(list_choices), resolving(culture, _).
choosing(science) :- does(list_choices), resolving(science, _).
choosing(economy) :- does(list_choices), resolving(economy, _).
choosing(industry) :- does(list_choices), resolving(industry, _).
choosing(military) :- does(list_choices), resolving(military, _).
optional(spend; ability; take; dice).
usual(Name, ()) :- choice(_, Name, _), optional(Name).
choice(1, gain, (Command,)) :- choosing(_), settlement(Command).
choice(2, spend, (spend(1..Most),)) :- choosing(culture), spendable(Most), not action(laid(_)).

% token_site(Hex): a space where a token is worth trying.
token_site(Hex) :- around_city(Hex).
token_site(Hex) :- action(laid(Other)), touches(Other, Hex), ground(Hex, hills).
token_site(Hex) :- reading("D1-summary"), known_hex(Hex).
token_site(Hex) :- switched_off("civ/KULTURA.8"), known_hex(Hex).

% steep(Hex): such a space may be harder than the slot.
steep(Hex) :-
    token_site(Hex), ground(Hex, Terrain), terrain_difficulty(Terrain, Level), strength(worst, Slot), Level > Slot.

% risky(Hex): a token there may turn on what is not known.
risky(Hex) :- token_site(Hex), ground(Hex, unknown).
risky(Hex) :- steep(Hex), strength(worst, Slot), not strength(best, Slot).

% placeable(Hex): a token is offered there, after lifting one if none is left.
placeable(Hex) :- choosing(culture), token_site(Hex), not risky(Hex), not owner(Hex, _).
choice(4, place, (place(Hex),)) :- placeable(Hex), not exhausted(control_token).
choice(4, place, (lift(Spare), place(Hex))) :- placeable(Hex), spare_token(Spare).

% Every roll is legal, unless a win would need a token that the supply lacks.
choice(4, dice, Commands) :- choosing(military), dice(Commands).
alike(dice) :- choosing(military), not exhausted(control_token).
choice(4, reinforce, (reinforce(Hex),)) :-
    choosing(military), not count(attacks, _), mover(Player), piece(Hex, Player, token), strength(worst, Slot),
    #sum { Count : count(reinforced, Count) } < Slot.
choice(4, site, (house(any, Hex),)) :- choosing(_), wonder_site(_, Hex).
usual(site, (house(any, Hex),)) :- choice(_, site, _), free_city(Hex).

% A card that replaces one of two of its type names it.
% earned_card(Card, Type, Level): a milestone offers it.
earned_card(Card, Type, Level) :-
    choosing(science), count(earned(worst, Level), Count), Count > 0, focus_card(Card, Type, Level).
better(Card, Type, Old) :-
    earned_card(Card, Type, Level), mover(Player), card(Player, Old), focus_card(Old, Type, OldLevel),
    OldLevel <= Level.
better(Card, Type, Old) :-
    choosing(industry), action(built(Wonder)), upgrading_wonder(Wonder), mover(Player), card(Player, Old),
    focus_card(Old, Type, Level), focus_card(Card, Type, Level + 1).
choice(5, upgrade, (upgrade(Card, any),)) :- better(Card, Type, Old), Card != Old, not twin_type(Type).
choice(5, upgrade, (upgrade(Card, Old),)) :- better(Card, Type, Old), Card != Old, twin_type(Type).
usual(upgrade, (upgrade(Card, any),)) :- choice(_, upgrade, (upgrade(Card, any),)).
choice(5, take, (Command,)) :- choosing(economy), taking(Command).
