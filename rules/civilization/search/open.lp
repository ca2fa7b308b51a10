% The rows of the table, and those that settle what an earlier row left open.

% ---- Who acts besides the player on turn ----

to_act(nobody) :- does(who_acts).
to_act(Player) :- does(who_acts), turn(_), has_open(Player).
has_open(Player) :- owed(Player, _, _).
has_open(Player) :- awaits_site(Player, _, _).
has_open(Player) :- other_site(Player, _, _).
has_open(Player) :- open_attack(Player, _, _).
has_open(Player) :- open_offer(Player, _).
has_open(Player) :- open_chain(Player, _).

% ---- The table ----

table_lists :- does(list_moves), not mover(_), not open_attack(_, _, _), not has_won(_).
candidate(barbarians, (scatter(Hex, Direction),)) :- table_lists, stacked(Hex), direction(Direction, _, _).
candidate(reveal, (reveal(Wonder),)) :-
    table_lists, round_known, may_come_next(Wonder), world_wonder(Wonder, Type, _), face_down(Type).

% The dial and the event are listed where the situation gives the dial, or play has reached the end of a round.
candidate(event, (turn_dial,)) :- table_lists, event_dial(_).
may_happen(Icon) :- table_lists, shows(Icon).
may_happen(Icon) :- table_lists, due(event), not event_dial(_), event_section(_, Icon).
candidate(event, (trade_event,)) :- may_happen(trade).
candidate(event, (spawn,)) :- may_happen(spawning).
candidate(barbarians, (march(Direction),)) :- may_happen(movement), direction(Direction, _, _).

% The check for victory is listed in the rulebook's place for it, after the dial.
dial_first :- due(dial), event_dial(_).
candidate(victory, (victory,)) :- table_lists, cards_known, not dial_first.

% ---- What is open ----

% settlement(Command): a way to settle something that the mover owes or is owed.
settlement(Command) :- mover(Player), settles_for(Player, Command).

% settles_for(Player, Command): the same for any player.
settles_for(Player, gain(Player, Pile)) :- owed(Player, trade, _), pile_of(Player, _, Pile).
settles_for(Player, gain(Player, Pile)) :- owed(Player, Type, _), pile_of(Player, _, Pile), pile_type(Pile, Type).
settles_for(Player, gain(Player, Wonder)) :-
    owed(Player, What, _), What = (trade; Type), focus_type(Type), wonder(Player, Wonder, _), trade_cap(Wonder, _).
settles_for(Player, gain(Player, Resource)) :- owed(Player, (resource; new_resource), _), resource_type(Resource).
settles_for(Player, discard(Player, Pile)) :- owed(Player, discard, _), pile_of(Player, _, Pile).

% may_settle(Player): the player's row has played no card, so it may settle what is open.
may_settle(Player) :- does(list_moves), mover(Player), not this_turn(played(_)).
candidate(gain, (Command,)) :- opening(_), settlement(Command).
candidate(site, (house(Wonder, Hex),)) :- may_settle(Player), awaits_site(Player, Wonder, Hex).
candidate(site, (house(Wonder, Hex),)) :-
    may_settle(Player), other_site(Player, Wonder, Hex), not wonder(Player, Wonder, Hex).
candidate(lift, (lift(Hex),)) :- may_settle(Player), owed(Player, lift, _), token(Hex, Player).
candidate(take, (Command,)) :- may_settle(_), taking(Command).
candidate(roll, Commands) :- opening(Player), open_attack(Player, _, _), dice(Commands).

% taking(Command): a diplomacy card that is on offer.
taking(take(Card, any)) :- card_offer(Giver, _), seat(Giver, _), player_card(Card).
taking(take(Name, any)) :- card_offer(Name, _), city_state_type(Name, _).

% dice(Commands): a roll. With an empty supply, one that wins may need a token lifted.
dice((roll(Attack, Defence),)) :- open_attack(_, _, _), die_face(Attack), die_face(Defence).
dice((roll(Attack, Defence), lift(Hex))) :- dice((roll(Attack, Defence),)), spare_token(Hex).
candidate(roll, (roll(Attack, Defence), fight(liberate))) :-
    opening(Player), open_attack(Player, _, at(Hex)), city_state(_, Hex), rival(Hex, _), dice((roll(Attack, Defence),)).
