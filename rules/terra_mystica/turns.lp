% Whose turn it is, and where one action ends and the next begins.
% Each command's rules say whether it `begins_action` or `continues_action`. `end` closes every row.

understood :- does(end).
understood :- does(wait).

%! rule tm/turn.order restriction
%! en Turn order: players who have not passed take one action each, in order; the last one left plays on alone.
%! cs Pořadí tahů: hráči, kteří nepasovali, hrají popořadě po jedné akci; poslední zbylý hraje dál sám.

others_turn(Other) :- mover(F), turn(Other), Other != F.
own_action_begun :- mover(F), turn(F), this_turn(acted).
active(F) :- seat(F, _), not passed(F), not dropped(F).

broken("tm/turn.order", others_turn(Other, F)) :-
    begins_action, phase(actions), others_turn(Other), mover(F), active(F).
applies("tm/turn.order", own_turn(F)) :- begins_action, turn(F), not own_action_begun.
sets(turn(F)) :- begins_action, mover(F).
broken("tm/turn.order", turn_waits(Other, Count, What)) :-
    begins_action, others_turn(Other), owed(Other, What, Count), holds_turn(What).

%! say turn_waits(F, Count, What)
%! en The turn of the {F} is not over until they take {Count*What}.
%! cs Tah {F:gen} neskončí, dokud si nevezmou {Count*What:acc}.
%! say others_turn(Other, F)
%! en It is the turn of the {Other}, not of the {F}.
%! cs Na tahu jsou {Other}, ne {F}.
%! say own_turn(F)
%! en It is the turn of the {F}.
%! cs Na tahu jsou {F}.

%! rule tm/turn.actions restriction
%! en One action a turn: transform and build, advance shipping, improve digging, upgrade, send a priest,
%!    take a power action, take a special action, or pass.
%! cs Jedna akce za tah: teraformace a stavba, zlepšení plavby, zlevnění lopat, přestavba, vyslání šamana,
%!    akce za energii, speciální akce, nebo pasování.

spare_action :- owed(_, action, _).
spare_action :- chained_turn.
chained_turn :- reading("site-chained-turns"), mover(F), Other = F : active(Other).

broken("tm/turn.actions", second_action(F)) :- begins_action, own_action_begun, not spare_action, mover(F).
broken("tm/turn.actions", turn_waits(F, Count, What)) :-
    begins_action, own_action_begun, not spare_action, mover(F), owed(F, What, Count), holds_turn(What).
turns_on("site-chained-turns") :- begins_action, own_action_begun.
turns_on("site-chained-turns") :- second_dwelling(_).
applies("tm/turn.actions", spare_action(F)) :- begins_action, owed(F, action, _).
uses(F, action, 1) :- begins_action, owed(F, action, _).
adds(this_turn(acted)) :- begins_action.

%! say second_action(F)
%! en The {F} have no action left in this turn.
%! cs {F} už v tomto tahu další akci nemají.
%! say spare_action(F)
%! en The {F} have an action to spare in this turn.
%! cs {F} mají v tomto tahu akci navíc.

%! rule tm/pass.after restriction
%! en After passing: a player takes no more actions in that round, but is still offered power.
%! cs Po pasování: hráč už v tomto kole nehraje žádnou akci, ale energie se mu nabízí dál.

broken("tm/pass.after", has_passed(F)) :-
    begins_action, phase(actions), mover(F), passed(F), not owed(F, action, _).

%! say has_passed(F)
%! en The {F} have passed, and take no more actions this round.
%! cs {F} už mají odpasováno a v tomto kole další akci nehrají.

% ---- The end of an action and of a turn ----

action_over :- begins_action.
action_over :- turn_ends.
drops(this_action(Note)) :- action_over, this_action(Note).

turn_held :- mover(F), owed(F, What, _), holds_turn(What).
turn_held :- spades_untouched.
turn_ends :- does(end), own_action_begun, not turn_held.
turn_ends :- does(end), mover(F), turn(F), dropped(F).

drops(this_turn(Note)) :- turn_ends, this_turn(Note).
drops(turn(F)) :- turn_ends, turn(F).
% The seats after the mover's come first, and the mover's own last.
adds(turn(Next)) :-
    turn_ends, mover(F), seat(F, Own), most_players(Seats),
    (_, Next) = #min { (Wait, Other) : active(Other), seat(Other, Place), Wait = (Place - Own + Seats - 1) \ Seats }.

open("action", no_action_yet(F)) :- this_turn(begun), turn(F), not this_turn(acted).

%! say no_action_yet(F)
%! en The {F} have yet to take their action.
%! cs {F} ještě musí zahrát akci.

%! rule tm/turn.drop restriction
%! en Leaving an online game: the player takes no more turns and returns the bonus card; the buildings stay,
%!    and still earn income and final points.
%! cs Odchod z online hry: hráč už nehraje a vrací svitek; jeho budovy zůstávají a dál nesou příjem
%!    i závěrečné body.

understood :- does(drop).
applies("tm/turn.drop", as_written) :- does(drop).
adds(dropped(F)) :- does(drop), mover(F).
returns_card(F) :- does(drop), mover(F).
drops(owed(F, What, Count)) :- does(drop), mover(F), owed(F, What, Count).
drops(offer(Build, F, From, Power)) :- does(drop), mover(F), offer(Build, F, From, Power).
drops(offer_delayed(Build, F, Why)) :- does(drop), mover(F), offer_delayed(Build, F, Why).
forfeits_bonus_spades(F) :- does(drop), mover(F), spades(F, _).
broken("tm/turn.drop", has_left(F)) :- dropped(F), mover(F), does(Command), Command != end.

%! say has_left(F)
%! en The {F} have left the game.
%! cs {F} už nejsou ve hře.
