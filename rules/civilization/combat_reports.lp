% What a verdict shows of a combat: the terms of the two totals, the winner, or the chance of winning.

% The chance, for each number of trade tokens that the attacker could spend in all, is a count of pairs of dice.
could_spend(0..Held + Kept) :-
    fights(_, _, _), not dice_rolled, mover(Player), played_pile(Pile), available(Player, Pile, Held), kept(Kept).
kept(Count) :- fights(_, _, _), Count = #count { Name : kept_token_ready(Name); Name : natural_ready(Name) }.
defence_face(Face, Face) :- fights(_, _, _), die_face(Face), not no_defence_die.
defence_face(Face, 0) :- die_face(Face), no_defence_die.
attack_face(Face, Face) :- could_spend(0), die_face(Face), not rolled(attack, _).
attack_face(Face, Rolled) :- could_spend(0), die_face(Face), rolled(attack, Rolled).
reports(combat, chance(Case, Spent + More, Wins)) :-
    could_spend(More), lead(Case, Lead), winning_margin(Least), Spent = #sum { Count : combat(boost(attack, Count)) },
    Wins = #count {
        First, Second :
            attack_face(First, Attack), defence_face(Second, Defence), Lead + More + Attack - Defence >= Least
    }.
reports(combat, pairs(Faces * Faces)) :- could_spend(0), Faces = #count { Face : die_face(Face) }.

% Where the situation does not give the trade tokens, so many are sure to be there.
reports(combat, sure_to_have(Spent + Least + Kept)) :-
    could_spend(0), mover(Player), played_pile(Pile), between(Player, Pile, Least, _), kept(Kept),
    Spent = #sum { Count : combat(boost(attack, Count)) }.

% The defender, each term, the totals and the winner.
reports(combat, against(Hex, Kind, Party)) :- fights(Hex, Kind, Party).
shown_term(Case, Side, Source, Amount) :- term(Case, Side, Source, Amount).
shown_term(Case, Side, die, Face) :- rolled(Side, Face), case(Case).
shown_term(Case, Side, trade, Count) :- fights(_, _, _), combat(boost(Side, Count)), case(Case).
reports(combat, term(Case, Side, Source, Amount)) :- shown_term(Case, Side, Source, Amount).
reports(combat, total(Case, Side, Total)) :-
    value(Case, Side, _), Total = #sum { Amount, Source : shown_term(Case, Side, Source, Amount) }.
reports(combat, winner(attacker)) :- won.
reports(combat, winner(defender)) :- lost.
