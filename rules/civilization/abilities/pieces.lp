% What the abilities that move a piece or aim at a rival's control token share.

% steps_aside(Card, From, To): by that card's ability something moves one step, to an empty land space.
refuses(Card, not_adjacent(To, From)) :- steps_aside(Card, From, To), not touches(From, To).
refuses(Card, holds(To, What)) :- steps_aside(Card, _, To), content(To, What).
refuses(Card, is_water(To)) :- steps_aside(Card, _, To), ground(To, water).
depends(unknown, key(map), unknown_ground) :- steps_aside(_, _, To), unknown_space(To).

% aims_at_token(Card, Hex): that card's ability needs a rival's control token there.
% rival_token(Hex, Rival): there is one.
rival_token(Hex, Rival) :- aims_at_token(_, Hex), rival(Hex, Rival), token(Hex, Rival).
refuses(Card, no_rival_token(Hex)) :- aims_at_token(Card, Hex), not rival_token(Hex, _).
