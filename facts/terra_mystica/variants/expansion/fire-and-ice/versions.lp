% The versions of the variable factions: as printed in 2014, three trials on terra.snellman.net, and the change of 2015.

% version(Order, Version): the oldest first. Each but the last is the name of a reading.
version(1, "fire-and-ice-2014").  version(2, "site-variable-v2").  version(3, "site-variable-v3").
version(4, "site-variable-v4").  version(5, "fire-and-ice-2015").

% site_version(Option, Version): the end of the site's option `fire-and-ice-factions/...` that selects an older one.
site_version(variable, "fire-and-ice-2014").  site_version(variable_v2, "site-variable-v2").
site_version(variable_v3, "site-variable-v3").  site_version(variable_v4, "site-variable-v4").

% token_price(Version, VP): what the Shapeshifters pay for a new token. With no price, it comes by itself.
token_price(("site-variable-v2"; "site-variable-v3"; "site-variable-v4"; "fire-and-ice-2015"), 1).

% shift_action(Version, Means, Action, Price): the site's code for shifting with power or tokens, and how many it takes.
shift_action(("fire-and-ice-2014"; "site-variable-v2"; "site-variable-v3"), power, "ACTH1", 3).
shift_action(("fire-and-ice-2014"; "site-variable-v2"; "site-variable-v3"), token, "ACTH2", 3).
shift_action("site-variable-v4", power, "ACTH3", 4).  shift_action("site-variable-v4", token, "ACTH4", 4).
shift_action("fire-and-ice-2015", power, "ACTH5", 5).  shift_action("fire-and-ice-2015", token, "ACTH6", 5).
action_reward(("ACTH1"; "ACTH2"; "ACTH3"; "ACTH4"; "ACTH5"; "ACTH6"), new_home, 1).

% shift_vp(Version, VP): what shifting scores.
shift_vp(("fire-and-ice-2014"; "site-variable-v2"; "site-variable-v3"), 2).

% shifts_fewer(Version, Count): a game allows as many shifts as it has players, less so many.
shifts_fewer("site-variable-v2", 0).  shifts_fewer("site-variable-v3", 1).

% unlock_price(Version, Ground, Coins): unlocking an opponent's `home` terrain or any `other`. With no price, it is
% free.
unlock_price("site-variable-v4", other, 2).  unlock_price("site-variable-v4", home, 3).
unlock_price("fire-and-ice-2015", other, 1).  unlock_price("fire-and-ice-2015", home, 2).
