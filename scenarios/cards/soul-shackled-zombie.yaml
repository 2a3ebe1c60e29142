name: Soul-Shackled Zombie exiles from one graveyard, and drains once for two creature cards
players:
  A:
    battlefield: [4 Swamp]
    hand: [Soul-Shackled Zombie]
    graveyard: [Shock]
  B:
    graveyard: [Bear Cub, Walking Corpse]
steps:
  - { by: A, cast: Soul-Shackled Zombie }
  - resolve: all
  - refuse: { by: A, answer: [Shock, Bear Cub] }
  - { by: A, answer: [Bear Cub, Walking Corpse] }
  - resolve: all
  - expect:
      A: { life: 22 }
      B: { life: 18, exile: [Bear Cub, Walking Corpse] }
---
name: Soul-Shackled Zombie drains nothing if no creature card is exiled
players:
  A:
    battlefield: [4 Swamp]
    hand: [Soul-Shackled Zombie]
  B:
    graveyard: [Bear Cub, Shock]
steps:
  - { by: A, cast: Soul-Shackled Zombie }
  - resolve: all
  - { by: A, answer: [Shock] }
  - resolve: all
  - expect:
      A: { life: 20 }
      B: { life: 20, exile: [Shock] }
---
name: Soul-Shackled Zombie does not count a creature card that left in response
players:
  A:
    battlefield: [4 Swamp]
    hand: [Soul-Shackled Zombie]
  B:
    battlefield: [2 Swamp]
    graveyard: [Reassembling Skeleton, Shock]
steps:
  - { by: A, cast: Soul-Shackled Zombie }
  - resolve: top
  - { by: A, answer: [Reassembling Skeleton, Shock] }
  - { by: B, activate: Reassembling Skeleton }
  - resolve: all
  - expect:
      B: { life: 20, exile: [Shock] }
