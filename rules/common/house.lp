% What a house-rule file may say. docs/house-rules.md has examples.

% house_rule(Id, English), house_rule(Id, English, Czech)
%                          declares a rule. Id is "house/NAME", and a text is "Title: what it says."
% switch_off(Id, Rule)     Rule forbids, costs and gives nothing. It may have conditions
% change(Id, Old, New)     replaces a fact of facts/. `nothing` as Old adds one, and as New removes one
% forbids(Id)              the step breaks the house rule: short for broken(Id, as_written)
% allows(Id)               the step keeps it, or it took effect: short for applies(Id, as_written)
% extends(Name)            the file adds to a predicate of the shipped rules on purpose

% What the shipped rules see of a switch, where the move needs another effect without the rule.
#defined switched_off/1.  % switched_off(Rule): a house rule has switched Rule off for this step
#defined assumed/2.       % assumed(Player, Stock): the state holds the stock's starting value, as none was given
#defined amended/0.       % amended: there are house rules
#defined house_reads/1.   % house_reads(Predicate): some house rule uses it

% A file may also derive any atom of verdict.lp, such as pays/4 and gains/4.

% ---- What a game may say, so that house rules can be checked ----
% holds_stock(Predicate, Stock): the state's Predicate(Player, ..., Amount) may hold a stand-in for that stock.
%     With `named`, its second argument is the stock
% default_key(Atom, Key): the situation's key behind the state's atoms that begin like Atom, such as cult(Player, Cult)
% one_of(Name, Value): the one argument of that predicate or command has one of these values in any step
% indispensable(Rule): the game cannot be played without the rule, so a switch of it is refused
% situation_gives_names: a situation names its own players and draws its own map
