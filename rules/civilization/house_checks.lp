% What the checks on house rules need to know of this game. rules/common/house.lp explains the predicates.

holds_stock((trade; trade_span), trade).
situation_gives_names.
