% card_rule(Card, Rule): the rule that words a card's ability.

card_rule("Drama and Poetry", "civ/card.drama-and-poetry").
card_rule("Civil Service", "civ/card.civil-service").
card_rule("Mass Media", "civ/card.mass-media").
card_rule("Mathematics", "civ/card.mathematics").
card_rule("Replaceable Parts", "civ/card.replaceable-parts").
card_rule("Nuclear Power", "civ/card.nuclear-power").
card_rule("Currency", "civ/card.currency").
card_rule("Steam Power", "civ/card.steam-power").
card_rule("Capitalism", "civ/card.capitalism").
card_rule("Animal Husbandry", "civ/card.animal-husbandry").
card_rule("Nationalism", "civ/card.nationalism").
card_rule("Urbanization", "civ/card.urbanization").
card_rule("Iron Working", "civ/card.iron-working").
card_rule("Mass Production", "civ/card.mass-production").
card_rule("Flight", "civ/card.flight").

card_rule("Stonehenge", "civ/wonder.stonehenge").
card_rule("Hanging Gardens", "civ/wonder.hanging-gardens").
card_rule("Forbidden City", "civ/wonder.forbidden-city").
card_rule("Chichen Itza", "civ/wonder.chichen-itza").
card_rule("Sydney Opera House", "civ/wonder.sydney-opera-house").
card_rule("Eiffel Tower", "civ/wonder.eiffel-tower").
card_rule("Colossus", "civ/wonder.colossus").
card_rule("Great Lighthouse", "civ/wonder.great-lighthouse").
card_rule("Great Zimbabwe", "civ/wonder.great-zimbabwe").
card_rule("Machu Picchu", "civ/wonder.machu-picchu").
card_rule("Big Ben", "civ/wonder.big-ben").
card_rule("Estadio do Maracana", "civ/wonder.estadio-do-maracana").
card_rule("Petra", "civ/wonder.petra").
card_rule("Venetian Arsenal", "civ/wonder.venetian-arsenal").
card_rule("Pentagon", "civ/wonder.pentagon").
card_rule("Oracle", "civ/wonder.oracle").
card_rule("Pyramids", "civ/wonder.pyramids").
card_rule("Porcelain Tower", "civ/wonder.porcelain-tower").
card_rule("Potala Palace", "civ/wonder.potala-palace").
card_rule("Oxford University", "civ/wonder.oxford-university").
card_rule("Kremlin", "civ/wonder.kremlin").
card_rule(("Terracotta Army"; "Alhambra"; "Ruhr Valley"), "civ/wonder.combat").

card_rule("Trajan", "civ/leader.trajan").
card_rule("Cleopatra", "civ/leader.cleopatra").
card_rule("Montezuma", "civ/leader.montezuma").
card_rule("Teddy Roosevelt", "civ/leader.teddy-roosevelt").
card_rule("Gilgamesh", "civ/leader.gilgamesh").
card_rule("Tomyris", "civ/leader.tomyris").
card_rule("Hojo Tokimune", "civ/leader.hojo-tokimune").
card_rule("Catherine de Medici", "civ/leader.catherine-de-medici").

card_rule("Kumasi", "civ/city-state.kumasi").
card_rule("Mohenjo Daro", "civ/city-state.mohenjo-daro").
card_rule("Seoul", "civ/city-state.seoul").
card_rule("Geneva", "civ/city-state.geneva").
card_rule("Brussels", "civ/city-state.brussels").
card_rule("Buenos Aires", "civ/city-state.buenos-aires").
card_rule("Kabul", "civ/city-state.kabul").
card_rule("Carthage", "civ/city-state.carthage").

card_rule("Joint War", "civ/diplomacy.joint-war").
card_rule("Defensive Pact", "civ/diplomacy.defensive-pact").
card_rule("Open Borders", "civ/diplomacy.open-borders").
card_rule("Embassy", "civ/diplomacy.embassy").

% type_rule(Type, Rule): the rule that says what the focus cards of a type do.
type_rule(culture, "civ/KULTURA.1").  type_rule(science, "civ/VEDA.1").  type_rule(economy, "civ/EKONOMIKA.1").
type_rule(industry, "civ/PRUMYSL.1").  type_rule(military, "civ/VOJENSTVI.2").
