% Finds what a log of Board Game Arena does not name. hidden.py adds the rulebook's own rules for income, passing,
% scoring and cult bonuses, and the log's facts. Each predicate of a state or a step has the moment as a first argument.
%
% moment(Moment): an event of the log. They count from 1
% next(Moment, Next), next_line(Line, Later): the order of those that move cards, and of the lines
% at_line(Moment, Line): where it stands
% seated(Faction, Place), in_force(Option): the table
% picks_card(Moment), picks_favor(Moment): the mover takes one that is not named
% moves(Moment, Line, Cult, Steps): the favor tile has moved the marker so far
% plays_before(Moment, Line, Faction, Other): after this clean-up, the one has a turn before the other
% states(Moment, Line, Faction, Source, Resource, Amount): a gain that the log states
% states_no_more(Moment, Line): by that line, it has stated all the gains of the moment

% ---- The choices ----

in_box(Tile, Kind) :- tile(Tile, Kind, _), in_force(Option) : expansion_tile(Tile, Option).

{ pick(in_play, Card) : in_box(Card, bonus_card) } = Players + Spare :-
    Players = #count { Faction : seated(Faction, _) }, spare_bonus_cards(Spare).
{ pick(card(Line), Card) : in_box(Card, bonus_card) } = 1 :- picks_card(Moment), at_line(Moment, Line).
{ pick(favor(Line), Tile) : in_box(Tile, favor_tile) } = 1 :- picks_favor(Moment), at_line(Moment, Line).
{ pick(order, (fixed; variable)) } = 1.

{ pick(scoring(Round), Tile) : in_box(Tile, scoring_tile), not barred_from_round(Tile, Round) } = 1 :-
    last_round(Last), Round = 1..Last.
:- tile(Tile, scoring_tile, Copies), #count { Round : pick(scoring(Round), Tile) } > Copies.

% ---- The rules are given them ----

does(Moment, pass(Card)) :- pick(card(Line), Card), at_line(Moment, Line).
does(Moment, favor(Tile)) :- pick(favor(Line), Tile), at_line(Moment, Line).
scoring(Moment, Round, Tile) :- round(Moment, Round), pick(scoring(Round), Tile).
option(Moment, "variable-turn-order") :- pass_rank(Moment, _, _), pick(order, variable).
seat(Moment, Faction, Place) :- does(Moment, (income; cult_bonus; clean_up)), seated(Faction, Place).

% Cards and favor tiles go from moment to moment as the rules say. A moment that only scores is left out of that chain.
on_offer(1, Card, 0) :- pick(in_play, Card).
on_offer(Next, Card, Coins) :- next(Moment, Next), adds(Moment, on_offer(Card, Coins)).
on_offer(Next, Card, Coins) :- next(Moment, Next), sets(Moment, on_offer(Card, Coins)).
on_offer(Next, Card, Coins) :-
    next(Moment, Next), on_offer(Moment, Card, Coins), not drops(Moment, on_offer(Card, Coins)),
    not coins_go_on_cards(Moment).
bonus(Next, Faction, Card) :- next(Moment, Next), adds(Moment, bonus(Faction, Card)).
bonus(Next, Faction, Card) :- next(Moment, Next), bonus(Moment, Faction, Card), not drops(Moment, bonus(Faction, Card)).
favor(Later, Faction, Tile) :- adds(Moment, favor(Faction, Tile)), moment(Later), Moment < Later.

% ---- What the choices leave unexplained ----

gives(Moment, Faction, own, Resource, Amount) :-
    gains(Moment, ("tm/income.sources"; "tm/pass.card"), Faction, Resource, Amount).
gives(Moment, Faction, own, Resource, Amount) :- reward(Moment, "tm/cleanup.cult", Faction, Resource, Amount).
gives(Moment, Faction, round, vp, Points) :- gains(Moment, "tm/round.score", Faction, vp, Points).
gives(Moment, Faction, favor, vp, Points) :- gains(Moment, "tm/favor.score", Faction, vp, Points).
gives(Moment, Faction, favor, vp, Points) :-
    pass_points(Moment, Tile, _, Points), tile(Tile, favor_tile, _), mover(Moment, Faction).
gives(Moment, Faction, card, vp, Points) :-
    bonus(Moment, Faction, Card), mover(Moment, Faction), pass_points(Moment, Card, _, _),
    Points = #sum { Each, Counted : pass_points(Moment, Card, Counted, Each) }.

unexplained(Line) :-
    states(Moment, Line, Faction, Source, Resource, Amount), Amount > 0,
    not gives(Moment, Faction, Source, Resource, Amount).
unexplained(Line) :-
    states(Moment, Line, Faction, Source, Resource, 0), gives(Moment, Faction, Source, Resource, Amount), Amount > 0.
unexplained(Line) :-
    states_no_more(Moment, Line), gives(Moment, Faction, Source, Resource, Amount), Amount > 0,
    not states(Moment, _, Faction, Source, Resource, _).

unexplained(Line) :- broken(Moment, ("tm/pass.card"; "tm/favor.take"), _), at_line(Moment, Line).
unexplained(Line) :- unavailable(Moment, _), at_line(Moment, Line).
unexplained(Line) :-
    plays_before(Moment, Line, Faction, Other), next_round_order(Moment, Faction, Key),
    next_round_order(Moment, Other, Less), Less < Key.

% A favor tile shows by its steps. Near the top some may be lost, and the replay then tells the tiles apart.
fits(Moment, Cult, Steps) :- does(Moment, favor(Tile)), tile_steps(Tile, Cult, Steps).
fits(Moment, Cult, Fewer) :-
    does(Moment, favor(Tile)), tile_steps(Tile, Cult, Steps), Fewer = 0..Steps, mover(Moment, Faction),
    cult(Moment, Faction, Cult, Space), cult_top(Top), Space + Fewer >= Top - 1.
unexplained(Line) :- moves(Moment, Line, Cult, Steps), not fits(Moment, Cult, Steps).
unexplained(Line) :-
    picks_favor(Moment), states_no_more(Moment, Line), not moves(Moment, _, _, _), not fits(Moment, _, 0).

% The site states the points of a card that scores on passing even if they are 0. That tells such a card from its twin.
unusual(Moment) :- states(Moment, _, Faction, card, vp, 0), not gives(Moment, Faction, card, vp, 0).
unusual(Moment) :-
    states_no_more(Moment, _), gives(Moment, Faction, card, vp, 0), not states(Moment, _, Faction, card, vp, _),
    shipping_track(Faction, _, _).

% ---- The best choices explain the longest beginning of the log, and then the most lines ----

failed_by(Line) :- unexplained(Line).
failed_by(Later) :- failed_by(Line), next_line(Line, Later).
#minimize { 1@3, Line : failed_by(Line); 1@2, Line : unexplained(Line); 1@1, Moment : unusual(Moment) }.

#show pick/2.
#show unexplained/1.
