%! rule civ/card.mass-production effect
%! en Mass Production: its attacks may cross water, and it also reinforces as many tokens as its slot less its attacks.
%! cs Mass Production (sériová výroba): útočí i přes vodu a navíc posílí tolik žetonů, kolik je její pozice bez počtu
%!    útoků.

reinforces_and_attacks("Mass Production").

% Its attacks count against the slot too, in whichever order they come. Its crossing of water is in facts/.
uses_up_slot(attacks) :- resolving(_, "Mass Production").
slot_used(Reinforced + Attacks + 1) :-
    attacks(_, _, _), resolving(_, "Mass Production"), count(reinforced, Reinforced),
    Attacks = #sum { Count : count(attacks, Count) }.
