% The sentences for the details of a verdict: barbarians.

%! say marches(From, Hex)
%! en The barbarian on {From} moves to {Hex}.
%! cs Barbaři z {From} jdou na {Hex}.

%! say turns_back(From)
%! en The barbarian on {From} would leave the map, so it goes the opposite way.
%! cs Barbaři z {From} by opustili mapu, a tak jdou opačným směrem.

%! say stays(From)
%! en The barbarian on {From} stays where it is.
%! cs Barbaři na {From} zůstávají na místě.

%! say no_barbarians
%! en No barbarian is on the map.
%! cs Na mapě žádní barbaři nejsou.

%! say walks_off(From)
%! en The barbarian on {From} moves onto ground that the map does not show. Draw it, or say that the map is
%!    complete (`map-complete: true`).
%! cs Barbaři z {From} jdou na pole, které mapa neukazuje. Dokreslete je, nebo uveďte, že je mapa celá
%!    (`mapa-úplná: ano`).

%! say no_land_either_way(From)
%! en No source says what the barbarian on {From} does with no land either way. It is left in place.
%! cs Žádný zdroj neříká, co udělají barbaři na {From}, když pevnina není ani jedním směrem. Zůstávají na místě.

%! say edge_beyond_water(From)
%! en No source says where a barbarian turns when only water lies between it and the edge. It turns on {From}.
%! cs Žádný zdroj neříká, kde se barbaři obrátí, dělí-li je od okraje jen voda. Obracejí se na {From}.

%! say not_stacked(Hex)
%! en {Hex} does not hold several barbarians.
%! cs Na poli {Hex} není více barbarů.

%! say stacked(Hex)
%! en Barbarians share {Hex}: roll again and move one (`then {Hex} moves east`).
%! cs Na {Hex} je více barbarů: hoďte znovu a jedny posuňte (`then {Hex} moves east`).

%! say home_unknown
%! en The situation does not say to which space each defeated barbarian returns.
%! cs Situace neuvádí, na které pole se kteří poražení barbaři vracejí.

%! say comes_back(Hex)
%! en A barbarian returns to {Hex+}.
%! cs Barbaři se vracejí na {Hex+}.

%! say kept_out(Hex, What)
%! en {Hex} holds {What+:a}, so its barbarian waits for the next spawning.
%! cs Na poli {Hex} je {What+}, a tak barbaři čekají na příští návrat.

%! say none_defeated
%! en No defeated barbarian is waiting to return.
%! cs Na návrat žádní poražení barbaři nečekají.

%! say besieged(Name)
%! en A barbarian stands on {Name}.
%! cs V městském státě {Name} stojí barbaři.

%! say not_besieged(Name)
%! en No barbarian stands on {Name}.
%! cs V městském státě {Name} barbaři nestojí.

%! say barbarian_is_target(Name)
%! en {Name} cannot be attacked while a barbarian stands on it, so this attack is on the barbarian.
%! cs Na městský stát {Name} nelze útočit, dokud v něm stojí barbaři, a tak útok míří na ně.

%! say no_barbarian_on(Hex)
%! en No barbarian is on {Hex}.
%! cs Na poli {Hex} barbaři nejsou.

%! say barbarian_leaves(Hex)
%! en The barbarian leaves the map from {Hex}.
%! cs Barbaři z {Hex} opouštějí mapu.

%! say barbarian_goes(From, To)
%! en The barbarian from {From} now stands on {To}.
%! cs Barbaři z {From} teď stojí na {To}.
