% How a game's rules propose moves and repairs. A proposal may be illegal: the same rules then judge it, as they
% would a move that a player wrote. Commands is a tuple of commands, such as (dig(1), build("E7")) or (pass(none),).

% move_kind(Order, Kind, Rule): a fact for each of the kinds of move, in the order of listing, and the rule that allows each.
% The word kind_<Kind> names it.

% ---- On does(who_acts); the mover, if any, is that of the situation's own move ----
% to_act(Player): whose moves `moves` lists by default; `nobody` for a step of the table

% ---- On does(list_moves) ----
% candidate(Kind, Commands): a move to list if it is legal
% stem(Kind, Commands): an opening. The rules are asked again after it, with does(continuing), and what they
%     propose is joined to it. The kind `any` takes that of the continuation
% hint(Term): handed to all later questions as does(hint(Term)), to save working it out again

% ---- On does(list_choices), in the state after a candidate's commands ----
% choice(Order, Name, Commands): an option of an independent choice. The first choice's legal options are shown,
%     one of them completes the move, and the rules are asked again until none is left
% usual(Name, Commands): the option to complete the move with; () leaves the choice unmade
% alike(Name): every option of that choice is legal and may be left unmade, so none is tried
% follows(Kind): a further deed of this kind may still follow in the row

% ---- On does(list_next), with the three commands above, in the state after the opening of a row ----
% sequel(Kind, Commands): a deed that may come next. With does(list_moves) alone beside it, a row's first deed
% implied(Command): on any step, what it does unasked. An offered row names it

% ---- On does(afford), with does(need(Stock, Amount)) for what a move that derived short(Player, Stock) takes ----
% short(Player, Stock): on any step, it is illegal for want of that stock
% prelude(Order, Command): the cheapest conversions that pay for it

% ---- On does(list_attempts(Hex)) ----
% attempt(Commands): an obvious move there; `moves --at` says why it is illegal
% obvious(Commands): those of them that a tap on the hex most likely means

% ---- On does(repair), in the state in which a step broke a rule ----
#defined failed/1.         % failed(Command): of that step
#defined breach/1.         % breach(Rule): a rule that it broke
#defined fault/1.          % fault(Detail): how it broke one
#defined written/2.        % written(Place, Command): the row. That step starts at place 0; earlier ones are negative
% repair(Cost, Edit): edits add up, the cheapest first, until the move is legal:
%     prepend(Commands)      at the start of the row      insert(Commands)   before the failed command
%     replace(Place, Commands)  that command; () deletes  rewrite(Commands)  the whole row
%     append(Commands)       at its end                   truncate           the failed command and all after it
%     convert                the prelude that pays for the row
%     set | raise | include | exclude (Key, Value, Detail)   a change to the situation as it was given. A tuple is
%     a list; Detail words it as "with ...", or is `unsaid`
%     all(Edits)             several at once, in order

% ---- With --why ----
% because(Parent, Detail): Parent is the detail of a reason, a rule's id, or another Detail

% ---- Stocks ----
% unstated(Player, Stock, omitted | unknown): the situation left the stock out or wrote `?`, and the state holds
% a stand-in amount that is enough for any move.
#defined unstated/3.
