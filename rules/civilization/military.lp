% Reinforcing, and declaring an attack: attack(Hex, From | any, Kind | any).

% reinforces(Hex): the mover reinforces the token there.
reinforces(Hex) :- does(reinforce(Hex)), resolving(military, _).

% attacks(Hex, From, Kind): the mover declares an attack. The start and the kind of defender may be `any`.
attacks(Hex, From, Kind) :- does(attack(Hex, From, Kind)), resolving(military, _), not attack_waits.
target(Hex) :- attacks(Hex, _, _).

%! rule civ/VOJENSTVI.2 restriction general
%! en Military: the card either reinforces tokens or makes as many attacks as it shows; those of levels III and IV do
%!    both.
%! cs Vojenství: karta buď posiluje žetony, nebo provede tolik útoků, kolik uvádí; karty III. a IV. věku umějí obojí.

% Both deeds need the military card, and are counted.
deed_of(military) :- does(reinforce(_)).
deed_of(military) :- does(attack(_, _, _)).
counts(attacks, 1) :- attacks(_, _, _).
counts(reinforced, 1) :- reinforces(_).

% One or the other.
% reinforces_and_attacks(Card): this card may do both.
does_both :- reinforces(_), count(attacks, _).
does_both :- attacks(_, _, _), count(reinforced, _).
broken("civ/VOJENSTVI.2", one_or_the_other(Card)) :- does_both, resolving(_, Card), not reinforces_and_attacks(Card).

% No more attacks than the card shows.
broken("civ/VOJENSTVI.2", no_attack_left(Card, Most)) :-
    attacks(_, _, _), resolving(_, Card), this_card(attacks, Most), #sum { Count : count(attacks, Count) } >= Most.
applies("civ/VOJENSTVI.2", as_written) :- reinforces(_).
applies("civ/VOJENSTVI.2", as_written) :- attacks(_, _, _).
helps(Card, as_written) :- does_both, resolving(_, Card).
considered(Card) :- reinforces(_), resolving(_, Card), reinforces_and_attacks(Card).

% No source says whether the card that has just captured a token may reinforce it.
depends(not_covered, key(move), reinforcing_order) :- reinforces(Hex), action(captured(Hex)).

% The cards' numbers come from one source.
unconfirmed(Card, military_numbers(Card)) :-
    attacks(_, _, _), resolving(_, Card), mover(Player), Number = (range; attack),
    not stated(Player, Card, Number, _).

%! rule civ/VOJENSTVI.1 restriction
%! en Reinforcing: the player reinforces up to as many of their control tokens as the card's slot.
%! cs Posílení: hráč posílí nejvýše tolik svých žetonů kontroly, kolik je pozice karty.

% The token is turned over. It must be the player's own, and not yet reinforced.
drops(piece(Hex, Player, token)) :- reinforces(Hex), mover(Player).
adds(piece(Hex, Player, reinforced)) :- reinforces(Hex), mover(Player).
broken("civ/VOJENSTVI.1", no_own_token(Hex, Player)) :-
    reinforces(Hex), mover(Player), not token(Hex, Player), not this_turn(undecided(Hex)).
presumes_win :- reinforces(Hex), this_turn(undecided(Hex)).
broken("civ/VOJENSTVI.1", holds(Hex, reinforced)) :- reinforces(Hex), mover(Player), piece(Hex, Player, reinforced).

% slot_used(Slot): the slot that the deeds so far need, this one included.
% uses_up_slot(Deed): each such deed takes one point of the slot.
slot_used(Before + 1) :- reinforces(_), Before = #sum { Count, What : count(What, Count), uses_up_slot(What) }.
uses_up_slot(reinforced) :- resolving(military, _).
takes_slot("civ/VOJENSTVI.1", Needed, too_many_reinforced(Needed)) :- slot_used(Needed).
applies("civ/VOJENSTVI.1", reinforces(Hex)) :- reinforces(Hex).

%! rule civ/VOJENSTVI.4 restriction
%! en Attacking: the target is a barbarian, a city-state, or a rival city or token, within the card's range of a
%!    friendly space. The way ignores terrain, but crosses no water, rival space or barbarian.
%! cs Útočení: cílem jsou barbaři, městský stát nebo soupeřovo město či žeton v dosahu karty od vlastního pole.
%!    Na terénu nezáleží, ale cesta nesmí vést přes vodu, soupeřovo pole ani barbary.

% What could defend the space.
defender_on_target(barbarian, barbarians) :- attacks(Hex, _, _), barbarian(_, Hex).
defender_on_target(city_state, Name) :- attacks(Hex, _, _), free_city_state(Name, Hex).
defender_on_target(Kind, Rival) :- attacks(Hex, _, _), rival(Hex, Rival), piece(Hex, _, Piece), defends_as(Piece, Kind).

% defends_as(Piece, Kind): the kind of defender that a piece is.
defends_as(token, token).  defends_as(reinforced, token).  defends_as(city, city).  defends_as(capital, capital).

% Which of those the player means. A barbarian shields whatever it stands on.
meant(Kind) :- attacks(_, _, Kind).
meant(capital) :- attacks(_, _, city).
meant(city; token) :- attacks(Hex, _, city_state), city_state(_, Hex).
meant(barbarian) :- attacks(_, _, any).
meant(Kind) :- attacks(Hex, _, any), defender_on_target(Kind, _), not barbarian(_, Hex).

% attacked(Hex, Kind, Party): the defender of the attack declared.
attacked(Hex, Kind, Party) :- attacks(Hex, _, _), defender_on_target(Kind, Party), meant(Kind).
adds(combat(against(Hex, Kind, Party))) :- attacked(Hex, Kind, Party).
broken("civ/VOJENSTVI.4", no_target(Hex)) :- attacks(Hex, _, _), not attacked(_, _, _).

% A second attack on a space makes sense only if the first was lost.
presumes_loss :- attacks(Hex, _, _), this_turn(undecided(Hex)).
depends(not_covered, key(barbarians), besieged_capital) :- attacked(Hex, (capital; city; token), _), barbarian(_, Hex).

% routes.lp looks for a way from a friendly space, but not from one captured this turn.
way_rule("civ/VOJENSTVI.4") :- attacks(_, _, _).
attack_start(Hex) :- attacks(_, From, _), friendly(Hex), From = (Hex; any).
captured_start(Hex) :- attack_start(Hex), this_turn(captured(Hex)).
origin(Case, Hex) :- attack_start(Hex), not captured_start(Hex), case(Case).
origin(Case, Hex) :- captured_start(Hex), reading("D8-summary"), case(Case).
broken("civ/VOJENSTVI.4", not_friendly(From, Player)) :-
    attacks(_, From, _), From != any, not attack_start(From), mover(Player).
broken("civ/VOJENSTVI.4", just_captured(From)) :- attacks(_, From, _), captured_start(From), not origin(best, From).
broken("civ/VOJENSTVI.4", no_space(Player)) :- attacks(_, any, _), not origin(best, _), mover(Player).
broken("civ/VOJENSTVI.4", Detail) :- attacks(_, _, _), out_of_range(Detail).

% The range is the card's.
% unlimited_range: an ability lifts it.
card_range(Range) :- attacks(_, _, _), this_card(range, Range), not unlimited_range.

% slot_range(Slot): the range if it is the slot. The summary calls the range X without saying what X is.
slot_range(Slot) :- card_range(Range), strength(best, Slot), Slot > Range, reading("D8-summary").
range(worst, Range) :- card_range(Range).
range(best, Slot) :- slot_range(Slot).
range(best, Range) :- card_range(Range), not slot_range(_).
depends(not_covered, key(readings), range_undefined) :- card_range(Range), possible_way(_, Steps), Steps > Range.

% What the way may not cross. By the summary's letter, caravans block it and barbarians do not.
% ignores_obstacles: an ability lets it cross pieces of every kind.
heeds_obstacles :- attacks(_, _, _), not ignores_obstacles.
contested(Hex) :- this_turn(undecided(Hex)).
obstacle(Case, Hex, rival) :- heeds_obstacles, rival(Hex, _), not contested(Hex), case(Case).
obstacle(Case, Hex, barbarian) :-
    heeds_obstacles, barbarian(_, Hex), not contested(Hex), not reading("D8-summary"), case(Case).
obstacle(Case, Hex, caravan) :-
    heeds_obstacles, caravans(Rival, Hex, _), not mover(Rival), reading("D8-summary"), case(Case).
obstacle(worst, Hex, city_state) :- heeds_obstacles, free_city_state(_, Hex).
obstacle(worst, Hex, undecided) :- heeds_obstacles, contested(Hex).
presumes_win :- doubtful(_, undecided).

% Where the two readings may differ.
turns_on("D8-summary") :- attacks(_, _, _), not in_reach(worst).
turns_on("D8-summary") :- attacks(_, _, _), reading("D8-summary").
turns_on("D8-summary") :- heeds_obstacles, on_route(Hex, _), caravans(_, Hex, _).
