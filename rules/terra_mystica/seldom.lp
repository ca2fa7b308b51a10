% What most steps do not derive. No ruling depends on this list; see seldom/1 in rules/common/verdict.lp.

seldom(wants_top; founds; town_unearned).
seldom(short_of; power_short; overflowing; priests_lost).
seldom(unreached; misnamed; resumes_turn; actions_over).
