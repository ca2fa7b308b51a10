% The sentences about paying, converting, rewards and the two tracks.

%! say no_priest_to_buy(Faction)
%! en The {Faction} have too few priest pieces left in the supply for this conversion.
%! cs {Faction} nemají v zásobě pro tuto konverzi dost figurek šamanů.

%! say no_rate(Faction, Give, Get)
%! en The {Faction} cannot turn {Give:plural} into {Get:plural}.
%! cs {Faction} nemohou měnit {Give:plural} na {Get:plural}.

%! say wrong_rate(Got, Get, Price, Give, Given)
%! en The price of {Got*Get} is {Price*Give}, not {Given}.
%! cs Za {Got*Get:acc} je třeba dát {Price*Give:acc}, ne {Given}.

%! say points_at_end_only
%! en Coins become points only in final scoring.
%! cs Peníze se na body mění až při závěrečném bodování.

%! say converts_out_of_turn(Faction)
%! en The {Faction} may convert only in their own turn, or in final scoring.
%! cs {Faction} smějí konvertovat jen ve svém tahu nebo při závěrečném bodování.

%! say converts_inside_action(Give)
%! en The conversion of {Give:plural} falls in the middle of the action; it must come before or after it.
%! cs Hráč mění {Give:plural} uprostřed akce; smí to jen před ní nebo po ní.

%! say converts_before_answering(Faction)
%! en The {Faction} must answer the offer of power first: it is part of the builder's turn, when they cannot convert.
%! cs {Faction} musí nejdřív odpovědět na nabídku energie: patří k tahu stavitele, kdy konvertovat nesmějí.

%! say converts_in_time(Faction)
%! en The {Faction} convert in their own turn, outside the action.
%! cs {Faction} konvertují ve svém tahu, mimo akci.

%! say overflow_not_saved
%! en Power cannot be converted while it is being gained, so what does not fit is not saved.
%! cs Energii nelze měnit během jejího zisku, takže tu, která se nevejde, nelze zachránit.

%! say converts_at_end
%! en Conversions are allowed in final scoring.
%! cs Při závěrečném bodování se konvertovat smí.

%! say alchemists_timing
%! en The FAQ does not say when the Alchemists may trade points and coins. By the publisher's text it is legal
%!    at any time; terra.snellman.net allows it in their own turn only.
%! cs FAQ neříká, kdy smějí alchymisté měnit body a peníze. Podle textu vydavatele kdykoli;
%!    terra.snellman.net to dovoluje jen v jejich tahu.

%! say still_owed(Faction, Count, What)
%! en The {Faction} still have {Count*What} to take.
%! cs {Faction} si ještě mohou vzít {Count*What:acc}.

%! say waives(Faction, Count, What)
%! en The {Faction} leave {Count*What} unused.
%! cs {Faction} nechávají propadnout {Count*What:acc}.

%! say nothing_to_waive(Faction, Count, What)
%! en The {Faction} do not have {Count*What} to give up.
%! cs {Faction} nemají {Count*What:acc} k zahození.

%! say cannot_pay(Faction, Paid, Resource, Held)
%! en This costs {Paid*Resource}, and the {Faction} have {Held}.
%! cs Stojí to {Paid*Resource:acc}, ale {Faction} mají {Held}.

%! say can_pay(Faction, Paid, Resource)
%! en The {Faction} can pay {Paid*Resource+}.
%! cs {Faction} mohou zaplatit {Paid*Resource+:acc}.

%! say more_than_exist(Faction, Paid, Resource, Most)
%! en This takes {Paid*Resource}, and the {Faction} cannot have more than {Most} by now.
%! cs Vyžaduje to {Paid*Resource:acc}, ale {Faction} teď mohou mít nejvýše {Most}.

%! say priests_lost(Faction, Lost)
%! en The {Faction} have no more priest pieces, and lose {Lost*priests}.
%! cs {Faction} už nemají další figurky šamanů, a tak přicházejí o {Lost*priests:acc}.

%! say none_left(Faction, Pieces, Piece)
%! en The {Faction} have {Pieces*Piece} on the map, and no such piece is left.
%! cs {Faction} už mají na mapě {Pieces*Piece:acc} a další takový dílek nezbývá.

%! say free_shipping(Faction, Level)
%! en The shipping of the {Faction} rises to {Level}, free of charge.
%! cs Plavba {Faction:gen} se zdarma zvyšuje na {Level}.

%! say track_ends(Faction, Track, Level)
%! en The {Faction} have {Track} {Level}, the last level on their board.
%! cs {Faction} mají {Track:acc} na stupni {Level}, a ten je na jejich desce poslední.

%! say no_track(Faction, Track)
%! en The {Faction} have no {Track} track.
%! cs {Faction} nemohou {Track:acc} zlepšovat.

%! say priests_unknown(Faction, Most)
%! en The conversion is legal only if the {Faction} hold at most {Most*priests}, as the pieces run out.
%! cs Konverze je povolená jen tehdy, když {Faction} mají nejvýše {Most*priests:acc}; jinak nezbývají figurky.
