% Scenes of attacks and of barbarians on the move.

family(attacks,
    "an attack on five kinds of defender two spaces away, past a piece or water, with three rolls or none",
    "útok na pět druhů obránce o dvě pole dál, přes dílek nebo vodu, se třemi hody nebo bez hodu").
family(capitals,
    "a capital with a wonder is beaten, by a player with or without a free city or token",
    "hlavní město s divem poráží hráč, který má či nemá volné město nebo žeton").
family(raids,
    "a barbarian moves east or west, on to water or any of five pieces",
    "barbar jde na východ nebo na západ, na vodu nebo na jeden z pěti dílků").
family(turning,
    "a barbarian heads for water at the map's edge, or for a capital with or without Petra",
    "barbar míří na vodu u okraje mapy, nebo k hlavnímu městu s divem Petra či bez něj").

card(military) :- scene((attacks; capitals)).
1 { stands("A3", (of(blue, (tokens; reinforced; cities)); barbarian; city_state)) } 1 :- scene(attacks).
{ lies("A2", water); stands("A2", (barbarian; of(blue, caravans))) } 1 :- scene(attacks).
then(1, "attack A3 from A1") :- card(military).
{ then(2, words(roll, (1; 3; 6), vs, 3)) } 1 :- scene(attacks).

stands("A3", blue_capital) :- scene(capitals).
wonder(blue, "Stonehenge", "A3") :- scene(capitals).
{ wonder(red, "Colossus", "A1"); stands("B1", of(red, tokens)) } :- scene(capitals).
then(2, "roll 6 vs 1") :- scene(capitals).
{ then(3, words("wonder to", ("A1"; "B1"))) } 1 :- scene(capitals).

stands("A3", barbarian) :- scene(raids).
{ lies("A2", water); stands("A2", (of(red, (tokens; reinforced; caravans)); of(blue, cities); marble)) } 1 :-
    scene(raids).
1 { then(1, words("barbarians: move", (east; west))) } 1 :- scene(raids).

1 { stands(("A2"; "A3"; "B2"), barbarian) } 1 :- scene(turning).
{ lies("B1", water); wonder(red, "Petra", "A1") } 1 :- scene(turning).
then(1, "barbarians: move west") :- scene(turning).
