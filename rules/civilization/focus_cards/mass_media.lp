%! rule civ/card.mass-media restriction
%! en Mass Media: after placing, a rival token within 2 of a friendly space becomes the player's, or if reinforced
%!    is turned over.
%! cs Mass Media (masmédia): po umístění hráč převezme soupeřův žeton do 2 polí od vlastního pole; posílený žeton
%!    se jen otočí.

with_its_card("Mass Media").

% The target is a rival's token, in range of a friendly space.
mass_media_target(Hex) :- uses("Mass Media", Hex, _).
target(Hex) :- mass_media_target(Hex).
measures_all :- mass_media_target(_).
aims_at_token("Mass Media", Hex) :- mass_media_target(Hex).
refuses("Mass Media", no_friend_within(Hex, Range)) :-
    mass_media_target(Hex), own_number("Mass Media", range, Range),
    #count { Other : friendly(Other), to_target(Other, Steps), Steps <= Range } = 0.

% An unreinforced token is replaced, and a reinforced one turned over.
puts(Hex, token) :- mass_media_target(Hex), piece(Hex, _, token).
unreinforces(Hex) :- mass_media_target(Hex).
