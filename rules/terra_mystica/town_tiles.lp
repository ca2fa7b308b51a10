% Taking a town tile: town(Tile).

%! rule tm/town.reward restriction
%! en Town tiles: each new town takes a tile that is still available, with its points, reward and key at once.
%! cs Destičky měst: za každé nové město se bere jedna z dostupných destiček a s ní hned body, odměna a klíč.

% ---- Each new town earns a tile, while there are any ----

% tiles_left(Left): so many town tiles are neither held nor owed.
tiles_left(Left) :-
    Left = #sum {
        Copies, Tile : tile(Tile, town_tile, Copies), not left_in_box(Tile);
        -Count, Faction, Tile : town_tiles(Faction, Tile, Count), not left_in_box(Tile);
        -Count, Faction : owed(Faction, town_tile, Count)
    }.
new_towns(Count) :- founds(_), Count = #count { Start : founds(Start) }.
too_few_tiles(Left) :- new_towns(Count), tiles_left(Left), Count > Left.

% towns_founded(Count): so many towns are founded in this step, and have a tile left for them.
towns_founded(Count) :- new_towns(Count), not too_few_tiles(_).
towns_founded(Left) :- too_few_tiles(Left).
grants("tm/town.found", Faction, town_tile, Count) :- towns_founded(Count), mover(Faction).
unconfirmed("no-town-tile-left", no_tile_no_town) :- too_few_tiles(_).

% ---- Taking it ----

understood :- does(town(_)).

% takes_town(Tile): the mover is owed a town tile, and takes this one.
takes_town(Tile) :- does(town(Tile)), mover(Faction), owed(Faction, town_tile, _).
uses(Faction, town_tile, 1) :- takes_town(_), mover(Faction).
sets(town_tiles(Faction, Tile, Held + 1)) :-
    takes_town(Tile), mover(Faction), Held = #sum { Count : town_tiles(Faction, Tile, Count) }.
reward("tm/town.reward", Faction, What, Amount) :- takes_town(Tile), town_reward(Tile, What, Amount), mover(Faction).
advances("tm/town.reward", Cult, Steps) :- takes_town(Tile), tile_steps(Tile, Cult, Steps).
scores(town, 1) :- takes_town(_).
adds(this_action(town_taken)) :- takes_town(_).

% town_unearned: the mover takes a tile without a new town. towns.lp says why there is none.
town_unearned :- does(town(_)), not takes_town(_).

% All copies of the tile are taken, or its mini expansion is not in play.
broken("tm/town.reward", tiles_gone(Tile)) :-
    does(town(Tile)), tile(Tile, _, Copies), #sum { Count, Faction : town_tiles(Faction, Tile, Count) } >= Copies.
broken("tm/town.reward", left_in_box(Tile, Option)) :-
    does(town(Tile)), left_in_box(Tile), expansion_tile(Tile, Option).
rests_on(key(options)) :- does(town(Tile)), expansion_tile(Tile, _).
