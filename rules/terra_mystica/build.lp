% Building a dwelling. setup.lp has the starting ones.

%! rule tm/build.dwelling restriction
%! en Building a dwelling: one in an action, on an empty hex of home terrain in reach, for its cost.
%! cs Stavba usedlosti: jedna za akci, na volném poli domácího terénu v dosahu, za její cenu.

understood :- does(build(_)).
focus(Hex) :- does(build(Hex)).
builds(Hex) :- does(build(Hex)), phase(actions).
target(Hex) :- builds(Hex), vacant(Hex), not riding, not storming, not second_dwelling(_).
erects(Hex, dwelling) :- does(build(Hex)).

broken("tm/build.dwelling", in_river(Hex)) :- does(build(Hex)), river(Hex).
broken("tm/build.dwelling", occupied(Hex, Owner, Building)) :- does(build(Hex)), building(Owner, Hex, Building).

not_home(not_home(Hex, Terrain, F, Home)) :-
    vacant(Hex), terrain(Hex, Terrain), mover(F), home(F, Home), Terrain != Home.
broken(("tm/1.1a"; "tm/build.dwelling"), Detail) :-
    builds(Hex), not_home(Detail), not asked(Hex, _, _, _), not riding, not second_dwelling(_).
broken(("tm/1.1a"; "tm/build.dwelling"), Detail) :- builds(_), not_home(Detail), lacks_spades(_).
applies("tm/1.1a", home_terrain(Hex, Home, F)) :-
    builds(Hex), vacant(Hex), at_home(Hex), mover(F), home(F, Home), not riding.

second_dwelling(Built) :- builds(_), goes_on, this_action(built(Built)).
broken("tm/build.dwelling", second_dwelling(Built)) :- second_dwelling(Built).
broken("tm/1.1d", second_dwelling(Built)) :- second_dwelling(Built), free_spades(_).
broken(("tm/1.1a"; "tm/turn.actions"), second_dwelling(Built)) :- second_dwelling(Built), not free_spades(_).
adds(this_action(built(Hex))) :- builds(Hex).

% costs(Rule, Workers, Coins): the price of what is erected.
costs("tm/build.dwelling", Workers, Coins) :-
    builds(_), not riding, mover(F), building_cost(F, dwelling, Workers, Coins).
pays(Rule, F, workers, Workers) :- costs(Rule, Workers, _), mover(F).
pays(Rule, F, coins, Coins) :- costs(Rule, _, Coins), mover(F).

adds(building(F, Hex, Building)) :- erects(Hex, Building), mover(F).
drops(changed(Hex, Terrain)) :- erects(Hex, _), changed(Hex, Terrain).
scores(Building, 1) :- erects(_, Building), phase(actions).

%! say not_home(Hex, Terrain, F, Home)
%! en {Hex} is {Terrain}, and the {F} build only on {Home}.
%! cs Na poli {Hex} {Terrain:is} a {F} stavějí jen {Home:where}.
%! say home_terrain(Hex, Home, F)
%! en {Hex} is {Home}, the home terrain of the {F}.
%! cs Na poli {Hex} {Home:is}, domácí terén {F:gen}.
%! say second_dwelling(Built)
%! en An action builds one dwelling, and this one has built on {Built}.
%! cs Jedna akce staví jednu usedlost, a ta už stojí na {Built}.

% scores(Event, Count) comes from buildings, spades and towns.

%! rule tm/round.score effect
%! en The round's scoring tile: it pays each time its event happens in the action phase, free buildings included.
%! cs Bodovací destička kola: boduje pokaždé, když ve fázi akcí nastane její událost, i u budov zdarma.

gains("tm/round.score", F, vp, Count * Points) :-
    scores(Event, Count), mover(F), round(Round), scoring(Round, Tile), event_vp(Tile, Event, Points).
rests_on(key(round)) :- scores(_, _), scoring(_, _).

%! rule tm/favor.score effect
%! en Favor tiles that score: FAV10 for each new trading house, FAV11 for each new dwelling.
%! cs Bodující prémiové destičky: FAV10 za každou novou obchodní stanici, FAV11 za každou novou usedlost.

gains("tm/favor.score", F, vp, Count * Points) :-
    scores(Event, Count), mover(F), favor(F, Tile), event_vp(Tile, Event, Points).
