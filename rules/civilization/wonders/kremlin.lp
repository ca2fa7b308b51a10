%! rule civ/wonder.kremlin effect
%! en Kremlin: +4 in attack on a rival who has fewer reinforced tokens on the map than its owner.
%! cs Kremlin (Kreml): +4 k útoku na soupeře, který má na mapě méně posílených žetonů než vlastník divu.

% Once, if the attacker has more reinforced tokens.
bonus_times(attack, "Kremlin", 1) :-
    side(attack, Player), wonder(Player, "Kremlin", _), side(defence, Rival),
    #sum { 1, Hex : piece(Hex, Player, reinforced); -1, Hex : piece(Hex, Rival, reinforced) } > 0.
considered("Kremlin") :- side(_, Player), wonder(Player, "Kremlin", _).
