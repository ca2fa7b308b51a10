% The sentences for the details of a verdict: terrain.

%! say too_hard(Hex, Terrain, Level, Limit)
%! en {Hex} ({Terrain}) has difficulty {Level}, and the card allows {Limit} at most.
%! cs Pole {Hex} ({Terrain}) má náročnost {Level}, ale karta dovoluje nejvýše {Limit}.

%! say terrain_allowed(Hex, Terrain, Level)
%! en {Hex} ({Terrain}) has difficulty {Level}, which the card allows.
%! cs Pole {Hex} ({Terrain}) má náročnost {Level}, kterou karta dovoluje.

%! say lowered(Hex, Card, Level)
%! en With {Card}, {Hex} has difficulty {Level}.
%! cs Díky kartě {Card} má pole {Hex} náročnost {Level}.

%! say terrain_of_natural(Hex)
%! en No source says which terrain {Hex} has once its natural wonder has been taken.
%! cs Žádný zdroj neříká, jaký terén má pole {Hex} poté, co z něj byl vzat přírodní div.

%! say disputed_ground(Hex)
%! en The sources differ on the terrain of {Hex+}. Check your tile, and state it (`terrain`).
%! cs Zdroje se liší v terénu pole {Hex+}. Ověřte jej na svém dílu a uveďte jej (`terén`).
