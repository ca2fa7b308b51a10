% The sentences for house.lp.

%! say house_rule_needs(Player, Stock)
%! en A house rule turns on a stock that the table does not give: {Stock} ({Player}).
%! cs Domácí pravidlo závisí na zásobě, která v zadání chybí: {Stock} ({Player}).
