% The Dragonlords. volcanoes.lp says how they transform.

%! rule tm/faction.dragonlords restriction
%! en Dragonlords: a volcano costs them 1 power token, or 2 on an opponent's home terrain. The tokens leave the game,
%!    from any bowl. For each spade they put a new token into bowl I.
%! cs Dračí páni: sopka je stojí 1 žeton energie, na domácím terénu soupeře 2. Žetony z libovolné sféry opustí hru. Za
%!    každou lopatu si dají nový žeton do první sféry.

token_bowl(dragonlords, 1).

pays("tm/faction.dragonlords", dragonlords, token, Price) :-
    erupts(_, Ground), mover(dragonlords), volcano_price(dragonlords, Ground, Price).
applies("tm/faction.dragonlords", tokens_from_lowest(Price)) :- gives_tokens(dragonlords, Price).
gains("tm/faction.dragonlords", dragonlords, token, Count * Tokens) :-
    exchanges_spades(dragonlords, Count), ability(dragonlords, spade, token, Tokens).

%! rule tm/stronghold.dragonlords effect
%! en The Dragonlords' stronghold: once, when it is built, a new power token in bowl I for each player in the game.
%! cs Pevnost dračích pánů: jednou, při postavení, nový žeton energie do první sféry za každého hráče ve hře.

gains("tm/stronghold.dragonlords", dragonlords, token, Players * Tokens) :-
    stronghold_built(dragonlords), ability(dragonlords, stronghold, token, Tokens),
    Players = #count { Faction : seat(Faction, _) }.
applies("tm/stronghold.dragonlords", token_for_each_player(Count)) :-
    gains("tm/stronghold.dragonlords", _, token, Count).
