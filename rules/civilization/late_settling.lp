% A gain or a loss happens at once, even if the move names its cards later. So naming them late must change nothing:
% a card takes only what it had room for at the time, and gives up only what it had then.

% A card that is spent from while a gain is open takes no more of that gain than it had room for.
spent_from(Player, Pile, Cap - Held) :-
    trade_change(Player, Pile, Amount), Amount < 0, owed(Player, trade, _), not cancels(Player, trade),
    not unstated(Player, trade, _), trade(Player, Pile, Held), pile_cap(Pile, Cap).
sets(quota(Player, trade, Pile, Least)) :-
    spent_from(Player, Pile, _),
    Least = #min { Room : spent_from(Player, Pile, Room); Count : quota(Player, trade, Pile, Count) }.

% What is gained after a loss cannot pay for it.
gains_after_loss(Player) :- earns(Player, trade, Count), Count > 0, not owed(Player, trade, _).
gains_after_loss(Player) :- trade_change(Player, Pile, Amount), Amount > 0, not places_trade(Player, Pile).
adds(quota(Player, discard, Pile, Held)) :-
    gains_after_loss(Player), owed(Player, discard, _), not quota(Player, discard, _, _),
    not unstated(Player, trade, _), trade(Player, Pile, Held), pile_type(Pile, _).

% A resource that was held when a new type was due does not become new by being spent.
sets(quota(Player, new_resource, Resource, 0)) :-
    stock_change(Player, Resource, Amount), Amount < 0, owed(Player, new_resource, _).

% Each token settled uses up its pile's quota, and a later debt is not bound by it.
settles_at(Player, trade, Pile) :- settles(Player, trade), places_trade(Player, Pile).
settles_at(Player, discard, Pile) :- gives_up(Player, Pile).
settles_at(Player, new_resource, Resource) :- settles(Player, new_resource), picks(Player, Resource).
paid_off(Player, What) :- owing(Player, What, Total), Total <= 0.
paid_off(Player, What) :- cancels(Player, What).
sets(quota(Player, What, Pile, Count - 1)) :-
    settles_at(Player, What, Pile), quota(Player, What, Pile, Count), Count > 0, not paid_off(Player, What).
sets(quota(Player, What, Pile, Count + More)) :-
    earns(Player, What, More), quota(Player, What, Pile, Count), What != new_resource.
drops(quota(Player, What, Pile, Count)) :- paid_off(Player, What), quota(Player, What, Pile, Count).
broken("civ/trade.gain", full_at_the_time(Pile)) :- settles_at(Player, trade, Pile), quota(Player, trade, Pile, 0).
broken("civ/trade.gain", gained_since(Pile)) :-
    settles_at(Player, discard, Pile), quota(Player, discard, Pile, 0), not trade(Player, Pile, 0).
broken("civ/trade.gain", held_at_the_time(Resource)) :-
    settles_at(Player, new_resource, Resource), quota(Player, new_resource, Resource, 0).

% ---- Tokens that are lost cannot be spent ----

% at_stake(Player, Pile, Count): so many tokens of the pile may be among those that the player has to give up.
at_stake(Player, Pile, Least) :-
    owed(Player, discard, _), not unstated(Player, trade, _), trade(Player, Pile, _), pile_type(Pile, _),
    Least = #min { Held : trade(Player, Pile, Held); Count : quota(Player, discard, Pile, Count) }.
left_after_loss(Player, Total - Debt) :-
    owed(Player, discard, Debt),
    Total = #sum {
        Count, Pile : at_stake(Player, Pile, Count);
        Count : owed(Player, trade, Count), not quota(Player, discard, _, _)
    }.

% spare(Player, Pile, Count): so many can be spent, and the loss still be paid.
spare(Player, Pile, Held) :-
    at_stake(Player, Pile, Count), left_after_loss(Player, Left), Left >= Count, trade(Player, Pile, Held).
spare(Player, Pile, Held - Count + (Left + |Left|) / 2) :-
    at_stake(Player, Pile, Count), left_after_loss(Player, Left), Left < Count, trade(Player, Pile, Held).
