house_rule("house/no-e7", "No E7: nothing is done on E7.").
excepted(Hex) :- focus(Hex), Hex = "E7".
forbids("house/no-e7") :- excepted(_), not storming.
