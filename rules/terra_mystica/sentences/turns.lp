% The sentences about turns, actions and passing.

%! say action_taken(Action)
%! en {Action} has been taken this round.
%! cs Akce {Action} už byla v tomto kole použita.

%! say lacks_tile(Faction, Action)
%! en The {Faction} do not hold {Action}.
%! cs {Faction} nemají {Action}.

%! say no_action_on(Action)
%! en {Action} carries no action.
%! cs {Action} žádnou akci nenabízí.

%! say lacks_stronghold(Faction, Action)
%! en The {Faction} need their stronghold for {Action}.
%! cs {Faction} potřebují k akci {Action} pevnost.

%! say others_action(Action, Owner)
%! en {Action} belongs to the {Owner}.
%! cs {Action} je akce {Owner:gen}.

%! say action_used(Faction, Action)
%! en The {Faction} have used {Action} this round.
%! cs {Faction} už mají akci {Action} v tomto kole vyčerpanou.

%! say action_unused(Faction, Action)
%! en The {Faction} have {Action}, and have not used it this round.
%! cs {Faction} mají akci {Action} a v tomto kole je dosud nevyužitá.

%! say takes_card(Faction, Card, Coins)
%! en The {Faction} take {Card}, with {Coins*coins} on it.
%! cs {Faction} si berou svitek {Card} a s ním {Coins*coins:acc}.

%! say card_needed
%! en Except in the last round, a player who passes must name a new bonus card.
%! cs Mimo poslední kolo si hráč při pasování musí vybrat nový svitek.

%! say card_returned(Faction, Card)
%! en The {Faction} are returning {Card}, and cannot take it again.
%! cs {Faction} svitek {Card} právě vracejí a nemohou si jej vzít znovu.

%! say card_held(Other, Card)
%! en The {Other} hold {Card}.
%! cs Svitek {Card} mají {Other}.

%! say card_absent(Card)
%! en {Card} is not on offer in this game.
%! cs Svitek {Card} v této hře není v nabídce.

%! say no_card_at_end(Card)
%! en No bonus card is taken in the last round, so {Card} stays where it is.
%! cs V posledním kole se nový svitek nebere, takže {Card} zůstává na místě.

%! say last_pass
%! en In the last round the returned bonus card still scores, and no new one is taken.
%! cs V posledním kole vracený svitek ještě boduje a nový se nebere.

%! say pass_points(Tile, Points)
%! en {Tile} scores {Points*vp} on passing.
%! cs {Tile} vynáší při pasování {Points*vp:acc}.

%! say starts_next_round(Faction)
%! en The {Faction} are the first to pass, and start the next round.
%! cs {Faction} pasují jako první a začínají příští kolo.

%! say turn_waits(Faction, Count, What)
%! en The turn of the {Faction} is not over until they take {Count*What}.
%! cs Tah {Faction:gen} neskončí, dokud si nevezmou {Count*What:acc}.

%! say others_turn(Other, Faction)
%! en It is the turn of the {Other}, not of the {Faction}.
%! cs Na tahu jsou {Other}, ne {Faction}.

%! say own_turn(Faction)
%! en It is the turn of the {Faction}.
%! cs Na tahu jsou {Faction}.

%! say second_action(Faction)
%! en The {Faction} have no action left in this turn.
%! cs {Faction} už v tomto tahu další akci nemají.

%! say spare_action(Faction)
%! en The {Faction} have an action to spare in this turn.
%! cs {Faction} mají v tomto tahu akci navíc.

%! say has_passed(Faction)
%! en The {Faction} have passed, and take no more actions this round.
%! cs {Faction} už mají odpasováno a v tomto kole další akci nehrají.

%! say no_action_yet(Faction)
%! en The {Faction} have yet to take their action.
%! cs {Faction} ještě musí zahrát akci.

%! say has_left(Faction)
%! en The {Faction} have left the game.
%! cs {Faction} už nejsou ve hře.

%! say done_too_soon(Faction)
%! en The {Faction} have an action to take, or must pass; ending the turn (`done`) is neither.
%! cs {Faction} musí zahrát akci, nebo pasovat; ukončení tahu (`done`) není ani jedno.

%! say reward_comes_first(Faction, Count, What)
%! en The {Faction} must take {Count*What} before their next action begins.
%! cs {Faction} si musí vzít {Count*What:acc} dřív, než začnou další akci.
