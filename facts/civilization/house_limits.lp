% What house rules cannot do to this game. rules/civilization/house_rules.lp refuses it.

% indispensable(Rule): the game cannot be played without the rule, or it could be in more ways than one.
indispensable("civ/KULTURA.4"; "civ/KULTURA.5"; "civ/KULTURA.9"; "civ/PRUMYSL.7"; "civ/caravan.move").
indispensable("civ/VOJENSTVI.10"; "civ/VOJENSTVI.12"; "civ/VOJENSTVI.14"; "civ/VOJENSTVI.15"; "civ/VOJENSTVI.16").
indispensable("civ/VOJENSTVI.18"; "civ/VOJENSTVI.20"; "civ/victory.win").

% needs_number(Owner, Number): a card, or each focus card of a type, must show this number.
needs_number(culture, tokens).  needs_number(economy, (caravans; range)).  needs_number(industry, range).
needs_number(military, (attacks; range)).
needs_number(("Civil Service"; "Nationalism"; "Iron Working"; "Colossus"; "Big Ben"; "Kremlin"), extra).
needs_number(("Tomyris"; "Kabul"; "Carthage"), extra).
needs_number(("Mass Media"; "Great Lighthouse"; "Carthage"), range).
needs_number(("Nuclear Power"; "Nationalism"; "Machu Picchu"; "Venetian Arsenal"), slot).
needs_number(("Hanging Gardens"; "Hojo Tokimune"; "Kumasi"), difficulty).
needs_number(("Cleopatra"; "Mohenjo Daro"; "Brussels"; "Buenos Aires"), discount).
needs_number(("Pyramids"; "Porcelain Tower"; "Potala Palace"), cards).
needs_number("Urbanization", tokens).

% takes_number(Type, Number): a focus card of the type may show this number too.
takes_number(science, steps).  takes_number((economy; industry; military), water).
takes_number(industry, production).  takes_number(military, attack).
