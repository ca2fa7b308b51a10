% Moving up the cult tracks. advances(Rule, Cult, Steps) comes from priests, tiles and chosen steps.

%! rule tm/cult.top restriction
%! en The top of a cult: space 10 takes an unused town key and holds one player; steps that cannot be made are lost.
%! cs Vrchol kultu: desítka vyžaduje nepoužitý klíč a vejde se na ni jeden hráč; kroky, které nelze udělat, propadají.
%! rule tm/1.5a restriction
%! en A town for each 10: every cult in which you reach space 10 needs a founded town of its own.
%! cs Město za každou desítku: na každý kult, ve kterém chcete dojít na 10, potřebujete jedno založené město.

aims(Cult, From, From + Steps) :- advances(_, Cult, Steps), mover(F), cult(F, Cult, From).
wants_top(Cult) :- aims(Cult, From, To), cult_top(Top), From < Top, To >= Top.
top_holder(Cult, Other) :- wants_top(Cult), cult_top(Top), cult(Other, Cult, Top).
top_free(Cult) :- wants_top(Cult), not top_holder(Cult, _).

% A town gives its key as it is founded, before its tile is chosen.
free_keys(Keys) :-
    mover(F), cult_top(Top),
    Keys = #sum {
        Count * Each, Tile : town_tiles(F, Tile, Count), town_keys(Tile, Each);
        Count, owed : owed(F, town_tile, Count);
        Count, founded : towns_founded(Count);
        Each - 1, taken : does(town(Tile)), town_keys(Tile, Each);
        -1, Cult : cult(F, Cult, Top)
    }.
reaches_top(Cult) :- top_free(Cult), free_keys(Keys), #count { Each : top_free(Each) } <= Keys.
short_of_key(Cult) :- top_free(Cult), free_keys(Keys), Keys <= 0.
contested(Cult) :- top_free(Cult), not reaches_top(Cult), not short_of_key(Cult).

lands(Cult, From, To) :- aims(Cult, From, To), cult_top(Top), To < Top.
lands(Cult, From, Top) :- aims(Cult, From, _), cult_top(Top), reaches_top(Cult).
lands(Cult, From, Top - 1) :- aims(Cult, From, _), cult_top(Top), wants_top(Cult), not reaches_top(Cult).
lands(Cult, Top, Top) :- aims(Cult, Top, _), cult_top(Top).
sets(cult(F, Cult, To)) :- lands(Cult, _, To), mover(F).
steps_lost(Cult) :- aims(Cult, _, Aim), lands(Cult, _, To), To < Aim.

applies(Rule, climbs(F, Cult, From, To)) :- advances(Rule, Cult, _), lands(Cult, From, To), From < To, mover(F).
applies(("tm/1.5a"; "tm/cult.top"), key_used(F, Cult)) :- reaches_top(Cult), mover(F).
withheld(("tm/1.5a"; "tm/cult.top"), no_key(F, Cult)) :- short_of_key(Cult), mover(F).
withheld("tm/cult.top", top_held(Cult, Other)) :- top_holder(Cult, Other).
rests_on(key(players, F, towns)) :- short_of_key(_), mover(F).
rests_on(key(players, F, cults, Cult)) :- aims(Cult, _, _), mover(F).

%! say climbs(F, Cult, From, To)
%! en The {F} go from {From} to {To} in {Cult}.
%! cs {F} postupují v kultu {Cult:gen} ({From} → {To}).
%! say key_used(F, Cult)
%! en The {F} have an unused town key, which opens space 10 in {Cult+}.
%! cs {F} mají nepoužitý klíč od města, který otevírá desítku v kultu {Cult+:gen}.
%! say no_key(F, Cult)
%! en The {F} have no unused town key, so they stop on 9 in {Cult+}.
%! cs {F} nemají nepoužitý klíč od města, takže v kultu {Cult+:gen} končí na devítce.
%! say top_held(Cult, Other)
%! en The {Other} hold space 10 in {Cult}, so nobody else gets past 9.
%! cs Desítku v kultu {Cult:gen} drží {Other}, takže se nikdo jiný přes devítku nedostane.

% ---- More cults at the top than keys: the player picks, with `top` ----

grants("tm/cult.top", F, cult_top, Keys) :- contested(_), free_keys(Keys), mover(F).
adds(this_action(may_top(Cult))) :- contested(Cult).
withheld("tm/1.5a", too_few_keys(F, Keys, Cult)) :- contested(Cult), free_keys(Keys), mover(F).
unconfirmed("cult-top-choice", own_choice_of_top) :- contested(_).

understood :- does(top(_)).
picks_top(Cult) :- does(top(Cult)), this_action(may_top(Cult)), mover(F), owed(F, cult_top, _).
advances("tm/cult.top", Cult, 1) :- picks_top(Cult).
uses(F, cult_top, 1) :- picks_top(_), mover(F).
drops(this_action(may_top(Cult))) :- picks_top(Cult).
cannot_top(Cult) :- does(top(Cult)), not picks_top(Cult), mover(F), cult_top(Top), not cult(F, Cult, Top).
broken("tm/cult.top", cannot_top(F, Cult)) :- cannot_top(Cult), mover(F), not this_action(may_top(Cult)).
broken(("tm/1.5a"; "tm/cult.top"), no_key(F, Cult)) :- cannot_top(Cult), mover(F), this_action(may_top(Cult)).

%! say too_few_keys(F, Keys, Cult)
%! en The {F} could reach 10 in {Cult+}, but have {Keys*key}; they choose with `top`.
%! cs {F} míří na desítku v kultu {Cult+:gen}, ale mají jen {Keys*key:acc}; volí příkazem `top`.
%! say own_choice_of_top
%! en The FAQ does not say who picks the cult that reaches 10. The manual of terra.snellman.net gives the choice to
%!    the player.
%! cs FAQ neříká, kdo volí kult, který dojde na desítku. Návod terra.snellman.net dává volbu hráči.
%! say cannot_top(F, Cult)
%! en This move does not take the {F} to space 10 in {Cult}.
%! cs Tímto tahem se {F} na desítku v kultu {Cult:gen} nedostanou.

% ---- The site's own ways to the top ----

adds(this_turn(short_of_key(Cult))) :- short_of_key(Cult), own_action_begun, reading("site-late-key").
turns_on("site-late-key") :- short_of_key(_).
late_key(Cult) :- does(town(Tile)), this_turn(short_of_key(Cult)), not tile_steps(Tile, Cult, _).
advances("tm/cult.top", Cult, 1) :- late_key(Cult).
differs("site-late-key", "tm/1.10b", key_came_late(Cult)) :- late_key(Cult), reaches_top(Cult).

%! say key_came_late(Cult)
%! en The step to 10 in {Cult} was lost when its tile was resolved without a key; a later key does not bring it back.
%! cs Krok na desítku v kultu {Cult:gen} propadl, když se destička vyhodnotila bez klíče; pozdější klíč jej nevrací.

%! rule tm/cult.power effect
%! en Power from the cults: reaching or passing 3, 5, 7 and 10 gives 1, 2, 2 and 3 power.
%! cs Energie z kultů: dosažení či přejití polí 3, 5, 7 a 10 dává 1, 2, 2 a 3 energie.

gains("tm/cult.power", F, power, Total) :-
    lands(_, _, _), mover(F),
    Total = #sum { Power, Cult, Space : lands(Cult, From, To), cult_power(Space, Power), From < Space, Space <= To }.
