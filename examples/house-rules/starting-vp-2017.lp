% Terra Mystica's 2017 balance variant: each faction starts with its own number of points instead of 20.
% The figures are those of the map "Original [2017 vp]" on terra.snellman.net, from `original_2017` in
% src/Game/Constants.pm of https://github.com/jsnell/terra-mystica (Juho Snellman, commit f8a4e19).

house_rule("house/starting-vp-2017",
    "Starting points of 2017: the stronger factions start with fewer than 20 points, and the weaker with more.",
    "Počáteční body z roku 2017: silnější rasy začínají s méně než 20 body a slabší s více.").

points_2017(darklings, 15).
points_2017((cultists; engineers), 16).
points_2017((chaosmagicians; mermaids; nomads; witches), 19).
points_2017((dwarves; halflings), 20).
points_2017(swarmlings, 22).
points_2017(giants, 25).
points_2017((alchemists; auren), 27).
points_2017(fakirs, 33).

change("house/starting-vp-2017", start(F, vp, Old), start(F, vp, New)) :- start(F, vp, Old), points_2017(F, New).
