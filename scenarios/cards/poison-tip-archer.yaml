name: Poison-Tip Archer drains each opponent for every other creature that dies with it
why: Leaves-the-battlefield triggers look back in time (CR 603.10a).
players:
  A:
    battlefield: [2 Swamp, 2 Forest, Walking Corpse]
    hand: [{ card: Poison-Tip Archer, as: archer }]
  B:
    battlefield: [5 Plains, Centaur Courser]
    hand: [Cleansing Nova]
  C: {}
steps:
  - { by: A, cast: archer }
  - resolve: all
  - expect:
      archer: { has: [reach, deathtouch] }
  - advance: { step: main1, active: B }
  - { by: B, cast: Cleansing Nova, modes: [1] }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 18 }
      C: { life: 18 }
