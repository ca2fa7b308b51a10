% Points for what a player does in the action phase.

% scores(Event, Count): the mover makes so many of a building, of a spade or of a town, for which a tile may pay.
scores(Building, 1) :- erects(_, Building), phase(actions).

%! rule tm/round.score effect
%! en The round's scoring tile: it pays each time its event happens in the action phase, free buildings included.
%! cs Bodovací destička kola: boduje pokaždé, když ve fázi akcí nastane její událost, i u budov zdarma.

gains("tm/round.score", Faction, vp, Count * Points) :-
    scores(Event, Count), mover(Faction), round(Round), scoring(Round, Tile), event_vp(Tile, Event, Points).
rests_on(key(round)) :- scores(_, _), scoring(_, _).

%! rule tm/favor.score effect
%! en Favor tiles that score: FAV10 for each new trading house, FAV11 for each new dwelling.
%! cs Bodující prémiové destičky: FAV10 za každou novou obchodní stanici, FAV11 za každou novou usedlost.

gains("tm/favor.score", Faction, vp, Count * Points) :-
    scores(Event, Count), mover(Faction), favor(Faction, Tile), event_vp(Tile, Event, Points).
