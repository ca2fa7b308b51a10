% The state of a game of Civilization: A New Dawn. P is a player throughout these rules.
%
% A situation may leave things open: unknown ground, unknown slots, a question that no source settles. So some
% predicates have a Case, `worst` or `best` for the mover. A step is illegal if it fails in the best case, legal
% if it holds in the worst, and otherwise it depends.
case(worst; best).

% The notation reads only commands that these rules judge.
understood :- does(_).

% ---- The map ----
#defined spot/3.           % as cell/3 in hexes.lp; a map that is not complete has a rim of unknown ground
#defined terrain/2.        % terrain(Hex, grassland | hills | forest | desert | mountains | water | unknown)
#defined drawn_row/2.      % drawn_row(Row, Length), only to write the map out again
#defined map_complete/0.
#defined resource/2.       % resource(Hex, Resource)
#defined natural/2.        % natural(NaturalWonder, Hex), whether or not its token has been taken
#defined city_state/2.     % city_state(Name, Hex); conquered when a player's piece stands there
#defined barbarian/2.      % barbarian(Name, Hex); the name is its letter, or a number if that is not known
#defined spawn_point/2.    % spawn_point(Name, Hex)
#defined defeated/1.       % defeated(Name) of a barbarian that is off the map
#defined unnamed_defeated/1.  % how many more are off the map, with letters unknown

% ---- The table ----
#defined seat/2.           % seat(P, Place), from 1; the first player has place 1
#defined turn/1.           % absent: it is the mover's turn
#defined on_offer/1.       % a face-up wonder; `unknown` for those not named, `any` if the list is left out
#defined victory_card/1.
#defined event_dial/1.     % the section that shows; absent: whichever the move needs

% ---- The players ----
#defined piece/3.          % piece(Hex, P, capital | city | token | reinforced)
#defined caravans/3.       % caravans(P, Hex, Count)
#defined card/2.           % card(P, FocusCard) in the row
#defined slot/3.           % slot(P, FocusCard, Slot); absent if unknown
#defined trade/3.          % trade(P, Pile, Count): a focus type, "Great Zimbabwe", or `any` beside stand-ins
#defined stock/3.          % stock(P, Resource, Count)
#defined wonder/3.         % wonder(P | nobody, Wonder, Hex | nowhere)
#defined natural_held/2.   % natural_held(P, NaturalWonder)
#defined natural_on/3.     % natural_on(P, NaturalWonder, FocusType), for Teddy Roosevelt
#defined diplomacy/3.      % diplomacy(P, Card, Giver); a city-state is the giver of its own card
#defined tech/2.           % tech(P, Space | unknown)
#defined leader/2.
#defined completed/2.      % completed(P, Agenda)
#defined override/4.       % override(P, Card | FocusType | any, Number, Value)
#defined stated_bonus/3.   % stated_bonus(P, attack | defence, Amount)
#defined used/2.           % used(P, Thing) that works once a turn
#defined owed/3.           % owed(P, trade | resource | new_resource | discard, Count)

% ---- Within one row ----
#defined resolving/2.      % resolving(FocusType, Card)
#defined strength/2.       % strength(Case, Slot) at which the card is resolved
#defined count/2.          % count(What, Number) while this card is resolved
#defined action/1.         % what has happened while this card is resolved
#defined combat/1.         % the attack under way
#defined this_turn/1.

% counts(What, Amount) adds to a count.
sets(count(What, Amount + Before)) :- counts(What, Amount), Before = #sum { Number : count(What, Number) }.
