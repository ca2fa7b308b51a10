% The faults after which a fix looks for another hex, with the base game's survey of reach.

wrong_hex(Hex) :- fault((stays_for_good(Hex, _); only_by_river(Hex); starts_inland(Hex))).
wrong_hex(Hex) :- fault(still_locked(_)), failed(build(Hex)).
