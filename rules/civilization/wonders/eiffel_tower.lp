%! rule civ/wonder.eiffel-tower restriction
%! en Eiffel Tower: at the start of the turn, its owner may point to two tokens of one rival, who picks the one that
%!    becomes the owner's, unreinforced.
%! cs Eiffel Tower (Eiffelova věž): na začátku tahu smí vlastník ukázat na dva žetony jednoho soupeře; ten vybere,
%!    který z nich vlastníkovi připadne jako neposílený.

% The first space named is the one that the rival picks.
at_turn_start("Eiffel Tower").
aims_at_token("Eiffel Tower", (Given; Kept)) :- uses("Eiffel Tower", Given, Kept).
puts(Given, token) :- uses("Eiffel Tower", Given, _).

% The two tokens must be different, and of one rival.
refuses("Eiffel Tower", not_two_of_one_rival) :- uses("Eiffel Tower", Hex, Hex).
refuses("Eiffel Tower", not_two_of_one_rival) :- rival_token(_, Rival), rival_token(_, Other), Rival < Other.
