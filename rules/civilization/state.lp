% The state of a game of Civilization: A New Dawn.
%
% A situation may leave things open: unknown ground, unknown slots, a question that no source settles. So some
% predicates have a Case, `worst` or `best` for the mover. A step is illegal if it fails in the best case, legal
% if it holds in the worst, and otherwise it depends.
% case(Case): `worst` or `best`.
case(worst; best).

% The notation reads only commands that these rules judge.
understood :- does(_).

% ---- The map ----
% spot(Hex, Column, Row): where a space lies; a map that is not complete has a rim of unknown ground.
#defined spot/3.
% terrain(Hex, Terrain): grassland, hills, forest, desert, mountains, water or unknown.
#defined terrain/2.
% drawn_row(Row, Length): a row of the map as drawn, only to write the map out again.
#defined drawn_row/2.
% map_complete: the map ends where the drawing does.
#defined map_complete/0.
% resource(Hex, Resource): a resource token lies on the space.
#defined resource/2.
% natural(NaturalWonder, Hex): its space, whether or not its token has been taken.
#defined natural/2.
% city_state(Name, Hex): its space; it is conquered when a player's piece stands there.
#defined city_state/2.
% barbarian(Name, Hex): where it stands; the name is its letter, or a number if that is not known.
#defined barbarian/2.
% spawn_point(Name, Hex): the space to which that barbarian returns.
#defined spawn_point/2.
% defeated(Name): that barbarian is off the map.
#defined defeated/1.
% unnamed_defeated(Count): so many more are off the map, with letters unknown.
#defined unnamed_defeated/1.
% disputed_ground(Hex): the sources differ on this space of a map tile.
#defined disputed_ground/1.

% ---- The table ----
% seat(Player, Place): the order of play; the first player has place 1.
#defined seat/2.
% turn(Player): whose turn it is; if absent, the mover's.
#defined turn/1.
% on_offer(Wonder): it is face up; `unknown` for those not named, `any` if the list is left out.
#defined on_offer/1.
% victory_card(Card): it is in play.
#defined victory_card/1.
% event_dial(Section): the section that shows; if absent, whichever the move needs.
#defined event_dial/1.
% round_known: due/1 lists all that the round has yet to do. Without it, a row of the table may come at once.
#defined round_known/0.
% due(What): the `dial`, its `event`, the check for `victory`, or parting the `barbarians` that share a space.
#defined due/1.
% has_won(Player): the game is over.
#defined has_won/1.
% dealt_for(Players): the wonder decks were made for so many, and every wonder built is on the table.
#defined dealt_for/1.

% ---- The players ----
% piece(Hex, Player, Piece): a capital, a city, a control `token` or a `reinforced` one.
#defined piece/3.
% caravans(Player, Hex, Count): caravans that are on the map.
#defined caravans/3.
% card(Player, FocusCard): it is in the player's focus row.
#defined card/2.
% unsure(Player, FocusCard): this card of level I stands in for one of its type whose level is `?`.
#defined unsure/2.
% slot(Player, FocusCard, Slot): its place in the row; absent if unknown.
#defined slot/3.
% trade(Player, Pile, Count): trade tokens on a pile (see piles.lp), or `any` beside stand-ins.
#defined trade/3.
% trade_span(Player, Pile, Span): beside a stand-in, span(Least, Most) once play has told something of the pile.
#defined trade_span/3.
% trade_needed(Player, Count): beside stand-ins, how many tokens the play so far takes the player to have had.
#defined trade_needed/2.
% stock(Player, Resource, Count): resources on the leader sheet.
#defined stock/3.
% wonder(Player, Wonder, Hex): a world wonder; its owner may be `nobody`, and its space `nowhere`.
#defined wonder/3.
% natural_held(Player, NaturalWonder): the player has its token.
#defined natural_held/2.
% natural_on(Player, NaturalWonder, FocusType): an ability has put its token on that focus card.
#defined natural_on/3.
% state_token_on(Player, Name, Card): which of two cards of its type has the token of that conquered city-state.
#defined state_token_on/3.
% diplomacy(Player, Card, Giver): a card held; a city-state is the giver of its own card.
#defined diplomacy/3.
% tech(Player, Space): where the tech dial points, or `unknown`.
#defined tech/2.
% laps(Player, Count): how often it has gone round since the situation was read, to count its steps.
#defined laps/2.
% leader(Player, Leader): the player's leader sheet.
#defined leader/2.
% completed(Player, Agenda): the player has completed it.
#defined completed/2.
% override(Player, Card, Number, Value): a stated number of a card, a focus type or `any` card.
#defined override/4.
% stated_bonus(Player, Side, Amount): a stated bonus in `attack` or `defence`.
#defined stated_bonus/3.
% used(Player, Thing): it works once a turn, and has been used.
#defined used/2.

% ---- What is open between rows ----
% owed(Player, What, Count): a `trade`, `resource`, `new_resource`, `discard` or `lift` still to be settled, or trade
%     tokens for a card of the type What.
#defined owed/3.
% quota(Player, What, Pile, Count): at most so much of that debt can be settled there, which has changed since.
#defined quota/4.
% spilled(Player, Pile, Count): so many tokens did not fit there while an earlier loss was still to be named.
#defined spilled/3.
% may_be_owed(Player, FocusType): a card of unknown level was played, which may have given something.
#defined may_be_owed/2.
% needs_own_site(Player, Wonder): it was captured while another wonder waited for a space, so the two cannot share one.
#defined needs_own_site/2.
% awaits_site(Player, Wonder, Hex): the wonder has no space yet, and this is one of those open to it.
#defined awaits_site/3.
% other_site(Player, Wonder, Hex): the wonder has just been given a space unasked, and this is one of those open to it.
#defined other_site/3.
% open_attack(Player, Number, What): the card's attack of that number has no winner yet. What is at(Hex), by(Card),
%     strength(Case, Slot), boost(Side, Count) or dice(Attack, Defence); or, of the turn's other attacks, `won` or
%     captured(Hex).
#defined open_attack/3.
% open_offer(Player, Hex): the player's caravan has arrived there, and they may still take a diplomacy card.
#defined open_offer/2.
% open_chain(Player, Hex): the player has just placed a token there, from which an ability may go on.
#defined open_chain/2.

% ---- Within one row ----
% resolving(FocusType, Card): the card being resolved.
#defined resolving/2.
% strength(Case, Slot): the slot at which the card is resolved.
#defined strength/2.
% count(What, Number): how often something has happened while this card is resolved.
#defined count/2.
% action(What): it has happened while this card is resolved.
#defined action/1.
% combat(What): the target, the dice and the tokens spent of the attack under way.
#defined combat/1.
% this_turn(What): it has happened in this turn.
#defined this_turn/1.

% counts(What, Amount): this step adds to a count.
sets(count(What, Amount + Before)) :- counts(What, Amount), Before = #sum { Number : count(What, Number) }.
