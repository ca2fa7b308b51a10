% The two values of a combat, its dice and its winner. The notation closes each attack with fight(Choice).
% term(Case, attack | defence, Source, Amount) is one term of a value; the Case is the attacker's.

fights(Hex, Kind, Party) :- does(fight(_)), combat(against(Hex, Kind, Party)).
target(Hex) :- fights(Hex, _, _).
drops(combat(What)) :- does(fight(_)), combat(What).
side(attack, P) :- fights(_, _, _), mover(P).
side(defence, P) :- fights(_, _, P), seat(P, _).

% fixed(Side, Source, Amount) is a term that is the same in either case.
term(Case, Side, Source, Amount) :- fixed(Side, Source, Amount), case(Case).
fixed(Side, stated, Amount) :- side(Side, P), stated_bonus(P, Side, Amount).
value(Case, Side, Total) :-
    fights(_, _, _), case(Case), Side = (attack; defence),
    Total = #sum { Amount, Source : term(Case, Side, Source, Amount) }.

%! rule civ/VOJENSTVI.5 effect
%! en Attack value: a die, the slot of the military card, and the bonuses of the attacker's cards, wonders and leader.
%! cs Útočná síla: hod kostkou, pozice karty vojenství a bonusy z útočníkových karet, divů a vůdce.

term(Case, attack, slot, Slot) :- fights(_, _, _), strength(Case, Slot).
fixed(attack, Card, Amount) :- fights(_, _, _), resolving(_, Card), this_card(attack, Amount), Amount != 0.
applies("civ/VOJENSTVI.5", attack_value(Total)) :- value(worst, attack, Total), value(best, attack, Total).
withheld("civ/VOJENSTVI.5", attack_unknown(Least, Most)) :-
    value(worst, attack, Least), value(best, attack, Most), Least < Most.

%! say attack_value(Total)
%! en Before the die and trade tokens, the attack value is {Total}.
%! cs Bez kostky a žetonů zboží je útočná síla {Total}.
%! say attack_unknown(Least, Most)
%! en Before the die and trade tokens, the attack value is {Least} to {Most}; the card's slot is not known.
%! cs Bez kostky a žetonů zboží je útočná síla {Least} až {Most}; pozice karty není známa.

%! rule civ/VOJENSTVI.6 effect
%! en Defence of a city-state: a die and 8.
%! cs Obrana městského státu: hod kostkou a 8.

defence_rule(city_state, "civ/VOJENSTVI.6").
fixed(defence, city_state, Amount) :- fights(_, city_state, _), city_state_defence(Amount).
withheld("civ/VOJENSTVI.6", not_the_defender(city_state)) :-
    fights(Hex, Kind, _), city_state(_, Hex), Kind != city_state.

%! rule civ/VOJENSTVI.7 effect
%! en Defence of a barbarian: a die and the difficulty of its space.
%! cs Obrana barbarů: hod kostkou a náročnost jejich pole.

defence_rule(barbarian, "civ/VOJENSTVI.7").
term(Case, defence, terrain, Level) :- fights(Hex, (barbarian; token), _), difficulty(Case, Hex, Level).
withheld("civ/VOJENSTVI.7", no_help_for_barbarians(Other)) :-
    fights(Hex, barbarian, _), touches(Hex, Other), piece(Other, _, reinforced).
unconfirmed("barbarian-on-city-state", barbarian_ground) :- fights(Hex, barbarian, _), city_state(_, Hex).

%! rule civ/VOJENSTVI.8 effect
%! en Defence of a control token: a die, the difficulty of its space, its owner's bonuses, and reinforced tokens.
%! cs Obrana žetonu kontroly: hod kostkou, náročnost pole, vlastníkovy obranné bonusy a posílené žetony.

defence_rule(token, "civ/VOJENSTVI.8").
fixed(defence, Card, Amount) :- side(defence, P), card(P, Card), number(P, Card, defence, Amount).
applies(Rule, no_defence_die) :- no_defence_die, fights(_, Kind, _), defence_rule(Kind, Rule).

%! rule civ/VOJENSTVI.9 effect
%! en Defence of a city: a die, twice the difficulty of its space, its owner's bonuses, and reinforced tokens.
%! cs Obrana města: hod kostkou, dvojnásobek náročnosti pole, vlastníkovy obranné bonusy a posílené žetony.

defence_rule((city; capital), "civ/VOJENSTVI.9").
term(Case, defence, doubled_terrain, 2 * Level) :- fights(Hex, (city; capital), _), difficulty(Case, Hex, Level).
withheld("civ/VOJENSTVI.9", not_doubled) :- fights(_, token, _).
withheld("civ/VOJENSTVI.8", doubled) :- fights(_, city, _).

applies(Rule, defence_value(Kind, Hex, Total)) :-
    fights(Hex, Kind, _), defence_rule(Kind, Rule), value(worst, defence, Total), value(best, defence, Total).
applies(Rule, defence_unknown(Least, Most)) :-
    fights(_, Kind, _), defence_rule(Kind, Rule), value(best, defence, Least), value(worst, defence, Most),
    Least < Most.

%! say defence_value(Kind, Hex, Total)
%! en Before any die and trade tokens, the defence value on {Hex} ({Kind}) is {Total}.
%! cs Bez kostky a žetonů zboží je obranná síla na {Hex} ({Kind}) {Total}.
%! say no_defence_die
%! en By the letter of the summary, this defender rolls no die.
%! cs Podle doslovného znění shrnutí tento obránce kostkou nehází.
%! say defence_unknown(Least, Most)
%! en Before any die and trade tokens, the defence value is {Least} to {Most}; the terrain is not fully known.
%! cs Bez kostky a žetonů zboží je obranná síla {Least} až {Most}; terén není zcela znám.
%! say not_the_defender(Kind)
%! en The defender is not the {Kind} itself.
%! cs Obráncem není přímo {Kind}.
%! say no_help_for_barbarians(Hex)
%! en A barbarian gains nothing from the reinforced token on {Hex+}.
%! cs Barbarům posílený žeton na {Hex+} nepomáhá.
%! say barbarian_ground
%! en No source settles how a barbarian on a city-state defends. The space is taken as grassland.
%! cs Žádný zdroj neřeší, jak se brání barbaři na městském státě. Pole se bere jako louka.
%! say not_doubled
%! en A token is no city, so its terrain counts once.
%! cs Žeton není město, a tak se jeho terén počítá jen jednou.
%! say doubled
%! en A city is no token, so its terrain counts twice.
%! cs Město není žeton, a tak se jeho terén počítá dvakrát.

%! rule civ/VOJENSTVI.3 effect
%! en Reinforced tokens: each gives +1 in defence to itself and to its owner's neighbouring spaces.
%! cs Posílené žetony: každý přidává +1 k obraně sobě a sousedním polím svého vlastníka.

supports(Hex) :- fights(Hex, _, P), piece(Hex, P, reinforced).
supports(Other) :- fights(Hex, _, P), touches(Hex, Other), piece(Other, P, reinforced).
fixed(defence, reinforced, Count) :- supports(_), Count = #count { Hex : supports(Hex) }.
applies("civ/VOJENSTVI.3", supports(Hex)) :- supports(Hex).
withheld("civ/VOJENSTVI.3", no_support) :- side(defence, _), not supports(_).

%! say supports(Hex)
%! en Reinforced, and so +1 each to the defence: {Hex+}.
%! cs Posílené žetony, každý za +1 k obraně: {Hex+}.
%! say no_support
%! en The defender has no reinforced token on this space or next to it.
%! cs Obránce nemá posílený žeton na tomto poli ani vedle něj.

%! rule civ/VOJENSTVI.10 restriction
%! en Trade tokens in combat: after the dice, first the attacker and then the defender may spend them, once each and
%!    only from the military card, for +1 each.
%! cs Žetony zboží v boji: po hodu je smí utratit nejprve útočník a pak obránce, každý jednou a jen z karty vojenství,
%!    každý žeton za +1.

boosts(Count) :- spends(Count), resolving(military, _).
in_combat :- does(roll(_, _)).
in_combat :- does(defend(_)).
in_combat :- boosts(_).
broken("civ/VOJENSTVI.10", no_attack_declared) :- in_combat, not combat(against(_, _, _)).
adds(combat(dice(Attack, Defence))) :- does(roll(Attack, Defence)).
broken("civ/VOJENSTVI.10", rolled_already) :- does(roll(_, _)), combat(dice(_, _)).
broken("civ/VOJENSTVI.10", dice_come_first) :- does(roll(_, _)), combat(boost(_, _)).
broken("civ/VOJENSTVI.10", attacker_first) :- boosts(_), combat(boost(defence, _)).
broken("civ/VOJENSTVI.10", Detail) :- boosts(_), overspends(Detail).
drops(combat(boost(attack, Before))) :- boosts(_), combat(boost(attack, Before)).
adds(combat(boost(attack, Before + Count))) :- boosts(Count), Before = #sum { Each : combat(boost(attack, Each)) }.
applies("civ/VOJENSTVI.10", as_written) :- boosts(_).

defends(P, Count) :- does(defend(Count)), combat(against(_, _, P)), seat(P, _).
adds(combat(boost(defence, Count))) :- does(defend(Count)).
trade_change(P, military, -Count) :- defends(P, Count).
broken("civ/VOJENSTVI.10", has_no_tokens(Kind)) :-
    does(defend(Count)), Count > 0, combat(against(_, Kind, _)), not defends(_, _).
broken("civ/VOJENSTVI.10", defended_already) :- does(defend(_)), combat(boost(defence, _)).
lacking(P, Count, Held) :- defends(P, Count), available(P, military, Held), Count > Held.
garrison_covers :-
    lacking(P, Count, Held), #count { Name : conquered(P, Name), city_state_type(Name, military) } >= Count - Held.
broken("civ/VOJENSTVI.10", too_few_tokens(P, military, Count, Held)) :- lacking(P, Count, Held), not garrison_covers.
depends(not_covered, key("city-states"), token_in_defence) :- garrison_covers.
applies("civ/VOJENSTVI.10", as_written) :- defends(_, _).

%! say no_attack_declared
%! en No attack is under way.
%! cs Žádný útok neprobíhá.
%! say rolled_already
%! en The dice of this attack have been rolled.
%! cs Kostky už v tomto útoku padly.
%! say dice_come_first
%! en Trade tokens are spent after the dice, not before.
%! cs Žetony zboží se utrácejí až po hodu, ne před ním.
%! say attacker_first
%! en The defender has spent, so the attacker can add no more.
%! cs Obránce už utrácel, a tak útočník nemůže nic přidat.
%! say has_no_tokens(Kind)
%! en This defender ({Kind}) has no trade tokens.
%! cs Tento obránce ({Kind}) žetony zboží nemá.
%! say defended_already
%! en The defender has had the one chance to spend.
%! cs Obránce už svou jedinou možnost utrácet využil.
%! say token_in_defence
%! en No source says whether the token of a conquered city-state can be spent in defence.
%! cs Žádný zdroj neříká, zda lze žeton dobytého městského státu použít při obraně.

%! rule civ/VOJENSTVI.11 effect
%! en Ties: the attacker wins only with the higher total; a tie goes to the defender.
%! cs Remíza: útočník vyhrává jen s vyšším součtem; remízu vyhrává obránce.

no_defence_die :- side(defence, _), reading("D5-summary").
rolled(attack, Face) :- fights(_, _, _), combat(dice(Face, _)).
rolled(defence, Face) :- fights(_, _, _), combat(dice(_, Face)), die_face(Face), not no_defence_die.
thrown :- rolled(defence, _).
thrown :- rolled(attack, _), no_defence_die.
% lead(Case, Amount) is the attacker's before the dice.
lead(Case, Attack - Defence + Spent) :-
    value(Case, attack, Attack), value(Case, defence, Defence),
    Spent = #sum { Count : combat(boost(attack, Count)); -Count, defence : combat(boost(defence, Count)) }.
margin(Case, Lead + Dice) :-
    thrown, lead(Case, Lead), Dice = #sum { Face : rolled(attack, Face); -Face : rolled(defence, Face) }.
won :- margin(worst, Margin), Margin > 0.
lost :- margin(best, Margin), Margin <= 0.
tied :- margin(worst, 0), margin(best, 0).
applies("civ/VOJENSTVI.11", as_written) :- tied.
withheld("civ/VOJENSTVI.11", no_tie(attacker)) :- won.
withheld("civ/VOJENSTVI.11", no_tie(defender)) :- lost, not tied.
turns_on("D5-summary") :- side(defence, _), not thrown.
turns_on("D5-summary") :- side(defence, _), not won, margin(best, Margin), rolled(defence, Face), Margin + Face > 0.
turns_on("D5-summary") :- no_defence_die.

%! say no_tie(Winner)
%! en The totals differ, and the {Winner} wins.
%! cs Součty se liší a vyhrává {Winner}.

% ---- An attack with no winner yet ----
undecided(Hex) :- fights(Hex, _, _), not won, not lost.
adds(this_turn(undecided(Hex))) :- undecided(Hex).
open(combat, undecided(Hex)) :- does(end), this_turn(undecided(Hex)).
% presumes_win and presumes_loss: a later step is legal only if such an attack went that way.
awaits(Hex) :- presumes_win, this_turn(undecided(Hex)).
awaits(Hex) :- presumes_loss, this_turn(undecided(Hex)).
depends(unknown, key(move), undecided(Hex)) :- awaits(Hex).
halt :- awaits(_).

% The chance, for each number of trade tokens that the attacker could spend in all, is a count of pairs of dice.
could_spend(0..Held + Kept) :-
    fights(_, _, _), not thrown, mover(P), available(P, military, Held), Kept = #count { Name : reusable(Name) }.
defence_face(Face, Face) :- fights(_, _, _), die_face(Face), not no_defence_die.
defence_face(Face, 0) :- die_face(Face), no_defence_die.
attack_face(Face, Face) :- could_spend(0), die_face(Face), not rolled(attack, _).
attack_face(Face, Rolled) :- could_spend(0), die_face(Face), rolled(attack, Rolled).
reports(combat, chance(Case, Spent + More, Wins)) :-
    could_spend(More), lead(Case, Lead), Spent = #sum { Count : combat(boost(attack, Count)) },
    Wins = #count {
        First, Second : attack_face(First, Attack), defence_face(Second, Defence), Lead + More + Attack > Defence
    }.

reports(combat, against(Hex, Kind, Party)) :- fights(Hex, Kind, Party).
shown_term(Case, Side, Source, Amount) :- term(Case, Side, Source, Amount).
shown_term(Case, Side, die, Face) :- rolled(Side, Face), case(Case).
shown_term(Case, Side, trade, Count) :- fights(_, _, _), combat(boost(Side, Count)), case(Case).
reports(combat, term(Case, Side, Source, Amount)) :- shown_term(Case, Side, Source, Amount).
reports(combat, total(Case, Side, Total)) :-
    value(Case, Side, _), Total = #sum { Amount, Source : shown_term(Case, Side, Source, Amount) }.
reports(combat, winner(attacker)) :- won.
reports(combat, winner(defender)) :- lost.

%! say undecided(Hex)
%! en The attack on {Hex} has no winner yet: that takes both dice (`roll 4 vs 2`), the slot and the terrain.
%! cs Útok na {Hex} zatím nemá vítěze: k tomu je třeba znát obě kostky (`roll 4 vs 2`), pozici karty a terén.
