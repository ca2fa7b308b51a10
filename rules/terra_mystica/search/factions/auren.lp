% The steps of the Auren's stronghold, all in one cult.

reward_option(4, auren_step, (step(Cult, Count),)) :- choosing(auren_step, Count), cult_track(Cult).
