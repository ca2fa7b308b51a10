% The state of a game of Terra Mystica. F is a faction throughout these rules.

% ---- The table ----
#defined round/1.
#defined phase/1.          % setup, income, actions, cult_bonus, final_scoring or finished
#defined turn/1.           % absent: it is the mover's turn
#defined seat/2.           % seat(F, Place), from 1; one for every player
#defined option/1.         % an option of terra.snellman.net, such as "shipping-bonus"
#defined scoring/2.        % scoring(Round, Tile)
#defined changed/2.        % changed(Hex, Terrain): an empty hex that differs from the print
#defined taken/1.          % a power action used this round
#defined on_offer/2.       % on_offer(BonusCard, Coins)

% ---- The players ----
#defined building/3.       % building(F, Hex, Building)
#defined bridge/3.         % bridge(F, Hex, Hex), the smaller name first
#defined river_town/2.     % river_town(F, River)
#defined stock/3.          % stock(F, coins | workers | priests | vp, Amount)
#defined bowls/2.          % bowls(F, (I, II, III))
#defined level/3.          % level(F, shipping | digging, Level)
#defined cult/3.           % cult(F, Cult, Space)
#defined priests_on/4.     % priests_on(F, Cult, StepsOfTheSpace, Count)
#defined bonus/2.          % bonus(F, BonusCard)
#defined favor/2.          % favor(F, FavorTile)
#defined town_tiles/3.     % town_tiles(F, TownTile, Count)
#defined used/2.           % used(F, SpecialAction), this round
#defined passed/1.
#defined pass_rank/2.      % pass_rank(F, Place)
#defined dropped/1.        % left an online game
#defined spades/2.         % spades(F, Count) from a cult bonus, still to use

% Besides the stocks, a situation may leave out unstated(table, phase | order, omitted).

% ---- What is under way ----
#defined owed/3.           % owed(F, What, Count): a tile to take, a step to choose; see owed.lp
#defined offer/4.          % offer(Build, To, From, Power); builds with open offers are numbered in order
#defined offer_delayed/3.  % offer_delayed(Build, F, converted | skipped): what F has done instead of answering
#defined awaited/2.        % awaited(Build, unanswered | declined): the Cultists' reward is undecided
#defined prepaid/1.        % F's spades in hand have already earned their rewards
#defined this_turn/1.      % acted, connected, made_home(Hex), short_of_key(Cult)
#defined this_action/1.    % digging, special, built(Hex), leapt(Hex), converted(Resource), stepping(Cult), ...
#defined action_spades/2.  % action_spades(in_hand | free | bought, Count)
#defined dug/3.            % dug(Hex, TerrainBefore, Steps) in this action; the sign of Steps is the direction

% A situation's phase is open to the first move only, which may be `income`, `cult-bonus` or `score`.
drops(unstated(table, phase, omitted)) :- unstated(table, phase, omitted), does(_).
