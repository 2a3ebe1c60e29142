name: Fiery Finish deals seven damage to a creature, never a player
players:
  A:
    battlefield: [6 Mountain]
    hand: [Fiery Finish]
  B:
    battlefield: [Gigantosaurus]
steps:
  - refuse: { by: A, cast: Fiery Finish, targets: [B] }
  - { by: A, cast: Fiery Finish, targets: [Gigantosaurus] }
  - resolve: all
  - expect:
      Gigantosaurus: { damage: 7 }
