%! rule civ/leader.teddy-roosevelt restriction
%! en Teddy Roosevelt (America): a natural wonder that he gains or uses goes on a focus card of his choice, and serves
%!    there as a trade token or as a resource.
%! cs Teddy Roosevelt (Amerika): získaný nebo použitý přírodní div dá na akční kartu dle své volby, kde slouží jako
%!    žeton zboží nebo jako surovina.

% It goes on a card only just after it was gained or used. trade_tokens.lp lets it be spent from there.
sets(natural_on(Player, Name, Type)) :- uses("Teddy Roosevelt", Name, Type), mover(Player).
adds(this_turn(handled(Name))) :- spends_kept_token(Name), natural_resource(Name, _).
drops(this_turn(handled(Name))) :- uses("Teddy Roosevelt", Name, _).
refuses("Teddy Roosevelt", not_just_handled(Name)) :- uses("Teddy Roosevelt", Name, _), not this_turn(handled(Name)).
helps("Teddy Roosevelt", as_written) :- spends_kept_token(Name), natural_resource(Name, _).
