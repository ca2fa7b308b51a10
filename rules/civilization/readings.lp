% Where the summary, read to the letter, and the official rules differ. Each reading below is off by default, and the
% group after it names the default.

%! group summary +D1-summary +D2-summary -D3-official -D4-official +D5-summary -D6-official +D7-summary +D8-summary
%!    +D14-summary
%! en The summary to the letter, in every disputed place.
%! cs Doslovné znění shrnutí ve všech sporných místech.

%! group official -D1-summary -D2-summary +D3-official +D4-official -D5-summary +D6-official -D7-summary -D8-summary
%!    -D14-summary
%! en The official rules in every disputed place.
%! cs Oficiální pravidla ve všech sporných místech.

%! reading D1-summary D1
%! en A control token may go anywhere on the map.
%! cs Žeton kontroly smí kamkoli na mapu.
%! group D1-official -D1-summary
%! en Each control token must touch a city of the player's.
%! cs Každý žeton kontroly musí sousedit s hráčovým městem.

%! reading D2-summary D2
%! en A city is mature when every neighbour holds a token of any colour; water does not count.
%! cs Město je vyspělé, když je na každém sousedním poli žeton jakékoli barvy; voda se nepočítá.
%! group D2-official -D2-summary
%! en A city is mature when every neighbour is water or holds its owner's token.
%! cs Město je vyspělé, když je na každém sousedním poli voda nebo žeton jeho vlastníka.

%! reading D3-official D3
%! en A city may also be built on the player's own control token, which goes back to them.
%! cs Město lze postavit i na vlastní žeton kontroly, který se hráči vrátí.
%! group D3-summary -D3-official
%! en A city needs a space that is empty or holds only a caravan.
%! cs Město potřebuje pole prázdné, nebo jen s karavanou.

%! reading D4-official D4
%! en A wonder goes only under a city of the player's that has none.
%! cs Div smí jen pod hráčovo město, které žádný nemá.
%! group D4-summary -D4-official
%! en A new wonder goes under any space of the player's, a captured one under any that has none.
%! cs Nový div smí pod kterékoli hráčovo pole, ukořistěný pod kterékoli bez divu.

%! reading D5-summary D5
%! en Control tokens and cities defend without a die.
%! cs Žetony kontroly a města se brání bez kostky.
%! group D5-official -D5-summary
%! en Every defender rolls a die.
%! cs Každý obránce hází kostkou.

%! reading D6-official D6
%! en A barbarian that turns a reinforced token over goes back to where it came from.
%! cs Barbaři, kteří otočí posílený žeton, se vracejí, odkud přišli.
%! group D6-summary -D6-official
%! en A barbarian that turns a reinforced token over leaves the map.
%! cs Barbaři, kteří otočí posílený žeton, jdou mimo mapu.

%! reading D7-summary D7
%! en The wonder of a beaten capital is the winner's even with no free place for it.
%! cs Div poraženého hlavního města patří vítězi, i když pro něj nemá volné místo.
%! group D7-official -D7-summary
%! en With no free place for it, the wonder of a beaten capital stays with the defender.
%! cs Nemá-li pro něj vítěz volné místo, zůstává div poraženého hlavního města obránci.

%! reading D8-summary D8
%! en Rival caravans block an attack and barbarians do not, and it may start from a space just captured.
%! cs Útoku brání soupeřovy karavany, barbaři ne, a smí vyjít i z právě dobytého pole.
%! group D8-official -D8-summary
%! en Barbarians block an attack and caravans do not, and it may not start from a space just captured.
%! cs Útoku brání barbaři, karavany ne, a nesmí vyjít z právě dobytého pole.

%! reading D14-summary D14
%! en A dial that goes past 24 stops on 15.
%! cs Ukazatel, který přejede pole 24, se zastaví na poli 15.
%! group D14-official -D14-summary
%! en Past 24 the count goes on from 15.
%! cs Za polem 24 se počítá dál od pole 15.

% ---- Where the official texts can be read two ways, or are said to have been corrected ----

%! reading back-to-shore
%! en A barbarian with only water between it and the map's edge turns on the water, and comes back to its own space.
%! cs Barbaři, které od okraje mapy dělí jen voda, se obrátí na vodě a vrátí se na své pole.

%! group errata +petra-erratum +maracana-erratum
%! en The two errata of the publisher that one source reports.
%! cs Obě vydavatelovy opravy, které uvádí jeden zdroj.

%! reading petra-erratum
%! en A barbarian that Petra stops goes the opposite way.
%! cs Barbaři, které zastaví div Petra, jdou opačným směrem.

%! reading maracana-erratum
%! en With Estadio do Maracana, the economy card comes before the other card.
%! cs S divem Estadio do Maracana se karta ekonomiky hraje před druhou kartou.
