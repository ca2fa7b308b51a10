% The sentences for the details of a verdict: military.

%! say one_or_the_other(Card)
%! en {Card} reinforces or attacks, not both.
%! cs Karta {Card} buď posiluje, nebo útočí, ne obojí.

%! say no_attack_left(Card, Most)
%! en {Card} makes {Most*attack}, and no more.
%! cs Karta {Card} dovoluje nejvýše {Most*attack:acc}.

%! say reinforcing_order
%! en No source says whether this card reinforces after its attacks, and so whether it can reinforce a token just won.
%! cs Žádný zdroj neříká, zda tato karta posiluje až po útocích, a tedy zda smí posílit právě získaný žeton.

%! say military_numbers(Card)
%! en The range and attack value of {Card} come from one source. Check your card (`overrides` changes them).
%! cs Dosah a útočná síla karty {Card} pocházejí z jediného zdroje. Ověřte je na své kartě (`úpravy` je změní).

%! say too_many_reinforced(Needed)
%! en So many reinforcements take slot {Needed}, and the card is in a lower one.
%! cs Tolik posílení vyžaduje pozici {Needed}, ale karta je na nižší.

%! say reinforces(Hex)
%! en The card can reinforce the token on {Hex}.
%! cs Žeton na {Hex} lze touto kartou posílit.

%! say no_target(Hex)
%! en {Hex} holds no such target of an attack.
%! cs Na poli {Hex} takový cíl útoku není.

%! say just_captured(Hex)
%! en {Hex} was captured this turn, so no attack starts there.
%! cs Pole {Hex} bylo dobyto v tomto tahu, a tak z něj nelze útočit.

%! say range_undefined
%! en The target is beyond the card's range but within its slot, and the summary does not say which of them counts.
%! cs Cíl je dál než dosah karty, ale ne dál než její pozice, a shrnutí neříká, co z toho platí.

%! say besieged_capital
%! en No source says whether a capital with a barbarian on it can be attacked.
%! cs Žádný zdroj neříká, zda lze útočit na hlavní město, na kterém stojí barbaři.

%! say flown(Hex)
%! en Flight counts the way over {Hex+}.
%! cs S kartou Flight se cesta počítá i přes {Hex+}.

%! say flight_unsettled
%! en No source lists exactly what Flight may be counted over.
%! cs Žádný zdroj přesně nevyjmenovává, přes co se dosah karty Flight smí počítat.

%! say pentagon_obstacles
%! en No open way was found, and no source says whether obstacles stop an attack with the Pentagon.
%! cs Volná cesta se nenašla a žádný zdroj neříká, zda překážky brání i útoku s divem Pentagon.
