%! rule civ/wonder.pentagon effect
%! en Pentagon: +2 in attack, and attacks have no limit of range.
%! cs Pentagon: +2 k útoku a útoky nemají omezený dosah.

% The bonus is in facts/, and is added as for the wonders of war.
unlimited_range :- attacks(_, _, _), mover(Player), wonder(Player, "Pentagon", _).

% A way is looked for only so far round; past that, the open question below is reported.
longest_detour(12).
range(Case, Distance + Detour) :- unlimited_range, nearest(Distance), longest_detour(Detour), case(Case).
needs_no_way(best) :- unlimited_range.
helps("Pentagon", as_written) :- unlimited_range.

% No source says whether obstacles still count.
depends(not_covered, key(move), pentagon_obstacles) :- unlimited_range, not way(worst).
