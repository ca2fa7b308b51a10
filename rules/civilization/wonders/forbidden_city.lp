%! rule civ/wonder.forbidden-city restriction
%! en Forbidden City: at the start of the turn, its owner may destroy a rival token next to a friendly space.
%! cs Forbidden City (Zakázané město): na začátku tahu smí vlastník zničit soupeřův žeton vedle vlastního pole.

at_turn_start("Forbidden City").

% The rival's token leaves the map. It must be next to a friendly space.
aims_at_token("Forbidden City", Hex) :- uses("Forbidden City", Hex, _).
clears(Hex) :- uses("Forbidden City", Hex, _).
refuses("Forbidden City", no_friend_within(Hex, 1)) :-
    uses("Forbidden City", Hex, _), #count { Other : touches(Hex, Other), friendly(Other) } = 0.
