%! rule civ/leader.montezuma restriction
%! en Montezuma (Aztecs): after winning an attack and resetting the military card, he may swap any two cards.
%! cs Montezuma (Aztékové): po vyhraném útoku a vrácení karty vojenství smí prohodit libovolné dvě karty.

after_reset("Montezuma").
swaps("Montezuma", First, Second) :- uses("Montezuma", First, Second).

% He must have won an attack this turn. One without dice leaves the answer open.
refuses("Montezuma", no_attack_won) :- uses("Montezuma", _, _), not this_turn(won), not this_turn(undecided(_)).
presumes_win :- uses("Montezuma", _, _), not this_turn(won).

% The swap follows the reset of the military card at once.
refuses("Montezuma", military_not_reset) :- uses("Montezuma", _, _), attack_made, not this_turn(just_reset(military)).
attack_made :- this_turn(won; undecided(_)).
adds(used(Player, "Montezuma")) :- uses("Montezuma", _, _), mover(Player).
