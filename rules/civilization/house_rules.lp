% The game under house rules. Where a switch takes an effect away, the rule's own file says so. Here is what a move
% does once a restriction is off, and what is refused. Nothing in this file holds under the shipped rules.

% ---- A restriction is off ----

% A caravan sets out from the space named, or else from any city.
origin(Case, From) :- switched_off("civ/EKONOMIKA.2"), leaves_card, moves_caravan(From, _), From != any, case(Case).
origin(Case, Hex) :- switched_off("civ/EKONOMIKA.2"), start_city(Hex), case(Case).
may_end_on_barbarian(Hex) :- switched_off("civ/BARBARI.10"), moves_caravan(_, Hex), free_city_state(_, Hex).

% A city or an attack goes any distance.
needs_no_way(Case) :- switched_off("civ/PRUMYSL.5"), builds_city(_), case(Case).
needs_no_way(Case) :- switched_off("civ/VOJENSTVI.4"), attacks(_, _, _), case(Case).

% A city takes the resource that it is built on, as a token would.
settles_on(Hex, Resource) :- switched_off("civ/PRUMYSL.4"), builds_city(Hex), resource(Hex, Resource).
stock_change(Player, Resource, 1) :- settles_on(_, Resource), mover(Player).
drops(resource(Hex, Resource)) :- settles_on(Hex, Resource).

% ---- A permission is off ----

broken("civ/VEDA.3", not_one_level_up(Card)) :- switched_off("civ/VEDA.4"), skips, new_card(Card, _, _).
broken("civ/trade.gain", not_given(Card)) :- switched_off("civ/EKONOMIKA.7"), asks_rival(Card, _), not needs_no_visit.
broken("civ/trade.gain", not_given(Name)) :- switched_off("civ/EKONOMIKA.8"), asks_city_state(Name).

% ---- Nothing forbids the step any more, and nothing says what it does ----

unworkable :- switched_off(Rule), needs_card(Rule, Type), not resolving(Type, _).
unworkable :- switched_off("civ/turn.card"), does(play(_, _)), not matching(_).
unworkable :- switched_off("civ/KULTURA.7"), places_token(Hex), content(Hex, (token; reinforced; city; capital)).
unworkable :- switched_off("civ/KULTURA.7"), places_token(Hex), city_state(_, Hex).
unworkable :- switched_off("civ/PRUMYSL.4"), builds_city(Hex), owner(Hex, _), not on_own_token(Hex).
unworkable :- switched_off("civ/PRUMYSL.4"), builds_city(Hex), city_state(_, Hex).
unworkable :- switched_off("civ/VOJENSTVI.1"), reinforces(Hex), mover(Player), not piece(Hex, Player, token).
unworkable :- switched_off("civ/VOJENSTVI.4"), attacks(_, _, _), not attacked(_, _, _).
unworkable :- switched_off("civ/VEDA.3"), new_card(Card, _, _), mover(Player), card(Player, Card).
unworkable :- switched_off("civ/VEDA.3"), new_card(_, _, _), not old_card(_).
unworkable :- switched_off("civ/trade.gain"), does(discard(_, _)), not gives_up(_, _), not confirms(_, _).
unworkable :- switched_off("civ/trade.gain"), gives_up(Player, Pile), trade(Player, Pile, 0).
unworkable :- switched_off("civ/pieces.limit"), does(lift(Hex)), mover(Player), not token(Hex, Player).
depends(not_covered, key(with), unworkable) :- unworkable.
halt :- unworkable.

% ---- Tables that can now be ----

% excused(Detail): that is no defect of a table.
excused(on_water(Hex, Piece)) :- switched_off(("civ/KULTURA.3"; "civ/PRUMYSL.2")), piece(Hex, _, Piece).
excused(too_many_of(Resource, Most)) :-
    switched_off("civ/resource.supply"), resource_type(Resource), resource_copies(Most).
excused(too_many(Count, Piece, Most)) :-
    switched_off("civ/pieces.limit"), in_use(_, _, Piece, Count), pieces(Piece, Most).
excused(one_card_of_each_type) :- switched_off("civ/VEDA.3").
may_share(barbarian, (token; reinforced)) :- switched_off(("civ/BARBARI.4"; "civ/KULTURA.7"; "civ/BARBARI.10")).
may_share(barbarian, city) :- switched_off(("civ/BARBARI.6"; "civ/PRUMYSL.4"; "civ/BARBARI.10")).

% ---- Refused ----

% Values that cannot work are refused when the table is loaded.
impossible(key(with), Detail) :- does(validate), amended, bad_value(Detail).

% Each of these has exactly one value.
value_of((Card, Number), Value) :- printed(Card, Number, Value).
value_of((pieces, Piece), Count) :- pieces(Piece, Count).
value_of((trade_cap, Pile), Count) :- trade_cap(Pile, Count).
value_of((trade_amount, Occasion), Count) :- trade_amount(Occasion, Count).
value_of((terrain_difficulty, Terrain), Level) :- terrain_difficulty(Terrain, Level).
value_of((milestone, Space), Level) :- milestone(Space, Level).
value_of((event_section, Place), Icon) :- event_section(Place, Icon).
value_of((focus_card, Card), (Type, Level)) :- focus_card(Card, Type, Level).
value_of((world_wonder, Wonder), (Type, Era)) :- world_wonder(Wonder, Type, Era).
value_of((city_state_type, Name), Type) :- city_state_type(Name, Type).
value_of(city_state_defence, Amount) :- city_state_defence(Amount).
value_of(resource_production, Amount) :- resource_production(Amount).
value_of(victory_cards_drawn, Count) :- victory_cards_drawn(Count).
value_of(dial_end, Space) :- dial_end(Space).
value_of(dial_restart, Space) :- dial_restart(Space).
bad_value(two_values(What)) :- value_of(What, Value), value_of(What, Other), Value < Other.

value_needed((Card, Number)) :- needs_number(Card, Number), card_rule(Card, _).
value_needed((Card, Number)) :- needs_number(Type, Number), focus_card(Card, Type, _).
value_needed((Wonder, cost)) :- world_wonder(Wonder, _, _).
value_needed((pieces, (city; caravan; control_token))).
value_needed((trade_cap, Type)) :- focus_card(_, Type, _).
value_needed((trade_amount, (arrival; barbarian; capital; raid))).
value_needed((terrain_difficulty, (grassland; hills; forest; desert; mountains; water; natural_wonder))).
value_needed((event_section, 1..Place)) :- event_section(Place, _).
bad_value(no_value(What)) :- value_needed(What), not value_of(What, _).

% A number that no rule would read.
number_read(Card, Number) :- value_needed((Card, Number)).
number_read(Card, Number) :- focus_card(Card, Type, _), takes_number(Type, Number).
number_read(Card, defence) :- printed(Card, defence, _).
number_read(Card, attack) :- printed(Card, attack, _), not focus_card(Card, _, _).
bad_value(idle_value((Card, Number))) :- printed(Card, Number, _), not number_read(Card, Number).

% The shape of the row, the one capital, and a dial that leads back into itself.
bad_value(fixed_value(focus_type)) :- focus_card(_, Type, _), not focus_type(Type).
bad_value(fixed_value(focus_type)) :- focus_type(Type), not type_rule(Type, _).
slot_for_a_type(1..Count) :- Count = #count { Type : type_rule(Type, _) }.
bad_value(fixed_value(row_slot)) :- row_slot(Slot), not slot_for_a_type(Slot).
bad_value(fixed_value(row_slot)) :- slot_for_a_type(Slot), not row_slot(Slot).
bad_value(fixed_value((pieces, capital))) :- not pieces(capital, 1).
bad_value(restart_past_end) :- dial_restart(Space), dial_end(Last), Space > Last.
