# The words of the moves of Fire & Ice. Where a word is in the base game's file too, this one holds.

filler: fire and ice, fire ice, expansion, lava | oheň a led, ohni a ledu, rozšíření

verb=shift: shift, shifts, shifting, shapeshift, shapeshifts, shapeshifting, shape shift, switch, switches, morph* | proměna, proměnu, přepn*, změn* podob*
verb=unlock: unlock, unlocks, unlocking, unlocked, open up, opens up | odemk*, odemč*, odemyk*, odblok*, zpřístupn*
verb=start: start, starts, started, begin, begins | začín*, začn*, startuj*
verb=descend: >-
  go down, goes down, move down, moves down, step down, steps down, lose, loses, descend* |
  sestoup*, sestup*, klesn*, slez*, ztrat*, ztrác*, couvn*, ustoup*
verb=change+terrain=ice: freeze, freezes, ice over | zmraz*, zaledn*
starting_terrain: >-
  starting terrain, start terrain, starting color, starting colour, start color, start colour |
  startovní* terén*, počáteční* terén*, výchozí* terén*, startovní* barv*
locked: locked | zamčen*, zamknut*, uzamčen*
down: downwards | dolů, níž

terrain=ice: ice, glacier | led, ledu, ledem, ledovec
terrain=volcano: volcano* | sopk*, sopce, vulkán*

player=icemaidens: ice maiden, icemaiden*, maiden, maidens | ledov* pann*, ledov* panen*, ledov* dív*
player=yetis: yeti* | yeti*, yett*, sněžn* muž*
player=acolytes: acolyte* | akolyt*
player=dragonlords: dragonlord*, dragon lord, dragon master, dragon, dragons | dračí* pán*, drak*, draci
player=shapeshifters: shapeshifter*, shape shifter, shifter* | měňav*, měnič*
player=riverwalkers: riverwalker*, river walker | říčn* poutní*, poutní*, říčn* chod*
