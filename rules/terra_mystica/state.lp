% The state of a game of Terra Mystica. A player is named by the faction.

% ---- The table ----

% round(Round): the round being played, from 1.
#defined round/1.
% phase(Phase): setup, income, actions, cult_bonus, final_scoring or finished.
#defined phase/1.
% turn(Faction): whose turn it is. If absent, it is the mover's.
#defined turn/1.
% last_turn(Faction): who has just taken a turn, if the next player has not begun. See resuming.lp.
#defined last_turn/1.
% seat(Faction, Place): the order of play, from 1. Every player has a seat.
#defined seat/2.
% option(Name): an option of terra.snellman.net that is on, such as "shipping-bonus".
#defined option/1.
% scoring(Round, Tile): the scoring tile of a round.
#defined scoring/2.
% changed(Hex, Terrain): an empty hex whose terrain differs from the printed one.
#defined changed/2.
% taken(Action): a power action that has been used this round.
#defined taken/1.
% on_offer(Card, Coins): a bonus card that nobody holds, and the coins on it.
#defined on_offer/2.

% ---- The players ----

% changed_home(Faction, Terrain): the player's home terrain, if it is not the one printed on the faction board.
#defined changed_home/2.
% building(Faction, Hex, Building): a building on the map.
#defined building/3.
% bridge(Faction, Hex, Other): a bridge on the map, the smaller name first.
#defined bridge/3.
% river_town(Faction, River): a town tile that lies on a river space.
#defined river_town/2.
% stock(Faction, Resource, Amount): the player's coins, workers, priests or vp.
#defined stock/3.
% bowls(Faction, (First, Second, Third)): the power tokens in bowls I, II and III.
#defined bowls/2.
% level(Faction, Track, Level): the player's level of shipping or digging.
#defined level/3.
% cult(Faction, Cult, Space): where the player's marker stands in a cult.
#defined cult/3.
% priests_on(Faction, Cult, Steps, Count): the player's priests on that cult's spaces worth so many steps.
#defined priests_on/4.
% bonus(Faction, Card): the player's bonus card.
#defined bonus/2.
% favor(Faction, Tile): a favor tile of the player's.
#defined favor/2.
% town_tiles(Faction, Tile, Count): the player's town tiles of one kind.
#defined town_tiles/3.
% unnamed_keys(Faction, Count): the situation counts the player's keys, and so many are from tiles that it does not name.
#defined unnamed_keys/2.
% used(Faction, Action): a special action that the player has used this round.
#defined used/2.
% passed(Faction): the player has passed this round.
#defined passed/1.
% pass_rank(Faction, Place): the order in which the players passed.
#defined pass_rank/2.
% dropped(Faction): the player has left an online game.
#defined dropped/1.
% spades(Faction, Count): spades from a cult bonus, still to be used.
#defined spades/2.

% ---- What is under way ----

% owed(Faction, What, Count): a reward that waits for the player's choice, such as a tile to take. See owed.lp.
#defined owed/3.
% offer(Build, To, From, Power): an unanswered offer of power. Builds with open offers are numbered in order.
#defined offer/4.
% offer_delayed(Build, Faction, Why): instead of answering, the player has converted, burnt, or skipped the offer.
#defined offer_delayed/3.
% awaited(Build, Status): the builder's reward waits on the neighbours. So far they are unanswered, or declined.
#defined awaited/2.
% prepaid(Faction): the spades in the player's hand have already earned their rewards.
#defined prepaid/1.
% this_turn(Note): what has happened in this turn, such as acted, connected, made_home(Hex), short_of_key(Cult).
#defined this_turn/1.
% this_action(Note): what has happened in this action, such as digging, special, built(Hex), converted(Resource).
#defined this_action/1.
% action_spades(Kind, Count): this action's spades: those in_hand now, and how many were free and bought.
#defined action_spades/2.
% dug(Hex, Before, Steps): this action has transformed the hex from Before. The sign of Steps is the direction.
#defined dug/3.

% Besides the stocks, a situation may leave out the table's phase and order. The phase is then open to the first
% move only, which may be `income`, `cult-bonus` or `score`.
drops(unstated(table, phase, omitted)) :- unstated(table, phase, omitted), does(_).
