% Transforming one hex: to what, which way round the cycle, and for how many spades.
% transform(Hex, Terrain | homeward, Spades | any); `build` transforms its hex too, if it must.

understood :- does(transform(_, _, _)).

% way(From, To, Direction, Steps)
way(From, To, Direction, Steps) :-
    cycle(From, Start), cycle(To, End), From != To, Length = #count { Each : cycle(Each, _) },
    Direction = (-1; 1), Steps = (Direction * (End - Start) + Length) \ Length.
short_way(From, To, Direction, Steps) :-
    way(From, To, Direction, Steps), way(From, To, -Direction, Other), Steps < Other.
longest_way(Steps) :- Steps = #max { Each : way(_, _, _, Each) }.

may_dig :- phase(actions).
may_dig :- phase(cult_bonus).
focus(Hex) :- does(transform(Hex, _, _)).
target(Hex) :- does(transform(Hex, _, _)), may_dig, not river(Hex), not occupied(Hex), not storming.
at_home(Hex) :- terrain(Hex, Terrain), mover(F), home(F, Terrain).

% asked(Hex, From, To, Spades | any)
asked(Hex, From, To, Using) :-
    does(transform(Hex, To, Using)), may_dig, vacant(Hex), terrain(Hex, From), To != homeward.
asked(Hex, From, Home, any) :-
    does(build(Hex)), phase(actions), not this_action(built(_)), held(_), vacant(Hex), terrain(Hex, From), mover(F),
    home(F, Home), From != Home.

% With no terrain named, the hex goes towards home as far as the spades take it.
stops_short(Hex, To) :-
    terrain(Hex, From), mover(F), home(F, Home), F != giants, short_way(From, Home, Direction, Steps), held(Held),
    Held < Steps, way(From, To, Direction, Held).
asked(Hex, From, To, Using) :-
    does(transform(Hex, homeward, Using)), vacant(Hex), terrain(Hex, From), stops_short(Hex, To).
asked(Hex, From, Home, Using) :-
    does(transform(Hex, homeward, Using)), may_dig, vacant(Hex), terrain(Hex, From), mover(F), home(F, Home),
    not stops_short(Hex, _).

%! rule tm/transform.target restriction
%! en What can be transformed: an empty land hex in reach, into a different terrain. It reserves nothing.
%! cs Co lze teraformovat: volné pole pevniny v dosahu, na jiný terén. Teraformace pole nijak nerezervuje.

broken("tm/transform.target", in_river(Hex)) :- does(transform(Hex, _, _)), river(Hex).
broken("tm/transform.target", occupied(Hex, Owner, Building)) :-
    does(transform(Hex, _, _)), building(Owner, Hex, Building).
broken("tm/transform.target", already(Hex, Terrain)) :- asked(Hex, Terrain, Terrain, Using), not too_many(Using).

%! say in_river(Hex)
%! en {Hex} is a river space.
%! cs {Hex} je pole řeky.
%! say occupied(Hex, Owner, Building)
%! en A {Building} of the {Owner} stands on {Hex}.
%! cs Na poli {Hex} stojí {Building} {Owner:gen}.
%! say already(Hex, Terrain)
%! en {Hex} is {Terrain} already.
%! cs Na poli {Hex} už {Terrain:is}.

%! rule tm/1.1b restriction
%! en Either way round the cycle: a hex may take up to six spades in one action, the long way too, but the
%!    direction may not change, and digging stops on reaching home terrain.
%! cs Po kruhu oběma směry: jedno pole smí v jedné akci dostat až šest lopat, i delší cestou, ale směr se nesmí
%!    měnit a na domácím terénu teraformace končí.

by_steps(Hex, From, To, Using) :- asked(Hex, From, To, Using), mover(F), F != giants, not storming.
crosses_home(Hex, Direction) :-
    by_steps(Hex, From, To, _), mover(F), home(F, Home), way(From, To, Direction, Steps),
    way(From, Home, Direction, Fewer), Fewer < Steps.

% Unless `using` says otherwise, the long way is meant if it takes just the spades in hand, or if the short
% one would cross home terrain and the spades suffice.
goes_long(Hex) :-
    by_steps(Hex, From, To, any), short_way(From, To, Direction, _), way(From, To, -Direction, Steps), held(Steps),
    not crosses_home(Hex, -Direction).
goes_long(Hex) :-
    by_steps(Hex, From, To, any), short_way(From, To, Direction, _), crosses_home(Hex, Direction),
    way(From, To, -Direction, Steps), held(Held), Held >= Steps.
route(Hex, Direction, Steps) :- by_steps(Hex, From, To, any), short_way(From, To, Direction, Steps), not goes_long(Hex).
route(Hex, -Direction, Steps) :-
    by_steps(Hex, From, To, any), goes_long(Hex), short_way(From, To, Direction, _), way(From, To, -Direction, Steps).
route(Hex, Direction, Steps) :- by_steps(Hex, From, To, Steps), way(From, To, Direction, Steps).

% digs(Hex, To, Steps): the transformation that is made; the sign of Steps is the direction.
digs(Hex, To, Direction * Steps) :- by_steps(Hex, _, To, _), route(Hex, Direction, Steps).
spends(Steps) :- route(_, _, Steps).

too_many(Using) :- asked(_, _, _, Using), Using != any, longest_way(Most), Using > Most.
beyond_limit(Hex, Using) :- asked(Hex, _, _, Using), too_many(Using).
beyond_limit(Hex, |Steps|) :- digs(Hex, _, _), dug_in_all(Hex, _, Steps), longest_way(Most), |Steps| > Most.
broken("tm/1.1b", over_six(Hex, Count, Most)) :- beyond_limit(Hex, Count), longest_way(Most).
broken("tm/1.1b", crosses_home(From, To, Home, Other)) :-
    by_steps(Hex, From, To, _), route(Hex, Direction, _), crosses_home(Hex, Direction), mover(F), home(F, Home),
    way(From, To, -Direction, Other).
turns_back(Hex) :- digs(Hex, _, Steps), dug_before(Hex, _, Earlier), Steps * Earlier < 0.
disputed("site-past-home", "tm/1.1b", reverses(Hex)) :- turns_back(Hex).
disputed("site-past-home", "tm/1.1b", past_home(Hex)) :- digs(Hex, _, _), dug_before(Hex, _, _), at_home(Hex).
applies("tm/1.1b", long_way(Hex, From, To, Steps)) :-
    by_steps(Hex, From, To, _), route(Hex, Direction, Steps), not short_way(From, To, Direction, Steps).
applies("tm/1.1b", same_direction(Hex)) :- digs(Hex, _, _), dug_before(Hex, _, _), not turns_back(Hex).

%! say over_six(Hex, Count, Most)
%! en {Hex} would take {Count*spades}; one action allows at most {Most}.
%! cs Pole {Hex} by dostalo {Count*spades:acc}; v jedné akci jich smí být nejvýše {Most}.
%! say crosses_home(From, To, Home, Other)
%! en This way from {From} to {To} leads through {Home}, the home terrain, where digging must stop. The other
%!    way takes {Other*spades}.
%! cs Tato cesta z {From:gen} na {To:acc} vede přes {Home:acc}, tedy domácí terén, kde teraformace musí skončit.
%!    Opačná cesta stojí {Other*spades:acc}.
%! say reverses(Hex)
%! en The digging on {Hex} would change direction.
%! cs Teraformace pole {Hex} by změnila směr.
%! say past_home(Hex)
%! en {Hex} has become home terrain in this action, and the digging must stop there.
%! cs Pole {Hex} se v této akci stalo domácím terénem, a tím jeho teraformace končí.
%! say long_way(Hex, From, To, Steps)
%! en {Hex} goes the long way from {From} to {To}, for {Steps*spades}.
%! cs Pole {Hex} se mění delší cestou z {From:gen} na {To:acc}, za {Steps*spades:acc}.
%! say same_direction(Hex)
%! en The digging on {Hex} keeps its direction.
%! cs Teraformace pole {Hex} pokračuje stejným směrem.

%! rule tm/1.1c restriction
%! en Digging away home terrain: it is allowed, by up to six steps, but only if the hex was home terrain when
%!    the turn began.
%! cs Teraformace domácího terénu: je dovolena, nejvýše o šest kroků, ale jen pokud bylo pole domácím terénem
%!    už na začátku tahu.

leaves_home(Hex) :- digs(Hex, _, _), at_home(Hex).
adds(this_turn(made_home(Hex))) :- digs(Hex, Home, _), mover(F), home(F, Home), phase(actions).
newly_home(Hex) :- leaves_home(Hex), this_turn(made_home(Hex)), not chained_turn.
newly_home(Hex) :- leaves_home(Hex), dug_before(Hex, _, _).
disputed("site-past-home", "tm/1.1c", newly_home(Hex)) :- newly_home(Hex).
applies("tm/1.1c", was_home(Hex)) :- leaves_home(Hex), not newly_home(Hex), not mover(giants).
broken("tm/1.1c", over_six(Hex, Count, Most)) :- beyond_limit(Hex, Count), longest_way(Most), at_home(Hex).
broken("tm/1.1c", over_six(Hex, Count, Most)) :- beyond_limit(Hex, Count), longest_way(Most), dug_before(Hex, _, _).

%! say newly_home(Hex)
%! en {Hex} was not home terrain when the turn began, so it cannot be dug away now.
%! cs Pole {Hex} nebylo na začátku tahu domácím terénem, takže je teď nelze teraformovat dál.
%! say was_home(Hex)
%! en {Hex} was home terrain when the turn began, so it may be transformed.
%! cs Pole {Hex} bylo domácím terénem už na začátku tahu, takže se smí teraformovat.

% ---- The price ----

lacks_spades(lacks_spades(Hex, From, To, Count, Held)) :-
    asked(Hex, From, To, _), spends(Count), in_hand(Held), Count > Held, not route_barred(Hex).
route_barred(Hex) :- route(Hex, Direction, _), crosses_home(Hex, Direction).
broken("tm/transform.cost", Detail) :- lacks_spades(Detail).
no_way(From, To, Using) :- by_steps(Hex, From, To, Using), From != To, not route(Hex, _, _), not too_many(Using).
broken("tm/transform.cost", no_such_way(From, To, Using)) :- no_way(From, To, Using).
% More spades than the short way takes could only be used by turning back.
broken("tm/1.1b", no_such_way(From, To, Using)) :-
    no_way(From, To, Using), short_way(From, To, _, Steps), Using > Steps.
applies("tm/transform.cost", transforms(Hex, From, To, Count)) :- asked(Hex, From, To, _), spends(Count).

%! say lacks_spades(Hex, From, To, Count, Held)
%! en Turning {Hex} from {From} into {To} takes {Count*spades}, and the player has {Held}.
%! cs Změna pole {Hex} z {From:gen} na {To:acc} stojí {Count*spades:acc}, ale hráč má {Held}.
%! say no_such_way(From, To, Using)
%! en Neither way from {From} to {To} takes {Using*spades}.
%! cs Žádná z obou cest z {From:gen} na {To:acc} nestojí {Using*spades:acc}.
%! say transforms(Hex, From, To, Count)
%! en {Hex} turns from {From} into {To} for {Count*spades}.
%! cs Pole {Hex} se mění z {From:gen} na {To:acc} za {Count*spades:acc}.

% ---- The result ----

drops(changed(Hex, Old)) :- digs(Hex, _, _), changed(Hex, Old).
adds(changed(Hex, To)) :- digs(Hex, To, _), not printed(Hex, To), not does(build(Hex)).

%! rule tm/faction.giants restriction
%! en Giants: any other terrain becomes wasteland for exactly two spades; a single spade is of no use to them.
%! cs Obři: každý jiný terén mění na pustinu přesně za dvě lopaty; jediná lopata jim k ničemu není.
%! rule tm/2.6a restriction specific
%! en The Giants have one transformation: two spades turn another terrain into their own. They cannot dig away
%!    home terrain, or make any other.
%! cs Obři mají jedinou teraformaci: dvěma lopatami změní cizí terén na domácí. Domácí terén teraformovat
%!    nemohou a jiný vytvořit také ne.

giants_dig(Hex, To, Using) :- mover(giants), asked(Hex, From, To, Using), From != To.
digs(Hex, To, Price) :- giants_dig(Hex, To, _), ability(giants, transform, spades, Price).
spends(Price) :- giants_dig(_, _, _), ability(giants, transform, spades, Price).
disputed("site-giants-any-terrain", ("tm/2.6a"; "tm/faction.giants"), giants_go_home(Hex, To)) :-
    giants_dig(Hex, To, _), not home(giants, To).
giants_miscount(Using) :- giants_dig(_, _, Using), Using != any, not ability(giants, transform, spades, Using).
giants_miscount(Held) :- mover(giants), lacks_spades(_), in_hand(Held).
giants_miscount(Steps + Left) :- mover(giants), surplus(Left), dug(_, _, Steps).
broken(("tm/2.6a"; "tm/faction.giants"), already(Hex, Home)) :- mover(giants), asked(Hex, Home, Home, _).
broken(("tm/2.6a"; "tm/faction.giants"), giants_price(Price, Count)) :-
    giants_miscount(Count), ability(giants, transform, spades, Price).
applies(("tm/2.6a"; "tm/faction.giants"), giants_transform(Hex, Price)) :-
    giants_dig(Hex, To, _), home(giants, To), spends(Price).
applies("tm/2.6a", giants_price(Price, Left)) :-
    loses_spades(giants, Left), ability(giants, transform, spades, Price), Left < Price.

%! say giants_go_home(Hex, To)
%! en The Giants cannot turn {Hex} into {To}: they only turn other terrain into wasteland.
%! cs Obři nemohou změnit pole {Hex} na {To:acc}: mění jen cizí terén na pustinu.
%! say giants_price(Price, Count)
%! en A transformation takes the Giants exactly {Price*spades}, not {Count}.
%! cs Obři potřebují na teraformaci přesně {Price*spades:acc}, ne {Count}.
%! say giants_transform(Hex, Price)
%! en The Giants turn {Hex} into wasteland for {Price*spades}, whatever it was.
%! cs Obři mění pole {Hex} na pustinu za {Price*spades:acc}, ať na něm bylo cokoli.
