% The steps of a turn that players do not write: the end of a combat, the move of the tech dial, the reset of a card.
% Each rule says when its own step comes (combat.lp, science.lp, focus_row.lp), and a row is filled in from that.
% A Command is named here by its verb, as `play`, or with its first word too, as `play(science)`.

% unwritten_step(Order, Step): such a step. Where several are due at once, they come in this order.
% calls_for(Command, Step): after the command the step is due, unless the player writes it out.
% comes_before(Step, Command): a step that is due is taken before that command; `anything` is every command.
% waits_for(Step, Command): but not before this one.
% after_reset(Card): its ability is used once the card just played has been reset.
% places_without_card(Card): its ability places a token, so a `place` beside it does not imply the culture card.
