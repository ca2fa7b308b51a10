% Cards that place, move or remove control tokens.

%! rule civ/card.drama-and-poetry restriction
%! en Drama and Poetry: after placing, one of the player's tokens may move one step to an empty land space, of any
%!    terrain.
%! cs Drama and Poetry (drama a poezie): po umístění lze jeden vlastní žeton posunout o krok na prázdnou pevninu s
%!    jakýmkoli terénem.

with_its_card("Drama and Poetry").
shifts(From, To) :- uses("Drama and Poetry", From, To).
clears(From) :- shifts(From, _).
puts(To, Piece) :- shifts(From, To), piece(From, _, Piece).
refuses("Drama and Poetry", no_own_token(From, P)) :- shifts(From, _), mover(P), not token(From, P).
steps_aside("Drama and Poetry", From, To) :- shifts(From, To).
refuses(Card, comes_last(Card)) :- places(_), action(used(Card)).

% steps_aside(Card, From, To): something moves one step, to an empty land space.
refuses(Card, not_adjacent(To, From)) :- steps_aside(Card, From, To), not touches(From, To).
refuses(Card, holds(To, What)) :- steps_aside(Card, _, To), content(To, What).
refuses(Card, is_water(To)) :- steps_aside(Card, _, To), ground(To, water).
depends(unknown, key(map), unknown_ground) :- steps_aside(_, _, To), uncharted(To).

%! rule civ/card.civil-service effect
%! en Civil Service: it places one more token, next to any friendly space.
%! cs Civil Service (státní správa): umisťuje jeden žeton navíc, vedle kteréhokoli vlastního pole.

outpost_open(Hex) :-
    places(Hex), resolving(_, "Civil Service"), not chained(Hex), touches(Hex, Other), friendly(Other),
    this_card(extra, Most), #sum { Count : count(outposts, Count) } < Most.
outpost(Hex) :- outpost_open(Hex), allowance_used.
outpost(Hex) :- outpost_open(Hex), not well_placed(Hex).
counts(outposts, 1) :- outpost(_).
helps("Civil Service", as_written) :- outpost(_).
considered("Civil Service") :- places(_), resolving(_, "Civil Service").

%! rule civ/card.mass-media restriction
%! en Mass Media: after placing, a rival token within 2 of a friendly space becomes the player's, or if reinforced
%!    is turned over.
%! cs Mass Media (masmédia): po umístění hráč převezme soupeřův žeton do 2 polí od vlastního pole; posílený žeton
%!    se jen otočí.

with_its_card("Mass Media").
sways(Hex) :- uses("Mass Media", Hex, _).
target(Hex) :- sways(Hex).
aims_at_token("Mass Media", Hex) :- sways(Hex).
refuses("Mass Media", no_friend_within(Hex, Range)) :-
    sways(Hex), my("Mass Media", range, Range),
    #count { Other : friendly(Other), to_target(Other, Steps), Steps <= Range } = 0.
puts(Hex, token) :- sways(Hex), piece(Hex, _, token).
weakens(Hex) :- sways(Hex).

rival_token(Hex, Rival) :- aims_at_token(_, Hex), rival(Hex, Rival), token(Hex, Rival).
refuses(Card, no_rival_token(Hex)) :- aims_at_token(Card, Hex), not rival_token(Hex, _).

%! say no_rival_token(Hex)
%! en {Hex} holds no rival control token.
%! cs Na poli {Hex} není soupeřův žeton kontroly.
%! say no_friend_within(Hex, Range)
%! en No friendly space is within {Range*step} of {Hex}.
%! cs Každé vlastní pole je od {Hex} dál než {Range*step:acc}.

%! rule civ/wonder.stonehenge effect
%! en Stonehenge: a token placed on hills lets its owner place more on neighbouring hills, and so on in a chain.
%! cs Stonehenge: žeton umístěný na kopce dovolí umístit další na sousední kopce, a tak dále v řetězu.

henge(Hex) :- does(place(Hex)), mover(P), wonder(P, "Stonehenge", _).
chained(Hex) :-
    henge(Hex), ground(Hex, (hills; unknown)), touches(Hex, Other), action(laid(Other)), ground(Other, hills).
depends(unknown, key(map), unknown_ground) :- chained(Hex), ground(Hex, unknown).
lays(Hex) :- chained(Hex).
helps("Stonehenge", as_written) :- chained(_).
considered("Stonehenge") :- henge(_).

%! rule civ/wonder.hanging-gardens restriction
%! en Hanging Gardens: at the start of the turn, its owner may place a token next to their city, on difficulty 4 or
%!    less.
%! cs Hanging Gardens (Visuté zahrady): na začátku tahu smí vlastník umístit žeton ke svému městu na terén náročnosti
%!    nejvýše 4.

at_turn_start("Hanging Gardens").
gardens(Hex) :- uses("Hanging Gardens", Hex, _).
lays(Hex) :- gardens(Hex).
limit(Case, Level + Relief) :- gardens(_), my("Hanging Gardens", difficulty, Level), relief(Relief), case(Case).
refuses("Hanging Gardens", Detail) :- gardens(_), unfit(_, Detail).
refuses("Hanging Gardens", no_city_beside(Hex, P)) :- gardens(Hex), not by_own_city(Hex), mover(P).

%! rule civ/wonder.chichen-itza effect
%! en Chichen Itza: its owner's tokens may go on empty forest that is next to none of their cities.
%! cs Chichen Itza: vlastník smí umisťovat žetony na prázdný les, který nesousedí s žádným jeho městem.

mayan(Hex) :- places(Hex), mover(P), wonder(P, "Chichen Itza", _).
jungle(Hex) :- mayan(Hex), ground(Hex, (forest; unknown)), not content(Hex, _), not by_own_city(Hex).
helps("Chichen Itza", as_written) :- jungle(_).
considered("Chichen Itza") :- mayan(_).
limit_unsettled :- jungle(Hex), too_hard(best, Hex).
depends(not_covered, key(move), jungle_limit) :- limit_unsettled.

%! say jungle_limit
%! en No source says whether Chichen Itza lifts the slot's limit on terrain.
%! cs Žádný zdroj neříká, zda div Chichen Itza ruší omezení terénu pozicí karty.

%! rule civ/wonder.forbidden-city restriction
%! en Forbidden City: at the start of the turn, its owner may destroy a rival token next to a friendly space.
%! cs Forbidden City (Zakázané město): na začátku tahu smí vlastník zničit soupeřův žeton vedle vlastního pole.

at_turn_start("Forbidden City").
aims_at_token("Forbidden City", Hex) :- uses("Forbidden City", Hex, _).
clears(Hex) :- uses("Forbidden City", Hex, _).
refuses("Forbidden City", no_friend_within(Hex, 1)) :-
    uses("Forbidden City", Hex, _), #count { Other : touches(Hex, Other), friendly(Other) } = 0.

%! rule civ/wonder.eiffel-tower restriction
%! en Eiffel Tower: at the start of the turn, its owner may point to two tokens of one rival, who picks the one that
%!    becomes the owner's, unreinforced.
%! cs Eiffel Tower (Eiffelova věž): na začátku tahu smí vlastník ukázat na dva žetony jednoho soupeře; ten vybere,
%!    který z nich vlastníkovi připadne jako neposílený.

% The first space named is the one that the rival picks.
at_turn_start("Eiffel Tower").
aims_at_token("Eiffel Tower", (Given; Kept)) :- uses("Eiffel Tower", Given, Kept).
puts(Given, token) :- uses("Eiffel Tower", Given, _).
refuses("Eiffel Tower", not_two_of_one_rival) :- uses("Eiffel Tower", Hex, Hex).
refuses("Eiffel Tower", not_two_of_one_rival) :- rival_token(_, Rival), rival_token(_, Other), Rival < Other.

%! say not_two_of_one_rival
%! en These are not two tokens of one rival.
%! cs Nejsou to dva žetony jednoho soupeře.

%! rule civ/leader.catherine-de-medici effect
%! en Catherine de Medici (France): her culture card places 1, 2 or 3 more tokens if her latest wonder is ancient,
%!    medieval or modern.
%! cs Catherine de Medici (Francie): její karta kultury umisťuje o 1, 2 nebo 3 žetony více, je-li její nejnovější
%!    div starověký, středověký nebo moderní.

french(P) :- places(_), mover(P), leader(P, "Catherine de Medici").
french_tokens(Latest) :-
    french(P), wonder(P, _, _), Latest = #max { Era : wonder(P, Wonder, _), world_wonder(Wonder, _, Era) }.
helps("Catherine de Medici", as_written) :- french_tokens(_).
considered("Catherine de Medici") :- french(_).
