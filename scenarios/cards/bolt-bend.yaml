name: Bolt Bend turns a spell around, for {R} with a big creature
players:
  A:
    battlefield: [4 Mountain, Onakke Ogre]
    hand: [Bolt Bend]
  B:
    battlefield: [3 Swamp, Walking Corpse]
    hand: [Murder]
steps:
  - { by: B, cast: Murder, targets: [Onakke Ogre] }
  - { by: A, cast: Bolt Bend, targets: [Murder] }
  - resolve: all
  - expect:
      Onakke Ogre: { zone: battlefield }
      Walking Corpse: { zone: graveyard }
  - { by: A, activate: Mountain }
  - { by: A, activate: Mountain }
  - { by: A, activate: Mountain }
  - expect:
      A: { pool: [3 red] }
---
name: Bolt Bend turns an ability around
players:
  A:
    battlefield: [4 Mountain]
    hand: [Bolt Bend]
  B:
    battlefield: [2 Plains, Millstone]
steps:
  - { by: B, activate: Millstone, targets: [A] }
  - { by: A, cast: Bolt Bend, targets: [Millstone] }
  - resolve: all
  - expect:
      B: { graveyard: 2 }
  - refuse: { by: A, activate: Mountain }
