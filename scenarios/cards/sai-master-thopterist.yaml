name: Sai makes a Thopter for an artifact spell even if it is countered, and for no other spell
players:
  A:
    battlefield: [7 Island]
    hand: [{ card: "Sai, Master Thopterist", as: sai }, Millstone, Wall of Mist]
  B:
    battlefield: [3 Island]
    hand: [Cancel]
steps:
  - { by: A, cast: sai }
  - resolve: all
  - { by: A, cast: Wall of Mist }
  - resolve: all
  - { by: A, cast: Millstone }
  - { by: B, cast: Cancel, targets: [Millstone] }
  - resolve: all
  - expect:
      A: { controls: { Thopter: 1, Millstone: 0 } }
      Thopter: { power: 1, toughness: 1, types: [Artifact, Creature], colors: [], has: [flying] }
---
name: Sai trades exactly two artifacts for a card
players:
  A:
    battlefield: [2 Island, { card: "Sai, Master Thopterist", as: sai }, Millstone, Field Creeper]
  B: {}
steps:
  - refuse: { by: A, activate: sai, pay: [Millstone, sai] }
  - { by: A, activate: sai, pay: [Millstone, Field Creeper] }
  - resolve: all
  - expect:
      A: { hand: 1, graveyard: [Millstone, Field Creeper] }
