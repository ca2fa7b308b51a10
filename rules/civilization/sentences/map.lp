% The sentences for the details of a verdict: map.

%! say unknown_ground
%! en The answer turns on ground that the map does not show. Draw it, or say that the map is complete
%!    (`map-complete: true`).
%! cs Odpověď závisí na polích, která mapa neukazuje. Dokreslete je, nebo uveďte, že je mapa celá (`mapa-úplná: ano`).

%! say holds(Hex, What)
%! en {Hex} holds {What+:a}.
%! cs Na poli {Hex} je {What+}.

%! say is_water(Hex)
%! en {Hex} is water.
%! cs Na poli {Hex} je voda.

%! say not_adjacent(Hex, Other)
%! en {Hex} is not next to {Other}.
%! cs Pole {Hex} nesousedí s polem {Other}.
