% Where terra.snellman.net departs from the FAQ or the rulebook. A log from the site has all of these on.

% disputed(Reading, Rule, Detail): the step breaks the rule, unless the reading is on.
broken(Rule, Detail) :- disputed(Reading, Rule, Detail), not reading(Reading).
turns_on(Reading) :- disputed(Reading, _, _).

% For `audit`: the reading has just changed a ruling.
differs(Reading, Rule, Detail) :- disputed(Reading, Rule, Detail), reading(Reading).

% unsettled(Rule, Key, Detail): no source allows or forbids the step, but the site refuses it.
depends(not_covered, Key, Detail) :- unsettled(_, Key, Detail).
broken(Rule, refused_by_site) :- unsettled(Rule, _, _), reading("site-open-questions").
turns_on("site-open-questions") :- unsettled(_, _, _).

% The official corrections hold, except in a site game that was set up without their option line.
correction("errata-cultist-power"; "strict-darkling-sh"; "strict-chaosmagician-sh"; "strict-leech").

% uncorrected(Option): this game is played without that correction.
uncorrected(Option) :- reading("site-option-lines"), correction(Option), not option(Option).

% taken_first(Reading, Command): under the reading, such commands of a row are played before its others, wherever they
% are written. The site takes the answers to offers of power first.
taken_first("site-convert-any-time", (leech; decline)).

%! group faq -site-convert-any-time -site-coins-to-vp -site-last-round-card -site-spades-on-receipt -site-any-top-up
%!    -site-unfinished-hexes -site-build-elsewhere -site-dig-after-building -site-past-home -site-giants-any-terrain
%!    -site-late-key -site-open-questions
%! en The FAQ's rulings. In a log, the site's way of running a game stays, so that the log can be followed.
%! cs Výklad podle FAQ. V záznamu hry zůstává způsob, jakým server hru vede, aby šlo záznam sledovat.

%! group site +site-convert-any-time +site-coins-to-vp +site-last-round-card +site-spades-on-receipt
%!    +site-any-top-up +site-unfinished-hexes +site-build-elsewhere +site-dig-after-building +site-past-home
%!    +site-giants-any-terrain +site-late-key +site-open-questions +site-automatic-phases +site-spades-any-order
%!    +site-step-back +site-chained-turns +site-option-lines
%! en Everything as on terra.snellman.net.
%! cs Vše jako na terra.snellman.net.

%! group bga +site-convert-any-time
%! en As on Board Game Arena, where its logs show a departure from the FAQ: converting between a building and its tile.
%! cs Jako na Board Game Arena, kde tamní záznamy ukazují odchylku od FAQ: konverze mezi stavbou a její destičkou.

%! reading site-convert-any-time
%! en The site accepts conversions between the parts of an action, and with an offer of power unanswered.
%! cs Server přijme konverzi i mezi částmi akce a také před odpovědí na nabídku energie.

%! reading site-coins-to-vp
%! en The site lets every faction turn coins into points during play.
%! cs Server dovolí každé rase měnit peníze na body už během hry.

%! reading site-last-round-card
%! en The site ignores a bonus card named when passing in the last round.
%! cs Server při pasování v posledním kole uvedený svitek ignoruje.

%! reading site-spades-on-receipt
%! en The site rewards a spade when it is received, even if it is never used.
%! cs Server odmění lopatu už při jejím získání, i když zůstane nepoužitá.

%! reading site-any-top-up
%! en The site lets bought spades join free ones in either direction.
%! cs Server dovolí přidat koupené lopaty k lopatám zdarma v libovolném směru.

%! reading site-unfinished-hexes
%! en The site lets the Halflings' three spades leave two hexes short of home terrain.
%! cs Server dovolí, aby tři lopaty půlčíků nechaly dvě pole mimo domácí terén.

%! reading site-build-elsewhere
%! en The site allows a dwelling on another hex, unless a transformed hex became home terrain.
%! cs Server dovolí postavit usedlost na jiném poli, pokud se žádné teraformované pole nestalo domácím.

%! reading site-dig-after-building
%! en The site takes a transformation written after the dwelling as made before it.
%! cs Server bere teraformaci zapsanou až po stavbě, jako by proběhla před ní.

%! reading site-past-home
%! en The site lets a second command dig a hex onward from home terrain, or back.
%! cs Server dovolí dalším příkazem pokračovat přes domácí terén nebo se vrátit.

%! reading site-giants-any-terrain
%! en The site lets the Giants make any terrain for their two spades.
%! cs Server dovolí obrům vytvořit za dvě lopaty libovolný terén.

%! reading site-late-key
%! en The site completes a step to space 10 when the key comes later in the same turn.
%! cs Server dokončí postup na desítku, když klíč přijde později v témže tahu.

%! reading site-open-questions
%! en Where no source gives a ruling, the site's own practice decides.
%! cs Kde žádný zdroj nerozhoduje, platí praxe serveru.

%! reading site-automatic-phases
%! en The site hands on the turn, pays cult bonuses and income, and scores the game, as soon as they are due.
%! cs Server předá tah, vyplatí bonusy z kultů a příjem a oboduje hru, jakmile na to přijde řada.

%! reading site-spades-any-order
%! en The site lets players use their cult-bonus spades in any order.
%! cs Server dovolí hráčům použít lopaty z bonusů z kultů v libovolném pořadí.

%! reading site-step-back
%! en The site lets a marker step back from 8 or 9, which is how players there choose the cult that reaches 10.
%! cs Server dovolí ustoupit v kultu z osmičky či devítky; hráči si tak vybírají, který kult dojde na desítku.

%! reading site-chained-turns
%! en The site lets the last player in a round write several turns in one row. There and in a double turn, the
%!    rewards of one action may be taken after the next.
%! cs Server dovolí poslednímu hráči v kole zapsat několik tahů do jednoho řádku. Tam i ve dvojitém tahu lze odměny za
%!    jednu akci vzít až po další.

%! reading site-option-lines
%! en On the site, a later correction of the rules holds only if the game has its option line.
%! cs Na serveru platí pozdější oprava pravidel jen tehdy, má-li hra příslušnou volbu.
