"""Legal moves, fixes and unknown values. The rules propose (rules/common/search.lp), and the rules judge."""
