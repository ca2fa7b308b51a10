% The Acolytes. volcanoes.lp says how they transform.

%! rule tm/faction.acolytes restriction
%! en Acolytes: a volcano costs them 3 steps down one cult, or 4 on an opponent's home terrain. Going down costs no
%!    power and frees space 10, and going up again gives power again. For each spade they take a step in any cult.
%! cs Akolyté: sopka je stojí 3 kroky dolů v jednom kultu, na domácím terénu soupeře 4. Sestup nestojí energii a uvolní
%!    desítku; při novém postupu energii dostanou znovu. Za každou lopatu postoupí o krok v libovolném kultu.

% The steps are owed as a part of the action, once the hex is named. Some cult must have them.
choice_name(cult_payment, "cult-payment").
part_of_action(cult_payment).
steps_due(Price) :- erupts(_, Ground), mover(acolytes), volcano_price(acolytes, Ground, Price).
grants("tm/faction.acolytes", acolytes, cult_payment, Price) :- steps_due(Price).
high_enough :- steps_due(Price), cult(acolytes, _, Space), Space >= Price.
broken("tm/faction.acolytes", no_cult_high_enough(Price)) :- steps_due(Price), not high_enough.
rests_on(key(players, acolytes, cults, Cult)) :- steps_due(_), cult_track(Cult).

% ---- Paying: step_back(Cult, Count) ----

% pays_with_steps: the mover steps back in a cult in order to pay for something.
pays_with_steps :- does(step_back(_, _)), mover(acolytes), owed(acolytes, cult_payment, _).
descends(Cult, From, From - Count) :- pays_with_steps, does(step_back(Cult, Count)), cult(acolytes, Cult, From).
sets(cult(acolytes, Cult, To)) :- descends(Cult, _, To).
lapses(acolytes, cult_payment) :- pays_with_steps.
applies("tm/faction.acolytes", descends(Cult, From, To)) :- descends(Cult, From, To).

% The key of a 10 that they leave is free again, as cults.lp counts a key for each 10.
site_allows("acolytes-key") :- descends(_, Top, _), cult_top(Top).

% They pay the whole price in one cult that is high enough, and before they take a town tile.
broken("tm/faction.acolytes", steps_in_one_cult(Price, Count)) :-
    pays_with_steps, does(step_back(_, Count)), owed(acolytes, cult_payment, Price), Count != Price.
broken("tm/faction.acolytes", cult_too_low(Cult, From, From - To)) :- descends(Cult, From, To), To < 0.
broken("tm/faction.acolytes", payment_comes_first(Price)) :-
    does((town(_); step(_, _))), mover(acolytes), owed(acolytes, cult_payment, Price).

% ---- Spades ----

grants("tm/faction.acolytes", acolytes, cult_step, Count * Steps) :-
    exchanges_spades(acolytes, Count), ability(acolytes, spade, cult_step, Steps), not dropped(acolytes).

%! rule tm/stronghold.acolytes effect
%! en The Acolytes' stronghold: each priest that they send to a cult gives one more step, even one that goes back to
%!    the supply.
%! cs Pevnost akolytů: každý šaman vyslaný do kultu jim dá o krok víc, i ten, který se vrací do zásoby.

% extra_steps(Steps): the mover's priest gives so many more steps than usual.
extra_steps(Steps) :-
    sent(_, _), mover(acolytes), has_stronghold(acolytes), ability(acolytes, priest_sent, cult_step, Steps),
    not switched_off("tm/stronghold.acolytes").
advances("tm/cult.priest", Cult, Steps + More) :- sent(Cult, Steps), extra_steps(More).
applies("tm/stronghold.acolytes", priest_goes_further(More)) :- extra_steps(More).
withheld("tm/stronghold.acolytes", priest_needs_stronghold) :-
    sent(_, _), mover(acolytes), not has_stronghold(acolytes).
