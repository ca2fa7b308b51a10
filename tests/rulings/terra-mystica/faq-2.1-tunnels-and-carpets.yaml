# FAQ 2.1: the Dwarves' tunnels and the Fakirs' carpet flights.
name: no tunnel to a hex next to the Dwarves' own building
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E6. dig 3. build E6"
expect: {verdict: illegal, cites: [tm/2.1a], not-cites: [tm/2.1b]}
---
name: a tunnel leads to a hex that cannot be reached otherwise
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 3. build E5"
expect:
  verdict: legal
  cites: [tm/2.1a, tm/faction.dwarves]
  changes: {dwarves: {workers: -12, coins: -2, vp: 4}}
---
name: a tunnel may be claimed outright
game: terra-mystica
players:
  dwarves: {dwellings: [F6]}
move: "dwarves: tunnel H6. build H6"
expect:
  verdict: legal
  cites: [tm/2.1a]
  changes: {dwarves: {workers: -3, coins: -2, vp: 4}}
---
name: a neighbouring hex is built on with no tunnel and no points
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 1. build F4"
expect:
  verdict: legal
  not-cites: [tm/faction.dwarves]
  changes: {dwarves: {workers: -4, vp: 0}}
---
name: no carpet flight to a hex next to the Fakirs' own building
game: terra-mystica
players:
  fakirs: {dwellings: [F3]}
move: "fakirs: carpet E6. dig 1. build E6"
expect: {verdict: illegal, cites: [tm/2.1a]}
---
name: a carpet flight leads to a hex that cannot be reached otherwise
game: terra-mystica
players:
  fakirs: {dwellings: [F3], priests: 1}
move: "fakirs: dig 1. build D4"
expect:
  verdict: legal
  cites: [tm/2.1a, tm/faction.fakirs]
  changes: {fakirs: {priests: -1, workers: -4, vp: 4}}
---
name: no tunnel from one building to a hex that another of them touches
game: terra-mystica
players:
  dwarves: {dwellings: [E7, E6]}
move: "dwarves: tunnel E5 from E7. dig 3. build E5"
expect: {verdict: illegal, cites: [tm/2.1b]}
---
name: a tunnel from a named building is fine when no building touches the target
game: terra-mystica
players:
  dwarves: {dwellings: [E7, E8]}
move: "dwarves: tunnel E5 from E7. dig 3. build E5"
expect:
  verdict: legal
  cites: [tm/2.1b]
  changes: {dwarves: {vp: 4, workers: -12}}
---
name: the hex that another building touches is built on normally
game: terra-mystica
players:
  dwarves: {dwellings: [E7, E6]}
move: "dwarves: dig 3. build E5"
expect:
  verdict: legal
  not-cites: [tm/faction.dwarves]
  changes: {dwarves: {vp: 0, workers: -10}}
---
name: the ban holds also when no starting building is named
game: terra-mystica
players:
  dwarves: {dwellings: [E7, E6]}
move: "dwarves: tunnel E5. dig 3. build E5"
expect: {verdict: illegal, cites: [tm/2.1a, tm/2.1b]}
---
name: no carpet flight from one building to a hex that another of them touches
game: terra-mystica
players:
  fakirs: {dwellings: [F3, E7]}
move: "fakirs: carpet D4 from F3. dig 1. build D4"
expect: {verdict: illegal, cites: [tm/2.1b]}
---
name: an opponent's building beside the target does not bar a tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
  halflings: {dwellings: [E6]}
move: "dwarves: tunnel E5 from E7. dig 3. build E5"
expect:
  verdict: legal
  cites: [tm/2.1a]
  changes: {dwarves: {vp: 4}}
---
name: two free spades do not allow two tunnels
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: action ACT6. transform G2. transform G3"
expect: {verdict: illegal, cites: [tm/2.1c]}
---
name: Fakirs with a stronghold skip two hexes to one target
game: terra-mystica
players:
  fakirs: {stronghold: F3, priests: 1}
move: "fakirs: build E8"
expect:
  verdict: legal
  cites: [tm/2.1c, tm/stronghold.fakirs]
  changes: {fakirs: {priests: -1, vp: 4, workers: -1}}
---
name: Fakirs with a stronghold still fly only once in an action
game: terra-mystica
players:
  fakirs: {stronghold: F3, priests: 2}
move: "fakirs: action ACT6. transform D4. transform E3"
expect: {verdict: illegal, cites: [tm/2.1c]}
---
name: two tunnels cannot be claimed outright in one action
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: action ACT6. tunnel G2. transform G2. tunnel G3. transform G3"
expect: {verdict: illegal, cites: [tm/2.1c]}
---
name: one tunnel and one neighbouring hex may share two free spades
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: action ACT6. transform D4. build G3"
expect:
  verdict: legal
  cites: [tm/2.1c]
  changes: {dwarves: {workers: -3, vp: 4}}
---
name: transforming and building on the same far hex is one tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 1. transform G2. build G2"
expect:
  verdict: legal
  changes: {dwarves: {workers: -6, vp: 4}}
---
name: Fakirs with a stronghold do not skip three hexes
game: terra-mystica
players:
  fakirs: {stronghold: F3}
move: "fakirs: dig 1. build E2"
expect: {verdict: illegal, cites: [tm/2.1c, tm/adjacent.reach]}
---
name: a tunnel needs a transformation or a dwelling at its end
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E5"
expect: {verdict: illegal, cites: [tm/2.1d]}
---
name: a tunnel may end in a transformation alone
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E5. dig 1. transform E5 to lakes"
expect:
  verdict: legal
  cites: [tm/2.1d]
  changes: {dwarves: {workers: -5, coins: 0, vp: 4}}
---
name: a tunnel may end in a dwelling alone
game: terra-mystica
players:
  dwarves: {dwellings: [F6]}
move: "dwarves: build H8"
expect:
  verdict: legal
  cites: [tm/2.1d]
  changes: {dwarves: {workers: -3, coins: -2, vp: 4}}
---
name: a carpet flight needs a transformation or a dwelling at its end
game: terra-mystica
players:
  fakirs: {dwellings: [F3]}
move: "fakirs: carpet D4"
expect: {verdict: illegal, cites: [tm/2.1d]}
---
name: work on another hex does not justify a tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: tunnel E5. dig 1. build F4"
expect: {verdict: illegal, cites: [tm/2.1d]}
---
name: a free spade left unused does not justify a tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: action ACT5. tunnel E5"
expect: {verdict: illegal, cites: [tm/2.1d]}
---
name: the same hex may be tunnelled to in two actions, for points each time
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move:
  - "dwarves: dig 1. transform E5 to lakes"
  - "dwarves: dig 1. transform E5 to forest"
expect:
  verdict: legal
  cites: [tm/2.1e]
  changes: {dwarves: {vp: 8, workers: -10}}
---
name: two spades in one action are one tunnel and four points
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 2. transform E5 to forest"
expect:
  verdict: legal
  holds: [tm/2.1e]
  changes: {dwarves: {vp: 4, workers: -8}}
---
name: a hex dug in two stages of one action is one tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 2. transform E5 to lakes. transform E5 to forest"
expect:
  verdict: legal
  withheld: [tm/2.1e]
  changes: {dwarves: {vp: 4, workers: -8}}
---
name: Fakirs may fly to a hex to transform it and again to build
game: terra-mystica
players:
  fakirs: {dwellings: [F3], priests: 2}
move:
  - "fakirs: dig 1. transform D4"
  - "fakirs: build D4"
expect:
  verdict: legal
  cites: [tm/2.1e]
  changes: {fakirs: {vp: 8, priests: -2}}
---
name: a hex transformed earlier may be tunnelled to again
game: terra-mystica
terrain: {E5: lakes}
players:
  dwarves: {dwellings: [E7]}
move: "dwarves: dig 1. transform E5 to forest"
expect:
  verdict: legal
  cites: [tm/2.1e]
  changes: {dwarves: {vp: 4}}
---
name: a tunnel cannot start at the far end of a bridge
game: terra-mystica
players:
  dwarves: {dwellings: [F1], bridges: ["F1:H1"]}
move: "dwarves: dig 1. build I1"
expect: {verdict: illegal, cites: [tm/2.1f]}
---
name: a hex that a bridge reaches is built on with no tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [F1], bridges: ["F1:H1"]}
move: "dwarves: dig 2. build H1"
expect:
  verdict: legal
  cites: [tm/2.1f]
  not-cites: [tm/faction.dwarves]
  changes: {dwarves: {vp: 0, workers: -7}}
---
name: no tunnel to a hex that a bridge reaches
game: terra-mystica
players:
  dwarves: {dwellings: [F1], bridges: ["F1:H1"]}
move: "dwarves: tunnel H1. dig 2. build H1"
expect: {verdict: illegal, cites: [tm/2.1f, tm/2.1a], not-cites: [tm/2.1c]}
---
name: without the bridge the same hex is a tunnel away
game: terra-mystica
players:
  dwarves: {dwellings: [F1]}
move: "dwarves: tunnel H1. dig 2. build H1"
expect:
  verdict: legal
  not-cites: [tm/2.1f]
  changes: {dwarves: {vp: 4, workers: -9}}
---
name: a tunnel cannot be claimed from the empty hex beyond a bridge
game: terra-mystica
players:
  dwarves: {dwellings: [F1], bridges: ["F1:H1"]}
move: "dwarves: tunnel I3 from H1. build I3"
expect: {verdict: illegal, cites: [tm/2.1f]}
---
name: a building beyond the bridge is a proper start for a tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [F1, H1], bridges: ["F1:H1"]}
move: "dwarves: build I3"
expect:
  verdict: legal
  cites: [tm/2.1a]
  changes: {dwarves: {vp: 4}}
---
name: a carpet flight cannot start at the far end of a bridge
game: terra-mystica
players:
  fakirs: {dwellings: [F1], bridges: ["F1:H1"]}
move: "fakirs: dig 1. build I1"
expect: {verdict: illegal, cites: [tm/2.1f]}
---
name: shipping is not counted from the far end of a bridge
game: terra-mystica
players:
  witches: {dwellings: [F4], bridges: ["F4:G3"], shipping: 1}
move: "witches: dig 3. build G4"
expect: {verdict: illegal, cites: [tm/2.1f]}
---
name: a situation in Czech without diacritics gets the same ruling on a tunnel past a bridge
hra: terra-mystica
hraci:
  trpaslici: {usedlosti: [F1], mosty: ["F1:H1"]}
tah: "trpaslici: tunnel I1. dig 1. build I1"
expect: {verdict: illegal, cites: [tm/2.1f]}
---
name: without their stronghold Fakirs do not skip two hexes
game: terra-mystica
players:
  fakirs: {dwellings: [F3]}
move: "fakirs: carpet E8. build E8"
expect: {verdict: illegal, cites: [tm/2.1c, tm/faction.fakirs]}
---
name: an opponent's building beyond the bridge is no start for a tunnel
game: terra-mystica
players:
  dwarves: {dwellings: [F1], bridges: ["F1:H1"]}
  nomads: {dwellings: [H1]}
move: "dwarves: build I3"
expect: {verdict: illegal, cites: [tm/2.1f]}
