% Other moves for Giants who name another terrain or another number of spades.

instead(2, transform(Hex, homeward, any)) :- fault(giants_go_home(Hex, _)), failed((transform(Hex, _, _); build(Hex))).
instead(1, transform(Hex, To, any)) :- fault(giants_price(_, _)), failed(transform(Hex, To, Using)), Using != any.

% A single cult-bonus spade is given up.
instead(1, waive(spades, 1)) :- fault(giants_price(_, 1)), phase(cult_bonus).
