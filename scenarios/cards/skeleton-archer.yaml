name: Skeleton Archer deals 1 damage to any target as the source, so its deathtouch counts
players:
  A:
    battlefield: [8 Swamp, Death Baron]
    hand: [2 Skeleton Archer]
  B:
    battlefield: [Gigantosaurus]
steps:
  - { by: A, cast: Skeleton Archer }
  - resolve: all
  - { by: A, answer: [B] }
  - { by: A, cast: Skeleton Archer }
  - resolve: all
  - { by: A, answer: [Gigantosaurus] }
  - expect:
      B: { life: 19, graveyard: [Gigantosaurus] }
