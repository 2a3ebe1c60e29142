name: Boros Charm deals 4 damage to a player
players:
  A:
    battlefield: [Mountain, Plains]
    hand: [Boros Charm]
  B:
    battlefield: [Walking Corpse]
steps:
  - refuse: { by: A, cast: Boros Charm, targets: [Walking Corpse], modes: [1] }
  - { by: A, cast: Boros Charm, targets: [B], modes: [1] }
  - resolve: all
  - expect:
      B: { life: 16 }
---
name: Boros Charm makes your permanents indestructible
players:
  A:
    battlefield: [Mountain, Plains]
    hand: [Boros Charm]
  B:
    battlefield: [Walking Corpse]
steps:
  - { by: A, cast: Boros Charm, modes: [2] }
  - resolve: all
  - expect:
      Plains: { has: [indestructible] }
      Walking Corpse: { lacks: [indestructible] }
---
name: Boros Charm gives double strike
players:
  A:
    battlefield: [Mountain, Plains, Walking Corpse]
    hand: [Boros Charm]
  B: {}
steps:
  - { by: A, cast: Boros Charm, targets: [Walking Corpse], modes: [3] }
  - resolve: all
  - expect:
      Walking Corpse: { has: [double strike] }
