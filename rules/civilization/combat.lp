% The two values of a combat, its dice and its winner.

% fights(Hex, Kind, Party): the attack on that defender is decided in this step.
fights(Hex, Kind, Party) :- does(fight(_)), combat(against(Hex, Kind, Party)).
target(Hex) :- fights(Hex, _, _).
drops(combat(What)) :- does(fight(_)), combat(What).

% side(Side, Player): the player is in `attack` or in `defence`.
side(attack, Player) :- fights(_, _, _), mover(Player).
side(defence, Player) :- fights(_, _, Player), seat(Player, _).

% term(Case, Side, Source, Amount): one term of a combat value; the Case is the attacker's.
% known_term(Side, Source, Amount): a term that is the same in either case.
term(Case, Side, Source, Amount) :- known_term(Side, Source, Amount), case(Case).
known_term(Side, stated, Amount) :- side(Side, Player), stated_bonus(Player, Side, Amount).

% value(Case, Side, Total): the combat value, before dice and trade tokens.
value(Case, Side, Total) :-
    fights(_, _, _), case(Case), Side = (attack; defence),
    Total = #sum { Amount, Source : term(Case, Side, Source, Amount) }.

%! rule civ/VOJENSTVI.5 effect
%! en Attack value: a die, the slot of the military card, and the bonuses of the attacker's cards, wonders and leader.
%! cs Útočná síla: hod kostkou, pozice karty vojenství a bonusy z útočníkových karet, divů a vůdce.

% The slot and the card's own bonus. Other bonuses come from each ability's file.
term(Case, attack, slot, Slot) :- fights(_, _, _), strength(Case, Slot).
known_term(attack, Card, Amount) :- fights(_, _, _), resolving(_, Card), this_card(attack, Amount), Amount != 0.

% A card whose level is not known may be the best of its type.
best_bonus(Card, Printed + Extra) :-
    fights(_, Kind, _), resolving(Type, Standing), mover(Player), unsure(Player, Standing),
    not stated(Player, Standing, attack, _), focus_card(Card, Type, _), printed(Card, attack, Printed),
    Extra = #sum { Amount : printed(Card, extra, Amount), Kind = barbarian }.
term(best, attack, unknown_card, Most - Least) :-
    best_bonus(_, _), this_card(attack, Least), Most = #max { Amount : best_bonus(_, Amount) }.
applies("civ/VOJENSTVI.5", attack_value(Total)) :- value(worst, attack, Total), value(best, attack, Total).
withheld("civ/VOJENSTVI.5", attack_unknown(Least, Most)) :-
    value(worst, attack, Least), value(best, attack, Most), Least < Most.

%! rule civ/VOJENSTVI.6 effect
%! en Defence of a city-state: a die and 8.
%! cs Obrana městského státu: hod kostkou a 8.

% A fixed number, unless the city-state is conquered or has a barbarian on it.
defence_rule(city_state, "civ/VOJENSTVI.6").
known_term(defence, city_state, Amount) :- fights(_, city_state, _), city_state_defence(Amount).
withheld("civ/VOJENSTVI.6", not_the_defender(city_state)) :-
    fights(Hex, Kind, _), city_state(_, Hex), Kind != city_state.

%! rule civ/VOJENSTVI.7 effect
%! en Defence of a barbarian: a die and the difficulty of its space.
%! cs Obrana barbarů: hod kostkou a náročnost jejich pole.

% The difficulty counts once, for a barbarian as for a token.
defence_rule(barbarian, "civ/VOJENSTVI.7").
term(Case, defence, terrain, Level) :- fights(Hex, (barbarian; token), _), difficulty(Case, Hex, Level).
withheld("civ/VOJENSTVI.7", no_help_for_barbarians(Other)) :-
    fights(Hex, barbarian, _), touches(Hex, Other), piece(Other, _, reinforced).
unconfirmed("barbarian-on-city-state", barbarian_ground) :- fights(Hex, barbarian, _), city_state(_, Hex).

%! rule civ/VOJENSTVI.8 effect
%! en Defence of a control token: a die, the difficulty of its space, its owner's bonuses, and reinforced tokens.
%! cs Obrana žetonu kontroly: hod kostkou, náročnost pole, vlastníkovy obranné bonusy a posílené žetony.

% The defender's focus cards add what they show.
defence_rule(token, "civ/VOJENSTVI.8").
known_term(defence, Card, Amount) :- side(defence, Player), card(Player, Card), number(Player, Card, defence, Amount).
applies(Rule, no_defence_die) :- no_defence_die, fights(_, Kind, _), defence_rule(Kind, Rule).

%! rule civ/VOJENSTVI.9 effect
%! en Defence of a city: a die, twice the difficulty of its space, its owner's bonuses, and reinforced tokens.
%! cs Obrana města: hod kostkou, dvojnásobek náročnosti pole, vlastníkovy obranné bonusy a posílené žetony.

% The difficulty counts twice, for a capital too.
defence_rule((city; capital), "civ/VOJENSTVI.9").
term(Case, defence, doubled_terrain, 2 * Level) :- fights(Hex, (city; capital), _), difficulty(Case, Hex, Level).
withheld("civ/VOJENSTVI.9", not_doubled) :- fights(_, token, _).
withheld("civ/VOJENSTVI.8", doubled) :- fights(_, city, _).

% Each defence is cited by the rule for its kind of defender.
applies(Rule, defence_value(Kind, Hex, Total)) :-
    fights(Hex, Kind, _), defence_rule(Kind, Rule), value(worst, defence, Total), value(best, defence, Total).
applies(Rule, defence_unknown(Least, Most)) :-
    fights(_, Kind, _), defence_rule(Kind, Rule), value(best, defence, Least), value(worst, defence, Most),
    Least < Most.

%! rule civ/VOJENSTVI.3 effect
%! en Reinforced tokens: each gives +1 in defence to itself and to its owner's neighbouring spaces.
%! cs Posílené žetony: každý přidává +1 k obraně sobě a sousedním polím svého vlastníka.

% supports(Hex): the defender's reinforced token there adds 1.
supports(Hex) :- fights(Hex, _, Player), piece(Hex, Player, reinforced), not switched_off("civ/VOJENSTVI.3").
supports(Other) :-
    fights(Hex, _, Player), touches(Hex, Other), piece(Other, Player, reinforced), not switched_off("civ/VOJENSTVI.3").
known_term(defence, reinforced, Count) :- supports(_), Count = #count { Hex : supports(Hex) }.
applies("civ/VOJENSTVI.3", supports(Hex)) :- supports(Hex).
withheld("civ/VOJENSTVI.3", no_support) :- side(defence, _), not supports(_).

%! rule civ/VOJENSTVI.10 restriction
%! en Trade tokens in combat: after the dice, first the attacker and then the defender may spend them, once each and
%!    only from the military card, for +1 each.
%! cs Žetony zboží v boji: po hodu je smí utratit nejprve útočník a pak obránce, každý jednou a jen z karty vojenství,
%!    každý žeton za +1.

% An attack is decided once its dice and trade tokens are in: before anything else is done.
unwritten_step(1, fight(none)).
calls_for((attack; roll), fight(none)).
comes_before(fight(none), anything).
waits_for(fight(none), (roll; spend; tap; defend; lift)).

% The tokens of the military card are spent on a combat.
boosts(Count) :- spends(Count), resolving(military, _).

% in_combat: the step gives dice or tokens, which belong to an attack that has been declared.
in_combat :- does(roll(_, _)).
in_combat :- does(defend(_)).
in_combat :- boosts(_).
out_of_combat :- in_combat, not combat(against(_, _, _)), not resumes(_).
attack_of_another(Player, Hex) :- out_of_combat, open_attack(Player, _, at(Hex)), not mover(Player).
broken("civ/VOJENSTVI.10", rolled_by(Player, Hex)) :- attack_of_another(Player, Hex).
broken("civ/VOJENSTVI.10", no_attack_declared) :- out_of_combat, not attack_of_another(_, _).

% The order: the dice, once, then the attacker's tokens, then the defender's.
adds(combat(dice(Attack, Defence))) :- does(roll(Attack, Defence)).
broken("civ/VOJENSTVI.10", rolled_already) :- does(roll(_, _)), combat(dice(_, _)).
broken("civ/VOJENSTVI.10", dice_come_first) :- does(roll(_, _)), combat(boost(_, _)).
broken("civ/VOJENSTVI.10", attacker_first) :- boosts(_), combat(boost(defence, _)).
broken("civ/VOJENSTVI.10", Detail) :- boosts(_), overspends(Detail).

% The attacker's tokens add up.
drops(combat(boost(attack, Before))) :- boosts(_), combat(boost(attack, Before)).
adds(combat(boost(attack, Before + Count))) :- boosts(Count), Before = #sum { Each : combat(boost(attack, Each)) }.
applies("civ/VOJENSTVI.10", as_written) :- boosts(_).

% Only a player defends with tokens, and only once.
defends(Player, Count) :- does(defend(Count)), combat(against(_, _, Player)), seat(Player, _).
adds(combat(boost(defence, Count))) :- does(defend(Count)).
trade_change(Player, Pile, -Count) :- defends(Player, Count), defence_pile(Pile).
broken("civ/VOJENSTVI.10", has_no_tokens(Kind)) :-
    does(defend(Count)), Count > 0, combat(against(_, Kind, _)), not defends(_, _).
broken("civ/VOJENSTVI.10", defended_already) :- does(defend(_)), combat(boost(defence, _)).

% Of two military cards, the tokens come from the one that has more.
military_pile(Held, Pile) :- defends(Player, _), pile_type(Pile, military), available(Player, Pile, Held).
defence_pile(Pile) :- military_pile(Held, Pile), (Held, Pile) = #max { (Most, Each) : military_pile(Most, Each) }.

% The defender must have them. No source says whether a city-state's token serves in defence.
lacking(Player, Count, Held) :-
    defends(Player, Count), defence_pile(Pile), available(Player, Pile, Held), Count > Held.
city_state_tokens_cover :-
    lacking(Player, Count, Held),
    #count {
        Name : conquered(Player, Name), city_state_type(Name, military);
        Name : natural_on(Player, Name, military)
    } >= Count - Held.
broken("civ/VOJENSTVI.10", too_few_tokens(Player, military, Count, Held)) :-
    lacking(Player, Count, Held), not city_state_tokens_cover.
depends(not_covered, key("city-states"), token_in_defence) :- city_state_tokens_cover.
applies("civ/VOJENSTVI.10", as_written) :- defends(_, _).

%! rule civ/VOJENSTVI.11 effect
%! en Ties: the attacker wins only with the higher total; a tie goes to the defender.
%! cs Remíza: útočník vyhrává jen s vyšším součtem; remízu vyhrává obránce.

% no_defence_die: by the summary's letter, a player defends without a die.
no_defence_die :- side(defence, _), reading("D5-summary").

% rolled(Side, Face): that side's die.
rolled(attack, Face) :- fights(_, _, _), combat(dice(Face, _)).
rolled(defence, Face) :- fights(_, _, _), combat(dice(_, Face)), die_face(Face), not no_defence_die.

% dice_rolled: every die that counts is known.
dice_rolled :- rolled(defence, _).
dice_rolled :- rolled(attack, _), no_defence_die.

% lead(Case, Amount): by how much the attacker is ahead before the dice.
lead(Case, Attack - Defence + Spent) :-
    value(Case, attack, Attack), value(Case, defence, Defence),
    Spent = #sum { Count : combat(boost(attack, Count)); -Count, defence : combat(boost(defence, Count)) }.

% And after them.
margin(Case, Lead + Dice) :-
    dice_rolled, lead(Case, Lead), Dice = #sum { Face : rolled(attack, Face); -Face : rolled(defence, Face) }.

% winning_margin(Least): by how much the attacker must be ahead. Without this rule, a tie is enough.
winning_margin(1) :- fights(_, _, _), not switched_off("civ/VOJENSTVI.11").
winning_margin(0) :- fights(_, _, _), switched_off("civ/VOJENSTVI.11").

% won: the attacker is so far ahead, whatever is unknown.
won :- margin(worst, Margin), winning_margin(Least), Margin >= Least.

% lost: the attacker is not, whatever is unknown.
lost :- margin(best, Margin), winning_margin(Least), Margin < Least.
tied :- margin(worst, 0), margin(best, 0).
applies("civ/VOJENSTVI.11", as_written) :- tied.
withheld("civ/VOJENSTVI.11", no_tie(attacker)) :- won.
withheld("civ/VOJENSTVI.11", no_tie(defender)) :- lost, not tied.

% Where the defender's die may decide.
turns_on("D5-summary") :- side(defence, _), not dice_rolled.
turns_on("D5-summary") :-
    side(defence, _), not won, margin(best, Margin), rolled(defence, Face), winning_margin(Least),
    Margin + Face >= Least.
turns_on("D5-summary") :- no_defence_die.

% ---- An attack with no winner yet ----

% undecided(Hex): the attack has no dice, or its result turns on an unknown.
undecided(Hex) :- fights(Hex, _, _), not won, not lost.
adds(this_turn(undecided(Hex))) :- undecided(Hex).
open(combat, undecided(Hex)) :- does(end), this_turn(undecided(Hex)).

% presumes_win: this step is legal only if such an attack was won.
% presumes_loss: only if it was lost.
awaits(Hex) :- presumes_win, this_turn(undecided(Hex)).
awaits(Hex) :- presumes_loss, this_turn(undecided(Hex)).
depends(unknown, key(move), undecided(Hex)) :- awaits(Hex).
halt :- awaits(_).
