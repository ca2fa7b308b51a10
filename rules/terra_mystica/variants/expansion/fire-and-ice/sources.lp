% The versions of the expansion's rules, and what a verdict says where only terra.snellman.net vouches for one.

%! reading fire-and-ice-2014 printed-2014 variable
%! en As printed in 2014: the Shapeshifters' token is free, shifting costs 3 and scores 2 points, and unlocking is free.
%! cs Podle vydání z roku 2014: žeton měňavců je zdarma, proměna stojí 3 a dává 2 body a odemykání nic nestojí.

%! reading site-variable-v2 variable-v2
%! en The site's trial of January 2015: as printed, but a token costs a point, and a game allows one shift for each
%!    player.
%! cs Pokus serveru z ledna 2015: jako v tištěných pravidlech, ale žeton stojí bod a proměn smí být tolik, kolik je
%!    hráčů.

%! reading site-variable-v3 variable-v3
%! en The site's trial of March 2015: as printed, but a token costs a point, and a game allows one shift for each
%!    opponent.
%! cs Pokus serveru z března 2015: jako v tištěných pravidlech, ale žeton stojí bod a proměn smí být tolik, kolik je
%!    soupeřů.

%! reading site-variable-v4 variable-v4
%! en The site's trial of August 2015: a token costs a point, shifting costs 4, and unlocking 2 or 3 coins.
%! cs Pokus serveru ze srpna 2015: žeton stojí bod, proměna 4 a odemčení 2 nebo 3 mince.

%! group fire-and-ice-2015 -fire-and-ice-2014 -site-variable-v2 -site-variable-v3 -site-variable-v4
%! en The official change of 2015, which is the default.
%! cs Oficiální změna z roku 2015, která platí, není-li řečeno jinak.

% in_force(Version): the oldest version that is switched on, or else the latest.
switched_on(Order, Version) :- version(Order, Version), reading(Version).
switched_on(Order, Version) :- version(Order, Version), not version(Order + 1, _).
in_force(Version) :- (_, Version) = #min { (Order, Each) : switched_on(Order, Each) }.

% by_version: the step comes out differently in some version. The verdict then tells how it does in the printed one.
turns_on("fire-and-ice-2014") :- by_version.
site_alone("trial-version") :- by_version, in_force(("site-variable-v2"; "site-variable-v3"; "site-variable-v4")).

% site_alone(Point): the verdict turns on a point for which the site's engine is the only source. words.yaml words each.
unconfirmed(Point, site_alone(Point)) :- site_alone(Point).

% site_allows(Point): the same, for a point that only allows the step or shapes its effects. No refusal turns on it.
site_alone(Point) :- site_allows(Point), not broken(_, _).
