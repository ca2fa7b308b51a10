% How a game's rules propose moves and repairs. A proposal may be illegal: the same rules then judge it, as they
% would a move that a player wrote. Commands is a tuple of commands, such as (dig(1), build("E7")) or (pass(none),).

% ---- On does(who_acts), with no mover ----
% to_act(Player)             whose moves `moves` lists by default; `nobody` for a step of the table

% ---- On does(list_moves) ----
% candidate(Kind, Commands)  a move to list if it is legal
% stem(Kind, Commands)       an opening: the rules are asked again after it, and what they propose is joined to it

% ---- On does(list_choices), in the state after a candidate's commands ----
% choice(Order, Name, Commands)  an option of an independent choice. The first choice's legal options are shown,
%                            one of them completes the move, and the rules are asked again until none is left

% ---- On does(afford), with does(need(Stock, Amount)) for what a candidate takes ----
% prelude(Commands)          the cheapest conversions that pay for it

% ---- On does(list_attempts(Hex)) ----
% attempt(Commands)          an obvious move there; `moves --at` says why it is illegal

% ---- On does(repair), in the state in which a step broke a rule ----
% Given: does(failed(Command)) for that step, does(fault(Rule, Detail)) for what it broke, and
% does(written(Place, Command)) for the row, where the failed command has place 0 and earlier ones are negative.
% repair(Cost, Edit)         edits add up, the cheapest first, until the move is legal:
%     prepend(Commands)      at the start of the row      insert(Commands)   before the failed command
%     replace(Place, Commands)  that command; () deletes  rewrite(Commands)  the whole row
%     truncate               the failed command and all after it
%     set(Key, Value, Detail)   a change to the situation, worded by Detail; a tuple stands for a list

% ---- With --why ----
% because(Parent, Detail)    Parent is the detail of a reason, a rule id that pays or gains, or another Detail

% ---- Stocks ----
% unstated(Player, Stock, omitted | unknown): the situation left the stock out or wrote `?`, and the state holds
% a stand-in amount that is enough for any move.
#defined unstated/3.
