% The space that `test --compare A B --find` searches. Each answer set of a game's scenes is one small situation
% with a move. Scenes only propose: the rulebook judges, and never reads these files.

% ---- Given ----
#defined scene/1.  % scene(Family): the family of situations to choose from
% Any other predicate that is #defined here comes from the game's facts/ or rules/, as the first side has it.

% ---- Answered ----
% family(Family, English, Czech)  the families, each with the bounds of its choices in words
% given(Key, Value)               a key of the situation, such as key(players, witches, coins)
% listed(Key, Value)              an item of a list
% by(Row, Player)                 who plays a row of the move; absent for a row of the table
% part(Row, Place, Text)          the parts of that row, in order
% In a value or a text, a tuple is a list, words(...) are joined with spaces and glued(...) without.

#show.
#show family(Family, English, Czech) : family(Family, English, Czech), not scene(_).
#show given/2. #show listed/2. #show by/2. #show part/3.
