% What every game's rules are given, and what they may answer. Rules speak of one step in one state.

% ---- Given, besides the game's own state ----
#defined mover/1.       % mover(Player): who takes the step; absent when it belongs to the table
#defined does/1.        % does(Command): one for each command of the step
#defined reading/1.     % reading(Name): a disputed reading that is switched on

% ---- The ruling ----
% understood: the rules know this kind of step; without it the verdict is "not covered"
% broken(Rule, Detail): the step breaks a restriction. Detail is a term with a `%! say` entry
% applies(Rule, Detail): a restriction held, or an effect happened. `as_written` quotes the rule itself
% withheld(Rule, Detail): an effect was in question and did not happen
% depends(Kind, Key, Detail): no verdict can be given. Kind is `unknown` or `not_covered`, Key is key(...)
% halt: with `depends`, the next state is in doubt too, so later steps are not judged

% ---- The effect ----
% pays(Rule, Player, Resource, Amount): one item of the cost; it cites the rule
% gains(Rule, Player, Resource, Amount): one item of the gain; it cites the rule
% drops(Atom): Atom leaves the state; what is not dropped stays
% adds(Atom): Atom is in the next state
% sets(Atom): as adds, replacing the atoms that differ in the last argument only
% then(Order, Mover, Command): a step that follows by itself, in the next state; Mover may be `nobody`

% ---- Notes on the verdict ----
% rests_on(Key): the verdict used this key, and says so if the situation left it out
% open(Choice, Detail): after the row's last step, what is still to be chosen
% turns_on(Reading): the reading may matter here, so the move is played again with it flipped
% differs(Reading, Rule, Detail): the step would break the rule but for the reading; `audit` lists these
% unconfirmed(Key, Detail): the verdict used a fact that no source confirms
% reports(Key, Term): material for the game's own keys of the verdict

% ---- For speed alone ----
% seldom(Predicate): a fact. A step is first judged without the rules that need it, and again if it holds after all

% ---- On does(validate) ----
% impossible(Key, Detail): the table cannot be; the error points at the line of that key
