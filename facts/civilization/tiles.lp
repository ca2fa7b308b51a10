% The 16 map tiles, from two transcriptions by players. A face is a tile's number and its side.

% tile_space(Space, Along, Across): where a space lies from the tile's inner one, space 0, the only one that the tile
%     surrounds. Along counts towards the long end of its row, and Across in the next direction: clockwise on side A,
%     the other way on side B.
tile_space(0, 0, 0).  tile_space(1, 1, 0).  tile_space(2, 1, -1).  tile_space(3, 0, -1).  tile_space(4, -1, 0).
tile_space(5, -1, 1).  tile_space(6, 0, 1).  tile_space(7, 1, 1).  tile_space(8, 2, 0).  tile_space(9, 2, 1).

% tile_face(Face, Number, Side, Terrain0, ..., Terrain9): the terrain of each space. A natural wonder has none.
% tile_icon(Face, Space, Icon): what is printed on a space.
tile_face("1A", 1, a,
    natural_wonder, hills, grassland, desert, hills, mountains, mountains, mountains, mountains, water).
tile_icon("1A", 0, natural_wonder("Torres del Paine")).  tile_icon("1A", 6, barbarian("A")).
tile_icon("1A", 8, resource(marble)).
tile_face("1B", 1, b,
    natural_wonder, water, water, water, grassland, forest, hills, grassland, water, grassland).
tile_icon("1B", 0, natural_wonder("Cliffs of Dover")).  tile_icon("1B", 4, barbarian("A")).
tile_face("2A", 2, a,
    natural_wonder, mountains, hills, hills, mountains, hills, grassland, hills, mountains, mountains).
tile_icon("2A", 0, natural_wonder("Mount Everest")).  tile_icon("2A", 8, barbarian("B")).
tile_face("2B", 2, b,
    water, natural_wonder, hills, mountains, mountains, mountains, mountains, hills, forest, forest).
tile_icon("2B", 1, natural_wonder("Crater Lake")).  tile_icon("2B", 3, resource(diamond)).
tile_face("3A", 3, a,
    water, grassland, grassland, desert, mountains, water, grassland, mountains, forest, mountains).
tile_icon("3A", 3, resource(marble)).  tile_icon("3A", 7, barbarian("C")).
tile_icon("3A", 8, resource(oil)).
tile_face("3B", 3, b,
    desert, desert, hills, desert, hills, desert, grassland, forest, forest, desert).
tile_icon("3B", 0, barbarian("C")).  tile_icon("3B", 4, resource(oil)).
tile_icon("3B", 9, resource(mercury)).
tile_face("4A", 4, a,
    natural_wonder, hills, desert, mountains, mountains, forest, hills, mountains, grassland, mountains).
tile_icon("4A", 0, natural_wonder("Grand Mesa")).  tile_icon("4A", 8, barbarian("D")).
tile_icon("4A", 9, resource(mercury)).
tile_face("4B", 4, b,
    natural_wonder, water, water, water, water, water, grassland, hills, hills, mountains).
tile_icon("4B", 0, natural_wonder("Galapagos Islands")).  tile_icon("4B", 9, barbarian("D")).
tile_face("5A", 5, a,
    mountains, grassland, grassland, mountains, hills, hills, hills, forest, grassland, forest).
tile_icon("5A", 3, resource(diamond)).  tile_icon("5A", 7, resource(oil)).
tile_face("5B", 5, b,
    mountains, hills, hills, forest, forest, hills, hills, grassland, grassland, grassland).
tile_icon("5B", 0, resource(mercury)).  tile_icon("5B", 7, barbarian("E")).
tile_face("6A", 6, a,
    water, mountains, hills, forest, grassland, forest, water, water, grassland, water).
tile_icon("6A", 4, city_state("Carthage")).
tile_face("6B", 6, b,
    hills, mountains, hills, forest, grassland, hills, grassland, forest, grassland, mountains).
tile_icon("6B", 4, city_state("Kumasi")).  tile_icon("6B", 9, resource(marble)).
tile_face("7A", 7, a,
    grassland, grassland, mountains, water, water, water, water, mountains, forest, forest).
tile_icon("7A", 0, capital).  tile_icon("7A", 9, resource(mercury)).
tile_face("7B", 7, b,
    grassland, grassland, mountains, water, forest, water, grassland, forest, forest, grassland).
tile_icon("7B", 0, capital).  tile_icon("7B", 7, resource(diamond)).
tile_face("8A", 8, a,
    forest, forest, forest, grassland, grassland, water, water, forest, forest, forest).
tile_icon("8A", 3, resource(mercury)).  tile_icon("8A", 7, resource(diamond)).
tile_face("8B", 8, b,
    forest, mountains, forest, water, water, water, desert, forest, mountains, water).
tile_icon("8B", 2, resource(mercury)).
tile_face("9A", 9, a,
    hills, grassland, hills, water, water, grassland, hills, hills, grassland, mountains).
tile_icon("9A", 0, capital).  tile_icon("9A", 9, resource(diamond)).
tile_face("9B", 9, b,
    hills, hills, hills, water, forest, forest, hills, forest, grassland, forest).
tile_icon("9B", 0, capital).  tile_icon("9B", 7, resource(oil)).
tile_face("10A", 10, a,
    water, water, hills, grassland, grassland, hills, desert, desert, mountains, mountains).
tile_icon("10A", 6, resource(oil)).  tile_icon("10A", 7, barbarian("F")).
tile_face("10B", 10, b,
    forest, grassland, desert, desert, forest, desert, grassland, water, water, water).
tile_icon("10B", 0, barbarian("F")).  tile_icon("10B", 2, resource(diamond)).
tile_icon("10B", 5, resource(marble)).
tile_face("11A", 11, a,
    grassland, forest, grassland, hills, mountains, mountains, hills, hills, forest, forest).
tile_icon("11A", 0, capital).  tile_icon("11A", 5, resource(diamond)).
tile_icon("11A", 9, barbarian("G")).
tile_face("11B", 11, b,
    grassland, mountains, grassland, water, hills, hills, grassland, desert, grassland, grassland).
tile_icon("11B", 0, capital).  tile_icon("11B", 8, resource(marble)).
tile_face("12A", 12, a,
    grassland, hills, desert, desert, hills, hills, hills, mountains, desert, desert).
tile_icon("12A", 0, city_state("Brussels")).  tile_icon("12A", 7, resource(mercury)).
tile_face("12B", 12, b,
    grassland, water, hills, forest, grassland, grassland, water, forest, grassland, grassland).
tile_icon("12B", 3, resource(mercury)).  tile_icon("12B", 5, city_state("Seoul")).
tile_icon("12B", 9, barbarian("H")).
tile_face("13A", 13, a,
    natural_wonder, grassland, grassland, hills, desert, desert, desert, forest, grassland, forest).
tile_icon("13A", 0, natural_wonder("Mount Kilimanjaro")).
tile_face("13B", 13, b,
    natural_wonder, grassland, water, forest, water, forest, water, hills, forest, water).
tile_icon("13B", 0, natural_wonder("Pantanal")).  tile_icon("13B", 7, resource(diamond)).
tile_face("14A", 14, a,
    forest, forest, forest, grassland, hills, forest, hills, hills, forest, mountains).
tile_icon("14A", 3, city_state("Geneva")).  tile_icon("14A", 8, resource(marble)).
tile_face("14B", 14, b,
    desert, grassland, grassland, desert, forest, grassland, grassland, hills, grassland, mountains).
tile_icon("14B", 6, city_state("Mohenjo Daro")).  tile_icon("14B", 9, resource(oil)).
tile_face("15A", 15, a,
    grassland, mountains, water, water, water, water, mountains, forest, grassland, mountains).
tile_icon("15A", 0, city_state("Buenos Aires")).  tile_icon("15A", 6, resource(marble)).
tile_icon("15A", 7, barbarian("I")).
tile_face("15B", 15, b,
    grassland, mountains, mountains, water, desert, desert, mountains, grassland, grassland, grassland).
tile_icon("15B", 4, resource(oil)).  tile_icon("15B", 9, city_state("Kabul")).
tile_face("16A", 16, a,
    grassland, grassland, grassland, desert, desert, grassland, grassland, water, hills, water).
tile_icon("16A", 0, capital).  tile_icon("16A", 3, resource(oil)).
tile_face("16B", 16, b,
    forest, grassland, grassland, hills, mountains, desert, forest, grassland, hills, water).
tile_icon("16B", 0, capital).  tile_icon("16B", 8, resource(marble)).

% disputed_space(Face, Space): the two transcriptions differ on its terrain.
disputed_space("3B", (2; 4)).  disputed_space("5B", (2; 6)).  disputed_space("6B", (0; 3)).
disputed_space("7B", (1; 6)).  disputed_space("8A", 3).  disputed_space("9B", 6).  disputed_space("10A", 2).
disputed_space("10B", 3).  disputed_space("11B", 2).  disputed_space("12A", (2; 3)).  disputed_space("12B", (4; 8)).
disputed_space("13A", (2; 8)).  disputed_space("13B", 7).  disputed_space("14B", (2; 5)).  disputed_space("15B", 0).
