name: Bushwhack finds a basic land
players:
  A:
    battlefield: [Forest]
    hand: [Bushwhack]
    library: [Shock, Island]
  B: {}
steps:
  - { by: A, cast: Bushwhack, modes: [1] }
  - resolve: all
  - { by: A, answer: [Island] }
  - expect:
      A: { hand: [Island] }
---
name: Bushwhack starts a fight
players:
  A:
    battlefield: [Forest, Centaur Courser]
    hand: [Bushwhack]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Bushwhack, targets: [Centaur Courser, Walking Corpse], modes: [2] }
  - resolve: all
  - expect:
      Walking Corpse: { zone: graveyard }
      Centaur Courser: { damage: 2 }
