game: civilization
map: [grassland hills forest hills, grassland water hills grassland]
map-complete: false
resources: {}
natural-wonders: {}
city-states: {}
barbarians: []
spawn-points: []
defeated-barbarians: []
unowned-wonders: {}
agendas: []
readings: []
players:
  red:
    capital: A1
    cities: []
    tokens: []
    reinforced: []
    caravans: []
    focus-row: [military, science, economy, culture, industry]
    trade: {culture: 0, science: 0, economy: 0, industry: 0, military: 2}
    resources: {diamond: 0, marble: 0, mercury: 0, oil: 0}
    natural-wonders: []
    wonders: {}
    diplomacy: []
    tech: 0
    leader: null
    agendas: []
    used: []
    pending: {}
    overrides: {}
  blue:
    capital: null
    cities: [A3]
    tokens: []
    reinforced: [A4]
    caravans: []
    focus-row: ['?', '?', '?', '?', '?']
    resources: {diamond: 0, marble: 0, mercury: 0, oil: 0}
    natural-wonders: []
    wonders: {}
    diplomacy: []
    tech: 0
    leader: null
    agendas: []
    used: []
    pending: {}
    overrides: {}
