% The Yetis. ice.lp says how they transform.

%! rule tm/faction.yetis effect
%! en Yetis: each power action costs them 1 power less. Their stronghold and sanctuary have a power value of 4, for
%!    towns and for the power that they are offered.
%! cs Yettiové: každá akce za energii je stojí o 1 energii méně. Jejich pevnost a chrám mají hodnotu 4, pro města i pro
%!    energii, která se jim nabízí.

yetis_price(Action, Power - Less) :-
    does(action(Action)), mover(yetis), power_action(Action, Power), power_discount(yetis, Less).
pays("tm/action.power", yetis, power, Price) :- yetis_price(_, Price).
applies("tm/faction.yetis", yetis_pay(Action, Price)) :- yetis_price(Action, Price).

building_value(yetis, Building, Value) :- own_power_value(yetis, Building, Value).
applies("tm/faction.yetis", yetis_worth(Building, Value)) :-
    offers(yetis, _), beside(_, yetis, _, Building), own_power_value(yetis, Building, Value).
applies("tm/faction.yetis", yetis_worth(Building, Value)) :-
    mover(yetis), group(after, Start, Hex), not grows(Start), stands(after, Hex, Building),
    own_power_value(yetis, Building, Value).

%! rule tm/stronghold.yetis restriction specific
%! en The Yetis' stronghold: they may take a power action that has been taken, any number of times. One that they take
%!    first is still closed to the others.
%! cs Pevnost yettiů: smějí využít i akci za energii, která už je obsazená, a to kolikrát chtějí. Využijí-li volnou,
%!    ostatním se uzavře jako obvykle.

% may_repeat_action: the mover may take a power action that has been taken.
may_repeat_action :- mover(yetis), has_stronghold(yetis), not switched_off("tm/stronghold.yetis").
applies("tm/stronghold.yetis", yetis_repeat(Action)) :- does(action(Action)), taken(Action), may_repeat_action.
broken("tm/stronghold.yetis", yetis_need_stronghold) :- yetis_price(Action, _), taken(Action), not may_repeat_action.
site_allows("yetis-close-action") :- yetis_price(Action, _), may_repeat_action, not taken(Action).
