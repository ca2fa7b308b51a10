% The limits of a house rule's `switch_off`. What a move does without a rule stands under that rule.

% ---- Moves that a switch lets through, and that mean nothing ----

% no_effect_known: no rule forbids the step any more, and none says what it does.
depends(not_covered, key(with), no_effect_known) :- no_effect_known.
halt :- no_effect_known.
