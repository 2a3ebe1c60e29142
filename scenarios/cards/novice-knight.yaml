name: Novice Knight attacks only once enchanted, and stays in combat when the Aura goes
players:
  A:
    battlefield: [3 Plains]
    hand: [{ card: Novice Knight, as: knight }, { card: Knight's Pledge, as: pledge }]
  B:
    battlefield: [2 Forest]
    hand: [Naturalize]
steps:
  - { by: A, cast: knight }
  - resolve: all
  - advance: { step: main1, active: A }
  - refuse: { by: A, attack: { knight: B } }
  - { by: A, attack: {} }
  - advance: main2
  - { by: A, cast: pledge, targets: [knight] }
  - resolve: all
  - expect:
      knight: { has: [defender] }
  - advance: { step: main1, active: A }
  - { by: A, attack: { knight: B } }
  - { by: B, cast: Naturalize, targets: [pledge] }
  - resolve: all
  - advance: main2
  - expect:
      B: { life: 18 }
---
name: Novice Knight attacks while equipped
players:
  A:
    battlefield: [{ card: Novice Knight, as: knight }, { card: Marauder's Axe, attached_to: knight }]
  B: {}
steps:
  - { by: A, attack: { knight: B } }
  - advance: main2
  - expect:
      B: { life: 16 }
