% Scenes of culture, science, economy, industry and the trade event.

family(tokens,
    "culture in slot 1, 3 or 5 places one or two tokens, near or far, on four terrains",
    "kultura v 1., 3. nebo 5. slotu pokládá jeden či dva žetony, blízko nebo daleko, na čtyři terény").
family(maturity,
    "the trade event, with water, a token of either colour or nothing on each side of the capital",
    "událost obchodu, když je po stranách hlavního města voda, žeton jedné z barev nebo nic").
family(science,
    "science in slot 1, 3 or 5 spends up to 2 tokens, from 8 places of the dial",
    "věda v 1., 3. nebo 5. slotu utrácí nejvýše 2 žetony, z 8 poloh ukazatele").
family(caravans,
    "a caravan goes two or three spaces, past water, mountains or a barbarian, perhaps to a city-state",
    "karavana jde o dvě či tři pole, kolem vody, hor nebo barbara, případně do městského státu").
family(cities,
    "a city is founded one to three spaces away, on an empty space or on any of five pieces",
    "město se zakládá o jedno až tři pole dál, na prázdném poli nebo na jednom z pěti dílků").
family(wonders,
    "a wonder is built under the capital, a token or nothing, with the capital free or not",
    "div se staví pod hlavním městem, žetonem nebo na prázdném poli, s hlavním městem volným či ne").
family(two_cards,
    "economy and science in one turn, in either order, with Estadio do Maracana",
    "ekonomika a věda v jednom tahu, v obou pořadích, s divem Estadio do Maracana").

card(culture) :- scene(tokens).
1 { lies("A2", (grassland; forest; mountains; water)) } 1 :- scene(tokens).
{ stands("A2", (marble; barbarian)) } 1 :- scene(tokens), not lies("A2", water).
1 { then(1, words(place, ("A2"; "A3"; "A2, B1"; "A2, A3"; "A2, B1, B2"))) } 1 :- scene(tokens).

then(1, "event: trade") :- scene(maturity).
{ lies(Hex, water); stands(Hex, of((red; blue), tokens)) } 1 :- scene(maturity), Hex = ("A2"; "B1").

card(science) :- scene(science).
1 { has(tech, (0; 2; 5; 13; 18; 21; 22; 23)) } 1 :- scene(science).
{ then(1, words(spend, 1..2)) } 1 :- scene(science).

card(economy) :- scene(caravans).
{ lies("A2", (water; mountains)); stands("A2", barbarian) } 1 :- scene(caravans).
{ stands("A3", city_state) } :- scene(caravans).
1 { then(1, words(caravan, "A1", to, ("A3"; "A4"))) } 1 :- scene(caravans).

card(industry) :- scene((cities; wonders)).
{ stands("A3", (of((red; blue), (tokens; caravans)); marble)) } 1 :- scene(cities).
{ stands("A2", of(red, tokens)) } :- scene((cities; wonders)).
1 { then(1, words(city, ("A2"; "A3"; "A4"))) } 1 :- scene(cities).

{ wonder(red, "Colossus", "A1") } :- scene(wonders).
{ then(1, "spend 3") } :- scene(wonders).
1 { then(2, words(wonder, "Stonehenge", at, ("A1"; "A2"))) } 1 :- scene(wonders).

wonder(red, "Estadio do Maracana", "A1") :- scene(two_cards).
1 { card(economy; science) } 1 :- scene(two_cards).
then(1, Other) :- scene(two_cards), Other = (economy; science), not card(Other).
