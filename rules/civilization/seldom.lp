% What most steps do not derive. No ruling depends on this list; see seldom/1 in rules/common/verdict.lp.

seldom(counts_for_coast; counts_for_maturity; meets; conquered).
seldom(unplaced; card_ambiguous; raised; exhausted; stacked).
seldom(possible_way; hinges_on; forfeits).
