name: Pirate's Cutlass attaches itself to a Pirate, and equips anything
players:
  A:
    battlefield: [5 Island, Kitesail Corsair, Bear Cub]
    hand: [Pirate's Cutlass]
  B: {}
steps:
  - { by: A, cast: Pirate's Cutlass }
  - resolve: all
  - expect:
      Kitesail Corsair: { power: 4, toughness: 2 }
  - { by: A, activate: Pirate's Cutlass, targets: [Bear Cub] }
  - resolve: all
  - expect:
      Bear Cub: { power: 4, toughness: 3 }
      Kitesail Corsair: { power: 2, toughness: 1 }
---
name: Pirate's Cutlass stays unattached if you have no Pirate
players:
  A:
    battlefield: [3 Island, Bear Cub]
    hand: [Pirate's Cutlass]
  B:
    battlefield: [Kitesail Corsair]
steps:
  - { by: A, cast: Pirate's Cutlass }
  - resolve: all
  - expect:
      Pirate's Cutlass: { zone: battlefield, attached_to: none }
