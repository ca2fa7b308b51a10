% A gain or a loss happens at once, even if the move names its cards later. So naming them late must change nothing:
% a card takes only what it had room for at the time, and gives up only what it had then.

% lost_first(Player): the loss that is open came before a gain.
lost_first(Player) :- quota(Player, discard, _, _).
makes_room(Player, Pile) :- gives_up(Player, Pile), lost_first(Player).

% A later loss leaves a limit as it is.
keeps_limit(Player, Pile) :- makes_room(Player, Pile).
keeps_limit(Player, Pile) :- gives_up(Player, Pile), quota(Player, trade, Pile, _).

% A card that is spent from while a gain is open takes no more of that gain than it had room for.
spent_from(Player, Pile, Cap - Held) :-
    trade_change(Player, Pile, Amount), Amount < 0, to_place(Player, What, _), not cancels(Player, What),
    not keeps_limit(Player, Pile), not unstated(Player, trade, _), trade(Player, Pile, Held), pile_cap(Pile, Cap).
sets(quota(Player, trade, Pile, Least)) :-
    spent_from(Player, Pile, _),
    Least = #min { Room : spent_from(Player, Pile, Room); Count : quota(Player, trade, Pile, Count) }.

% A token that was lost before the gain had left its room by then.
sets(quota(Player, trade, Pile, Count + 1)) :-
    makes_room(Player, Pile), not spilled(Player, Pile, _), quota(Player, trade, Pile, Count).

% Of two gains with a loss between them, only the second has that room.
earns_tokens(Player, What, Count) :- earns(Player, What, Count), trade_debt(What), Count > 0.
adds(quota(Player, trade, Pile, Cap - Held + More)) :-
    earns_tokens(Player, _, More), to_place(Player, _, _), owed(Player, discard, _), not lost_first(Player),
    not quota(Player, trade, Pile, _), not unstated(Player, trade, _), trade(Player, Pile, Held), pile_cap(Pile, Cap).

% What is gained after a loss cannot pay for it.
gains_after_loss(Player) :- earns_tokens(Player, _, _), not to_place(Player, _, _).
gains_after_loss(Player) :- trade_change(Player, Pile, Amount), Amount > 0, not places_trade(Player, Pile).
adds(quota(Player, discard, Pile, Held)) :-
    gains_after_loss(Player), owed(Player, discard, _), not lost_first(Player),
    not unstated(Player, trade, _), trade(Player, Pile, Held), pile_type(Pile, _).

% A token that does not fit on a card takes the place of one that the card turns out to have lost before.
spills(Player, Pile, Lost) :- overflow(Player, Pile, Lost), lost_first(Player).
spills(Player, Pile, Lost) :- overflow(Player, Pile, Lost), owed(Player, discard, _), gains_after_loss(Player).
sets(spilled(Player, Pile, Lost + Before)) :-
    spills(Player, Pile, Lost), Before = #sum { Count : spilled(Player, Pile, Count) }.
drops(spilled(Player, Pile, Count)) :- gives_up(Player, Pile), spilled(Player, Pile, Count).
adds(spilled(Player, Pile, Count - 1)) :-
    gives_up(Player, Pile), spilled(Player, Pile, Count), Count > 1, not paid_off(Player, discard).
drops(spilled(Player, Pile, Count)) :- paid_off(Player, discard), spilled(Player, Pile, Count).

% The order of a loss, a gain and another loss is not kept.
loses_again(Player) :- chooses_loss(Player), lost_first(Player), to_place(Player, _, _).
loses_again(Player) :- loss(Player, _), spilled(Player, _, _).
depends(unknown, key(players, Player, pending), name_loss_first(Player)) :- loses_again(Player).
halt :- loses_again(_).

% A wonder that stores tokens takes none that were gained before it was.
gets_wonder(Wonder) :- builds_wonder(Wonder, _).
gets_wonder(Wonder) :- carried_off(Wonder).
gets_wonder(Wonder) :- puts(Hex, _), wonder(Owner, Wonder, Hex), not mover(Owner).
sets(quota(Player, trade, Wonder, Now)) :-
    gets_wonder(Wonder), trade_cap(Wonder, _), mover(Player), to_place(Player, _, _), not quota(Player, trade, Wonder, _),
    Now = #sum { Count : earns(Player, trade, Count) }.

% A resource that was held when a new type was due does not become new by being spent.
sets(quota(Player, new_resource, Resource, 0)) :-
    stock_change(Player, Resource, Amount), Amount < 0, owed(Player, new_resource, _).

% Each token settled uses up its pile's quota, and a later debt is not bound by it.
settles_at(Player, trade, Pile) :- places_trade(Player, Pile).
settles_at(Player, discard, Pile) :- gives_up(Player, Pile).
settles_at(Player, new_resource, Resource) :- settles(Player, new_resource), picks(Player, Resource).
cleared(Player, What) :- owing(Player, What, Total), Total <= 0.
cleared(Player, What) :- cancels(Player, What).
paid_off(Player, What) :- cleared(Player, What), What = (discard; new_resource).
paid_off(Player, trade) :-
    cleared(Player, What), trade_debt(What), quota(Player, trade, _, _),
    #count { Other : to_place(Player, Other, _), not cleared(Player, Other) } = 0.
sets(quota(Player, What, Pile, Count - 1)) :-
    settles_at(Player, What, Pile), quota(Player, What, Pile, Count), Count > 0, not paid_off(Player, What).
sets(quota(Player, What, Pile, Count + More)) :-
    earns(Player, What, More), quota(Player, What, Pile, Count), What != new_resource.
sets(quota(Player, trade, Pile, Count + More)) :-
    earns(Player, Type, More), focus_type(Type), quota(Player, trade, Pile, Count),
    #count { Other : pile_type(Pile, Other), Other != Type } = 0.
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
        Count, What, gained : to_place(Player, What, Count), not lost_first(Player)
    }.

% spare(Player, Pile, Count): so many can be spent, and the loss still be paid.
spare(Player, Pile, Held) :-
    at_stake(Player, Pile, Count), left_after_loss(Player, Left), Left >= Count, trade(Player, Pile, Held).
spare(Player, Pile, Held - Count + (Left + |Left|) / 2) :-
    at_stake(Player, Pile, Count), left_after_loss(Player, Left), Left < Count, trade(Player, Pile, Held).
