"""Legal moves, fixes and unknown values. The rules propose, as rules/common/search.lp says, and the rules judge."""
