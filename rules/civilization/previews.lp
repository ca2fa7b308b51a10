% What the rules work out when they are asked a question in place of a move: which moves there are, or what would mend
% one. Nothing here holds in a step of a move, so no ruling rests on it. The proposals themselves are in search/.

% Listing looks at the whole map.
whole_map :- does(list_moves).
whole_map :- does(list_choices), resolving((culture; science), _).

% A caravan bound for nowhere makes the rules name its starts, its range and its obstacles.
moves_caravan(any, nowhere) :- does(continuing), resolving(economy, _).
in_view(Hex) :- does(continuing), resolving(economy, _), cell(Hex, _, _).

% Each wonder that is face up, or may be, gets its price.
priced(Wonder) :- does(continuing), resolving(industry, _), on_offer(Wonder).
priced(Wonder) :-
    does(continuing), resolving(industry, _), on_offer((any; unknown)), world_wonder(Wonder, _, _),
    not wonder(_, Wonder, _).

% So does a wonder that was not paid for.
priced(Wonder) :- does(repair), failed(wonder(Wonder, _)), resolving(industry, _), breach("civ/PRUMYSL.6").

% The neighbours of a space that was refused are looked at.
around(Hex, 1) :- does(repair), failed(place(Hex); city(Hex, _); caravan(_, Hex)).
