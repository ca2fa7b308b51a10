% The sentences for the details of a verdict: culture.

%! say too_many_tokens(Hex, Most)
%! en The card places {Most*control_token}, and the one on {Hex} is one more.
%! cs Karta umisťuje {Most*control_token:acc} a žeton na {Hex} už je navíc.

%! say may_place(Most)
%! en The card places up to {Most*control_token}.
%! cs Karta umisťuje až {Most*control_token:acc}.

%! say collects(Player, Thing, Hex)
%! en {Player} takes {Thing} from {Hex}.
%! cs Hráč {Player} si z pole {Hex} bere {Thing:acc}.

%! say nothing_to_collect(Hex)
%! en {Hex} has no resource to take.
%! cs Na poli {Hex} není žádná surovina.

%! say pictured(Hex, Terrain)
%! en The resource leaves {Hex} as hard as its terrain ({Terrain}).
%! cs Pole {Hex} má i se surovinou náročnost svého terénu ({Terrain}).

%! say natural_ground(Hex, Name, Level)
%! en {Hex} is the space of {Name}, so its difficulty is {Level}.
%! cs Na poli {Hex} leží přírodní div {Name}, a tak má náročnost {Level}.

%! say unreinforced(Hex)
%! en The token on {Hex} is unreinforced.
%! cs Žeton na {Hex} je neposílený.

%! say stays_reinforced(Hex)
%! en The token on {Hex} is moved, not placed, so it stays reinforced.
%! cs Žeton na {Hex} se přesouvá, nikoli umisťuje, a tak zůstává posílený.

%! say has_room_for_token(Hex)
%! en {Hex} holds no control token, barbarian, city or city-state.
%! cs Na poli {Hex} není žeton kontroly, barbaři, město ani městský stát.

%! say no_city_beside(Hex, Player)
%! en {Hex} is next to no city of {Player}.
%! cs Pole {Hex} nesousedí s žádným městem hráče {Player}.

%! say city_beside(Hex, City)
%! en {Hex} is next to the city on {City+}.
%! cs Pole {Hex} sousedí s městem na {City+}.

%! say anywhere(Hex)
%! en By the letter of the summary, {Hex} need not be next to a city.
%! cs Podle doslovného znění shrnutí nemusí pole {Hex} sousedit s městem.

%! say no_rival_token(Hex)
%! en {Hex} holds no rival control token.
%! cs Na poli {Hex} není soupeřův žeton kontroly.

%! say no_friend_within(Hex, Range)
%! en No friendly space is within {Range*step} of {Hex}.
%! cs Každé vlastní pole je od {Hex} dál než {Range*step:acc}.

%! say jungle_limit
%! en No source says whether Chichen Itza lifts the slot's limit on terrain.
%! cs Žádný zdroj neříká, zda div Chichen Itza ruší omezení terénu pozicí karty.

%! say not_two_of_one_rival
%! en These are not two tokens of one rival.
%! cs Nejsou to dva žetony jednoho soupeře.

%! say no_chain(Hex)
%! en {Hex} is not hills next to hills that have just been given a token.
%! cs Pole {Hex} nejsou kopce vedle kopců, na které byl právě umístěn žeton.
