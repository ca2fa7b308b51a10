% The sentences for the details of a verdict: pieces.

%! say none_left(Player, Most, Piece)
%! en {Player} has all {Most*Piece} in use.
%! cs Hráč {Player} už používá všech {Most*Piece:acc}.

%! say no_own_token(Hex, Player)
%! en {Hex} holds no control token of {Player}.
%! cs Na poli {Hex} není žeton kontroly hráče {Player}.

%! say tokens_in_supply(Player)
%! en {Player} still has control tokens in the supply.
%! cs Hráč {Player} má ještě žetony kontroly v zásobě.

%! say nothing_to_place(Hex)
%! en A token is lifted only to be placed, and the one from {Hex+} is not.
%! cs Žeton se z mapy bere jen proto, aby byl umístěn, a ten z {Hex+} umístěn není.

%! say marker_to_lift(Player, Count)
%! en {Player} has no token left to mark an agenda, and lifts {Count*control_token} from the map (`lift HEX`).
%! cs Hráči {Player} nezbývá žeton k označení cíle, a tak vezme z mapy {Count*control_token:acc} (`lift POLE`).
