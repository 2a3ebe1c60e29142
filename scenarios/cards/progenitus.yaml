name: Progenitus cannot be targeted or blocked
players:
  A:
    battlefield: [2 Plains, 2 Island, 2 Swamp, 2 Mountain, 2 Forest]
    hand: [Progenitus, Giant Growth]
  B:
    battlefield: [3 Swamp, Bear Cub]
    hand: [Murder]
steps:
  - { by: A, cast: Progenitus }
  - resolve: all
  - refuse: { by: B, cast: Murder, targets: [Progenitus] }
  - advance: { step: main1, active: A }
  - refuse: { by: A, cast: Giant Growth, targets: [Progenitus] }
  - { by: A, attack: { Progenitus: B } }
  - advance: main2
  - expect:
      B: { life: 10 }
---
name: Progenitus takes no damage, but is destroyed by a sweeper and shuffled away
players:
  A:
    battlefield: [Progenitus, Savannah Lions]
  B:
    battlefield: [4 Mountain, 4 Plains, Bear Cub]
    hand: [Radiating Lightning, Day of Judgment]
steps:
  - { by: A, attack: { Progenitus: B, Savannah Lions: B } }
  - refuse: { by: B, block: { Bear Cub: Progenitus } }
  - { by: B, block: {} }
  - { by: B, cast: Radiating Lightning, targets: [A] }
  - resolve: all
  - expect:
      Progenitus: { damage: 0 }
  - advance: { step: main1, active: B }
  - { by: B, cast: Day of Judgment }
  - resolve: all
  - expect:
      Progenitus: { zone: library }
---
name: Progenitus is shuffled away when discarded
players:
  A:
    battlefield: [3 Swamp]
    hand: [Mind Rot]
  B:
    hand: [Progenitus]
steps:
  - { by: A, cast: Mind Rot, targets: [B] }
  - resolve: all
  - expect:
      Progenitus: { zone: library }
      B: { graveyard: 0 }
