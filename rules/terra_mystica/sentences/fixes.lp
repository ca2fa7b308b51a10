% The sentences about changes to the table that would allow a move.

%! say with_more(Count, Resource)
%! en with {Count*Resource} more
%! cs se zásobou větší o {Count*Resource:acc}

%! say with_more_in(Count, Bowl)
%! en with {Count*token} more in bowl {Bowl}
%! cs se sférou {Bowl} větší o {Count*token:acc}

%! say with_shipping(Level)
%! en with shipping {Level}
%! cs s plavbou {Level}

%! say with_terrain(Hex, Terrain)
%! en with {Terrain} on {Hex}
%! cs s terénem {Terrain} na {Hex}

%! say with_dwelling(Hex)
%! en with a dwelling on {Hex}
%! cs s usedlostí na {Hex}

%! say with_empty(Hex)
%! en with no building on {Hex}
%! cs bez budovy na {Hex}

%! say in_own_turn(Faction)
%! en in the turn of the {Faction}
%! cs v tahu {Faction:gen}

%! say before_passing
%! en before passing
%! cs před pasováním

%! say while_unused(Action)
%! en while {Action} is unused
%! cs dokud není akce {Action} použitá

%! say with_tile(Tile)
%! en with {Tile}
%! cs s {Tile}

%! say with_stronghold(Hex)
%! en with the stronghold on {Hex}
%! cs s pevností na {Hex}

%! say with_level(Track, Level)
%! en with {Track} {Level}
%! cs s hodnotou „{Track}“ {Level}

%! say with_option(Option)
%! en with the option {Option}
%! cs s volbou {Option}
