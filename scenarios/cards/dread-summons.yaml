name: Dread Summons makes a Zombie for each creature that anyone mills
players:
  A:
    battlefield: [4 Swamp]
    hand: [Dread Summons]
    library: [Walking Corpse, Shock, Centaur Courser]
  B:
    library: [Centaur Courser, Colossal Dreadmaw, Walking Corpse]
steps:
  - { by: A, cast: Dread Summons, x: 2 }
  - resolve: all
  - expect:
      A: { controls: { Zombie: 3 }, library: 1 }
      B: { library: 1 }
---
name: Dread Summons makes them tapped
players:
  A:
    battlefield: [3 Swamp]
    hand: [Dread Summons]
  B:
    library: [Centaur Courser, Colossal Dreadmaw]
steps:
  - { by: A, cast: Dread Summons, x: 1 }
  - resolve: all
  - expect:
      Zombie: { power: 2, toughness: 2, tapped: true }
---
name: Dread Summons does not count a card that is exiled instead
effects:
  - { replace: { when: { event: move, to: graveyard }, move: { to: exile } } }
players:
  A:
    battlefield: [3 Swamp]
    hand: [Dread Summons]
  B:
    library: [Centaur Courser, Colossal Dreadmaw]
steps:
  - { by: A, cast: Dread Summons, x: 1 }
  - resolve: all
  - expect:
      A: { controls: { Zombie: 0 } }
      Centaur Courser: { zone: exile }
