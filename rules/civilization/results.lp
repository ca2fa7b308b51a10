% What the result of a verdict says besides the players' numbers.

reports(happened, barbarian_leaves(Hex)) :- removes(Name), barbarian(Name, Hex).
reports(happened, barbarian_goes(From, To)) :- moves_to(Name, To), barbarian(Name, From).
reports(happened, comes_back(Hex)) :- returns(_, Hex).
reports(happened, dial_shows(Icon)) :- next_section(Place), event_section(Place, Icon).
reports(happened, completes(Player, Agenda)) :- completes(Player, Agenda).
reports(happened, game_over(Player)) :- winner(Player).
