% The Riverwalkers.

%! rule tm/faction.riverwalkers restriction
%! en Riverwalkers: they never transform, and can use no spade. They start beside a river, and build on any unlocked
%!    terrain, but only where their shipping reaches. Its level stays at 1, but the shipping bonus card makes their
%!    range 2. A hex that touches theirs by land alone is out of reach.
%! cs Říční poutníci: nikdy neteraformují a nevyužijí žádnou lopatu. Začínají u řeky a stavějí na kterémkoli odemčeném
%!    terénu, ale jen v dosahu své plavby. Její úroveň zůstává na 1, ale bonusová karta s plavbou jim dosah zvýší na 2.
%!    Pole, které s nimi sousedí jen po souši, je mimo dosah.

% ---- No spades ----

spadeless(riverwalkers).
broken("tm/faction.riverwalkers", no_spades(riverwalkers)) :- mover(riverwalkers), does((dig(_); transform(_, _, _))).
broken("tm/faction.riverwalkers", no_spades(riverwalkers)) :- mover(riverwalkers), reward(_, riverwalkers, spades, _).
applies("tm/faction.riverwalkers", spades_lost(riverwalkers, Count)) :- reward(_, riverwalkers, spades, Count).

% ---- Where they build ----

% river_bound(Faction): direct adjacency gives the faction no reach.
river_bound(riverwalkers).
broken("tm/faction.riverwalkers", only_by_river(Hex)) :-
    mover(riverwalkers), target(Hex), not reached(Hex), beside(Hex, riverwalkers, _, _).
out_of_reach_explained(Hex) :- mover(riverwalkers), beside(Hex, riverwalkers, _, _), not river_route(Hex, _, _).
applies("tm/faction.riverwalkers", Detail) :- mover(riverwalkers), in_reach(Detail).
broken("tm/faction.riverwalkers", starts_inland(Hex)) :-
    mover(riverwalkers), does(build(Hex)), phase(setup), vacant(Hex), not shore(_, Hex).

% open_terrain(Terrain): they may build on it.
open_terrain(Terrain) :- starting_terrain(riverwalkers, Terrain).
open_terrain(Terrain) :- unlocked(riverwalkers, Terrain).
at_home(Hex) :- mover(riverwalkers), terrain(Hex, Terrain), open_terrain(Terrain).
applies("tm/faction.riverwalkers", builds_on_unlocked(Hex, Terrain)) :-
    mover(riverwalkers), builds(Hex), terrain(Hex, Terrain), open_terrain(Terrain).
broken(("tm/faction.riverwalkers"; "tm/riverwalkers.unlock"), still_locked(Terrain)) :-
    mover(riverwalkers), builds(Hex), vacant(Hex), terrain(Hex, Terrain), locked(Terrain).
rests_on(key(players, riverwalkers, unlocked)) :-
    mover(riverwalkers), builds(Hex), terrain(Hex, Terrain), locked(Terrain).

% ---- Their shipping, and all that goes by ordinary adjacency ----

broken("tm/faction.riverwalkers", shipping_stays) :- mover(riverwalkers), does(advance(shipping)).
site_allows("riverwalkers-shipping") :- mover(riverwalkers), card_needed(_).
site_allows("riverwalkers-shipping") :- mover(riverwalkers), pass_points(_, shipping, _).
site_allows("riverwalkers-shipping") :- reward(_, riverwalkers, shipping, _).
site_allows("riverwalkers-adjacency") :- mover(riverwalkers), founds(_).
site_allows("riverwalkers-adjacency") :- offers(riverwalkers, _).
site_allows("riverwalkers-adjacency") :- mover(riverwalkers), offers(_, _).
site_allows("riverwalkers-adjacency") :- wins(area, area, riverwalkers, _).

%! rule tm/riverwalkers.unlock restriction
%! en Unlocking terrain: six of the Riverwalkers' priests lock the terrains other than their starting one. For each
%!    priest that they would gain, they either take one from their supply, or unlock a terrain for 1 coin, or 2 if it is
%!    an opponent's home terrain. Its priest then joins the supply.
%! cs Odemykání terénů: šest šamanů říčních poutníků zamyká všechny terény kromě startovního. Za každého šamana, kterého
%!    by získali, si buď vezmou jednoho ze zásoby, nebo odemknou terén za 1 minci, je-li domácím terénem soupeře, za 2.
%!    Šaman z něj pak přejde do zásoby.

% locked(Terrain): a priest of theirs lies on it.
locked(Terrain) :- starting_terrain(riverwalkers, _), cycle(Terrain, _), not open_terrain(Terrain).

% priest_aside(Faction, Place): one of the player's priests lies there, out of the supply.
priest_aside(riverwalkers, Terrain) :- locked(Terrain).

% ---- A priest is owed as a choice ----

% chooses_instead(Faction, Resource): the player does not gain this resource at once, but is owed a choice.
% The site asks even when nothing is left to unlock.
chooses_instead(riverwalkers, priests) :- locked(_).
chooses_instead(riverwalkers, priests) :- reading("site-automatic-phases").

priests_due(Count) :- reward(_, riverwalkers, priests, Count).
priests_due(Count) :- mover(riverwalkers), conversion(_, _, Count, priests), fair_conversion(_).
priests_due(Count) :-
    earns(riverwalkers, _, priests, _), Count = #sum { Each, Source : earns(riverwalkers, Source, priests, Each) }.
grants("tm/riverwalkers.unlock", riverwalkers, priest_or_terrain, Count) :-
    priests_due(Count), chooses_instead(riverwalkers, priests), not dropped(riverwalkers).
choice_name(priest_or_terrain, "unlock").

% In their turn, the turn waits for it. A priest of their action is settled before they convert (FAQ 1.8a).
holds_turn(priest_or_terrain).
may_precede_action(riverwalkers, priest_or_terrain).
action_unfinished :-
    mover(riverwalkers), owed(riverwalkers, priest_or_terrain, _), own_action_begun, not this_action(converted(_)).

% A priest of their income is settled before the round's first turn begins.
income_unsettled(Count) :- owed(riverwalkers, priest_or_terrain, Count), phase(actions), not this_turn(_).
broken("tm/riverwalkers.unlock", still_owed(riverwalkers, Count, priest_or_terrain)) :-
    income_unsettled(Count), begins_action.
broken("tm/riverwalkers.unlock", still_owed(riverwalkers, Count, priest_or_terrain)) :-
    income_unsettled(Count), converts(_).

% ---- The choice: unlock(Terrain | priest) ----

understood :- does(unlock(_)).
unlocks(What) :- does(unlock(What)), mover(riverwalkers), owed(riverwalkers, priest_or_terrain, _).
uses(riverwalkers, priest_or_terrain, 1) :- unlocks(_).
broken("tm/riverwalkers.unlock", no_priest_due) :- does(unlock(_)), mover(riverwalkers), not unlocks(_).
broken("tm/riverwalkers.unlock", never_unlocks(Faction)) :- does(unlock(_)), mover(Faction), Faction != riverwalkers.
rests_on(key(players, riverwalkers, unlocked)) :- unlocks(_).

% A terrain must be locked, and is paid for.
unlock_costs(Terrain, Coins) :-
    locked(Terrain), ground_kind(Terrain, Ground), in_force(Version), unlock_price(Version, Ground, Coins).
adds(unlocked(riverwalkers, Terrain)) :- unlocks(Terrain), locked(Terrain).
pays("tm/riverwalkers.unlock", riverwalkers, coins, Coins) :- unlocks(Terrain), unlock_costs(Terrain, Coins).
applies("tm/riverwalkers.unlock", unlocks(Terrain)) :- unlocks(Terrain), locked(Terrain).
applies("tm/riverwalkers.unlock", home_of(Terrain, Other)) :- unlocks(Terrain), opponents_home(Terrain, Other).
by_version :- unlocks(Terrain), locked(Terrain).
broken("tm/riverwalkers.unlock", not_locked(Terrain)) :- unlocks(Terrain), Terrain != priest, not locked(Terrain).

% A priest comes from the supply. With none there it is lost, which is a choice only if they can unlock nothing.
gains("tm/riverwalkers.unlock", riverwalkers, priests, 1) :- unlocks(priest).
too_dear(Terrain) :- unlock_costs(Terrain, Coins), stock(riverwalkers, coins, Held), Held < Coins.
asks_in_vain :- unlocks(priest), priests_lost(riverwalkers, _).
wastes_priest :- asks_in_vain, locked(Terrain), not too_dear(Terrain).
by_version :- asks_in_vain, too_dear(_).
disputed("site-open-questions", "tm/riverwalkers.unlock", supply_empty) :- wastes_priest.
unconfirmed("riverwalkers-empty-supply", empty_supply_unsettled) :- wastes_priest.

%! rule tm/stronghold.riverwalkers effect
%! en The Riverwalkers' stronghold: once, when it is built, they may place up to two of their bridges for nothing.
%! cs Pevnost říčních poutníků: jednou, při postavení, smějí zdarma postavit až dva své mosty.

stronghold_rule(riverwalkers, "tm/stronghold.riverwalkers").
