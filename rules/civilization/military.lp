% Reinforcing, and declaring an attack: attack(Hex, From | any, Kind | any).

reinforces(Hex) :- does(reinforce(Hex)), resolving(military, _).
attacks(Hex, From, Kind) :- does(attack(Hex, From, Kind)), resolving(military, _).
target(Hex) :- attacks(Hex, _, _).

%! rule civ/VOJENSTVI.2 restriction general
%! en Military: the card either reinforces tokens or makes as many attacks as it shows; those of levels III and IV do
%!    both.
%! cs Vojenství: karta buď posiluje žetony, nebo provede tolik útoků, kolik uvádí; karty III. a IV. věku umějí obojí.

needs_card("civ/VOJENSTVI.2", military) :- does(reinforce(_)).
needs_card("civ/VOJENSTVI.2", military) :- does(attack(_, _, _)).
counts(attacks, 1) :- attacks(_, _, _).
counts(reinforced, 1) :- reinforces(_).
does_both :- reinforces(_), count(attacks, _).
does_both :- attacks(_, _, _), count(reinforced, _).
broken("civ/VOJENSTVI.2", one_or_the_other(Card)) :- does_both, resolving(_, Card), not combined(Card).
broken("civ/VOJENSTVI.2", no_attack_left(Card, Most)) :-
    attacks(_, _, _), resolving(_, Card), this_card(attacks, Most), #sum { Count : count(attacks, Count) } >= Most.
applies("civ/VOJENSTVI.2", as_written) :- reinforces(_).
applies("civ/VOJENSTVI.2", as_written) :- attacks(_, _, _).
helps(Card, as_written) :- does_both, resolving(_, Card).
considered(Card) :- reinforces(_), resolving(_, Card), combined(Card).
depends(not_covered, key(move), reinforcing_order) :- reinforces(Hex), this_turn(captured(Hex)).
unconfirmed(Card, military_numbers(Card)) :-
    attacks(_, _, _), resolving(_, Card), mover(P), Number = (range; attack),
    not stated(P, Card, Number, _).

%! say one_or_the_other(Card)
%! en {Card} reinforces or attacks, not both.
%! cs Karta {Card} buď posiluje, nebo útočí, ne obojí.
%! say no_attack_left(Card, Most)
%! en {Card} makes {Most*attack}, and no more.
%! cs Karta {Card} dovoluje nejvýše {Most*attack:acc}.
%! say reinforcing_order
%! en No source says whether this card reinforces after its attacks, and so whether it can reinforce a token just won.
%! cs Žádný zdroj neříká, zda tato karta posiluje až po útocích, a tedy zda smí posílit právě získaný žeton.
%! say military_numbers(Card)
%! en The range and attack value of {Card} come from one source. State your card's under `overrides` if they differ.
%! cs Dosah a útočná síla karty {Card} pocházejí z jediného zdroje. Liší-li se vaše karta, uveďte ji v `úpravy`.

%! rule civ/VOJENSTVI.1 restriction
%! en Reinforcing: the player reinforces up to as many of their control tokens as the card's slot.
%! cs Posílení: hráč posílí nejvýše tolik svých žetonů kontroly, kolik je pozice karty.

drops(piece(Hex, P, token)) :- reinforces(Hex), mover(P).
adds(piece(Hex, P, reinforced)) :- reinforces(Hex), mover(P).
broken("civ/VOJENSTVI.1", no_own_token(Hex, P)) :-
    reinforces(Hex), mover(P), not token(Hex, P), not this_turn(undecided(Hex)).
presumes_win :- reinforces(Hex), this_turn(undecided(Hex)).
broken("civ/VOJENSTVI.1", holds(Hex, reinforced)) :- reinforces(Hex), mover(P), piece(Hex, P, reinforced).
effort(Before + 1) :- reinforces(_), Before = #sum { Count, What : count(What, Count), costs_effort(What) }.
costs_effort(reinforced) :- resolving(military, _).
takes_slot("civ/VOJENSTVI.1", Needed, too_many_reinforced(Needed)) :- effort(Needed).
applies("civ/VOJENSTVI.1", reinforces(Hex)) :- reinforces(Hex).

%! say too_many_reinforced(Needed)
%! en So many reinforcements take slot {Needed}, and the card is in a lower one.
%! cs Tolik posílení vyžaduje pozici {Needed}, ale karta je na nižší.
%! say reinforces(Hex)
%! en The card can reinforce the token on {Hex}.
%! cs Žeton na {Hex} lze touto kartou posílit.

%! rule civ/card.mass-production effect
%! en Mass Production: its attacks may cross water, and it also reinforces as many tokens as its slot less its attacks.
%! cs Mass Production (sériová výroba): útočí i přes vodu a navíc posílí tolik žetonů, kolik je její pozice bez počtu
%!    útoků.

combined("Mass Production").
costs_effort(attacks) :- resolving(_, "Mass Production").
effort(Reinforced + Attacks + 1) :-
    attacks(_, _, _), resolving(_, "Mass Production"), count(reinforced, Reinforced),
    Attacks = #sum { Count : count(attacks, Count) }.

%! rule civ/VOJENSTVI.4 restriction
%! en Attacking: the target is a barbarian, a city-state, or a rival city or token, within the card's range of a
%!    friendly space. The way ignores terrain, but crosses no water, rival space or barbarian.
%! cs Útočení: cílem jsou barbaři, městský stát nebo soupeřovo město či žeton v dosahu karty od vlastního pole.
%!    Na terénu nezáleží, ale cesta nesmí vést přes vodu, soupeřovo pole ani barbary.

% foe(Kind, Party) on the target. A barbarian shields whatever it stands on.
foe(barbarian, barbarians) :- attacks(Hex, _, _), barbarian(_, Hex).
foe(city_state, Name) :- attacks(Hex, _, _), free_state(Name, Hex).
foe(Kind, Rival) :- attacks(Hex, _, _), rival(Hex, Rival), piece(Hex, _, Piece), defends_as(Piece, Kind).
defends_as(token, token).  defends_as(reinforced, token).  defends_as(city, city).  defends_as(capital, capital).
meant(Kind) :- attacks(_, _, Kind).
meant(capital) :- attacks(_, _, city).
meant(city; token) :- attacks(Hex, _, city_state), city_state(_, Hex).
meant(barbarian) :- attacks(_, _, any).
meant(Kind) :- attacks(Hex, _, any), foe(Kind, _), not barbarian(_, Hex).
attacked(Hex, Kind, Party) :- attacks(Hex, _, _), foe(Kind, Party), meant(Kind).
adds(combat(against(Hex, Kind, Party))) :- attacked(Hex, Kind, Party).
broken("civ/VOJENSTVI.4", no_target(Hex)) :- attacks(Hex, _, _), not attacked(_, _, _).
presumes_loss :- attacks(Hex, _, _), this_turn(undecided(Hex)).
depends(not_covered, key(barbarians), besieged_capital) :- attacked(Hex, capital, _), barbarian(_, Hex).

way_rule("civ/VOJENSTVI.4") :- attacks(_, _, _).
base(Hex) :- attacks(_, From, _), friendly(Hex), From = (Hex; any).
fresh(Hex) :- base(Hex), this_turn(captured(Hex)).
origin(Case, Hex) :- base(Hex), not fresh(Hex), case(Case).
origin(Case, Hex) :- fresh(Hex), reading("D8-summary"), case(Case).
broken("civ/VOJENSTVI.4", not_friendly(From, P)) :- attacks(_, From, _), From != any, not base(From), mover(P).
broken("civ/VOJENSTVI.4", just_captured(From)) :- attacks(_, From, _), fresh(From), not origin(best, From).
broken("civ/VOJENSTVI.4", no_space(P)) :- attacks(_, any, _), not origin(best, _), mover(P).
broken("civ/VOJENSTVI.4", Detail) :- attacks(_, _, _), out_of_range(Detail).

card_range(Range) :- attacks(_, _, _), this_card(range, Range), not unlimited.
% The summary calls the range X without saying what X is; it could be the slot.
slot_range(Slot) :- card_range(Range), strength(best, Slot), Slot > Range, reading("D8-summary").
range(worst, Range) :- card_range(Range).
range(best, Slot) :- slot_range(Slot).
range(best, Range) :- card_range(Range), not slot_range(_).
depends(not_covered, key(readings), range_undefined) :- card_range(Range), hoped(_, Steps), Steps > Range.

grounded :- attacks(_, _, _), not resolving(_, "Flight").
contested(Hex) :- this_turn(undecided(Hex)).
obstacle(Case, Hex, rival) :- grounded, rival(Hex, _), not contested(Hex), case(Case).
obstacle(Case, Hex, barbarian) :-
    grounded, barbarian(_, Hex), not contested(Hex), not reading("D8-summary"), case(Case).
obstacle(Case, Hex, caravan) :- grounded, caravans(Rival, Hex, _), not mover(Rival), reading("D8-summary"), case(Case).
obstacle(worst, Hex, city_state) :- grounded, free_state(_, Hex).
obstacle(worst, Hex, undecided) :- grounded, contested(Hex).
presumes_win :- doubtful(_, undecided).
turns_on("D8-summary") :- attacks(_, _, _), not in_reach(worst).
turns_on("D8-summary") :- attacks(_, _, _), reading("D8-summary").
turns_on("D8-summary") :-
    grounded, on_route(Hex, _), caravans(_, Hex, _).

%! say no_target(Hex)
%! en {Hex} holds no such target of an attack.
%! cs Na poli {Hex} takový cíl útoku není.
%! say just_captured(Hex)
%! en {Hex} was captured this turn, so no attack starts there.
%! cs Pole {Hex} bylo dobyto v tomto tahu, a tak z něj nelze útočit.
%! say range_undefined
%! en The target is beyond the card's range but within its slot, and the summary does not say which of them counts.
%! cs Cíl je dál než dosah karty, ale ne dál než její pozice, a shrnutí neříká, co z toho platí.
%! say besieged_capital
%! en No source says whether a capital with a barbarian on it can be attacked.
%! cs Žádný zdroj neříká, zda lze útočit na hlavní město, na kterém stojí barbaři.

%! rule civ/card.flight effect
%! en Flight: its range is counted over anything, and it also reinforces as many tokens as its slot.
%! cs Flight (letectví): dosah se počítá přes cokoli a karta navíc posílí tolik žetonů, kolik je její pozice.

combined("Flight").
flown(Hex) :-
    resolving(_, "Flight"), on_route(Hex, _), not target(Hex), not friendly(Hex),
    content(Hex, (token; reinforced; city; capital; barbarian; city_state)).
helps("Flight", flown(Hex)) :- flown(Hex).
unconfirmed("Flight", flight_unsettled) :- flown(_).

%! say flown(Hex)
%! en Flight counts the way over {Hex+}.
%! cs S kartou Flight se cesta počítá i přes {Hex+}.
%! say flight_unsettled
%! en No source lists exactly what Flight may be counted over.
%! cs Žádný zdroj přesně nevyjmenovává, přes co se dosah karty Flight smí počítat.

%! rule civ/wonder.pentagon effect
%! en Pentagon: +2 in attack, and attacks have no limit of range.
%! cs Pentagon: +2 k útoku a útoky nemají omezený dosah.

unlimited :- attacks(_, _, _), mover(P), wonder(P, "Pentagon", _).
% A way is looked for only so far round; past that, the open question below is reported.
longest_detour(12).
range(Case, Distance + Detour) :- unlimited, nearest(Distance), longest_detour(Detour), case(Case).
bypass(best) :- unlimited.
helps("Pentagon", as_written) :- unlimited.
depends(not_covered, key(move), pentagon_obstacles) :- unlimited, not way(worst).

%! say pentagon_obstacles
%! en No open way was found, and no source says whether obstacles stop an attack with the Pentagon.
%! cs Volná cesta se nenašla a žádný zdroj neříká, zda překážky brání i útoku s divem Pentagon.
