name: Moment of Craving shrinks a creature and gains 2 life, but not if its target has gone
players:
  A:
    battlefield: [6 Swamp]
    hand: [3 Moment of Craving]
  B:
    battlefield: [Centaur Courser]
steps:
  - { by: A, cast: Moment of Craving, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { power: 1, toughness: 1 }
      A: { life: 22 }
  - { by: A, cast: Moment of Craving, targets: [Centaur Courser] }
  - { by: A, cast: Moment of Craving, targets: [Centaur Courser] }
  - resolve: all
  - expect:
      Centaur Courser: { zone: graveyard }
      A: { life: 24 }
---
name: A creature that Moment of Craving kills still sees the life gained
players:
  A:
    battlefield: [2 Swamp, Marauding Blight-Priest]
    hand: [Moment of Craving]
  B: {}
steps:
  - { by: A, cast: Moment of Craving, targets: [Marauding Blight-Priest] }
  - resolve: all
  - expect:
      Marauding Blight-Priest: { zone: graveyard }
      B: { life: 19 }
