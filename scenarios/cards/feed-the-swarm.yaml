name: Feed the Swarm destroys for its mana value in life
players:
  A:
    battlefield: [2 Swamp, Walking Corpse]
    hand: [Feed the Swarm]
  B:
    battlefield: [Colossal Dreadmaw]
steps:
  - refuse: { by: A, cast: Feed the Swarm, targets: [Walking Corpse] }
  - { by: A, cast: Feed the Swarm, targets: [Colossal Dreadmaw] }
  - resolve: all
  - expect:
      Colossal Dreadmaw: { zone: graveyard }
      A: { life: 14 }
---
name: Feed the Swarm reads the mana value that the permanent had
players:
  A:
    battlefield: [2 Swamp]
    hand: [Feed the Swarm]
  B:
    battlefield: [{ card: Walking Corpse, as: copy, copy_of: Colossal Dreadmaw }]
steps:
  - { by: A, cast: Feed the Swarm, targets: [copy] }
  - resolve: all
  - expect:
      A: { life: 14 }
