% The sentences for the details of a verdict: repairs.

%! say with_slot(Card, Slot)
%! en with {Card} in slot {Slot}
%! cs s kartou {Card} na pozici {Slot}

%! say with_trade(Count, Type)
%! en with {Count*trade} on the {Type} card
%! cs kdyby měl hráč na kartě {Type:gen} {Count*trade:acc}

%! say with_resource(Resource, Count)
%! en with {Resource} ({Count})
%! cs kdyby měl hráč {Resource:acc} ({Count})

%! say with_turn(Player)
%! en on the turn of {Player}
%! cs v tahu hráče {Player}

%! say without(What, Hex)
%! en without the {What} on {Hex}
%! cs bez {What:gen} na {Hex}

%! say with_token(Hex)
%! en with a token of one's own on {Hex}
%! cs s vlastním žetonem na {Hex}
